package table

import (
	"reflect"
	"slices"
	"testing"

	"fray/internal/sheet"
)

// tapes puts a command on the tape as the first format did, and plays it.
func (s sitting) tapes(line string, added *sheet.Combatant) {
	s.t.Helper()
	r := s.newRun(s.frame)
	r.Tape = append(r.Tape, entry{Kind: commandEntry, Line: line, Added: added, First: len(r.Tape) == r.Step.TapeAt})
	if reply, err := s.play(r, r.Step); err != nil || len(reply.Notes) > 0 {
		s.t.Fatalf("%q: %v %q", line, err, reply.Notes)
	}
}

func TestACommandStoredAsTextKeepsItsMeaning(t *testing.T) {
	s := sit(t, bridge)
	s.do("set brin items torch", "brin", "attack ogre")
	for _, line := range []string{
		"kill gob1", "flee gob1", "tag #0 Wren's blessing", "set brin items +=rope", "set wren hp +4", "set gob2 hidden true", "cast light by wren",
	} {
		s.tapes(line, nil)
	}
	s.tapes("add 3 grues and an ogre hp 30", &sheet.Combatant{Name: "Grues and an ogre", Count: sheet.Fixed(3), HP: s.Setup().Cast[5].Sheet.HP})
	s = s.reopened()
	s.do("19", "undo", "undo", "redo", "2")
	s.is("Goblin 1", "fled")
	s.bears("Wren", "blessing", true)
	s.hasHP("Wren", 4)
	s.hasHP("Grues and an ogre 3", 30)
	if items := s.Setup().Cast[0].Sheet.Items; !reflect.DeepEqual(items, []sheet.Item{{Name: "+=rope"}}) || !slices.Contains(s.View(GM).Situation.Waiting, 1) {
		t.Fatalf("Brin has %v, after:\n%s", items, s.story())
	}
}

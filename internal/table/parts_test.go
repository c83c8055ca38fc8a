package table

import (
	"strings"
	"testing"
)

const bySides = `
rules: mimics
options: {turns: sides}
party: [{name: Brin, hp: 9, weapons: [{name: axe, damage: d6, type: slashing}]}, {name: Osk, hp: 9}]
foes: [{name: Ogre, hp: 20}]`

func TestUnderSidesANamePicksWhoGoesAndTheRollSaysWhy(t *testing.T) {
	s := sit(t, bySides)
	for _, step := range [][2]string{
		{"5", "Each side rolls a d6, and the higher goes first"},
		{"2", "It is the turn of the party, in any order: the party won this round's d6"},
		{"osk", "Osk's turn: the party won this round's d6"},
		{"end", "Brin's turn: the party won this round's d6"},
		{"end", "Ogre's turn: the foes lost this round's d6"},
		{"end", "Each side rolls a d6, and the higher goes first"},
		{"1", "Each side rolls a d6, and the higher goes first"},
		{"6", "Ogre's turn: the foes won this round's d6"},
	} {
		s.do(step[0])
		if got := s.reopened().View(GM).Situation.Text; got != step[1] {
			t.Fatalf("after %q: %q, want %q", step[0], got, step[1])
		}
	}
}

func TestThereIsNoBagWithoutChits(t *testing.T) {
	for text, want := range map[string]bool{bySides: false, strings.Replace(bySides, "sides", "chits", 1): true} {
		s := sit(t, text)
		if strings.Contains(s.do("help"), " bag,") != want || strings.Contains(s.do("help gm"), "bag real") != want || (s.do("bag virtual") != NoBag) != want {
			t.Errorf("a bag should be on offer: %v, in%s", want, text)
		}
	}
}

func TestAQuestionThatARulingCutsShortIsNamed(t *testing.T) {
	for _, ruling := range []string{"end fight", "kill brin"} {
		s := sit(t, bySides)
		s.do("5", "2", "brin", "attack ogre 19 3", "1")
		s.told("Tendon severed")
		title := s.View(GM).Prompt.Title
		if notes := s.do(ruling); !strings.Contains(notes, "“"+title+"” was left unanswered") {
			t.Errorf("%s: the notes are %q", ruling, notes)
		}
		s.do("undo", "movement")
		s.told("cut tendon")
		if notes := s.do(ruling); notes != "" {
			t.Errorf("%s cuts nothing short, but the notes are %q", ruling, notes)
		}
	}
}

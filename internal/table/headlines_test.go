package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestARulingIsReadApartFromItsExchange(t *testing.T) {
	s := briskly(t, ford)
	s.do("brin", "secret trap", "bear", "hurt goblin 1 dmg", "secret pit", "19 2")
	for _, want := range []string{"GM: (secret) trap", "GM: (secret) pit", "GM, to Goblin: 1 bludgeoning. Goblin takes 1.", "Brin cuts Bear for 2."} {
		s.headline(want)
	}
}

func TestAHeadlineTellsWhatCameOfAWoundOrOfBrokenMorale(t *testing.T) {
	s := briskly(t, "party: [{name: Brin, hp: 9, items: [rope], weapons: [{name: spear, damage: d6, type: piercing}]}]\nfoes: [{name: Rat, count: 2, hp: 9, morale: 2}]")
	s.do("brin", "rat1 19 3", "amend wound pinned", "pull")
	s.headline("Brin stabs Rat 1 for 3: pinned. The weapon is pulled out of Rat 1.")
	s.do("ask all", "kill rat1", "6 6", "hold")
	s.headline("Morale breaks. They fight on.")
	if log := fmt.Sprint(s.Log(Audience{HideNeeds: true})); strings.Contains(log, "6 + 6") || !strings.Contains(s.story(), "6 + 6") {
		t.Errorf("players who aren't told what they need are told the foes' morale roll:\n%s", log)
	}
}

func TestARestHasAHeadlineForEachWhoRests(t *testing.T) {
	s := briskly(t, "party: [{name: Brin, hp: 9, rations: 2}, {name: Wren, hp: 9, rations: 1}]\nfoes: [rat hp 1]")
	s.do("end fight", "set brin hp 2", "set brin str 9", "rest short", "spend", "3", "rest short")
	s.headline("Brin eats a ration, and has 1 left. Brin heals 3: 2 → 5 of 9 HP. Brin regains 1 STR.")
	s.headline("Wren eats a ration, and has 0 left.")
	s.headline("Brin eats a ration, and has 0 left. Brin has no Hit Die left to heal with.")
}

func TestTheRecapNamesALostPartOnce(t *testing.T) {
	s := briskly(t, ford)
	s.do("wound brin lose an eye", "end fight")
	s.headline("Brin is left with: DEX 8/10, CHA 8/10, lose an eye.")
}

func TestRedoBringsBackAnAmendmentWithItsExchange(t *testing.T) {
	s := briskly(t, ford)
	s.do("brin", "attack the bear with my sword 19 6", "amend half")
	amended := s.headlines(GM)
	if s.do("undo", "redo"); !slices.Equal(s.headlines(GM), amended) {
		t.Errorf("redo gave %q, not %q", s.headlines(GM), amended)
	}
	s.hasHP("Bear", 27)
}

func TestTheDamageOfAMissIsKeptOnlyForTakeIt(t *testing.T) {
	s := briskly(t, ford)
	if notes := s.do("brin", "bear 2 5 6"); notes != "" {
		t.Errorf("the notes are %q", notes)
	}
	s.hasHP("Bear", 25)

	s = briskly(t, ford)
	if notes := s.do("order bear dodge", "set bear armor 0", "brin", "bear 2 5 6"); !strings.Contains(notes, `"5 6" was not needed`) {
		t.Errorf("after a dodge the notes are %q", notes)
	}
	s.hasHP("Bear", 30)
}

func TestABlowAtAFriendIsPointedOut(t *testing.T) {
	if notes := briskly(t, ford).do("order wren take above 5hp", "brin", "attack wren"); !strings.Contains(notes, "Wren is no foe of Brin") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestTheLastBlowCanBeAmendedAfterARout(t *testing.T) {
	s := briskly(t, "party: [{name: Brin, hp: 9, weapons: [{name: axe, damage: d8, type: slashing}]}]\nfoes: [{name: Rat, count: 2, hp: 5, morale: 2, defeat: zero_hp}]")
	s.do("ask all", "brin", "rat1 19 8", "6 6", "flee")
	s.asks("Between fights")
	s.do("amend 1")
	s.hasHP("Rat 1", 4)
}

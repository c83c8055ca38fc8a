package table

import "testing"

func TestAmendDamage(t *testing.T) {
	for how, left := range map[string]int{"cancel": 0, "halve": 2, "double": 8, "3": 3, "ogre to 1": 1} {
		s := sit(t, bridge)
		s.do("brin", "attack ogre 19 4", "amend "+how)
		s.hasHP("Ogre", 30-left)
		s.do("undo")
		s.hasHP("Ogre", 26)

		s = sit(t, duel)
		s.do("start", "attack ogre 16 vs 12", "amend "+how)
		s.hasHP("Ogre", 40-left)
	}
}

func TestAmendWound(t *testing.T) {
	hit := func() sitting {
		s := sit(t, bridge)
		s.do("wren", "attack gob1 19 4 1")
		s.bears("Goblin 1", "prone", true)
		return s
	}
	for _, lines := range [][]string{{"amend skip"}, {"amend reroll", "5"}, {"amend wound rattled"}} {
		s := hit()
		s.do(lines...)
		s.hasHP("Goblin 1", 2)
		s.bears("Goblin 1", "prone", false)
		s.bears("Goblin 1", "Rattled", lines[0] != "amend skip")
	}
	s := hit()
	s.do("amend halve") // still a wound, and the same die
	s.bears("Goblin 1", "prone", true)
	s.do("amend cancel", "amend 5", "1")
	s.hasHP("Goblin 1", 1)
}

func TestAmendKeepsWhatCameAfter(t *testing.T) {
	s := sit(t, bridge)
	s.do("brin", "attack ogre 19 4", "wren", "tag wren blessed +1", "attack gob1 15", "amend halve")
	s.hasHP("Ogre", 28)
	s.bears("Wren", "blessed", true)
	s.told("15 + 10 STR + 1 = 26", "? Damage of Wren's maul")
}

func TestAmendTakesBackWhatNoLongerFits(t *testing.T) {
	s := sit(t, duel)
	s.do("start", "attack gob1 14 vs 10", "note it reels", "attack gob1")
	if notes := s.do("amend double"); notes == "" {
		t.Fatal("nothing was said of the second attack")
	}
	s.told("Goblin 1 is dead", "it reels", "? What does Brin do?")
}

func TestAmendOneVictimOfMany(t *testing.T) {
	s := sit(t, duel)
	s.do("start", "cast blast gob1-3 2d6", "2 2", "amend gob2 cancel")
	s.hasHP("Goblin 1", 2)
	s.hasHP("Goblin 2", 6)
	s.hasHP("Goblin 3", 2)
	s.refuses("amend ogre halve", "no such blow")
	s.refuses("amend skip", "no wounds")
}

func TestAmendTwice(t *testing.T) {
	s := sit(t, bridge)
	s.do("wren")
	start := s.picture(GM)
	s.do("attack gob1 19 4 1", "amend 3", "amend 2")
	s.bears("Goblin 1", "prone", true)
	if s.do("undo exchange"); s.picture(GM) != start {
		t.Fatal(s.story())
	}
}

func TestARulingIsKeptWhenTheChitBeforeItNoLongerFits(t *testing.T) {
	s := sit(t, bridge)
	s.do("set gob1 no_wounds true", "brin", "attack gob1 19 4", "gob1", "note it snarls", "amend double")
	s.told("Goblin 1 is dead", "it snarls")
	s.do("wren")
}

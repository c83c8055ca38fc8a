package browser

import "testing"

const shrine = `
rules: mimics
surprise: foes
party:
  - {name: Brin, hp: 10, weapons: [{name: sword, damage: d8, type: slashing}]}
  - {name: Hild, hp: 10}
foes:
  - {name: Wolf, hp: 9, armor: 10, no_wounds: true}
  - {name: Goblin, count: 2, hp: 4, hidden: true}
  - {name: Goblin, count: 3, hp: 7, hidden: true}
`

func (b *tab) counts(selector string, want int) {
	b.t.Helper()
	if got := await[int](b, "count", selector); got != want {
		b.t.Fatalf("%s: %s picks %d, want %d", b.name, selector, got, want)
	}
}

func TestFoesAreReadAsTheyAreSaid(t *testing.T) {
	gm := newTable(t).gm()
	gm.fill("Who are the foes?", "3 goblins and an ogre hp 30")
	gm.sees(".understood", "1 × Ogre (HP 30)")
	gm.tap("Start the fight")
	gm.sees(".card", "30/30")
	gm.sees(".card", "Goblin 3")
	gm.counts(".card.foes", 4)

	gm.tap("Add someone")
	gm.fill("Who comes?", "two cyclops hp 9 & Unit 7 hp 5.")
	gm.sees(".understood", "2 × Cyclops (HP 9) + 1 × Unit 7 (HP 5)")
	gm.tap("Add")
	gm.sees(".log", "Cyclops 1, Cyclops 2 and Unit 7 appear.")
}

func TestTheTagFormKeepsItsBlanksApart(t *testing.T) {
	gm := newTable(t).fightFrom(shrine)
	for _, tag := range []struct{ name, modifier, ends, want string }{
		{"Hild's blessing", "", "", "Brin: Hild's blessing (until cleared)."},
		{"all fired up", "", "3", "Brin: all fired up (for 3 rounds)."},
		{"keen", "2", "save wis", "Brin: keen (+2 on attacks, defence and saves, until a WIS save)."},
	} {
		gm.tap("Tag", "Brin")
		gm.fill("Effect", tag.name)
		gm.fill("Modifier", tag.modifier)
		gm.fill("Ends", tag.ends)
		gm.tap("Apply")
		gm.sees(".log", tag.want)
	}
	gm.counts(".card .mark", 3)

	gm.tap("Tag", "Brin")
	gm.fill("Effect", "slow")
	gm.fill("Ends", "soon")
	gm.tap("Apply")
	gm.sees("dialog .problem", "is no end")
}

func TestTheSpellFormKeepsItsNameAndShowsItsCaster(t *testing.T) {
	gm := newTable(t).fightFrom(shrine)
	gm.keys("bag real\rend\r")
	gm.tap("Wolf")
	gm.asked("What does Wolf do?")

	gm.tap("Spell")
	gm.sees("dialog select", "Wolf (acting)")
	gm.fill("Name", "mass heal")
	gm.pick("Caster", "Hild")
	gm.tap("Brin")
	gm.fill("Healing", "2")
	gm.tap("Apply")
	gm.sees(".log", "Hild casts mass heal on Brin: heals 2.")
	gm.sees(".order", "Brin")
	gm.seesNo(".order", "Hild")
	gm.asked("What does Wolf do?")

	gm.tap("Spell")
	gm.fill("Name", "magic missile 3")
	gm.tap("Brin", "Apply")
	gm.sees(".log", "Wolf casts magic missile 3 on Brin.")

	gm.asked("What does Brin do?")
	gm.keys("end\r")
	gm.asked("Draw for me")
	gm.tap("Spell")
	gm.fill("Name", "light")
	gm.tap("Apply")
	gm.counts("dialog[open] select:invalid", 1) // it is nobody's turn, so the form waits for a caster
}

func TestTheGroupThatIsTappedIsRevealed(t *testing.T) {
	gm := newTable(t).fightFrom(shrine)
	gm.tap("Reveal Goblin, group 2")
	gm.sees(".card", "Goblin 3")
	gm.sees(".card", "7/7")
	gm.sees(".lurker", "2 × Goblin")
	gm.seesNo(".card", "4/4")
}

func TestTheFaceThatIsNeededIsGreen(t *testing.T) {
	gm := newTable(t).fightFrom(shrine)
	gm.keys("save brin dex dc 30\r")
	gm.asked("needs 20")
	gm.sees(".face.enough", "20")
	gm.counts(".face.enough", 1)
}

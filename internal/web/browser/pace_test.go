package browser

import (
	"fmt"
	"testing"
)

var tabletWide, tabletTall = device{1024, 768}, device{768, 1024}

func briskTable(t *testing.T) *table {
	tb := newTable(t)
	tb.setPace("brisk")
	return tb
}

func TestABriskExchangeByTaps(t *testing.T) {
	tb := briskTable(t)
	gm, ada := tb.fightFrom(mimicsFight), tb.player("Ada")
	gm.tap("Table", "Draw from a real bag", "Close", "Ada acts")
	gm.sees("#line-hint", "Enter: Attack Ogre with sword.")

	// The d20 and its damage go as one answer, and the turn then ends by itself.
	ada.tap("Attack Ogre with sword", "14")
	gm.asked("needs 8+")
	ada.tapIn("The damage's d8 shows", "3")
	gm.asked("What does Bram do?")
	ada.sees(".latest .headline", "Ada cuts Ogre for 3.")
	for _, size := range []device{tabletWide, tabletTall} {
		gm.resize(size)
		await[bool](gm, "inView", ".log .headline")
	}
	gm.tap("Ada cuts Ogre for 3.")
	gm.sees(".exchange [open]", "14 + 12 STR = 26 vs 20, a hit. typed")

	// Enter attacks. The ogre answers the miss unasked, and the GM has it answer otherwise.
	await[bool](gm, "enter", "Type an answer or a command")
	gm.keys("\r")
	gm.tap("2", "Ogre: Take It", "Dodge")
	gm.sees(".log .headline", "Bram misses Ogre, who dodges.")

	gm.tap("Ogre")
	gm.asked("What does Ogre do?")
	gm.tap("Ada")
	ada.tap("19", "Always answer this way…", "Dodge")
	gm.sees(".log .headline", "Ogre misses Ada, who dodges.")
	ada.tap("Sheet", "Take back: always dodge")
	ada.seesNo(".order-row", "dodge")

	gm.tap("Table", "Roll the foes' saves", "Full")
	gm.sees("dialog", "Every decision is asked for")
	if pace := tb.campaign.Roster().Pace.String(); pace != "full, saves off" {
		t.Errorf("the campaign remembers %q", pace)
	}
}

func TestTheSharedScreenShowsEveryOneOfManyFoes(t *testing.T) {
	tb := briskTable(t)
	gm := tb.fightFrom("party: [{name: Ada, hp: 9}, {name: Bram, hp: 9}]\nsurprise: foes\nfoes: [{name: Goblin, count: 22, hp: 3}]\n")
	screen := tb.screen()
	screen.resize(device{1280, 720})
	gm.keys("reopen\ract goblin22\r")
	screen.sees(".card.acting", "Goblin 22")
	for n := 1; n <= 22; n++ {
		await[bool](screen, "inView", fmt.Sprintf(".foes .card:nth-child(%d)", n))
	}
}

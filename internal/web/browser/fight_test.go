package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// In these fights every die that matters is tapped in, so nothing depends on a seed.

const mimicsFight = `
title: The cellar
rules: mimics
surprise: party
party:
  - {name: Ada, hp: 10, str: 12, armor: 5, rations: 1, hit_dice: d8, weapons: [{name: sword, damage: d8, type: slashing}]}
  - {name: Bram, hp: 10, str: 12, weapons: [{name: axe, damage: d6, type: slashing}]}
foes:
  - {name: Ogre, hp: 12, no_wounds: true, weapons: [{name: club, damage: 4, type: bludgeoning}]}
  - {name: Lurker, hp: 5, hidden: true}
`

const limiterFight = `
title: The yard
rules: limiter
party:
  - {name: Ada, hp: 20, cha: 2, weapons: [{name: sword, damage: d8}]}
  - {name: Bram, hp: 20, weapons: [{name: axe, damage: d6}]}
foes:
  - {name: Bandit, hp: 15, weapons: [{name: knife, damage: d4}]}
`

// gmAndAda starts a fight with one phone at the table.
func gmAndAda(t *testing.T, encounter string) (gm, ada *tab) {
	tb := newTable(t)
	return tb.fightFrom(encounter), tb.player("Ada")
}

// restart stops the server and starts it again. Each page must say that it is out of touch, and come back by itself.
func (tb *table) restart(tabs ...*tab) {
	tb.t.Helper()
	tb.stop()
	for _, each := range tabs {
		each.sees(".adrift", "Out of touch")
	}
	tb.start()
	for _, each := range tabs {
		each.seesNo(".adrift", "")
	}
}

func TestAMimicsFightWithTwoPhones(t *testing.T) {
	tb := newTable(t)
	gm := tb.fightFrom(mimicsFight)
	ada, screen := tb.player("Ada"), tb.screen()
	gm.tap("Table", "Draw from a real bag")
	gm.sees(".remarks", "The bag is real")
	gm.tap("Close", "Ada acts")

	// An exchange is three taps.
	ada.tap("Attack Ogre with sword")
	ada.asked("needs 8+")
	ada.tap("14", "3")
	gm.sees(".card", "9/12")

	gm.tap("Undo one step")
	gm.sees(".card", "Ogre 0 12/12")
	ada.asked("Damage")
	ada.tap("7")
	gm.sees(".card", "5/12")
	screen.sees(".card", "Ogre hurt")

	// A latecomer takes over at his own prompt.
	gm.asked("What does Bram do?")
	bram := tb.player("Bram")
	ada.sees(".prompt:not(.yours)", "What does Bram do?")
	bram.tap("Attack Ogre with axe", "2")
	gm.tap("Bar Dodge", "Allow Dodge", "Dodge")

	gm.tap("Ogre")
	gm.asked("What does Ogre do?")
	gm.keys("attack ada\r")
	ada.asked("needs 5+")
	tb.restart(gm, ada, bram, screen)
	ada.tap("3")
	bram.sees(".card", "6/10")
	gm.tap("End the turn", "Bram")

	bram.do(chromedp.Reload())
	bram.tap("Attack Ogre with axe", "15", "6")
	screen.sees(".card", "Ogre dead")
	gm.sees(".lurker", "Lurker")
	for _, player := range []*tab{ada, bram, screen} {
		player.seesNo("body", "Lurker")
	}
	gm.tap("End the fight")
	screen.sees(".log", "The party wins")

	gm.tap("Rest some, or heal more…")
	gm.sees("dialog .chip", "Bram")
	gm.seesNo("dialog .chip", "Ogre")
	gm.tap("Close", "Short rest")
	ada.tap("Spend a Hit Die", "3")
	ada.sees(".own", "9/10")
	gm.tap("Party")
	gm.sees(".character", "1 HP lost")
}

func TestALimiterFightWithTwoPhones(t *testing.T) {
	tb := newTable(t)
	gm := tb.fightFrom(limiterFight)
	ada, bram := tb.player("Ada"), tb.player("Bram")
	gm.tap("Table", "Ask for the foes’ dice")
	gm.sees(".remarks", "Dice are asked for")
	gm.tap("Close", "Start round 1")

	ada.tap("Attack Bandit with sword", "12", "5")
	gm.asked("BANDIT ROLLS")
	gm.tap("10", "1")
	gm.sees(".card", "Bandit 9/15")

	ada.tap("Attack Bandit with sword", "Change this roll, or give a total")
	ada.fill("Ada's total (2 to 28)", "4")
	ada.keys("\r")
	gm.asked("BANDIT ROLLS")
	gm.keys("19 4\r")
	bram.sees(".card", "Ada 1/20")
	gm.sees(".situation", "Ada is hurt")

	gm.tap("Undo")
	bram.sees(".card", "Ada 20/20")
	ada.asked("What does Ada do?")
	tb.restart(gm, ada, bram)

	// The GM can answer for a player, in one line.
	gm.keys("attack bandit 8 vs 13\r")
	ada.sees(".own", "15/20")
	gm.tap("No foe acts")

	bram.do(chromedp.Reload())
	bram.tap("Attack Bandit with axe", "18", "6")
	gm.asked("BANDIT ROLLS")
	gm.tap("2", "2", "End the fight")
	ada.sees(".latest", "The party wins")

	gm.tap("Rest some, or heal more…", "daily")
	gm.fill("HP besides", "3")
	gm.tap("Apply")
	ada.sees(".own", "18/20")
}

func TestAnUnplannedFightByKeyboardAlone(t *testing.T) {
	gm := newTable(t).gm()
	gm.sees("input[name=foes]:focus", "")
	gm.sees(".offered", "Goblin")
	gm.keys("6 goblins and an orc, ogre hp 20 club d10 bludgeoning\r")
	gm.sees(".card", "Goblin 6")
	gm.sees(".card", "Orc")
	gm.sees(".side.party", "Brin")

	// Lines that are typed faster than they are answered keep their order.
	gm.keys("set ogre hp 7\rgive ogre prone\rheal ogre 2\r")
	gm.sees(".card", "9/20 HP prone")
	gm.keys("z", chromedp.ModifierCtrl)
	gm.sees(".card", "7/20 HP prone")

	gm.keys("hurt nobody 3\r")
	gm.sees("[role=alert]", `Nobody is called "nobody"`)
	gm.sees("#line", "hurt nobody 3")

	// From the line, past its button, to the first of the rulings.
	gm.keys("\t\t\r")
	gm.sees("dialog h2", "Hurt")
	gm.keys(" \x1b")
	gm.sees(".rulings :focus", "Hurt")

	if address, _ := ask[string](gm, "address"); !strings.HasSuffix(address, "/#/fight") {
		t.Errorf("the address bar has %s", address)
	}
}

func TestUpdatesLeaveTypingAlone(t *testing.T) {
	gm, ada := gmAndAda(t, mimicsFight)
	gm.tap("Ada acts", "Attack Ogre with sword")
	gm.asked("needs 8+")

	// Ada's die comes first, so the GM's, typed for the same prompt, must not become her damage.
	gm.keys("8")
	ada.tap("14")
	gm.asked("Damage")
	gm.sees("#line:focus", "8")
	gm.keys("\r")
	gm.sees("[role=alert]", "answered already")
	gm.sees(".card", "Ogre 0 12/12")

	gm.tap("Tag", "Bram")
	gm.fill("Effect", "ble")
	ada.tap("2")
	gm.sees(".card", "10/12")
	gm.keys("ssed\r")
	ada.sees(".card", "blessed")
}

func TestAPhoneShowsTheWholeLastExchange(t *testing.T) {
	gm, ada := gmAndAda(t, mimicsFight)
	gm.tap("Ada acts")
	ada.tap("Attack Ogre with sword", "14", "3")
	gm.asked("What does Bram do?")
	gm.keys("attack ogre 15 2\r")
	gm.sees(".card", "7/12")
	gm.keys("note one\rnote two\rnote three\rnote four\r")
	ada.sees(".latest", "four")
	ada.sees(".latest", "Bram attacks")
	ada.seesNo(".latest", "Ada attacks")
}

func TestLongNotesLeaveThePromptInView(t *testing.T) {
	gm := newTable(t).fightFrom(limiterFight + "  - {name: Rat, count: 5, hp: 2}\n")
	gm.keys("help\r")
	gm.sees(".remarks", "hurt")
	await[bool](gm, "unscrolled", ".prompt")
	gm.tap("Read the notes")
	gm.sees("dialog", "hurt")
}

func TestComplaintsDoNotOutliveTheirCause(t *testing.T) {
	tb := newTable(t)
	gm := tb.fightFrom(limiterFight)
	tb.stop()
	gm.keys("start\r")
	gm.sees("[role=alert]", "did not answer")
	tb.start()
	gm.seesNo("[role=alert]", "")
	gm.sees("#line", "start")

	gm.tap("New fight", "Gatehouse")
	gm.sees("h1", "Gatehouse")
	gm.seesNo("#line", "start")
}

func TestADoubleTapAnswersOnce(t *testing.T) {
	gm := newTable(t).fightFrom(limiterFight)
	gm.tap("Start round 1", "Attack Bandit with sword")
	await[bool](gm, "tapTwice", "3")
	gm.sees(".die.due", "d8")
	gm.tap("Clear")
	gm.sees(".die.due", "d20")
	gm.seesNo("[role=alert]", "")
}

func TestAPhoneCatchesUpAfterSleep(t *testing.T) {
	gm, ada := gmAndAda(t, limiterFight)
	gm.tap("Invite")
	gm.sees(".row", "Ada here")

	ada.look(false)
	gm.sees(".row", "Ada away")
	gm.tap("Fight", "Start round 1")
	gm.asked("What does Ada do?")
	ada.look(true)
	ada.asked("What does Ada do?")
}

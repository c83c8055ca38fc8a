package browser

import (
	"os"
	"strings"
	"testing"
)

// mixed gives one of the usual fights some options.
func mixed(fight, options string) string { return fight + "options: {" + options + "}\n" }

func TestTheRulesPageKeepsItsControlsAndItsTextInStep(t *testing.T) {
	const typed = "# Agreed in May.\noptions:\n  armor_window: hit   # quicker\n\nconditions: {key: mired, text: Sunk.}\n"
	gm := newTable(t).gm()
	gm.tap("Rules")
	gm.fill("A house-rules file", typed)
	gm.sees(".house-options", "Usually round.")

	gm.tap("Side initiative")
	gm.sees(".mix", "Mimics & Miscreants with side initiative (fray's own mix)")
	gm.pick("Armor window", "turn")
	gm.sees("textarea", "armor_window: turn # quicker turns: sides")

	// A number that is refused stays in its box, and nothing is saved meanwhile.
	gm.fill("Surrounded at", "many")
	gm.tap("Check and save")
	gm.sees("[role=alert]", "surrounded_at")
	gm.fill("Surrounded at", "4")
	gm.tap("Check and save")
	gm.sees("iframe", "P3 Side initiative")
	const want = "# Agreed in May.\noptions:\n  armor_window: turn   # quicker\n  turns: sides\n  surrounded_at: 4\n\nconditions: {key: mired, text: Sunk.}\n"
	if got := await[string](gm, "value", "textarea"); got != want {
		t.Errorf("the house rules are\n%s", got)
	}

	// The options of a part go with it, and what the text still gives is pointed out.
	gm.tap("Plain HP")
	gm.sees(".warning", "armor_window does nothing")
	gm.seesNo(".house-options .label", "ARMOR WINDOW")
	gm.tap("Turns that last until hurt")
	gm.sees(".house-options .label", "IDLE FOES")

	gm.fill("A house-rules file", "options: [")
	gm.sees("[role=alert]", "not valid YAML")
	gm.sees(".house-options:disabled", "")
	gm.tap("Discard…", "Discard")
	gm.sees(".house-options:enabled .selected", "Wound tables")
	gm.seesNo("[role=alert]", "")
}

func TestRulesThatAreNotSavedAreKeptAndSaidNotToCount(t *testing.T) {
	gm := newTable(t).gm()
	gm.tap("Rules", "Plain HP")
	gm.sees("textarea", "harm: hp")
	gm.fill("Surrounded at", "many")
	gm.reload()
	gm.sees(".house-options input", "many")
	gm.fill("Surrounded at", "4")
	for _, page := range []string{"Lab", "New fight"} {
		gm.tap(page)
		gm.sees(".unfinished", "not in force")
	}
	gm.tap("Go on with the rules of Mimics & Miscreants", "Check and save")
	gm.sees("iframe", "P6 Plain HP")
	gm.sees("textarea", "surrounded_at: 4")
	gm.tap("New fight")
	gm.sees("h1", "A new fight")
	gm.seesNo(".unfinished", "")
}

func TestSheetFormsFollowTheParts(t *testing.T) {
	gm := newTable(t).fightFrom(mixed(limiterFight, "harm: wounds"))
	gm.tapCard("Bandit")
	gm.tap("More rulings", "Edit the sheet…")
	gm.sees("dialog", "with wound tables (fray's own mix)")
	gm.fill("Armor", "7")
	gm.tap("Save")
	gm.sees(".card", "Bandit 7 15/15")

	gm.tap("Party", "Base values of Ada")
	gm.sees("dialog .label", "MORALE")
	gm.sees("dialog", "Each is a modifier, 0 by default.")
	gm.seesNo("dialog .label", "ARMOR")
	gm.tap("Close", "Rules", "Wound tables", "Check and save")
	gm.sees("iframe", "P7 Wounds")
	gm.tap("Party", "Base values of Ada")
	gm.fill("Armor", "3")
	gm.tap("Save")
	gm.sees(".character", "Armor 3")
}

func TestWoundsUnderLimiterCarryAcrossAChangeOfParts(t *testing.T) {
	const label = "Damage as turn limiter with wound tables (fray's own mix)"
	tb := newTable(t)
	gm := tb.fightFrom(mixed(strings.Replace(limiterFight, "cha: 2,", "cha: 2, armor: 2, rations: 2,", 1), "harm: wounds"))
	ada, screen := tb.player("Ada"), tb.screen()
	for _, each := range []*tab{gm, ada, screen} {
		each.sees(".heading .mix", label)
	}
	gm.tap("Table", "Ask for the foes’ dice")
	gm.sees("dialog", "A fight keeps its parts")
	gm.sees("dialog .label", "ARMOR WINDOW")
	gm.seesNo("dialog .label", "TURNS")
	gm.sees(`dialog a[href*="/fights/1/handout"]`, "This fight’s handout")
	gm.tap("Close", "Start round 1")
	screen.sees(".situation", "Ada is next by CHA")

	// The knife has no type, so it wounds as a club would. A 1 is a Knockdown, and a 5 Rattled.
	gm.asked("What does Ada do?")
	gm.keys("attack bandit 8 vs 13\r")
	gm.asked("wound")
	gm.tap("1")
	ada.sees(".own", "prone")
	gm.tap("Undo one step")
	ada.seesNo(".own", "prone")
	gm.tap("5")
	gm.sees(".log", "Rattled")
	screen.sees(".situation", "Ada is hurt: a foe acts")
	gm.keys("end fight\r")
	gm.tap("Party")
	gm.sees(".character", "5 HP lost")
	gm.tap("Harm carried by Ada")
	gm.seesNo("dialog .label", "ETCHED")
	gm.fill("WIS", "2")
	gm.tap("Save")
	gm.sees(".character", "1 int, 2 wis")

	// A fight with plain HP takes HP, and leaves the wound waiting.
	gm.tap("New fight")
	gm.fill("Who are the foes?", "wolf")
	gm.seesNo(".label", "SURPRISE")
	gm.pick("Turns", "Chits")
	gm.sees(".label", "SURPRISE")
	gm.pick("Surprise", "party")
	gm.tap("Start the fight")
	screen.sees(".mix", "with chits from a bag (fray's own mix)")
	screen.sees(".order", "With surprise")
	gm.tap("Ada acts")
	gm.asked("What does Ada do?")
	gm.keys("attack wolf 8 vs 10\r")
	ada.sees(".own", "13/20")
	gm.asked("What does Bram do?")
	gm.tap("Pass")
	screen.sees(".order", "In the bag")
	gm.keys("end fight\r")

	gm.tap("New fight")
	gm.pick("Harm", "Wound")
	gm.sees(".quick-start .mix", "wound tables")
	gm.tap("Open an empty table", "Short rest")
	ada.tap("Spend a Hit Die", "3")
	ada.sees(".own", "16/20")
	ada.asked("INT")

	gm.tap("Chronicle")
	gm.sees(".row", label)
	gm.tap("Markdown: The yard")
	log, err := os.ReadFile(gm.download("What the players saw", "the-yard.md"))
	if must(t, err); !strings.Contains(string(log), label) {
		t.Errorf("the log is not labelled:\n%s", log)
	}
}

func TestMimicsWithSidesAndPlainHP(t *testing.T) {
	tb := newTable(t)
	gm := tb.fightFrom(mixed(strings.NewReplacer("surprise: party\n", "", " no_wounds: true,", "").Replace(mimicsFight), "turns: sides, harm: hp"))
	ada, screen := tb.player("Ada"), tb.screen()
	screen.sees(".situation", "Each side rolls a d6")
	gm.tap("Table", "Ask for the foes’ dice")
	gm.sees(".remarks", "Dice are asked for")
	gm.tap("Close")
	ada.tap("2")
	gm.asked("Initiative of the foes")
	gm.tap("5")
	screen.sees(".situation", "Ogre's turn")

	gm.asked("What does Ogre do?")
	gm.keys("attack bram 3\r")
	gm.sees(".card", "6/10")
	gm.keys("amend 7\r")
	gm.sees(".card", "3/10")
	gm.seesNo(".log", "wound for")
	gm.tap("Amend")
	gm.tap("Close")
	screen.sees(".situation", "the party, in any order")
	gm.tap("Bram acts", "Attack Ogre with axe", "15", "6", "End the turn")
	ada.tap("Attack Ogre with sword", "15", "6")
	screen.sees(".card", "Ogre dead")
	gm.tap("End the fight", "Party")
	gm.sees(".character", "7 HP lost")
}

func TestMimicsWithTurnsThatLastUntilHurt(t *testing.T) {
	tb := newTable(t)
	gm := tb.fightFrom(mixed(strings.Replace(mimicsFight, "surprise: party\n", "", 1), "turns: until_hurt"))
	ada, screen := tb.player("Ada"), tb.screen()
	gm.tap("Start round 1")
	ada.tap("Attack Ogre with sword", "14", "3")
	screen.sees(".situation", "the turn goes on")
	ada.tap("Attack Ogre with sword", "2")
	gm.tap("Take It")
	ada.tap("1", "1")
	screen.sees(".situation", "the turn ends with this go")
	ada.tap("End the turn")
	screen.sees(".situation", "Ada is hurt: a foe acts")
	gm.tap("Act", "Ogre acts")
	ada.sees(".situation", "Ogre acts until hurt")
	screen.sees(".order", "Bram")
	gm.tap("Undo one step", "No foe acts")
	screen.sees(".situation", "Bram is next by CHA")
}

func TestExamplesAndTheLabTakeParts(t *testing.T) {
	gm := newTable(t).gm()
	gm.pick("Harm in examples", "Plain")
	gm.tap("Toll bridge")
	gm.sees(".heading .mix", "with plain HP")

	gm.tap("Lab", "Fights, seed and rules")
	gm.fill("Fights", "100")
	gm.pick("Encounter", "Toll")
	gm.pick("Turns", "Side")
	gm.tap("Run")
	gm.sees("iframe", "with side initiative (fray's own mix)")
	gm.tap("Day")
	gm.pick("Fight 2", "Troll")
	gm.tap("Run")
	gm.sees("iframe", "Troll ford")
	gm.sees("iframe", "with side initiative (fray's own mix)")
}

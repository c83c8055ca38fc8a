package browser

import "testing"

func TestRulingsByMouse(t *testing.T) {
	gm, ada := gmAndAda(t, mimicsFight)
	gm.tap("Ada acts", "Reveal Lurker")
	ada.sees(".card", "Lurker")

	gm.tap("Add someone", "+ Orc", "+ Orc", "+ Gnoll", "Hidden", "Add")
	gm.sees(".lurker", "Gnoll")
	gm.tap("Reveal Orc")
	ada.sees(".card", "Orc 2")

	gm.tap("Spell")
	gm.fill("Name", "cold snap")
	gm.tap("Ogre")
	gm.fill("Damage", "6")
	gm.tap("Apply")
	gm.sees(".card", "6/12")
	gm.tap("Amend", "Halve it")
	gm.sees(".card", "9/12")

	gm.tapCard("Bram")
	gm.tap("Condition")
	gm.pick("Condition", "prone")
	gm.tap("Apply")
	ada.sees(".card", "prone")
	ada.tapCard("Bram")
	ada.sees("dialog .explained", "no Dodge")
	gm.tapCard("Bram")
	gm.tap("Clear prone")
	ada.seesNo("dialog", "Prone")

	gm.tap("More rulings", "Edit the sheet…")
	gm.fill("Armor", "7")
	gm.tap("Save")
	ada.sees("dialog .stat", "Armor 7")

	gm.tap("Table")
	gm.pick("Armor window", "hit")
	gm.sees(".log", "armor_window")
	gm.tap("The foes’ whole sheets")
	ada.sees(".card", "9/12")
	ada.seesNo("body", "Gnoll")
}

func TestOddsAndAdviceGoOnlyAsFarAsTheGMAllows(t *testing.T) {
	gm, ada := gmAndAda(t, mimicsFight)
	gm.tap("Ada acts", "Table", "Odds beside the choices", "The party’s chance to win")
	gm.sees(".odds", "hit 65%")
	gm.sees(".meter", "%")
	ada.asked("What does Ada do?")
	ada.seesNo(".prompt", "%")
	ada.seesNo(".prompt", "Advice")

	gm.tap("Odds beside their choices")
	ada.sees(".odds", "hit 65%")
	gm.tap("Advice on request")
	ada.tap("Advice")
	ada.sees(".advice", "Ada dies")
	ada.tap("Attack Ogre with sword")
	gm.asked("needs 8+")
}

func TestBoxesTickedInQuickSuccessionAllCount(t *testing.T) {
	gm, ada := gmAndAda(t, mimicsFight)
	gm.tap("Ada acts", "Table")
	await[bool](gm, "tickTogether", "Odds beside their choices", "Advice on request")
	ada.sees(".odds", "hit 65%")
	ada.sees(".prompt", "Advice")

	await[bool](gm, "tickTogether", "Ask for the foes’ dice", "Draw from a real bag")
	gm.sees("body", "The bag is real.")
}

func TestAHundredOptionsAreGrouped(t *testing.T) {
	gm := newTable(t).fightFrom(mimicsFight + "  - {name: Rat, count: 8, hp: 2}\n")
	gm.tap("Ada acts", "Stunt", "bare hands", "called")
	gm.seesNo(".prompt", "Bram")
	gm.tap("Rat 7")
	gm.asked("Rat 7")
	gm.asked("called")
	gm.asked("bare hands")

	gm.tap("Undo one step", "Friends…", "Attack Bram with sword")
	gm.asked("Ada attacks Bram")
}

func TestAPowerOffersItsLikelyTargets(t *testing.T) {
	gm := newTable(t).fightFrom(`
rules: mimics
surprise: party
party:
  - {name: Ada, hp: 10, powers: [{name: flame, targets: 3, damage: 1, type: fire}]}
  - {name: Bram, hp: 10, powers: [{name: mend, heal: 2}]}
foes:
  - {name: Rat, count: 3, hp: 9, no_wounds: true}
`)
	gm.tap("Ada acts", "Cast")
	gm.asked("Rat 2")
	gm.seesNo(".prompt", "Bram")
	gm.tap("Friends…", "Bram")
	gm.sees(".prompt .option", "Rat 2")
	gm.seesNo(".prompt .option", "Ada")
	gm.keys("done\r")

	gm.asked("What does Bram do?")
	gm.tap("Cast")
	gm.sees(".prompt .option", "Ada")
	gm.seesNo(".prompt .option", "Rat")
	gm.tap("Other targets…")
	gm.sees(".prompt .option", "Rat 3")
}

func TestUndoingAnExchangeNamesTheRulingsThatGo(t *testing.T) {
	gm := newTable(t).fightFrom(mimicsFight)
	gm.tap("Ada acts", "Attack Ogre with sword", "14")
	gm.asked("Damage")
	gm.keys("note the rope frays\r")
	gm.sees(".log", "the rope frays")
	gm.tap("Undo")
	gm.sees(".remarks", "the rope frays")
}

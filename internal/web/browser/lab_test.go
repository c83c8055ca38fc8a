package browser

import "testing"

func TestTheLabsFourQuestions(t *testing.T) {
	gm := newTable(t).gm()
	gm.tap("Lab", "Fights, seed and changes")
	gm.fill("Fights", "200")
	gm.sees("select", "Toll bridge")
	gm.pick("Encounter", "Toll")
	gm.tap("Run")
	gm.sees("iframe", "200 fights")
	gm.sees("iframe", "Toll boss")

	gm.tap("Sweep")
	gm.fill("Vary", "armour_window=hit")
	gm.tap("Run")
	gm.sees("[role=alert]", "did you mean")
	gm.fill("Vary", "armor_window")
	gm.sees("input[name=values]", "round,turn,hit")
	gm.tap("Run")
	gm.sees("iframe", "armor_window")

	gm.tap("Balance")
	gm.fill("Come to, in per cent", "40")
	gm.tap("Run")
	gm.sees("iframe", "Goblin.count")
	gm.sees("iframe", "40%")

	gm.tap("Day", "Add a fight")
	gm.pick("Fight 3", "Troll")
	gm.tap("Run")
	gm.sees("iframe", "Troll ford")

	gm.tap("Report: Toll bridge")
	gm.sees("iframe", "Toll boss")
}

func TestALongJobShowsProgressAndCanBeCancelled(t *testing.T) {
	gm := newTable(t).gm()
	gm.tap("Lab", "Fights, seed and changes")
	gm.fill("Fights", "100,000,000")
	gm.sees("select", "Toll bridge")
	gm.tap("Run")
	await[bool](gm, "progressing")
	gm.tap("Cancel")
	gm.sees(".warning", "The report is of the fights played so far")
	gm.sees("iframe", "Who wins")
	gm.seesNo("progress", "")
}

package browser

import (
	"bytes"
	"encoding/json"
	"net/http"
	"testing"
)

func (b *tab) labWith(fights string) *tab {
	b.t.Helper()
	b.tap("Lab", "Fights, seed and rules")
	b.fill("Fights", fights)
	return b
}

// choose picks from one of the lab's menus, once they have come.
func (b *tab) choose(label, entry string) {
	b.t.Helper()
	b.sees(".lab[aria-busy=false] select", entry)
	b.pick(label, entry)
}

func TestTheLabsQuestions(t *testing.T) {
	gm := newTable(t).gm().labWith("200")
	gm.choose("Encounter", "Toll")
	gm.tap("Run")
	gm.sees("iframe", "200 fights")
	gm.sees("iframe", "fray sim encounter.yaml --fights 200 --seed 1")

	gm.tap("Sweep")
	gm.choose("Vary", "Type a path")
	gm.fill("Path", "armour_window")
	gm.tap("Run")
	gm.sees("[role=alert]", "did you mean")
	gm.choose("Vary", "armor window")
	gm.tap("turn", "Add an encounter")
	gm.choose("Encounter 2", "Troll")
	gm.tap("Vary something else")
	gm.choose("Vary", "All the party: hp")
	gm.fill("Over", "6,12")
	gm.tap("Run")
	gm.sees("iframe", "fray sweep toll-bridge.yaml troll-ford.yaml --vary armor_window=round,hit --vary party.hp=6,12")

	gm.tap("Tune")
	gm.choose("Let it change", "All the party: hp")
	gm.fill("Over", "30,60,90")
	gm.tap("Run")
	gm.sees("iframe", "The smallest change that meets every aim is party.hp=")
	gm.choose("To be", "much the same")
	gm.tap("Run")
	gm.sees("iframe", "death(party.tactics.defend=dodge) within 5% of death(party.tactics.defend=parry)")

	gm.tap("Balance")
	gm.fill("Come to, in per cent", "40")
	gm.tap("Run")
	gm.sees("iframe", "--vary Goblin.count --win 40%")

	gm.tap("Day", "Add a fight")
	gm.choose("Fight 3", "Troll")
	gm.tap("Run")
	gm.sees("iframe", "3. Troll ford")

	gm.tap("Study", "Start from this sample", "Run")
	gm.sees("iframe", "At the bridge, a PC dies in")
	gm.tap("Dice", "Run")
	gm.sees("iframe", "d20+5 >= 15: 55.00%")

	gm.tap("Report: Toll bridge")
	gm.sees("iframe", "Toll boss")
}

func TestASweepAsOfferedVariesOneKindOfFoe(t *testing.T) {
	gm := newTable(t).fightFrom("party: [{name: Brin, hp: 30, weapons: [{name: sword, damage: d8, type: slashing}]}]\nfoes: [goblin]\n").labWith("200")
	gm.choose("Encounter", "Your party")
	gm.fill("Foes", "4 goblins and an ogre")
	gm.sees(".outline", "Brin against 4 × Goblin and Ogre")
	gm.tap("Sweep", "Run")
	gm.sees("iframe", "--vary Goblin.count=1..8")
	gm.sees("iframe", "8 × Goblin and Ogre")
}

func TestALongJobShowsProgressAndCanBeCancelled(t *testing.T) {
	gm := newTable(t).gm().labWith("100,000,000")
	gm.tap("Run")
	await[bool](gm, "progressing")
	gm.tap("Cancel")
	gm.sees(".warning", "The report is of the fights played so far")
	gm.sees("iframe", "Who wins")
	gm.seesNo("progress", "")
}

func TestTheLabOffersPreparedEncountersAndTheirGroups(t *testing.T) {
	tb := newTable(t)
	gm := tb.fightFrom("party: [{name: Brin, hp: 30, weapons: [{name: sword, damage: d8, type: slashing}]}]\nfoes: [goblin]\n")
	for _, text := range []string{"title: Gate\nfoes: [2 goblins]", "title: Hall\nfoes: [orc]"} {
		body, _ := json.Marshal(map[string]string{"group": "The barrow", "text": text})
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://"+tb.addr+"/api/encounters", bytes.NewReader(body))
		must(t, err)
		request.Header = http.Header{"Authorization": {"Bearer " + tb.tokens.GM}, "Content-Type": {"application/json"}}
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		must(t, response.Body.Close())
	}
	gm.labWith("100").choose("Encounter", "Hall")
	gm.tap("Run")
	gm.sees("iframe", "Brin against Orc")
	gm.choose("Encounter", "The barrow")
	gm.sees(".warning", "takes one encounter")
	gm.tap("Day", "Run")
	gm.sees("iframe", "fray day gate.yaml hall.yaml --rest short")
	gm.tap("Sweep")
	gm.choose("Vary", "All the party: tactics defend")
	gm.tap("Run")
	gm.sees("iframe", "fray sweep gate.yaml hall.yaml --vary party.tactics.defend=parry,take,dodge")
}

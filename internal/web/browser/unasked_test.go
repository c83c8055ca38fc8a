package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
)

const (
	pasteBox = "Stat blocks, or rows from a spreadsheet"
	houseBox = "A house-rules file"
	camp     = `
party:
  - name: Ann
    hp: 20
    rations: 3
    weapons: [{name: axe, damage: d6, type: slashing}, {name: bow, damage: d6, type: piercing, range: far, ammo: 12}]
    current: {ammo_spent: {bow: 5}}
foes: [{name: Newt, hp: 3}]
`
)

func (b *tab) reload() { b.t.Helper(); b.do(chromedp.Reload()) }

func (b *tab) back() {
	b.t.Helper()
	_, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("history.back(), true"))
	must(b.t, err)
}

func (b *tab) newCreature(name, hp string) {
	b.t.Helper()
	b.tap("New creature")
	b.fill("Name", name)
	b.fill("HP", hp)
	b.tap("Save")
}

func TestACreatureIsReplacedOnlyWhenTheGMSaysSo(t *testing.T) {
	gm := newTable(t).gm()
	gm.tap("Creatures")
	gm.newCreature("Kobold", "41")
	gm.sees(".row", "Kobold HP 41")
	gm.newCreature("kobold", "42")
	gm.sees("dialog [role=alert]", "same name: kobold")
	gm.tap("Keep both")
	gm.sees(".row", "kobold v2 HP 42")

	gm.tap("Copy Kobold")
	gm.fill("HP", "43")
	gm.tap("Save", "Go back")
	gm.sees(".row", "Kobold HP 41")
	gm.tap("Save", "Replace")
	gm.sees(".row", "Kobold HP 43")

	gm.tap("Import")
	gm.fill(pasteBox, "Kobold\n44 HP, claws (d8)\n\nEel\n45 HP, bite (d4)\n\nElver\n46 HP, bite (d4)")
	gm.tap("Edit Elver", "Remove bite")
	gm.fill("Name", "Eel")
	gm.tap("Save", "Save as creatures")
	gm.sees("[role=alert]", "Kobold; Eel (listed more than once)")
	gm.tap("Keep both")
	for _, row := range []string{"Kobold HP 43", "Kobold v3 HP 44", "Eel HP 45", "Eel v2 HP 46"} {
		gm.sees(".row", row)
	}
}

func TestAFormLeftOpenPutsNothingBack(t *testing.T) {
	tb := newTable(t)
	table, gm := tb.fightFrom(camp), tb.gm()
	gm.tap("Party", "Base values of Ann")
	table.keys("set ann rations 2\r")
	table.sees(".log", "3 → 2")
	gm.fill("Name", "longbow")
	gm.tap("Remove axe")
	gm.fill("HP", "26")
	gm.tap("Save")
	gm.sees(".character", "HP 26 · longbow d6 piercing Ammo spent: 5 longbow")

	table.tapCard("Ann")
	table.tap("More rulings", "Edit the sheet…")
	table.sees("input[name=rations]", "2")
	gm.tap("Base values of Ann")
	gm.fill("Rations", "7")
	gm.fill("Armor", "2")
	gm.tap("Save")
	gm.seesNo("dialog", "")
	table.fill("Rations", "4")
	table.tap("Remove longbow", "Save")
	table.sees("dialog [role=alert]", "rations is now 7")
	table.tap("Save mine over it")
	gm.seesNo(".character", "longbow")
	gm.sees(".character", "Armor 2")
	gm.tap("Base values of Ann")
	gm.sees("input[name=rations]", "4")
}

func TestDraftsSurviveBackAndReload(t *testing.T) {
	gm := newTable(t).gm()
	gm.fill("Who are the foes?", "3 goblins")
	gm.tap("Creatures", "Import")
	gm.fill(pasteBox, "Eel\n5 HP, bite (d4)")
	gm.tap("Edit Eel")
	gm.fill("HP", "11")
	gm.tap("Save")
	gm.sees(".row", "HP 11")
	gm.tap("Rules")
	gm.fill(houseBox, "conditions: [{key: mired}]")
	gm.tap("Party", "New character")
	gm.fill("Name", "Cora")

	gm.reload()
	gm.sees("dialog input[name=name]", "Cora")
	gm.back()
	gm.sees("textarea", "key: mired")
	gm.sees(".unfinished", "A new character")
	gm.reload()
	gm.tap("New fight")
	gm.sees("input[name=foes]", "3 goblins")
	gm.tap("Creatures", "Import")
	gm.sees(".row", "Eel HP 11")
	gm.tap("Party", "New character")
	gm.fill("HP", "8")
	gm.tap("Save")
	gm.sees(".character", "Cora")
	gm.seesNo("dialog", "") // the event stream can show her before the reply closes the form
	gm.reload()
	gm.sees(".character", "Cora")
	gm.seesNo("dialog, .unfinished", "")
}

func TestHouseRulesAskBeforeTheyDropOrOverwrite(t *testing.T) {
	tb := newTable(t)
	gm := tb.gm()
	gm.tap("Rules")
	gm.fill(houseBox, "conditions: [{key: mired, text: Stuck fast.}]")

	other := tb.fightFrom("house_rules: {conditions: [{key: poisoned}]}\nparty: [{name: Ann, hp: 9, current: {conditions: [poisoned]}}]\nfoes: [{name: Newt, hp: 3}]")
	other.sees("main", "Added to the campaign's house rules, since the party's sheets need them: the condition poisoned.")

	gm.reload()
	gm.sees(".warning", "have changed since you began")
	gm.tap("Check and save", "Save mine over it")
	gm.sees("[role=alert]", "the condition poisoned, on Ann")
	gm.tap("Save anyway")
	gm.sees("iframe", "Stuck fast.")
	gm.tap("Party")
	gm.sees(".character", "poisoned")
}

func TestARefusedFightMakesNoParty(t *testing.T) {
	gm := newTable(t).gm()
	gm.fill("Who are the foes?", "3 snarks")
	gm.tap("Start the fight")
	gm.sees("[role=alert]", "snark")
	gm.tap("Party")
	gm.sees(".empty", "Nobody yet")
	gm.tap("New fight", "Damage as turn limiter")
	gm.fill("Who are the foes?", "3 goblins")
	gm.tap("Start the fight")
	gm.sees(".card", "Goblin 3")
	gm.seesNo("main", "Converted")
	gm.tap("Party")
	gm.sees(".character", "HP")
	gm.seesNo(".character .badge", "")
}

func TestACardAndASavedCreatureSendTheirFields(t *testing.T) {
	gm := newTable(t).fightFrom("rules: limiter\nparty: [{name: Ann, hp: 20, weak: [fire], current: {conditions: [prone]}}]\nfoes: [{name: Newt, hp: 3}]")
	for _, step := range [][3]string{{" 2 + 1 Fire ", "Hurt", "14/20"}, {"4", "Heal", "18/20"}, {"7", "Set HP", "7/20"}, {"full", "Heal", "20/20"}} {
		gm.tapCard("Ann")
		gm.fill("Amount", step[0])
		gm.tap(step[1])
		gm.sees(".card", step[2])
	}
	gm.tapCard("Ann")
	gm.tap("Clear prone", "Close")
	gm.seesNo(".card", "prone")
	gm.tap("Creatures")
	gm.newCreature("Salt and Pepper", "9")
	gm.tap("Bring in Salt and Pepper")
	gm.sees(".toast", "is at the table")
	gm.tap("Fight")
	gm.sees(".card", "Salt and Pepper")
}

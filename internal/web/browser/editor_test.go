package browser

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"fray/internal/store"
	"fray/internal/web"
	"fray/internal/web/webtest"
)

// api is the GM's way to the server that doesn't go through a page.
func (tb *table) api() webtest.Client {
	return webtest.Client{T: tb.t, URL: "http://" + tb.addr, Token: tb.tokens.GM}
}

// savedSheet is the first character's, as JSON.
func (tb *table) savedSheet() string {
	text, err := json.Marshal(webtest.Call[[]store.Character](tb.api(), "GET /api/characters", nil)[0].Sheet)
	must(tb.t, err)
	return string(text)
}

func (tb *table) holds(text string, parts ...string) {
	tb.t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			tb.t.Errorf("%s is missing from\n%s", part, text)
		}
	}
}

// fits checks what is on show at a phone's width and a laptop's.
func (b *tab) fits(where string) {
	b.t.Helper()
	b.seesNo("[aria-busy=true]", "")
	for _, on := range []device{phone, laptop} {
		b.resize(on)
		if flaws := await[[]string](b, "flaws"); len(flaws) > 0 {
			b.t.Errorf("%s, at %d px:\n%s", where, on.width, strings.Join(flaws, "\n"))
		}
	}
}

func (tb *table) newCharacter(name string) *tab {
	gm := tb.gm()
	gm.tap("Party", "New character")
	gm.fill("Name", name)
	gm.fill("HP", "9")
	return gm
}

func TestAWholeCharacterIsEnteredInTheForm(t *testing.T) {
	tb := newTable(t)
	gm := tb.newCharacter("Ilse")
	gm.fits("a new sheet")
	for label, text := range map[string]string{"Class": "wizard", "Level": "2", "XP": "2100", "Gold": "35", "Capacity": "2", "Notes": "Owes the guild.\nAfraid of geese."} {
		gm.fill(label, text)
	}
	gm.tap("Add weapon")
	gm.fill("Name", "staff")
	gm.fill("Damage", "d6")
	gm.fill("Plus", "1")

	gm.tap("Add power")
	gm.fill("Name", "bolt")
	gm.fill("Damage", "[sum]")
	gm.pick("Type", "fire")
	gm.tap("Magic")
	gm.sees(".entry .warning", "takes magic dice, so it can't be cast")
	gm.fits("a power")
	gm.tap("Done with bolt", "Add item")
	gm.fill("Name", "potion")
	gm.fill("Count", "3")
	gm.sees(".sentence", "Slots taken: 3 of 2")
	gm.fill("Slots", "0")
	gm.tap("More of potion")
	gm.tapIn("Item 1", "Add power")
	gm.fill("Name", "draught")
	gm.fill("Heal", "d8")
	gm.sees(".entry .entry .sentence", "d8")

	gm.tap("Add resource")
	gm.fill("Resource 1", "wild luck")
	gm.fill("Most of resource 1", "2")
	gm.tap("Add resource")
	gm.fill("Resource 2", "wild luck")
	gm.fill("Most of resource 2", "5")
	gm.sees(".note.problem", "wild")
	gm.tap("Remove wild luck", "Magic dice, mishaps and dooms")
	gm.fill("Magic dice", "2")
	gm.seesNo(".warning", "can't be cast")
	gm.tap("Add doom")
	gm.fill("Name", "fading")
	gm.fits("a whole sheet")
	gm.tap("Save")
	gm.sees(".character", "wizard, level 2")
	tb.holds(tb.savedSheet(), `"class":"wizard","level":2,"xp":2100,"gold":35,"notes":"Owes the guild.\nAfraid of geese."`, `"damage":"d6","plus":1`,
		`"magic":true`, `"damage":"[sum]","type":"fire"`, `{"name":"potion","count":3,"slots":0,"powers":[{"name":"draught"`, `"capacity":2`,
		`luck":5}`, `"magic_dice":2`, `"dooms":[{"name":"fading"}]`)
}

func TestATriggerIsBuiltFromMenusAndReadBack(t *testing.T) {
	tb := newTable(t)
	gm := tb.newCharacter("Wren")
	gm.tap("Add trigger")
	gm.fill("Name", "nerve strike")
	gm.sees(".entry .problem", "does nothing")
	gm.tap("Add test")
	gm.pick("Subject of test 1", "the other, not")
	gm.pick("Test 1", "prone")
	gm.tap("Add test")
	gm.pick("Test 2", "a chance")
	gm.fill("Chance of test 2", "9")
	gm.sees(".entries .entries > .problem", "is no chance")
	gm.fill("Chance of test 2", "3")
	gm.tap("Add effect")
	gm.fill("Dice", "d4")
	gm.pick("Do", "call for a save")
	gm.pick("Ability", "con")
	gm.pick("Effects fall on", "the other")
	gm.tap("Add effect on a failure")
	gm.fill("Dice", "2x6")
	gm.sees(".effect .effect > .problem", "2x6")
	gm.sees("input[aria-invalid=true]", "2x6")
	gm.fits("a trigger with a problem")
	gm.fill("Dice", "2d6")
	gm.pick("Type", "cold")
	gm.tap("Add effect on a pass")
	gm.pick("Do", "give a bonus")
	gm.fill("Name", "shaken")
	gm.fill("Attack", "-1")
	gm.fill("Uses", "0")
	gm.sees(".entry > .warning", "never fires")
	gm.fill("Uses", "2")
	gm.pick("Per", "fight")
	gm.tap("Ask first")
	gm.sees(".entry > .sentence", "After you hit, if the other is not prone and a d6 shows 3 or less: the other makes a CON save")
	gm.sees(".entry > .sentence", "Twice a fight. You may decline.")
	gm.fits("a trigger")
	gm.tap("Save")
	gm.sees(".character", "nerve strike")
	tb.holds(tb.savedSheet(), `"triggers":[{"name":"nerve strike","when":"hit","if":["not other prone","3 in 6"],"to":"other","effects":[{"do":"save","ability":"con",`+
		`"then":[{"do":"damage","dice":"2d6","type":"cold"}],"else":[{"do":"tag","tag":{"name":"shaken","attack":"-1"}}]}],"uses":2,"per":"fight","ask":true}]`)
}

func TestAReadyTriggerIsAddedByNameAndChanged(t *testing.T) {
	tb := newTable(t)
	gm := tb.newCharacter("Wren")
	gm.tap("Ready triggers…")
	gm.fits("the library")
	gm.fill("Find", "Sneak")
	gm.keys("\r")
	gm.sees(".entry > .sentence", "+2d6 damage")
	gm.fill("Change the roll by", "+3d6")
	gm.sees(".entry > .sentence", "+3d6 damage")
	gm.tap("Done with sneak attack", "Add weapon", "More of weapon")
	gm.fill("Name", "knife")
	gm.fill("Damage", "d4")
	gm.tapIn("Weapon 1", "Ready triggers…")
	gm.sees(".library", "venom")
	gm.seesNo(".library", "second wind")
	gm.tap("venom")
	gm.fill("Dice", "d10")

	gm.tap("Done with venom", "Add power")
	gm.fill("Name", "whistle")
	gm.tap("Add effect")
	gm.pick("Do", "summon")
	gm.tap("Known creatures…", "Wolf")
	gm.fill("Count", "d3")
	gm.sees(".entry > .sentence", "d3")
	gm.fits("a summons")
	gm.tap("Save")
	gm.sees(".character", "sneak attack")
	tb.holds(tb.savedSheet(), `"if":["other distracted"],"modify":"+3d6","uses":1,"per":"round"`, `{"do":"damage","dice":"d10","type":"necrotic"}`, `"creatures":[{"name":"Wolf","count":"d3"`)
}

func TestTheFormLeavesAloneWhatWasNotTouched(t *testing.T) {
	tb := newTable(t)
	// These parts read no Armor, ability damage or Dodge, so the form has no field or menu entry for them.
	tb.api().Do("POST /api/characters", json.RawMessage(`{"rules": "limiter", "sheets": [{"name": "Odo", "hp": 9, "armor": 2, "str": "d3", "notes": "a\n\nb", "source": "x",
		"resources": {"ki": 3}, "magic_dice": 2, "mishaps": [{"name": "ouch", "effects": [{"do": "lose", "abilities": ["str", "dex"], "amount": "d4"}]}],
		"items": [{"name": "wand", "slots": 0, "powers": [{"name": "zap", "uses": 3, "per": "rest", "damage": "d6", "tag": {"name": "lit", "ends": "save"}}]}],
		"triggers": [{"name": "odd", "when": "dodge", "if": ["2 ki", "not other bloodied", "1 in 8"], "uses": 0, "effects": [{"do": "maim", "part": "hand"}, {"do": "save", "ability": "str",
			"then": [{"do": "random", "branches": [{"name": "a", "effects": [{"do": "summon", "creatures": ["2 rats hp 1"]}]}, {"name": "b"}]}]}]}],
		"current": {"hp_lost": 2, "resources_spent": {"ki": 1}, "uses_spent": {"zap": 1}}}]}`))
	before := tb.savedSheet()
	gm := tb.gm()
	gm.tap("Party", "Base values of Odo", "Edit odd", "Edit ouch", "More of wand", "Edit zap")
	gm.sees(".entry > .warning", "never fires")
	gm.fits("an odd sheet")
	gm.keys("\x1b")
	gm.seesNo("dialog", "")
	gm.tap("Base values of Odo", "Edit odd", "Edit ouch")
	gm.fill("Gold", "7")
	gm.tap("Save")
	gm.seesNo("dialog", "")
	if got, want := tb.savedSheet(), strings.Replace(before, `"notes"`, `"gold":7,"notes"`, 1); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestHouseRulesAreEditedAndTriedWithoutYAML(t *testing.T) {
	tb := newTable(t)
	saved := func() string { return webtest.Call[web.HouseRules](tb.api(), "GET /api/rules/mimics/house", nil).Text }
	gm := tb.gm()
	gm.tap("Rules")
	gm.fill(houseBox, "# Ours\n")
	gm.tap("Ready triggers…", "Armor is a die")
	gm.fill("Change the roll by", "-2d6")
	gm.pick("Side", "party")
	gm.sees("dialog .sentence", "−2d6 damage. Only for the party.")
	gm.fits("a house trigger")
	gm.tap("Put it in the draft", "Add condition")
	gm.fill("Name", "seasick")
	gm.fill("Attack", "-1")
	gm.tap("No dodge", "Add effect as each turn ends")
	gm.fill("Dice", "1")
	gm.pick("Type", "acid")
	gm.sees("dialog .sentence", "no Dodge")
	gm.fits("a condition")
	gm.do(chromedp.Reload())
	gm.tap("Put it in the draft", "Change a built-in wound table…", "bludgeoning", "Edit Knockdown")
	gm.pick("Condition", "seasick")
	gm.sees(".entry > .warning", "still describes the built-in one")
	gm.fits("a wound table")
	gm.fill("Text", "")
	gm.tap("Put it in the draft", "Add stunt")
	gm.fill("Name", "two words")
	gm.sees("dialog .problem", "must be one word")
	gm.fill("Name", "taunt")
	gm.tap("Put it in the draft", "Remove taunt", "Remove")
	gm.seesNo(".entry", "taunt")
	gm.fits("the rules")

	gm.tap("Try it in the lab…", "Compare")
	gm.sees(".shifts tbody tr:first-child .clear", "+")
	gm.fits("a trial")
	if text := saved(); text != "" {
		t.Errorf("the draft was saved: %s", text)
	}
	gm.tap("Close", "Check and save")
	gm.sees("iframe", "seasick")
	tb.holds(saved(), "# Ours\ntriggers:\n  - {name: Armor is a die, side: party, when: damaged, modify: -2d6}\nconditions:\n", "tables:\n  - type: bludgeoning\n    minor:\n", "condition: seasick")
	gm.tap("Lab")
	gm.sees(".findings", "A draft of the rules")
}

func TestAPhoneShowsAndUsesWhatACharacterHas(t *testing.T) {
	tb := newTable(t)
	gm := tb.fightFrom(`
rules: mimics
surprise: party
party:
  - name: Ilse
    hp: 30
    class: wizard
    level: 2
    gold: 35
    capacity: 10
    notes: Owes the guild.
    magic_dice: 3
    resources: {grit: 8}
    powers: [{name: bolt, magic: true, damage: "[sum]", type: fire}]
    items: [{name: potion, count: 2, powers: [{heal: d8}]}]
    triggers: [{name: ward, when: turn_start, effects: [{do: temp_hp, dice: 4}], uses: 1, ask: true}]
    current: {hp_lost: 9}
foes:
  - {name: Slug, count: 2, hp: 90, tactics: {pass_at: 100}}
`)
	ilse := tb.player("Ilse")
	ilse.asked("ward")
	ilse.tap("Use it")
	ilse.sees(".own .card", "+4 temp HP")
	gm.sees(".card", "grit 8/8")
	ilse.tap("Cast", "Slug 1")
	ilse.asked("How many magic dice")
	ilse.tap("2 magic dice")
	ilse.asked("magic die 1")
	ilse.tap("2")
	ilse.asked("magic die 2")
	ilse.tap("5")
	ilse.sees(".own .card", "magic dice 2/3")
	gm.sees(".card", "83")
	ilse.tap("Sheet")
	for _, words := range []string{"Wizard · level 2 · 35 gold", "2 OF 10 SLOTS", "Potion ×2", "As your turn starts", "Owes the guild."} {
		ilse.sees("main", words)
	}
}

// tapIn clicks on a control within the group that has a label.
func (b *tab) tapIn(group, name string) {
	b.t.Helper()
	at := await[[2]float64](b, "control", name, `[aria-label="`+group+`"] button`)
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

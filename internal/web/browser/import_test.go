package browser

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

const (
	eelAndAdder = "Eel\n5 HP, 9 STR, 9 DEX, 9 WIL, bite (d4)\n\nAdder: AC 7 [12], HD 1, Att 1 × bite (1d4 + poison), ML 7"
	staleSave   = `document.querySelector('.rows').innerText.includes('Adder') && !document.querySelector('.actions .primary').disabled`
	moreTyping  = "\n\nCrab\n3 HP, 9 STR, 9 DEX, 9 WIL, claw (d6)"
)

func TestThePreviewShowsItsSourcesAndItsDoubts(t *testing.T) {
	gm := newTable(t).gm()
	gm.tap("Creatures", "Import")
	gm.fill(pasteBox, eelAndAdder+"\n\nWisp\nAC 4, Att 1 × spark (1d4), ML 9")
	gm.sees("[role=status]", "unsure of 1")
	gm.sees(".source", "Adder: AC 7 [12], HD 1")
	gm.sees(".source", "pasted text:1 · Cairn")
	gm.sees(".unsure mark", "HP d8")
	gm.sees(".unsure", "Armor 3")
	gm.tap("Show only those to check")
	gm.seesNo(".row", "Eel")

	gm.pick("Written for", "Shadowdark")
	gm.sees(".unsure", "Armor 0")
	gm.tap("Edit Wisp")
	gm.fill("HP", "4")
	gm.tap("Save")
	gm.sees(".row", "Wisp HP 4")
	gm.seesNo("mark", "HP")
	gm.tap("Undo the changes to Wisp")
	gm.sees("mark", "HP d8")
}

func TestCorrectionsSurviveTyping(t *testing.T) {
	gm := newTable(t).gm()
	gm.tap("Creatures", "Import")
	gm.fill(pasteBox, eelAndAdder)
	gm.tap("Eel", "Add poison to its bite", "Edit Adder")
	gm.fill("HP", "11")
	gm.tap("Save")

	// One is renamed, one gets other numbers, and a third comes above them.
	gm.fill(pasteBox, moreTyping+"\n\nElver\n5 HP, 9 STR, 9 DEX, 9 WIL, bite (d4)\n\nAdder: AC 3 [16], HD 1, Att 1 × bite (1d6 + poison), ML 7")
	gm.sees(".row", "Adder HP 11 · Armor 3 · bite d6")
	gm.sees(".left", "Elver")
	gm.tap("Save as creatures")
	gm.sees("h1", "Creatures")
	gm.sees(".row", "Crab HP 3")
	gm.seesNo(".row", "Elver")
	gm.tap("Edit Adder")
	gm.sees("dialog", "poison")
}

func TestSaveWaitsForThePreview(t *testing.T) {
	gm := newTable(t).gm()
	gm.tap("Creatures", "Import")
	gm.fill(pasteBox, eelAndAdder)
	gm.sees(".row", "Adder")
	gm.fill(pasteBox, "Level 3 Fighter: AC 4, HD 3, hp 14, Att 1 sword (1d8)\n3 Cave Owls (AC 7; HD 2; hp 11; #AT 1 beak; D 2-8)")
	if saves, err := chromedp.Run(gm.ctx, chromedp.Evaluate[bool](staleSave)); err != nil || saves {
		t.Fatalf("Save can be tapped before the preview has caught up: %v", err)
	}
	gm.tap("Save as creatures")
	gm.sees("h1", "Creatures")
	gm.seesNo(".row", "Adder")

	gm.tap("Party", "New character")
	gm.fill("Name", "Cora")
	gm.fill("HP", "8")
	gm.tap("Save", "New fight")
	gm.fill("Who are the foes?", "a cave owl and 2 Level 3 Fighters")
	gm.tap("+ Level 3 Fighter", "Start the fight")
	gm.sees(".card", "Level 3 Fighter 3")
	gm.sees(".card", "Cave Owl")
	gm.seesNo(".card", "Cave Owl 2")
}

func TestImportingSeveralFilesOrAFolder(t *testing.T) {
	tb := newTable(t)
	gm := tb.gm()
	gm.tap("Creatures", "Import")
	folder, err := filepath.Abs("../../importer/testdata/pages")
	must(t, err)
	gm.sees("select", "Shadowdark")
	gm.do(chromedp.SetUploadFiles(chromedp.CSS("input[multiple]"), []string{filepath.Join(folder, "dcc.txt"), filepath.Join(folder, "foundry.json")}))
	gm.sees("[role=status]", "Found 7 combatants")
	gm.do(chromedp.SetUploadFiles(chromedp.CSS("input[webkitdirectory]"), []string{folder}))
	gm.sees(".source", "pages/adventure.md")
}

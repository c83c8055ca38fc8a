package browser

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"fray/internal/campaign"
	"fray/internal/web/webtest"
)

var tablet, upright = device{1024, 768}, device{768, 1024}

// preparing opens the Prepared page of a campaign with three characters and a saved creature.
func preparing(t *testing.T) (*table, *tab, webtest.Client) {
	tb := newTable(t)
	api := webtest.Client{T: t, URL: "http://" + tb.addr, Token: tb.tokens.GM}
	api.Do("POST /api/characters", webtest.Object{"rules": "mimics", "sheets": []string{"Hild hp 14 armor 2 rations 3 axe d8", "Osk hp 12 armor 1 maul d10", "Tam hp 9 spear d6"}})
	api.Do("POST /api/creatures", webtest.Object{"rules": "mimics", "sheets": []string{"Mudlark hp 5 beak d4"}})
	gm := tb.gm()
	gm.resize(tablet)
	gm.tap("Prepared")
	return tb, gm, api
}

// seesChances waits for the figures that the API gives for the first encounter now.
func (b *tab) seesChances(api webtest.Client, within string) {
	b.t.Helper()
	first := webtest.Call[[]campaign.Prepared](api, "GET /api/encounters", nil)[0]
	f := webtest.Call[campaign.Forecast](api, fmt.Sprintf("GET /api/encounters/%d/forecast", first.ID), nil)
	b.sees(within+" .chances:not(.stale)", fmt.Sprintf("%.0f%% to win %.0f%% a death", math.Round(100*f.Win.P), math.Round(100*f.Death.P)))
}

// tapInForm waits for the form's chances between taps, since their notes move what is below them.
func (b *tab) tapInForm(names ...string) {
	b.t.Helper()
	for i, name := range names {
		if i > 0 {
			b.sees("dialog .chances:not(.stale)", "%")
		}
		b.tap(name)
	}
}

func (b *tab) looksWell(where string) {
	b.t.Helper()
	for _, on := range []device{phone, upright, tablet} {
		b.resize(on)
		if flaws := await[[]string](b, "flaws"); len(flaws) > 0 {
			b.t.Errorf("%s at %d px:\n%s", where, on.width, strings.Join(flaws, "\n"))
		}
	}
}

func TestPreparingAnEncounterAndStartingIt(t *testing.T) {
	tb, gm, api := preparing(t)
	gm.tap("New encounter")
	gm.fill("Title", "The <b>reed</b> bed")
	gm.fill("Group", "The marsh")
	gm.fill("Add foes", "two mudlraks")
	gm.sees("dialog .warning", "did you mean Mudlark")
	gm.looksWell("a slip")
	gm.fill("Add foes", "two mudlarks, a wolf and an ogre")
	gm.keys("\r")
	gm.tapInForm("One more Mudlark", "Remove Wolf")
	gm.seesNo("dialog .counter", "Wolf")
	gm.sees("dialog .counter", "Ogre")
	gm.tap("Hidden")
	gm.sees("dialog .counter", "hidden")
	gm.sees("dialog .chances:not(.stale)", "%")
	gm.looksWell("the form")
	gm.tap("Rules, surprise and distance", "Damage as turn limiter")
	gm.pick("Turns", "Side")
	gm.fill("Distance", "2")
	gm.pick("Surprise", "foes")
	gm.looksWell("the rules")
	gm.tap("Text")
	gm.sees("textarea", "title: The <b>reed</b> bed rules: limiter surprise: foes distance: 2 options: {turns: sides} foes: - 3 Mudlark hidden - Ogre")
	gm.fill("The encounter file", "title: The <b>reed</b> bed\nfoes: [2 mudlarks, Lurker hp 6 claw d6 hidden]")
	gm.tapInForm("Form", "+ Mudlark", "Save")

	gm.sees(".prepared-group", "The marsh Add The <b>reed</b> bed")
	gm.sees(".prepared", "3 × Mudlark")
	gm.seesChances(api, ".prepared")
	gm.tap("One more Mudlark")
	gm.sees(".prepared", "4 × Mudlark")
	gm.seesChances(api, ".prepared")
	before := await[string](gm, "text", ".chances")
	gm.tap("Tam")
	gm.seesNo(".chances", before)
	gm.seesChances(api, ".prepared")

	screen := tb.screen()
	gm.tap("Start The <b>reed</b> bed", "Edit Lurker")
	gm.fill("How many", "2")
	gm.looksWell("a hidden foe")
	gm.tap("Save")
	gm.sees(".lurker", "2 × Lurker")
	gm.looksWell("the fight")
	gm.tap("Edit Lurker", "Edit the sheet…")
	gm.sees("dialog .editor", "")
	gm.fill("HP", "17")
	gm.tap("Save")
	gm.sees(".lurker", "2 × Lurker HP 17")
	screen.sees("main", "Mudlark 4")
	screen.seesNo("main", "Lurker")
	gm.tap("Reveal Lurker")
	gm.sees(".card", "17/17")
	gm.seesNo(".card", "Tam")
	gm.tap("Prepared")
	gm.sees(".badge", "started")
}

func TestFilesGroupsAndADay(t *testing.T) {
	_, gm, _ := preparing(t)
	var paths []string
	for name, text := range map[string]string{"room 10.yaml": "foes: [ogre]", "room 2.yaml": "\ufefftitle: The gate\r\nfoes: [3 goblins, wolf hidden]\r\n"} {
		paths = append(paths, filepath.Join(t.TempDir(), name))
		must(t, os.WriteFile(paths[len(paths)-1], []byte(text), 0o600))
	}
	at := await[[2]float64](gm, "control", "Prepared", "h1")
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		_, err := chromedp.Call(gm.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: kind, X: at[0], Y: at[1], Data: &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1},
		})
		must(t, err)
	}
	gm.sees("dialog", "room 2.yaml room 10.yaml")
	gm.fill("Group", "The barrow")
	gm.fill("Or paste them", "title: The crypt\nfoes: [4 mudlraks]\n---\ntitle: The road\nfoes: [d4 wolves]")
	gm.tap("Keep them")
	gm.sees("[role=alert]", "did you mean Mudlark")
	gm.looksWell("the files")
	gm.fill("Or paste them", "title: The crypt\nfoes: [4 mudlarks]\n---\ntitle: The road\nfoes: [d4 wolves]")
	gm.tap("Keep them", "Edit The road", "The barrow", "Save")
	gm.sees("[aria-label='In no group'] .chances:not(.stale)", "%")
	gm.looksWell("the list")

	gm.tap("Arrange", "Move The crypt up", "Move In no group up", "Rename The barrow")
	gm.fill("Name", "The old barrow")
	gm.tap("Save")
	gm.sees("h2", "The old barrow")
	gm.looksWell("arranging")
	if got := await[string](gm, "text", "main h2, .prepared .name"); got != "In no group\nThe road\nThe old barrow\nThe gate\nThe crypt\nroom 10" {
		t.Errorf("the list is\n%s", got)
	}
	gm.tap("Delete The road", "Delete")
	gm.seesNo("main", "The road")
	gm.tap("Done", "Run The old barrow as a day")
	gm.sees("iframe", "short rest")
	gm.pick("After 1. The gate", "A long")
	gm.sees("iframe", "long rest")
	gm.sees("iframe", "3. room 10")
	gm.looksWell("a day")
}

func TestTheNextRoomIsATapAway(t *testing.T) {
	_, gm, _ := preparing(t)
	for i, title := range []string{"The gate", "The crypt"} {
		gm.tap("New encounter")
		if i == 0 {
			gm.fill("Group", "The barrow")
		}
		gm.fill("Title", title)
		gm.tapInForm("+ Mudlark", "Save")
		gm.sees("[aria-label='The barrow']", title)
	}
	for _, title := range []string{"The gate", "The crypt"} {
		gm.tap("Start " + title)
		gm.sees(".fight h1", title)
		gm.keys("end fight\r")
		gm.sees(".prompt", "Between fights")
	}
	gm.seesNo(".prompt", "Start")
}

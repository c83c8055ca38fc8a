package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// run evaluates a statement on the page.
func (b *tab) run(script string) {
	b.t.Helper()
	_, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](script+"; true"))
	must(b.t, err)
}

func TestTheLogComesBackToItsEnd(t *testing.T) {
	tb := newTable(t)
	gm, ada := tb.fightFrom(mimicsFight), tb.player("Ada")
	gm.resize(device{768, 1024})
	fill := func() {
		for i := range 12 {
			gm.keys(fmt.Sprintf("note line %d\r", i))
		}
		gm.sees(".log", "line 11")
	}
	scrollBack := func() {
		// A swipe lasts many frames. One jump alone can be undone by an update that is drawn before its scroll event.
		gm.run("window.swipe = setInterval(() => document.querySelector('.log-scroll').scrollTop = 0, 20)")
		gm.sees(".log button", "Latest")
		gm.run("clearInterval(window.swipe)")
	}
	atEnd := func() {
		gm.seesNo(".log button", "Latest")
		await[bool](gm, "inView", ".log .line")
	}
	fill()
	scrollBack()
	ada.tap("Sheet", "2d6")
	gm.sees(".log", "Ada rolls")
	gm.tap("Latest")
	atEnd()

	scrollBack()
	gm.keys("note mine\r")
	atEnd()

	scrollBack()
	gm.tap("New fight")
	gm.upload(tb.file("next.yaml", limiterFight))
	gm.sees(".fight h1", "The yard")
	gm.seesNo(".log button", "Latest")
	fill()
	atEnd()
}

func TestKitIsCountedAsItIsTyped(t *testing.T) {
	gm, ada := gmAndAda(t, strings.Replace(mimicsFight, "rations: 1,", "items: [3 darts],", 1))
	ada.tap("Sheet", "Change your kit or notes")
	for _, step := range [][2]string{
		{"3 torches", "torch ×3"}, {"torch x3", "torch ×6"}, {"Torches (2)", "torch ×8"}, {"10 foot poles", "10 foot poles"}, {`rope, "silk"`, `rope, "silk"`},
	} {
		ada.fill("Something new", step[0])
		ada.tap("Add it")
		ada.sees(".order-row", step[1])
		ada.seesNo("input", step[0])
	}
	gm.sees(".log", "Ada gains torch ×3.")
	ada.tap("Use up one torch")
	ada.sees(".order-row", "torch ×7")
	gm.sees(".log", "Ada has one less torch.")
	ada.tap("Use up one 3 darts", "Use up one dart ×2", "Use up one dart")
	ada.seesNo(".order-row", "dart")
}

func TestTheWeaponOfTheUsualMoveIsSelected(t *testing.T) {
	tb := newTable(t)
	tb.setPace("brisk")
	gm := tb.fightFrom(`
rules: mimics
surprise: foes
party: [{name: Ada, hp: 10}, {name: Bram, hp: 10}, {name: Cal, hp: 10}]
foes: [{name: Goblin, hp: 9, weapons: [{name: spear, damage: d6, type: piercing}]}]
`)
	gm.keys("engage goblin cal\rwound goblin disarm\r")
	gm.sees(".card", "disarmed")
	gm.sees("#line-hint", "with spear")
	gm.sees(".chip[aria-pressed=true]", "spear")
	gm.sees(".option.usual", "Cal")
	gm.tap("bare hands")
	gm.seesNo(".option.usual", "")
	gm.sees(".others .usual", "Attack Cal with spear")
}

func TestAnEditedHiddenFoeIsRevealedInOneTap(t *testing.T) {
	gm := newTable(t).fightFrom(mimicsFight)
	gm.tap("Edit Lurker")
	gm.fill("HP", " ")
	gm.tap("Save and reveal")
	gm.sees("dialog .problem", "Fill in")
	gm.fill("HP", "17")
	gm.fits("an edited hidden foe")
	gm.tap("Save and reveal")
	gm.sees(".card", "17/17")
}

func TestAFirstEveningsPartyAndRooms(t *testing.T) {
	gm := newTable(t).newCharacter("Ilse")
	gm.tap("Add weapon")
	gm.fill("Name", "sword")
	gm.fill("Damage", "d8")
	gm.tap("Save")
	gm.sees(".character", "sword")
	gm.tap("Prepared")
	for i, room := range [][2]string{{"4 goblins and a hidden wolf", "4 × Goblin"}, {"2 wolves", "2 × Wolf"}, {"an ogre", "1 × Ogre"}} {
		gm.tap("New encounter")
		gm.sees("input[name=foes]:focus", "")
		gm.keys(room[0] + "\r")
		gm.sees("dialog .counter", room[1])
		gm.sees("dialog .chances:not(.stale)", "%")
		if i == 0 {
			gm.fill("Group", "The barrow")
		}
		gm.tap("Save")
		gm.seesNo("dialog", "")
		gm.sees(".prepared-group[aria-label='The barrow']", room[1])
	}
	gm.tap("Run The barrow as a day")
	gm.sees("iframe", "short rest")
}

func TestSmallScreensKeepTheirButtonsInReach(t *testing.T) {
	gm, ada := gmAndAda(t, mimicsFight)
	ada.resize(device{360, 640})
	ada.tap("Sheet", "2d6")
	ada.sees(".toast", "Ada rolls")
	if seen, err := ask[*bool](ada, "inView", ".dock .tab"); err != nil || seen == nil {
		t.Errorf("the toast covers the tabs (%v)", err)
	}
	ada.tap("Dismiss", "Your move!")
	gm.tap("Ada acts")
	ada.tap("Attack Ogre with sword")
	ada.sees(".face", "20")
	await[bool](ada, "inView", "[aria-label='Take back my last entry']")
	gm.resize(device{1024, 768})
	await[bool](gm, "padded", ".rulings .button")
}

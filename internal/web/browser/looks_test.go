package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// tour shows each page and dialog in turn, with a character called name, and calls visit at each.
func (tb *table) tour(name string, visit func(b *tab, where string)) {
	tb.t.Helper()
	gm := tb.fightFrom(fmt.Sprintf(`
title: %[1]q
notes: %[1]q
rules: mimics
surprise: party
distance: 1
party:
  - {name: %[1]q, hp: 10, abilities: [%[1]q], weapons: [{name: %[1]q, damage: d8, type: fire, range: far}]}
foes:
  - {name: Rat, count: 3, hp: 9}
`, name))
	player, screen := tb.newcomer("a player"), tb.screen()
	stop := func(b *tab, where, selector string, taps ...string) {
		tb.t.Helper()
		b.tap(taps...)
		b.sees(selector, name)
		visit(b, where)
	}
	stop(player, "joining", ".pick", name)
	stop(player, "a choice", ".prompt.yours", "Join")
	gm.keys("wound #0 knockdown\rtag #0 blessed\rset rat1 hp 2\r")
	gm.sees(".card", "2/9")
	stop(gm, "the fight", ".card", "Your notes")
	stop(screen, "the shared screen", ".log")
	stop(player, "the keypad", ".prompt.yours", "Rat 2", "Change this roll, or give a total")
	stop(player, "the sheet", ".sheet", "Sheet")
	stop(player, "the log", ".log", "Log")
	gm.tapCard(name)
	stop(gm, "a card", "dialog .sheet", "More rulings")
	stop(gm, "a ruling", "dialog .chip", "Close", "Spell")
	stop(gm, "the settings", "h1", "Close", "Table")
	stop(gm, "a new fight", ".chip", "Close", "New fight")
	stop(gm, "the party", ".character", "Party")
	stop(gm, "a sheet's form", "dialog input", "Base values of "+name, "Shield, defences, tactics and the rest")
	stop(gm, "the invitation", ".row", "Close", "Invite")
	stop(gm, "the chronicle", ".row", "Chronicle")
	gm.tap("Creatures", "Import")
	gm.fill("Stat blocks, or rows from a spreadsheet", "name,hp\n"+strings.ReplaceAll(name, "<", "&lt;")+",3\n")
	gm.sees(".row", "HP 3")
	visit(gm, "the paste box")
	gm.tap("Save as creatures")
	gm.sees("h1", "Creatures")
	visit(gm, "the creatures")
	gm.tap("Rules")
	gm.sees("iframe", "Wound")
	visit(gm, "the rules")
	gm.tap("Lab", "With your party, as it stands", "Fights, seed and rules")
	gm.fill("Fights", "50")
	stop(gm, "the lab", "iframe", "Run")
}

func TestMarkupInANameStaysText(t *testing.T) {
	newTable(t).tour("<img src=x onerror=alert(1)>", func(b *tab, where string) {
		if made, err := ask[int](b, "count", "img[src=x], [onerror]"); made > 0 || err != nil {
			t.Errorf("%s: the name made %d elements (%v)", where, made, err)
		}
	})
}

func TestEveryPageFitsAndCanBeRead(t *testing.T) {
	newTable(t).tour("Wilhelmina"+strings.Repeat("na", 15), func(b *tab, where string) {
		for _, look := range []struct {
			on    device
			theme string
		}{{phone, "dark"}, {laptop, "light"}} {
			b.resize(look.on)
			_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
				Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: look.theme}},
			})
			must(t, err)
			b.sees("[data-theme="+look.theme+"]", "")
			if flaws := await[[]string](b, "flaws"); len(flaws) > 0 {
				t.Errorf("%s, %s, at %d px:\n%s", where, look.theme, look.on.width, strings.Join(flaws, "\n"))
			}
		}
	})
}

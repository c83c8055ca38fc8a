package campaign

import (
	"bytes"
	"errors"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/table"
)

// fill plays a small campaign: a finished fight, a rest, and a fight of each rule set left in the middle of a step.
func (e evening) fill() {
	e.must(e.SetHouse("mimics", "conditions: [{key: mired, traits: [no_move]}]"))
	e.must(e.SetSettings(store.Settings{Odds: true}))
	_, err := e.SaveCreatures("mimics", []sheet.Combatant{e.read("mimics", "{name: Mudlark, hp: 3}")})
	e.must(err)
	e.do(e.play(bridge), "set brin hp 13", "set brin ammo 9", "kill goblins", "end fight")
	e.do(e.begin(Source{}, Present), "heal brin 2", "note They camp by the river.")
	for _, f := range []*Fight{e.begin(Source{Example: "gatehouse"}, Guests), e.play(goblins)} {
		e.do(f, "add mudlark hidden", "ask all")
		for answers := 0; answers < 4 || e.view(f).Prompt.Kind != table.DicePrompt; answers++ {
			e.do(f, map[bool]string{true: "@1"}[e.view(f).Prompt.Kind == table.ChoicePrompt])
		}
	}
	e.do(e.followed(), "give osk mired")
}

func (e evening) export() string {
	var file bytes.Buffer
	e.must(e.Export(&file))
	return file.String()
}

func TestExportAndImport(t *testing.T) {
	from, to := newEvening(t), newEvening(t)
	from.fill()
	file := from.export()
	for _, readable := range []string{`"name": "Brin"`, "They camp by the river.", "key: mired"} {
		from.equal(strings.Contains(file, readable), true)
	}
	from.equal(strings.Contains(file, from.Roster().Tokens.GM), false)

	done, err := to.Import(strings.NewReader("\ufeff"+strings.ReplaceAll(file, "\n", "\r\n")), false)
	to.must(err)
	to.equal(done, Imported{Characters: 2, Creatures: 1, Fights: 4})
	ids := regexp.MustCompile(`"(id|character)": \d+`)
	to.equal(ids.ReplaceAllString(to.export(), ""), ids.ReplaceAllString(file, ""))
	for _, e := range []evening{from, to} {
		e.do(e.followed(), "undo", "undo", "set osk hp 1", "reveal")
	}
	to.equal(to.view(to.followed()), from.view(from.followed()))
	to.equal(to.harm("Osk"), from.harm("Osk"))
}

func TestImportReplacesOnlyIfAskedAndKeepsACopy(t *testing.T) {
	from, to := newEvening(t), newEvening(t)
	from.fill()
	old := to.play("party: [{name: Ann, hp: 4}]\n" + goblins)
	before := to.export()
	if _, err := to.Import(strings.NewReader(from.export()), false); !errors.Is(err, ErrNotEmpty) {
		t.Fatal(err)
	}
	done, err := to.Import(strings.NewReader(from.export()), true)
	to.must(err)
	to.equal(eveningIn(t, filepath.Dir(done.Backup)).export(), before)
	_, err = old.Do(table.Input{Line: "note too late", From: table.GM})
	to.refused(err, "there is no fight 1")
	to.do(to.fight(2), "set brin hp 1")
	to.do(to.followed(), "set osk hp 1")
	to.equal([]int{to.harm("Brin").HPLost, to.harm("Osk").HPLost}, []int{from.harm("Brin").HPLost, 11})
}

func TestBadArchivesChangeNothing(t *testing.T) {
	e := newEvening(t)
	e.fill()
	file := e.export()
	edit := func(old, with string) string { return strings.Replace(file, old, with, 1) }
	for words, bad := range map[string]string{
		"not a whole exported":      file[:len(file)/2],
		"line 1":                    bridge,
		"not an exported campaign":  `[1]`,
		"newer version":             edit(`"fray_campaign": 3`, `"fray_campaign": 99`),
		`unknown field "strength"`:  edit(`"str"`, `"strength"`),
		"sheet.armor":               edit(`"armor": 3`, `"armor": "plate"`),
		"at least 1":                edit(`"hp": 20`, `"hp": 0`),
		"two characters are called": edit(`"name": "Osk"`, `"name": "brin"`),
		"is null":                   edit(`"creatures": [`, `"creatures": [null,`),
		"house rules:1":             edit("no_move", "no_such"),
		"damaged history":           edit(`"history": "H4sIAAAA`, `"history": "H4sIAAAAAAAA`),
	} {
		_, err := e.Import(strings.NewReader(bad), true)
		e.refused(err, words)
	}
	e.equal(e.export(), file)
}

func TestMarkdownKeepsUsersTextAsText(t *testing.T) {
	e := newEvening(t)
	texts := []string{"<img src=x onerror=alert(1)>", "[a](http://x.example) www.x.example", "1. *b* _c_ `d` ~~e~~ | f \\", "- g &amp; # h"}
	f := e.play("title: '" + texts[1] + "'\nparty: [{name: '" + texts[0] + "', hp: 5}, {name: '" + texts[2] + "', hp: 5}]\n" + goblins)
	e.do(f, "note "+texts[3], "add wolf hidden")
	markdown, err := f.Markdown(Caller{Role: Screen}, false)
	e.must(err)
	var page bytes.Buffer
	e.must(goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe())).Convert([]byte(markdown), &page))
	for _, text := range texts {
		if !strings.Contains(page.String(), strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(text)) {
			t.Errorf("%q is not text in\n%s", text, &page)
		}
	}
	e.equal(strings.Contains(strings.ToLower(markdown), "wolf"), false)
}

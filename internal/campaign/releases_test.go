package campaign

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fray/internal/store"
	"fray/internal/table"
	"fray/internal/voice"
)

var keep = flag.String("keep", "", "save a database and an export under this name in testdata, for later releases to open")

// TestEarlierReleases opens what each release has saved. Add to testdata when a format changes, and never replace what is there.
func TestEarlierReleases(t *testing.T) {
	if *keep != "" {
		e := newEvening(t)
		e.fill()
		e.fillFormat3()
		dir := filepath.Join("testdata", *keep)
		e.must(e.write(func(_ *store.Tx, r *store.Roster) error { r.Tokens = store.Tokens{}; return nil }))
		e.must(errors.Join(os.RemoveAll(filepath.Join(dir, store.FileName)), e.store.Backup(filepath.Join(dir, store.FileName))))
		e.must(os.WriteFile(filepath.Join(dir, "campaign.json"), []byte(e.export()), 0o666))
	}
	releases, err := filepath.Glob("testdata/*/" + store.FileName)
	if err != nil || len(releases) == 0 {
		t.Fatal("no saved campaigns: ", err)
	}
	for _, release := range releases {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS(filepath.Dir(release))); err != nil {
			t.Fatal(err)
		}
		opened, imported := eveningIn(t, dir), newEvening(t)
		file, err := os.ReadFile(filepath.Join(dir, "campaign.json"))
		imported.must(err)
		_, err = imported.Import(bytes.NewReader(file), false)
		imported.must(err)
		for _, e := range []evening{opened, imported} {
			e.equal([]any{e.harm("Osk").Conditions, e.Roster().Creatures[0].Sheet.Name, e.Roster().Settings.Odds}, []any{[]string{"mired"}, "Mudlark", true})
			e.equal(e.view(e.fight(1)).Cards[0].HP, voice.Gauge{Now: 13, Of: 20})
			if !slices.Contains([]string{"format-1", "format-2"}, filepath.Base(filepath.Dir(release))) {
				e.checkFormat3()
			}
			for _, id := range []int64{3, 4} {
				f := e.fight(id)
				e.equal([]any{e.view(f).Over, e.view(f).GM.Hidden}, []any{false, []string{"Mudlark"}})
				e.do(f, "undo", "redo", "undo exchange", "bot all")
			}
		}
	}
}

// fillFormat3 adds what that format was the first to hold, to a fight at a brisk pace and to the campaign.
func (e evening) fillFormat3() {
	e.must(e.SetSettings(store.Settings{Odds: true, Health: "nothing", HideNeeds: true, EditSheets: true}))
	e.prepare("The marsh", "title: The reeds\nfoes: [2 mudlarks, wolf hidden]")
	e.do(e.followed(), "order osk take above 5", "pace brisk", "pace saves off")
}

func (e evening) checkFormat3() {
	r := e.Roster()
	e.equal([]any{e.rooms(), r.Pace.String(), r.Settings, named(r, "Osk").Orders}, []any{
		[]string{"The marsh/The reeds"}, "brisk, saves off", store.Settings{Odds: true, Health: "nothing", HideNeeds: true, EditSheets: true},
		[]table.Order{{Verb: "take", When: "above", HP: 5}},
	})
}

package campaign

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/store"
	"fray/internal/store/storetest"
	"fray/internal/table"
	"fray/internal/voice"
)

func (e evening) prepare(group, text string) int64 {
	e.Helper()
	kept, err := e.Prepare(group, text, encounter.Rework{})
	e.must(err)
	return kept.ID
}

func (e evening) rooms() (list []string) {
	for _, saved := range e.Roster().Encounters {
		list = append(list, saved.Group+"/"+e.Describe(saved).Title)
	}
	return list
}

// withParty gives the campaign Brin, Osk and a saved Mudlark.
func (e evening) withParty() evening {
	sheets, err := e.ReadSheets("mimics", []byte(brin), []byte("Osk hp 12 maul d10"), []byte("Mudlark hp 7 beak d6"))
	e.must(err)
	_, err = e.AddCharacters("mimics", sheets[:2])
	e.must(err)
	_, err = e.AddCreatures("mimics", sheets[2:], Replace)
	e.must(err)
	return e
}

func (e evening) absent(name string) { e.must(e.SetPresent(named(e.Roster(), name).ID, false)) }

func TestGroupsKeepTheirOrder(t *testing.T) {
	e := newEvening(t)
	room := func(group, title string) int64 { return e.prepare(group, "title: "+title+"\n"+goblins) }
	gate, road, crypt, tomb := room("The barrow", "Gate"), room("", "Road"), room(" the  BARROW", "Crypt"), room("The barrow", "Tomb")
	e.equal(e.rooms(), []string{"The barrow/Gate", "The barrow/Crypt", "The barrow/Tomb", "/Road"})
	e.must(e.MoveEncounters(EncounterMove{IDs: []int64{gate}}))
	e.must(e.MoveEncounters(EncounterMove{IDs: []int64{tomb}, Before: crypt}))
	e.equal(e.rooms(), []string{"The barrow/Tomb", "The barrow/Crypt", "The barrow/Gate", "/Road"})
	e.must(e.MoveEncounters(EncounterMove{IDs: []int64{tomb, crypt, gate}, Group: new("The Barrow")}))
	_, err := e.ReviseEncounter(tomb, EncounterEdit{Group: new("")})
	e.must(err)
	e.refused(e.MoveEncounters(EncounterMove{IDs: []int64{road, 99}}), "no prepared encounter 99")
	e.refused(e.MoveEncounters(EncounterMove{IDs: []int64{road}, Group: new(strings.Repeat("x", 201))}), "200 characters")
	want := []string{"/Road", "/Tomb", "The Barrow/Crypt", "The Barrow/Gate"}
	e.equal([][]string{e.rooms(), e.another().rooms()}, [][]string{want, want})
}

func TestFilesAreKeptWhollyOrNotAtAll(t *testing.T) {
	e := newEvening(t)
	files := []EncounterUpload{{Name: "1 gate.yaml", Data: []byte(goblins)}, {Text: "title: Crypt\n" + goblins + "---\nfoes: [ogre hidden, 2 wolfs hp]\n"}, {Name: "empty.yaml"}}
	_, err := e.PrepareAll("Barrow", files)
	e.refused(err, "text:4:")
	e.refused(err, "empty.yaml: it holds no encounter")
	e.equal(e.rooms(), nil)
	files[1].Text = strings.Replace(files[1].Text, " hp]", "]", 1)
	_, err = e.PrepareAll("Barrow", files[:2])
	e.must(err)
	e.equal(e.rooms(), []string{"Barrow/1 gate", "Barrow/Crypt", "Barrow/Against Ogre and Wolf × 2"})
}

func TestAnEditOverwritesNoNewerOne(t *testing.T) {
	e := newEvening(t)
	id := e.prepare("", goblins)
	_, err := e.another().ReviseEncounter(id, EncounterEdit{Edit: encounter.Rework{Add: "a wolf"}})
	e.must(err)
	_, err = e.ReviseEncounter(id, EncounterEdit{Text: new("foes: [ogre]"), Was: new(goblins)})
	e.equal(errors.Is(err, ErrConflict), true)
	_, err = e.ReviseEncounter(id, EncounterEdit{Text: new("title: Nobody")})
	e.refused(err, "`foes` is missing")
	e.equal(e.another().rooms(), []string{"/Against Goblin × 2 and Wolf"})
}

func TestWhoFightsTonight(t *testing.T) {
	e := newEvening(t).withParty()
	e.absent("Osk")
	for text, want := range map[string]string{
		goblins:                                   "Brin",
		"party: []\n" + goblins:                   "Brin",
		"party: [Osk]\n" + goblins:                "Brin; Osk is absent.",
		"party: [brin, Guide hp 4]\n" + goblins:   "Brin Guide",
		"party: [{name: Ash, hp: 4}]\n" + goblins: "Brin; Your party takes the place of Ash. To have them fight beside it, list one of your characters with them.",
		"party: [Brin]\nfoes: [{from: Mudlark, tactics: {focus: Osk}}]": "Brin; Mudlark would go for Osk, who isn't here.",
		"rules: limiter\nfoes: [mudlark]": "Brin; Converted to limiter for this fight: Mudlark. A creature saved for the other rule set keeps its HP and dice, so check that they suit.; " +
			"Converted to limiter for this fight: Brin. The campaign keeps their own sheets.",
	} {
		m, err := e.Tonight(e.prepare("", text))
		e.must(err)
		var party []string
		for _, s := range m.Encounter.Party {
			party = append(party, s.Name)
		}
		e.equal(strings.Join(append([]string{strings.Join(party, " ")}, m.Notes...), "; "), want)
	}
	e.absent("Brin")
	_, err := e.Tonight(e.prepare("", "party: [Brin]\n"+goblins))
	e.refused(err, "nobody is present")
}

func TestForecastFollowsThePartyAndTheHouseRules(t *testing.T) {
	e := newEvening(t).withParty()
	saved, err := e.Encounter(e.prepare("", "foes: [2 mudlarks hp 4]"))
	e.must(err)
	forecast := func() Forecast {
		f, err := e.Forecast(t.Context(), saved)
		e.must(err)
		return f
	}
	allied, err := e.Forecast(t.Context(), &store.SavedEncounter{Text: "party: [Osk, Guide hp 4]\n" + goblins})
	e.must(err)
	e.equal(allied.Notes, []string{"Its own party is counted in, and joins your characters when it starts: Guide."})
	last := forecast()
	e.equal(last.Party, []string{"Brin", "Osk"})
	for _, worsen := range []func(){
		func() {
			e.must(e.ReviseCurrent(named(e.Roster(), "Brin").ID, Revision{Edited: []byte(`{"hp_lost": 15}`)}))
		},
		func() { e.absent("Osk") },
		func() { e.must(e.ReviseHouse("mimics", HouseEdit{Text: "options: {max_rounds: 1}"})) },
	} {
		worsen()
		now := forecast()
		if now.Win.High >= last.Win.Low {
			t.Fatalf("the chance to win went from %v to %v", last.Win, now.Win)
		}
		last = now
	}
}

func TestAPreparedEncounterFollowsItsCreatures(t *testing.T) {
	e := newEvening(t).withParty()
	id, mudlark := e.prepare("Marsh", "foes: [2 mudlarks]"), e.Roster().Creatures[0].ID
	_, err := e.ReviseCreature(mudlark, "mimics", Revision{Edited: []byte("Mudlark hp 30 beak d6")})
	e.must(err)
	e.equal(e.view(e.begin(Source{Prepared: &id}, Tonight)).Cards[2].HP, voice.Gauge{Now: 30, Of: 30})

	e.must(e.DeleteCreature(mudlark))
	_, err = e.TonightGroup("marsh")
	e.refused(err, "no creature is called `mudlarks`")
	copied := newEvening(t)
	_, err = copied.Import(strings.NewReader(e.export()), false)
	e.must(err)
	e.equal(strings.Contains(copied.Describe(copied.Roster().Encounters[0]).Problem, "mudlarks"), true)
}

func TestSavingACreatureChangesNoFileThatStandsByItself(t *testing.T) {
	e := newEvening(t)
	sheets, err := e.ReadSheets("mimics", []byte("Goblin hp 99 club d6"), []byte("Mudlark hp 7 beak d6"))
	e.must(err)
	_, err = e.AddCreatures("mimics", sheets, Replace)
	e.must(err)
	for text, saved := range map[string]bool{"foes: [goblin]": false, "foes: [goblin, mudlark]": true} {
		composed, _, err := e.Compose(Source{Encounter: text})
		e.must(err)
		e.equal(composed.Foes[0].HP.String() == "99", saved)
	}
}

func TestPreparedEncountersAreExportedAndBackedUp(t *testing.T) {
	e := newEvening(t)
	e.prepare("Barrow", "title: Gate\n"+goblins)
	e.must(e.MoveEncounters(EncounterMove{IDs: []int64{e.prepare("Barrow", "title: Crypt\n"+goblins)}, Before: e.Roster().Encounters[0].ID}))
	file := e.export()

	other := newEvening(t)
	other.prepare("", goblins)
	_, err := other.Import(strings.NewReader(file), false)
	e.equal(errors.Is(err, ErrNotEmpty), true)
	done, err := other.Import(strings.NewReader(file), true)
	e.must(err)
	e.equal([]any{done.Encounters, other.another().rooms()}, []any{2, []string{"Barrow/Crypt", "Barrow/Gate"}})
	_, err = other.Import(strings.NewReader(`{"fray_campaign": 3, "encounters": [null]}`), true)
	e.refused(err, "null")

	e.must(e.Close())
	backups, err := Backups(e.dir)
	e.must(err)
	e.equal(backups[0].Encounters, 2)
	storetest.Spoil(t, storetest.Path(e.dir), "title: Gate")
	lost, err := ExportFrom(e.dir, &strings.Builder{})
	e.must(err)
	e.equal(lost[0].What, "any encounters with ids from 1 to 2")
}

func TestADatabaseFromBeforePreparedEncountersIsReadAsItIs(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "format-2"))); err != nil {
		t.Fatal(err)
	}
	lost, err := ExportFrom(dir, &strings.Builder{})
	home, _, unread := HomeIn(dir)
	if err != nil || lost != nil || unread != nil || home.Creatures("mimics")[0].Name != "Mudlark" {
		t.Fatal(lost, err, unread)
	}
	e := eveningIn(t, dir)
	e.prepare("", "foes: [mudlark]")
	backups, err := store.Backups(dir)
	e.must(err)
	e.equal([]any{backups[0].Reason, backups[0].Problem, backups[0].Creatures}, []any{"before-upgrade", "", 1})
}

func TestHiddenFoesCanBeEdited(t *testing.T) {
	e := newEvening(t)
	f := e.play(bridge)
	e.do(f, "add troll hp 20 claw d6 hidden, 2 goblins hp 3 club d4 hidden, cave rat hp 1 bite d4 hidden, cave rat hp 2 bite d4 hidden")
	players := func() *FightView {
		v, err := f.View(Caller{Role: Screen})
		e.must(err)
		return v
	}
	before := players()
	e.do(f, "set troll hp 4d8", "set troll count +=1", "set trolls base armor 2", "set hidden goblin hp 9", "set cave rat 2 hp +=5",
		"sheet hidden goblin {name: Hobgoblin, hp: 11}", "set hob weapons += {name: pike, damage: d8, type: piercing}", "undo", "redo")
	e.equal(players(), before)
	e.equal(fmt.Sprint(e.view(f).GM.HiddenGroups), "[{1 Troll 2 4d8} {2 Hobgoblin 2 11} {3 Cave rat 1 1} {4 Cave rat 1 7}]")
	for line, words := range map[string]string{
		"set troll hidden false": "`reveal` brings Troll in", "set troll count 2000": "2000 combatants at most", "set troll hpp 3": "did you mean `hp`",
		"set troll tactics.focus Nobody": "no opponent of Troll", "set troll hp": "give a field and its value", "hurt troll 3": "only `set`, `sheet` and `remove`",
	} {
		_, err := f.Do(table.Input{Line: line, From: table.GM})
		e.refused(err, words)
	}

	e.refused(f.ReviseHidden(2, Revision{Edited: []byte(`{"name": "Troll", "hp": 5}`), Was: []byte(`{"name": "Troll", "hp": 4}`)}), "is Hobgoblin now")
	e.do(f, "reveal hobgoblin")
	again := e.another()
	last := again.view(again.fight(f.Listing().ID)).Cards[5]
	e.equal([]any{last.Label, last.HP.Of}, []any{"Hobgoblin 2", 11})

	for _, gm := range []bool{true, false} {
		text, err := f.Markdown(theGM, gm)
		e.must(err)
		e.equal([]bool{strings.Contains(text, "| Troll × 2 | foes | never revealed, 4d8 HP |"), strings.Contains(text, "Troll")}, []bool{gm, gm})
	}
}

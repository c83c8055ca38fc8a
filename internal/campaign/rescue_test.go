package campaign

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/store/storetest"
)

// rescue exports a closed campaign, and makes sure that the export can be imported.
func (e evening) rescue(dir string) *Archive {
	e.Helper()
	var file bytes.Buffer
	lost, err := ExportFrom(dir, &file)
	e.must(err)
	a, err := ReadArchive(&file)
	e.must(err)
	e.equal(a.Lost, lost)
	return a
}

func TestOneBadPageCostsOnlyItsRecords(t *testing.T) {
	e := newEvening(t)
	e.fill()
	var rats []sheet.Combatant
	for n := range 300 {
		rats = append(rats, e.read("mimics", fmt.Sprintf("{name: Rat no%d, hp: 3}", n)))
	}
	_, err := e.SaveCreatures("mimics", rats)
	e.must(err)
	e.must(e.Close())
	storetest.Spoil(t, e.Path(), "Rat no150")

	a := e.rescue(e.dir)
	var from, to int
	_, err = fmt.Sscanf(a.Lost[0].What, "any creatures with ids from %d to %d", &from, &to)
	e.must(err)
	e.equal([]int{len(a.Lost), len(a.Characters), len(a.Fights), len(a.Creatures) + to - from + 1}, []int{1, 2, 4, 301})
	e.equal([]string{a.Creatures[0].Sheet.Name, a.Creatures[len(a.Creatures)-1].Sheet.Name}, []string{"Mudlark", "Rat no299"})
}

func TestAnyBadPageLeavesTheRestAndIsNamed(t *testing.T) {
	e := newEvening(t)
	e.fill()
	e.must(e.Close())
	whole := e.rescue(e.dir)
	good, err := os.ReadFile(e.Path())
	e.must(err)
	for at := storetest.PageSize; at < len(good); at += storetest.PageSize {
		spoiled := slices.Clone(good)
		clear(spoiled[at : at+storetest.PageSize])
		dir := t.TempDir()
		e.must(os.WriteFile(storetest.Path(dir), spoiled, 0o600))
		a := e.rescue(dir)
		if a.Lost == nil {
			e.equal(a, whole)
		}
		if len(a.Characters)+len(a.Fights) == 0 {
			t.Errorf("the page at %d cost everything: %v", at, a.Lost)
		}
	}
}

func TestBadRecordsLeaveTheirRemains(t *testing.T) {
	e := newEvening(t)
	e.fill()
	e.must(e.Close())
	storetest.Exec(t, e.Path(), `UPDATE characters SET sheet = json_set(sheet, '$.mood', 'grim') WHERE id = 2; UPDATE frames SET frame = '{' WHERE fight = 2 AND n = 0`)
	_, err := Open(e.dir)
	e.refused(err, `unknown field "mood"`)

	a := e.rescue(e.dir)
	e.equal([]int{len(a.Lost), len(a.Characters), len(a.Fights)}, []int{2, 1, 3})
	lost, err := json.Marshal(a.Lost)
	e.must(err)
	for _, words := range []string{"character 2 (", "grim", "fight 2 (", "They camp by the river."} {
		e.equal(strings.Contains(string(lost), words), true)
	}
	done, err := ImportOver(e.dir, a)
	e.must(err)
	e.equal([]int{len(done.Lost), len(e.another().Roster().Characters)}, []int{2, 1})
	e.equal(e.rescue(filepath.Dir(done.Backup)), a)
}

func TestFirstFormatIsStillImported(t *testing.T) {
	e := newEvening(t)
	_, err := e.Import(strings.NewReader(`{"fray_campaign": 1, "characters": [{"id": 1, "rules": "mimics", "sheet": {"name": "Ann", "hp": 4}}]}`), false)
	e.must(err)
	e.equal([]bool{strings.Contains(e.export(), `"fray_campaign": 3`), strings.Contains(e.export(), "Ann")}, []bool{true, true})
}

func (e evening) backups() []store.Backup {
	e.Helper()
	list, err := Backups(e.dir)
	e.must(err)
	return list
}

func TestRunningTableBacksUpAfterMidnightAndSaysIfItCannot(t *testing.T) {
	e := newEvening(t)
	e.add("mimics", brin)
	opened := e.watch.tried
	e.keepBackedUp(opened)
	e.equal(len(e.backups()), 0)

	inTheWay, tomorrow := filepath.Join(e.dir, "backups"), time.Date(opened.Year(), opened.Month(), opened.Day()+1, 0, 0, 1, 0, time.Local)
	e.must(os.WriteFile(inTheWay, nil, 0o600))
	e.keepBackedUp(tomorrow)
	e.equal(strings.Contains(e.Warning(), "not being backed up"), true)
	e.add("mimics", "{name: Osk, hp: 12}")

	e.must(os.Remove(inTheWay))
	e.keepBackedUp(tomorrow.Add(retryBackup))
	e.equal([]any{e.Warning(), len(e.backups()), e.backups()[0].Characters}, []any{"", 1, 2})
}

func TestRestorePassesOverADamagedBackup(t *testing.T) {
	e := newEvening(t)
	for days, name := range []string{"Ann", "Bo"} {
		e.add("mimics", "{name: "+name+", hp: 4}")
		e.keepBackedUp(time.Now().AddDate(0, 0, days-5))
	}
	newest := e.backups()[0]
	e.must(e.Close())
	e.must(os.Truncate(newest.Path, 3*storetest.PageSize))
	_, err := Restore(e.dir, newest.Name)
	e.refused(err, "can't be restored: a part of it is damaged")
	done, err := Restore(e.dir, "")
	e.must(err)
	e.equal([]any{done.Skipped[0].Name, len(e.another().Roster().Characters), len(e.rescue(filepath.Dir(done.Aside)).Characters)}, []any{newest.Name, 1, 2})
}

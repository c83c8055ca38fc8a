package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fray/internal/store/storetest"
)

func day(n int) time.Time { return time.Date(2030, 1, n, 20, 0, 0, 0, time.Local) }

// stock leaves the campaign with some creatures, whose names start with a word.
func stock(t *testing.T, s *Store, word string, creatures int) {
	t.Helper()
	must(t, s.Write(func(tx *Tx) error {
		tx.exec(`DELETE FROM creatures`)
		for id := 1; id <= creatures; id++ {
			tx.exec(`INSERT INTO creatures VALUES (?, 'mimics', ?)`, id, fmt.Sprintf(`{"name":"%s %d","hp":3}`, word, id))
		}
		return nil
	}))
}

func wantBackups(t *testing.T, dir string, days ...int) []Backup {
	t.Helper()
	list, err := Backups(dir)
	must(t, err)
	var got []int
	for _, b := range list {
		got = append(got, b.Made.Day())
	}
	if !slices.Equal(got, days) {
		t.Fatalf("there are backups of days %v, want %v", got, days)
	}
	return list
}

func wantError(t *testing.T, err, kind error, words ...string) {
	t.Helper()
	if !errors.Is(err, kind) || slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(err.Error(), w) }) {
		t.Fatalf("got %v, want %v with %q", err, kind, words)
	}
}

func TestOneBackupForEachDayOfUse(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	must(t, s.BackUpDaily(day(1)))
	wantBackups(t, dir)
	for n := 1; n <= 13; n++ {
		stock(t, s, "Rat", n)
		must(t, s.BackUpDaily(day(n)))
		stock(t, s, "Bat", n)
		must(t, s.BackUpDaily(day(n).Add(time.Hour)))
	}
	for n := 14; n <= 30; n++ { // Only the first of these idle days has anything new.
		must(t, s.BackUpDaily(day(n)))
	}
	list := wantBackups(t, dir, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5)
	if b := list[2]; b.Name != "2030-01-12-200000-daily" || b.Contents != (Contents{Creatures: 12}) || b.Problem != "" {
		t.Errorf("got %+v", b)
	}
}

func TestGoodBackupsAreNotPushedOut(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	stock(t, s, "Rat", 5)
	must(t, s.BackUpDaily(day(1)))
	stock(t, s, "", 0)
	must(t, s.BackUpDaily(day(2)))
	wantBackups(t, dir, 1)
	for n := 3; n <= 15; n++ {
		stock(t, s, fmt.Sprint("Day", n), 1)
		must(t, s.BackUpDaily(day(n)))
	}
	must(t, s.Close())
	storetest.Spoil(t, s.Path(), "Day15")
	wantError(t, open(t, dir).BackUpDaily(day(16)), ErrDamaged)
	wantBackups(t, dir, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 1)
}

func TestNoMigrationWithoutABackup(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	stock(t, s, "Rat", 2)
	must(t, s.Close())
	storetest.Exec(t, s.Path(), `DELETE FROM goose_db_version WHERE version_id > 1; DROP TABLE encounters; ALTER TABLE campaign DROP address;
		ALTER TABLE campaign DROP pace; ALTER TABLE characters DROP orders; ALTER TABLE lines DROP extras;
		ALTER TABLE campaign DROP show_health; ALTER TABLE campaign DROP hide_needs; ALTER TABLE campaign DROP edit_sheets;
		ALTER TABLE seats DROP standing; ALTER TABLE seats DROP wants; ALTER TABLE seats DROP rolled`)
	wantVersion := func(path string, want int64) {
		t.Helper()
		s, err := Inspect(path)
		must(t, err)
		got, err := savedVersion(s.readers)
		if must(t, errors.Join(err, s.Close())); got != want {
			t.Fatalf("%s has version %d, want %d", path, got, want)
		}
	}

	inTheWay := filepath.Join(dir, backupsFolder)
	must(t, os.WriteFile(inTheWay, nil, 0o600))
	_, err := Open(dir)
	wantError(t, err, ErrStorage, "not upgraded without a backup", inTheWay)
	wantVersion(s.Path(), 1)

	must(t, os.Remove(inTheWay))
	open(t, dir)
	wantVersion(s.Path(), latest())
	list, err := Backups(dir)
	if must(t, err); len(list) != 1 || list[0].Reason != beforeUpgrade || list[0].Creatures != 2 {
		t.Fatalf("got %+v", list)
	}
	wantVersion(list[0].Path, 1)
}

func TestReplaceSetsEveryFileAside(t *testing.T) {
	for name, files := range map[string]map[string]string{
		"missing":    {},
		"only a log": {"-wal": "log"},
		"empty":      {"": "", "-wal": "log", "-shm": "index"},
		"damaged":    {"": strings.Repeat("notes", 999), "-wal": "log", "-shm": "index"},
	} {
		t.Run(name, func(t *testing.T) {
			good, dir := open(t, t.TempDir()), t.TempDir()
			stock(t, good, "Rat", 2)
			for part, text := range files {
				must(t, os.WriteFile(storetest.Path(dir)+part, []byte(text), 0o600))
			}
			aside, err := Replace(dir, good.Path())
			if must(t, err); (aside == "") != (len(files) == 0) {
				t.Errorf("set aside as %q", aside)
			}
			for part, text := range files {
				if kept, err := os.ReadFile(aside + part); err != nil || string(kept) != text {
					t.Errorf("%q: kept %.20q, %v", part, kept, err)
				}
			}
			if held, err := open(t, dir).Contents(); err != nil || held.Creatures != 2 {
				t.Errorf("got %+v, %v", held, err)
			}
			_, err = Replace(dir, good.Path())
			wantError(t, err, ErrInUse)
		})
	}
}

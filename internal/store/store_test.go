package store

import (
	"bytes"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"fray/internal/table"
	"fray/internal/voice"
)

func open(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// save gives fight 1 a new head and a line of log.
func save(s *Store, follows, head, text string) error {
	return s.Write(func(tx *Tx) error {
		return tx.PutFight(&Fight{Listing: Listing{ID: 1}, Head: head}, follows, table.Record{Frame: []byte(`{}`), Lines: []voice.Line{{Text: text}}})
	})
}

func wantSaved(t *testing.T, s *Store, want string) {
	t.Helper()
	must(t, s.Read(func(tx *Tx) error {
		if got := tx.Head(1) + " " + tx.Log(1)[0].Text; got != want {
			t.Errorf("saved %.50q, want %q", got, want)
		}
		return nil
	}))
}

func TestWritesAreFullySynchronous(t *testing.T) {
	s := open(t, t.TempDir())
	for range 2 {
		must(t, s.Write(func(tx *Tx) error {
			const full = 2
			if level, mode := one[int](tx, `PRAGMA synchronous`), one[string](tx, `PRAGMA journal_mode`); level != full || mode != "wal" {
				t.Errorf("synchronous is %d, and the journal %s", level, mode)
			}
			return nil
		}))
		s.writer.SetMaxIdleConns(0) // the second time round has a new connection
	}
}

func TestOnlyItsOwnerCanReadIt(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "the 50% #1 campaign?")
	if runtime.GOOS == "windows" {
		t.Skip("it has no such modes")
	}
	must(t, save(open(t, dir), "", "a", "one"))
	for _, name := range []string{FileName, FileName + "-wal"} {
		info, err := os.Stat(filepath.Join(dir, name))
		if must(t, err); info.Mode().Perm() != 0o600 || info.Size() == 0 {
			t.Errorf("%s has mode %v and %d bytes", name, info.Mode(), info.Size())
		}
	}
}

func TestSaveMustFollowTheHead(t *testing.T) {
	dir := t.TempDir()
	serve, play := open(t, dir), open(t, dir)
	must(t, save(serve, "", "a", "one"))
	must(t, save(play, "a", "b", "two"))
	if err := save(serve, "a", "c", "three"); !errors.Is(err, ErrMoved) {
		t.Errorf("got %v", err)
	}
	wantSaved(t, serve, "b two")
}

func TestFullDisk(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, save(s, "", "a", "one"))
	limit := func(pages int) {
		_, err := s.writer.Exec(fmt.Sprint("PRAGMA max_page_count = ", pages))
		must(t, err)
	}
	limit(1) // which means its present size
	if err := save(s, "a", "b", strings.Repeat("long ", 10_000)); !errors.Is(err, ErrFull) {
		t.Errorf("got %v", err)
	}
	wantSaved(t, s, "a one")
	limit(1000)
	must(t, save(s, "a", "b", "two"))
	wantSaved(t, s, "b two")
}

func TestRefusedFilesAreUntouched(t *testing.T) {
	for want, prepare := range map[string]func(dir string){
		"newer version": func(dir string) {
			must(t, open(t, dir).Close())
			db := connect(filepath.Join(dir, FileName), 1, url.Values{})
			_, err := db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`)
			must(t, errors.Join(err, db.Close()))
		},
		"not a database": func(dir string) {
			must(t, os.WriteFile(filepath.Join(dir, FileName), bytes.Repeat([]byte("notes\n"), 200), 0o600))
		},
	} {
		dir := t.TempDir()
		prepare(dir)
		before, err := os.ReadFile(filepath.Join(dir, FileName))
		must(t, err)
		if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), dir) {
			t.Errorf("got %v, want %q and the path", err, want)
		}
		if after, _ := os.ReadFile(filepath.Join(dir, FileName)); !bytes.Equal(before, after) {
			t.Errorf("%s: the file changed", want)
		}
	}
}

func TestSeveralStartAtOnce(t *testing.T) {
	dir := t.TempDir()
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() {
			s, err := Open(dir)
			if err == nil {
				err = errors.Join(s.Write(func(tx *Tx) error { tx.Roster(); return nil }), s.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
}

// Package storetest damages real databases for tests. The database must be closed.
package storetest

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"

	_ "modernc.org/sqlite" // the driver
)

// PageSize is that of a campaign's database.
const PageSize = 4096

// Path returns where a folder's database is.
func Path(dir string) string { return filepath.Join(dir, "fray.db") }

// Exec runs a statement on a database, as another program might.
func Exec(t testing.TB, path, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	if err == nil {
		_, err = db.Exec(statement)
		err = errors.Join(err, db.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Spoil overwrites every page of a database that holds some text.
func Spoil(t testing.TB, path, text string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil || !bytes.Contains(data, []byte(text)) {
		t.Fatalf("%s has no %q: %v", path, text, err)
	}
	for at := 0; at < len(data); at += PageSize {
		if page := data[at : at+PageSize]; bytes.Contains(page, []byte(text)) {
			clear(page)
		}
	}
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

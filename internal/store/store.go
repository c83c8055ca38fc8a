// Package store keeps a campaign in one SQLite file. A write has reached the disk when it returns.
// Several processes may have the file open at once.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// FileName is the database's name in the data folder.
const FileName = "fray.db"

// patience is how long a write waits for another program's.
const patience = 2 * time.Second

//go:embed migrations/*.sql
var migrations embed.FS

// What can go wrong with the file. Every error from the database itself is also ErrStorage.
var (
	ErrStorage = errors.New("the campaign's file can't be used")
	ErrFull    = errors.New("the disk is full; free some space and try again")
	ErrLocked  = errors.New("another program has locked it; close that program and try again")
	ErrNewer   = errors.New("it was saved by a newer version of fray; upgrade to open it")
)

// Store is an open database.
type Store struct {
	path string
	// SQLite takes one writer at a time. Readers have connections of their own, and wait for nobody.
	writer, readers *sql.DB
}

// Open opens the database in a folder, and makes either if it is missing.
func Open(dir string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	if err := create(path); err != nil {
		return nil, err
	}
	s := &Store{path: path}
	s.writer = connect(path, 1, url.Values{"_txlock": {"immediate"}, "_pragma": {"journal_mode(WAL)", "synchronous(FULL)", "fullfsync(1)", "foreign_keys(1)"}})
	s.readers = connect(path, 4, url.Values{"_pragma": {"query_only(1)"}})
	if err := s.migrate(); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), s.Close())
	}
	return s, nil
}

// create makes the file before SQLite does, so that only its owner can read the tokens in it.
func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return f.Close()
}

func connect(path string, connections int, query url.Values) *sql.DB {
	query.Add("_pragma", fmt.Sprintf("busy_timeout(%d)", patience.Milliseconds()))
	dsn := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query.Encode()}
	db, _ := sql.Open("sqlite", dsn.String()) // fails only for an unknown driver
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

func (s *Store) migrate() error {
	files, _ := fs.Sub(migrations, "migrations")
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.writer, files)
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	latest := sources[len(sources)-1].Version
	// Two processes may start at once. The one that loses the race finds the work done when it looks again.
	for deadline := time.Now().Add(patience); ; time.Sleep(patience / 40) {
		switch version, err := savedVersion(s.path); {
		case err != nil:
			return explain(err)
		case version > latest:
			return ErrNewer
		case version == latest:
			return nil
		}
		if _, err := provider.Up(context.Background()); err == nil || time.Now().After(deadline) {
			return explain(err)
		}
	}
}

// savedVersion reads the schema's version over a connection that can change nothing.
func savedVersion(path string) (version int64, err error) {
	db := connect(path, 1, url.Values{"mode": {"ro"}})
	defer func() { err = errors.Join(err, db.Close()) }()
	var migrated bool
	err = db.QueryRow(`SELECT count(*) FROM sqlite_schema WHERE name = ?`, goose.DefaultTablename).Scan(&migrated)
	if err == nil && migrated {
		err = db.QueryRow(`SELECT coalesce(max(version_id), 0) FROM ` + goose.DefaultTablename).Scan(&version)
	}
	return version, err
}

// Path returns where the database is.
func (s *Store) Path() string { return s.path }

// Close leaves the database as one file, unless another process has it open.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.writer.Close()) }

// Backup copies the database to a new file.
func (s *Store) Backup(path string) error {
	if err := create(path); err != nil {
		return fmt.Errorf("%w: %w", ErrStorage, err)
	}
	_, err := s.writer.Exec(`VACUUM INTO ?`, path)
	return explain(err)
}

// Write makes the changes wholly, or if there is any error not at all.
func (s *Store) Write(changes func(*Tx) error) error { return transact(s.writer, changes) }

// Read sees the database as it stood at one moment.
func (s *Store) Read(look func(*Tx) error) error { return transact(s.readers, look) }

func transact(db *sql.DB, do func(*Tx) error) error {
	begun, err := db.Begin()
	if err != nil {
		return explain(err)
	}
	defer func() { _ = begun.Rollback() }() // does nothing after a commit
	tx := &Tx{sql: begun}
	err = do(tx)
	switch {
	case tx.err != nil:
		return explain(tx.err)
	case err != nil:
		return err
	}
	return explain(begun.Commit())
}

func explain(err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() & 0xff {
		case sqlite3.SQLITE_FULL:
			err = ErrFull
		case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
			err = ErrLocked
		case sqlite3.SQLITE_IOERR:
			err = fmt.Errorf("%w; check that the disk has space and is still connected", err)
		}
	}
	return fmt.Errorf("%w: %w", ErrStorage, err)
}

// Package store keeps a campaign in one SQLite file. A write has reached the disk when it returns.
// Several processes may have the file open at once.
package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// FileName is the database's name in the data folder.
const FileName = "fray.db"

// patience is how long a write waits for another program's.
const patience = 2 * time.Second

// Store is an open database.
type Store struct {
	path string
	// lock and writer are nil in a store that is only inspected.
	lock *flock.Flock
	// SQLite takes one writer at a time. Readers have connections of their own, and wait for nobody.
	writer, readers *sql.DB
}

func connectWriter(path string) *sql.DB {
	return connect(path, 1, url.Values{"_txlock": {"immediate"}, "_pragma": {"journal_mode(WAL)", "synchronous(FULL)", "fullfsync(1)", "foreign_keys(1)"}})
}

func connect(path string, connections int, query url.Values) *sql.DB {
	query.Add("_pragma", fmt.Sprintf("busy_timeout(%d)", patience.Milliseconds()))
	dsn := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query.Encode()}
	db, _ := sql.Open("sqlite", dsn.String()) // fails only for an unknown driver
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

// Path returns where the database is.
func (s *Store) Path() string { return s.path }

func (s *Store) folder() folder { return folder(filepath.Dir(s.path)) }

// Close leaves the database as one file, unless another process has it open.
func (s *Store) Close() error {
	err := s.readers.Close()
	if s.writer != nil {
		err = errors.Join(err, s.writer.Close(), s.lock.Close())
	}
	return err
}

// Write makes the changes wholly, or if there is any error not at all.
func (s *Store) Write(changes func(*Tx) error) error {
	return transact(s.writer, changes, (*sql.Tx).Commit)
}

// Read sees the database as it stood at one moment. It ends with a rollback, since SQLite refuses a commit after any bad page.
func (s *Store) Read(look func(*Tx) error) error {
	return transact(s.readers, look, (*sql.Tx).Rollback)
}

func transact(db *sql.DB, do func(*Tx) error, end func(*sql.Tx) error) error {
	begun, err := db.Begin()
	if err != nil {
		return explain(err)
	}
	defer func() { _ = begun.Rollback() }() // does nothing once it has ended
	tx := &Tx{sql: begun}
	err = do(tx)
	switch {
	case tx.err != nil:
		return explain(tx.err)
	case err != nil:
		return err
	}
	return explain(end(begun))
}

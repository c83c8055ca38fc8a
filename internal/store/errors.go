package store

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// What can go wrong with the file. Every error from the database itself is also ErrStorage.
var (
	ErrStorage  = errors.New("the campaign's file can't be used")
	ErrFull     = errors.New("the disk is full; free some space and try again")
	ErrLocked   = errors.New("another program has locked it; close that program and try again")
	ErrInUse    = errors.New("another fray, or some other program, has it open; stop that and try again")
	ErrNewer    = errors.New("it was saved by a newer version of fray; upgrade to open it")
	ErrReadOnly = errors.New("make it writable, or copy the campaign's folder to where you can write and name the copy with --data")
	// ErrDamaged is any fault in what the file holds, which only another file can mend.
	ErrDamaged = errors.New("it is damaged")
)

// damage says what is wrong with what a file holds. Its error adds the ways out.
type damage struct {
	cause string
	// partial is set when the rest of the file may still be read.
	partial bool
}

func (d damage) Unwrap() error { return ErrDamaged }

func (d damage) Error() string {
	text := d.cause + ".\nWith fray stopped, and with the same --data if you gave one:\n"
	if d.partial {
		text += "  fray campaign export FILE             saves all that can still be read\n"
	}
	return text +
		"  fray campaign restore                 brings back the newest backup\n" +
		"  fray campaign import FILE --replace   brings back an export\n" +
		"None of these deletes the file. To start a new campaign, move it away or name another folder with --data."
}

// Cause words an error of this package in one line, without the ways out of damage.
func Cause(err error) string {
	if d, ok := errors.AsType[damage](explain(err)); ok {
		return d.cause
	}
	return err.Error()
}

// explain words a failure of SQLite or of the file system for people, and makes it ErrStorage.
func explain(err error) error {
	if err == nil || errors.Is(err, ErrStorage) {
		return err
	}
	if d, ok := errors.AsType[damage](err); ok {
		err = d // The words of database/sql around it help nobody.
	} else if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() & 0xff {
		case sqlite3.SQLITE_FULL:
			err = ErrFull
		case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
			err = ErrLocked
		case sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN:
			err = fmt.Errorf("%w; check that the disk has space and is still connected", err)
		case sqlite3.SQLITE_READONLY:
			err = fmt.Errorf("it is read-only; %w", ErrReadOnly)
		case sqlite3.SQLITE_CORRUPT:
			err = errBadPage
		case sqlite3.SQLITE_NOTADB:
			err = errNoDatabase
		}
	} else if failure, ok := errors.AsType[*fs.PathError](err); ok {
		switch {
		case errors.Is(err, syscall.ENOSPC):
			err = ErrFull
		case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
			err = fmt.Errorf("%s is read-only, or another user's (%w); %w", failure.Path, failure.Err, ErrReadOnly)
		}
	}
	return unusable{err}
}

// unusable is ErrStorage for some reason.
type unusable struct{ reason error }

func (u unusable) Error() string   { return ErrStorage.Error() + ": " + u.reason.Error() }
func (u unusable) Unwrap() []error { return []error{ErrStorage, u.reason} }

// Reason returns why the file can't be used, for a message that has its own way of saying that it can't.
func Reason(err error) error {
	if u, ok := errors.AsType[unusable](explain(err)); ok {
		return u.reason
	}
	return err
}

var (
	errEmptyFile  = damage{cause: "it is empty (0 bytes), as a failed copy or a syncing program may leave it"}
	errNoDatabase = damage{cause: "it is not a database: another file has taken its name, or its start was overwritten"}
	errBadPage    = damage{"a part of it is damaged, as a failing disk or a syncing program may leave it", true}
	errForeign    = damage{cause: "it is some other program's database"}
)

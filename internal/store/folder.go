package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// parts are the endings of a database's files. Those after the first may hold its latest changes.
var parts = []string{"", "-wal", "-shm", "-journal"}

// folder is the absolute path of a campaign's data folder. Each fray shares its lock while it has the campaign open,
// and takes that lock alone to make, migrate or replace the database. SQLite's own locks can't serve,
// since they go with the file when it is deleted or replaced.
type folder string

func folderAt(dir string) (folder, error) {
	dir, err := filepath.Abs(dir)
	return folder(dir), err
}

func (f folder) join(name string) string { return filepath.Join(string(f), name) }

func (f folder) database() string { return followed(f.join(FileName)) }

// followed returns the file that a link leads to, beside which SQLite keeps the log. Any other path stays as it is.
func followed(path string) string {
	if _, err := os.Readlink(path); err == nil {
		if target, err := filepath.EvalSymlinks(path); err == nil {
			return target
		}
	}
	return path
}

// writable returns an error unless files can be made in the folder, which it makes if it is missing.
func (f folder) writable() error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	probe, err := os.CreateTemp(string(f), "probe")
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		failure.Path = "the folder " + string(f)
		return failure
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// filesWritable returns an error if any of a database's files can't be written to.
// It must come before SQLite opens them, because closing a file drops the locks that this process has on it.
func filesWritable(path string) error {
	for _, part := range parts {
		file, err := os.OpenFile(path+part, os.O_RDWR, 0)
		if err == nil {
			err = file.Close()
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// plausible refuses a file that is too short to be a database. SQLite would take it for a new one, and delete its log.
func plausible(path string) error {
	const smallestPage = 512
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case info.Size() == 0:
		return errEmptyFile
	case info.Size() < smallestPage:
		return errNoDatabase
	}
	return nil
}

// alone does something while no other program has the campaign open, or fails with ErrInUse.
func (f folder) alone(do func() error) error {
	lock := f.lock()
	locked, err := lock.TryLock()
	if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }() // The lock ends with the process in any case.
	// An older fray doesn't take the lock, and nor does any other program.
	if !locked || held(f.database()) || held(f.database()+"-shm") {
		return ErrInUse
	}
	return do()
}

// install has a whole database built under another name, and only then gives it the campaign's.
// Whatever had that name is set aside, and install returns its new path. The caller must be alone.
func (f folder) install(build func(path string) error) (aside string, err error) {
	path := f.database()
	fresh := path + ".new"
	remove(fresh)
	defer remove(fresh)
	// The file is made before SQLite would make it, so that only its owner can read the tokens in it.
	if err := os.WriteFile(fresh, nil, 0o600); err != nil {
		return "", err
	}
	if err := build(fresh); err != nil {
		return "", err
	}
	// Changing to a write-ahead log later would fail if two programs tried it at once.
	db := connectWriter(fresh)
	if err := errors.Join(db.Ping(), db.Close()); err != nil {
		return "", err
	}
	if _, err := os.Stat(fresh + "-wal"); err == nil {
		return "", ErrFull // Closing could not move the log into the file, and SQLite doesn't report that.
	}
	if aside, err = setAside(path); err != nil {
		return "", err
	}
	return aside, rename(fresh, path)
}

// asidePath returns a new place for a database that is being replaced, in a folder that Open can open.
func asidePath(path string) string {
	return filepath.Join(filepath.Dir(path), "replaced-"+time.Now().Format("20060102-150405.000"), FileName)
}

// setAside moves all of a database's files or none, and returns its new path, or "" if it has no files.
func setAside(path string) (string, error) {
	aside := asidePath(path)
	var moved []string
	for _, part := range parts {
		if _, err := os.Lstat(path + part); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		err := os.MkdirAll(filepath.Dir(aside), 0o700)
		if err == nil {
			err = rename(path+part, aside+part)
		}
		if err != nil {
			for _, part := range moved {
				err = errors.Join(err, rename(aside+part, path+part))
			}
			return "", fmt.Errorf("setting it aside: %w", err)
		}
		moved = append(moved, part)
	}
	if moved == nil {
		return "", nil
	}
	return aside, nil
}

// rename moves a file, and asks that its new name reach the disk.
func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(to)); err == nil {
		_, _ = dir.Sync(), dir.Close() // Not every system can flush a folder.
	}
	return nil
}

// remove deletes whatever is left of a temporary database.
func remove(path string) {
	for _, part := range parts {
		_ = os.Remove(path + part)
	}
}

// Replace puts a copy of a database in the place of a folder's own, which may be damaged or missing.
// It returns where the one that was there is kept, or "". It fails with ErrInUse while the campaign is open.
func Replace(dir, with string) (aside string, err error) {
	f, err := folderAt(dir)
	if err == nil {
		err = f.writable()
	}
	if err == nil {
		err = f.alone(func() (err error) {
			aside, err = f.install(func(path string) error { return copyDatabase(with, path) })
			return err
		})
	}
	if err != nil {
		return "", fmt.Errorf("%s was not replaced: %w", f.join(FileName), Reason(err))
	}
	return aside, nil
}

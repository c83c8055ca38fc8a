package campaign

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"fray/internal/store"
)

// ExportFrom exports the campaign in a folder, and returns what could not be read. It reads the file as it is,
// so it works on one that Open refuses: damaged, read-only, or with no room for a migration.
func ExportFrom(dir string, w io.Writer) (lost []store.Loss, err error) {
	if dir, err = dataDir(dir); err == nil {
		err = Exists(dir)
	}
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, store.FileName)
	s, err := store.Inspect(path)
	if err == nil {
		lost, err = export(s, w)
		err = errors.Join(err, s.Close())
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return lost, nil
}

// ImportOver puts an archive in the place of a campaign that is damaged, which is set aside. The links and seats are new.
// The campaign must not be open.
func ImportOver(dir string, a *Archive) (done Imported, err error) {
	if dir, err = dataDir(dir); err != nil {
		return done, err
	}
	scratch, err := os.MkdirTemp(dir, "importing-")
	if err != nil {
		return done, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // What is left there does no harm.
	c, err := Open(scratch)
	if err != nil {
		return done, err
	}
	defer func() { _ = c.store.Close() }() // It has been copied by then.
	if done, err = c.Take(a, false); err == nil {
		done.Backup, err = store.Replace(dir, c.Path())
	}
	return done, err
}

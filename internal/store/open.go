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
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// latest is the version of the schema. Migrations are numbered from 1, with no gaps.
func latest() int64 {
	files, _ := migrations.ReadDir("migrations")
	return int64(len(files))
}

// Open opens the database in a folder, and makes either if it is missing. An older one is backed up and then migrated.
func Open(dir string) (*Store, error) {
	f, err := folderAt(dir)
	if err != nil {
		return nil, err
	}
	lock, err := f.enter()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.join(FileName), explain(err))
	}
	path := f.join(FileName)
	return &Store{path, lock, connectWriter(path), connect(path, 4, url.Values{"_pragma": {"query_only(1)"}})}, nil
}

// enter returns a shared lock on a database that is ready for use.
func (f folder) enter() (*flock.Flock, error) {
	if err := f.writable(); err != nil {
		return nil, err
	}
	lock := f.lock()
	// Two processes may start at once. The one that loses the race finds the work done when it looks again.
	for deadline := time.Now().Add(patience); ; time.Sleep(patience / 200) {
		if err := lock.RLock(); err != nil {
			return nil, err
		}
		version, err := f.version()
		if err == nil && version == latest() {
			return lock, nil
		}
		if err = errors.Join(err, lock.Unlock()); err != nil {
			return nil, err
		}
		switch err := f.alone(f.prepare); {
		case errors.Is(err, ErrInUse) && time.Now().After(deadline):
			return nil, fmt.Errorf("it has to be set up for this version of fray, but %w", err)
		case err != nil && !errors.Is(err, ErrInUse):
			return nil, err
		}
	}
}

// version returns that of the folder's database, which must be fit to write to, or 0 if there is no campaign yet.
func (f folder) version() (int64, error) {
	path := f.database()
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	if err := filesWritable(path); err != nil {
		return 0, err
	}
	if err := plausible(path); err != nil {
		return 0, err
	}
	db := connect(path, 1, url.Values{"mode": {"ro"}})
	version, err := savedVersion(db)
	return version, errors.Join(err, db.Close())
}

// savedVersion reads the schema's version, and refuses a database that this fray doesn't know.
func savedVersion(db *sql.DB) (version int64, err error) {
	var migrated, others int
	err = db.QueryRow(`SELECT count(*) FILTER (WHERE name = ?1), count(*) FILTER (WHERE name <> ?1 AND name NOT LIKE 'sqlite%') FROM sqlite_schema`,
		goose.DefaultTablename).Scan(&migrated, &others)
	if err == nil && migrated > 0 {
		err = db.QueryRow(`SELECT coalesce(max(version_id), 0) FROM ` + goose.DefaultTablename).Scan(&version)
	}
	switch {
	case err != nil:
		return 0, err
	case version > latest():
		return 0, ErrNewer
	case version == 0 && others > 0:
		return 0, errForeign
	}
	return version, nil
}

// prepare makes or migrates the database. The caller must be alone.
func (f folder) prepare() error {
	version, err := f.version()
	switch {
	case err != nil || version == latest():
		return err
	case version == 0:
		_, err = f.install(migrate)
		return err
	}
	s, err := Inspect(f.join(FileName))
	if err == nil {
		err = errors.Join(s.backUp(time.Now(), beforeUpgrade), s.Close())
	}
	if err != nil {
		return unusable{fmt.Errorf("it is from an older fray, and is not upgraded without a backup, which failed: %w", Reason(err))}
	}
	return migrate(f.database())
}

func migrate(path string) error {
	db := connectWriter(path)
	files, _ := fs.Sub(migrations, "migrations")
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err == nil {
		_, err = provider.Up(context.Background())
	}
	return errors.Join(err, db.Close())
}

// Inspect opens a database only to read it, as it is: it may be damaged, read-only, on a full disk or not migrated.
// So whatever reads a table or column that a migration added must do without it, as keepsEncounters does.
func Inspect(path string) (*Store, error) {
	path, err := filepath.Abs(path)
	if err == nil {
		err = plausible(path)
	}
	if err != nil {
		return nil, explain(err)
	}
	// SQLite makes a log and its index beside the file, which takes room and permission, and clears them away only if it
	// may write. A file with nothing in its log can be read as immutable, without them.
	var ways []url.Values
	if log, err := os.Stat(followed(path) + "-wal"); err == nil && log.Size() > 0 {
		ways = []url.Values{{"mode": {"ro"}}}
	} else if ways = []url.Values{{"mode": {"rw"}}, {"mode": {"ro"}, "immutable": {"1"}}}; filesWritable(path) != nil {
		ways = ways[1:]
	}
	for _, query := range ways {
		// With writable_schema SQLite reads a file whose end is missing, and query_only still lets nothing be written.
		query["_pragma"] = []string{"writable_schema(1)", "query_only(1)"}
		s := &Store{path: path, readers: connect(path, 1, query)}
		_, err = savedVersion(s.readers)
		if err = explain(err); err == nil || errors.Is(err, errBadPage) {
			return s, nil
		}
		_ = s.Close() // The error from reading says more.
	}
	return nil, err
}

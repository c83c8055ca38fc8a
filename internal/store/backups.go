package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	backupsFolder = "backups"
	// keptBackups is how many of the newest are kept.
	keptBackups = 10

	// A backup's name is the local time in this layout, a hyphen and its reason.
	nameLayout    = "2006-01-02-150405"
	daily         = "daily"
	beforeUpgrade = "before-upgrade"

	// unfinished ends the name of a copy until it is whole.
	unfinished = ".partial"
)

// Backup is an automatic copy of a campaign.
type Backup struct {
	Name   string    `json:"name"`
	Path   string    `json:"path"`
	Made   time.Time `json:"made"`
	Reason string    `json:"reason"`
	Contents
	// Problem says why it can't be restored.
	Problem string `json:"problem,omitempty"`
}

// Contents counts what a campaign holds.
type Contents struct {
	Characters int `json:"characters"`
	Creatures  int `json:"creatures"`
	Fights     int `json:"fights"`
	HouseRules int `json:"house_rules"`
	Encounters int `json:"encounters"`
}

// Total is 0 for an empty campaign.
func (c Contents) Total() int {
	return c.Characters + c.Creatures + c.Fights + c.HouseRules + c.Encounters
}

// Contents counts what the campaign holds.
func (s *Store) Contents() (c Contents, err error) {
	err = s.Read(func(tx *Tx) error {
		count := func(rows string) int { return one[int](tx, `SELECT count(*) FROM `+rows) }
		c = Contents{count(`characters`), count(`creatures`), count(`fights`), count(`house_rules WHERE text <> ''`), 0}
		if tx.keepsEncounters() {
			c.Encounters = count(`encounters`)
		}
		return nil
	})
	return c, err
}

// Check reads the whole file, and fails with ErrDamaged if a page or a record is bad.
func (s *Store) Check() error {
	return s.Read(func(tx *Tx) error {
		if verdict := one[string](tx, `PRAGMA integrity_check(1)`); verdict != "ok" {
			return explain(errBadPage)
		}
		// SQLite has no checksums, so it can't see damage that lies wholly inside a long value.
		const garbled = `SELECT fight FROM frames WHERE NOT json_valid(frame) UNION ALL SELECT fight FROM setups WHERE NOT json_valid(setup) LIMIT 1`
		if id := one[int64](tx, garbled); id != 0 {
			return explain(damage{fmt.Sprintf("the history of fight %d is damaged", id), true})
		}
		tx.Roster()
		tx.Fights()
		return nil
	})
}

// Backups lists a folder's backups, the newest first, and checks each.
func Backups(dir string) ([]Backup, error) {
	f, err := folderAt(dir)
	if err != nil {
		return nil, err
	}
	list, err := f.backups()
	for i := range list {
		list[i].read((*Store).Check)
	}
	return list, explain(err)
}

// backups lists the backups, the newest first, without opening them. Other files in their folder are left out.
func (f folder) backups() ([]Backup, error) {
	files, err := os.ReadDir(f.join(backupsFolder))
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	list := []Backup{}
	for _, file := range slices.Backward(files) {
		for _, reason := range []string{daily, beforeUpgrade} {
			stamp, ours := strings.CutSuffix(file.Name(), "-"+reason+".db")
			if made, err := time.ParseInLocation(nameLayout, stamp, time.Local); ours && err == nil {
				list = append(list, f.backup(made, reason))
			}
		}
	}
	return list, err
}

func (f folder) backup(made time.Time, reason string) Backup {
	name := made.Format(nameLayout) + "-" + reason
	return Backup{Name: name, Path: filepath.Join(f.join(backupsFolder), name+".db"), Made: made, Reason: reason}
}

// read fills in what a backup holds, or else its problem.
func (b *Backup) read(checks ...func(*Store) error) {
	s, err := Inspect(b.Path)
	if err == nil {
		b.Contents, err = s.Contents()
		for _, check := range checks {
			err = cmp.Or(err, check(s))
		}
		err = errors.Join(err, s.Close())
	}
	if err != nil {
		b.Problem = Cause(err)
	}
}

// BackUpDaily makes the day's backup, unless there is one or the campaign holds nothing that the newest lacks.
func (s *Store) BackUpDaily(now time.Time) error {
	list, err := s.folder().backups()
	if err != nil {
		return explain(err)
	}
	if slices.ContainsFunc(list, func(b Backup) bool { return b.Made.Format(time.DateOnly) == now.Format(time.DateOnly) }) {
		return nil
	}
	return explain(s.backUp(now, daily))
}

// backUp makes a backup and deletes old ones. An empty or damaged campaign gets none, and so pushes none out.
func (s *Store) backUp(now time.Time, reason string) error {
	if held, err := s.Contents(); err != nil || held.Total() == 0 {
		return err
	}
	f := s.folder()
	earlier, err := f.backups()
	if err != nil {
		return err
	}
	made := f.backup(now, reason)
	if err := s.Backup(made.Path); err != nil {
		return err
	}
	if len(earlier) > 0 && earlier[0].Path != made.Path && sameBytes(earlier[0].Path, made.Path) {
		return os.Remove(made.Path)
	}
	return f.prune(earlier, keptBackups-1)
}

// prune keeps the newest few readable backups of a list. It also keeps the fullest, so that days spent on
// a campaign that was emptied by mistake don't cost the last copy of the full one.
func (f folder) prune(list []Backup, keep int) (err error) {
	fullest := 0
	for i := range list {
		if list[i].read(); list[i].Total() > list[fullest].Total() {
			fullest = i
		}
	}
	for i, b := range list {
		if keep <= 0 && i != fullest {
			if failure := os.Remove(b.Path); !errors.Is(failure, fs.ErrNotExist) {
				err = errors.Join(err, failure)
			}
		} else if b.Problem == "" {
			keep--
		}
	}
	// A copy that has been unfinished for an hour was cut short by a crash.
	files, _ := os.ReadDir(f.join(backupsFolder))
	for _, file := range files {
		if info, err := file.Info(); err == nil && strings.HasSuffix(file.Name(), unfinished) && time.Since(info.ModTime()) > time.Hour {
			remove(filepath.Join(f.join(backupsFolder), file.Name()))
		}
	}
	return err
}

func sameBytes(a, b string) bool {
	digest := func(path string) []byte {
		file, err := os.Open(path)
		if err != nil {
			return nil
		}
		hash := sha256.New()
		if _, err = io.Copy(hash, file); errors.Join(err, file.Close()) != nil {
			return nil
		}
		return hash.Sum(nil)
	}
	first := digest(a)
	return first != nil && bytes.Equal(first, digest(b))
}

// KeepCopy copies a campaign that is about to be replaced to a folder beside it, and returns the copy's path.
func (s *Store) KeepCopy() (string, error) {
	path := asidePath(s.path)
	return path, s.Backup(path)
}

// Backup copies the database to a new file, wholly or not at all. It refuses one that is damaged.
func (s *Store) Backup(path string) error {
	if err := s.Check(); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return explain(err)
	}
	file, err := os.CreateTemp(filepath.Dir(path), "*"+unfinished) // Only its owner can read the tokens in it.
	if err != nil {
		return explain(err)
	}
	defer remove(file.Name())
	if err := errors.Join(file.Close(), copyDatabase(s.path, file.Name())); err != nil {
		return explain(err)
	}
	return explain(rename(file.Name(), path))
}

// copyDatabase fills an empty file with a database as it stands at one moment. Writers don't wait for it.
func copyDatabase(from, to string) error {
	db := connect(from, 1, url.Values{"mode": {"ro"}, "_pragma": {"synchronous(FULL)", "fullfsync(1)"}})
	_, err := db.Exec(`VACUUM INTO ?`, to)
	return errors.Join(err, db.Close())
}

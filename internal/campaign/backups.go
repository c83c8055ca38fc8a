package campaign

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"fray/internal/store"
)

// retryBackup is how long a running table waits after a backup has failed.
const retryBackup = 10 * time.Minute

// backupWatch is how the last attempt at a backup went.
type backupWatch struct {
	mu      sync.Mutex
	tried   time.Time
	warning string
}

// Warning says why the campaign isn't being backed up, or is "".
func (c *Campaign) Warning() string {
	c.watch.mu.Lock()
	defer c.watch.mu.Unlock()
	return c.watch.warning
}

// backUp checks the file and makes the day's backup. Play goes on if either fails.
func (c *Campaign) backUp(now time.Time) {
	err := c.store.Check()
	if err == nil {
		err = c.store.BackUpDaily(now)
	}
	c.noteBackup(now, err)
}

func (c *Campaign) noteBackup(now time.Time, failure error) {
	c.watch.mu.Lock()
	defer c.watch.mu.Unlock()
	was := c.watch.warning
	if c.watch.tried, c.watch.warning = now, ""; failure != nil {
		c.watch.warning = "The campaign is not being backed up: " + store.Reason(failure).Error()
	}
	if c.watch.warning != was {
		c.changed.fire()
	}
}

// keepBackedUp backs up a campaign that has stayed open past midnight, or whose last backup failed a while ago.
func (c *Campaign) keepBackedUp(now time.Time) {
	c.watch.mu.Lock()
	tried, was := c.watch.tried, c.watch.warning
	c.watch.mu.Unlock()
	if now.Format(time.DateOnly) == tried.Format(time.DateOnly) && (was == "" || now.Sub(tried) < retryBackup) {
		return
	}
	if c.backUp(now); c.Warning() != "" && c.Warning() != was {
		slog.Warn(c.Warning())
	}
}

// Emptied says that a campaign which holds nothing has backups, as when its file was deleted, or is "".
func (c *Campaign) Emptied() string {
	if held, err := c.store.Contents(); err == nil && held.Total() == 0 {
		if offer := offerBackups(filepath.Dir(c.Path())); offer != "" {
			return "This campaign is empty" + offer
		}
	}
	return ""
}

// offerBackups ends a sentence about a campaign that isn't there, if the folder has backups.
func offerBackups(dir string) string {
	if list, _ := store.Backups(dir); len(list) == 0 {
		return ""
	}
	return ", but there are backups: `fray campaign restore`, with the same --data if you gave one, brings back the newest"
}

// Backups lists the automatic backups in a folder, the newest first. The campaign's own file may be in any state.
func Backups(dir string) ([]store.Backup, error) {
	dir, err := dataDir(dir)
	if err != nil {
		return nil, err
	}
	list, err := store.Backups(dir)
	if err == nil && len(list) == 0 {
		err = Exists(dir)
	}
	return list, err
}

// Restored says what a restore did.
type Restored struct {
	store.Backup
	// Skipped are the newer backups that can't be used.
	Skipped []store.Backup
	// Aside is where the file that was replaced is kept, or "" if there was none.
	Aside string
}

// Restore brings back the backup with a name, or for "" the newest sound one. The campaign must not be open.
func Restore(dir, name string) (done Restored, err error) {
	if dir, err = dataDir(dir); err != nil {
		return done, err
	}
	list, err := Backups(dir)
	if err != nil {
		return done, err
	}
	at := slices.IndexFunc(list, func(b store.Backup) bool {
		return name == "" && b.Problem == "" || b.Name == strings.TrimSuffix(filepath.Base(name), ".db")
	})
	switch {
	case at < 0 && name != "":
		return done, refuse(ErrNotFound, "there is no backup called %s in %s; `fray campaign backups` lists them", name, dir)
	case at < 0:
		return done, refuse(ErrNotFound, "there is no backup to restore in %s; `fray campaign import FILE --replace` brings back an export", dir)
	case list[at].Problem != "":
		return done, fmt.Errorf("the backup %s can't be restored: %s; `fray campaign backups` lists the others", name, list[at].Problem)
	case name == "":
		done.Skipped = list[:at]
	}
	done.Backup = list[at]
	done.Aside, err = store.Replace(dir, done.Path)
	return done, err
}

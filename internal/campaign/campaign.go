// Package campaign is what outlasts a fight: the characters and their harm, saved creatures, house rules,
// seats and the fights themselves. The web table and the terminal share it, and may run at once on one file.
//
// It is safe for any number of goroutines. Locks are taken in this order: arranging, a fight's, writing.
package campaign

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"fray/internal/sheet"
	"fray/internal/store"
)

// Limits, all well above real use.
const (
	MaxCharacters = 500
	MaxCreatures  = 10_000
	MaxSeats      = 200
)

// Kinds of refusal that a front end may want to tell apart.
var (
	ErrNotFound  = errors.New("not found")
	ErrConflict  = errors.New("in conflict with what is there")
	ErrForbidden = errors.New("not allowed")
	ErrNoEntry   = errors.New("this link is not valid, or has been revoked; ask the GM for a new one")
)

// refusal is one of the kinds above, in words of its own.
type refusal struct {
	kind error
	text string
}

func (r refusal) Error() string { return r.text }
func (r refusal) Unwrap() error { return r.kind }

func refuse(kind error, format string, args ...any) error {
	return refusal{kind, fmt.Sprintf(format, args...)}
}

// Campaign is an open campaign.
type Campaign struct {
	store *store.Store

	// arranging is held across changes that take several steps, such as an edit that then reaches the table.
	arranging sync.Mutex
	writing   sync.Mutex
	roster    atomic.Pointer[store.Roster]
	changed   signal // of the roster, or of who is online
	renewed   signal // of a link's token

	mu         sync.Mutex
	queued     []*change
	fights     map[int64]*Fight
	online     map[int64]int // how many streams each seat has open
	knownUnder map[sheet.Rules]knownSheets

	watch backupWatch

	// thinking has a place for each core that looking ahead may use.
	thinking chan struct{}
}

// dataDir returns a folder that was named, or for "" fray's place in the user's data folder.
func dataDir(named string) (string, error) {
	if named != "" {
		return named, nil
	}
	dir, err := os.UserConfigDir()
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		if dir, err = os.Getenv("XDG_DATA_HOME"), nil; !filepath.IsAbs(dir) {
			dir, err = os.UserHomeDir()
			dir = filepath.Join(dir, ".local", "share")
		}
	}
	if err != nil {
		return "", fmt.Errorf("there is no data folder (%w); name one with --data", err)
	}
	return filepath.Join(dir, "fray"), nil
}

// Exists returns an error if Open would have to start a new campaign.
func Exists(dir string) error {
	dir, err := dataDir(dir)
	if err != nil {
		return err
	}
	if _, err = os.Stat(filepath.Join(dir, store.FileName)); errors.Is(err, fs.ErrNotExist) {
		return refuse(ErrNotFound, "there is no campaign in %s%s", dir, offerBackups(dir))
	}
	return err
}

// SpareCores is how many cores background work may use, so that one is left for play.
func SpareCores() int { return max(runtime.GOMAXPROCS(0)-1, 1) }

// Open opens the campaign in a folder, or with "" in the user's data folder. It starts a new one if there is none.
// It makes the day's backup, and Warning says if that failed.
func Open(dir string) (*Campaign, error) {
	dir, err := dataDir(dir)
	if err != nil {
		return nil, err
	}
	s, err := store.Open(dir)
	if err != nil {
		return nil, err
	}
	c := &Campaign{store: s, fights: map[int64]*Fight{}, online: map[int64]int{}, knownUnder: map[sheet.Rules]knownSheets{}, thinking: make(chan struct{}, SpareCores())}
	c.roster.Store(&store.Roster{Standing: store.Standing{Revision: -1}})
	if err = c.Refresh(); err == nil && c.Roster().Tokens.GM == "" {
		err = c.write(func(_ *store.Tx, r *store.Roster) error {
			r.Tokens = cmp.Or(r.Tokens, store.Tokens{GM: newToken(), Join: newToken(), Screen: newToken()})
			return nil
		})
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", s.Path(), err), s.Close())
	}
	c.backUp(time.Now())
	return c, nil
}

// Close closes the file. Everything has been saved already. It first makes the day's backup if there is none yet,
// as on a campaign's first day, and Warning says if that failed.
func (c *Campaign) Close() error {
	c.noteBackup(time.Now(), c.store.BackUpDaily(time.Now()))
	return c.store.Close()
}

// Path returns where the campaign's file is.
func (c *Campaign) Path() string { return c.store.Path() }

// Roster returns the campaign as it stands, but for its fights. It must not be changed.
func (c *Campaign) Roster() *store.Roster { return c.roster.Load() }

// Refresh takes up whatever another process has saved.
func (c *Campaign) Refresh() error {
	var r *store.Roster
	if err := c.store.Read(func(tx *store.Tx) error { r = c.current(tx); return nil }); err != nil {
		return err
	}
	c.adopt(r)
	c.mu.Lock()
	fights := slices.Collect(maps.Values(c.fights))
	c.mu.Unlock()
	for _, f := range fights {
		f.refresh()
	}
	return nil
}

// KeepFresh calls Refresh every second, and makes each new day's backup, until ctx ends.
func (c *Campaign) KeepFresh(ctx context.Context) {
	for tick := time.Tick(time.Second); ctx.Err() == nil; {
		select {
		case now := <-tick:
			_ = c.Refresh() // whoever next needs the file is told what is wrong with it
			c.keepBackedUp(now)
		case <-ctx.Done():
		}
	}
}

// SetSettings says what players get.
func (c *Campaign) SetSettings(settings store.Settings) error {
	return c.write(func(_ *store.Tx, r *store.Roster) error { r.Settings = settings; return nil })
}

// signal tells any number of goroutines of a change. They take next before they look, so that they miss none.
type signal struct {
	mu      sync.Mutex
	waiting chan struct{}
}

func (s *signal) next() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.waiting == nil {
		s.waiting = make(chan struct{})
	}
	return s.waiting
}

func (s *signal) fire() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.waiting != nil {
		close(s.waiting)
		s.waiting = nil
	}
}

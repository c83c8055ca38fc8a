package campaign

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/table"
	"fray/internal/voice"
)

// keepOpen is how long a fight that nobody uses stays in memory.
const keepOpen = 10 * time.Minute

// Fight is a saved fight, live or past. Any number may be in play at once.
type Fight struct {
	campaign *Campaign
	changed  signal

	mu    sync.Mutex
	saved store.Fight
	table *table.Table // nil until it is needed
	// party is as the last save left it.
	party    []table.Carried
	shown    *FightView // to the GM
	ahead    *lookahead
	used     time.Time
	receipts []receipt
	// starting does the rest of Start's work, in the first save's transaction.
	starting func(*store.Tx, *store.Roster) error
	// editing is set while the line that makes that edit at the table is carried out.
	editing *baseEdit
	// within is set while the fight's saves are part of a larger write.
	within *transaction
	// mix and book are what the fight is played with.
	mix  game.Mix
	book *sheet.Book
	// borrowed are the house rules that have followed its characters into the campaign, until the GM has been told.
	borrowed []encounter.Term
}

// Fights lists the fights, the newest first. Those that aren't Over are unfinished.
func (c *Campaign) Fights() ([]store.Listing, error) {
	list := []store.Listing{}
	err := c.store.Read(func(tx *store.Tx) error {
		for _, f := range tx.Fights() {
			list = append(list, f.Listing)
		}
		return nil
	})
	return list, err
}

// Fight takes up a saved fight at its prompt.
func (c *Campaign) Fight(id int64) (*Fight, error) {
	c.mu.Lock()
	f, known := c.fights[id]
	c.mu.Unlock()
	if known {
		return f, nil
	}
	f = &Fight{campaign: c}
	f.saved.ID = id
	if err := f.open(); err != nil {
		return nil, err
	}
	return c.keep(f), nil
}

// keep returns the one Fight that this process has for an id.
func (c *Campaign) keep(f *Fight) *Fight {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.fights[f.saved.ID] == nil {
		c.fights[f.saved.ID] = f
	}
	return c.fights[f.saved.ID]
}

func noFight(id int64) error { return refuse(ErrNotFound, "there is no fight %d", id) }

// Follow makes a fight the one that the phones follow.
func (c *Campaign) Follow(id int64) error {
	return c.write(func(tx *store.Tx, r *store.Roster) error {
		if tx.Head(id) == "" {
			return noFight(id)
		}
		r.Followed = id
		return nil
	})
}

// DeleteFight deletes a fight for good. The characters keep the harm that it did.
func (c *Campaign) DeleteFight(id int64) error {
	err := c.write(func(tx *store.Tx, r *store.Roster) error {
		f := tx.Fight(id)
		if f == nil {
			return noFight(id)
		}
		discard(tx, r, f)
		if r.Followed == id {
			r.Followed = 0
		}
		return nil
	})
	if err != nil {
		return err
	}
	return c.Refresh()
}

func discard(tx *store.Tx, r *store.Roster, f *store.Fight) {
	release(r, f.ID, f.Links...)
	tx.DeleteFight(f.ID)
}

// Listing describes the fight as it was last saved.
func (f *Fight) Listing() store.Listing {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.saved.Listing
}

// Look lends out the table, to read. Lines go through Do.
func (f *Fight) Look(look func(*table.Table)) error {
	return f.with(func() error { look(f.table); return nil })
}

// with holds the fight, with its table open.
func (f *Fight) with(do func() error) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.used = time.Now(); f.table == nil {
		if err := f.open(); err != nil {
			return err
		}
	}
	return do()
}

func (f *Fight) open() error {
	var saved *store.Fight
	var log []voice.Line
	err := f.campaign.store.Read(func(tx *store.Tx) error {
		if saved, log = tx.Fight(f.saved.ID), tx.Log(f.saved.ID); saved == nil {
			return noFight(f.saved.ID)
		}
		return nil
	})
	if err != nil {
		return err
	}
	t, err := table.Open(json.RawMessage(saved.Head), log, shelf{f})
	if err != nil {
		return err
	}
	f.saved, f.table, f.party, f.used = *saved, t, t.Party(), time.Now()
	f.mix, f.book = rules.InForce(t.Setup()), t.Setup().Book
	return nil
}

// close forgets the table, so that it is read again when it is next needed.
func (f *Fight) close() {
	f.table, f.party, f.shown = nil, nil, nil
	f.moved()
}

func (f *Fight) moved() {
	if f.ahead != nil {
		f.ahead.cancel()
		f.ahead = nil
	}
	f.changed.fire()
}

// refresh closes a fight that another process has changed, or that has lain unused.
func (f *Fight) refresh() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.table == nil {
		return
	}
	head := f.saved.Head
	_ = f.campaign.store.Read(func(tx *store.Tx) error { head = tx.Head(f.saved.ID); return nil }) // opening it again reports any failure
	if head != f.saved.Head || time.Since(f.used) > keepOpen {
		f.close()
	}
}

// shelf is where a Fight's table keeps itself. The fight is held whenever it is called.
type shelf struct{ *Fight }

func (s shelf) Save(record table.Record) error {
	next := s.saved
	next.Summary, next.Head, next.Updated = record.Summary, string(record.Head), time.Now().UTC().Truncate(time.Second)
	next.Title = Title(record.Summary.Title, record.Cast)
	next.Between = !slices.ContainsFunc(record.Cast, func(role engine.Role) bool { return role.Side == sheet.Foes })
	var borrowed []encounter.Term
	err := s.write(func(tx *store.Tx, r *store.Roster) error {
		if s.starting != nil {
			next.ID, next.Started = tx.NextFight(), next.Updated
			if err := s.starting(tx, r); err != nil {
				return err
			}
		}
		if !next.Guests {
			before := slices.Clone(r.Characters)
			trackEdits(r, &next, record, s.editing)
			carry(r, &next, s.mix, s.book, s.party, record.Party)
			borrowed = borrowRules(r, before, next.Listing, s.mix, s.book)
		}
		if s.starting == nil {
			rememberHabits(r, &next, s.table.Seating(), record.Seating)
		}
		return tx.PutFight(&next, s.saved.Head, record)
	})
	if err == nil {
		s.saved, s.party, s.shown, s.starting = next, record.Party, nil, nil
		s.borrowed = append(s.borrowed, borrowed...)
	}
	return err
}

func (s shelf) Frame(n int) (json.RawMessage, error) {
	return s.read(fmt.Sprint("frame ", n), func(tx *store.Tx) json.RawMessage { return tx.Frame(s.saved.ID, n) })
}

func (s shelf) Setup(key string) (json.RawMessage, error) {
	return s.read("setup "+key, func(tx *store.Tx) json.RawMessage { return tx.Setup(s.saved.ID, key) })
}

func (s shelf) read(what string, from func(*store.Tx) json.RawMessage) (data json.RawMessage, err error) {
	err = s.campaign.store.Read(func(tx *store.Tx) error {
		switch data = from(tx); {
		case s.table != nil && tx.Head(s.saved.ID) != s.saved.Head:
			return store.ErrMoved
		case data == nil:
			return fmt.Errorf("%s is missing", what)
		}
		return nil
	})
	return data, err
}

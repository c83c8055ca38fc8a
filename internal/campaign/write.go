package campaign

import (
	"fray/internal/store"
	"fray/internal/table"
)

// change is a write that waits for its turn.
type change struct {
	apply func(*store.Tx, *store.Roster) error
	err   error
}

// write makes a change wholly or not at all. It hands over the saved roster to change, and adopts it once it is on disk.
// Changes that queue up behind one transaction share the next, and so share one wait for the disk.
// The function may run on another goroutine, and must take no fight's lock.
func (c *Campaign) write(apply func(*store.Tx, *store.Roster) error) error {
	mine := &change{apply, table.ErrFault} // which stands if a change before it panics
	c.mu.Lock()
	c.queued = append(c.queued, mine)
	c.mu.Unlock()

	c.writing.Lock()
	defer c.writing.Unlock()
	c.mu.Lock()
	batch := c.queued
	c.queued = nil
	c.mu.Unlock()
	if batch != nil {
		c.commit(batch)
	}
	return mine.err
}

func (c *Campaign) commit(batch []*change) {
	var saved *store.Roster
	refusals := make([]error, len(batch))
	failure := c.store.Write(func(tx *store.Tx) error {
		saved = c.current(tx)
		for i, change := range batch {
			next := saved.Clone()
			if refusals[i] = tx.Attempt(func() error { return change.apply(tx, next) }); refusals[i] == nil {
				tx.PutRoster(saved, next)
				saved = next
			}
		}
		return nil
	})
	for i, change := range batch {
		if change.err = failure; failure == nil {
			change.err = refusals[i]
		}
	}
	if failure == nil {
		c.adopt(saved)
	}
}

// current returns the roster in memory, unless another process has saved a later one.
func (c *Campaign) current(tx *store.Tx) *store.Roster {
	if r := c.Roster(); r.Revision == tx.Revision() {
		return r
	}
	return tx.Roster()
}

// adopt takes up a roster that has been saved, unless a later one has been taken up.
func (c *Campaign) adopt(next *store.Roster) {
	for r := c.Roster(); r.Revision < next.Revision; r = c.Roster() {
		if c.roster.CompareAndSwap(r, next) {
			if c.changed.fire(); next.Tokens != r.Tokens {
				c.renewed.fire()
			}
		}
	}
}

// transaction is a write that is under way.
type transaction struct {
	tx     *store.Tx
	roster *store.Roster
}

// transact makes one write of a change and of all the steps that it has the fight take. The fight must be held, with its table open.
func (f *Fight) transact(apply func(*store.Tx, *store.Roster) error) error {
	saved, borrowed := f.saved, f.borrowed
	err := f.campaign.write(func(tx *store.Tx, r *store.Roster) error {
		f.within = &transaction{tx, r}
		defer func() { f.within = nil }()
		return apply(tx, r)
	})
	if err != nil && f.saved.Head != saved.Head { // the table has taken steps that the file lacks
		f.saved, f.borrowed = saved, borrowed
		f.close()
	}
	return err
}

// write saves a step, by itself or as part of the write that is under way.
func (f *Fight) write(apply func(*store.Tx, *store.Roster) error) error {
	if f.within != nil {
		return apply(f.within.tx, f.within.roster)
	}
	return f.campaign.write(apply)
}

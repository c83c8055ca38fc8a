package campaign

import "fray/internal/store"

// SetAddress remembers which of this machine's addresses the links should use, or with "" forgets it.
func (c *Campaign) SetAddress(host string) error {
	return c.write(func(_ *store.Tx, r *store.Roster) error { r.Address = host; return nil })
}

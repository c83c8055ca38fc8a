package campaign

import (
	"slices"
	"strings"

	"fray/internal/store"
	"fray/internal/table"
)

// UsualPace is the word for the pace that was last chosen at this campaign's table.
const UsualPace = "usual"

// PaceFor reads the pace of a new fight: UsualPace, or what the command `pace` takes. The table's choice of shortcuts holds either way.
func PaceFor(usual table.Pace, text string) (table.Pace, error) {
	if strings.EqualFold(strings.TrimSpace(text), UsualPace) {
		return usual, nil
	}
	return usual.With(text)
}

// SetPace changes the usual pace by what the command `pace` takes, and returns it. Fights that have begun keep theirs.
func (c *Campaign) SetPace(text string) (pace table.Pace, err error) {
	err = c.write(func(_ *store.Tx, r *store.Roster) (err error) {
		pace, err = r.Pace.With(text)
		r.Pace = pace
		return err
	})
	return pace, err
}

// ordersOf returns the characters' standing orders, by name.
func ordersOf(r *store.Roster) map[string][]table.Order {
	orders := map[string][]table.Order{}
	for _, c := range r.Characters {
		orders[c.Sheet.Name] = c.Orders
	}
	return orders
}

// rememberHabits keeps any change to a fight's pace or its characters' standing orders for the next fight.
func rememberHabits(r *store.Roster, f *store.Fight, before, now table.Seating) {
	if now.Pace != before.Pace {
		r.Pace = now.Pace
	}
	for _, link := range f.Links {
		if i := characterAt(r, link.Character); i >= 0 && !slices.Equal(now.Orders[link.Cast], before.Orders[link.Cast]) {
			changed := *r.Characters[i]
			changed.Orders, r.Characters[i] = now.Orders[link.Cast], &changed
		}
	}
}

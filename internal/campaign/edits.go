package campaign

import (
	"slices"

	"fray/internal/store"
	"fray/internal/table"
)

// baseEdit is an edit of a character that is on its way to the table.
type baseEdit struct {
	character int64
	store.Edit
}

// trackEdits keeps each edit whole as a fight moves through its history: undo takes all of it back, and redo gives all of it again.
// The table alone can't, since under the other rule set it holds only a converted sheet.
func trackEdits(r *store.Roster, f *store.Fight, record table.Record, made *baseEdit) {
	f.Links = slices.Clone(f.Links)
	for i := range f.Links {
		link := &f.Links[i]
		link.Edits = slices.Clone(link.Edits)
		if record.Frame == nil {
			travelEdits(r, f.ID, link, record.At)
			continue
		}
		link.Edits = slices.DeleteFunc(link.Edits, func(e store.Edit) bool { return e.Undone }) // a new step ends redo
		if made != nil && made.character == link.Character {
			link.Edits = append(link.Edits, store.Edit{Frame: record.At, Before: made.Before, After: made.After})
		}
	}
}

func travelEdits(r *store.Roster, fight int64, link *store.Link, frame int) {
	turn := func(e *store.Edit) {
		from, to := e.Before, e.After
		if e.Undone = !e.Undone; e.Undone {
			from, to = to, from
		}
		if i := characterAt(r, link.Character); i >= 0 && r.Characters[i].Since <= fight {
			changed := *r.Characters[i]
			merge(&changed.Sheet, from, to)
			replace(r, i, changed)
		}
	}
	for i, e := range slices.Backward(link.Edits) {
		if !e.Undone && e.Frame > frame {
			turn(&link.Edits[i])
		}
	}
	for i, e := range link.Edits {
		if e.Undone && e.Frame <= frame {
			turn(&link.Edits[i])
		}
	}
}

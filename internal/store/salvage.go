package store

import (
	"fmt"
	"slices"

	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/table"
)

// mostProbes bounds the search for records in a table whose highest id can't be read.
const mostProbes = 20_000

// Loss is a part of a campaign that can't be read.
type Loss struct {
	What    string   `json:"what"`
	Why     string   `json:"why"`
	Remains []string `json:"remains,omitempty" doc:"What is left of it, for reading: a record's text, or a fight's log."`
}

// Salvage reads all of a campaign but its seats, going round whatever can't be read, and returns what that was.
// It hands over the fights one at a time, the oldest first; one that keep refuses is lost too.
func (tx *Tx) Salvage(keep func(*Fight, *table.Memory) error) (*Roster, []Loss) {
	s, r := &salvage{Tx: tx}, &Roster{House: map[sheet.Rules]string{}}
	s.attempt("the settings", func() { r.Standing = tx.standing() })
	for _, g := range rules.Games() {
		s.attempt(fmt.Sprint("the house rules for ", g.Name), func() { r.House[g.Name] = tx.house(g.Name) })
	}
	const lastID, lastFight = `SELECT last_id FROM campaign`, `SELECT seq FROM sqlite_sequence WHERE name = 'fights'`
	r.Characters = records(s, "character", "sheet", lastID, tx.characters)
	r.Creatures = records(s, "creature", "sheet", lastID, tx.creatures)
	r.Encounters = inOrder(records(s, "encounter", "text", lastID, tx.encounters))
	for _, f := range records(s, "fight", "summary", lastFight, tx.fights) {
		var whole *table.Memory
		err := tx.try(func() { whole = tx.whole(f, `fight = ?`) })
		// The plus sign makes SQLite do without the indexes, which may be all that is damaged.
		if err == nil || tx.try(func() { whole = tx.whole(f, `+fight = ?`) }) == nil {
			err = keep(f, whole)
		}
		if err != nil {
			s.lost = append(s.lost, Loss{fmt.Sprintf("fight %d (%q)", f.ID, f.Title), Cause(err), s.logText(f.ID)})
		}
	}
	return r, s.lost
}

type salvage struct {
	*Tx
	lost []Loss
}

func (s *salvage) attempt(what string, read func()) {
	if err := s.try(read); err != nil {
		s.lost = append(s.lost, Loss{What: what, Why: Cause(err)})
	}
}

// records reads the table of one kind of record, and if that fails asks for each id up to the one that lastID selects.
// The column is the one to keep as the remains of a record that can be found but not understood.
func records[T any](s *salvage, kind, column, lastID string, read func(where string, args ...any) []*T) (found []*T) {
	if s.try(func() { found = read(`ORDER BY id`) }) == nil {
		return found
	}
	var last int64
	if s.try(func() { last = one[int64](s.Tx, lastID) }) != nil {
		last = mostProbes
	}
	found = nil
	var gapFrom int64 // This is the first of a run of ids on unreadable pages, which make one loss.
	for id := int64(1); id <= last; id++ {
		var record []*T
		var text string
		err := s.try(func() { record = read(`WHERE id = ?`, id) })
		switch {
		case err == nil:
			found, gapFrom = append(found, record...), 0
		case s.try(func() { text = one[string](s.Tx, `SELECT `+column+` FROM `+kind+`s WHERE id = ?`, id) }) == nil:
			s.lost, gapFrom = append(s.lost, Loss{recordName(kind, id, text), Cause(err), []string{text}}), 0
		case gapFrom == 0:
			s.lost, gapFrom = append(s.lost, Loss{What: fmt.Sprintf("any %s with id %d", kind, id), Why: Cause(err)}), id
		default:
			s.lost[len(s.lost)-1].What = fmt.Sprintf("any %ss with ids from %d to %d", kind, gapFrom, id)
		}
	}
	return found
}

// logText reads a fight's log from its start, and if that meets a bad page, from its end too.
func (s *salvage) logText(id int64) (text []string) {
	read := func(order string) (lines []string, err error) {
		err = s.try(func() {
			for _, line := range all(s.Tx, func(l *string) []any { return []any{l} }, `SELECT text FROM lines WHERE fight = ? ORDER BY n `+order, id) {
				lines = append(lines, *line)
			}
		})
		return lines, err
	}
	text, err := read(`ASC`)
	if err != nil {
		end, _ := read(`DESC`)
		slices.Reverse(end)
		text = slices.Concat(text, []string{"[Some of the log is lost here.]"}, end)
	}
	return text
}

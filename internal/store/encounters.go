package store

import (
	"cmp"
	"slices"
)

// SavedEncounter is a prepared encounter. It is kept as the GM wrote it, and read afresh whenever it is used,
// so that the names in it stand for the campaign's sheets as they are then.
type SavedEncounter struct {
	ID      int64  `json:"id"`
	Group   string `json:"group,omitempty" doc:"The name of its group, if it is in one."`
	File    string `json:"file,omitempty" doc:"The name of the file that it came from."`
	Text    string `json:"text" doc:"An encounter file."`
	Started int64  `json:"started,omitempty" doc:"When a fight was last started from it, in Unix time."`
}

// placed is an encounter with its place in the list.
type placed struct {
	SavedEncounter
	place int
}

// keepsEncounters is false for an inspected database from before the table was added.
func (tx *Tx) keepsEncounters() bool {
	return one[bool](tx, `SELECT count(*) FROM sqlite_schema WHERE name = 'encounters'`)
}

func (tx *Tx) encounters(where string, args ...any) []*placed {
	if !tx.keepsEncounters() {
		return nil
	}
	return all(tx, func(e *placed) []any { return []any{&e.ID, &e.place, &e.Group, &e.File, &e.Text, &e.Started} },
		`SELECT id, place, group_name, file_name, text, started FROM encounters `+where, args...)
}

func inOrder(read []*placed) (list []*SavedEncounter) {
	slices.SortStableFunc(read, func(a, b *placed) int { return cmp.Compare(a.place, b.place) })
	for _, e := range read {
		list = append(list, &e.SavedEncounter)
	}
	return list
}

func (tx *Tx) putEncounters(saved, list []*SavedEncounter) {
	if slices.Equal(saved, list) {
		return
	}
	for _, e := range missing(saved, list) {
		tx.exec(`DELETE FROM encounters WHERE id = ?`, e.ID)
	}
	for _, e := range missing(list, saved) {
		tx.exec(`INSERT INTO encounters VALUES (?, -1, ?, ?, ?, ?)`, e.ID, e.Group, e.File, e.Text, e.Started)
	}
	ids := make([]int64, len(list))
	for i, e := range list {
		ids[i] = e.ID
	}
	tx.exec(`UPDATE encounters SET place = listed.key FROM json_each(?) AS listed WHERE encounters.id = listed.value AND place <> listed.key`, asJSON{&ids})
}

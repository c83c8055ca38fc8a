package store

import (
	"encoding/json"
	"errors"
	"time"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/table"
	"fray/internal/voice"
)

// ErrMoved is returned for a save that doesn't follow the saved fight, which another process has changed or deleted.
var ErrMoved = errors.New("this fight has moved on in another window")

// Listing describes a fight in a list.
type Listing struct {
	ID int64 `json:"id"`
	table.Summary
	Between bool      `json:"between" doc:"It is the time between fights: no foe has come in."`
	Guests  bool      `json:"guests" doc:"Its party are guests, and it changes none of the campaign's sheets."`
	Started time.Time `json:"started"`
	Updated time.Time `json:"updated"`
}

// Fight is a saved fight, without its log and its history.
type Fight struct {
	Listing
	Links []Link
	Head  string
	// Request is the key of the request that started it, if there was one.
	Request string
}

// Link ties one of a fight's party to the campaign's character.
type Link struct {
	Cast      engine.ID `json:"cast"`
	Character int64     `json:"character"`
	// Born is set when the character came into the campaign by joining this fight.
	Born bool `json:"born,omitempty"`
	// Displaced is the character's Since from before this fight took it in, for as long as this fight hasn't changed it.
	Displaced int64  `json:"displaced,omitempty"`
	Edits     []Edit `json:"edits,omitempty"`
}

// Edit is a change to a character's base values that is also a step in a fight, and is undone and redone with it.
// Its sheets are the campaign's, which may hold more than the fight's rule set can.
type Edit struct {
	Frame  int             `json:"frame"`
	Before sheet.Combatant `json:"before"`
	After  sheet.Combatant `json:"after"`
	Undone bool            `json:"undone,omitempty"`
}

type unixTime struct{ *time.Time }

func (t unixTime) Scan(column any) error {
	seconds, _ := column.(int64)
	*t.Time = time.Unix(seconds, 0).UTC()
	return nil
}

func (tx *Tx) fights(where string, args ...any) []*Fight {
	return all(tx, func(f *Fight) []any {
		return []any{&f.ID, &f.Request, unixTime{&f.Started}, unixTime{&f.Updated},
			inRecord{"fight", &f.ID, underRules{&f.Rules, nil, asJSON{&f.Summary}}}, &f.Between, &f.Guests, inRecord{"fight", &f.ID, asJSON{&f.Links}}, &f.Head}
	}, `SELECT id, coalesce(request, ''), started, updated, summary, between_fights, guests, links, head FROM fights `+where, args...)
}

// Fights returns every fight, the newest first.
func (tx *Tx) Fights() []*Fight { return tx.fights(`ORDER BY id DESC`) }

// Fight returns a fight, or nil.
func (tx *Tx) Fight(id int64) *Fight {
	if found := tx.fights(`WHERE id = ?`, id); len(found) > 0 {
		return found[0]
	}
	return nil
}

// Head returns a fight's head, or "".
func (tx *Tx) Head(id int64) string {
	return one[string](tx, `SELECT head FROM fights WHERE id = ?`, id)
}

// Requested returns the fight that the request with this key started, or 0.
func (tx *Tx) Requested(key string) int64 {
	return one[int64](tx, `SELECT id FROM fights WHERE request = ?`, key)
}

// NextFight returns an id above that of every fight that there has been.
func (tx *Tx) NextFight() int64 {
	return one[int64](tx, `SELECT seq FROM sqlite_sequence WHERE name = 'fights'`) + 1
}

// PutFight saves a fight and a record of its change. The saved head must be the one that it follows, or "" for a new fight.
func (tx *Tx) PutFight(f *Fight, follows string, record table.Record) error {
	if follows == "" {
		tx.exec(`INSERT INTO fights VALUES (?, nullif(?, ''), ?, ?, ?, ?, ?, ?, ?)`,
			f.ID, f.Request, f.Started.Unix(), f.Updated.Unix(), asJSON{&f.Summary}, f.Between, f.Guests, asJSON{&f.Links}, f.Head)
	} else if tx.exec(`UPDATE fights SET updated = ?, summary = ?, between_fights = ?, links = ?, head = ? WHERE id = ? AND head = ?`,
		f.Updated.Unix(), asJSON{&f.Summary}, f.Between, asJSON{&f.Links}, f.Head, f.ID, follows) == 0 {
		return ErrMoved
	}
	if record.Frame != nil {
		tx.exec(`DELETE FROM frames WHERE fight = ? AND n >= ?`, f.ID, record.At)
		tx.putFrame(f.ID, record.At, record.Frame)
	}
	for key, setup := range record.Setups {
		tx.exec(`INSERT OR IGNORE INTO setups VALUES (?, ?, ?)`, f.ID, key, string(setup))
	}
	tx.exec(`DELETE FROM lines WHERE fight = ? AND n >= ?`, f.ID, record.LogFrom)
	for i, line := range record.Lines {
		tx.exec(`INSERT INTO lines VALUES (?, ?, ?, ?, ?, ?, ?)`, f.ID, record.LogFrom+i, string(line.Kind), line.Text, line.Vague, line.Secret, asJSON{&line.Extras})
	}
	return nil
}

func (tx *Tx) putFrame(id int64, n int, frame json.RawMessage) {
	tx.exec(`INSERT INTO frames VALUES (?, ?, ?)`, id, n, string(frame))
}

// DeleteFight deletes a fight.
func (tx *Tx) DeleteFight(id int64) { tx.exec(`DELETE FROM fights WHERE id = ?`, id) }

// Frame returns one of a fight's frames, or nil.
func (tx *Tx) Frame(id int64, n int) json.RawMessage {
	return one[[]byte](tx, `SELECT frame FROM frames WHERE fight = ? AND n = ?`, id, n)
}

// Setup returns one of a fight's setups, or nil.
func (tx *Tx) Setup(id int64, key string) json.RawMessage {
	return one[[]byte](tx, `SELECT setup FROM setups WHERE fight = ? AND key = ?`, id, key)
}

// Log returns a fight's whole log.
func (tx *Tx) Log(id int64) []voice.Line {
	rows := all(tx, func(l *voice.Line) []any { return []any{&l.Kind, &l.Text, &l.Vague, &l.Secret, asJSON{&l.Extras}} },
		`SELECT kind, text, vague, secret, `+tx.added("lines", "extras", "{}")+` FROM lines WHERE fight = ? ORDER BY n`, id)
	log := make([]voice.Line, len(rows))
	for i, line := range rows {
		log[i] = *line
	}
	return log
}

// whole reads all that is kept of a fight, finding its frames and setups by a condition on its id.
func (tx *Tx) whole(f *Fight, where string) *table.Memory {
	whole := &table.Memory{Head: json.RawMessage(f.Head), Log: tx.Log(f.ID), Setups: map[string]json.RawMessage{}}
	for _, frame := range all(tx, func(data *[]byte) []any { return []any{data} }, `SELECT frame FROM frames WHERE `+where+` ORDER BY n`, f.ID) {
		whole.Frames = append(whole.Frames, *frame)
	}
	for _, row := range all(tx, func(row *[2]string) []any { return []any{&row[0], &row[1]} }, `SELECT key, setup FROM setups WHERE `+where, f.ID) {
		whole.Setups[row[0]] = json.RawMessage(row[1])
	}
	return whole
}

// PutWhole saves a new fight with all that is kept of it.
func (tx *Tx) PutWhole(f *Fight, whole *table.Memory) error {
	f.Head = string(whole.Head)
	err := tx.PutFight(f, "", table.Record{Setups: whole.Setups, Lines: whole.Log})
	for n, frame := range whole.Frames {
		tx.putFrame(f.ID, n, frame)
	}
	return err
}

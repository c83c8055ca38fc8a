package store

import (
	"maps"
	"slices"
	"strings"

	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/table"
)

// Roster is all of a campaign but its fights. Its records are shared with its clones:
// to change one, put a changed copy in its place.
type Roster struct {
	Standing
	Characters []*Character
	Creatures  []*Creature
	Seats      []*Seat
	// Encounters are the prepared ones, in the GM's order.
	Encounters []*SavedEncounter
	// House is the text of each game's house rules.
	House map[sheet.Rules]string
}

// Standing is the part of a roster that is no list.
type Standing struct {
	// Revision counts the changes that have been saved.
	Revision int64
	lastID   int64
	// Followed is the fight that the phones follow, or 0.
	Followed int64
	Settings Settings
	Tokens   Tokens
	// Pace is the one that was last chosen at the table.
	Pace table.Pace
	// Address is the one that the GM chose for the links. It belongs to this machine, so no export has it.
	Address string
}

// Settings say what players get.
type Settings struct {
	Numbers bool `json:"numbers" doc:"Players see the foes' whole sheets and all the arithmetic, whatever health and hide_needs say."`
	Odds    bool `json:"odds" doc:"Players see the odds at their own prompts."`
	Advice  bool `json:"advice" doc:"Players may ask for advice at their own prompts."`

	Health     table.Health `json:"health,omitempty" enum:"nothing,words,numbers" doc:"What players are told of the foes' health. Without it, words."`
	HideNeeds  bool         `json:"hide_needs,omitempty" doc:"Players aren't told what they need to roll."`
	EditSheets bool         `json:"edit_sheets,omitempty" doc:"Players may edit their own sheets, and make new characters."`
}

// Tokens are the secrets in the table's three links.
type Tokens struct{ GM, Join, Screen string }

// Character is one of the campaign's party.
type Character struct {
	ID      int64           `json:"id"`
	Rules   sheet.Rules     `json:"rules" doc:"The rule set that its sheet is written for."`
	Present bool            `json:"present" doc:"It takes part in the next fight."`
	Since   int64           `json:"since,omitempty" doc:"Fights with a lower id no longer change this sheet."`
	Sheet   sheet.Combatant `json:"sheet" doc:"Its base values, and under current the harm that it carries."`
	Orders  []table.Order   `json:"orders,omitempty" doc:"Its standing orders, which it brings to each fight that is started with a pace."`
}

// Creature is a stat block that has been saved.
type Creature struct {
	ID    int64           `json:"id"`
	Rules sheet.Rules     `json:"rules"`
	Sheet sheet.Combatant `json:"sheet"`
}

// Seat is one player's place at the table.
type Seat struct {
	ID         int64        `json:"id"`
	Name       string       `json:"name,omitempty" doc:"The player's name."`
	Characters []string     `json:"characters" doc:"The names of those that it plays."`
	Standing   SeatStanding `json:"standing,omitempty" enum:"asking,asking_back,revoked" doc:"Absent once it is seated. Until then its characters are only held for it."`
	Wants      []string     `json:"wants,omitempty" doc:"The characters that it is asking for."`
	Rolled     bool         `json:"rolled,omitempty" doc:"fray rolls all its dice."`
	Token      string       `json:"-"`
	// Request is the key of the request that made it.
	Request string `json:"-"`
}

// SeatStanding is whether a seat is in play.
type SeatStanding string

// The standings.
const (
	Seated     SeatStanding = ""
	Asking     SeatStanding = "asking"      // it waits for the GM to agree
	AskingBack SeatStanding = "asking_back" // the same, after it was revoked
	Revoked    SeatStanding = "revoked"
)

// Waits reports whether the seat waits for the GM's word.
func (s *Seat) Waits() bool { return s.Standing == Asking || s.Standing == AskingBack }

// Clone returns a roster whose lists may be changed.
func (r *Roster) Clone() *Roster {
	house := map[sheet.Rules]string{}
	maps.Copy(house, r.House)
	return &Roster{r.Standing, slices.Clone(r.Characters), slices.Clone(r.Creatures), slices.Clone(r.Seats), slices.Clone(r.Encounters), house}
}

// NewID returns an id that no character, creature, seat or prepared encounter has had.
func (r *Roster) NewID() int64 {
	r.lastID++
	return r.lastID
}

// Revision returns that of the saved roster.
func (tx *Tx) Revision() int64 { return one[int64](tx, `SELECT revision FROM campaign`) }

// Roster reads the roster.
func (tx *Tx) Roster() *Roster {
	r := &Roster{Standing: tx.standing(), Characters: tx.characters(`ORDER BY id`), Creatures: tx.creatures(`ORDER BY id`), House: map[sheet.Rules]string{}}
	for _, g := range rules.Games() {
		r.House[g.Name] = tx.house(g.Name)
	}
	r.Seats = all(tx, func(s *Seat) []any {
		return []any{&s.ID, &s.Token, &s.Request, &s.Name, inRecord{"seat", &s.ID, asJSON{&s.Characters}}, &s.Standing, asJSON{&s.Wants}, &s.Rolled}
	}, `SELECT id, token, request, name, characters, `+
		tx.added("seats", "standing", "")+`, `+tx.added("seats", "wants", "null")+`, `+tx.added("seats", "rolled", "0")+` FROM seats ORDER BY id`)
	r.Encounters = inOrder(tx.encounters(`ORDER BY id`))
	return r
}

func (tx *Tx) standing() Standing {
	for _, s := range all(tx, func(s *Standing) []any {
		return []any{
			&s.Revision, &s.lastID, &s.Followed, &s.Settings.Numbers, &s.Settings.Odds, &s.Settings.Advice, &s.Tokens.GM, &s.Tokens.Join, &s.Tokens.Screen,
			asText{&s.Pace}, &s.Settings.Health, &s.Settings.HideNeeds, &s.Settings.EditSheets, &s.Address,
		}
	}, `SELECT revision, last_id, followed, show_numbers, show_odds, show_advice, gm_token, join_token, screen_token, `+strings.Join([]string{
		tx.added("campaign", "pace", "brisk"), tx.added("campaign", "show_health", ""), tx.added("campaign", "hide_needs", "0"), tx.added("campaign", "edit_sheets", "0"),
		tx.added("campaign", "address", ""),
	}, ", ")+` FROM campaign`) {
		return *s
	}
	return Standing{}
}

func (tx *Tx) house(rules sheet.Rules) string {
	return one[string](tx, `SELECT text FROM house_rules NOT INDEXED WHERE rules = ?`, rules.String())
}

func (tx *Tx) characters(where string, args ...any) []*Character {
	return all(tx, func(c *Character) []any {
		return []any{&c.ID, &c.Rules, inRecord{"character", &c.ID, underRules{&c.Rules, &c.Sheet, asJSON{&c.Sheet}}}, &c.Present, &c.Since, asJSON{&c.Orders}}
	}, `SELECT id, rules, sheet, present, since, `+tx.added("characters", "orders", "null")+` FROM characters `+where, args...)
}

func (tx *Tx) creatures(where string, args ...any) []*Creature {
	return all(tx, func(c *Creature) []any {
		return []any{&c.ID, &c.Rules, inRecord{"creature", &c.ID, underRules{&c.Rules, &c.Sheet, asJSON{&c.Sheet}}}}
	}, `SELECT id, rules, sheet FROM creatures `+where, args...)
}

// PutRoster saves how a clone differs from the saved roster, and if it does gives it the next revision.
func (tx *Tx) PutRoster(saved, r *Roster) {
	if r.Standing == saved.Standing && maps.Equal(r.House, saved.House) && slices.Equal(r.Characters, saved.Characters) &&
		slices.Equal(r.Creatures, saved.Creatures) && slices.Equal(r.Seats, saved.Seats) && slices.Equal(r.Encounters, saved.Encounters) {
		return
	}
	r.Revision++
	tx.exec(`UPDATE campaign SET revision = ?, last_id = ?, followed = ?, show_numbers = ?, show_odds = ?, show_advice = ?,
		gm_token = ?, join_token = ?, screen_token = ?, pace = ?, show_health = ?, hide_needs = ?, edit_sheets = ?, address = ?`,
		r.Revision, r.lastID, r.Followed, r.Settings.Numbers, r.Settings.Odds, r.Settings.Advice, r.Tokens.GM, r.Tokens.Join, r.Tokens.Screen,
		r.Pace.String(), r.Settings.Health, r.Settings.HideNeeds, r.Settings.EditSheets, r.Address)
	for _, g := range rules.Games() {
		if text := r.House[g.Name]; text != saved.House[g.Name] {
			tx.exec(`REPLACE INTO house_rules VALUES (?, ?)`, g.Name.String(), text)
		}
	}
	for _, c := range missing(saved.Characters, r.Characters) {
		tx.exec(`DELETE FROM characters WHERE id = ?`, c.ID)
	}
	for _, c := range missing(r.Characters, saved.Characters) {
		tx.exec(`INSERT INTO characters VALUES (?, ?, ?, ?, ?, ?)`, c.ID, c.Rules.String(), asJSON{&c.Sheet}, c.Present, c.Since, asJSON{&c.Orders})
	}
	for _, c := range missing(saved.Creatures, r.Creatures) {
		tx.exec(`DELETE FROM creatures WHERE id = ?`, c.ID)
	}
	for _, c := range missing(r.Creatures, saved.Creatures) {
		tx.exec(`INSERT INTO creatures VALUES (?, ?, ?)`, c.ID, c.Rules.String(), asJSON{&c.Sheet})
	}
	for _, s := range missing(saved.Seats, r.Seats) {
		tx.exec(`DELETE FROM seats WHERE id = ?`, s.ID)
	}
	for _, s := range missing(r.Seats, saved.Seats) {
		tx.exec(`INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)`, s.ID, s.Token, s.Request, s.Name, asJSON{&s.Characters}, s.Standing, asJSON{&s.Wants}, s.Rolled)
	}
	tx.putEncounters(saved.Encounters, r.Encounters)
}

// missing returns the records that are not among the others.
func missing[T any](records, others []*T) []*T {
	if slices.Equal(records, others) {
		return nil
	}
	among := make(map[*T]bool, len(others))
	for _, other := range others {
		among[other] = true
	}
	return slices.DeleteFunc(slices.Clone(records), func(record *T) bool { return among[record] })
}

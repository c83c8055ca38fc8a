package campaign

import (
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"maps"
	mathrand "math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"fray/internal/store"
)

// Role is what a token lets its bearer do.
type Role string

// The roles.
const (
	GM     Role = "gm"
	Player Role = "seat"
	Screen Role = "screen" // reads what players share
	Joiner Role = "join"   // may take a seat
	Asker  Role = "asking" // has asked for one, and waits for the GM
)

// Caller is the bearer of a token.
type Caller struct {
	Role Role
	// Seat is nil but for a Player or an Asker.
	Seat  *store.Seat
	token string
}

// newToken returns 128 random bits or more.
func newToken() string { return rand.Text() }

// NewSeed returns a seed for a fight that nobody means to repeat.
func NewSeed() uint64 { return mathrand.Uint64() }

func same(secret, given string) bool {
	return given != "" && subtle.ConstantTimeCompare([]byte(secret), []byte(given)) == 1
}

// Identify returns who bears a token, or ErrNoEntry.
func (c *Campaign) Identify(token string) (Caller, error) {
	r := c.Roster()
	for _, role := range []Role{GM, Screen, Joiner} {
		if same(*tokenOf(&r.Tokens, role), token) {
			return Caller{Role: role, token: token}, nil
		}
	}
	for _, seat := range r.Seats {
		if role := map[store.SeatStanding]Role{store.Seated: Player, store.Asking: Asker, store.AskingBack: Asker}[seat.Standing]; role != "" && same(seat.Token, token) {
			return Caller{role, seat, token}, nil
		}
	}
	return Caller{}, ErrNoEntry
}

func tokenOf(tokens *store.Tokens, role Role) *string {
	switch role {
	case GM:
		return &tokens.GM
	case Screen:
		return &tokens.Screen
	}
	return &tokens.Join
}

// Renew revokes the token of the GM, the screen or the join link, and returns the one that takes its place.
func (c *Campaign) Renew(role Role) (string, error) {
	token := newToken()
	return token, c.write(func(_ *store.Tx, r *store.Roster) error { *tokenOf(&r.Tokens, role) = token; return nil })
}

// Claim is what a player asks of a seat.
type Claim struct {
	Name       string   `json:"name,omitempty" maxLength:"60" doc:"The player's name."`
	Characters []string `json:"characters" maxItems:"50" doc:"Names from the state's party."`
}

// SetRolled says whether fray rolls all of a seat's dice.
func (c *Campaign) SetRolled(id int64, rolled bool) (seat *store.Seat, err error) {
	err = c.changeSeat(Caller{Role: GM}, id, func(r *store.Roster, i int) error {
		seat = new(*r.Seats[i])
		r.Seats[i], seat.Rolled = seat, rolled
		return nil
	})
	return seat, err
}

// SetSeat changes who a seat plays. Players may change their own; the GM may change any, and take characters from others.
func (c *Campaign) SetSeat(by Caller, id int64, claim Claim) (seat *store.Seat, err error) {
	offered := c.offered()
	err = c.changeSeat(by, id, func(r *store.Roster, i int) error {
		seat = new(*r.Seats[i])
		r.Seats[i] = seat
		return claim.settle(r, seat, offered, by.Role == GM)
	})
	return seat, err
}

// DeleteSeat is RevokeSeat that frees the characters.
func (c *Campaign) DeleteSeat(by Caller, id int64) error { return c.RevokeSeat(by, id, false) }

// RevokeSeat shuts a phone out until the GM lets it back. Its characters may be held, so that nobody gets them without the GM's word.
// A player who leaves may come back freely, and so may one whom the GM revokes a second time, which forgets the seat.
func (c *Campaign) RevokeSeat(by Caller, id int64, hold bool) error {
	return c.changeSeat(by, id, func(r *store.Roster, i int) error {
		seat := *r.Seats[i]
		if by.Role == Player || seat.Standing == store.Asking || by.Role == GM && seat.Standing == store.Revoked {
			r.Seats = slices.Delete(r.Seats, i, i+1)
			return nil
		}
		if !hold && seat.Standing == store.Seated {
			seat.Characters = []string{}
		}
		r.Seats[i], seat.Standing, seat.Wants = &seat, store.Revoked, nil
		return nil
	})
}

func (c *Campaign) changeSeat(by Caller, id int64, change func(r *store.Roster, i int) error) error {
	if by.Role != GM && (by.Seat == nil || by.Seat.ID != id) {
		return refuse(ErrForbidden, "that is not your seat")
	}
	return c.write(func(_ *store.Tx, r *store.Roster) error {
		i := slices.IndexFunc(r.Seats, func(s *store.Seat) bool { return s.ID == id })
		if i < 0 {
			return refuse(ErrNotFound, "there is no seat %d", id)
		}
		return change(r, i)
	})
}

func (claim Claim) settle(r *store.Roster, seat *store.Seat, offered []string, mayTake bool) error {
	offered, seat.Wants = slices.Concat(offered, seat.Characters), nil
	granted := &seat.Characters
	if seat.Waits() {
		granted = &seat.Wants
	}
	*granted = []string{}
	seat.Name = strings.Join(strings.FieldsFunc(claim.Name, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " ")
	for _, name := range claim.Characters {
		i := indexFold(offered, strings.TrimSpace(name))
		if i < 0 {
			return fmt.Errorf("nobody in the party is called %q", name)
		}
		name = offered[i]
		switch j := holder(r, name); {
		case indexFold(*granted, name) >= 0:
			continue
		case seat.Waits():
		case j >= 0 && !mayTake:
			return refuse(ErrConflict, "%s has a player already; the GM can free that seat", name)
		case j >= 0:
			unseat(r, name)
		}
		*granted = append(*granted, name)
	}
	return nil
}

// holder returns the place of the seat that plays a character, or that it is held for, or -1.
func holder(r *store.Roster, name string) int {
	return slices.IndexFunc(r.Seats, func(s *store.Seat) bool { return indexFold(s.Characters, name) >= 0 })
}

// unseat takes a character from the seat that holds it, if any does.
func unseat(r *store.Roster, name string) {
	if i := holder(r, name); i >= 0 {
		other := *r.Seats[i]
		other.Characters = slices.DeleteFunc(slices.Clone(other.Characters), func(held string) bool { return strings.EqualFold(held, name) })
		r.Seats[i] = &other
	}
}

// offered returns the names that a player can pick: the party at the followed table, and whoever else is present.
func (c *Campaign) offered() (names []string) {
	r := c.Roster()
	if f, err := c.Fight(r.Followed); err == nil {
		_ = f.with(func() error { // one that can't be read offers nobody
			for _, m := range f.party {
				names = append(names, f.nameOf(r, m))
			}
			return nil
		})
	}
	for _, character := range r.Characters {
		if character.Present && indexFold(names, character.Sheet.Name) < 0 {
			names = append(names, character.Sheet.Name)
		}
	}
	return names
}

// attendance returns how many streams each seat has open.
func (c *Campaign) attendance() map[int64]int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.online)
}

// Attend marks a seat as online, until the function that it returns is called.
func (c *Campaign) Attend(seat int64) (leave func()) {
	count := func(change int) {
		c.mu.Lock()
		if c.online[seat] += change; c.online[seat] == 0 {
			delete(c.online, seat)
		}
		c.mu.Unlock()
		c.changed.fire()
	}
	count(+1)
	return func() { count(-1) }
}

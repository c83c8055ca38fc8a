package campaign

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"fray/internal/engine"
	"fray/internal/store"
	"fray/internal/table"
	"fray/internal/voice"
)

// State is all that one caller may know of the campaign at one moment. Nothing in it may be changed.
type State struct {
	Role     Role           `json:"role" enum:"gm,seat,screen,join"`
	Settings store.Settings `json:"settings"`
	Party    []Offer        `json:"party" doc:"Those that a player can pick."`
	Seat     *store.Seat    `json:"seat,omitempty" doc:"Your seat."`
	Fight    *FightView     `json:"fight,omitempty" doc:"The fight that the phones follow, if there is one. The join link doesn't show it."`
	GM       *Ledger        `json:"gm,omitempty" doc:"Only the GM gets this."`
}

// Offer is a character that a seat can play.
type Offer struct {
	Name  string `json:"name"`
	Taken bool   `json:"taken" doc:"A seat plays it."`
	Yours bool   `json:"yours"`
}

// Ledger is the GM's part of the state.
type Ledger struct {
	Characters []*store.Character `json:"characters"`
	Seats      []Attendance       `json:"seats"`
	Pace       string             `json:"pace" enum:"brisk,full" doc:"The one that was last chosen, and that a new fight gets as the usual."`
	Problem    string             `json:"problem,omitempty" doc:"Why the followed fight can't be shown, or the campaign isn't being backed up."`
}

// Attendance is a seat as the GM sees it.
type Attendance struct {
	store.Seat
	Online bool `json:"online" doc:"It has an event stream open."`
}

// FightView is a fight as one caller sees it.
type FightView struct {
	ID      int64       `json:"id"`
	Between bool        `json:"between" doc:"It is the time between fights: no foe has come in."`
	Guests  bool        `json:"guests" doc:"Its party are guests, and it changes none of the campaign's sheets."`
	Yours   []engine.ID `json:"yours,omitempty" doc:"The cards that your seat plays."`
	table.View

	detached []string
	encoded  func() ([]byte, error)
}

// JSON encodes the view once, however many screens it goes to.
func (v *FightView) JSON() ([]byte, error) { return v.encoded() }

// JSON encodes the state.
func (s *State) JSON() ([]byte, error) { return json.Marshal(s) }

// Changes has a channel for each thing that was looked at, which is closed when that may have changed.
type Changes struct{ Campaign, Fight <-chan struct{} }

// State shows the campaign and the followed fight. It fails with ErrNoEntry if the caller's token has been revoked.
func (c *Campaign) State(who Caller) (*State, Changes, error) {
	changes := Changes{Campaign: c.changed.next()}
	who, err := c.Identify(who.token)
	if err != nil {
		return nil, changes, err
	}
	r := c.Roster()
	s := &State{Role: who.Role, Settings: r.Settings, Seat: who.Seat, Party: []Offer{}}
	if r.Followed != 0 {
		var f *Fight
		if f, err = c.Fight(r.Followed); err == nil {
			if changes.Fight = f.changed.next(); who.Role != Joiner {
				s.Fight, err = f.View(who)
			}
		}
	}
	for _, name := range c.offered() {
		s.Party = append(s.Party, Offer{name, holder(r, name) >= 0, who.Seat != nil && indexFold(who.Seat.Characters, name) >= 0})
	}
	if who.Role == GM {
		if s.GM = c.ledger(r); err != nil {
			s.GM.Problem = err.Error()
		}
		s.GM.Problem = strings.TrimSpace(s.GM.Problem + "\n" + c.Warning())
	}
	return s, changes, nil
}

func (c *Campaign) ledger(r *store.Roster) *Ledger {
	l := &Ledger{Characters: append([]*store.Character{}, r.Characters...), Seats: []Attendance{}, Pace: r.Pace.Name()}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, seat := range r.Seats {
		l.Seats = append(l.Seats, Attendance{*seat, c.online[seat.ID] > 0})
	}
	return l
}

// FightFor returns a fight if the caller may see it. The GM sees any; players and the screen, the one that is followed.
func (c *Campaign) FightFor(who Caller, id int64) (*Fight, error) {
	if who.Role != GM && id != c.Roster().Followed {
		return nil, refuse(table.ErrStale, "that fight is not the one at the table")
	}
	return c.Fight(id)
}

// Watch shows one fight to the GM. It fails with ErrNoEntry if their token has been revoked.
// That is the only change to the campaign that it reports, so that one fight's harm doesn't wake every other's screens.
func (f *Fight) Watch(who Caller) (*FightView, Changes, error) {
	changes := Changes{f.campaign.renewed.next(), f.changed.next()}
	who, err := f.campaign.Identify(who.token)
	if err != nil {
		return nil, changes, err
	}
	v, err := f.View(who)
	return v, changes, err
}

// View shows the fight to a caller.
func (f *Fight) View(who Caller) (v *FightView, err error) {
	err = f.with(func() error { v = f.view(who); return nil })
	return v, err
}

func (f *Fight) view(who Caller) *FightView {
	a, warnings := f.audience(who), f.detached()
	if a.GM && f.shown != nil && slices.Equal(f.shown.detached, warnings) {
		return f.shown
	}
	v := &FightView{ID: f.saved.ID, Between: f.saved.Between, Guests: f.saved.Guests, Yours: a.Seats, View: f.table.View(a)}
	v.Title, v.encoded = f.saved.Title, sync.OnceValues(func() ([]byte, error) { return json.Marshal(v) })
	if a.GM {
		v.GM.Warnings, v.detached, f.shown = slices.Concat(v.GM.Warnings, warnings), warnings, v
	}
	return v
}

// Detached warns the GM of any characters whose sheets this fight no longer changes. The GM's View has the same warning.
func (f *Fight) Detached() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.detached()
}

func (f *Fight) detached() []string {
	r := f.campaign.Roster()
	var names []string
	for _, link := range f.saved.Links {
		if i := characterAt(r, link.Character); i >= 0 && r.Characters[i].Since > f.saved.ID {
			names = append(names, r.Characters[i].Sheet.Name)
		}
	}
	if names == nil {
		return nil
	}
	return []string{fmt.Sprintf("The campaign has moved on for %s: what happens here no longer reaches their sheets.", voice.List(names, "and"))}
}

func (f *Fight) audience(who Caller) table.Audience {
	r := f.campaign.Roster()
	a := table.Audience{GM: who.Role == GM, Numbers: r.Settings.Numbers}
	for _, m := range f.party {
		if who.Seat != nil && indexFold(who.Seat.Characters, f.nameOf(r, m)) >= 0 {
			a.Seats = append(a.Seats, m.ID)
		}
	}
	return a
}

// nameOf returns the name that seats know one of the party by: its character's, or else its label.
func (f *Fight) nameOf(r *store.Roster, m table.Carried) string {
	if link, linked := linkOf(&f.saved, m.ID); linked {
		if i := characterAt(r, link.Character); i >= 0 {
			return r.Characters[i].Sheet.Name
		}
	}
	return m.Sheet.Name
}

// Log returns the whole log, as a caller may read it.
func (f *Fight) Log(who Caller) (log []voice.Line, err error) {
	err = f.Look(func(t *table.Table) { log = t.Log(f.audience(who)) })
	return log, err
}

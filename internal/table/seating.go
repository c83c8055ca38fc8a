package table

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Seating says what the people at the table do themselves.
type Seating struct {
	// Bots have their decisions made for them.
	Bots Group
	// Asked have their dice asked for. The others' are rolled.
	Asked Group
	// Bag is set when chits come from a real bag.
	Bag  bool
	Pace Pace
	// Orders are the standing orders, each combatant's in the order that they are tried.
	Orders map[engine.ID][]Order
}

// DefaultSeating has people decide everything, and asks for the party's dice.
func DefaultSeating() Seating { return Seating{Asked: Group{Sides: [3]bool{sheet.Party: true}}} }

// Group is some of the cast. Each counts with the side that it came in on, so that a charmed character keeps its player.
// The GM's own dice and decisions count with the foes.
type Group struct {
	Sides  [3]bool
	Except map[engine.ID]bool
}

func (g Group) has(c *engine.Core, id engine.ID) bool {
	if member, listed := g.Except[id]; listed {
		return member
	}
	if id == engine.Nobody {
		return g.Sides[sheet.Foes]
	}
	return g.Sides[c.Cast[id].Side]
}

// selection is whole sides, newcomers included, and single combatants.
type selection struct {
	sides []sheet.Side
	ids   []engine.ID
}

// with returns the group with a selection in it, or out of it.
func (g Group) with(c *engine.Core, s selection, member bool) Group {
	except := map[engine.ID]bool{}
	maps.Copy(except, g.Except)
	for _, side := range s.sides {
		g.Sides[side] = member
		maps.DeleteFunc(except, func(id engine.ID, _ bool) bool { return int(id) >= len(c.Cast) || c.Cast[id].Side == side })
	}
	for _, id := range s.ids {
		except[id] = member
	}
	g.Except = except
	return g
}

// Seat returns the seating for an encounter in which bots play some and dice are asked of others.
// Each is named as in the commands `bot` and `ask`. With no names to ask, the party is asked, but for its bots.
func Seat(e *sheet.Encounter, bots, asked []string, bag bool) (Seating, error) {
	s, c := DefaultSeating(), rules.New(engine.NewSetup(e, true))
	s.Bag = bag
	if len(asked) > 0 {
		s.Asked = Group{}
	}
	for i, name := range slices.Concat(bots, asked) {
		if strings.EqualFold(name, "none") {
			continue
		}
		a, named := &voice.Args{Typed: voice.Read(name), Common: voice.Common{Core: c}}, &voice.Command{}
		if err := cmp.Or(readSelection(a, named), a.End()); err != nil {
			return s, err
		}
		who, isBot := selection{named.Sides, named.Who}, i < len(bots)
		if s.Asked = s.Asked.with(c, who, !isBot); isBot {
			s.Bots = s.Bots.with(c, who, true)
		}
	}
	return s, nil
}

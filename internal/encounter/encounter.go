// Package encounter turns what users write into package sheet's values, checked against a game's declaration, and turns those values back into text.
//
// Edits and conversions to another game are here too, since they pass the same checks.
// What it returns is normalised: defaults are filled in, keys are in lower case, every reference names something,
// every number is in range and no text can steer a terminal. Its errors are [Problems].
// It never edits a value that it is given, other than through [Check].
package encounter

import (
	"slices"
	"strconv"
	"strings"

	"fray/internal/sheet"
)

// Leave is something that Parse may let a file leave out.
type Leave uint8

// PartyOptional accepts a file that lists no party, for a campaign to supply one.
const PartyOptional Leave = 1

// Load reads an encounter file, and the files that it names.
func Load(path string) (*sheet.Encounter, error) {
	data, err := Disk(path)
	if err != nil {
		return nil, Problems{{File: path, Message: err.Error()}}
	}
	return Parse(path, data, Disk)
}

// Parse reads an encounter. The files that it names are found beside name, through files;
// with nil, as for an upload, it can read none.
func Parse(name string, data []byte, files Files, leave ...Leave) (*sheet.Encounter, error) {
	r := &reader{files: files}
	n := r.start(name, data)
	if n == nil || !r.isKind(n, EncounterFile) {
		return nil, r.err()
	}
	return r.result(r.encounter(n, slices.Contains(leave, PartyOptional)))
}

// Empty returns an encounter with nobody in it.
func Empty(rules sheet.Rules) *sheet.Encounter {
	return &sheet.Encounter{Rules: rules, Book: Book(rules)}
}

func (r *reader) result(e *sheet.Encounter) (*sheet.Encounter, error) {
	if err := r.err(); err != nil {
		return nil, err
	}
	return e, nil
}

var sides = []sheet.Side{sheet.Party, sheet.Foes, sheet.Bystanders}

func listOf(e *sheet.Encounter, side sheet.Side) *[]sheet.Combatant {
	return [...]*[]sheet.Combatant{sheet.Party: &e.Party, sheet.Foes: &e.Foes, sheet.Bystanders: &e.Bystanders}[side]
}

// An entry is a listed combatant and where it was written.
type entry struct {
	side sheet.Side
	i    int
}

func (r *reader) encounter(n *node, partyOptional bool) *sheet.Encounter {
	e, at := Empty(r.game.Name), placeOf(n)
	r.houseRules(n.take("house_rules"), n, &e.Options)
	e.Book = r.book
	for _, file := range n.take("use").asList() {
		r.known = append(r.known, r.rosterNamed(file)...)
	}
	r.moveIn()
	var given [3]*node
	for _, side := range sides {
		given[side] = n.get(side.String())
		n.take(side.String())
	}
	if options := n.get("options"); options != nil && options.kind == null {
		n.take("options")
	}
	read(r, n, e, "the file")
	if options := n.get("options"); options != nil {
		e.OwnOptions = names(options.keys, func(key *node) string { return key.text })
	}

	places := map[entry]place{}
	for _, side := range sides {
		r.side(e, side, given[side], places)
		switch {
		case side == sheet.Bystanders || side == sheet.Party && partyOptional || len(given[side].asList()) > 0:
		case given[side] != nil:
			r.refuse(given[side], "`%s` is empty; list at least one combatant, as in `- %s`", side, sample(combatantType))
		default:
			r.fail(at.field(side.String()), "`%s` is missing; list at least one combatant under it%s", side,
				[]string{", or a party file, as in `party: party.yaml`. Only the web table and a saved `fray play` bring the campaign's party", ""}[side])
		}
	}
	r.checkEncounter(e, at, places)
	return e
}

// side reads a list of combatants, in which a file's name stands for everyone in that file.
func (r *reader) side(e *sheet.Encounter, side sheet.Side, n *node, places map[entry]place) {
	listed := listOf(e, side)
	r.inParty = side == sheet.Party
	for _, item := range n.asList() {
		first := len(*listed)
		if r.full {
			return
		}
		if first >= sheet.MaxCombatants {
			r.refuse(item, "there are too many combatants: the limit is %d", sheet.MaxCombatants)
			r.full = true
			return
		}
		if item.kind == scalar && IsFileName(item.text) {
			*listed = append(*listed, r.rosterNamed(item)...)
		} else {
			*listed = append(*listed, r.combatant(item))
		}
		for i := first; i < len(*listed); i++ {
			places[entry{side, i}] = placeOf(item)
		}
	}
}

// checkEncounter checks all but the combatants' own sheets.
func (r *reader) checkEncounter(e *sheet.Encounter, at place, places map[entry]place) {
	tidy(r, e, at)
	if e.Surprise != nil && *e.Surprise == sheet.Bystanders {
		r.fail(at.field("surprise"), "`surprise` goes to the party or the foes")
	}
	cast, total := castOf(e), 0
	for _, side := range sides {
		for i := range e.Listed(side) {
			c := &e.Listed(side)[i]
			at := places[entry{side, i}].of(c.Name)
			before := total
			if total += headcount(c); before <= sheet.MaxCombatants && total > sheet.MaxCombatants && mostOf(c.Count) <= sheet.MaxCombatants {
				r.fail(at.field("count"), "there are too many combatants: the limit is %d", sheet.MaxCombatants)
			}
			if c.Tactics.Focus != "" && len(e.Party) > 0 {
				r.checkLabel(&c.Tactics.Focus, cast, at.field("tactics").field("focus"))
			}
			for _, summoned := range c.Summons() {
				if summoned.Tactics.Focus != "" && len(e.Party) > 0 {
					r.checkLabel(&summoned.Tactics.Focus, cast, at.of(summoned.Name))
				}
			}
		}
	}
	if o := e.Opening; o != nil && len(e.Party) > 0 && o.By != "" && o.At != "" {
		at := at.field("opening")
		by, ok := r.checkLabel(&o.By, cast, at.field("by"))
		if target, ok2 := r.checkLabel(&o.At, cast, at.field("at")); ok && ok2 && by == target {
			r.fail(at, "%s and %s are both among the %s; the opening blow is struck at the other side", o.By, o.At, by)
		}
	}
}

func headcount(c *sheet.Combatant) int { return min(max(mostOf(c.Count), 1), sheet.MaxCombatants+1) }

// A cast is everyone's listed name, with the side of each who bears it.
type cast struct {
	names []string
	sides map[string][]sheet.Side // by lower-case name
}

func castOf(e *sheet.Encounter) cast {
	c, total := cast{sides: map[string][]sheet.Side{}}, 0
	for _, side := range sides {
		for _, listed := range e.Listed(side) {
			key := strings.ToLower(listed.Name)
			if c.sides[key] == nil {
				c.names = append(c.names, listed.Name)
			}
			n := max(min(listed.Heads(), sheet.MaxCombatants-total), 1)
			c.sides[key], total = append(c.sides[key], slices.Repeat([]sheet.Side{side}, n)...), total+n
		}
	}
	return c
}

// checkLabel checks a listed name (Bandit) or a label (Bandit 2), respells it and returns that combatant's side.
func (r *reader) checkLabel(label *string, c cast, at place) (sheet.Side, bool) {
	name, number := *label, 0
	if c.sides[strings.ToLower(name)] == nil && r.isCharacter(name) {
		return sheet.Party, true
	}
	if stem := strings.TrimRight(name, "0123456789"); stem != name && c.sides[strings.ToLower(name)] == nil {
		number, _ = strconv.Atoi(name[len(stem):])
		name = strings.TrimSpace(stem)
	}
	if !r.refer(&name, "combatant", c.names, at) {
		return 0, false
	}
	bearers := c.sides[strings.ToLower(name)]
	if number > len(bearers) {
		r.fail(at, "there is no %s: the encounter has %d of that name", quote(*label), len(bearers))
		return 0, false
	}
	if *label = name; number > 0 && len(bearers) > 1 {
		*label += " " + strconv.Itoa(number)
	}
	return bearers[max(number-1, 0)], true
}

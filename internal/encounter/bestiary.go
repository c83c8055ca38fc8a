package encounter

import (
	"slices"
	"strings"

	"fray/internal/rules"
	"fray/internal/sheet"
)

// roster is the form of a bestiary or party file. Its combatants are read one by one.
type roster struct {
	Title      string            `json:"title,omitempty" doc:"What the list is called."`
	Notes      string            `json:"notes,omitempty" doc:"Free text."`
	Rules      sheet.Rules       `json:"rules" doc:"The rule set."`
	Combatants []sheet.Combatant `json:"combatants" doc:"The creatures or characters."`
	Warnings   []string          `json:"warnings,omitempty" doc:"What fray import had to say. It is ignored."`
}

// ParseCombatants reads a bestiary or party file, which is also what MarshalCombatants writes.
func ParseCombatants(name string, data []byte, files Files) (sheet.Rules, []sheet.Combatant, error) {
	r := &reader{files: files}
	n := r.start(name, data)
	if n == nil {
		return rules.Default(), nil, r.err()
	}
	all := r.ownRoster(n)
	return r.game.Name, all, r.err()
}

// ownRoster reads a roster that no encounter is using, so under its own house rules.
func (r *reader) ownRoster(n *node) []sheet.Combatant {
	r.houseRules(n.take("house_rules"), n, new(sheet.Settings))
	return r.roster(n)
}

func (r *reader) roster(n *node) []sheet.Combatant {
	if !r.isKind(n, RosterFile) {
		return nil
	}
	entries := n.take("combatants").asList()
	n.take("house_rules")
	n.take("warnings")
	if len(entries) == 0 || len(entries) > sheet.MaxCombatants {
		r.refuse(n, "a bestiary or party file needs a list of 1 to %d `combatants`", sheet.MaxCombatants)
		return nil
	}
	file := roster{Rules: r.game.Name}
	read(r, n, &file, "the file")
	if file.Rules != r.game.Name {
		r.fail(placeOf(n).field("rules"), "these combatants are for %s, and the encounter is under %s; write it for %[1]s, and run it with `--rules %[2]s`", file.Rules, r.game.Name)
		return nil
	}
	for _, entry := range entries {
		r.above = file.Combatants
		file.Combatants = append(file.Combatants, r.combatant(entry))
	}
	r.above = nil
	return file.Combatants
}

// rosterNamed reads the bestiary or party file that a node names.
func (r *reader) rosterNamed(name *node) []sheet.Combatant {
	if n := r.openBeside(name); n != nil {
		return r.roster(n)
	}
	return nil
}

// shelves yields the lists that a name is looked for in, in order. The starter ones are read only if it comes to them.
func (r *reader) shelves(yield func([]sheet.Combatant) bool) {
	characters := func(here bool) bool { return !here || r.characters == nil || yield(r.characters()) }
	_ = (!r.summoning || yield(r.above)) && characters(r.inParty && !r.summoning) && yield(r.known) && !r.noStarter &&
		yield(starter(r.game, false)) && characters(!r.inParty) && yield(starter(r.game, true))
}

// lookUp returns a copy of the creature with a name, singular or plural.
func (r *reader) lookUp(name string) (sheet.Combatant, bool) {
	name = oneLine(name)
	for shelf := range r.shelves {
		for _, form := range append([]string{name}, singulars(name)...) {
			for i := range shelf {
				if strings.EqualFold(shelf[i].Name, form) || strings.EqualFold(strings.ReplaceAll(shelf[i].Name, ", ", " "), form) { // a line drops its commas
					return clone(shelf[i]), true
				}
			}
		}
	}
	return NewCombatant(r.game.Name), false
}

func (r *reader) creatureNames() []string {
	var all []string
	if !r.full {
		for shelf := range r.shelves {
			all = append(all, names(shelf, combatantName)...)
		}
	}
	return slices.Compact(all)
}

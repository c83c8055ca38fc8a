package encounter

import (
	"maps"
	"slices"

	"fray/internal/rules"
	"fray/internal/sheet"
)

// ParseWith reads an upload that may leave out its party, and may name whatever is in a campaign's house rules for its game.
// Their entries come back as part of its book, and the parts that they choose decide that book; Beneath lays their options.
func ParseWith(name string, data []byte, houseFor func(sheet.Rules) string) (*sheet.Encounter, error) {
	r := &reader{}
	n := r.start(name, data)
	if n == nil || !r.isKind(n, EncounterFile) {
		return nil, r.err()
	}
	if text := houseFor(r.game.Name); text != "" {
		r.beneath = r.houseIn(CampaignHouse, []byte(text))
	}
	return r.result(r.encounter(n, true))
}

// CampaignHouse stands for a campaign's house rules in messages.
const CampaignHouse = "house rules"

// houseIn is fieldsIn for a campaign's house rules, which may hold nothing but comments.
func (r *reader) houseIn(name string, data []byte) *node {
	n := r.parse(name, data)
	if n != nil && n.kind == null {
		n.kind = mapping
	}
	return r.fieldsOf(n)
}

// Beneath returns a copy of an encounter with a house-rules file laid under its own house rules and options, which win.
func Beneath(e *sheet.Encounter, name string, house []byte) (*sheet.Encounter, error) {
	e, r := clone(e), newReader(e.Rules, nil)
	r.relay(e, slices.AppendSeq(slices.Clone(e.OwnOptions), maps.Keys(e.Options)), r.houseIn(name, house), r.houseLayer(e.Book))
	return r.result(e)
}

// relay builds an encounter's book and options afresh from layers of house rules, and checks its sheets against them.
// The options named in kept stay as they are.
func (r *reader) relay(e *sheet.Encounter, kept []string, layers ...*node) {
	keep := func(options sheet.Settings) sheet.Settings {
		for _, key := range kept {
			if value, given := e.Options[key]; given {
				options = options.With(key, value)
			} else {
				options = options.Without(key)
			}
		}
		return options
	}
	layers = slices.DeleteFunc(layers, func(n *node) bool { return n == nil })
	r.book = BookOf(rules.MixOf(e.Rules, keep(r.partsIn(layers...))))
	var options sheet.Settings
	for _, layer := range layers {
		r.layBook(layer, &options, true)
	}
	if e.Options, e.Book = keep(options), r.book; r.err() != nil {
		return
	}
	for _, side := range sides {
		for i := range e.Listed(side) {
			r.checkCombatant(&e.Listed(side)[i], place{})
		}
	}
}

// partsIn finds the parts that some files choose, the last one winning. The book depends on them, so they are looked for
// before anything is read; whatever is wrong with them is reported then.
func (r *reader) partsIn(files ...*node) (parts sheet.Settings) {
	for _, file := range files {
		for _, choice := range rules.Choices {
			if options := file.get("options"); options != nil && options.get(choice.Key) != nil {
				parts = parts.With(choice.Key, sheet.Value{Word: fieldName(options.get(choice.Key).text)})
			}
		}
	}
	return parts
}

package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"fray/examples"
	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/voice"
)

// betweenTitle is what a table with no foes is called.
const betweenTitle = "Between fights"

// Source says where an encounter comes from. With no example, encounter, prepared one or foes it is the time between fights.
type Source struct {
	Example   string         `json:"example,omitempty" doc:"The name of an example."`
	Encounter string         `json:"encounter,omitempty" doc:"The text of an encounter file. It may leave out the party, and can name no other file."`
	Prepared  *int64         `json:"prepared,omitempty" doc:"The id of a prepared encounter."`
	Foes      []string       `json:"foes,omitempty" maxItems:"200" doc:"More foes, in English: \"6 goblins and a wolf\", or \"ogre hp 20 club d10\". Saved creatures are known by name."`
	Rules     *sheet.Rules   `json:"rules,omitempty" doc:"The rule set. An encounter under the other is converted. Without one it is the encounter's, or else the party's."`
	Options   sheet.Settings `json:"options,omitempty" doc:"Options by key, over those of the encounter and the house rules. turns and harm choose the parts."`
	Title     string         `json:"title,omitempty" maxLength:"200"`
	Surprise  *sheet.Side    `json:"surprise,omitempty" doc:"The side that gets a surprise round, where the rules have one."`
	Distance  *int           `json:"distance,omitempty" doc:"Steps between the sides."`
}

// Compose reads an encounter, under the campaign's house rules. It reads no file. The notes are for the GM.
func (c *Campaign) Compose(from Source) (e *sheet.Encounter, notes []string, err error) {
	var prepared *store.SavedEncounter
	if from.Prepared != nil {
		if from.Example != "" || from.Encounter != "" {
			return nil, nil, errors.New("give a prepared encounter, an example or an encounter: only one")
		}
		if prepared, err = c.Encounter(*from.Prepared); err != nil {
			return nil, nil, err
		}
	}
	return c.compose(from, prepared)
}

// compose takes the text of a prepared encounter, if one is given, in place of the source's.
func (c *Campaign) compose(from Source, prepared *store.SavedEncounter) (e *sheet.Encounter, notes []string, err error) {
	r := c.Roster()
	name, text := "encounter", []byte(from.Encounter)
	if from.Example != "" {
		example, found := examples.Find(from.Example)
		switch {
		case from.Encounter != "":
			return nil, nil, errors.New("give an example or an encounter, not both")
		case !found:
			return nil, nil, refuse(ErrNotFound, "there is no example called %q", from.Example)
		}
		name, text = example.Name, example.Data
	}
	coming := map[string]string{}
	for key, value := range from.Options {
		coming[key] = value.String()
	}
	var borrowed []string
	if len(text) == 0 && prepared == nil {
		e, err = c.InForce(*cmp.Or(from.Rules, new(partyRules(r, rules.Default()))))
	} else if e, borrowed, err = c.readSource(name, text, prepared); err == nil {
		e, notes = encounter.ConvertFor(e, *cmp.Or(from.Rules, &e.Rules), coming)
		e, err = underHouse(e, r.House[e.Rules])
	}
	for _, key := range slices.Sorted(maps.Keys(coming)) {
		if err == nil {
			e, err = encounter.SetFrom(nil, e, "options."+key, coming[key])
		}
	}
	if err != nil {
		return nil, nil, err
	}
	for _, line := range from.Foes {
		foes, converted, err := c.known(e.Rules).read(line, e)
		if err != nil {
			return nil, nil, err
		}
		e.Foes = append(e.Foes, foes...)
		for _, name := range converted {
			if !slices.Contains(borrowed, name) {
				borrowed = append(borrowed, name)
			}
		}
	}
	notes = append(notes, encounter.IdleFocuses(e)...)
	notes = append(notes, conversionNote(borrowed, e.Rules, "A creature saved for the other rule set keeps its HP and dice, so check that they suit.")...)
	set := func(field string, value any) {
		if err == nil {
			e, err = encounter.SetFrom(nil, e, field, fmt.Sprint(value))
		}
	}
	if from.Title != "" {
		set("title", from.Title)
	}
	if from.Surprise != nil {
		set("surprise", *from.Surprise)
	}
	if from.Distance != nil {
		set("distance", *from.Distance)
	}
	return e, notes, err
}

// readSource reads a prepared encounter with the campaign's sheets. Any other text is read so only if it can't stand by itself,
// so that saving a creature changes no example or file. It also names the creatures that were saved for the other rule set.
func (c *Campaign) readSource(name string, text []byte, prepared *store.SavedEncounter) (e *sheet.Encounter, borrowed []string, err error) {
	home := c.Home()
	if prepared != nil {
		text = []byte(prepared.Text)
	} else if e, err = encounter.ParseWith(name, text, home.House); err == nil {
		return e, nil, nil
	}
	if e, err = encounter.ParseAt(home, name, text, nil); err != nil {
		return nil, nil, err
	}
	return e, c.known(e.Rules).borrowedIn(e), nil
}

// Title is a fight's own, or else one made from the foes who have come in.
func Title(own string, cast []engine.Role) string {
	const mostNamed = 3
	var names []string
	counts := map[string]int{}
	for _, role := range cast {
		if name := role.Sheet.Name; role.Side == sheet.Foes && !role.Sheet.Summoned {
			if counts[name]++; counts[name] == 1 && len(names) < mostNamed {
				names = append(names, name)
			}
		}
	}
	for i, name := range names {
		if counts[name] > 1 {
			names[i] = fmt.Sprintf("%s × %d", name, counts[name])
		}
	}
	if names == nil {
		return cmp.Or(own, betweenTitle)
	}
	return cmp.Or(own, "Against "+voice.List(names, "and"))
}

// UsualParty is the party for an encounter when the GM doesn't say. It is Tonight for a prepared one, and otherwise Listed, except that an example's party
// come as Guests to a campaign with other characters, so that trying one doesn't disturb it.
func (c *Campaign) UsualParty(from Source, e *sheet.Encounter) Party {
	r := c.Roster()
	if from.Prepared != nil {
		return Tonight
	}
	if from.Example != "" && len(r.Characters) > 0 && slices.ContainsFunc(e.Party, func(s sheet.Combatant) bool { return named(r, s.Name) == nil }) {
		return Guests
	}
	return Listed
}

// partyRules is the rule set of the characters who are present. If they differ, or there are none, it is the usual one.
func partyRules(r *store.Roster, usual sheet.Rules) sheet.Rules {
	rules := usual
	for _, c := range r.Characters {
		if c.Present {
			if rules = c.Rules; rules == usual {
				break
			}
		}
	}
	return rules
}

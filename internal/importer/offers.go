package importer

import (
	"regexp"
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/encounter"
	"fray/internal/sheet"
)

// SpecialOffer is something that the rules could play in place of a special that is only text. Its numbers are ours, so it waits to be taken.
type SpecialOffer struct {
	Name    string         `json:"name" doc:"The ready trigger's, or the power's."`
	For     string         `json:"for" doc:"The text ability that it matches."`
	Does    string         `json:"does" doc:"What it would do, in words."`
	Weapon  string         `json:"weapon,omitempty" doc:"The weapon whose triggers it joins. With none it joins the creature's."`
	Trigger *sheet.Trigger `json:"trigger,omitempty"`
	Power   *sheet.Power   `json:"power,omitempty" doc:"In place of a trigger."`
}

// addTo gives a sheet what is offered.
func (o SpecialOffer) addTo(c *sheet.Combatant) {
	weapon := slices.IndexFunc(c.Weapons, func(w sheet.Weapon) bool { return w.Name == o.Weapon })
	switch {
	case o.Power != nil:
		c.Powers = append(c.Powers, *o.Power)
	case weapon >= 0:
		c.Weapons[weapon].Triggers = append(c.Weapons[weapon].Triggers, *o.Trigger)
	default:
		c.Triggers = append(c.Triggers, *o.Trigger)
	}
}

// matches pairs ready triggers with the words that plainly mean them. The first that fits a text is the one offered.
var matches = []struct {
	trigger string
	words   *regexp.Regexp
	onHit   bool // it belongs to a weapon
}{
	{"paralysing claw", regexp.MustCompile(`paraly[sz]`), true},
	{"venom", regexp.MustCompile(`\bvenom|poison damage`), true},
	{"poison", regexp.MustCompile(`\bpoison`), true},
	{"knockdown", regexp.MustCompile(`knock(?:s|ed)? (?:\w+ )?(?:prone|down)|knockdown`), true},
	{"life drain", regexp.MustCompile(`(?:life|blood) drain|drains? (?:life|blood)|blood.?suck`), true},
	{"pack tactics", regexp.MustCompile(`^pack tactics`), false},
	{"charge", regexp.MustCompile(`^(?:trampling )?charge\b`), false},
	{"sneak attack", regexp.MustCompile(`^(?:sneak attack|back.?stab)`), false},
	{"ambush", regexp.MustCompile(`^ambush`), false},
	{"rage", regexp.MustCompile(`^(?:battle )?rage\b`), false},
	{"death burst", regexp.MustCompile(`^death (?:burst|throes)|explodes (?:on|upon|when) (?:death|killed|slain|it dies)`), false},
	{"dreadful", regexp.MustCompile(`^(?:frightful presence|fear aura|aura of fear|horrifying visage)`), false},
	{"burning aura", regexp.MustCompile(`^(?:fire|heat|burning) aura`), false},
	{"incorporeal", regexp.MustCompile(`^incorporeal`), false},
}

var (
	// notInflicted is about suffering a thing, or about something other than a blow.
	notInflicted = regexp.MustCompile(`immun|resist|unaffected|vulnerab|\b(?:not|no|never|cannot|can't|cures?|breath\w*|gaze|cloud|gas|spores?|spells?|antidote)\b`)
	harmfulAir   = regexp.MustCompile(`^(?:\d+ (?:× )?)?((?:(?:fire|fiery|flame|frost|cold|ice|acid|lightning|dragon) )?breath)(?: weapon)?\b|\bbreathes (fire|frost|acid|lightning)`)
	strangeAir   = regexp.MustCompile(`petrif|stone|sleep|paraly|poison|gas|fear|charm|water|hold`)
)

// offers finds the text abilities that plainly match a ready trigger, and a breath that has no dice of its own.
func (d *draft) offers(under sheet.Rules) (all []SpecialOffer) {
	add := func(o SpecialOffer) {
		if !slices.ContainsFunc(all, func(other SpecialOffer) bool {
			return other.Name == o.Name && (other.Weapon == o.Weapon || o.Weapon == "") || other.Name == "poison" && o.Name == "venom" || other.Name == "venom" && o.Name == "poison" && (other.Weapon == o.Weapon || o.Weapon == "")
		}) {
			all = append(all, o)
		}
	}
	for _, ability := range d.Abilities {
		text := strings.ToLower(ability)
		if m := harmfulAir.FindStringSubmatch(text); m != nil && len(d.Powers) == 0 && !strangeAir.MatchString(text) && !slices.ContainsFunc(all, func(o SpecialOffer) bool { return o.Power != nil }) {
			power := breath(strings.TrimSpace(m[2]+" "+m[1]+map[bool]string{true: "breath"}[m[1] == ""]), dice.Pool(min(max(1, d.hitDice), 20), 6))
			add(SpecialOffer{Name: power.Name, For: ability, Does: power.Sentence(), Power: &power})
		}
		for _, m := range matches {
			at := m.words.FindStringIndex(text)
			if at == nil {
				continue
			}
			o := SpecialOffer{Name: m.trigger, For: ability}
			if m.onHit {
				clause := text[strings.LastIndexAny(text[:at[0]], ".;")+1 : at[1]]
				after, _, _ := strings.Cut(text[at[1]:], ",")
				if o.Weapon = d.weaponIn(text); notInflicted.MatchString(clause+after[:min(len(after), 12)]) || len(d.Weapons) == 0 || o.Weapon == "" && (at[0] > 0 || len(d.Weapons) > 1) {
					break
				}
			}
			if t, err := encounter.ReadyTrigger(m.trigger, under); err == nil {
				o.Trigger, o.Does = &t, t.Sentence(encounter.Book(under))
				add(o)
			}
			break
		}
	}
	return all
}

// weaponIn finds the weapon that a text is about: the one that heads it, or else the first that it names.
func (d *draft) weaponIn(text string) string {
	for _, w := range d.Weapons {
		if strings.HasPrefix(text, w.Name+":") {
			return w.Name
		}
	}
	for _, word := range words(text) {
		for _, w := range d.Weapons {
			if slices.ContainsFunc(words(w.Name), func(own string) bool { return encounter.Singular(own) == encounter.Singular(word) }) {
				return w.Name
			}
		}
	}
	return ""
}

package sim

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// Caveats are what a reader needs to know to trust the figures.
type Caveats struct {
	// Mixes are the rules that were played under.
	Mixes []game.Mix `json:"-"`
	Bots  []Bot      `json:"bots"`
	// Ignored lists the abilities, powers, triggers and mishaps that are only text, which no bot can use.
	Ignored []Ignored `json:"ignored,omitempty"`
	// Joiners names the creatures that come by a summons or by a count that is dice, and so have no figures of their own.
	Joiners []string `json:"joiners,omitempty"`
	// Warnings are those of the rules in force.
	Warnings []string `json:"warnings,omitempty"`
}

// Bot names one of the bots that played, and whom it played, by listed name.
type Bot struct {
	Bot    sheet.Bot `json:"bot"`
	Played []string  `json:"played"`
}

// Ignored is one ability or power that had no effect.
type Ignored struct {
	Name    string `json:"name"`
	Ability string `json:"ability"`
}

// CaveatsOf gathers the caveats of some setups, each once.
func CaveatsOf(setups ...*engine.Setup) (c Caveats) {
	played, ignored := map[sheet.Bot]map[string]bool{}, map[Ignored]bool{}
	for _, setup := range setups {
		c.Mixes = AppendNew(c.Mixes, rules.InForce(setup))
		c.Warnings = AppendNew(c.Warnings, rules.Warnings(setup)...)
		c.Joiners = AppendNew(c.Joiners, joiners(setup)...)
		for _, role := range withSummons(setup) {
			s, bot := role.Sheet, role.Sheet.Tactics.Bot
			if played[bot] == nil {
				played[bot] = map[string]bool{}
				c.Bots = append(c.Bots, Bot{Bot: bot})
			}
			if !played[bot][s.Name] && role.Side != sheet.Bystanders {
				played[bot][s.Name] = true
				entry := &c.Bots[slices.IndexFunc(c.Bots, func(b Bot) bool { return b.Bot == bot })]
				entry.Played = append(entry.Played, s.Name)
			}
			for _, text := range onlyText(s) {
				if entry := (Ignored{s.Name, text}); !ignored[entry] {
					ignored[entry] = true
					c.Ignored = append(c.Ignored, entry)
				}
			}
		}
	}
	c.Bots = slices.DeleteFunc(c.Bots, func(b Bot) bool { return b.Played == nil })
	return c
}

// withSummons is the cast, and then whoever could be summoned, by anyone.
func withSummons(setup *engine.Setup) []engine.Role {
	roles, cast := slices.Clone(setup.Cast), map[*sheet.Combatant]bool{}
	for _, role := range roles {
		cast[role.Sheet] = true
	}
	for _, s := range setup.Sheets() {
		if !cast[s] {
			roles = append(roles, engine.Role{Sheet: s})
		}
	}
	return roles
}

func joiners(setup *engine.Setup) (names []string) {
	for id, role := range withSummons(setup) {
		if id >= len(setup.Cast) || role.Sheet.Count.Dice != nil {
			names = append(names, role.Sheet.Name)
		}
	}
	return names
}

func onlyText(s *sheet.Combatant) []string {
	texts := slices.Clone(s.Abilities)
	for _, power := range s.AllPowers() {
		bare := *power.Power
		if bare.Effects = nil; bare.OnlyWords() && !acts(power.Effects) {
			texts = append(texts, power.Name)
		}
	}
	for _, m := range slices.Concat(s.Mishaps, s.Dooms) {
		if !acts(m.Effects) {
			texts = append(texts, m.Name)
		}
	}
	triggers := slices.Clone(s.Triggers)
	for _, w := range s.Weapons {
		triggers = append(triggers, w.Triggers...)
	}
	for _, item := range s.Items {
		triggers = append(triggers, item.Triggers...)
	}
	for _, t := range triggers {
		if t.Modify.IsZero() && !acts(t.Effects) {
			texts = append(texts, t.Name)
		}
	}
	return texts
}

// acts reports whether any of some effects is more than words.
func acts(effects []sheet.Effect) bool {
	return sheet.AnyEffect(effects, func(e *sheet.Effect) bool {
		return !slices.Contains([]sheet.EffectKind{sheet.DoNote, sheet.DoSave, sheet.DoRandom, sheet.DoChoose, sheet.DoIfMetal, sheet.DoSpend}, e.Do)
	})
}

// AppendNew appends the items that a short list doesn't have yet.
func AppendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

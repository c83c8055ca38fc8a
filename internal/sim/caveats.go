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
	// Ignored lists the abilities and powers that are only text, which no bot can use.
	Ignored []Ignored `json:"ignored,omitempty"`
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
		for _, role := range setup.Cast {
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

func onlyText(s *sheet.Combatant) []string {
	texts := slices.Clone(s.Abilities)
	for _, power := range s.Powers {
		if power.OnlyWords() {
			texts = append(texts, power.Name)
		}
	}
	return texts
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

package rules

import (
	"fmt"
	"maps"
	"slices"

	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/sheet"
)

// Choice is an option that picks one of some parts.
type Choice struct {
	Key, Doc string
	Parts    []*game.Part
}

// In returns the part that some options pick, which is the usual one unless they name another.
func (c *Choice) In(options sheet.Settings, usual *game.Part) *game.Part {
	if i := slices.IndexFunc(c.Parts, func(p *game.Part) bool { return p.Name == options[c.Key].Word }); i >= 0 {
		return c.Parts[i]
	}
	return usual
}

// Of returns the part that a mix has.
func (c *Choice) Of(mix game.Mix) *game.Part {
	if c == Turns {
		return mix.Turns
	}
	return mix.Harm
}

// setting is the choice as an option of one game, whose own part is the default.
func (c *Choice) setting(g *game.Game) *sheet.Setting {
	s := &sheet.Setting{Key: c.Key, Doc: c.Doc, Words: []string{c.Of(g.Usual()).Name}}
	for _, part := range c.Parts {
		if part.Name != s.Words[0] {
			s.Words = append(s.Words, part.Name)
		}
	}
	return s
}

// IsChoice reports whether an option picks a part.
func IsChoice(key string) bool {
	return slices.ContainsFunc(Choices, func(c *Choice) bool { return c.Key == key })
}

// Parts lists the parts of both choices.
func Parts() []*game.Part { return slices.Concat(Turns.Parts, Harm.Parts) }

// Accepts reports whether a game, or any part that it could be played with, meets a need. A file may give whatever is accepted.
func Accepts(g *game.Game, need game.Need) bool {
	return need(&g.Content) || slices.ContainsFunc(Parts(), func(p *game.Part) bool { return need(&p.Content) })
}

// Readers names the games and the parts that meet a need, the parts as they are chosen: "harm: wounds".
func Readers(need game.Need) (named, parts []string) {
	for _, g := range games {
		if need(&g.Content) {
			named = append(named, g.Name.String())
		}
	}
	for _, choice := range Choices {
		for _, part := range choice.Parts {
			if need(&part.Content) {
				parts = append(parts, choice.Key+": "+part.Name)
			}
		}
	}
	return named, parts
}

// Options lists those in force under a mix.
func Options(mix game.Mix) []*sheet.Setting {
	return slices.DeleteFunc(optionsWith(mix.Game, mix.Turns, mix.Harm), func(s *sheet.Setting) bool { return slices.Contains(mix.Game.Ignores, s) })
}

// AcceptedOptions lists a game's options, with those of every part.
func AcceptedOptions(g *game.Game) []*sheet.Setting { return optionsWith(g, Parts()...) }

func optionsWith(g *game.Game, parts ...*game.Part) []*sheet.Setting {
	options := []*sheet.Setting{Turns.setting(g), Harm.setting(g), engine.MaxRounds}
	for _, part := range parts {
		options = append(options, part.Options...)
	}
	return append(options, g.Options...)
}

// Explicit returns a setup's options with every default in force written out, so that a later change of default can't alter a stored fight.
func Explicit(setup *engine.Setup) sheet.Settings {
	explicit := sheet.Settings{}
	for _, option := range Options(InForce(setup)) {
		if !option.Optional {
			explicit[option.Key] = option.In(nil)
		}
	}
	maps.Copy(explicit, setup.Options)
	return explicit
}

// CheckStored refuses a game, an option or a field of a game's own that was read from storage, and that no declaration has.
func CheckStored(name sheet.Rules, options sheet.Settings, sheets ...*sheet.Combatant) error {
	g := find(name)
	if g == nil {
		return unknown(name.String())
	}
	err := checkSettings(options, AcceptedOptions(g))
	for _, s := range sheets {
		if err == nil && s != nil {
			err = checkSettings(s.Own, g.Own)
		}
	}
	return err
}

func checkSettings(given sheet.Settings, declared []*sheet.Setting) error {
	for _, key := range slices.Sorted(maps.Keys(given)) {
		setting := game.Find(declared, key)
		if setting == nil {
			return fmt.Errorf("unknown field %q", key)
		}
		if err := setting.Check(given[key]); err != nil {
			return err
		}
	}
	return nil
}

// Package rules is the one list of games, and of the parts that they can be played with.
// It says what a name and some options put in force, and starts a fight under that.
package rules

import (
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/rules/harm"
	"fray/internal/rules/limiter"
	"fray/internal/rules/mimics"
	"fray/internal/rules/turns"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// games lists every game. The first is the default.
var games = []*game.Game{mimics.Declaration, limiter.Declaration}

// The two choices of part.
var (
	Turns = &Choice{"turns", "Who has the next turn, and how long it lasts.", []*game.Part{turns.Chits, turns.Sides, turns.UntilHurt}}
	Harm  = &Choice{"harm", "What damage does.", []*game.Part{harm.Wounds, harm.HP}}

	Choices = []*Choice{Turns, Harm}
)

// Add lists one more game until remove is called, as in t.Cleanup(rules.Add(g)). Nothing else may use this package meanwhile.
func Add(g *game.Game) (remove func()) {
	before := games
	games = append(slices.Clip(games), g)
	return func() { games = before }
}

// Games lists every game. The list is shared: don't edit it.
func Games() []*game.Game { return games }

// Default is the game of a file that names none.
func Default() sheet.Rules { return games[0].Name }

// Names lists the games' names.
func Names() (names []string) {
	for _, g := range games {
		names = append(names, g.Name.String())
	}
	return names
}

// Parse reads a game's name as a person typed it, in any letter case.
func Parse(typed string) (sheet.Rules, error) {
	name := sheet.Rules(strings.ToLower(strings.TrimSpace(typed)))
	if find(name) == nil {
		return "", unknown(typed)
	}
	return name, nil
}

func unknown(name string) error {
	return fmt.Errorf("%q is not one of %s", name, strings.Join(Names(), ", "))
}

func find(name sheet.Rules) *game.Game {
	if i := slices.IndexFunc(games, func(g *game.Game) bool { return g.Name == name }); i >= 0 {
		return games[i]
	}
	return nil
}

// Of returns a game by a name that has been checked. It panics at any other.
func Of(name sheet.Rules) *game.Game {
	g := find(name)
	if g == nil {
		panic(unknown(name.String()))
	}
	return g
}

// MixOf returns what a game's name and some options put in force.
func MixOf(name sheet.Rules, options sheet.Settings) game.Mix {
	g := Of(name)
	return game.Mix{Game: g, Turns: Turns.In(options, g.Turns), Harm: Harm.In(options, g.Harm)}
}

// InForce is MixOf for a setup.
func InForce(setup *engine.Setup) game.Mix { return MixOf(setup.Rules, setup.Options) }

// New returns a fight that is Unstarted, with an empty Source. It asks nothing and rolls nothing.
func New(setup *engine.Setup) *engine.Core {
	m := InForce(setup)
	return engine.New(setup, &engine.Parts{
		Turns: m.Turns.NewTurns, Exchange: m.Game.New, Harm: m.Harm.NewHarm, Score: m.Game.Abilities.Whole, Injuries: m.Has(game.ReadsEffect(sheet.DoLose)),
		Ignored: ignoredBy(m), Moments: momentsOf(m),
	})
}

func momentsOf(mix game.Mix) (moments engine.Moments) {
	for m := range sheet.Moment(sheet.Moments) {
		if mix.Has(game.HasMoment(m)) {
			moments |= 1 << m
		}
	}
	return moments
}

// Voice words a fight. The turn order speaks first, then the exchange, then the harm, and the engine last.
func Voice(c *engine.Core) voice.Voice { return VeiledVoice(c, voice.Veil{}) }

// VeiledVoice is Voice for a player, from whom some things are kept.
func VeiledVoice(c *engine.Core, veil voice.Veil) voice.Voice {
	m, common := InForce(c.Setup), voice.Common{Core: c, Veil: veil}
	var v voice.Voice = voice.OwnFields{Layer: voice.Layer{Common: common, Next: common}, Own: m.Game.Own}
	for _, content := range []*game.Content{&m.Harm.Content, &m.Game.Content, &m.Turns.Content} {
		v = content.Voice(voice.Layer{Common: common, Next: v})
	}
	return v
}

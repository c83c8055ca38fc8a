// Package rulesets is where drivers and front ends find a rule set by name.
package rulesets

import (
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// RuleSet is one game.
type RuleSet struct {
	Title string
	// Credit names where the game comes from.
	Credit string
	// New returns a fight that is Unstarted, with an empty Source. It asks nothing and rolls nothing.
	New func(*engine.Setup) engine.Game
	// Voice words a game that New made.
	Voice func(engine.Game) voice.Voice
	// Warnings are what a GM should know about playing an encounter under these rules.
	Warnings func(*engine.Setup) []string
}

var all = [...]*RuleSet{sheet.Mimics: &mimicsRules, sheet.Limiter: &limiterRules}

// Of returns a rule set.
func Of(rules sheet.Rules) *RuleSet { return all[rules] }

// New returns an Unstarted fight under the setup's rule set.
func New(setup *engine.Setup) engine.Game { return Of(setup.Rules).New(setup) }

package rulesets

import (
	"fmt"

	"fray/internal/engine"
	"fray/internal/limiter"
	"fray/internal/limiter/describe"
	"fray/internal/voice"
)

var limiterRules = RuleSet{
	Title:    "Damage as turn limiter",
	Credit:   `Homebrew Toys #5, and the earlier post "Reacting or acting against danger" (knittedbones.substack.com)`,
	New:      func(setup *engine.Setup) engine.Game { return limiter.New(setup) },
	Voice:    func(g engine.Game) voice.Voice { return describe.New(g.(*limiter.Game)) },
	Warnings: limiterWarnings,
}

func limiterWarnings(setup *engine.Setup) (warnings []string) {
	if limiter.OpenToIdleFoes(setup) {
		warnings = append(warnings, "As written, foes never act against a party that only shoots, moves or passes (L7). "+
			"With the option `idle_foes: act`, foes out of close combat get an action each round.")
	}
	if limiter.OpeningFallsShort(setup) {
		warnings = append(warnings, fmt.Sprintf("%s has no weapon that reaches %s, so there is no opening blow (L3, L10).", setup.Opening.By, setup.Opening.At))
	}
	return warnings
}

package mimics

import "fray/internal/engine"

// The tests start their fights through package rules, which imports this one. So they stand outside it, and reach in through these.

const MaxExchange = maxExchange

var StepDown = stepDown

func (g *Game) BeginGo(f *Fighter)               { g.beginGo(f) }
func (g *Game) Actions(f *Fighter) []engine.Move { return g.actions(f) }
func (g *Game) Answers(f *Fighter) []engine.Move { return g.answers(f) }
func (g *Game) BotAction(f *Fighter) engine.Move { return g.botAction(f) }
func (g *Game) CanParry(f *Fighter) bool         { return g.canParry(f) }
func (g *Game) Drop(f *Fighter, weapons Weapons) { g.drop(f, weapons) }
func (f *Fighter) Wieldable() Weapons            { return f.wieldable }

// Package surefire is a third game, which shows how little one takes: attacks always hit, and saves are rolled under a score.
// It is made of test files so that fray doesn't offer it. A real game has one line in package rules' list in place of rules.Add.
package surefire

import (
	"cmp"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/rules/harm"
	"fray/internal/rules/turns"
	"fray/internal/sheet"
	"fray/internal/stored"
	"fray/internal/voice"
)

var (
	glancing = &sheet.Setting{Key: "glancing", Words: []string{"scratch", "nothing"}, Doc: "What a blow does if padding takes all of it."}
	padding  = &sheet.Setting{Key: "padding", High: 3, Doc: "It comes off the damage of every attack."}
)

var declaration = &game.Game{
	Name: "surefire", Title: "Surefire", Credit: "fray's tests",
	Turns: turns.Sides, Harm: harm.HP, Abilities: game.Scores,
	Own: []*sheet.Setting{padding},
	Content: game.Content{
		Options: []*sheet.Setting{glancing},
		Page:    "# Surefire\n\nAn attack always hits, for its weapon's damage less the target's padding. To save, roll your score or under on a d20.",
		Voice:   func(l voice.Layer) voice.Voice { return wording{l} },
	},
	New: func(c *engine.Core) engine.Exchange { return &exchange{engine.Basics{Fight: c}} },
}

const (
	attack    engine.Verb  = engine.FirstOfExchange // on Target, with weapon Item
	askDamage engine.Topic = engine.FirstOfExchange // Roll: Who's weapon Item, on Whom
)

var fists = &sheet.Weapon{Name: "fists", Damage: dice.Pool(1, 2)}

type exchange struct{ engine.Basics }

func (*exchange) Words() engine.Vocabulary {
	return engine.Vocabulary{Verbs: stored.Words[engine.Verb]{attack: "attack"}, Topics: stored.Words[engine.Topic]{askDamage: "damage"}}
}

func (*exchange) Blows(by, at *engine.Body) []engine.Move { return by.AppendAttacks(nil, attack, at) }

func (x *exchange) Open(move engine.Move) {
	c := x.Fight
	by, at := c.Bodies[c.Turn.Who], c.Bodies[move.Target]
	if weapon := cmp.Or(by.Weapon(move.Item), fists); x.BeginAttack(by, at, move.Item) {
		rolled := c.Roll(engine.About(askDamage, by.ID, at.ID, int(move.Item)), &weapon.Damage, c.Lore.Clash(by.Conditions, at.Conditions))
		x.Hit(by, at, move.Item, max(rolled+weapon.Plus-padding.In(at.Sheet.Own).Number, engine.Bit(glancing.Is("scratch", c.Options))))
	}
	c.EndGo(by, engine.Unended)
}

func (x *exchange) Save(ask engine.Ask, ability sheet.Ability) bool {
	return x.Fight.SaveUnder(ask, ability)
}

type wording struct{ voice.Layer }

func (v wording) Question(ask engine.Ask) voice.Question {
	if ask.Topic != askDamage {
		return v.Next.Question(ask)
	}
	return voice.Question{Owner: ask.Who, Title: v.Name(ask.Who) + " hits " + v.Name(ask.Whom)}
}

func (v wording) Option(ask engine.Ask, move engine.Move) voice.Option {
	if move.Verb != attack {
		return v.Next.Option(ask, move)
	}
	weapon := cmp.Or(v.Core.Bodies[ask.Who].Weapon(move.Item), fists).Name
	return voice.Option{Verb: "attack", Target: move.Target, With: weapon, Label: "Attack " + v.Name(move.Target) + " with " + weapon}
}

package web

import (
	"fmt"
	"strings"
	"testing"

	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/web/webtest"
)

func TestEveryMixIsPlayedRestedAndCarriedOn(t *testing.T) {
	for _, g := range rules.Games() {
		for _, turns := range rules.Turns.Parts {
			for _, harm := range rules.Harm.Parts {
				t.Run(fmt.Sprint(g.Name, " ", turns.Name, " ", harm.Name), func(t *testing.T) {
					sit(t).playThrough(game.Mix{Game: g, Turns: turns, Harm: harm})
				})
			}
		}
	}
}

// playThrough has a player and the GM fight with the usual answers, and then takes the harm to another fight and a rest.
func (s sitting) playThrough(mix game.Mix) {
	const fight = `
party: [{name: Ada, hp: 200, weapons: [{name: sword, damage: 2d6, type: slashing}]}]
foes: [{name: Rat, count: 2, hp: 4, weapons: [{name: bite, damage: d4, type: piercing}]}]`
	options := object{"turns": mix.Turns.Name, "harm": mix.Harm.Name}
	f := s.gm.Start(object{"encounter": "rules: " + mix.Game.Name.String() + fight, "options": options, "seed": 1})
	ada := s.join("Ada")
	s.equal(ada.State().Fight.Mix, mix.LabelIfMixed())
	s.equal(strings.Contains(string(ada.Do(fmt.Sprintf("GET /api/fights/%d/handout", f.ID), nil)), "fray's own mix"), !mix.IsUsual())

	for answers := 0; !f.Over; answers++ {
		if seen := ada.State().Fight; seen.Situation.Text == "" || answers > 500 {
			s.Fatalf("after %d answers the player sees %+v", answers, seen.Situation)
		}
		answerer := s.gm
		if f.Prompt.Who == "Ada" {
			answerer = ada
		}
		answerer.Type(webtest.Usual(f.Prompt))
		before := f
		if f = s.gm.State().Fight; answers == 3 {
			s.equal(s.gm.Type("undo").Cards, before.Cards)
			s.equal(s.gm.Type("redo").Cards, f.Cards)
			f = s.gm.State().Fight
		}
	}

	left := s.gm.Type("set ada hp -=5").Cards[0].HP.Now
	s.equal(s.gm.Start(object{"party": "campaign", "options": options}).Cards[0].HP.Now, left)
	for f = s.gm.Type("rest long full"); f.Prompt.Who == "Ada"; {
		f = ada.Type(webtest.Usual(f.Prompt))
	}
	s.equal(f.Cards[0].HP.Now, f.Cards[0].HP.Of)
}

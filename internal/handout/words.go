package handout

import (
	"cmp"
	"fmt"

	"fray/internal/game"
	"fray/internal/sheet"
	"fray/internal/voice"
)

func woundWords(w *sheet.Wound) []string {
	words := sheet.Phrases(w.Effects)
	if w.Needs != sheet.NeedsNothing {
		words = append(words, [...]string{
			sheet.NeedsWeapon: "rolled again if nothing is in hand",
			sheet.NeedsArmor:  "rolled again with no Armor and no shield",
		}[w.Needs])
	}
	return words
}

var traitPhrases = [sheet.Traits]string{
	sheet.NoDodge: "no Dodge", sheet.HalfSpeed: "half speed", sheet.NoMove: "unable to move",
	sheet.Helpless: "no action, and attacks hit without a d20", sheet.Exposed: "the next damage rolled against the sufferer has advantage",
	sheet.Pained: "one action fewer next turn, or d3 damage", sheet.Winded: "−1 CON for each physical test",
	sheet.NoWeaponDie: "no weapon die",
}

func conditionWords(c *sheet.Condition, mix game.Mix) []string {
	words := c.Phrases()
	for _, trait := range c.Traits {
		words = append(words, traitPhrases[trait])
	}
	if c.FreeSlots != 0 {
		words = append(words, fmt.Sprintf("%+d free slots", c.FreeSlots))
	}
	if len(c.EachTurn) > 0 {
		words = append(words, sheet.Within(c.EachTurn)+" as each of the sufferer's turns ends")
	}
	for i, save := range []*sheet.Ability{c.MoveSave, c.ActSave, c.EndSave} {
		if save != nil {
			words = append(words, voice.Ability(*save)+" save "+[]string{"to move", "to attack or defend", "ends it"}[i])
		}
	}
	if !mix.Has(game.ConditionEnds) {
		return append(words, cmp.Or(mix.Game.ConditionsEnd, "a rest ends it"))
	}
	return append(words, [sheet.ConditionEnds]string{
		sheet.EndsAtRest: "a rest ends it", sheet.EndsOnHit: "hitting with an attack ends it", sheet.EndsOnStanding: "a move ends it",
		sheet.EndsOnPass: "passing the save to move ends it", sheet.EndsByChore: "a chore (" + c.Chore + ") ends it",
		sheet.EndsHealed: "it lasts until all ability damage has healed", sheet.EndsNever: "no rest ends it",
	}[c.Ends])
}

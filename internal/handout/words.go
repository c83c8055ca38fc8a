package handout

import (
	"cmp"
	"fmt"
	"strings"

	"fray/internal/game"
	"fray/internal/sheet"
	"fray/internal/voice"
)

func woundWords(w *sheet.Wound) []string {
	words := effectWords(w.Effects)
	if w.Needs != sheet.NeedsNothing {
		words = append(words, [...]string{
			sheet.NeedsWeapon: "rolled again if nothing is in hand",
			sheet.NeedsArmor:  "rolled again with no Armor and no shield",
		}[w.Needs])
	}
	return words
}

func effectWords(effects []sheet.Effect) []string {
	words := make([]string, len(effects))
	for i := range effects {
		words[i] = effectPhrase(&effects[i])
	}
	return words
}

// within words effects that are part of another.
func within(effects []sheet.Effect) string {
	switch words := effectWords(effects); len(words) {
	case 0:
		return "nothing"
	case 1:
		return words[0]
	default:
		return "(" + strings.Join(words, "; ") + ")"
	}
}

var fixedPhrases = map[sheet.EffectKind]string{
	sheet.DoKnockOut: "unconscious", sheet.DoKill: "dead", sheet.DoDisarm: "disarmed",
	sheet.DoSkewer: "whoever is behind takes half the blow", sheet.DoCleave: "half the blow goes on to an adjacent opponent",
	sheet.DoBurn: "one flammable item burns", sheet.DoPush: "the two no longer face each other",
	sheet.DoCalled: "a Minor Wound of the attacker's choice",
}

func effectPhrase(e *sheet.Effect) string {
	switch e.Do {
	case sheet.DoNote:
		return strings.TrimSuffix(e.Text, ".")
	case sheet.DoDamage:
		return strings.TrimSpace(e.Dice.String()+" "+e.Type) + " damage"
	case sheet.DoHeal:
		return "heals " + e.Dice.String()
	case sheet.DoGive:
		return e.Condition
	case sheet.DoCure:
		return "no longer " + e.Condition
	case sheet.DoTag:
		return e.Tag.Name + " (" + voice.TagText(*e.Tag) + ")"
	case sheet.DoSave:
		phrase := voice.Ability(e.Ability) + " save or " + within(e.Then)
		if len(e.Else) > 0 {
			phrase += ", and on a pass " + within(e.Else)
		}
		return phrase
	case sheet.DoRandom:
		return fmt.Sprintf("by d%d, %s", len(e.Branches), branchWords(e.Branches))
	case sheet.DoChoose:
		return "the attacker picks " + branchWords(e.Branches)
	case sheet.DoLose:
		losses := make([]string, len(e.Abilities))
		for i, a := range e.Abilities {
			losses[i] = fmt.Sprintf("−%s %s", e.Amount, voice.Ability(a))
		}
		return strings.Join(losses, ", ")
	case sheet.DoStress:
		return "+" + e.Dice.String() + " Stress"
	case sheet.DoSunder:
		return fmt.Sprintf("−%s Armor, and the shield breaks", e.Amount)
	case sheet.DoEtch:
		return fmt.Sprintf("−%s Armor, which may go below 0", e.Amount)
	case sheet.DoSlice:
		return fmt.Sprintf("−%s maximum HP", e.Amount)
	case sheet.DoPierce:
		return fmt.Sprintf("Armor counts %s less against this attacker", e.Amount)
	case sheet.DoMaim:
		return "one " + e.Part.String() + " is gone"
	case sheet.DoShatter:
		return "one " + e.Part.String() + " is unusable"
	case sheet.DoPin:
		return fmt.Sprintf("the weapon may be left in a limb, and costs %s CON to pull out", e.Amount)
	case sheet.DoMelt:
		return e.Dice.String() + " items are destroyed"
	case sheet.DoIfMetal:
		return "in metal armor " + within(e.Then) + ", otherwise " + within(e.Else)
	}
	return fixedPhrases[e.Do]
}

func branchWords(branches []sheet.Branch) string {
	words := make([]string, len(branches))
	for i, b := range branches {
		words[i] = b.Name + ": " + within(b.Effects)
	}
	return strings.Join(words, ", or ")
}

var traitPhrases = [sheet.Traits]string{
	sheet.NoDodge: "no Dodge", sheet.HalfSpeed: "half speed", sheet.NoMove: "unable to move",
	sheet.Helpless: "no action, and attacks hit without a d20", sheet.Exposed: "the next damage rolled against the sufferer has advantage",
	sheet.Pained: "one action fewer next turn, or d3 damage", sheet.Winded: "−1 CON for each physical test",
	sheet.NoWeaponDie: "no weapon die",
}

func conditionWords(c *sheet.Condition, mix game.Mix) (words []string) {
	for kind, rolls := range [sheet.RollKinds]string{"attacks", "defence", "saves"} {
		if m := c.On(sheet.RollKind(kind)); m != (sheet.Modifier{}) {
			words = append(words, m.String()+" on "+rolls)
		}
	}
	for _, trait := range c.Traits {
		words = append(words, traitPhrases[trait])
	}
	if c.FreeSlots != 0 {
		words = append(words, fmt.Sprintf("%+d free slots", c.FreeSlots))
	}
	if len(c.EachTurn) > 0 {
		words = append(words, within(c.EachTurn)+" as each of the sufferer's turns ends")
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

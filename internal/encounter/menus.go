package encounter

import (
	"reflect"
	"slices"
	"strings"

	"fray/internal/game"
	"fray/internal/sheet"
)

// Menus are what triggers and effects are built from under one mix. They hold each other, so each is described once, here.
type Menus struct {
	Trigger    []Blank                   `json:"trigger" doc:"A trigger's fields."`
	Effect     []Blank                   `json:"effect" doc:"An effect's fields."`
	Tests      []string                  `json:"tests" doc:"The tests that need no name or number."`
	UsualTypes []string                  `json:"usual_types" doc:"Damage types to offer where no wound tables give them."`
	Outcomes   map[string]EffectOutcomes `json:"outcomes" doc:"For each kind of effect that has then and else, when each happens."`
}

// EffectOutcomes head an effect's two lists.
type EffectOutcomes struct {
	Then string `json:"then"`
	Else string `json:"else"`
}

// MenusOf offers only what a mix has.
func MenusOf(mix game.Mix) Menus {
	tests := slices.DeleteFunc(slices.Clone(sheet.TestWords), func(word string) bool { return word == "" })
	return Menus{blanksOf(triggerType, mix), blanksOf(effectType, mix), tests, sheet.UsualTypes, map[string]EffectOutcomes{
		sheet.DoSave.String(): {"On a failure", "On a pass"}, sheet.DoIfMetal.String(): {"In metal armor", "Otherwise"},
	}}
}

// HouseBlanks lists the lists of a house-rules file that are in force under a mix.
func HouseBlanks(mix game.Mix) []Blank { return blanksOf(bookType, mix) }

// nestedKinds are the kinds of Blank whose fields aren't listed in place.
var nestedKinds = map[reflect.Type]string{
	triggerType: "trigger", reflect.TypeFor[sheet.Test](): "test", effectType: "effect", combatantType: "creature",
}

// effectLists gives the setting of each list of effects that doesn't lie within another.
var effectLists = map[string]setting{
	"Power.effects": inPower, "Wound.effects": inWound, "Stunt.effects": inStunt, "Condition.each_turn": eachTurn,
	"Trigger.effects": inPower, "Mishap.effects": inMishap,
}

// narrow leaves a field only the choices that a mix has, and says when it is read.
func (b *Blank) narrow(id string, mix game.Mix) {
	effects := inMix(mix, game.ReadsEffect)
	if in, found := effectLists[id]; found {
		b.Choices = keep(effects, func(do sheet.EffectKind) bool { return !slices.Contains(in.barred, do) })
	}
	moments := inMix(mix, game.HasMoment)
	switch id {
	case "Effect.do":
		b.Choices, b.Labels = keep(effects, nil), effectLabels
	case "Trigger.when":
		b.Choices, b.Labels = keep(moments, nil), momentLabels
	case "Trigger.modify":
		b.Only = &Only{"when", keep(moments, func(m sheet.Moment) bool { return sheet.HasD20(m) || sheet.RollsDamage(m) })}
		b.Example = "+2, -d4 or adv"
	case "Weapon.triggers":
		b.Choices = keep(moments, sheet.IsOwnBlow)
	case "Power.per", "Trigger.per":
		b.Labels = map[string]string{"rest": "daily rest"}
	case "Combatant.resources":
		b.Example = "ki"
	case "Tag.ends":
		b.Labels = map[string]string{"cleared": "when cleared", "rounds": "after some rounds", "turns": "after some turns", "save": "with a save", "rest": "with a rest"}
	case "Trigger.side":
		b.Choices = []string{sheet.Party.String(), sheet.Foes.String()}
	case "Trigger.to":
		b.Labels = map[string]string{"self": "you", "other": "the other", "allies": "each ally", "opponents": "each opponent"}
	case "Condition.traits":
		b.Choices = keep(inMix(mix, game.ReadsTrait), nil)
	case "Tag.for":
		b.Only = &Only{"ends", []string{sheet.AfterRounds.String(), sheet.AfterTurns.String()}}
	case "Tag.save":
		b.Only = &Only{"ends", []string{sheet.UntilSave.String()}}
	case "Condition.chore":
		b.Only = &Only{"ends", []string{sheet.EndsByChore.String()}}
	case "WoundTable.on_death":
		for i, part := range b.Fields {
			if part.Kind == "effect" {
				b.Fields[i].Choices = keep(effects, func(do sheet.EffectKind) bool { return !slices.Contains(onDeath.barred, do) })
			}
		}
	}
	if strings.HasPrefix(id, "Effect.") && id != "Effect.do" {
		b.Only = &Only{"do", keep(effects, func(do sheet.EffectKind) bool { return effectReads(do, b.Name) })}
	}
}

type enum interface {
	~uint8
	choice
}

// inMix lists the values of an enumeration that a mix has.
func inMix[E enum](mix game.Mix, need func(E) game.Need) (values []E) {
	for i := range E(0).Words() {
		if mix.Has(need(E(i))) {
			values = append(values, E(i))
		}
	}
	return values
}

// keep returns the words for the values that pass a test, or with no test for all.
func keep[E enum](values []E, wanted func(E) bool) (words []string) {
	for _, value := range values {
		if wanted == nil || wanted(value) {
			words = append(words, value.Words()[value])
		}
	}
	return words
}

// momentLabels speak to the owner, as a trigger's sentence does.
var momentLabels = map[string]string{
	"fight_start": "the fight starts", "round_start": "a round starts", "turn_start": "your turn starts", "turn_end": "your turn ends",
	"damaging": "you deal damage", "damaged": "you take damage", "fells": "you put someone out", "falls": "you go out",
	"attacking": "you attack", "defending": "you are attacked", "hit": "you have hit", "struck": "you have been hit", "miss": "you have missed",
	"dodge": "you Dodge", "take_it": "you Take It", "parry": "you parry", "wounded": "you take a wound",
}

var effectLabels = map[string]string{
	"note": "tell the GM", "damage": "deal damage", "heal": "heal", "give": "give a condition", "cure": "end a condition",
	"tag": "give a bonus or penalty", "save": "call for a save", "random": "one of several, at random", "choose": "one of several, by choice",
	"knock_out": "knock out", "kill": "kill", "temp_hp": "give temporary HP", "summon": "summon creatures", "extra_turn": "give an extra turn",
	"spend": "spend a resource", "regain": "regain a resource", "lose": "deal ability damage", "stress": "add Stress", "disarm": "disarm",
	"sunder": "sunder Armor", "etch": "etch Armor", "slice": "take maximum HP", "pierce": "pierce Armor", "maim": "take a body part",
	"shatter": "shatter a limb", "pin": "pin with the weapon", "skewer": "skewer whoever is behind", "cleave": "cleave on to another",
	"burn": "burn an item", "melt": "destroy items", "push": "push away", "called": "pick a Minor Wound", "if_metal": "depend on metal armor",
}

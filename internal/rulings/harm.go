package rulings

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

func harmCommands(c voice.Common) []voice.Command {
	kind := optional("", text("Damage type", damageTypes(c.Core.Book)...))
	saveFor, half := optional("save", oneOf("Save", abilities...)), optional("", oneOf("On a pass", "half", "none"))
	called := []voice.Param{many, oneOf("Ability", abilities...), optional("dc", text("Against"))}
	return []voice.Command{{
		Name: "hurt", Usage: "WHO… DICE [TYPE] [save ABILITY [half]]", Example: "hurt brin 2d6 bludgeoning", Run: hurt,
		Help: "Deal damage through the rules, as a trap or a fall does.",
		Form: []voice.Param{many, text("Damage"), kind, saveFor, half},
	}, {
		Name: "heal", Usage: "WHO… DICE|full", Example: "heal brin d6", Run: heal,
		Help: "Restore HP, up to the maximum.",
		Form: []voice.Param{many, text("HP")},
	}, {
		Name: "cast", Usage: "NAME [WHO…] [DICE TYPE] [heal DICE] [CONDITION] [save ABILITY [half]] [by WHO] [tag …]", Run: cast,
		Example: "cast fireball gob1-6 3d6 fire save dex half",
		Help:    "Use a listed power or improvise one. It spends the caster's turn. With no effect it is just words.",
		Form: []voice.Param{
			text("Name"), optional("", many), optional("", text("Damage")), kind, optional("heal", text("Healing")),
			optional("", oneOf("Condition", conditionKeys(c.Core.Book)...)), saveFor, half,
			optional("by", voice.Param{Label: "Caster", Kind: voice.OneCombatant}), optional("tag", text("Tag")),
		},
	}, {
		Name: "save", Usage: "WHO… ABILITY [dc N]", Example: "save party dex", Run: callFor(engine.AskCalledSave), Form: called,
		Help: "Call for a saving throw.",
	}, {
		Name: "test", Usage: "WHO… ABILITY [dc N]", Example: "test wren wis", Run: callFor(engine.AskCalledTest), Form: called,
		Help: "Call for a plain test.",
	}, {
		Name: "roll", Usage: "DICE", Example: "roll 2d6", Run: roll, Form: []voice.Param{text("Dice", "d20", "2d6", "d100")},
		Help: "Roll any dice, into the log.",
	}, {
		Name: "rest", Usage: "short|daily|long [WHO…] [DICE|full]", Example: "rest short", Run: rest,
		Help: "Rest the party, or some of it, once the fight is over. Dice or `full` heal that much besides.",
		Form: []voice.Param{oneOf("Rest", engine.RestWords...), optional("", many), optional("", text("HP besides", "full"))},
	}}
}

func hurt(a *voice.Args) error {
	targets, err := a.Many()
	if err != nil {
		return err
	}
	power := sheet.Power{Name: "the harm"}
	if err := readDamage(a, &power); err != nil {
		return err
	}
	if a.Accept("save") {
		if err := readSave(a, &power); err != nil {
			return err
		}
	}
	return unleash(a, &power, targets)
}

func heal(a *voice.Args) error {
	targets, err := a.Many("full")
	if err != nil {
		return err
	}
	for _, id := range targets {
		if a.Core.Bodies[id].Status == engine.Dead {
			return fmt.Errorf("%s is dead; `rally` brings someone back", a.Name(id))
		}
	}
	if a.Accept("full") {
		for _, id := range targets {
			b := a.Core.Bodies[id]
			a.Core.Heal(b, b.MaxHP-b.HP)
		}
		return nil
	}
	power := sheet.Power{Name: "healing"}
	if power.Heal, err = a.Dice("HP"); err != nil {
		return err
	}
	return unleash(a, &power, targets)
}

func unleash(a *voice.Args, power *sheet.Power, targets []engine.ID) error {
	if err := a.EndWithDice(); err != nil {
		return err
	}
	a.Core.Unleash(engine.Nobody, power, targets)
	return nil
}

var castWords = []string{"heal", "save", "half", "none", "by", "tag"}

// readDamage reads dice and their type. Where wounds need a type and none is given, the log shows it as bludgeoning.
func readDamage(a *voice.Args, power *sheet.Power) (err error) {
	if power.Damage, err = a.Dice("damage"); err != nil {
		return err
	}
	types := damageTypes(a.Core.Book)
	switch {
	case a.Done() || a.AtFace() || a.Accept("damage") || slices.Contains(castWords, a.Peek()) || a.Core.Book.ConditionOf(a.Peek()) >= 0:
		if len(types) > 0 {
			power.Type = types[0]
		}
	case len(types) == 0:
		power.Type = strings.ToLower(a.Next())
		a.Accept("damage")
	default:
		i, err := a.Word("damage type", types)
		power.Type = types[i]
		a.Accept("damage")
		return err
	}
	return nil
}

func readAbility(a *voice.Args) (sheet.Ability, error) {
	i, err := a.Word("ability", abilities)
	return sheet.Ability(i), err
}

func readSave(a *voice.Args, power *sheet.Power) error {
	ability, err := readAbility(a)
	a.Accept("for")
	power.Save, power.Half = &ability, a.Accept("half")
	a.Accept("none")
	return err
}

func callFor(topic engine.Topic) func(*voice.Args) error {
	return func(a *voice.Args) error {
		ids, err := a.Many(abilities...)
		if err != nil {
			return err
		}
		ability, err := readAbility(a)
		if err != nil {
			return err
		}
		dc := 0
		if a.Accept("dc", "against") {
			if dc, err = a.Number("the DC"); err != nil || dc < 1 || dc > 1000 {
				return errors.New("the DC must be a number from 1 to 1000")
			}
		}
		if err := a.EndWithDice(); err != nil {
			return err
		}
		for _, id := range ids {
			a.Game.Save(engine.Ask{Topic: topic, Who: id, Whom: engine.Nobody, Item: int16(dc)}, ability)
		}
		return nil
	}
}

func roll(a *voice.Args) error {
	expr, err := a.Dice("to roll")
	if err == nil {
		err = a.EndWithDice()
	}
	if err == nil {
		a.Core.Roll(engine.Ask{Topic: engine.AskLoose, Who: engine.Nobody, Whom: engine.Nobody}, &expr, 0)
	}
	return err
}

func rest(a *voice.Args) error {
	if a.Core.Phase != engine.Over {
		return errors.New("the fight is still on; `end fight` ends it")
	}
	kind, err := a.Word("rest", engine.RestWords)
	if err != nil {
		return err
	}
	var ids []engine.ID
	for _, b := range a.Core.Bodies {
		if b.Side == sheet.Party && b.Status != engine.Dead && b.Status != engine.Removed {
			ids = append(ids, b.ID)
		}
	}
	if a.AtCombatant() && !a.AtDice() && a.Peek() != "full" {
		if ids, err = a.Many("full"); err != nil {
			return err
		}
	}
	var besides dice.Expr
	full := a.Accept("full")
	if a.AtDice() {
		if besides, err = a.Dice("HP"); err != nil {
			return err
		}
	}
	if err := a.End(); err != nil {
		return err
	}
	if len(ids) == 0 {
		return errors.New("nobody of the party is alive to rest")
	}
	a.Log(voice.Say(voice.RoundLine, "A %s rest", engine.RestWords[kind]))
	for _, id := range ids {
		b := a.Core.Bodies[id]
		if b.Status == engine.Dead {
			continue
		}
		a.Game.Rest(b, engine.Rest(kind))
		if full {
			a.Core.Heal(b, b.MaxHP-b.HP)
		} else if !besides.IsZero() {
			a.Core.Unleash(engine.Nobody, &sheet.Power{Heal: besides}, []engine.ID{id})
		}
	}
	return nil
}

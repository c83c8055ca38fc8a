package rulings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

var (
	ability = voice.Choose("Ability", "ability", abilities...)
	length  = voice.Choose("Rest", "choice", engine.RestWords...)
)

func harmCommands(c voice.Common) []voice.Spec {
	damage, kind := voice.Blank("Damage", "dice"), voice.Blank("Damage type", "type", damageTypes(c.Core.Book)...).Maybe("")
	saveFor, half := voice.Choose("Save", "ability", abilities...).Maybe("save"), voice.Choose("On a pass", "on_pass", "half", "none").Maybe("")
	call := func(name, example, help string, topic engine.Topic) voice.Spec {
		return voice.Spec{
			Name: name, Usage: "WHO… ABILITY [dc N]", Example: example, Help: help,
			Form:  []voice.Param{many, ability, voice.Blank("Against", "number").Maybe("dc")},
			Rolls: true, Read: readCall, Check: voice.CheckDC, Suits: alive, Run: callFor(topic),
		}
	}
	return []voice.Spec{
		{
			Name: "hurt", Usage: "WHO… DICE [TYPE] [save ABILITY [half]]", Example: "hurt brin 2d6 bludgeoning",
			Help:  "Deal damage through the rules, as a trap or a fall does.",
			Form:  []voice.Param{many, damage, kind, saveFor, half},
			Rolls: true, Read: readHurt, Complete: completeDamage, Check: checkAmounts, Suits: alive, Run: hurt,
		}, {
			Name: "heal", Usage: "WHO… DICE|full", Example: "heal brin d6",
			Help:  "Restore HP, up to the maximum.",
			Form:  []voice.Param{many, voice.Blank("HP", "heal", "full")},
			Rolls: true, Read: readHeal, Check: checkAmounts, Suits: alive, Run: heal,
		}, {
			Name: "cast", Usage: "NAME [WHO…] [DICE TYPE] [heal DICE] [CONDITION] [save ABILITY [half]] [by WHO] [N dice] [tag …]",
			Example: "cast fireball gob1-6 3d6 fire save dex half",
			Help:    "Use a listed power or improvise one. It spends the caster's turn: this one, or the one to come. With no effect it is just words.",
			Form: append([]voice.Param{
				voice.Blank("Name", "power"), many.Maybe(""), damage.Maybe(""), kind, voice.Blank("Healing", "heal").Maybe("heal"),
				voice.Choose("Condition", "condition", conditionKeys(c.Core.Book)...).Maybe(""), saveFor, half,
				voice.Param{Label: "Caster", Field: "by", Kind: voice.OneCombatant}.Maybe("by"), voice.Blank("Tag", "tag.name").Maybe("tag"),
			}, tagBlanks...),
			Also:  []voice.Param{voice.Blank("Words", "text").Maybe(""), magicDice},
			Rolls: true, Read: readCast, Complete: completeCast, Check: checkCast, Suits: suitsCast, Run: cast,
		},
		useCommand(c),
		call("save", "save party dex", "Call for a saving throw.", engine.AskCalledSave),
		call("test", "test wren wis", "Call for a plain test.", engine.AskCalledTest),
		{
			Name: "roll", Usage: "DICE", Example: "roll 2d6", Help: "Roll any dice, into the log.",
			Form: []voice.Param{voice.Blank("Dice", "dice", "d20", "2d6", "d100")}, Rolls: true, Check: checkRoll, Run: roll,
		}, {
			Name: "rest", Usage: "short|daily|long [WHO…] [DICE|full]", Example: "rest short",
			Help: "Rest the party, or some of it, once the fight is over. Dice or `full` heal that much besides.",
			Form: []voice.Param{length, many.Maybe(""), voice.Blank("HP besides", "heal", "full").Maybe("")},
			Read: readRest, Complete: completeRest, Check: checkRest, Suits: alive, Run: rest,
		},
	}
}

func readHurt(a *voice.Args, c *voice.Command) (err error) {
	if c.Who, err = a.Many(); err != nil {
		return err
	}
	if err := readDamage(a, c); err != nil || !a.Accept("save") {
		return err
	}
	return readSave(a, c)
}

var castWords = []string{"heal", "save", "half", "none", "by", "tag"}

// readDamage reads dice, and their type if one follows.
func readDamage(a *voice.Args, c *voice.Command) (err error) {
	if c.Dice, err = a.Dice("damage"); err != nil {
		return err
	}
	switch types := damageTypes(a.Core.Book); {
	case a.Done() || a.AtFace() || a.Accept("damage", "dmg") || slices.Contains(castWords, a.Peek()) || a.Core.Book.ConditionOf(a.Peek()) >= 0:
		return checkFacesAreLast(*a)
	case len(types) == 0:
		c.Type = a.Next()
	default:
		err = a.Fill(c, voice.Choose("Damage type", "type", types...))
	}
	if a.Accept("damage", "dmg"); err != nil {
		return err
	}
	return checkFacesAreLast(*a)
}

// checkFacesAreLast refuses a damage type or a save after the faces. They end the command, so the damage would be dealt without it.
func checkFacesAreLast(ahead voice.Args) error {
	if ahead.Legacy || !ahead.AtFace() {
		return nil
	}
	for ahead.AtFace() {
		ahead.Skip(1)
	}
	if word := ahead.Peek(); word == "save" || slices.Contains(damageTypes(ahead.Core.Book), word) {
		return fmt.Errorf("%q comes too late: give one lot of damage, then its type and any save, and the faces last", word)
	}
	return nil
}

func readSave(a *voice.Args, c *voice.Command) error {
	err := a.Fill(c, ability)
	if a.Accept("for"); a.Accept("half") {
		c.OnPass = "half"
	}
	a.Accept("none")
	return err
}

// completeDamage spells out the damage's type. Where wounds need one and none is given, it is the one
// that the dice are labelled with, or else the book's first.
func completeDamage(a *voice.Args, c *voice.Command) error {
	types := damageTypes(a.Core.Book)
	var labelled []string
	for _, label := range c.Dice.Labels() {
		if label = strings.ToLower(label); slices.Contains(types, label) && !slices.Contains(labelled, label) {
			labelled = append(labelled, label)
		}
	}
	if len(labelled) > 0 {
		if c.Type = cmp.Or(c.Type, labelled[0]); len(labelled) > 1 || !strings.EqualFold(c.Type, labelled[0]) {
			a.Notes = append(a.Notes, "Damage has one type, so all of it is "+c.Type+", whatever its labels.")
		}
	}
	if len(types) == 0 || c.Type == "" && c.Dice.IsZero() {
		c.Type = strings.ToLower(c.Type)
		return nil
	}
	i, err := voice.Pick("damage type", cmp.Or(c.Type, types[0]), types)
	c.Type = types[i]
	return err
}

// checkAmounts refuses what would be accepted and then do nothing.
func checkAmounts(_ *voice.Args, c *voice.Command) error {
	switch {
	case c.Dice.Max() < 0:
		return errors.New("damage can't be below 0; `heal` gives HP back")
	case c.Heal.Dice.Max() < 0:
		return errors.New("healing can't be below 0; `hurt` takes HP away")
	case c.OnPass != "" && c.Ability == nil:
		return errors.New("say which save is to be passed")
	}
	return nil
}

// hurt deals just the damage that the GM has named. Unlike a power's, no trigger changes it.
func hurt(a *voice.Args, c *voice.Command) error {
	g, harm := a.Core, overlay(sheet.Power{Name: "the harm"}, c)
	engine.Tell(g, engine.Unleashed{Who: engine.Nobody, Power: harm, Targets: c.Who})
	damage := max(g.Roll(engine.ForGM(engine.AskPower), &c.Dice, 0), 0)
	for _, id := range c.Who {
		b, cause := g.Bodies[id], engine.Cause{By: engine.Nobody, Weapon: engine.NoWeapon, Damage: damage, Type: g.Lore.TypeOf(c.Type)}
		if g.Casting = harm; harm.Save != nil && b.In() && g.Exchange.Save(engine.About(engine.AskPowerSave, id, engine.Nobody, 0), *harm.Save) {
			if !harm.Half {
				continue
			}
			cause.Damage /= 2
			engine.Tell(g, engine.Halved{Who: id, From: damage, To: cause.Damage})
		}
		g.Hurt(b, cause)
	}
	return nil
}

func readHeal(a *voice.Args, c *voice.Command) (err error) {
	if c.Who, err = a.Many("full"); err != nil {
		return err
	}
	if c.Heal.Full = a.Accept("full"); !c.Heal.Full {
		c.Heal.Dice, err = a.Dice("HP")
	}
	return err
}

func heal(a *voice.Args, c *voice.Command) error {
	restore(a, c.Heal, c.Who...)
	return nil
}

func restore(a *voice.Args, amount voice.Healing, ids ...engine.ID) {
	if amount.Full {
		for _, id := range ids {
			b := a.Core.Bodies[id]
			a.Core.Heal(b, b.MaxHP-b.HP)
		}
	} else if !amount.IsZero() {
		a.Core.Unleash(engine.Nobody, &sheet.Power{Name: "healing", Heal: amount.Dice.Template()}, ids)
	}
}

func readCall(a *voice.Args, c *voice.Command) error {
	if err := a.Fill(c, many, ability); err != nil || !a.Accept("dc", "against") {
		return err
	}
	return a.Fill(c, voice.Blank("DC", "number"))
}

func callFor(topic engine.Topic) func(*voice.Args, *voice.Command) error {
	return func(a *voice.Args, c *voice.Command) error {
		dc := *cmp.Or(c.Number, new(0))
		for _, id := range c.Who {
			a.Core.Exchange.Save(engine.Ask{Topic: topic, Who: id, Whom: engine.Nobody, Item: int16(dc)}, *c.Ability)
		}
		return nil
	}
}

func checkRoll(_ *voice.Args, c *voice.Command) error {
	if _, fixed := c.Dice.Constant(); fixed {
		return errors.New("that has no dice to roll")
	}
	return nil
}

func roll(a *voice.Args, c *voice.Command) error {
	a.Core.Roll(engine.Ask{Topic: engine.AskLoose, Who: engine.Nobody, Whom: engine.Nobody}, &c.Dice, 0)
	return nil
}

var errFightOn = errors.New("the fight is still on; `end fight` ends it")

func readRest(a *voice.Args, c *voice.Command) (err error) {
	if a.Core.Phase != engine.Over {
		return errFightOn
	}
	if err := a.Fill(c, length); err != nil {
		return err
	}
	if a.AtCombatant() && !a.AtDice() && a.Peek() != "full" {
		if c.Who, err = a.Many("full"); err != nil {
			return err
		}
	}
	if c.Heal.Full = a.Accept("full"); !c.Heal.Full && a.AtDice() {
		c.Heal.Dice, err = a.Dice("HP")
	}
	return err
}

func completeRest(a *voice.Args, c *voice.Command) error {
	if len(c.Who) > 0 {
		return nil
	}
	for _, b := range a.Core.Bodies {
		if b.Side == sheet.Party && b.Status != engine.Dead && b.Status != engine.Removed {
			c.Who = append(c.Who, b.ID)
		}
	}
	if len(c.Who) == 0 {
		return errors.New("nobody of the party is alive to rest")
	}
	return nil
}

func checkRest(a *voice.Args, c *voice.Command) error {
	if a.Core.Phase != engine.Over {
		return errFightOn
	}
	return cmp.Or(voice.Idle(a, c), checkAmounts(a, c))
}

func rest(a *voice.Args, c *voice.Command) error {
	kind, err := voice.Pick("rest", c.Choice, engine.RestWords)
	if err != nil {
		return err
	}
	a.Log(voice.Say(voice.RoundLine, "A %s rest", c.Choice))
	for _, id := range c.Who {
		if b := a.Core.Bodies[id]; b.Status != engine.Dead {
			tell := regained(a, b)
			a.Core.Harm.Rest(b, engine.Rest(kind))
			tell()
			restore(a, c.Heal, id)
		}
	}
	return nil
}

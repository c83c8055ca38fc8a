package describe

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/mimics"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Commands implements voice.Voice.
func (v Voice) Commands() []voice.Spec {
	who, many, alive := voice.Someone, []voice.Param{voice.Everyone}, voice.Unless(engine.Dead)
	wounds, _ := v.Wounds("")
	onDodge := func(name, example, help string, footing mimics.Footing) voice.Spec {
		return voice.Spec{
			Name: name, Usage: "[WHO… [usual]]", Example: example, Help: help,
			Form: []voice.Param{voice.Everyone.Maybe("")}, Also: []voice.Param{voice.Choose("Back to", "choice", "usual").Maybe("")},
			Read: readDodge, Suits: alive, Run: v.ruleOnDodge(footing),
		}
	}
	return []voice.Spec{
		onDodge("allow", "allow", "Allow a Dodge of this miss, whatever the rules say. With names it holds for the fight, or until `allow WHO usual`.", mimics.DodgeAllowed),
		onDodge("bar", "bar brin", "Bar a Dodge of this miss. With names it holds for the fight, or until `bar WHO usual`.", mimics.DodgeBarred),
		{
			Name: "wound", Usage: "WHO NAME", Example: "wound brin knockdown",
			Form: []voice.Param{who, voice.Choose("Wound", "wound", wounds...)}, Suits: alive, Run: v.wound,
			Help: "Give a wound by name, with all its effects and no damage.",
		}, {
			Name: "repair", Usage: "WHO…", Example: "repair brin", Form: many, Run: v.each(v.repair),
			Help: "Repair Sundered Armor and a broken shield.",
		}, {
			Name: "restore", Usage: "WHO PART", Example: "restore brin arm",
			Form: []voice.Param{who, voice.Choose("Part", "choice", sheet.Hand.Words()...)}, Run: v.restore,
			Help: "Give back a shattered or lost part of the body.",
		}, {
			Name: "unpin", Usage: "WHO…", Example: "unpin brin", Form: many, Run: v.each(v.unpin),
			Help: "Pull out any weapon that was left in, at its cost in CON but with no action.",
		}, {
			Name: "wield", Usage: "WHO WEAPON|nothing", Example: "wield brin sword",
			Form: []voice.Param{who, voice.Blank("Weapon", "weapon", "nothing")}, Suits: alive, Run: v.wield,
			Help: "Put a weapon in someone's hand, or empty it, with no action.",
		}, {
			Name: "engage", Usage: "WHO… with WHOM", Example: "engage gob1-3 with brin",
			Form: []voice.Param{voice.Everyone, whom}, Read: readEngage, Check: checkEngage, Suits: voice.Standing, Run: v.engage,
			Help: "Stand them on someone's step, facing that one, with no action.",
		}, {
			Name: "disengage", Usage: "WHO…", Example: "disengage brin", Form: many, Run: v.each(v.disengage),
			Help: "End all facing by and at someone, with no action.",
		}, {
			Name: "extra", Usage: "WHO…", Example: "extra brin", Form: many, Run: v.each(v.extra),
			Help: "Give an extra turn, which comes when this one ends.",
		}, {
			Name: "chit", Usage: "WHO…", Example: "chit ogre", Form: many, Run: v.each(v.chit),
			Help: "Put a chit in this round's bag: a newcomer's, or one that was drawn.",
		},
	}
}

// SpendTurn implements voice.Voice. The turn is the next that they are owed in this round.
func (v Voice) SpendTurn(id engine.ID) string {
	if i := slices.Index(v.g.ExtraTurns, id); i >= 0 {
		v.g.ExtraTurns = slices.Delete(v.g.ExtraTurns, i, i+1)
		return fmt.Sprintf("%s spends their extra turn.", v.Name(id))
	}
	if i := slices.Index(v.g.Bag, id); i >= 0 {
		v.g.Bag = slices.Delete(v.g.Bag, i, i+1)
		return fmt.Sprintf("%s spends their turn: their chit leaves the bag.", v.Name(id))
	}
	return fmt.Sprintf("%s has no turn left in this round, so this costs none.", v.Name(id))
}

// each makes a command of something that is done to everyone named. A group may take in some to whom it doesn't apply.
func (v Voice) each(do func(*voice.Args, *mimics.Fighter) error) func(*voice.Args, *voice.Command) error {
	return func(a *voice.Args, c *voice.Command) error {
		var passed []engine.ID
		var why error
		for _, id := range c.Who {
			if err := do(a, v.g.Fighters[id]); err != nil {
				passed, why = append(passed, id), cmp.Or(why, err)
			}
		}
		return a.LeaveOut(passed, len(c.Who), why)
	}
}

func readDodge(a *voice.Args, c *voice.Command) (err error) {
	if a.Accept("dodge"); a.Done() {
		return nil
	}
	c.Who, err = a.Many("dodge", "usual")
	if a.Accept("dodge"); a.Accept("usual") {
		c.Choice = "usual"
	}
	return err
}

func (v Voice) ruleOnDodge(footing mimics.Footing) func(*voice.Args, *voice.Command) error {
	words := [...]string{mimics.ByTheRules: "may Dodge as the rules say", mimics.DodgeAllowed: "may Dodge", mimics.DodgeBarred: "can't Dodge"}
	return func(a *voice.Args, c *voice.Command) error {
		ruled := footing
		if c.Choice == "usual" {
			ruled = mimics.ByTheRules
		}
		if len(c.Who) == 0 {
			if v.g.Exchange.Stage != mimics.Missed {
				return errors.New("no miss is waiting for an answer; say who")
			}
			v.g.Exchange.Footing = ruled
			a.Rule("%s %s this time.", v.Name(v.g.Exchange.At), words[ruled])
			return nil
		}
		for _, id := range c.Who {
			if v.g.Fighters[id].Footing = ruled; v.g.Exchange.At == id {
				v.g.Exchange.Footing = mimics.ByTheRules
			}
		}
		a.Rule("from now on %s %s.", v.Names(c.Who), words[ruled])
		return nil
	}
}

func (v Voice) wound(a *voice.Args, c *voice.Command) error {
	name, err := v.Wound(c.Wound, "")
	if err != nil {
		return err
	}
	a.Rule("%s is wounded.", v.Name(c.Who[0]))
	v.g.Inflict(*name, engine.Blow{By: engine.Nobody, At: c.Who[0], Weapon: engine.NoWeapon})
	return nil
}

func (v Voice) repair(a *voice.Args, f *mimics.Fighter) error {
	if f.Sundered() == 0 && !f.ShieldBroken {
		return fmt.Errorf("nothing of %s's is sundered; Etched Armor heals with rest", v.Name(f.ID))
	}
	f.Armor, f.ShieldBroken = f.Armor+f.Sundered(), false
	a.Rule("%s's gear is repaired.", v.Name(f.ID))
	return nil
}

func (v Voice) restore(a *voice.Args, c *voice.Command) error {
	var part sheet.Part
	if err := part.UnmarshalText([]byte(c.Choice)); err != nil {
		return err
	}
	if !v.g.RestorePart(v.g.Fighters[c.Who[0]], part) {
		return fmt.Errorf("%s has no lost or shattered %s", v.Name(c.Who[0]), part)
	}
	a.Rule("%s has %s back.", v.Name(c.Who[0]), article(part))
	return nil
}

func (v Voice) unpin(_ *voice.Args, f *mimics.Fighter) error {
	if !v.g.UnpinAll(f) {
		return fmt.Errorf("no weapon is left in %s", v.Name(f.ID))
	}
	return nil
}

func (v Voice) wield(a *voice.Args, c *voice.Command) error {
	f, names := v.g.Fighters[c.Who[0]], []string(nil)
	for _, w := range f.Sheet.Weapons {
		names = append(names, w.Name)
	}
	i, err := voice.Pick("weapon", c.Weapon, append(names, "nothing"))
	switch w := mimics.Weapon(i); {
	case err != nil:
		return err
	case i == len(names):
		f.Hold(0)
		a.Rule("%s has nothing in hand.", v.Name(f.ID))
	case f.Ready().Has(w):
		return fmt.Errorf("%s has the %s ready already", v.Name(f.ID), names[i])
	case !f.Drawable().Has(w):
		return fmt.Errorf("%s lacks the arms for the %s, or has left it in someone; see `restore` and `unpin`", v.Name(f.ID), names[i])
	default:
		f.TakeUp(w)
		a.Rule("%s has the %s in hand.", v.Name(f.ID), names[i])
	}
	return nil
}

var whom = voice.Param{Label: "Whom", Field: "target", Kind: voice.OneCombatant, Prefix: "with"}

// readEngage takes the last name as the target, if no "with" marks one.
func readEngage(a *voice.Args, c *voice.Command) error {
	if err := a.Fill(c, voice.Everyone, whom.Maybe("with")); err != nil || c.Target != nil {
		return err
	}
	last := len(c.Who) - 1
	c.Who, c.Target = c.Who[:last], new(c.Who[last])
	if last == 0 {
		return errEngage
	}
	return nil
}

var errEngage = errors.New("say who engages whom, as in `engage gob1-3 with brin`")

func checkEngage(a *voice.Args, c *voice.Command) error {
	if slices.Contains(c.Who, *c.Target) {
		return errEngage
	}
	return a.Out(*c.Target)
}

func (v Voice) engage(a *voice.Args, c *voice.Command) error {
	for _, id := range c.Who {
		v.g.SetStep(v.g.Fighters[id], v.g.Fighters[*c.Target].Step)
		v.g.Face(v.g.Bodies[id], *c.Target)
	}
	a.Rule("%s is faced by %s.", v.Name(*c.Target), v.Names(c.Who))
	return nil
}

func (v Voice) disengage(a *voice.Args, f *mimics.Fighter) error {
	v.g.Disengage(&f.Body)
	a.Rule("%s is engaged with nobody.", v.Name(f.ID))
	return nil
}

func (v Voice) mayAct(f *mimics.Fighter) error {
	if v.g.Phase != engine.Fighting {
		return errors.New("no fight is on")
	}
	return v.Out(f.ID)
}

func (v Voice) extra(a *voice.Args, f *mimics.Fighter) error {
	if err := v.mayAct(f); err != nil {
		return err
	}
	v.g.ExtraTurns = append(v.g.ExtraTurns, f.ID)
	a.Rule("%s gets an extra turn.", v.Name(f.ID))
	return nil
}

func (v Voice) chit(a *voice.Args, f *mimics.Fighter) error {
	if err := v.mayAct(f); err != nil {
		return err
	}
	if slices.Contains(v.g.Bag, f.ID) {
		return fmt.Errorf("%s's chit is in the bag already", v.Name(f.ID))
	}
	v.g.Bag = append(v.g.Bag, f.ID)
	a.Rule("%s's chit goes into the bag.", v.Name(f.ID))
	return nil
}

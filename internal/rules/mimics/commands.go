package mimics

import (
	"errors"
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/voice"
)

// Commands implements voice.Voice.
func (v Voice) Commands() []voice.Spec {
	who, many, alive := voice.Someone, []voice.Param{voice.Everyone}, voice.Unless(engine.Dead)
	onDodge := func(name, example, help string, footing Footing) voice.Spec {
		return voice.Spec{
			Name: name, Usage: "[WHO… [usual]]", Example: example, Help: help,
			Form: []voice.Param{voice.Everyone.Maybe("")}, Also: []voice.Param{voice.Choose("Back to", "choice", "usual").Maybe("")},
			Read: readDodge, Suits: alive, Run: v.ruleOnDodge(footing),
		}
	}
	return append(v.Next.Commands(), []voice.Spec{
		onDodge("allow", "allow", "Allow a Dodge of this miss, whatever the rules say. With names it holds for the fight, or until `allow WHO usual`.", DodgeAllowed),
		onDodge("bar", "bar brin", "Bar a Dodge of this miss. With names it holds for the fight, or until `bar WHO usual`.", DodgeBarred),
		{
			Name: "wield", Usage: "WHO WEAPON|nothing", Example: "wield brin sword",
			Form: []voice.Param{who, voice.Blank("Weapon", "weapon", "nothing")}, Suits: alive, Run: v.wield,
			Help: "Put a weapon in someone's hand, or empty it, with no action.",
		}, {
			Name: "engage", Usage: "WHO… with WHOM", Example: "engage gob1-3 with brin",
			Form: []voice.Param{voice.Everyone, whom}, Read: readEngage, Check: checkEngage, Suits: voice.Standing, Run: v.engage,
			Help: "Stand them on someone's step, facing that one, with no action.",
		}, {
			Name: "disengage", Usage: "WHO…", Example: "disengage brin", Form: many, Run: voice.Each(v.disengage),
			Help: "End all facing by and at someone, with no action.",
		},
	}...)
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

func (v Voice) ruleOnDodge(footing Footing) func(*voice.Args, *voice.Command) error {
	words := [...]string{ByTheRules: "may Dodge as the rules say", DodgeAllowed: "may Dodge", DodgeBarred: "can't Dodge"}
	return func(a *voice.Args, c *voice.Command) error {
		ruled := footing
		if c.Choice == "usual" {
			ruled = ByTheRules
		}
		if len(c.Who) == 0 {
			if v.g.Clash.Stage != Missed {
				return errors.New("no miss is waiting for an answer; say who")
			}
			v.g.Clash.Footing = ruled
			a.Rule("%s %s this time.", v.Name(v.g.Clash.At), words[ruled])
			return nil
		}
		for _, id := range c.Who {
			if v.g.Fighters[id].Footing = ruled; v.g.Clash.At == id {
				v.g.Clash.Footing = ByTheRules
			}
		}
		a.Rule("from now on %s %s.", v.Names(c.Who), words[ruled])
		return nil
	}
}

func (v Voice) wield(a *voice.Args, c *voice.Command) error {
	f, names := v.g.Fighters[c.Who[0]], []string(nil)
	for _, w := range f.Sheet.Weapons {
		names = append(names, w.Name)
	}
	i, err := voice.Pick("weapon", c.Weapon, append(names, "nothing"))
	switch w := Weapon(i); {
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

func (v Voice) disengage(a *voice.Args, f *engine.Body) error {
	v.g.Disengage(f)
	a.Rule("%s is engaged with nobody.", v.Name(f.ID))
	return nil
}

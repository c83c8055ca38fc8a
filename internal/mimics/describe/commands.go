package describe

import (
	"errors"
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/mimics"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Commands implements voice.Voice.
func (v Voice) Commands() []voice.Command {
	who, many := voice.Param{Label: "Who", Kind: voice.OneCombatant}, voice.Param{Label: "Who", Kind: voice.Combatants}
	anyone := voice.Param{Label: "Who", Kind: voice.Combatants, Optional: true}
	pick := func(label string, values []string) []voice.Param {
		return []voice.Param{who, {Label: label, Kind: voice.OneOf, Values: values}}
	}
	return []voice.Command{{
		Name: "allow", Usage: "[WHO… [usual]]", Example: "allow", Run: v.ruleOnDodge(mimics.DodgeAllowed), Form: []voice.Param{anyone},
		Help: "Allow a Dodge of this miss, whatever the rules say. With names it holds for the fight, or until `allow WHO usual`.",
	}, {
		Name: "bar", Usage: "[WHO… [usual]]", Example: "bar brin", Run: v.ruleOnDodge(mimics.DodgeBarred), Form: []voice.Param{anyone},
		Help: "Bar a Dodge of this miss. With names it holds for the fight, or until `bar WHO usual`.",
	}, {
		Name: "wound", Usage: "WHO NAME", Example: "wound brin knockdown", Run: v.wound, Form: pick("Wound", woundNames(v.g.Book)),
		Help: "Give a wound by name, with all its effects and no damage.",
	}, {
		Name: "repair", Usage: "WHO…", Example: "repair brin", Run: v.each(v.repair), Form: []voice.Param{many},
		Help: "Repair Sundered Armor and a broken shield.",
	}, {
		Name: "restore", Usage: "WHO PART", Example: "restore brin arm", Run: v.restore, Form: pick("Part", sheet.Hand.Words()),
		Help: "Give back a shattered or lost part of the body.",
	}, {
		Name: "unpin", Usage: "WHO…", Example: "unpin brin", Run: v.each(v.unpin), Form: []voice.Param{many},
		Help: "Pull out any weapon that was left in, at its cost in CON but with no action.",
	}, {
		Name: "wield", Usage: "WHO WEAPON|nothing", Example: "wield brin sword", Run: v.wield, Form: []voice.Param{who, {Label: "Weapon", Kind: voice.FreeText}},
		Help: "Put a weapon in someone's hand, or empty it, with no action.",
	}, {
		Name: "engage", Usage: "WHO… with WHOM", Example: "engage gob1-3 with brin", Run: v.engage,
		Form: []voice.Param{many, {Label: "Whom", Kind: voice.OneCombatant, Prefix: "with"}},
		Help: "Stand them on someone's step, facing that one, with no action.",
	}, {
		Name: "disengage", Usage: "WHO…", Example: "disengage brin", Run: v.each(v.disengage), Form: []voice.Param{many},
		Help: "End all facing by and at someone, with no action.",
	}, {
		Name: "extra", Usage: "WHO…", Example: "extra brin", Run: v.each(v.extra), Form: []voice.Param{many},
		Help: "Give an extra turn, which comes when this one ends.",
	}, {
		Name: "chit", Usage: "WHO…", Example: "chit ogre", Run: v.each(v.chit), Form: []voice.Param{many},
		Help: "Put a chit in this round's bag: a newcomer's, or one that was drawn.",
	}}
}

// each makes a command of something that is done to everyone named.
func (v Voice) each(do func(*voice.Args, *mimics.Fighter) error) func(*voice.Args) error {
	return func(a *voice.Args) error {
		ids, err := a.Many()
		if err != nil {
			return err
		}
		if err := a.End(); err != nil {
			return err
		}
		done := 0
		for _, id := range ids {
			if err = do(a, v.g.Fighters[id]); err == nil {
				done++
			}
		}
		if done > 0 {
			return nil // a group may take in some to whom it doesn't apply
		}
		return err
	}
}

func (v Voice) ruleOnDodge(footing mimics.Footing) func(*voice.Args) error {
	words := [...]string{mimics.ByTheRules: "may Dodge as the rules say", mimics.DodgeAllowed: "may Dodge", mimics.DodgeBarred: "can't Dodge"}
	return func(a *voice.Args) error {
		if a.Accept("dodge"); a.Done() {
			if v.g.Exchange.Stage != mimics.Missed {
				return errors.New("no miss is waiting for an answer; say who")
			}
			v.g.Exchange.Footing = footing
			a.Rule("%s %s this time.", v.Name(v.g.Exchange.At), words[footing])
			return nil
		}
		ids, err := a.Many("dodge", "usual")
		if err != nil {
			return err
		}
		ruled := footing
		if a.Accept("dodge"); a.Accept("usual") {
			ruled = mimics.ByTheRules
		}
		for _, id := range ids {
			if v.g.Fighters[id].Footing = ruled; v.g.Exchange.At == id {
				v.g.Exchange.Footing = mimics.ByTheRules
			}
		}
		a.Rule("from now on %s %s.", v.Names(ids), words[ruled])
		return a.End()
	}
}

func woundNames(book *sheet.Book) (names []string) {
	for _, table := range book.Tables {
		for _, wound := range slices.Concat(table.Minor, table.Major) {
			if !slices.Contains(names, wound.Name) {
				names = append(names, wound.Name)
			}
		}
	}
	return names
}

func (v Voice) wound(a *voice.Args) error {
	b, err := a.Who()
	if err != nil {
		return err
	}
	name, err := a.Wound("")
	if err != nil {
		return err
	}
	if err := a.End(); err != nil {
		return err
	}
	a.Rule("%s is wounded.", v.Name(b.ID))
	v.g.Inflict(*name, engine.Blow{By: engine.Nobody, At: b.ID, Weapon: engine.NoWeapon})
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

func (v Voice) restore(a *voice.Args) error {
	b, err := a.Who()
	if err != nil {
		return err
	}
	i, err := a.Word("part", sheet.Hand.Words())
	if err != nil {
		return err
	}
	if !v.g.RestorePart(v.g.Fighters[b.ID], sheet.Part(i)) {
		return fmt.Errorf("%s has no lost or shattered %s", v.Name(b.ID), sheet.Part(i))
	}
	a.Rule("%s has %s back.", v.Name(b.ID), article(sheet.Part(i)))
	return a.End()
}

func (v Voice) unpin(_ *voice.Args, f *mimics.Fighter) error {
	if !v.g.UnpinAll(f) {
		return fmt.Errorf("no weapon is left in %s", v.Name(f.ID))
	}
	return nil
}

func (v Voice) wield(a *voice.Args) error {
	b, err := a.Who()
	if err != nil {
		return err
	}
	f, names := v.g.Fighters[b.ID], []string(nil)
	for _, w := range f.Sheet.Weapons {
		names = append(names, w.Name)
	}
	i, err := a.Word("weapon", append(names, "nothing"))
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
	return a.End()
}

func (v Voice) engage(a *voice.Args) error {
	ids, err := a.Many("with")
	if err != nil {
		return err
	}
	if a.Accept("with") {
		whom, err := a.Who()
		if err != nil {
			return err
		}
		ids = append(ids, whom.ID)
	}
	ids, whom := ids[:len(ids)-1], v.g.Fighters[ids[len(ids)-1]]
	if len(ids) == 0 || slices.Contains(ids, whom.ID) {
		return errors.New("say who engages whom, as in `engage gob1-3 with brin`")
	}
	for _, id := range ids {
		v.g.SetStep(v.g.Fighters[id], whom.Step)
		v.g.Face(v.g.Bodies[id], whom.ID)
	}
	a.Rule("%s is faced by %s.", v.Name(whom.ID), v.Names(ids))
	return a.End()
}

func (v Voice) disengage(a *voice.Args, f *mimics.Fighter) error {
	v.g.Disengage(&f.Body)
	a.Rule("%s is engaged with nobody.", v.Name(f.ID))
	return nil
}

func (v Voice) mayAct(f *mimics.Fighter) error {
	switch {
	case v.g.Phase != engine.Fighting:
		return errors.New("no fight is on")
	case !f.In():
		return fmt.Errorf("%s is out of the fight; `rally` brings someone back", v.Name(f.ID))
	}
	return nil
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

package describe

import (
	"errors"
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/limiter"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Commands implements voice.Voice.
func (v Voice) Commands() []voice.Command {
	one := func(label string) voice.Param { return voice.Param{Label: label, Kind: voice.OneCombatant} }
	many := voice.Param{Label: "Who", Kind: voice.Combatants}
	return []voice.Command{{
		Name: "act", Usage: "WHO…", Example: "act ogre", Run: v.act, Form: []voice.Param{many},
		Help: "Give a foe, or anyone, a turn now. A PC's turn waits, and then goes on.",
	}, {
		Name: "open", Usage: "WHO TARGET [WEAPON]", Example: "open bandit brin", Run: v.open,
		Help: "Strike an opening blow before round 1. Unless a distance is set, its weapon sets it.",
		Form: []voice.Param{one("Who"), one("Target"), {Label: "Weapon", Kind: voice.FreeText, Optional: true}},
	}, {
		Name: "dc", Usage: "N", Example: "dc 15", Run: v.dc, Form: []voice.Param{{Label: "DC", Kind: voice.FreeText}},
		Help: "Set the DC of this turn's next stunt, or of the one whose die is awaited.",
	}, {
		Name: "advantage", Usage: "WHO ends|on TARGET", Example: "advantage brin ends", Run: v.advantage,
		Help: "End the advantage that a stunt won, or grant one.",
		Form: []voice.Param{one("Who"), {Label: "On (none ends it)", Kind: voice.OneCombatant, Prefix: "on", Optional: true}},
	}, {
		Name: "join", Usage: "[WHO…]", Example: "join", Run: v.join,
		Help: "Join the scenes that a chase split: all of them, or those of the ones named.",
		Form: []voice.Param{{Label: "Whose scenes", Kind: voice.Combatants, Optional: true}},
	}, {
		Name: "engage", Usage: "WHO TARGET", Example: "engage ogre brin", Run: v.engage, Form: []voice.Param{one("Who"), one("Target")},
		Help: "Bring someone to a target's side, and have the two face each other.",
	}, {
		Name: "disengage", Usage: "WHO…", Example: "disengage brin", Run: v.disengage, Form: []voice.Param{many},
		Help: "End all facing by and at someone, with no roll.",
	}, {
		Name: "distance", Usage: "STEPS", Example: "distance 2", Run: v.distance, Form: []voice.Param{{Label: "Steps", Kind: voice.FreeText}},
		Help: "Line everyone up afresh, with the foes so many steps from the party.",
	}}
}

var errNoFight = errors.New("no fight is on; `fight` starts one")

func (v Voice) inFight(ids ...engine.ID) error {
	for _, id := range ids {
		if !v.g.Fighters[id].In() {
			return fmt.Errorf("%s is out of the fight; `rally` brings someone back", v.Name(id))
		}
	}
	return nil
}

// pair reads two different combatants who are in the fight, perhaps with a small word between them.
func (v Voice) pair(a *voice.Args) (f, target *limiter.Fighter, err error) {
	first, err := a.Who()
	if err != nil {
		return nil, nil, err
	}
	a.Accept("on", "at", "with", "and")
	second, err := a.Who()
	if err != nil {
		return nil, nil, err
	}
	if first == second {
		return nil, nil, errors.New("name two different combatants")
	}
	return v.g.Fighters[first.ID], v.g.Fighters[second.ID], v.inFight(first.ID, second.ID)
}

func (v Voice) act(a *voice.Args) error {
	if v.g.Phase != engine.Fighting {
		return errNoFight
	}
	ids, err := a.Many()
	if err != nil {
		return err
	}
	if err := v.inFight(ids...); err != nil {
		return err
	}
	v.g.Call(ids)
	a.Rule("a turn for %s.", v.Names(ids))
	return a.End()
}

func (v Voice) open(a *voice.Args) error {
	g := v.g
	switch {
	case g.Phase == engine.Over && g.Unopposed():
		return errors.New("each side needs someone standing; `add` brings them in")
	case g.Phase == engine.Over:
		g.Begin()
	case g.Round > 0:
		return errors.New("the combat has begun; `act` gives someone a turn")
	case g.Stage != limiter.Waiting:
		return errors.New("settle what is being asked first")
	}
	f, target, err := v.pair(a)
	if err != nil {
		return err
	}
	blows := g.AppendBlows(nil, f, target)
	if len(blows) == 0 {
		return fmt.Errorf("%s has no weapon that reaches %s; `distance` moves the sides", v.Name(f.ID), v.Name(target.ID))
	}
	chosen := 0
	if a.Accept("with"); !a.Done() && !a.AtDice() {
		names := make([]string, len(blows))
		for i, blow := range blows {
			if names[i] = "unarmed"; blow.Item != engine.NoWeapon {
				names[i] = f.Weapon(blow.Item).Name
			}
		}
		if chosen, err = a.Word("weapon in reach", names); err != nil {
			return err
		}
	}
	if err := a.End(); err != nil {
		return err
	}
	g.Strike(f, blows[chosen])
	return nil
}

func (v Voice) dc(a *voice.Args) error {
	dc, err := a.Number("the DC")
	if err != nil || dc < 1 || dc > 1000 {
		return errors.New("the DC must be a number from 1 to 1000")
	}
	if v.g.Phase == engine.Over {
		return errNoFight
	}
	v.g.CalledDC = dc
	a.Rule("the stunt's DC is %d.", dc)
	return a.End()
}

func (v Voice) advantage(a *voice.Args) error {
	ahead := *a
	holder, err := ahead.Who()
	if err != nil {
		return err
	}
	if ahead.Accept("ends", "end", "off"); ahead.Done() {
		if a.Typed = ahead.Typed; !v.g.EndAdvantage(v.g.Fighters[holder.ID]) {
			return fmt.Errorf("%s holds no advantage", v.Name(holder.ID))
		}
		return nil
	}
	f, target, err := v.pair(a)
	if err != nil {
		return err
	}
	v.g.GiveAdvantage(f, target)
	return a.End()
}

func (v Voice) join(a *voice.Args) (err error) {
	var ids []engine.ID
	if a.Accept("scenes"); a.Done() {
		for _, f := range v.g.Fighters {
			ids = append(ids, f.ID)
		}
	} else if ids, err = a.Many(); err != nil {
		return err
	}
	if !slices.ContainsFunc(ids, func(id engine.ID) bool { return v.g.Fighters[id].Scene != v.g.Fighters[ids[0]].Scene }) {
		return errors.New("that is one scene already; name someone of each scene, or nobody to join them all")
	}
	v.g.Join(ids)
	a.Rule("the scenes are joined.")
	return a.End()
}

func (v Voice) engage(a *voice.Args) error {
	f, target, err := v.pair(a)
	if err != nil {
		return err
	}
	for _, either := range []*limiter.Fighter{f, target} {
		if either.Sheet.Unreachable {
			return fmt.Errorf("%s is unreachable; `set %[1]q unreachable false` changes that", v.Name(either.ID))
		}
	}
	v.g.Put(f, target.Scene, target.Step)
	v.g.Engage(&f.Body, &target.Body)
	a.Rule("%s and %s are engaged.", v.Name(f.ID), v.Name(target.ID))
	return a.End()
}

func (v Voice) disengage(a *voice.Args) error {
	ids, err := a.Many()
	if err != nil {
		return err
	}
	still := ""
	for _, id := range ids {
		if v.g.Disengage(v.g.Bodies[id]); v.g.InCloseCombat(v.g.Fighters[id]) {
			still = " To share a step with an opponent is still close combat."
		}
	}
	a.Rule("nobody is engaged with %s.%s", v.Names(ids), still)
	return a.End()
}

func (v Voice) distance(a *voice.Args) error {
	if v.g.Options.Ranged == sheet.Simple {
		return errors.New("the simple ranged rules have no distances; `option ranged zones` changes that")
	}
	steps, err := a.Number("the distance")
	if err != nil || steps < 0 {
		return errors.New("the distance must be a number of steps, 0 or more")
	}
	v.g.SetDistance(steps)
	a.Rule("the sides are %s apart.", voice.Count(steps, "step"))
	return a.End()
}

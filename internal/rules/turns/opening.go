package turns

import (
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Begin implements engine.Part. It leaves the loop as if a round had just ended. A fight's first combat starts with the
// encounter's opening blow or, with none and a GM present, outside combat until someone does damage (L3).
func (l *Loop) Begin(before engine.Progress) {
	l.Idlers, l.Called = l.Idlers[:0], l.Called[:0]
	l.Paused, l.Closing, l.Answering, l.Calm, l.Interrupting = engine.NoTurn, true, false, false, false
	if before.Phase != engine.Unstarted {
		l.rank()
		return
	}
	if l.Opening != nil {
		l.FireDue() // the start of the fight comes before its opening blow
	}
	if by, at := openers(l.Core); by == nil {
		l.Calm = l.Live && l.Phase == engine.Fighting
	} else if blows := l.Exchange.Blows(by, at); len(blows) > 0 && l.Phase == engine.Fighting {
		l.Strike(by, blows[0])
	}
}

// openers returns the two of the encounter's opening blow, if it has one and both are in the fight.
func openers(c *engine.Core) (by, at *engine.Body) {
	if c.Opening == nil {
		return nil, nil
	}
	a, b := c.Find(c.Opening.By), c.Find(c.Opening.At)
	if a == engine.Nobody || b == engine.Nobody || a == b || !c.Bodies[a].In() || !c.Bodies[b].In() {
		return nil, nil
	}
	return c.Bodies[a], c.Bodies[b]
}

// Strike makes an opening blow: one attack before round 1, which lets no foe act.
func (l *Loop) Strike(by *engine.Body, blow engine.Move) {
	l.beginTurn(by, engine.Opening)
	if l.Exchange.Open(blow); l.Turn.Stage == engine.Played {
		l.judge()
	}
}

// Waiting reports whether the GM is to say what happens next outside combat.
func (l *Loop) Waiting() bool {
	return l.Calm && l.Turn.Stage == engine.Between && len(l.Called) == 0
}

// wait has the GM pick who does something outside combat, or skip to round 1.
func (l *Loop) wait() {
	moves := []engine.Move{engine.Just(Start)}
	for _, b := range l.Bodies {
		if b.In() {
			moves = engine.Names(moves, b.ID)
		}
	}
	if move := l.SelectFirst(engine.ForGM(AskStart), moves...); move.Verb == engine.Name {
		l.beginTurn(l.Bodies[move.Target], engine.Outside)
	} else {
		l.Calm = false
	}
}

func (l *Loop) noticeDamage() {
	if l.Turn.Hurt&engine.HPLost != 0 && l.Phase == engine.Fighting {
		l.Calm = false
		engine.Tell(l.Core, CombatBegan{})
	}
}

// loopWarnings are what a GM should know about playing a fight, which is Unstarted, in this turn order.
func loopWarnings(c *engine.Core) (warnings []string) {
	if openToIdleFoes(c) {
		warnings = append(warnings, "As written, foes never act against a party that only shoots, moves or passes (L7). "+
			"With the option `idle_foes: act`, foes out of close combat get an action each round.")
	}
	if by, at := openers(c); by != nil && len(c.Exchange.Blows(by, at)) == 0 {
		warnings = append(warnings, fmt.Sprintf("%s has no weapon that reaches %s, so there is no opening blow (L3, L10).", c.Opening.By, c.Opening.At))
	}
	return warnings
}

// openToIdleFoes reports whether the foes may never act, where the ranged rules picture them closing in or shooting (L7):
// they wait to be provoked, and someone can strike from afar or the sides start apart.
func openToIdleFoes(c *engine.Core) bool {
	roles := slices.Concat(c.Cast, c.Hidden)
	if IdleFoes.Is("act", c.Options) || !slices.ContainsFunc(roles, func(r engine.Role) bool { return r.Side == sheet.Foes }) {
		return false
	}
	return c.Distance != nil && *c.Distance > 0 && c.Exchange.HasDistances() || slices.ContainsFunc(roles, func(r engine.Role) bool {
		shoots := slices.ContainsFunc(r.Sheet.Weapons, func(w sheet.Weapon) bool { return w.Range != sheet.Melee && (w.Ammo == nil || *w.Ammo > 0) })
		blasts := slices.ContainsFunc(r.Sheet.Powers, func(p sheet.Power) bool { return !p.Damage.IsZero() })
		return r.Side != sheet.Bystanders && shoots || r.Side == sheet.Party && blasts
	})
}

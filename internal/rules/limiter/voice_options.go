package limiter

import (
	"cmp"
	"fmt"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Option implements voice.Voice.
func (v Voice) Option(ask engine.Ask, move engine.Move) voice.Option {
	o := voice.Option{Target: move.Target}
	switch {
	case ask.Topic == AskHunt && move.Verb == engine.Done:
		o.Verb, o.Label, o.Default = "pass", "Let "+v.Name(ask.Whom)+" go", true
		o.Told = v.Name(ask.Who) + " doesn't follow."
	case ask.Topic == AskHunt:
		o = v.flight(v.g.Fighters[ask.Who], move, "hunt", "Hunt "+v.Name(ask.Whom), " past ")
		o.Selected = move.Target != engine.Nobody && move.Target == v.g.UsualOpposer(v.g.Fighters[ask.Who])
		o.Told = v.Name(ask.Who) + " gives chase."
	case ask.Topic == engine.AskAction && (move.Verb >= engine.FirstOfExchange || move.Verb == engine.Done):
		return v.action(v.g.Fighters[ask.Who], move)
	default:
		o = v.Next.Option(ask, move)
		o.Selected = move.Verb == engine.Cast && move.Target != engine.Nobody && move.Target == v.selected(v.g.Fighters[ask.Who]) &&
			v.g.Hostile(v.g.Powers(v.g.Bodies[ask.Who])[move.Item].Power)
	}
	return o
}

func (v Voice) action(f *Fighter, move engine.Move) voice.Option {
	o := voice.Option{Target: move.Target}
	switch move.Verb {
	case Attack, Shoot:
		o = v.blow(f, move)
	case Outwit, Force, Stunt:
		o.Verb, o.How, o.Label = "stunt", v.stuntKey(move), "Stunt "+v.purpose(move)
		o.Detail = fmt.Sprintf("%s against DC %d. %s", hand(v.g.StuntHand(f)), v.g.DC(), v.prize(move))
	case Approach, Withdraw:
		o = v.moving(f, move)
	case Recover:
		o.Verb, o.How, o.Detail = "recover", v.g.Book.Conditions[move.Item].Key, "Ends the turn."
		o.Label = "Stop being " + o.How
	case Flee:
		// "flee NAME" is the GM's ruling that NAME flees, so an opposer is named with another verb.
		if o = v.flight(f, move, "escape", "Flee", " from "); move.Target == v.g.UsualOpposer(f) {
			if move.Target != engine.Nobody {
				o.Alias = &voice.Option{Verb: o.Verb, Target: o.Target, Selected: true}
			}
			o.Verb, o.Target = "flee", engine.Nobody
		}
		return o
	default:
		o.Verb, o.Label, o.Default, o.Told = "pass", "Pass", true, v.Name(f.ID)+" passes."
		o.Idle = true
		if v.g.Turn.Bound && !v.g.Turn.Single {
			o.Detail = "By the rules a foe that can fight goes on until it is hurt; to stop it sooner is the GM's call."
		}
	}
	if move.Target != engine.Nobody {
		o.Selected = move.Target == v.selected(f)
		o.Deliberate = !o.Selected && !f.Opposes(v.g.Bodies[move.Target])
		o.Pressing = f.Opposes(v.g.Bodies[move.Target]) && (move.Verb == Attack || move.Verb == Shoot || move.Verb == Approach)
	}
	return o
}

func (v Voice) blow(f *Fighter, move engine.Move) voice.Option {
	target, w, shot := v.g.Fighters[move.Target], f.Weapon(move.Item), move.Verb == Shoot
	o := voice.Option{Verb: "attack", Target: move.Target}
	then, open := v.ahead.Before(v.g.Core, v.g.strike(f, target, f.kit.arm(move.Item)))
	g := then.Exchange.(*Game)
	o.Detail = hand(g.AttackHand(g.Fighters[f.ID], g.Fighters[target.ID], move.Item)) + " against " + hand(g.DefenceHand(g.Fighters[target.ID], shot)) + open
	if w != nil {
		o.With = w.Name
	}
	if shot {
		if o.Verb = "shoot"; w.Ammo != nil {
			o.Detail += fmt.Sprintf(", %d left", *w.Ammo-int(f.Fired[move.Item]))
		}
	}
	o.Label = voice.Capital(o.Verb) + " " + v.Name(move.Target) + with(w)
	return o
}

func (v Voice) prize(stunt engine.Move) string {
	switch stunt.Verb {
	case Outwit:
		return "The better of two d20s on later attacks; ends the turn."
	case Force:
		condition := &v.g.Book.Conditions[stunt.Item]
		return voice.Explain(condition.Text, condition.Ours)
	}
	return v.g.Book.Stunts[stunt.Item].Text
}

func (v Voice) moving(f *Fighter, move engine.Move) voice.Option {
	steps, way := int(max(move.Item, -move.Item)), cmp.Compare(move.Item, 0)
	to := f.Step + min(v.g.Strides(&f.Body, stride(f), way)/2, steps)*way
	o := voice.Option{Verb: "move", Target: move.Target, Diceless: true, Detail: fmt.Sprintf("To step %d; ends the turn.", to)}
	switch {
	case move.Verb == Approach:
		o.Label = "Move toward " + v.Name(move.Target)
	case move.Item*Rear(f) > 0:
		o.Verb, o.Label = "retreat", "Retreat"
	default:
		o.Verb, o.How, o.Label = "retreat", "onward", "Retreat the other way"
	}
	if o.Detail = strings.TrimSpace(o.Detail + " " + v.MoveSaves(&f.Body)); f.Sheet.Mounted {
		o.With = [...]string{1: "walk", 2: "gallop"}[steps]
		o.Label += ", " + voice.Count(steps, "step")
	}
	return o
}

// flight words fleeing or hunting, which the move's target opposes.
func (v Voice) flight(f *Fighter, move engine.Move, verb, label, past string) voice.Option {
	o := voice.Option{Verb: verb, Target: move.Target, Label: label, Detail: "No roll, outside close combat."}
	if move.Target != engine.Nobody {
		opposer := v.g.Fighters[move.Target]
		o.Label += past + v.Name(move.Target)
		o.Detail = hand(v.g.DefenceHand(f, false)) + " against " + hand(v.g.AttackHand(opposer, f, opposer.MeleeWeapon()))
	}
	return o
}

// hand writes one side of a roll, as "d20 + d8 + 2".
func hand(h engine.Hand) string {
	text := "d20"
	if h.Edge.Twice() {
		text += " " + sheet.Modifier{Edge: h.Edge}.String()
	}
	if h.Die != nil {
		text += " + " + h.Die.String()
	}
	return strings.TrimSpace(text + voice.Term(h.Bonus, ""))
}

// selected is whom a line that names no target means: the PC that a foe is answering, else f's last target,
// else whoever it is engaged with, else the first opponent in reach, else the nearest.
func (v Voice) selected(f *Fighter) engine.ID {
	g, mayShoot := v.g, v.g.MayShoot(f)
	inReach := func(id engine.ID) bool {
		if id == engine.Nobody || id == f.ID || !g.Fighters[id].In() {
			return false
		}
		return g.CanMelee(f, g.Fighters[id]) || mayShoot && g.WeaponInRange(f, g.Fighters[id]) != engine.NoWeapon
	}
	answered := engine.Nobody
	switch {
	case !g.Acting(&f.Body): // a foe whose attacks are offered as its answer
		answered = g.Turn.Who
	case inReach(g.Turn.Target):
		return g.Turn.Target
	case g.Turn.Why == engine.Answer:
		answered = g.Turn.Follows
	}
	opponents := g.Opponents(&f.Body)
	for _, ids := range [][]engine.ID{{answered, f.Aim, f.Facing, g.FirstFacing(&f.Body)}, opponents} {
		for _, id := range ids {
			if inReach(id) && g.Fighters[id].Opposes(&f.Body) {
				return id
			}
		}
	}
	nearest := engine.Nobody
	for _, id := range opponents {
		if o := g.Fighters[id]; o.Scene == f.Scene && (nearest == engine.Nobody || g.Apart(f, o) < g.Apart(f, g.Fighters[nearest])) {
			nearest = id
		}
	}
	return nearest
}

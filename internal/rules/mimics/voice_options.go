package mimics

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
	switch ask.Topic {
	case engine.AskAction:
		return v.action(ask, move)
	case AskMiss:
		return v.answer(v.g.Fighters[ask.Who], v.g.Fighters[ask.Whom], move)
	case AskLaceration:
		if o.Verb, o.Label = "bleed", "Take d3 damage"; move.Verb == Wince {
			o.Verb, o.Label, o.Default, o.Told = "wince", "One action fewer", true, v.Name(ask.Who)+" has one action fewer, for the Laceration."
		}
	case AskShootBack:
		return v.returnShot(v.g.Fighters[ask.Who], move)
	default:
		return v.Next.Option(ask, move)
	}
	return o
}

func (v Voice) action(ask engine.Ask, move engine.Move) voice.Option {
	f, who := v.g.Fighters[ask.Who], v.Name(ask.Who)
	o := voice.Option{Target: move.Target}
	switch move.Verb {
	case Attack:
		o = v.attackOption(f, move)
	case Close, Advance, Walk, Stand, Withdraw:
		o = v.moveOption(f, move)
	case Ready:
		o.Verb, o.With = "draw", v.weapon(f.ID, Weapon(move.Item))
		o.Label, o.Pressing = "Draw or pick up "+o.With, f.InHand == 0 && f.MeleeWeapon() == BareHands
	case Improvise:
		o.Verb, o.Label, o.Detail, o.Told = "other", "Something else", "Spends an action; the GM says what comes of it.", who+" does something else."
	case engine.Done:
		o.Verb, o.Label, o.Default = "end", "End the turn", true
		if t := &v.g.Turn; !t.Single && t.Hurt&^engine.HPLost == engine.OtherHurt {
			o.Label = "End this go, and take another"
		}
		if t := &v.g.Go; !t.Attacked && !t.Moved && !t.DidElse {
			o.Told, o.Idle = who+" does nothing.", true
		}
	default:
		o = v.Next.Option(ask, move)
	}
	o.Deliberate = (move.Verb == Attack || move.Verb == Close) && !f.Opposes(v.g.Bodies[move.Target])
	switch move.Verb {
	case Attack:
		o.Pressing = !o.Deliberate && Stunt(move.Extra) == NoStunt
	case Close, Advance:
		o.Pressing = !v.g.Go.Attacked && f.Opposes(v.g.Bodies[move.Target])
	case Stand:
		o.Pressing = true
	}
	if move.Verb == Attack || move.Verb == engine.Cast && v.g.Hostile(v.g.Powers(&f.Body)[move.Item].Power) {
		o.Selected = move.Target != engine.Nobody && move.Target == v.selected(f)
	}
	return o
}

// selected is whom a line that names no target means: f's quarry, else who faces it, else its only opponent.
func (v Voice) selected(f *Fighter) engine.ID {
	if quarry := v.g.Quarry(f); quarry != nil {
		return quarry.ID
	}
	if t := &v.g.Turn; t.Why == engine.Answer && v.g.Acting(&f.Body) && v.g.opponent(f, t.Follows) != nil {
		return t.Follows
	}
	if id := v.g.FirstFacing(&f.Body); id != engine.Nobody {
		return id
	}
	if opponents := v.g.Opponents(&f.Body); len(opponents) == 1 {
		return opponents[0]
	}
	return engine.Nobody
}

func (v Voice) attackOption(f *Fighter, move engine.Move) voice.Option {
	target, w, stunt := v.g.Fighters[move.Target], Weapon(move.Item), Stunt(move.Extra)
	o := voice.Option{Verb: "attack", Target: move.Target, With: v.weapon(f.ID, w), Detail: v.chances(f, target, w, stunt)}
	o.Label = "Attack " + v.Name(move.Target) + " with " + o.With
	switch v.g.Approach(f, target, w) {
	case MoveFirst:
		o.Detail += ", after a move"
	case DrawFirst:
		o.Detail += ", after drawing it"
	}
	if stunt != NoStunt {
		o.Verb, o.How = "stunt", v.stunt(stunt).Key
		o.Label = fmt.Sprintf("Stunt (%s) on %s with %s", o.How, v.Name(move.Target), o.With)
		o.Detail = strings.TrimSpace(o.Detail + ". " + v.stunt(stunt).Text)
	}
	return o
}

// chances says what an attack's d20 needs, and its damage.
func (v Voice) chances(by, at *Fighter, w Weapon, stunt Stunt) string {
	damage := " for " + by.Damage(w).String()
	if !at.In() || at.Has(v.g.Lore.Trait[sheet.Helpless]) {
		return "hits without a d20" + damage
	}
	then, open := v.ahead.Before(v.g.Core, by.armory[w].strike(by, at, false, 0))
	g := then.Exchange.(*Game)
	test := g.AttackTest(g.Fighters[by.ID], g.Fighters[at.ID], w, stunt)
	needs := voice.Needs(test.Needs(), true) + voice.When(test.Edge.Twice(), " with "+voice.EdgeWord(test.Edge))
	if test.Topic == AskDefence {
		return by.Damage(w).String() + "; " + v.Name(at.ID) + " " + needs + " to defend" + open
	}
	return needs + damage + open
}

func (v Voice) moveOption(f *Fighter, move engine.Move) voice.Option {
	o := voice.Option{Verb: "move", Target: move.Target}
	direction, most := int(move.Item), cmp.Or(int(move.Extra), sheet.MaxNumber)
	switch move.Verb {
	case Stand:
		o.Verb, o.Label = "stand", "Stand up"
	case Withdraw:
		o.Verb, o.Label, o.Detail = "withdraw", "Withdraw", "Nobody faces "+v.Name(f.ID)+" any more."
	case Close:
		o.Verb, o.Label = "close", "Close with "+v.Name(move.Target)
	case Advance:
		target := v.g.Fighters[move.Target]
		o.Label, direction, most = "Move toward "+v.Name(move.Target), f.Toward(target), f.Apart(&target.Body)
	case Walk:
		o.How, o.With = cmp.Or(voice.When(move.Item == f.Forward(), "forward"), "back"), voice.When(move.Extra == 1, "short")
		o.Label = "Move " + o.How + voice.When(move.Extra == 1, " one step")
	}
	if o.Verb == "move" {
		steps := min(v.g.Steps(f, direction), most)
		o.Detail = cmp.Or(voice.When(steps == 0, "Half a step."), fmt.Sprintf("To step %d.", f.Step+steps*direction))
	}
	o.Detail = strings.TrimSpace(o.Detail + " " + v.MoveSaves(&f.Body))
	return o
}

func (v Voice) answer(f, by *Fighter, move engine.Move) voice.Option {
	o := voice.Option{Target: engine.Nobody, Default: move == v.g.UsualAnswer(f)}
	switch move.Verb {
	case Dodge:
		o.Verb, o.Label, o.Detail = "dodge", "Dodge", strings.TrimSpace("No damage. "+v.MoveSaves(&f.Body))
	case Parry:
		o.Verb, o.Label, o.Detail = "parry", "Parry", v.chances(f, by, f.MeleeWeapon(), NoStunt)
	default:
		o.Verb, o.Label, o.Detail = "take", "Take It", "Suffer "+by.Damage(v.g.Clash.Weapon).String()
		if v.g.InMelee() {
			o.Detail += " and deal " + f.Damage(f.MeleeWeapon()).String()
		}
		o.Detail += voice.When(v.g.takeItEdge != 0, ", with disadvantage") + voice.When(!v.g.InMelee() && v.g.Shooters(f) != 0, ", then shoot back") + "."
	}
	return o
}

func (v Voice) returnShot(f *Fighter, move engine.Move) voice.Option {
	if move.Verb == engine.Done {
		return voice.Option{Verb: "hold", Target: engine.Nobody, Label: "Hold fire", Told: v.Name(f.ID) + " doesn't shoot back."}
	}
	w := Weapon(move.Item)
	o := voice.Option{Verb: "shoot", Target: move.Target, With: v.weapon(f.ID, w), Default: w == v.g.Shooters(f).First()}
	o.Label, o.Detail = "Shoot back with "+o.With, "No d20: "+v.Name(move.Target)+" must Dodge or Take It."
	if v.g.rollsReturns {
		o.Detail, o.Selected = v.chances(f, v.g.Fighters[move.Target], w, NoStunt), o.Default
	}
	return o
}

package describe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/mimics"
	"fray/internal/sheet"
	"fray/internal/shim"
	"fray/internal/voice"
)

// Option implements voice.Voice.
func (v Voice) Option(ask engine.Ask, move engine.Move) voice.Option {
	o := voice.Option{Target: move.Target}
	switch ask.Topic {
	case mimics.AskAction:
		return v.action(ask, move)
	case mimics.AskMiss:
		return v.answer(v.g.Fighters[ask.Who], v.g.Fighters[ask.Whom], move)
	case mimics.AskSurprise:
		o.Verb, o.Label, o.Default = "act", v.Name(move.Target)+" acts", move.Target == ask.Who
	case mimics.AskLaceration:
		if o.Verb, o.Label = "bleed", "Take d3 damage"; move.Verb == mimics.Wince {
			o.Verb, o.Label, o.Default, o.Told = "wince", "One action fewer", true, v.Name(ask.Who)+" has one action fewer, for the Laceration."
		}
	case mimics.AskShootBack:
		return v.returnShot(v.g.Fighters[ask.Who], move)
	case mimics.AskCalled:
		wound := mimics.WoundOf(ask, int(move.Item)).In(v.g.Book)
		o.Verb, o.Label, o.Detail = strings.ToLower(wound.Name), wound.Name, voice.Explain(wound.Text, wound.Ours)
	case mimics.AskPin:
		if o.Verb, o.Label, o.Default = "pull", "Pull it out", move.Verb == mimics.PullOut; !o.Default {
			part := sheet.Part(move.Item)
			o.Verb, o.How, o.Label, o.Detail = "leave", part.String(), "Leave it in "+article(part), "The limb is unusable meanwhile."
		}
	case mimics.AskCleave, mimics.AskBehind:
		if o.Verb, o.Label, o.Default = "nobody", "Nobody", move.Verb == engine.Done; !o.Default {
			o.Verb, o.Label = "strike", v.Name(move.Target)
		}
	case mimics.AskHitDie, mimics.AskMend:
		return v.restOption(ask, move)
	case engine.AskBranch:
		branch := &v.g.Resolving.Branches[move.Item]
		o.Verb, o.Label, o.Default = branch.Name, voice.Capital(branch.Name), move.Item == 0
		if _, taken := voice.AsModifier(branch.Name); taken { // alone, it would be read as a change to a roll
			o.Verb, o.How = "choose", branch.Name
		}
		if len(branch.Effects) > 0 && branch.Effects[0].Do == sheet.DoGive {
			o.Detail = v.condition(int16(branch.Effects[0].Index)).Text
		}
	default:
		return v.Common.Option(ask, move)
	}
	return o
}

func (v Voice) action(ask engine.Ask, move engine.Move) voice.Option {
	f, who := v.g.Fighters[ask.Who], v.Name(ask.Who)
	o := voice.Option{Target: move.Target}
	switch move.Verb {
	case mimics.Attack:
		o = v.attackOption(f, move)
	case mimics.Close, mimics.Advance, mimics.Go, mimics.Stand, mimics.Withdraw:
		o = v.moveOption(f, move)
	case mimics.Ready:
		o.Verb, o.With = "draw", v.weapon(f.ID, mimics.Weapon(move.Item))
		o.Label = "Draw or pick up " + o.With
	case mimics.Chore:
		condition := v.condition(move.Item)
		o.Verb, o.How, o.Detail = cmp.Or(condition.Chore, "tend"), condition.Key, "Ends "+condition.Key+"."
		o.Label = voice.Capital(o.Verb) + " " + v.Name(move.Target)
		o.Told = fmt.Sprintf("%s spends an action to %s %s.", who, o.Verb, cmp.Or(when(move.Target == f.ID, "themself"), v.Name(move.Target)))
	case mimics.Pull:
		o.Verb, o.Label = "pull", "Pull the weapon out of "+v.Name(move.Target)
		if int(move.Item) < len(v.g.Pins) {
			o.How, o.Detail = v.g.Pins[move.Item].Part.String(), fmt.Sprintf("Costs %d CON.", v.g.Pins[move.Item].Cost)
		}
	case mimics.Improvise:
		o.Verb, o.Label, o.Detail, o.Told = "other", "Something else", "Spends an action; the GM says what comes of it.", who+" does something else."
	case engine.Done:
		o.Verb, o.Label, o.Default = "end", "End the turn", true
		if t := &v.g.Turn; !t.Attacked && !t.Moved && !t.DidElse {
			o.Told = who + " does nothing."
		}
	default:
		o = v.Common.Option(ask, move)
	}
	o.Deliberate = (move.Verb == mimics.Attack || move.Verb == mimics.Close) && !f.Opposes(v.g.Bodies[move.Target])
	if move.Verb == mimics.Attack || move.Verb == engine.Cast && engine.Hostile(&f.Sheet.Powers[move.Item]) {
		o.Selected = move.Target != engine.Nobody && move.Target == v.selected(f)
	}
	return o
}

// selected is whom a line that names no target means: f's quarry, else who faces it, else its only opponent.
func (v Voice) selected(f *mimics.Fighter) engine.ID {
	if quarry := v.g.Quarry(f); quarry != nil {
		return quarry.ID
	}
	if id := v.g.FirstFacing(&f.Body); id != engine.Nobody {
		return id
	}
	if opponents := v.g.Opponents(&f.Body); len(opponents) == 1 {
		return opponents[0]
	}
	return engine.Nobody
}

func (v Voice) attackOption(f *mimics.Fighter, move engine.Move) voice.Option {
	target, w, stunt := v.g.Fighters[move.Target], mimics.Weapon(move.Item), mimics.Stunt(move.Extra)
	o := voice.Option{Verb: "attack", Target: move.Target, With: v.weapon(f.ID, w), Detail: v.chances(f, target, w, stunt)}
	o.Label = "Attack " + v.Name(move.Target) + " with " + o.With
	switch v.g.Approach(f, target, w) {
	case mimics.MoveFirst:
		o.Detail += ", after a move"
	case mimics.DrawFirst:
		o.Detail += ", after drawing it"
	}
	if stunt != mimics.NoStunt {
		o.Verb, o.How = "stunt", v.stunt(stunt).Key
		o.Label = fmt.Sprintf("Stunt (%s) on %s with %s", o.How, v.Name(move.Target), o.With)
		o.Detail = strings.TrimSpace(o.Detail + ". " + v.stunt(stunt).Text)
	}
	return o
}

// chances says what an attack's d20 needs, and its damage.
func (v Voice) chances(by, at *mimics.Fighter, w mimics.Weapon, stunt mimics.Stunt) string {
	damage := " for " + by.Damage(w).String()
	if !at.In() || at.Has(v.g.Lore.Trait[sheet.Helpless]) {
		return "hits without a d20" + damage
	}
	test := v.g.AttackTest(by, at, w, stunt)
	needs := voice.Needs(test.Needs(), true) + when(test.Edge.Twice(), " with "+voice.EdgeWord(test.Edge))
	if test.Topic == mimics.AskDefence {
		return by.Damage(w).String() + "; " + v.Name(at.ID) + " " + needs + " to defend"
	}
	return needs + damage
}

func (v Voice) moveOption(f *mimics.Fighter, move engine.Move) voice.Option {
	o := voice.Option{Verb: "move", Target: move.Target}
	direction, most := int(move.Item), cmp.Or(int(move.Extra), sheet.MaxNumber)
	switch move.Verb {
	case mimics.Stand:
		o.Verb, o.Label = "stand", "Stand up"
	case mimics.Withdraw:
		o.Verb, o.Label, o.Detail = "withdraw", "Withdraw", "Nobody faces "+v.Name(f.ID)+" any more."
	case mimics.Close:
		o.Verb, o.Label = "close", "Close with "+v.Name(move.Target)
	case mimics.Advance:
		target := v.g.Fighters[move.Target]
		o.Label, direction, most = "Move toward "+v.Name(move.Target), f.Toward(target), f.Apart(&target.Body)
	case mimics.Go:
		o.How, o.With = cmp.Or(when(move.Item == f.Forward(), "forward"), "back"), when(move.Extra == 1, "short")
		o.Label = "Move " + o.How + when(move.Extra == 1, " one step")
	}
	if o.Verb == "move" {
		steps := min(v.g.Stride(f, direction), most)
		o.Detail = cmp.Or(when(steps == 0, "Half a step."), fmt.Sprintf("To step %d.", f.Step+steps*direction))
	}
	o.Detail = strings.TrimSpace(o.Detail + " " + v.moveSaves(f))
	return o
}

// moveSaves names the saves that a move or a Dodge needs (M25).
func (v Voice) moveSaves(f *mimics.Fighter) string {
	var saves []string
	for i := range (f.Conditions & v.g.Lore.MoveSave).All {
		condition := v.condition(int16(i))
		saves = append(saves, fmt.Sprintf("a %s save (%s)", voice.Ability(*condition.MoveSave), condition.Key))
	}
	return when(len(saves) > 0, "Needs "+voice.List(saves, "and")+".")
}

func (v Voice) answer(f, by *mimics.Fighter, move engine.Move) voice.Option {
	o := voice.Option{Target: engine.Nobody, Default: move == v.g.UsualAnswer(f)}
	switch move.Verb {
	case mimics.Dodge:
		o.Verb, o.Label, o.Detail = "dodge", "Dodge", strings.TrimSpace("No damage. "+v.moveSaves(f))
	case mimics.Parry:
		o.Verb, o.Label, o.Detail = "parry", "Parry", v.chances(f, by, f.MeleeWeapon(), mimics.NoStunt)
	default:
		o.Verb, o.Label, o.Detail = "take", "Take It", "Suffer "+by.Damage(v.g.Exchange.Weapon).String()
		if v.g.InMelee() {
			o.Detail += " and deal " + f.Damage(f.MeleeWeapon()).String()
		}
		o.Detail += when(v.g.TakeItEdge() != 0, ", with disadvantage") + when(!v.g.InMelee() && v.g.Shooters(f) != 0, ", then shoot back") + "."
	}
	return o
}

func (v Voice) returnShot(f *mimics.Fighter, move engine.Move) voice.Option {
	if move.Verb == engine.Done {
		return voice.Option{Verb: "hold", Target: engine.Nobody, Label: "Hold fire", Told: v.Name(f.ID) + " doesn't shoot back."}
	}
	w := mimics.Weapon(move.Item)
	o := voice.Option{Verb: "shoot", Target: move.Target, With: v.weapon(f.ID, w), Default: w == v.g.Shooters(f).First()}
	o.Label, o.Detail = "Shoot back with "+o.With, "No d20: "+v.Name(move.Target)+" must Dodge or Take It."
	if v.g.Options.RangedReturn == shim.ReturnAttack {
		o.Detail, o.Selected = v.chances(f, v.g.Fighters[move.Target], w, mimics.NoStunt), o.Default
	}
	return o
}

func (v Voice) restOption(ask engine.Ask, move engine.Move) voice.Option {
	f, o := v.g.Fighters[ask.Who], voice.Option{Target: engine.Nobody}
	switch {
	case move.Verb == mimics.SpendDie:
		left, _, sides := f.HitDice()
		o.Verb, o.Label, o.Detail, o.Default, o.Selected = "spend", "Spend a Hit Die", fmt.Sprintf("Heals d%d; %d left.", sides, left), true, true
	case ask.Topic == mimics.AskHitDie:
		o.Verb, o.Label, o.Told = "keep", "Keep it", v.Name(f.ID)+" spends no Hit Die."
	case move.Verb == engine.Done:
		o.Verb, o.Label, o.Default = "lowest", "The lowest scores first", true
	default:
		harm, _ := f.Harm()
		options, _ := f.Mendable()
		o.Label, o.Detail = voice.Capital(pointName(mimics.Point(move.Item))), fmt.Sprintf("%d lost.", harm[move.Item])
		o.Verb, o.Default = voice.Key(strings.Replace(o.Label, "Maximum", "max", 1)), ask.Item == 1 && slices.Index(options, move) == 0
	}
	return o
}

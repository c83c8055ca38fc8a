package table

import (
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/smart"
	"fray/internal/voice"
)

// Choose implements engine.Chooser.
func (r *run) Choose(c *engine.Choice) engine.Move {
	r.interject(c.Ask, c.Opens)
	if r.handedOver() {
		if r.core.Chooser == nil {
			return c.Bot()
		}
		return r.core.Chooser.Choose(c)
	}
	e := r.recall(moveEntry, c.Ask, func(e *entry) bool { return slices.Contains(c.Options(), e.Move) })
	if e == nil && r.nextIsCommand() {
		return r.Choose(c)
	} else if e == nil {
		e = &entry{Kind: moveEntry, Ask: c.Ask}
		if e.Move = r.decide(c, e); r.typed.Quoted() {
			e.Line = r.typed.Next()
		}
		e.Opens = c.Opens && !r.core.Busy() && !e.endsTurn()
		if e.Assumed != "" && (r.Anchor == nil || !e.endsTurn() && c.Topic != engine.AskEnd) {
			r.anchor()
		}
		r.record(*e)
	}
	if told := (voice.Line{Kind: voice.PlainLine, Text: e.Told, Secret: !r.known(c.Who)}); e.Opens && e.Told != "" {
		r.say(told.As(voice.Prelude))
	} else {
		r.say(told)
	}
	if e.Line != "" {
		r.say(voice.Say(voice.PlainLine, "%s: “%s”", voice.Capital(voice.Common{Core: r.core}.Name(c.Who)), e.Line).As(voice.Deed))
	}
	if r.successor == nil {
		r.say(voice.Line{Kind: voice.PlainLine, Text: r.voice.Option(c.Ask, e.Move).Told}.As(voice.Deed))
	}
	return e.Move
}

// decide gets a new answer, or pauses. If nobody was asked for it, that is noted in its entry.
func (r *run) decide(c *engine.Choice, e *entry) engine.Move {
	q, opens := r.voice.Question(c.Ask), c.Opens && !r.core.Busy()
	if opens {
		r.opening(false)
	}
	if n := r.typed.magicDice; n > 0 && c.Topic == engine.AskMagicDice {
		if move := engine.Aimed(engine.Invest, engine.Nobody, n); slices.Contains(c.Options(), move) {
			r.typed.magicDice = 0
			return move
		}
	}
	alwaysAsked := c.Topic == engine.AskEnd || c.Topic == engine.AskIdle
	if !alwaysAsked && !r.frozen && !r.typed.unread {
		if r.Seating.Bots.has(r.core, q.Owner) || q.Owner != engine.Nobody && q.Owner == r.typed.botFor {
			if !r.isAside(c.Ask) {
				r.typed.discard(r)
			}
			return smart.Decide(r.core, c)
		}
	}
	p := r.choicePrompt(c, q)
	if r.typed.speaks(q.Owner) && len(p.moves) > 0 {
		if r.typed.unread && !r.typed.Quoted() && r.typed.Accept("auto") {
			r.typed.used()
			r.typed.botFor = q.Owner
			return smart.Decide(r.core, c)
		}
		if i, found := r.pick(&p); found {
			if p.moves[i].Verb == engine.Accept {
				r.typed.accepted = r.firing()
			}
			return p.moves[i]
		}
	}
	if i, told := r.assume(c, q, &p); i >= 0 {
		if !r.isAside(c.Ask) && !r.core.Wounding.On {
			r.typed.setDiceAside(r)
		}
		e.Assumed, e.Told = p.Who+": "+p.Options[i].Label, told
		if c.Topic != engine.AskEnd && (c.Topic != engine.AskAction && !c.Opens || c.Who == engine.Nobody) {
			e.Assumed = q.Title + " " + p.Options[i].Label
		}
		return p.moves[i]
	}
	r.holdBack(c.Ask, q)
	if opens {
		r.opening(true)
	}
	r.pause(c.Ask, p)
	return engine.Move{}
}

// pick takes an option from the typed line, if it names one.
func (r *run) pick(p *pending) (option int, found bool) {
	if !r.typed.unread && atDice(&r.typed.Typed) {
		return 0, false
	}
	words := r.typed.Typed
	option, magicDice, err := p.read(&words, voice.Common{Core: r.core})
	if err != nil && r.typed.unread {
		r.refuse("%w", err)
	}
	if found = err == nil && option >= 0; found {
		r.typed.Typed, r.typed.magicDice = words, magicDice
		r.typed.aimed = p.Options[option].Target != engine.Nobody || r.typed.aimed && r.core.Firing != nil
		r.typed.used()
		if o := p.Options[option]; o.Deliberate {
			r.notes = append(r.notes, fmt.Sprintf("%s is no foe of %s, whose move it was. If that was a slip, `undo` it.", o.TargetName, p.Who))
		}
	}
	return option, found
}

// draw takes a name from a bag: a real one if the GM has said so. It draws none if a command has to come first.
func (r *run) draw(pick engine.Pick, q voice.Question) (entryDrawn int, drew bool) {
	named := func(name string) int {
		for i := range pick.N {
			if r.voice.Entry(pick.Ask, i) == name {
				return i
			}
		}
		return -1
	}
	if e := r.recall(drawEntry, pick.Ask, func(e *entry) bool { return named(e.Line) >= 0 }); e != nil {
		return named(e.Line), true
	} else if r.nextIsCommand() {
		return 0, false
	}
	r.opening(false)
	drawn := r.drawAfresh(pick, q)
	r.record(entry{Kind: drawEntry, Ask: pick.Ask, Line: r.voice.Entry(pick.Ask, drawn)})
	return drawn, true
}

func (r *run) drawAfresh(pick engine.Pick, q voice.Question) int {
	if !r.typed.unread {
		r.typed.discardDice(r)
	}
	if !r.frozen && !r.Seating.Bag && !r.typed.unread {
		return r.core.Rand.Die(pick.N) - 1
	}
	p := r.drawPrompt(pick, q)
	if r.typed.speaks(engine.Nobody) {
		if r.typed.enter || !r.typed.Quoted() && r.typed.Accept("roll", "auto", "draw") {
			r.typed.used()
			return r.core.Rand.Die(pick.N) - 1
		}
		if i, found := r.pick(&p); found {
			return i
		}
	}
	r.opening(true)
	r.pause(pick.Ask, p)
	return 0
}

func (r *run) question(kind PromptKind, q voice.Question) pending {
	who := voice.Capital(voice.Common{Core: r.core}.Name(q.Owner))
	return pending{
		Prompt: Prompt{Kind: kind, Title: q.Title, Why: q.Why, Owner: q.Owner, Who: who},
		secret: q.Secret, chooser: engine.Nobody,
		barred: func(string, engine.ID) string { return "" },
	}
}

func (r *run) drawPrompt(pick engine.Pick, q voice.Question) pending {
	q.Owner = engine.Nobody
	p := r.question(DrawPrompt, q)
	p.Hint = "Type the name that was drawn, or press Enter to draw."
	for i := range pick.N {
		name := r.voice.Entry(pick.Ask, i)
		p.Options = append(p.Options, voice.Option{Number: i + 1, Verb: name, Target: engine.Nobody, Label: name, Line: name})
	}
	return p
}

func (r *run) choicePrompt(c *engine.Choice, q voice.Question) pending {
	p := r.question(ChoicePrompt, q)
	p.moves, p.chooser, p.ending = c.Options(), c.Who, c.Topic == engine.AskEnd
	p.triggers = r.core.Moments != 0
	p.opens, p.barred = c.Opens, func(verb string, target engine.ID) string { return r.voice.Barred(c.Ask, verb, target) }
	if c.Topic == engine.AskIdle {
		p.Kind, p.Hint = IdlePrompt, "Type rest, hurt, heal, save, add or fight. `help` lists the rest."
		if !r.core.Unopposed() {
			p.Hint = "Both sides are here: `fight` starts the fight. " + p.Hint
		}
		return p
	}
	const fewOptions = 6 // so few that the hint can spell each out
	var verbs []string
	for i, move := range p.moves {
		o := r.voice.Option(c.Ask, move)
		if o.Number = i + 1; o.Target != engine.Nobody {
			o.TargetName = r.core.Cast[o.Target].Label
			o.Deed = deed(o.Label, o.TargetName)
			// To be named, as the next to act, is to have nothing aimed at one.
			o.Friend = c.Who != engine.Nobody && move.Verb != engine.Name && !r.core.Bodies[c.Who].Opposes(r.core.Bodies[o.Target])
		}
		o.Line = strings.Join(strings.Fields(strings.Join([]string{o.Verb, o.How, o.TargetName, o.With}, " ")), " ")
		typed := o.Verb
		if len(p.moves) <= fewOptions {
			typed = o.Line
		}
		if !o.Deliberate && !slices.Contains(verbs, typed) {
			verbs = append(verbs, typed)
		}
		p.Options = append(p.Options, o)
	}
	if p.Enter = p.enter() + 1; r.Seating.Pace.Brisk {
		for i := range p.Options {
			p.Options[i].Default = i+1 == p.Enter
		}
	}
	if p.Hint = "Type " + voice.List(verbs, "or") + "."; c.Topic == engine.AskMagicDice {
		p.Hint += " Their faces may follow."
	}
	return p
}

// deed returns a label with an ellipsis where it names its target as whole words, or "" if that is all that it says.
func deed(label, target string) string {
	before, after, found := strings.Cut(" "+label+" ", " "+target+" ")
	if !found || label == target {
		return ""
	}
	return strings.TrimSpace(before + " … " + after)
}

package harm

import (
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// restVoice words a fight that has injuries: the rests that heal them, and the GM's ways to mend them.
type restVoice struct{ voice.Layer }

func newHitPointVoice(l voice.Layer) voice.Voice {
	if l.Core.Injuries() {
		return restVoice{l}
	}
	return l
}

func (v restVoice) Question(ask engine.Ask) voice.Question {
	q, who := voice.Question{Owner: ask.Who}, v.Name(ask.Who)
	switch ask.Topic {
	case AskHitDie:
		q.Title = "Does " + who + " spend a Hit Die?"
	case AskRestHP:
		q.Title = "HP that " + who + " heals"
	case AskRestPoints:
		q.Title = "Ability damage that " + who + " heals"
	case AskMend:
		q.Title = fmt.Sprintf("Which point does %s heal? (%d to place)", who, ask.Item)
	case AskRestStress:
		q.Title = "Stress that " + who + " sheds"
	default:
		return v.Next.Question(ask)
	}
	return q
}

func (v restVoice) Option(ask engine.Ask, move engine.Move) voice.Option {
	if ask.Topic != AskHitDie && ask.Topic != AskMend {
		return v.Next.Option(ask, move)
	}
	b, o := v.Core.Bodies[ask.Who], voice.Option{Target: engine.Nobody}
	switch {
	case move.Verb == SpendDie:
		left, _, sides := hitDice(b)
		o.Verb, o.Label, o.Detail, o.Default, o.Selected = "spend", "Spend a Hit Die", fmt.Sprintf("Heals d%d; %d left.", sides, left), true, true
	case ask.Topic == AskHitDie:
		o.Verb, o.Label, o.Told = "keep", "Keep it", v.Name(b.ID)+" spends no Hit Die."
	case move.Verb == engine.Done:
		o.Verb, o.Label, o.Default = "lowest", "The lowest scores first", true
	default:
		lost, _ := damageOf(b)
		options, _ := mendable(b)
		o.Label, o.Detail = voice.Capital(pointName(Point(move.Item))), fmt.Sprintf("%d lost.", lost[move.Item])
		o.Verb, o.Default = voice.Key(strings.Replace(o.Label, "Maximum", "max", 1)), ask.Item == 1 && slices.Index(options, move) == 0
	}
	return o
}

func pointName(point Point) string {
	switch point {
	case MaxHPPoint:
		return "maximum HP"
	case ArmorPoint:
		return "Armor"
	}
	return voice.Ability(sheet.Ability(point))
}

func (v restVoice) Line(event engine.Event) voice.Line {
	switch e := event.(type) {
	case Unfed:
		name := v.Name(e.Who)
		line := voice.Say(voice.RulingLine, "%s has no ration, and so gets no rest. The GM can give some: `set %s rations 3`.", name, voice.Key(name))
		line.Opens = true
		return line
	case Ate:
		line := voice.Plain("%s eats a ration, and has %d left.", v.Name(e.Who), v.Core.Bodies[e.Who].Rations()).As(voice.Deed)
		line.Opens = true
		return line
	case NoHitDie:
		return voice.Plain("%s has no Hit Die left to heal with.", v.Name(e.Who)).As(voice.Deed)
	case Mended:
		var healed []string
		for point, n := range e.Points {
			if n > 0 {
				healed = append(healed, fmt.Sprintf("%d %s", n, pointName(Point(point))))
			}
		}
		return voice.Say(voice.HealLine, "%s regains %s.", v.Name(e.Who), voice.List(healed, "and")).As(voice.Deed)
	case Knit:
		return voice.Say(voice.HealLine, "%s's shattered bones have knit.", v.Name(e.Who)).As(voice.Deed)
	}
	return v.Next.Line(event)
}

func (v restVoice) Card(id engine.ID) voice.Card {
	card, b := v.Next.Card(id), v.Core.Bodies[id]
	card.Stats = append(card.Stats, voice.Stat{Name: "Armor", Now: b.Armor, Base: b.Sheet.Armor})
	if b.Stress > 0 {
		card.Stats = append(card.Stats, voice.Stat{Name: "Stress", Now: b.Stress})
	}
	if v.Known(id) {
		left, all, sides := hitDice(b)
		card.Stats = append(card.Stats, voice.Stat{Name: fmt.Sprintf("Hit Dice (d%d)", sides), Now: left, Base: all}, voice.Stat{Name: "Rations", Now: b.Rations()})
	}
	if b.Sheet.MetalArmor {
		card.Wear(b, "metal armor")
	}
	return card
}

func (v restVoice) Fields() []voice.Field {
	type body = *engine.Body
	fields := v.Next.Fields()
	add := func(name string, get func(body) int, set func(body, int)) {
		fields = append(fields, voice.Field{Name: name, Get: get, Set: set})
	}
	for a := range sheet.Ability(sheet.Abilities) {
		add(a.String(), func(b body) int { return b.Scores[a] }, func(b body, n int) { b.Scores[a] = max(n, 0) })
	}
	add("armor", func(b body) int { return b.Armor }, func(b body, n int) { b.Armor, b.Etched = n, min(b.Etched, max(b.Sheet.Armor-n, 0)) })
	add("stress", func(b body) int { return b.Stress }, func(b body, n int) { b.Stress = max(n, 0) })
	add("hitdice", func(b body) int { left, _, _ := hitDice(b); return left }, func(b body, n int) {
		_, all, _ := hitDice(b)
		b.HitDiceSpent = all - min(max(n, 0), all)
	})
	add("rations", body.Rations, func(b body, n int) { b.RationsEaten = b.Sheet.Rations - max(n, 0) })
	return fields
}

func (v restVoice) Commands() []voice.Spec {
	many := []voice.Param{voice.Everyone}
	return append([]voice.Spec{{
		Name: "repair", Usage: "WHO…", Example: "repair brin", Form: many, Run: voice.Each(repair),
		Help: "Repair Sundered Armor and a broken shield.",
	}, {
		Name: "restore", Usage: "WHO PART", Example: "restore brin arm",
		Form: []voice.Param{voice.Someone, voice.Choose("Part", "choice", sheet.Hand.Words()...)}, Run: restore,
		Help: "Give back a shattered or lost part of the body.",
	}, {
		Name: "unpin", Usage: "WHO…", Example: "unpin brin", Form: many, Run: voice.Each(unpin),
		Help: "Pull out any weapon that was left in, at its cost in CON but with no action.",
	}}, v.Next.Commands()...)
}

func repair(a *voice.Args, b *engine.Body) error {
	if b.Sundered() == 0 && !b.ShieldBroken {
		return fmt.Errorf("nothing of %s's is sundered; Etched Armor heals with rest", a.Name(b.ID))
	}
	b.Armor, b.ShieldBroken = b.Armor+b.Sundered(), false
	a.Core.Refit(b)
	a.Rule("%s's gear is repaired.", a.Name(b.ID))
	return nil
}

func restore(a *voice.Args, c *voice.Command) error {
	var part sheet.Part
	if err := part.UnmarshalText([]byte(c.Choice)); err != nil {
		return err
	}
	if !a.Core.RestorePart(a.Core.Bodies[c.Who[0]], part) {
		return fmt.Errorf("%s has no lost or shattered %s", a.Name(c.Who[0]), part)
	}
	a.Rule("%s has %s back.", a.Name(c.Who[0]), voice.APart(part))
	return nil
}

func unpin(a *voice.Args, b *engine.Body) error {
	if !a.Core.UnpinAll(b) {
		return fmt.Errorf("no weapon is left in %s", a.Name(b.ID))
	}
	return nil
}

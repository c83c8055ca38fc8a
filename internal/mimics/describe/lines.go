package describe

import (
	"fmt"
	"strings"

	"fray/internal/engine"
	"fray/internal/mimics"
	"fray/internal/sheet"
	"fray/internal/shim"
	"fray/internal/voice"
)

// Line implements voice.Voice.
func (v Voice) Line(event engine.Event) voice.Line {
	for _, word := range []func(engine.Event) voice.Line{v.actionLine, v.exchangeLine, v.harmLine, v.restLine} {
		if line := word(event); line.Text != "" {
			return line
		}
	}
	return v.Common.Line(event)
}

// nouns words the built-in conditions that one has, rather than is.
var nouns = map[string]string{
	"gaping-wound": "a gaping wound", "cut-tendon": "a cut tendon", "weak-grip": "a weak grip", "punctured-lung": "a punctured lung", "off-aim": "a shaky aim",
}

// bears says that someone is in some conditions or has them, with an adverb such as "still".
func (v Voice) bears(id engine.ID, adverb string, conditions engine.Conditions) string {
	var is, has, clauses []string
	for i := range conditions.All {
		if key := v.condition(int16(i)).Key; nouns[key] != "" {
			has = append(has, nouns[key])
		} else {
			is = append(is, key)
		}
	}
	if len(is) > 0 {
		clauses = append(clauses, strings.TrimSpace("is "+adverb)+" "+voice.List(is, "or"))
	}
	if len(has) > 0 {
		clauses = append(clauses, strings.TrimSpace(adverb+" has")+" "+voice.List(has, "or"))
	}
	return v.Name(id) + " " + strings.Join(clauses, ", and ")
}

func plain(format string, args ...any) voice.Line { return voice.Say(voice.PlainLine, format, args...) }

func wounding(format string, args ...any) voice.Line {
	return voice.Say(voice.WoundLine, format, args...)
}

func (v Voice) actionLine(event engine.Event) (line voice.Line) {
	switch e := event.(type) {
	case mimics.Surprised:
		return voice.Say(voice.RoundLine, "A surprise round for the %s", e.By)
	case engine.TurnBegan:
		if v.g.Turn.Extra {
			return voice.Say(voice.TurnLine, "%s's extra turn", v.Name(e.Who))
		}
	case mimics.ExtraTurnEarned:
		return plain("%s earns an extra turn, after this one.", v.Name(e.Who))
	case mimics.TurnLost:
		return plain("%s can't act.", v.Name(e.Who))
	case mimics.Went:
		if step := v.g.Bodies[e.Who].Step; step != e.From {
			return plain("%s moves from step %d to %d.", v.Name(e.Who), e.From, step)
		}
		return plain("%s gets half way to the next step, at half speed.", v.Name(e.Who))
	case mimics.Closed:
		return plain("%s closes with %s.", v.Name(e.Who), v.Name(e.Whom))
	case mimics.Withdrew:
		return plain("%s withdraws.", v.Name(e.Who))
	case mimics.Readied:
		return plain("%s takes up the %s.", v.Name(e.Who), v.weapon(e.Who, e.Weapon))
	case mimics.Dropped:
		var names []string
		for w := range e.Weapons.All {
			names = append(names, v.weapon(e.Who, w))
		}
		return wounding("%s drops the %s.", v.Name(e.Who), voice.List(names, "and"))
	}
	return line
}

func (v Voice) exchangeLine(event engine.Event) (line voice.Line) {
	switch e := event.(type) {
	case mimics.Defenceless:
		return plain("%s can't defend, so %s hits without a d20.", v.Name(e.Who), v.Name(e.By))
	case mimics.ShotBack:
		return plain("%s shoots back at %s. It needs no d20, and counts as a miss.", v.Name(e.Who), v.Name(e.Whom))
	case mimics.Dodged:
		return plain("%s dodges, unhurt.", v.Name(e.Who))
	case mimics.TookIt:
		edge := when(v.g.TakeItEdge() != 0, ", rolled with disadvantage")
		if e.Trades {
			return plain("%s Takes It in order to hit back: each deals the other damage%s.", v.Name(e.Who), edge)
		}
		return plain("%s Takes It: the miss still does damage%s.", v.Name(e.Who), edge)
	case mimics.CritMaximised:
		return plain("A critical hit does the most that it can: %d.", e.Damage)
	case mimics.StuntLanded:
		return plain("%s's stunt works: %s.", v.Name(e.Who), v.stunt(e.Stunt).Key)
	case mimics.Pushed:
		return plain("%s is pushed away from %s.", v.Name(e.Who), v.Name(e.By))
	case mimics.WentOn:
		return plain("Half the blow, %d, goes on to %s.", e.Damage, v.Name(e.To))
	}
	return line
}

func (v Voice) harmLine(event engine.Event) (line voice.Line) {
	switch e := event.(type) {
	case engine.Gained:
		return wounding("%s.", v.bears(e.Who, "now", engine.Only(e.Condition)))
	case engine.Lingered:
		return wounding("%s.", v.bears(e.Who, "still", engine.Only(e.Condition)))
	case engine.Cured:
		return voice.Say(voice.HealLine, "%s.", v.bears(e.Who, "no longer", e.Conditions))
	case mimics.Tallied:
		return v.tallied(e)
	case mimics.Defeated:
		return plain("%s falls %s.", v.Name(e.Who), [...]string{sheet.AtFirstMajor: "in place of a first Major Wound", sheet.AtZeroHP: "at 0 HP"}[e.How])
	case engine.Perished:
		return wounding("On %s's death, %s: %s", v.Name(e.Who), e.Effect.Name, e.Effect.Text)
	case mimics.Weakened:
		return v.weakened(e)
	case mimics.Stressed:
		return v.changed(e.Who, "Stress", e.From, v.g.Bodies[e.Who].Stress)
	case mimics.ArmorLost:
		return v.changed(e.Who, "Armor", e.From, v.g.Bodies[e.Who].Armor)
	case mimics.Sliced:
		return v.changed(e.Who, "maximum HP", e.From, v.g.Bodies[e.Who].MaxHP)
	case mimics.ShieldBroke:
		return wounding("%s's shield breaks.", v.Name(e.Who))
	case mimics.Shattered:
		return wounding("%s can't use %s until it heals.", v.Name(e.Who), article(e.Part))
	case mimics.Pinned:
		return wounding("The weapon stays in %s's %s, which is unusable meanwhile.", v.Name(e.On), e.Part)
	case mimics.Unpinned:
		return wounding("The weapon is pulled out of %s.", v.Name(e.Who))
	case mimics.Destroyed:
		return wounding("%s's %s is destroyed.", v.Name(e.Who), e.Item)
	case mimics.Scoured:
		return voice.Say(voice.RulingLine, "%s loses %s. The sheet lists none, so the GM says which.", v.Name(e.Who), voice.Count(e.Items, "item"))
	}
	return line
}

// tallied says why a blow wounds, or doesn't (M19, M20).
func (v Voice) tallied(e mimics.Tallied) voice.Line {
	f, name := v.g.Fighters[e.Who], v.Name(e.Who)
	if e.Damage == 0 {
		return plain("%s takes no damage.", name)
	}
	sum := fmt.Sprintf("%d damage", e.Tally)
	if v.g.Phase == engine.Fighting {
		sum += [...]string{shim.PerRound: " this round", shim.PerTurn: " this turn", shim.PerHit: ""}[v.g.Options.ArmorWindow]
	}
	soaks := when(e.Soaked > 0, fmt.Sprintf("Armor soaks %d of the %d. ", e.Soaked, e.Damage))
	switch {
	case f.Sheet.NoWounds:
		return v.About(e.Who, plain("%s", strings.TrimSpace(soaks)), "Armor soaks some of it.")
	case e.Tally <= e.Armor && !e.Wounds:
		return v.About(e.Who, plain("%s%s doesn't pass %s's Armor %d: no wound.", soaks, sum, name, e.Armor), name+"'s Armor holds: no wound.")
	case !e.Wounds:
		return v.About(e.Who, plain("%s%s passes %s's Armor %d, but there is no wound.", soaks, sum, name, e.Armor), "There is no wound.")
	case e.Tally <= e.Armor:
		return plain("It wounds %s, whatever the Armor.", name)
	}
	return v.About(e.Who, plain("%s%s passes %s's Armor %d%s.", soaks, sum, name, e.Armor, when(f.HP < v.g.Options.MajorBelow, fmt.Sprint(", with HP below ", v.g.Options.MajorBelow))), "It gets past "+name+"'s Armor.")
}

func (v Voice) weakened(e mimics.Weakened) voice.Line {
	var full, vague []string
	for a := range sheet.Ability(sheet.Abilities) {
		if from, to := e.From[a], v.g.Bodies[e.Who].Scores[a]; from != to {
			full, vague = append(full, fmt.Sprintf("%s %d → %d", voice.Ability(a), from, to)), append(vague, voice.Ability(a))
		}
	}
	if len(full) == 0 {
		return voice.Line{}
	}
	name, why := v.Name(e.Who), when(e.Winded, ", from the effort with a punctured lung")
	return v.About(e.Who, wounding("%s's %s%s.", name, strings.Join(full, ", "), why), name+" loses "+voice.List(vague, "and")+why+".")
}

func (v Voice) changed(id engine.ID, what string, from, to int) voice.Line {
	line, way := wounding("%s's %s %d → %d.", v.Name(id), what, from, to), " falls."
	if to > from {
		way = " rises."
	} else if what == "Stress" {
		line.Kind = voice.HealLine
	}
	return v.About(id, line, v.Name(id)+"'s "+what+way)
}

func (v Voice) restLine(event engine.Event) (line voice.Line) {
	switch e := event.(type) {
	case mimics.Unfed:
		name := v.Name(e.Who)
		return voice.Say(voice.RulingLine, "%s has no ration, and so gets no rest. The GM can give some: `set %s rations 3`.", name, voice.Key(name))
	case mimics.Ate:
		return plain("%s eats a ration, and has %d left.", v.Name(e.Who), v.g.Fighters[e.Who].Rations())
	case mimics.Mended:
		var healed []string
		for point, n := range e.Points {
			if n > 0 {
				healed = append(healed, fmt.Sprintf("%d %s", n, pointName(mimics.Point(point))))
			}
		}
		return voice.Say(voice.HealLine, "%s regains %s.", v.Name(e.Who), voice.List(healed, "and"))
	case mimics.Knit:
		return voice.Say(voice.HealLine, "%s's shattered bones have knit.", v.Name(e.Who))
	}
	return line
}

package voice

import (
	"cmp"
	"fmt"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Gist makes a Gist about someone.
func (v Common) Gist(role GistRole, about engine.ID, format string, args ...any) Gist {
	return Gist{role, fmt.Sprintf(format, args...), v.Name(about)}
}

// As gives a line's own words a role in its headline.
func (l Line) As(role GistRole) Line { return l.With(Gist{Role: role}) }

// With gives a line a Gist.
func (l Line) With(gist Gist) Line {
	l.Gist = gist
	return l
}

var blowVerbs = map[string]string{
	"slashing": "cuts", "piercing": "stabs", "bludgeoning": "bashes", "firearm": "shoots", "fire": "burns", "acid": "burns", "cold": "freezes", "lightning": "shocks",
}

// DamageGist says what a blow did.
func (v Common) DamageGist(blow engine.Blow, e engine.Damaged) Gist {
	if e.By == engine.Nobody || e.By == e.Who || v.Core.Casting != nil {
		return v.Gist(Deed, e.Who, "%s takes %d", v.Name(e.Who), e.Amount)
	}
	verb, weapons := blowVerbs[blow.Type], v.Core.Bodies[e.By].Sheet.Weapons
	if w := int(blow.Weapon); w >= 0 && w < len(weapons) && weapons[w].Range != sheet.Melee && blow.Type == "piercing" {
		verb = "shoots"
	} else if verb == "" {
		verb = "hits"
	}
	return v.Gist(Deed, e.Who, "%s %s %s for %d", v.Name(e.By), verb, v.Name(e.Who), e.Amount)
}

// gistOf is the Gist of one of the engine's own events, if it has one.
func (v Common) gistOf(event engine.Event) Gist {
	switch e := event.(type) {
	case engine.Attacked:
		if e.Hit {
			return v.Gist(Lead, e.Whom, "%s hits %s", v.Name(e.Who), v.Name(e.Whom))
		}
		return v.Gist(Deed, e.Whom, "%s misses %s", v.Name(e.Who), v.Name(e.Whom))
	case engine.Wounded:
		return v.Gist(Result, e.Who, "%s%s", When(e.Major, "a Major Wound, "), strings.ToLower(e.In(v.Core.Book).Name))
	case engine.Fell:
		return v.Gist(Result, e.Who, "%s", statuses[e.Why])
	case engine.Gained:
		return v.Gist(Result, e.Who, "%s", Spaced(v.Core.Book.Conditions[e.Condition].Key))
	case engine.TagBegan:
		return v.Gist(Result, e.Who, "%s", e.Tag.Name)
	case engine.Unleashed:
		if e.Who == engine.Nobody {
			return Gist{Role: Deed}
		}
		return Gist{Role: Deed, Text: v.using(e)}
	case engine.MoraleTested:
		return Gist{Role: Deed, Text: "Morale " + cmp.Or(When(len(e.Broken) == 0, "holds"), "breaks")}
	case engine.ExtraTurnEarned:
		return Gist{Role: Deed, Text: v.Name(e.Who) + " earns an extra turn"}
	case engine.Healed, engine.Rose, engine.Joined, engine.Lingered, engine.Backfired, engine.TurnLost, engine.Unpinned, engine.Destroyed, engine.ShieldBroke:
		return Gist{Role: Deed}
	}
	return Gist{}
}

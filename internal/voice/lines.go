package voice

import (
	"fmt"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Line implements Voice.
func (v Common) Line(event engine.Event) Line { return v.worded(event).With(v.gistOf(event)) }

// explained ends a sentence with a name, and with what it means if the book says.
func explained(name, text string) string {
	if strings.TrimSpace(text) == "" {
		return name + "."
	}
	return name + ": " + text
}

func (v Common) worded(event engine.Event) Line {
	c := v.Core
	switch e := event.(type) {
	case engine.RoundBegan:
		return Say(RoundLine, "Round %d", e.Round)
	case engine.TurnBegan:
		line := Say(TurnLine, "%s's %sturn", v.Name(e.Who), When(c.Turn.Why == engine.Extra, "extra "))
		if abilities := c.Bodies[e.Who].Sheet.Abilities; len(abilities) > 0 {
			return v.About(e.Who, Say(TurnLine, "%s. %s", line.Text, strings.Join(abilities, " · ")), line.Text)
		}
		return line
	case engine.TurnSkipped:
		return Say(TurnLine, "%s gave up this turn to hunt or to cast", v.Name(e.Who))
	case engine.TurnLost:
		return Plain("%s can't act.", v.Name(e.Who))
	case engine.ExtraTurnEarned:
		return Plain("%s earns an extra turn, after this one.", v.Name(e.Who))
	case engine.Defenceless:
		return Plain("%s can't defend, so %s hits without a d20.", v.Name(e.Who), v.Name(e.By))
	case engine.Damaged:
		b, name := c.Bodies[e.Who], v.Name(e.Who)
		vague := fmt.Sprintf("%s takes %d, and is %s.", name, e.Amount, Health(b))
		if b.HP <= 0 { // what becomes of it is told next
			vague = fmt.Sprintf("%s takes %d.", name, e.Amount)
		}
		return v.About(e.Who, Say(HarmLine, "%s takes %d: %d → %d HP.", name, e.Amount, b.HP+e.Amount, b.HP), vague)
	case engine.Wounded:
		wound := e.In(c.Book)
		return Wounding("%s suffers a %s Wound, %s", v.Name(e.Who), Severity(e.Major), explained(wound.Name, wound.Text))
	case engine.Fell:
		return Say(FallLine, "%s %s.", v.Name(e.Who), [...]string{
			engine.Dead: "is dead", engine.Unconscious: "is unconscious", engine.Collapsed: "is out of the fight, with a score at 0",
			engine.Fled: "has fled", engine.Surrendered: "surrenders", engine.Removed: "is taken out of the fight"}[e.Why])
	case engine.Rose:
		if c.Phase != engine.Fighting {
			return Say(HealLine, "%s is up again.", v.Name(e.Who))
		}
		return Say(HealLine, "%s is back in the fight.", v.Name(e.Who))
	case engine.Healed:
		b, name := c.Bodies[e.Who], v.Name(e.Who)
		if b.HP-e.Gain >= b.MaxHP {
			return Say(HealLine, "%s has no HP to regain.", name)
		}
		return v.About(e.Who, Say(HealLine, "%s heals %d: %d → %d of %d HP.", name, e.Gain, b.HP-e.Gain, b.HP, b.MaxHP),
			fmt.Sprintf("%s heals, and is %s.", name, Health(b)))
	case engine.Regenerates:
		return Say(HealLine, "%s regenerates.", v.Name(e.Who))
	case engine.Seared:
		return Wounding("The %s stops %s from regenerating.", e.Type, v.Name(e.Who))
	case engine.Adjusted:
		return Plain("%s %s %s: %d becomes %d.", v.Name(e.Who), v.affinity(e), e.Type, e.From, e.To)
	case engine.Halved:
		return Plain("The save halves %d to %d.", e.From, e.To)
	case engine.Gained:
		return Wounding("%s.", v.Bears(e.Who, "now", engine.Only(e.Condition)))
	case engine.Cured:
		return Say(HealLine, "%s.", v.Bears(e.Who, "no longer", e.Conditions))
	case engine.Lingered:
		return Wounding("%s.", v.Bears(e.Who, "still", engine.Only(e.Condition)))
	case engine.TagBegan:
		return Plain("%s: %s (%s).", v.Name(e.Who), e.Tag.Name, e.Tag.Phrase())
	case engine.TagEnded:
		return Plain("%s: %s ends.", v.Name(e.Who), e.Name)
	case engine.Noted:
		return Say(RulingLine, "%s: %s", v.Name(e.Who), e.Text)
	case engine.Unleashed:
		return v.unleashed(e)
	case engine.MoraleTested:
		if len(e.Broken) == 0 {
			return Plain("That beats nobody's morale: they hold.")
		}
		return Say(FallLine, "That beats the morale of %s.", v.Names(e.Broken))
	case engine.Ended:
		return Line{Kind: EndLine, Text: verdict(e)}
	}
	return v.injuryLine(event)
}

func (v Common) affinity(e engine.Adjusted) string {
	switch {
	case e.To > e.From:
		return "is weak to"
	case e.To == 0 && e.From > 1:
		return "is immune to"
	}
	return "resists"
}

func verdict(e engine.Ended) string {
	if e.Capped {
		return "The fight is capped: a draw."
	}
	return [...]string{
		engine.Undecided: "The fight is over.", engine.PartyWins: "The party wins.",
		engine.FoesWin: "The foes win.", engine.Draw: "The fight is a draw.",
	}[e.Outcome]
}

// Severity is "Minor" or "Major".
func Severity(major bool) string {
	if major {
		return "Major"
	}
	return "Minor"
}

// WoundMark shows a wound on a card.
func WoundMark(book *sheet.Book, name engine.WoundName) Mark {
	wound, kind := name.In(book), MinorMark
	if name.Major {
		kind = MajorMark
	}
	return Mark{Kind: kind, Name: wound.Name, Text: Explain(wound.Text, wound.Ours)}
}

package voice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Health puts HP into words.
func Health(b *engine.Body) string {
	switch {
	case b.HP >= b.MaxHP && b.HP > 0:
		return "unhurt"
	case b.HP*2 > b.MaxHP:
		return "scratched"
	case b.HP*4 > b.MaxHP:
		return "hurt"
	case b.HP > 0:
		return "badly hurt"
	}
	return "in a bad way"
}

func (s Stat) String() string {
	format := "%d"
	if s.Signed {
		format = "%+d"
	}
	if s.Now == s.Base || s.Base == 0 && !s.Signed {
		return s.Name + " " + fmt.Sprintf(format, s.Now)
	}
	return s.Name + " " + fmt.Sprintf(format+"/"+format, s.Now, s.Base)
}

var statuses = [...]string{
	engine.Dead: "dead", engine.Unconscious: "unconscious", engine.Collapsed: "out",
	engine.Fled: "fled", engine.Surrendered: "surrendered", engine.Removed: "removed",
}

// Card implements Voice. Its Gear starts with one entry for each weapon, in order.
func (v Common) Card(id engine.ID) Card {
	c := v.Core
	b := c.Bodies[id]
	card := Card{
		ID: id, Label: v.Name(id), Side: b.Side, Status: statuses[b.Status], Health: Health(b),
		HP: &Gauge{b.HP, b.MaxHP}, Marks: v.marks(b), Gear: v.gear(b), Traits: traits(b),
	}
	card.Name = card.Label
	if rest, numbered := strings.CutPrefix(card.Label, b.Sheet.Name+" "); numbered {
		if n, err := strconv.Atoi(rest); err == nil {
			card.Name, card.Number = b.Sheet.Name, n
		}
	}
	for a := range sheet.Ability(sheet.Abilities) {
		card.Scores = append(card.Scores, Stat{Name: Ability(a), Now: b.Scores[a], Base: b.Whole[a]})
	}
	v.markInjuries(&card, b)
	card.Mark(b.Skips && b.In() && c.Phase != engine.Over, TagMark, "skips a turn", "Ours: a PC who hunts, or casts out of turn, gives up their next turn.")
	if !b.In() {
		return card
	}
	for _, other := range c.Bodies {
		if other.In() && other != b && b.Engaged(other) {
			card.Engaged = append(card.Engaged, other.ID)
		}
	}
	if slices.ContainsFunc(c.Bodies, func(o *engine.Body) bool { return o.In() && o.Step != b.Step }) {
		card.Stand(Position{Step: new(b.Step)})
	}
	return card
}

// Mark adds a mark to a card, if it holds.
func (c *Card) Mark(holds bool, kind MarkKind, name, text string) {
	if holds {
		c.Marks = append(c.Marks, Mark{kind, name, text})
	}
}

// Wear adds something to the gear on b's card, after its weapons and powers.
func (c *Card) Wear(b *engine.Body, gear string) {
	c.Gear = slices.Insert(c.Gear, len(b.Sheet.Weapons)+len(b.Sheet.AllPowers()), gear)
}

// Stand gives a card its position, and the same in words.
func (c *Card) Stand(p Position) {
	var parts []string
	if p.Scene > 0 {
		parts = append(parts, fmt.Sprintf("scene %d", p.Scene))
	}
	if p.Step != nil {
		parts = append(parts, fmt.Sprintf("step %d", *p.Step))
	}
	c.Position, c.Place = p, strings.Join(append(parts, p.Besides...), ", ")
}

func (v Common) marks(b *engine.Body) (marks []Mark) {
	for i := range b.Conditions.All {
		condition := &v.Core.Book.Conditions[i]
		marks = append(marks, Mark{ConditionMark, condition.Key, Explain(condition.Text, condition.Ours)})
	}
	for _, tag := range v.Core.Tags {
		if tag.On == b.ID {
			marks = append(marks, Mark{TagMark, tag.Tag.Name, Capital(TagText(tag.Tag)) + "."})
		}
	}
	for _, scar := range v.Core.Scars {
		if scar.Who == b.ID {
			marks = append(marks, WoundMark(v.Core.Book, scar.WoundName))
		}
	}
	return marks
}

func (v Common) gear(b *engine.Body) (list []string) {
	left := func(limit *int, spent int16) string {
		if limit == nil {
			return ""
		}
		return fmt.Sprintf(", %d left", *limit-int(spent))
	}
	for i, w := range b.Sheet.Weapons {
		text := strings.TrimSpace(fmt.Sprintf("%s %s %s", w.Name, w.Damage, w.Type))
		if w.Range != sheet.Melee {
			text += ", " + w.Range.String()
		}
		list = append(list, text+left(w.Ammo, b.Fired[i]))
	}
	for i, power := range v.Core.Powers(b) {
		list = append(list, power.Name+": "+strings.TrimSuffix(PowerText(power.Power), ".")+left(power.Uses, b.Used[i]))
	}
	for _, i := range b.Belongings(nil, false) {
		list = append(list, b.Sheet.Items[i].Name)
	}
	return list
}

func traits(b *engine.Body) (list []string) {
	s := b.Sheet
	add := func(what string, names []string) {
		if len(names) > 0 {
			list = append(list, what+" "+strings.Join(names, ", "))
		}
	}
	add("Attacks with", s.Routine)
	add("Immune to", s.Immune)
	add("Resists", s.Resist)
	add("Weak to", s.Weak)
	switch r := s.Regenerate; {
	case r == nil:
	case b.Seared:
		list = append(list, "No longer regenerates")
	case len(r.StoppedBy) > 0:
		list = append(list, fmt.Sprintf("Regenerates %d until hurt by %s", r.HP, List(r.StoppedBy, "or")))
	default:
		list = append(list, fmt.Sprintf("Regenerates %d", r.HP))
	}
	if s.Morale > 0 {
		list = append(list, fmt.Sprintf("Morale %d", s.Morale))
	}
	return append(list, s.Abilities...)
}

// OwnFields is the layer that shows on a card the fields that only its game has, where a sheet gives them.
type OwnFields struct {
	Layer
	Own []*sheet.Setting
}

// Card implements Voice.
func (v OwnFields) Card(id engine.ID) Card {
	card := v.Next.Card(id)
	for _, field := range v.Own {
		name := Capital(strings.ReplaceAll(field.Key, "_", " "))
		if value, given := v.Core.Bodies[id].Sheet.Own[field.Key]; value.Word != "" {
			card.Traits = append(card.Traits, name+": "+value.Word)
		} else if given {
			card.Stats = append(card.Stats, Stat{Name: name, Now: value.Number, Base: value.Number})
		}
	}
	return card
}

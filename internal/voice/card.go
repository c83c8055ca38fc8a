package voice

import (
	"fmt"
	"maps"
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
		Class: b.Sheet.Class, Level: b.Sheet.Level, XP: b.Sheet.XP, Gold: b.Sheet.Gold, Notes: b.Sheet.Notes,
		TempHP: b.TempHP, Pools: v.pools(b), Triggers: v.triggers(b),
	}
	if capacity := b.Sheet.Capacity; capacity != nil {
		card.Slots = &Gauge{c.SlotsTaken(b), *capacity}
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
	if met := c.SpentOf(b, engine.OfDooms, ""); met > 0 {
		card.Stats = append(card.Stats, Stat{Name: "Dooms met", Now: met})
	}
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

// Veiled returns what a card shows to those who may not know the combatant's numbers, gear or abilities.
func (c Card) Veiled() Card {
	return Card{
		ID: c.ID, Label: c.Label, Name: c.Name, Number: c.Number, Side: c.Side, Status: c.Status, Health: c.Health, Marks: c.Marks,
		Place: c.Place, Position: c.Position, Engaged: c.Engaged, Acting: c.Acting,
	}
}

// Calling is the class and level, as in "thief, level 2".
func (c Card) Calling() string {
	return Joined(", ", c.Class, When(c.Level > 0, "level "+strconv.Itoa(c.Level)))
}

func (p Pool) String() string { return fmt.Sprintf("%s %d/%d", p.Name, p.Now, p.Of) }

func (t CardTrigger) String() string {
	if t.Uses != nil {
		return fmt.Sprintf("%s (%d of %d left): %s", t.Name, t.Uses.Now, t.Uses.Of, t.Text)
	}
	return t.Name + ": " + t.Text
}

// Mark adds a mark to a card, if it holds.
func (c *Card) Mark(holds bool, kind MarkKind, name, text string) {
	if holds {
		c.Marks = append(c.Marks, Mark{Kind: kind, Name: name, Text: text})
	}
}

// Distinct returns the card's marks without any condition that only repeats the name of one of its wounds.
func (c Card) Distinct() []Mark {
	return slices.DeleteFunc(slices.Clone(c.Marks), func(m Mark) bool { return m.Repeats })
}

// Wear adds something to the gear on b's card, straight after its weapons and its own powers.
func (c *Card) Wear(b *engine.Body, gear string) {
	c.Gear = slices.Insert(c.Gear, len(b.Sheet.Weapons)+len(b.Sheet.Powers), gear)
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
		marks = append(marks, Mark{Kind: ConditionMark, Name: condition.Key, Text: Explain(condition.Text, condition.Ours)})
	}
	for _, tag := range v.Core.Tags {
		if tag.On == b.ID {
			marks = append(marks, Mark{Kind: TagMark, Name: tag.Tag.Name, Text: Capital(tag.Tag.Phrase()) + "."})
		}
	}
	for _, scar := range v.Core.Scars {
		if scar.Who == b.ID {
			marks = append(marks, WoundMark(v.Core.Book, scar.WoundName))
		}
	}
	for i, m := range marks {
		marks[i].Repeats = m.Kind == ConditionMark && slices.ContainsFunc(marks, func(wound Mark) bool { return wound.Kind == MajorMark && Key(wound.Name) == Key(m.Name) })
	}
	return marks
}

// MagicDiceName is the name of the Pool of magic dice.
const MagicDiceName = "magic dice"

func (v Common) pools(b *engine.Body) (pools []Pool) {
	if b.Sheet.MagicDice > 0 {
		pools = append(pools, Pool{MagicDiceName, v.Core.MagicDice(b), b.Sheet.MagicDice})
	}
	for _, name := range slices.Sorted(maps.Keys(b.Sheet.Resources)) {
		pools = append(pools, Pool{name, v.Core.Resource(b, name), b.Sheet.Resources[name]})
	}
	return pools
}

func (v Common) triggers(b *engine.Body) (list []CardTrigger) {
	for _, t := range v.Core.Triggers(b) {
		shown := CardTrigger{Name: t.Key, Text: Joined(" ", t.Sentence(v.Core.Book), t.Text), House: t.House}
		if t.Uses != nil {
			shown.Uses = &Gauge{v.UsesLeft(b, &t), *t.Uses}
		}
		list = append(list, shown)
	}
	return list
}

// UsesLeft is how often b may still fire a trigger that has a limit.
func (v Common) UsesLeft(b *engine.Body, t *engine.HeldTrigger) int {
	return max(*t.Uses-v.Core.SpentOf(b, engine.OfTrigger, t.Key), 0)
}

func left(limit *int, spent int16) string {
	if limit == nil {
		return ""
	}
	return fmt.Sprintf("%d left", *limit-int(spent))
}

func (v Common) gear(b *engine.Body) (list []string) {
	for i, w := range b.Sheet.Weapons {
		weapon := Joined(" ", When(w.Plus != 0 && w.Plus != w.NamedPlus(), fmt.Sprintf("%+d", w.Plus)), w.Name, w.Damage.String(), w.Type)
		list = append(list, Joined(", ", weapon, When(w.Range != sheet.Melee, w.Range.String()), left(w.Ammo, b.Fired[i])))
	}
	onlyPower := map[int]string{} // by item
	for i, p := range v.Core.Powers(b) {
		switch does := powerGear(p, b.Used[i]); {
		case p.Item < 0:
			list = append(list, p.Name+": "+does)
		case len(b.Sheet.Items[p.Item].Powers) == 1:
			onlyPower[p.Item] = does
		case v.Core.ItemsLeft(b, p.Item) > 0:
			list = append(list, p.Name+" ("+ItemOf(b, p)+"): "+does)
		}
	}
	for _, i := range b.Belongings(nil, false) {
		item, n := &b.Sheet.Items[i], v.Core.ItemsLeft(b, i)
		name := item.Name + When(n > 1, " ×"+strconv.Itoa(n)) + When(item.SlotsEach() != 1, " ("+Count(n*item.SlotsEach(), "slot")+")")
		list = append(list, Joined(": ", name, onlyPower[i]))
	}
	return list
}

func powerGear(p sheet.HeldPower, used int16) string {
	uses := left(p.Uses, used)
	switch {
	case p.Uses == nil:
	case p.Recharge > 0:
		uses += fmt.Sprintf(", recharges on %d%s", p.Recharge, When(p.Recharge < 6, "+"))
	case p.SpendsItem() && *p.Uses == 1: // the count of the item says it all
		uses = ""
	case p.Period() != sheet.PerRest && p.Period() != sheet.PerEver:
		uses += " this " + p.Period().String()
	}
	return Joined(", ", strings.TrimSuffix(p.Phrase(), "."), When(p.Targets.Dice != nil, "up to "+p.Targets.String()+" targets"), When(p.Magic, "takes magic dice"), uses)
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
	if s.Turns > 1 {
		list = append(list, fmt.Sprintf("%d turns a round", s.Turns))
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

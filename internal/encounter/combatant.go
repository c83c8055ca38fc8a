package encounter

import (
	"maps"
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/spelling"
)

// NewCombatant returns a sheet with the defaults filled in. It still needs a name and HP.
func NewCombatant(name sheet.Rules) sheet.Combatant { return rules.Of(name).Abilities.Average() }

// ParseCombatant reads one combatant in the file's form, as YAML or JSON. Here and below, a nil book is the built-in one.
func ParseCombatant(data []byte, rules sheet.Rules, book *sheet.Book) (sheet.Combatant, error) {
	r := newReader(rules, book)
	n := r.parse("", data)
	if n == nil {
		return sheet.Combatant{}, r.err()
	}
	c := r.combatant(n)
	return c, r.err()
}

// Check normalises a combatant that was built in Go, and reports every problem with it.
// It edits nothing that the combatant shares with another.
func Check(c *sheet.Combatant, rules sheet.Rules, book *sheet.Book) error {
	r := newReader(rules, book)
	*c = clone(*c)
	r.checkCombatant(c, place{})
	return r.err()
}

// combatant reads an entry of a side: fields, perhaps over those of the creature that it is `from`, or one line.
func (r *reader) combatant(n *node) sheet.Combatant { return r.checked(r.uncheckedCombatant(n), n) }

// checked checks a combatant that has been read from a node, unless that was refused.
func (r *reader) checked(c sheet.Combatant, n *node) sheet.Combatant {
	if !n.unread && !r.full {
		r.checkCombatant(&c, placeOf(n))
	}
	return c
}

func (r *reader) uncheckedCombatant(n *node) sheet.Combatant {
	if n.kind == scalar {
		return r.uncheckedLine(strings.Fields(n.text), n)
	}
	c := NewCombatant(r.game.Name)
	if n.kind != mapping {
		r.refuse(n, "a combatant takes fields, as in %s, not %s", sample(combatantType), n)
		return c
	}
	if from := n.take("from"); from != nil {
		var found bool
		if c, found = r.lookUp(from.text); !found {
			r.refuse(from, "no creature is called %s; %s", from, mend(from.text, r.creatureNames()))
			read(r, n, &c, "combatant")
			n.unread = true
			return c
		}
		r.countSummons(len(c.Summons()), n)
	}
	read(r, n, &c, "combatant")
	if n.get("weapons") != nil { // how it used the old ones goes with them
		c.DualWield = c.DualWield && n.get("dual_wield") != nil
		if n.get("routine") == nil {
			c.Routine = nil
		}
	}
	return c
}

func (r *reader) checkCombatant(c *sheet.Combatant, at place) {
	at = at.of(c.Name)
	nameItemPowers(c)
	tidy(r, c, at)
	if !c.HP.IsZero() && c.HP.Max() < 1 {
		r.fail(at.field("hp"), "`hp` must be at least 1, not %s", c.HP)
	}
	if c.Morale == 1 {
		r.fail(at.field("morale"), "`morale` must be from 2 to 12, since it is tested on 2d6")
	}
	if sides := c.HitDice.Dice(); !c.HitDice.IsZero() && (len(sides) == 0 || c.HitDice.String() != dice.Pool(len(sides), sides[0]).String()) {
		r.fail(at.field("hit_dice"), "`hit_dice` must be dice of one size with nothing added, such as 2d8, not %s", c.HitDice)
	}
	r.checkScores(c, at)
	r.checkArms(c, at)
	r.checkOwn(c, at)
	if r.game.Check != nil {
		for _, fault := range r.game.Check(c) {
			r.fail(at.field(fault.Field.Name), "%s", fault.Message)
		}
	}
	r.checkGifts(c, at)
	r.checkTypes(c.Immune, at.field("immune"))
	r.checkTypes(c.Resist, at.field("resist"))
	r.checkTypes(c.Weak, at.field("weak"))
	if c.Regenerate != nil {
		r.checkTypes(c.Regenerate.StoppedBy, at.field("regenerate").field("stopped_by"))
	}
	if c.Tactics.Stunt != "" {
		r.refer(&c.Tactics.Stunt, "stunt", r.game.Stunts(r.withTables(r.book)), at.field("tactics").field("stunt"))
	}
	if c.Current != nil {
		r.checkCurrent(c, at.field("current"))
	}
}

// lowestScore is the least unsigned number that, where abilities are modifiers, is taken for a score written by mistake.
const lowestScore = 8

func (r *reader) checkScores(c *sheet.Combatant, at place) {
	abilities := r.game.Abilities
	for a := range sheet.Ability(sheet.Abilities) {
		n, at := *c.Score(a), at.field(a.String())
		plus := at.written && strings.HasPrefix(at.node.text, "+")
		switch {
		case c.Written(a).Dice != nil:
			if abilities.Signed && n >= lowestScore && at.written && !plus {
				r.fail(at, "`%s: %s` looks like a score, but %s uses modifiers; write dice such as d5-3, or +%[2]s if you mean it", a, c.Written(a), r.game.Name)
			} else if !abilities.Signed && c.Written(a).Dice.Fill(1, 1).Min() < 0 {
				r.fail(at, "`%s: %s` can give less than 0, but %s uses whole scores; write dice such as 3d6%s", a, c.Written(a), r.game.Name, offerSigned())
			}
		case !abilities.Signed && (n < 0 || plus):
			r.fail(at, "`%s: %+d` looks like a modifier, but %s uses whole scores; write %d%s", a, n, r.game.Name, abilities.From(game.Modifiers, n), offerSigned())
		case abilities.Signed && n >= lowestScore && at.written && !plus:
			r.fail(at, "`%s: %d` looks like a score, but %s uses modifiers; write %d, or +%[2]d if you mean it", a, n, r.game.Name, abilities.From(game.Scores, n))
		}
	}
}

// offerSigned names a game whose abilities are modifiers.
func offerSigned() string {
	for _, g := range rules.Games() {
		if g.Abilities.Signed {
			return ", or say `rules: " + g.Name.String() + "`"
		}
	}
	return ""
}

func (r *reader) checkArms(c *sheet.Combatant, at place) {
	if s := c.Shield; s != nil && s.Die.IsZero() {
		s.Die = r.game.ShieldDie
	}
	for i := range c.Weapons {
		w := &c.Weapons[i]
		at := at.field("weapons").item(i).of(w.Name)
		r.checkDamageType(&w.Type, at.field("type"))
		if w.Kind != sheet.Mundane {
			if at.field("range").written && w.Range != sheet.Far {
				r.fail(at.field("range"), "a %s's range is always far (M7); remove `range`", w.Kind)
			}
			w.Range = sheet.Far
		}
	}
	for i := range c.Routine {
		r.refer(&c.Routine[i], "weapon", names(c.Weapons, weaponName), at.field("routine").item(i))
	}
}

func (r *reader) checkCurrent(c *sheet.Combatant, at place) {
	now := c.Current
	for i := range now.Conditions {
		r.refer(&now.Conditions[i], "condition", names(r.withTables(r.book).Conditions, conditionKey), at.field("conditions").item(i))
	}
	for i := range now.Tags {
		r.checkTag(&now.Tags[i], at.field("tags").item(i))
	}
	for i, part := range now.Shattered {
		r.checkLimb(part, at.field("shattered").item(i))
	}
	now.AmmoSpent = spentBy(now.AmmoSpent, "weapon", names(c.Weapons, weaponName), r, at.field("ammo_spent"))
	now.UsesSpent = spentBy(now.UsesSpent, "power", names(c.AllPowers(), powerName), r, at.field("uses_spent"))
	now.TriggersSpent = r.triggersSpent(c, at.field("triggers_spent"))
	now.ResourcesSpent = spentBy(now.ResourcesSpent, "resource", resourcesOf(c), r, at.field("resources_spent"))
}

// spentBy respells the names in a tally as the sheet has them. Unless the name was written just now,
// one that the sheet lacks is dropped: the weapon has been taken off a sheet that had used it.
func spentBy(spent map[string]int, what string, known []string, r *reader, at place) map[string]int {
	if len(spent) == 0 {
		return nil
	}
	respelt := map[string]int{}
	for _, written := range slices.Sorted(maps.Keys(spent)) {
		if name := written; (at.written || indexFold(known, name) >= 0) && r.refer(&name, what, known, at) {
			respelt[name] = spent[written]
		}
	}
	return respelt
}

// triggersSpent respells the names of the triggers that a sheet has used. Any other name is kept unless it looks like a slip,
// since it may be that of a house trigger in another fight.
func (r *reader) triggersSpent(c *sheet.Combatant, at place) map[string]int {
	known := slices.Concat(names(r.book.Triggers, triggerName), names(c.Triggers, triggerName))
	add := func(from string, triggers []sheet.Trigger) {
		known = append(known, names(triggers, func(t sheet.Trigger) string { return from + ": " + t.Name })...)
	}
	for _, w := range c.Weapons {
		add(w.Name, w.Triggers)
	}
	for _, item := range c.Items {
		add(item.Name, item.Triggers)
	}
	for _, condition := range r.book.Conditions {
		add(condition.Key, condition.Triggers)
	}
	spent := map[string]int{}
	for name, uses := range c.Current.TriggersSpent {
		if indexFold(known, name) < 0 && (!at.written || spelling.Suggest(name, known) == "") {
			known = append(known, oneLine(name))
		}
		spent[oneLine(name)] = uses
	}
	return spentBy(spent, "trigger", known, r, at)
}

package encounter

import (
	"slices"

	"fray/internal/sheet"
	"fray/internal/spelling"
)

// refer checks that a word names something known, and respells it as that is spelt.
func (r *reader) refer(word *string, what string, known []string, at place) bool {
	i := indexFold(known, *word)
	if i >= 0 {
		*word = known[i]
	} else if !r.full {
		r.fail(at, "unknown %s %s; %s", what, quote(*word), mend(*word, known))
	}
	return i >= 0
}

// damageTypes lists those with a wound table. With no tables in force it lists the usual ones, and those of any tables set aside.
func (r *reader) damageTypes() []string {
	if len(r.book.Tables) > 0 {
		return names(r.book.Tables, tableName)
	}
	return slices.Concat(sheet.UsualTypes, names(r.book.SetAside, tableName))
}

func (r *reader) needsType() bool { return r.game.NeedsDamageType && len(r.book.Tables) > 0 }

// IsUsualType reports whether a word is one of the damage types that need no house rule.
func IsUsualType(word string) bool { return slices.Contains(sheet.UsualTypes, word) }

// checkDamageType checks the type of some damage, which may be left out unless the game needs it for a wound table.
func (r *reader) checkDamageType(word *string, at place) {
	switch {
	case *word != "":
		r.checkType(word, at)
	case r.needsType():
		r.fail(at, "the damage `type` is missing, and it picks the wound table; %s", mend("", r.damageTypes()))
	}
}

// checkType allows any word, such as silver, while there are no wound tables, unless it is a misspelling of a usual type.
func (r *reader) checkType(word *string, at place) {
	known := r.damageTypes()
	switch {
	case slices.Contains(known, *word):
	case *word == "" || spelling.Suggest(*word, known) != "":
		r.refer(word, "damage type", known, at)
	case len(r.book.Tables) > 0:
		r.fail(at, "unknown damage type %s; %s, or give it a table in `house_rules`", quote(*word), mend(*word, known))
	}
}

func (r *reader) checkTypes(words []string, at place) {
	for i := range words {
		r.checkType(&words[i], at.item(i))
	}
}

func (r *reader) checkCondition(key *string, at place) {
	r.refer(key, "condition", names(r.book.Conditions, conditionKey), at)
}

func (r *reader) checkTag(t *sheet.Tag, at place) {
	if t == nil {
		return
	}
	switch timed := t.Ends == sheet.AfterRounds || t.Ends == sheet.AfterTurns; {
	case timed && t.For == sheet.Fixed(0):
		r.fail(at.field("for"), "say how many %s it lasts, as in `for: 3`", t.Ends)
	case !timed && t.For != sheet.Fixed(0):
		r.fail(at.field("for"), "`for` needs `ends: rounds` or `ends: turns`")
	case t.Ends == sheet.UntilSave && isLeftOut(at, "ends", "save"):
		r.fail(at, "say which save ends it, as in `save: wis`")
	case t.Ends != sheet.UntilSave && (t.Save != sheet.STR || at.field("save").written):
		r.fail(at.field("save"), "`save` needs `ends: save`")
	}
}

// isLeftOut reports whether a person gave one field without another that it needs.
// JSON is excused, because fray's own leaves out a choice that is the first of its words.
func isLeftOut(at place, given, needed string) bool {
	return at.field(given).written && !at.node.partial && !at.field(given).node.quoted && !at.field(needed).written && at.node.get(needed) == nil
}

func (r *reader) checkLimb(part sheet.Part, at place) {
	if part != sheet.Arm && part != sheet.Leg {
		r.fail(at, "only an arm or a leg can be shattered")
	}
}

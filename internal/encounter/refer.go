package encounter

import (
	"reflect"
	"slices"
	"strings"

	"fray/internal/sheet"
	"fray/internal/spell"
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

// damageTypes lists those with a wound table. Limiter has no tables, and borrows the names.
func (r *reader) damageTypes() []string {
	if r.rules == sheet.Limiter {
		return builtInTypes
	}
	return names(r.book.Tables, tableName)
}

var builtInTypes = []string{"bludgeoning", "piercing", "slashing", "firearm", "acid", "cold", "fire", "lightning", "necrotic", "psychic"}

// checkDamageType checks the type of some damage, which only limiter can do without.
func (r *reader) checkDamageType(word *string, at place) {
	switch {
	case *word != "":
		r.checkType(word, at)
	case r.rules == sheet.Mimics:
		r.fail(at, "the damage `type` is missing, and it picks the wound table; %s", mend("", r.damageTypes()))
	}
}

// checkType lets limiter have any word, such as silver, that is no misspelling of a usual type.
func (r *reader) checkType(word *string, at place) {
	known := r.damageTypes()
	switch {
	case slices.Contains(known, *word):
	case *word == "" || spell.Suggest(*word, known) != "":
		r.refer(word, "damage type", known, at)
	case r.rules == sheet.Mimics:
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

// stunts lists what tactics.stunt can name.
func (r *reader) stunts() []string {
	keys := names(r.book.Stunts, stuntKey)
	if r.rules == sheet.Limiter { // L12
		return slices.Concat([]string{"advantage"}, names(r.book.Conditions, conditionKey), keys)
	}
	return keys
}

func (r *reader) checkTag(t *sheet.Tag, at place) {
	if t == nil {
		return
	}
	switch timed := t.Ends == sheet.AfterRounds || t.Ends == sheet.AfterTurns; {
	case timed && t.For == 0:
		r.fail(at.field("for"), "say how many %s it lasts, as in `for: 3`", t.Ends)
	case !timed && t.For != 0:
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
	return at.field(given).written && !at.field(given).node.quoted && !at.field(needed).written && at.node.get(needed) == nil
}

func (r *reader) checkLimb(part sheet.Part, at place) {
	if part != sheet.Arm && part != sheet.Leg {
		r.fail(at, "only an arm or a leg can be shattered")
	}
}

// effectFields lists the fields that each kind of effect reads. Those that end in ? may be left out.
var effectFields = map[sheet.EffectKind][]string{
	sheet.DoNote: {"text"}, sheet.DoDamage: {"dice", "type?"}, sheet.DoHeal: {"dice"},
	sheet.DoGive: {"condition"}, sheet.DoCure: {"condition"}, sheet.DoTag: {"tag"},
	sheet.DoSave:   {"ability", "text?", "then?", "else?"},
	sheet.DoRandom: {"branches"}, sheet.DoChoose: {"branches"},
	sheet.DoLose: {"abilities", "amount"}, sheet.DoStress: {"dice"}, sheet.DoMelt: {"dice"},
	sheet.DoSunder: {"amount"}, sheet.DoEtch: {"amount"}, sheet.DoSlice: {"amount"}, sheet.DoPierce: {"amount"},
	sheet.DoPin: {"amount?"}, sheet.DoMaim: {"part"}, sheet.DoShatter: {"part"}, sheet.DoIfMetal: {"then?", "else?"},
}

func (r *reader) checkEffects(effects []sheet.Effect, at place) {
	for i := range effects {
		r.checkEffect(&effects[i], at.item(i))
	}
}

func (r *reader) checkEffect(e *sheet.Effect, at place) {
	switch do := at.field("do"); {
	case do.written && do.node.unread:
		return
	case at.written && !do.written:
		r.fail(at, "`do` is missing; %s", mend("", e.Do.Words()))
		return
	case r.rules == sheet.Limiter && e.Do >= sheet.FirstBodyEffect:
		r.fail(do, "the effect `%s` belongs to the mimics rules; under limiter, %s", e.Do, mend("", e.Do.Words()[:sheet.FirstBodyEffect]))
		return
	}
	r.checkEffectFields(e, at)
	switch {
	case e.Do == sheet.DoDamage:
		r.checkDamageType(&e.Type, at.field("type"))
	case e.Do == sheet.DoShatter:
		r.checkLimb(e.Part, at.field("part"))
	case e.Condition != "":
		r.checkCondition(&e.Condition, at.field("condition"))
	}
	r.checkTag(e.Tag, at.field("tag"))
	r.checkEffects(e.Then, at.field("then"))
	r.checkEffects(e.Else, at.field("else"))
	for i, b := range e.Branches {
		r.checkEffects(b.Effects, at.field("branches").item(i).field("effects"))
	}
}

func (r *reader) checkEffectFields(e *sheet.Effect, at place) {
	reads := effectFields[e.Do]
	for _, f := range fieldsOf(effectType)[1:] {
		value := reflect.ValueOf(e).Elem().FieldByIndex(f.index)
		missing := value.IsZero() && (value.Kind() != reflect.Uint8 || isLeftOut(at, "do", f.name))
		switch needed := slices.Contains(reads, f.name); {
		case needed && missing:
			r.fail(at.field(f.name), "`do: %s` needs `%s`", e.Do, f.name)
		case needed || value.IsZero() || slices.Contains(reads, f.name+"?"):
		case len(reads) == 0:
			r.fail(at.field(f.name), "`do: %s` takes no other field; remove `%s`", e.Do, f.name)
		default:
			r.fail(at.field(f.name), "`do: %s` doesn't read `%s`; it takes %s", e.Do, f.name, strings.ReplaceAll(strings.Join(reads, ", "), "?", ""))
		}
	}
}

package encounter

import (
	"iter"
	"reflect"
	"slices"
	"strings"

	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// A setting is where a list of effects is written. Some effects would have no meaning there, or no end.
type setting struct {
	barred []sheet.EffectKind
	why    string
}

var (
	inStunt  = setting{}
	inPower  = setting{[]sheet.EffectKind{sheet.DoCalled}, "it picks a wound from a weapon's table, so only a stunt can have it"}
	inWound  = setting{[]sheet.EffectKind{sheet.DoCalled}, "a wound that calls for a wound might never end, so only a stunt can have it"}
	onDeath  = setting{[]sheet.EffectKind{sheet.DoCalled, sheet.DoKill, sheet.DoKnockOut}, "the victim is dead already"}
	eachTurn = setting{
		[]sheet.EffectKind{sheet.DoCalled, sheet.DoPierce, sheet.DoPin, sheet.DoSkewer, sheet.DoCleave, sheet.DoPush},
		"it needs an attacker, and a condition has none",
	}
	inMishap = setting{eachTurn.barred, "it needs an attacker, and a mishap or a doom has none"}
)

// checkEffectsIn checks a whole list of effects, with all that they hold.
func (r *reader) checkEffectsIn(in setting, effects []sheet.Effect, at place) {
	n := 0
	for e, where := range allEffects(effects, at) {
		if n++; n > maxList {
			r.fail(at, "there are too many effects here, counting those within others: the limit is %d", maxList)
			return
		}
		if slices.Contains(in.barred, e.Do) {
			r.fail(where.field("do"), "remove `%s`: %s", e.Do, in.why)
		}
		r.checkEffect(e, where)
	}
}

// allEffects yields each effect, and then those within it.
func allEffects(effects []sheet.Effect, at place) iter.Seq2[*sheet.Effect, place] {
	return func(yield func(*sheet.Effect, place) bool) { walkEffects(effects, at, yield) }
}

func walkEffects(effects []sheet.Effect, at place, yield func(*sheet.Effect, place) bool) bool {
	for i := range effects {
		if !walkEffect(&effects[i], at.item(i), yield) {
			return false
		}
	}
	return true
}

func walkEffect(e *sheet.Effect, at place, yield func(*sheet.Effect, place) bool) bool {
	if !yield(e, at) || !walkEffects(e.Then, at.field("then"), yield) || !walkEffects(e.Else, at.field("else"), yield) {
		return false
	}
	for j, b := range e.Branches {
		if !walkEffects(b.Effects, at.field("branches").item(j).field("effects"), yield) {
			return false
		}
	}
	return true
}

// checkChains sees that wounds come to an end: one may deal damage, which can wound again,
// only of a type whose own wounds deal none. The tables at the places in laid were written at `at`.
func (r *reader) checkChains(laid []int, at place) {
	type link struct {
		to string
		at place
	}
	links := map[string][]link{}
	for j, t := range r.book.Tables {
		written := place{node: at.node}
		if i := slices.Index(laid, j); i >= 0 {
			written = at.item(i)
		}
		follow := func(w *sheet.Wound, at place) {
			for e, where := range allEffects(w.Effects, at.of(t.Type).of(w.Name).field("effects")) {
				if e.Do == sheet.DoDamage {
					links[t.Type] = append(links[t.Type], link{e.Type, where})
				}
			}
		}
		for i := range t.Minor {
			follow(&t.Minor[i], written.field("minor").item(i))
		}
		for i := range t.Major {
			follow(&t.Major[i], written.field("major").item(i))
		}
		if t.OnDeath != nil {
			follow(t.OnDeath, written.field("on_death"))
		}
	}
	for _, t := range r.book.Tables {
		for _, l := range links[t.Type] {
			if links[l.to] != nil && laid != nil {
				r.fail(l.at, "this damage could wound again and again, since the %s table deals damage too; "+
					"use a type whose wounds deal none, or give a condition that deals it in `each_turn`", l.to)
			}
		}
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
	sheet.DoTempHP: {"dice"}, sheet.DoSummon: {"creatures"}, sheet.DoSpend: {"resource", "amount?"}, sheet.DoRegain: {"resource", "amount?"},
	sheet.DoPin: {"amount?"}, sheet.DoMaim: {"part"}, sheet.DoShatter: {"part"}, sheet.DoIfMetal: {"then?", "else?"},
}

func (r *reader) checkEffect(e *sheet.Effect, at place) {
	switch do := at.field("do"); {
	case do.written && do.node.unread:
		return
	case at.written && !do.written && (!at.node.partial || at.node.get("do") != nil):
		r.fail(at, "`do` is missing; %s", mend("", e.Do.Words()))
		return
	case !rules.Accepts(r.game, game.ReadsEffect(e.Do)):
		owners, _ := rules.Readers(game.ReadsEffect(e.Do))
		r.fail(do, "the effect `%s` belongs to the %s rules; under %s, %s", e.Do, strings.Join(owners, " and "), r.game.Name, mend("", accepted(r, game.ReadsEffect)))
		return
	}
	r.checkEffectFields(e, at)
	switch {
	case e.Do == sheet.DoDamage:
		r.checkDamageType(&e.Type, at.field("type"))
	case e.Do == sheet.DoShatter:
		r.checkLimb(e.Part, at.field("part"))
	case e.Do == sheet.DoSummon:
		r.checkSummons(e.Creatures, at.field("creatures"))
	case e.Resource != "" && e.Amount == sheet.Fixed(0) && at.field("amount").written:
		r.fail(at.field("amount"), "an `amount` of 0 moves nothing; write 1 or more, or remove the effect")
	case e.Condition != "":
		r.checkCondition(&e.Condition, at.field("condition"))
	}
	r.checkTag(e.Tag, at.field("tag"))
}

// effectReads reports whether a kind of effect reads a field, needed or not.
func effectReads(do sheet.EffectKind, field string) bool {
	return slices.Contains(effectFields[do], field) || slices.Contains(effectFields[do], field+"?")
}

func (r *reader) checkEffectFields(e *sheet.Effect, at place) {
	reads := effectFields[e.Do]
	for _, f := range fieldsOf(effectType)[1:] {
		value := reflect.ValueOf(e).Elem().FieldByIndex(f.index)
		missing := value.IsZero() && (value.Kind() != reflect.Uint8 || isLeftOut(at, "do", f.name))
		switch needed := slices.Contains(reads, f.name); {
		case needed && missing:
			r.fail(at.field(f.name), "`do: %s` needs `%s`", e.Do, f.name)
		case value.IsZero() || effectReads(e.Do, f.name):
		case len(reads) == 0:
			r.fail(at.field(f.name), "`do: %s` takes no other field; remove `%s`", e.Do, f.name)
		default:
			r.fail(at.field(f.name), "`do: %s` doesn't read `%s`; it takes %s", e.Do, f.name, strings.ReplaceAll(strings.Join(reads, ", "), "?", ""))
		}
	}
}

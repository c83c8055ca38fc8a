package encounter

import (
	"slices"
	"strings"

	"fray/internal/sheet"
	"fray/internal/spelling"
)

// The checks here refuse a trigger that could do nothing under any rules. One that only these rules, or this cast, leave idle
// is kept for the sake of conversions and sweeps, and package rules warns of it.

// A holder is what a list of triggers is written on. With nothing set, that is house rules.
type holder struct {
	sheet     *sheet.Combatant
	weapon    *sheet.Weapon
	condition *sheet.Condition
}

func (h holder) isHouse() bool { return h == holder{} }

func (r *reader) checkTriggers(triggers []sheet.Trigger, on holder, at place) {
	defer r.whileCasting(false)()
	for i := range triggers {
		t := &triggers[i]
		at := at.item(i).of(t.Name)
		if t.Name != "" && indexFold(names(triggers[:i], triggerName), t.Name) >= 0 {
			r.fail(at, "two triggers here have this name; give one a `name` of its own")
		}
		r.checkTrigger(t, on, at)
	}
}

func (r *reader) checkTrigger(t *sheet.Trigger, on holder, at place) {
	t.House = t.House && on.isHouse()
	if t.Side != nil && !on.isHouse() {
		r.fail(at.field("side"), "only a trigger in house rules has a `side`; remove it")
	}
	if t.Uses == nil {
		r.checkNoPeriod(t.Per, at)
		t.Per = sheet.PerRest
	}
	r.checkEffectsIn(inPower, t.Effects, at.field("effects"))
	r.checkResourcesOf(on.sheet, t.Effects, t.To == sheet.ToSelf, at.field("effects"))
	if at.hasUnread() { // the rest would be judged from a default that nobody wrote
		return
	}
	if t.Modify.IsZero() && len(t.Effects) == 0 && t.Text == "" {
		r.fail(at, "this trigger does nothing; give it a `modify`, some `effects`, or a `text` to remind the GM")
	}
	if on.weapon != nil && !sheet.IsOwnBlow(t.When) {
		r.fail(at.field("when"), "a weapon's trigger fires only for attacks and blows with it, so never at `%s`; move it to the sheet's own `triggers`, or use %s", t.When, momentsThat(sheet.IsOwnBlow))
		return
	}
	r.checkModify(t, at.field("modify"))
	r.checkRecipient(t, at)
	for i := range t.If {
		r.checkTest(t, &t.If[i], on, at.field("if").item(i))
	}
	r.checkAgreement(t, on, at.field("if"))
}

// checkNoPeriod is for something that has no `uses`. A `per` that was not written just now went with uses that have been taken off.
// JSON is excused the default, which a form may send.
func (r *reader) checkNoPeriod(per sheet.Period, at place) {
	if at := at.field("per"); at.written && (per != sheet.PerRest || !at.node.quoted) {
		r.fail(at, "`per` says when `uses` come back, and there are none; add `uses: 1`, or remove `per` for no limit")
	}
}

// momentsThat lists some moments for a message.
func momentsThat(wanted func(sheet.Moment) bool) string {
	var words []string
	for m := range sheet.Moment(sheet.Moments) {
		if wanted(m) {
			words = append(words, m.String())
		}
	}
	return "one of " + strings.Join(words, ", ")
}

func (r *reader) checkModify(t *sheet.Trigger, at place) {
	switch {
	case t.Modify.IsZero(), sheet.HasD20(t.When):
	case !sheet.RollsDamage(t.When):
		r.fail(at, "there is no roll to `modify` at `%s`; use `when: attacking`, `defending`, `damaging` or `damaged`, or give a `tag` among the `effects`", t.When)
	case t.Modify.Edge != 0:
		r.fail(at, "`adv` and `dis` are for a d20, and at `%s` the roll is damage; write a number or dice, such as +d6", t.When)
	case t.When == sheet.AtDamaged && at.written && strings.ContainsAny(at.node.text, "dD"):
		r.needSign(at.node)
	}
}

// needSign refuses a `modify` with no sign, where whoever wrote it may well have meant it to be taken off.
func (r *reader) needSign(modify *node) {
	if text := strings.TrimSpace(modify.text); text != "" && strings.IndexAny(text, "+-−–") != 0 {
		r.fail(placeOf(modify), "`modify` needs a sign here: %s takes that much off, and %s adds it", quote("-"+text), quote("+"+text))
	}
}

func (r *reader) checkRecipient(t *sheet.Trigger, at place) {
	switch to := at.field("to"); {
	case !slices.ContainsFunc(t.Effects, func(e sheet.Effect) bool { return !e.IsOwn() }):
		if t.To != sheet.ToSelf {
			r.fail(to, "nothing here falls on `%s`, since `modify`, `spend` and `summon` are always the owner's; remove `to`, or add an effect", t.To)
		}
	case t.To == sheet.ToOther && !sheet.HasOther(t.When):
		r.fail(to, "there is no other at `%s`; use `to: self`, `allies` or `opponents`", t.When)
	case t.To == sheet.ToOther && t.When == sheet.AtFells:
		r.fail(to, "at `fells` the other is out, and effects fall on nobody who is; use `to: self`, `allies` or `opponents`")
	case t.To == sheet.ToSelf && t.When == sheet.AtFalls:
		r.fail(to, "at `falls` the owner is out, and effects fall on nobody who is; use `to: other`, `allies` or `opponents`, or put words for the GM in `text`")
	}
	for e, where := range allEffects(t.Effects, at.field("effects")) {
		switch {
		case (e.Do == sheet.DoCleave || e.Do == sheet.DoSkewer) && !sheet.HasDamage(t.When):
			r.fail(where.field("do"), "`%s` passes on half of a blow, and there is none at `%s`; use %s", e.Do, t.When, momentsThat(sheet.HasDamage))
		case (e.Do == sheet.DoPierce || e.Do == sheet.DoPin || e.Do == sheet.DoPush) && t.To == sheet.ToSelf:
			r.fail(where.field("do"), "the owner can't `%s` itself; add `to: other`", e.Do)
		}
	}
}

func (r *reader) checkTest(t *sheet.Trigger, test *sheet.Test, on holder, at place) {
	if test.Kind == sheet.IfNamed {
		r.checkTestWord(test, on, at)
	}
	switch ofBlow := test.Kind == sheet.IfMelee || test.Kind == sheet.IfRanged || r.isTypeTest(*test, on); {
	case test.Other && !sheet.HasOther(t.When):
		r.fail(at, "there is no other at `%s` for %s to test; remove it, or use a moment of an attack, such as `attacking`", t.When, quote(test.String()))
	case ofBlow && !sheet.HasOther(t.When):
		r.fail(at, "there is no attack or blow at `%s` for %s to test; remove it, or use a moment that has one, such as `damaged`", t.When, quote(test.String()))
	case test.Kind == sheet.IfCritical && !sheet.HasDamage(t.When):
		r.fail(at, "no hit is known to be critical at `%s`; remove the test, or use %s", t.When, momentsThat(sheet.HasDamage))
	}
}

// checkTestWord respells a condition, a resource or a damage type. Any other word may be a resource of someone else's
// or a type that needs no table, so it is refused only if it looks like a slip.
func (r *reader) checkTestWord(test *sheet.Test, on holder, at place) {
	test.Word = r.tidyText(test.Word, &field{name: "if"}, at)
	conditions, resources := names(r.withTables(r.book).Conditions, conditionKey), resourcesOf(on.sheet)
	known := slices.Concat(conditions, resources, r.damageTypes())
	i := indexFold(known, test.Word)
	if i >= 0 {
		test.Word = known[i]
	}
	switch own := on.sheet != nil && !test.Other; {
	case i >= 0 && i < len(conditions):
		if test.N > 0 {
			r.fail(at, "a condition has no amount; write %s", quote(sheet.Test{Not: test.Not, Other: test.Other, Word: test.Word}.String()))
		}
	case test.N > 0 && own:
		r.checkResource(&test.Word, on.sheet, at)
	case slices.Contains(resources, test.Word) && own:
		test.N = 1 // so that whoever reads it back knows it for a resource
	case i < 0 && (strings.Contains(test.Word, " or ") || strings.Contains(test.Word, " and ")):
		r.fail(at, "%s is more than one test; list them if all must hold, as in [bloodied, prone], or write two triggers for either", quote(test.Word))
	case i < 0 && test.N == 0 && !r.full:
		if near := spelling.Suggest(test.Word, slices.Concat(sheet.TestWords[sheet.IfBloodied:], known)); near != "" {
			r.fail(at, "unknown test %s; did you mean %s? If it is a resource, write %s", quote(test.Word), quote(near), quote("1 "+test.Word))
		}
	}
}

// isTypeTest reports whether a test is sure to be of the damage's type.
func (r *reader) isTypeTest(test sheet.Test, on holder) bool {
	return test.Kind == sheet.IfNamed && test.N == 0 && r.book.ConditionOf(test.Word) < 0 && !slices.Contains(resourcesOf(on.sheet), test.Word) &&
		slices.Contains(r.damageTypes(), test.Word)
}

// checkAgreement refuses tests that can't all hold, with each other or with what is known from where the trigger is written.
func (r *reader) checkAgreement(t *sheet.Trigger, on holder, at place) {
	for i, test := range t.If {
		for _, earlier := range t.If[:i] {
			if r.contradicts(test, earlier, t.When, on) || r.contradicts(earlier, test, t.When, on) {
				r.fail(at.item(i), "%s and %s can't both hold, and all tests must; for either one, write two triggers", quote(earlier.String()), quote(test.String()))
			}
		}
		for _, fact := range on.facts() {
			if r.contradicts(test, fact, t.When, on) || r.contradicts(fact, test, t.When, on) {
				r.fail(at.item(i), "%s never holds here, where it is always %s; remove the test, or move the trigger to a sheet's own `triggers`", quote(test.String()), quote(fact.String()))
			}
		}
	}
}

// facts are the tests that hold whenever a holder's triggers can fire.
func (h holder) facts() []sheet.Test {
	switch w := h.weapon; {
	case h.condition != nil:
		return []sheet.Test{{Word: h.condition.Key}}
	case w == nil:
		return nil
	case w.Range == sheet.Melee:
		return []sheet.Test{{Kind: sheet.IfMelee}, {Word: w.Type}}
	default:
		return []sheet.Test{{Kind: sheet.IfRanged}, {Word: w.Type}}
	}
}

// contradicts reports whether b must fail where a holds. It looks one way only.
func (r *reader) contradicts(a, b sheet.Test, when sheet.Moment, on holder) bool {
	personal := a.Kind == sheet.IfBloodied || a.Kind == sheet.IfDistracted || a.Kind == sheet.IfNamed && !r.isTypeTest(a, on)
	switch {
	case a.Kind == sheet.IfChance, personal && a.Other != b.Other:
		return false
	case a.Kind == sheet.IfMelee && b.Kind == sheet.IfRanged:
		return a.Not == b.Not && (!a.Not || sheet.IsAttack(when))
	case a.Kind == b.Kind && a.Word == b.Word:
		return !a.Not && b.Not && max(a.N, 1) >= b.N
	}
	return !a.Not && !b.Not && r.isTypeTest(a, on) && r.isTypeTest(b, on)
}

// layTriggers lays house triggers over those in force: one of the same name is replaced where it stands.
func layTriggers(inForce, triggers []sheet.Trigger) []sheet.Trigger {
	laid := slices.Clone(inForce)
	for _, t := range triggers {
		if i := indexFold(names(laid, triggerName), t.Name); i >= 0 {
			laid[i] = t
		} else {
			laid = append(laid, t)
		}
	}
	return laid
}

// needMoment refuses a trigger that has just been read and doesn't say when it fires, which has no default.
func (r *reader) needMoment(n *node) {
	if when := n.get("when"); when == nil && !n.partial || when != nil && when.kind == null {
		r.fail(placeOf(n).of(entryName(n)), "`when` is missing; %s, or start `from` a ready trigger", mend("", sheet.AtHit.Words()))
		n.take("when")
		n.put("when", &node{kind: scalar, unread: true})
	}
}

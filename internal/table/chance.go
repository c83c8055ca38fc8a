package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// The rules ask for results. Here those become dice, and the dice become lines of the log.

var d20 = dice.Pool(1, 20)

// shift is the modifier that has been given to one hand of the dice that the prompt asks for.
func (r *run) shift(ask engine.Ask, hand int) (m sheet.Modifier) {
	if p := r.Partial; p != nil && p.Ask == ask && hand < len(p.Hands) {
		m = p.Hands[hand].Shift
	}
	return m
}

// Test implements engine.Chance.
func (r *run) Test(test engine.Test) engine.Result {
	if r.interject(test.Ask, false) {
		return engine.Again
	}
	if r.handedOver() {
		m := r.shift(test.Ask, 0)
		test.Edge, test.Bonus = test.Edge|m.Edge, test.Bonus+m.Bonus
		return r.core.Test(&test)
	}
	q := r.voice.Question(test.Ask)
	terms := voice.Term(test.Score, voice.Ability(test.Ability)) + voice.Term(test.Gear, q.Gear) + voice.Term(test.Bonus, "")
	t := &throw{kind: throwEntry, ask: test.Ask, q: q, test: &test, hands: []hand{{
		owner: q.Owner, dice: &d20, edge: test.Edge, bonus: test.Score + test.Gear + test.Bonus, terms: terms, under: test.Under,
	}}}
	if !r.throw(t) {
		return r.Test(test)
	}
	h := &t.hands[0]
	_, needs := t.needs()
	total, sum := h.read()
	test.Bonus += h.Shift.Bonus
	face := total - h.added()
	result := test.Read(face)
	outcome, target := q.Results[result], strconv.Itoa(test.Target)
	if test.Under {
		target = strings.TrimPrefix(h.allTerms(), " + ")
	}
	why := strings.Join(slices.Insert(slices.Clone(q.Why), 0, needs), "; ")
	line := voice.Say(voice.RollLine, "%s (%s): %s vs %s, %s.", q.Title, why, sum, target, outcome)
	if line.Dice = h.source(); q.Save && !r.core.Wounding.On {
		line.Gist = voice.Gist{Role: voice.Deed, Text: q.Title + ": " + outcome}
	}
	if line.Blind = fmt.Sprintf("%s: rolls %d, %s.", q.Title, face, outcome); !r.known(test.Who) {
		line.Vague, line.Blind = line.Blind, ""
	} else if !r.known(test.Whom) && !q.Save {
		line.Vague = fmt.Sprintf("%s (%s): %s, %s.", q.Title, why, sum, outcome)
	}
	r.say(line)
	return result
}

// known reports whether players always see the numbers of whoever holds some dice.
func (r *run) known(owner engine.ID) bool {
	return owner == engine.Nobody || voice.Common{Core: r.core}.Known(owner)
}

// Roll implements engine.Chance.
func (r *run) Roll(roll engine.Roll) int {
	if total, fixed := roll.Dice.Constant(); fixed {
		return total
	}
	r.interject(roll.Ask, false)
	if r.handedOver() {
		m := r.shift(roll.Ask, 0)
		return r.core.Roll(roll.Ask, roll.Dice, roll.Edge|m.Edge) + m.Bonus
	}
	q := r.voice.Question(roll.Ask)
	if roll.Topic == engine.AskLoose && r.speaker != "" {
		q.Title = r.speaker + " rolls"
	}
	t := &throw{kind: throwEntry, ask: roll.Ask, q: q, hands: []hand{{owner: q.Owner, dice: roll.Dice, edge: roll.Edge}}}
	t.plain = roll.Topic == engine.AskMagicDie // its face decides whether it returns
	if !r.throw(t) {
		return r.Roll(roll)
	}
	total, sum := t.hands[0].read()
	line := voice.Say(voice.RollLine, "%s (%s): %s.", q.Title, strings.Join(slices.Insert(slices.Clone(q.Why), 0, roll.Dice.String()), "; "), sum)
	line.Secret = q.Secret || (roll.Topic == engine.AskHP || roll.Topic == engine.AskScore) && !r.known(roll.Who) || roll.Topic == engine.AskHeadcount && roll.Item != 0
	if !r.known(q.Owner) && roll.Topic != engine.AskMorale {
		line.Vague = fmt.Sprintf("%s: %d.", q.Title, total)
	}
	switch line.Dice = t.hands[0].source(); roll.Topic {
	case engine.AskMorale:
		line.Blind = voice.When(!r.known(roll.Who), q.Title+" is tested.")
	case engine.AskLoose:
		line.Gist.Role = voice.Deed
	case engine.AskHP:
		line.Gist = voice.Gist{Role: voice.Lead, Text: "Hit points are rolled"}
	}
	r.say(line)
	return max(total, min(roll.Dice.Min(), 0))
}

// Contest implements engine.Chance.
func (r *run) Contest(c engine.Contest) (margin int, again bool) {
	if r.interject(c.Ask, false) {
		return 0, true
	}
	if r.handedOver() {
		for i, h := range []*engine.Hand{&c.A, &c.B} {
			m := r.shift(c.Ask, i)
			h.Edge, h.Bonus = h.Edge|m.Edge, h.Bonus+m.Bonus
		}
		return r.core.Contest(&c)
	}
	q := r.voice.Question(c.Ask)
	t := &throw{kind: throwEntry, ask: c.Ask, q: q, hands: []hand{contestHand(c.Who, c.A, q.Bonuses[0]), contestHand(c.Whom, c.B, q.Bonuses[1])}}
	if !r.throw(t) {
		return r.Contest(c)
	}
	for margin = r.compare(t); margin == 0 && c.TieBreak > 0; {
		margin = r.breakTie(c, t)
	}
	return margin, false
}

func contestHand(owner engine.ID, h engine.Hand, bonusName string) hand {
	if h.Fixed {
		return hand{owner: engine.Nobody, bonus: h.Bonus, name: bonusName}
	}
	return hand{owner: owner, dice: &d20, edge: h.Edge, extra: h.Die, bonus: h.Bonus, terms: voice.Term(h.Bonus, bonusName)}
}

func (r *run) breakTie(c engine.Contest, tied *throw) int {
	die := dice.Pool(1, c.TieBreak)
	for {
		r.interject(c.Ask, false)
		if r.handedOver() {
			first := r.core.Roll(c.Ask, &die, 0)
			return first - r.core.Roll(c.Ask, &die, 0)
		}
		t := &throw{kind: throwEntry, ask: c.Ask, q: voice.Question{Title: "A tie: each adds a " + die.String(), Owner: tied.q.Owner}}
		for _, h := range tied.hands {
			t.hands = append(t.hands, hand{owner: h.owner, name: h.name, dice: &die})
		}
		if r.throw(t) {
			return r.compare(t)
		}
	}
}

// compare logs two hands, and returns the first's total less the second's.
func (r *run) compare(t *throw) int {
	var totals [2]int
	var full, vague, blind [2]string
	for i := range t.hands {
		h := &t.hands[i]
		totals[i], full[i] = h.read()
		full[i] = r.holder(h) + " " + full[i]
		if vague[i] = full[i]; !r.known(h.owner) {
			vague[i] = fmt.Sprintf("%s %d", r.holder(h), totals[i])
		}
		if blind[i] = full[i]; !r.known(h.owner) || h.dice == nil {
			blind[i] = r.holder(h)
		}
	}
	title := t.q.Title
	if len(t.q.Why) > 0 {
		title += " (" + strings.Join(t.q.Why, "; ") + ")"
	}
	line := voice.Say(voice.RollLine, "%s: %s vs %s.", title, full[0], full[1])
	first, second := t.hands[0].source(), t.hands[1].source()
	if line.Dice = cmp.Or(first, second); first != second && first != "" && second != "" {
		line.Dice = fmt.Sprintf("%s's %s, %s's %s", r.holder(&t.hands[0]), first, r.holder(&t.hands[1]), second)
	}
	if blind != full {
		line.Blind = fmt.Sprintf("%s: %s vs %s.", t.q.Title, blind[0], blind[1])
	}
	if vague != full {
		line.Vague = fmt.Sprintf("%s: %s vs %s.", title, vague[0], vague[1])
	}
	r.say(line)
	return totals[0] - totals[1]
}

func (r *run) holder(h *hand) string {
	if h.name != "" {
		return h.name
	}
	return voice.Capital(voice.Common{Core: r.core}.Name(h.owner))
}

// Pick implements engine.Chance.
func (r *run) Pick(pick engine.Pick) int {
	if pick.Topic == engine.AskWhim {
		return r.core.Rand.Die(pick.N) - 1
	}
	for {
		changed := r.interject(pick.Ask, false)
		if r.handedOver() && pick.Faces == nil {
			return r.core.Pick(pick.Ask, pick.N)
		} else if r.handedOver() {
			return r.core.RollOn(pick.Ask, pick.N, pick.Faces, pick.Barred)
		}
		q := r.voice.Question(pick.Ask)
		if q.Bag && changed {
			panic(dropped{}) // the bag may hold others now
		}
		answer := r.rollOn
		if q.Bag {
			answer = r.draw
		}
		if entry, stands := answer(pick, q); stands {
			return entry
		}
	}
}

// rollOn rolls a table's die once.
func (r *run) rollOn(pick engine.Pick, q voice.Question) (entry int, stands bool) {
	kind, die := throwEntry, dice.Pool(1, pick.N)
	if pick.Faces != nil {
		kind, die = tableEntry, dice.Pool(1, len(pick.Faces))
	}
	t := &throw{kind: kind, ask: pick.Ask, q: q, plain: true, hands: []hand{{owner: q.Owner, dice: &die}}}
	if !r.throw(t) {
		return 0, false
	}
	face, _ := t.hands[0].read()
	if entry = face - 1; pick.Faces != nil {
		entry = int(pick.Faces[entry])
	}
	text := fmt.Sprintf("%s (%s): %d, %s.", q.Title, die, face, r.voice.Entry(pick.Ask, entry))
	if stands = !slices.Contains(pick.Barred, int16(entry)); !stands {
		text += " That can't apply, so it is rolled again."
	}
	r.say(voice.Line{Kind: voice.RollLine, Text: text, Extras: voice.Extras{Dice: t.hands[0].source()}})
	return entry, stands
}

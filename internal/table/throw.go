package table

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fray/internal/engine"
	"fray/internal/voice"
)

var errRolled = errors.New("the GM has fray roll your dice, so they take no face, total or modifier from you")

// throw is one question's dice: a hand, or two in a contest.
type throw struct {
	kind  entryKind
	ask   engine.Ask
	q     voice.Question
	hands []hand
	test  *engine.Test
	plain bool // it takes no modifier
}

// adopt takes what an entry holds, if these dice could have given it.
func (t *throw) adopt(e *entry, whole bool) bool {
	hands := slices.Clone(t.hands)
	if len(e.Hands) != len(hands) {
		return false
	}
	for i := range hands {
		h := &hands[i]
		h.rolled = e.Hands[i]
		if h.Faces = slices.Clone(h.Faces); !h.holds() || whole && h.missing() > 0 {
			return false
		}
	}
	t.hands = hands
	return true
}

func (t *throw) entry() entry {
	e := entry{Kind: t.kind, Ask: t.ask}
	for _, h := range t.hands {
		e.Hands = append(e.Hands, h.rolled)
	}
	return e
}

// needs returns the lowest face that passes a test, and the same in words. A roll under a score has only the words.
func (t *throw) needs() (face int, words string) {
	if t.test == nil {
		return 0, ""
	}
	face = voice.Needed(t.test.Needs()-t.hands[0].Shift.Bonus, t.test.Naturals != engine.Ordinary)
	if t.test.Under {
		return 0, fmt.Sprintf("needs %d or under", 21-face)
	}
	return face, voice.Needs(face, false)
}

// throw completes some dice from the tape, the typed line and the generator, or pauses.
// It returns false if a command has to come first.
func (r *run) throw(t *throw) bool {
	if r.recall(t.kind, t.ask, func(e *entry) bool { return t.adopt(e, true) }) != nil {
		return true
	} else if r.nextIsCommand() {
		return false
	}
	if r.Partial != nil && r.Partial.Ask == t.ask {
		t.adopt(r.Partial, false)
	}
	reopened := r.reopens(t.ask)
	assumed := !reopened && r.assumesDice(t)
	for i := range t.hands {
		h := &t.hands[i]
		follows := t.q.Damage && r.typed.rolling != nil && *r.typed.rolling == h.owner
		h.asked = reopened || r.Seating.Asked.has(r.core, h.owner) && !assumed && !follows && (r.speaker == "" || t.ask.Topic != engine.AskLoose)
	}
	if by := r.typed.attacker; by != nil && t.q.Damage && *by == t.q.Owner && !r.isAside(t.ask) {
		r.typed.takeDiceBack()
		r.typed.attacker = nil
	}
	if !r.frozen && r.mayFeed(t) {
		r.feed(t)
	}
	if r.frozen || r.typed.unread || slices.ContainsFunc(t.hands, r.awaited) {
		partial := t.entry()
		r.Partial = &partial
		r.holdBack(t.ask, t.q)
		r.pause(t.ask, r.dicePrompt(t))
	}
	for i := range t.hands {
		t.hands[i].roll(&r.core.Rand)
	}
	if r.Partial != nil && (r.Partial.Ask == t.ask || r.ruledAt < 0) {
		r.Partial = nil
	}
	e := t.entry()
	if assumed && !t.hands[0].Typed {
		total, _ := t.hands[0].read()
		e.Assumed = fmt.Sprintf("%s: %d", t.q.Title, total-t.hands[0].added())
		r.anchor()
	}
	r.record(e)
	return true
}

// awaited reports whether a hand is asked for and not yet complete.
func (r *run) awaited(h hand) bool { return h.missing() > 0 && h.asked }

// open lists the hands that the line may fill, in the order that it fills them: those that are asked for come first,
// unless it has a number for every die.
func (r *run) open(t *throw) (hands []*hand) {
	missing := 0
	for i := range t.hands {
		if h := &t.hands[i]; h.missing() > 0 && r.typed.speaks(h.owner) {
			hands, missing = append(hands, h), missing+h.missing()
		}
	}
	for n := range missing {
		if !isNumber(r.typed.Ahead(n)) {
			slices.SortStableFunc(hands, func(a, b *hand) int { return engine.Bit(r.awaited(*b)) - engine.Bit(r.awaited(*a)) })
			break
		}
	}
	return hands
}

// feed gives a throw what the typed line has for it.
func (r *run) feed(t *throw) {
	words := &r.typed
	if words.aimed && !words.fed && t.test != nil && t.test.Naturals == engine.Decisive && t.ask.Who == r.core.Actor() {
		words.discardDice(r) // they were meant for the attack, not for a save that turned out to come first
	}
	for hands := r.open(t); len(hands) > 0 && (words.enter || atDice(&words.Typed)); hands = r.open(t) {
		h := hands[0]
		modifier, isModifier := voice.AsModifier(words.Peek())
		switch {
		case words.from.Rolled && !words.enter && words.Peek() != "roll":
			r.refuse("%w", errRolled)
		case words.enter || words.Accept("roll", "auto"):
			for _, h := range hands {
				h.roll(&r.core.Rand)
			}
			if r.Seating.Pace.takes(rollTogether) && t.test != nil && words.Done() {
				words.rolling = new(h.owner)
			}
		case numbersBeforeVs(words.Typed) > 0:
			r.callBoth(t)
		case isModifier && t.plain:
			r.refuse("this die takes no modifier%s", voice.When(!r.isAside(t.ask) && t.ask.Topic != engine.AskMagicDie, "; `amend` picks or skips a wound"))
		case isModifier:
			if first := &t.hands[0]; words.aimed && slices.Contains(hands, first) {
				h = first
			}
			words.Skip(1)
			if h.Shift = h.Shift.Plus(modifier); modifier.Edge != 0 {
				h.Faces, h.Typed, h.Rolled = nil, false, false
			}
			words.used()
			continue
		case strings.HasPrefix(words.Peek(), "="):
			words.Accept("=")
			r.call(t, h, words.Next())
		default:
			r.face(t, h, words.Next())
		}
		if late, is := voice.AsModifier(words.Peek()); is && !words.Quoted() && h.missing() == 0 {
			r.refuse("%s comes after the dice of one roll, so it is not clear which it is for; put it before the faces, or give it at its own roll's prompt", late)
		}
		if words.fed = true; len(t.q.Then) > 0 && r.Seating.Pace.takes(rollTogether) {
			words.attacker = new(h.owner)
		}
		words.used()
	}
}

// numbersBeforeVs counts the numbers that lead up to a "vs". It is 0 if there is none.
func numbersBeforeVs(words voice.Typed) (n int) {
	for ; isNumber(strings.TrimPrefix(words.Peek(), "=")); n++ {
		words.Skip(1)
	}
	return n * engine.Bit(words.Accept("vs", "v", "versus"))
}

// callBoth reads "21 vs 12". On either side of the "vs" one number is a total, and several are faces.
func (r *run) callBoth(t *throw) {
	if len(t.hands) != 2 {
		r.refuse("nobody rolls against this; type the face, or = and the total")
	}
	words := &r.typed
	for i := range t.hands {
		h := &t.hands[i]
		switch {
		case h.dice != nil && !words.from.plays(h.owner):
			r.refuse("%w: type = and your own total", ErrNotYours)
		case len(h.Faces) > 0:
			r.refuse("a face of %s's has been entered; give the rest, or `undo` it", r.holder(h))
		case !isNumber(words.Ahead(1)) || h.dice == nil:
			r.call(t, h, words.Next())
		default:
			for h.missing() > 0 && isNumber(words.Peek()) {
				r.face(t, h, words.Next())
			}
		}
		if h.missing() > 0 || i == 0 && !words.Accept("vs", "v", "versus") || i == 1 && isNumber(words.Peek()) {
			r.refuse("give %s's total, or a face for each of %s", r.holder(h), diceNames(h.sides()))
		}
	}
}

func (r *run) call(t *throw, h *hand, word string) {
	if r.hidesSum(t.test, r.typed.from) {
		r.refuse("only the GM knows all that is added to this d20, so give its face")
	}
	total, err := strconv.Atoi(strings.TrimPrefix(word, "="))
	if low, high := h.span(); err != nil || total < low || total > high {
		r.refuse("%s's total is from %d to %d, so it can't be %q; a modifier such as +2 may come first", r.holder(h), low, high, word)
	} else if !h.canTotal(total) {
		why := ""
		if h.explodes() {
			why = ", since a die that explodes is rolled again and added"
		}
		r.refuse("%s's dice can't come to %d%s; give the faces, or another total", r.holder(h), total, why)
	}
	h.Faces, h.Total, h.Typed, h.Rolled = nil, &total, h.dice != nil, false
	r.noteGift(t, h, "="+strconv.Itoa(total))
}

func (r *run) face(t *throw, h *hand, word string) {
	sides := h.sides()[len(h.Faces)]
	face, _ := strconv.Atoi(word)
	if face == 0 && (sides == 10 || sides == 100) {
		face = sides
	}
	if face < 1 || face > sides {
		mend := ""
		if h.canTotal(face) && !r.hidesSum(t.test, r.typed.from) {
			if mend = fmt.Sprintf("; for a total, type =%d", face); len(t.hands) == 2 {
				mend += ", or for both, such as 21 vs 12"
			}
		}
		r.refuse("%s: a d%d has no face %s%s", t.q.Title, sides, word, mend)
	}
	h.Faces, h.Typed = append(h.Faces, face), true
	r.noteGift(t, h, word)
}

func (r *run) dicePrompt(t *throw) pending {
	var next *hand
	var hands []Hand
	for i := range t.hands {
		h := &t.hands[i]
		if next == nil && r.awaited(*h) {
			next = h
		}
		low, high := h.span()
		hands = append(hands, Hand{
			Owner: h.owner, Who: r.holder(h), Dice: h.sides(), Faces: h.Faces, Total: h.Total, Low: low, High: high,
			Edge: voice.EdgeWord(h.edge | h.Shift.Edge), Bonus: h.added(), Asked: r.awaited(*h),
			Explodes: h.explodes(), OneMore: h.oneMore(),
		})
	}
	for i := range t.hands { // a frozen run may stop at dice that nobody is asked for
		if next == nil && (t.hands[i].missing() > 0 || i == len(t.hands)-1) {
			next, hands[i].Asked = &t.hands[i], true
		}
	}
	q := t.q
	q.Owner = next.owner
	p := r.question(DicePrompt, q)
	p.Needed, p.Needs = t.needs()
	p.Hands, p.Hint, p.chooser, p.test = hands, diceHint(t, next), t.ask.Who, t.test
	if len(t.q.Then) > 0 && r.Seating.Pace.takes(rollTogether) {
		p.Then = t.q.Then
		p.Hint = strings.Replace(p.Hint, ". Enter rolls.", ", and "+diceNames(p.Then)+" of its damage if you like. Enter rolls them all.", 1)
	}
	return p
}

func diceNames(all []int) string {
	var names []string
	for _, sides := range all {
		names = append(names, "d"+strconv.Itoa(sides))
	}
	return "the " + voice.List(names, "and")
}

func diceHint(t *throw, h *hand) string {
	hint := "Type " + diceNames(h.sides()[len(h.Faces):])
	if why := h.oneMore(); why != "" {
		hint = "One more die, for the " + why + ". " + hint
	}
	if edge := voice.EdgeWord(h.edge | h.Shift.Edge); edge != "" {
		hint += " (" + edge + ")"
	}
	if len(t.hands) == 2 && t.hands[1].dice != nil {
		hint += ", or both totals (21 vs 12)"
	} else if h.missing() > 1 {
		hint += ", or = and the total"
	}
	return hint + ". Enter rolls."
}

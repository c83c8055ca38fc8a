package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// errorAt words a refusal. It quotes the input, so that control characters
// never reach a terminal, and shows only the part near t if it is long.
func (p *parser) errorAt(t token, format string, args ...any) error {
	const context = 30
	from, to := max(t.start-context, 0), min(t.start+context, len(p.text))
	shown := string(p.text[from:to])
	if from > 0 {
		shown = "…" + shown
	}
	if to < len(p.text) {
		shown += "…"
	}
	return fmt.Errorf("%q, column %d: %s", shown, t.start+1, fmt.Sprintf(format, args...))
}

func (p *parser) tooLarge(t token) error {
	return p.errorAt(t, "the numbers grow too large; keep totals within %d", maxTotal)
}

func (p *parser) tooManyDice(t token) error {
	return p.errorAt(t, "too many dice; roll at most %d at once", maxDice)
}

// refuseModifier fails if the dice just read are followed by a modifier that
// other rollers have, and says how to get what was probably meant.
func (p *parser) refuseModifier(dice *node) error {
	word, operand := p.peek(), p.ahead(1)
	n := 1
	if operand.isNumber() {
		n = operand.number()
	}
	kept, left := min(max(n, 1), dice.count), max(dice.count-n, 1)
	touching := word.start == p.tokens[p.at-1].end
	switch word.text {
	case "k", "keep":
		return p.errorAt(word, "rollers disagree on what k keeps; write %skh%d for the highest or %[1]skl%[2]d for the lowest", dice, kept)
	case "d":
		if touching && n < dice.count {
			return p.errorAt(word, "rollers disagree on a second d; write %skh%d to drop the lowest %d, or put + between two dice", dice, left, n)
		}
	case "dl":
		return p.errorAt(word, "say which dice to keep, not which to drop: write %skh%d", dice, left)
	case "dh":
		return p.errorAt(word, "say which dice to keep, not which to drop: write %skl%d", dice, left)
	case "x":
		if operand.isNumber() {
			return p.errorAt(word, "x multiplies in some rollers and repeats or explodes in others; to multiply, write %s*%d", dice, n)
		}
	case "!", "e", "r", "ro", "rr":
		return p.errorAt(word, "exploding and rerolled dice are not supported; remove the %s", word.text)
	}
	return nil
}

func (p *parser) expectedValue() error {
	t := p.peek()
	if t.text == "" {
		return p.errorAt(t, "a number or dice must follow the %s", p.tokens[p.at-1].text)
	}
	return p.errorAt(t, "expected a number or dice such as 2d6, not %s", p.quote(t))
}

// unexpectedAfterValue explains why the next token cannot follow a value.
func (p *parser) unexpectedAfterValue() error {
	t := p.peek()
	_, isAdvantage := t.advantage()
	switch {
	case t.text == ")":
		return p.errorAt(t, "this ) closes nothing; remove it or add a (")
	case t.text == "x":
		return p.errorAt(t, "x multiplies in some rollers and repeats or explodes in others; to multiply, write *")
	case t.text == "." || t.text == ",":
		return p.errorAt(t, "use whole numbers only, with no %s", p.quote(t))
	case t.text == "/" || t.text == "÷":
		return p.errorAt(t, "division is not supported, since games round it differently; use + - and *")
	case strings.ContainsAny(t.text, "<>=≤≥≠"):
		return p.errorAt(t, "a roll is a total, not a comparison; remove the %s and what follows", t.text)
	case isAdvantage, t.text == "kh", t.text == "kl":
		return p.errorAt(t, "%s goes straight after plain dice, as in 4d6kh3+1 or d20adv+5", t.text)
	case t.isNumber(), t.text == "d", t.text == "(":
		return p.errorAt(t, "put +, - or * before %s", p.quote(t))
	}
	return p.errorAt(t, "%s is not dice notation; write something like 2d6+1, 4d6kh3 or d20adv", p.quote(t))
}

// quote returns a token as it was typed.
func (p *parser) quote(t token) string {
	return strconv.Quote(string(p.text[t.start:min(t.end, t.start+20)]))
}

package dice

import (
	"fmt"
	"regexp"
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

func (p *parser) tooDeep(t token) error {
	return p.errorAt(t, "parentheses may be nested at most %d deep", maxNesting)
}

func (p *parser) tooManyDice(t token) error {
	return p.errorAt(t, "too many dice; roll at most %d at once", maxDice)
}

var successTest = regexp.MustCompile(`^([<>]=?|[=≤≥])\d{1,7}$`)

// refuseModifier fails if the dice just read are followed by a modifier that
// other rollers have, and says how to get what was probably meant.
func (p *parser) refuseModifier(dice *node) error {
	word, operand := p.peek(), p.ahead(1)
	n := 1
	if operand.isNumber() {
		n = operand.number()
	}
	kept := min(max(n, 1), dice.count)
	touching := word.start == p.tokens[p.at-1].end
	switch word.text {
	case "k", "keep":
		return p.errorAt(word, "rollers disagree on what k keeps; write %skh%d for the highest or %[1]skl%[2]d for the lowest", dice, kept)
	case "d":
		if touching && n < dice.count {
			return p.errorAt(word, "rollers disagree on a second d; write %sdl%d to drop the lowest %[2]d, or put + between two dice", dice, n)
		}
	case "x":
		if operand.isNumber() {
			return p.errorAt(word, "x multiplies in some rollers and repeats or explodes in others; to multiply, write %s*%d", dice, n)
		}
		return p.errorAt(word, "x multiplies in some rollers and explodes in others; to explode, write d%d!, and to multiply, write *", dice.sides)
	case "e":
		return p.errorAt(word, "to explode a die on its highest face, write d%d!", dice.sides)
	case "rr":
		return p.errorAt(word, "a die is rerolled once only; write r, as in 2d6r1")
	case "r", "ro":
		return p.errorAt(word, "dice take one reroll, straight after their sides, as in 4d6r1kh3, d6r1! or 2d6r<=2")
	}
	if word.isComparison() && dice.plain() && !dice.drops() && dice.count > 1 {
		rest := strings.Join(strings.Fields(string(p.text[word.start:])), "")
		if successTest.MatchString(rest) {
			return p.errorAt(word, "a roll is a total, not a comparison; to count the dice that succeed, write %scs%s", dice, rest)
		}
	}
	return nil
}

func (p *parser) expectedValue() error {
	t := p.peek()
	if t.text == "" {
		return p.errorAt(t, "a number or dice must follow the %s", p.tokens[p.at-1].text)
	}
	if t.isLabel() {
		return p.errorAt(t, "a label goes after its dice, as in d8[fire]; an inline roll has two brackets, as in [[d20+5]]")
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
	case t.text == "}", t.text == "]", t.text == "]]":
		return p.errorAt(t, "this %s closes nothing; remove it", t.text)
	case t.text == "[":
		return p.errorAt(t, "this [ is never closed; a label is written d8[fire]")
	case t.isLabel():
		return p.errorAt(t, "dice take one label, as in d8[fire]")
	case t.text == "x":
		return p.errorAt(t, "x multiplies in some rollers and repeats or explodes in others; to multiply, write *")
	case t.text == "." || t.text == ",":
		return p.errorAt(t, "use whole numbers only, with no %s", p.quote(t))
	case t.isComparison():
		return p.errorAt(t, "a roll is a total, not a comparison; remove the %s and what follows, or count successes with cs, as in 5d10cs>=8", t.text)
	case t.text == "cs":
		return p.errorAt(t, "cs goes straight after dice that all count, as in 5d10cs>=8")
	case t.text == "!", t.text == "r":
		return p.errorAt(t, "%s goes straight after the dice, before any keep or label, as in 2d6!+1 or 4d6r1kh3", t.text)
	case isAdvantage, t.isKeep():
		return p.errorAt(t, "%s goes straight after plain dice, as in 4d6kh3+1 or d20adv+5", t.text)
	case t.isNumber(), t.text == "d", t.text == "(", t.text == "{", t.text == "[[":
		return p.errorAt(t, "put +, - or * before %s", p.quote(t))
	}
	return p.errorAt(t, "%s is not dice notation; write something like 2d6+1, 4d6kh3 or d20adv", p.quote(t))
}

// quote returns a token as it was typed.
func (p *parser) quote(t token) string {
	return strconv.Quote(string(p.text[t.start:min(t.end, t.start+20)]))
}

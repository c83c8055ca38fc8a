package dice

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Parse reads dice notation, in either letter case and with any spacing:
//
//	3d6  d20  d%          dice; d% is 1 to 100
//	2d6+3  (d4+1)*10      + - * and parentheses; × and − work too
//	4d6kh3  2d20kl        keep the highest or lowest, one if no count is given
//	d20 adv  d20+5 dis    roll the die twice and keep the higher or lower
//	4d6dl1  3d6dh1dl1     drop the lowest, the highest or both
//	{d6,d8}kh             keep or drop among totals
//	d6!  4d6!!kh3         the highest face adds another roll; !! before a keep
//	2d6r1  2d6r<=2        roll those faces again, once
//	5d10cs>=8             count the faces that succeed
//	d6/2                  divide by a whole number, rounding down
//	d8[fire]  [[d20+5]]   a label, which changes no total; [[ ]] are parentheses
//	(1+2)d6               a count that is worked out
//
// Forms that dice rollers read in different ways, such as 4d6k3 and 3d6x10,
// are refused. An error gives the column and says what to write instead.
//
// An expression may have 1,000 characters, 32 levels of parentheses, 10,000
// dice of up to a million sides, and totals up to a thousand million. A pool
// that keeps, drops, explodes, rerolls or counts may have 1,000 dice of 1,000
// sides, braces 10 totals and a label 40 characters. What is divided or in
// braces must have exact odds within 25 million steps.
//
// [sum] and [dice] are refused; [ParseTemplate] reads those.
func Parse(text string) (Expr, error) {
	p, err := newParser(text)
	if err != nil {
		return Expr{}, err
	}
	if i := slices.IndexFunc(p.tokens, token.isPlaceholder); i >= 0 {
		return Expr{}, p.errorAt(p.tokens[i], "%s has a value only in a power that is cast with magic dice; write a number or dice here", p.tokens[i].text)
	}
	return p.parse()
}

func newParser(text string) (*parser, error) {
	if utf8.RuneCountInString(text) > maxLength {
		return nil, errTooLong
	}
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("no dice given: write something like 2d6+1")
	}
	runes := []rune(text)
	return &parser{text: runes, tokens: scan(runes), meanBudget: maxMeanWork}, nil
}

func (p *parser) parse() (Expr, error) {
	tree, err := p.expression()
	if err != nil {
		return Expr{}, err
	}
	// What is accepted must survive being stored in its canonical form.
	text := tree.String()
	if utf8.RuneCountInString(text) > maxLength {
		return Expr{}, errTooLong
	}
	if nesting(text) > maxNesting {
		return Expr{}, p.tooDeep(p.tokens[0])
	}
	return compile(tree), nil
}

// nesting returns how deep the parentheses and braces of canonical notation go.
func nesting(text string) (deepest int) {
	depth := 0
	for _, t := range scan([]rune(text)) {
		switch t.text {
		case "(", "{":
			depth++
		case ")", "}":
			depth--
		}
		deepest = max(deepest, depth)
	}
	return deepest
}

var errTooLong = fmt.Errorf("the dice are too long to read: use at most %d characters", maxLength)

// MustParse is [Parse] for text known to be good. It panics on an error.
func MustParse(text string) Expr {
	e, err := Parse(text)
	if err != nil {
		panic("dice: " + err.Error())
	}
	return e
}

// A parser descends this grammar:
//
//	expression = sum [advantage]
//	sum        = product {("+" | "-") product}
//	product    = signed {("*" | "/") signed}
//	signed     = {"+" | "-"} (enclosed | group | number | dice | advantage) [label]
//	enclosed   = "(" sum ")" | "[[" sum [advantage] "]]"
//	group      = "{" sum "," sum {"," sum} "}" keep
//	dice       = [number | enclosed] "d" (number | "%") ["r" faces] ["!" | "!!"] ["cs" faces | keep | advantage]
//	keep       = ("kh" | "kl") [number] | ("dh" | "dl") [number] [("dl" | "dh") [number]]
//	faces      = [comparison] number
type parser struct {
	text   []rune
	tokens []token
	at     int
	depth  int
	pools  []*node // all that have been read

	meanBudget float64
	isFilled   bool // some numbers stand for placeholders
}

func (p *parser) peek() token { return p.ahead(0) }

func (p *parser) ahead(n int) token { return p.tokens[min(p.at+n, len(p.tokens)-1)] }

func (p *parser) take() token {
	t := p.peek()
	p.at++
	return t
}

func (p *parser) accept(text string) bool {
	if p.peek().text != text {
		return false
	}
	p.at++
	return true
}

func (p *parser) expression() (*node, error) {
	tree, err := p.sum()
	if err != nil {
		return nil, err
	}
	if err := p.lateAdvantage(p.pools, ""); err != nil {
		return nil, err
	}
	if p.peek().text != "" {
		return nil, p.unexpectedAfterValue()
	}
	dice := 0
	for _, pool := range p.pools {
		dice += pool.count
	}
	if dice > maxDice {
		return nil, p.tooManyDice(p.tokens[0])
	}
	if tree.reach() > maxTotal || tree.doubled().reach() > maxDerivedTotal {
		return nil, p.tooLarge(p.tokens[0])
	}
	if tree.shallow().meanCost() > p.meanBudget || tree.doubled().shallow().meanCost() > maxDoubledMeanWork {
		return nil, p.errorAt(p.tokens[0], "these dice are too large to divide, keep or drop; use fewer or smaller dice")
	}
	// Such text is more often HP out of a maximum, or half a Hit Die, than a division.
	if i := slices.IndexFunc(p.tokens, func(t token) bool { return t.text == "/" }); i >= 0 && dice == 0 && !p.isFilled {
		return nil, p.errorAt(p.tokens[i], "/ divides dice, as in d6/2; with no dice, write the one whole number that is meant")
	}
	return tree, nil
}

// lateAdvantage reads an adv or dis that comes last, just before end, for the only one of the pools.
func (p *parser) lateAdvantage(pools []*node, end string) error {
	if _, ok := p.peek().advantage(); !ok || p.ahead(1).text != end {
		return nil
	}
	if len(pools) != 1 {
		return p.errorAt(p.peek(), "put %s straight after the one die it is for, as in d20%[1]s+d4", p.peek().text)
	}
	return p.advantage(pools[0])
}

func (p *parser) sum() (*node, error) {
	sum, err := p.product()
	if err != nil {
		return nil, err
	}
	for p.peek().text == "+" || p.peek().text == "-" {
		sign := p.take()
		term, err := p.product()
		if err != nil {
			return nil, err
		}
		if sign.text == "-" {
			term = negate(term)
		}
		if sum = add(sum, term); sum.reach() > maxTotal {
			return nil, p.tooLarge(sign)
		}
	}
	return sum, nil
}

func (p *parser) product() (*node, error) {
	product, err := p.signed()
	if err != nil {
		return nil, err
	}
	for p.peek().text == "*" || p.peek().text == "/" {
		sign := p.take()
		factor, err := p.signed()
		if err != nil {
			return nil, err
		}
		if sign.text == "/" {
			if product, err = p.quotient(product, sign, factor); err != nil {
				return nil, err
			}
			continue
		}
		if product.reach()*factor.reach() > maxTotal {
			return nil, p.tooLarge(sign)
		}
		product = multiply(product, factor)
	}
	return product, nil
}

// quotient divides n. A label on the divisor is for the whole, as in d6/2[fire].
func (p *parser) quotient(n *node, sign token, by *node) (*node, error) {
	if by.kind == labelKind {
		divided, err := p.quotient(n, sign, by.parts[0])
		return &node{kind: labelKind, parts: []*node{divided}, label: by.label}, err
	}
	if by.kind != numberKind || by.value < 1 {
		return nil, p.errorAt(sign, "divide by a whole number of 1 or more, as in d6/2")
	}
	return divide(n, by.value), nil
}

func (p *parser) signed() (*node, error) {
	negative := false
	for p.peek().text == "+" || p.peek().text == "-" {
		negative = negative != (p.take().text == "-")
	}
	n, err := p.value()
	if err == nil && p.peek().isLabel() {
		n, err = p.labelled(n)
	}
	if err == nil && negative {
		n = negate(n)
	}
	return n, err
}

func (p *parser) labelled(n *node) (*node, error) {
	t := p.take()
	label := strings.Join(strings.Fields(string(p.text[t.start+1:t.end-1])), " ")
	if !strings.ContainsFunc(label, unicode.IsLetter) || utf8.RuneCountInString(label) > maxLabel ||
		strings.ContainsFunc(label, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return nil, p.errorAt(t, "a label is a word or a few, of at most %d characters, as in d8[fire]", maxLabel)
	}
	return &node{kind: labelKind, parts: []*node{n}, label: label}, nil
}

func (p *parser) value() (*node, error) {
	t := p.peek()
	if _, ok := t.advantage(); ok {
		d20 := pool(1, 20)
		p.pools = append(p.pools, d20)
		return d20, p.advantage(d20)
	}
	switch {
	case t.text == "(", t.text == "[[":
		inner, err := p.enclosed()
		if err != nil || p.peek().text != "d" {
			return inner, err
		}
		if inner.kind != numberKind || inner.value < 0 {
			return nil, p.errorAt(t, "a count of dice is a whole number with no dice in it; to multiply, put * before the d")
		}
		return p.dice(t, inner.value)
	case t.text == "{":
		return p.group()
	case t.text == "d":
		return p.dice(t, 1)
	case t.isNumber() && p.ahead(1).text == "d":
		return p.dice(t, p.take().number())
	case t.isNumber() && t.number() > maxTotal:
		return nil, p.tooLarge(t)
	case t.isNumber():
		return number(p.take().number()), nil
	}
	return nil, p.expectedValue()
}

func (p *parser) enclosed() (*node, error) {
	open, before := p.take(), len(p.pools)
	inner, err := p.nested(open)
	if err == nil && open.text == "[[" {
		err = p.lateAdvantage(p.pools[before:], "]]")
	}
	if err != nil {
		return nil, err
	}
	return inner, p.closing(open)
}

func (p *parser) nested(open token) (*node, error) {
	if p.depth++; p.depth > maxNesting {
		return nil, p.tooDeep(open)
	}
	defer func() { p.depth-- }()
	return p.sum()
}

var closers = map[string]string{"(": ")", "[[": "]]", "{": "}"}

func (p *parser) closing(open token) error {
	switch {
	case p.accept(closers[open.text]):
		return nil
	case slices.Contains([]string{"", ")", "]", "]]", "}"}, p.peek().text):
		return p.errorAt(open, "this %s is never closed; add a %s", open.text, closers[open.text])
	}
	return p.unexpectedAfterValue()
}

func (p *parser) group() (*node, error) {
	open, group := p.take(), &node{kind: groupKind}
	for more := true; more; more = p.accept(",") {
		part, err := p.nested(open)
		if err != nil {
			return nil, err
		}
		if group.parts = append(group.parts, part); len(group.parts) > maxGroup {
			return nil, p.errorAt(open, "braces hold at most %d totals", maxGroup)
		}
	}
	if err := p.closing(open); err != nil {
		return nil, err
	}
	group.count, group.keep = len(group.parts), len(group.parts)
	switch {
	case group.count == 1:
		return nil, p.errorAt(open, "braces hold two totals or more, with commas between, as in {d6,d8}kh; for one pool write 4d6kh3")
	case !p.peek().isKeep():
		return nil, p.errorAt(p.peek(), "say which totals count, with kh, kl, dh or dl, as in {d6,d8}kh")
	case group.reach() > maxTotal:
		return nil, p.tooLarge(open)
	}
	if err := p.keep(group); err != nil {
		return nil, err
	}
	return group.settled(), nil
}

// dice reads a pool from its d. A count that was worked out may be 0.
func (p *parser) dice(first token, count int) (*node, error) {
	p.take() // the d
	size, sides := p.take(), 100
	if size.isNumber() {
		sides = size.number()
	}
	switch {
	case !size.isNumber() && size.text != "%":
		return nil, p.errorAt(size, "d needs a number of sides after it, as in d6 or d%%")
	case count == 0 && first.isNumber():
		return nil, p.errorAt(first, "roll at least one die, or write a plain 0")
	case count > maxDice:
		return nil, p.tooManyDice(first)
	case size.text == "00":
		return nil, p.errorAt(size, "write d%% or d100 for percentile dice")
	case sides < 1 || sides > maxSides:
		return nil, p.errorAt(size, "a die has from 1 to %d sides", maxSides)
	}
	dice := pool(count, sides)
	if err := p.modifiers(dice); err != nil || count == 0 {
		return number(0), err
	}
	p.pools = append(p.pools, dice)
	return dice, nil
}

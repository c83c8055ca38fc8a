package dice

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Parse reads dice notation, in either letter case and with any spacing:
//
//	3d6  d20  d%          dice; d% is 1 to 100
//	2d6+3  (d4+1)*10      + - * and parentheses; × and − work too
//	4d6kh3  2d20kl        keep the highest or lowest, one if no count is given
//	d20 adv  d20+5 dis    roll the die twice and keep the higher or lower
//
// Forms that dice rollers read in different ways, such as 4d6k3 and 3d6x10,
// are refused. An error gives the column and says what to write instead.
//
// An expression may have 1,000 characters, 32 levels of parentheses, 10,000
// dice of up to a million sides, and totals up to a thousand million. A pool
// with kh or kl may have 1,000 dice of 1,000 sides.
func Parse(text string) (Expr, error) {
	if utf8.RuneCountInString(text) > maxLength {
		return Expr{}, errTooLong
	}
	if strings.TrimSpace(text) == "" {
		return Expr{}, errors.New("no dice given: write something like 2d6+1")
	}
	p := parser{text: []rune(text)}
	p.tokens = scan(p.text)
	tree, err := p.expression()
	if err != nil {
		return Expr{}, err
	}
	// What is accepted must survive being stored in its canonical form.
	if len(tree.String()) > maxLength {
		return Expr{}, errTooLong
	}
	return compile(tree), nil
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
//	product    = signed {"*" signed}
//	signed     = {"+" | "-"} ("(" sum ")" | number | dice | advantage)
//	dice       = [number] "d" (number | "%") [("kh" | "kl") [number] | advantage]
type parser struct {
	text   []rune
	tokens []token
	at     int
	depth  int
	pools  []*node // all that have been read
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
	if _, ok := p.peek().advantage(); ok && p.ahead(1).text == "" {
		if len(p.pools) != 1 {
			return nil, p.errorAt(p.peek(), "put %s straight after the one die it is for, as in d20%[1]s+d4", p.peek().text)
		}
		if err := p.advantage(p.pools[0]); err != nil {
			return nil, err
		}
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
	return tree, nil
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
	for p.peek().text == "*" {
		sign := p.take()
		factor, err := p.signed()
		if err != nil {
			return nil, err
		}
		if product.reach()*factor.reach() > maxTotal {
			return nil, p.tooLarge(sign)
		}
		product = multiply(product, factor)
	}
	return product, nil
}

func (p *parser) signed() (*node, error) {
	negative := false
	for p.peek().text == "+" || p.peek().text == "-" {
		negative = negative != (p.take().text == "-")
	}
	n, err := p.value()
	if err == nil && negative {
		n = negate(n)
	}
	return n, err
}

func (p *parser) value() (*node, error) {
	t := p.peek()
	if _, ok := t.advantage(); ok {
		d20 := pool(1, 20)
		p.pools = append(p.pools, d20)
		return d20, p.advantage(d20)
	}
	switch {
	case t.text == "(":
		return p.parenthesised()
	case t.text == "d", t.isNumber() && p.ahead(1).text == "d":
		return p.dice()
	case t.isNumber() && t.number() > maxTotal:
		return nil, p.tooLarge(t)
	case t.isNumber():
		return number(p.take().number()), nil
	}
	return nil, p.expectedValue()
}

func (p *parser) parenthesised() (*node, error) {
	open := p.take()
	if p.depth++; p.depth > maxNesting {
		return nil, p.errorAt(open, "parentheses may be nested at most %d deep", maxNesting)
	}
	inner, err := p.sum()
	p.depth--
	switch {
	case err != nil:
		return nil, err
	case p.accept(")"):
		return inner, nil
	case p.peek().text == "":
		return nil, p.errorAt(open, "this ( is never closed; add a )")
	}
	return nil, p.unexpectedAfterValue()
}

func (p *parser) dice() (*node, error) {
	first, count := p.peek(), 1
	if first.isNumber() {
		count = p.take().number()
	}
	p.take() // the d
	size, sides := p.take(), 100
	if size.isNumber() {
		sides = size.number()
	}
	switch {
	case !size.isNumber() && size.text != "%":
		return nil, p.errorAt(size, "d needs a number of sides after it, as in d6 or d%%")
	case count == 0:
		return nil, p.errorAt(first, "roll at least one die, or write a plain 0")
	case count > maxDice:
		return nil, p.tooManyDice(first)
	case size.text == "00":
		return nil, p.errorAt(size, "write d%% or d100 for percentile dice")
	case sides < 1 || sides > maxSides:
		return nil, p.errorAt(size, "a die has from 1 to %d sides", maxSides)
	}
	dice := pool(count, sides)
	p.pools = append(p.pools, dice)
	if _, ok := p.peek().advantage(); ok {
		return dice, p.advantage(dice)
	}
	if p.peek().text == "kh" || p.peek().text == "kl" {
		return dice, p.keep(dice)
	}
	return dice, p.refuseModifier(dice)
}

func (p *parser) keep(dice *node) error {
	word, keep := p.take(), 1
	if p.peek().isNumber() {
		keep = p.take().number()
	}
	if keep < 1 || keep > dice.count {
		return p.errorAt(word, "keep at least 1 die and no more than the %d rolled, as in 4d6%s3", dice.count, word.text)
	}
	dice.keep, dice.lowest = keep, word.text == "kl"
	return p.checkKeepLimits(word, dice)
}

func (p *parser) advantage(dice *node) error {
	word := p.take()
	if dice.count != 1 {
		return p.errorAt(word, "%s is for a single die, as in d%d%[1]s; with more dice say which to keep, as in 3d%[2]dkh2 or 2d%[2]dkl1",
			word.text, dice.sides)
	}
	dice.count = 2
	dice.lowest, _ = word.advantage()
	return p.checkKeepLimits(word, dice)
}

func (p *parser) checkKeepLimits(word token, dice *node) error {
	if dice.count > maxKeepDice || dice.sides > maxKeepSides {
		return p.errorAt(word, "%s works on at most %d dice of %d sides", word.text, maxKeepDice, maxKeepSides)
	}
	return nil
}

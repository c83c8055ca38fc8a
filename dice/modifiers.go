package dice

import "strings"

// modifiers reads what follows NdM, each in its place: reroll, explode, then
// count or keep.
func (p *parser) modifiers(dice *node) error {
	first := p.peek()
	if first.text == "r" || first.text == "ro" {
		if err := p.reroll(dice); err != nil {
			return err
		}
	}
	bang, joined := p.peek(), false
	if p.accept("!") {
		if joined = p.accept("!"); dice.sides == 1 {
			return p.errorAt(bang, "a d1 would explode for ever; use a die with two sides or more")
		}
		dice.explosions = maxExplosions
		if next := p.peek(); next.start == p.tokens[p.at-1].end && (next.isNumber() || next.isComparison()) {
			return p.errorAt(next, "a die explodes on its highest face only; write %s with nothing after it", dice)
		}
	}
	var err error
	switch _, isAdvantage := p.peek().advantage(); {
	case isAdvantage:
		err = p.advantage(dice)
	case p.peek().text == "cs" && joined:
		return p.errorAt(bang, "cs counts each face on its own; write one !, as in 5d10!cs>=8")
	case p.peek().text == "cs":
		err = p.successes(dice)
	case p.peek().isKeep():
		if err = p.keep(dice); err == nil && dice.explosions > 0 && !joined {
			return p.errorAt(bang, "rollers disagree on whether an explosion is another die to keep or drop; to add it to its own die first, write %dd%d!!%s",
				dice.count, dice.sides, dice.keepNotation())
		}
	}
	if err != nil {
		return err
	}
	if p.peek() != first {
		if err := p.checkKeepLimits(first, dice); err != nil {
			return err
		}
	}
	return p.refuseModifier(dice)
}

func (p *parser) reroll(dice *node) (err error) {
	word := p.take()
	if dice.reroll, err = p.faces(word, dice, "2d6r1 or 2d6r<=2"); err == nil && dice.reroll == (span{1, dice.sides}) {
		return p.errorAt(word, "that rerolls every face of a d%d; name only those to roll again, as in 2d6r1", dice.sides)
	}
	return err
}

func (p *parser) successes(dice *node) (err error) {
	word := p.take()
	if p.peek().isNumber() {
		return p.errorAt(word, "say which faces succeed: cs>=%s for that or more, or cs=%[1]s for that alone", p.peek().text)
	}
	dice.success, err = p.faces(word, dice, "5d10cs>=8")
	return err
}

// faces reads a face, or a comparison with one, after r or cs.
func (p *parser) faces(word token, dice *node, example string) (span, error) {
	var signs strings.Builder
	for p.peek().isComparison() {
		signs.WriteString(p.take().text)
	}
	sign := signs.String()
	if !p.peek().isNumber() {
		return span{}, p.errorAt(word, "%s needs to know which faces, as in %s", word.text, example)
	}
	n := min(p.take().number(), maxSides+1)
	faces, known := map[string]span{
		"": {n, n}, "=": {n, n}, "==": {n, n}, "<": {1, n - 1}, "<=": {1, n}, ">": {n + 1, maxSides}, ">=": {n, maxSides},
	}[strings.NewReplacer("≤", "<=", "≥", ">=").Replace(sign)]
	if !known {
		return span{}, p.errorAt(word, "%s takes >=, >, <=, < or =, as in %s", word.text, example)
	}
	if faces = faces.within(dice.sides); !faces.given() {
		return span{}, p.errorAt(word, "no face of a d%d fits that; its faces are 1 to %[1]d", dice.sides)
	}
	return faces, nil
}

// keep reads kh or kl, or one or both of dh and dl, for a pool or a group.
func (p *parser) keep(n *node) error {
	word, amount := p.keepWord()
	what := "die"
	if n.kind == groupKind {
		what = "total"
	}
	if word.text == "kh" || word.text == "kl" {
		if amount < 1 || amount > n.count {
			return p.errorAt(word, "keep at least 1 %s and no more than the %d rolled, as in 4d6%s3", what, n.count, word.text)
		}
		n.keepEnd(amount, word.text == "kl")
		return nil
	}
	other := map[string]string{"dh": "dl", "dl": "dh"}[word.text]
	for {
		if amount < 1 || amount >= n.keep {
			return p.errorAt(word, "drop at least 1 %s and leave at least 1 of the %d rolled, as in 4d6%s1", what, n.count, word.text)
		}
		if n.keep -= amount; word.text == "dl" {
			n.skip = amount
		}
		if word.text == other || p.peek().text != other {
			return nil
		}
		word, amount = p.keepWord()
	}
}

func (p *parser) keepWord() (word token, amount int) {
	if word = p.take(); p.peek().isNumber() {
		return word, p.take().number()
	}
	return word, 1
}

func (p *parser) advantage(dice *node) error {
	word := p.take()
	if dice.count != 1 {
		return p.errorAt(word, "%s is for a single die, as in d%d%[1]s; with more dice say which to keep, as in 3d%[2]dkh2 or 2d%[2]dkl1",
			word.text, dice.sides)
	}
	if dice.success.given() {
		return p.errorAt(word, "%s does not go with cs, which counts every die", word.text)
	}
	lowest, _ := word.advantage()
	dice.count = 2
	dice.keepEnd(1, lowest)
	return p.checkKeepLimits(word, dice)
}

func (p *parser) checkKeepLimits(word token, dice *node) error {
	if dice.count > maxKeepDice || dice.sides > maxKeepSides {
		return p.errorAt(word, "%s works on at most %d dice of %d sides", word.text, maxKeepDice, maxKeepSides)
	}
	return nil
}

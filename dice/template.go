package dice

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// The most that a [Template]'s [sum] and [dice] can be. The least is 1.
const (
	MaxSum       = 24
	MaxMagicDice = 4
)

// Template is a spell's dice: notation in which [sum] and [dice] may stand for
// numbers, as in "[dice]d6" or "[sum]/2". They are the total and the count of
// the magic dice that it is cast with. A Template is immutable and cheap to
// copy. The zero value means "no dice given", and fills to the zero [Expr].
type Template struct {
	fixed Expr
	open  *fillings // nil if there is no placeholder
}

// fillings holds the expression for every casting. A placeholder that is not
// used has a length of 1.
type fillings struct {
	text       string
	sums, dice int
	exprs      []Expr
}

// ParseTemplate is [Parse] with [sum] and [dice] allowed wherever a number is.
// It refuses text that any values of theirs would make wrong.
func ParseTemplate(text string) (Template, error) {
	p, err := newParser(text)
	if err != nil {
		return Template{}, err
	}
	f := fillings{text: strings.Join(strings.Fields(text), " "), sums: 1, dice: 1}
	for _, t := range p.tokens {
		switch t.text {
		case sumPlaceholder:
			f.sums = MaxSum
		case dicePlaceholder:
			f.dice = MaxMagicDice
		}
	}
	if f.sums*f.dice == 1 {
		fixed, err := p.parse()
		return Template{fixed: fixed}, err
	}
	p.meanBudget = min(p.meanBudget, MaxMagicDice*p.meanBudget/float64(f.sums*f.dice))
	for i := range f.sums * f.dice {
		sum, dice := i/f.dice+1, i%f.dice+1
		e, err := p.filled(sum, dice).parse()
		if err != nil && i > 0 {
			return Template{}, fmt.Errorf("%w (when %s)", err, f.casting(sum, dice))
		} else if err != nil {
			return Template{}, err
		}
		f.exprs = append(f.exprs, e)
	}
	return Template{open: &f}, nil
}

func (f *fillings) casting(sum, dice int) string {
	var values []string
	if f.sums > 1 {
		values = append(values, fmt.Sprintf("[sum] is %d", sum))
	}
	if f.dice > 1 {
		values = append(values, fmt.Sprintf("[dice] is %d", dice))
	}
	return strings.Join(values, " and ")
}

// filled returns a fresh parser whose placeholders have become numbers.
func (p parser) filled(sum, dice int) *parser {
	tokens := make([]token, len(p.tokens))
	for i, t := range p.tokens {
		switch t.text {
		case sumPlaceholder:
			t.text = strconv.Itoa(sum)
		case dicePlaceholder:
			t.text = strconv.Itoa(dice)
		}
		tokens[i] = t
	}
	p.tokens, p.isFilled = tokens, true
	return &p
}

// Template returns the template that always fills to e.
func (e Expr) Template() Template { return Template{fixed: e} }

// IsZero reports whether t is the zero value.
func (t Template) IsZero() bool { return t.open == nil && t.fixed.IsZero() }

// HasPlaceholders reports whether t uses [sum] or [dice].
func (t Template) HasPlaceholders() bool { return t.open != nil }

// Fill returns the expression for one casting. It is a look-up that does not
// allocate, and the same values always give the same pointer, through which
// nothing may be changed. It panics if a placeholder that t uses is given a
// value below 1, or above [MaxSum] or [MaxMagicDice].
func (t *Template) Fill(sum, dice int) *Expr {
	f := t.open
	if f == nil {
		return &t.fixed
	}
	if f.sums == 1 {
		sum = 1
	}
	if f.dice == 1 {
		dice = 1
	}
	if sum < 1 || sum > f.sums || dice < 1 || dice > f.dice {
		panic(fmt.Sprintf("dice: %s cannot be filled when %s", f.text, f.casting(sum, dice)))
	}
	return &f.exprs[(sum-1)*f.dice+dice-1]
}

// String returns notation that [ParseTemplate] reads back: as it was written if
// it has placeholders, and otherwise in canonical form.
func (t Template) String() string {
	if t.open != nil {
		return t.open.text
	}
	return t.fixed.String()
}

// MarshalText returns the notation.
func (t Template) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText parses notation. Empty text gives the zero value.
func (t *Template) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*t = Template{}
		return nil
	}
	parsed, err := ParseTemplate(string(text))
	if err == nil {
		*t = parsed
	}
	return err
}

// MarshalJSON writes what [Expr.MarshalJSON] does.
func (t Template) MarshalJSON() ([]byte, error) {
	if t.open != nil {
		return json.Marshal(t.open.text)
	}
	return t.fixed.MarshalJSON()
}

// UnmarshalJSON reads what [Expr.UnmarshalJSON] does, and placeholders.
func (t *Template) UnmarshalJSON(data []byte) error { return unmarshalJSON(data, t) }

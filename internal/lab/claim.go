package lab

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fray/internal/sim"
)

// Figure is a measure of something: `win`, or `win(party.tactics.defend=dodge)`.
// What is in the brackets is settings in an aim, and in a study an experiment with some of its values.
type Figure struct {
	Measure *Measure
	Of      []string
}

// Term is a figure, or one less another, or one divided by another.
type Term struct {
	Figure
	Other   *Figure
	IsRatio bool
}

// Figures lists the one or two.
func (t Term) Figures() []Figure {
	if t.Other == nil {
		return []Figure{t.Figure}
	}
	return []Figure{t.Figure, *t.Other}
}

// IsShare reports whether the term is a chance or a share, or the gap between two.
func (t Term) IsShare() bool { return t.Measure.IsShare && !t.IsRatio }

// Claim is that a term lies in a range: a tuning's aim, or a study's check.
type Claim struct {
	Text string
	Term
	// Low and High may be infinite. They are in the range unless it is Strict.
	Low, High float64
	Strict    bool
	// OnAverage is set if it is about the mean over several encounters, and not about each.
	OnAverage bool
}

// Holds reports whether a value is in the range.
func (c *Claim) Holds(x float64) bool {
	return c.Low < x && x < c.High || !c.Strict && (x == c.Low || x == c.High)
}

// Surely reports whether the whole of an interval is in the range.
func (c *Claim) Surely(m sim.Mean) bool { return c.Holds(m.Low) && c.Holds(m.High) }

// beyond is how far a value is outside the range, and less than 0 inside it.
func (c *Claim) beyond(x float64) float64 { return max(c.Low-x, x-c.High) }

const (
	maxClaim    = 2000 // bytes
	amountText  = `([-+]?(?:\d+\.\d+|\.\d+|\d+)) *(%|points?|rounds?|attacks?|times)?`
	claimSample = "as in `death < 15%`, `rounds 3..5` or `win(party.tactics.defend=dodge) within 5 of win(party.tactics.defend=parry)`"
)

var (
	claimSigns  = strings.NewReplacer("≤", "<=", "≥", ">=", "−", "-")
	averaged    = regexp.MustCompile(`(?i)^(mean|average) +`)
	measureName = regexp.MustCompile(`^[\pL_]+`)
	oneAmount   = regexp.MustCompile(`(?i)^` + amountText + `$`)
	bounded     = regexp.MustCompile(`(?i)^(<=|>=|<|>|under\b|below\b|over\b|above\b|at most\b|at least\b) *(.*)$`)
	ranged      = regexp.MustCompile(`(?i)^(?:=|in |from |between )? *` + amountText + ` *(?:\.\.|to|and|-|–) *` + amountText + `$`)
	nearTo      = regexp.MustCompile(`(?i)^within +` + amountText + ` +of +(.*)$`)
)

// CutFigure reads the figure that a text starts with.
func CutFigure(text string) (f Figure, rest string, err error) {
	text = strings.TrimSpace(text)
	name := measureName.FindString(text)
	if name == "" {
		return f, "", fmt.Errorf("`%.40s` must start with a measure, such as win, death or rounds", text)
	}
	if f.Measure, err = measureNamed(name); err != nil {
		return f, "", err
	}
	if rest = strings.TrimSpace(text[len(name):]); !strings.HasPrefix(rest, "(") {
		return f, rest, nil
	}
	depth := 0
	for i, r := range rest {
		if depth += strings.Count(string(r), "(") - strings.Count(string(r), ")"); depth == 0 {
			for _, item := range splitList(rest[1:i], ',') {
				if item = strings.TrimSpace(item); item != "" {
					f.Of = append(f.Of, item)
				}
			}
			return f, strings.TrimSpace(rest[i+1:]), nil
		}
	}
	return f, "", fmt.Errorf("the bracket after `%s` is never closed", name)
}

// CutTerm reads the term that a text starts with.
func CutTerm(text string) (t Term, rest string, err error) {
	if t.Figure, rest, err = CutFigure(text); err != nil {
		return t, "", err
	}
	for _, sign := range []string{"-", "−", "/"} {
		if after, found := strings.CutPrefix(rest, sign); found && measureName.MatchString(strings.TrimSpace(after)) {
			t.IsRatio = sign == "/"
			rest, err = t.against(after)
			break
		}
	}
	return t, rest, err
}

// against gives a term its second figure, from the start of a text.
func (t *Term) against(text string) (rest string, err error) {
	other, rest, err := CutFigure(text)
	switch {
	case err != nil:
		return "", err
	case t.Other != nil:
		return "", errors.New("it has three figures; compare two")
	case other.Measure.IsShare != t.Measure.IsShare && !t.IsRatio:
		return "", fmt.Errorf("`%s` and `%s` are not of one kind, so they can't be compared", t.Measure.Name, other.Measure.Name)
	}
	t.Other = &other
	return rest, nil
}

// ParseClaim reads a term followed by `< X`, `> X`, `A..B` or `within N of X`, where X is a number or another figure.
func ParseClaim(text string) (c Claim, err error) {
	if len(text) > maxClaim {
		return c, fmt.Errorf("it is too long: the limit is %d letters", maxClaim)
	}
	c = Claim{Text: strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")}
	rest := averaged.ReplaceAllString(c.Text, "")
	c.OnAverage = rest != c.Text
	if c.Term, rest, err = CutTerm(rest); err != nil {
		return c, fmt.Errorf("%w\nWrite it %s", err, claimSample)
	}
	rest = claimSigns.Replace(rest)
	if parts := bounded.FindStringSubmatch(rest); parts != nil {
		sign := strings.ToLower(parts[1])
		c.Low, err = c.level(parts[2])
		c.High, c.Strict = math.Inf(1), !strings.HasSuffix(sign, "=") && !strings.HasPrefix(sign, "at ")
		if slices.Contains([]string{"<", "<=", "under", "below", "at most"}, sign) {
			c.Low, c.High = math.Inf(-1), c.Low
		}
	} else if parts := ranged.FindStringSubmatch(rest); parts != nil {
		var errs [2]error
		c.Low, errs[0] = c.amount(parts[1], cmp.Or(parts[2], parts[4]), c.Other != nil)
		c.High, errs[1] = c.amount(parts[3], cmp.Or(parts[4], parts[2]), c.Other != nil)
		err = cmp.Or(errs[:]...)
	} else if parts := nearTo.FindStringSubmatch(rest); parts != nil {
		middle, err1 := c.level(parts[3])
		reach, err2 := c.amount(parts[1], parts[2], true)
		c.Low, c.High, err = middle-reach, middle+reach, cmp.Or(err1, err2)
	} else {
		return c, fmt.Errorf("say what range `%s` should be in, %s", c.Measure.Name, claimSample)
	}
	if err == nil && c.Low > c.High {
		err = errors.New("its range must rise, as in 3..5")
	}
	return c, err
}

// level reads what a term is compared with. Another figure joins the term, whose level is then 0.
func (c *Claim) level(text string) (float64, error) {
	if parts := oneAmount.FindStringSubmatch(text); parts != nil {
		return c.amount(parts[1], parts[2], c.Other != nil)
	}
	if !measureName.MatchString(text) {
		return 0, fmt.Errorf("`%.40s` is not a number such as 15%% or 4.5, nor another figure", text)
	}
	rest, err := c.against(text)
	if err == nil && rest != "" {
		err = fmt.Errorf("`%.40s` is left over; give one range at a time", rest)
	}
	return 0, err
}

// amount reads a number. A bare one is a fraction of a chance if it is under 1, and points if it is over.
// For a gap between chances, where half a point is as likely to be meant as a half, only points may be bare.
func (c *Claim) amount(digits, unit string, isGap bool) (float64, error) {
	x, err := strconv.ParseFloat(digits, 64)
	unit = strings.ToLower(unit)
	inPoints := unit == "%" || strings.HasPrefix(unit, "point")
	switch size := math.Abs(x); {
	case err != nil:
		return 0, fmt.Errorf("%.20s is too large", digits)
	case unit != "" && inPoints != c.IsShare():
		return 0, fmt.Errorf("`%s` isn't counted in %s here", c.Measure.Name, unit)
	case !c.IsShare(), x == 0:
		return x, nil
	case size > 100:
		return 0, fmt.Errorf("%s is more than 100%%", digits)
	case inPoints, size > 1, size == 1 && isGap:
		return x / 100, nil
	case size == 1, isGap:
		return 0, fmt.Errorf("%s could be a fraction or a percentage; write %[1]s%% or %.4g%%", digits, x*100)
	}
	return x, nil
}

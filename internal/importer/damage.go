package importer

import (
	"fmt"
	"regexp"
	"strings"

	"fray/dice"
)

// damage is what a block says that an attack does.
type damage struct {
	dice dice.Expr // zero if it has none
	rest string    // the words around the dice
}

var (
	anyDie      = regexp.MustCompile(`(?i)\b\d*d\d+`)
	firstTerm   = regexp.MustCompile(`(?i)^(?:\d*d\d+|\d+-\d+|\d+)`)
	furtherTerm = regexp.MustCompile(`(?i)^ ?(?:[-+] ?\d*d\d+|[-+×x] ?\d+)`)
	points      = regexp.MustCompile(`(?i)^ ?(?:hp|(?:hit )?points?)\b(?: of damage)?`)
	span1to6    = regexp.MustCompile(`^(\d+)-(\d+)`)
	// notABlow follows a number that one blow doesn't take off a creature's HP.
	notABlow  = regexp.MustCompile(`(?i)^ ?(?:/ ?(?:round|rd|turn|day)|per (?:round|turn)|hull\b|levels?\b|%|')`)
	timesSign = strings.NewReplacer("x", "*", "X", "*")
)

// readDamage reads the dice that a text starts with: 2d6+1, 1d6 × 10, 1 point, or the old span 2-8.
func readDamage(text string) damage {
	end := len(firstTerm.FindString(text))
	if end == 0 || notABlow.MatchString(text[end:]) {
		return damage{rest: text}
	}
	for {
		next := end + len(furtherTerm.FindString(text[end:]))
		if next == end || notABlow.MatchString(text[next:]) || points.MatchString(text[next:]) {
			break
		}
		end = next
	}
	expr, err := dice.Parse(span1to6.ReplaceAllStringFunc(timesSign.Replace(text[:end]), spanAsDice))
	if err != nil || expr.Max() < 1 {
		return damage{rest: text}
	}
	return damage{expr, strings.TrimSpace(points.ReplaceAllString(text[end:], ""))}
}

// spanAsDice writes 1-6 as 1d6, 2-8 as 2d4 and 2-7 as d6+1.
func spanAsDice(text string) string {
	ends := span1to6.FindStringSubmatch(text)
	low, high := number(ends[1]), number(ends[2])
	if low > 0 && high%low == 0 && high > low {
		return fmt.Sprintf("%dd%d", low, high/low)
	}
	return fmt.Sprintf("d%d%+d", high-low+1, low-1)
}

// keepHighest reads Cairn's d8+d8, which rolls both dice and keeps the higher.
// Dice of different sizes have no notation, so the largest stands for them, and exact is false.
func keepHighest(sum dice.Expr, written string) (kept dice.Expr, exact bool) {
	terms := anyDie.FindAllString(written, -1)
	sides := sum.Dice()
	if len(terms) < 2 || len(sides) < 2 {
		return sum, true
	}
	largest, count := 0, 0
	for _, s := range sides {
		if s > largest {
			largest, count = s, 0
		}
		if s == largest {
			count++
		}
	}
	notation := fmt.Sprintf("%dd%dkh1%+d", count, largest, sum.Min()-len(sides))
	kept, err := dice.Parse(notation)
	if err != nil {
		return sum, false
	}
	return kept, count == len(sides)
}

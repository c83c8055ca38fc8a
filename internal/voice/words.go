package voice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fray/internal/sheet"
)

// Say makes a log line.
func Say(kind LineKind, format string, args ...any) Line {
	return Line{Kind: kind, Text: fmt.Sprintf(format, args...)}
}

// WithDice returns a line's words, and after them where its dice came from.
func (l Line) WithDice() string { return l.Text + When(l.Dice != "", " ["+l.Dice+"]") }

// Plain and Wounding make the two commonest kinds of line.
func Plain(format string, args ...any) Line    { return Say(PlainLine, format, args...) }
func Wounding(format string, args ...any) Line { return Say(WoundLine, format, args...) }

// When returns some words, or none.
func When(holds bool, words string) string {
	if holds {
		return words
	}
	return ""
}

// Joined joins those of some phrases that aren't empty.
func Joined(between string, phrases ...string) string {
	return strings.Join(slices.DeleteFunc(phrases, func(phrase string) bool { return phrase == "" }), between)
}

// List joins names as a sentence does. A long list is cut short.
func List(names []string, and string) string {
	const most = 12
	if names = runs(names); len(names) > most {
		names = append(slices.Clone(names[:most-1]), fmt.Sprintf("%d more", len(names)-most+1))
	}
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " " + and + " " + names[last]
}

// runs shortens three or more names that are numbered in a row: Goblin 1–6.
func runs(names []string) (short []string) {
	for i := 0; i < len(names); {
		stem, number := splitNumber(names[i])
		first, _ := strconv.Atoi(number)
		n := 1
		for strings.HasSuffix(stem, " ") && i+n < len(names) && names[i+n] == stem+strconv.Itoa(first+n) {
			n++
		}
		if n < 3 {
			short, i = append(short, names[i]), i+1
		} else {
			short, i = append(short, fmt.Sprintf("%s–%d", names[i], first+n-1)), i+n
		}
	}
	return short
}

// Count writes "1 step" or "2 steps".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Capital raises a phrase's first letter.
func Capital(phrase string) string {
	runes := []rune(phrase)
	if len(runes) > 0 {
		runes[0] = unicode.ToUpper(runes[0])
	}
	return string(runes)
}

// Spaced writes a key such as punctured-lung as words.
func Spaced(key string) string { return strings.ReplaceAll(key, "-", " ") }

// Mentions reports whether a text has some words in it, whatever their case, spaces and punctuation.
func Mentions(text, words string) bool { return strings.Contains(Key(text), Key(words)) }

// Ability writes an ability as the rule pages do.
func Ability(a sheet.Ability) string { return strings.ToUpper(a.String()) }

// Term writes one more part of a sum, such as " + 13 STR", or nothing for 0.
func Term(n int, name string) string {
	if name != "" {
		name = " " + name
	}
	switch {
	case n > 0:
		return fmt.Sprintf(" + %d%s", n, name)
	case n < 0:
		return fmt.Sprintf(" − %d%s", -n, name)
	}
	return ""
}

// Explain joins an author's rule and our ruling on it, keeping the two apart.
func Explain(text, ours string) string {
	if ours != "" {
		text += " Ours: " + ours
	}
	return strings.TrimSpace(text)
}

// Needed is the lowest face of a d20 that passes, given the lowest that reaches the target. It is 21 if none does.
func Needed(lowest int, naturalsDecide bool) int {
	if naturalsDecide {
		return min(max(lowest, 2), 20)
	}
	return min(max(lowest, 1), 21)
}

// Needs writes the lowest face that passes, as "needs 8+".
func Needs(lowest int, naturalsDecide bool) string {
	switch lowest = Needed(lowest, naturalsDecide); {
	case lowest > 20:
		return "can't pass"
	case lowest == 20:
		return "needs 20"
	}
	return fmt.Sprintf("needs %d+", lowest)
}

// EdgeWord is "advantage", "disadvantage", or nothing for a plain roll.
func EdgeWord(edge sheet.Edge) string {
	return [...]string{sheet.Advantage: "advantage", sheet.Disadvantage: "disadvantage", sheet.Advantage | sheet.Disadvantage: ""}[edge]
}

package encounter

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fray/dice"
	"fray/internal/sheet"
)

var (
	smallNumbers = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens         = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	// countPhrases are tried in order, so the longer of two that start alike comes first. A count of 0 is too vague to use.
	countPhrases = []struct {
		words string
		count int
	}{
		{"half a dozen", 6}, {"a dozen", 12}, {"one dozen", 12}, {"two dozen", 24}, {"three dozen", 36}, {"dozen", 12},
		{"a hundred", 100}, {"one hundred", 100}, {"two hundred", 200}, {"a pair of", 2}, {"a couple of", 2}, {"a trio of", 3},
		{"a few", 0}, {"a pack of", 0}, {"a group of", 0}, {"several", 0}, {"some", 0}, {"many", 0}, {"a", 1}, {"an", 1}, {"another", 1},
	}
)

// countIn reads the count that some words start with, in digits or in English, and says how many words that is.
func countIn(words []string) (count, length int) {
	if len(words) == 0 {
		return 0, 0
	}
	text := strings.ToLower(strings.Join(words, " ")) + " "
	for _, phrase := range countPhrases {
		if strings.HasPrefix(text, phrase.words+" ") {
			return phrase.count, len(strings.Fields(phrase.words))
		}
	}
	first, rest, _ := strings.Cut(text, " ")
	second, _, _ := strings.Cut(rest, " ")
	if n, err := strconv.Atoi(strings.TrimRight(strings.TrimLeft(words[0], "x×"), "xX×")); err == nil {
		if second == "x" || second == "×" {
			return n, 2
		}
		return n, 1
	}
	ten, unit, joined := strings.Cut(first, "-")
	if length = 1; !joined {
		unit, length = second, 2
	}
	switch t, u := slices.Index(tens, ten), slices.Index(smallNumbers[:10], unit); {
	case t >= 0 && u > 0:
		return 20 + 10*t + u, length
	case t >= 0 && !joined:
		return 20 + 10*t, 1
	case slices.Contains(smallNumbers, first):
		return slices.Index(smallNumbers, first), 1
	}
	return 0, 0
}

// count takes the count that comes before a name, and returns it, or 1.
func (l *lineReader) count() int {
	count, length := countIn(l.words)
	if length == 0 && len(l.words) > 1 && isAmount(l.words[0]) && l.keyAt(1) == nil && l.knownName() == 0 {
		if l.rollsCounts {
			return l.rolledCount()
		}
		if l.typed && !l.summoning {
			l.refuse(l.node, "the count must be a number; roll %s first", quote(l.words[0]))
		}
		l.give(l.node, "count", l.next(1))
		return 2 // the name is a plural, whatever the dice give
	}
	if vague := count == 0 && length > 0 && !isAmount(l.words[0]); length == 0 || vague && !l.typed || l.startsName(length) {
		return 1
	}
	switch said := l.next(length); {
	case count == 0 && !isAmount(said):
		l.refuse(l.node, "say how many %s is", quote(said))
	case count != 1 || isAmount(said):
		l.give(l.node, "count", strconv.Itoa(count))
	}
	return count
}

// rolledCount takes dice as the count, and returns the most that they usually give.
func (l *lineReader) rolledCount() int {
	count, err := dice.Parse(l.next(1))
	switch {
	case err != nil:
		l.refuse(l.node, "the count: %v", err)
	case count.Max() < 1 || count.MaxUnexploded() > sheet.MaxCombatants:
		l.refuse(l.node, "the most that the count's dice give must be from 1 to %d, not %d", sheet.MaxCombatants, count.MaxUnexploded())
	}
	l.countDice = count
	return count.Max()
}

// startsName reports whether words that could be a count are the start of a name: they are all of it, as in `14 hp 5`,
// or a known creature's has them, or they are capitalised as one, as in `Two Crows hp 8`.
func (l *lineReader) startsName(length int) bool {
	rest := lineReader{l.reader, l.node, l.words[length:]}
	if len(rest.words) == 0 || l.knownName() > length {
		return true
	}
	if rest.knownName() > 0 {
		return false
	}
	first, next := l.words[0], rest.words[0]
	isField := rest.keyAt(0) != nil && (next != "hidden" && next != "shield" && next != "mounted" || len(rest.words) == 1 || rest.keyAt(1) != nil)
	return isField || first != strings.ToLower(first) && len(first) > len("an") && !isAmount(first) && next != strings.ToLower(next)
}

var timesWord = regexp.MustCompile(`^\(?[x×*] ?(\d+)\)?$|^\((\d+)\)$`)

// timesIn reads a count that follows a name, such as x3, × 3 or (3), and says how many words that is.
// A capital X is part of a name, as in Droid X2.
func timesIn(words []string) (count, length int) {
	for length = 1; length <= min(len(words), 2); length++ {
		if match := timesWord.FindStringSubmatch(strings.Join(words[:length], " ")); match != nil {
			count, _ = strconv.Atoi(match[1] + match[2]) // one out of range is clamped, and so fails its check
			return count, length
		}
	}
	return 0, 0
}

// times takes a count such as x3, and returns it, or 0.
func (l *lineReader) times() int {
	count, length := timesIn(l.words)
	if length > 0 {
		l.next(length)
		l.give(l.node, "count", strconv.Itoa(count))
	}
	return count
}

package voice

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
)

var numberRange = regexp.MustCompile(`^(\D+)(\d{1,4})[-–](\d{1,4})$`)

// AtCombatant reports whether the next words name anyone.
func (a *Args) AtCombatant() bool {
	_, byID := a.ByID(a.Peek())
	_, group := a.group()
	places, _ := a.Best(a.Labels())
	return byID || group || len(places) > 0 || numberRange.MatchString(a.Peek()) && !a.AtDice()
}

// Many takes one or more names, ranges such as gob1-6, and groups: a plural, party, foes or all.
// It stops at the first word that names nobody, or that is one of stops.
func (a *Args) Many(stops ...string) (ids []engine.ID, err error) {
	for first := true; first || a.AtCombatant() && !a.AtDice() && !a.atProse() && (a.AtQuotedName() || !slices.Contains(stops, a.Peek())); first = false {
		more, err := a.several()
		if err != nil {
			return nil, err
		}
		for _, id := range more {
			if !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
		a.Accept("and")
	}
	return ids, nil
}

var possessive = regexp.MustCompile(`['’]s$|s['’]$`)

// atProse reports whether the next word only looks like more names, as "Hild's blessing" and "all fired up" do after one.
func (a *Args) atProse() bool {
	_, fit := a.Best(a.Labels())
	return !a.Legacy && !fit.Literal && (a.Peek() == "all" || possessive.MatchString(a.Peek()) && fit.Words == 0)
}

func (a *Args) several() ([]engine.ID, error) {
	if ids, found := a.group(); found {
		word := a.Next()
		if len(ids) == 0 {
			return nil, fmt.Errorf("%q takes in nobody here; name them one by one", word)
		}
		return ids, nil
	}
	match, words := a.numberRange()
	if match == nil {
		b, err := a.Who()
		if err != nil {
			return nil, err
		}
		return []engine.ID{b.ID}, nil
	}
	var ids []engine.ID
	from, _ := strconv.Atoi(match[2])
	to, _ := strconv.Atoi(match[3])
	for n := min(from, to); n <= max(from, to); n++ {
		b, err := a.numbered(match[1], strconv.Itoa(n))
		if err != nil {
			return nil, err
		}
		ids = append(ids, b.ID)
	}
	a.Skip(words)
	return ids, nil
}

func (a *Args) numbered(name, number string) (*engine.Body, error) {
	one := Args{Typed: Read(name + number), Common: a.Common}
	return one.Who()
}

// numberRange reads gob1-6 or cave rat 1-6 without taking it, and says how many words that is.
// Several words are a range only if they name its first member, since "brin d6-1" is a name and dice.
func (a *Args) numberRange() (match []string, words int) {
	const mostWords = 4
	if _, fit := a.Best(a.Labels()); fit.Literal && numberRange.MatchString(a.Peek()) {
		return nil, 0
	}
	for text := ""; words < mostWords && a.Ahead(words) != ""; {
		text, words = text+a.Ahead(words), words+1
		if match = numberRange.FindStringSubmatch(text); match == nil {
			continue
		}
		if _, err := a.numbered(match[1], match[2]); err == nil || words == 1 {
			return match, words
		}
	}
	return nil, 0
}

// group reads the next word as a side, "all" or a plural.
func (a *Args) group() (ids []engine.ID, found bool) {
	word := Key(a.Peek())
	if slices.ContainsFunc(a.Labels(), func(label string) bool { return Key(label) == word }) {
		return nil, false
	}
	var side sheet.Side
	isSide := side.UnmarshalText([]byte(word)) == nil
	for _, b := range a.Core.Bodies {
		member := word == "all" || isSide && b.Side == side || IsPlural(word, b.Sheet.Name)
		found = found || member
		if member && a.counts(b) {
			ids = append(ids, b.ID)
		}
	}
	return ids, found || isSide
}

// counts reports whether a group takes in b: during a fight those who are in it, and after it all who are alive.
func (a *Args) counts(b *engine.Body) bool {
	if a.Absent {
		return b.Status == engine.Fled || b.Status == engine.Surrendered
	}
	return b.In() || a.Core.Phase == engine.Over && b.Status != engine.Dead && b.Status != engine.Removed
}

// IsPlural reports whether a word in lower case is the plural of a name, or of its last words.
func IsPlural(word, name string) bool {
	words := strings.Fields(name)
	for i := range words {
		key := Key(strings.Join(words[i:], ""))
		plurals := []string{key + "s", key + "es", strings.TrimSuffix(key, "f") + "ves", strings.TrimSuffix(key, "y") + "ies", strings.TrimSuffix(key, "man") + "men"}
		if slices.Contains(plurals, word) {
			return true
		}
	}
	return false
}

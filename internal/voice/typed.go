package voice

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"fray/internal/sheet"
)

// Typed is a line being read word by word. Spaces and commas part words, and quotes join them.
type Typed struct {
	line  string
	spans [][]int
	gap   int // where in the line some words were cut out, if any were: no name runs across it
}

var typedWord = regexp.MustCompile(`"[^"]*"|“[^”]*”|[^\s,]+`)

// Read starts on a line. Control characters count as spaces, so that typed text can't steer a terminal.
func Read(line string) Typed {
	line = strings.Map(func(r rune) rune {
		if isControl(r) || unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, line)
	return Typed{line: line, spans: typedWord.FindAllStringIndex(line, -1)}
}

func isControl(r rune) bool {
	return unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) || r == '\uFEFF'
}

// Done reports whether every word has been taken.
func (t *Typed) Done() bool { return len(t.spans) == 0 }

// Ahead returns the word n places on, or "".
func (t *Typed) Ahead(n int) string {
	if n >= len(t.spans) {
		return ""
	}
	return strings.Trim(t.line[t.spans[n][0]:t.spans[n][1]], `"“”`)
}

// Peek returns the next word in lower case, or "".
func (t *Typed) Peek() string { return strings.ToLower(t.Ahead(0)) }

// Skip takes n words.
func (t *Typed) Skip(n int) { t.spans = t.spans[min(n, len(t.spans)):] }

// Next takes a word, as it was typed.
func (t *Typed) Next() string {
	word := t.Ahead(0)
	t.Skip(1)
	return word
}

// nextEnclosed takes a word and, if it opens a bracket, all that was typed up to the word that closes it.
func (t *Typed) nextEnclosed() string {
	if t.Done() || t.Quoted() {
		return t.Next()
	}
	start, end, depth := t.spans[0][0], 0, 0
	for !t.Done() && (end == 0 || depth > 0) {
		end = t.spans[0][1]
		for _, c := range t.Next() {
			if strings.ContainsRune("({[", c) {
				depth++
			} else if strings.ContainsRune(")}]", c) {
				depth--
			}
		}
	}
	return t.line[start:end]
}

// Accept takes the next word if it is one of these.
func (t *Typed) Accept(words ...string) bool {
	found := slices.Contains(words, t.Peek())
	if found {
		t.Skip(1)
	}
	return found
}

// Left returns the rest of the line as it was typed, without taking it.
func (t *Typed) Left() string {
	if t.Done() {
		return ""
	}
	return strings.TrimSpace(t.line[t.spans[0][0]:])
}

// Rest takes the rest of the line.
func (t *Typed) Rest() string {
	rest := t.Left()
	t.spans = nil
	return rest
}

// Key is a name as it is compared: its letters and digits, in lower case and without accents.
func Key(name string) string {
	key := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsNumber(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(name))
	if key == "" {
		return strings.Join(strings.Fields(name), "")
	}
	return key
}

// Fit is how well typed words fit a name. More words used beats fewer, then a whole name beats a prefix,
// and then one with its very accents and punctuation beats one without.
type Fit struct {
	Words          int
	Exact, Literal bool
}

// Beats reports whether this is the better fit.
func (f Fit) Beats(o Fit) bool {
	return f.Words > o.Words || f.Words == o.Words && (f.Exact && !o.Exact || f.Literal && !o.Literal)
}

// Fits says how the next words fit a name, without taking them. The start of any of the name's words will do,
// and its number, which must be whole, may be joined on or stand apart: "rat2", "cave rat 2" and "c2" all fit Cave Rat 2.
// Words that start with a number or hold a signed one are dice, unless they are the name to the letter.
func (t *Typed) Fits(name string) (best Fit) {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == '-' || r == '_' })
	_, notNumber := strconv.Atoi(t.Ahead(0))
	key, typed, literal, isDice := Key(name), "", "", notNumber == nil
	for n := 1; n <= min(max(len(words), 1), len(t.spans)); n++ {
		if t.spans[0][0] < t.gap && t.spans[n-1][0] >= t.gap {
			break
		}
		word := t.Ahead(n - 1)
		typed, literal = typed+Key(word), strings.TrimPrefix(literal+" "+word, " ")
		switch isDice = isDice || signedNumber.MatchString(word); {
		case name != "" && strings.EqualFold(literal, name):
			best = Fit{n, true, true}
		case isDice:
		case typed != "" && typed == key:
			best = Fit{Words: n, Exact: true}
		case startsWord(typed, words):
			best = Fit{Words: n}
		}
	}
	return best
}

var signedNumber = regexp.MustCompile(`^[-+−=]+\d+$`)

func startsWord(typed string, words []string) bool {
	stem, number := splitNumber(typed)
	for i := range words {
		name, own := splitNumber(Key(strings.Join(words[i:], "")))
		if stem != "" && strings.HasPrefix(name, stem) && (number == "" || number == own) {
			return true
		}
	}
	return false
}

func splitNumber(key string) (stem, number string) {
	stem = strings.TrimRightFunc(key, unicode.IsDigit)
	return stem, key[len(stem):]
}

// Best returns the places of the names that the next words fit best, and how well, without taking the words.
func (t *Typed) Best(names []string) (places []int, best Fit) {
	for i, name := range names {
		switch fit := t.Fits(name); {
		case fit.Beats(best):
			places, best = []int{i}, fit
		case fit == best && fit.Words > 0:
			places = append(places, i)
		}
	}
	return places, best
}

// Quoted reports whether the next word was typed in quotes.
func (t *Typed) Quoted() bool { return !t.Done() && t.spans[0][1]-t.spans[0][0] > len(t.Ahead(0)) }

// AsModifier reads a word such as +2, -1, adv or dis. A number with no sign is not one.
func AsModifier(word string) (m sheet.Modifier, is bool) {
	is = word != "" && !unicode.IsDigit(rune(word[0])) && m.UnmarshalText([]byte(word)) == nil
	return m, is
}

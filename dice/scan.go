package dice

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A token is a run of digits, a run of letters, a label in its brackets, [[,
// ]] or one other character.
// Its text is in lower case with plain signs, and is empty at the end of the input.
type token struct {
	text       string
	start, end int // in characters
}

// plainSigns maps the signs of books and word processors to the keyboard's.
var plainSigns = strings.NewReplacer("×", "*", "−", "-", "–", "-", "÷", "/")

// What a spell's dice may use as numbers. Neither can be a label.
const (
	sumPlaceholder  = "[sum]"
	dicePlaceholder = "[dice]"
)

func scan(text []rune) []token {
	var tokens []token
	for start, end := 0, 0; start < len(text); start = end {
		end = start + 1
		for _, inRun := range []func(rune) bool{isDigit, unicode.IsLetter} {
			for inRun(text[start]) && end < len(text) && inRun(text[end]) {
				end++
			}
		}
		word := string(text[start:end])
		if rest := text[end:]; (word == "[" || word == "]") && len(rest) > 0 && rest[0] == text[start] {
			word, end = word+word, end+1
		} else if n := slices.IndexFunc(rest, isBracket); word == "[" && n >= 0 && rest[n] == ']' {
			word, end = "["+strings.TrimSpace(string(rest[:n]))+"]", end+n+1
		}
		if !unicode.IsSpace(text[start]) {
			tokens = append(tokens, token{plainSigns.Replace(strings.ToLower(word)), start, end})
		}
	}
	return append(tokens, token{"", len(text), len(text)})
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isBracket(r rune) bool { return r == '[' || r == ']' }

func (t token) isPlaceholder() bool { return t.text == sumPlaceholder || t.text == dicePlaceholder }

func (t token) isLabel() bool {
	return strings.HasPrefix(t.text, "[") && strings.HasSuffix(t.text, "]")
}

func (t token) isComparison() bool {
	return !t.isLabel() && strings.ContainsAny(t.text, "<>=≤≥≠")
}

func (t token) isKeep() bool { return slices.Contains([]string{"kh", "kl", "dh", "dl"}, t.text) }

func (t token) isNumber() bool { return t.text != "" && isDigit(rune(t.text[0])) }

// number returns a number token's value, or the largest int if it is beyond
// that, which every limit refuses.
func (t token) number() int {
	n, _ := strconv.Atoi(t.text)
	return n
}

// advantage reports whether t is adv or dis, and which.
func (t token) advantage() (lowest, ok bool) {
	switch t.text {
	case "adv", "advantage":
		return false, true
	case "dis", "disadv", "disadvantage":
		return true, true
	}
	return false, false
}

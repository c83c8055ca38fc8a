package encounter

import (
	"strings"
	"unicode"
)

// plainText drops what could steer a terminal or reorder a line, and keeps line breaks.
func plainText(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case r == '\t', r == '\u00a0':
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\ufeff', r == '\u200b':
			return -1
		}
		return r
	}, text))
}

// oneLine is plainText with single spaces between its words.
func oneLine(text string) string { return strings.Join(strings.Fields(plainText(text)), " ") }

// fieldName spells a field or a choice as the format does: "Two-Handed" is two_handed.
func fieldName(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || unicode.IsSpace(r) {
			return '_'
		}
		return unicode.ToLower(r)
	}, strings.TrimSpace(text))
}

package importer

import (
	"html"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\f", "\n", "\v", "\n", "\u2028", "\n", "\u2029", "\n")

var colourCode = regexp.MustCompile(`\x1b\[[0-9;]*m`)

// printable ends every line with \n and drops what is invisible or would steer a terminal. Joiners stay, since names need them.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Cf) && !unicode.Is(unicode.Join_Control, r) {
			return -1
		}
		return r
	}, lineEnds.Replace(colourCode.ReplaceAllString(text, "")))
}

var typography = strings.NewReplacer("⁄", "/", "–", "-", "—", "-", "−", "-", "‐", "-", "’", "'", "‘", "'")

// plain undoes typesetting: ligatures, ½, dashes and wide spaces.
func plain(text string) string {
	return squeeze(typography.Replace(norm.NFKC.String(text)))
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

var (
	markdownLink = regexp.MustCompile(`\[([^\[\]]*)\]\((?:[^() ]*[/#.][^() ]*)\)`)
	htmlTag      = regexp.MustCompile(`(?i)</?(?:br|b|i|em|strong|p)\s*/?>`)
	markdownMark = strings.NewReplacer(`\*`, "", "*", "", "_", "", "`", "", `\[`, "[", `\]`, "]")
	starAsTimes  = regexp.MustCompile(`(\d) ?\* ?(\d)`)
)

// unmarked is plain text without Markdown or HTML. The stars that old-school games put after Hit Dice and names go too.
func unmarked(text string) string {
	text = htmlTag.ReplaceAllString(markdownLink.ReplaceAllString(text, "$1"), " ")
	text = printable(html.UnescapeString(text))
	return plain(markdownMark.Replace(starAsTimes.ReplaceAllString(text, "$1×$2")))
}

// depth counts the brackets that a text leaves open.
func depth(text string) int {
	return strings.Count(text, "(") + strings.Count(text, "[") - strings.Count(text, ")") - strings.Count(text, "]")
}

// piece is a part of a list, with the separator that came before it.
type piece struct{ after, text string }

// split cuts a list at each separator that is outside brackets, and leaves out empty pieces.
func split(list string, separator *regexp.Regexp) []piece {
	var pieces []piece
	after, start, seen, open := "", 0, 0, 0
	add := func(end int) {
		if text := strings.TrimSpace(list[start:end]); text != "" {
			pieces = append(pieces, piece{after, text})
		}
	}
	for _, at := range separator.FindAllStringIndex(list, -1) {
		open, seen = max(0, open+depth(list[seen:at[0]])), at[0]
		if open == 0 {
			add(at[0])
			after, start = strings.ToLower(strings.Trim(list[at[0]:at[1]], " ,;")), at[1]
		}
	}
	add(len(list))
	return pieces
}

var commas = regexp.MustCompile(`[,;]`)

// trim drops the punctuation that a list leaves around one of its values.
func trim(text string) string {
	text = strings.TrimRight(strings.TrimLeft(text, " ,;:=|"), " ,;:.|")
	if depth(text) < 0 {
		text = strings.TrimRight(text, ")]. ")
	}
	return text
}

// words returns the runs of letters in a text, in lower case.
func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

// number reads digits that a pattern has matched. No digits are 0, and too many stay too many.
func number(digits string) int {
	n, _ := strconv.ParseInt(digits, 10, 32)
	return int(n)
}

// excerpt shortens a text for a message.
func excerpt(text string) string {
	const most = 60
	if runes := []rune(squeeze(text)); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return squeeze(text)
}

func startsWith(text string, is func(rune) bool) bool {
	for _, r := range text {
		return is(r)
	}
	return false
}

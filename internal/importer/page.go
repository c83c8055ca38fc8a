package importer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// line is a line of a page without its markup, and what the markup said of it. Wrapped lines are joined into one.
type line struct {
	number, last int // in the file, from 1
	text         string
	heading      int    // its level, or 0
	marker       string // of the list item that it starts
	lead         string // its first words in bold, or a link's
	italic       bool   // as a whole
	opens        bool   // it starts a paragraph, or can't be the wrapped end of a line
	cells        []string
	blocks       []*block // what a table or some YAML gave, in place of text

	marks  []mark // if it holds stats
	prefix string // what stands before them
}

// Paragraphs are parsed a line at a time, so that each keeps its number and none takes long. Tables are left to
// tablesIn, since pasted ones have tabs or no rule under the header, and Markdown would drop cells beyond it.
var (
	blockParser = parser.NewParser(parser.WithBlockParsers(
		util.Prioritized(parser.NewSetextHeadingParser(), 100), util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(parser.NewListParser(), 300), util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewCodeBlockParser(), 500), util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700), util.Prioritized(parser.NewBlockquoteParser(), 800),
		util.Prioritized(parser.NewParagraphParser(), 1000)))
	inlineParser = parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1000)), parser.WithInlineParsers(parser.DefaultInlineParsers()...))
)

// mostNesting is how many code blocks, one inside another, are looked into.
const mostNesting = 3

// linesIn reads Markdown, of which plain text is a case. Its first line has the given number.
func linesIn(page string, first, nesting int) (lines []line) {
	source := []byte(page)
	offset, number := 0, first
	numberAt := func(at int) int {
		if at > offset {
			offset, number = at, number+strings.Count(page[offset:at], "\n")
		}
		return number
	}
	_ = ast.Walk(blockParser.Parse(text.NewReader(source)), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering || n.Type() != ast.TypeBlock || n.Lines().Len() == 0 {
			return ast.WalkContinue, nil
		}
		segments := n.Lines().Sliced(0, n.Lines().Len())
		if n.IsRaw() && nesting < mostNesting {
			code, at, language := string(n.Lines().Value(source)), numberAt(segments[0].Start), ""
			if fence, is := n.(*ast.FencedCodeBlock); is {
				language = strings.ToLower(string(fence.Language(source)))
			}
			if blocks, isData := fencedRecords(language, code, at); isData {
				lines = append(lines, line{number: at, last: at + len(segments), blocks: blocks, opens: true})
			} else {
				if title, titled := strings.CutPrefix(code, "title:"); titled { // Obsidian's admonitions
					code = "######" + title
				}
				lines = append(lines, linesIn(code, at, nesting+1)...)
			}
			return ast.WalkSkipChildren, nil
		}
		for i, segment := range segments {
			l := line{number: numberAt(segment.Start), opens: i == 0}
			before := page[strings.LastIndexByte(page[:segment.Start], '\n')+1 : segment.Start]
			if heading, is := n.(*ast.Heading); is && len(segments) == 1 { // more are a paragraph above a rule
				l.heading = heading.Level
			}
			if _, listed := n.Parent().(*ast.ListItem); listed && i == 0 {
				l.marker = strings.Trim(before, "> \t")
			}
			raw := strings.TrimRight(string(segment.Value(source)), "\n")
			if before == "\t" && strings.Contains(raw, "\t") { // a table's empty corner
				raw = before + raw
			}
			lines = append(lines, l.filledWith(raw)...)
		}
		return ast.WalkSkipChildren, nil
	})
	return lines
}

// dialects turn what HTML, Obsidian, Foundry, Homebrewery, forums and site builders add to Markdown into Markdown, in order.
var dialects = []struct {
	hint    string // characters without which it can't match
	pattern *regexp.Regexp
	with    string
}{
	{"[", regexp.MustCompile(`!\[\[[^\]]*\]\]|\[\^\w+\]|^\[[ xX]\] |\[edit(?: source)?\]|(?i:\[/?(?:color|size|font|url|quote|spoiler|center|list|code)(?:=[^\]]*)?\])`), ""},
	{"[", regexp.MustCompile(`(?i)\[(/?[biu])\]`), "<$1>"},
	{"^", regexp.MustCompile(`\^\((.*)\)`), "$1"},
	{"[", regexp.MustCompile(`^\[![\w|-]+\][-+]? *(.*)`), "\n###### $1\n"},
	{"[", regexp.MustCompile(`\[\[/\w+ ([^\]]*)\]\](?:\{[^}]*\})?`), "$1"},
	{"[", regexp.MustCompile(`\[\[(?:[^\]|]*\|)?([^\]]*)\]\]`), "[$1](#)"},
	{"@", regexp.MustCompile(`@\w+\[[^\]]*\]\{([^}]*)\}`), "$1"},
	{"`", regexp.MustCompile("`dice(?:-mod)?: *([^`|]*)[^`]*`"), "$1"},
	{":!", regexp.MustCompile(`^(?::::+ ?[\w-]*|!!! \w+) *(?:["\[](.*)["\]])?(?:\{.*\})?`), "\n###### $1\n"},
	{"{}\\", regexp.MustCompile(`\{[#:.%][^}]*\}|^\{\{[\w,:-]*|\}\}$|\\\w*$`), ""},
	{":", regexp.MustCompile(`\[(\w[\w ]*):: ?([^\]]*)\]`), "$1: $2;"},
	{":", regexp.MustCompile(`:? ?::`), ":"},
	{"<", regexp.MustCompile(`(?i)<(?:h[1-6]|summary|caption)\b[^>]*>`), "\n### "},
	{"<", regexp.MustCompile(`(?i)\s*</(?:b|strong|ins|u)>|<(?:b|strong|ins|u)\b[^>]*>\s*`), "**"},
	{"<", regexp.MustCompile(`(?i)</?(?:i|em)>`), "_"},
	{"<", regexp.MustCompile(`(?i)<li\b[^>]*>`), "\n• "},
	{"<", regexp.MustCompile(`(?i)<tr\b[^>]*>`), "\n|"},
	{"<", regexp.MustCompile(`(?i)</t[dh]>`), "|"},
	{"<", regexp.MustCompile(`(?i)</?(?:p|div|h[1-6]|summary|caption|li|tr|table|dt|dd)\b[^>]*>`), "\n"},
}

var (
	lineBreak  = regexp.MustCompile(`(?i)<br ?/?>`)
	ownBullet  = regexp.MustCompile(`^[•▶►▪◦▸‣●○■◆➤»] ?`)
	ownHeading = regexp.MustCompile(`^#{1,6}(?: |$)|^#{2,6}`)
	ruled      = regexp.MustCompile(`^[-=@~:|_*#+ \t]*$`)
)

// filledWith gives a line its text. HTML may make several lines of it, or none.
func (l line) filledWith(raw string) (lines []line) {
	for _, d := range dialects {
		if strings.ContainsAny(raw, d.hint) {
			raw = d.pattern.ReplaceAllString(raw, d.with)
		}
	}
	if !strings.HasPrefix(raw, "|") {
		raw = lineBreak.ReplaceAllString(raw, "\n")
	}
	l.last = l.number
	for part := range strings.SplitSeq(raw, "\n") {
		if bullet := ownBullet.FindString(part); bullet != "" {
			l.marker, l.opens, part = "•", true, part[len(bullet):]
		} else if hashes := ownHeading.FindString(part); hashes != "" {
			l.heading, l.opens, part = strings.Count(hashes, "#"), true, part[len(hashes):]
		}
		l.cells = cellsIn(part)
		if l.readInline(part); l.text != "" || l.cells != nil {
			lines = append(lines, l)
		}
		l = line{number: l.number, last: l.last, opens: true}
	}
	return lines
}

// cellsIn splits what may be a row of a table.
func cellsIn(raw string) (cells []string) {
	switch trimmed := strings.TrimSpace(strings.ReplaceAll(raw, `\|`, "/")); {
	case strings.Contains(trimmed, "|"):
		cells = strings.Split(strings.TrimSuffix(strings.TrimPrefix(trimmed, "|"), "|"), "|")
	case strings.Contains(trimmed, "\t"):
		cells = strings.Split(raw, "\t")
	}
	return cells
}

var separators = strings.NewReplacer("•", "|", "·", "|", "∙", "|", "◆", "|", "♦", "|", " // ", " | ", "—", " - ", "\t", " ", "|", " | ")

// readInline takes the words of a line, leaving out pictures, tags and the addresses of links.
func (l *line) readInline(raw string) {
	if ruled.MatchString(raw) {
		return
	}
	raw = starAsTimes.ReplaceAllString(strings.TrimSpace(raw), "$1×$2")
	// Markdown's time grows with the square of a line's marks.
	if strings.ContainsAny(raw, "*_[<`\\") && strings.Count(raw, "[")+strings.Count(raw, "*")/4+strings.Count(raw, "_")/4 <= maxParts {
		raw = l.flatten([]byte(raw))
	}
	raw = pictures.ReplaceAllString(raw, " ")
	l.text = strings.Trim(unmarked(separators.Replace(separators.Replace(dashInSpan.ReplaceAllString(raw, "$1-$2")))), "| ")
}

var (
	dashInSpan = regexp.MustCompile(`(\d)—(\d)`)
	// pictures are emoji, and the boxes in which HP are ticked off.
	pictures = regexp.MustCompile(`[\x{2600}-\x{2665}\x{2667}-\x{27BF}\x{1F300}-\x{1FAFF}□][\x{FE0F}\x{200D}]*`)
)

func (l *line) flatten(source []byte) string {
	var out strings.Builder
	var starts []int
	var boldLabels []int // where each ends
	_ = ast.Walk(inlineParser.Parse(text.NewReader(source)), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		switch n := n.(type) {
		case *ast.Image:
			return ast.WalkSkipChildren, nil
		case *ast.Text:
			if entering {
				out.Write(util.UnescapePunctuations(n.Value(source)))
			}
		case *ast.Emphasis, *ast.Link:
			if entering {
				starts = append(starts, out.Len())
				break
			}
			start := starts[len(starts)-1]
			starts = starts[:len(starts)-1]
			inner := out.String()[start:]
			if emphasis, is := n.(*ast.Emphasis); is && emphasis.Level == 1 {
				l.italic = l.lead == "" && n.PreviousSibling() == nil && n.NextSibling() == nil && len(starts) == 0
			} else if f, known := fieldCalled(inner); known && is {
				if startsWith(inner, unicode.IsUpper) && endsInLetter(inner) && (!f.isCore() || f == morale || start == 0) {
					boldLabels = append(boldLabels, out.Len())
				}
			} else if l.lead == "" {
				l.lead = unmarked(inner)
			}
		}
		return ast.WalkContinue, nil
	})
	flat := out.String()
	for _, end := range slices.Backward(boldLabels) { // bold does the work of a colon
		if startsWith(strings.TrimLeft(flat[end:], " "), unicode.IsLetter) {
			flat = flat[:end] + ":" + flat[end:]
		}
	}
	return flat
}

var (
	frontMatter = regexp.MustCompile(`^\s*---[ \t]*\n((?:#.*\n)*[\w"-][\w "-]*:(?:.*\n)+?)---[ \t]*(?:\n|$)`)
	unseen      = regexp.MustCompile(`(?is)<!--.*?-->|<script\b.*?</script>|<style\b.*?</style>`)
	tooDeep     = regexp.MustCompile(`^(?:[ \t]*(?:>|[-+*] |\d+[.)] )){20}`)
)

// blanked leaves only the line ends of a text, so that the lines after it keep their numbers.
func blanked(text string) string { return strings.Repeat("\n", strings.Count(text, "\n")) }

// readPage finds the stat blocks and tables of a text. The title names a lone creature that nothing else does.
func readPage(whole, title string) []*block {
	source := strings.Split(whole, "\n")
	var top *block
	if m := frontMatter.FindStringSubmatch(whole); m != nil {
		if top = frontRecord(m[1], strings.TrimSpace(m[0])); top != nil {
			whole = blanked(m[0]) + whole[len(m[0]):]
		}
	}
	var refused []*block
	raw := strings.Split(unseen.ReplaceAllStringFunc(whole, blanked), "\n")
	for i, l := range raw {
		if len(l) > maxBlock || tooDeep.MatchString(l) {
			refused, raw[i] = append(refused, &block{line: i + 1, source: l, fault: errTooLong}), ""
		}
	}
	lines := unwrapped(withoutOwnTitles(tablesIn(linesIn(strings.Join(raw, "\n"), 1, 0))))
	return append(blocksIn(lines, source, top, title), refused...)
}

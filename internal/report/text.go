package report

import (
	"io"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

const (
	textWidth = 100
	barWidth  = 24
)

// WriteText writes the page for a terminal.
func (p *Page) WriteText(w io.Writer) error {
	blocks := []string{p.Title + "\n" + p.Subtitle, wrap(p.Verdict)}
	for _, s := range p.Sections {
		blocks = append(blocks, strings.TrimSpace(s.Prose), wrap(s.Verdict))
		if s.Table != nil {
			blocks = append(blocks, s.Table.text())
		}
		blocks = append(blocks, wrap(s.Facts...))
	}
	var played []string
	for _, each := range p.Played {
		played = append(played, each.Heading+": "+each.Sides, "  "+strings.Join(each.Facts, " "))
	}
	blocks = append(blocks, wrap(played...), wrap(p.Notes...))
	if p.Command != "" {
		blocks = append(blocks, "To repeat it: "+p.Command)
	}
	_, err := io.WriteString(w, strings.Join(slices.DeleteFunc(blocks, func(block string) bool { return block == "" }), "\n\n")+"\n")
	return err
}

func wrap(lines ...string) string { return ansi.Wordwrap(strings.Join(lines, "\n"), textWidth, "") }

// text lines up each column's figures on the right, and their asides on the left.
func (t *Table) text() string {
	lines := make([]string, len(t.Rows)+1)
	for i, head := range t.Head {
		var figure, aside int
		for _, row := range t.Rows {
			figure, aside = max(figure, ansi.StringWidth(row[i].Text)), max(aside, ansi.StringWidth(row[i].Aside))
		}
		column, left := []string{head}, i < t.Labels
		for _, row := range t.Rows {
			switch cell := row[i]; {
			case cell.Bar != nil:
				column, left = append(column, BlockBar(cell.Bar.P*barWidth)), true
			case aside == 0:
				column = append(column, cell.Text)
			default:
				column = append(column, pad(cell.Text, figure, left)+" "+pad(cell.Aside, aside, true))
			}
		}
		width := 0
		for _, text := range column {
			width = max(width, ansi.StringWidth(text))
		}
		for j, text := range column {
			lines[j] += pad(text, width, left) + "   "
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n")
}

func pad(text string, width int, left bool) string {
	space := strings.Repeat(" ", width-ansi.StringWidth(text))
	if left {
		return text + space
	}
	return space + text
}

// BlockBar draws a bar to the nearest eighth of a column.
func BlockBar(columns float64) string {
	eighths := int(math.Round(columns * 8))
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

package handout

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"
)

var bold = lipgloss.NewStyle().Bold(true)

// Text is the handout for a terminal of some width, with escape codes for bold type.
func (h Handout) Text(width int) string { return h.blocks(h.parse(), width, "\n\n") + "\n" }

func (h Handout) blocks(parent ast.Node, width int, between string) string {
	var blocks []string
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		if block := h.block(n, width); block != "" {
			blocks = append(blocks, block)
		}
	}
	return strings.Join(blocks, between)
}

func (h Handout) block(n ast.Node, width int) string {
	switch n := n.(type) {
	case *ast.Heading:
		heading := lipgloss.Wrap(h.inline(n), width, "")
		if n.Level > 2 {
			return bold.Render(heading)
		}
		return bold.Render(heading) + "\n" + strings.Repeat([]string{1: "═", 2: "─"}[n.Level], lipgloss.Width(heading))
	case *ast.Paragraph, *ast.TextBlock:
		return lipgloss.Wrap(h.inline(n), width, "")
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		return hang("    ", strings.TrimRight(string(n.Lines().Value(h.markdown)), "\n"))
	case *ast.ListItem:
		return hang("• ", h.blocks(n, width-2, "\n"))
	case *tables.Table:
		return h.table(n, width)
	}
	return h.blocks(n, width, "\n")
}

// hang starts a text with a lead, and indents its other lines to match.
func hang(lead, text string) string {
	return lead + strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", lipgloss.Width(lead)))
}

// table lines up the columns and wraps the last. If that would leave it too narrow, it goes under the others.
func (h Handout) table(table *tables.Table, width int) string {
	const narrowest = 30
	var rows [][]string
	widths := make([]int, len(table.Alignments)-1)
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []string
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, h.inline(cell))
		}
		for i := range widths {
			widths[i] = max(widths[i], lipgloss.Width(cells[i])+2)
		}
		rows = append(rows, cells)
	}
	var lines []string
	for _, cells := range rows {
		var lead strings.Builder
		for i, w := range widths {
			lead.WriteString(cells[i] + strings.Repeat(" ", w-lipgloss.Width(cells[i])))
		}
		if last, left := cells[len(widths)], width-lipgloss.Width(lead.String()); left >= narrowest {
			lines = append(lines, hang(lead.String(), lipgloss.Wrap(last, left, "")))
		} else {
			lines = append(lines, lipgloss.Wrap(strings.Join(cells[:len(widths)], " · "), width, ""), hang("    ", lipgloss.Wrap(last, width-4, "")))
		}
	}
	return strings.Join(lines, "\n")
}

func (h Handout) inline(parent ast.Node) string {
	var text strings.Builder
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Text:
			text.Write(util.UnescapePunctuations(n.Value(h.markdown)))
			if n.SoftLineBreak() || n.HardLineBreak() {
				text.WriteByte(' ')
			}
		case *ast.AutoLink:
			text.Write(n.URL(h.markdown))
		case *ast.Emphasis:
			text.WriteString(lipgloss.NewStyle().Bold(n.Level > 1).Italic(n.Level == 1).Render(h.inline(n)))
		default:
			text.WriteString(h.inline(n))
		}
	}
	return text.String()
}

package report

import (
	"bytes"
	"fmt"
	"html/template"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"
)

// Markdown is the dialect of a study's prose. It has tables, and takes HTML for text.
var Markdown = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser())...),
		parser.WithInlineParsers(without(parser.DefaultInlineParsers(), parser.NewRawHTMLParser())...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		parser.WithAutoHeadingID(),
	)),
	goldmark.WithExtensions(extension.Table),
)

func without[T any](parsers []util.PrioritizedValue, unwanted T) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool { return reflect.TypeOf(p.Value) == reflect.TypeOf(unwanted) })
}

func prose(markdown string) (template.HTML, error) {
	var html bytes.Buffer
	err := Markdown.Convert([]byte(markdown), &html)
	return template.HTML(html.String()), err // the library escapes text, and drops links that would run a script
}

var markdownEscapes = strings.NewReplacer("|", `\|`, "<0", "<0", "< ", "< ", "<", `\<`, "*", `\*`, "[", `\[`)

// InMarkdown keeps a text from being read as Markdown, but for what it has between backticks.
func InMarkdown(text string) string {
	parts := strings.Split(text, "`")
	for i := range parts {
		if i%2 == 0 || i == len(parts)-1 {
			parts[i] = markdownEscapes.Replace(parts[i])
		}
	}
	return strings.Join(parts, "`")
}

// WriteMarkdown writes the page for a blog or a repository. Each chart goes to keep, which returns the address of its file.
func (p *Page) WriteMarkdown(w io.Writer, keep func(Chart) (string, error)) error {
	blocks := []string{"# " + p.Title}
	add := func(format string, texts ...string) {
		for _, text := range texts {
			if text != "" {
				blocks = append(blocks, fmt.Sprintf(format, InMarkdown(text)))
			}
		}
	}
	for _, s := range p.Sections {
		add("**%s**", s.Heading)
		if text := strings.TrimSpace(s.Prose); text != "" {
			blocks = append(blocks, text)
		}
		add("> %s", s.Verdict)
		add("> Warning: %s", s.Warnings...)
		add("%s", s.Facts...)
		if s.Table != nil {
			blocks = append(blocks, s.Table.markdown())
		}
		for _, c := range s.Charts {
			address, err := keep(c)
			if err != nil {
				return err
			}
			blocks = append(blocks, fmt.Sprintf("![%s](%s)", InMarkdown(c.Title), address))
		}
	}
	blocks = append(blocks, "## What was played", fmt.Sprintf("%s. To repeat it: `%s`", InMarkdown(p.Subtitle), p.Command))
	var played []string
	for _, each := range p.Played {
		played = append(played, InMarkdown(fmt.Sprintf("- %s: %s %s", each.Heading, each.Sides, strings.Join(each.Facts, " "))))
	}
	blocks = append(blocks, strings.Join(played, "\n"))
	add("> Warning: %s", p.Warnings...)
	var notes []string
	for _, note := range slices.Concat(p.Notes, p.Credits) {
		text := strings.TrimLeft(note, " ")
		notes = append(notes, note[:len(note)-len(text)]+"- "+InMarkdown(text))
	}
	blocks = append(blocks, "Notes and credits:", strings.Join(notes, "\n"))
	_, err := io.WriteString(w, strings.Join(blocks, "\n\n")+"\n")
	return err
}

func (t *Table) markdown() string {
	line := func(cells []string) string { return "| " + InMarkdown(strings.Join(cells, "\x00")) + " |" }
	lines := []string{line(t.Head), strings.Repeat("|---", t.Labels) + strings.Repeat("|--:", len(t.Head)-t.Labels) + "|"}
	for _, row := range t.Rows {
		var cells []string
		for _, cell := range row {
			if len(cells) < t.Labels && cell.Aside != "" {
				cell.Aside = "(" + cell.Aside + ")"
			}
			cells = append(cells, strings.TrimSpace(cell.Text+" "+cell.Aside))
		}
		lines = append(lines, line(cells))
	}
	return strings.ReplaceAll(strings.Join(lines, "\n"), "\x00", " | ")
}

// Package docs gives the program the pages of the manual that it prints.
package docs

import (
	_ "embed"
	"strings"
)

// The pages that retell the games, and the one that mixes them.
var (
	//go:embed mimics.md
	Mimics Page
	//go:embed limiter.md
	Limiter Page
	//go:embed parts.md
	Parts Page
)

// Page is a page of the manual, in Markdown. Each of its rules starts a paragraph with its number in bold: **M4 Chits.**
//
// Comments mark what a handout leaves out. It never has what is between <!-- manual --> and <!-- /manual -->, and has what is
// between <!-- only NAME --> and <!-- /only --> only under that game or part. The latter don't nest, and must not start a line,
// where Markdown would take the rest of the line for HTML.
type Page string

// Rules returns some of a page's rules, by number. Each runs to the next rule or heading. It panics if one is missing.
func (p Page) Rules(numbers ...string) string {
	var found []string
	for _, number := range numbers {
		start := strings.Index(string(p), "\n**"+number+" ")
		if start < 0 {
			panic("the manual has no rule " + number)
		}
		paragraphs := strings.Split(strings.TrimSpace(string(p[start:])), "\n\n")
		for i, paragraph := range paragraphs {
			if i > 0 && endsRule(paragraph) {
				break
			}
			found = append(found, paragraph)
		}
	}
	return strings.Join(found, "\n\n")
}

// Section returns what stands under a second-level heading. It panics if there is none.
func (p Page) Section(heading string) string {
	_, rest, found := strings.Cut(string(p), "\n## "+heading+"\n")
	if !found {
		panic("the manual has no section " + heading)
	}
	section, _, _ := strings.Cut(rest, "\n## ")
	return strings.TrimSpace(section)
}

func endsRule(paragraph string) bool {
	isRule := len(paragraph) > 3 && paragraph[:2] == "**" && paragraph[3] >= '0' && paragraph[3] <= '9'
	return isRule || paragraph[0] == '#' || strings.HasPrefix(paragraph, "<!--")
}

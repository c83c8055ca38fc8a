// Package report puts the findings of the simulator and the lab into words, tables and charts.
//
// Each kind of result becomes a [Page], which is written as terminal text or as one HTML file that needs nothing else.
package report

import (
	"embed"
	"html/template"
	"io"
	"strings"

	"fray/internal/sim"
	"fray/internal/voice"
)

// Page is a report.
type Page struct {
	Title, Subtitle string
	// Verdict is the answer, in plain sentences.
	Verdict  string
	Sections []Section
	// Notes say what the figures rest on. Warnings are left out of the text, since they go to standard error.
	Notes, Warnings []string
	Credits         []string
	// Played and Command say what the figures are of, and how to get them again.
	Played  []Played
	Command string
}

// Section is one part of a Page. In text, only its Prose, Verdict, Table and Facts are shown.
type Section struct {
	Heading string
	// Minor marks one that stands within a study's prose.
	Minor bool
	// Prose is Markdown.
	Prose, Verdict string
	Warnings       []string
	// Lead says how to read the section.
	Lead    string
	Facts   []string
	Charts  []Chart
	Table   *Table
	Stories []Story
}

// Table is rows of figures.
type Table struct {
	Head []string
	// Labels is how many columns, from the left, name the row.
	Labels int
	Rows   [][]Cell
}

// Cell is a figure, or a label.
type Cell struct {
	Text string
	// Aside is its margin, or whatever else matters less.
	Aside string
	// Bar draws a chance and its interval, in place of any text.
	Bar *sim.Chance
	// Heat shades the cell, from 1 for a chance of 0 to heatSteps for a certainty.
	Heat int
	// Marked picks the cell out.
	Marked bool
}

// Story is a narrated fight.
type Story struct {
	Heading, Summary, Command string
	Lines                     []voice.Line
	// Cut is how many lines were left out between Lines and Last.
	Cut  int
	Last []voice.Line
}

//go:embed templates
var templateFiles embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"share": func(p float64) string { return decimal(p*100, 2) + "%" },
	"plots": Chart.plots,
	"prose": prose,
	"ticks": func(text string) []string { return strings.Split(text, "`") },
	"odd":   func(n int) bool { return n%2 == 1 },
}).ParseFS(templateFiles, "templates/*"))

// WriteHTML writes the page as one file. It has no scripts and fetches nothing; its styles are in a style element.
func (p *Page) WriteHTML(w io.Writer) error { return templates.ExecuteTemplate(w, "page.html", p) }

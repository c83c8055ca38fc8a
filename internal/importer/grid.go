package importer

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// A grid is the rows of a spreadsheet or a Markdown table that have something in them.
type grid []row

type row struct {
	number int // from 1
	cells  []string
	dates  map[int]string // the names of the cells that a workbook keeps as dates
}

func (g grid) with(r row) grid {
	if !slices.ContainsFunc(r.cells, func(cell string) bool { return strings.Trim(cell, " \t\n:-") != "" }) {
		return g
	}
	return append(g, r)
}

// headerRows is how far down a header may be, counting rows that aren't empty.
const headerRows = 50

// fit is the most columns that any row near the top names, or 0 if none is a header.
func (g grid) fit() int {
	best := 0
	for _, r := range g[:min(len(g), headerRows)] {
		if h := readHeader(r.cells); h != nil {
			best = max(best, len(h.places))
		}
	}
	return best
}

// upright returns a grid with one combatant to a row, turning one that has them in columns. It is nil if there is no header.
func (g grid) upright() grid {
	if g.fit() > 0 {
		return g
	}
	if len(g) == 0 || len(g) > maxColumns {
		return nil
	}
	g = g.withCorner()
	var turned grid
	widest := slices.MaxFunc(g, func(a, b row) int { return len(a.cells) - len(b.cells) })
	for column := range min(len(widest.cells), maxColumns) {
		cells, dates := make([]string, len(g)), map[int]string{}
		for i, r := range g {
			if column < len(r.cells) {
				cells[i] = r.cells[column]
			}
			if name, isDate := r.dates[column]; isDate {
				dates[i] = name
			}
		}
		turned = turned.with(row{g[0].number, cells, dates})
	}
	// The labels of a stat block run down a column too, but have no "Name" among them.
	if !slices.ContainsFunc(turned, func(r row) bool {
		h := readHeader(r.cells)
		return h != nil && h.has(colName) && len(h.places) > 2 && !h.repeats
	}) {
		return nil
	}
	return turned
}

// withCorner labels the names of creatures that stand side by side, where a bestiary leaves that corner blank.
func (g grid) withCorner() grid {
	first := slices.IndexFunc(g, func(r row) bool {
		_, _, known := meaningOf(r.cells[0])
		return known
	})
	if first < 1 || strings.TrimSpace(g[first-1].cells[0]) != "" {
		return g
	}
	g = slices.Clone(g)
	g[first-1].cells = slices.Concat([]string{cornerLabel}, g[first-1].cells[1:])
	return g
}

// cornerLabel heads the names, unless the sheet has a better header for them.
const cornerLabel = "Creature"

// separated reads CSV or TSV by the separator under which most headers are known. It is nil for any other text.
func separated(text string) (g grid, err error) {
	best, separator := 0, ','
	for _, s := range ",;\t|" {
		top, _ := records(text, s, maxColumns+1)
		if fit := top.upright().fit(); fit > best {
			best, separator = fit, s
		}
	}
	if best == 0 {
		return nil, nil
	}
	g, err = records(text, separator, len(text))
	return g.upright(), err
}

func records(text string, separator rune, most int) (grid, error) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes = separator, -1, true
	r.TrimLeadingSpace = separator != '\t'
	var g grid
	for len(g) < most {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return g, err
		}
		number, _ := r.FieldPos(0)
		// Lazy quotes let 5'10" through, but they also let an open quote swallow the rows below it.
		if last := cells[len(cells)-1]; int(r.InputOffset()) == len(text) && strings.Contains(strings.TrimSpace(last), "\n") &&
			!strings.HasSuffix(strings.TrimSpace(text), `"`) {
			return g, fmt.Errorf("a quotation mark on line %d is never closed, so the rows from there on were not read", number)
		}
		g = g.with(row{number: number, cells: cells})
	}
	return g, nil
}

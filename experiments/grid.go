package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fray/internal/report"
	"fray/internal/sheet"
	"fray/internal/sim"
)

// A grid is a played experiment. The template calls its methods, and those of its cells.
type grid struct {
	rows, columns []string
	cells         map[[2]string]*cell
}

// Share is a chance, which prints as a percentage.
type Share float64

func (s Share) String() string { return report.Roughly(float64(s)) }

// Amount is a mean, which prints to one decimal place.
type Amount float64

func (a Amount) String() string { return strconv.FormatFloat(float64(a), 'f', 1, 64) }

func (c *cell) Win() Share      { return Share(c.Outcomes.Party.P) }
func (c *cell) Death() Share    { return Share(c.AnyDead.P) }
func (c *cell) Endless() Share  { return Share(c.Capped.P) }
func (c *cell) Length() Amount  { return Amount(c.Rounds.Mean.Mean) }
func (c *cell) Blows() Amount   { return Amount(c.Attacks.Mean) }
func (c *cell) Quiet() Share    { return Share(c.turns.quiet) / Share(c.Fights) }
func (c *cell) Leading() Share  { return c.winAfter(sheet.Party) }
func (c *cell) Trailing() Share { return c.winAfter(sheet.Foes) }

func (c *cell) winAfter(first sheet.Side) Share {
	return Share(c.turns.won[first]) / Share(c.turns.began[first])
}

// Idle is the share of foes who never get a turn.
func (c *cell) Idle() Share { return Share(c.idle().Mean) }

// idle takes its interval over whole fights, since the foes of one fight are not independent.
func (c *cell) idle() sim.Mean {
	count, foes := c.turns.idle.Mean(int64(c.Fights)), float64(c.turns.foes)
	return sim.Mean{Mean: count.Mean / foes, Low: count.Low / foes, High: count.High / foes}
}

// Dead is the mean number of PCs who die.
func (c *cell) Dead() (mean Amount) {
	for n, share := range c.ByDead {
		mean += Amount(float64(n) * share)
	}
	return mean
}

func (g *grid) Rows() []string    { return g.rows }
func (g *grid) Columns() []string { return g.columns }

// At returns a cell. An experiment with no columns needs none named.
func (g *grid) At(row string, column ...string) (*cell, error) {
	if c := g.cells[[2]string{row, strings.Join(column, "")}]; c != nil {
		return c, nil
	}
	return nil, fmt.Errorf("there is no cell %q %q", row, column)
}

// Beats reports whether the party clearly wins more often in one column than another, in some rows or else in all.
func (g *grid) Beats(better, worse string, rows ...string) bool {
	if len(rows) == 0 {
		rows = g.rows
	}
	return !slices.ContainsFunc(rows, func(row string) bool {
		return g.cells[[2]string{row, better}].Outcomes.Party.Low <= g.cells[[2]string{row, worse}].Outcomes.Party.High
	})
}

// Wins is a table of the party's chance to win.
func (g *grid) Wins(corner string) string {
	return g.table(corner, func(c, _ *cell) string { return c.Win().String() })
}

// Gains is Wins with all but the first column as points gained over it.
func (g *grid) Gains(corner string) string {
	return g.table(corner, func(c, first *cell) string {
		if c == first {
			return c.Win().String()
		}
		return report.Signed(float64(c.Win()-first.Win())*100, 0)
	})
}

func (g *grid) table(corner string, word func(c, first *cell) string) string {
	lines := []string{"| " + corner + " | " + strings.Join(g.columns, " | ") + " |", "|---" + strings.Repeat("|--:", len(g.columns)) + "|"}
	for _, row := range g.rows {
		cells := []string{row}
		for _, column := range g.columns {
			cells = append(cells, word(g.cells[[2]string{row, column}], g.cells[[2]string{row, g.columns[0]}]))
		}
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
	}
	return strings.Join(lines, "\n")
}

// WinLines charts the party's chance to win, with a line for each column.
func (g *grid) WinLines() report.Chart {
	return g.chart(report.Chart{Percent: true}, func(c *cell) report.Point { return report.ChancePoint(c.Outcomes.Party) })
}

// LengthColumns charts the mean number of rounds.
func (g *grid) LengthColumns() report.Chart {
	return g.chart(report.Chart{Columns: true}, func(c *cell) report.Point { return report.MeanPoint(c.Rounds.Mean) })
}

func (g *grid) chart(c report.Chart, point func(*cell) report.Point) report.Chart {
	c.Labels = g.rows
	for _, column := range g.columns {
		series := report.Series{Name: column}
		for _, row := range g.rows {
			series.Points = append(series.Points, point(g.cells[[2]string{row, column}]))
		}
		c.Series = append(c.Series, series)
	}
	return c
}

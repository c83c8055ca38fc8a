package report

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"fray/internal/lab"
	"fray/internal/sim"
)

// WriteSweepCSV writes a line for each row of a sweep. Chances are fractions, and each figure is followed by its interval.
func WriteSweepCSV(w io.Writer, r *lab.SweepResult) error {
	var head []string
	axes := columnsOf(r)
	for _, axis := range axes {
		head = append(head, inert(axis.Path))
	}
	head = append(head, "fights")
	for _, figure := range []string{
		"party_wins", "foes_win", "draw", "capped", "any_pc_down", "any_pc_dead", "rounds", "attacks",
		"party_wins_change", "any_pc_dead_change", "rounds_change",
	} {
		head = append(head, figure, figure+"_low", figure+"_high")
	}
	records := [][]string{head}
	for _, row := range r.Rows {
		record := make([]string, 0, len(head))
		for _, axis := range axes {
			record = append(record, inert(string(row.Values[axis.Path])))
		}
		record = append(record, strconv.Itoa(r.Fights))
		var points []Point
		for _, c := range []sim.Chance{row.Outcomes.Party, row.Outcomes.Foes, row.Outcomes.Draw, row.Capped, row.AnyDown, row.AnyDead} {
			points = append(points, ChancePoint(c))
		}
		points = append(points, MeanPoint(row.Rounds.Mean), MeanPoint(row.Attacks))
		if c := row.Change; c != nil {
			points = append(points, MeanPoint(c.Win), MeanPoint(c.AnyDead), MeanPoint(c.Rounds))
		}
		for _, p := range points {
			record = append(record, decimal(p.Y, 6), decimal(p.Low, 6), decimal(p.High, 6))
		}
		records = append(records, record[:len(head)])
	}
	return csv.NewWriter(w).WriteAll(records)
}

// inert keeps a spreadsheet from taking a user's text for a formula.
func inert(text string) string {
	if _, err := strconv.Atoi(text); err != nil && strings.IndexAny(text, "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}

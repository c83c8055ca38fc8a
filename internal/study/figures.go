package study

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"fray/internal/lab"
	"fray/internal/report"
	"fray/internal/sim"
)

// noFigure stands for a measure of fights of which there were none.
const noFigure = "–"

// values are the term's, one for each row or pair of rows, and are nil if any has none. The interval of a pair
// takes its two rows for independent, which on the same dice errs on the wide side.
func (m *mention) values() (values []sim.Mean) {
	first := m.picks[0].played()
	pairs, _ := paired(first, m.picks[len(m.picks)-1].played()) // they were checked as they were read
	for _, pair := range pairs {
		a, b := m.picks[0].In(pair[0].Row()), m.picks[len(m.picks)-1].In(pair[1].Row())
		switch {
		case a == nil, b == nil, m.term.IsRatio && b.Mean == 0:
			return nil
		case m.term.Other == nil:
			values = append(values, *a)
		case m.term.IsRatio:
			ratio := a.Mean / b.Mean
			reach := math.Hypot(a.Margin(), ratio*b.Margin()) / math.Abs(b.Mean)
			values = append(values, sim.Mean{Mean: ratio, Low: ratio - reach, High: ratio + reach})
		default:
			gap := a.Mean - b.Mean
			values = append(values, sim.Mean{Mean: gap, Low: gap - math.Hypot(a.Mean-a.Low, b.High-b.Mean), High: gap + math.Hypot(a.High-a.Mean, b.Mean-b.Low)})
		}
	}
	return values
}

// words is what a mention becomes in the prose. For several rows it is their range.
func (m *mention) words() string {
	if m.verb == answer && m.of.answer.Tune != nil {
		if !m.of.answer.Tune.Found {
			return "no setting"
		}
		return report.Settings(m.of.answer.Tune.Changes)
	} else if m.verb == answer {
		return string(m.of.answer.Balance.Value)
	}
	var means, margins []float64
	for _, value := range m.values() {
		means, margins = append(means, value.Mean), append(margins, value.Margin())
	}
	if means == nil {
		return noFigure
	}
	if m.verb == margin {
		widest := slices.Max(margins)
		if m.term.IsShare() {
			widest *= 100
		}
		return "±" + strconv.FormatFloat(math.Ceil(widest*10)/10, 'f', 1, 64)
	}
	least, most := report.Amount(m.term, slices.Min(means), m.verb == check), report.Amount(m.term, slices.Max(means), m.verb == check)
	if m.verb == points {
		least, most = strings.TrimPrefix(least, "+"), strings.TrimPrefix(most, "+")
	}
	if least == most {
		return least
	}
	return "between " + least + " and " + most
}

func (m *mention) check() Check {
	values := m.values()
	holds := values != nil && !slices.ContainsFunc(values, func(value sim.Mean) bool { return !m.claim.Surely(value) })
	return Check{Claim: m.claim.Text, Holds: holds, Found: m.words()}
}

// table has the mention's figures in each cell or, for changes, all but the first column as gains on it.
func (m *mention) table() *report.Table {
	return m.picks[0].played().Table(m.across, func(row, first *lab.Row) report.Cell {
		var figures []string
		for _, p := range m.picks {
			term := lab.Term{Figure: lab.Figure{Measure: p.Measure}}
			switch value, base := p.In(row), p.In(first); {
			case value == nil, m.verb == changes && base == nil:
				figures = append(figures, noFigure)
			case m.verb == changes && row != first:
				term.Other = &term.Figure
				figures = append(figures, report.Amount(term, value.Mean-base.Mean, false))
			default:
				figures = append(figures, report.Amount(term, value.Mean, false))
			}
		}
		return report.Cell{Text: strings.Join(figures, " · ")}
	})
}

package report

import (
	"fmt"
	"slices"
	"strings"

	"fray/internal/lab"
)

// Slice is some of a sweep's rows: those that have one of the picked values on every axis.
type Slice struct {
	*lab.SweepResult
	// Picked has, for each axis, the places of some of its values.
	Picked [][]int
}

// Whole picks every row of a sweep.
func Whole(r *lab.SweepResult) Slice {
	s := Slice{r, make([][]int, len(r.Axes))}
	for a, axis := range r.Axes {
		for place := range axis.Values {
			s.Picked[a] = append(s.Picked[a], place)
		}
	}
	return s
}

// Only narrows an axis to some of its values.
func (s Slice) Only(axis int, places ...int) Slice {
	s.Picked = slices.Clone(s.Picked)
	s.Picked[axis] = places
	return s
}

// Free lists the axes that have more than one value picked or, if none has, the last.
func (s Slice) Free() (axes []int) {
	for a, places := range s.Picked {
		if len(places) > 1 {
			axes = append(axes, a)
		}
	}
	if axes == nil {
		return []int{len(s.Axes) - 1}
	}
	return axes
}

// Split returns a slice for each combination of the picked values of some axes, the last varying fastest.
func (s Slice) Split(axes ...int) []Slice {
	parts := []Slice{s}
	for _, a := range axes {
		var finer []Slice
		for _, part := range parts {
			for _, place := range s.Picked[a] {
				finer = append(finer, part.Only(a, place))
			}
		}
		parts = finer
	}
	return parts
}

// Row is the first row that is picked.
func (s Slice) Row() *lab.Row {
	i := 0
	for a, places := range s.Picked {
		i += places[0] * s.Stride(a)
	}
	return &s.Rows[i]
}

// Labels are the first picked values of some axes.
func (s Slice) Labels(axes ...int) (labels []string) {
	for _, a := range axes {
		labels = append(labels, string(s.Axes[a].Values[s.Picked[a][0]]))
	}
	return labels
}

func (s Slice) values(axis int) (labels []string) {
	for _, part := range s.Split(axis) {
		labels = append(labels, part.Labels(axis)...)
	}
	return labels
}

// Table has a column for each value of one axis, and a line for each combination of the others.
// Each cell is made from its row, and from that of its line's first column.
func (s Slice) Table(across int, cell func(row, first *lab.Row) Cell) *Table {
	down := slices.DeleteFunc(s.Free(), func(a int) bool { return a == across })
	if len(down) == 0 && across > 0 {
		down = []int{0}
	}
	t := &Table{Labels: len(down)}
	for _, a := range down {
		t.Head = append(t.Head, s.Axes[a].Path)
	}
	t.Head = append(t.Head, s.values(across)...)
	for _, line := range s.Split(down...) {
		var cells []Cell
		for _, label := range line.Labels(down...) {
			cells = append(cells, Cell{Text: label})
		}
		for _, one := range line.Split(across) {
			cells = append(cells, cell(one.Row(), line.Row()))
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}

// charts plots the last two free axes, once for each combination of the others. It gives none where they would be too many to read.
func (s Slice) charts(m *lab.Measure) (charts []Chart) {
	free := s.Free()
	outer := free[:max(len(free)-2, 0)]
	parts := s.Split(outer...)
	for _, part := range parts {
		c, err := part.Chart(m)
		if err != nil || len(parts) > mostCharts {
			return nil
		}
		if len(outer) > 0 {
			c.Title = strings.Join(part.Labels(outer...), ", ") + ": " + c.Title
		}
		charts = append(charts, c)
	}
	return charts
}

// Chart plots one figure of a slice with one or two free axes. Of two, the one of numbers runs along the bottom,
// or else the longer, and the other's values are the series.
func (s Slice) Chart(m *lab.Measure) (Chart, error) {
	free := s.Free()
	x, lines := free[0], []Slice{s}
	c := Chart{Title: m.Heading + ", by " + s.Axes[x].Path, Y: m.Heading, Percent: m.IsShare}
	if len(free) > 2 {
		return c, fmt.Errorf("a chart shows one or two things varied, and this has %d; pick a value of the others", len(free))
	}
	by := free[len(free)-1]
	if by != x {
		c.Title += " and " + s.Axes[by].Path
		xs, bys := s.values(x), s.values(by)
		xNumbers, byNumbers := numbersOf(xs) != nil, numbersOf(bys) != nil
		if len(xs) <= maxSeries && byNumbers && !xNumbers || (byNumbers == xNumbers || len(bys) > maxSeries) && len(bys) > len(xs) {
			x, by = by, x
		}
		c.Legend, lines = s.Axes[by].Path, s.Split(by)
	}
	if len(lines) > maxSeries {
		return c, fmt.Errorf("a chart has at most %d series, and this has %d; pick fewer values of %s", maxSeries, len(lines), c.Legend)
	}
	c.X, c.Labels, c.Columns = s.Axes[x].Path, s.values(x), numbersOf(s.values(x)) == nil
	for _, line := range lines {
		var series Series
		if by != x {
			series.Name = line.Labels(by)[0]
		}
		for _, one := range line.Split(x) {
			mean := m.In(one.Row())
			if mean == nil {
				return c, fmt.Errorf("some rows have no fight that `%s` counts", m.Name)
			}
			series.Points = append(series.Points, MeanPoint(*mean))
		}
		c.Series = append(c.Series, series)
	}
	return c, nil
}

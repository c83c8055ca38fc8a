package report

import (
	"io"
	"strconv"

	"fray/internal/sim"
)

// maxSeries is how many colours the palette has.
const maxSeries = 6

// Chart is a line or column chart. It is drawn here rather than by a charting library,
// so that it can show intervals and take its colours from the page, in light and in dark.
type Chart struct {
	Title string
	// X and Y name the axes, and Legend what the series are values of.
	X, Y, Legend string
	// Labels run along the bottom. If they are rising whole numbers, a line chart spaces them by value.
	Labels []string
	Series []Series
	// Percent says that the points are chances, or differences between chances.
	Percent bool
	Columns bool
	// Goal is a level to rule across the chart.
	Goal *float64
}

// Series has a point for each of a chart's labels.
type Series struct {
	Name   string
	Points []Point
}

// Point is a value and its interval.
type Point struct{ Y, Low, High float64 }

// Exactly is a point that is drawn with no interval.
func Exactly(y float64) Point { return Point{y, y, y} }

// ChancePoint plots a chance.
func ChancePoint(c sim.Chance) Point { return Point{c.P, c.Low, c.High} }

// MeanPoint plots a mean.
func MeanPoint(m sim.Mean) Point { return Point{m.Mean, m.Low, m.High} }

// WriteSVG writes the chart as a file of its own.
func (c Chart) WriteSVG(w io.Writer) error {
	p := c.plot(wide)
	p.Alone = true
	return templates.ExecuteTemplate(w, "chart.svg", p)
}

// numbersOf returns labels as numbers, if they are several and rise.
func numbersOf(labels []string) (numbers []float64) {
	for i, label := range labels {
		n, err := strconv.Atoi(label)
		if err != nil || len(labels) < 2 || i > 0 && float64(n) <= numbers[i-1] {
			return nil
		}
		numbers = append(numbers, float64(n))
	}
	return numbers
}

package report

import (
	"fmt"
	"math"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// The layout of a chart, in pixels.
const (
	wide        = 720
	narrow      = 380 // for a phone
	plotHeight  = 230
	plotLeft    = 68
	lineHeight  = 22
	letterWidth = 7.2 // on the wide side, at the size of a label
	widestBar   = 56
	longestName = 40 // letters
)

// A plot is a chart laid out, for the template to draw.
type plot struct {
	Chart
	Heading                                 string // as much of the title as fits
	Alone, Narrow                           bool
	Width, Height, Left, Right, Top, Bottom pixel
	Keys, Grid, Ticks, Rules                []mark
	Marks                                   [][]mark // by series

	floor, ceiling float64
}

// A mark is anything with a place. For a point, Low and High are the ends of its interval; a column also has a Box.
type mark struct {
	X, Y, Low, High pixel
	Text            string
	Series          int
	Box             struct{ X, Y, Width, Height pixel }
	Caption         string
}

type pixel float64

func (p pixel) String() string { return strings.TrimSuffix(decimal(float64(p), 1), ".0") }

func widthOf(text string) pixel { return pixel(ansi.StringWidth(text)) * letterWidth }

// plots lays the chart out at both widths. The page shows the one that fits.
func (c Chart) plots() []*plot { return []*plot{c.plot(wide), c.plot(narrow)} }

func (c Chart) plot(width pixel) *plot {
	p := &plot{Chart: c, Narrow: width == narrow, Width: width, Left: plotLeft, Right: width - 16, Top: 2 * lineHeight}
	if p.Heading = c.Title; widthOf(c.Title)*1.1 > width {
		p.Heading, _, _ = strings.Cut(c.Title, ", by ") // the axes say the rest
	}
	p.layKeys()
	p.Bottom = p.Top + plotHeight
	p.Height = p.Bottom + 2*lineHeight + 6
	p.layGrid()
	xs, slot := p.places()
	p.layTicks(xs, slot)
	bar := min(slot*0.8/pixel(len(c.Series)), widestBar)
	for i, series := range c.Series {
		var marks []mark
		for j, point := range series.Points {
			m := mark{X: xs[j], Y: p.y(point.Y), Low: p.y(point.Low), High: p.y(point.High), Text: c.Labels[j] + ": " + p.value(point.Y)}
			if c.Columns {
				m.X += (pixel(i) - pixel(len(c.Series)-1)/2) * bar
				m.Box.X, m.Box.Y, m.Box.Width, m.Box.Height = m.X-bar*0.47, min(m.Y, p.y(0)), bar*0.94, max(m.Y-p.y(0), p.y(0)-m.Y)
				if caption := p.value(point.Y); widthOf(caption)*0.85 <= bar && point.Y > 0 {
					m.Caption = caption
				}
			}
			marks = append(marks, m)
		}
		p.Marks = append(p.Marks, marks)
	}
	if c.Goal != nil {
		p.Rules = []mark{{Y: p.y(*c.Goal), Text: "wanted: " + p.value(*c.Goal)}}
	}
	return p
}

func (p *plot) value(y float64) string {
	switch {
	case !p.Percent:
		return decimal(y, 1)
	case y < 0:
		return "−" + Roughly(-y)
	}
	return Roughly(y)
}

func (p *plot) y(value float64) pixel {
	return p.Bottom - plotHeight*pixel((min(max(value, p.floor), p.ceiling)-p.floor)/(p.ceiling-p.floor))
}

// layKeys sets out the legend, on as many lines as it needs, and moves the top of the plot below it.
func (p *plot) layKeys() {
	if p.Series[0].Name == "" {
		return
	}
	x := p.Left
	if p.Legend != "" {
		p.Keys = append(p.Keys, mark{X: x, Y: p.Top, Text: ansi.Truncate(p.Legend, longestName, "…") + ":", Series: -1})
		x += widthOf(p.Keys[0].Text) + 4
	}
	for i, series := range p.Series {
		name := ansi.Truncate(series.Name, longestName, "…")
		if x+lineHeight+widthOf(name) > p.Right {
			x, p.Top = p.Left, p.Top+lineHeight
		}
		p.Keys = append(p.Keys, mark{X: x, Y: p.Top, Text: name, Series: i})
		x += widthOf(name) + lineHeight + 18
	}
	p.Top += lineHeight + 4
}

// layGrid picks a scale that takes in 0, with steps of 1, 2 or 5 times a power of ten.
func (p *plot) layGrid() {
	for _, series := range p.Series {
		for _, point := range series.Points {
			p.floor, p.ceiling = min(p.floor, point.Y), max(p.ceiling, point.High)
		}
	}
	if p.Goal != nil {
		p.ceiling = max(p.ceiling, *p.Goal)
	}
	p.ceiling = max(p.ceiling, p.floor+0.005)
	rough := (p.ceiling - p.floor) / 6
	step := math.Pow10(int(math.Floor(math.Log10(rough))))
	for _, factor := range []float64{2, 2.5, 2} {
		if step < rough {
			step *= factor
		}
	}
	first, last := math.Floor(p.floor/step+1e-9), math.Ceil(p.ceiling/step-1e-9)
	p.floor, p.ceiling = first*step, last*step
	for i := first; i <= last; i++ {
		label := fmt.Sprintf("%.6g", i*step)
		if p.Percent {
			label = fmt.Sprintf("%.6g%%", i*step*100)
		}
		p.Grid = append(p.Grid, mark{Y: p.y(i * step), Text: strings.Replace(label, "-", "−", 1), Series: int(i)})
	}
}

// places returns where each label stands, and the room that it has if they are evenly spaced.
func (p *plot) places() (xs []pixel, slot pixel) {
	slot = (p.Right - p.Left) / pixel(len(p.Labels))
	numbers := numbersOf(p.Labels)
	for i := range p.Labels {
		if last := len(numbers) - 1; p.Columns || numbers == nil {
			xs = append(xs, p.Left+slot*(pixel(i)+0.5))
		} else {
			xs = append(xs, p.Left+lineHeight+(p.Right-p.Left-2*lineHeight)*pixel((numbers[i]-numbers[0])/(numbers[last]-numbers[0])))
		}
	}
	return xs, slot
}

// layTicks labels the bottom, shortening words that are too long and leaving out labels that would touch.
func (p *plot) layTicks(xs []pixel, slot pixel) {
	var taken pixel
	for i, label := range p.Labels {
		label = ansi.Truncate(label, max(int((slot-6)/letterWidth), 8), "…")
		if half := widthOf(label)/2 + 2; xs[i]-half >= taken {
			p.Ticks, taken = append(p.Ticks, mark{X: xs[i], Text: label}), xs[i]+half
		}
	}
}

// Middle is halfway across the plot.
func (p *plot) Middle() pixel { return (p.Left + p.Right) / 2 }

// Halfway is halfway down it.
func (p *plot) Halfway() pixel { return (p.Top + p.Bottom) / 2 }

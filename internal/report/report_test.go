package report

import (
	"encoding/csv"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/lab"
	"fray/internal/odds"
	"fray/internal/sheet"
	"fray/internal/sim"
)

const markup = `
title: <script>alert(1)</script>
rules: mimics
party:
  - {name: <img x>, hp: 9, count: 2, weapons: [{name: <b>axe, damage: d8, type: slashing}]}
foes:
  - {name: =Orc</title>, hp: 6, abilities: [<iframe>]}
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func written(write func(io.Writer) error) string {
	var b strings.Builder
	return must(&b, write(&b)).String()
}

func sweep(t *testing.T, axes ...lab.Axis) *lab.SweepResult {
	e := must(encounter.Parse("", []byte(markup), nil))
	return must(lab.Sweep(t.Context(), []lab.Subject{{Encounter: e}}, lab.SweepSettings{Settings: sim.Settings{Fights: 50}, Axes: axes}))
}

func axis(text string) lab.Axis { return must(lab.ParseAxis(text)) }

func TestPagesAreSelfContainedAndTextStaysText(t *testing.T) {
	ctx, e := t.Context(), must(encounter.Parse("", []byte(markup), nil))
	live := regexp.MustCompile(`<script|<img|<b>|<iframe|<link|Orc</title>|href=|url\(|@import|NaN|Inf\b|ZgotmplZ|%!`)
	for _, fights := range []int{1, 200} {
		s := sim.Settings{Fights: fights}
		for name, page := range map[string]*Page{
			"sim":     Examination(must(lab.Examine(ctx, e, s)), "<b>.yaml"),
			"sweep":   Sweep(sweep(t, axis("<img x>.hp=4,8"), axis("title=<b>,<iframe>"))),
			"one row": Sweep(sweep(t, axis("distance=0"))),
			"balance": Balance(must(lab.Balance(ctx, lab.Subject{Encounter: e}, lab.BalanceSettings{Settings: s, Axis: axis("<img x>.hp"), Goal: lab.Death, Want: 0.1}))),
			"day":     Day(must(lab.Day(ctx, e, lab.DaySettings{Settings: s, Then: []*sheet.Encounter{e}}))),
		} {
			html := written(page.WriteHTML)
			if found := live.FindString(html); found != "" || !strings.Contains(html, "&lt;iframe&gt;") || !strings.Contains(html, `<svg xmlns`) {
				t.Errorf("%s, %d fights: found %q, or no chart or ignored ability", name, fights, found)
			}
			if text := written(page.WriteText); !strings.Contains(text, "=Orc</title>: <iframe>") {
				t.Errorf("%s: the text is\n%s", name, text)
			}
		}
	}
}

func TestCSVHoldsNoFormulas(t *testing.T) {
	r := sweep(t, lab.Axis{Path: "=Orc</title>.hp", Values: []lab.Value{"6"}}, axis("title=@SUM(A1),+1+1,-3"))
	text := written(func(w io.Writer) error { return WriteSweepCSV(w, r) })
	records := must(csv.NewReader(strings.NewReader(text)).ReadAll())
	got := []string{records[0][0], records[1][1], records[2][1], records[3][1]}
	if want := []string{"'=Orc</title>.hp", "'@SUM(A1)", "'+1+1", "-3"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if wins := slices.Index(records[0], "party_wins"); records[2][wins] != decimal(r.Rows[1].Outcomes.Party.P, 6) {
		t.Errorf("got %q", records[2])
	}
}

func TestChartsPutEachRowInItsPlace(t *testing.T) {
	counts, windows := axis("foes.count=1,2,5"), axis("armor_window=hit,round")
	for _, r := range []*lab.SweepResult{sweep(t, counts, windows), sweep(t, windows, counts)} {
		c := must(Whole(r).Chart(must(lab.ParseClaim("attacks > 0")).Measure))
		if c.X != counts.Path || c.Columns || len(c.Series) != 2 {
			t.Fatalf("got %+v", c)
		}
		for _, row := range r.Rows {
			series := c.Series[slices.Index(windows.Values, row.Values[windows.Path])]
			if got := series.Points[slices.Index(counts.Values, row.Values[counts.Path])]; got.Y != row.Attacks.Mean {
				t.Errorf("%v is drawn at %v, want %v", row.Values, got.Y, row.Attacks.Mean)
			}
		}
	}
}

func TestAChartIsDrawnToScale(t *testing.T) {
	c := Chart{Title: "a & <b>", Labels: []string{"1", "2", "5"}, Percent: true, Series: []Series{{Points: []Point{Exactly(-0.1), Exactly(0), {0.37, 0.3, 0.44}}}}}
	p := c.plot(wide)
	var grid []string
	for _, line := range p.Grid {
		grid = append(grid, line.Text)
	}
	if want := []string{"−10%", "0%", "10%", "20%", "30%", "40%", "50%"}; !slices.Equal(grid, want) {
		t.Fatalf("the scale is %q", grid)
	}
	m := p.Marks[0]
	if m[0].Y != p.Bottom || math.Abs(float64(m[2].Low-p.Grid[4].Y)) > 1e-9 || m[2].X-m[1].X != 3*(m[1].X-m[0].X) {
		t.Errorf("the points are %+v", m)
	}
	for svg := xml.NewDecoder(strings.NewReader(written(c.WriteSVG))); ; {
		if _, err := svg.Token(); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheLengthChartLosesNoFight(t *testing.T) {
	for _, byRounds := range [][]float64{
		{1}, {0, 1}, {0, 0, 0, 1}, {0.5, 0.5}, {0, 0.997, 0.001, 0.001, 0.001}, slices.Repeat([]float64{1.0 / 101}, 101),
	} {
		c, total := lengthChart(byRounds), 0.0
		for _, point := range c.Series[0].Points {
			total += point.Y
		}
		if math.Abs(total-1) > 1e-9 || len(c.Labels) > lengthColumns {
			t.Errorf("%v: columns %q add up to %v", byRounds, c.Labels, total)
		}
	}
}

func TestFiguresNeverLookSurerThanTheyAre(t *testing.T) {
	got := []string{Percent(0), Percent(1e-6), Percent(0.1234), Percent(0.99999), Percent(1), Roughly(0.004), Roughly(0.716), margin(0.001, 1), Signed(-0.04, 1), Signed(-2, 0)}
	if want := []string{"0%", "<0.1%", "12.3%", ">99.9%", "100%", "0.4%", "72%", "±0.1", "0.0", "−2"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestDiceChartFitsAndLosesNothing(t *testing.T) {
	for _, text := range []string{"7", "d40", "d41", "d%", "100d6", "-100d6*3", "d20*d20", "d100000", "d1000-500", "1000d100kh1", "d2*1000000+d100"} {
		odds, err := odds.OfDice(text)
		if err != nil {
			t.Fatal(err)
		}
		rows, sum := groupOutcomes(odds.Distribution), 0.0
		for _, row := range rows {
			sum += row.p
		}
		if len(rows) > diceChartRows || math.Abs(sum-1) > 1e-9 || rows[0].low != odds.Min || rows[len(rows)-1].high != odds.Max {
			t.Errorf("%s is charted as %v", text, rows)
		}
	}
}

package report

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/sim"
)

// namesShown is the most names that a sentence lists.
const namesShown = 12

// Percent writes a chance to a tenth of a point. Only what never happened is 0%, and only what always did is 100%.
func Percent(p float64) string { return percent(p, 1) }

// Roughly writes a chance for a sentence: in whole points, unless it is near 0 or 1.
func Roughly(p float64) string {
	if p < 0.02 || p > 0.98 {
		return Percent(p)
	}
	return percent(p, 0)
}

func percent(p float64, places int) string {
	switch {
	case p == 0 || p == 1:
		places = 0
	case p < 0.0005:
		return "<0.1%"
	case p >= 0.9995:
		return ">99.9%"
	}
	return decimal(p*100, places) + "%"
}

func decimal(x float64, places int) string {
	text := strconv.FormatFloat(x, 'f', places, 64)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return text
}

// Signed writes a difference with its sign.
func Signed(x float64, places int) string {
	switch text := decimal(math.Abs(x), places); {
	case strings.Trim(text, "0.") == "":
		return text
	case x < 0:
		return "−" + text
	default:
		return "+" + text
	}
}

// margin rounds up, so that an estimate never looks exact.
func margin(reach float64, places int) string {
	scale := math.Pow10(places)
	return "±" + decimal(math.Ceil(reach*scale-1e-9)/scale, places)
}

func chanceCell(c sim.Chance) Cell { return Cell{Text: Percent(c.P), Aside: margin(c.Margin()*100, 1)} }

func numberCell(x float64, places int) Cell {
	return Cell{Text: strings.Replace(decimal(x, places), "-", "−", 1)}
}

func whole(n int) string { return humanize.Comma(int64(n)) }

func count(n int, noun string) string { return whole(n) + " " + english.PluralWord(n, noun, noun+"s") }

func series(names []string) string {
	if len(names) > namesShown {
		return strings.Join(names[:namesShown-1], ", ") + " and " + count(len(names)-namesShown+1, "other")
	}
	return english.WordSeries(names, "and")
}

// mixesText names the rules that were played under. Where several are mixes, it names their games and counts them.
func mixesText(mixes []game.Mix) string {
	var labels, games []string
	ours := 0
	for _, mix := range mixes {
		labels, games = append(labels, mix.Label()), sim.AppendNew(games, mix.Game.Title)
		ours += engine.Bit(!mix.IsUsual())
	}
	if ours > 1 {
		return fmt.Sprintf("%s (with %d of fray's own mixes)", series(games), ours)
	}
	return series(labels)
}

// newPage starts a report on a sample, whose size is worded by the caller.
func newPage(s sim.Sample, size string, c sim.Caveats) *Page {
	var credits []string
	for _, mix := range c.Mixes {
		credits = sim.AppendNew(credits, mix.Credits()...)
	}
	p := &Page{
		Title:    cmp.Or(s.Title, "An encounter"),
		Subtitle: fmt.Sprintf("%s · %s · seed %d", mixesText(c.Mixes), size, s.Seed),
		Warnings: c.Warnings, Credits: credits,
	}
	if s.Interrupted {
		p.Subtitle += " · stopped early"
	}
	var bots []string
	for _, bot := range c.Bots {
		if len(c.Bots) == 1 {
			bot.Played = []string{"everyone"}
		}
		bots = append(bots, fmt.Sprintf("%s for %s", bot.Bot, series(bot.Played)))
	}
	p.Notes = []string{"Bots: " + strings.Join(bots, "; ") + ". Intervals are 95%, and ± is in points."}
	if len(c.Joiners) > 0 {
		p.Notes = append(p.Notes, "Those who are summoned, and all but the first of a rolled count, fight but have no row: "+series(c.Joiners)+".")
	}
	for i, ignored := range c.Ignored {
		if i == 0 {
			p.Notes = append(p.Notes, "Ignored, because they are only text:")
		}
		p.Notes = append(p.Notes, fmt.Sprintf("  %s: %s", ignored.Name, ignored.Ability))
	}
	return p
}

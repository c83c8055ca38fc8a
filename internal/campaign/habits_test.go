package campaign

import (
	"strings"
	"testing"

	"fray/internal/table"
)

func (e evening) paced(pace string) *Fight {
	e.Helper()
	encounter, _, err := e.Compose(Source{Foes: []string{"2 goblins"}})
	e.must(err)
	f, _, err := e.Start(encounter, Start{Pace: pace})
	e.must(err)
	return f
}

func (e evening) habits(f *Fight) (words string) {
	e.must(f.Look(func(t *table.Table) {
		words = t.Seating().Pace.String()
		for _, order := range t.View(table.GM).Cards[0].Orders {
			words += "; " + order.Text
		}
	}))
	return words
}

func TestTheCampaignRemembersThePaceAndStandingOrders(t *testing.T) {
	e := newEvening(t)
	e.add("mimics", brin)
	first := e.paced(UsualPace)
	e.equal(e.habits(first), "brisk")
	e.do(first, "pace saves off", "order brin take above 5", "pace full", "set brin name Brynn")

	next := e.another()
	e.equal(next.habits(next.paced(UsualPace)), "full, saves off; Take It above 5 HP")
	e.equal(next.habits(next.paced("brisk")), "brisk, saves off; Take It above 5 HP")
	e.equal(next.habits(next.paced("")), "full, saves off") // a script that names no pace is asked everything

	elsewhere := newEvening(t)
	_, err := elsewhere.Import(strings.NewReader(next.export()), false)
	e.must(err)
	e.equal(elsewhere.habits(elsewhere.paced(UsualPace)), "full, saves off; Take It above 5 HP")
}

func TestARequestThatIsRepeatedIsCarriedOutOnce(t *testing.T) {
	e := newEvening(t)
	f := e.play(bridge)
	in := table.Input{Line: "set brin hp -=3", Prompt: e.view(f).Prompt.ID}
	for range 2 {
		_, err := f.AnswerOnce(theGM, in, "key")
		e.must(err)
	}
	e.equal(e.harm("Brin").HPLost, 3)
	_, err := f.AnswerOnce(theGM, in, "another")
	e.refused(err, "answered already")
}

func TestMarkdownHasAHeadlineThatOpens(t *testing.T) {
	e := newEvening(t)
	f := e.play(strings.ReplaceAll(bridge, "Osk", `"<b>Osk"`))
	e.do(f, `hurt "<b>Osk" d4 fire 3`)
	text, err := f.Markdown(theGM, false)
	if e.must(err); !strings.Contains(text, "<details><summary>GM, to &lt;b&gt;Osk: d4 fire. &lt;b&gt;Osk takes 3: scorched.</summary>\n\n- ") || !strings.Contains(text, `(d4): 3. \[typed\]`) {
		t.Fatal(text)
	}
}

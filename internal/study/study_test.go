package study

import (
	"context"
	"errors"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"fray/internal/encounter"
	"fray/internal/report"
	"fray/internal/sim"
)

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

// sample writes ~~~ for ```, which a Go string can't hold.
const sample = `# Bandits <b>

~~~file duel.yaml
rules: limiter
party: [{name: Brin, hp: 20, str: 2, weapons: [{name: sword, damage: d8}]}]
foes: [{name: Bandit, hp: 12, weapons: [{name: axe, damage: d6}]}]
~~~

~~~defaults
fights: 400
~~~

~~~experiment odds
show: false
encounters: duel.yaml
vary:
  - Bandit.count=1,2,4
  - Brin:
      Fresh:
      Tired: [Brin.hp=4, Brin.str=0]
~~~

`

func play(t *testing.T, text string) *Result {
	t.Helper()
	s, err := Read("s.md", []byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return must(s.Play(t.Context(), Settings{}))
}

func TestFiguresAreThoseOfTheSimulator(t *testing.T) {
	r := play(t, sample+`A {{win(odds, 2, Fresh)}} B {{ win(Odds, fresh, Bandit.count=2) - win(odds, 2,
Tired) }} C {{points win(odds, 2, Fresh) - win(odds, 2, Tired)}} D {{win(odds, 1|2, Fresh)}}
{{check win(odds, Fresh) > win(odds, Tired)}}
E {{rounds(odds, 2, Fresh) / rounds(odds, 1, Fresh)}} `+"`{{kept}}`"+`<!-- {{gone}} -->

{{changes win(odds)}}
`)
	duel := func(sets ...string) sim.Figures {
		e := must(encounter.Parse("", []byte(strings.Split(sample, "~~~")[1][len("file duel.yaml"):]), nil))
		for _, set := range sets {
			path, value, _ := strings.Cut(set, "=")
			e = must(encounter.Set(e, path, value))
		}
		return must(sim.Run(t.Context(), e, sim.Settings{Fights: 400, Seed: 1})).Figures
	}
	one, two, tired := duel(), duel("Bandit.count=2"), duel("Bandit.count=2", "Brin.hp=4", "Brin.str=0")
	wins, gap := report.Roughly(two.Outcomes.Party.P), report.Signed(100*(two.Outcomes.Party.P-tired.Outcomes.Party.P), 0)
	want := "A " + wins + " B " + gap + " C " + gap[1:] + " D between " + wins + " and " + report.Roughly(one.Outcomes.Party.P) +
		"\nE " + report.Signed(two.Rounds.Mean.Mean/one.Rounds.Mean.Mean, 1)[1:] + " `{{kept}}`"
	if got := strings.TrimSpace(r.Page.Sections[0].Prose); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	if row := r.Page.Sections[1].Table.Rows[1]; row[0].Text != "2" || row[1].Text != wins || row[2].Text != "−"+gap[1:] {
		t.Errorf("the table has %+v", row)
	}
	if len(r.Checks) != 1 || !r.Checks[0].Holds || r.Checks[0].Line != 25 || r.Page.Warnings != nil {
		t.Errorf("the checks are %+v", r.Checks)
	}
}

func TestACheckNeedsTheWholeIntervalInEveryRow(t *testing.T) {
	base := play(t, sample).Experiments[0].Sweep.Rows[2].Outcomes.Party.P
	for _, claim := range []string{"win(odds, 2, Fresh) > " + report.Percent(base-0.01), "win(odds, Fresh) > 50%", "win(odds, Tired) > win(odds, Fresh)"} {
		if r := play(t, sample+"{{check "+claim+"}}"); len(r.Failed()) != 1 || !strings.Contains(written(r.Page.WriteHTML), "clearly support line 23") {
			t.Errorf("%s: %+v", claim, r.Checks)
		}
	}
}

func TestEveryKindOfExperimentShowsItsReport(t *testing.T) {
	r := play(t, sample+`~~~experiment
run: sim
encounters: duel.yaml
~~~
~~~experiment fair
encounters: duel.yaml
vary: Bandit.count
win: 60%
~~~
~~~experiment kinder
encounters: {Mob: [duel.yaml, Bandit.count=3]}
vary:
  - extra HP: {1: Brin.hp+=1, 90: Brin.hp+=90, 60: Brin.hp+=60}
aim: win > 90%
~~~
~~~experiment
encounters: [duel.yaml, duel.yaml]
rest: none
~~~
{{answer fair}} and {{answer kinder}}. {{report odds}}`)
	text := written(r.Page.WriteText)
	for _, want := range []string{"The party is favoured", "With Bandit.count=2,", "2 and extra HP=60.", "wins every fight on", "does best with Bandit.count=1"} {
		if !strings.Contains(text, want) {
			t.Errorf("there is no %q in\n%s", want, text)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	html := written(play(t, strings.ReplaceAll(sample, "Tired", "<img src=x>")+
		"<script>alert(1)</script>\n\n*a* <b>b</b> [c](javascript:alert(1)) \x1b[2J\n\n{{table win(odds)}}\n{{chart win(odds): <iframe>}}").Page.WriteHTML)
	if found := regexp.MustCompile("<script|<b>|<img|<iframe|javascript:|\x1b").FindString(html); found != "" || !strings.Contains(html, "&lt;script&gt;") || !strings.Contains(html, "<em>a</em>") {
		t.Errorf("found %q, or the prose is missing", found)
	}
}

func TestAStudyReadsTheSameHoweverItWasSaved(t *testing.T) {
	text := sample + "Café {{win(odds, 2, Fresh)}}"
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	want := written(play(t, text).Page.WriteText)
	for _, saved := range []string{"\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n"), string(wide), strings.Replace(text, "# Bandits <b>", "Bandits <b>\n===", 1)} {
		if got := written(play(t, saved).Page.WriteText); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestRefusalsSayWhereAndHow(t *testing.T) {
	block := func(body string) string { return "~~~experiment x\n" + body + "\n~~~\n" }
	for text, want := range map[string]string{
		"{{win(ods)}}":                                            "s.md:23: there is no experiment called `ods`; did you mean `odds`?",
		"{{win(odds, Tird)}}":                                     "did you mean `Tired`?",
		"{{win(odds, 1, 2)}}":                                     "put | between them",
		"{{win(odds, 1|2) - win(odds, 2|4)}}":                     "don't pair up",
		"{{win(odds) > 5%}}":                                      "is left over",
		"{{win(odds)\n\n":                                         "never closed",
		"{{table win(odds) by colour}}":                           "no axis called `colour`",
		"{{answer odds}}":                                         "only a tuning or a balance",
		"caf\xe9":                                                 "s.md:23: this line is not UTF-8",
		"~~~experimnet x\n~~~":                                    "did you mean `experiment`?",
		block("encounters: duel.yaml\nfigths: 3"):                 "on line 25: there is no such field; did you mean `fights`?",
		block("encounters: tol-bridge"):                           "did you mean the example toll-bridge?",
		block("encounters: other.yaml"):                           "no other file can be read",
		block("vary: ties"):                                       "`encounters` is missing",
		block("encounters: duel.yaml\nset: Brn.hp=3"):             "did you mean `Brin`",
		block("encounters: duel.yaml\nvary: [a=1,2]"):             "needs values to try",
		block("encounters: duel.yaml\nrun: sweep\naim: win > 5%"): "has no use for",
		"~~~file bad.yaml\nparty: [{name: A, hp: x}]\n~~~\n" + block("encounters: bad.yaml"): "bad.yaml:24:",
	} {
		if _, err := Read("s.md", []byte(sample+text), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
	if _, err := Read("s.md", []byte("title: an encounter"), nil); err == nil || !strings.Contains(err.Error(), "has no experiment") {
		t.Errorf("got %v", err)
	}
}

func TestAStoppedStudyHasNoPage(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := must(Read("s.md", []byte(Starter), nil)).Play(ctx, Settings{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// So few fights can't test its conclusions, which the full run does.
func TestOurStudyIsWrittenFromItsSource(t *testing.T) {
	const source = "../../experiments/study.md"
	r := must(must(Read(source, must(os.ReadFile(source)), encounter.Disk)).Play(t.Context(), Settings{Settings: sim.Settings{Fights: 10}}))
	figures := regexp.MustCompile(`(between )?[-+−<>±]?\d[\d.,]*%?( and [-+−<>]?\d[\d.,]*%?)?`)
	kept := figures.ReplaceAllString(string(must(os.ReadFile("../../docs/study.md"))), "")
	for _, section := range r.Page.Sections {
		if prose := figures.ReplaceAllString(strings.TrimSpace(section.Prose), ""); !strings.Contains(kept, prose) {
			t.Errorf("docs/study.md lacks these words; run the command at its top:\n%s", prose)
		}
	}
}

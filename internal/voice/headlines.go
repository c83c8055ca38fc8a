package voice

import (
	"cmp"
	"slices"
	"strings"
)

// Headline sums up some lines of the log, such as an exchange, in words that can be read aloud.
type Headline struct {
	Text  string   `json:"text"`
	Kind  LineKind `json:"kind" doc:"The gravest kind among its lines."`
	Lines int      `json:"lines" doc:"How many lines it stands for, from this one on."`
}

// AddHeadlines gives the first line of each exchange its Headline, and clears what that was made from.
// The lines must be as one audience reads them. A line that stands alone needs none.
func AddHeadlines(lines []Line) {
	setSecretsApart(lines)
	for rest := lines; len(rest) > 0; {
		n := exchangeAt(rest)
		if n > 1 || rest[0].Kind == RollLine && rest[0].Gist.Text != "" {
			rest[0].Headline = Headline{headline(rest[:n]), gravest(rest[:n]), n}
		}
		for i := range n {
			rest[i].Opens, rest[i].Gist = false, Gist{}
		}
		rest = rest[n:]
	}
}

// setSecretsApart keeps the GM's secret rulings out of the headlines that are read aloud.
func setSecretsApart(lines []Line) {
	if !slices.ContainsFunc(lines, func(l Line) bool { return l.Opens }) {
		return // the first releases stored no exchanges
	}
	for i, line := range lines {
		if line.Secret && line.Kind == RulingLine {
			lines[i].Opens, lines[min(i+1, len(lines)-1)].Opens = true, true
		}
	}
}

// Exchanges yields each headline with its lines, and each line that stands alone as its own headline.
func Exchanges(lines []Line) func(yield func(Headline, []Line) bool) {
	return func(yield func(Headline, []Line) bool) {
		for rest := lines; len(rest) > 0; {
			head := cmp.Or(rest[0].Headline, Headline{rest[0].Text, rest[0].Kind, 1})
			if !yield(head, rest[:head.Lines]) {
				return
			}
			rest = rest[head.Lines:]
		}
	}
}

// StandsAlone reports whether lines of a kind are part of no exchange.
func (k LineKind) StandsAlone() bool { return k == RoundLine || k == EndLine || k == RecapLine }

// exchangeAt counts the lines of the first exchange. A turn's heading and its preludes go with what they lead to.
func exchangeAt(lines []Line) (n int) {
	if !lines[0].Opens || lines[0].Kind.StandsAlone() {
		return 1
	}
	leading := true
	for i, line := range lines {
		if i > 0 && (line.Kind.StandsAlone() || line.Kind == TurnLine || line.Opens && (!leading || line.Kind == RulingLine)) {
			return i
		}
		leading = leading && (line.Kind == TurnLine || line.Gist.Role == Prelude)
	}
	return len(lines)
}

func gravest(lines []Line) LineKind {
	for _, kind := range []LineKind{FallLine, WoundLine, HarmLine, HealLine, RulingLine} {
		if slices.ContainsFunc(lines, func(l Line) bool { return l.Kind == kind }) {
			return kind
		}
	}
	return PlainLine
}

// clause is one sentence of a headline.
type clause struct {
	Gist
	results []string
	// names are those who share a result that came of nobody's deed.
	names []string
}

const mostClauses = 6

func headline(lines []Line) string {
	clauses := clausesOf(lines)
	for _, passedOver := range [][]LineKind{{TurnLine, RollLine}, {TurnLine}} {
		if len(clauses) > 0 {
			break
		}
		for _, line := range lines {
			if !slices.Contains(passedOver, line.Kind) {
				clauses = append(clauses, clause{Gist: Gist{Text: line.Text}})
			}
		}
	}
	var sentences []string
	for _, c := range clauses[:min(len(clauses), mostClauses)] {
		text := strings.TrimSuffix(c.Text, ".")
		if len(c.results) > 0 {
			text += ": " + strings.Join(c.results, ", ")
		}
		sentences = append(sentences, text+When(strings.TrimRight(text, "!?”") == text, "."))
	}
	return strings.Join(sentences, " ") + When(len(clauses) > mostClauses, " …")
}

func clausesOf(lines []Line) (clauses []clause) {
	weight := func(role GistRole) int { return slices.Index([]GistRole{Prelude, Lead, Deed}, role) }
	inWound := false // what follows from a wound without a roll goes without saying
	for _, line := range lines {
		g := line.Gist
		if inWound = inWound && !slices.Contains([]LineKind{PlainLine, HarmLine, RollLine}, line.Kind); line.Kind == WoundLine && g.Role == Result {
			if inWound {
				continue
			}
			inWound = true
		}
		if g.Role == "" && line.Kind == RulingLine {
			g.Role = Deed
		}
		victim := len(clauses) - 1
		for victim >= 0 && clauses[victim].About != g.About {
			victim--
		}
		switch {
		case g.Role == "":
			continue
		case g.Role == Result && victim >= 0:
			clauses[victim].Role, clauses[victim].results = Deed, append(clauses[victim].results, g.Text)
			continue
		case g.Role == Tail && victim >= 0:
			clauses[victim].Text += ", " + g.Text
			continue
		case g.Role == Result:
			if last := len(clauses) - 1; last < 0 || clauses[last].names == nil || clauses[last].results[0] != g.Text {
				clauses = append(clauses, clause{Gist: Gist{Role: Deed}, results: []string{g.Text}})
			}
			c := &clauses[len(clauses)-1]
			c.names = append(c.names, g.About)
			c.Text = List(c.names, "and")
			continue
		case g.Role == Tail:
			g = Gist{Role: Deed}
		}
		g.Text = cmp.Or(g.Text, line.Text)
		clauses = slices.DeleteFunc(clauses, func(c clause) bool { return weight(c.Role) < weight(g.Role) || c.Gist == g && g.Role != Deed })
		clauses = append(clauses, clause{Gist: g})
	}
	return clauses
}

package cli

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"fray/internal/engine"
	"fray/internal/odds"
	"fray/internal/rules"
	"fray/internal/spelling"
)

// leisure is how many times the budget of an exchange at a prompt is spent on one from a file.
const leisure = 20

// exchangeOdds is the answer to --exchange.
type exchangeOdds struct {
	Attacker string         `json:"attacker"`
	Target   string         `json:"target"`
	Attacks  []optionAtOdds `json:"attacks"`
	Answers  []optionAtOdds `json:"answers"`
}

type optionAtOdds struct {
	Label string `json:"label"`
	odds.Prospect
}

func (q *fightQuestion) answerExchange(cmd *cobra.Command, setup *engine.Setup) error {
	attacker, target, err := findPair(setup, q.exchange)
	if err != nil {
		return fmt.Errorf("--exchange: %w", err)
	}
	x := exchangeOdds{setup.Cast[attacker].Label, setup.Cast[target].Label, nil, []optionAtOdds{}}
	offers := odds.Meet(cmd.Context(), setup, rules.New, attacker, target, leisure*q.budget)
	if cmd.Context().Err() != nil {
		return errors.New("interrupted")
	}
	if len(offers) == 0 {
		return fmt.Errorf("%s never gets to attack %s; check their weapons and the distance, or try --set distance=0", x.Attacker, x.Target)
	}
	lists := []*[]optionAtOdds{&x.Attacks, &x.Answers}
	for i, offer := range offers {
		voice := rules.Voice(offer.Moment.Before)
		for j, move := range offer.Moves {
			*lists[i] = append(*lists[i], optionAtOdds{voice.Option(offer.Ask, move).Label, offer.Prospects[j]})
		}
	}
	if q.asJSON {
		return writeJSON(cmd, x)
	}
	text := prospectTable(fmt.Sprintf("%s attacks %s, both unhurt:", x.Attacker, x.Target), x.Attacker, x.Target, x.Attacks)
	if mix := rules.InForce(setup); !mix.IsUsual() {
		text = mix.Label() + "\n" + text
	}
	if len(x.Answers) > 0 {
		text += "\n" + prospectTable(fmt.Sprintf("If %q misses, %s may answer:", x.Attacks[0].Label, x.Target), x.Target, x.Attacker, x.Answers)
	}
	_, err = io.WriteString(cmd.OutOrStdout(), text)
	return err
}

// findPair reads ATTACKER,TARGET. A name may itself hold a comma, so each one is tried as the divider.
func findPair(setup *engine.Setup, text string) (attacker, target engine.ID, err error) {
	err = errors.New("write ATTACKER,TARGET, as in Brin,Goblin")
	for i, r := range text {
		if r != ',' {
			continue
		}
		if attacker, err = findRole(setup, text[:i]); err != nil {
			continue
		}
		if target, err = findRole(setup, text[i+1:]); err != nil {
			continue
		}
		if a, t := setup.Cast[attacker], setup.Cast[target]; !(&engine.Body{Side: a.Side}).Opposes(&engine.Body{Side: t.Side}) {
			err = fmt.Errorf("%s and %s are not opponents; name one of the party and one of the foes", a.Label, t.Label)
		}
		break
	}
	return attacker, target, err
}

func findRole(setup *engine.Setup, name string) (engine.ID, error) {
	name = strings.TrimSpace(name)
	if id := setup.Find(name); id != engine.Nobody {
		return id, nil
	}
	var names []string
	for _, role := range setup.Cast {
		if len(names) == 0 || names[len(names)-1] != role.Sheet.Name {
			names = append(names, role.Sheet.Name)
		}
	}
	if near := spelling.Suggest(name, names); near != "" {
		return engine.Nobody, fmt.Errorf("nobody is called %.40q; did you mean %s?", name, near)
	}
	return engine.Nobody, fmt.Errorf("nobody is called %.40q; the combatants are %s", name, strings.Join(names, ", "))
}

// A harmColumn is one figure of a Harm. It is shown if any option has it.
type harmColumn struct {
	heading string
	of      func(odds.Harm) float64
}

var harmColumns = []harmColumn{
	{"Hit", func(h odds.Harm) float64 { return h.Hit }},
	{"Hurt", func(h odds.Harm) float64 { return h.Hurt }},
	{"Damage", func(h odds.Harm) float64 { return h.Damage }},
	{"Wound", func(h odds.Harm) float64 { return h.Wound }},
	{"Major", func(h odds.Harm) float64 { return h.Major }},
	{"Condition", func(h odds.Harm) float64 { return h.Condition }},
	{"Down", func(h odds.Harm) float64 { return h.Down }},
	{"Death", func(h odds.Harm) float64 { return h.Death }},
}

func (c harmColumn) cell(h odds.Harm) string {
	switch v := c.of(h); {
	case v == 0:
		return "-"
	case c.heading == "Damage":
		return fmt.Sprintf("%.2f", v)
	default:
		return boundedPercent(odds.Chance{P: v, Low: v, High: v}, 1)
	}
}

// prospectTable gives each option a row for each of the two whom it can harm. Options that come to the same share their rows.
func prospectTable(heading, chooser, other string, options []optionAtOdds) string {
	columns := slices.DeleteFunc(slices.Clone(harmColumns), func(c harmColumn) bool {
		return !slices.ContainsFunc(options, func(o optionAtOdds) bool { return c.of(o.Dealt)+c.of(o.Taken) > 0 })
	})
	row := func(first string, cell func(harmColumn) string) string {
		for _, c := range columns {
			first += "\t" + cell(c)
		}
		return first + "\n"
	}
	var order []string
	labels, margin := map[string][]string{}, 0.0
	for _, o := range options {
		rows := ""
		for i, h := range []odds.Harm{o.Dealt, o.Taken} {
			if h != (odds.Harm{}) {
				rows += row("  to "+[]string{other, chooser}[i], func(c harmColumn) string { return c.cell(h) })
			}
		}
		if rows == "" {
			rows = row("  no harm", func(harmColumn) string { return "-" })
		}
		if labels[rows] == nil {
			order = append(order, rows)
		}
		if margin = max(margin, o.Margin); !o.Exact {
			o.Label += " *"
		}
		labels[rows] = append(labels[rows], o.Label)
	}

	// The labels are long, so they go in between the rows once those are lined up.
	var aligned strings.Builder
	table := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, row("", func(c harmColumn) string { return c.heading }), strings.Join(order, ""))
	_ = table.Flush() // a Builder takes any write
	lines := strings.SplitAfter(aligned.String(), "\n")
	var b strings.Builder
	b.WriteString(heading + "\n\n" + lines[0])
	for _, rows := range order {
		n := strings.Count(rows, "\n")
		b.WriteString(strings.Join(labels[rows], "\n") + "\n" + strings.Join(lines[1:1+n], ""))
		lines = lines[n:]
	}
	if margin > 0 {
		fmt.Fprintf(&b, "\n* Not exact: too many results to follow. Each chance is within %.1f points, with 95%% confidence or more.\n", math.Ceil(margin*1000)/10)
	}
	return b.String()
}

package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"fray/internal/engine"
	"fray/internal/odds"
	"fray/internal/rulesets"
	"fray/internal/spell"
)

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
	rules := rulesets.Of(setup.Rules)
	x := exchangeOdds{setup.Cast[attacker].Label, setup.Cast[target].Label, nil, []optionAtOdds{}}
	offers := odds.Meet(cmd.Context(), setup, rules.New, attacker, target)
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
	if near := spell.Suggest(name, names); near != "" {
		return engine.Nobody, fmt.Errorf("nobody is called %.40q; did you mean %s?", name, near)
	}
	return engine.Nobody, fmt.Errorf("nobody is called %.40q; the combatants are %s", name, strings.Join(names, ", "))
}

// prospectTable gives each option a row for each direction in which it can do harm.
func prospectTable(heading, chooser, other string, options []optionAtOdds) string {
	var b strings.Builder
	table := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s\n\n\tHarm to\tHit\tHurt\tDamage\tWound\tMajor\tDown\tDeath\n", heading)
	margin := 0.0
	for _, o := range options {
		label := o.Label
		if margin = max(margin, o.Margin); !o.Exact {
			label += " *"
		}
		if o.Dealt == (odds.Harm{}) && o.Taken == (odds.Harm{}) {
			fmt.Fprintf(table, "%s\tnobody\t%s\n", label, harmCells(odds.Harm{}))
		}
		for i, h := range []odds.Harm{o.Dealt, o.Taken} {
			if h != (odds.Harm{}) {
				fmt.Fprintf(table, "%s\t%s\t%s\n", label, []string{other, chooser}[i], harmCells(h))
				label = ""
			}
		}
	}
	_ = table.Flush() // a Builder takes any write
	if margin > 0 {
		fmt.Fprintf(&b, "\n* Too many results to follow: estimated, to within %.1f points with 95%% confidence.\n", margin*100)
	}
	return b.String()
}

func harmCells(h odds.Harm) string {
	cell := func(p float64) string {
		if p == 0 {
			return "-"
		}
		return boundedPercent(odds.Chance{P: p, Low: p, High: p}, 1)
	}
	damage := "-"
	if h.Damage > 0 {
		damage = fmt.Sprintf("%.2f", h.Damage)
	}
	return strings.Join([]string{cell(h.Hit), cell(h.Hurt), damage, cell(h.Wound), cell(h.Major), cell(h.Down), cell(h.Death)}, "\t")
}

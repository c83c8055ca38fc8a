package table

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"fray/internal/engine"
	"fray/internal/odds"
	"fray/internal/smart"
	"fray/internal/voice"
)

// Outlook looks ahead from one prompt. It never changes and doesn't touch the Table, so it can work while play goes on.
// It gives away the foes' numbers. It takes no account of a hidden foe.
type Outlook struct {
	Moment engine.Moment
	prompt pending
	seed   uint64
	// answering is set in the middle of an exchange, where its odds could be taken for those of one roll.
	answering bool
}

// Outlook returns the outlook from the prompt, or nil when no fight is on.
func (t *Table) Outlook() *Outlook {
	from := t.now.frame
	if t.now.core.Phase != engine.Fighting {
		return nil
	}
	resume := func(g *engine.Core, then engine.Source) {
		g.CopyFrom(from.Step.game)
		r := &run{frame: from, successor: &then, ruledAt: -1, cursor: from.Step.TapeAt}
		r.Tape, r.aftermath = slices.Clip(r.Tape), aftermath{}
		r.take(g)
		r.step()
		r.cursor = len(r.Tape)
		r.handedOver()
	}
	return &Outlook{engine.Moment{Before: from.Step.game, Resume: resume}, t.now.prompt, uint64(t.head.PlayersPrompt), t.now.core.Busy()}
}

// Odds are those of the exchange that follows one option, or the dice that are awaited.
type Odds struct {
	Number int    `json:"number" doc:"The option's number, or 0 at a prompt for dice."`
	Text   string `json:"text" doc:"The odds in one line; empty when nothing is at stake."`
	odds.Prospect
}

// Odds returns the odds of the numbered options, or with no numbers of all, for whoever chooses.
// At a prompt for dice there is one answer. When ctx ends it returns those that it has.
func (o *Outlook) Odds(ctx context.Context, numbers ...int) (all []Odds) {
	p := &o.prompt
	add := func(number int, move *engine.Move) {
		if prospect := odds.Exchange(ctx, o.Moment, p.chooser, move); ctx.Err() == nil {
			text := prospect.String()
			if (o.answering || move == nil) && text != "" {
				text = "with all that follows: " + text
			}
			all = append(all, Odds{number, text, prospect})
		}
	}
	if p.chooser == engine.Nobody || p.Kind == DrawPrompt {
		return nil
	}
	if p.Kind == DicePrompt {
		add(0, nil)
	}
	for i := range p.moves {
		if ctx.Err() == nil && (len(numbers) == 0 || slices.Contains(numbers, i+1)) {
			add(i+1, &p.moves[i])
		}
	}
	return all
}

// Advice is how the fight tends to go after each choice.
type Advice struct {
	Choices  []Advised `json:"choices" doc:"The best first."`
	TooClose bool      `json:"too_close" doc:"The best is too close to another to call."`
}

// Advised is one choice and its outlook.
type Advised struct {
	Number int    `json:"number"`
	Label  string `json:"label"`
	smart.Outlook
}

// ErrNoChoice is returned for advice where no combatant has a choice to make.
var ErrNoChoice = errors.New("advice is for a combatant's choice in a fight")

// Advice plays each choice out many times, but for blows at friends.
func (o *Outlook) Advice(ctx context.Context) (Advice, error) {
	if o == nil || len(o.prompt.moves) == 0 || o.prompt.chooser == engine.Nobody {
		return Advice{}, ErrNoChoice
	}
	p := &o.prompt
	var options []voice.Option
	var moves []engine.Move
	for i, option := range p.Options {
		if !option.Deliberate {
			options, moves = append(options, option), append(moves, p.moves[i])
		}
	}
	raced := smart.Advise(ctx, o.Moment, p.chooser, moves, o.seed)
	advice := Advice{TooClose: raced.TooClose}
	for i, outlook := range raced.Moves {
		advice.Choices = append(advice.Choices, Advised{options[i].Number, options[i].Label, outlook})
	}
	isBest := func(a Advised) int { return engine.Bit(raced.Best >= 0 && a.Number == options[raced.Best].Number) }
	slices.SortStableFunc(advice.Choices, func(a, b Advised) int {
		return cmp.Or(isBest(b)-isBest(a), cmp.Compare(b.Win-b.WinMargin, a.Win-a.WinMargin))
	})
	return advice, nil
}

// WinChance estimates the party's chance to win from here, with bots on both sides, and its 95% margin.
func (o *Outlook) WinChance(ctx context.Context) (p, margin float64) {
	return smart.WinChance(ctx, o.Moment, o.seed)
}

// patience is how long a typed command may look ahead.
const patience = 2 * time.Second

func (t *Table) showOdds(_ *voice.Args, c *voice.Command) (Reply, error) {
	outlook, p := t.Outlook(), &t.now.prompt
	if outlook == nil {
		return Reply{}, errors.New("no fight is on")
	}
	var numbers []int
	for _, option := range p.Options {
		if words := voice.Read(c.Text); words.Done() || words.Fits(option.Verb).Words+words.Fits(option.TargetName).Words > 0 {
			numbers = append(numbers, option.Number)
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var notes []string
	for _, o := range outlook.Odds(ctx, append(numbers, 0)...) {
		switch {
		case o.Text == "":
		case o.Number == 0:
			notes = append(notes, o.Text)
		default:
			notes = append(notes, p.Options[o.Number-1].Line+": "+o.Text)
		}
	}
	if ctx.Err() != nil {
		notes = append(notes, "There was no time for the rest; name a verb or a target, as in `odds attack`.")
	} else if len(notes) == 0 {
		notes = []string{"Nothing is at stake in that."}
	}
	return Reply{notes}, nil
}

func (t *Table) showAdvice(_ *voice.Args, asked *voice.Command) (Reply, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	advice, err := t.Outlook().Advice(ctx)
	if err != nil {
		return Reply{}, err
	}
	const mostShown = 12
	notes := []string{"The side wins   " + t.now.prompt.Who + " dies"}
	for i, c := range advice.Choices {
		if i == mostShown && asked.Choice != "all" {
			notes = append(notes, fmt.Sprintf("%d more: `advice all`", len(advice.Choices)-i))
			break
		}
		remark := [...]string{"", "  (too close to call)"}[engine.Bit(c.Close)]
		notes = append(notes, fmt.Sprintf("%4.0f%% ±%-2.0f       %3.0f%% ±%-2.0f  %s%s",
			100*c.Win, 100*c.WinMargin, 100*c.Death, 100*c.DeathMargin, t.now.prompt.Options[c.Number-1].Line, remark))
	}
	return Reply{notes}, nil
}

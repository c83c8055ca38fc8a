package campaign

import (
	"context"
	"fmt"
	"sync"
	"time"

	"fray/internal/table"
)

// patience is how long one look ahead may take. It then gives what it has.
const patience = 2 * time.Second

// lookahead is the outlook from one prompt, with what has been worked out from it.
// The work is done off the fight's lock, and stops when the fight moves on.
type lookahead struct {
	outlook *table.Outlook
	prompt  int // as players number it
	options int
	ctx     context.Context
	cancel  context.CancelFunc

	odds   memo[[]table.Odds] // by option
	advice memo[table.Advice]
	meter  memo[Meter]
}

// memo works each value out once, however many ask for it.
type memo[T any] struct {
	mu     sync.Mutex
	values map[int]func() (T, error)
}

func (m *memo[T]) get(key int, work func() (T, error)) (T, error) {
	m.mu.Lock()
	if m.values == nil {
		m.values = map[int]func() (T, error){}
	}
	if m.values[key] == nil {
		m.values[key] = sync.OnceValues(work)
	}
	value := m.values[key]
	m.mu.Unlock()
	return value()
}

// think looks ahead on a spare core.
func think[T any](f *Fight, l *lookahead, work func(context.Context) (T, error)) func() (T, error) {
	return func() (value T, err error) {
		select {
		case f.campaign.thinking <- struct{}{}:
			defer func() { <-f.campaign.thinking }()
			ctx, cancel := context.WithTimeout(l.ctx, patience)
			defer cancel()
			value, err = work(ctx)
		case <-l.ctx.Done():
		}
		if l.ctx.Err() != nil {
			err = table.ErrStale
		}
		return value, err
	}
}

// lookahead returns the outlook from a prompt. A player gets it at their own prompts, if the GM allows.
func (f *Fight) lookahead(who Caller, prompt int, allowed bool) (l *lookahead, err error) {
	err = f.with(func() error {
		switch p := f.table.View(f.audience(who)).Prompt; {
		case who.Role != GM && !allowed:
			return refuse(ErrForbidden, "the GM doesn't show players that")
		case prompt != 0 && prompt != p.ID:
			return table.ErrStale
		case !p.Yours:
			return table.ErrNotYours
		case f.ahead == nil:
			outlook := f.table.Outlook()
			if outlook == nil {
				return refuse(ErrConflict, "no fight is on")
			}
			f.ahead = &lookahead{outlook: outlook, prompt: f.playersPrompt(), options: len(p.Options)}
			f.ahead.ctx, f.ahead.cancel = context.WithCancel(context.Background())
		}
		l = f.ahead
		return nil
	})
	return l, err
}

// Odds returns the odds of the exchange after each numbered option, or with none after all, as far as time allows.
// At a prompt for dice there is one answer.
func (f *Fight) Odds(who Caller, prompt int, numbers []int) ([]table.Odds, error) {
	l, err := f.lookahead(who, prompt, f.campaign.Roster().Settings.Odds)
	if err != nil {
		return nil, err
	}
	if l.options == 0 {
		numbers = []int{0}
	} else if len(numbers) == 0 {
		for n := range l.options {
			numbers = append(numbers, n+1)
		}
	}
	all, start := []table.Odds{}, time.Now()
	for _, n := range numbers {
		if n < min(l.options, 1) || n > l.options {
			return nil, fmt.Errorf("there is no option %d", n)
		}
		odds, err := l.odds.get(n, think(f, l, func(ctx context.Context) ([]table.Odds, error) { return l.outlook.Odds(ctx, n), nil }))
		if err != nil {
			return nil, err
		}
		if all = append(all, odds...); time.Since(start) > patience {
			break
		}
	}
	return all, nil
}

// Advice plays each choice out many times.
func (f *Fight) Advice(who Caller, prompt int) (table.Advice, error) {
	l, err := f.lookahead(who, prompt, f.campaign.Roster().Settings.Advice)
	if err != nil {
		return table.Advice{}, err
	}
	return l.advice.get(0, think(f, l, l.outlook.Advice))
}

// Meter is an estimate of how the fight will end, with bots on both sides.
type Meter struct {
	Win    float64 `json:"win" doc:"The party's chance to win."`
	Margin float64 `json:"margin" doc:"How far that may be out, with 95% confidence."`
}

// Meter is for the GM alone.
func (f *Fight) Meter(who Caller, prompt int) (Meter, error) {
	l, err := f.lookahead(who, prompt, false)
	if err != nil {
		return Meter{}, err
	}
	return l.meter.get(0, think(f, l, func(ctx context.Context) (m Meter, _ error) {
		m.Win, m.Margin = l.outlook.WinChance(ctx)
		return m, nil
	}))
}

package table

import (
	"cmp"
	"fmt"
	"runtime/debug"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/rulings"
	"fray/internal/voice"
)

// maxSteps is how many steps the bots may take on one line before the GM is asked for the next.
const maxSteps = 20_000

// DivergedNote is in the Reply when a change to the past has dropped some of what came after it.
const DivergedNote = "Some answers no longer fit the fight, and were taken back."

// run plays a game from a mark to the next prompt. It is the game's Source, and builds the next frame.
type run struct {
	frame
	typed typed
	rand  dice.Rand
	// ruledAt is the place on the tape of a command that has just been given, or -1. The faces followed it on its line.
	ruledAt int
	faces   voice.Typed
	// answers is set if the run starts from a line that answers the prompt, rather than from a command.
	answers bool
	// frozen runs replay the tape, and stop at whatever is asked next.
	frozen bool
	// unattended runs keep no tape, and stop when the fight is over.
	unattended bool
	// successor takes over as the Source where the tape ends.
	successor *engine.Source

	core    *engine.Core
	voice   voice.Voice
	cursor  int         // the next entry of the tape
	struck  bool        // a blow has landed beyond the tape
	asked   int         // how many questions have come beyond the tape
	blow    engine.Blow // the last to land
	stock   voice.Stock
	speaker string // the player whose command is running
	opens   bool   // the next line may start an exchange

	logAt  int
	lines  []voice.Line
	notes  []string
	prompt pending
}

// The rules never know that they were interrupted: a run leaves a step by panicking with one of these.
type (
	paused   struct{}
	dropped  struct{}
	refused  struct{ error }
	diverged struct{ at int } // the tape stops fitting here
)

func (r *run) refuse(format string, args ...any) { panic(refused{fmt.Errorf(format, args...)}) }

// catchFault turns a fault into an error, since no fight may be lost to one.
func catchFault(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("%w: %v\n%s", ErrFault, fault, debug.Stack())
	}
}

// interruption runs some rules, and returns whatever cut them short.
func interruption(rules func()) (signal any) {
	defer func() {
		switch signal = recover(); signal.(type) {
		case nil, paused, dropped, refused, diverged:
		default:
			panic(signal)
		}
	}()
	rules()
	return nil
}

func (r *run) take(g *engine.Core) {
	r.core, r.voice = g, rules.Voice(g)
	r.core.Source = engine.Source{Rand: r.rand, Chance: r, Chooser: r, Referee: r, Sink: r}
}

func (r *run) rewind(to mark) {
	r.take(to.game.Clone())
	r.stock = to.Stock
	r.Step, r.cursor, r.lines = to, to.TapeAt, r.lines[:min(max(to.LogAt-r.logAt, 0), len(r.lines))]
}

func (r *run) play(from mark) (err error) {
	defer catchFault(&err)
	r.logAt = from.LogAt
	r.rewind(from)
	for steps := 0; ; steps++ {
		switch signal := r.step().(type) {
		case paused:
			r.explainGifts()
			r.typed.discard(r)
			return nil
		case refused:
			return signal.error
		case diverged:
			r.notes = append(r.notes, DivergedNote)
			r.Tape, r.rand = r.Tape[:signal.at], r.core.Rand
			r.rewind(r.Step)
			continue
		}
		if r.cursor == len(r.Tape) && r.Reopened == nil {
			r.Amending, r.Spare = false, nil
		}
		if r.typed.fed && !r.core.Busy() {
			r.typed.discardDice(r)
			r.typed.rolling = nil
		}
		r.frozen = r.frozen || steps > maxSteps
		r.Step = mark{snap(r.core), r.cursor, r.logAt + len(r.lines), r.stock}
	}
}

func (r *run) step() (signal any) {
	rules := r.core.Step
	r.opens = !r.core.Busy()
	if r.core.Phase == engine.Over {
		rules = r.core.Idle
	}
	for signal = interruption(rules); signal == (dropped{}); {
		signal = interruption(r.core.Settle)
	}
	return signal
}

// recall returns the answer that the tape, or what followed an amended blow, has for a question.
func (r *run) recall(kind entryKind, ask engine.Ask, fits func(*entry) bool) *entry {
	answers := func(e entry) bool { return e.Kind == kind && e.Ask == ask && e.Trigger == r.firingKey() && fits(&e) }
	if r.cursor < len(r.Tape) {
		if !answers(r.Tape[r.cursor]) {
			panic(diverged{r.cursor})
		}
		r.cursor++
		return &r.Tape[r.cursor-1]
	}
	r.asked++
	if e, found := r.reuse(answers); found {
		r.record(e)
		return &e
	}
	return nil
}

func (r *run) firingKey() string {
	if r.core.Firing == nil {
		return ""
	}
	return r.core.Firing.Key
}

func (r *run) record(e entry) {
	if e.Kind != commandEntry && e.Kind != blowEntry && r.reopens(e.Ask) {
		r.Reopened = nil
	}
	if !r.unattended {
		if e.First = len(r.Tape) == r.Step.TapeAt; e.Kind != commandEntry {
			e.Trigger = r.firingKey()
		}
		r.Tape, r.cursor = append(r.Tape, e), r.cursor+1
	}
}

// handedOver reports whether the tape has ended and the successor is now the Source.
func (r *run) handedOver() bool {
	if r.successor == nil || r.cursor < len(r.Tape) {
		return false
	}
	if r.core.Chance == engine.Chance(r) {
		r.core.Source = *r.successor
	}
	return true
}

// interject carries out the commands that come before the answer to a question, and reports whether they changed anything.
func (r *run) interject(ask engine.Ask, opens bool) (changed bool) {
	for r.nextIsCommand() {
		phase, who, whom := r.core.Phase, r.stands(ask.Who), r.stands(ask.Whom)
		var pending voice.Question
		if r.cursor == r.ruledAt && !opens {
			pending = r.voice.Question(ask) // worded now, since the command may change what it is about
		}
		if quiet := r.obey(); quiet {
			continue
		}
		changed = true
		gone := who && !r.stands(ask.Who) || whom && !r.stands(ask.Whom)
		if !ask.Topic.Enters() && (opens || gone || r.core.Phase != phase) {
			if pending.Title != "" && !pending.Bag {
				r.notes = append(r.notes, fmt.Sprintf("“%s” was left unanswered, so nothing comes of it. `undo` goes back to it.", pending.Title))
			}
			panic(dropped{})
		}
	}
	return changed
}

func (r *run) stands(id engine.ID) bool { return id != engine.Nobody && r.core.Bodies[id].In() }

func (r *run) nextIsCommand() bool {
	for r.cursor == len(r.Tape) && r.laterIsDue() && r.Later[0].Kind == commandEntry {
		if e, fits := r.refit(r.Later[0]); fits {
			r.record(e)
			r.cursor--
		}
		r.Later = r.Later[1:]
	}
	return r.cursor < len(r.Tape) && r.Tape[r.cursor].Kind == commandEntry
}

// refit holds a command that came after an amended blow against the fight as it now stands.
func (r *run) refit(e entry) (fitted entry, fits bool) {
	if e.Command == nil {
		return e, true
	}
	a := r.args()
	spec, err := r.ruling(e.Command.Name)
	if err == nil {
		e.Command = new(*e.Command)
		*e.Command, err = spec.Vet(a, *e.Command)
	}
	if r.notes = append(r.notes, a.Notes...); err != nil {
		r.notes = append(r.notes, fmt.Sprintf("The `%s` that came after that blow was taken back: %v.", e.Command.Name, err))
	}
	return e, err == nil
}

func (r *run) args() *voice.Args {
	return &voice.Args{Common: voice.Common{Core: r.core}, Voice: r.voice}
}

// ruling finds one of the commands that go on the tape.
func (r *run) ruling(name string) (*voice.Spec, error) {
	return find(rulings.All(voice.Common{Core: r.core}, r.voice), name)
}

// obey runs the command at the cursor.
func (r *run) obey() (quiet bool) {
	at, a := r.cursor, r.args()
	r.cursor++
	spec, c, err := r.taped(r.Tape[at], a)
	if err != nil {
		panic(diverged{at})
	}
	if at == r.ruledAt && r.cursor == len(r.Tape) && !r.faces.Done() {
		r.typed.Typed, r.typed.from = r.faces, GM
	}
	a.Speaker, r.speaker = r.Tape[at].Told, r.Tape[at].Told
	defer func(from int) {
		// A ruling is read apart from the exchange that it interrupts. A secret one must leave no mark on what players read.
		if r.speaker = ""; from < len(r.lines) && !r.lines[from].Secret {
			r.lines[from].Opens, r.opens = true, true
		}
	}(len(r.lines))
	a.Log, a.Invest = r.say, func(n int) { r.typed.magicDice = n }
	r.core.Aside(func() { err = spec.Run(a, &c) })
	r.typed.magicDice = 0
	switch {
	case err != nil && at == r.ruledAt:
		r.refuse("%w", err)
	case err != nil:
		panic(diverged{at})
	case at == r.ruledAt:
		r.Quiet, r.notes = a.Quiet, append(r.notes, a.Notes...)
		r.typed.discard(r) // the command's dice are not for the question that it interrupted
	}
	return a.Quiet
}

// taped returns the command that an entry holds.
func (r *run) taped(e entry, a *voice.Args) (*voice.Spec, voice.Command, error) {
	if e.Command == nil {
		return r.legacy(e, a)
	}
	spec, err := r.ruling(e.Command.Name)
	return spec, *e.Command, cmp.Or(err, a.InCast(e.Command))
}

// Hear implements engine.Sink.
func (r *run) Hear(event engine.Event) {
	if _, turn := event.(engine.TurnBegan); turn {
		r.typed.botFor = engine.Nobody
	}
	if r.successor != nil {
		return
	}
	line, common := r.voice.Line(event), voice.Common{Core: r.core}
	switch e := event.(type) {
	case engine.TurnBegan, engine.RoundBegan:
		r.stock = common.Restock(r.stock)
	case engine.Damaged:
		line.Gist = common.DamageGist(r.blow, e)
	case engine.Ended:
		defer func() {
			for _, line := range voice.Recap(common, r.voice, r.stock) {
				r.say(line)
			}
			r.stock = nil
		}()
	}
	r.say(line)
}

// say logs a line. The Gist of one with no words goes to the line before it, which is the roll that it came of.
func (r *run) say(line voice.Line) {
	if line.Text != "" {
		line.Opens, r.opens = line.Opens || r.opens || line.Kind == voice.TurnLine, line.Kind.StandsAlone()
		r.lines = append(r.lines, line)
	} else if n := len(r.lines); line.Gist.Text != "" && r.logAt+n > r.Step.LogAt {
		r.lines[n-1].Gist = line.Gist
	}
}

// opening notes a question that starts an exchange. The one that the typed line answers has been counted already.
func (r *run) opening(pausing bool) { r.Opens = r.Opens || pausing || r.asked > 1 }

func (r *run) pause(ask engine.Ask, p pending) {
	if !r.reopens(ask) {
		r.Reopened = nil
	}
	if r.typed.unread && !r.frozen {
		r.refuse("%w", r.notUnderstood(&p))
	}
	r.prompt, r.prompt.ask = p, ask
	panic(paused{})
}

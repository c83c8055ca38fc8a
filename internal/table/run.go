package table

import (
	"fmt"
	"runtime/debug"
	"slices"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/rulesets"
	"fray/internal/rulings"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// maxSteps is how many steps the bots may take on one line before the GM is asked for the next.
const maxSteps = 20_000

const divergedNote = "Some answers no longer fit the fight, and were taken back."

// run plays a game from a mark to the next prompt. It is the game's Source, and builds the next frame.
type run struct {
	frame
	typed typed
	rand  dice.Rand
	saved []sheet.Combatant
	// ruledAt is the place on the tape of a command that has just been typed, or -1.
	ruledAt int
	// frozen runs replay the tape, and stop at whatever is asked next.
	frozen bool
	// unattended runs keep no tape, and stop when the fight is over.
	unattended bool
	// successor takes over as the Source where the tape ends.
	successor *engine.Source

	game   engine.Game
	core   *engine.Core
	voice  voice.Voice
	cursor int  // the next entry of the tape
	struck bool // a blow has landed beyond the tape
	asked  int  // how many questions have come beyond the tape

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

func (r *run) take(g engine.Game) {
	r.game, r.core, r.voice = g, g.Base(), rulesets.Of(g.Base().Rules).Voice(g)
	r.core.Source = engine.Source{Rand: r.rand, Chance: r, Chooser: r, Referee: r, Sink: r}
}

func (r *run) rewind(to mark) {
	r.take(to.game.Clone())
	r.Step, r.cursor, r.lines = to, to.TapeAt, r.lines[:min(max(to.LogAt-r.logAt, 0), len(r.lines))]
}

func (r *run) play(from mark) (err error) {
	defer catchFault(&err)
	r.logAt = from.LogAt
	r.rewind(from)
	for steps := 0; ; steps++ {
		switch signal := r.step().(type) {
		case paused:
			r.typed.discard(r)
			return nil
		case refused:
			return signal.error
		case diverged:
			r.notes = append(r.notes, divergedNote)
			r.Tape, r.rand = r.Tape[:signal.at], r.core.Rand
			r.rewind(r.Step)
			continue
		}
		if r.cursor == len(r.Tape) {
			r.Amending, r.Spare = false, nil
		}
		if r.typed.fed && !r.game.Busy() {
			r.typed.discardDice(r)
		}
		r.frozen = r.frozen || steps > maxSteps
		r.Step = mark{snap(r.game), r.cursor, r.logAt + len(r.lines)}
	}
}

func (r *run) step() (signal any) {
	rules := r.game.Step
	if r.core.Phase == engine.Over {
		rules = r.core.Idle
	}
	for signal = interruption(rules); signal == (dropped{}); {
		signal = interruption(r.game.Settle)
	}
	return signal
}

// recall returns the answer that the tape, or what followed an amended blow, has for a question.
func (r *run) recall(kind entryKind, ask engine.Ask, fits func(*entry) bool) *entry {
	answers := func(e entry) bool { return e.Kind == kind && e.Ask == ask && fits(&e) }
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

func (r *run) record(e entry) {
	if !r.unattended {
		e.First = len(r.Tape) == r.Step.TapeAt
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
		if quiet := r.obey(); quiet {
			continue
		}
		changed = true
		gone := who && !r.stands(ask.Who) || whom && !r.stands(ask.Whom)
		if ask.Topic != engine.AskHP && (opens || gone || r.core.Phase != phase) {
			panic(dropped{})
		}
	}
	return changed
}

func (r *run) stands(id engine.ID) bool { return id != engine.Nobody && r.core.Bodies[id].In() }

func (r *run) nextIsCommand() bool {
	if r.cursor == len(r.Tape) && r.laterIsDue() && r.Later[0].Kind == commandEntry {
		r.record(r.Later[0])
		r.cursor, r.Later = r.cursor-1, r.Later[1:]
	}
	return r.cursor < len(r.Tape) && r.Tape[r.cursor].Kind == commandEntry
}

// obey runs the command at the cursor.
func (r *run) obey() (quiet bool) {
	at, common := r.cursor, voice.Common{Core: r.core}
	r.cursor++
	args := voice.Args{
		Typed: voice.Read(r.Tape[at].Line), Common: common, Game: r.game, Voice: r.voice,
		Log: r.say, Saved: r.saved, Added: r.Tape[at].Added,
	}
	args.Answer = func(words *voice.Typed) {
		if !atDice(words) {
			return
		}
		if at == r.ruledAt && r.cursor == len(r.Tape) {
			r.typed.Typed, r.typed.from = *words, GM
		}
		words.Rest()
	}
	if at == r.ruledAt {
		defer func() { r.Tape[at].Added, r.Quiet = args.Added, args.Quiet }()
	}
	commands, name := rulings.All(common, r.voice), args.Next()
	i := slices.IndexFunc(commands, func(c voice.Command) bool { return c.Name == name })
	if i < 0 {
		panic(diverged{at})
	}
	resolving, casting := r.core.Resolving, r.core.Casting
	err := commands[i].Run(&args)
	if err == nil {
		err = args.End()
	}
	r.core.Resolving, r.core.Casting = resolving, casting
	if at == r.ruledAt {
		r.typed.discard(r) // the command's dice are not for the question that it interrupted
	}
	switch {
	case err != nil && at == r.ruledAt:
		r.refuse("%w\nFor example: %s", err, commands[i].Example)
	case err != nil:
		panic(diverged{at})
	}
	return args.Quiet
}

// Hear implements engine.Sink.
func (r *run) Hear(event engine.Event) {
	if _, turn := event.(engine.TurnBegan); turn {
		r.typed.botFor = engine.Nobody
	}
	if r.successor == nil {
		r.say(r.voice.Line(event))
	}
}

func (r *run) say(line voice.Line) {
	if line.Text != "" {
		r.lines = append(r.lines, line)
	}
}

// opening notes a question that starts an exchange. The one that the typed line answers has been counted already.
func (r *run) opening(pausing bool) { r.Opens = r.Opens || pausing || r.asked > 1 }

func (r *run) pause(p pending) {
	if r.typed.unread && !r.frozen {
		r.refuse("%w", r.notUnderstood(&p))
	}
	r.prompt = p
	panic(paused{})
}

package turns

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Loop is the turn order `until_hurt`. The party goes in order of CHA, and a turn is one go after another,
// until one in which its owner is hurt or nobody else is. One foe acts only when a PC has been hurt on their own turn (L3 to L7).
type Loop struct {
	*engine.Core
	Place
	// Order is the party by the CHA on their sheets.
	Order []engine.ID
	// Idlers are the foes still to take their go at this round's end.
	Idlers []engine.ID
	// Called are those whom the GM has told to act next.
	Called []engine.ID
}

// Place is where the Loop stands.
type Place struct {
	// Paused is a PC's turn that the GM has interrupted. With none, its Who is Nobody.
	Paused engine.Turn
	// Next is the place in Order of the next PC to go.
	Next int
	// Closing is set once the last PC's turn of the round is done.
	Closing bool
	// Answering is set while a foe may act because the last turn's PC was hurt.
	Answering bool
	// Calm is set outside combat, until someone does damage.
	Calm bool
	// Interrupting is set once the GM has called someone during this turn. Those called before it began wait for its end.
	Interrupting bool

	foesGoOnce, foesMayStop, idlersAct bool
}

type (
	// CombatBegan is the first damage, which switches the loop on.
	CombatBegan struct{}
	// TurnEnded says why a turn is over, and whether a foe may answer it.
	TurnEnded struct {
		Who      engine.ID
		How      engine.TurnEnd
		Provokes bool
	}
	// TurnResumed is an interrupted turn going on.
	TurnResumed struct{ Who engine.ID }
)

func (CombatBegan) Event() {}
func (TurnEnded) Event()   {}
func (TurnResumed) Event() {}

// NewLoop returns that turn order for a fight.
func NewLoop(c *engine.Core) engine.Turns { return &Loop{Core: c, Place: Place{Paused: engine.NoTurn}} }

// Step implements engine.Turns. A step goes as far as it can without a decision, which must open a step of its own.
func (l *Loop) Step() {
	c := l.Core
	for n := c.Stride; n > 0 && c.Phase == engine.Fighting; n-- {
		switch {
		case c.Unsettled && !c.Exchange.Busy():
			c.Review()
			continue
		case c.Turn.Stage == engine.Acting:
			c.Exchange.Play()
		case c.Turn.Stage != engine.Between:
		case l.Answering:
			l.answer()
		case l.Waiting():
			l.wait()
		}
		if l.Calm {
			l.noticeDamage()
		}
		if c.Turn.Stage == engine.Played {
			l.judge()
		}
		if c.Turn.Stage != engine.Acting {
			l.moveOn()
		}
	}
	if c.Live {
		l.reviseTerms()
	}
}

// judge says whether another go follows the one that has been played (L4, L6).
func (l *Loop) judge() {
	switch t := &l.Turn; {
	case t.Hurt&engine.ActorHurt != 0:
		t.Stage, t.How = engine.Ending, engine.WasHurt
	case t.How == engine.Stopped:
		t.Stage = engine.Ending
	case t.Hurt&engine.OtherHurt == 0 || t.Goes >= mostGoes:
		t.Stage, t.How = engine.Ending, engine.HurtNobody
	case t.Single:
		t.Stage, t.How = engine.Ending, engine.OneGo
	case t.How != engine.Unended:
		t.Stage = engine.Ending
	default:
		if t.NextGo(); l.Interrupting {
			l.makeWay()
		}
	}
}

// mostGoes ends a turn that could go on for ever, as when a power hurts someone without costing them HP.
const mostGoes = 999

// moveOn goes from a turn that is over to the next.
//
//go:noinline
func (l *Loop) moveOn() {
	c := l.Core
	if c.Unsettled && c.Chooser == nil && c.Phase == engine.Fighting {
		c.Review()
	}
	if c.Unsettled || c.Phase != engine.Fighting {
		return
	}
	if t := &c.Turn; t.Stage == engine.Ending { // whether a foe answers is settled first, so that the upkeep lets none act (P4)
		l.Answering = l.provokes() && len(c.Standing[sheet.Foes]) > 0
		engine.Tell(c, TurnEnded{t.Who, t.How, l.Answering})
		c.EndTurn()
	}
	switch {
	case c.Unsettled || c.Turn.Stage != engine.Between:
	case !l.Answering:
		l.nextTurn()
	case c.Chooser != nil:
	default:
		l.Answering = false
		if foe := l.UsualFoe(); foe != engine.Nobody {
			l.beginTurn(c.Bodies[foe], engine.Answer)
		}
	}
}

// provokes reports whether the turn that is over lets a foe act (L5).
func (l *Loop) provokes() bool {
	return l.Turn.How == engine.WasHurt && l.Bodies[l.Turn.Who].Side == sheet.Party && !l.Turn.Why.BeforeCombat()
}

func (l *Loop) beginTurn(b *engine.Body, why engine.Occasion) {
	l.Answering, l.Interrupting = false, false
	l.BeginTurn(b, why)
	l.setTerms(&l.Turn)
}

// setTerms says how long a turn may last, and whether its owner may end it sooner (L3, L6, L7).
func (l *Loop) setTerms(t *engine.Turn) {
	foe := l.Bodies[t.Who].Side == sheet.Foes
	t.Single = t.Why == engine.Idle || t.Why.BeforeCombat() || l.foesGoOnce && foe
	t.Bound = !l.foesMayStop && !t.Why.BeforeCombat() && foe
}

// reviseTerms follows a change that the GM may have made to the options or to someone's side.
func (l *Loop) reviseTerms() {
	for _, t := range [...]*engine.Turn{&l.Turn, &l.Paused} {
		if t.Who != engine.Nobody {
			l.setTerms(t)
		}
	}
}

// nextTurn finds who goes next: anyone whom the GM has called, anyone owed an extra turn, the party in order, then the idle foes.
func (l *Loop) nextTurn() {
	switch {
	case (len(l.Called) > 0 || l.Paused.Who != engine.Nobody) && l.interlude(), l.Calm:
	case len(l.Owed) > 0:
		if b := l.NextOwed(); b != nil {
			l.beginTurn(b, engine.Extra)
		}
	default:
		for !l.nextPC() && !l.nextIdler() && l.nextRound() {
		}
	}
}

func (l *Loop) nextPC() bool {
	for l.Next < len(l.Order) {
		pc := l.Bodies[l.Order[l.Next]]
		if l.Next++; pc.In() && pc.Side == sheet.Party {
			if pc.Skips {
				l.Skip(pc)
			} else {
				l.beginTurn(pc, engine.InOrder)
			}
			return true
		}
	}
	return false
}

// nextIdler gives one go to each foe who was not in close combat when the last PC's turn was done (L7).
func (l *Loop) nextIdler() bool {
	if !l.Closing && l.idlersAct {
		for _, id := range l.Standing[sheet.Foes] {
			if !l.Exchange.InCloseCombat(l.Bodies[id]) {
				l.Idlers = append(l.Idlers, id)
			}
		}
	}
	l.Closing = true
	for len(l.Idlers) > 0 {
		if foe := l.Bodies[engine.Shift(&l.Idlers)]; foe.In() && foe.Side == sheet.Foes {
			l.beginTurn(foe, engine.Idle)
			return true
		}
	}
	return false
}

// nextRound starts a round if it can, and reports whether play goes straight on.
func (l *Loop) nextRound() bool {
	if !l.NewRound() {
		return false
	}
	if l.Live || l.Summoned > 0 { // only a GM changes sides or CHA, and only a summons adds to the party without one
		l.rank()
	}
	l.Next, l.Closing = 0, false
	return !l.Unsettled
}

// rank puts the party in order of CHA, ties in listed order, with nobody left to go.
func (l *Loop) rank() {
	l.Order = l.Order[:0]
	for _, b := range l.Bodies {
		if b.Side == sheet.Party {
			l.Order = append(l.Order, b.ID)
		}
	}
	slices.SortStableFunc(l.Order, func(a, b engine.ID) int { return l.Bodies[b].Sheet.Cha.N - l.Bodies[a].Sheet.Cha.N })
	l.Next = len(l.Order)
}

// Actor implements engine.Turns. Someone who was hurt in a go that is over has lost the turn already.
func (l *Loop) Actor() engine.ID {
	if t := &l.Turn; (t.Stage == engine.Acting || t.Stage == engine.Played && t.Hurt&engine.ActorHurt == 0) && l.Bodies[t.Who].In() {
		return t.Who
	}
	return engine.Nobody
}

// Bind implements engine.Part. A PC who joins has the round's last turn.
func (l *Loop) Bind(known int) {
	l.foesGoOnce, l.foesMayStop, l.idlersAct = FoeTurn.Is("one_action", l.Options), FoeTurn.Is("may_stop", l.Options), IdleFoes.Is("act", l.Options)
	for _, b := range l.Bodies[known:] {
		if b.Side == sheet.Party {
			l.Order = append(l.Order, b.ID)
		}
	}
	if (known < len(l.Bodies) || l.Phase == engine.Unstarted) && l.Round == 0 {
		l.rank()
	}
	l.reviseTerms()
}

// Settle implements engine.Part. Harm that the GM deals before a go is under way ends the actor's turn at once, and keeps nobody's going.
func (l *Loop) Settle() {
	if l.reviseTerms(); l.Calm {
		l.noticeDamage()
	}
	switch t := &l.Turn; {
	case t.Stage == engine.Played:
		l.judge()
	case t.Stage != engine.Acting || t.Underway:
	case t.Hurt&engine.ActorHurt != 0:
		t.Stage, t.How = engine.Ending, engine.WasHurt
	default:
		t.Hurt = 0
	}
}

// CopyFrom implements engine.Part.
func (l *Loop) CopyFrom(other *engine.Core) {
	from := other.Turns.(*Loop)
	l.Place = from.Place
	l.Order = append(l.Order[:0], from.Order...)
	l.Idlers = append(l.Idlers[:0], from.Idlers...)
	l.Called = append(l.Called[:0], from.Called...)
}

// AppendKey implements engine.Part.
func (l *Loop) AppendKey(key []byte) []byte {
	key = engine.AppendInts(key, engine.Bit(l.Closing)|engine.Bit(l.Calm)<<1|engine.Bit(l.Answering)<<2|engine.Bit(l.Interrupting)<<3, int(l.Paused.Who))
	switch t := &l.Turn; {
	case t.Stage == engine.Ending && l.provokes(), l.Answering:
		key = engine.AppendInts(key, 1, int(t.Who), int(t.Target))
	case t.Stage == engine.Ending:
		key = engine.AppendInts(key, 2, engine.Bit(t.Why == engine.Opening))
	case t.Stage == engine.Acting && !t.Underway:
		key = engine.AppendInts(key, 3, int(t.Why))
	case t.Stage != engine.Between:
		key = engine.AppendInts(key, 4, int(t.Why), int(t.How), int(t.Hurt&^engine.HPLost), int(t.Target))
	default:
		key = append(key, 0)
	}
	for _, list := range [...][]engine.ID{l.Order[l.Next:], l.Idlers, l.Called} {
		for _, id := range list {
			if l.Matters(id) {
				key = engine.AppendInts(key, id)
			}
		}
		key = engine.AppendInts(key, engine.Nobody)
	}
	return key
}

package turns

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// UsualFoe is who answers a hurt PC unless the GM picks another: the target of the PC's last go (L5).
// If that is no foe in the fight, the exchange may name another. With none it is Nobody.
func (l *Loop) UsualFoe() engine.ID {
	if id := l.Turn.Target; id != engine.Nobody && l.Bodies[id].In() && l.Bodies[id].Side == sheet.Foes {
		return id
	}
	return l.Exchange.StandIn(l.Bodies[l.Turn.Who])
}

// answer lets one foe act, because a PC was hurt on their own turn.
func (l *Loop) answer() {
	usual := l.UsualFoe()
	move := engine.Aimed(engine.Name, usual, 0)
	if usual == engine.Nobody {
		move = engine.Just(engine.Done)
	}
	if l.Chooser != nil && len(l.Standing[sheet.Foes]) > 0 {
		move = l.chooseAnswer(move)
	}
	switch l.Answering = false; move.Verb {
	case engine.Done:
	case engine.Name:
		l.beginTurn(l.Bodies[move.Target], engine.Answer)
	default:
		foe, target := l.Bodies[usual], l.Bodies[move.Target]
		l.beginTurn(foe, engine.Answer)
		if l.Moments == 0 || !l.Unsettled && foe.In() && target.In() && slices.Contains(l.Exchange.Blows(foe, target), move) { // the start of its turn may have changed things
			l.Exchange.Open(move)
		}
	}
}

// chooseAnswer asks which foe acts. To save a GM a line, the usual foe's attacks are on offer too.
func (l *Loop) chooseAnswer(usual engine.Move) engine.Move {
	return l.Chooser.Choose(&engine.Choice{
		Ask: engine.ForGM(AskAnswer), Opens: true,
		Options: func() []engine.Move {
			others := slices.DeleteFunc(slices.Clone(l.Standing[sheet.Foes]), func(id engine.ID) bool { return id == usual.Target })
			moves := engine.Names([]engine.Move{usual}, others...)
			if usual.Verb == engine.Done {
				return moves
			}
			for _, id := range l.Standing[sheet.Party] {
				if l.Live {
					moves = append(moves, l.Exchange.Blows(l.Bodies[usual.Target], l.Bodies[id])...)
				}
			}
			return append(moves, engine.Just(engine.Done))
		},
		Bot: func() engine.Move { return usual },
	})
}

// Volunteer implements engine.Turns. A foe who casts while an answer is due is the one who answers.
func (l *Loop) Volunteer(b *engine.Body) {
	if l.Answering && l.Phase == engine.Fighting && b.In() && b.Side == sheet.Foes {
		l.beginTurn(b, engine.Answer)
	}
}

// Call has some combatants each take a turn as soon as may be, on the GM's word. They take the place of a foe's answer that is due.
func (l *Loop) Call(ids []engine.ID) {
	for _, id := range ids {
		if !slices.Contains(l.Called, id) {
			l.Called = append(l.Called, id)
		}
	}
	if l.Answering, l.Interrupting = false, true; l.Turn.Stage == engine.Acting && !l.Turn.Underway {
		l.makeWay()
	}
}

// makeWay interrupts a turn between its goes, for those who were called. A PC's turn goes on after them, and anyone else's ends.
func (l *Loop) makeWay() {
	if t := &l.Turn; t.Why == engine.InOrder || t.Why == engine.Extra {
		l.Paused, t.Stage = *t, engine.Between
	} else {
		t.Stage, t.How = engine.Ending, engine.Stopped
	}
}

// interlude starts a turn that the GM has called for, or goes back to the one that it interrupted.
func (l *Loop) interlude() bool {
	why := engine.Called
	if l.Calm {
		why = engine.Outside
	}
	for len(l.Called) > 0 {
		if b := l.Bodies[engine.Shift(&l.Called)]; b.In() {
			l.beginTurn(b, why)
			return true
		}
	}
	turn := l.Paused
	if l.Paused = engine.NoTurn; turn.Who == engine.Nobody || !l.Bodies[turn.Who].In() {
		return false
	}
	l.Turn, l.Turn.Hurt, l.Turn.Begun = turn, 0, false
	l.Interrupting = false
	engine.Tell(l.Core, TurnResumed{turn.Who})
	return true
}

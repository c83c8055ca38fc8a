package odds

import (
	"context"
	"math"
	"slices"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
)

// An Offer is a choice at a moment, with what each of its moves holds for the chooser.
type Offer struct {
	engine.Ask
	Moment    engine.Moment
	Moves     []engine.Move
	Prospects []Prospect
}

// A meeting is looked for on this many sets of dice, for this many steps each.
const meetingTries, meetingSteps = 20, 5000

// Meet stages the first blow between two opponents of a setup, and returns the attacker's ways of making it
// and then, if the plain attack can leave the target a choice, the target's answers. It returns none if the two never meet.
//
// Both are unhurt, with average HP and abilities where those are rolled. The attacker closes in if it must, while everyone else waits.
// Each exchange gets effort times the budget of Exchange.
func Meet(ctx context.Context, setup *engine.Setup, newGame func(*engine.Setup) *engine.Core, attacker, target engine.ID, effort float64) []Offer {
	setup = staged(setup, attacker, target)
	for try := range meetingTries {
		// Some only ever get a turn by being attacked, so after the first try the target does not wait.
		m := meeting{ctx: ctx, game: newGame(setup), attacker: attacker, target: target, provoked: try > 0, effort: effort}
		c := m.game
		c.Source = engine.Source{Rand: dice.NewRand(0, uint64(try)), Chooser: &m, Referee: &m}
		for steps := 0; steps < meetingSteps && c.Phase != engine.Over && m.offers == nil && ctx.Err() == nil; steps++ {
			m.game.Step()
		}
		if m.offers != nil {
			return m.offers
		}
	}
	return nil
}

func staged(setup *engine.Setup, attacker, target engine.ID) *engine.Setup {
	setup = setup.Draft()
	setup.Opening, setup.Surprise = nil, nil
	for id := range setup.Cast {
		s := *setup.Cast[id].Sheet
		s.HP = dice.Const(max(int(math.Round(s.HP.Mean())), 1))
		for a := range sheet.Ability(sheet.Abilities) {
			s.Written(a).Dice = nil
		}
		s.Count = sheet.Number{}
		s.Tactics.FleeAt, s.Tactics.PassAt, s.Tactics.Focus = nil, nil, setup.Cast[attacker].Label
		if engine.ID(id) == attacker {
			s.Tactics.Focus = setup.Cast[target].Label
		}
		setup.Cast[id].Sheet = &s
	}
	return setup
}

type meeting struct {
	ctx              context.Context
	game             *engine.Core
	attacker, target engine.ID
	provoked         bool
	effort           float64
	offers           []Offer
}

// Rule lets a blow on the way to the meeting do no more than sting: it counts as hurting, but leaves HP as it was.
func (m *meeting) Rule(blow engine.Blow) engine.Ruling {
	sting := min(blow.Damage, 1)
	m.game.Bodies[blow.At].HP += sting
	return engine.Ruling{Damage: sting, NoWound: true}
}

func (m *meeting) Choose(c *engine.Choice) engine.Move {
	if !c.Opens || m.game.Busy() || m.offers != nil {
		return c.Bot()
	}
	moves := slices.Clone(c.Options())
	switch wait := engine.Just(engine.Done); {
	case c.Who == m.attacker:
		m.consider(c.Ask, slices.DeleteFunc(moves, func(move engine.Move) bool { return move.Target != m.target }))
	case c.Who != engine.Nobody && slices.Contains(moves, wait) && (c.Who != m.target || !m.provoked):
		return wait
	}
	return c.Bot()
}

// consider makes the offers, if any of these moves can harm the target.
func (m *meeting) consider(ask engine.Ask, moves []engine.Move) {
	attack := Offer{Ask: ask, Moment: engine.Now(m.game)}
	for _, move := range moves {
		if p := m.prospect(&attack, move); p.Dealt != (Harm{}) || p.Taken != (Harm{}) {
			attack.Moves, attack.Prospects = append(attack.Moves, move), append(attack.Prospects, p)
		}
	}
	if !slices.ContainsFunc(attack.Prospects, func(p Prospect) bool { return p.Dealt != Harm{} }) {
		return
	}
	m.offers = []Offer{attack}
	if answer, ok := attack.answer(m.target); ok {
		for _, move := range answer.Moves {
			answer.Prospects = append(answer.Prospects, m.prospect(&answer, move))
		}
		m.offers = append(m.offers, answer)
	}
}

func (m *meeting) prospect(o *Offer, move engine.Move) Prospect {
	return exchangeWithin(m.ctx, o.Moment, o.Who, &move, int(m.effort*exchangeSteps), int(max(m.effort, 1)*sampleSteps))
}

// answer looks for dice on which the offer's first move leaves the target a choice.
func (o *Offer) answer(target engine.ID) (Offer, bool) {
	f := firstAsked{game: o.Moment.Before.Clone(), who: target}
	for try := range uint64(meetingSteps) {
		o.Moment.Resume(f.game, engine.Source{Rand: dice.NewRand(0, try), Chooser: &engine.FirstMove{Move: &o.Moves[0]}})
		for f.game.Chooser = &f; f.game.Busy() && f.offer.Moves == nil; {
			f.game.Step()
		}
		if f.offer.Moves != nil {
			return f.offer, true
		}
	}
	return Offer{}, false
}

// firstAsked notes the first choice that one combatant is given.
type firstAsked struct {
	game  *engine.Core
	who   engine.ID
	offer Offer
}

func (f *firstAsked) Choose(c *engine.Choice) engine.Move {
	if f.offer.Moves == nil && c.Opens && c.Who == f.who {
		f.offer = Offer{Ask: c.Ask, Moment: engine.Now(f.game), Moves: slices.Clone(c.Options())}
	}
	return c.Bot()
}

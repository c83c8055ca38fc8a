package smart

import (
	"slices"

	"fray/internal/engine"
)

// shortlist picks the moves that are worth a trial beside the plain bot's. Trying every manner of move on every target
// would spread the playouts too thin, so it takes each manner at one target, and the usual manner at each target.
func (p *player) shortlist(who engine.ID, plain engine.Move, options []engine.Move) []engine.Move {
	c := p.moment.Before
	options = p.loyal(who, options)
	usual := plain
	if i := slices.IndexFunc(options, func(m engine.Move) bool { return m.Target != engine.Nobody }); i >= 0 && plain.Target == engine.Nobody {
		usual = options[i]
	}
	list := []engine.Move{plain}
	for _, move := range options {
		i := slices.IndexFunc(list, func(m engine.Move) bool { return manner(m) == manner(move) })
		switch {
		case move == plain, move.Verb == engine.Rout, move.Verb == engine.Yield: // leaving the fight doesn't win it
		case i < 0 || manner(move) == manner(usual) || move.Verb == engine.Cast || move.Target == engine.Nobody:
			list = append(list, move)
		case list[i].Target == usual.Target || list[i].Target == engine.Nobody:
		case move.Target == usual.Target || c.Bodies[move.Target].HP < c.Bodies[list[i].Target].HP:
			list[i] = move
		}
	}
	return list
}

// manner is a move apart from its target.
func manner(m engine.Move) engine.Move {
	m.Target = engine.Nobody
	return m
}

// loyal leaves out the moves that help an opponent or harm anyone else, whatever a playout might make of them.
func (p *player) loyal(who engine.ID, options []engine.Move) (moves []engine.Move) {
	c := p.moment.Before
	me := c.Bodies[who]
	var atOpponents [1 << 8]bool // by Verb
	for _, move := range options {
		atOpponents[move.Verb] = atOpponents[move.Verb] || move.Target != engine.Nobody && me.Opposes(c.Bodies[move.Target])
	}
	for _, move := range options {
		var keep bool
		switch {
		case move.Target == engine.Nobody:
			keep = true
		case move.Verb == engine.Cast:
			keep = c.Hostile(c.Powers(me)[move.Item].Power) == me.Opposes(c.Bodies[move.Target]) &&
				(c.Bodies[move.Target].Side == me.Side || me.Opposes(c.Bodies[move.Target]))
		case me.Opposes(c.Bodies[move.Target]):
			keep = true
		default:
			keep = !atOpponents[move.Verb] && c.Bodies[move.Target].Side == me.Side && p.cures(move)
		}
		if keep {
			moves = append(moves, move)
		}
	}
	return moves
}

// cures reports whether a move rids its target of a condition, as putting out a friend's fire does.
func (p *player) cures(move engine.Move) bool {
	before := p.moment.Before.Bodies[move.Target].Conditions
	return before != 0 && before&^p.begin(&move, 0).Bodies[move.Target].Conditions != 0
}

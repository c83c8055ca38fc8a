package fray

import (
	"context"

	"fray/internal/sim"
)

// Settings say how much to simulate. The zero value is a good start.
type Settings struct {
	// Fights is how many to play. With 0 it is 100,000, or fewer for a horde or the smart bot.
	Fights int
	Seed   uint64
	// Workers is how many goroutines play. With 0 there is one for each core. It never changes the result.
	Workers int
}

// Result is what a simulation found.
type Result struct {
	Fights                   int
	PartyWins, FoesWin, Draw Chance
	// Capped fights were stopped unfinished, and are among the draws.
	Capped Chance
	// AnyPCDead is the chance that at least one of the party dies.
	AnyPCDead Chance
	// Rounds and Attacks are means for a fight.
	Rounds, Attacks float64
	// Combatants are the party and then the foes, in listed order.
	Combatants []Combatant
}

// Chance is how often something happened, from 0 to 1, with its 95% Wilson interval.
type Chance struct{ P, Low, High float64 }

// Combatant is how the fights ended for one creature.
type Combatant struct {
	// Name is numbered where several share it: Goblin 2.
	Name string
	// Out includes Dead and Fled.
	Out, Dead, Fled Chance
	// HP is the mean at the fight's end.
	HP float64
}

// Simulate has bots play the encounter many times, with the figures that `fray sim` gives for the same seed.
// If ctx ends first it returns ctx's error, together with the result so far if any fight was finished.
func (e *Encounter) Simulate(ctx context.Context, s Settings) (*Result, error) {
	found, err := sim.Run(ctx, e.sheet, sim.Settings{Fights: s.Fights, Seed: s.Seed, Workers: s.Workers})
	if err != nil {
		return nil, err
	}
	r := &Result{
		Fights: found.Fights, Rounds: found.Rounds.Mean.Mean, Attacks: found.Attacks.Mean,
		PartyWins: Chance(found.Outcomes.Party), FoesWin: Chance(found.Outcomes.Foes), Draw: Chance(found.Outcomes.Draw),
		Capped: Chance(found.Capped), AnyPCDead: Chance(found.AnyDead),
	}
	for _, c := range found.Combatants {
		r.Combatants = append(r.Combatants, Combatant{c.Name, Chance(c.Out), Chance(c.Dead), Chance(c.Fled), c.Final.HP})
	}
	if found.Interrupted {
		return r, ctx.Err()
	}
	return r, nil
}

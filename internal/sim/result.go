package sim

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// Result is what a simulation found. Its JSON is what `fray sim --json` prints.
type Result struct {
	Sample
	Figures
	Combatants []Combatant `json:"combatants"`
	Caveats

	// ByRounds is the share of fights of each length, up to the longest seen.
	ByRounds []float64 `json:"-"`
	// ByDown and ByDead are the shares of fights in which 0, 1, 2… PCs ended so.
	ByDown []float64 `json:"-"`
	ByDead []float64 `json:"-"`
}

// Sample says which fights some findings rest on.
type Sample struct {
	Title string      `json:"title,omitempty"`
	Rules sheet.Rules `json:"rules"`
	// Mix names the rules in force, unless they are the game as its author plays it.
	Mix         string `json:"mix,omitempty"`
	Fights      int    `json:"fights"`
	Seed        uint64 `json:"seed"`
	Interrupted bool   `json:"interrupted,omitempty"`
}

// Figures are the findings that don't depend on who is in the cast, and so can be compared between encounters.
type Figures struct {
	Outcomes Outcomes `json:"outcomes"`
	// Capped fights were stopped by max_rounds or by an endless exchange. They are among the draws.
	Capped Chance `json:"capped"`
	// AnyDown and AnyDead are the chances that at least one PC ends the fight so.
	AnyDown Chance `json:"any_pc_down"`
	AnyDead Chance `json:"any_pc_dead"`
	Rounds  Length `json:"rounds"`
	Attacks Mean   `json:"attacks"`
}

// Outcomes are the ways that a fight can end.
type Outcomes struct {
	Party Chance `json:"party"`
	Foes  Chance `json:"foes"`
	Draw  Chance `json:"draw"`
}

// Length is how many rounds fights last. Nine in ten are over within P90.
type Length struct {
	Mean
	Median int `json:"median"`
	P90    int `json:"p90"`
}

// Combatant is how the fights ended for one of the cast. Out is down, fled or surrendered, and Down includes Dead.
type Combatant struct {
	Name        string     `json:"name"`
	Side        sheet.Side `json:"side"`
	Out         Chance     `json:"out"`
	Down        Chance     `json:"down"`
	Dead        Chance     `json:"dead"`
	Fled        Chance     `json:"fled"`
	Surrendered Chance     `json:"surrendered"`
	Final       Final      `json:"final"`

	// Listed is the name that it shares with the others of its count.
	Listed string `json:"-"`
}

// Final holds means at the fight's end.
type Final struct {
	HP float64 `json:"hp"`
	*Scores
}

// Scores are the numbers that wounds change. They are nil under a rule set without wounds.
type Scores struct {
	Armor  float64 `json:"armor"`
	Stress float64 `json:"stress"`
	Str    float64 `json:"str"`
	Dex    float64 `json:"dex"`
	Con    float64 `json:"con"`
	Int    float64 `json:"int"`
	Wis    float64 `json:"wis"`
	Cha    float64 `json:"cha"`
}

// Result works out the findings of a tally that holds at least one fight.
func (t *Tally) Result() *Result {
	setup := t.Setup()
	r := &Result{
		Sample: t.Sample(), Figures: t.Figures(), Caveats: CaveatsOf(setup),
		ByRounds: t.shares(t.byRounds), ByDown: t.shares(t.byDown), ByDead: t.shares(t.byDead),
	}
	for r.ByRounds[len(r.ByRounds)-1] == 0 {
		r.ByRounds = r.ByRounds[:len(r.ByRounds)-1]
	}
	for id, role := range setup.Cast {
		r.Combatants = append(r.Combatants, t.combatant(role, &t.bodies[id]))
	}
	return r
}

// Sample is the part of Result that says what was played.
func (t *Tally) Sample() Sample {
	return Sample{Title: t.Core.Title, Rules: t.Core.Rules, Mix: rules.InForce(t.Core.Setup).LabelIfMixed(), Fights: int(t.fights), Seed: t.seed}
}

// Figures is the part of Result that names nobody.
func (t *Tally) Figures() Figures {
	return Figures{
		Outcomes: Outcomes{t.chance(t.outcomes[engine.PartyWins]), t.chance(t.outcomes[engine.FoesWin]), t.chance(t.outcomes[engine.Draw])},
		Capped:   t.chance(t.capped),
		AnyDown:  t.chance(t.fights - t.byDown[0]),
		AnyDead:  t.chance(t.fights - t.byDead[0]),
		Rounds:   Length{t.rounds.Mean(t.fights), t.roundsWithin(50), t.roundsWithin(90)},
		Attacks:  t.attacks.Mean(t.fights),
	}
}

// roundsWithin returns the least number of rounds within which that percentage of the fights ended.
func (t *Tally) roundsWithin(percent int64) int {
	var ended int64
	return slices.IndexFunc(t.byRounds, func(n int64) bool {
		ended += n
		return ended*100 >= t.fights*percent
	})
}

func (t *Tally) shares(counts []int64) []float64 {
	shares := make([]float64, len(counts))
	for i, n := range counts {
		shares[i] = t.average(n)
	}
	return shares
}

func (t *Tally) combatant(role engine.Role, sum *bodyTally) Combatant {
	var down int64
	for status, n := range sum.statuses {
		if engine.Status(status).Down() {
			down += n
		}
	}
	c := Combatant{
		Name: role.Label, Listed: role.Sheet.Name, Side: role.Side,
		Out: t.chance(t.fights - sum.statuses[engine.In]), Down: t.chance(down), Dead: t.chance(sum.statuses[engine.Dead]),
		Fled: t.chance(sum.statuses[engine.Fled]), Surrendered: t.chance(sum.statuses[engine.Surrendered]),
		Final: Final{HP: t.average(sum.hp)},
	}
	if score := func(a sheet.Ability) float64 { return t.average(sum.scores[a]) }; t.scored {
		c.Final.Scores = &Scores{
			t.average(sum.armor), t.average(sum.stress),
			score(sheet.STR), score(sheet.DEX), score(sheet.CON), score(sheet.INT), score(sheet.WIS), score(sheet.CHA),
		}
	}
	return c
}

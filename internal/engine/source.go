package engine

import (
	"slices"
	"strconv"

	"fray/dice"
	"fray/internal/sheet"
)

// Source is where the rules get chance and decisions, and where they send events.
// With every field but Rand left nil it is the simulator: fast dice, bots, and no listener.
type Source struct {
	Rand    dice.Rand
	Chance  Chance
	Chooser Chooser
	Referee Referee
	Sink    Sink
}

// Chance answers with results, not faces. A driver that rolls must take its dice from Rand
// in the order that Source does, so that a simulated fight can be replayed at the table.
type Chance interface {
	Test(Test) Result
	Roll(Roll) int
	// Contest returns A's total less B's. Again has the meaning of Result's.
	Contest(Contest) (margin int, again bool)
	Pick(Pick) int
}

// Chooser makes decisions in place of the bots.
type Chooser interface{ Choose(*Choice) Move }

// Referee may amend a blow as it lands.
type Referee interface{ Rule(Blow) Ruling }

// Sink hears what happens.
type Sink interface{ Hear(Event) }

// Ask says what a question is about. What Who, Whom and Item mean depends on the Topic.
type Ask struct {
	Topic     Topic
	Who, Whom ID
	Item      int16
}

// Topic is a kind of question.
type Topic uint8

// Each kind of part numbers its own topics and verbs from one of these.
const (
	FirstOfTurns    = 64
	FirstOfHarm     = 96
	FirstOfExchange = 128
)

// About returns a question.
func About(topic Topic, who, whom ID, item int) Ask { return Ask{topic, who, whom, int16(item)} }

// ForGM returns a question that is the GM's, and about nobody.
func ForGM(topic Topic) Ask { return Ask{Topic: topic, Who: Nobody, Whom: Nobody} }

// The topics of Core.
const (
	AskWhim        Topic = iota // Pick: a bot's own random choice, which no table shows
	AskHP                       // Roll: Who's hit points
	AskAmount                   // Roll: Core.Resolving's dice, by Whom on Who
	AskBranch                   // Pick or Choice: one of Core.Resolving's branches; Who's wound on Whom
	AskSave                     // Test: Who saves against Core.Resolving, which Whom caused
	AskSaveToEnd                // Test: Who saves to end condition Item
	AskSaveOffTag               // Test: Who saves to end Core.Tags[Item]
	AskPower                    // Roll: Who's Core.Casting; Item is 0 for damage, 1 for healing
	AskPowerSave                // Test: Who saves against Whom's Core.Casting
	AskMoreTargets              // Choice: another target for Who's power Item, or Done
	AskMorale                   // Roll: side Item tests its morale
	AskBroken                   // Choice: what Who and the others who broke do
	AskEnd                      // Choice, the GM's: Finish or GoOn
	AskIdle                     // Choice, the GM's, with no options: the fight is over
	AskCalledSave               // Test: a save of Who's that the GM calls for, against Item if that is not 0
	AskCalledTest               // Test: the same, as a plain test
	AskLoose                    // Roll: dice that the GM wants, with no rule behind them
	AskHeadcount                // Roll: how many newcomers there are; Item is 1 if they are hidden
	AskAction                   // Choice: what Who does in their go
	AskBleed                    // Roll: what Who's Laceration costs
	AskMoveSave                 // Test: Who saves to move despite condition Item
	AskActSave                  // Test: Who saves to attack Whom despite condition Item
	AskGuardSave                // Test: Who saves to defend against Whom despite condition Item
	AskPin                      // Choice: whether Who leaves the weapon in Whom
	AskCleave                   // Choice: whom Who's blow goes on to from Whom
	AskBehind                   // Choice, the GM's: who is behind Whom
	AskItem                     // Pick: one of Who's Belongings; Item is 1 if it must be flammable
	AskTrigger                  // Choice: whether Who's Core.Firing fires, against Whom
	AskChance                   // Roll: the chance that is test Item of Who's Core.Firing
	AskModify                   // Roll: what Who's Core.Firing adds to the roll at hand
	AskRecharge                 // Roll: whether Who's Core.Casting regains a use
	AskMagicDice                // Choice: how many magic dice Who casts Core.Casting with
	AskMagicDie                 // Roll: one of those; Item counts them from 1
	AskMishap                   // Pick: one of Who's mishaps
	AskTargets                  // Roll: how many targets Who's Core.Casting can take
	AskLength                   // Roll: how long a tag on Who lasts
	AskScore                    // Roll: Who's ability Item
	AskCount                    // Roll: how many there are of the entry that Who is the first of
)

// Enters reports whether a question is part of someone's coming into play, which must be seen through whatever the GM does meanwhile.
func (t Topic) Enters() bool { return t == AskHP || t == AskScore || t == AskCount }

// Test is a d20 plus Score, Gear and Bonus, which passes at Target or more.
// One that is Under has no Target: the d20 passes at their sum or less, and advantage keeps the lower die.
type Test struct {
	Ask
	Ability            sheet.Ability
	Edge               sheet.Edge
	Naturals           Naturals
	Under              bool
	Score, Gear, Bonus int
	Target             int
}

// Naturals says what a kept 1 or 20 means.
type Naturals uint8

// The meanings.
const (
	Ordinary Naturals = iota // nothing
	Decisive                 // a 1 fails and a 20 passes
	Critical                 // a 1 is a Fumble and a 20 a Triumph
)

// Result is how a Test came out.
type Result uint8

// The results. Again means that the GM changed something while the die was awaited:
// the rules work the test out afresh and ask once more.
const (
	Fumble Result = iota
	Fail
	Pass
	Triumph
	Again
)

// Passed reports whether the test succeeded.
func (r Result) Passed() bool { return r >= Pass }

// Needs is the lowest face that reaches the target, before naturals. A test that is Under counts its faces from 20 down.
func (t *Test) Needs() int { return t.Target + 21*Bit(t.Under) - t.Score - t.Gear - t.Bonus }

// Read returns the result for the face that was kept.
func (t *Test) Read(face int) Result {
	if t.Under {
		face = 21 - face
	}
	return t.Naturals.Read(face, t.Needs())
}

// Read returns the result for the face that was kept, given the lowest that reaches the target.
// It is a look-up, since a processor can't guess a die.
func (n Naturals) Read(face, needs int) Result { return readings[n][Bit(face >= needs)&1][face&31] }

var readings = func() (by [Critical + 1][2][32]Result) {
	for n := range by {
		for face := range by[n][0] {
			by[n][0][face], by[n][1][face] = Fail, Pass
		}
	}
	for reached := range 2 {
		by[Decisive][reached][1], by[Decisive][reached][20] = Fail, Pass
		by[Critical][reached][1], by[Critical][reached][20] = Fumble, Triumph
	}
	return by
}()

// Test makes a d20 test.
func (s *Source) Test(t *Test) Result {
	if s.Chance != nil {
		return s.Chance.Test(*t)
	}
	if t.Under {
		return t.Read(s.D20(t.Edge.Reversed()))
	}
	return t.Read(s.D20(t.Edge))
}

// D20 is the die of a Test where there is no Chance. Rules call it directly to save spelling out a Test that nobody would see.
func (s *Source) D20(edge sheet.Edge) int {
	face := s.Rand.Die(20)
	if edge.Twice() {
		face = edge.Keep(face, s.Rand.Die(20))
	}
	return face
}

// Roll is the total of some dice. With an Edge the whole total is rolled twice.
type Roll struct {
	Ask
	Dice *dice.Expr
	Edge sheet.Edge
}

// Roll rolls dice.
func (s *Source) Roll(ask Ask, d *dice.Expr, edge sheet.Edge) int {
	if s.Chance != nil {
		return s.Chance.Roll(Roll{ask, d, edge})
	}
	if !edge.Twice() {
		return d.Roll(&s.Rand)
	}
	return edge.Keep(d.Roll(&s.Rand), d.Roll(&s.Rand))
}

// Contest is an opposed roll between Who, with hand A, and Whom, with hand B.
type Contest struct {
	Ask
	A, B Hand
	// TieBreak is the die that each side adds, again and again, while the totals are equal. With 0 a tie stands.
	TieBreak int
}

// Hand is one side of a Contest: a d20 (two with an Edge), then Die if there is one, plus Bonus.
// A Fixed hand is a DC: Bonus alone.
type Hand struct {
	Die   *dice.Expr
	Bonus int
	Edge  sheet.Edge
	Fixed bool
}

// Contest makes an opposed roll.
func (s *Source) Contest(c *Contest) (margin int, again bool) {
	if s.Chance != nil {
		return s.Chance.Contest(*c)
	}
	return s.Oppose(&Prepared{Hand: c.A}, &Prepared{Hand: c.B}, c.TieBreak), false
}

// Prepared is a Hand that will be rolled often. One from Prepare rolls faster, and must not be changed.
type Prepared struct {
	Hand
	sides int // of Die, if the hand is just one d20 and that one die
}

// Prepare readies a hand.
func Prepare(h Hand) Prepared {
	if h.Fixed || h.Edge != 0 || h.Die == nil || h.Die.String() != "d"+strconv.Itoa(h.Die.Max()) {
		return Prepared{Hand: h}
	}
	return Prepared{h, h.Die.Max()}
}

// Oppose is the dice of a Contest where there is no Chance, for hands that were worked out beforehand.
func (s *Source) Oppose(a, b *Prepared, tieBreak int) (margin int) {
	if r := s.Rand; a.sides > 0 && b.sides > 0 { // the same dice as below, with the generator in a register
		margin = r.Die(20) + r.Die(a.sides) + a.Bonus - r.Die(20) - r.Die(b.sides) - b.Bonus
		s.Rand = r
	} else {
		margin = s.hand(&a.Hand) - s.hand(&b.Hand)
	}
	for margin == 0 && tieBreak > 0 {
		margin = s.Rand.Die(tieBreak)
		margin -= s.Rand.Die(tieBreak)
	}
	return margin
}

func (s *Source) hand(h *Hand) int {
	if h.Fixed {
		return h.Bonus
	}
	total := s.D20(h.Edge) + h.Bonus
	if h.Die != nil {
		total += h.Die.Roll(&s.Rand)
	}
	return total
}

// Pick is a choice by chance among N entries. A pick of one is never asked.
type Pick struct {
	Ask
	N int
	// Faces gives the entry for each face of a table's die. With none the entries are evenly likely.
	Faces []int16
	// Barred entries are rolled again.
	Barred []int16
}

// Pick picks evenly among n entries, counted from 0.
func (s *Source) Pick(ask Ask, n int) int {
	switch {
	case n == 1:
		return 0
	case s.Chance != nil:
		return s.Chance.Pick(Pick{Ask: ask, N: n})
	}
	return s.Rand.Die(n) - 1
}

// RollOn rolls on a table of n entries, not all of them barred.
func (s *Source) RollOn(ask Ask, n int, faces, barred []int16) int {
	switch {
	case n == 1:
		return 0
	case s.Chance != nil:
		return s.Chance.Pick(Pick{ask, n, faces, barred})
	}
	for {
		if entry := faces[s.Rand.Die(len(faces))-1]; !slices.Contains(barred, entry) {
			return int(entry)
		}
	}
}

// Draw answers a Pick of either kind.
func (s *Source) Draw(p *Pick) int {
	if len(p.Faces) == 0 {
		return s.Pick(p.Ask, p.N)
	}
	return s.RollOn(p.Ask, p.N, p.Faces, p.Barred)
}

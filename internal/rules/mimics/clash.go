package mimics

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Clash is an attack and all that answers it, which the rule pages call an exchange.
// By, At and Weapon are those of its latest attack, parry or shot.
type Clash struct {
	Stage   Stage
	Kind    Kind
	Footing Footing // the GM's word on dodging this one miss
	By, At  engine.ID
	Weapon  Weapon
	Stunt   Stunt
	Length  int16 // how many attacks it has had
}

// Stage is what a Clash waits for. While its dice are being rolled it is Settled, so that it ends if the step is dropped.
type Stage uint8

// The stages.
const (
	Settled  Stage = iota // nothing
	Declared              // the attack, after the move or draw that it needed
	Missed                // At's answer (M13)
	Taken                 // At's return shot (M16)
)

// Kind is a kind of attack.
type Kind uint8

// The kinds.
const (
	Attacking Kind = iota
	Parrying
	ShootingBack
)

// Footing is the GM's word on whether someone may Dodge (M14).
type Footing uint8

// The GM's words.
const (
	ByTheRules Footing = iota
	DodgeAllowed
	DodgeBarred
)

// maxExchange is M23's cap on the attacks of one exchange.
const maxExchange = 1000

// goOn takes the next step of an exchange.
func (g *Game) goOn() {
	x := &g.Clash
	by, at := g.Fighters[x.By], g.Fighters[x.At]
	switch {
	case x.Stage == Declared:
		if x.Stage = Settled; by.In() {
			g.attack(by, at)
		}
	case !by.In() || !at.In():
		x.Stage = Settled
	case x.Stage == Missed:
		g.answer(by, at)
	default:
		g.shootBack(by, at)
	}
}

func (g *Game) missed(by, at *Fighter, earnsTurn bool) {
	if earnsTurn {
		g.Owe(&at.Body)
		engine.Tell(g.Core, engine.ExtraTurnEarned{Who: at.ID})
	}
	if g.Moments != 0 {
		g.Fire(sheet.AtMiss, &by.Body, g.latest(by, at))
	}
	switch {
	case !by.In() || !at.In():
	case g.Clash.Length >= maxExchange:
		g.Stall()
	default:
		g.Clash.Stage, g.Clash.Stunt = Missed, NoStunt
	}
}

// answer is M13. It is asked even when only Take It is left, since the GM may still allow a Dodge.
func (g *Game) answer(by, at *Fighter) {
	var move engine.Move
	if g.Chooser == nil {
		move = g.UsualAnswer(at)
	} else {
		move = g.choose(engine.About(AskMiss, at.ID, by.ID, int(g.Clash.Weapon)), g.answers, g.UsualAnswer)
	}
	g.Clash.Stage = Settled
	switch {
	case move.Verb == Dodge && g.GetsMoving(&at.Body):
		at.Dodges++
		engine.Tell(g.Core, Dodged{at.ID})
		g.answered(sheet.AtDodge, at, by)
	case move.Verb == Parry && g.MayAttack(&at.Body, &by.Body):
		g.turnAbout(Parrying, at.MeleeWeapon())
		if g.answered(sheet.AtParry, at, by) {
			g.strike(at, by, at.armory[g.Clash.Weapon])
		}
	case !at.In() || !by.In(): // a save has cost it its last point of CON
	case !g.answered(sheet.AtTakeIt, at, by):
	case by.kit.melee.Has(g.Clash.Weapon):
		g.tradeBlows(by, at, by.armory[g.Clash.Weapon])
	default:
		g.takeShot(by, at)
	}
}

// answered fires the triggers of f's answer to a miss, and reports whether both are still in the fight after them.
func (g *Game) answered(moment sheet.Moment, f, other *Fighter) bool {
	return g.Moments == 0 || g.fireAnswer(moment, f, other)
}

func (g *Game) fireAnswer(moment sheet.Moment, f, other *Fighter) bool {
	g.Fire(moment, &f.Body, g.latest(g.Fighters[g.Clash.By], g.Fighters[g.Clash.At]))
	return f.In() && other.In()
}

// turnAbout makes the target the attacker.
func (g *Game) turnAbout(kind Kind, w Weapon) {
	x := &g.Clash
	x.Kind, x.Footing, x.By, x.At, x.Weapon = kind, ByTheRules, x.At, x.By, w
}

// Bar is why someone may not Dodge.
type Bar uint8

// The bars.
const (
	MayDodge Bar = iota
	AfterParry
	Forbidden // by the GM
	Immobile
	Floored // by a condition, such as prone
	Cornered
	Surrounded
	OutOfDodges
)

// DodgeBar is M14, for the target of the Clash's miss.
func (g *Game) DodgeBar(f *Fighter) Bar {
	footing := g.Clash.Footing
	if footing == ByTheRules && g.Clash.Kind != Parrying {
		footing = f.Footing
	}
	switch limit := g.dodgesPerRound; {
	case footing == DodgeAllowed:
	case g.Clash.Kind == Parrying:
		return AfterParry
	case footing == DodgeBarred:
		return Forbidden
	case !g.CanMove(&f.Body):
		return Immobile
	case f.Has(g.Lore.Trait[sheet.NoDodge]):
		return Floored
	case f.Sheet.Cornered:
		return Cornered
	case int(f.FacedBy) >= g.surroundedAt:
		return Surrounded
	case limit > 0 && f.Dodges >= limit:
		return OutOfDodges
	}
	return MayDodge
}

// InMelee reports whether the Clash's attack is a melee one.
func (g *Game) InMelee() bool { return g.Fighters[g.Clash.By].kit.melee.Has(g.Clash.Weapon) }

// canParry is M17, for the target of the Clash's miss.
func (g *Game) canParry(f *Fighter) bool {
	wields := f.Ready()&f.kit.parry != 0 || f.Shielded() && f.Sheet.Shield.Parry && f.Arms >= 2
	return wields && g.InMelee() && !g.Helpless(&f.Body)
}

// tradeBlows is Take It in melee (M15).
//
//go:noinline
func (g *Game) tradeBlows(by, at *Fighter, missed *arm) {
	own, trades := at.melee, !at.Has(g.helpless)
	engine.Tell(g.Core, TookIt{at.ID, by.ID, trades})
	taken, dealt := g.rollDamage(AskTakeIt, by, at, missed, &missed.damage, g.takeItEdge), 0
	if g.Moments != 0 {
		taken = g.Modified(missed.strike(by, at, false, 0), taken)
	}
	if trades {
		if dealt = g.rollDamage(AskTakeIt, at, by, own, &own.damage, g.takeItEdge); g.Moments != 0 {
			dealt = g.Modified(own.strike(at, by, false, 0), dealt)
		}
	}
	if at.In() {
		g.Harm.Land(&at.Body, missed.cause(by, taken), false)
	}
	if trades && by.In() {
		g.Harm.Land(&by.Body, own.cause(at, dealt), false)
	}
	if g.Moments != 0 {
		g.BlowsOver()
	}
}

// takeShot is Take It at range (M16).
func (g *Game) takeShot(by, at *Fighter) {
	a := by.armory[g.Clash.Weapon]
	engine.Tell(g.Core, TookIt{at.ID, by.ID, false})
	damage := g.rollDamage(AskTakeIt, by, at, a, &a.damage, g.takeItEdge)
	if g.Moments != 0 {
		damage = g.Modified(a.strike(by, at, false, 0), damage)
	}
	g.Harm.Land(&at.Body, a.cause(by, damage), false)
	if g.BlowsOver(); by.In() && at.In() && g.Shooters(at) != 0 {
		g.Clash.Stage = Taken
	}
}

// Shooters is the weapons with which the Clash's target could shoot back (M16).
func (g *Game) Shooters(f *Fighter) Weapons {
	weapons := f.Ready() &^ (f.kit.melee | f.kit.magic)
	if weapons == 0 || !g.returnsShots || g.Helpless(&f.Body) {
		return 0
	}
	for w := range weapons.All {
		if !f.InReach(w, g.Fighters[g.Clash.By]) {
			weapons &^= only(w)
		}
	}
	return f.loaded(weapons)
}

func (g *Game) shootBack(by, at *Fighter) {
	var move engine.Move
	if g.Chooser == nil {
		move = g.botReturnShot(at)
	} else {
		move = g.choose(engine.About(AskShootBack, at.ID, by.ID, 0), g.returnShots, g.botReturnShot)
	}
	g.Clash.Stage = Settled
	if move.Verb != ShootBack {
		return
	}
	g.turnAbout(ShootingBack, Weapon(move.Item))
	switch {
	case !g.MayAttack(&at.Body, &by.Body):
	case g.rollsReturns:
		g.strike(at, by, at.armory[g.Clash.Weapon])
	default:
		g.count(at, at.armory[g.Clash.Weapon])
		engine.Tell(g.Core, ShotBack{at.ID, by.ID})
		engine.Tell(g.Core, engine.Attacked{Who: at.ID, Whom: by.ID})
		g.missed(at, by, false)
	}
}

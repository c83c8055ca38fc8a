package mimics

import (
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/shim"
)

// Exchange is an attack and all that answers it. By, At and Weapon are those of its latest attack, parry or shot.
type Exchange struct {
	Stage   Stage
	Kind    Kind
	Footing Footing // the GM's word on dodging this one miss
	By, At  engine.ID
	Weapon  Weapon
	Stunt   Stunt
	Length  int16 // how many attacks it has had
}

// Stage is what an Exchange waits for. While its dice are being rolled it is Settled, so that it ends if the step is dropped.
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
	x := &g.Exchange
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
		g.ExtraTurns = append(g.ExtraTurns, at.ID)
		engine.Tell(&g.Core, ExtraTurnEarned{at.ID})
	}
	switch {
	case !by.In() || !at.In():
	case g.Exchange.Length >= maxExchange:
		g.Stall()
	default:
		g.Exchange.Stage, g.Exchange.Stunt = Missed, NoStunt
	}
}

// answer is M13. It is asked even when only Take It is left, since the GM may still allow a Dodge.
func (g *Game) answer(by, at *Fighter) {
	var move engine.Move
	if g.Chooser == nil {
		move = g.UsualAnswer(at)
	} else {
		move = g.choose(about(AskMiss, at.ID, by.ID, int(g.Exchange.Weapon)), g.answers, g.UsualAnswer)
	}
	g.Exchange.Stage = Settled
	switch {
	case move.Verb == Dodge && g.getsMoving(at):
		at.Dodges++
		engine.Tell(&g.Core, Dodged{at.ID})
	case move.Verb == Parry && g.dares(at, by):
		g.turnAbout(Parrying, at.MeleeWeapon())
		g.strike(at, by, at.armory[g.Exchange.Weapon])
	case !at.In() || !by.In(): // a save has cost it its last point of CON
	case by.kit.melee.Has(g.Exchange.Weapon):
		g.tradeBlows(by, at, by.armory[g.Exchange.Weapon])
	default:
		g.takeShot(by, at)
	}
}

// turnAbout makes the target the attacker.
func (g *Game) turnAbout(kind Kind, w Weapon) {
	x := &g.Exchange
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

// DodgeBar is M14, for the target of the Exchange's miss.
func (g *Game) DodgeBar(f *Fighter) Bar {
	footing := g.Exchange.Footing
	if footing == ByTheRules && g.Exchange.Kind != Parrying {
		footing = f.Footing
	}
	switch limit := g.Options.DodgesPerRound; {
	case footing == DodgeAllowed:
	case g.Exchange.Kind == Parrying:
		return AfterParry
	case footing == DodgeBarred:
		return Forbidden
	case !g.CanMove(f):
		return Immobile
	case f.Has(g.Lore.Trait[sheet.NoDodge]):
		return Floored
	case f.Sheet.Cornered:
		return Cornered
	case int(f.FacedBy) >= g.Options.SurroundedAt:
		return Surrounded
	case limit > 0 && f.Dodges >= limit:
		return OutOfDodges
	}
	return MayDodge
}

// InMelee reports whether the Exchange's attack is a melee one.
func (g *Game) InMelee() bool { return g.Fighters[g.Exchange.By].kit.melee.Has(g.Exchange.Weapon) }

// canParry is M17, for the target of the Exchange's miss.
func (g *Game) canParry(f *Fighter) bool {
	wields := f.Ready()&f.kit.parry != 0 || f.Shielded() && f.Sheet.Shield.Parry && f.arms >= 2
	return wields && g.InMelee() && !g.helpless(f)
}

// TakeItEdge is the edge on the damage of a Take It.
func (g *Game) TakeItEdge() sheet.Edge {
	if g.Options.TakeItDamage == shim.TakeItPlain {
		return 0
	}
	return sheet.Disadvantage
}

// tradeBlows is Take It in melee (M15).
func (g *Game) tradeBlows(by, at *Fighter, missed *arm) {
	own, trades := at.melee, !g.helpless(at)
	engine.Tell(&g.Core, TookIt{at.ID, by.ID, trades})
	taken, dealt := g.rollDamage(about(AskTakeIt, by.ID, at.ID, int(missed.place)), at, &missed.damage, g.TakeItEdge()), 0
	if trades {
		dealt = g.rollDamage(about(AskTakeIt, at.ID, by.ID, int(own.place)), by, &own.damage, g.TakeItEdge())
	}
	g.suffer(at, blow{by.ID, missed.place, 0, taken, missed.table}, false)
	if trades && by.In() {
		g.suffer(by, blow{at.ID, own.place, 0, dealt, own.table}, false)
	}
}

// takeShot is Take It at range (M16).
func (g *Game) takeShot(by, at *Fighter) {
	a := by.armory[g.Exchange.Weapon]
	engine.Tell(&g.Core, TookIt{at.ID, by.ID, false})
	damage := g.rollDamage(about(AskTakeIt, by.ID, at.ID, int(a.place)), at, &a.damage, g.TakeItEdge())
	g.suffer(at, blow{by.ID, a.place, 0, damage, a.table}, false)
	if by.In() && at.In() && g.Shooters(at) != 0 {
		g.Exchange.Stage = Taken
	}
}

// Shooters is the weapons with which the Exchange's target could shoot back (M16).
func (g *Game) Shooters(f *Fighter) Weapons {
	weapons := f.Ready() &^ (f.kit.melee | f.kit.magic)
	if weapons == 0 || g.Options.RangedReturn == shim.ReturnOff || g.helpless(f) {
		return 0
	}
	for w := range weapons.All {
		if !f.InReach(w, g.Fighters[g.Exchange.By]) {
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
		move = g.choose(about(AskShootBack, at.ID, by.ID, 0), g.returnShots, g.botReturnShot)
	}
	g.Exchange.Stage = Settled
	if move.Verb != ShootBack {
		return
	}
	g.turnAbout(ShootingBack, Weapon(move.Item))
	switch {
	case !g.dares(at, by):
	case g.Options.RangedReturn == shim.ReturnAttack:
		g.strike(at, by, at.armory[g.Exchange.Weapon])
	default:
		g.count(at, at.armory[g.Exchange.Weapon])
		engine.Tell(&g.Core, ShotBack{at.ID, by.ID})
		engine.Tell(&g.Core, engine.Attacked{Who: at.ID, Whom: by.ID})
		g.missed(at, by, false)
	}
}

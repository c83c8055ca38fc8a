package engine

import (
	"maps"
	"slices"

	"fray/internal/sheet"
)

// Lore is the book and the cast, compiled so that the common case is one test of a bit.
type Lore struct {
	bookLore
	// SameRules is set if the last Setup differed only in its cast, so that a part need not compile the book and options again.
	SameRules bool

	// deepHP is set when anything can tell HP far below 0 from HP just below it.
	deepHP       bool
	regenerating []ID
	anyMorale    bool
	focus        [][]ID   // by ID: whom its tactics.focus names
	gifts        []*gifts // by ID
	// moments are those of anyone's triggers. The start of a turn is among them if powers need seeing to then.
	moments Moments
	// periods has a bit for each sheet.Period of anyone's powers.
	periods uint8
	// mindsRound is set if any trigger tests for the first round, or a creature could be summoned whose triggers do.
	mindsRound bool
}

// bookLore is the part of that which doesn't depend on the cast.
type bookLore struct {
	Trait [sheet.Traits]Conditions
	Ends  [sheet.ConditionEnds]Conditions
	// Modifying holds, by kind of roll, the conditions that change it.
	Modifying [sheet.RollKinds]Conditions
	// Bonused holds those that add to or take from any roll, rather than give it an edge.
	Bonused                    Conditions
	helping, hindering         [sheet.RollKinds]Conditions
	MoveSave, ActSave, EndSave Conditions
	EachTurn                   Conditions
	eachTurn                   [][]sheet.Effect
	eachTurnType               []*DamageType
	types                      []DamageType // by wound table
	maxRounds                  int
	heals, summons             bool // some effect of the book does
	summonsMindRound           bool
	// welcome holds the keys of the conditions that are good to have.
	welcome map[string]bool
}

// gifts is what one sheet can do beyond its attacks.
type gifts struct {
	sheet    *sheet.Combatant
	powers   []sheet.HeldPower
	triggers []HeldTrigger
	moments  Moments
	// usesItems is set if it matters to a fight which of its items are left.
	usesItems bool
	// mindsRound is Lore's, for this sheet and any that it can summon.
	mindsRound bool
}

func (c *Core) compileGifts(book *sheet.Book, s *sheet.Combatant) *gifts {
	g := &gifts{sheet: s, powers: s.AllPowers(), triggers: compileTriggers(book, s)}
	for _, t := range g.triggers {
		g.moments |= 1 << t.When & c.parts.Moments
	}
	g.usesItems = s.Capacity != nil || slices.ContainsFunc(s.Items, func(item sheet.Item) bool { return item.Count > 1 || len(item.Powers)+len(item.Triggers) > 0 })
	g.mindsRound = testsRound(g.triggers) || summonsMindRound(s.Summons())
	return g
}

func testsRound(triggers []HeldTrigger) bool {
	return slices.ContainsFunc(triggers, func(t HeldTrigger) bool {
		return slices.ContainsFunc(t.If, func(test sheet.Test) bool { return test.Kind == sheet.IfFirstRound })
	})
}

func summonsMindRound(summons []*sheet.Combatant) bool {
	return slices.ContainsFunc(summons, func(s *sheet.Combatant) bool { return testsRound(compileTriggers(new(sheet.Book), s)) })
}

// count takes in one more of the cast.
func (l *Lore) count(g *gifts) {
	l.gifts, l.moments, l.mindsRound = append(l.gifts, g), l.moments|g.moments, l.mindsRound || g.mindsRound
	for _, p := range g.powers {
		if l.periods |= 1 << p.Period(); p.Recharge > 0 || !outlasts(p.Period()) {
			l.moments |= 1 << sheet.AtTurnStart
		}
	}
	l.deepHP = l.deepHP || mindsDeepHP(g.sheet) || len(g.powers) > 0 || g.moments != 0
	l.anyMorale = l.anyMorale || g.sheet.Morale > 0
}

// compileLore works out the Lore of a setup, keeping what it can of the fight's last, since a summons comes in the middle of a simulation.
func (c *Core) compileLore(setup *Setup) *Lore {
	lore := &Lore{focus: make([][]ID, len(setup.Cast)), gifts: make([]*gifts, 0, len(setup.Cast))}
	var known []*gifts
	if lore.SameRules = c.Setup != nil && c.Book == setup.Book && maps.Equal(c.Options, setup.Options); lore.SameRules {
		lore.bookLore, known = c.Lore.bookLore, c.Lore.gifts
	} else {
		lore.compileBook(setup, &c.parts.Ignored)
	}
	lore.deepHP, lore.mindsRound = lore.heals || lore.summons, lore.summonsMindRound
	named := map[string][]ID{"": nil}
	for id, role := range setup.Cast {
		switch {
		case id < len(known) && known[id].sheet == role.Sheet:
			lore.count(known[id])
		case id > 0 && lore.gifts[id-1].sheet == role.Sheet:
			lore.count(lore.gifts[id-1])
		default:
			lore.count(c.compileGifts(setup.Book, role.Sheet))
		}
		if role.Sheet.Regenerate != nil {
			lore.regenerating = append(lore.regenerating, ID(id))
		}
		focus := role.Sheet.Tactics.Focus
		if _, known := named[focus]; !known {
			named[focus] = setup.allNamed(focus)
		}
		lore.focus[id] = named[focus]
	}
	return lore
}

func (l *Lore) compileBook(setup *Setup, ignored *Ignored) {
	l.welcome, l.maxRounds = map[string]bool{}, MaxRounds.In(setup.Options).Number
	summons := setup.Book.Summons()
	l.summons, l.summonsMindRound = len(summons) > 0, summonsMindRound(summons)
	for i, table := range setup.Book.Tables {
		l.types = append(l.types, DamageType{table.Type, i})
		for _, wound := range slices.Concat(table.Minor, table.Major) {
			l.heals = l.heals || heals(wound.Effects)
		}
	}
	for _, stunt := range setup.Book.Stunts {
		l.heals = l.heals || heals(stunt.Effects)
	}
	for i, condition := range setup.Book.Conditions {
		mark := func(set *Conditions, member bool) { *set |= Conditions(Bit(member)) << i }
		for _, trait := range condition.Traits {
			mark(&l.Trait[trait], !ignored.Traits[trait])
		}
		for kind := range sheet.RollKind(sheet.RollKinds) {
			mark(&l.Modifying[kind], condition.On(kind) != sheet.Modifier{})
			mark(&l.Bonused, condition.On(kind).Bonus != 0)
			mark(&l.helping[kind], condition.On(kind).Edge&sheet.Advantage != 0)
			mark(&l.hindering[kind], condition.On(kind).Edge&sheet.Disadvantage != 0)
		}
		if ignored.Ends {
			condition.Ends = sheet.EndsAtRest
		}
		mark(&l.Ends[condition.Ends], true)
		mark(&l.MoveSave, condition.MoveSave != nil && !ignored.MoveSave)
		mark(&l.ActSave, condition.ActSave != nil && !ignored.ActSave)
		mark(&l.EndSave, condition.EndSave != nil)
		l.welcome[condition.Key] = isWelcome(&condition)
		mark(&l.EachTurn, len(condition.EachTurn) > 0)
		l.eachTurn = append(l.eachTurn, setup.Book.Linked(condition.EachTurn))
		l.eachTurnType = append(l.eachTurnType, l.named(condition.Type))
		l.heals = l.heals || heals(condition.EachTurn)
	}
}

func heals(effects []sheet.Effect) bool {
	return sheet.AnyEffect(effects, func(e *sheet.Effect) bool { return e.Do == sheet.DoHeal })
}

func mindsDeepHP(s *sheet.Combatant) bool {
	t := &s.Tactics
	belowZero := func(hp *int) bool { return hp != nil && *hp < 0 }
	return s.Regenerate != nil || t.Target != sheet.Nearest || t.Bot != sheet.Plain ||
		slices.ContainsFunc([]*int{t.StuntAbove, t.FleeAt, t.PassAt, t.DodgeAt}, belowZero)
}

// DamageType is a type of damage with its place among the book's wound tables, or -1.
type DamageType struct {
	Name  string
	Table int
}

// Untyped is for damage that can't wound.
var Untyped = &DamageType{Table: -1}

// bluntType is the type of a blow that was given none, where there are wounds for it.
const bluntType = "bludgeoning"

// TypeOf looks up the type of a blow.
func (l *Lore) TypeOf(name string) *DamageType {
	if name == "" && slices.ContainsFunc(l.types, func(t DamageType) bool { return t.Name == bluntType }) {
		name = bluntType
	}
	return l.named(name)
}

func (l *Lore) named(name string) *DamageType {
	for i := range l.types {
		if l.types[i].Name == name {
			return &l.types[i]
		}
	}
	if name == "" {
		return Untyped
	}
	return &DamageType{name, -1}
}

package engine

import (
	"slices"

	"fray/internal/sheet"
)

// Lore is the book and the cast, compiled so that the common case is one test of a bit.
type Lore struct {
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
	// mindsRound is set if any trigger tests for the first round.
	mindsRound bool
	// welcome holds the keys of the conditions that are good to have.
	welcome map[string]bool
}

// gifts is what one sheet can do beyond its attacks.
type gifts struct {
	powers   []sheet.HeldPower
	triggers []HeldTrigger
	moments  Moments
	// usesItems is set if it matters to a fight which of its items are left.
	usesItems bool
}

func (l *Lore) compileGifts(book *sheet.Book, s *sheet.Combatant) *gifts {
	g := &gifts{powers: s.AllPowers(), triggers: compileTriggers(book, s)}
	for _, t := range g.triggers {
		g.moments |= 1 << t.When
		l.mindsRound = l.mindsRound || slices.ContainsFunc(t.If, func(test sheet.Test) bool { return test.Kind == sheet.IfFirstRound })
	}
	g.usesItems = s.Capacity != nil || slices.ContainsFunc(s.Items, func(item sheet.Item) bool { return len(item.Powers)+len(item.Triggers) > 0 })
	l.moments |= g.moments
	for _, p := range g.powers {
		if l.periods |= 1 << p.Period(); p.Recharge > 0 || !outlasts(p.Period()) {
			l.moments |= 1 << sheet.AtTurnStart
		}
	}
	l.deepHP = l.deepHP || mindsDeepHP(s) || len(g.powers)+len(g.triggers) > 0
	return g
}

func compileLore(setup *Setup, ignored *Ignored) *Lore {
	lore := &Lore{welcome: map[string]bool{}, focus: make([][]ID, len(setup.Cast)), maxRounds: MaxRounds.In(setup.Options).Number}
	for i, table := range setup.Book.Tables {
		lore.types = append(lore.types, DamageType{table.Type, i})
		for _, wound := range slices.Concat(table.Minor, table.Major) {
			lore.deepHP = lore.deepHP || heals(wound.Effects)
		}
	}
	for _, stunt := range setup.Book.Stunts {
		lore.deepHP = lore.deepHP || heals(stunt.Effects)
	}
	for i, condition := range setup.Book.Conditions {
		mark := func(set *Conditions, member bool) { *set |= Conditions(Bit(member)) << i }
		for _, trait := range condition.Traits {
			mark(&lore.Trait[trait], !ignored.Traits[trait])
		}
		for kind := range sheet.RollKind(sheet.RollKinds) {
			mark(&lore.Modifying[kind], condition.On(kind) != sheet.Modifier{})
			mark(&lore.Bonused, condition.On(kind).Bonus != 0)
			mark(&lore.helping[kind], condition.On(kind).Edge&sheet.Advantage != 0)
			mark(&lore.hindering[kind], condition.On(kind).Edge&sheet.Disadvantage != 0)
		}
		if ignored.Ends {
			condition.Ends = sheet.EndsAtRest
		}
		mark(&lore.Ends[condition.Ends], true)
		mark(&lore.MoveSave, condition.MoveSave != nil && !ignored.MoveSave)
		mark(&lore.ActSave, condition.ActSave != nil && !ignored.ActSave)
		mark(&lore.EndSave, condition.EndSave != nil)
		lore.welcome[condition.Key] = isWelcome(&condition)
		mark(&lore.EachTurn, len(condition.EachTurn) > 0)
		lore.eachTurn = append(lore.eachTurn, setup.Book.Linked(condition.EachTurn))
		lore.eachTurnType = append(lore.eachTurnType, lore.named(condition.Type))
		lore.deepHP = lore.deepHP || heals(condition.EachTurn)
	}
	named := map[string][]ID{"": nil}
	for id, role := range setup.Cast {
		if role.Sheet.Regenerate != nil {
			lore.regenerating = append(lore.regenerating, ID(id))
		}
		lore.anyMorale = lore.anyMorale || role.Sheet.Morale > 0
		if id > 0 && setup.Cast[id-1].Sheet == role.Sheet {
			lore.gifts = append(lore.gifts, lore.gifts[id-1])
		} else {
			lore.gifts = append(lore.gifts, lore.compileGifts(setup.Book, role.Sheet))
		}
		focus := role.Sheet.Tactics.Focus
		if _, known := named[focus]; !known {
			named[focus] = setup.allNamed(focus)
		}
		lore.focus[id] = named[focus]
	}
	return lore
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

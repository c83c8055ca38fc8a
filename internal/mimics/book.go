package mimics

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// book is a Setup compiled for play. It never changes, and copies of a game share it.
type book struct {
	tables []table
	stunts [][]sheet.Effect
	kits   []*kit // by ID
	majors int    // how many Major Wounds there are
	// distracting conditions give a bot more to do in its turn than attack.
	distracting     engine.Conditions
	winded, exposed engine.Conditions
	// depthMatters is set when anything can tell HP far below 0 from HP just below it.
	depthMatters bool
}

// table is the wounds of one damage type.
type table struct {
	damageType string
	columns    [2]column // Minor, then Major
}

// untyped is for damage that can't wound.
var untyped table

// column is the wounds of one severity.
type column struct {
	entries []entry
	faces   []int16
	// barred lists the entries that are rolled again, by what the victim lacks.
	barred [lacksBoth + 1][]int16
	item   int16 // of an Ask; see WoundOf
}

// What a victim can lack, of the things that some wounds need.
const (
	lacksWeapon = 1 << iota
	lacksArmor
	lacksBoth = lacksWeapon | lacksArmor
)

// entry is one wound. Most begin with ability damage and conditions, which are set apart so that they can be dealt without a branch.
type entry struct {
	losses  scores
	gives   engine.Conditions
	effects []sheet.Effect // the rest
	// word and bit are its place in a woundSet. A Minor Wound has no bit.
	word uint8
	bit  uint64
	name engine.WoundName
}

func newEntry(name engine.WoundName, effects []sheet.Effect) entry {
	e := entry{name: name}
	if len(effects) > 0 && effects[0].Do == sheet.DoLose {
		e.losses, effects = lossesOf(&effects[0]), effects[1:]
	}
	for ; len(effects) > 0 && effects[0].Do == sheet.DoGive; effects = effects[1:] {
		e.gives |= engine.Only(effects[0].Index)
	}
	e.effects = effects
	return e
}

func compile(setup *engine.Setup) *book {
	b := &book{tables: make([]table, len(setup.Book.Tables))}
	for i := range b.tables {
		b.tables[i] = table{setup.Book.Tables[i].Type, [2]column{b.column(setup.Book, i, false), b.column(setup.Book, i, true)}}
	}
	for _, stunt := range setup.Book.Stunts {
		b.stunts = append(b.stunts, setup.Book.Linked(stunt.Effects))
		b.depthMatters = b.depthMatters || heals(stunt.Effects)
	}
	for _, condition := range setup.Book.Conditions {
		b.depthMatters = b.depthMatters || heals(condition.EachTurn)
	}
	kits := map[engine.Role]*kit{}
	for _, role := range setup.Cast {
		if role.Label = ""; kits[role] == nil {
			kits[role] = b.kit(setup, role)
			b.depthMatters = b.depthMatters || mindsDepth(role.Sheet)
		}
		b.kits = append(b.kits, kits[role])
	}
	return b
}

// learn finishes the book, once the core has compiled the conditions.
func (b *book) learn(lore *engine.Lore) {
	b.winded, b.exposed = lore.Trait[sheet.Winded], lore.Trait[sheet.Exposed]
	b.distracting = lore.ActSave | lore.Trait[sheet.Helpless] | lore.Trait[sheet.Pained] | lore.Ends[sheet.EndsByChore] | lore.Ends[sheet.EndsOnStanding]
}

func (b *book) column(source *sheet.Book, table int, major bool) column {
	c, wounds := column{item: int16(table*2 + engine.Bit(major))}, source.Tables[table].Wounds(major)
	for i, wound := range wounds {
		e := newEntry(engine.WoundName{Table: table, Major: major, Entry: i}, source.Linked(wound.Effects))
		needs := [...]uint8{sheet.NeedsWeapon: lacksWeapon, sheet.NeedsArmor: lacksArmor}[wound.Needs]
		if major {
			e.word, e.bit = uint8(b.majors/64), 1<<(b.majors%64)
			b.majors++
		}
		c.entries = append(c.entries, e)
		c.faces = append(c.faces, slices.Repeat([]int16{int16(i)}, max(wound.Weight, 1))...)
		for lacks := range c.barred {
			if lacks&int(needs) != 0 {
				c.barred[lacks] = append(c.barred[lacks], int16(i))
			}
		}
		b.depthMatters = b.depthMatters || heals(wound.Effects)
	}
	return c
}

// tableOf returns a damage type's table, which is empty if the book has none.
func (b *book) tableOf(damageType string) *table {
	if damageType == "" {
		return &untyped
	}
	for i := range b.tables {
		if b.tables[i].damageType == damageType {
			return &b.tables[i]
		}
	}
	return &table{damageType: damageType}
}

func heals(effects []sheet.Effect) bool {
	return slices.ContainsFunc(effects, func(e sheet.Effect) bool {
		return e.Do == sheet.DoHeal || heals(e.Then) || heals(e.Else) ||
			slices.ContainsFunc(e.Branches, func(b sheet.Branch) bool { return heals(b.Effects) })
	})
}

func mindsDepth(s *sheet.Combatant) bool {
	t := &s.Tactics
	belowZero := func(hp *int) bool { return hp != nil && *hp < 0 }
	return s.Regenerate != nil || len(s.Powers) > 0 || t.Target != sheet.Nearest || t.Bot != sheet.Plain ||
		slices.ContainsFunc([]*int{t.StuntAbove, t.FleeAt, t.PassAt, t.DodgeAt}, belowZero)
}

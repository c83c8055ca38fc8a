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
	// depthMatters is set when anything can tell HP far below 0 from HP just below it.
	depthMatters bool
}

// table is the wounds of one damage type.
type table struct{ minor, major column }

// column is the wounds of one severity.
type column struct {
	engine.WoundName
	effects [][]sheet.Effect
	faces   []int16
	// barred lists the entries that are rolled again, by what the victim lacks.
	barred [lacksBoth + 1][]int16
	// first is its first entry's place among all Major Wounds.
	first int
}

// What a victim can lack, of the things that some wounds need.
const (
	lacksWeapon = 1 << iota
	lacksArmor
	lacksBoth = lacksWeapon | lacksArmor
)

func (t *table) column(major bool) *column {
	if major {
		return &t.major
	}
	return &t.minor
}

func (c *column) item() int { return c.Table*2 + engine.Bit(c.Major) }

func compile(setup *engine.Setup) *book {
	b := &book{tables: make([]table, len(setup.Book.Tables))}
	for i := range b.tables {
		b.tables[i] = table{b.column(setup.Book, i, false), b.column(setup.Book, i, true)}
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

func (b *book) column(source *sheet.Book, table int, major bool) column {
	c := column{WoundName: engine.WoundName{Table: table, Major: major}, first: b.majors}
	for i, wound := range source.Tables[table].Wounds(major) {
		c.effects = append(c.effects, source.Linked(wound.Effects))
		c.faces = append(c.faces, slices.Repeat([]int16{int16(i)}, max(wound.Weight, 1))...)
		for lacks := range c.barred {
			if wound.Needs == sheet.NeedsWeapon && lacks&lacksWeapon != 0 || wound.Needs == sheet.NeedsArmor && lacks&lacksArmor != 0 {
				c.barred[lacks] = append(c.barred[lacks], int16(i))
			}
		}
		b.majors += engine.Bit(major)
		b.depthMatters = b.depthMatters || heals(wound.Effects)
	}
	return c
}

// tableOf returns a damage type's table, or nil.
func (b *book) tableOf(source *sheet.Book, damageType string) *table {
	if i := source.TableOf(damageType); i >= 0 {
		return &b.tables[i]
	}
	return nil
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

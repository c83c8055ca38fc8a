package harm

import (
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// tables is a setup's wound tables and options, compiled for play. It never changes, and copies of a fight share it.
type tables struct {
	columns [][2]column // by table: Minor, then Major
	majors  int         // how many Major Wounds there are

	perTurn, perHit, soaks bool
	majorBelow             int
	deathSave              sheet.Ability
}

// column is the wounds of one damage type and severity.
type column struct {
	entries []entry
	faces   []int16
	// barred lists the entries that are rolled again, by what the victim lacks.
	barred [lacksBoth + 1][]int16
	item   int16 // of an Ask; see WoundOf
	// plain is set if there is a die to roll, and no entry can be barred.
	plain bool
}

// What a victim can lack, of the things that some wounds need.
const (
	lacksWeapon = 1 << iota
	lacksArmor
	lacksBoth = lacksWeapon | lacksArmor
)

// entry is one wound. Most begin with ability damage and conditions, which are set apart so that they can be dealt without a branch.
type entry struct {
	losses  engine.Scores
	gives   engine.Conditions
	effects []sheet.Effect // the rest
	terms   engine.Wounding
	// word and bit are its place in a Victim's Majors. A Minor Wound has no bit.
	word uint8
	bit  uint64
	name engine.WoundName
}

func compile(setup *engine.Setup) *tables {
	o := setup.Options
	t := &tables{
		perTurn: ArmorWindow.Is("turn", o), perHit: ArmorWindow.Is("hit", o), soaks: ArmorEffect.Is("soak", o), majorBelow: MajorBelow.In(o).Number,
	}
	_ = t.deathSave.UnmarshalText([]byte(DeathSave.In(o).Word)) // the setting's words are the abilities
	for i := range setup.Book.Tables {
		t.columns = append(t.columns, [2]column{t.column(setup.Book, i, false, MinorFloor.In(o).Number), t.column(setup.Book, i, true, 0)})
	}
	return t
}

func (t *tables) column(book *sheet.Book, table int, major bool, floor int) column {
	c := column{item: int16(table*2 + engine.Bit(major))}
	for i, wound := range book.Tables[table].Wounds(major) {
		e := entry{name: engine.WoundName{Table: table, Major: major, Entry: i}, terms: engine.Wounding{On: true, Floor: int8(floor)}}
		effects := book.Linked(wound.Effects)
		if len(effects) > 0 && effects[0].Do == sheet.DoLose && effects[0].Amount.Dice == nil {
			e.losses, effects = engine.LossesOf(&effects[0], effects[0].Amount.N), effects[1:]
		}
		for ; len(effects) > 0 && effects[0].Do == sheet.DoGive; effects = effects[1:] {
			e.gives |= engine.Only(effects[0].Index)
		}
		if e.effects = effects; major {
			e.word, e.bit = uint8(t.majors/64), 1<<(t.majors%64)
			t.majors++
		}
		c.entries = append(c.entries, e)
		c.faces = append(c.faces, slices.Repeat([]int16{int16(i)}, max(wound.Weight, 1))...)
		for lacks := range c.barred {
			if lacks&[...]int{sheet.NeedsWeapon: lacksWeapon, sheet.NeedsArmor: lacksArmor}[wound.Needs] != 0 {
				c.barred[lacks] = append(c.barred[lacks], int16(i))
			}
		}
	}
	c.plain = len(c.entries) > 1 && c.barred[lacksBoth] == nil
	return c
}

// GivenByWounds returns the conditions that some wound of a book gives.
func GivenByWounds(book *sheet.Book) (given engine.Conditions) {
	for _, table := range book.Tables {
		for _, wound := range slices.Concat(table.Minor, table.Major) {
			sheet.AnyEffect(wound.Effects, func(e *sheet.Effect) bool {
				if e.Do == sheet.DoGive {
					given |= engine.Only(book.ConditionOf(e.Condition))
				}
				return false
			})
		}
	}
	return given
}

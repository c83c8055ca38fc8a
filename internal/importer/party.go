package importer

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fray/dice"
	"fray/internal/encounter"
	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// readGrid reads each row under the last header above it.
func (r *reader) readGrid(file, title string, g grid) {
	for len(g) > 0 {
		h, at := readHeader(g[0].cells), origin{file, g[0].number}
		g = g[1:]
		if h == nil {
			continue // a title
		}
		end := slices.IndexFunc(g, func(next row) bool { return readHeader(next.cells) != nil })
		if end < 0 {
			end = len(g)
		}
		r.readTable(at, title, h, g[:end])
		g = g[end:]
	}
}

var summaryRow = regexp.MustCompile(`(?i)^(?:(?:party |grand |sub)?totals?|sum|average|avg|mean):?$`)

// typedDate is what a spreadsheet makes of 5/11 or 1-6, as it shows it.
var typedDate = regexp.MustCompile(`(?i)^(?:\d{1,4}([-/.])\d{1,2}[-/.]\d{2,4}(?: [\d:]+)?|(?:\d{1,2}[- ])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[- ]\d{1,4}|\d{1,2}[- ](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)$`)

// dateIn refuses a row that has a date where a number or dice should be. What was typed can't be told from it,
// since the order of day and month is that of the typist's country.
func (h *header) dateIn(r row) error {
	for i, cell := range r.cells[:min(len(r.cells), len(h.titles))] {
		m, _, known := meaningOf(h.titles[i])
		if !known || slices.Contains([]column{colName, colNotes, colSpecial, colItems, colClass}, m.column) {
			continue
		}
		where, isDate := r.dates[i]
		if isDate {
			where = " in cell " + where
		}
		if cell = strings.TrimSpace(cell); isDate || typedDate.MatchString(cell) && !listOfNumbers.MatchString(cell) {
			return fmt.Errorf("its %s%s is the date %s, as a spreadsheet makes of 5/11 or 1-6; format the cell as text, and type it again", squeeze(h.titles[i]), where, excerpt(cell))
		}
	}
	return nil
}

// listOfNumbers, such as HP 9/13/18, has no year in it.
var listOfNumbers = regexp.MustCompile(`^\d\d?/\d\d?/\d\d$`)

func (r *reader) readTable(at origin, title string, h *header, rows grid) {
	monsters := h.has(colName) && (h.has(colHP) || h.has(colHitDice) || h.has(colLevel) && h.has(colAC)) && h.ofMonsters(r.Game)
	if !h.has(colName) || !h.has(colHP) && !monsters {
		r.Skipped += len(rows)
		r.problem(at, "the header needs a Name column and an HP column; it has %s", excerpt(strings.Join(h.titles, ", ")))
		return
	}
	g := rules.Of(r.Rules)
	own := h.ownColumns(g.Own)
	if unused := h.unused(own); len(unused) > 0 && !monsters {
		r.problem(at, "columns kept only in the source text: %s", strings.Join(unused, ", "))
	}
	written := h.abilities(rows, g.Abilities)
	var blocks []*block
	defer func() { r.readBlocks(at.file, blocks, nil) }()
	for _, row := range rows {
		if r.full() {
			return
		}
		at.line = row.number
		name, source := h.cell(row, place{column: colName}), h.source(row)
		date := h.dateIn(row)
		filled := len(slices.DeleteFunc(slices.Clone(row.cells), func(cell string) bool { return strings.TrimSpace(cell) == "" }))
		switch {
		case filled == 1 || summaryRow.MatchString(name):
			r.problem(at, "not read as a combatant: %q", excerpt(strings.Join(row.cells, " ")))
		case tooLong(source):
			r.skip(at, name, errTooLong)
		case name == "":
			r.skip(at, source, errors.New("it has no name"))
		case date != nil:
			r.skip(at, name, date)
		case len(row.cells) > len(h.titles) && strings.TrimSpace(strings.Join(row.cells[len(h.titles):], "")) != "":
			r.skip(at, name, errors.New("it has more cells than the header; put quotes around any cell that holds the separator"))
		case monsters:
			blocks = append(blocks, h.blockOf(row, title))
		default:
			d := newDraft(name, source, written, setting{game: party})
			if err := d.readCharacter(h, row); err != nil {
				r.skip(at, name, err)
			} else {
				d.readOwn(own, row)
				d.readTriggers(h.cell(row, place{column: colTriggers}), r.Rules)
				r.add(at, d)
			}
		}
	}
}

// wholeNumber matches 14, +1, 14.0, "14 (+1)" and "mail (2)".
var wholeNumber = regexp.MustCompile(`^(?:[\pL ]+\()?([-+]?\d+)(?:[.,]00?)?(?:\)| ?[(\[].*)?$`)

// highestModifier is the most that a sheet's abilities can be if they are modifiers and not scores.
const highestModifier = 5

// abilities tells from a whole table whether it is written in scores or modifiers. If the game's own way is of that kind, it is taken to be that.
func (h *header) abilities(rows grid, own *game.Abilities) *game.Abilities {
	written, scores, modifiers := own, game.Scores, game.Modifiers
	if own.Signed {
		modifiers = own
	} else {
		scores = own
	}
	for _, r := range rows {
		if summaryRow.MatchString(h.cell(r, place{column: colName})) {
			continue
		}
		for c := colSTR; c <= colCHA; c++ {
			if m := wholeNumber.FindStringSubmatch(h.cell(r, place{column: c})); m != nil {
				if number(m[1]) > highestModifier {
					return scores
				}
				written = modifiers
			}
		}
	}
	return written
}

// readOwn reads the columns that hold fields of the game's own.
func (d *draft) readOwn(columns map[int]*sheet.Setting, r row) {
	for i, cell := range r.cells {
		setting, text := columns[i], squeeze(unmarked(cell))
		if setting == nil || text == "" {
			continue
		}
		value := sheet.Value{Word: encounter.FieldName(text)}
		if m := wholeNumber.FindStringSubmatch(text); m != nil && setting.Words == nil {
			value = sheet.Value{Number: number(m[1])}
		}
		if err := setting.Check(value); err != nil {
			d.note("%v; it was left out", err)
		} else {
			d.Own = d.Own.With(setting.Key, value)
		}
	}
}

var currentOfMost = regexp.MustCompile(`^-?\d+ ?(?:/|of) ?(\d+)$`)

// readCharacter reads one row of a party sheet. A cell that makes no sense is left at its default, with a note.
func (d *draft) readCharacter(h *header, r row) error {
	cell := func(c column) string { return h.cell(r, place{column: c}) }
	whole := func(p place, into *int) bool {
		text := h.cell(r, p)
		if p.column == colXP || p.column == colGold {
			text = withoutGrouping(text)
		}
		m := wholeNumber.FindStringSubmatch(text)
		if m != nil {
			*into = number(m[1])
		} else if text != "" {
			d.note("%s %q is not a whole number, and was left out", squeeze(h.titles[h.places[p]]), excerpt(text))
		}
		return m != nil
	}

	hp := cell(colHP)
	if m := currentOfMost.FindStringSubmatch(hp); m != nil {
		d.note("took %s as the full HP of %q", m[1], hp)
		hp = m[1]
	} else if m := wholeNumber.FindStringSubmatch(hp); m != nil {
		hp = strings.TrimPrefix(m[1], "+")
	}
	var err error
	if d.HP, err = dice.Parse(hp); err != nil {
		return fmt.Errorf("its HP is %q; write a whole number, or dice such as 2d6", excerpt(hp))
	}
	for a := range sheet.Ability(sheet.Abilities) {
		whole(place{column: column(a)}, d.Score(a))
	}
	if worn := cell(colArmor); wornArmour.MatchString(worn) && !wholeNumber.MatchString(worn) {
		d.readArmorClass(worn)
		d.note("took %q for Armor %d", excerpt(worn), d.Armor)
	} else if !whole(place{column: colArmor}, &d.Armor) && cell(colAC) != "" {
		d.readArmorClass(cell(colAC))
	}
	whole(place{column: colRations}, &d.Rations)
	whole(place{column: colStress}, &d.Stress)
	if capacity := 0; whole(place{column: colCapacity}, &capacity) {
		d.Capacity = &capacity
	}
	if slots := 0; whole(place{column: colFreeSlots}, &slots) && (slots != 0 || d.Capacity != nil) {
		d.FreeSlots = &slots
	}
	d.Class, d.Notes = cell(colClass), cell(colNotes)
	whole(place{column: colLevel}, &d.Level)
	whole(place{column: colXP}, &d.XP)
	whole(place{column: colGold}, &d.Gold)
	whole(place{column: colMagicDice}, &d.MagicDice)
	whole(place{column: colCount}, &d.Count.N)
	whole(place{column: colMorale}, &d.Morale)
	d.MetalArmor = d.yes("metal armor", cell(colMetal))
	if die, err := dice.Parse(cell(colShield)); err == nil && len(die.Dice()) > 0 {
		d.Shield = &sheet.Shield{Die: die}
	} else if d.yes("shield", cell(colShield)) {
		d.Shield = &sheet.Shield{}
	}
	d.readCharacterDice(cell(colHitDice))
	d.readItems(cell(colItems))
	if special := cell(colSpecial); special != "" {
		d.Abilities = append(d.Abilities, special)
	}
	for weapon := range h.weapons {
		first := len(d.Weapons)
		d.readWeapons(h.cell(r, place{colWeapon, weapon}), h.cell(r, place{colDamage, weapon}))
		if first == len(d.Weapons) {
			continue
		}
		w := &d.Weapons[first]
		d.describe(w, h.cell(r, place{colType, weapon}), h.cell(r, place{colRange, weapon}))
		if ammo := 0; whole(place{colAmmo, weapon}, &ammo) {
			shooter := slices.IndexFunc(d.Weapons[first:], func(w sheet.Weapon) bool { return w.Range != sheet.Melee })
			if shooter >= 0 {
				d.Weapons[first+shooter].Ammo = &ammo
			} else if ammo != 0 {
				d.note("ammunition was left out, since %s is not ranged", w.Name)
			}
		}
	}
	return nil
}

func (d *draft) yes(what, text string) bool {
	switch strings.ToLower(text) {
	case "yes", "y", "true", "x", "1", "+1", "✓", "✔", "shield":
		return true
	case "", "no", "n", "false", "0":
	default:
		d.note("%s %q is neither yes nor no, and was left out", what, excerpt(text))
	}
	return false
}

// readCharacterDice reads Hit Dice. A bare number counts the game's usual d6s.
func (d *draft) readCharacterDice(text string) {
	notation := text
	if m := wholeNumber.FindStringSubmatch(text); m != nil {
		notation = m[1] + "d6"
	}
	if hitDice, err := dice.Parse(notation); err == nil {
		d.HitDice = hitDice
	} else if text != "" {
		d.note("Hit Dice %q are not dice, and were left out", excerpt(text))
	}
}

// readWeapons reads "sword (d8), bow (d6)", or "sword, bow" beside "d8, d6".
func (d *draft) readWeapons(names, damages string) {
	slots, unpaired := readAttacks(names), []string(nil)
	if damages != "" && !anyDie.MatchString(names) {
		slots, unpaired = pairAttacks(names, damages)
	}
	for _, a := range allOf(slots) {
		if a.dice.IsZero() && heldWeapon.MatchString(a.name) {
			a.dice, a.extra = dice.Pool(1, 6), false
			d.note("%s has no damage: guessed d6", a.name)
		}
	}
	d.carry(allOf(slots))
	for _, text := range unpaired {
		d.keepAsText(text)
	}
}

// weaponClass is what a Type column may hold in place of a damage type.
var weaponClass = regexp.MustCompile(`melee|ranged|missile|thrown|simple|martial|light$|medium|heavy|handed|^[12]h$`)

// describe gives a weapon the damage type and range that the sheet states, in place of guesses.
func (d *draft) describe(w *sheet.Weapon, damageType, reach string) {
	if damageType = strings.ToLower(damageType); encounter.IsUsualType(damageType) {
		w.Type = damageType
	} else if isName(damageType) && !weaponClass.MatchString(damageType) {
		d.houseTypes[w.Name] = damageType
	} else if damageType != "" {
		d.note("%q is not a damage type", excerpt(damageType))
	}
	if reach == "" {
		return
	}
	if err := w.Range.UnmarshalText([]byte(reach)); err != nil {
		d.note("the range of %s: %v", w.Name, err)
		return
	}
	d.guessedRange = slices.DeleteFunc(d.guessedRange, func(name string) bool { return name == w.Name })
}

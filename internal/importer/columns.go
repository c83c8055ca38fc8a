package importer

import (
	"regexp"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/game"
	"fray/internal/sheet"
)

// column is what a spreadsheet's column holds. The six abilities come first, in the order of sheet.Ability.
type column uint8

const (
	colSTR column = iota
	colDEX
	colCON
	colINT
	colWIS
	colCHA
	colName
	colHP
	colArmor
	colAC
	colMetal
	colShield
	colHitDice
	colRations
	colStress
	colFreeSlots
	colCount
	colMorale
	colItems
	colSpecial
	colNotes

	// Only a party sheet reads these.

	colClass
	colLevel
	colXP
	colGold
	colCapacity
	colMagicDice
	colTriggers

	// These may be numbered, once for each weapon.

	colWeapon
	colDamage
	colType
	colRange
	colAmmo
)

// headers are the words that people put above each column, without spaces. Where a sheet has two, the earlier here wins.
var headers = [...]string{
	colSTR:       "str strength strscore strengthscore strmod strengthmod strmodifier strengthmodifier",
	colDEX:       "dex dexterity dexscore dexterityscore dexmod dexteritymod dexmodifier dexteritymodifier",
	colCON:       "con constitution conscore constitutionscore conmod constitutionmod conmodifier constitutionmodifier",
	colINT:       "int intelligence intscore intelligencescore intmod intelligencemod intmodifier intelligencemodifier",
	colWIS:       "wis wisdom wisscore wisdomscore wismod wisdommod wismodifier wisdommodifier wil will willpower",
	colCHA:       "cha charisma chr chascore charismascore chamod charismamod chamodifier charismamodifier",
	colName:      "charactername character pcname name pc hero monster monstername creature creaturename beast foe enemy npc player playername",
	colHP:        "maxhp hpmax maximumhp maxhitpoints maximumhitpoints hitpointsmax hitpointmaximum hp hitpoints hitprotection health hits currenthp hpcurrent",
	colArmor:     "armor armour armorvalue armourvalue arm",
	colAC:        "ac armorclass armourclass",
	colMetal:     "metalarmor metalarmour metal",
	colShield:    "shield",
	colHitDice:   "hitdice hitdie hd",
	colRations:   "rations ration",
	colStress:    "stress",
	colFreeSlots: "freeslots freeitemslots emptyslots",
	colCount:     "count quantity qty",
	colMorale:    "morale ml mrl",
	colItems:     "items item equipment gear inventory",
	colSpecial:   "abilities special specialabilities",
	colNotes:     "notes note",
	colClass:     "class characterclass",
	colLevel:     "level lvl lv",
	colXP:        "xp experience exp experiencepoints",
	colGold:      "gold gp goldpieces",
	colCapacity:  "capacity itemslots inventoryslots maxslots totalslots",
	colMagicDice: "magicdice md",
	colTriggers:  "triggers trigger",
	colWeapon:    "weapon weapons weaponname mainweapon attack attacks att atk noofattacks",
	colDamage:    "damage dmg dam weapondamage damagedie damagedice weapondie",
	colType:      "damagetype dmgtype weapontype type",
	colRange:     "range weaponrange",
	colAmmo:      "ammo ammunition weaponammo",
}

type meaning struct {
	column column
	rank   int // lower is better
}

var meanings = func() map[string]meaning {
	known := map[string]meaning{}
	for c, spellings := range headers {
		for rank, spelling := range strings.Fields(spellings) {
			known[spelling] = meaning{column(c), rank}
		}
	}
	return known
}()

// place is a column, and for a weapon's columns which weapon, from 0.
type place struct {
	column column
	weapon int
}

// header says where each column is.
type header struct {
	titles  []string
	places  map[place]int
	weapons int
	repeats bool // it names a column twice, as the labels of several stat blocks do
}

var (
	weaponNumber = regexp.MustCompile(`\d+`)
	otherWeapon  = regexp.MustCompile(`^(?:ranged|missile|second|secondary|backup)(.+)`)
)

// readHeader reads a row as a header, and is nil unless it names the name column and another, or three columns.
func readHeader(cells []string) *header {
	h := &header{titles: cells, places: map[place]int{}}
	ranks := map[place]int{}
	for i, cell := range cells[:min(len(cells), maxColumns)] {
		m, weapon, known := meaningOf(cell)
		if !known {
			continue
		}
		p := place{m.column, weapon}
		for rank, taken := ranks[p]; taken && rank == m.rank && m.column >= colWeapon; rank, taken = ranks[p] {
			p.weapon++ // Weapon, Damage, Weapon, Damage
		}
		rank, taken := ranks[p]
		h.repeats = h.repeats || taken && rank == m.rank
		if !taken || m.rank < rank {
			h.places[p], ranks[p] = i, m.rank
			h.weapons = max(h.weapons, p.weapon+1)
		}
	}
	if len(h.places) < 2 || len(h.places) < 3 && !h.has(colName) {
		return nil
	}
	return h
}

func meaningOf(cell string) (m meaning, weapon int, known bool) {
	if len(cell) > longestTitle {
		return m, 0, false
	}
	cell = plain(cell)
	word := strings.TrimPrefix(strings.Join(words(cell), ""), "melee")
	if other := otherWeapon.FindStringSubmatch(word); other != nil {
		m, known = meanings[other[1]]
		return m, 1, known && m.column >= colWeapon
	}
	if m, known = meanings[word]; !known {
		cell = bracketed.ReplaceAllString(cell, "")
		m, known = meanings[strings.Join(words(cell), "")]
	}
	if digits := weaponNumber.FindString(cell); digits != "" {
		// "Weapon 2" is a header, but "HP 4" and "Att 1" are parts of a stat block.
		n := number(digits)
		return m, n - 1, known && m.column >= colWeapon && word != "att" && n >= 1 && n <= 9 && !anyDie.MatchString(cell)
	}
	return m, 0, known
}

func (h *header) has(c column) bool {
	_, has := h.places[place{column: c}]
	return has
}

// cell returns what a row has in a place. A dash is nothing.
func (h *header) cell(r row, p place) string {
	i, has := h.places[p]
	if !has || i >= len(r.cells) {
		return ""
	}
	if p.column == colName { // as it was typed, but for Markdown's links and emphasis
		return squeeze(strings.Trim(markdownLink.ReplaceAllString(r.cells[i], "$1"), "*_ "))
	}
	return tidyCell(r.cells[i])
}

func tidyCell(cell string) string {
	text := unmarked(strings.ReplaceAll(strings.TrimSpace(cell), "\n", ", "))
	if seeElsewhere.MatchString(text) {
		return ""
	}
	return text
}

// ownColumns finds the columns that are titled as fields of a game's own.
func (h *header) ownColumns(own []*sheet.Setting) map[int]*sheet.Setting {
	columns := map[int]*sheet.Setting{}
	for i, title := range h.titles {
		if setting := game.Find(own, encounter.FieldName(plain(title))); setting != nil {
			columns[i] = setting
		}
	}
	return columns
}

// unused lists the titles of the columns that aren't read.
func (h *header) unused(own map[int]*sheet.Setting) []string {
	titles := slices.Clone(h.titles)
	for i := range own {
		titles[i] = ""
	}
	for _, i := range h.places {
		titles[i] = ""
	}
	for i := range titles {
		titles[i] = excerpt(titles[i])
	}
	return slices.DeleteFunc(titles, func(title string) bool { return title == "" })
}

// source writes a row with its headers.
func (h *header) source(r row) string {
	var parts []string
	for i, cell := range r.cells {
		if cell = squeeze(cell); cell == "" {
			continue
		}
		if i < len(h.titles) && squeeze(h.titles[i]) != "" {
			cell = excerpt(h.titles[i]) + ": " + cell
		}
		parts = append(parts, cell)
	}
	return strings.Join(parts, "; ")
}

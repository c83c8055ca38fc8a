package importer

import (
	"regexp"
	"slices"
	"strings"
)

// tablesIn reads each run of rows. A table of several creatures or characters becomes one line that holds it,
// and the table of a single stat block becomes lines of labelled fields.
func tablesIn(lines []line) (read []line) {
	for i := 0; i < len(lines); {
		end := i + 1
		for lines[i].cells != nil && end < len(lines) && lines[end].cells != nil && lines[end].number <= lines[end-1].number+1 {
			end++
		}
		rows := slices.DeleteFunc(slices.Clone(lines[i:end]), func(l line) bool { return l.text == "" && l.blocks == nil })
		if lines[i].cells != nil && len(rows) > 0 {
			rows = tableLines(rows)
		}
		read, i = append(read, rows...), end
	}
	return read
}

var (
	// plainTitle heads a column without saying anything about the creature.
	plainTitle = regexp.MustCompile(`(?i)^(?:stats?|statistics?|fields?|attributes?|propert(?:y|ies)|values?|details?|traits?|mod|save|scores?|ability|key)?$`)
	rollTitle  = regexp.MustCompile(`(?i)^(?:\d*d\d+|d%|#|no\.?|roll|id|qty|count|number)$`)
)

func tableLines(rows []line) (lines []line) {
	var g grid
	for _, l := range rows {
		cells := make([]string, len(l.cells))
		for i, cell := range l.cells {
			var inner line
			inner.readInline(lineBreak.ReplaceAllString(cell, "; "))
			cells[i] = strings.TrimSuffix(inner.text, ":")
		}
		g = append(g, row{number: l.number, cells: cells})
	}
	if table := g.withNames().upright(); table.listsCombatants() {
		return []line{{number: rows[0].number, last: rows[len(rows)-1].last, opens: true, blocks: []*block{{line: rows[0].number, table: table}}}}
	}
	var titles []string
	for i, l := range rows {
		cells := g[i].cells
		switch {
		case isTitleRow(cells) && i+1 < len(rows):
			titles = cells
			continue
		case titles != nil && !isLabel(cells[0]):
			l.text = underTitles(titles, cells)
		default:
			l.text = besideLabels(cells)
		}
		if l.opens = true; l.text != "" {
			lines = append(lines, l)
		}
	}
	return lines
}

func isLabel(cell string) bool {
	_, known := fieldCalled(cell)
	_, initial := initials[strings.ToLower(cell)]
	return known || initial
}

// isTitleRow reports whether cells are labels for the row below.
func isTitleRow(cells []string) bool {
	count := 0
	for _, cell := range cells {
		if isLabel(cell) && !plainTitle.MatchString(cell) {
			count++
		} else if strings.ContainsAny(cell, "0123456789") {
			return false
		}
	}
	return count >= 2 && 2*count > len(cells)
}

// underTitles writes a row with its titles. In a table of attacks the row is one attack.
func underTitles(titles, cells []string) string {
	var parts, attack []string
	ofAttacks := !slices.ContainsFunc(titles, func(title string) bool { f, known := fieldCalled(title); return known && f.isCore() })
	for i, cell := range cells[:min(len(cells), len(titles))] {
		switch f, known := fieldCalled(titles[i]); {
		case cell == "":
		case ofAttacks && known && (f == attackList || f == creatureName):
			attack = append([]string{cell}, attack...)
		case ofAttacks && known && f == damageList:
			attack = append(attack, "("+cell+")")
		default:
			parts = append(parts, strings.TrimPrefix(titles[i]+": "+cell, ": "))
		}
	}
	if attack != nil {
		return "Attacks: " + strings.Join(attack, " ")
	}
	return strings.Join(parts, " | ")
}

// besideLabels writes the cells "Morale | 7" as the field "Morale: 7".
func besideLabels(cells []string) string {
	cells = slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
	if !slices.ContainsFunc(cells, func(cell string) bool { return !plainTitle.MatchString(cell) }) {
		return ""
	}
	var text strings.Builder
	inValue := false
	for i, cell := range cells {
		switch {
		case i == 0 && len(cells) == 2 && plainTitle.MatchString(cell) && !isLabel(cell):
		case i+1 < len(cells) && !strings.HasSuffix(text.String(), ": ") && (isLabel(cell) || len(cells) == 2 && i == 0 && isPhrase(cell)):
			text.WriteString(" | " + cell + ": ")
			inValue = true
		case inValue:
			text.WriteString(cell + " ")
		default:
			text.WriteString(" | " + cell)
		}
	}
	return strings.Trim(squeeze(text.String()), "| ")
}

func isPhrase(text string) bool { return !strings.ContainsAny(text, "0123456789:") }

// withNames heads the names in a table that calls them something else, or nothing.
func (g grid) withNames() grid {
	if len(g) < 2 || slices.ContainsFunc(g[0].cells, func(cell string) bool { m, _, known := meaningOf(cell); return known && m.column == colName }) {
		return g
	}
	at := -1
	if isTitleRow(g[0].cells) || len(g[0].cells) > 3 && readHeader(g[0].cells) != nil {
		for i, title := range slices.Backward(g[0].cells) {
			if (!isLabel(title) || i == 0 && labelKey(title) == "type") && i < 2 && !rollTitle.MatchString(title) && i < len(g[1].cells) && isName(g[1].cells[i]) && !plainTitle.MatchString(g[1].cells[i]) {
				at = i
			}
		}
	} else if len(g[0].cells) > 2 && !isLabel(g[0].cells[0]) && isLabel(g[1].cells[0]) && isName(g[0].cells[1]) && !plainTitle.MatchString(g[0].cells[1]) {
		at = 0
	}
	if at >= 0 {
		g = slices.Clone(g)
		g[0].cells = slices.Clone(g[0].cells)
		g[0].cells[at] = cornerLabel
	}
	return g
}

// listsCombatants reports whether a grid has a header with names, and with HP or what stands for it.
func (g grid) listsCombatants() bool {
	return slices.ContainsFunc(g[:min(len(g), headerRows)], func(r row) bool {
		h := readHeader(r.cells)
		return h != nil && h.has(colName) && (h.has(colHP) || h.has(colHitDice) || h.has(colLevel) && h.has(colAC))
	})
}

var (
	monsterTitle = regexp.MustCompile(`(?i)monster|creature|beast|foe|enemy`)
	playerTitle  = regexp.MustCompile(`(?i)^(?:player|character|pc|hero)`)
)

// ofMonsters reports whether the rows are stat blocks and not a party: they have something that only monsters are given.
func (h *header) ofMonsters(as *Game) bool {
	titled := func(f field, spellings ...string) bool {
		return slices.ContainsFunc(h.titles, func(title string) bool {
			found, known := fieldCalled(title)
			return known && found == f && (spellings == nil || slices.Contains(spellings, labelKey(title)))
		})
	}
	names := h.titles[h.places[place{column: colName}]]
	switch {
	case as == party:
		return false
	case h.has(colHitDice) && (h.has(colAC) || !h.has(colHP)) && !h.has(colSTR) && !h.has(colDEX):
		return true
	case h.has(colClass) || h.has(colItems) || h.has(colGold) || h.has(colRations) || slices.ContainsFunc(h.titles, playerTitle.MatchString):
		return false
	}
	attacks := titled(attackList, "attack", "attacks", "att", "atk")
	return as != nil || names != cornerLabel && monsterTitle.MatchString(names) || titled(challenge) || titled(appearing) || !h.has(colHP) ||
		attacks && (names == cornerLabel || h.has(colMorale) || titled(willpower) || titled(movement) || titled(level, "lv", "lvl") && h.has(colAC))
}

// blockOf reads a row of a table of monsters.
func (h *header) blockOf(r row, family string) *block {
	b := &block{line: r.number, family: family, name: h.cell(r, place{column: colName}), source: h.source(r)}
	for i, title := range h.titles[:min(len(h.titles), len(r.cells))] {
		cell := tidyCell(r.cells[i])
		if s, known := labelled(title, cell); known && s.field != creatureName {
			b.stats = append(b.stats, s)
		} else if m, _, isKnown := meaningOf(title); cell != "" && isKnown && m.column >= colWeapon && m.column <= colDamage {
			b.stats = append(b.stats, stat{field: attackList + field(m.column-colWeapon), value: cell})
		} else if cell != "" && (isKnown && (m.column == colSpecial || m.column == colNotes) || sectionCalled(title) != noSection) {
			b.passages = append(b.passages, passage{section: sectionCalled(title), text: cell, listed: true})
		} else if cell != b.name {
			b.takeUnknown(title, cell)
		}
	}
	return b
}

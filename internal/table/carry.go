package table

import (
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// Carry returns the sheet of one of the cast, on any side, with the harm that it would take to another fight.
func (t *Table) Carry(id engine.ID) sheet.Combatant { return rules.Carry(t.now.core, id) }

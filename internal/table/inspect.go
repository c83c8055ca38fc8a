package table

import (
	"fray/internal/engine"
	"fray/internal/voice"
)

// Inspection is what lies behind a table's views, for the suite that every game must pass. Nothing in it may be changed.
type Inspection struct {
	Fight *engine.Core
	// Frame counts the lines that undo could take back, and Lines are what the last of them logged.
	Frame int
	Lines []voice.Line
	// Amended is set while answers that came after an amended blow wait to be played again.
	Amended bool
}

// Inspect returns the inspection of the table at its prompt.
func (t *Table) Inspect() Inspection {
	return Inspection{t.now.core, t.head.At, t.frame.Lines, len(t.frame.Later) > 0}
}

package mimics

import "fray/internal/sheet"

// Encounters stands in for package encounter, which imports this one.
var Encounters struct {
	Load  func(path string) (*sheet.Encounter, error)
	Parse func(text string) (*sheet.Encounter, error)
	Book  func(sheet.Rules) *sheet.Book
}

package mimics_test

import (
	"fray/internal/encounter"
	"fray/internal/mimics"
	"fray/internal/sheet"
)

func init() {
	mimics.Encounters.Load, mimics.Encounters.Book = encounter.Load, encounter.Book
	mimics.Encounters.Parse = func(text string) (*sheet.Encounter, error) { return encounter.Parse("test.yaml", []byte(text), nil) }
}

package campaign

import (
	"errors"
	"fmt"
	"path/filepath"

	"fray/internal/encounter"
	"fray/internal/sheet"
	"fray/internal/store"
)

// home is a campaign at one moment, as an encounter.Home.
type home struct {
	roster *store.Roster
	known  func(sheet.Rules) knownSheets
}

// Home returns what an encounter that is written for this campaign may name.
func (c *Campaign) Home() encounter.Home { return home{c.Roster(), c.known} }

// HomeIn is Home for the campaign in a folder, which it only reads. It also returns that folder, as found.
func HomeIn(dir string) (_ encounter.Home, found string, err error) {
	if dir, err = dataDir(dir); err == nil {
		err = Exists(dir)
	}
	if err != nil {
		return nil, "", err
	}
	var r *store.Roster
	path := filepath.Join(dir, store.FileName)
	s, err := store.Inspect(path)
	if err == nil {
		err = errors.Join(s.Read(func(tx *store.Tx) error { r = tx.Roster(); return nil }), s.Close())
	}
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", path, err)
	}
	return home{r, func(rules sheet.Rules) knownSheets { return knownIn(r, rules) }}, dir, nil
}

func (h home) House(rules sheet.Rules) string { return h.roster.House[rules] }

func (h home) Creatures(rules sheet.Rules) []sheet.Combatant { return h.known(rules).all }

func (h home) Characters(rules sheet.Rules, book *sheet.Book) (sheets []sheet.Combatant) {
	for _, c := range h.roster.Characters {
		s, _ := encounter.Fit(c.Sheet, c.Rules, rules, book)
		s.Current = nil
		sheets = append(sheets, s)
	}
	return sheets
}

package campaign

import (
	"fmt"
	"slices"

	"fray/internal/sheet"
)

// WithStockOf returns a sheet from a file with the gold, XP, potions and counted items that a character has now,
// since a file doesn't know what has been won or used up in play. It lists each number that the file had otherwise.
func WithStockOf(character, filed sheet.Combatant) (updated sheet.Combatant, differences []string) {
	keep := func(what string, has, says int) int {
		if has != says {
			differences = append(differences, fmt.Sprintf("%s (%d, not %d)", what, has, says))
		}
		return has
	}
	updated = filed
	updated.Gold, updated.XP, updated.Items = keep("gold", character.Gold, filed.Gold), keep("XP", character.XP, filed.XP), nil
	held := slices.Clone(character.Items)
	for _, item := range filed.Items {
		has := 0
		if i := slices.IndexFunc(held, func(o sheet.Item) bool { return o.Name == item.Name }); i >= 0 {
			has, held = max(held[i].Count, 1), slices.Delete(held, i, i+1)
		}
		if says := max(item.Count, 1); (isStock(item) || has > 1) && has != says {
			if item.Count = keep(item.Name, has, says); has == 0 {
				continue
			}
		}
		updated.Items = append(updated.Items, item)
	}
	for _, found := range held {
		if isStock(found) {
			keep(found.Name, max(found.Count, 1), 0)
			updated.Items = append(updated.Items, found)
		}
	}
	return updated, differences
}

// isStock reports whether an item is counted, or is used up by its power.
func isStock(item sheet.Item) bool {
	bearer := sheet.Combatant{Items: []sheet.Item{item}}
	return item.Count > 1 || slices.ContainsFunc(bearer.AllPowers(), sheet.HeldPower.SpendsItem)
}

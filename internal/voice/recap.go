package voice

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
)

// Stock is how much each of the party has left of all that can run out and doesn't come back with the next fight, by name.
type Stock map[engine.ID]map[string]int

// Restock returns a stock with those added who have joined the party since it was taken.
func (v Common) Restock(stock Stock) Stock {
	for _, id := range v.party() {
		if _, known := stock[id]; !known {
			more := Stock{id: v.stockOf(v.Core.Bodies[id])}
			maps.Copy(more, stock)
			stock = more
		}
	}
	return stock
}

func (v Common) party() (ids []engine.ID) {
	for id, role := range v.Core.Cast {
		if role.Side == sheet.Party && !role.Sheet.Summoned && v.Core.Bodies[id].Status != engine.Removed {
			ids = append(ids, engine.ID(id))
		}
	}
	return ids
}

func (v Common) stockOf(b *engine.Body) map[string]int {
	left := map[string]int{}
	lasts := func(per sheet.Period) bool { return per == sheet.PerRest || per == sheet.PerEver }
	for i, w := range b.Sheet.Weapons {
		if w.Ammo != nil {
			left[w.Name+" shots"] += *w.Ammo - int(b.Fired[i])
		}
	}
	for i, p := range v.Core.Powers(b) {
		if p.Uses != nil && !p.SpendsItem() && p.Recharge == 0 && lasts(p.Period()) {
			left[p.Name] += *p.Uses - int(b.Used[i])
		}
	}
	for _, t := range v.Core.Triggers(b) {
		if t.Uses != nil && lasts(t.Per) {
			left[t.Key] += v.UsesLeft(b, &t)
		}
	}
	for _, i := range b.Belongings(nil, false) {
		left[b.Sheet.Items[i].Name] += v.Core.ItemsLeft(b, i)
	}
	for _, pool := range v.pools(b) {
		left[pool.Name] += pool.Now
	}
	return left
}

// Recap sums up a fight that has just ended: who fell, what harm the party carries on, and what it has spent of its stock at the start.
func Recap(v Common, cards Voice, start Stock) (lines []Line) {
	say := func(what string, parts []string, between string) {
		if len(parts) > 0 {
			lines = append(lines, Say(RecapLine, "%s: %s.", what, strings.Join(parts, between)))
		}
	}
	var fallen []string
	for status, word := range statuses {
		var ids []engine.ID
		for _, b := range v.Core.Bodies {
			if int(b.Status) == status && !b.In() && b.Status != engine.Removed {
				ids = append(ids, b.ID)
			}
		}
		if ids != nil {
			fallen = append(fallen, fmt.Sprintf("%s (%s)", v.Names(ids), word))
		}
	}
	say("Out of the fight", fallen, "; ")
	for _, id := range v.party() {
		if b := v.Core.Bodies[id]; b.Status != engine.Dead {
			say(v.Name(id)+" is left with", v.lasting(b, cards.Card(id)), ", ")
			say(v.Name(id)+" spent or lost", spentSince(start[id], v.stockOf(b)), ", ")
		}
	}
	return lines
}

func (v Common) lasting(b *engine.Body, card Card) (harm []string) {
	if b.HP < b.MaxHP || b.Sliced > 0 {
		harm = append(harm, fmt.Sprintf("%d/%d HP%s", b.HP, b.MaxHP, When(b.Sliced > 0, fmt.Sprintf(" (%d off the maximum)", b.Sliced))))
	}
	for _, score := range card.Scores {
		if score.Now != score.Base {
			harm = append(harm, score.String())
		}
	}
	if b.Armor < b.Sheet.Armor {
		harm = append(harm, fmt.Sprintf("Armor %d/%d", b.Armor, b.Sheet.Armor))
	}
	if b.ShieldBroken {
		harm = append(harm, "a broken shield")
	}
	if b.Stress > 0 {
		harm = append(harm, fmt.Sprint("Stress ", b.Stress))
	}
	for _, mark := range card.Distinct() {
		if mark.Kind == ConditionMark || mark.Kind == MajorMark {
			harm = append(harm, strings.ToLower(Spaced(mark.Name)))
		}
	}
	return harm
}

func spentSince(start, now map[string]int) (spent []string) {
	for _, name := range slices.Sorted(maps.Keys(start)) {
		if n := start[name] - now[name]; n > 0 {
			spent = append(spent, fmt.Sprintf("%s ×%d (%d left)", name, n, now[name]))
		}
	}
	return spent
}

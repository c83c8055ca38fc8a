package term

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/table"
	"fray/internal/voice"
)

func labels(view table.View) map[engine.ID]string {
	names := map[engine.ID]string{}
	for _, card := range view.Cards {
		names[card.ID] = card.Label
	}
	return names
}

func named(ids []engine.ID, names map[engine.ID]string) string {
	list := make([]string, len(ids))
	for i, id := range ids {
		list[i] = names[id]
	}
	return voice.List(list, "and")
}

// hurts lists the scores that have been damaged, the conditions and tags, and the Major Wounds, since the same one again may kill.
func hurts(card voice.Card) (list []string) {
	for _, score := range card.Scores {
		if score.Now != score.Base {
			list = append(list, score.String())
		}
	}
	var major []string
	for _, mark := range card.Distinct() {
		switch mark.Kind {
		case voice.MajorMark:
			major = append(major, mark.Name)
		case voice.ConditionMark, voice.TagMark:
			list = append(list, mark.Name)
		}
	}
	if len(major) > 0 {
		list = append(list, "Major Wounds taken: "+strings.Join(major, " + "))
	}
	return list
}

// reserves lists the temporary HP, magic dice and resources.
func reserves(card voice.Card) (list []string) {
	if card.TempHP > 0 {
		list = append(list, fmt.Sprintf("%d temporary HP", card.TempHP))
	}
	for _, pool := range card.Pools {
		list = append(list, pool.String())
	}
	return list
}

func whereabouts(card voice.Card, names map[engine.ID]string) (list []string) {
	if card.Place != "" {
		list = append(list, card.Place)
	}
	if len(card.Engaged) > 0 {
		list = append(list, "vs "+named(card.Engaged, names))
	}
	return list
}

// rosterText is the roster in plain lines.
func rosterText(view table.View) (lines []string) {
	names := labels(view)
	for _, card := range view.Cards {
		facts := []string{fmt.Sprintf("%d/%d HP", card.HP.Now, card.HP.Of)}
		if card.Status != "" {
			facts = append(facts, card.Status)
		} else if card.Tally != nil {
			facts = append(facts, fmt.Sprintf("%d against Armor %d", card.Tally.Now, card.Tally.Of))
		}
		lines = append(lines, fmt.Sprintf("%s (%s): %s", card.Label, card.Side, strings.Join(slices.Concat(facts, reserves(card), hurts(card), whereabouts(card, names)), ", ")))
	}
	return lines
}

// roster draws the cards in at most height lines. Where they don't fit it drops their second lines, then those who are out.
func roster(view table.View, width, height int) []string {
	lines := drawCards(view, view.Cards, width, true)
	if len(lines) > height {
		lines = drawCards(view, view.Cards, width, false)
	}
	if len(lines) > height {
		standing := slices.DeleteFunc(slices.Clone(view.Cards), func(c voice.Card) bool { return c.Status != "" })
		lines = drawCards(view, standing, width, false)
		lines = append(lines[:max(min(len(lines), height-1), 0)], faint.Render("… `roster` lists everyone"))
	}
	return lines
}

func drawCards(view table.View, cards []voice.Card, width int, roomy bool) (lines []string) {
	const longestLabel = 18
	names, labelWidth, hpWidth := labels(view), 0, 0
	for _, card := range cards {
		labelWidth = min(max(labelWidth, lipgloss.Width(card.Label)), longestLabel)
		hpWidth = max(hpWidth, len(fmt.Sprint(card.HP.Now, card.HP.Of)))
	}
	for side := range sheet.Bystanders + 1 {
		headed := !roomy
		for _, card := range cards {
			if card.Side != side {
				continue
			}
			if !headed {
				lines, headed = append(lines, sideStyles[side].Bold(true).Render(voice.Capital(side.String()))), true
			}
			row, details := drawRow(card, labelWidth, hpWidth), drawDetails(card, names)
			if !roomy || lipgloss.Width(row+"  "+details) <= width {
				lines = append(lines, ansi.Truncate(row+"  "+details, width, "…"))
				continue
			}
			lines = append(lines, ansi.Truncate(row, width, "…"))
			lines = append(lines, wrap(details, "    ", width)...)
		}
	}
	return lines
}

func drawRow(card voice.Card, labelWidth, hpWidth int) string {
	marker, label := "  ", sideStyles[card.Side].Width(labelWidth)
	name, hp := ansi.Truncate(safe(card.Label), labelWidth, "…"), fmt.Sprintf("%*s", hpWidth, fmt.Sprintf("%d/%d", card.HP.Now, card.HP.Of))
	if card.Status != "" {
		return marker + faint.Width(labelWidth).Render(name) + faint.Render(fmt.Sprintf(" %*s %s %s", barWidth, "", hp, card.Status))
	}
	if card.Acting {
		marker, label = accent.Render("▸ "), label.Bold(true)
	}
	row := marker + label.Render(name) + " " + bar(*card.HP) + " " + hp
	if tally := card.Tally; tally != nil {
		style := faint
		if tally.Now > tally.Of {
			style = harm
		}
		row += style.Render(fmt.Sprintf("  %d vs Armor %d", tally.Now, tally.Of))
	}
	return row
}

func drawDetails(card voice.Card, names map[engine.ID]string) string {
	if card.Status == "dead" {
		return ""
	}
	var parts []string
	for _, reserve := range reserves(card) {
		parts = append(parts, heal.Render(safe(reserve)))
	}
	for _, hurt := range hurts(card) {
		parts = append(parts, wound.Render(safe(hurt)))
	}
	rest := whereabouts(card, names)
	if card.Bot && card.Status == "" {
		rest = append(rest, "bot")
	}
	for _, order := range card.Orders {
		rest = append(rest, order.Text)
	}
	for _, fact := range rest {
		parts = append(parts, faint.Render(safe(fact)))
	}
	return strings.Join(parts, faint.Render(", "))
}

const barWidth = 8

func bar(hp voice.Gauge) string {
	full, style := 0, heal
	if hp.Now > 0 && hp.Of > 0 {
		full = min(max(hp.Now*barWidth/hp.Of, 1), barWidth)
	}
	if hp.Now*4 <= hp.Of {
		style = harm
	} else if hp.Now*2 <= hp.Of {
		style = wound
	}
	return style.Render(strings.Repeat("━", full)) + faint.Render(strings.Repeat("╌", barWidth-full))
}

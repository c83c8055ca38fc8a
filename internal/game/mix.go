package game

import (
	"slices"
	"strings"

	"fray/internal/sheet"
)

// Mix is the rules in force: a game, played with one turn order and one kind of harm.
type Mix struct {
	Game        *Game
	Turns, Harm *Part
}

// Usual is the game as its author plays it.
func (g *Game) Usual() Mix { return Mix{g, g.Turns, g.Harm} }

// IsUsual reports whether both parts are the game's own. Any other mix is ours, and must be shown as such.
func (m Mix) IsUsual() bool { return m == m.Game.Usual() }

// Contents lists what is in force, the game's first.
func (m Mix) Contents() []*Content {
	return []*Content{&m.Game.Content, &m.Turns.Content, &m.Harm.Content}
}

// Has reports whether the game or either part meets a need.
func (m Mix) Has(need Need) bool { return slices.ContainsFunc(m.Contents(), need) }

// CanFire reports whether the mix has a trigger's moment, and critical hits if it waits for one.
func (m Mix) CanFire(t *sheet.Trigger) bool {
	return m.Has(HasMoment(t.When)) && (m.Has(Criticals) || !t.NeedsCritical())
}

// Label names the rules in force. For the game's own parts it is the game's title.
func (m Mix) Label() string {
	var changed []string
	if m.Turns != m.Game.Turns {
		changed = append(changed, m.Turns.Title)
	}
	if m.Harm != m.Game.Harm {
		changed = append(changed, m.Harm.Title)
	}
	if changed == nil {
		return m.Game.Title
	}
	return m.Game.Title + " with " + strings.Join(changed, " and ") + " (fray's own mix)"
}

// Credits say, a sentence each, where the rules come from.
func (m Mix) Credits() []string {
	credits := []string{m.Game.Title + " is from " + m.Game.Credit + "."}
	for _, part := range []*Part{m.Turns, m.Harm} {
		if part != m.Game.Turns && part != m.Game.Harm && part.Credit != "" {
			credits = append(credits, "The rules for "+part.Title+" are "+part.Credit+".")
		}
	}
	if !m.IsUsual() {
		credits = append(credits, "Mixing a game with other parts is fray's doing, and not its author's.")
	}
	return credits
}

// LabelIfMixed is Label, but empty for the game's own parts.
func (m Mix) LabelIfMixed() string {
	if m.IsUsual() {
		return ""
	}
	return m.Label()
}

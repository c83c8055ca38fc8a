package campaign

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/table"
	"fray/internal/voice"
)

// Markdown writes a fight up, the log, then how everyone stands.
// It is what the players saw, unless the GM asks for their own version.
func (f *Fight) Markdown(who Caller, gm bool) (string, error) {
	switch {
	case gm && who.Role != GM:
		return "", refuse(ErrForbidden, "only the GM gets the GM's version")
	case !gm && who.Role == GM:
		who = Caller{Role: Screen}
	}
	var v *FightView
	var log []voice.Line
	var hidden []engine.Role
	if err := f.Look(func(t *table.Table) { v, log, hidden = f.view(who), t.Log(f.audience(who)), t.Setup().Hidden }); err != nil {
		return "", err
	}
	var out strings.Builder
	fmt.Fprintf(&out, "# %s\n\n%s, %s.\n\n", plain(v.Title), plain(cmp.Or(v.Mix, rules.Of(v.Rules).Title)), f.Listing().Started.Local().Format("2 January 2006"))
	for i, line := range log {
		switch {
		case line.Kind == voice.RoundLine:
			fmt.Fprintf(&out, "%s## %s\n\n", strings.Repeat("\n", min(i, 1)), plain(line.Text))
		case line.Secret:
			fmt.Fprintf(&out, "- *GM only:* %s\n", plain(line.Text))
		case line.Kind == voice.TurnLine || line.Kind == voice.EndLine:
			fmt.Fprintf(&out, "- **%s**\n", plain(line.Text))
		default:
			fmt.Fprintf(&out, "- %s\n", plain(line.Text))
		}
	}
	out.WriteString("\n## How they stand\n\n| Who | Side | Health | Marks |\n|---|---|---|---|\n")
	for _, card := range v.Cards {
		health := cmp.Or(card.Status, card.Health)
		if card.HP != nil {
			health = fmt.Sprintf("%s, %d/%d HP", health, card.HP.Now, card.HP.Of)
		}
		var marks []string
		for _, mark := range card.Marks {
			marks = append(marks, mark.Name)
		}
		fmt.Fprintf(&out, "| %s | %s | %s | %s |\n", plain(card.Label), card.Side, plain(health), plain(strings.Join(marks, ", ")))
	}
	if gm {
		writeUnrevealed(&out, hidden)
	}
	return out.String(), nil
}

var (
	// markup is what means something anywhere in a line, in CommonMark or GitHub's tables and bare links.
	markup = regexp.MustCompile("[\\\\`*_\\[\\]<>|~&#$@]|:/|(?i:www)\\.")
	// listMarker is what means something at a line's start.
	listMarker = regexp.MustCompile(`^(\d+[.)]|[-+=])`)
)

// plain keeps text from being read as Markdown or HTML.
func plain(text string) string {
	escapeLast := func(found string) string { return found[:len(found)-1] + `\` + found[len(found)-1:] }
	text = markup.ReplaceAllStringFunc(strings.Join(strings.Fields(text), " "), escapeLast)
	return listMarker.ReplaceAllStringFunc(text, escapeLast)
}

package campaign

import (
	"cmp"
	"fmt"
	"html"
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
	writeLog(&out, log)
	out.WriteString("## How they stand\n\n| Who | Side | Health | Marks |\n|---|---|---|---|\n")
	for _, card := range v.Cards {
		health := cmp.Or(card.Status, card.Health)
		if card.HP != nil {
			health = fmt.Sprintf("%s, %d/%d HP", health, card.HP.Now, card.HP.Of)
		}
		var marks []string
		for _, mark := range card.Distinct() {
			marks = append(marks, mark.Name)
		}
		fmt.Fprintf(&out, "| %s | %s | %s | %s |\n", plain(card.Label), card.Side, plain(health), plain(strings.Join(marks, ", ")))
	}
	if gm {
		writeUnrevealed(&out, hidden)
	}
	return out.String(), nil
}

// writeLog gives each exchange a paragraph: its headline, which opens to show its lines wherever Markdown is shown with HTML.
func writeLog(out *strings.Builder, log []voice.Line) {
	worded := func(line voice.Line) string { return voice.When(line.Secret, "*GM only:* ") + plain(line.WithDice()) }
	for head, lines := range voice.Exchanges(log) {
		switch {
		case head.Kind == voice.RoundLine:
			fmt.Fprintf(out, "## %s\n\n", plain(head.Text))
		case head.Kind == voice.TurnLine || head.Kind == voice.EndLine:
			fmt.Fprintf(out, "**%s**\n\n", plain(head.Text))
		case len(lines) == 1:
			fmt.Fprintf(out, "%s\n\n", worded(lines[0]))
		default:
			fmt.Fprintf(out, "<details><summary>%s</summary>\n\n", html.EscapeString(strings.Join(strings.Fields(head.Text), " ")))
			for _, line := range lines {
				fmt.Fprintf(out, "- %s\n", worded(line))
			}
			out.WriteString("\n</details>\n\n")
		}
	}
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

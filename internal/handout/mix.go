package handout

import (
	"slices"
	"strings"

	"fray/internal/game"
	"fray/internal/voice"
)

// mixedPage is a game's page under the label of a mix. It loses the rules of the parts that are replaced, and gains those of the parts that are chosen.
func mixedPage(page string, mix game.Mix) string {
	kept := paragraphs(onlyInManual.ReplaceAllString(page, ""))
	var added []string
	for _, part := range []struct {
		own, chosen *game.Part
		replaced    string
	}{{mix.Game.Turns, mix.Turns, mix.Game.TurnsPage}, {mix.Game.Harm, mix.Harm, mix.Game.HarmPage}} {
		if chosen := part.chosen; chosen != part.own {
			kept = slices.DeleteFunc(kept, func(p string) bool { return slices.Contains(paragraphs(part.replaced), p) })
			added = append(added, "## "+voice.Capital(chosen.Title), "These rules are "+chosen.Credit+". "+chosen.Sentence, chosen.Page)
		}
	}
	kept[0] = "# " + mix.Label() + "\n\n" + oursMark + "this mix is fray's, and no author wrote or tried it. Where its parts disagree, the later section holds."
	return strings.Join(withoutEmptySections(slices.Concat(kept, added)), "\n\n")
}

func paragraphs(markdown string) []string { return strings.Split(strings.TrimSpace(markdown), "\n\n") }

func withoutEmptySections(all []string) (kept []string) {
	for i, p := range all {
		if !strings.HasPrefix(p, "## ") || i+1 < len(all) && !strings.HasPrefix(all[i+1], "## ") {
			kept = append(kept, p)
		}
	}
	return kept
}

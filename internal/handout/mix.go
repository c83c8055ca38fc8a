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
	for _, pair := range [][2]*game.Part{{mix.Game.Turns, mix.Turns}, {mix.Game.Harm, mix.Harm}} {
		own, chosen := pair[0], pair[1]
		if own == chosen {
			continue
		}
		kept = slices.DeleteFunc(kept, func(p string) bool { return slices.Contains(paragraphs(own.Page), p) })
		added = append(added, "## "+literal(voice.Capital(chosen.Title)), "These rules are "+literal(chosen.Credit)+". "+literal(chosen.Sentence), chosen.Page)
	}
	kept[0] = "# " + literal(mix.Label()) + "\n\n" + oursMark + "this mix is fray's, and no author wrote or tried it. Where its parts disagree, the later section holds."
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

package handout

import (
	"regexp"
	"slices"
	"strings"

	"fray/internal/game"
	"fray/internal/voice"
)

// mixedPage is a game's page under the label of a mix. It loses the rules of the parts that are replaced,
// and each part that is chosen gets a section after the one that they were in.
func mixedPage(page string, mix game.Mix) string {
	all := paragraphs(onlyInManual.ReplaceAllString(page, ""))
	var replaced []string
	added := map[int][]string{} // by the paragraph that they go before
	for _, part := range []struct {
		own, chosen     *game.Part
		ownPage, gained string
	}{{mix.Game.Turns, mix.Turns, mix.Game.TurnsPage, mix.Game.OtherTurnsPage}, {mix.Game.Harm, mix.Harm, mix.Game.HarmPage, ""}} {
		if chosen, own := part.chosen, paragraphs(part.ownPage); chosen != part.own {
			at := sectionEnd(all, slices.Index(all, own[0]))
			added[at] = append(added[at], "## "+voice.Capital(chosen.Title), chosen.Sentence+" These rules are "+chosen.Credit+".", strings.TrimSpace(chosen.Page+"\n\n"+part.gained))
			replaced = append(replaced, own...)
		}
	}
	kept := []string{"# " + mix.Label(), oursMark + "this mix is fray's, and no author wrote or tried it. The P rules join its parts, and hold where they differ from another rule."}
	for i := 1; i <= len(all); i++ {
		if kept = append(kept, added[i]...); i < len(all) && !slices.Contains(replaced, all[i]) {
			kept = append(kept, all[i])
		}
	}
	return strings.Join(withoutEmptySections(kept), "\n\n")
}

// sectionEnd finds the first heading after a paragraph. With no such heading, or no such paragraph, it is the page's end.
func sectionEnd(all []string, paragraph int) int {
	if next := slices.IndexFunc(all[paragraph+1:], isHeading); paragraph >= 0 && next >= 0 {
		return paragraph + 1 + next
	}
	return len(all)
}

var onlyUnder = regexp.MustCompile(`(?s)<!-- only (\w+) -->(.*?)<!-- /only -->`)

// inForce drops the passages of a page that are marked as holding only under a game or a part that the mix lacks.
func inForce(page string, mix game.Mix) string {
	names := []string{mix.Game.Name.String(), mix.Turns.Name, mix.Harm.Name}
	return onlyUnder.ReplaceAllStringFunc(page, func(passage string) string {
		if found := onlyUnder.FindStringSubmatch(passage); slices.Contains(names, found[1]) {
			return found[2]
		}
		return ""
	})
}

func paragraphs(markdown string) []string { return strings.Split(strings.TrimSpace(markdown), "\n\n") }

func isHeading(paragraph string) bool { return strings.HasPrefix(paragraph, "## ") }

func withoutEmptySections(all []string) (kept []string) {
	for i, p := range all {
		if !isHeading(p) || i+1 < len(all) && !isHeading(all[i+1]) {
			kept = append(kept, p)
		}
	}
	return kept
}

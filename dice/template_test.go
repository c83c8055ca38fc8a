package dice_test

import (
	"encoding/json"
	"strings"
	"testing"

	"fray/dice"
)

func TestTemplateFills(t *testing.T) {
	for text, want := range map[string]string{
		"[sum]": "11", "[dice]d6": "3d6", "[sum]+[dice]": "14", "2*[dice]": "6", "[sum]/2": "5", "[ Dice ]D6[fire] + [SUM]": "3d6[fire]+11",
		"([dice]-1)d6": "2d6", "d[sum]": "d11", "{[sum],6}kl": "6", "[[[dice]d6]]": "3d6", "d8[fire]": "d8[fire]", "7": "7",
	} {
		spell, err := dice.ParseTemplate(text)
		if err != nil {
			t.Fatal(err)
		}
		var again dice.Template
		data, _ := json.Marshal(spell)
		if err := json.Unmarshal(data, &again); err != nil || again.Fill(11, 3).String() != want || again.HasPlaceholders() != (text != want) {
			t.Errorf("%s, stored as %s, fills to %s, %v; want %s", text, data, again.Fill(11, 3), err, want)
		}
		if allocs := testing.AllocsPerRun(5, func() { spell.Fill(24, 4) }); allocs != 0 {
			t.Errorf("filling %s allocates", text)
		}
	}
}

func TestTemplateRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"2[dice]": `put +, - or * before "[dice]"`, "d6[sum]": "put +, - or *", "[summ]": "a label goes after", "12/12": "with no dice",
		"2d6kh[dice]": "(when [dice] is 3)", "d6/([sum]-1)": "1 or more",
	} {
		if _, err := dice.ParseTemplate(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v; want an error with %q", text, err, want)
		}
	}
}

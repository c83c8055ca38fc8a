package encounter

import (
	"strings"
	"testing"
)

func TestWritingAnOptionLeavesTheRestOfTheFileAlone(t *testing.T) {
	const conditions = "\n# Bogs.\nconditions:\n    -   {key: 'mired', text: Sunk.}   # deep\n"
	for _, c := range []struct{ before, set, after string }{
		{"", "turns=Sides", "options:\n  turns: sides\n"},
		{"", "turns=chits", ""},
		{"# Ours.", "harm=hp", "# Ours.\noptions:\n  harm: hp\n"},
		{conditions, "harm=hp", conditions + "options:\n  harm: hp\n"},
		{conditions + "options:\n  harm: hp\n", "harm=wounds", conditions},
		{"options:\n    # why\n    Armor-Window:  turn  # agreed\n" + conditions, "armor_window=hit", "options:\n    # why\n    Armor-Window:  hit  # agreed\n" + conditions},
		{"options:\n  armor_window: turn # agreed\n", "armor_window=round", "options:\n  armor_window: round # agreed\n"},
		{"options: # ours\n  harm: hp\n", "harm=wounds", "options: # ours\n"},
		{"options:\n    harm: hp # quick\n" + conditions, "major_below=-2", "options:\n    harm: hp # quick\n    major_below: -2\n" + conditions},
		{"options:\n  stunt_penalty: 4\n  harm: hp", "stunt_penalty=none", "options:\n  harm: hp"},
		{"options:\n  stunt_penalty: 4\n", "stunt_penalty=0", "options:\n  stunt_penalty: 0\n"},
		{"options: {harm: 'hp'} # é\n", "harm=wounds", "options: {harm: 'wounds'} # é\n"},
		{"options: {harm: hp}\n", "turns=sides", "options: {turns: sides, harm: hp}\n"},
		{"options: {}\n", "turns=sides", "options: {turns: sides}\n"},
		{"options: # none yet\n" + conditions, "turns=sides", "options: # none yet\n  turns: sides\n" + conditions},
		{"options: ~\n", "turns=sides", "options: {turns: sides}\n"},
		{"options:\n  turns:\n", "turns=sides", "options:\n  turns: sides\n"},
		{`{"conditions": {"key": "é", "text": "é"}, "options": {"turns": "sides"}}`, "turns=until_hurt", `{"conditions": {"key": "é", "text": "é"}, "options": {"turns": "until_hurt"}}`},
		{`{"rules": "mimics"}`, "harm=hp", `{options: {harm: hp}, "rules": "mimics"}`},
		{"\ufeffoptions: {harm: hp}\r\n", "harm=wounds", "\ufeffoptions: {harm: wounds}\r\n"},
		{"options:\r\n  harm: hp\r\n", "turns=sides", "options:\r\n  harm: hp\r\n  turns: sides\r\n"},
		{"---\nrules: mimics\n...\n", "harm=hp", "---\noptions:\n  harm: hp\nrules: mimics\n...\n"},
		{"options:\n  <<: {harm: hp}\n", "harm=wounds", "options:\n  <<: {harm: hp}\n  harm: wounds\n"},
	} {
		key, value, _ := strings.Cut(c.set, "=")
		if got, err := WriteOption(c.before, "mimics", key, value); err != nil || got != c.after {
			t.Errorf("%s in %q gives %q, %v; want %q", c.set, c.before, got, err, c.after)
		}
	}
}

func TestAnOptionThatCannotBeWrittenIsRefused(t *testing.T) {
	for _, c := range []struct{ before, set, want string }{
		{"", "turns=side", "did you mean `sides`?"},
		{"", "trns=sides", "`turns`"},
		{"", "ties=none", "an option of the limiter rules"},
		{"", "surrounded_at=0", "surrounded_at"},
		{"", "surrounded_at=", "`surrounded_at` needs a value"},
		{"options: [", "harm=hp", "not valid YAML"},
		{"options:\n  max_rounds: &n 5\n  surrounded_at: *n\n", "max_rounds=6", "write `max_rounds: 6` under `options`"},
		{"- a list\n", "harm=hp", "write `harm: hp` under `options`"},
	} {
		key, value, _ := strings.Cut(c.set, "=")
		if got, err := WriteOption(c.before, "mimics", key, value); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s in %q gives %q, %v; want %q", c.set, c.before, got, err, c.want)
		}
	}
}

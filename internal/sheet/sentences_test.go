package sheet

import (
	"encoding/json"
	"strings"
	"testing"
)

func decoded[T any](t *testing.T, text string) *T {
	t.Helper()
	value := new(T)
	if err := json.Unmarshal([]byte(text), value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestATriggerReadsBackAsASentence(t *testing.T) {
	book := &Book{Conditions: []Condition{{Key: "prone"}}, Tables: []WoundTable{{Type: "venom"}}}
	for text, want := range map[string]string{
		`{"when": "damaging", "if": ["other distracted"], "modify": "+2d6", "uses": 1, "per": "round"}`:                                      "When you deal damage, if the other is engaged with someone else: +2d6 damage. Once a round.",
		`{"when": "defending", "if": ["not prone", "not 2 in 6"], "modify": "-1 adv", "ask": true}`:                                          "When you are attacked, if you are not prone and a d6 shows more than 2: −1 and advantage on your defence. You may decline.",
		`{"when": "damaged", "if": ["venom", "2 ki", "not other luck"], "text": "x", "side": "foes"}`:                                        "When you take damage, if the damage is venom and you have at least 2 ki and the other has no luck: a reminder, for the GM to judge. Only for the foes.",
		`{"when": "hit", "to": "other", "uses": 3, "effects": [{"do": "damage", "dice": "d4"}, {"do": "spend", "resource": "ki"}]}`:          "After you hit: you spend 1 ki; the other takes d4 damage. 3 times between daily rests.",
		`{"when": "falls", "effects": [{"do": "summon", "creatures": [{"name": "Rat", "count": "d4"}, {"name": "Imp"}]}]}`:                   "When you go out: you summon d4 × Rat and Imp.",
		`{"when": "miss", "to": "allies", "effects": [{"do": "heal", "dice": "2"}, {"do": "lose", "abilities": ["dex"], "amount": "d4+1"}]}`: "After you miss: each ally heals 2; each ally gets −(d4+1) DEX.",
	} {
		if got := decoded[Trigger](t, text).Sentence(book); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAPowerReadsBackAsASentence(t *testing.T) {
	for text, want := range map[string]string{
		`{"damage": "d6", "type": "fire", "uses": 1, "recharge": 5}`:                           "d6 fire. Once between daily rests, and it recharges on a d6 of 5 or more.",
		`{"damage": "[sum]", "magic": true, "targets": "[dice]", "save": "dex", "half": true}`: "Up to [dice] targets: [sum] damage, DEX save for half. It takes magic dice.",
		`{"effects": [{"do": "temp_hp", "dice": "d6"}, {"do": "extra_turn"}]}`:                 "d6 temporary HP; an extra turn.",
	} {
		if got := decoded[Power](t, text).Sentence(); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	if got := (HeldPower{decoded[Power](t, `{"heal": "d8"}`), 0}).Sentence(); got != "Heals d8. It uses up the item." {
		t.Error(got)
	}
}

func TestEveryMomentAndHalfMadeEffectHasItsOwnWords(t *testing.T) {
	seen := map[string]bool{}
	for when := range Moment(Moments) {
		for do := range EffectKinds {
			trigger := Trigger{When: when, Effects: []Effect{{Do: do}}}
			sentence := trigger.Sentence(&Book{})
			if seen[sentence] || strings.HasPrefix(sentence, ":") {
				t.Errorf("%s at %s is worded %q", do, when, sentence)
			}
			seen[sentence] = true
		}
	}
}

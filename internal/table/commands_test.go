package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"fray/internal/sheet"
	"fray/internal/voice"
)

func (s sitting) try(command string) (Reply, error) {
	s.t.Helper()
	var c voice.Command
	if err := json.Unmarshal([]byte(command), &c); err != nil {
		s.t.Fatal(err)
	}
	return s.Do(Input{Command: &c, From: GM})
}

// gives gives commands, written as JSON.
func (s sitting) gives(commands ...string) {
	s.t.Helper()
	for _, command := range commands {
		if _, err := s.try(command); err != nil {
			s.t.Fatalf("%s: %v\n%s", command, err, s.story())
		}
	}
}

func (s sitting) is(label, status string) {
	s.t.Helper()
	if got := s.card(label).Status; got != status {
		s.t.Fatalf("%s is %q, want %q\n%s", label, got, status, s.story())
	}
}

func TestALineAndItsFieldsAreOneCommand(t *testing.T) {
	for line, command := range map[string]string{
		"hurt gob1-2 3 fire save dex half":   `{"name": "hurt", "who": [2, 3], "dice": 3, "type": "Fire", "ability": "dex", "on_pass": "half"}`,
		"heal brin full":                     `{"name": "heal", "who": [0], "heal": "full"}`,
		"tag brin keen +2 attacks 3 rounds":  `{"name": "tag", "who": [0], "tag": {"name": "keen"}, "modifier": "2", "on": "attacks", "ends": "3"}`,
		"tag ogre slow dis defence save con": `{"name": "tag", "who": [5], "tag": {"name": "slow", "defense": "dis", "ends": "save", "save": "con"}}`,
		`cast "mass heal" party heal 2`:      `{"name": "cast", "power": "mass heal", "who": [0, 1], "heal": 2}`,
		"test wren wis dc 15":                `{"name": "test", "who": [1], "ability": "wis", "number": 15}`,
		"set brin hp -=2":                    `{"name": "set", "who": [0], "field": "hp", "value": "-=2"}`,
		"set brin base hp 14":                `{"name": "set", "who": [0], "field": "base hp", "value": "14"}`,
		"add party Tam hp 6 hidden":          `{"name": "add", "side": "party", "text": "Tam hp 6", "hidden": true}`,
		"engage ogre with brin":              `{"name": "engage", "who": [5], "target": 0}`,
		"bot foes":                           `{"name": "bot", "sides": ["foes"]}`,
		"undo":                               `{"name": "undo"}`,
	} {
		for text, start := range map[string]string{bridge: "brin", duel: "start"} {
			typed, given := sit(t, text), sit(t, text)
			typed.do(start, line)
			given.do(start)
			given.gives(command)
			if typed.picture(GM) != given.picture(GM) || given.reopened().picture(GM) != typed.picture(GM) {
				t.Errorf("%s:\n%s\nbut %s:\n%s", line, typed.story(), command, given.story())
			}
		}
	}
}

func TestABadCommandIsRefused(t *testing.T) {
	s := sit(t, bridge)
	s.do("brin", "remove gob3", "add lurker hp 3 hidden")
	before := s.picture(GM)
	for command, reason := range map[string]string{
		`{"name": "hrut"}`:                                                      "did you mean hurt?",
		`{"name": "hurt", "dice": 3}`:                                           "hurt needs `who`",
		`{"name": "hurt", "who": [], "dice": 3}`:                                "hurt needs `who`",
		`{"name": "hurt", "who": [0]}`:                                          "hurt needs `dice`",
		`{"name": "hurt", "who": [9], "dice": 3}`:                               "nobody has the id 9",
		`{"name": "hurt", "who": [-1], "dice": 3}`:                              "nobody has the id -1",
		`{"name": "hurt", "who": [4], "dice": 3}`:                               "Goblin 3 has been removed",
		`{"name": "hurt", "who": [0, 0], "dice": 3}`:                            "names someone twice",
		`{"name": "hurt", "who": [0], "dice": -3}`:                              "below 0",
		`{"name": "hurt", "who": [0], "dice": "900d2000"}`:                      "a million",
		`{"name": "hurt", "who": [0], "dice": 3, "type": "love"}`:               "no damage type",
		`{"name": "hurt", "who": [0], "dice": 3, "on_pass": "half"}`:            "which save",
		`{"name": "hurt", "who": [0], "dice": 3, "heal": 3}`:                    "hurt takes no `heal`",
		`{"name": "set", "who": [0], "field": "hp", "value": "1", "number": 4}`: "set takes no `number`",
		`{"name": "save", "who": [0], "ability": "dex", "number": 0}`:           "from 1 to 1000",
		`{"name": "give", "who": [0], "condition": "sleepy"}`:                   "`condition` can't be \"sleepy\"",
		`{"name": "note", "text": "a\u001b[2Jb"}`:                               "control character",
		`{"name": "note", "text": "  "}`:                                        "is blank",
		`{"name": "tag", "who": [0], "tag": {"name": "a\nb"}}`:                  "control character",
		`{"name": "tag", "who": [0], "tag": {"name": "x", "ends": "rounds"}}`:   "how many rounds",
		`{"name": "tag", "who": [0], "tag": {"name": "x"}, "ends": "soon"}`:     "is no end",
		`{"name": "tag", "who": [0], "tag": {"name": "x"}, "on": "saves"}`:      "what the modifier",
		`{"name": "cast", "power": "x", "who": [0], "modifier": "2"}`:           "belongs to a tag",
		`{"name": "cast", "power": "x", "by": 77}`:                              "nobody has the id 77",
		`{"name": "wound", "who": [0, 1], "wound": "Knockdown"}`:                "one combatant at a time",
		`{"name": "engage", "who": [0], "target": 0}`:                           "who engages whom",
		`{"name": "reveal", "group": 0}`:                                        "no hidden group",
		`{"name": "remove", "who": [0], "group": 1}`:                            "not both",
		`{"name": "sheet", "who": [0], "sheets": [{"name": "x"}]}`:              "`hp` is missing",
		`{"name": "amend"}`:                                                     "say how",
		`{"name": "undo", "choice": "all"}`:                                     "`choice` can't be",
	} {
		if _, err := s.try(command); err == nil || !strings.Contains(err.Error(), reason) || s.picture(GM) != before {
			t.Errorf("%s gave %v, want %q and no change", command, err, reason)
		}
	}
	if _, err := s.Do(Input{Command: &voice.Command{Name: "undo"}, From: Audience{Seats: s.now.core.Standing[sheet.Party]}}); !errors.Is(err, ErrNotYours) {
		t.Errorf("a player's command gave %v", err)
	}
}

// TestNoMixOfFieldsIsAFault gives every command with every one and every two of some fields, to someone and to nobody.
func TestNoMixOfFieldsIsAFault(t *testing.T) {
	fields := []string{
		`"target": 5`, `"by": 1`, `"sides": ["foes"]`, `"side": "party"`, `"group": 1`, `"choice": "wound"`, `"choice": "short"`, `"number": -1`,
		`"text": "?"`, `"weapon": "?"`, `"wound": "Knockdown"`, `"power": "?"`, `"dice": 0`, `"type": "fire"`, `"heal": "full"`, `"ability": "str"`,
		`"tag": {"name": "?"}`, `"ends": "0"`, `"field": "weapons.1"`, `"value": "+="`, `"sheets": [{"name": "A", "hp": 1}, {"name": "B", "hp": 1}]`,
	}
	underBoth(t, func(t *testing.T, s sitting) {
		for _, spec := range s.Commands() {
			taken := slices.DeleteFunc(slices.Clone(fields), func(field string) bool {
				return !slices.ContainsFunc(slices.Concat(spec.Form, spec.Also), func(p voice.Param) bool {
					return strings.HasPrefix(field, `"`+strings.TrimSuffix(p.Field, ".name")+`"`)
				})
			})
			taken = append(taken, `"hidden": false`)
			for i, first := range taken {
				for _, second := range taken[i:] {
					for _, who := range []string{"[]", "[0]"} {
						command, at := fmt.Sprintf(`{"name": %q, "who": %s, %s, %s}`, spec.Name, who, first, second), s.head.At
						if _, err := s.try(command); spec.Name != "advice" && errors.Is(err, ErrFault) {
							t.Errorf("%s: %v", command, err)
						} else if s.head.At > at {
							s.do("undo")
						}
					}
				}
			}
		}
	})
}

func TestATagsWordsAreNobodysName(t *testing.T) {
	underBoth(t, func(_ *testing.T, s sitting) {
		s.do("tag brin Wren's blessing", "tag brin all fired up")
		s.gives(`{"name": "tag", "who": [0], "tag": {"name": "ogre slayer 3 rounds"}}`)
		for _, tag := range []string{"Wren's blessing", "all fired up", "ogre slayer 3 rounds"} {
			s.bears("Brin", tag, true)
		}
		if marks := slices.Concat(s.card("Wren").Marks, s.card("Ogre").Marks); len(marks) > 0 {
			t.Fatal(s.story())
		}
	})
}

func TestABareNumberIsNoPartOfATagsName(t *testing.T) {
	underBoth(t, func(_ *testing.T, s sitting) {
		for _, line := range []string{"tag brin blessed 2", "tag brin blessed 2 3 rounds", "tag brin blessed 2 minutes"} {
			s.refuses(line, "write +2 for a modifier, or `2 rounds`")
		}
		s.do(`tag brin "exhaustion 2" 3 rounds`)
		s.bears("Brin", "exhaustion 2", true)
	})
}

func TestNoPartOfASpellOrOfDamageIsLeftOut(t *testing.T) {
	s := sit(t, bridge)
	s.do("brin")
	s.refuses("cast zap ogre 1 by wren by brin", "one caster")
	s.refuses("cast zap ogre 1 fire 2 cold", `"cold" comes too late`)
	s.refuses("hurt ogre 2d6 3 5 fire", `"fire" comes too late`)
	s.refuses("hurt ogre 2d6 fire 3 5 save dex half", `"save" comes too late`)
	s.do("hurt ogre 2d6 fire 3 5")
	s.told("Ogre takes 8")
}

func TestASpellOutOfTurnCostsTheTurnToCome(t *testing.T) {
	s := sit(t, bridge)
	s.do("brin", "cast light by wren")
	if waiting := s.View(GM).Situation.Waiting; slices.Contains(waiting, 1) || len(waiting) != 4 || !s.card("Brin").Acting {
		t.Fatalf("%v wait after:\n%s", waiting, s.story())
	}
	s.do("cast light by wren")
	s.told("Wren has no turn left in this round")

	s = sit(t, duel)
	s.do("start", "attack ogre 21 vs 12", "cast light by wren", "pass")
	s.told("Wren spends their next turn", "Wren gave up this turn")
}

func TestAListedPowerKeepsItsTypeUnderOtherDice(t *testing.T) {
	underBoth(t, func(_ *testing.T, s sitting) {
		s.do("set brin powers [{name: flame, damage: d6, type: fire}]", "set ogre weak fire", "cast flame ogre 4")
		s.hasHP("Ogre", 22)
	})
}

func TestHiddenGroupsAreToldApart(t *testing.T) {
	s := sit(t, bridge)
	s.do("add 2 rats hp 2 hidden and 3 rats hp 3 hidden, 4 rats hp 4 hidden, rat hp 5 hidden")
	if got := asJSON(t, s.View(GM).GM.HiddenGroups[1]); got != `{"group":2,"name":"Rat","count":3,"hp":3}` {
		t.Fatal(got)
	}
	s.gives(`{"name": "reveal", "group": 2}`)
	s.hasHP("Rat 3", 3)
	s.refuses("reveal rat 4", "there is 3 groups")
	s.do("reveal rats 2")
	s.hasHP("Rat 7", 4)
	if notes := s.do("reveal rat"); !strings.Contains(notes, "the first of 2") {
		t.Fatal(notes)
	}
	s.hasHP("Rat 9", 2)
}

func TestDiceAfterANameAreNoRange(t *testing.T) {
	underBoth(t, func(_ *testing.T, s sitting) {
		s.do("hurt ogre d6-1 5", "hurt ogre 6-1", "add 3 cave rats hp 2", "kill wren gob1-2 cave rat 2-3")
		s.hasHP("Ogre", 30-4-5)
		for label, status := range map[string]string{"Wren": "dead", "Goblin 2": "dead", "Goblin 3": "", "Cave rat 1": "", "Cave rat 3": "dead"} {
			s.is(label, status)
		}
	})
}

func TestAModifierIsNeverLost(t *testing.T) {
	s := sit(t, bridge)
	s.do("brin")
	for _, line := range []string{"attack gob1 6 +2 4", "attack gob1 19 +2 4", "attack gob1 6 adv", "attack gob1 19 4 +2", "save party dex 6 +2 9"} {
		s.refuses(line, "put it before the faces")
	}
	s.refuses("attack goblin +2 6", "could be Goblin 1–3")
	s.do("attack gob1 +2 6 1")
	s.hasHP("Goblin 1", 5)

	s = sit(t, duel)
	s.do("start")
	s.refuses("attack ogre 14 5 +2", "put it before the faces")
}

func TestSetAddsOrSaysWhyNot(t *testing.T) {
	underBoth(t, func(t *testing.T, s sitting) {
		s.do("set brin items torch", "set brin items +=rope", "set ogre base hp +=4", "add bystanders Cook hp 3", "set ogre tactics.focus wren")
		if gear := s.card("Brin").Gear; !slices.Equal(gear[len(gear)-2:], []string{"torch", "rope"}) {
			t.Fatalf("Brin has %q", gear)
		}
		s.told("Brin's items +=rope, and is now [torch, rope].")
		s.hasHP("Ogre", 34)
		for line, reason := range map[string]string{
			"set brin hp +4": "write `+=4`", "set brin base hp +4": "write `+=4`", "option max_rounds +5": "no sign", "set brin name +=x": "whole value",
			"set goblin2 hidden true": "Goblin 2 is in view", "set ogre count 3": "`add` and `remove`", "set brin current.hp_lost 3": "`set` the number",
			"set ogre base hp 9d6": "not rolled again", "sheet ogre {name: Ogre, hp: 3, hidden: true}": "Ogre is in view",
			"set cook tactics.focus brin": "Cook is a bystander", "set ogre tactics.focus cook": "no opponent", "set ogre tactics.focus nobody": "no opponent",
		} {
			s.refuses(line, reason)
		}
	})
}

func TestACommandThatMakesNoSenseForSomeone(t *testing.T) {
	underBoth(t, func(t *testing.T, s sitting) {
		s.do("kill gob1", "give ogre prone")
		for _, line := range []string{
			"gm flee gob1", "gm surrender gob1", "knockout gob1", "kill gob1", "hurt gob1 3", "heal gob1 3", "give gob1 prone", "save gob1 dex",
			"gm cast bolt gob1 3 fire", "gm cast light by gob1", "engage gob1 with brin", "engage brin with gob1",
		} {
			s.refuses(line, "Goblin 1 is out of the fight (dead)")
		}
		s.refuses("give ogre prone", "prone already")
		s.refuses("side ogre foes", "with the foes already")
		s.refuses("rally brin wren", "in the fight already")
		if notes := s.do("gm flee gob1-2"); !strings.Contains(notes, "leaves out Goblin 1") {
			t.Fatal(notes)
		}
		s.is("Goblin 1", "dead")
		s.is("Goblin 2", "fled")
	})
}

func TestARestWaitsForTheLastOne(t *testing.T) {
	s := sit(t, bridge)
	s.do("set brin hp 3", "end fight", "rest short brin")
	s.refuses("rest short", "answer what is being asked first")
	s.refuses("fight", "answer what is being asked first")
	s.do("keep")
	if left := s.Party()[0].Sheet.Rations; left != 1 {
		t.Fatalf("Brin has %d rations", left)
	}
}

func TestACommandThatAnAmendmentMakesSenselessIsTakenBack(t *testing.T) {
	s := sit(t, duel)
	if notes := s.do("start", "hurt gob1 4", "gm flee gob1", "note on we go", "amend double"); !strings.Contains(notes, "The `flee` that came after") {
		t.Fatal(notes)
	}
	s.is("Goblin 1", "dead")
	s.told("on we go")
}

func TestEveryNameCanBeTyped(t *testing.T) {
	names := []string{"14", "+2", "d6", "7 Sins", "adv", "roll", "all", "party", "undo", "hp", "#1", "@1", "=5", "???", "R2-4", "Zoe", "Zoë", "A-1", "A1", "a, b"}
	var foes []string
	for _, name := range names {
		foes = append(foes, fmt.Sprintf("{name: %q, hp: 30}", name))
	}
	s := sit(t, "{rules: limiter, party: [{name: Brin, hp: 30}], foes: ["+strings.Join(foes, ", ")+"]}")
	s.do("start")
	for i, name := range names {
		s.do(fmt.Sprintf(`attack "%s" 15 vs 14`, name), fmt.Sprintf("attack #%d 15 vs 14", i+1), fmt.Sprintf(`hurt "%s" 3`, name), fmt.Sprintf(`set brin "%s" maxhp 40`, name))
		if hp := *s.card(name).HP; hp != (voice.Gauge{Now: 25, Of: 40}) {
			t.Errorf("%s has %v\n%s", name, hp, s.story())
		}
	}
	s.do("hurt 14 5", "attack 14 15 vs 14")
	s.hasHP("14", 19)
}

func TestAPromptAndACardCarryTheirNumbers(t *testing.T) {
	s := sit(t, bridge)
	s.do("set ogre armor 13", "set gob2 step 2", "brin", "attack ogre")
	if p := s.View(GM).Prompt; p.Needed != 20 || p.Needs != "needs 20" || s.View(Audience{}).Prompt.Needed != 0 {
		t.Fatalf("%+v", p)
	}
	if card := s.card("Goblin 2"); card.Name != "Goblin" || card.Number != 2 || *card.Position.Step != 2 || card.Place != "step 2" {
		t.Fatalf("%+v", card)
	}
}

package mimics_test

import (
	"fmt"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/table"
)

const ambush = `
rules: mimics
party:
  - {name: Brin, hp: 10, str: 13, armor: 3, shield: {parry: true}, rations: 1, stress: 2, items: [{name: rope, flammable: true}],
     weapons: [{name: spear, damage: d8, type: piercing}]}
  - {name: Wren, hp: 8, dex: 14, weapons: [{name: bow, damage: d6, type: necrotic, range: far, ammo: 1}, {name: knife, damage: d4, type: slashing}]}
foes:
  - {name: Orc, count: 2, hp: 37, armor: 2, weapons: [{name: sling, damage: d4, type: necrotic, range: near}]}
`

// sitting is a table that asks for every die and chit.
type sitting struct {
	*table.Table
	t *testing.T
}

func sit(t *testing.T, more string) sitting {
	e, err := encounter.Parse("ambush.yaml", []byte(ambush+more), nil)
	if err != nil {
		t.Fatal(err)
	}
	seating, err := table.Seat(e, nil, []string{"all"}, true)
	if err != nil {
		t.Fatal(err)
	}
	fight, err := table.New(e, table.Settings{Seating: &seating})
	if err != nil {
		t.Fatal(err)
	}
	return sitting{fight, t}
}

// say types lines parted by semicolons, and wants some phrases among their log, the next prompt, the cards or a refusal of the last.
func (s sitting) say(lines string, phrases ...string) {
	s.t.Helper()
	before, shown := len(s.Log(table.GM)), ""
	for line := range strings.SplitSeq(lines, ";") {
		if shown != "" {
			s.t.Fatalf("before %q: %s", line, shown)
		}
		if _, err := s.Do(table.Input{Line: line, From: table.GM}); err != nil {
			shown = "refused: " + err.Error()
		}
	}
	if shown != "" && (len(phrases) == 0 || !strings.HasPrefix(phrases[0], "refused")) {
		s.t.Fatalf("%q was %s", lines, shown)
	}
	view := s.View(table.GM)
	shown += fmt.Sprintf("%v\n%v\n%v\n%v", s.Log(table.GM)[before:], view.Situation, view.Prompt, view.Cards)
	for _, phrase := range phrases {
		if !strings.Contains(shown, phrase) {
			s.t.Fatalf("after %q, no %q in:\n%s", lines, phrase, shown)
		}
	}
}

func TestAnAttackIsOneLineFromTheStartOfATurn(t *testing.T) {
	s := sit(t, "distance: 1")
	s.say("brin", "needs 9+ for d8, after a move")
	s.say("attack orc2 14 2", "Brin closes with Orc 2.", "14 + 13 STR = 27 vs 22, a hit", "2 damage this round doesn't pass Orc 2's Armor 2: no wound.", "Whose chit")
}

func TestAMissThatHurtsBothSaysWhy(t *testing.T) {
	s := sit(t, "")
	s.say("brin;attack orc1 2", "Brin missed. What does Orc 1 do?", "Suffer d8 and deal d4, with disadvantage.")
	s.say("take;5 2;3 4", "Orc 1 Takes It in order to hit back", "Damage of Orc 1's bare hands to Brin", "Brin takes 3")
}

func TestDefenceParryAndExtraTurn(t *testing.T) {
	s := sit(t, "")
	s.say("give orc1 weak-grip;orc1;attack brin hands", "Brin defends against Orc 1's bare hands", "Orc 1 has a weak grip")
	s.say("3 20", "a natural 20: a miss", "then an extra turn for Brin")
	s.say("parry 2", "Brin parries Orc 1 with spear", "Brin's parry missed", "no Dodge: it was a parry")
	s.say("allow;dodge", "Orc 1 dodges, unhurt.", "Brin's extra turn")
}

func TestReturnFireUntilTheArrowsAreGone(t *testing.T) {
	s := sit(t, "")
	s.say("orc1;attack wren 19;take;1 1", "Does Wren shoot back at Orc 1?")
	s.say("shoot", "It needs no d20", "bow d6 necrotic, far, 0 left")
	s.say("dodge;end;wren;attack orc1 bow", "refused")
	s.say("set wren ammo 1;attack orc1 bow", "Wren attacks Orc 1 with bow")
}

func TestTheGMRulesOnDodges(t *testing.T) {
	s := sit(t, "options: {surrounded_at: 2}")
	s.say("allow", "refused: no miss is waiting")
	s.say("engage orcs with brin;orc1;attack brin 19", "no Dodge: surrounded by 2")
	s.say("disengage orc2;bar", "no Dodge: the GM bars it")
	s.say("allow brin", "may dodge", "No damage.")
	s.say("give brin prone;allow brin usual", "no Dodge: prone")
}

func TestAWeaponLeftIn(t *testing.T) {
	s := sit(t, "")
	s.say("brin;attack orc1 14 3 2", "Does the weapon stay in Orc 1?")
	s.say("leave leg;orc1", "pinned leg", "unable to move", "Costs 2 CON.")
	s.say("wield brin spear", "refused: Brin lacks the arms for the spear, or has left it in someone")
	s.say("unpin orc1;wield brin spear", "Orc 1's CON 10 → 8.", "spear d8 piercing (in hand)")
}

func TestWoundsByNameAndTheirMending(t *testing.T) {
	s := sit(t, "")
	s.say("wound brin sundered", "Brin's Armor 3 → 1.", "shield, parries (broken)")
	s.say("wound brin etched;repair party", "Armor 1/3")
	s.say("repair wren", "refused: nothing of Wren's is sundered")
	s.say("wound brin scorched", "Brin's rope is destroyed.")
	s.say("wound wren lose an eye", "1 eye lost")
	s.say("restore wren eye;restore wren eye", "refused: Wren has no lost or shattered eye")
	s.say("wound wren tendon;movement", "Wren now has a cut tendon.")
	s.say("wound wren laceration;wren;bleed 2", "Wren takes 2", "Needs a CON save (cut-tendon).")
	s.say("move back 3", "failed, and stays put")
}

func TestAPlayerRollsAFoesSave(t *testing.T) {
	s := sit(t, "")
	s.say("wren;attack orc1 knife", "refused")
	s.say("cast sleep orc1 save wis prone", "Orc 1 saves against sleep")
	if prompt := s.View(table.GM).Prompt; prompt.Who != "Wren" {
		t.Errorf("the die is %s's", prompt.Who)
	}
}

func TestChitsAndExtraTurns(t *testing.T) {
	s := sit(t, "")
	s.say("chit brin", "refused: Brin's chit is in the bag already")
	s.say("brin;chit brin;extra wren;end", "Brin does nothing.", "Wren's extra turn")
	s.say("end;brin", "What does Brin do?")
}

func TestARest(t *testing.T) {
	s := sit(t, "")
	s.say("set brin hp 3;set brin str 11;set brin con 9;give brin prone;give brin cut-tendon;end fight;rest short", "Does Brin spend a Hit Die?")
	s.say("4", "Brin heals 4", "Which point does Brin heal?")
	s.say("str;1", "Brin regains 1 STR.", "Brin's Stress 2 → 1.", "Wren has no ration", "Hit Dice (d6) 0/1")
	s.say("give brin blinded;rest long brin;2", "Brin is no longer blinded, and no longer has a cut tendon.")
}

func TestEveryFieldCanBeSet(t *testing.T) {
	s := sit(t, "")
	for _, field := range []string{"str", "dex", "con", "int", "wis", "cha", "armor", "tally", "stress", "rations", "dodges", "step"} {
		s.say("set brin "+field+" 7", "→ 7.")
	}
	s.say("set brin hitdice 0", "hitdice 1 → 0.")
}

func TestPlayersLearnNoNumbersOfAFoes(t *testing.T) {
	s := sit(t, "")
	s.say("wren;attack orc1 19 6", "Orc 1's STR 10 → 9", "37 → 31", "Armor 2")
	s.say("wound orc1 sliced;wound orc1 etched")
	heard := fmt.Sprint(s.Log(table.Audience{}))
	if !strings.Contains(heard, "It gets past Orc 1's Armor.") || strings.Contains(heard, "→") || strings.Contains(heard, "Armor 2") {
		t.Errorf("players heard:\n%s", heard)
	}
}

func TestARefusalGivesItsReason(t *testing.T) {
	for lines, reason := range map[string]string{
		"give brin prone;engage orc1 with brin;orc1;attack brin hands 19 19;dodge": "Brin has no Dodge: prone.",
		"engage orc1 with wren;orc1;attack wren hands 19;parry":                    "Wren has nothing to parry with",
		"brin;attack orc1": "Brin is 3 steps from Orc 1, too far",
		"engage orc1 with brin;give orc1 prone;brin;stunt orc1 trip": "trip and sunder would do nothing",
		"brin;close orc1":                                "can't get to Orc 1 in one move",
		"engage brin with orc1;brin;14 1;attack":         "Brin has attacked this turn already.",
		"give brin skewered;brin;move back":              "Brin is unable to move.",
		"give wren blazing;brin;move forward;douse wren": "Brin is 1 step from Wren.",
		"wren;other;draw knife":                          "Wren has done something else this turn already.",
	} {
		sit(t, "distance: 3").say(lines, "refused", reason)
	}
}

func TestAFriendIsStruckOnlyByName(t *testing.T) {
	s := sit(t, "distance: 3")
	s.say("brin;attack 15 3", "refused")
	s.say("attack wren 15", "Damage of Brin's spear to Wren")
}

package limiter_test

import (
	"fmt"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/table"
)

const company = `
rules: limiter
party:
  - {name: Brin, hp: 30, str: 2, cha: 1, free_slots: 3, weapons: [{name: sword, damage: d8}]}
  - {name: Wren, hp: 20, dex: 2, weapons: [{name: knife, damage: d4}, {name: bow, damage: d6, range: far, ammo: 1}]}
foes:
  - {name: Ogre, hp: 37, str: 3, weapons: [{name: club, damage: d10}]}
  - {name: Wolf, hp: 13, mounted: true, free_slots: 1, weapons: [{name: bite, damage: d6}]}
`

// play types the lines of a script that start with "> ", at a table that asks for every die.
// Each other line must be in what the last of those brought about: the log, the situation, the prompt, the cards or a refusal.
// One that starts with "not " must not be.
func play(t *testing.T, script string) *table.Table {
	t.Helper()
	e, err := encounter.Parse("fight.yaml", []byte(company), nil)
	if err != nil {
		t.Fatal(err)
	}
	fight, err := table.New(e, table.Settings{Seating: &table.Seating{Asked: table.Group{Sides: [3]bool{true, true, true}}}})
	if err != nil {
		t.Fatal(err)
	}
	shown, refused := screen(fight, 0), false
	for line := range strings.SplitSeq(strings.TrimSpace(script), "\n") {
		line = strings.TrimSpace(line)
		typed, isTyped := strings.CutPrefix(line, ">")
		want, unwanted := strings.CutPrefix(line, "not ")
		switch {
		case isTyped && refused:
			t.Fatalf("the line before %q was %s", line, shown)
		case isTyped:
			logged := len(fight.Log(table.GM))
			_, err := fight.Do(table.Input{Line: typed, From: table.GM})
			if shown, refused = screen(fight, logged), err != nil; refused {
				shown = "refused: " + err.Error()
			}
		case strings.Contains(shown, want) == unwanted:
			t.Fatalf("want %q in:\n%s", line, shown)
		default:
			refused = false
		}
	}
	return fight
}

func screen(fight *table.Table, from int) string {
	var text strings.Builder
	for _, line := range fight.Log(table.GM)[from:] {
		fmt.Fprintln(&text, line.Text)
	}
	view := fight.View(table.GM)
	fmt.Fprintf(&text, "[%s] %s %v\n? %s %v %s\n", view.Situation.Text, view.Situation.Heading, view.Situation.Waiting, view.Prompt.Title, view.Prompt.Why, view.Prompt.Hint)
	for _, card := range view.Cards {
		fmt.Fprintf(&text, "%s %d (%s) %v %v\n", card.Label, card.HP.Now, card.Place, card.Engaged, card.Marks)
	}
	return text.String()
}

func TestAnExchangeIsOneLine(t *testing.T) {
	play(t, `
		[Outside combat
		>
		[Brin is next by CHA, and acts until hurt or hurting nobody] Then [1]
		> attack wolf 14 3 10 2
		Brin 14 + 3 (d8) + 2 STR = 19 vs Wolf 10 + 2 (d6) = 12
		[Brin hurt someone and is unhurt: the turn goes on]
		> 8 vs 12
		Brin attacks Wolf with sword
		[Brin is hurt: a foe acts]
		> 15 vs 10
		Wolf attacks Brin with bite
		> attack wren 5 vs 6
		Wolf is hurt: the turn ends.
		[Wren is next by CHA`)
}

func TestTheGMPicksTheAnsweringFoe(t *testing.T) {
	play(t, `
		>
		> attack wolf 8 vs 12
		> act ogre
		[Brin is hurt: Ogre acts until hurt]
		> 20 vs 10
		Ogre attacks Brin
		> pass
		> attack ogre 8 vs 12
		> cast roar wren 2 by wolf
		[Wolf hurt someone and is unhurt
		> pass
		> hurt brin 1
		> pass
		No foe acts.`)
}

func TestARangedFight(t *testing.T) {
	play(t, `
		> distance 2
		Ogre 37 (step 2)
		>
		not attack,
		> 14 3
		refused
		> attack
		refused: there is no opponent to attack from here
		> retreat
		Brin moves from step 0 to step -1.
		> shoot wolf 12 vs 10
		That was the last shot of Wren's bow.
		no ammunition for the bow
		> act wolf
		> move walk
		Wolf moves from step 2 to step 1.
		Wren's turn goes on
		> move
		into close combat
		> option idle_foes act
		> pass
		> pass
		Ogre's action, as an idle foe
		[The round ends: Ogre was not in close combat, and acts once]`)
}

func TestTheSimpleRulesSayWhyNobodyShoots(t *testing.T) {
	play(t, `
		> option ranged simple
		> set wren ammo 5
		> distance 1
		refused: the simple ranged rules have no distances
		>
		> pass
		> shoot 12 vs 10
		Wren has no time for another shot
		> pass
		no time to shoot
		> engage wolf wren
		no shooting in close combat
		> disengage wren
		no time to shoot`)
}

func TestTheOpeningBlow(t *testing.T) {
	play(t, `
		> open wren ogre bow
		The opening weapon puts the sides 2 steps apart.
		> 12 vs 10
		Damage is done: combat begins.
		Round 1
		> open ogre brin
		refused: the combat has begun
		> end fight
		> open ogre brin
		refused: Ogre has no weapon that reaches Brin
		> distance 0
		> open ogre brin
		> 10 vs 12
		Ogre takes 2
		[Brin is next`)
}

func TestStuntsAndTheirDC(t *testing.T) {
	play(t, `
		>
		> stunt prone wolf
		> dc 5
		> 6
		Brin 6 vs DC 5
		Wolf is now prone.
		> stunt advantage 13
		vs DC 12
		Brin has advantage on Wolf.
		> dc 20
		the next stunt is at DC 20
		> pass
		not DC 20
		> attack wolf
		Brin has advantage from a stunt
		> advantage brin ends
		not from a stunt
		> advantage brin ends
		refused: Brin holds no advantage
		> advantage brin on wolf
		from a stunt`)
}

func TestAChase(t *testing.T) {
	play(t, `
		>
		> act wolf
		> flee 20 vs 10
		Wolf runs out of reach, but Brin and Wren could follow.
		[Wolf is running: Brin is fast enough to hunt]
		> act ogre
		Does Brin hunt Wolf?
		> hunt 20 vs 10
		Brin flees from Ogre to hunt Wolf
		Brin runs Wolf down, in scene 2.
		>
		Wren doesn't follow.
		[By the GM's word, Ogre acts until hurt]
		Brin 30 (scene 2) [3] [{tag skips a turn
		> attack brin
		refused
		> join
		> attack brin
		? Ogre attacks Brin
		> join
		refused: that is one scene already`)
}

func TestFleeWithANameIsTheGMsRuling(t *testing.T) {
	play(t, `
		>
		> escape wolf
		? Brin flees from Wolf
		> undo
		> escape ogre
		? Brin flees from Ogre
		> undo
		> flee wolf
		Wolf has fled.`)
}

func TestARefusalGivesItsReason(t *testing.T) {
	play(t, `
		>
		> shoot ogre
		Brin has no ranged weapon.
		> move
		Brin is in close combat
		> stunt trip
		prone (a trip)
		> stunt prone 20
		> stunt ogre prone
		Ogre is prone already.
		> set wolf step 3
		> attack wolf
		Wolf is 3 steps away
		> set wolf unreachable true
		> attack wolf
		Wolf is unreachable
		> pass
		> shoot wolf
		Wren can't shoot: no shooting in close combat.
		> set wren step -1
		> shoot wolf
		Wolf is 4 steps away, beyond anything that Wren can shoot
		> set wren ammo 0
		> shoot
		no ammunition for the bow`)
}

func TestModifiersThatCancelAreNamed(t *testing.T) {
	play(t, `
		> give brin dazed
		>
		> attack ogre 10 3 5 1
		Brin is dazed; Brin: STR +2, modifiers -2`)
}

func TestRulingsWhileDiceAreAwaited(t *testing.T) {
	for ruling, want := range map[string]string{
		"hurt brin 1":               "[Brin is hurt: a foe acts]",
		"give brin dazed":           "[Brin is hurt: a foe acts]",
		"give ogre dazed":           "? Brin attacks Ogre with sword [Ogre is dazed]",
		"act wolf":                  "[By the GM's word, Wolf acts",
		"kill ogre":                 "? What does Brin do?",
		"kill brin":                 "? What does Wren do?",
		"set ogre step 1":           "? What does Brin do?",
		"set ogre scene 2":          "? What does Brin do?",
		"set brin weapons []":       "? What does Brin do?",
		"set ogre unreachable true": "? What does Brin do?",
	} {
		t.Run(ruling, func(t *testing.T) { play(t, ">\n> attack ogre\n> "+ruling+"\n"+want) })
	}
}

func TestRulingsDuringATieBreak(t *testing.T) {
	play(t, `
		> distance 1
		>
		> pass
		> shoot ogre 12 vs 12
		> set wren weapons []
		> 3 1
		Ogre takes 2`)
	play(t, `
		>
		> flee 15 vs 15
		> hurt brin 1
		> 3 1
		[Brin is hurt: a foe acts]
		not get away`)
	play(t, `
		>
		> stunt ogre advantage 12
		> hurt wolf 1
		> 3 1
		? What does Wren do?`)
	play(t, `
		> distance 1
		>
		> pass
		> shoot ogre 12 vs 12
		> hurt wolf 1
		> 1 3
		? What does Brin do?`)
}

func TestPlayersAreNotToldTheFoesNumbers(t *testing.T) {
	fight := play(t, `
		>
		> attack ogre 14 3 10 2
		Ogre takes 7: 37 → 30 HP.
		> attack ogre 1 1 10 2
		> 10 2 5 1
		3 STR`)
	for _, line := range fight.Log(table.Audience{}) {
		if strings.Contains(line.Text, "37") || strings.Contains(line.Text, "3 STR") {
			t.Errorf("players were told %q", line.Text)
		}
	}
}

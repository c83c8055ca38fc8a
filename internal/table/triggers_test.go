package table

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

var bothGames = []string{"mimics", "limiter"}

const (
	knife    = `weapons: [{name: knife, damage: d6, type: piercing}]`
	potion   = `{name: healing potion, count: 2, powers: [{name: heal, heal: d8}]}`
	wizardry = `magic_dice: 3, mishaps: [singed, blinded], dooms: [fades], powers: [{name: magic missile, magic: true, damage: "[sum]", type: fire}]`
)

// against seats Wren, whose dice are asked for, against an ogre whose dice are rolled. It is Wren's turn.
func against(t *testing.T, game, wren, ogre string) sitting {
	t.Helper()
	text := "rules: " + game + "\noptions: {turns: chits, harm: hp}\nparty: [{name: Wren, hp: 30, " + wren + "}, {name: Kit, hp: 9}]\n" +
		"foes: [{name: Ogre, hp: 50, " + ogre + "}]\n"
	s := sitAt(t, parse(t, text), Settings{Seating: &Seating{Asked: Group{Sides: [3]bool{sheet.Party: true}}, Bag: true}})
	s.do("wren")
	return s
}

func (s sitting) notes(line, want string) {
	s.t.Helper()
	if notes := s.do(line); !strings.Contains(notes, want) || want == "" && notes != "" {
		s.t.Fatalf("%q was noted as %q, want %q\n%s", line, notes, want, s.story())
	}
}

func (s sitting) asks(title string) {
	s.t.Helper()
	if got := s.View(GM).Prompt.Title; !strings.Contains(got, title) {
		s.t.Fatalf("the prompt should be about %q:\n%s", title, s.story())
	}
}

func (s sitting) wrenShows(texts ...string) {
	s.t.Helper()
	card := s.do("show wren")
	for _, text := range texts {
		if !strings.Contains(card, text) {
			s.t.Fatalf("nothing says %q in:\n%s", text, card)
		}
	}
}

func TestATriggersDiceFollowTheDamageOnOneLine(t *testing.T) {
	s := against(t, "mimics", knife+", triggers: [{name: sneak, when: damaging, modify: +2d6}]", knife)
	s.notes("attack ogre 14 3 4 5", "4 5 for “Wren's sneak”")
	s.told("Wren's sneak fires: +2d6 damage.", "The damage to Ogre is 3 + 9 = 12.")
	s.hasHP("Ogre", 38)

	s.do("undo")
	s.notes("attack ogre 14 3", "")
	s.asks("Wren's sneak")
	s.do("=7")
	s.hasHP("Ogre", 40)
}

func TestATriggersDieNeverTakesTheNumberOfTheD20(t *testing.T) {
	s := against(t, "mimics", knife+", triggers: [{name: bless, when: attacking, modify: +d4}]", knife)
	s.notes("attack ogre 4 3", `"4 3" was not used`)
	s.asks("Wren's bless")
	s.do("2")
	if p := s.View(GM).Prompt; p.Needed != 8 {
		t.Errorf("with 2 from the trigger the d20 needs %d, want 8", p.Needed)
	}
	s.do("undo", "2 8 3")
	s.hasHP("Ogre", 47)
}

func TestAFoesTriggerLeavesTheTypedNumbersAlone(t *testing.T) {
	for _, ogre := range []string{
		"{name: blur, when: defending, if: [1 in 20], modify: +1}", "{name: blur, when: defending, modify: +d4}", "{name: blur, when: defending, modify: +1, ask: true}",
	} {
		s := against(t, "mimics", knife, "triggers: ["+ogre+"]")
		s.do("bot foes", "attack ogre 19 3")
		s.hasHP("Ogre", 47)
	}
}

func TestTheDamageOfAMissIsNotGivenToATrigger(t *testing.T) {
	s := against(t, "mimics", knife+", triggers: [{name: fumble, when: miss, if: [1 in 6], effects: [{do: give, condition: prone}]}]", knife)
	s.notes("attack ogre 2 1", `"1" was not used`)
	s.asks("The chance of Wren's fumble")
	s.do("1")
	s.bears("Wren", "prone", true)
}

func TestATriggerTakesNoNumberFromTheOtherHalfOfATakeIt(t *testing.T) {
	s := against(t, "mimics", knife+", triggers: [{name: sneak, when: damaging, modify: +2d6}]", knife)
	s.do("attack ogre 2")
	s.notes("take 3 3 4 5", `"4 5" was not used`)
	s.asks("Wren's sneak")
}

func TestFacesThatWentToTheOpponentArePointedOut(t *testing.T) {
	s := against(t, "limiter", knife+", triggers: [{name: sneak, when: damaging, modify: +2d6}]", knife)
	s.notes("attack ogre 14 3 4 5", "4 5 for “Ogre's roll”")
	s.asks("Wren's sneak")
}

func TestAnOptionCountsTheTriggersThatAreSureToFire(t *testing.T) {
	for game, want := range map[string]string{"mimics": "needs 9+ for d6, before luck", "limiter": "d20 + d6 + 2 against d20 + d6 + 1, before luck"} {
		s := against(t, game, knife+", triggers: [{name: keen, when: attacking, modify: +2, uses: 1}, {name: luck, when: attacking, modify: +5, ask: true}]",
			knife+", triggers: [{name: guard, when: defending, modify: +1}, {name: blur, when: defending, if: [5 in 6], modify: +4}]")
		if got := s.View(GM).Prompt.Options[0].Detail; !strings.HasPrefix(got, want) {
			t.Errorf("%s: the attack is offered as %q, want %q", game, got, want)
		}
		s.wrenShows("keen (1 of 1 left)")
	}
}

func TestT6AskAsksItsOwner(t *testing.T) {
	s := against(t, "mimics", knife+", triggers: [{name: luck, when: attacking, modify: +d4, ask: true, uses: 2}]",
		"triggers: [{name: spite, when: struck, ask: true, uses: 3, to: other, effects: [{do: damage, dice: 2, type: cold}]}]")
	wren, kit := Audience{Seats: []engine.ID{0}}, Audience{Seats: []engine.ID{1}}
	s.do("attack ogre")
	if !s.View(wren).Prompt.Yours || s.View(kit).Prompt.Yours {
		t.Fatal("only Wren's player should be asked")
	}
	if _, err := s.Do(Input{Line: "yes 4 6 3", From: wren}); err != nil {
		t.Fatal(err)
	}
	s.hasHP("Ogre", 47)
	s.asks("Does Ogre use spite against Wren?")
	if seen := asJSON(t, s.View(wren)); s.View(wren).Prompt.Yours || strings.Contains(seen, "spite") {
		t.Errorf("a player sees the foe's question: %s", seen)
	}
	s.do("yes")
	s.hasHP("Wren", 28)

	s.do("undo", "undo", "undo", "attack ogre no 10 3 no")
	s.hasHP("Ogre", 47)
	s.hasHP("Wren", 30)
	s.wrenShows("luck (2 of 2 left)")
}

func TestPlayersLearnOnlyTheNamesOfAFoesTriggersThatFire(t *testing.T) {
	for _, game := range bothGames {
		s := against(t, game, knife, `class: hexer, gold: 777, notes: bribable, resources: {spleen: 9}, magic_dice: 2, items: [`+potion+`],
  powers: [{name: roar, uses: 1, recharge: 2, effects: [{do: summon, creatures: [{name: Rat, hp: 2d20}]}]}],
  triggers: [{name: unseen, when: defending, if: [1 in 1000], modify: +1}, {name: guard, when: defending, modify: +3, uses: 5, text: hidden lore, effects: [{do: spend, resource: spleen}]}]`)
		s.do("set ogre temp hp 555", "set ogre roar 0", "attack ogre 20", "autoroll party", "bag virtual", "bot all")
		s.told("unseen", "roar may recharge", "spleen")
		player := Audience{Seats: []engine.ID{0}}
		seen := asJSON(t, s.View(player)) + asJSON(t, s.Log(player))
		for _, secret := range []string{"hexer", "777", "555", "bribable", "spleen", "unseen", "hidden lore", "+3", "uses left", "recharge", "ready again", "hit points"} {
			if strings.Contains(seen, secret) {
				t.Errorf("%s: a player is shown %q", game, secret)
			}
		}
		if !strings.Contains(seen, "Ogre's guard fires.") {
			t.Errorf("%s: a player isn't told which trigger fired", game)
		}
	}
}

func TestT6APotionIsUsedAsPeopleTypeIt(t *testing.T) {
	for _, game := range bothGames {
		for _, line := range []string{"use potion 5", "drink potion 5", "drink 5", "quaff healing potion 5", "use healing potion on wren 5", "use heal 5", "cast heal 5", "use hea 5", "drink a potion 5", "gm use potion 5"} {
			s := against(t, game, "items: ["+potion+"]", knife)
			s.do("set wren hp 10", line)
			s.hasHP("Wren", 15)
			s.told("Wren uses up one healing potion, and has 1 left.", "Wren uses healing potion: heals d8.")
		}
		s := against(t, game, "items: ["+potion+", {name: bomb, powers: [{name: blast, damage: 4, type: fire}]}]", knife)
		s.refuses("use", "say which")
		s.refuses("use rope", "nobody's sheet has")
		s.do("set kit hp 1", "use potion kit 3", "end fight", "drink potion 1", "throw bomb at ogre")
		s.hasHP("Kit", 4)
		s.hasHP("Ogre", 46)
		s.do("rest daily")
		s.refuses("drink potion", "left to use")
		s.refuses("cast heal wren by wren", "Wren has no healing potion left")
	}
}

func TestAPlayerIsToldWhyThereIsNothingToDrink(t *testing.T) {
	s := against(t, "mimics", "items: ["+potion+"]", knife)
	s.do("set wren potion 0")
	if _, err := s.Do(Input{Line: "drink potion", From: Audience{Seats: []engine.ID{0}}}); err == nil || !strings.Contains(err.Error(), "Wren has no healing potion left") {
		t.Errorf("got %v", err)
	}
}

func TestT9MagicDiceAreCountedAsPeopleTypeThem(t *testing.T) {
	for _, game := range bothGames {
		for _, lines := range []string{
			"cast missile ogre 2 dice 3 5", "cast magic missile with two magic dice on ogre 3 5", "cast missile 2md 3 5", "cast missile ogre 2; 3 5", "cast missile ogre; 2 3 5",
			"cast missile; 2 dice; 3; 5", "gm cast missile ogre 2 dice 3 5", "gm cast missile ogre 2; 3 5", "gm cast missile ogre; 2 3 5", "gm use missile ogre with 2 dice 3 5",
		} {
			s := against(t, game, wizardry, knife)
			s.do(strings.Split(lines, "; ")...)
			s.hasHP("Ogre", 42)
			s.wrenShows("magic dice 2/3")
			if again := s.reopened(); again.picture(GM) != s.picture(GM) {
				t.Errorf("%s: %q reopens otherwise", game, lines)
			}
		}
		s := against(t, game, wizardry+", "+knife, knife)
		s.refuses("cast missile ogre 3 5", "say how many magic dice")
		s.refuses("gm cast missile ogre 3 5", "say how many magic dice")
		s.refuses("cast missile ogre 4 dice", "1 to 3 magic dice now, not 4")
		s.refuses("attack ogre 2 dice", "takes no magic dice")
		s.refuses("cast missile ogre 1 die +2 3", "takes no modifier")
		s.do("cast missile ogre 2 dice 4 4")
		s.asks("Wren's mishap")
		s.do("2")
		s.told("Doubles: a mishap for Wren, blinded.")
		s.refuses("gm cast missile ogre by wren 2 dice", "only 1 magic die")
		s.do("gm cast missile ogre by wren 1 die 6")
		s.hasHP("Ogre", 36)
		s.refuses("gm cast missile ogre by wren", "no magic dice left")
	}
}

func TestSetChangesEveryReserve(t *testing.T) {
	for _, game := range bothGames {
		s := against(t, game, wizardry+`, class: thief, level: 2, capacity: 9, resources: {ki: 3}, triggers: [second wind], weapons: [{name: knife, damage: d6, plus: 1, type: piercing}],
  items: [`+potion+`, gold, {name: tent, slots: 3}, {name: wand, powers: [{name: zap, uses: 5, damage: d6, type: fire}]}]`, knife)
		s.wrenShows("thief, level 2", "+1 knife", "7 of 9 slots", "healing potion ×2: heals d8", "tent (3 slots)")
		s.do("set wren temp hp 4", "set wren temp_hp +=1", "set wren ki 1", "set wren magic dice -=2", "set wren gold +=50", "set wren xp 300",
			"set wren potion +=2", "set wren tent 0", "set wren zap 2", "set wren second wind 0", "set wren dooms met 1", "set wren triggers +=rage")
		s.wrenShows("5 temporary HP", "ki 1/3", "magic dice 1/3", "50 gold", "300 XP", "healing potion ×4", "6 of 9 slots", "2 left", "second wind (0 of 1 left)", "Dooms met 1", "rage: ")
		s.refuses("set wren ki 4", "`set wren base ki 4` raises that")
		s.refuses("set wren second wind 2", "1 at most")
		s.refuses("set kit magic dice 1", "base magic dice 1")
		s.do("set wren base ki +=2", "set wren base magic dice 4", "set wren tent 1", "hurt wren 7")
		s.wrenShows("HP 28/30", "ki 3/5", "magic dice 2/4", "tent")
		if s.reopened().picture(GM) != s.picture(GM) {
			t.Errorf("%s: it reopens otherwise", game)
		}
	}
}

func TestANewSheetGivesNothingBack(t *testing.T) {
	s := against(t, "limiter", "magic_dice: 3, resources: {ki: 2}, current: {magic_dice_spent: 2, resources_spent: {ki: 1}, temp_hp: 4}", knife)
	s.do("sheet wren {name: Wren, hp: 40, magic_dice: 4, resources: {ki: 2}}")
	s.wrenShows("magic dice 2/4", "ki 1/2", "4 temporary HP")
}

func TestHurtIsChangedByNoTrigger(t *testing.T) {
	for _, game := range bothGames {
		s := against(t, game, "triggers: [{name: fury, when: damaging, modify: +5}]",
			"triggers: [{name: hide, when: damaged, modify: -2}, {name: burst, when: falls, to: opponents, effects: [{do: damage, dice: 1, type: fire}]}]")
		s.do("hurt ogre 6")
		s.hasHP("Ogre", 44)
		s.do("hurt ogre 44")
		s.hasHP("Wren", 29)
	}
}

func TestAmendKeepsEachAnswerWithItsOwnTrigger(t *testing.T) {
	s := against(t, "mimics", knife+`, triggers: [{name: gloat, when: fells, ask: true, effects: [{do: temp_hp, dice: 9}]},
  {name: leech, when: hit, ask: true, uses: 1, effects: [{do: temp_hp, dice: 2}]}]`, knife)
	s.do("set ogre hp 4", "attack ogre 15 6", "yes", "no", "amend 1")
	s.hasHP("Ogre", 3)
	if card := s.card("Wren"); card.TempHP != 0 || card.Triggers[1].Uses.Now != 1 {
		t.Errorf("the yes for a trigger that no longer fires was used for another:\n%s", s.story())
	}
}

func TestTheDiceOfASummonsAreAskedInTurn(t *testing.T) {
	s := against(t, "mimics", "powers: [{name: call, effects: [{do: summon, creatures: [{name: Wolf, count: d4, hp: d8, str: 3d6}]}]}]", knife)
	s.notes("cast call 2", `"2" was not used`)
	s.asks("Wolf 1's hit points")
	s.do("7", "1 2 3")
	s.asks("Wolf: how many in all")
	s.do("2", "5", "=18")
	s.hasHP("Wolf 1", 7)
	s.hasHP("Wolf 2", 5)
	if party := s.Party(); len(party) != 2 {
		t.Errorf("%d are carried on, want Wren and Kit alone", len(party))
	}
	s.do("sheet wolf1 {name: Wolf, hp: 9}")
	if len(s.Party()) != 2 {
		t.Error("an edited wolf is no longer summoned")
	}
}

func TestUseIsAFormToo(t *testing.T) {
	s := against(t, "limiter", "items: ["+potion+"]", knife)
	s.do("end fight", "set wren hp 1")
	if _, err := s.Do(Input{Command: &voice.Command{Name: "use", Power: "healing potion"}, From: GM}); err != nil {
		t.Fatal(err)
	}
	s.do("8")
	s.hasHP("Wren", 9)
}

func TestAnyLinesAmongTriggersItemsAndMagicUndoAndReopen(t *testing.T) {
	lines := []string{
		"", "", "", "auto", "auto", "yes", "no", "1", "2", "3 3", "4 4 4", "attack ogre 14 3 4 5", "attack ogre yes 2 14", "attack wren", "drink potion", "use potion kit by wren 3",
		"cast missile ogre 2 dice", "gm cast missile ogre by wren", "gm cast call by ogre", "set wren potion 0", "set wren potion 3", "set wren items []", "set wren magic dice 0",
		"set wren magic dice 3", "set wren base magic dice 1", "set wren powers []", "set wren mishaps []", "set wren triggers []", "set ogre temp hp 5", "set wren ki 0",
		"set wren luck 1", "amend 1", "amend cancel", "hurt ogre 9", "kill ogre", "rally ogre", "end fight", "fight", "rest daily", "add d4 goblins",
	}
	const wren = knife + ", " + wizardry + ", resources: {ki: 2}, items: [" + potion + `], triggers: [sneak attack, second wind, ward, thorns,
  {name: luck, when: attacking, modify: +d4, ask: true, uses: 2, effects: [{do: spend, resource: ki}]}]`
	const ogre = knife + `, triggers: [incorporeal, venom, death burst],
  powers: [{name: call, uses: 1, recharge: 4, effects: [{do: summon, creatures: [{name: Rat, count: d2, hp: d4, triggers: [ward]}]}]}]`
	for seed := range uint64(8) {
		text := "rules: " + bothGames[seed%2] + "\nparty: [{name: Wren, hp: 30, " + wren + "}, {name: Kit, hp: 9}]\nfoes: [{name: Ogre, hp: 40, " + ogre + "}]\n"
		s := sitAt(t, parse(t, text), Settings{Seed: seed, Seating: &Seating{Asked: Group{Sides: [3]bool{true, seed%4 < 2}}}})
		random := rand.New(rand.NewPCG(seed, 0))
		for range 60 {
			before, at, line := s.picture(Audience{Numbers: true}), s.head.At, lines[random.IntN(len(lines))]
			if _, err := s.Do(Input{Line: line, From: GM}); errors.Is(err, ErrFault) {
				t.Fatalf("seed %d, %q: %v\n%s", seed, line, err, s.story())
			} else if s.head.At == at {
				continue
			}
			after := s.picture(GM)
			if s.do("undo"); s.picture(Audience{Numbers: true}) != before {
				t.Fatalf("seed %d: undo doesn't take back %q\n%s", seed, line, s.story())
			}
			if s.do("redo"); s.picture(GM) != after || s.reopened().picture(GM) != after {
				t.Fatalf("seed %d: after %q it is redone or reopened otherwise\n%s", seed, line, s.story())
			}
		}
	}
}

func TestT9AFaceAfterTheCountOfMagicDiceIsNoPartOfAName(t *testing.T) {
	s := against(t, "mimics", wizardry, knife)
	s.do("add 3 rats hp 20")
	for _, line := range []string{"cast missile rat 2 dice 3 5", "gm cast missile rat 2 dice 3 5"} {
		s.refuses(line, "could be")
	}
	s.do("cast missile rat 2 2 dice 3 5")
	s.hasHP("Rat 2", 12)
}

func TestT6ACountOfPotionsIsNoDie(t *testing.T) {
	s := against(t, "mimics", "items: ["+potion+"]", knife)
	for _, line := range []string{"drink 1 potion", "drink 2 Potions", "quaff 1 healing potion"} {
		s.refuses(line, "one is used at a time")
	}
}

func TestACastThatGoesBeyondTheSheetSaysSo(t *testing.T) {
	s := against(t, "mimics", "powers: [{name: breath, damage: 2, type: fire}]", knife)
	s.notes("cast fire breath ogre", "If you meant breath, `undo`")
	s.do("undo", "cast breath ogre kit")
	s.told("breath would take only 1, and takes all 2 who were named.")
}

func TestAWeaponsPlusIsShownOnce(t *testing.T) {
	s := against(t, "mimics", "weapons: [{name: +1 sword, plus: 1, damage: d8, type: slashing}]", knife)
	if card := s.do("show wren"); strings.Count(card, "+1 ") != 1 {
		t.Error(card)
	}
}

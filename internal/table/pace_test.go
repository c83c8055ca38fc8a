package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"fray/examples"
	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/voice"
)

// briskly sits at a brisk table with a real bag, at which the party's dice are asked for.
func briskly(t *testing.T, text string) sitting {
	t.Helper()
	seating := DefaultSeating()
	seating.Bag, seating.Pace.Brisk = true, true
	return sitAt(t, parse(t, text), Settings{Seating: &seating})
}

const ford = `
rules: mimics
party:
  - {name: Brin, hp: 10, str: 13, armor: 9, weapons: [{name: sword, damage: d8, type: slashing, parry: true}, {name: bow, damage: d6, type: piercing, range: far, ammo: 5}]}
  - {name: Wren, hp: 8, armor: 9, cornered: true, weapons: [{name: maul, damage: d10, type: bludgeoning}]}
foes:
  - {name: Goblin, hp: 20, armor: 1, defeat: zero_hp, weapons: [{name: club, damage: 2, type: bludgeoning}]}
  - {name: Bear, hp: 30, armor: 9, attacks: 2, weapons: [{name: claw, damage: 1, type: slashing, natural: true}]}
`

const chit = "Whose chit is drawn?"

func (s sitting) headlines(a Audience) (texts []string) {
	for head := range voice.Exchanges(s.Log(a)) {
		texts = append(texts, head.Text)
	}
	return texts
}

func (s sitting) headline(want string) {
	s.t.Helper()
	if got := s.headlines(GM); !slices.Contains(got, want) {
		s.t.Fatalf("no headline is %q among:\n%s", want, strings.Join(got, "\n"))
	}
}

func (s sitting) as(id engine.ID, line string) error {
	_, err := s.Do(Input{Line: line, From: Audience{Seats: []engine.ID{id}}})
	return err
}

func TestABriskAttackIsATargetAndOneThrow(t *testing.T) {
	s := briskly(t, ford)
	s.do("brin", "goblin")
	if then := s.View(GM).Prompt.Then; !slices.Equal(then, []int{8}) {
		t.Fatalf("the d20 offers %v for its damage", then)
	}
	s.do("14 3")
	s.hasHP("Goblin", 17)
	s.told("Minor slashing wound for Goblin (d6)")
	s.do("amend wound sliced")
	s.asks(chit)
	s.headline("Brin cuts Goblin for 3: sliced.")
}

func TestRollingTheD20RollsItsDamageOnlyWhenTheyGoTogether(t *testing.T) {
	for pace, next := range map[string]string{"pace brisk": chit, "pace together off": "Damage of Brin's sword"} {
		s := briskly(t, ford)
		s.do(pace, "brin", "bear", "")
		s.asks(next) // after a miss the bear Takes It, so there is damage either way
	}
}

func TestEachShortcutCanBeSwitchedOff(t *testing.T) {
	for _, test := range []struct {
		shortcut string
		lines    []string
		on, off  string
	}{
		{"obvious", []string{"goblin", "wren", "15"}, "Damage of Wren's maul", "Goblin missed. What does Wren do?"},
		{"obvious", []string{"kill goblin bear"}, "Between fights", "End the fight?"},
		{"turns", []string{"engage brin with bear", "brin", "bear 19 1"}, chit, "What does Brin do?"},
		{"answers", []string{"brin", "bear 2"}, "Damage of Brin's sword", "Brin missed. What does Bear do?"},
		{"follow", []string{"bear", "brin 1"}, "Brin defends against Bear's claw", "What does Bear do?"},
		{"saves", []string{"save goblin dex"}, chit, "Goblin saves"},
		{"wounds", []string{"set goblin armor 0", "wield goblin nothing", "wren", "goblin 19 1"}, chit, "Minor bludgeoning wound for Goblin"},
	} {
		for state, want := range map[string]string{"on": test.on, "off": test.off} {
			t.Run(test.shortcut+" "+state, func(t *testing.T) {
				s := briskly(t, ford)
				s.do("pace " + test.shortcut + " " + state)
				s.do(test.lines...)
				s.asks(want)
			})
		}
	}
	s := briskly(t, ford)
	s.do("pace targets on", "goblin")
	s.asks("defends against Goblin's club")
	s.refuses("pace saves", "say `saves on` or `saves off`")
	s.refuses("pace brsk", "did you mean brisk")
}

func TestATurnDoesNotEndByItselfWhileOneIsOnFire(t *testing.T) {
	s := briskly(t, ford)
	s.do("give brin blazing", "engage brin with bear", "brin", "bear 19 1")
	s.asks("What does Brin do?")
}

func TestWhatWasNotAskedCanBeReopened(t *testing.T) {
	s := briskly(t, ford)
	s.do("brin", "bear 2", "4 5", "wren")
	s.hasHP("Bear", 26)
	s = s.reopened()
	s.do("reopen take it")
	s.hasHP("Bear", 30)
	s.reopened().asks("Brin missed. What does Bear do?")
	s.do("note a ruling leaves it open")
	s.asks("What does Bear do?")
	s.do("dodge")
	s.hasHP("Brin", 10)
	s.asks("What does Wren do?") // the chit that was drawn since is kept

	s = briskly(t, ford)
	s.do("save goblin dex", "reopen")
	s.asks("Goblin saves")
	s.do("20")
	s.told("Goblin saves (needs 10+): 20")
	s.refuses("reopen", "nothing has been answered unasked")
}

func TestAPlayerReopensTheirOwnTurnUntilSomeoneElseAnswers(t *testing.T) {
	s := briskly(t, ford)
	s.do("engage brin with bear", "brin")
	if err := errors.Join(s.as(0, "bear 19 1"), s.as(0, "reopen"), s.as(0, "withdraw")); err != nil {
		t.Fatal(err)
	}
	s.told("Brin withdraws")

	s = briskly(t, ford)
	s.do("engage brin with bear", "brin")
	if err := s.as(0, "bear 19 1"); err != nil || s.as(1, "reopen") == nil {
		t.Fatalf("another player reopened it, or %v", err)
	}
	if s.do("wren"); s.as(0, "reopen") == nil {
		t.Fatal("it was reopened after the GM had gone on")
	}
}

func TestStandingOrders(t *testing.T) {
	s := briskly(t, ford)
	if err := errors.Join(s.as(0, "always dodge"), s.as(0, "order take it above 8 hp")); err != nil {
		t.Fatal(err)
	}
	if err := s.as(0, "order wren parry"); !errors.Is(err, ErrNotYours) {
		t.Fatalf("an order for another's character gave %v", err)
	}
	s.do("pace full", "goblin", "brin 15")
	s.told("Brin's standing order: Take It above 8 HP.")
	s.do("1 1")
	s.hasHP("Brin", 8)
	s.do("bear", "brin 15")
	s.told("Brin's standing order: always dodge.", "Brin dodges")
	if notes := s.reopened().do("order brin parry"); notes != "Brin's standing orders: Take It above 8 HP; always parry." {
		t.Fatal(notes)
	}
	s = s.reopened()
	s.do("forget brin", "brin 15")
	s.asks("Bear missed. What does Brin do?")
	s.refuses("order brin take above", "must be a whole number")
	s.refuses("order brin juggle", "there is no move")
}

func TestEnterNeverThrowsATurnAway(t *testing.T) {
	for text, want := range map[string]string{ford: "Attack Goblin with sword", duel: "Attack Goblin 1 with sword", ford + "distance: 3\n": "Move toward Goblin"} {
		s := briskly(t, text)
		if s.View(GM).Prompt.Kind == DrawPrompt {
			s.do("brin")
		} else {
			s.do("start")
		}
		for _, pace := range []string{"pace full", "pace brisk"} {
			s.do(pace)
			if p := s.View(GM).Prompt; p.Options[p.Enter-1].Label != want || p.Options[p.Enter-1].Default != (pace == "pace brisk") {
				t.Errorf("at %s Enter takes %+v, want %s", pace, p.Options[p.Enter-1], want)
			}
		}
	}
}

// With the same dice and the same decisions, a fight ends the same whether they are asked for or not.
func TestThePaceChangesNoRule(t *testing.T) {
	for _, example := range examples.All() {
		for seed := range uint64(2) {
			var ends []string
			for _, brisk := range []bool{false, true} {
				seating := DefaultSeating()
				seating.Pace.Brisk = brisk
				s := sitAt(t, parse(t, string(example.Data)), Settings{Seed: seed, Seating: &seating})
				for p := s.now.prompt; s.now.core.Phase != engine.Over && (p.Kind != ChoicePrompt || !p.ending) && s.now.core.Round < 3; p = s.now.prompt {
					s.do(voice.When(p.Kind == ChoicePrompt, fmt.Sprint("@", max(p.Enter, 1))))
				}
				var rolls []string
				for _, line := range s.Log(GM) {
					if line.Text == "Round 3" {
						break
					} else if line.Kind == voice.RollLine || line.Kind == voice.HarmLine {
						rolls = append(rolls, line.Text)
					}
				}
				ends = append(ends, strings.Join(rolls, "\n"))
			}
			if ends[0] != ends[1] || ends[0] == "" {
				t.Errorf("%s, seed %d: at a full pace\n%s\nbut at a brisk one\n%s", example.Name, seed, ends[0], ends[1])
			}
		}
	}
}

func TestUndoAndRedoGoByExchangesAtABriskPace(t *testing.T) {
	s := briskly(t, ford)
	s.do("brin")
	before := enginetest.State(s.now.core)
	s.do("bear", "2", "4 5")
	after := s.picture(GM)
	if s.do("undo"); enginetest.State(s.now.core) != before {
		t.Fatal(s.story())
	}
	if s.do("redo"); s.picture(GM) != after {
		t.Fatal(s.story())
	}
	s.do("undo line")
	s.asks("Damage of Brin's sword")
}

func TestHeadlines(t *testing.T) {
	s := briskly(t, ford)
	s.do("goblin", "brin")
	s.headline("Goblin closes with Brin.")
	s.do("15", "secret It limps.", "parry 2", "1 4")
	want := "Goblin misses Brin. Brin's parry misses Goblin, who Takes It. Brin cuts Goblin for 1. Goblin bashes Brin for 2."
	if got := s.headlines(Audience{})[1]; got != want {
		t.Errorf("players read %q, want %q", got, want)
	}
	s.do("flee goblin bear")
	s.headline("Goblin and Bear: fled.")

	s = briskly(t, duel)
	s.do("start", "attack goblin1 21 vs 12")
	s.headline("Brin hits Goblin 1 for 9: dead.")
}

func TestTheLogSaysWhetherADieWasTypedOrRolled(t *testing.T) {
	s := briskly(t, ford)
	s.do("brin", "bear 19", "")
	var sources []string
	for _, line := range s.reopened().Log(GM) {
		if line.Kind == voice.RollLine {
			sources = append(sources, line.Dice)
		}
	}
	if !slices.Equal(sources, []string{"typed", "rolled"}) {
		t.Errorf("got %q", sources)
	}
	s = briskly(t, duel)
	s.do("start", "attack ogre 20 8")
	if i := slices.IndexFunc(s.log, func(l voice.Line) bool { return l.Kind == voice.RollLine }); s.log[i].Dice != "Brin's typed, Ogre's rolled" {
		t.Errorf("got %q", s.log[i].Dice)
	}
}

func TestAFightEndsWithARecapOfItself(t *testing.T) {
	s := briskly(t, ford)
	s.do("brin", "attack bear bow 19 1", "wound wren punctured lung", "hurt brin 3 fire", "kill goblin")
	s = s.reopened()
	s.do("flee bear")
	s.told("Out of the fight: Goblin (dead); Bear (fled).", "Brin is left with: 7/10 HP.", "Brin spent or lost: bow shots ×1 (4 left).", "Wren is left with: punctured lung.")

	s.do("rally bear", "fight", "brin", "attack bear bow 19 1", "flee bear")
	s.told("bow shots ×1 (3 left)")
	if card := s.do("show wren"); strings.Count(strings.ToLower(card), "lung:") != 1 {
		t.Error(card)
	}
}

func TestSmallWordings(t *testing.T) {
	s := briskly(t, ford+"house_rules: {tables: [{type: odd, minor: {name: Itch}, major: {name: Rash}}]}\n")
	if notes := s.do("wound brin itch", "knockout wren", "end fight", "set wren rations 1", "rally wren", "human all"); notes != "People play everyone." {
		t.Error(notes)
	}
	s.told("Brin suffers a Minor Wound, Itch.", "Wren is up again.")
}

func TestOneWhoHasGivenUpATurnIsNotListedForIt(t *testing.T) {
	s := briskly(t, duel)
	s.do("start")
	waiting := func() []engine.ID { return s.View(GM).Situation.Waiting }
	if !slices.Contains(waiting(), 1) {
		t.Fatalf("Wren is not among %v", waiting())
	}
	if s.do("cast light by wren"); waiting()[0] == 1 {
		t.Fatalf("Wren is first among %v", waiting())
	}
}

func TestAPlayersUndoKeepsWhatTheGMDidInSecret(t *testing.T) {
	s := briskly(t, ford)
	s.do("brin")
	if err := s.as(0, "bear 19 1"); err != nil {
		t.Fatal(err)
	}
	s.do("add wolf hp 5 hidden", "secret It howls.")
	if err := s.as(0, "undo"); err != nil {
		t.Fatal(err)
	}
	s.hasHP("Bear", 30)
	s.told("takes back “Brin attacks Bear with sword: rolls 19, a hit.”", "It howls.")
	if hidden := s.View(GM).GM.Hidden; len(hidden) != 1 || s.as(0, "undo") == nil {
		t.Fatalf("%q are hidden, or the player could undo twice", hidden)
	}
}

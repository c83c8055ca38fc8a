package table

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"fray/internal/engine"
	"fray/internal/sheet"
)

const bridge = `
rules: mimics
party:
  - {name: Brin, hp: 10, str: 13, armor: 3, rations: 2, weapons: [{name: sword, damage: d8, type: slashing, parry: true}]}
  - {name: Wren, hp: 8, weapons: [{name: maul, damage: d10, type: bludgeoning}]}
foes:
  - {name: Goblin, count: 3, hp: 6, armor: 1, weapons: [{name: club, damage: d6, type: bludgeoning, parry: true}]}
  - {name: Ogre, hp: 30, armor: 9, weapons: [{name: tree, damage: 2d6, type: bludgeoning}]}
`

const duel = `
rules: limiter
party:
  - {name: Brin, hp: 30, str: 2, cha: 1, weapons: [{name: sword, damage: d8}]}
  - {name: Wren, hp: 20}
foes:
  - {name: Goblin, count: 3, hp: 6}
  - {name: Ogre, hp: 40, weapons: [{name: tree, damage: d6}]}
`

func TestAnExchangeIsOneLine(t *testing.T) {
	for _, line := range []string{"attack goblin2 14 1", "a g2 14 1", "ATTACK Goblin 2 with sword 14, 1", "attack #3 14 =1", "gob2 14 1"} {
		s := sit(t, bridge)
		s.do("brin", line)
		s.hasHP("Goblin 2", 5)
		s.told("(needs 8+): 14 + 13 STR = 27 vs 21")
	}
}

func TestABadLineSaysWhyAndChangesNothing(t *testing.T) {
	s := sit(t, bridge)
	s.refuses("gob", "could be Goblin 1–3")
	s.do("brin")
	s.refuses("attack gob", "could be Goblin 1–3")
	s.refuses("attack", "say whom")
	s.refuses("atack ogre", "did you mean attack?")
	s.refuses("attack ogre 21", "a d20 has no face 21")
	s.refuses("attack ogre 19 9", "a d8 has no face 9")
	s.refuses("attack ogre with axe", `"axe" doesn't fit`)
	s.refuses("attack brin", "`attack` can't take Brin now")
	s.refuses("@999", "the options go from")
	s.refuses("hurt brn 2", "did you mean Brin?")
	s.refuses("kill ogre now", `"now" was not understood`)
	s.refuses("note "+strings.Repeat("x", MaxLine), "at most")
}

func TestTheNumberOfSomeoneWhoIsOutIsNotReadAsADie(t *testing.T) {
	s := sit(t, bridge)
	s.do("kill goblin 1", "kill goblin 3")
	s.refuses("goblin 1", "Goblin 1")
	s.do("brin")
	s.refuses("attack goblin 1", "Goblin 1, who is out of the fight")
	s.refuses("goblin 3 14", "Goblin 3")
	s.do("attack goblin 14 1")
	s.hasHP("Goblin 2", 5)
}

func TestZeroIsTenOnAD10(t *testing.T) {
	s := sit(t, bridge)
	s.do("wren", "attack ogre 19 0")
	s.hasHP("Ogre", 20)
}

func TestDiceMeantForOneExchangeAreNotSpentOnAnother(t *testing.T) {
	s := sit(t, bridge)
	if notes := s.do("brin", "attack ogre 2 7"); !strings.Contains(notes, `"7" was not needed`) {
		t.Fatalf("the notes were %q", notes)
	}
	if p := s.View(GM).Prompt; p.Kind != ChoicePrompt || p.Who != "Ogre" {
		t.Fatalf("the prompt is %+v", p)
	}
}

func TestAModifierAtThePrompt(t *testing.T) {
	s := sit(t, bridge)
	s.do("brin", "attack ogre", "+3")
	if needs := s.View(GM).Prompt.Needs; needs != "needs 13+" {
		t.Fatalf("it %s", needs)
	}
	s.do("adv", "2", "13 4")
	s.told("13 [better of 2 and 13] + 13 STR + 3 given = 29 vs 29")
	s.hasHP("Ogre", 26)
}

func TestAContestTakesFacesOrTotals(t *testing.T) {
	for _, line := range []string{"attack ogre 14 5 9 3", "attack ogre 21 vs 12", "attack ogre =21 9 3"} {
		s := sit(t, duel)
		s.do("start", line)
		s.hasHP("Ogre", 31)
		s.do("15 vs 13") // the last target stays selected
		s.hasHP("Ogre", 29)
		s.refuses("21 12", "21 vs 12")
	}
}

func TestUndoByAnswerAndByExchange(t *testing.T) {
	s := sit(t, bridge)
	s.do("brin")
	start := s.picture(GM)
	s.do("attack gob1", "14", "5")
	beforeWound := s.picture(GM)
	s.do("4")
	end := s.picture(GM)
	for _, step := range []struct{ line, want string }{
		{"undo", beforeWound}, {"redo", end}, {"undo exchange", start}, {"redo exchange", end},
	} {
		if s.do(step.line); s.picture(GM) != step.want {
			t.Fatalf("%s went somewhere else:\n%s", step.line, s.story())
		}
	}
	s.do("undo exchange", "end")
	s.refuses("redo", "nothing to redo")
}

func TestAPromptIsAnsweredOnce(t *testing.T) {
	s := sit(t, bridge)
	in := Input{Line: "brin", Prompt: s.View(GM).Prompt.ID, From: GM}
	if _, err := s.Do(in); err != nil {
		t.Fatal(err)
	}
	s.do("undo") // the same question, under a new id
	if _, err := s.Do(in); !errors.Is(err, ErrStale) {
		t.Fatalf("the second time gave %v", err)
	}
}

func TestAPlayerAnswersOnlyForTheirOwn(t *testing.T) {
	s := sit(t, duel)
	s.do("start")
	brin, wren := Audience{Seats: []engine.ID{0}}, Audience{Seats: []engine.ID{1}}
	for _, in := range []Input{{Line: "pass", From: wren}, {Line: "pass"}, {Line: "attack ogre 30 vs 2", From: brin}, {Line: "kill ogre", From: brin}, {Line: "undo", From: brin}} {
		if _, err := s.Do(in); err == nil {
			t.Fatalf("%+v was taken", in)
		}
	}
	if _, err := s.Do(Input{Line: "attack ogre 20 8 1 1", From: brin}); err != nil {
		t.Fatal(err)
	}
	if p := s.View(GM).Prompt; p.Who != "Ogre" || s.View(brin).Prompt.Yours {
		t.Fatalf("Brin's player rolled the ogre's dice:\n%s", s.story())
	}
}

func TestPlayersSeeFoesInWords(t *testing.T) {
	s := sit(t, strings.Replace(bridge, "hp: 30", "hp: 70+d6", 1))
	s.do("3", "brin", "attack ogre 19 2", "save ogre con", "9")
	seen := asJSON(t, s.View(Audience{}))
	if strings.Contains(seen, "73") || strings.Contains(seen, "71") || strings.Contains(seen, "10 CON") || !strings.Contains(seen, "Ogre takes 2, and is scratched") {
		t.Fatal(seen)
	}
	if seen = asJSON(t, s.View(Audience{Numbers: true})); !strings.Contains(seen, "73 → 71") {
		t.Fatal(seen)
	}
}

func TestAHiddenFoeChangesNothingThatPlayersGet(t *testing.T) {
	for _, text := range []string{bridge, duel} {
		bare := sitAt(t, parse(t, text), Settings{Seed: 5})
		trap := sitAt(t, parse(t, text+"  - {name: Goblin, hp: d6, hidden: true}\n"), Settings{Seed: 5})
		for i := range 60 {
			if trap.do("secret hush", "add lurker hp d8 hidden", "set lurker hp +=1"); i%2 == 0 {
				trap.do("undo")
			}
			for _, a := range []Audience{{}, {Seats: []engine.ID{0}, Numbers: true}} {
				if got, want := asJSON(t, trap.View(a)), asJSON(t, bare.View(a)); got != want {
					t.Fatalf("got  %s\nwant %s", got, want)
				}
			}
			if !bare.View(GM).Over {
				bare.do("auto")
				trap.do("auto")
			}
		}
		trap.refuses("hurt lurker 3", "is hidden")
		trap.do("reveal goblin")
		trap.told("Goblin 4 appears")
	}
}

func TestLabelsAreNeverReused(t *testing.T) {
	s := sit(t, bridge)
	s.do("remove gob3", "add goblin", "add ogre", "add wolf hp 5")
	s.told("Goblin 4 appears.", "Ogre 2 appears.", "Wolf appears.")
	s.hasHP("Ogre", 30)
}

func TestRemovingAParticipantDropsTheRestOfTheStep(t *testing.T) {
	s := sit(t, bridge)
	s.do("brin", "attack gob1 14", "remove gob1")
	if p := s.View(GM).Prompt; p.Kind == DicePrompt {
		t.Fatalf("it still asks %q", p.Title)
	}
	s.told("27 vs 21")
}

func TestARulingChangesTheNumberNeeded(t *testing.T) {
	s := sit(t, bridge)
	s.do("brin", "attack ogre", "set ogre armor 0")
	if needs := s.View(GM).Prompt.Needs; needs != "needs 7+" {
		t.Fatalf("it %s", needs)
	}
}

func TestBotsPlayUntilSomeoneIsNeeded(t *testing.T) {
	s := sitAt(t, parse(t, bridge), Settings{Seed: 2})
	s.do("bot all")
	s.told("End the fight?")
	s.do("")
	if !s.View(GM).Over {
		t.Fatal(s.story())
	}
}

type fullShelf struct{ *Memory }

func (fullShelf) Save(Record) error { return errors.New("disk full") }

func TestWhatIsNotSavedDidNotHappen(t *testing.T) {
	s := sit(t, bridge)
	s.do("brin")
	s.Table.shelf = fullShelf{s.shelf}
	s.refuses("attack ogre 19 3", "disk full")
	s.refuses("add wolf hp 5", "disk full")
	s.refuses("undo", "disk full")
	s.Table.shelf = s.shelf
	s.do("add wolf hp 5")
	s.reopened().hasHP("Wolf", 5)
}

func TestAReplayKeepsTheCreatureThatWasAdded(t *testing.T) {
	s := sit(t, bridge)
	s.Known = func(sheet.Side) []sheet.Combatant {
		return parse(t, strings.Replace(bridge, "Ogre", "Grue", 1)).Foes[1:]
	}
	s.do("brin", "attack ogre", "add grue")
	s.reopened().hasHP("Grue", 30)
}

func TestATapeThatNoLongerFitsKeepsWhatDoes(t *testing.T) {
	s := sit(t, bridge)
	s.do("brin", "attack gob1 14 5")
	last := &s.shelf.Frames[len(s.shelf.Frames)-1]
	*last = bytes.ReplaceAll(*last, []byte(`"faces":[5]`), []byte(`"faces":[9]`)) // as if the sword's die had been a d10
	s = s.reopened()
	if view := s.View(GM); !strings.Contains(view.Prompt.Title, "Damage") || len(view.GM.Warnings) != 1 {
		t.Fatalf("%q, with warnings %q", view.Prompt.Title, view.GM.Warnings)
	}
	s.do("1")
	s.hasHP("Goblin 1", 5)
}

func TestAnAttacksDiceAreNotSpentOnASaveThatComesFirst(t *testing.T) {
	s := sit(t, bridge)
	s.do("brin", "give brin hobbled", "attack ogre 19 3")
	s.told("? Brin saves to move")
}

func TestEnterGoesOnWhileATrollMayRise(t *testing.T) {
	s := sit(t, duel)
	s.do("start", "set ogre regenerate {hp: 3, rises: true}", "kill foes", "")
	s.told("The fight goes on.")
}

func TestFacesMayStandOnEitherSideOfVs(t *testing.T) {
	for _, line := range []string{"14 5 vs 12", "21 vs 9 3", "14 5 v 9 3"} {
		s := sit(t, duel)
		s.do("start", "attack ogre "+line)
		s.hasHP("Ogre", 31)
	}
	s := sit(t, duel)
	s.do("start")
	s.refuses("attack ogre 14 5 1 vs 12", "a face for each of the d20 and d8")
	s.do("attack ogre 14")
	s.refuses("5 vs 12", "has been entered")
}

func TestWhoFleesMustBeClear(t *testing.T) {
	s := sit(t, duel)
	s.do("start", "attack ogre 21 vs 12")
	s.refuses("flee ogre", "gm flee Ogre")
	s.refuses("flee from gob1", "`flee` alone")
	s.do("flee gob1", "gm flee ogre")
	s.told("Goblin 1 has fled", "Ogre has fled")
}

func TestABareNameStartsNothingOnAFriend(t *testing.T) {
	s := sit(t, bridge)
	s.do("brin")
	s.refuses("wren", "not understood")
	s.refuses("hit ogre", "did you mean attack?")
}

func TestARemarkOnAMove(t *testing.T) {
	s := sit(t, bridge)
	s.do("brin", `stunt improvise ogre "sand in the eyes" 19 18`)
	s.reopened().told("Brin: “sand in the eyes”", "worse of 19 and 18")
}

func TestUndoingAnExchangeNamesTheRulingsInIt(t *testing.T) {
	s := sit(t, bridge)
	if notes := s.do("brin", "attack ogre", "add party Zoë hp 5", "give zoe prone", "undo exchange"); !strings.Contains(notes, "Zoë appears") || !strings.Contains(notes, "Zoë is now prone") {
		t.Fatalf("the notes were %q", notes)
	}
}

func TestAdviceLeavesOutBlowsAtFriends(t *testing.T) {
	s := sit(t, duel)
	if notes := s.do("start", "advice all"); !strings.Contains(notes, "attack Ogre") || strings.Contains(notes, "Wren") {
		t.Fatal(notes)
	}
}

package table

import (
	"slices"
	"strings"
	"testing"

	"fray/internal/sheet"
)

// underBoth runs a test under each rule set, on Brin's turn. Nobody takes wounds, so that both ask for the same dice.
func underBoth(t *testing.T, test func(*testing.T, sitting)) {
	for name, start := range map[string][]string{bridge: {"set all no_wounds true", "brin"}, duel: {"start"}} {
		t.Run(parse(t, name).Rules.String(), func(t *testing.T) {
			s := sit(t, name)
			s.do(start...)
			s.do("set ogre hp 30", "set brin hp 10")
			test(t, s)
		})
	}
}

func TestAnImprovisedSpellWithASaveForHalf(t *testing.T) {
	underBoth(t, func(_ *testing.T, s sitting) {
		s.do("cast fireball gob1-2 ogre 3d6 fire save dex half", "1 2 2", "1", "20", "1")
		s.hasHP("Goblin 1", 1)
		s.hasHP("Goblin 2", 4)
		s.hasHP("Goblin 3", 6)
		s.hasHP("Ogre", 25)
		s.told("Brin casts fireball on Goblin 1, Goblin 2 and Ogre", "1 + 2 + 2 = 5", "halves 5 to 2")
	})
}

func TestAListedPowerHasUses(t *testing.T) {
	underBoth(t, func(t *testing.T, s sitting) {
		s.do("set brin powers [{name: mend, heal: d8, uses: 1}]", "set wren hp 2", "cast mend wren 5")
		s.hasHP("Wren", 7)
		if gear := s.card("Brin").Gear; !slices.Contains(gear, "mend: heals d8, 0 left") || s.card("Brin").Acting {
			t.Fatalf("Brin has %q, after:\n%s", gear, s.story())
		}
	})
}

func TestAffinities(t *testing.T) {
	underBoth(t, func(_ *testing.T, s sitting) {
		s.do("set ogre immune cold", "set ogre resist acid", "set ogre weak fire", "hurt ogre 5 cold", "hurt ogre 5 acid", "hurt ogre 5 fire")
		s.hasHP("Ogre", 30-0-2-10)
	})
}

func TestSetOnlyEdits(t *testing.T) {
	underBoth(t, func(t *testing.T, s sitting) {
		s.do("set brin hp -=4", "set goblins hp 3")
		s.hasHP("Brin", 6)
		s.hasHP("Goblin 3", 3)
		if !s.card("Brin").Acting {
			t.Fatal(s.story())
		}
	})
}

func TestRaisingABaseValueIsNoHealing(t *testing.T) {
	underBoth(t, func(t *testing.T, s sitting) {
		s.do("set gob1 hp 2", "set gob1 base hp 9")
		if hp := s.card("Goblin 1").HP; hp.Now != 5 || hp.Of != 9 {
			t.Fatalf("%+v", hp)
		}
	})
}

func TestConditionsAndTags(t *testing.T) {
	underBoth(t, func(_ *testing.T, s sitting) {
		s.do("give ogre prone", "tag brin wren on fire with zeal +1 attacks 3 rounds", "tag ogre slowed dis defence until rest")
		s.told("Brin: on fire with zeal (+1 on attacks, for 3 rounds)", "slowed (dis on defence, until a rest)")
		s.do("clear ogre prone")
		s.bears("Ogre", "prone", false)
		s.bears("Ogre", "slowed", true)
		s.refuses("clear brin prone", "nothing of the kind")
		s.do("end fight", "rest long all")
		s.bears("Ogre", "slowed", false)
	})
}

func TestAFightAsksBeforeItEnds(t *testing.T) {
	underBoth(t, func(t *testing.T, s sitting) {
		s.do("surrender goblins", "flee ogre")
		s.told("? No foe is standing. End the fight?")
		s.do("rally foes")
		if s.card("Ogre").Status != "" || strings.Contains(s.View(GM).Prompt.Title, "End") {
			t.Fatal(s.story())
		}
		s.do("gm flee foes", "end")
		s.told("The party wins.")
	})
}

func TestMoraleBreaksASide(t *testing.T) {
	underBoth(t, func(t *testing.T, s sitting) {
		s.do("set goblins morale 7", "kill gob1", "4 4", "flee")
		if s.card("Goblin 2").Status != "fled" || s.card("Ogre").Status != "" {
			t.Fatal(s.story())
		}
	})
}

func TestChangingSidesKeepsTheSheet(t *testing.T) {
	underBoth(t, func(t *testing.T, s sitting) {
		s.do("side brin foes", "side goblins bystanders")
		s.hasHP("Brin", 10)
		if s.card("Brin").Side != sheet.Foes || len(s.Party()) != 2 {
			t.Fatal(s.story())
		}
		s.do("attack wren")
		s.told("Wren")
		s.do("kill wren")
		s.told("? Nobody of the party is standing.")
	})
}

func TestATrapBetweenFights(t *testing.T) {
	underBoth(t, func(t *testing.T, s sitting) {
		s.do("remove foes", "end", "save brin dex", "1", "test brin wis dc 5", "19", "hurt brin 2d6 bludgeoning", "1 2", "heal brin 1")
		s.hasHP("Brin", 8)
		s.told("failed.", "vs 5, passed.")
		s.do("add wolf hp 5", "fight")
		if s.View(GM).Over {
			t.Fatal(s.story())
		}
	})
}

func TestEveryCommandIsInHelp(t *testing.T) {
	underBoth(t, func(t *testing.T, s sitting) {
		overview := s.do("help")
		for _, c := range s.Commands() {
			inForce := c.Name != "bag" || HasBag(s.now.core.Rules, s.now.core.Options)
			if strings.Contains(overview, c.Name) != inForce || !strings.Contains(s.do("help "+c.Name), c.Help) || !strings.HasPrefix(c.Example, c.Name) {
				t.Errorf("help doesn't lead to %s", c.Name)
			}
		}
	})
}

func TestFacesMayFollowACommand(t *testing.T) {
	underBoth(t, func(_ *testing.T, s sitting) {
		s.do("autoroll foes", "hurt ogre 2d6 fire damage 3 4", "heal ogre d6 2", "save ogre con adv 1 20", "roll 2d6 5 6")
		s.hasHP("Ogre", 25)
		s.told("better of 1 and 20", "The GM rolls (2d6): 5 + 6 = 11")
		s.do("heal ogre full", "cast bolt ogre 2d6 fire save dex half 3 3 20")
		s.reopened().hasHP("Ogre", s.card("Ogre").HP.Of-3)
	})
}

func TestACommandsDiceAreNotForTheRollThatItInterrupts(t *testing.T) {
	underBoth(t, func(t *testing.T, s sitting) {
		s.do("attack ogre", "heal wren d6 2 19", "roll d20 7")
		if p := s.View(GM).Prompt; p.Kind != DicePrompt || len(p.Hands[0].Faces) > 0 || !strings.Contains(p.Title, "attacks") {
			t.Fatal(s.story())
		}
	})
}

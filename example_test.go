package fray_test

import (
	"context"
	"fmt"
	"log"

	"fray"
)

const duel = `
rules: limiter
party:
  - {name: Brin, hp: 20, str: 2, weapons: [{name: sword, damage: d8}]}
foes:
  - {name: Bandit, hp: 12, weapons: [{name: axe, damage: d6}]}
`

func ExampleEncounter_Simulate() {
	encounter, err := fray.Parse([]byte(duel))
	if err != nil {
		log.Fatal(err)
	}
	for _, count := range []string{"1", "2", "4"} {
		variant, err := encounter.With("Bandit.count", count)
		if err != nil {
			log.Fatal(err)
		}
		result, err := variant.Simulate(context.Background(), fray.Settings{Fights: 20_000, Seed: 1})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("Against %s, Brin wins %.0f times in 10.\n", count, result.PartyWins.P*10)
	}
	// Output:
	// Against 1, Brin wins 8 times in 10.
	// Against 2, Brin wins 6 times in 10.
	// Against 4, Brin wins 3 times in 10.
}

func ExampleEncounter_Play() {
	encounter, err := fray.Parse([]byte(duel))
	if err != nil {
		log.Fatal(err)
	}
	fight, err := encounter.Play(1)
	if err != nil {
		log.Fatal(err)
	}
	// The GM has everyone's dice typed. Brin rolls 20 and 8, the bandit 1 and 1, and the GM ends the fight.
	for _, line := range []string{"ask all", "start", "attack bandit 20 8 1 1", ""} {
		fmt.Printf("%s > %q\n", fight.Prompt().Text, line)
		if _, err := fight.Do(line); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(fight.Outcome())
	// Output:
	// Start round 1, or does someone act first? > "ask all"
	// Start round 1, or does someone act first? > "start"
	// What does Brin do? > "attack bandit 20 8 1 1"
	// No foe is standing. End the fight? > ""
	// party true
}

func ExampleLoad() {
	encounter, err := fray.Load("examples/stolen-seal.yaml")
	if err != nil {
		log.Fatal(err)
	}
	result, err := encounter.Simulate(context.Background(), fray.Settings{Fights: 1000})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Fights, "fights, with", len(result.Combatants), "in each")
	// Output: 1000 fights, with 6 in each
}

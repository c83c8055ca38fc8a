package fray_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"fray"
)

func TestProblemsSayWhere(t *testing.T) {
	_, err := fray.Parse([]byte(strings.Replace(duel, "str:", "strr:", 1)))
	if err == nil || !strings.Contains(err.Error(), "encounter:4:") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyALoadedEncounterReadsFiles(t *testing.T) {
	const house = "examples/campaign/house-rules.yaml"
	loaded, err := fray.Load("examples/toll-bridge.yaml")
	if err == nil {
		_, err = loaded.With("house_rules", house)
	}
	if err != nil {
		t.Error(err)
	}
	parsed, _ := fray.Parse([]byte(duel))
	if _, err := parsed.With("house_rules", house); err == nil || !strings.Contains(err.Error(), "no other file") {
		t.Errorf("got %v", err)
	}
}

func TestSimulateReturnsTheContextsError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	e, _ := fray.Parse([]byte(duel))
	if _, err := e.Simulate(ctx, fray.Settings{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestEveryChoiceCanBeTypedAndUndone(t *testing.T) {
	e, _ := fray.Parse([]byte(duel))
	fight, _ := e.Play(1)
	if _, err := fight.Do("start"); err != nil {
		t.Fatal(err)
	}
	log, choices := fight.Log(), fight.Prompt().Choices
	if len(log) == 0 || len(choices) < 2 {
		t.Fatalf("log %q, choices %q", log, choices)
	}
	for _, choice := range choices {
		_, err := fight.Do(choice)
		if err == nil {
			_, err = fight.Do("undo")
		}
		if err != nil || !slices.Equal(fight.Log(), log) {
			t.Errorf("%s: %v, log %q", choice, err, fight.Log())
		}
	}
}

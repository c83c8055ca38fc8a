package upgrade

import (
	"strings"
	"testing"
)

// The golden campaigns in package campaign test the upgrade of whole fights.

func TestAnOldFightKeepsMinorWoundsWithNoFloor(t *testing.T) {
	got, err := Setup([]byte(`{"Rules": "mimics", "Options": {"max_rounds": 7}}`))
	if want := `{"format":2,"options":{"max_rounds":7,"minor_floor":0},"rules":"mimics"}`; err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestWhatFormat1DidNotHaveIsRefused(t *testing.T) {
	for frame, want := range map[string]string{
		`{"Step": {"State": {"Exchange": {}, "Sack": [1]}}}`:                 `Step: State: unknown field "Sack"`,
		`{"Step": {"State": {"Exchange": {}, "Fighters": [{"Status": 9}]}}}`: "Status: 9 stands for nothing",
		`{"Tape": [{"Ask": {"Topic": 20}}]}`:                                 "Topic: 20 stands for nothing",
	} {
		if _, err := Frame([]byte(frame)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", frame, err, want)
		}
	}
}

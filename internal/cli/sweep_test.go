package cli

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"testing"

	"fray/internal/sim"
)

func TestEachRowOfASweepEqualsSimSet(t *testing.T) {
	run := func(into any, args ...string) {
		out, err := exec.Command("fray", append(args, "toll-bridge", "--fights", "300", "--seed", "4", "--json")...).Output()
		if err == nil {
			err = json.Unmarshal(out, into)
		}
		if err != nil {
			t.Fatal(args, err)
		}
	}
	var sweep struct {
		Rows []struct {
			Values map[string]any
			sim.Figures
		}
	}
	if run(&sweep, "sweep", "--vary", "Goblin.count=3,7", "--vary", "rules=mimics,limiter"); len(sweep.Rows) != 4 {
		t.Fatalf("%d rows", len(sweep.Rows))
	}
	for _, row := range sweep.Rows {
		var want sim.Figures
		run(&want, "sim", "--set", fmt.Sprint("Goblin.count=", row.Values["Goblin.count"]), "--set", fmt.Sprint("rules=", row.Values["rules"]))
		if row.Figures != want || want.Attacks.Mean == 0 {
			t.Errorf("%v: the row is %+v, and sim gives %+v", row.Values, row.Figures, want)
		}
	}
}

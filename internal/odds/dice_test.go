package odds

import (
	"math"
	"testing"
)

func TestDiceComparisons(t *testing.T) {
	for text, want := range map[string]float64{
		"d20+13 >= 22": 0.6, "d20+13 ≥ 22": 0.6, "d20>15": 0.25, "d20 < 15": 0.7, "15 <= d20": 0.3,
		"2d6 = 7": 1.0 / 6, "2d6 == 7": 1.0 / 6, "2d6!=7": 5.0 / 6, "d6*2 = 7": 0, "d6 >= 1": 1,
		"d20 > d20": 0.475, "d20 >= d20": 0.525, "d6 > d4": 14.0 / 24, "d20 adv >= 11": 0.75, "-d4 >= -1": 0.25,
	} {
		odds, err := OfDice(text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := odds.Comparison.P; math.Abs(got-want) > 1e-14 {
			t.Errorf("%s has chance %v; want %v", text, got, want)
		}
	}
}

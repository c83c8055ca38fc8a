package dice_test

import (
	"fmt"
	"math"
	"math/bits"
	"testing"

	"fray/dice"
)

const draws = 200_000

// checkEven draws cells from 0 to cells-1 and fails if the chi-squared statistic
// is further from its expectation, either way, than chance allows about once in
// 150,000 times. The cube root makes it near normal (Wilson and Hilferty).
func checkEven(t *testing.T, name string, cells int, draw func(i uint64) int) {
	t.Helper()
	counts := make([]float64, cells)
	for i := range uint64(draws) {
		counts[draw(i)]++
	}
	expected, freedom, chi2 := draws/float64(cells), float64(cells-1), 0.0
	for _, count := range counts {
		chi2 += (count - expected) * (count - expected) / expected
	}
	variance := 2 / (9 * freedom)
	if z := (math.Cbrt(chi2/freedom) - 1 + variance) / math.Sqrt(variance); math.Abs(z) > 4.5 {
		t.Errorf("%s is uneven: chi-squared %.1f on %.0f degrees of freedom", name, chi2, freedom)
	}
}

// pair numbers the 400 ways that two d20s can fall.
func pair(a, b *dice.Rand) int { return (a.Die(20)-1)*20 + b.Die(20) - 1 }

func TestDiceAreUniform(t *testing.T) {
	r := dice.NewRand(1, 0)
	for _, sides := range []int{2, 3, 4, 6, 8, 10, 12, 20, 100, 997} {
		checkEven(t, fmt.Sprint("d", sides), sides, func(uint64) int { return r.Die(sides) - 1 })
	}
	checkEven(t, "one d20 after another", 400, func(uint64) int { return pair(&r, &r) })
	checkEven(t, "the lowest byte", 256, func(uint64) int { return int(r.Uint64() & 255) })
}

func TestNeighbouringStreamsAreIndependent(t *testing.T) {
	neighbours := map[string]func(i uint64) (a, b dice.Rand){
		"next stream": func(i uint64) (a, b dice.Rand) { return dice.NewRand(1, 2*i), dice.NewRand(1, 2*i+1) },
		"next seed":   func(i uint64) (a, b dice.Rand) { return dice.NewRand(2*i, 0), dice.NewRand(2*i+1, 0) },
		"same sum":    func(i uint64) (a, b dice.Rand) { return dice.NewRand(0, i+1), dice.NewRand(1, i) },
		"swapped":     func(i uint64) (a, b dice.Rand) { return dice.NewRand(0, i+1), dice.NewRand(i+1, 0) },
	}
	for name, streams := range neighbours {
		// Unequal skips catch a stream that is its neighbour, shifted.
		for _, skips := range [][2]int{{0, 0}, {1, 0}, {0, 1}, {9, 9}} {
			checkEven(t, fmt.Sprint(name, " after ", skips, " rolls"), 400, func(i uint64) int {
				a, b := streams(i)
				for range skips[0] {
					a.Uint64()
				}
				for range skips[1] {
					b.Uint64()
				}
				return pair(&a, &b)
			})
		}
	}
}

func TestNeighbouringStreamsDifferInHalfTheirBits(t *testing.T) {
	differing := 0
	for i := range uint64(draws) {
		a, b := dice.NewRand(1, i), dice.NewRand(1, i+1)
		differing += bits.OnesCount64(a.Uint64() ^ b.Uint64())
	}
	if mean := float64(differing) / draws; math.Abs(mean-32) > 4.5*4/math.Sqrt(draws) {
		t.Errorf("%.3f of 64 bits differ on average", mean)
	}
}

func TestRandResumesFromText(t *testing.T) {
	r := dice.NewRand(7, 3)
	r.Die(6)
	text, err := r.MarshalText()
	if err != nil {
		t.Fatal(err)
	}
	var resumed dice.Rand
	if err := resumed.UnmarshalText(text); err != nil || resumed.Uint64() != r.Uint64() {
		t.Errorf("%s did not resume: %v", text, err)
	}
	for _, bad := range []string{"", "12", "not hexadecimal!"} {
		if resumed.UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

var sink int

func BenchmarkDie(b *testing.B) {
	r, total := dice.NewRand(1, 0), 0
	for range b.N { // b.Loop would change how Die is inlined
		total += r.Die(20)
	}
	sink = total
}

package dice_test

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fray/dice"
)

func near(got, want float64) bool { return math.Abs(got-want) <= 1e-11*max(1, math.Abs(want)) }

func distribution(t rapid.TB, e dice.Expr) dice.Distribution {
	t.Helper()
	d, err := e.Distribution()
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func countRolls(e dice.Expr) float64 {
	rolls := 1.0
	for _, sides := range e.Dice() {
		rolls *= float64(sides)
	}
	return rolls
}

// checkAgainstEveryRoll totals every way that e's dice can fall.
func checkAgainstEveryRoll(t rapid.TB, e dice.Expr) {
	t.Helper()
	sides, rolls, ways := e.Dice(), countRolls(e), map[int]float64{}
	faces := make([]int, len(sides))
	for roll := range int(rolls) {
		for i, s := range sides {
			faces[i], roll = roll%s+1, roll/s
		}
		total, err := e.Total(faces)
		if err != nil {
			t.Fatal(err)
		}
		ways[total]++
	}
	d, values := distribution(t, e), slices.Sorted(maps.Keys(ways))
	outcomes := d.Outcomes()
	if len(outcomes) != len(values) || e.Min() != values[0] || e.Max() != slices.Max(values) {
		t.Fatalf("%s gives %v from %d to %d; want the totals %v", e, outcomes, e.Min(), e.Max(), values)
	}
	mean, variance, atLeast := 0.0, 0.0, 1.0
	for i, value := range values {
		p := ways[value] / rolls
		if o := outcomes[i]; o.Value != value || !near(o.P, p) || !near(d.AtLeast(value), atLeast) {
			t.Fatalf("%s: %v, at least %v; want {%d %v}, %v", e, o, d.AtLeast(value), value, p, atLeast)
		}
		mean += float64(value) * p
		atLeast -= p
	}
	for value, n := range ways {
		variance += math.Pow(float64(value)-mean, 2) * n / rolls
	}
	if !near(d.Mean(), mean) || !near(e.Mean(), mean) || !near(d.StdDev(), math.Sqrt(variance)) || d.AtLeast(e.Max()+1) != 0 {
		t.Fatalf("%s: means %v and %v, deviation %v; want %v and %v", e, d.Mean(), e.Mean(), d.StdDev(), mean, math.Sqrt(variance))
	}
}

func TestDistributionAgreesWithEveryRoll(t *testing.T) {
	for _, text := range []string{"0", "3d6", "5d6kh3", "5d6kl2", "9d3kh4", "d20adv-d20dis", "d6*100000+d6", "(d6-3)*(d8-5)", "3d1kh2"} {
		checkAgainstEveryRoll(t, dice.MustParse(text))
	}
	rapid.Check(t, func(t *rapid.T) {
		e := dice.MustParse(drawNotation(t, 2))
		if countRolls(e) > 20_000 {
			t.Skip("too many rolls to list")
		}
		checkAgainstEveryRoll(t, e)
	})
}

func TestLargePools(t *testing.T) {
	for text, mean := range map[string]float64{"100d6": 350, "20d20kh10": 152.535714285688, "50d10kh25": 198.357842681043, "1000d20": 10500} {
		e := dice.MustParse(text)
		d, sum := distribution(t, e), 0.0
		for _, o := range d.Outcomes() {
			sum += o.P
		}
		if !near(sum, 1) || !near(d.Mean(), mean) || !near(e.Mean(), mean) {
			t.Errorf("%s: chances sum to %v, means %v and %v; want %v", text, sum, d.Mean(), e.Mean(), mean)
		}
	}
}

func TestTailsKeepTheirPrecision(t *testing.T) {
	d := distribution(t, dice.MustParse("100d6"))
	if got, want := d.AtLeast(599), 101*math.Pow(6, -100); !near(got/want, 1) {
		t.Errorf("100d6 reaches 599 with chance %v; want %v", got, want)
	}
	lowest := distribution(t, dice.MustParse("50d10kh25")).Outcomes()[0]
	if !near(lowest.P/1e-50, 1) {
		t.Errorf("50d10kh25 gives all ones with chance %v; want 1e-50", lowest.P)
	}
}

func TestDistributionRefusesPastItsBudget(t *testing.T) {
	for _, text := range []string{"10000d100", "2d1000000", "1000d1000kh500", "d100000+d100000", "d30000*d30000"} {
		if _, err := dice.MustParse(text).Distribution(); err == nil || !strings.Contains(err.Error(), "too large for exact odds") {
			t.Errorf("%s: %v; want a refusal", text, err)
		}
	}
}

func BenchmarkDistribution(b *testing.B) {
	for _, text := range []string{"100d6", "20d20kh10", "50d10kh25", "1000d20", "100d100kh50"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				distribution(b, dice.MustParse(text))
			}
		})
	}
}

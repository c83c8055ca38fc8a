package dice_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fray/dice"
)

// A model is some notation and its odds, found by listing every roll without the package's help.
type model struct {
	text string
	odds map[int]float64
}

// every returns the odds of f over every way that the parts can fall.
func every(parts []model, f func(values []int) int) map[int]float64 {
	odds := map[int]float64{}
	var list func(values []int, p float64)
	list = func(values []int, p float64) {
		if len(values) == len(parts) {
			odds[f(slices.Clone(values))] += p
			return
		}
		for value, chance := range parts[len(values)].odds {
			if p*chance > 1e-17 {
				list(append(values, value), p*chance)
			}
		}
	}
	list(nil, 1)
	return odds
}

func dropping(low, high int) func([]int) int {
	return func(values []int) (total int) {
		slices.Sort(values)
		for _, value := range values[low : len(values)-high] {
			total += value
		}
		return total
	}
}

func drawDrops(r *rand.Rand, count int) (text string, low, high int) {
	low = r.IntN(count)
	high = r.IntN(count - low)
	if high > 0 {
		text += fmt.Sprint("dh", high)
	}
	if low > 0 {
		text += fmt.Sprint("dl", low)
	}
	return text, low, high
}

func drawPool(r *rand.Rand) model {
	count, sides, reroll, success, explodes := 1+r.IntN(4), 2+r.IntN(5), 0, 0, r.IntN(4) == 0
	if explodes {
		count = min(count, 3)
	}
	text := fmt.Sprintf("%dd%d", count, sides)
	if r.IntN(3) == 0 {
		reroll = 1 + r.IntN(sides-1)
		text += fmt.Sprint("r<=", reroll)
	}
	if explodes {
		text += "!"
	}
	drops, low, high := drawDrops(r, count)
	if r.IntN(4) == 0 {
		success, low, high = 1+r.IntN(sides), 0, 0
		drops = fmt.Sprint("cs>=", success)
	} else if explodes {
		text += "!"
	}
	one := map[int]float64{}
	var roll func(soFar int, p float64, first bool)
	roll = func(soFar int, p float64, first bool) {
		for face := 1; face <= sides && p > 1e-17; face++ {
			worth, p := face, p/float64(sides)
			if success > 0 {
				worth = min(face/success, 1)
			}
			switch {
			case first && face <= reroll:
				roll(0, p, false)
			case explodes && face == sides:
				roll(soFar+worth, p, false)
			default:
				one[soFar+worth] += p
			}
		}
	}
	roll(0, 1, true)
	return model{text + drops, every(slices.Repeat([]model{{odds: one}}, count), dropping(low, high))}
}

func drawModel(r *rand.Rand, depth int) model {
	if depth == 0 {
		return drawPool(r)
	}
	a, n := drawModel(r, r.IntN(depth)), 1+r.IntN(4)
	b := model{fmt.Sprint(n), map[int]float64{n: 1}}
	if r.IntN(3) > 0 {
		b = drawPool(r)
	}
	switch parts := []model{a, b}; r.IntN(5) {
	case 0:
		return model{fmt.Sprintf("(%s)/%d", a.text, n), every(parts[:1], func(v []int) int { return int(math.Floor(float64(v[0]) / float64(n))) })}
	case 1:
		return model{b.text + "-(" + a.text + ")[cold]", every(parts, func(v []int) int { return v[1] - v[0] })}
	case 2:
		return model{"[[" + a.text + "]]*(d3-2)", every([]model{a, {odds: map[int]float64{-1: 1. / 3, 0: 1. / 3, 1: 1. / 3}}}, func(v []int) int { return v[0] * v[1] })}
	default:
		parts = append(parts, model{"d2*3", map[int]float64{3: .5, 6: .5}})
		drops, low, high := drawDrops(r, 3)
		if drops == "" {
			drops = "kh3"
		}
		return model{"{" + a.text + "," + b.text + ",d2*3}" + drops, every(parts, dropping(low, high))}
	}
}

func TestEveryFormAgreesWithBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 400 {
		m := drawModel(r, i%3)
		e := dice.MustParse(m.text)
		again := dice.MustParse(e.String())
		d, listed, mean, sum := distribution(t, again), map[int]float64{}, 0.0, 0.0
		for _, o := range d.Outcomes() {
			listed[o.Value], sum = o.P, sum+o.P
			if _, possible := m.odds[o.Value]; !possible && (!e.Explodes() || o.P > 1e-13) {
				t.Fatalf("%s lists %v, which can't be rolled", m.text, o)
			}
		}
		for value, p := range m.odds {
			if mean += float64(value) * p; math.Abs(listed[value]-p) > dice.MaxTail || value < e.Min() || value > e.Max() {
				t.Fatalf("%s gives %d with chance %v, from %d to %d; want %v", m.text, value, listed[value], e.Min(), e.Max(), p)
			}
		}
		if !near(e.Mean(), mean) || math.Abs(sum+d.Tail()-1) > 1e-13 || d.Tail() >= dice.MaxTail || again.String() != e.String() {
			t.Fatalf("%s: mean %v, chances of %v and a tail of %v, reading back as %s; want the mean %v", m.text, e.Mean(), sum, d.Tail(), again, mean)
		}
		values := slices.Sorted(maps.Keys(m.odds))
		if !e.Explodes() && (e.Min() != values[0] || e.Max() != values[len(values)-1] || d.Tail() != 0) {
			t.Fatalf("%s is from %d to %d, with a tail of %v; want %v", m.text, e.Min(), e.Max(), d.Tail(), values)
		}
		checkRoll(t, e, uint64(i))
		checkRoll(t, dice.MustParse(e.Doubled().String()), uint64(i))
		checkRoll(t, dice.MustParse(e.Resized(func(sides int) int { return sides - 2 }).String()), uint64(i))

		const rolls = 2000
		generator, rolled := dice.NewRand(1, uint64(i)), 0
		for range rolls {
			rolled += e.Roll(&generator)
		}
		if got := float64(rolled) / rolls; math.Abs(got-mean) > 5*d.StdDev()/math.Sqrt(rolls)+0.01 {
			t.Fatalf("%s rolls %v on average; want %v", m.text, got, mean)
		}
	}
}

func TestKnownMeans(t *testing.T) {
	for text, want := range map[string]float64{
		"d6!": 4.2, "4d6dl1": 15869. / 1296, "3d6dh1dl1": 3.5, "{d6,d8}kh": 251. / 48, "5d10cs>=8": 1.5, "5d10!cs>=8": 5. / 3,
		"2d6r1": 47. / 6, "d6/2": 1.5, "1d8[fire]+2": 6.5, "[[1d20+5]]": 15.5, "-d2!": -3, "50d6!": 210, "20d20dh5dl5": 105,
	} {
		e := dice.MustParse(text)
		if d := distribution(t, e); !near(e.Mean(), want) || math.Abs(d.Mean()-want) > 1e-9 || e.Explodes() != (d.Tail() > 0) {
			t.Errorf("%s: means %v and %v, tail %v; want %v", text, e.Mean(), d.Mean(), d.Tail(), want)
		}
	}
}

func TestCanTotal(t *testing.T) {
	for text, totals := range map[string]map[int]bool{
		"2d6+1":     {2: false, 3: true, 13: true, 14: false},
		"d6!":       {0: false, 5: true, 6: false, 7: true, 600: false, 601: true, 607: false},
		"2d6!":      {12: true},
		"d6*2":      {3: false, 4: true},
		"d6!+d4*0":  {12: false, 13: true},
		"1000d999!": {999: false, 5000: true},
	} {
		for total, want := range totals {
			if got := dice.MustParse(text).CanTotal(total); got != want {
				t.Errorf("%s can total %d: %t; want %t", text, total, got, want)
			}
		}
	}
}

func TestFurtherDiceFollowTheirPool(t *testing.T) {
	e := dice.MustParse("2d6r1!+d8")
	for want, faces := range map[string][]int{
		"[6 6 8]": {2}, "[6 6 6 8]": {1}, "[6 6 6 6 8]": {1, 6}, "[6 6 6 6 6 8]": {1, 6, 6, 2, 1},
	} {
		if got := fmt.Sprint(e.DiceAfter(faces)); got != want {
			t.Errorf("after %v come %s; want %s", faces, got, want)
		}
	}
	d6 := dice.MustParse("d6!")
	if _, err := d6.Total([]int{6}); err == nil {
		t.Error("a 6 alone completed d6!")
	}
	if total, err := d6.Total(slices.Repeat([]int{6}, 101)); total != d6.Max() || err != nil || d6.MaxUnexploded() != 6 {
		t.Errorf("the longest roll gives %d, %v, of at most %d, or %d unexploded", total, err, d6.Max(), d6.MaxUnexploded())
	}
}

func TestNotesAndLabels(t *testing.T) {
	e := dice.MustParse("d66[omen]+d66+2[luck]")
	if notes := e.Notes(); len(notes) != 1 || !strings.Contains(notes[0], "d6*10+d6") || !slices.Equal(e.Labels(), []string{"omen", "luck"}) {
		t.Errorf("%s has the notes %q and the labels %q", e, notes, e.Labels())
	}
	if n, fixed := dice.MustParse("5[fire]").Constant(); n != 5 || !fixed {
		t.Errorf("5[fire] is constant %d, %t", n, fixed)
	}
}

package dice_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fray/dice"
)

// drawNotation draws an expression of small dice, nested up to depth.
func drawNotation(t *rapid.T, depth int) string {
	upTo := func(n int) int { return rapid.IntRange(1, n).Draw(t, "n") }
	switch form := upTo(3 + 3*min(depth, 1)); form {
	case 1:
		return fmt.Sprint(upTo(9) - 4)
	case 2:
		return fmt.Sprintf("%dd%d", upTo(3), upTo(6))
	case 3:
		count := upTo(4)
		return fmt.Sprintf("%dd%dk%c%d", count, upTo(4), "hl"[upTo(2)-1], upTo(count))
	default:
		return fmt.Sprintf("(%s%c%s)", drawNotation(t, depth-1), "+-*"[form-4], drawNotation(t, depth-1))
	}
}

// checkRoll checks that rolling e is the same as rolling its dice one by one.
func checkRoll(t rapid.TB, e dice.Expr, seed uint64) {
	t.Helper()
	whole := dice.NewRand(seed, 0)
	byDie := whole
	atOnce := whole
	var faces []int
	for sides := e.Dice(); len(faces) < len(sides); {
		if faces = append(faces, byDie.Die(sides[len(faces)])); len(sides) > 100 {
			faces = e.RollFaces(&byDie, faces)
		}
		sides = e.DiceAfter(faces)
	}
	if all := e.RollFaces(&atOnce, nil); !slices.Equal(all, faces) || e.Explain(faces) == "" {
		t.Fatalf("%s rolled %v at once, but %v die by die", e, all, faces)
	}
	rolled := e.Roll(&whole)
	if total, err := e.Total(faces); err != nil || total != rolled || whole != byDie {
		t.Fatalf("%s rolled %d, but its faces %v total %d, %v", e, rolled, faces, total, err)
	}
	if rolled < e.Min() || rolled > e.Max() {
		t.Fatalf("%s rolled %d, outside %d to %d", e, rolled, e.Min(), e.Max())
	}
}

func TestRollAgreesWithTotalAndStringReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e, seed := dice.MustParse(drawNotation(t, 3)), rapid.Uint64().Draw(t, "seed")
		checkRoll(t, e, seed)
		checkRoll(t, e.Doubled(), seed)
		again := dice.MustParse(e.String())
		a, b := dice.NewRand(seed, 0), dice.NewRand(seed, 0)
		if again.String() != e.String() || again.Roll(&a) != e.Roll(&b) {
			t.Fatalf("%s reads back as %s, or rolls differently", e, again)
		}
	})
}

func TestTotalAndExplain(t *testing.T) {
	for _, c := range []struct {
		text  string
		faces []int
		want  string
	}{
		{"5", nil, "5 = 5"},
		{"2d6+2", []int{3, 5}, "3 + 5 + 2 = 10"},
		{"d20-1", []int{1}, "1 - 1 = 0"},
		{"d8+d4*2", []int{7, 3}, "7 + 3 × 2 = 13"},
		{"d20-2d4", []int{9, 1, 4}, "9 - (1 + 4) = 4"},
		{"-d4", []int{3}, "-3 = -3"},
		{"(d4-3)*2d6", []int{1, 2, 3}, "(1 - 3) × (2 + 3) = -10"},
		{"4d6kh3", []int{2, 6, 2, 5}, "2 + 6 + 5 (dropped 2) = 13"},
		{"d20dis+3", []int{17, 4}, "4 (dropped 17) + 3 = 7"},
		{"9d6kh2", []int{1, 2, 3, 6, 1, 2, 5, 1, 1}, "6 + 5 (dropped 1, 2, 3, 1, 2, 1, 1) = 11"},
		{"2d6!+d4", []int{6, 2, 6, 1, 4}, "6! + 6! + 1 + 2 + 4 = 19"},
		{"d6!*2", []int{6, 1}, "(6! + 1) × 2 = 14"},
		{"2d6r1", []int{1, 1, 1, 4}, "1 + 4 (rerolled 1, 1) = 5"},
		{"3d6!!kh2", []int{6, 6, 5, 6, 1, 2}, "(6! + 6! + 2) + (6! + 1) (dropped 5) = 21"},
		{"3d6dh1dl1", []int{6, 1, 3}, "3 (dropped 6, 1) = 3"},
		{"{d6+1,d8}kh", []int{4, 3}, "(4 + 1) (dropped 3) = 5"},
		{"3d10!cs>=8", []int{10, 7, 8, 9}, "3 (of 10!, 9, 7, 8) = 3"},
		{"(d6-4)/2", []int{1}, "(1 - 4) / 2 = -2"},
		{"d8[fire]+2", []int{5}, "5 [fire] + 2 = 7"},
	} {
		e := dice.MustParse(c.text)
		total, err := e.Total(c.faces)
		if got := fmt.Sprint(e.Explain(c.faces), " = ", total); err != nil || got != c.want {
			t.Errorf("%s with %v: %s, %v; want %s", c.text, c.faces, got, err, c.want)
		}
	}
}

func TestWrongFacesAreRefused(t *testing.T) {
	e := dice.MustParse("d8+d4")
	for _, faces := range [][]int{nil, {1}, {1, 1, 1}, {0, 1}, {4, 8}} {
		if _, err := e.Total(faces); err == nil || e.Explain(faces) != "d8+d4" {
			t.Errorf("%v: error %v, explained as %q", faces, err, e.Explain(faces))
		}
	}
}

func TestDoubledAndResized(t *testing.T) {
	for text, want := range map[string][2]string{
		"3":            {"3", "3"},
		"d8+2":         {"2d8+2", "d6+2"},
		"d2":           {"2d2", "d1"},
		"2d6-d4+1":     {"4d6-2d4+1", "2d4-d2+1"},
		"(d6+1)*2":     {"(2d6+1)*2", "(d4+1)*2"},
		"d8adv*2+1":    {"(2d8kh1+2d8kh1)*2+1", "2d6kh1*2+1"},
		"d6!+1":        {"2d6!+1", "d4!+1"},
		"d3!":          {"2d3!", "d1"},
		"600d6!":       {"600d6!+600d6!", "600d4!"},
		"2d4r<=2":      {"4d4r<=2", "2d2"},
		"5d10cs>=8":    {"10d10cs>=8", "5d8cs=8"},
		"5d10cs>=9":    {"10d10cs>=9", "0"},
		"{d6-1,1}kh":   {"{2d6-1,1}kh1", "{d4-1,1}kh1"},
		"d6/2[fire]":   {"(2d6/2)[fire]", "(d4/2)[fire]"},
		"10000d100000": {"20000d100000", "10000d99998"},
	} {
		e := dice.MustParse(text)
		before := e.String()
		got := [2]string{e.Doubled().String(), e.Resized(func(sides int) int { return sides - 2 }).String()}
		if got != want || e.String() != before {
			t.Errorf("%s doubled and stepped down: %v, leaving %s; want %v", text, got, e, want)
		}
	}
}

func TestZeroValueAndConstructors(t *testing.T) {
	var none dice.Expr
	r := dice.NewRand(1, 0)
	if !none.IsZero() || !none.Doubled().IsZero() || none.Roll(&r) != 0 || len(none.Dice()) != 0 || none.String() != "" {
		t.Error("the zero value should stay empty and roll 0")
	}
	if dice.Const(0).IsZero() || dice.Pool(0, 6).String() != "0" {
		t.Error("a given 0 is not the zero value")
	}
	if n, ok := dice.MustParse("2*3").Constant(); n != 6 || !ok {
		t.Errorf("2*3 is constant %d, %t", n, ok)
	}
	pool := dice.Pool(2, 6)
	if _, ok := pool.Constant(); ok || !slices.Equal(pool.Dice(), []int{6, 6}) {
		t.Errorf("Pool(2, 6) is %s", pool)
	}
}

var rolled = []string{"d8+2", "3d6+1", "d8+d6+2", "d20adv+5", "4d6kh3", "50d10kh25", "2d6!", "20d6r1", "{d6,d8}kh/2"}

func TestRollDoesNotAllocate(t *testing.T) {
	for _, text := range rolled {
		e := dice.MustParse(text)
		allocs := testing.AllocsPerRun(10, func() {
			r := dice.NewRand(1, 0)
			e.Roll(&r)
		})
		if allocs != 0 {
			t.Errorf("%s allocates %v times a roll", text, allocs)
		}
	}
}

func BenchmarkRoll(b *testing.B) {
	for _, text := range rolled {
		b.Run(text, func(b *testing.B) {
			e, r := dice.MustParse(text), dice.NewRand(1, 0)
			for b.Loop() {
				e.Roll(&r)
			}
		})
	}
}

package dice_test

import (
	"fmt"

	"fray/dice"
)

func ExampleParse() {
	for _, text := range []string{"1D20 adv + 2 + 3", "(d4 + 1) × 10", "4d6k3"} {
		e, err := dice.Parse(text)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(e, "gives", e.Min(), "to", e.Max())
	}
	// Output:
	// 2d20kh1+5 gives 6 to 25
	// (d4+1)*10 gives 20 to 50
	// "4d6k3", column 4: rollers disagree on what k keeps; write 4d6kh3 for the highest or 4d6kl3 for the lowest
}

func ExampleExpr_Roll() {
	damage := dice.MustParse("2d6+3")
	r := dice.NewRand(1, 0)
	replay := r
	fmt.Println(damage.Roll(&r) == damage.Roll(&replay))
	// Output: true
}

func ExampleExpr_Explain() {
	score := dice.MustParse("4d6kh3")
	faces := []int{6, 1, 4, 5} // rolled at the table
	total, err := score.Total(faces)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(score.Explain(faces), "=", total)
	// Output: 6 + 4 + 5 (dropped 1) = 15
}

func ExampleExpr_Doubled() {
	fmt.Println(dice.MustParse("d8+2").Doubled())
	// Output: 2d8+2
}

func ExampleExpr_Distribution() {
	odds, err := dice.MustParse("4d6kh3").Distribution()
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("mean %.2f, 15 or more %.1f%%\n", odds.Mean(), 100*odds.AtLeast(15))
	// Output: mean 12.24, 15 or more 23.1%
}

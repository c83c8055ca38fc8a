package game

import (
	"fmt"
	"slices"
	"strconv"

	"fray/internal/sheet"
)

// Abilities is a way of writing the six abilities on a sheet.
type Abilities struct {
	// Default is an average ability, and that of a sheet which gives none.
	Default int
	// Signed is set for modifiers, which may be below 0 and are written with a sign.
	Signed bool
	// ToScore and FromScore convert to and from an old-school score of 3 to 18, which is how a sheet passes between games.
	ToScore, FromScore func(int) int
	// Whole is the score that wounds damage, for an ability as it is written (P7).
	Whole func(int) int
}

// The usual ways. Modifiers follow the old-school steps.
var (
	Scores    = &Abilities{Default: 10, ToScore: same, FromScore: same, Whole: same}
	Modifiers = &Abilities{
		Signed:  true,
		Whole:   func(modifier int) int { return max(10+2*modifier, 1) },
		ToScore: func(modifier int) int { return []int{3, 5, 7, 10, 14, 16, 18}[min(max(modifier, -3), 3)+3] },
		FromScore: func(score int) int {
			steps, _ := slices.BinarySearch([]int{3, 5, 8, 12, 15, 17}, score)
			return steps - 3
		},
	}
)

// From converts an ability that was written in another way.
func (a *Abilities) From(other *Abilities, n int) int {
	if a == other {
		return n
	}
	return a.FromScore(other.ToScore(n))
}

// Text writes an ability as people do.
func (a *Abilities) Text(n int) string {
	if a.Signed {
		return fmt.Sprintf("%+d", n)
	}
	return strconv.Itoa(n)
}

// Describe says what an ability is, for someone who is filling in a sheet.
func (a *Abilities) Describe() string {
	if a.Signed {
		return fmt.Sprintf("a modifier, %d by default", a.Default)
	}
	return fmt.Sprintf("a score, %d by default", a.Default)
}

// Average returns a sheet that has nothing but average abilities.
func (a *Abilities) Average() (c sheet.Combatant) {
	for ability := range sheet.Ability(sheet.Abilities) {
		*c.Score(ability) = a.Default
	}
	return c
}

func same(n int) int { return n }

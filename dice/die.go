package dice

import (
	"math"
	"strconv"
)

// A span is the faces from low to high. The zero value has none.
type span struct{ low, high int }

func (s span) given() bool { return s.low > 0 }

func (s span) has(face int) bool { return face > 0 && s.low <= face && face <= s.high }

// within returns the part of s that a die has.
func (s span) within(sides int) span {
	if s = (span{max(s.low, 1), min(s.high, sides)}); s.low > s.high {
		return span{}
	}
	return s
}

// A die is how each die of a pool is rolled and read.
type die struct {
	sides      int
	reroll     span // first faces that are rolled again, once
	explosions int  // how often the highest face may add another roll
	success    span // if given, a face is worth 1 within it and 0 outside
}

// plain reports whether the die is rolled once and is worth its face.
func (d *die) plain() bool { return d.reroll.low|d.explosions|d.success.low == 0 }

func (d *die) worth(face int) int {
	switch {
	case !d.success.given():
		return face
	case d.success.has(face):
		return 1
	}
	return 0
}

// limits returns the least and the most that the die can be worth.
func (d *die) limits() (low, high int) {
	if !d.success.given() {
		return 1, d.sides * (d.explosions + 1)
	}
	return min(d.worth(1), d.worth(d.sides)), 1 + d.explosions*d.worth(d.sides)
}

// chances returns what the die can be worth.
func (d *die) chances() []Outcome {
	low, high := d.limits()
	chances, possible := make([]float64, high-low+1), make([]bool, high-low+1)
	each, rerolled := 1/float64(d.sides), 0.0
	if d.reroll.given() {
		rerolled = float64(d.reroll.high-d.reroll.low+1) * each
	}
	reached := 1.0
	for roll := range d.explosions + 1 {
		for face := 1; face <= d.sides; face++ {
			p := reached * each
			if roll == 0 && d.reroll.has(face) {
				p *= rerolled
			} else if roll == 0 {
				p *= 1 + rerolled
			}
			if face == d.sides && roll < d.explosions {
				reached = p
				break
			}
			i := roll*d.worth(d.sides) + d.worth(face) - low
			chances[i], possible[i] = chances[i]+p, true
		}
	}
	return listed(chances, possible, low)
}

// shallow returns the tree that odds are worked out on. Its dice stop exploding
// where the chance that any of a pool goes further is lost in rounding.
func (n *node) shallow() *node {
	const rounding = 1e-17
	return n.mapPools(func(p node) *node {
		if p.explosions > 0 {
			enough := math.Log(float64(p.count)/rounding) / math.Log(float64(p.sides))
			p.explosions = min(p.explosions, int(enough)+1)
		}
		return &p
	})
}

// resized returns a pool with another size of die, less what that size makes
// meaningless.
func (n node) resized(sides int) *node {
	if n.success.low > 1 && n.success.high == n.sides {
		n.success.high = maxSides
	}
	if n.reroll.low > 1 && n.reroll.high == n.sides {
		n.reroll.high = maxSides
	}
	if n.sides = sides; sides == 1 {
		n.explosions = 0
	}
	if n.reroll = n.reroll.within(sides); n.reroll == (span{1, sides}) {
		n.reroll = span{}
	}
	if n.success.given() {
		if n.success = n.success.within(sides); !n.success.given() {
			return number(0)
		}
	}
	return &n
}

// notation writes the faces as they follow r or cs, with equals before a lone one.
func (s span) notation(sides int, equals string) string {
	switch {
	case s.low == s.high:
		return equals + strconv.Itoa(s.low)
	case s.high == sides:
		return ">=" + strconv.Itoa(s.low)
	}
	return "<=" + strconv.Itoa(s.high)
}

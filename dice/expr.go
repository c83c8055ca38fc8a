// Package dice reads dice notation, rolls it quickly and works out its exact
// odds.
//
// An [Expr] is made by [Parse] from text such as "2d6+3", "4d6kh3" or
// "d20 adv". Roll it with a seeded [Rand], total faces rolled at a real table
// with [Expr.Total], or ask for its [Distribution].
package dice

import (
	"encoding"
	"encoding/json"
	"fmt"
	"strconv"
)

// Expr is an immutable dice expression, cheap to copy. The zero value means
// "no dice given" and rolls 0. Compare expressions by their [Expr.String].
type Expr struct {
	// NdM+K is held in these three fields and rolls without touching a tree.
	count, sides, bonus int32
	given               bool
	tree                *tree // nil for NdM+K
}

// A tree is a root with the figures that bots ask for again and again.
type tree struct {
	node
	low, high, unexploded int
	average               float64
	hasDice, explodes     bool
}

func newTree(root *node) *tree {
	t := &tree{node: *root, average: root.shallow().mean()}
	t.low, t.high = root.bounds()
	_, t.unexploded = root.mapPools(func(p node) *node {
		p.explosions = 0
		return &p
	}).bounds()
	for n := range root.all {
		t.hasDice, t.explodes = t.hasDice || n.kind == poolKind, t.explodes || n.explosions > 0
	}
	return t
}

// Const returns the expression that always gives n. It panics if n is beyond
// a thousand million either way.
func Const(n int) Expr {
	if n < -maxTotal || n > maxTotal {
		panic(fmt.Sprintf("dice: Const(%d) is out of range", n))
	}
	return Expr{bonus: int32(n), given: true}
}

// Pool returns the sum of count dice with the given sides; no dice make
// Const(0). It panics if the pool is past the limits of [Parse].
func Pool(count, sides int) Expr {
	if count == 0 {
		return Const(0)
	}
	if count < 0 || count > maxDice || sides < 1 || sides > maxSides || count > maxTotal/sides {
		panic(fmt.Sprintf("dice: Pool(%d, %d) is out of range", count, sides))
	}
	return Expr{count: int32(count), sides: int32(sides), given: true}
}

// compile picks the flat form for a tree that has one.
func compile(n *node) Expr {
	if n.kind == numberKind {
		return Const(n.value)
	}
	dice, bonus := n, 0
	if n.kind == sumKind && len(n.parts) == 1 {
		dice, bonus = n.parts[0], n.value
	}
	if dice.kind != poolKind || dice.drops() || !dice.plain() || dice.count > maxDice {
		return Expr{given: true, tree: newTree(n)}
	}
	return Expr{count: int32(dice.count), sides: int32(dice.sides), bonus: int32(bonus), given: true}
}

// root is the inverse of compile.
func (e Expr) root() *node {
	switch {
	case e.tree != nil:
		return &e.tree.node
	case e.count == 0:
		return number(int(e.bonus))
	}
	return add(pool(int(e.count), int(e.sides)), number(int(e.bonus)))
}

// IsZero reports whether e is the zero value. Const(0) is not.
func (e Expr) IsZero() bool { return !e.given }

// Constant returns the value of an expression that has no dice in it.
func (e Expr) Constant() (int, bool) {
	if e.tree != nil && !e.tree.hasDice {
		return e.tree.low, true
	}
	if e.tree != nil || e.count != 0 {
		return 0, false
	}
	return int(e.bonus), true
}

// Min returns the lowest total that can be rolled.
func (e Expr) Min() int {
	if e.tree == nil {
		return int(e.count) + int(e.bonus)
	}
	return e.tree.low
}

// Max returns the highest total that can be rolled. One die explodes at most
// 100 times.
func (e Expr) Max() int {
	if e.tree == nil {
		return int(e.count)*int(e.sides) + int(e.bonus)
	}
	return e.tree.high
}

// Explodes reports whether any of the dice explode.
func (e Expr) Explodes() bool { return e.tree != nil && e.tree.explodes }

// MaxUnexploded is [Expr.Max] as it would be if no die exploded: 8 for d6!+2.
func (e Expr) MaxUnexploded() int {
	if e.tree == nil {
		return e.Max()
	}
	return e.tree.unexploded
}

// Mean returns the expected total. It works even where [Expr.Distribution]
// refuses.
func (e Expr) Mean() float64 {
	if e.tree == nil {
		return float64(e.count)*float64(e.sides+1)/2 + float64(e.bonus)
	}
	return e.tree.average
}

// Doubled returns e with each dice term rolled twice and summed, and flat
// numbers left alone: d8+2 becomes 2d8+2, and 2d6kh1 becomes 2d6kh1+2d6kh1.
// Dice are doubled where they stand, so {d6,d8}kh1/2 becomes {2d6,2d8}kh1/2.
//
// Whatever [Parse] accepts can be doubled once, though the result may be past
// the limits of Parse. Doubling again and again panics before a total could
// overflow.
func (e Expr) Doubled() Expr {
	if e.tree == nil && e.count <= maxDice/2 && int(e.count)*int(e.sides) <= maxTotal {
		e.count *= 2
		return e
	}
	return derived(e.root().doubled())
}

// Plus returns e with a number added, which must be within a million either way.
func (e Expr) Plus(n int) Expr {
	if n == 0 {
		return e
	}
	return derived(add(e.root(), number(n)))
}

// Resized returns e with every die's size mapped by sides, whose results are
// held between 1 and a million. Shrinking is always safe; it panics if the dice
// grow so large that a total could overflow, or that their mean is out of reach.
// A reroll of every face or of none is dropped, as is the explosion of a d1.
func (e Expr) Resized(sides func(int) int) Expr {
	resize := func(old int) int { return min(max(sides(old), 1), maxSides) }
	if e.tree == nil {
		if e.count > 0 {
			e.sides = int32(resize(int(e.sides)))
		}
		return e
	}
	return derived(e.tree.mapPools(func(p node) *node { return p.resized(resize(p.sides)) }))
}

func derived(n *node) Expr {
	if n.reach() > maxDerivedTotal || n.shallow().meanCost() > maxDerivedMeanWork {
		panic("dice: the expression has grown too large to total")
	}
	return compile(n)
}

// String returns the canonical notation, which [Parse] reads back to the same
// expression: "1D20 adv + 2 + 3" gives "2d20kh1+5". The zero value gives "".
func (e Expr) String() string {
	if e.IsZero() {
		return ""
	}
	return e.root().String()
}

// MarshalText returns the canonical notation.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText parses notation. Empty text gives the zero value.
func (e *Expr) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*e = Expr{}
		return nil
	}
	parsed, err := Parse(string(text))
	if err != nil {
		return err
	}
	*e = parsed
	return nil
}

// MarshalJSON writes a constant as a number and anything else as a string; the
// zero value is "".
func (e Expr) MarshalJSON() ([]byte, error) {
	if n, ok := e.Constant(); ok && !e.IsZero() && e.tree == nil {
		return strconv.AppendInt(nil, int64(n), 10), nil
	}
	return json.Marshal(e.String())
}

// UnmarshalJSON reads a whole number or a string of notation. As is usual in
// JSON, null leaves e as it was.
func (e *Expr) UnmarshalJSON(data []byte) error { return unmarshalJSON(data, e) }

func unmarshalJSON(data []byte, e encoding.TextUnmarshaler) error {
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		return fmt.Errorf("reading dice: %w", err)
	}
	switch value := value.(type) {
	case nil:
		return nil
	case string:
		return e.UnmarshalText([]byte(value))
	case float64:
		return e.UnmarshalText(strconv.AppendFloat(nil, value, 'f', -1, 64))
	}
	return fmt.Errorf(`%.40q is not dice: give a whole number or a string such as "2d6+1"`, data)
}

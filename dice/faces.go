package dice

import (
	"fmt"
	"slices"
)

// Dice returns the sides of every die in the order written, which is the order
// in which [Expr.Roll] rolls them. Dice that will be dropped are included.
// Rerolls and explosions are not; [Expr.DiceAfter] has those.
func (e Expr) Dice() []int { return e.DiceAfter(nil) }

// DiceAfter is [Expr.Dice] with the further dice that the first faces have
// called for. Those follow their own pool: first its rerolls, then its
// explosions. The next face is for the die at len(faces), and the roll is
// complete when there is none. Faces past the end of the roll are ignored.
func (e Expr) DiceAfter(faces []int) []int {
	rec, _ := e.replay(faces, nil)
	return rec.sides
}

// Cause is why a die is rolled.
type Cause uint8

// The causes of a roll.
const (
	Written Cause = iota // it is one of [Expr.Dice]
	Reroll
	Explosion
)

// NextCause says why the die that follows these faces is rolled. It is [Written]
// if the roll is complete.
func (e Expr) NextCause(faces []int) Cause {
	if rec, _ := e.replay(faces, nil); len(faces) < len(rec.causes) {
		return rec.causes[len(faces)]
	}
	return Written
}

// RollFaces completes a roll whose first faces, if any, are given, and returns
// all of its faces. From none it rolls the same dice as [Expr.Roll].
func (e Expr) RollFaces(r *Rand, faces []int) []int {
	rec, _ := e.replay(slices.Clone(faces), r)
	return rec.faces
}

// Total returns the result of rolling the given faces, one for each of
// [Expr.DiceAfter]. It fails if there are too many or too few, or if a die has
// no such face.
func (e Expr) Total(faces []int) (int, error) {
	rec, total := e.replay(faces, nil)
	if len(faces) != len(rec.sides) {
		return 0, fmt.Errorf("%s takes one face for each die: expected %d, got %d", e.root(), len(rec.sides), len(faces))
	}
	for i, face := range faces {
		if face < 1 || face > rec.sides[i] {
			return 0, fmt.Errorf("a d%d cannot show %d: give a face from 1 to %[1]d", rec.sides[i], face)
		}
	}
	return total, nil
}

func (e Expr) replay(faces []int, r *Rand) (*record, int) {
	rec := &record{faces: faces, rand: r}
	return rec, e.root().total(&thrower{record: rec})
}

// A record gives listed faces and notes which dice took them. Past the end of
// the list it rolls more or, lacking a generator, gives 0, which calls for no
// further die.
type record struct {
	faces         []int
	rand          *Rand
	sides, places []int
	causes        []Cause
}

func (r *record) next(sides, place int, cause Cause) int {
	at := len(r.sides)
	r.sides, r.places, r.causes = append(r.sides, sides), append(r.places, place), append(r.causes, cause)
	if at == len(r.faces) && r.rand != nil {
		r.faces = append(r.faces, r.rand.Die(sides))
	}
	if at >= len(r.faces) {
		return 0
	}
	return r.faces[at]
}

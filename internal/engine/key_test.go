package engine

import (
	"bytes"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestOnlyEqualNumbersMakeEqualKeys(t *testing.T) {
	numbers := rapid.SliceOfN(rapid.SampledFrom([]int{0, 1, -1, 127, 128, -127, -128, -129, 255, 256, 257, 1 << 40}), 0, 3)
	rapid.Check(t, func(t *rapid.T) {
		a, b := numbers.Draw(t, "a"), numbers.Draw(t, "b")
		for _, b := range [][]int{b, append(slices.Clone(a), b...)} {
			if bytes.Equal(AppendInts([]byte{7}, a...), AppendInts([]byte{7}, b...)) != slices.Equal(a, b) {
				t.Fatalf("%v and %v", a, b)
			}
		}
	})
}

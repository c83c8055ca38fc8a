package sheet

import (
	"slices"
	"strings"
	"testing"
)

func TestOrigins(t *testing.T) {
	weapons := func(names string) (list []Weapon) {
		for name := range strings.FieldsSeq(names) {
			list = append(list, Weapon{Name: name})
		}
		return list
	}
	for edited, want := range map[string][]int{
		"bow axe knife knife":       {1, 0, 2, 3},
		"axe longbow knife knife":   {0, 1, 2, 3},
		"hatchet longbow knife":     {0, 1, 2},
		"axe knife knife sling":     {0, 2, 3, -1},
		"sling axe bow knife knife": {-1, 0, 1, 2, 3},
		"bow knife dirk":            {1, 2, 3},
	} {
		if got := Origins(weapons("axe bow knife knife"), weapons(edited)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", edited, got, want)
		}
	}
}

// Package spelling finds the word that someone meant to type.
package spelling

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns the known word that is nearest to word, in any letter case, or "" if none is near.
// Near is about one slip in four letters or, failing that, a known word that starts with what was typed.
func Suggest(word string, known []string) string {
	const longest = 40 // the search takes the square of this
	if len(word) > longest {
		return ""
	}
	word = strings.ToLower(word)
	best, limit := "", min(max(len(word)/4, 1), 3)
	for _, k := range known {
		if d := slips(word, strings.ToLower(k), limit); d <= limit {
			best, limit = k, d-1
		}
	}
	if best != "" || len(word) < 3 {
		return best
	}
	for _, k := range known {
		if strings.HasPrefix(strings.ToLower(k), word) {
			return k
		}
	}
	return ""
}

// slips is the edit distance, in which two swapped letters alone count as one. Past limit it need not be exact.
func slips(a, b string, limit int) int {
	if max(len(a)-len(b), len(b)-len(a)) > limit {
		return limit + 1
	}
	for i := 1; i < len(a) && len(a) == len(b); i++ {
		if a[i-1] != b[i-1] {
			if a[i-1] == b[i] && a[i] == b[i-1] && a[i+1:] == b[i+1:] {
				return 1
			}
			break
		}
	}
	return levenshtein.ComputeDistance(a, b)
}

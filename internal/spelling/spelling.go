// Package spelling measures how far a typed word is from the one that was meant.
package spelling

import "github.com/agnivade/levenshtein"

// Slips returns the Levenshtein distance between two words, with one swap of neighbouring bytes counted as one slip
// rather than two. Letter case counts. A result above limit only means "more than limit".
func Slips(typed, meant string, limit int) int {
	if max(len(typed)-len(meant), len(meant)-len(typed)) > limit {
		return limit + 1
	}
	slips := levenshtein.ComputeDistance(typed, meant)
	if slips < 2 || slips > limit+1 { // A swap saves at most one.
		return slips
	}
	for i := 1; i < len(typed); i++ {
		if 1+levenshtein.ComputeDistance(swap(typed, i), meant) < slips {
			return slips - 1
		}
	}
	return slips
}

// IsSwap reports whether swapping two neighbouring bytes turns one word into the other.
func IsSwap(typed, meant string) bool {
	for i := 1; i < len(typed) && i < len(meant); i++ {
		if typed[i-1] != meant[i-1] {
			return swap(typed, i) == meant
		}
	}
	return false
}

func swap(word string, i int) string { return word[:i-1] + word[i:i+1] + word[i-1:i] + word[i+1:] }

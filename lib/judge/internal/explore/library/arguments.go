package library

import (
	"strings"
)

// Reduce returns x modulo mod, from 0 to mod-1.
func Reduce(x, mod int) int { return (x%mod + mod) % mod }

func Indicator(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func Bytes(s string) []int {
	letters := make([]int, len(s))
	for i := range letters {
		letters[i] = int(s[i])
	}
	return letters
}

// Within reports whether every term of a is from lo to hi.
func Within(a []int, lo, hi int) bool {
	for _, x := range a {
		if x < lo || x > hi {
			return false
		}
	}
	return true
}

// Spelled reports whether s has only these letters.
func Spelled(s, letters string) bool { return strings.Trim(s, letters) == "" }

func ForestCopy(t *Forest) *Forest {
	return &Forest{
		Order: Copy(t.Order), Parent: Copy(t.Parent), Depth: Copy(t.Depth),
		Start: Copy(t.Start), End: Copy(t.End),
	}
}

package guess

import (
	"sort"
	"strings"
)

// termReduce returns x modulo mod, from 0 to mod-1.
func termReduce(x, mod int) int { return (x%mod + mod) % mod }

func termIndicator(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func termBytes(s string) []int {
	letters := make([]int, len(s))
	for i := range letters {
		letters[i] = int(s[i])
	}
	return letters
}

// termWithin reports whether every term of a is from lo to hi.
func termWithin(a []int, lo, hi int) bool {
	for _, x := range a {
		if x < lo || x > hi {
			return false
		}
	}
	return true
}

// termSpelled reports whether s has only these letters.
func termSpelled(s, letters string) bool { return strings.Trim(s, letters) == "" }

func termListCopy(a []int) []int { return append([]int{}, a...) }

func termRisingCopy(a []int) []int {
	rising := termListCopy(a)
	sort.Ints(rising)
	return rising
}

func termForestCopy(t *Forest) *Forest {
	return &Forest{
		Order: termListCopy(t.Order), Parent: termListCopy(t.Parent), Depth: termListCopy(t.Depth),
		Start: termListCopy(t.Start), End: termListCopy(t.End),
	}
}

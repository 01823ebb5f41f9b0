package pattern

import (
	"fmt"
	"math"
	"strings"
)

// maxDigitFrom is the latest start of a table in which digit patterns are sought.
const maxDigitFrom = 16

// A subsequence is a(stride*n + offset), as a sequence in n. With stride a power
// of the base, it is the terms whose index ends in the digits of offset.
type subsequence struct{ stride, offset int }

func (s subsequence) index(n int) int { return s.stride*n + s.offset }

// String returns the subsequence in the form "a(4n+1)".
func (s subsequence) String() string {
	if s.stride == 1 {
		return "a(n)"
	}
	return fmt.Sprintf("a(%s)", plus(fmt.Sprintf("%dn", s.stride), s.offset))
}

// child returns the part of s whose next digit is the one given.
func (s subsequence) child(digit, base int) subsequence {
	return subsequence{s.stride * base, s.index(digit)}
}

// digitPrefixes returns the numbers of terms to fit a digit pattern on. The
// terms that confirm it must have half as many digits again, and one more at least.
func digitPrefixes(t Sequence, base int) []int {
	if t.From > maxDigitFrom {
		return nil
	}
	size := float64(len(t.Terms))
	return prefixSizes(min(int(math.Cbrt(size*size)+1e-6), len(t.Terms)/base))
}

// varied reports whether the terms past the fitted ones leave their commonest
// value a few times. If they do not, they confirm nothing about the digits.
func varied(t Sequence, fitted int) bool {
	const leastOthers = 3
	terms := t.Terms[fitted:]
	// A value with so few exceptions is among the first few terms.
	for _, common := range terms[:min(leastOthers, len(terms))] {
		others := 0
		for i := 0; i < len(terms) && others < leastOthers; i++ {
			if terms[i] != common {
				others++
			}
		}
		if others < leastOthers {
			return false
		}
	}
	return true
}

// tried holds the candidates that have met the whole table, as longer prefixes tend to give the same again.
type tried map[string]bool

func (t tried) isNew(p Pattern) bool {
	key := strings.Join(p.Statement(), "\n")
	known := t[key]
	t[key] = true
	return !known
}

package sequence

import (
	"fmt"
	"math"
	"strings"
)

// maxDigitFrom is the latest start of a table in which digit patterns are sought.
// The terms that a later one lacks are those from which the digits build all others.
const maxDigitFrom = 16

// A subsequence is a(stride*n + offset), as a sequence in n. With stride a power
// of the base, it is the terms whose index ends in the digits of offset.
type subsequence struct{ stride, offset int }

func (s subsequence) index(n int) int { return s.stride*n + s.offset }

// text returns the subsequence in the form "a(4n+1)".
func (s subsequence) text(say notation) string {
	switch {
	case s.stride == 1:
		return say.shifted(0)
	case len(say.index) > 1:
		return say.of(plus(fmt.Sprintf("%d*%s", s.stride, say.index), s.offset))
	}
	return say.of(plus(fmt.Sprint(s.stride)+say.index, s.offset))
}

// child returns the part of s whose next digit is the one given.
func (s subsequence) child(digit, base int) subsequence {
	return subsequence{stride: s.stride * base, offset: s.index(digit)}
}

// digitPrefixes returns the numbers of terms to fit a digit pattern on. The
// terms that confirm it must have half as many digits again, and one more at least.
func digitPrefixes(t table, base int) []int {
	if t.from > maxDigitFrom {
		return nil
	}
	size := float64(len(t.terms))
	return prefixSizes(min(int(math.Cbrt(size*size)+1e-6), len(t.terms)/base))
}

// varied reports whether the terms past the fitted ones leave their commonest
// value a few times. If they do not, they confirm nothing about the digits.
func varied(t table, fitted int) bool {
	const leastOthers = 3 // one or two may be luck
	terms := t.terms[fitted:]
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

// candidates holds those that have met the whole table, as longer prefixes tend to give the same again.
type candidates map[string]bool

// hold reports whether a candidate holds. It finds that out only once.
func (c candidates) hold(p pattern, holds func() bool) bool {
	key := strings.Join(p.statement(notation{}), "\n")
	if _, isKnown := c[key]; !isKnown {
		c[key] = holds()
	}
	return c[key]
}

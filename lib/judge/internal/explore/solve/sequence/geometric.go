package sequence

import (
	"fmt"
	"grundy/lib/judge/internal/explore/library"
	"math"
	"slices"
)

// A geometric has a(k) = floor((times*a(k-lag) + plus) / over), where times > over.
// Games whose moves scale the position have their places so.
// A lag interleaves several such sequences, as when the two players scale differently.
type geometric struct {
	lag, times, plus, over int
	known                  []int // from a(0) on, all the terms that fit an int
}

// fitGeometric fits some rising places.
func fitGeometric(terms []int) (fits []fit) {
	const (
		longestLag   = 3  // a general recurrence finds longer ones
		greatestOver = 12 // as in "take at most a twelfth"
	)
	for lag := 1; lag <= min(longestLag, len(terms)-3); lag++ {
		last := len(terms) - 1
		ratio := float64(terms[last]-terms[lag]) / float64(terms[last-lag]-terms[0])
		for over := 1; over <= greatestOver; over++ {
			g, ok := geometric{lag: lag, times: int(math.Round(ratio * float64(over))), over: over}.through(terms)
			if ok {
				// It takes as many terms as there are remainders to pin the rounding down.
				fits = append(fits, newFit(g, lag+1+over))
				break
			}
		}
	}
	return fits
}

// through returns g with plus and known set, if it grows and the terms leave just one value for plus.
func (g geometric) through(terms []int) (geometric, bool) {
	const greatestPlus = 1 << 30 // so that no sum with it overflows
	low, high := -greatestPlus, greatestPlus
	for k := g.lag; k < len(terms); k++ {
		var least checkedSum
		least.add(g.over, terms[k])
		least.add(-g.times, terms[k-g.lag])
		if !least.fits() || !isRoomy(least.wrapped) {
			return g, false
		}
		low, high = max(low, least.wrapped), min(high, least.wrapped+g.over-1)
	}
	if low != high || g.times <= g.over {
		return g, false
	}
	g.plus, g.known = low, slices.Clone(terms)
	whole, part := g.splitPlus()
	for len(g.known) < stretch {
		before := g.known[len(g.known)-g.lag]
		var next checkedSum
		next.add(before/g.over, g.times)
		next.add((before%g.over*g.times+part)/g.over+whole, 1)
		if !next.fits() {
			return g, true
		}
		g.known = append(g.known, next.wrapped)
	}
	return g, false
}

// splitPlus returns the quotient and the remainder of plus by over, as Go would round a negative sum the wrong way.
func (g geometric) splitPlus() (whole, part int) {
	part = library.Reduce(g.plus, g.over)
	return (g.plus - part) / g.over, part
}

func (g geometric) name(notation) string { return "a geometric sequence" }

func (g geometric) statement(say notation) []string {
	var sum formula
	sum.add(g.times, say.shifted(-g.lag))
	sum.add(g.plus, "")
	rule := sum.String()
	if g.over > 1 {
		rule = fmt.Sprintf("floor((%s) / %d)", rule, g.over)
	}
	return append(
		[]string{fmt.Sprintf("%s = %s for %s >= %d", say.shifted(0), rule, say.index, g.lag)},
		say.list(g.first())...)
}

func (g geometric) first() table { return table{terms: g.known[:g.lag]} }

func (g geometric) numbers() int { return g.lag + 2 + min(g.over-1, 1) }

func (g geometric) at(k int) (int, bool) {
	if k >= len(g.known) {
		return 0, false
	}
	return g.known[k], true
}

// atModulo serves only within reach, which is where the places are.
func (g geometric) atModulo(k, mod int) int     { return library.Reduce(g.known[k], mod) }
func (g geometric) reach() (exact, modular int) { return len(g.known) - 1, len(g.known) - 1 }

func (g geometric) write(w writer) order {
	before := "a[" + plus("i", -g.lag) + "]"
	whole, part := g.splitPlus()
	var next formula
	if g.over == 1 {
		next.add(g.times, before)
	} else {
		next.add(1, fmt.Sprintf("%[1]s/%[2]d*%[3]d + (%[1]s%%%[2]d*%[3]d+%[4]d)/%[2]d", before, g.over, g.times, part))
	}
	next.add(whole, "")
	writeTabulated(w, g.first(), len(g.known), next.String())
	return constantTime
}

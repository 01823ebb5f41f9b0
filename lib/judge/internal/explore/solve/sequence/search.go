package sequence

import (
	"cmp"
	"slices"

	"grundy/lib/judge/internal/explore/solve"
)

// A search tries every kind of pattern on a table.
type search struct {
	base   int // of the digits to read first
	mod    int // if a prime, the table may be a linear recurrence modulo it
	meter  *solve.Meter
	allows func(f fit) bool // what is known beyond the table; nil if nothing is
}

// A finding is the result of a search.
type finding struct {
	confirmed []fit // the simplest first; they agree with each other

	// If none is confirmed:
	doubted fit // the one that is nearest to it, if any fits
	wanted  int // the length of table that could confirm that
}

// usualBases are those whose digits games read.
var usualBases = []int{2, 3, 10}

func (s search) find(t table) finding {
	periods := fitPeriod(t)
	var fits []fit
	add := func(more ...[]fit) {
		const workPerTerm, workToStart = 2, 8000 // measured on tables with no pattern
		// The longest tables take more than their share, and that is no reason to stop other solvers.
		s.meter.Spend(min(workToStart+workPerTerm*len(t.terms), max(s.meter.Left, 0)))
		for _, f := range slices.Concat(more...) {
			if s.allows == nil || s.allows(f) {
				fits = append(fits, sharingDoubt(f, periods, t))
			}
		}
	}
	isSettled := func() bool { return slices.ContainsFunc(fits, func(f fit) bool { return f.wanted <= len(t.terms) }) }

	// Of two patterns with as many numbers, the one that comes first here wins.
	add(fitPolynomial(t), periods, fitRecurrence(t, s.mod), fitAutomaton(t, s.base), fitDigits(t, s.base), fitFloor(t))
	if !isSettled() {
		add(fitPlaces(t))
	}
	for _, base := range usualBases {
		if base != s.base && !isSettled() && s.meter.Going() {
			// A base that nobody asked for is worth a mention only if it is confirmed.
			add(slices.DeleteFunc(append(fitAutomaton(t, base), fitDigits(t, base)...),
				func(f fit) bool { return f.wanted > len(t.terms) }))
		}
	}
	return choose(len(t.terms), fits)
}

// sharingDoubt returns f with the doubt of a period that it restates.
func sharingDoubt(f fit, periods []fit, t table) fit {
	for _, cycle := range periods {
		if !sameFarTerms(cycle, f) {
			continue
		}
		if wanted := cycle.pattern.(period).termsToClearDoubt(); wanted > len(t.terms) {
			f.wanted = max(f.wanted, wanted)
		}
	}
	return f
}

// choose sorts the fits of so many terms into those that are confirmed, and those that need a longer table.
func choose(terms int, fits []fit) finding {
	if len(fits) == 0 {
		return finding{}
	}
	confirmed := slices.DeleteFunc(slices.Clone(fits), func(f fit) bool { return f.wanted > terms })
	if len(confirmed) == 0 {
		nearest := slices.MinFunc(fits, func(a, b fit) int { return cmp.Compare(a.wanted, b.wanted) })
		return finding{doubted: nearest, wanted: nearest.wanted}
	}
	slices.SortStableFunc(confirmed, bySimplicity)
	if slices.ContainsFunc(confirmed[1:], func(f fit) bool { return !sameFarTerms(confirmed[0], f) }) {
		// One of them is false, however well it is confirmed.
		return finding{doubted: confirmed[0], wanted: farther * terms}
	}
	return finding{confirmed: confirmed}
}

// farIndexes lie beyond any table, and their digits have nothing in common.
var farIndexes = func() (indexes []int) {
	for i := range 8 {
		indexes = append(indexes, maxIndex-i*i*6_172_839_493_827_161)
	}
	return indexes
}()

func sameFarTerms(a, b fit) bool {
	mod := cmp.Or(a.mod, b.mod, primes[0])
	return !slices.ContainsFunc(farIndexes, func(n int) bool { return a.atModulo(n, mod) != b.atModulo(n, mod) })
}

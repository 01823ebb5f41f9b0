package split

import (
	"cmp"
	"slices"

	"grundy/lib/judge/internal/explore/guess/piecewise"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// A fork parts the inputs: each meets one of its tests.
type fork struct {
	tests   []test
	order   []int   // of the tests, the hardest side first
	bits    float64 // that the answers of its sides take to tell
	narrows bool    // its hardest side has a column less
}

const (
	// mostRanked is how many of the smallest cases are looked at to rank the forks.
	mostRanked = 3000
	// fewValues is the most that a column may have for each to be a case.
	fewValues = 6
	// mostMeasures is how many are tested: those of two lists and a few integers.
	mostMeasures = 12
)

// rankedForks returns the forks that leave no side empty, those with the simplest sides first.
func rankedForks(p solve.Problem, measures piecewise.Measures) (ranked []fork) {
	small := &input.Cases{Question: p.Question}
	used := make(piecewise.Form, len(measures))
	for i := range min(len(used), mostMeasures) {
		used[i] = 1
	}
	var rows [][]int
	for i := range min(p.Len(), mostRanked) {
		if values, err := measures.At(p.At(i), used); err == nil && used.Fits(values) {
			small.Add(p.At(i), p.Answers[i])
			rows = append(rows, values)
		}
	}
	if len(rows) == 0 {
		return nil
	}
	p.Meter.Spend(len(rows) * (used.Terms() + keyCost*len(p.Columns)))
	r := newRanker(small, rows, p)
	for _, tests := range allTests(p.Columns, measures, rows) {
		p.Meter.Spend(len(rows))
		if f, ok := r.weigh(tests, measures); ok {
			ranked = append(ranked, f)
		}
	}
	slices.SortStableFunc(ranked, func(a, b fork) int { return cmp.Compare(a.bits, b.bits) })
	return ranked
}

// allTests returns those of each fork, the likeliest first.
func allTests(columns input.Columns, measures piecewise.Measures, rows [][]int) (forks [][]test) {
	var comparisons [][]test
	for i, measure := range measures[:min(len(measures), mostMeasures)] {
		unit := piecewise.Unit(i, len(measures))
		each := func(values input.Range, modulus int) (tests []test) {
			for x := values.Lo; x <= values.Hi; x++ {
				tests = append(tests, newTest(unit, piecewise.Equal, x, modulus))
			}
			return tests
		}
		if c := measure.Column; c >= 0 && !columns[c].Kind.HasLength && columns[c].Values.Hi-columns[c].Values.Lo < fewValues {
			forks = append(forks, each(columns[c].Values, 0))
			continue
		}
		least := slices.MinFunc(rows, func(a, b []int) int { return cmp.Compare(a[i], b[i]) })[i]
		forks = append(forks, each(input.Range{Lo: 0, Hi: 1}, 2), newTest(unit, piecewise.Equal, least, 0).andRest(), each(input.Range{Lo: 0, Hi: 2}, 3))
		for j, earlier := range measures[:i] {
			if earlier.Kind != measure.Kind {
				continue
			}
			difference := piecewise.Unit(j, len(measures))
			difference[i] = -1
			comparisons = append(comparisons, newTest(difference, piecewise.AtMost, -1, 0).andRest(),
				newTest(difference, piecewise.AtMost, 0, 0).andRest(), newTest(difference, piecewise.Equal, 0, 0).andRest())
		}
	}
	return append(forks, comparisons...)
}

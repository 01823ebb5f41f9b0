package split

import (
	"cmp"
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/guess/piecewise"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/solve/linear"
)

// A ranker weighs the sides of some cases.
type ranker struct {
	cases   *input.Cases
	rows    [][]int // the measures' values at each case
	meter   *solve.Meter
	answers []int   // the different ones, in rising order
	twins   []twins // for each column that may be dropped
}

func newRanker(cases *input.Cases, rows [][]int, p solve.Problem) *ranker {
	r := &ranker{cases: cases, rows: rows, meter: p.Meter, answers: slices.Compact(slices.Sorted(slices.Values(cases.Answers)))}
	for i := range cases.Columns {
		if len(p.Views) == 0 && isDroppable(cases.Columns, i) {
			r.twins = append(r.twins, twinsOf(cases, i))
		}
	}
	return r
}

// weigh returns the fork with some tests, or false if a side has no case.
func (r *ranker) weigh(tests []test, measures piecewise.Measures) (fork, bool) {
	f := fork{tests: tests}
	bits, narrows := make([]float64, len(tests)), make([]bool, len(tests))
	for i, t := range tests {
		var members []int
		for row, values := range r.rows {
			if t.holds(values) {
				members = append(members, row)
			}
		}
		if len(members) == 0 || len(members) == len(r.rows) {
			return f, false
		}
		columns, different := t.narrow(measures, r.cases.Columns), len(members)
		for _, twins := range r.twins {
			if firsts, ok := twins.merge(columns, r.cases.Answers, members); ok {
				different, narrows[i] = min(different, len(firsts)), true
			}
		}
		bits[i] = float64(different) * r.bitsOfOne(members)
		f.bits += bits[i] + float64(t.cost)
		f.order = append(f.order, i)
	}
	slices.SortStableFunc(f.order, func(i, j int) int { return cmp.Compare(bits[j], bits[i]) })
	f.narrows = narrows[f.order[0]]
	return f, true
}

// bitsOfOne returns how many it takes to tell the answer of one of some cases: by how often each answer
// is there or, where they are many, by how far they are from a linear fit.
func (r *ranker) bitsOfOne(members []int) (bits float64) {
	const fewAnswers, fitted = 8, 200
	if len(r.answers) > fewAnswers {
		var rows []piecewise.Case
		for n := range min(fitted, len(members)) {
			i := members[n*len(members)/min(fitted, len(members))]
			rows = append(rows, piecewise.Case{Values: r.rows[i], Answer: r.cases.Answers[i]})
		}
		_, misfit := linear.LeastSquares(rows, r.meter)
		return math.Log2(1 + misfit)
	}
	counts := make([]int, len(r.answers))
	for _, i := range members {
		counts[slices.Index(r.answers, r.cases.Answers[i])]++
	}
	for _, count := range counts {
		if share := float64(count) / float64(len(members)); count > 0 {
			bits -= share * math.Log2(share)
		}
	}
	return bits
}

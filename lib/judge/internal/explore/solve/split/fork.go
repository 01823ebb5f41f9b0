package split

import (
	"cmp"
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/check/evidence"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/solve/linear"
)

// A fork parts the inputs: each meets one of its tests.
type fork struct {
	tests   []*expr.Expr
	order   []int   // of the tests, the hardest side first
	bits    float64 // that the answers of its sides take to tell
	narrows bool    // its hardest side has a column less
}

// A ranker weighs forks on the smallest cases.
type ranker struct {
	solve.Problem
	measures []*expr.Expr
	values   []linear.Row // of the measures at each case
	envs     []expr.Env   // the same, for tests in which the measures are variables
	rows     []rows       // for each column that may be dropped
	answers  int          // how many are different
}

// rankedForks returns the forks that leave no side empty, those with the simplest sides first.
func rankedForks(p solve.Problem) (ranked []fork) {
	const mostCases, mostMeasures = 3000, 12 // the measures of two lists and a few integers
	r := &ranker{Problem: p, measures: p.Measures()}
	r.measures, r.Cases = r.measures[:min(len(r.measures), mostMeasures)], &input.Cases{Question: p.Question}
	for i := range min(p.Len(), mostCases) {
		r.Add(p.At(i), p.Answers[i])
		values := expr.Arguments(r.measures, &expr.Env{Input: p.At(i)})
		r.values = append(r.values, linear.Row{Values: slices.Concat(values...), Answer: p.Answers[i]})
		r.envs = append(r.envs, expr.Env{Input: values})
	}
	r.answers = len(library.Distinct(r.Answers))
	p.Meter.Spend(r.Len() * (len(r.measures) + keyCost*len(p.Columns)))
	for i := range p.Columns {
		if len(p.Views) == 0 && isDroppable(p.Columns, i) {
			r.rows = append(r.rows, rowsAlong(r.Cases, i))
		}
	}
	for _, tests := range r.allTests() {
		p.Meter.Spend(r.Len())
		if f, ok := r.weigh(tests); ok {
			ranked = append(ranked, f)
		}
	}
	slices.SortStableFunc(ranked, func(a, b fork) int { return cmp.Compare(a.bits, b.bits) })
	return ranked
}

// allTests returns those of each fork, the likeliest first.
func (r *ranker) allTests() (forks [][]*expr.Expr) {
	const fewValues = 6 // the most that a column may have for each to be a case
	var comparisons [][]*expr.Expr
	either := func(test *expr.Expr) []*expr.Expr { return []*expr.Expr{test, expr.Negate(test)} }
	each := func(x *expr.Expr, values input.Range) (tests []*expr.Expr) {
		for value := values.Lo; value <= values.Hi; value++ {
			tests = append(tests, expr.New(expr.Equal, x, expr.Number(value)))
		}
		return tests
	}
	for i, measure := range r.measures {
		x := expr.Variable(i)
		if values := measure.Values(r.Columns); measure.Op == expr.Column && values.Hi-values.Lo < fewValues {
			forks = append(forks, each(x, values))
			continue
		}
		least := library.Least(library.Each(r.Answers, func(_, row int) int { return r.values[row].Values[i] }))
		forks = append(forks, either(expr.New(expr.Even, x)), either(expr.New(expr.Equal, x, expr.Number(least))),
			each(expr.New(expr.Modulo, x, expr.Number(3)), input.Range{Lo: 0, Hi: 2}))
		for j, earlier := range r.measures[:i] {
			for _, op := range []*expr.Op{expr.Less, expr.AtMost, expr.Equal} {
				if earlier.Op == measure.Op {
					comparisons = append(comparisons, either(expr.New(op, expr.Variable(j), x)))
				}
			}
		}
	}
	return append(forks, comparisons...)
}

// weigh returns the fork with some tests, or false if a side has no case.
func (r *ranker) weigh(tests []*expr.Expr) (f fork, ok bool) {
	bits, narrows := make([]float64, len(tests)), make([]bool, len(tests))
	for i, test := range tests {
		members := slices.DeleteFunc(library.Range(r.Len()), func(row int) bool { return !test.Holds(&r.envs[row]) })
		if len(members) == 0 || len(members) == r.Len() {
			return f, false
		}
		f.tests, f.order = append(f.tests, test.Substituted(r.measures...)), append(f.order, i)
		columns, different := narrowed(r.Columns, f.tests[i]), len(members)
		for _, rows := range r.rows {
			if count, isIdle := rows.merge(columns, r.Answers, members); isIdle {
				different, narrows[i] = min(different, count), true
			}
		}
		bits[i] = float64(different) * r.bitsOfOne(members)
		f.bits += bits[i] + float64(test.Cost())
	}
	slices.SortStableFunc(f.order, func(i, j int) int { return cmp.Compare(bits[j], bits[i]) })
	f.narrows = narrows[f.order[0]]
	return f, true
}

// bitsOfOne returns how many it takes to tell the answer of one of some cases: by how often each answer
// is there or, where they are many, by how far they are from a linear fit.
func (r *ranker) bitsOfOne(members []int) float64 {
	const fewAnswers, fitted = 8, 200
	if r.answers <= fewAnswers {
		answers := library.Each(members, func(i, _ int) int { return r.Answers[i] })
		return evidence.Information(answers) / float64(len(members))
	}
	var rows []linear.Row
	for n := range min(fitted, len(members)) {
		rows = append(rows, r.values[members[n*len(members)/min(fitted, len(members))]])
	}
	_, misfit := linear.LeastSquares(rows, r.Meter)
	return math.Log2(1 + misfit)
}

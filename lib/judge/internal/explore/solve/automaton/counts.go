package automaton

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// byCounts solves the problem whose columns are the counts of the classes and the other numbers.
// It reports false if those do not decide the answer, or decide it only by telling nearly all cases apart.
func byCounts(p solve.Problem, a alphabet) (result solve.Result, isOrderFree bool) {
	const mostColumns, casesPerCounts = 4, 2
	args := slices.Concat(a.counts, slices.Delete(p.Arguments(), a.column, a.column+1))
	if len(args) > mostColumns || len(p.Views) > 0 {
		return result, false
	}
	counted, ok := p.Over(args, "c0", "c1", "c2", "c3")
	if !ok || counted.Len()*casesPerCounts > p.Len() {
		return result, false
	}
	if p.Ask != nil && !p.Columns[a.column].Distinct {
		counted.Ask = func(counts input.Input) (int, bool) {
			const longest = 1000 // no source is quick on more
			var terms []int
			for symbol, member := range a.members {
				if counts[symbol][0] < 0 || counts[symbol][0] > longest {
					return 0, false
				}
				terms = append(terms, slices.Repeat([]int{member}, counts[symbol][0])...)
			}
			return p.Ask(slices.Insert(slices.Clone(counts[len(a.members):]), a.column, terms))
		}
	}
	part := solve.Part{Question: counted.Question, Result: p.Solve(counted)}
	whole := func(g []*expr.Callee) *expr.Expr { return g[0].Of(args...) }
	return p.Join("", a.counts[0].Cost(), []solve.Part{part}, whole), true
}

// Package split solves a problem case by case: divide and conquer, with one split of a decision tree.
//
// It parts the inputs by a simple test (fork.go).
// Where one number decides the answer, it seeks a formula in that (measure.go). It drops the columns
// that a side does not depend on (side.go), and has all the solvers try each side by itself.
//
// In Codeforces 603C a heap's value depends on x and k. Where k is even, k no longer matters, and the values are
// a period in x. Where k is odd, they follow the digits of x. No one solver finds both.
package split

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/solve"
)

const (
	// leastWork is too little for Solve's sides to share. It is more than a fork's first side gets,
	// so a fork that does not help is not saved by a second one within it.
	leastWork = solve.Second * 6 / 10
	// leastCases is too few to bear out two guesses and a test.
	leastCases = 24
	// mostForks is how many are tried, the most promising first.
	mostForks = 5
)

// Narrow is a solve.Solver for problems in which a column does not matter, at all or on some side of a test.
// It takes little time if there is no such column.
func Narrow(p solve.Problem) solve.Result {
	if len(p.Columns) < 2 || len(p.Views) > 0 {
		return solve.Result{}
	}
	if whole := newSide(p, expr.Leaf(expr.Truth, 1)); len(whole.kept) < len(p.Columns) {
		whole.solve(p.Meter)
		return join(p, []*side{whole})
	}
	return tryForks(p, true)
}

// Solve is a solve.Solver for the splits that Narrow leaves.
func Solve(p solve.Problem) solve.Result {
	if p.Meter.Left < leastWork {
		return solve.Result{}
	}
	result := byMeasure(p)
	if result.IsSettled() {
		return result
	}
	return solve.Better(result, tryForks(p, false))
}

func tryForks(p solve.Problem, narrowing bool) (best solve.Result) {
	if p.Len() < leastCases {
		return best
	}
	tried := 0
	for _, f := range rankedForks(p) {
		if tried == mostForks || best.IsSettled() || !p.Meter.Going() {
			break
		} else if f.narrows == narrowing {
			tried++
			best = solve.Better(best, tryFork(p, f))
		}
	}
	return best
}

// tryFork solves the hardest side first, with little work. Only if that yields are the others worth more.
func tryFork(p solve.Problem, f fork) solve.Result {
	sides, work := make([]*side, len(f.tests)), p.Meter.Left/3
	for _, i := range f.order {
		sides[i] = newSide(p, f.tests[i])
		sides[i].solve(p.Meter.Part(work))
		if len(sides[i].result.Offers) == 0 {
			return solve.Result{}
		}
		if whole := sides[i].widened(p); len(whole.Offers) > 0 {
			return whole
		}
		work = p.Meter.Left * 2 / 3
	}
	return join(p, sides)
}

// join returns the formula with a case for each side.
func join(p solve.Problem, sides []*side) solve.Result {
	parts, cost := make([]solve.Part, len(sides)), 0
	for i, s := range sides {
		parts[i] = solve.Part{Question: s.Question, Result: s.result}
		if i > 0 {
			cost += s.test.Cost()
		}
		if len(sides) > 1 {
			parts[i].Where = "Where " + s.test.Text(p.Columns) + ": "
		}
	}
	return p.Join("", cost, parts, func(branches []*expr.Callee) (e *expr.Expr) {
		for i, s := range slices.Backward(sides) {
			if branch := branches[i].Of(s.kept...); e == nil {
				e = branch
			} else {
				e = expr.Choose(s.test, branch, e)
			}
		}
		return e
	})
}

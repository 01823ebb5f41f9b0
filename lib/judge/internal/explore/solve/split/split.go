// Package split solves a problem case by case. It parts the inputs by a simple test (fork.go, rank.go) or by one of three
// answers (answers.go), drops the columns that a side does not depend on (side.go), and has each side solved by itself.
package split

import (
	"grundy/lib/judge/internal/explore/guess/piecewise"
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
	measures := piecewise.Plain(p.Columns, nil)
	if whole := newSide(p, measures, test{}); len(whole.kept) < len(p.Columns) {
		return join(p, measures, []*side{whole}, []solve.Result{whole.solve(p.Meter)})
	}
	return tryForks(p, measures, true)
}

// Solve is a solve.Solver for the splits that Narrow leaves.
func Solve(p solve.Problem) solve.Result {
	if p.Meter.Left < leastWork {
		return solve.Result{}
	}
	result := byAnswer(p)
	if result.IsSettled() {
		return result
	}
	return better(result, tryForks(p, piecewise.Plain(p.Columns, p.Views), false))
}

// better returns the first result, unless it has no offer or only the second is settled.
func better(first, second solve.Result) solve.Result {
	if len(first.Offers) == 0 || !first.IsSettled() && second.IsSettled() {
		return second
	}
	return first
}

func tryForks(p solve.Problem, measures piecewise.Measures, narrowing bool) (best solve.Result) {
	if p.Len() < leastCases {
		return best
	}
	tried := 0
	for _, f := range rankedForks(p, measures) {
		if tried == mostForks || best.IsSettled() || !p.Meter.Going() {
			break
		}
		if f.narrows != narrowing {
			continue
		}
		tried++
		best = better(best, tryFork(p, measures, f))
	}
	return best
}

// tryFork solves the hardest side first, with little work. Only if that yields are the others worth more.
func tryFork(p solve.Problem, measures piecewise.Measures, f fork) solve.Result {
	sides, results := make([]*side, len(f.tests)), make([]solve.Result, len(f.tests))
	work := p.Meter.Left / 3
	for _, i := range f.order {
		sides[i] = newSide(p, measures, f.tests[i])
		results[i] = sides[i].solve(p.Meter.Part(work))
		if len(results[i].Offers) == 0 {
			return solve.Result{}
		}
		work = p.Meter.Left * 2 / 3
	}
	return join(p, measures, sides, results)
}

// join returns the guess that is made of each side's first offer, and then those with one side's second.
func join(p solve.Problem, measures piecewise.Measures, sides []*side, results []solve.Result) (joined solve.Result) {
	for _, result := range results {
		if len(result.Offers) == 0 {
			return joined
		}
	}
	with := func(second int) solve.Offer {
		g := &cases{columns: p.Columns, measures: measures}
		offer := solve.Offer{Guess: g}
		for i, s := range sides {
			part := results[i].Offers[0]
			if i == second {
				part = results[i].Offers[1]
			}
			g.branches = append(g.branches, branch{test: s.test, columns: s.Columns, kept: s.kept, guess: part.Guess})
			offer.Cost += s.test.cost + part.Cost
			offer.Doubt = offer.Doubt || part.Doubt
			for _, sentence := range part.Support {
				offer.Support = append(offer.Support, s.test.about(measures, sentence))
			}
		}
		return offer
	}
	joined.Offers = append(joined.Offers, with(-1))
	for i, result := range results {
		if len(result.Offers) > 1 {
			joined.Offers = append(joined.Offers, with(i))
			joined.IsTie = joined.IsTie || result.IsTie
		}
	}
	return joined
}

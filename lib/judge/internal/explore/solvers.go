package explore

import (
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/solve/automaton"
	"grundy/lib/judge/internal/explore/solve/enumerate"
	"grundy/lib/judge/internal/explore/solve/lattice"
	"grundy/lib/judge/internal/explore/solve/linear"
	"grundy/lib/judge/internal/explore/solve/sequence"
	"grundy/lib/judge/internal/explore/solve/split"
	"grundy/lib/judge/internal/explore/solve/sums"
	"grundy/lib/judge/internal/explore/solve/tree"
)

// A solver is one with the most work that it may take at a time.
type solver struct {
	solve solve.Solver
	work  int
}

// solvers are tried in turn, each within its own work: first those that are quick to say no and whose guesses read best.
var solvers = []solver{
	{solve: sequence.Solve, work: 2 * solve.Second},
	{solve: enumerate.Quick, work: solve.Second},
	{solve: sums.Solve, work: 3 * solve.Second},
	{solve: linear.Solve, work: solve.Second / 2},
	{solve: lattice.Solve, work: solve.Second / 2},
	{solve: split.Narrow, work: solve.Second},
	{solve: tree.Solve, work: solve.Second / 2},
	{solve: automaton.Solve, work: solve.Second / 2},
	{solve: tree.SolveByViews, work: solve.Second},
	{solve: split.Solve, work: 3 * solve.Second / 2},
	{solve: lattice.Grow, work: solve.Second},
	{solve: enumerate.Solve, work: 13 * solve.Second / 2},
}

// solvePart is the solve.Problem's Solve. It returns the first settled result, or else the first with an offer.
func solvePart(p solve.Problem) (best solve.Result) {
	whole := p.Meter
	for _, s := range solvers {
		if !whole.Going() {
			break
		}
		p.Meter = whole.Part(min(s.work, whole.Left))
		result := s.solve(p)
		if result.IsSettled() {
			return result
		} else if len(best.Offers) == 0 {
			result.CasesWanted = max(result.CasesWanted, best.CasesWanted)
			best = result
		}
	}
	return best
}

package explore

import (
	"fmt"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/solve/automaton"
	"grundy/lib/judge/internal/explore/solve/enumerate"
	"grundy/lib/judge/internal/explore/solve/lattice"
	"grundy/lib/judge/internal/explore/solve/linear"
	"grundy/lib/judge/internal/explore/solve/sequence"
	"grundy/lib/judge/internal/explore/solve/split"
	"grundy/lib/judge/internal/explore/solve/sums"
	"grundy/lib/judge/internal/explore/solve/tree"
	"slices"
	"strings"
)

// A solver has a name, and the most work that it may take at a time.
type solver struct {
	name  string
	solve solve.Solver
	work  int
	// isCostly says that a table which has shown itself too small grows before this solver runs.
	isCostly bool
}

// solvers are tried in turn: first those that are quick to say no, and whose guesses read best.
var solvers = []solver{
	{name: "sequence", solve: sequence.Solve, work: 2 * solve.Second},
	{name: "quick", solve: enumerate.Quick, work: solve.Second},
	{name: "sums", solve: sums.Solve, work: 3 * solve.Second},
	{name: "linear", solve: linear.Solve, work: solve.Second / 2},
	{name: "lattice", solve: lattice.Solve, work: solve.Second / 2},
	{name: "narrow", solve: split.Narrow, work: solve.Second},
	{name: "tree", solve: tree.Solve, work: solve.Second / 2},
	{name: "automaton", solve: automaton.Solve, work: solve.Second / 2},
	{name: "split", solve: split.Solve, work: 3 * solve.Second / 2},
	{name: "enumerate", solve: enumerate.Solve, work: 13 * solve.Second / 2, isCostly: true},
}

// SwitchOff takes a solver or an operator out of every later search, to show what depends on it.
func SwitchOff(name string) error {
	before := len(solvers) + len(expr.Operators)
	solvers = slices.DeleteFunc(solvers, func(s solver) bool { return s.name == name })
	expr.Operators = slices.DeleteFunc(
		expr.Operators,
		func(op *expr.Op) bool { return strings.HasPrefix(op.Name+"(", name+"(") },
	)
	if len(solvers)+len(expr.Operators) == before {
		return fmt.Errorf("no solver or operator is called %q", name)
	}
	return nil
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

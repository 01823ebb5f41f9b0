package explore

import (
	"fmt"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/check/evidence"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/solve/automaton"
	"grundy/lib/judge/internal/explore/solve/best"
	"grundy/lib/judge/internal/explore/solve/decision"
	"grundy/lib/judge/internal/explore/solve/enumerate"
	"grundy/lib/judge/internal/explore/solve/lattice"
	"grundy/lib/judge/internal/explore/solve/linear"
	"grundy/lib/judge/internal/explore/solve/pass"
	"grundy/lib/judge/internal/explore/solve/sequence"
	"grundy/lib/judge/internal/explore/solve/split"
	"grundy/lib/judge/internal/explore/solve/sums"
	"grundy/lib/judge/internal/explore/solve/tree"
)

// A solver has a name, and the most work that it may take at a time.
type solver struct {
	name  string
	solve solve.Solver
	work  int
	// isSlow marks the first of the slow solvers. The last one's search runs beside them, by its function begin.
	isSlow bool
	begin  func(solve.Problem) solve.Solver
	// triesOnce says that if it finds nothing, a few counterexamples more will not help it.
	triesOnce bool
}

// solvers are tried in turn: first those that are quick to say no, and whose guesses read best.
var solvers = []solver{
	{name: "sequence", solve: patternOrFormula, work: 2 * solve.Second},
	{name: "octal", solve: sequence.Octal, work: solve.Second},
	{name: "quick", solve: enumerate.Quick, work: solve.Second},
	{name: "sums", solve: sums.Solve, work: 3 * solve.Second},
	{name: "linear", solve: linear.Solve, work: solve.Second / 2},
	{name: "lattice", solve: lattice.Solve, work: solve.Second / 2},
	{name: "narrow", solve: split.Narrow, work: solve.Second},
	{name: "tree", solve: tree.Solve, work: 3 * solve.Second / 4},
	{name: "automaton", solve: automaton.Solve, work: solve.Second / 2},
	{name: "best", solve: best.Solve, work: solve.Second, triesOnce: true},
	{name: "pass", solve: pass.Solve, work: 3 * solve.Second / 2, triesOnce: true},
	{name: "leftover", solve: linear.Leftover, work: 3 * solve.Second / 2, triesOnce: true},
	{name: "decision", solve: decision.Solve, work: 3 * solve.Second / 2, isSlow: true},
	{name: "measures", solve: enumerate.Measured, work: 2 * solve.Second},
	{name: "focus", solve: enumerate.Focused, work: 3 * solve.Second, triesOnce: true},
	{name: "split", solve: split.Solve, work: 3 * solve.Second / 2},
	{name: "enumerate", solve: enumerate.Solve, work: 9 * solve.Second, begin: enumerate.Begin},
}

// SwitchOff takes a solver or an operator out of every later search, to show what depends on it.
func SwitchOff(name string) error {
	before := len(solvers) + len(expr.Operators)
	solvers = slices.DeleteFunc(solvers, func(s solver) bool { return s.name == name })
	expr.Operators = slices.DeleteFunc(expr.Operators,
		func(op *expr.Op) bool { return strings.HasPrefix(op.Name+"(", name+"(") })
	if len(solvers)+len(expr.Operators) == before {
		return fmt.Errorf("no solver or operator is called %q", name)
	}
	return nil
}

// solvePart is the solve.Problem's Solve. It returns the first settled result, or else the first with an offer.
func solvePart(p solve.Problem) (first solve.Result) {
	whole := p.Meter
	for _, s := range solvers {
		if !whole.Going() {
			break
		}
		p.Meter = whole.Part(min(s.work, whole.Left))
		result := s.solve(p)
		if result.IsSettled() {
			return result
		} else if len(first.Offers) == 0 {
			result.CasesWanted = max(result.CasesWanted, first.CasesWanted)
			first = result
		}
	}
	return first
}

// patternOrFormula is the solver of sequences. A pattern in the digits is hard to read, so a formula comes before it.
func patternOrFormula(p solve.Problem) solve.Result {
	result := sequence.Solve(p)
	if result.IsSettled() && sequence.ReadsDigits(result.Offers[0].Guess) && p.Sense == input.Number {
		if quick := enumerate.Quick(p); quick.IsSettled() && quick.Offers[0].Cost <= evidence.ModestCost {
			result.Offers = slices.Insert(result.Offers, 0, quick.Offers[0])
		}
	}
	return result
}

// Package sums finds that a game is a sum of parts that never meet. By the Sprague-Grundy theorem, its value is then
// the xor of theirs.
//
// It tries each way to cut a position (cut.go). It works out the parts' values from the rules (values.go), or reads
// them off a brute force's answers (infer.go). If the xor gives every answer, it hands the values to the solvers.
//
// In LeetCode 294 a move turns 11 into 00. The cut into runs of 1s holds. One run alone has the values of Dawson's
// Kayles, in which the solver of sequences finds a period of 34.
package sums

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

const (
	mostCases = 10_000 // the smallest so many tell whether a cut holds; a formula is then tried on all
	// A cut holds if so many cases show parts that cancel. A false cut seldom gets two of them right.
	leastCancelling = 12
	trialWork       = solve.Second / 4 // for the values of one cut's parts; a false cut fails long before
)

// Solve offers the xor of a formula over the parts. If the parts have no formula, their table is a Lead.
func Solve(p solve.Problem) solve.Result {
	readings := readingsOf(p)
	for _, c := range cutsOf(p) {
		for _, r := range readings {
			if !p.Meter.Going() {
				return solve.Result{}
			}
			s := &study{
				Problem:   p,
				cut:       c,
				reading:   r,
				values:    newValuer(p, c, r),
				isAllowed: map[[mostArguments]int]bool{},
			}
			if s.holds() {
				return s.solveParts()
			}
		}
	}
	return solve.Result{}
}

// A reading says how the answer follows from the xor.
type reading struct {
	isValue   bool // the answer is the xor itself
	lose, win int  // otherwise, the answers for a xor of 0 and for any other
}

func (r reading) answer(xor int) int {
	switch {
	case r.isValue:
		return xor
	case xor == 0:
		return r.lose
	}
	return r.win
}

func readingsOf(p solve.Problem) (readings []reading) {
	if p.Sense == input.Number && p.Mod == 0 {
		readings = append(readings, reading{isValue: true})
	}
	if p.Sense == input.Winner || p.Sense == input.Truth && p.Rules != nil {
		return []reading{{lose: 0, win: 1}}
	}
	low, high := slices.Min(p.Answers), slices.Max(p.Answers)
	isBetween := func(answer int) bool { return low < answer && answer < high }
	if p.Rules == nil && low != high && !slices.ContainsFunc(p.Answers, isBetween) {
		readings = append(readings, reading{lose: low, win: high}, reading{lose: high, win: low})
	}
	return readings
}

// A study tries one cut and one reading on a problem.
type study struct {
	solve.Problem
	cut       *cut
	reading   reading
	values    valuer
	isAllowed map[[mostArguments]int]bool // by the shared numbers
}

// holds reports whether the parts' values give the answer of each case that they reach, and enough cases to matter.
func (s *study) holds() bool {
	meter, cancelling := s.Meter.Part(trialWork), 0
	for i := 0; i < min(s.Len(), mostCases) && meter.Going(); i++ {
		parts := s.cut.parts(s.At(i))
		xor, or, isKnown := 0, 0, true
		for _, part := range parts {
			value, ok := s.values.find(part, meter)
			xor, or, isKnown = xor^value, or|value, isKnown && ok
		}
		meter.Spend(1 + len(parts))
		if s.values.isRefuted() || isKnown && s.reading.answer(xor) != s.Answers[i] {
			return false
		}
		if isKnown && xor != or && (xor == 0 || s.reading.isValue) {
			cancelling++
		}
	}
	if s.Rules == nil { // each value was read off a case
		cancelling -= len(s.values.known().order)
	}
	return cancelling >= leastCancelling
}

// whole returns the answer, given a function for each group.
func (s *study) whole(groups []*group, functions []*expr.Callee) *expr.Expr {
	xor := s.cut.xor(func(kind int) *expr.Callee {
		return functions[slices.IndexFunc(groups, func(g *group) bool { return slices.Contains(g.kinds, kind) })]
	})
	if s.reading.isValue {
		return xor
	}
	isLost := expr.New(expr.Equal, xor, expr.Number(0))
	return expr.Choose(isLost, expr.Answer(s.Question, s.reading.lose), expr.Answer(s.Question, s.reading.win))
}

// offers puts together the parts' offers.
func (s *study) offers(groups []*group) solve.Result {
	const cutCost = 6 // bits to choose among the cuts
	var parts []solve.Part
	for _, g := range groups {
		parts = append(parts, solve.Part{Question: g.cases.Question, Result: g.result, Where: "For " + g.name + ": "})
	}
	return s.Join("a sum of games", cutCost, parts,
		func(functions []*expr.Callee) *expr.Expr { return s.whole(groups, functions) })
}

// Package sums finds that a game is a sum of parts that never meet, so that its Grundy value is the xor of theirs.
// It tries each way to cut a position, works out the parts' values, and hands those to the other solvers.
package sums

import (
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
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
			s := &study{Problem: p, cut: c, reading: r, values: newValuer(p, c, r), isAllowed: map[[mostArguments]int]bool{}}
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

// offers puts together the parts' offers: the best of each, and then the rivals of each in turn.
func (s *study) offers(groups []*group) (result solve.Result) {
	best := make([]solve.Offer, len(groups))
	for i, g := range groups {
		if len(g.result.Offers) == 0 {
			return result
		}
		best[i] = g.result.Offers[0]
	}
	first, fits := s.offer(groups, best)
	if !fits {
		return result
	}
	result.Offers = []solve.Offer{first}
	for i, g := range groups {
		for _, rival := range g.result.Offers[1:] {
			chosen := slices.Clone(best)
			chosen[i] = rival
			other, fits := s.offer(groups, chosen)
			if fits {
				result.Offers = append(result.Offers, other)
				result.IsTie = result.IsTie || g.result.IsTie
			}
		}
	}
	return result
}

// offer returns the sum with one offer for each group, and whether it gives every answer.
func (s *study) offer(groups []*group, chosen []solve.Offer) (solve.Offer, bool) {
	const cutCost = 6 // bits to choose among the cuts
	total := &sum{question: s.Question, cut: s.cut, reading: s.reading, formulaOf: make([]int, len(s.cut.kinds))}
	offer := solve.Offer{Guess: total, Cost: cutCost}
	for i, g := range groups {
		total.formulas = append(total.formulas, formula{Guess: chosen[i].Guess, name: g.name, question: g.cases.Question})
		for _, kind := range g.kinds {
			total.formulaOf[kind] = i
		}
		offer.Cost += chosen[i].Cost
		offer.Doubt = offer.Doubt || chosen[i].Doubt
		offer.Support = append(offer.Support, fmt.Sprintf("The formula for %s was found from %d of its values.", g.name, g.cases.Len()))
		offer.Support = append(offer.Support, chosen[i].Support...)
	}
	s.Meter.Spend(s.Len() * len(groups))
	return offer, guess.FirstMiss(total, s.Cases) < 0
}

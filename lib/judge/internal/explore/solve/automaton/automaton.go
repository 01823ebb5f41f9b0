// Package automaton finds answers that a small memory can work out from a word's letters, or from the classes of a list's terms:
// a machine that reads them in turn, or a table of how many there are of each. Any finite table fits some automaton,
// so one is offered only if the shorter inputs give it and clearly longer ones need nothing more.
package automaton

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/solve"
)

const (
	// margin is by how many terms the longest inputs must outgrow those that gave a guess. A game that counts without
	// bound needs a new state at least at every second length.
	margin = 3
	// mostAlphabets is how many of the alphabets that fit are studied. The later ones mostly fit by telling all the cases apart.
	mostAlphabets = 2
	mostCases     = 20_000 // that are learned from; a guess is tried on all
	askWork       = 300    // for an input that is short, and so quickly solved
)

// Solve offers an automaton, or a formula in the counts of the classes.
func Solve(p solve.Problem) (result solve.Result) {
	if slices.Min(p.Answers) == slices.Max(p.Answers) {
		return result
	}
	var counted *tally
	studied := 0
	for _, a := range alphabetsOf(p) {
		if studied == mostAlphabets || !p.Meter.Going() {
			break
		}
		words, isConsistent := read(p, a)
		if !isConsistent {
			continue
		}
		studied++
		t, isOrderFree := newTally(p, words)
		if isOrderFree {
			result.Offers = append(result.Offers, t.tables()...)
			if counted == nil {
				counted = t
			}
		}
		if !result.IsSettled() && !p.Columns[a.column].Sorted {
			result.Offers = append(result.Offers, machines(p, words)...)
		}
		result.Offers = best(p, result.Offers)
		if result.IsSettled() {
			return result
		}
	}
	if counted != nil {
		if formulas := counted.formulas(); len(result.Offers) == 0 || formulas.IsSettled() {
			return formulas
		}
	}
	return result
}

// best returns the cheapest of the offers that give every answer, preferring one without Doubt.
func best(p solve.Problem, offers []solve.Offer) (chosen []solve.Offer) {
	for _, offer := range offers {
		isBetter := len(chosen) == 0 || chosen[0].Doubt && !offer.Doubt || chosen[0].Doubt == offer.Doubt && offer.Cost < chosen[0].Cost
		p.Meter.Spend(p.Len() + len(p.Probes))
		if isBetter && guess.FirstMiss(offer, p.Cases) < 0 && takesProbes(p, offer) {
			chosen = []solve.Offer{offer}
		}
	}
	return chosen
}

// takesProbes reports whether every probe ends where some case did. Otherwise a guess has a gap that valid inputs reach.
func takesProbes(p solve.Problem, g guess.Guess) bool {
	for _, in := range p.Probes {
		_, err := g.At(in)
		if err != nil {
			return false
		}
	}
	return true
}

// minority returns how many answers are not the commonest.
func minority(answers []int) int {
	times, most := map[int]int{}, 0
	for _, answer := range answers {
		times[answer]++
		most = max(most, times[answer])
	}
	return len(answers) - most
}

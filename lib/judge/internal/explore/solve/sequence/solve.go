// Package sequence finds the pattern of answers that depend on one integer: a period, a polynomial, a recurrence,
// a rule on the digits, a floor, or places that have a pattern of their own. Each kind of pattern has a file.
//
// Its method is hold-out validation. Each kind is fitted on the first terms by its own exact algorithm, such as
// finite differences or Berlekamp-Massey, and must then give the other terms. The shortest that does is offered.
//
// For the Grundy values of Kayles, the first terms give a period of 12 from n = 71, and the later ones bear it out.
package sequence

import (
	"fmt"
	"slices"

	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// Solve offers the simplest pattern of a problem with one Integer column.
func Solve(p solve.Problem) solve.Result {
	from, terms := p.Run()
	if len(terms) == 0 || from < 0 {
		return solve.Result{}
	}
	t := table{from: from, terms: terms}
	s := search{
		base:   p.Base,
		mod:    p.Mod,
		meter:  p.Meter,
		allows: func(f fit) bool { return givesOtherCases(f, p, len(terms)) },
	}
	result := s.find(t)
	if len(result.confirmed) > 0 {
		return solve.Result{Offers: []solve.Offer{confirmedOffer(p, t, result.confirmed)}}
	}
	asked := &inquiry{Problem: p, table: t}
	offer, isBorneOut := asked.offer()
	if isBorneOut {
		return solve.Result{Offers: []solve.Offer{offer}}
	} else if result.doubted.pattern != nil && !asked.allows(result.doubted) {
		result = finding{}
	}
	unsettled := solve.Result{CasesWanted: result.wanted, Leads: zerosLead(p, t)}
	// Anything can be stated in about as many numbers as it has terms.
	if f := result.doubted; f.pattern != nil && 2*f.numbers() <= len(terms) {
		unsettled.Offers = []solve.Offer{
			{Guess: newGuess(p.Question, from, p.Mod, f), Cost: cost(f), MayBeChance: true},
		}
	}
	return unsettled
}

// givesOtherCases reports whether a pattern gives the cases after the first few, and far on, answers that can be meant.
func givesOtherCases(f fit, p solve.Problem, first int) bool {
	g := newGuess(p.Question, p.At(0)[0][0], p.Mod, f)
	for i := first; i < p.Len(); i++ {
		answer, err := g.At(p.At(i))
		if err != nil || answer != p.Answers[i] {
			return false
		}
	}
	return p.Sense == input.Number || !slices.ContainsFunc(farIndexes, func(n int) bool {
		_, err := g.At(input.Numbers(n))
		return err != nil
	})
}

func confirmedOffer(p solve.Problem, t table, fits []fit) solve.Offer {
	best := fits[0]
	support := []string{
		fmt.Sprintf("It was fitted on the first %d and confirmed on the other %d terms.", best.fitted,
			len(t.terms)-best.fitted),
	}
	if cycle, ok := best.pattern.(period); ok {
		support = append(support, cycle.caution(notationOf(p.Question))...)
	}
	for _, other := range fits[1:] {
		name := other.name(notationOf(p.Question))
		support = append(support,
			fmt.Sprintf("Also fits: %s (%d numbers to state, against %d).", name, other.numbers(), best.numbers()))
	}
	return solve.Offer{Guess: newGuess(p.Question, t.from, p.Mod, fits...), Cost: cost(best), Support: support}
}

func cost(p pattern) int {
	const kindBits = 3 // there are about 8 kinds
	return kindBits + numberBits*p.numbers()
}

// zerosLead gives the pattern of who wins, for Grundy values that have none themselves.
func zerosLead(p solve.Problem, t table) []solve.Lead {
	const fewestZeros = 4 // fewer are a list, not a pattern
	if p.Sense != input.Number || slices.Min(t.terms) < 0 || slices.Max(t.terms) < 2 {
		return nil
	}
	wins := table{from: t.from, terms: make([]int, len(t.terms))}
	zeros := 0
	for i, value := range t.terms {
		wins.terms[i] = min(value, 1)
		zeros += 1 - wins.terms[i]
	}
	if zeros < fewestZeros {
		return nil
	}
	fits := search{base: p.Base, meter: p.Meter}.find(wins).confirmed
	if len(fits) == 0 {
		return nil
	}
	return []solve.Lead{{
		Heading: fmt.Sprintf("no pattern found in the values, but their zeros seem to follow %s.",
			fits[0].name(notationOf(p.Question))),
		Lines: []string{
			"If the game is not a sum, that is enough: print whether each value is not 0, or pass ExploreWinners.",
		},
	}}
}

// FromPeriod returns the guess of a period that is known already, in a column named n.
func FromPeriod(p game.Period) guess.Guess {
	return newGuess(questionOf("n"), 0, 0, fit{pattern: period{Period: p}})
}

// patternOf returns the pattern that a guess is, or nil.
func patternOf(g guess.Guess) pattern {
	switch g := g.(type) {
	case *patternGuess:
		return g.pattern
	case countingGuess:
		return g.pattern
	}
	return nil
}

// ReadsDigits reports whether a guess is a pattern in the digits of n.
func ReadsDigits(g guess.Guess) bool {
	switch patternOf(g).(type) {
	case automaton, digits:
		return true
	}
	return false
}

// Repeats returns the n from which a guess is a period that adds nothing, and its length. For another guess that is 0.
func Repeats(g guess.Guess) (start, length int) {
	if p, isPeriod := patternOf(g).(period); isPeriod && p.Gain == 0 {
		return p.start(), p.Length
	}
	return 0, 0
}

// A Summary tells how simple a sequence is.
type Summary struct {
	Numbers     int // that it takes to state: those of its simplest pattern, or else all its terms
	IsConfirmed bool
	Period      game.Period // if the pattern is a confirmed period; otherwise its Length is 0
}

// Summarize seeks the pattern of some terms, as Solve would with this Base and Mod.
func Summarize(terms []int, base, mod int) Summary {
	result := search{base: base, mod: mod, meter: solve.NewMeter(solve.Second, nil)}.find(table{terms: terms})
	switch {
	case len(result.confirmed) > 0:
		cycle, _ := result.confirmed[0].pattern.(period)
		return Summary{Numbers: result.confirmed[0].numbers(), IsConfirmed: true, Period: cycle.Period}
	case result.doubted.pattern != nil:
		return Summary{Numbers: result.doubted.numbers()}
	}
	return Summary{Numbers: len(terms)}
}

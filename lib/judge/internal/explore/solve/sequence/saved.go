package sequence

import (
	"slices"

	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// Saved is a pattern as plain data: a period itself, or else the first terms, from which it is found again.
type Saved struct {
	From   int
	Period *game.Period
	Terms  []int
}

// Save returns a guess as data, or nil if it is no pattern.
func Save(g guess.Guess) *Saved {
	const mostTerms = 4096
	p := patternOf(g)
	if cycle, isPeriod := p.(period); isPeriod {
		return &Saved{From: cycle.from, Period: &cycle.Period}
	} else if p == nil {
		return nil
	}
	from := g.(interface{ first() int }).first()
	s := &Saved{From: from}
	for term, fits := p.at(from); fits && len(s.Terms) < mostTerms; term, fits = p.at(from + len(s.Terms)) {
		s.Terms = append(s.Terms, term)
	}
	return s
}

// Restore returns the guess that states the same as the saved one, or nil.
func (s *Saved) Restore(q input.Question, base, mod int, statement []string) guess.Guess {
	if s.Period != nil {
		return newGuess(q, s.From, mod, fit{pattern: period{Period: *s.Period, from: s.From}})
	}
	again := search{base: base, mod: mod, meter: solve.NewMeter(solve.Second/2, nil)}
	fits := again.find(table{from: s.From, terms: s.Terms}).confirmed
	for i := range fits {
		if g := newGuess(q, s.From, mod, slices.Concat(fits[i:], fits[:i])...); slices.Equal(g.Statement(), statement) {
			return g
		}
	}
	return nil
}

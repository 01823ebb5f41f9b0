package sequence

import (
	"fmt"
	"strings"
	"sync"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// A patternGuess is a pattern as the answer to a question.
type patternGuess struct {
	question input.Question
	pattern  pattern
	from     int
	mod      int // the user's, under which the Go reaches further
	reach    func() (exact, modular int)
}

// A countingGuess can also count its zeros.
type countingGuess struct {
	*patternGuess
	zeroCounter
}

// newGuess returns the first of some fits that agree. It counts zeros if any of them does.
func newGuess(q input.Question, from, mod int, fits ...fit) guess.Guess {
	g := &patternGuess{
		question: q,
		pattern:  fits[0].pattern,
		from:     from,
		mod:      mod,
		reach:    sync.OnceValues(fits[0].reach),
	}
	for _, f := range fits {
		if counter, ok := f.pattern.(zeroCounter); ok {
			return countingGuess{patternGuess: g, zeroCounter: counter}
		}
	}
	return g
}

// questionOf returns the question of a number for each index from 0 on.
func questionOf(index string) input.Question {
	return input.Question{Columns: input.Columns{{Name: index, Kind: input.Integer, Values: input.Range{Hi: maxIndex}}}}
}

func (g *patternGuess) Name() string { return g.pattern.name(notationOf(g.question)) }

func (g *patternGuess) Statement() []string {
	say := notationOf(g.question)
	lines := g.pattern.statement(say)
	if g.question.Sense != input.Truth && g.question.Sense != input.Choice {
		return lines
	}
	meanings := make([]string, g.answers())
	for answer := range meanings {
		meanings[answer] = fmt.Sprintf("%d for %s", answer, g.question.Say(answer))
	}
	return append(lines, fmt.Sprintf("where %s is %s", say.shifted(0), strings.Join(meanings, ", ")))
}

// answers returns how many answers there are, for a question that does not ask for a number.
func (g *patternGuess) answers() int {
	if g.question.Sense == input.Choice {
		return len(g.question.Words)
	}
	return 2
}

func (g *patternGuess) first() int { return g.from }

func (g *patternGuess) takes(n int) bool { return g.from <= n && n <= maxIndex }

func (g *patternGuess) At(in input.Input) (int, error) {
	if !g.takes(in[0][0]) {
		return 0, guess.ErrOutside
	}
	term, fits := g.pattern.at(in[0][0])
	switch {
	case !fits:
		return 0, guess.ErrOverflow
	case g.question.Sense != input.Number && (term < 0 || term >= g.answers()):
		return 0, guess.ErrOutside
	}
	return term, nil
}

func (g *patternGuess) AtModulo(in input.Input, mod int) (int, error) {
	if !g.takes(in[0][0]) {
		return 0, guess.ErrOutside
	}
	return g.pattern.atModulo(in[0][0], mod), nil
}

func (g *patternGuess) Limits() guess.Limits {
	exact, modular := g.reach()
	if g.mod != 0 {
		return guess.Limits{Largest: modular, Longest: input.MaxLength}
	}
	return guess.Limits{Largest: exact, Longest: input.MaxLength}
}

func (g *patternGuess) Write(f *guess.Function) {
	w := writer{Function: f, n: f.Columns[0].Code()}
	// Where every term fits, it is quicker to reduce only the result.
	exact, modular := g.reach()
	if exact < modular {
		w.mod = f.Mod
	}
	if f.Columns[0].Values.Lo < g.from {
		w.panicIf(fmt.Sprintf("%s < %d", w.n, g.from))
	}
	if w.mod == 0 && exact < g.Limits().Largest {
		w.panicIf(fmt.Sprintf("%s > %d", w.n, exact))
	}
	f.Takes(g.pattern.write(w).text(w.n))
}

func (g *patternGuess) Traits() guess.Traits {
	if p, ok := g.pattern.(period); ok {
		return guess.Traits{Constants: []int{p.Length, p.start()}}
	}
	return guess.Traits{}
}

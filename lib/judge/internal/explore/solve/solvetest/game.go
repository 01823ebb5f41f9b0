package solvetest

import (
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// A Game is a question with its true answers, whose cases fill a box.
type Game struct {
	input.Question
	Answer        func(in input.Input) int
	Length, Width int // the cases are all inputs up to these
}

// Integers returns a game of integers from 0 on, whose names have spaces between them.
func Integers(names string, sense input.Sense, width int, answer func(v []int) int) Game {
	g := Game{Question: input.Question{Sense: sense}, Width: width}
	for _, name := range strings.Fields(names) {
		g.Columns = append(g.Columns,
			input.Column{Name: name, Kind: input.Integer, Values: input.Range{Lo: 0, Hi: input.MaxNumber}})
	}
	g.Answer = func(in input.Input) int {
		var values []int
		for _, terms := range in {
			values = append(values, terms...)
		}
		return answer(values)
	}
	return g
}

// With returns the game with another range for one column.
func (g Game) With(column, lo, hi int) Game {
	g.Columns = append(input.Columns(nil), g.Columns...)
	g.Columns[column].Values = input.Range{Lo: lo, Hi: hi}
	return g
}

// Bit returns 1 for true.
func Bit(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// Table returns the problem with no Ask.
func (g Game) Table() solve.Problem {
	cases, seen := &input.Cases{Question: g.Question}, map[string]bool{}
	for length := range g.Length + 1 {
		for in := range g.Columns.All(g.Columns.Shape(length, g.Width)) {
			if key := g.Columns.Key(in); !seen[key] {
				seen[key] = true
				cases.Add(in, g.Answer(in))
			}
		}
	}
	return solve.Problem{
		Cases:  cases.Sorted(),
		Probes: draw(g.Columns, 1000),
		Base:   2,
		Meter:  solve.NewMeter(3*solve.Second/2, nil),
	}
}

// Problem returns the problem with an Ask that always answers.
func (g Game) Problem() solve.Problem {
	p := g.Table()
	p.Ask = func(in input.Input) (int, bool) { return g.Answer(in), g.Columns.Has(in) }
	return p
}

func draw(columns input.Columns, width int) []input.Input {
	const draws, length = 100, 30
	return Draw(columns, draws, length, width)
}

// Confirm fails the test unless a result is settled, and right from small inputs up to its limits.
// It returns a trial of its Go at those.
func (g Game) Confirm(t testing.TB, result solve.Result) guesstest.Trial {
	t.Helper()
	if len(result.Offers) == 0 {
		t.Fatal("nothing is offered")
	}
	best := result.Offers[0]
	if !result.IsSettled() {
		t.Errorf("%q is in doubt", best.Statement())
	}
	trial := guesstest.Trial{Question: g.Question, Guess: best.Guess}
	for _, width := range []int{g.Width, input.MaxNumber} {
		trial.Inputs = append(trial.Inputs, draw(best.Limits().Narrow(g.Columns), width)...)
	}
	Compare(t, g.Columns, best, g.Answer, trial.Inputs)
	return trial
}

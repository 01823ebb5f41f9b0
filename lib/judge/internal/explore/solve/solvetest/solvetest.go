// Package solvetest lets a test give a solver a game that is a Go function.
package solvetest

import (
	"testing"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// List returns a column of lists that are not empty, with terms from lo up.
func List(name string, lo int) input.Column {
	return input.Column{
		Name:    name,
		Kind:    input.List,
		Values:  input.Range{Lo: lo, Hi: 1e9},
		Lengths: input.Range{Lo: 1, Hi: 2e5},
	}
}

// Word returns a column of words that are not empty.
func Word(name, letters string) input.Column {
	return input.Column{Name: name, Kind: input.Word, Letters: letters, Lengths: input.Range{Lo: 1, Hi: 2e5}}
}

// Integer returns a column of numbers from lo up.
func Integer(name string, lo int) input.Column {
	return input.Column{Name: name, Kind: input.Integer, Values: input.Range{Lo: lo, Hi: 1e9}}
}

// Problem returns all the tiny inputs and a sample of those up to a length and a width, with their answers.
// It has no Solve, and its Ask refuses inputs that are much longer.
func Problem(q input.Question, length, width int, answer func(input.Input) int) solve.Problem {
	const mostOfShape, draws, further = 300, 1500, 4
	cases, isTaken := &input.Cases{Question: q}, map[string]bool{}
	add := func(in input.Input) {
		if key := q.Columns.Key(in); !isTaken[key] && q.Columns.Has(in) {
			isTaken[key] = true
			cases.Add(in, answer(in))
		}
	}
	for l := range length + 1 {
		for w := 1; w <= width && q.Columns.Count(q.Columns.Shape(l, w)) <= mostOfShape; w++ {
			for in := range q.Columns.All(q.Columns.Shape(l, w)) {
				add(in)
			}
		}
	}
	for _, in := range Draw(q.Columns, draws, length, width) {
		add(in)
	}
	ask := func(in input.Input) (int, bool) {
		largest, longest := q.Columns.Extent(in)
		if !q.Columns.Has(in) || longest > length+further || largest > further*further*width {
			return 0, false
		}
		return answer(in), true
	}
	probes := Draw(q.Columns, mostOfShape, further*length, further*width)
	return solve.Problem{
		Cases:  cases.Sorted(),
		Probes: probes,
		Base:   2,
		Meter:  solve.NewMeter(9*solve.Second, nil),
		Ask:    ask,
	}
}

// Draw returns random inputs within the ranges, up to a length and a width.
func Draw(columns input.Columns, count, length, width int) (inputs []input.Input) {
	drawer := input.NewDrawer(columns)
	for len(inputs) < count {
		if in := drawer.Draw(drawer.Within(length, width)); columns.Has(in) {
			inputs = append(inputs, in)
		}
	}
	return inputs
}

// Compare fails the test at the first input where a guess does not give the true answer.
func Compare(t testing.TB, columns input.Columns, g guess.Guess, truth func(input.Input) int, inputs []input.Input) {
	t.Helper()
	for _, in := range inputs {
		got, err := g.At(in)
		if want := truth(in); err != nil || got != want {
			t.Fatalf("%q gives %d (%v) at %s, want %d", g.Statement(), got, err, columns.Brief(in), want)
		}
	}
}

package split

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/piecewise"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// A side is the part of a problem where a test holds, without the columns that do not matter there.
type side struct {
	solve.Problem
	test test
	kept []int // which of the whole problem's columns it has
}

func newSide(p solve.Problem, measures piecewise.Measures, t test) *side {
	p.Meter.Spend(p.Len() + len(p.Probes))
	s := &side{Problem: p, test: t}
	s.Problem = restrict(p, func(in input.Input) bool { return t.has(measures, in) })
	s.Columns = t.narrow(measures, p.Columns)
	for i := range p.Columns {
		s.kept = append(s.kept, i)
	}
	// A view reads the whole input, so its columns must stay.
	for i := len(p.Columns) - 1; i >= 0 && len(p.Views) == 0; i-- {
		if isDroppable(s.Columns, i) {
			s.dropIfIdle(i)
		}
	}
	return s
}

// restrict returns the problem of the inputs that pass a test. Rules are for a whole game, so it has none.
func restrict(p solve.Problem, has func(input.Input) bool) solve.Problem {
	part := p
	part.Cases = p.Where(func(in input.Input, _ int) bool { return has(in) })
	part.Probes = slices.DeleteFunc(slices.Clone(p.Probes), func(in input.Input) bool { return !has(in) })
	part.Rules = nil
	if p.Ask != nil {
		part.Ask = func(in input.Input) (int, bool) {
			if !has(in) {
				return 0, false
			}
			return p.Ask(in)
		}
	}
	return part
}

// dropIfIdle takes a column out of the problem, if the cases show that it does not matter.
func (s *side) dropIfIdle(column int) {
	s.Meter.Spend(keyCost * s.Len())
	members := make([]int, s.Len())
	for i := range members {
		members[i] = i
	}
	firsts, ok := twinsOf(s.Cases, column).merge(s.Columns, s.Answers, members)
	if !ok {
		return
	}
	fewer := &input.Cases{Question: s.Question}
	fewer.Columns = without(s.Columns, column)
	for _, i := range firsts {
		fewer.Add(without(s.At(i), column), s.Answers[i])
	}
	probes := make([]input.Input, len(s.Probes))
	for i, in := range s.Probes {
		probes[i] = without(in, column)
	}
	if s.Ask != nil {
		s.Ask = askWith(s.Problem, column)
	}
	s.Cases, s.Probes, s.kept = fewer.Sorted(), probes, without(s.kept, column)
}

// askWith returns an Ask for inputs without a column. It puts in a few values of the cases until one is valid.
func askWith(p solve.Problem, column int) func(input.Input) (int, bool) {
	const mostTries = 3
	var values []int
	for i := 0; i < p.Len() && len(values) < mostTries; i++ {
		if x := p.At(i)[column][0]; !slices.Contains(values, x) {
			values = append(values, x)
		}
	}
	return func(in input.Input) (int, bool) {
		for _, x := range values {
			answer, ok := p.Ask(slices.Concat(in[:column], input.Numbers(x), in[column:]))
			if ok {
				return answer, true
			}
		}
		return 0, false
	}
}

func without[S ~[]E, E any](all S, i int) S { return slices.Concat(all[:i], all[i+1:]) }

// lengthen asks for more terms, where the side has become a sequence: a box is too short to show most patterns.
func (s *side) lengthen() {
	const wanted = 1024 // ten binary digits, or several of any period that a statement would hide
	from, terms := s.Run()
	if s.Ask == nil || len(terms) < 2 || from < 0 {
		return
	}
	longer := s.Where(func(in input.Input, _ int) bool { return in[0][0] < from+len(terms) })
	for longer.Len() < wanted {
		in := input.Numbers(from + longer.Len())
		answer, ok := s.Ask(in)
		if !ok {
			break
		}
		longer.Add(in, answer)
	}
	reached := input.Range{Lo: from, Hi: from + longer.Len() - 1}
	for i, answer := range s.Answers {
		if !reached.Has(s.At(i)[0][0]) {
			longer.Add(s.At(i), answer)
		}
	}
	s.Cases = longer
}

// solve has the side solved, unless it has one answer only.
func (s *side) solve(meter *solve.Meter) solve.Result {
	if slices.Min(s.Answers) != slices.Max(s.Answers) {
		s.Meter = meter
		s.lengthen()
		return s.Solve(s.Problem)
	}
	always := piecewise.Piece{Table: piecewise.Always(s.Answers[0])}
	g := &piecewise.Guess{Question: s.Question, Kind: "one answer", Pieces: []piecewise.Piece{always}}
	return solve.Result{Offers: []solve.Offer{{Guess: g, Cost: piecewise.NumberCost(s.Answers[0]), Doubt: s.Len() < leastCases}}}
}

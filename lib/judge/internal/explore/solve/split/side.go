package split

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
)

// A side is the part of a problem where a test holds, without the columns that do not matter there.
type side struct {
	solve.Problem
	test   *expr.Expr
	kept   []*expr.Expr // the whole problem's columns that it has
	result solve.Result
}

func newSide(p solve.Problem, test *expr.Expr) *side {
	p.Meter.Spend(p.Len() + len(p.Probes))
	s := &side{Problem: p.Restricted(test), test: test, kept: p.Arguments()}
	s.Columns = narrowed(p.Columns, test)
	// A view reads the whole input, so its columns must stay.
	for i := len(p.Columns) - 1; i >= 0 && len(p.Views) == 0; i-- {
		if isDroppable(s.Columns, i) {
			s.dropIfIdle(i)
		}
	}
	return s
}

// narrowed returns the columns with the range that a test leaves, where it is of one number's value.
func narrowed(columns input.Columns, test *expr.Expr) input.Columns {
	if test.Op != expr.Equal && test.Op != expr.Unequal || test.Args[0].Op != expr.Column ||
		test.Args[1].Op != expr.Constant {
		return columns
	}
	columns = slices.Clone(columns)
	values, bound := &columns[test.Args[0].Value].Values, test.Args[1].Value
	if test.Op == expr.Equal {
		*values = input.Range{Lo: bound, Hi: bound}
	} else if values.Lo == bound {
		values.Lo++
	}
	return columns
}

func isDroppable(columns input.Columns, i int) bool {
	return len(columns) > 1 && !columns[i].Kind.HasLength
}

// dropIfIdle takes a column out of the problem, if the cases show that it does not matter.
func (s *side) dropIfIdle(column int) {
	s.Meter.Spend(keyCost * s.Len())
	if _, isIdle := rowsAlong(s.Cases, column).merge(s.Columns, s.Answers, library.Range(s.Len())); !isIdle {
		return
	}
	fewer, _ := s.Over(without(s.Arguments(), column))
	if s.Ask != nil {
		fewer.Ask = askWith(s.Problem, column)
	}
	s.Problem, s.kept = fewer, without(s.kept, column)
}

// keyCost is the work of making an input's key and looking it up.
const keyCost = 3

// rows are the sets of cases that differ in one column only.
type rows struct {
	column int
	first  []int // for each case, the first of its row
}

func rowsAlong(cases *input.Cases, column int) rows {
	r, firsts := rows{column: column}, map[string]int{}
	for i := range cases.Len() {
		key := cases.Columns.Key(cases.At(i).With(column, 0))
		if _, ok := firsts[key]; !ok {
			firsts[key] = i
		}
		r.first = append(r.first, firsts[key])
	}
	return r
}

// merge returns how many rows some cases are in, and whether they show that the column does not matter: it has
// one value, or each row has one answer, and enough cases repeat an answer other than the commonest.
func (r rows) merge(columns input.Columns, answers, members []int) (count int, isIdle bool) {
	if values := columns[r.column].Values; values.Lo == values.Hi {
		return len(members), true
	}
	var repeated []int
	earlier := slices.Repeat([]int{-1}, len(answers))
	for _, i := range members {
		switch other := earlier[r.first[i]]; {
		case other < 0:
			earlier[r.first[i]] = i
			count++
		case answers[other] != answers[i]:
			return 0, false
		default:
			repeated = append(repeated, answers[i])
		}
	}
	// Most rows should have several cases, or the column may matter just where they have one.
	const leastWitnesses = 12 // each is at least a bit of evidence
	isFull := len(repeated) >= max(count/2, 1)
	return count, isFull && len(repeated)-slices.Max(library.Multiplicities(repeated)) >= leastWitnesses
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
func (s *side) solve(meter *solve.Meter) {
	s.Meter = meter
	if slices.Min(s.Answers) != slices.Max(s.Answers) {
		s.lengthen()
		s.result = s.Solve(s.Problem)
		return
	}
	answer := expr.Answer(s.Question, s.Answers[0])
	s.result.Offers = []solve.Offer{
		{Guess: s.Formula("", answer), Cost: answer.Cost(), MayBeChance: s.Len() < leastCases},
	}
}

// widened returns the side's formula as that of the whole problem, if it fits that too. The test then says nothing.
func (s *side) widened(p solve.Problem) (result solve.Result) {
	offer := s.result.Offers[0]
	if f, isFormula := offer.Guess.(*expr.Formula); isFormula && len(s.kept) == len(p.Columns) {
		whole := expr.NewFormula(p.Question, f.Body)
		whole.Tally, whole.Conventions, offer.Guess = f.Tally, f.Conventions, whole
		if guess.FirstMiss(whole, p.Cases) < 0 {
			result.Offers, result.IsTie = []solve.Offer{offer}, s.result.IsTie
		}
	}
	return result
}

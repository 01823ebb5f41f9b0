// Package linear fits integer weights to the plain measures of an input, where enumeration would need large constants.
//
// It finds the weights as real numbers, and then rounds them. A number is fitted by least squares (value.go).
// Two answers are parted by an equation, which Gram-Schmidt elimination finds (plane.go).
// Terms that are not linear are chosen by matching pursuit (leftover.go).
//
// In LeetCode 1927 two sums x and y have p and q digits still to add. On the cases that the opener loses, the
// column q turns out to be made of the others: 2 * x + 9 * p = 2 * y + 9 * q.
package linear

import (
	"cmp"
	"math"
	"math/rand"
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
)

const (
	// mostRows is how many cases a fit is made on. It is then tried on all.
	mostRows = 4000
	// mostSize keeps a row's products exact enough as floats.
	mostSize = 100_000
	// mostScale is the largest divisor, or least weight, that is tried.
	mostScale = 100
)

// Solve is a solve.Solver for any columns. After the measures of the whole input, it tries those of each half.
func Solve(p solve.Problem) (result solve.Result) {
	for _, measures := range [][]*expr.Expr{p.Measures(), ofHalves(p)} {
		s := newSample(p, measures, mostRows)
		if len(s.answers) < 2 || len(s.measures) == 0 {
			continue
		}
		for _, fit := range []func(*sample) *expr.Expr{fitValue, fitPlane} {
			if result.IsSettled() || !p.Meter.Going() {
				return result
			} else if e := fit(s); e != nil {
				result = solve.Better(result, p.Offer("", e))
			}
		}
	}
	return result
}

// ofHalves returns the integers, and for each half of a list its sum or its count of each letter.
// With no list it returns nil.
func ofHalves(p solve.Problem) (measures []*expr.Expr) {
	for _, list := range p.Lists() {
		middle := expr.New(expr.Divide, expr.New(expr.Length, list), expr.Number(2))
		for _, half := range []*expr.Expr{expr.New(expr.Take, list, middle), expr.New(expr.Drop, list, middle)} {
			if !list.IsLetter() {
				measures = append(measures, expr.New(expr.Sum, half))
				continue
			}
			for _, letter := range expr.Letters(p.Columns[list.Value]) {
				isLetter := expr.New(expr.Equal, half, expr.Leaf(expr.Letter, int(letter[0])))
				measures = append(measures, expr.New(expr.Count, isLetter))
			}
		}
	}
	if measures == nil {
		return nil
	}
	return append(measures, p.Integers()...)
}

// A Row is a case as the values of some measures.
type Row struct {
	Values []int
	Answer int
}

// A form has a weight for each measure.
type form []int

func (f form) at(row Row) (sum int) {
	for i, weight := range f {
		sum += weight * row.Values[i]
	}
	return sum
}

// positive returns the form or its negative, so that its first weight other than 0 is positive.
func (f form) positive() form {
	return library.Each(f, func(weight, _ int) int { return weight * library.Sign(cmp.Or(f...)) })
}

// A sample is some of a problem's cases in random order, on measures of which none follows from the others.
type sample struct {
	solve.Problem
	measures []*expr.Expr
	envs     []*expr.Env // of the rows
	rows     []Row
	answers  []int // the different ones, in rising order
}

func newSample(p solve.Problem, measures []*expr.Expr, most int) *sample {
	s := &sample{Problem: p}
	for _, i := range rand.New(rand.NewSource(1)).Perm(p.Len()) {
		if len(s.envs) == most {
			break
		}
		largest, _ := p.Columns.Extent(p.At(i))
		if largest <= mostSize && library.Abs(p.Answers[i]) <= mostSize*mostSize {
			s.envs, s.rows = append(s.envs, &expr.Env{Input: p.At(i)}), append(s.rows, Row{Answer: p.Answers[i]})
			s.answers = append(s.answers, p.Answers[i])
		}
	}
	s.answers = library.Distinct(s.answers)
	span := newBasis(ones(len(s.envs)), p.Meter)
	for _, measure := range measures {
		p.Meter.Spend(len(s.envs) * (1 + measure.Cost()/4))
		column := floats(s.envs, measure.Eval)
		if slices.ContainsFunc(column, func(x float64) bool { return math.Abs(x) > mostSize*mostSize }) {
			continue
		}
		if _, isNew := span.add(column); isNew {
			s.measures = append(s.measures, measure)
			for i, value := range column {
				s.rows[i].Values = append(s.rows[i].Values, int(value))
			}
		}
	}
	return s
}

// where returns the rows with one answer.
func (s *sample) where(answer int) []Row {
	return slices.DeleteFunc(slices.Clone(s.rows), func(row Row) bool { return row.Answer != answer })
}

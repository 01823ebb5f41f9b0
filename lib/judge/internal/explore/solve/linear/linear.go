// Package linear fits small integer weights to the plain measures of an input, where enumeration would need
// large constants. The answer is a form over a divisor (value.go), or tells whether a form is at a bound or
// beyond it (plane.go), or follows from a form's residue (residue.go).
package linear

import (
	"math"
	"math/rand"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/piecewise"
	"grundy/lib/judge/internal/explore/input"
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

// Solve is a solve.Solver for any columns.
func Solve(p solve.Problem) solve.Result {
	s := newSample(p, piecewise.Plain(p.Columns, p.Views))
	if len(s.answers) < 2 || len(s.measures) == 0 {
		return solve.Result{}
	}
	var result solve.Result
	for _, fit := range []func(*sample) (solve.Offer, bool){fitValue, fitPlane, fitSide, fitResidue, fitProducts} {
		if result.IsSettled() || !p.Meter.Going() {
			break
		}
		offer, ok := fit(s)
		if !ok || !s.accepts(offer) {
			continue
		}
		// Chance fits a bit for each bit of a guess. Twice that, and a margin for all that was tried, is no chance.
		const margin = 30
		offer.Doubt = offer.Doubt || s.bits() < float64(2*offer.Cost+margin)
		if len(result.Offers) == 0 || !offer.Doubt {
			result.Offers = []solve.Offer{offer}
		}
	}
	return result
}

// A sample is some of a problem's cases, in random order, as the values of measures of which none follows from the others.
type sample struct {
	solve.Problem
	measures piecewise.Measures
	rows     []piecewise.Case
	answers  []int // the different ones, in rising order
}

func newSample(p solve.Problem, measures piecewise.Measures) *sample {
	s := &sample{Problem: p}
	var inputs []input.Input
	for _, i := range rand.New(rand.NewSource(1)).Perm(p.Len()) {
		if len(inputs) == mostRows {
			break
		}
		if largest, _ := p.Columns.Extent(p.At(i)); largest <= mostSize && max(p.Answers[i], -p.Answers[i]) <= mostSize*mostSize {
			inputs, s.rows = append(inputs, p.At(i)), append(s.rows, piecewise.Case{Answer: p.Answers[i]})
			s.answers = append(s.answers, p.Answers[i])
		}
	}
	s.answers = slices.Compact(slices.Sorted(slices.Values(s.answers)))
	span := newBasis(ones(len(inputs)), p.Meter)
	for _, measure := range measures {
		p.Meter.Spend(len(inputs))
		values, ok := valuesOf(measure, inputs)
		if !ok {
			continue
		}
		_, isNew := span.add(floats(values, func(x int) int { return x }))
		if isNew {
			s.measures = append(s.measures, measure)
			for i, value := range values {
				s.rows[i].Values = append(s.rows[i].Values, value)
			}
		}
	}
	return s
}

func valuesOf(measure piecewise.Measure, inputs []input.Input) ([]int, bool) {
	values := make([]int, len(inputs))
	for i, in := range inputs {
		value, ok := measure.At(in)
		if !ok || value < -mostSize*mostSize || value > mostSize*mostSize {
			return nil, false
		}
		values[i] = value
	}
	return values, true
}

// accepts reports whether an offer gives every case, and some answer at every probe within its limits.
func (s *sample) accepts(offer solve.Offer) bool {
	s.Meter.Spend(2 * (s.Len() + len(s.Probes)))
	within := offer.Limits().Narrow(s.Columns)
	return guess.FirstMiss(offer, s.Cases) < 0 && !slices.ContainsFunc(s.Probes, func(in input.Input) bool {
		_, err := offer.At(in)
		return err != nil && within.Has(in)
	})
}

// bits returns how many it takes to tell the answers of all cases with no formula.
func (s *sample) bits() (bits float64) {
	sorted := slices.Sorted(slices.Values(s.Answers))
	for len(sorted) > 0 {
		count := 1
		for count < len(sorted) && sorted[count] == sorted[0] {
			count++
		}
		bits += float64(count) * math.Log2(float64(s.Len())/float64(count))
		sorted = sorted[count:]
	}
	return bits
}

// reaches reports whether each measure of a form takes values over so wide a range, or up to its greatest.
func (s *sample) reaches(form piecewise.Form, width int) bool {
	for i, weight := range form {
		seen := spanOf(piecewise.Unit(i, len(form)), s.rows)
		if weight != 0 && seen.Hi-seen.Lo+1 < width && float64(seen.Hi) < s.measures[i].Most(s.Columns) {
			return false
		}
	}
	return true
}

// spanOf returns the least and the greatest value of a form in some rows.
func spanOf(form piecewise.Form, rows []piecewise.Case) input.Range {
	span := input.Range{Lo: math.MaxInt, Hi: math.MinInt}
	for _, row := range rows {
		value := form.At(row.Values)
		span = input.Range{Lo: min(span.Lo, value), Hi: max(span.Hi, value)}
	}
	return span
}

// where returns the rows with one answer.
func (s *sample) where(answer int) []piecewise.Case {
	return slices.DeleteFunc(slices.Clone(s.rows), func(row piecewise.Case) bool { return row.Answer != answer })
}

func (s *sample) offer(kind string, pieces ...piecewise.Piece) solve.Offer {
	g := &piecewise.Guess{Question: s.Question, Kind: kind, Measures: s.measures, Pieces: pieces}
	return solve.Offer{Guess: g, Cost: g.Cost()}
}

package linear

import (
	"fmt"
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/piecewise"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// fitValue looks for an answer that is a form over a divisor, rounded down.
func fitValue(s *sample) (solve.Offer, bool) {
	if s.Sense != input.Number {
		return solve.Offer{}, false
	}
	weights, misfit := LeastSquares(s.rows, s.Meter)
	if misfit > 1 { // rounding down leaves less than that in each row
		return solve.Offer{}, false
	}
	for divisor := 1; divisor <= mostScale; divisor++ {
		form, _ := rounded(weights, float64(divisor))
		constants := s.constants(form, divisor)
		if constants.Lo > constants.Hi {
			continue
		}
		v := &value{question: s.Question, measures: s.measures, form: form, constant: constants.Clamp(0), divisor: divisor}
		// Over a short range a fraction stands in for any slope, such as the golden ratio.
		const periods = 3
		cost := form.Cost() + piecewise.NumberCost(v.constant) + piecewise.NumberCost(divisor)
		return solve.Offer{Guess: v, Cost: cost, Doubt: !s.reaches(form, periods*divisor)}, true
	}
	return solve.Offer{}, false
}

// LeastSquares returns the weights of the form that, with some constant, is nearest to the answers of some rows,
// and the root of its mean square error.
func LeastSquares(rows []piecewise.Case, meter *solve.Meter) (weights []float64, misfit float64) {
	span := newBasis(ones(len(rows)), meter)
	for i := range rows[0].Values {
		span.add(measureColumn(rows, i))
	}
	weights, rest := span.nearest(floats(rows, func(row piecewise.Case) int { return row.Answer }))
	return weights[1:], math.Sqrt(dot(rest, rest) / float64(len(rest)))
}

// constants returns those with which a form over a divisor gives every row's answer. There may be none.
func (s *sample) constants(form piecewise.Form, divisor int) input.Range {
	fitting := input.Range{Lo: math.MinInt, Hi: math.MaxInt}
	for _, row := range s.rows {
		least := divisor*row.Answer - form.At(row.Values)
		fitting = input.Range{Lo: max(fitting.Lo, least), Hi: min(fitting.Hi, least+divisor-1)}
		if fitting.Lo > fitting.Hi {
			break
		}
	}
	return fitting
}

// fitProducts is fitValue with the products of two measures as well.
func fitProducts(s *sample) (solve.Offer, bool) {
	const mostFactors = 7 // which have 28 products
	if s.Sense != input.Number || len(s.measures) > mostFactors {
		return solve.Offer{}, false
	}
	measures := slices.Clone(s.measures)
	for i, first := range s.measures {
		for _, second := range s.measures[i:] {
			measures = append(measures, first.Times(second))
		}
	}
	return fitValue(newSample(s.Problem, measures))
}

// A value is the guess that the answer is (form + constant) / divisor, rounded down.
type value struct {
	question          input.Question
	measures          piecewise.Measures
	form              piecewise.Form
	constant, divisor int
}

func (v *value) Name() string { return "a linear fit" }

func (v *value) Statement() []string {
	text := v.form.Text(v.measures.Names(), v.constant)
	if v.divisor > 1 {
		text = fmt.Sprintf("(%s) / %d, rounded down", text, v.divisor)
	}
	return append([]string{"the answer is " + text}, v.measures.Definitions(v.form)...)
}

func (v *value) At(in input.Input) (int, error) {
	values, err := v.measures.At(in, v.form)
	if err != nil {
		return 0, err
	}
	if !v.form.Fits(values) {
		return 0, guess.ErrOverflow
	}
	sum := v.form.At(values) + v.constant
	if sum%v.divisor < 0 {
		return sum/v.divisor - 1, nil
	}
	return sum / v.divisor, nil
}

func (v *value) Limits() guess.Limits { return v.measures.Limits(v.question.Columns, v.form) }

func (v *value) Write(f *guess.Function) {
	code := v.form.Text(v.measures.Codes(f, v.form), v.constant)
	if v.divisor > 1 {
		sum := f.Local("sum")
		f.Linef("%s := %s", sum, code)
		code = fmt.Sprintf("(%s - termReduce(%[1]s, %d)) / %[2]d", sum, v.divisor)
	}
	f.Return(code)
}

package linear

import (
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// fitValue looks for an answer that is a form over a divisor, rounded down.
func fitValue(s *sample) *expr.Expr {
	if s.Sense != input.Number {
		return nil
	}
	weights, misfit := LeastSquares(s.rows, s.Meter)
	for divisor := 1; divisor <= mostScale && misfit <= 1; divisor++ { // rounding down leaves less than 1 in each row
		f, _ := rounded(weights, float64(divisor))
		if constants := s.constants(f, divisor); constants.Lo <= constants.Hi && s.pins(f, divisor) {
			return expr.New(expr.Divide, expr.Linear(constants.Clamp(0), f, s.measures), expr.Number(divisor))
		}
	}
	return nil
}

// pins reports whether each measure of a form goes round a divisor often enough, or as far as it can.
// Over a short range a fraction stands in for any slope, such as the golden ratio.
func (s *sample) pins(f form, divisor int) bool {
	const rounds = 3
	for i, weight := range f {
		values := measureColumn(s.rows, i)
		isShort := slices.Max(values)-slices.Min(values)+1 < float64(rounds*divisor)
		if weight != 0 && isShort && int(slices.Max(values)) < s.measures[i].Values(s.Columns).Hi {
			return false
		}
	}
	return true
}

// LeastSquares returns the weights of the form that, with some constant, is nearest to the answers of some rows,
// and the root of its mean square error.
func LeastSquares(rows []Row, meter *solve.Meter) (weights []float64, misfit float64) {
	span := newBasis(ones(len(rows)), meter)
	for i := range rows[0].Values {
		span.add(measureColumn(rows, i))
	}
	weights, rest := span.nearest(floats(rows, func(row Row) int { return row.Answer }))
	return weights[1:], math.Sqrt(dot(rest, rest) / float64(len(rest)))
}

// constants returns those with which a form over a divisor gives every row's answer. There may be none.
func (s *sample) constants(f form, divisor int) input.Range {
	fitting := input.Range{Lo: math.MinInt, Hi: math.MaxInt}
	for _, row := range s.rows {
		least := divisor*row.Answer - f.at(row)
		fitting = input.Range{Lo: max(fitting.Lo, least), Hi: min(fitting.Hi, least+divisor-1)}
		if fitting.Lo > fitting.Hi {
			break
		}
	}
	return fitting
}

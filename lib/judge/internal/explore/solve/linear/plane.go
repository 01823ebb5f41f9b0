package linear

import (
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/library"
	"math"
	"slices"
)

// fitPlane looks for equations that hold exactly where one of two answers does.
func fitPlane(s *sample) *expr.Expr {
	if len(s.answers) != 2 {
		return nil
	}
	for i, answer := range s.answers {
		on := s.where(answer)
		forms := s.equations(on)
		isOn := func(row Row) bool {
			return !slices.ContainsFunc(forms, func(f form) bool { return f.at(row) != f.at(on[0]) })
		}
		if slices.ContainsFunc(s.where(s.answers[1-i]), isOn) {
			continue
		}
		var equations []*expr.Expr
		for _, f := range forms {
			equations = append(equations, s.compared(f, expr.Equal, f.at(on[0])))
		}
		return s.choose(expr.Joined(expr.And, equations...), i)
	}
	return nil
}

// compared returns a comparison of a form with a bound, with no negative weight on either side.
func (s *sample) compared(f form, op *expr.Op, bound int) *expr.Expr {
	left := library.Each(f, func(x, _ int) int { return max(x, 0) })
	right := library.Each(f, func(x, _ int) int { return max(-x, 0) })
	return expr.New(op, expr.Linear(0, left, s.measures), expr.Linear(bound, right, s.measures))
}

// choose gives one of the two answers where a test holds, and otherwise the other.
func (s *sample) choose(test *expr.Expr, answer int) *expr.Expr {
	return expr.Choose(test, expr.Answer(s.Question, s.answers[answer]), expr.Answer(s.Question, s.answers[1-answer]))
}

// equations returns the forms with small weights that have one value in all of some rows.
func (s *sample) equations(rows []Row) (found []form) {
	const rounding = 1e-6 // far above that of floats, and far below one part in mostScale squared
	span := newBasis(ones(len(rows)), s.Meter)
	for i := range s.measures {
		earlier, isNew := span.add(measureColumn(rows, i))
		weights := make([]float64, len(s.measures))
		copy(weights, earlier[1:])
		weights[i] = -1
		for scale := 1.0; !isNew && scale <= mostScale; scale++ {
			if f, moved := rounded(weights, scale); moved < rounding {
				found = append(found, f.positive())
				break
			}
		}
	}
	return found
}

// fitSide looks for a form that is beyond a bound exactly where one of two answers holds.
func fitSide(s *sample) *expr.Expr {
	if len(s.answers) != 2 || s.Columns.IsOneNumber() {
		return nil
	}
	weights, ok := s.separator()
	largest := max(slices.Max(weights), -slices.Min(weights))
	rows := [2][]Row{s.where(s.answers[0]), s.where(s.answers[1])}
	for scale := 1.0; ok && scale <= mostScale; scale++ {
		s.Meter.Spend(len(s.rows) / 4)
		f, _ := rounded(weights, scale/largest)
		f = f.positive()
		for high := range rows {
			below, above := f.span(rows[1-high]).Hi, f.span(rows[high]).Lo
			if below < above && s.isLined(f, above) && s.isLined(f, below) {
				return s.choose(s.compared(f, expr.AtLeast, above), high)
			}
		}
	}
	return nil
}

// isLined reports whether so many rows have one value of a form that its hyperplane cannot be tilted.
// A fraction that only stands in for a slope, as 34/21 does for the golden ratio, has few.
func (s *sample) isLined(f form, value int) bool {
	const rowsPerTerm = 4
	rows := slices.DeleteFunc(slices.Clone(s.rows), func(row Row) bool { return f.at(row) != value })
	terms := library.Count(f, func(weight, _ int) bool { return weight != 0 })
	return len(rows) >= rowsPerTerm*terms && len(s.equations(rows)) == 1
}

// separator returns weights that part the two answers, if there are any. It takes Newton's steps of logistic
// regression: those come to rest if the answers overlap, and otherwise head for the widest margin.
func (s *sample) separator() ([]float64, bool) {
	const (
		steps   = 30
		settled = 15   // a row with a greater margin has no pull
		atRest  = 0.01 // no margin has moved more
	)
	weights, margins := make([]float64, 1+len(s.measures)), make([]float64, len(s.rows))
	sign := func(row Row) float64 { return float64(2*slices.Index(s.answers, row.Answer) - 1) }
	for step := 0; step < steps && s.Meter.Going(); step++ {
		var rows []Row
		var scales, pulls []float64
		for i, row := range s.rows {
			if margins[i] < settled {
				odds := math.Exp(-max(margins[i], -settled) / 2)
				rows = append(rows, row)
				scales, pulls = append(scales, odds/(1+odds*odds)), append(pulls, sign(row)*odds)
			}
		}
		if len(rows) == 0 {
			break
		}
		span := newBasis(scales, s.Meter)
		for m := range s.measures {
			column := measureColumn(rows, m)
			for i, scale := range scales {
				column[i] *= scale
			}
			span.add(column)
		}
		change, _ := span.nearest(pulls)
		addTo(weights, 1, change)
		s.Meter.Spend(2 * len(s.rows))
		moved := 0.0
		for i, row := range s.rows {
			score := weights[0]
			for m, value := range row.Values {
				score += weights[1+m] * float64(value)
			}
			moved, margins[i] = max(moved, math.Abs(sign(row)*score-margins[i])), sign(row)*score
		}
		if moved < atRest {
			break
		}
	}
	return weights[1:], slices.Min(margins) > 0
}

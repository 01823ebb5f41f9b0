package linear

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/library"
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
			equations = append(equations, s.equation(f, f.at(on[0])))
		}
		yes, no := expr.Answer(s.Question, answer), expr.Answer(s.Question, s.answers[1-i])
		return expr.Choose(expr.Joined(expr.And, equations...), yes, no)
	}
	return nil
}

// equation says that a form has a value, with no negative weight on either side.
func (s *sample) equation(f form, value int) *expr.Expr {
	left := library.Each(f, func(x, _ int) int { return max(x, 0) })
	right := library.Each(f, func(x, _ int) int { return max(-x, 0) })
	return expr.New(expr.Equal, expr.Linear(0, left, s.measures), expr.Linear(value, right, s.measures))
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

package linear

import (
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/guess/piecewise"
	"grundy/lib/judge/internal/explore/solve"
)

// fitPlane looks for equations that hold exactly where one of two answers does.
func fitPlane(s *sample) (solve.Offer, bool) {
	if len(s.answers) != 2 {
		return solve.Offer{}, false
	}
	for i, answer := range s.answers {
		on := piecewise.Piece{Where: s.equations(s.where(answer)), Table: piecewise.Always(answer)}
		if !slices.ContainsFunc(s.rows, func(row piecewise.Case) bool { return on.Has(row.Values) != (row.Answer == answer) }) {
			return s.offer("a linear equation", on, piecewise.Piece{Table: piecewise.Always(s.answers[1-i])}), true
		}
	}
	return solve.Offer{}, false
}

// equations returns those with small weights that all of some rows meet.
func (s *sample) equations(rows []piecewise.Case) (found []piecewise.Condition) {
	const rounding = 1e-6 // far above that of floats, and far below one part in mostScale squared
	span := newBasis(ones(len(rows)), s.Meter)
	for i := range s.measures {
		earlier, isNew := span.add(measureColumn(rows, i))
		weights := make([]float64, len(s.measures))
		copy(weights, earlier[1:])
		weights[i] = -1
		for scale := 1.0; !isNew && scale <= mostScale; scale++ {
			if form, moved := rounded(weights, scale); moved < rounding {
				form = form.Positive()
				found = append(found, piecewise.Condition{Form: form, Relation: piecewise.Equal, Bound: form.At(rows[0].Values)})
				break
			}
		}
	}
	return found
}

// fitSide looks for a form that is beyond a bound exactly where one of two answers holds.
func fitSide(s *sample) (solve.Offer, bool) {
	if len(s.answers) != 2 || s.Columns.IsOneNumber() {
		return solve.Offer{}, false
	}
	weights, ok := s.separator()
	if !ok {
		return solve.Offer{}, false
	}
	largest := max(slices.Max(weights), -slices.Min(weights))
	rows := [2][]piecewise.Case{s.where(s.answers[0]), s.where(s.answers[1])}
	for scale := 1.0; scale <= mostScale; scale++ {
		s.Meter.Spend(len(s.rows) / 4)
		form, _ := rounded(weights, scale/largest)
		form = form.Positive()
		for high := range rows {
			below, above := spanOf(form, rows[1-high]).Hi, spanOf(form, rows[high]).Lo
			if below >= above {
				continue
			}
			beyond := piecewise.Condition{Form: form, Relation: piecewise.AtLeast, Bound: above}
			offer := s.offer("a linear inequality",
				piecewise.Piece{Where: []piecewise.Condition{beyond}, Table: piecewise.Always(s.answers[high])},
				piecewise.Piece{Table: piecewise.Always(s.answers[1-high])})
			offer.Doubt = !s.isLined(form, above) || !s.isLined(form, below)
			return offer, true
		}
	}
	return solve.Offer{}, false
}

// isLined reports whether so many rows have one value of a form that its hyperplane cannot be tilted.
// A fraction that only stands in for a slope, as 34/21 does for the golden ratio, has few.
func (s *sample) isLined(form piecewise.Form, value int) bool {
	const rowsPerTerm = 4
	rows := slices.DeleteFunc(slices.Clone(s.rows), func(row piecewise.Case) bool { return form.At(row.Values) != value })
	return len(rows) >= rowsPerTerm*form.Terms() && len(s.equations(rows)) == 1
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
	sign := func(row piecewise.Case) float64 { return float64(2*slices.Index(s.answers, row.Answer) - 1) }
	for step := 0; step < steps && s.Meter.Going(); step++ {
		var rows []piecewise.Case
		var scales, pulls []float64
		for i, row := range s.rows {
			if margins[i] < settled {
				odds := math.Exp(-max(margins[i], -settled) / 2)
				rows, scales, pulls = append(rows, row), append(scales, odds/(1+odds*odds)), append(pulls, sign(row)*odds)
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

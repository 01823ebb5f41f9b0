package linear

import (
	"iter"

	"grundy/lib/judge/internal/explore/guess/piecewise"
	"grundy/lib/judge/internal/explore/solve"
)

const (
	mostModulus = 40
	// mostForms is how many are tried for one modulus: all of three measures, and fewer terms of more.
	mostForms = 3000
)

// fitResidue looks for a form whose residue gives the answer.
func fitResidue(s *sample) (solve.Offer, bool) {
	if len(s.answers) > mostModulus || s.Columns.IsOneNumber() {
		return solve.Offer{}, false
	}
	rows := s.alternating()
	for modulus := len(s.answers); modulus <= mostModulus && s.Meter.Going(); modulus++ {
		for form := range forms(len(s.measures), modulus) {
			table, looked, ok := piecewise.Tabulate([]piecewise.Residue{{Form: form, Modulus: modulus}}, rows)
			s.Meter.Spend(2 + looked/2)
			// A form that does not go round twice is only a table of its values.
			if ok && spanOf(form, rows).Hi-spanOf(form, rows).Lo >= 2*modulus {
				offer := s.offer("a linear form's residue", piecewise.Piece{Table: table})
				offer.Doubt = !s.reaches(form, 2*modulus)
				return offer, true
			}
		}
	}
	return solve.Offer{}, false
}

// alternating returns the rows with the answers in turn, so that a rare one refutes a form as soon as a common one.
func (s *sample) alternating() (rows []piecewise.Case) {
	var groups [][]piecewise.Case
	for _, answer := range s.answers {
		groups = append(groups, s.where(answer))
	}
	for i := 0; len(rows) < len(s.rows); i++ {
		for _, group := range groups {
			if i < len(group) {
				rows = append(rows, group[i])
			}
		}
	}
	return rows
}

// forms gives up to mostForms whose first weight is 1, those with the fewest terms first. Each is good until the next.
func forms(measures, modulus int) iter.Seq[piecewise.Form] {
	return func(yield func(piecewise.Form) bool) {
		form, left := make(piecewise.Form, measures), mostForms
		var fill func(from, terms, least, most int) bool
		fill = func(from, terms, least, most int) bool {
			if terms == 0 {
				left--
				return yield(form) && left > 0
			}
			for i := from; i <= measures-terms; i++ {
				for weight := least; weight <= most; weight++ {
					form[i] = weight
					goOn := weight == 0 || fill(i+1, terms-1, -(modulus-1)/2, modulus/2)
					if !goOn {
						return false
					}
				}
				form[i] = 0
			}
			return true
		}
		for terms, goOn := 1, true; terms <= measures && goOn; terms++ {
			goOn = fill(0, terms, 1, 1)
		}
	}
}

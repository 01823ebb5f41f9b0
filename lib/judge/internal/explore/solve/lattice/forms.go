package lattice

import (
	"grundy/lib/judge/internal/explore/library"
	"slices"
)

// cuttingForms returns the columns, and the simple forms of the open ones that are 0 far from the origin.
// The simplest are first.
func cuttingForms(b *box) (forms []Form) {
	var open []int
	for i, isOpen := range b.isOpen {
		forms = append(forms, Unit(i, len(b.isOpen)))
		if isOpen {
			open = append(open, i)
		}
	}
	// The weights add up to at most this: slopes up to 3/4 in a plane, x + y = z + w in more columns.
	weight := 7
	if len(open) > 2 {
		weight = 4
	}
	var extend func(form Form, columns []int, left int)
	extend = func(form Form, columns []int, left int) {
		if len(columns) == 0 {
			span := b.sides.span(form)
			crosses := slices.Min(form) < 0 || span.Lo < 0
			if form.Terms() > 1 && form.LeadsPositive() && isPrimitive(form) && crosses {
				forms = append(forms, slices.Clone(form))
			}
			return
		}
		for w := -left; w <= left; w++ {
			form[columns[0]] = w
			extend(form, columns[1:], left-max(w, -w))
		}
	}
	extend(make(Form, len(b.isOpen)), open, weight)
	slices.SortStableFunc(forms, func(a, b Form) int { return a.Cost() - b.Cost() })
	return forms
}

func isPrimitive(form Form) bool {
	divisor := 0
	for _, weight := range form {
		divisor = library.GCD(divisor, weight)
	}
	return divisor == 1
}

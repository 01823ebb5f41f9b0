package split

import (
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/guess/piecewise"
	"grundy/lib/judge/internal/explore/input"
)

// A test says which inputs are on one side. The zero test has them all.
type test struct {
	piecewise.Condition
	modulus int  // if not 0, the form is taken modulo this
	negated bool // it holds where the condition does not
	cost    int
}

func newTest(form piecewise.Form, relation piecewise.Relation, bound, modulus int) test {
	condition := piecewise.Condition{Form: form, Relation: relation, Bound: bound}
	return test{Condition: condition, modulus: modulus, cost: condition.Cost()}
}

// andRest returns the test and its negation.
func (t test) andRest() []test {
	return []test{t, {Condition: t.Condition, modulus: t.modulus, negated: true}}
}

func (t test) residue() piecewise.Residue { return piecewise.Residue{Form: t.Form, Modulus: t.modulus} }

func (t test) holds(values []int) bool {
	if t.modulus != 0 {
		return (t.residue().At(values) == t.Bound) != t.negated
	}
	return t.Holds(values) != t.negated
}

// has reports whether the test can be made at an input, and holds.
func (t test) has(measures piecewise.Measures, in input.Input) bool {
	values, err := measures.At(in, t.Form)
	return err == nil && t.Form.Fits(values) && t.holds(values)
}

func (t test) text(measures piecewise.Measures) string {
	names := measures.Names()
	switch {
	case t.negated:
		return "not " + test{Condition: t.Condition, modulus: t.modulus}.text(measures)
	case t.modulus == 2 && t.Bound == 0:
		return t.Form.Text(names, 0) + " is even"
	case t.modulus == 2:
		return t.Form.Text(names, 0) + " is odd"
	case t.modulus != 0:
		return fmt.Sprintf("%s = %d", t.residue().Text(names), t.Bound)
	}
	return t.Text(names)
}

// about says to which side a sentence applies.
func (t test) about(measures piecewise.Measures, sentence string) string {
	if t.Form == nil {
		return sentence
	}
	return fmt.Sprintf("Where %s: %s", t.text(measures), sentence)
}

// code returns the Go of a test that is not negated, given the Go of the measures.
func (t test) code(codes []string) string {
	if t.modulus != 0 {
		return fmt.Sprintf("%s == %d", t.residue().Code(codes), t.Bound)
	}
	return t.Code(codes)
}

// narrow returns the columns with the range that the test leaves, where it is of one number's value.
func (t test) narrow(measures piecewise.Measures, columns input.Columns) input.Columns {
	if t.Form.Terms() != 1 || t.modulus != 0 {
		return columns
	}
	i := measures[slices.Index(t.Form, 1)].Column
	if i < 0 || columns[i].Kind.HasLength {
		return columns
	}
	narrow := slices.Clone(columns)
	if !t.negated {
		narrow[i].Values = input.Range{Lo: t.Bound, Hi: t.Bound}
	} else if narrow[i].Values.Lo == t.Bound {
		narrow[i].Values.Lo++
	}
	return narrow
}

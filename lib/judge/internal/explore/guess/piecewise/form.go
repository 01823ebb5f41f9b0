package piecewise

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// safe is a size that fits 64 bits, with room for a constant and for the rounding of floats.
const safe = 9.1e18

// A Form is a weighted sum: it has a weight for each of some Measures.
type Form []int

// Unit returns the form that is measure i of so many.
func Unit(i, measures int) Form {
	form := make(Form, measures)
	form[i] = 1
	return form
}

// At returns the sum at the measures' values, for which it must fit.
func (f Form) At(values []int) (sum int) {
	for i, weight := range f {
		sum += weight * values[i]
	}
	return sum
}

// Fits reports whether At is safe from overflow.
func (f Form) Fits(values []int) bool {
	size := 0.0
	for i, weight := range f {
		size += math.Abs(float64(weight) * float64(values[i]))
	}
	return size <= safe
}

// Terms returns how many measures it uses.
func (f Form) Terms() (count int) {
	for _, weight := range f {
		if weight != 0 {
			count++
		}
	}
	return count
}

// LeadsPositive reports whether the first weight that is not 0 is positive.
func (f Form) LeadsPositive() bool { return cmp.Or(f...) > 0 }

// Positive returns the form, or its negative if that LeadsPositive.
func (f Form) Positive() Form {
	if f.LeadsPositive() {
		return f
	}
	negative := make(Form, len(f))
	for i, weight := range f {
		negative[i] = -weight
	}
	return negative
}

// Cost returns about how many bits it takes to state.
func (f Form) Cost() (cost int) {
	for _, weight := range f {
		if weight != 0 {
			cost += NumberCost(weight)
		}
	}
	return cost
}

// NumberCost returns the bits of a number in a code that favours small ones: its length, its digits and its sign.
func NumberCost(n int) int { return 2*bits.Len(uint(max(n, -n))) + 1 }

// Text writes the form plus a constant, with what is added before what is taken away. It is also Go.
func (f Form) Text(names []string, constant int) string {
	added, taken := f.sides(names, constant)
	if len(added) == 0 && len(taken) > 0 {
		return "-" + strings.Join(taken, " - ")
	}
	return strings.Join(append([]string{sumText(added)}, taken...), " - ")
}

// sides returns the terms with a positive weight, and those with a negative one without their sign.
func (f Form) sides(names []string, constant int) (added, taken []string) {
	put := func(weight int, text string) {
		if weight > 0 {
			added = append(added, text)
		} else if weight < 0 {
			taken = append(taken, text)
		}
	}
	for i, weight := range f {
		if size := max(weight, -weight); size == 1 {
			put(weight, names[i])
		} else {
			put(weight, fmt.Sprintf("%d*%s", size, names[i]))
		}
	}
	put(constant, strconv.Itoa(max(constant, -constant)))
	return added, taken
}

func sumText(terms []string) string {
	if len(terms) == 0 {
		return "0"
	}
	return strings.Join(terms, " + ")
}

// A Relation compares a form with a bound.
type Relation string

// The relations, as they read.
const (
	Equal   Relation = "="
	AtMost  Relation = "<="
	AtLeast Relation = ">="
)

// A Condition holds on a hyperplane, or on one side of it.
type Condition struct {
	Form     Form
	Relation Relation
	Bound    int
}

// Holds reports whether it does at the measures' values, for which the form must fit.
func (c Condition) Holds(values []int) bool {
	switch value := c.Form.At(values); c.Relation {
	case AtMost:
		return value <= c.Bound
	case AtLeast:
		return value >= c.Bound
	default:
		return value == c.Bound
	}
}

// Cost returns about how many bits it takes to state.
func (c Condition) Cost() int { return c.Form.Cost() + NumberCost(c.Bound) }

// Text writes it as a person would: x < y, and not x - y <= -1.
func (c Condition) Text(names []string) string { return c.write(names, "=") }

// Code writes it as Go, given the Go of the measures.
func (c Condition) Code(codes []string) string { return c.write(codes, "==") }

func (c Condition) write(names []string, equal string) string {
	sign, bound := string(c.Relation), c.Bound
	switch {
	case c.Relation == Equal:
		sign = equal
	case c.Relation == AtMost && bound == -1:
		sign, bound = "<", 0
	case c.Relation == AtLeast && bound == 1:
		sign, bound = ">", 0
	}
	left, right := make(Form, len(c.Form)), make(Form, len(c.Form))
	for i, weight := range c.Form {
		left[i], right[i] = max(weight, 0), max(-weight, 0)
	}
	return left.Text(names, 0) + " " + sign + " " + right.Text(names, bound)
}

package lattice

import (
	"cmp"
	"grundy/lib/judge/internal/explore/guess/expr"
	"math/bits"
)

// This file has the linear forms that cut the inputs into pieces, and the tables in which each piece repeats.

// A Form is a weighted sum: it has a weight for each of the columns.
type Form []int

// Unit returns the form that is measure i of so many.
func Unit(i, columns int) Form {
	form := make(Form, columns)
	form[i] = 1
	return form
}

// At returns the sum at the columns' values.
func (f Form) At(values []int) (sum int) {
	for i, weight := range f {
		sum += weight * values[i]
	}
	return sum
}

// Terms returns how many columns it uses.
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

// A Condition holds on a hyperplane, or on one side of it.
type Condition struct {
	Form     Form
	Relation *expr.Op // Equal, AtMost or AtLeast
	Bound    int
}

// Holds reports whether it does at some values of the columns.
func (c Condition) Holds(values []int) bool {
	return c.Relation.Binary(c.Form.At(values), c.Bound) == 1
}

// Cost returns about how many bits it takes to state.
func (c Condition) Cost() int { return c.Form.Cost() + NumberCost(c.Bound) }

// A Piece gives answers where all its conditions hold.
type Piece struct {
	Where []Condition
	Table Table
}

// Has reports whether the conditions hold at the columns' values.
func (p Piece) Has(values []int) bool {
	for _, condition := range p.Where {
		if !condition.Holds(values) {
			return false
		}
	}
	return true
}

// Cost returns about how many bits it takes to state.
func (p Piece) Cost() int {
	cost := p.Table.Cost()
	for _, condition := range p.Where {
		cost += condition.Cost()
	}
	return cost
}

// Cost returns about how many bits it takes to state the case as an exception.
func (c Case) Cost() int { return Form(c.Values).Cost() + len(c.Values) }

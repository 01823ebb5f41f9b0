package tree

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// An operand is a number that a step may use at a vertex: a constant, an integer column, or the vertex's term of a list or a word.
type operand struct {
	column   int // -1 for a constant
	constant int // or for a word, the letter that counts as 1
}

func number(x int) operand { return operand{column: -1, constant: x} }

// operandsOf returns those that the columns give.
func operandsOf(columns input.Columns) (operands []operand) {
	const mostLetters = 3 // a vertex's colour, or its owner
	group := columns[columns.Index(input.Tree)].Group
	for i, c := range columns {
		isBeside := group != 0 && c.Group == group
		switch {
		case c.Kind == input.Integer || c.Kind == input.Flag || c.Kind == input.List && isBeside:
			operands = append(operands, operand{column: i})
		case c.Kind == input.Word && isBeside && len(c.Letters) <= mostLetters:
			for _, letter := range input.Bytes(c.Letters) {
				operands = append(operands, operand{column: i, constant: letter})
			}
		}
	}
	return operands
}

func (o operand) at(in input.Input, v int) int {
	if o.column < 0 {
		return o.constant
	}
	terms := in[o.column]
	x := terms[min(v, len(terms)-1)] // a number has one term for all vertices
	if o.constant != 0 {
		return indicator(x == o.constant)
	}
	return x
}

// A style writes expressions for people, or as Go if it has a function.
type style struct {
	columns input.Columns
	f       *guess.Function
}

func (s style) operand(o operand, v string) string {
	if o.column < 0 {
		return strconv.Itoa(o.constant)
	}
	switch c := s.columns[o.column]; {
	case c.Kind == input.List:
		return c.Name + "[" + v + "]"
	case c.Kind == input.Word && s.f != nil:
		return fmt.Sprintf("termIndicator(%s[%s] == %q)", c.Name, v, o.constant)
	case c.Kind == input.Word:
		return fmt.Sprintf("[%s[%s] = %q]", c.Name, v, o.constant)
	case s.f != nil:
		return s.f.Column(o.column)
	default:
		return c.Name
	}
}

// An operator changes a running value x by an operand y.
type operator struct {
	text, code string // with X and Y for the two
	isInfix    bool   // it needs brackets within another such
	constants  []int  // the operands that it takes besides the columns
	isModulus  bool   // a column must not be negative
	apply      func(x, y int) int
}

// No operator gives more than the sizes of x and y and 1 added up, on which the limits of a recurrence rest.
var operators = []*operator{
	{text: "X + Y", code: "X + Y", isInfix: true, constants: []int{1}, apply: func(x, y int) int { return x + y }},
	{text: "[X = Y]", code: "termIndicator(X == Y)", constants: []int{0, 1}, apply: func(x, y int) int { return indicator(x == y) }},
	{text: "[X > Y]", code: "termIndicator(X > Y)", constants: []int{0, 1}, apply: func(x, y int) int { return indicator(x > y) }},
	{text: "[X < Y]", code: "termIndicator(X < Y)", constants: []int{2}, apply: func(x, y int) int { return indicator(x < y) }},
	{text: "X ^ Y", code: "X ^ Y", isInfix: true, constants: []int{1}, apply: func(x, y int) int { return x ^ y }},
	{text: "X - Y", code: "X - Y", isInfix: true, constants: []int{1}, apply: func(x, y int) int { return x - y }},
	{text: "Y - X", code: "Y - X", isInfix: true, constants: []int{0, 1}, apply: func(x, y int) int { return y - x }},
	{text: "max(X, Y)", code: "termLarger(X, Y)", constants: []int{0, 1}, apply: termLarger},
	{text: "min(X, Y)", code: "termSmaller(X, Y)", apply: termSmaller},
	{text: "X mod (Y + 1)", code: "termResidue(X, Y+1)", isInfix: true, constants: []int{1, 2}, isModulus: true, apply: func(x, y int) int { return termResidue(x, y+1) }},
	{text: "X * [Y != 0]", code: "X * termIndicator(Y != 0)", isInfix: true, apply: func(x, y int) int { return x * indicator(y != 0) }},
}

// A step is an operator with its operand.
type step struct {
	*operator
	operand operand
}

func stepsOf(columns input.Columns) (steps []step) {
	for _, op := range operators {
		for _, x := range op.constants {
			steps = append(steps, step{operator: op, operand: number(x)})
		}
		for _, o := range operandsOf(columns) {
			if !op.isModulus || columns[o.column].Values.Lo >= 0 {
				steps = append(steps, step{operator: op, operand: o})
			}
		}
	}
	return steps
}

func applySteps(steps []step, x int, in input.Input, v int) int {
	for _, s := range steps {
		x = s.apply(x, s.operand.at(in, v))
	}
	return x
}

// steps writes what some steps make of x at a vertex.
func (s style) steps(steps []step, x, v string) string {
	for i, step := range steps {
		form := step.text
		if s.f != nil {
			form = step.code
		}
		if i > 0 && steps[i-1].isInfix && (step.isInfix || s.f == nil && form[0] == '[') {
			x = "(" + x + ")"
		}
		modulus := strconv.Itoa(step.operand.constant + 1)
		if step.isModulus && step.operand.column < 0 {
			form = strings.NewReplacer("(Y + 1)", modulus, "Y+1", modulus).Replace(form)
		} else if step.operand == number(0) {
			form = strings.Replace(form, "Y - ", "-", 1)
		}
		x = strings.NewReplacer("X", x, "Y", s.operand(step.operand, v)).Replace(form)
	}
	return x
}

// A filter keeps the children whose terms of a list compare in some way with their parent's. The zero filter keeps all.
type filter struct {
	sign   int // of a child's term less the parent's
	column int
}

func filtersOf(columns input.Columns) (filters []filter) {
	for _, o := range operandsOf(columns) {
		if columns[o.column].Kind == input.List {
			filters = append(filters, filter{sign: -1, column: o.column}, filter{sign: 1, column: o.column})
		}
	}
	return filters
}

func (f filter) keeps(in input.Input, child, parent int) bool {
	return f.sign == 0 || cmp.Compare(in[f.column][child], in[f.column][parent]) == f.sign
}

func (s style) filter(f filter, child, parent string) string {
	term, relation := operand{column: f.column}, " < "
	if f.sign > 0 {
		relation = " > "
	}
	return s.operand(term, child) + relation + s.operand(term, parent)
}

// A fold makes one number of the children's.
type fold struct {
	name  string
	apply func(values []int) int
	// code takes the value X of a child into the value Y of its parent, which starts as 0.
	// MET says that another child came before. The mex has no code, as it needs all the values at once.
	code string
}

var (
	xor   = &fold{name: "xor", apply: termFoldXor, code: "Y ^= X"}
	sum   = &fold{name: "sum", apply: sumOf, code: "Y += X"}
	most  = &fold{name: "max", apply: orZero(slices.Max), code: "if !MET || X > Y {\nY = X\n}"}
	least = &fold{name: "min", apply: orZero(slices.Min), code: "if !MET || X < Y {\nY = X\n}"}
	mex   = &fold{name: "mex", apply: termFoldMex}
)

func sumOf(values []int) (sum int) {
	for _, x := range values {
		sum += x
	}
	return sum
}

// orZero returns a fold that gives 0 for no values.
func orZero(apply func([]int) int) func([]int) int {
	return func(values []int) int {
		if len(values) == 0 {
			return 0
		}
		return apply(values)
	}
}

// foldPairs give the folds at even and at odd depths. They differ where the players want different things.
var foldPairs = [][2]*fold{
	{xor, xor}, {sum, sum}, {most, most}, {least, least}, {mex, mex},
	{most, least}, {least, most}, {sum, least}, {least, sum}, {sum, most}, {most, sum},
}

func indicator(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

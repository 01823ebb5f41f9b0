package expr

import (
	"math/rand"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// The names are those that the printer would choose for itself, and one of a package that the helpers use.
var columns = input.Columns{
	{Name: "x", Kind: input.Integer, Values: input.Range{Lo: 0, Hi: 1000}},
	{Name: "sort", Kind: input.List, Values: input.Range{Lo: 1, Hi: 1000}, Lengths: input.Range{Lo: 1, Hi: 100}, Sorted: true},
	{Name: "value", Kind: input.Integer, Values: input.Range{Lo: 1, Hi: 1000}},
	{Name: "i", Kind: input.List, Values: input.Range{Lo: -1000, Hi: 1000}, Lengths: input.Range{Hi: 100}},
	{Name: "list", Kind: input.Word, Letters: "ab", Lengths: input.Range{Hi: 100}},
	{Name: "t", Kind: input.Flag, Values: input.Range{Hi: 1}},
}

var (
	x, heaps, y   = OfColumn(columns, 0), OfColumn(columns, 1), OfColumn(columns, 2)
	row, word, on = OfColumn(columns, 3), OfColumn(columns, 4), OfColumn(columns, 5)

	twice = (&View{
		Name: "twice(x)", Definition: []string{"twice(x) lists x, x."}, IsList: true, Cost: 3,
		Terms: func(env *Env) ([]int, bool) { return []int{env.Input[0][0], env.Input[0][0]}, true },
		Code:  func(*guess.Function) string { return "[]int{x, x}" },
	}).Expr()
)

// A maker makes random expressions.
type maker struct{ *rand.Rand }

func (m maker) oneOf(all ...*Expr) *Expr { return all[m.Intn(len(all))] }

// op favours the operators that rules of Plain are about.
func (m maker) op(kind Kind) *Op {
	known := []*Op{Next, Previous, Add, Subtract, Divide, Modulo, Min, Distance, bitCount, lowestBit, Length, Sum, First, Last, Sorted, Descending, Reversed, gaps, steps, oddPlaces, fromTheEnd}
	for {
		among := [][]*Op{Operators, known}[m.Intn(2)]
		if op := among[m.Intn(len(among))]; op.Kind == kind && op.Largest == 0 {
			return op
		}
	}
}

func (m maker) number(depth int) *Expr {
	if depth <= 0 {
		return m.oneOf(x, x, y, y, on, Number(m.Intn(3)))
	}
	a := m.number(depth - 1)
	switch m.Intn(9) {
	case 0:
		return New(m.op(Unary), a)
	case 1, 2:
		return New(m.op(Fold), m.list(depth-m.Intn(2)))
	case 3:
		test := m.oneOf(m.test(m.list(depth-1), depth-1), New(Equal, word, Leaf(Letter, 'a')))
		return New([]*Op{Count, Leading}[m.Intn(2)], test)
	case 4:
		return New(At, m.list(depth-1), a)
	case 5:
		return New(m.op(Binary), a, m.oneOf(a, Number(m.Intn(5))))
	}
	return New(m.op(Binary), a, m.number(depth-1))
}

func (m maker) list(depth int) *Expr {
	if depth <= 0 {
		return m.oneOf(heaps, heaps, row, row, twice)
	}
	a, other := m.list(depth-1), m.oneOf(m.number(depth-1), Leaf(Place, m.Intn(2)), m.list(depth-1))
	return m.oneOf(New(m.op(Reshape), a), New(m.op(Reshape), a), New(m.op(Unary), a), New(m.op(Binary), a, other), New(m.op(Binary), other, a),
		New(Where, a, m.test(m.oneOf(a, m.list(depth-1)), depth-1)))
}

func (m maker) test(of *Expr, depth int) *Expr {
	tests := append([]*Op{Odd, Even, Equal, Unequal, PowerOfTwo}, Comparisons...)
	op := tests[m.Intn(len(tests))]
	if op.Unary != nil {
		return New(op, of)
	}
	other := m.oneOf(m.number(depth), Number(0), Number(1))
	if part := m.oneOf(of.Parts()...); part.IsValue() && !part.isList && m.Intn(3) == 0 {
		other = part
	}
	return New(op, of, other)
}

func (m maker) truth(depth int) *Expr {
	if depth == 0 {
		return m.test(m.number(1+m.Intn(2)), 1)
	}
	e := New([]*Op{And, Or, Differ}[m.Intn(3)], m.truth(depth-1), m.truth(m.Intn(depth)))
	return m.oneOf(e, Negate(e))
}

// formula returns one that is exact on the ranges.
func (m maker) formula(sense input.Sense) *Formula {
	for {
		body := Choose(m.truth(0), m.truth(m.Intn(3)), m.oneOf(m.truth(1), Leaf(Truth, m.Intn(2))))
		if sense == input.Number {
			body = Choose(m.truth(0), m.number(3), m.number(2))
		} else if sense == input.Choice {
			body = Either(body, Leaf(Word, 1), Choose(m.truth(0), Leaf(Word, 0), Leaf(Word, 2)))
		}
		if body.IsExact(columns) {
			return NewFormula(input.Question{Columns: columns, Sense: sense, Words: []string{"Bob", "Draw", "Alice"}}, body)
		}
	}
}

// inputs returns some whose Sorted list is not sorted.
func inputs(count int) (all []input.Input) {
	drawer := input.NewDrawer(columns)
	for range count {
		in := drawer.Draw(drawer.Within(6, 12))
		all = append(all, in.With(1, library.Reversed(in[1])...))
	}
	return all
}

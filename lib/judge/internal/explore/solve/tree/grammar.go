package tree

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// A grammar has the choices that a recurrence on some columns is made of.
type grammar struct {
	columns  input.Columns
	operands []*expr.Expr // numbers, and lists that have a term for each vertex
	given    []int        // the operands that are columns, or a letter's marks
	steps    []step
	roots    []*expr.Expr
}

// A step applies an operator to a running value and an operand.
type step struct {
	op         *expr.Op
	operand    int
	isMirrored bool // the operand comes first
}

// A filter keeps the children whose terms of a list compare in some way with their parent's. The zero filter keeps all.
type filter struct {
	op      *expr.Op
	operand int
}

// foldPairs give the folds at even and at odd depths. They differ where the players want different things.
var foldPairs = [][2]*expr.Op{
	{expr.XorAll, expr.XorAll}, {expr.Sum, expr.Sum}, {expr.Greatest, expr.Greatest}, {expr.Least, expr.Least},
	{expr.Mex, expr.Mex}, {expr.Greatest, expr.Least}, {expr.Least, expr.Greatest},
	{expr.Sum, expr.Least}, {expr.Least, expr.Sum}, {expr.Sum, expr.Greatest}, {expr.Greatest, expr.Sum},
}

// newGrammar lets a step read the columns, and the given lists of the tree's own.
func newGrammar(columns input.Columns, views []*expr.Expr) *grammar {
	const mostLetters = 3 // a vertex's colour, or its owner
	g := &grammar{columns: columns}
	group := columns[columns.Index(input.Tree)].Group
	for i, c := range columns {
		column, isBeside := expr.OfColumn(columns, i), group != 0 && c.Group == group
		switch {
		case c.Kind == input.Vertex:
			g.roots = append(g.roots, column)
		case !c.Kind.HasLength || c.Kind == input.List && isBeside:
			g.given = append(g.given, g.operand(column))
		case c.Kind == input.Word && isBeside && len(c.Letters) <= mostLetters:
			for _, letter := range input.Bytes(c.Letters) {
				g.given = append(g.given,
					g.operand(expr.New(expr.AsNumber, expr.New(expr.Equal, column, expr.Leaf(expr.Letter, letter)))))
			}
		}
	}
	for _, view := range views {
		isOne := expr.New(expr.AsNumber, expr.New(expr.Equal, view, expr.Number(1)))
		g.given = append(g.given, g.operand(view), g.operand(isOne))
	}
	g.roots = append(g.roots, expr.Number(0))
	same := func(x *expr.Expr) *expr.Expr { return x }
	g.addSteps(step{op: expr.Add}, same, 1)
	g.addSteps(step{op: expr.Equal}, same, 0, 1)
	g.addSteps(step{op: expr.Greater}, same, 0, 1)
	g.addSteps(step{op: expr.Less}, same, 2)
	g.addSteps(step{op: expr.Xor}, same, 1)
	g.addSteps(step{op: expr.Subtract}, same, 1)
	g.addSteps(step{op: expr.Subtract, isMirrored: true}, same, 0, 1)
	g.addSteps(step{op: expr.Max}, same, 0, 1)
	g.addSteps(step{op: expr.Min}, same)
	g.steps = append(g.steps, step{op: expr.Sign})
	g.addSteps(step{op: expr.Modulo}, func(x *expr.Expr) *expr.Expr { return expr.New(expr.Next, x) }, 2, 3)
	g.addSteps(step{op: expr.Multiply}, func(x *expr.Expr) *expr.Expr {
		return expr.New(expr.AsNumber, expr.New(expr.Unequal, x, expr.Number(0)))
	})
	return g
}

// operand returns the number of an operand, which may be new.
func (g *grammar) operand(e *expr.Expr) int {
	if !slices.ContainsFunc(g.operands, e.Same) {
		g.operands = append(g.operands, e)
	}
	return slices.IndexFunc(g.operands, e.Same)
}

// addSteps adds a step with each of some constants, and with what a function makes of each given operand.
func (g *grammar) addSteps(s step, of func(*expr.Expr) *expr.Expr, constants ...int) {
	for _, x := range constants {
		s.operand = g.operand(expr.Number(x))
		g.steps = append(g.steps, s)
	}
	for _, given := range g.given {
		s.operand = g.operand(of(g.operands[given]))
		g.steps = append(g.steps, s)
	}
}

func (g *grammar) filters() []filter {
	filters := []filter{{}}
	for _, given := range g.given {
		if e := g.operands[given]; e.Op == expr.Column && e.IsList() {
			filters = append(filters, filter{op: expr.Less, operand: given}, filter{op: expr.Greater, operand: given})
		}
	}
	return filters
}

// at returns an operand's value at a vertex.
func at(operand, vertex *expr.Expr) *expr.Expr {
	if operand.IsList() && len(operand.Args) == 0 {
		return expr.New(expr.AtVertex, operand, vertex)
	}
	for i, arg := range operand.Args {
		operand = operand.With(i, at(arg, vertex))
	}
	return operand
}

// chain returns what some steps make of x at a vertex.
func (g *grammar) chain(steps []step, x, vertex *expr.Expr) *expr.Expr {
	for _, s := range steps {
		if y := at(g.operands[s.operand], vertex); s.op.Kind == expr.Unary {
			x = expr.New(s.op, x)
		} else if s.isMirrored {
			x = expr.New(s.op, y, x)
		} else {
			x = expr.New(s.op, x, y)
		}
		if s.op.Kind == expr.Test {
			x = expr.New(expr.AsNumber, x)
		}
	}
	return x
}

// conditions turn a number, which is variable 0, into one of two answers.
var conditions = func() []*expr.Expr {
	x, zero, one := expr.Variable(0), expr.Number(0), expr.Number(1)
	return []*expr.Expr{
		expr.New(expr.Unequal, x, zero), expr.New(expr.Greater, x, zero), expr.New(expr.Less, x, zero),
		expr.New(expr.Odd, x), expr.New(expr.Greater, x, one), expr.New(expr.Equal, x, one),
	}
}()

// endingsOf returns the ways in which a number could give the answers of some cases, the plainest first.
func endingsOf(cases *input.Cases) (endings []*expr.Expr) {
	x, answers := expr.Variable(0), library.Distinct(cases.Answers)
	if len(answers) == 2 {
		low, high := expr.Answer(cases.Question, answers[0]), expr.Answer(cases.Question, answers[1])
		for _, test := range conditions {
			endings = append(endings, expr.Choose(test, high, low), expr.Choose(test, low, high))
		}
	} else if cases.Sense == input.Number {
		endings = []*expr.Expr{x, expr.New(expr.Previous, x), expr.New(expr.Next, x)}
	}
	return endings
}

// votes returns the operands that read a list of three values as a vote: 1 for one value, -1 for another.
func (g *grammar) votes() (operands []int) {
	for _, given := range g.given {
		list := g.operands[given]
		values := list.Values(g.columns)
		for yes := values.Lo; list.IsList() && values.Hi == values.Lo+2 && yes <= values.Hi; yes++ {
			is := func(value int) *expr.Expr {
				return expr.New(expr.AsNumber, expr.New(expr.Equal, list, expr.Number(value)))
			}
			for no := yes + 1; no <= values.Hi; no++ {
				operands = append(operands, g.operand(expr.New(expr.Subtract, is(yes), is(no))))
			}
		}
	}
	return operands
}

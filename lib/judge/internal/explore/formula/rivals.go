package formula

import (
	"slices"

	"grundy/lib/judge/internal/explore/expr"
)

// This file chooses among formulas that all fit the table.

// margin returns how much dearer than a formula of this cost another must be, for the first to be preferred.
// A dear formula that fits by coincidence nearly always has neighbours that fit as well.
func margin(cost int) int {
	if cost > modestCost {
		return cost / 5
	}
	return 1 + cost/12
}

// noteworthy is how much dearer still a rival may be, and deserve a warning.
const noteworthy = 2

// isTie reports whether the best formula so far has a rival that is as good.
func (t *task) isTie() bool {
	return len(t.found) > 1 && t.found[1].cost-t.found[0].cost < margin(t.found[0].cost)
}

// offerNeighbours offers each formula that differs from the best in one operator, column or constant, or lacks an operator or two.
// If one fits the table too, it is a plainer form, or else the table does not settle that part.
func (t *task) offerNeighbours() {
	for len(t.found) > 0 && !slices.ContainsFunc(t.examined, t.found[0].body.Same) {
		best := t.found[0].body
		t.examined = append(t.examined, best)
		for _, e := range t.neighbours(best) {
			t.offer(e)
		}
	}
}

func (t *task) neighbours(e *expr.Expr) (near []*expr.Expr) {
	switch op := e.Op; {
	case op == expr.Constant:
		near = append(near, expr.Leaf(op, e.Value-1), expr.Leaf(op, e.Value+1))
		fallthrough
	case op == expr.Column:
		for i, column := range t.domain.Columns {
			if !column.IsList {
				near = append(near, expr.Leaf(expr.Column, i))
			}
		}
	case op.Kind == expr.Test && len(e.Args) == 2:
		for _, other := range comparisons {
			near = append(near, expr.New(other, e.Args...))
		}
	case op.Kind != expr.Test && !e.Has(expr.Self):
		for _, other := range expr.Operators {
			if other.Kind == op.Kind {
				near = append(near, expr.New(other, e.Args...))
			}
		}
	}
	for _, arg := range e.Args {
		for _, inner := range append([]*expr.Expr{arg}, arg.Args...) {
			if e.IsValue() && inner.IsList() == e.IsList() && (inner.IsValue() || inner.Op == expr.Column || inner.Op == expr.TheList) {
				near = append(near, inner)
			}
		}
	}
	for i, arg := range e.Args {
		for _, changed := range t.neighbours(arg) {
			args := slices.Clone(e.Args)
			args[i] = changed
			near = append(near, expr.New(e.Op, args...))
		}
	}
	return slices.DeleteFunc(near, e.Same)
}

// plainerBy is how much dearer a formula may be than an equal one, if it reads better.
const plainerBy = 8

// obscurity ranks the ways to write one formula. An editorial lists its cases, where the cheapest form may hide them in arithmetic.
func obscurity(e *expr.Expr) int {
	sum := e.Cost()
	var visit func(e *expr.Expr, inTest bool)
	visit = func(e *expr.Expr, inTest bool) {
		isConstant := func(arg *expr.Expr) bool { return arg.Op == expr.Constant }
		switch op := e.Op; {
		case op == expr.If || op == expr.And || op == expr.Or:
			sum -= 2
		case op == expr.Differ || op == expr.Self:
			sum += 5
		case op == expr.Place || op.Kind == expr.Unary && op.Family == expr.Products:
			sum += 4
		case e.IsList() && op.Kind <= expr.Test && slices.ContainsFunc(e.Args, func(arg *expr.Expr) bool { return !arg.IsList() && arg.Has(expr.TheList) }):
			sum += 4
		case inTest && (op == expr.Min || op == expr.Max || op == expr.Multiply || op == expr.BitOr || op == expr.BitAnd):
			sum += 4
		case inTest && op.Kind == expr.Binary && op.Family != expr.Basic && e.Has(expr.TheList) && !slices.ContainsFunc(e.Args, isConstant):
			sum += 6
		case inTest && op.Kind == expr.Fold && op.Family == expr.Shapes, op.Kind == expr.Reshape && op.Cost > 2:
			sum += 3
		}
		for _, arg := range e.Args {
			visit(arg, inTest || e.Op.Kind == expr.Test)
		}
	}
	visit(e, false)
	return sum
}

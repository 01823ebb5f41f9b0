package enumerate

import "grundy/lib/judge/internal/explore/guess/expr"

// A recipe says how an expression is made, from the numbers of earlier recipes. That of a leaf has no op.
type recipe struct {
	op   *expr.Op
	a, b int32
}

const none = -1

func unary(op *expr.Op, a int32) recipe     { return recipe{op: op, a: a, b: none} }
func binary(op *expr.Op, a, b int32) recipe { return recipe{op: op, a: a, b: b} }

// pageSize makes a page of recipes 64 KiB.
const pageSize = 1 << 12

// A cookbook numbers recipes. It grows by pages, so that it never copies them.
type cookbook struct {
	pages  []*[pageSize]recipe
	count  int32
	leaves []*expr.Expr
}

func (c *cookbook) recipe(i int32) recipe { return c.pages[i/pageSize][i%pageSize] }

func (c *cookbook) record(r recipe) int32 {
	if c.count%pageSize == 0 {
		c.pages = append(c.pages, new([pageSize]recipe))
	}
	c.pages[c.count/pageSize][c.count%pageSize] = r
	c.count++
	return c.count - 1
}

// leaf returns the recipe of an expression that is made already.
func (c *cookbook) leaf(e *expr.Expr) recipe {
	c.leaves = append(c.leaves, e)
	return recipe{a: int32(len(c.leaves) - 1)}
}

// expr spells a recipe out.
func (c *cookbook) expr(at int32) *expr.Expr {
	switch r := c.recipe(at); {
	case r.op == nil:
		return c.leaves[r.a]
	case r.b == none:
		return expr.New(r.op, c.expr(r.a))
	default:
		return expr.New(r.op, c.expr(r.a), c.expr(r.b))
	}
}

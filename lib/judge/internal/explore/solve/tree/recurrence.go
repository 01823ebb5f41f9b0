package tree

import (
	"math/bits"
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// none stands for no operand.
const none = -1

// A recurrence is an expr.Recurrence as a row of choices, in which form it is quick to try.
type recurrence struct {
	root   int // of the grammar's
	only   filter
	before []step      // for each child's value, at that child
	folds  [2]*expr.Op // at even and at odd depths
	after  []step
	leaf   int // the operand that is a leaf's value, or none if its fold is just 0
	tokens int // the operand that is odd where a value joins the xor that counts, or none if the root's value counts
}

// size counts the steps. A filter is one too, and so are folds that differ by depth.
func (r *recurrence) size() int {
	return len(r.before) + len(r.after) + expr.Indicator(r.only.op != nil) + expr.Indicator(r.folds[0] != r.folds[1])
}

// A rooted is an input with its tree hung from a root.
type rooted struct {
	order    []int
	children [][]int
	depths   []int
	operands [][]int // at each vertex
	answer   int
}

func (g *grammar) hang(in input.Input, root *expr.Expr, answer int) *rooted {
	env := &expr.Env{Input: in}
	t, _ := input.ForestOf(in[g.columns.Index(input.Tree)])
	order, parents := library.Rooted(t, root.Eval(env))
	h := &rooted{order: order, children: make([][]int, len(order)), depths: make([]int, len(order)), answer: answer}
	for _, v := range order[1:] {
		h.children[parents[v]] = append(h.children[parents[v]], v)
		h.depths[v] = h.depths[parents[v]] + 1
	}
	for _, terms := range expr.Arguments(g.operands, env) {
		h.operands = append(h.operands, slices.Repeat(terms, len(order)/len(terms)))
	}
	return h
}

func (h *rooted) chain(steps []step, x, v int) int {
	for _, s := range steps {
		if y := h.operands[s.operand][v]; s.op.Kind == expr.Unary {
			x = s.op.Unary(x)
		} else if s.isMirrored {
			x = s.op.Binary(y, x)
		} else {
			x = s.op.Binary(x, y)
		}
	}
	return x
}

// A scratch holds the memory that working out a recurrence needs.
type scratch struct{ values, below []int }

// valuesOn sets each vertex's value in the scratch.
func (r *recurrence) valuesOn(h *rooted, s *scratch) {
	s.values = slices.Grow(s.values[:0], len(h.order))[:len(h.order)]
	for _, v := range slices.Backward(h.order) {
		s.below = s.below[:0]
		for _, c := range h.children[v] {
			if r.only.op == nil || r.only.op.Binary(h.operands[r.only.operand][c], h.operands[r.only.operand][v]) == 1 {
				s.below = append(s.below, h.chain(r.before, s.values[c], c))
			}
		}
		if r.leaf != none && len(s.below) == 0 {
			s.values[v] = h.operands[r.leaf][v]
		} else {
			s.values[v] = h.chain(r.after, r.folds[h.depths[v]%2].Fold(s.below), v)
		}
	}
}

// numberOn returns the number that decides the answer.
func (r *recurrence) numberOn(h *rooted, s *scratch) (xor int) {
	r.valuesOn(h, s)
	if r.tokens == none {
		return s.values[h.order[0]]
	}
	for v, value := range s.values {
		xor ^= value * (h.operands[r.tokens][v] & 1)
	}
	return xor
}

// values returns the list of each vertex's value as an expression.
func (g *grammar) values(r *recurrence) *expr.Expr {
	const foldCost, leafCost = 3, 2 // each is a choice among a few
	e := expr.NewRecurrence(g.columns, g.roots[r.root])
	e.Each = g.chain(r.before, e.ChildValue, e.Child)
	isEven := expr.New(expr.Even, expr.New(expr.AtVertex, expr.Depths(g.columns, e.Root), e.Vertex))
	value := func(fold *expr.Op) *expr.Expr { return g.chain(r.after, expr.New(fold, e.Below), e.Vertex) }
	e.Value = expr.Choose(isEven, value(r.folds[0]), value(r.folds[1]))
	if r.only.op != nil {
		e.Keeps = expr.New(r.only.op, at(g.operands[r.only.operand], e.Child), at(g.operands[r.only.operand], e.Vertex))
	}
	if r.leaf != none {
		e.Leaf = at(g.operands[r.leaf], e.Vertex)
	}
	stepCost := bits.Len(uint(len(g.steps))) + 1
	return e.Values("f", foldCost+stepCost*r.size()+leafCost*expr.Indicator(r.leaf != none))
}

// number returns the number that decides the answer as an expression.
func (g *grammar) number(r *recurrence) *expr.Expr {
	switch values := g.values(r); {
	case r.tokens == none:
		return expr.New(expr.AtVertex, values, g.roots[r.root])
	case g.operands[r.tokens].IsList():
		return expr.New(expr.XorAll, expr.New(expr.Where, values, expr.New(expr.Odd, g.operands[r.tokens])))
	default:
		return expr.New(expr.XorAll, values)
	}
}

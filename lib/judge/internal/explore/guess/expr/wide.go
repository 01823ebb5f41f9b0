package expr

import (
	"fmt"
	"grundy/lib/judge/internal/explore/library"
	"math/big"
	"slices"
)

// This file works out the parts of a formula that may outgrow 64 bits. Such a part is wide, and is held in a big.Int.

// wideSigns are the operators that termWide knows.
var wideSigns = map[*Op]string{
	Add: "+", Next: "+", Subtract: "-", Previous: "-", Multiply: "*", Divide: "/", Modulo: "%",
	Min: "min", Max: "max", Distance: "distance",
}

// widened returns e with a mark on each wide part. It reports false if an operator cannot take or give such a part.
// Where only the lowest bit matters, wrapping round does no harm.
func (s scale) widened(e *Expr, lowestBitOnly bool) (*Expr, bool) {
	wraps := lowestBitOnly && e.Op.growth.keepsLowestBit()
	marked := *e
	marked.Args = make([]*Expr, len(e.Args))
	for i, arg := range e.Args {
		arg, ok := s.widened(arg, wraps || e.Op == Odd || e.Op == Even)
		if !ok || e.Op.Largest != 0 && s.bounds(arg).size() > e.Op.Largest {
			return nil, false
		}
		marked.Args[i] = arg
		marked.takesWide = marked.takesWide || arg.isWide
	}
	marked.isWide = !wraps && s.bounds(e).size() >= room
	if !marked.isWide && !marked.takesWide {
		return &marked, true
	}
	isKnown := wideSigns[e.Op] != "" || e.Op.IsComparison() ||
		slices.Contains([]*Op{Sum, AlternatingSum, Odd, Even}, e.Op)
	return &marked, !e.isList && (e.Op == If || isKnown && !e.Has(Self))
}

// operands returns the two sides of an operator of wideSigns.
func (e *Expr) operands() (a, b *Expr) {
	if len(e.Args) == 1 {
		return e.Args[0], Number(1)
	}
	return e.Args[0], e.Args[1]
}

func (e *Expr) evalWide(env *Env) *big.Int {
	switch {
	case !e.isWide && !e.takesWide:
		return library.Big(e.Eval(env))
	case e.Op == If:
		return e.branch(env).evalWide(env)
	case e.Op == Sum:
		return library.WideSum(e.Args[0].Terms(env))
	case e.Op == AlternatingSum:
		return library.WideAlternating(e.Args[0].Terms(env))
	case e.Op == Odd || e.Op == Even:
		return library.Big(e.Op.Unary(int(e.Args[0].evalWide(env).Bit(0))))
	}
	a, b := e.operands()
	if e.Op.IsComparison() {
		return library.Big(e.Op.Binary(a.evalWide(env).Cmp(b.evalWide(env)), 0))
	}
	return library.Wide(a.evalWide(env), wideSigns[e.Op], b.evalWide(env))
}

// wideCode returns the Go of a part that is wide, or has a wide argument.
func (g *inGo) wideCode(e *Expr) (string, level) {
	asBig := func(e *Expr) string {
		if e.isWide {
			return g.whole(e)
		}
		return "termBig(" + g.whole(e) + ")"
	}
	switch e.Op {
	case If:
		return fmt.Sprintf(If.code, g.whole(e.Args[0]), asBig(e.Args[1]), asBig(e.Args[2])), levelCall
	case Sum:
		return "termWideSum(" + g.list(e.Args[0], true) + ")", levelCall
	case AlternatingSum:
		return "termWideAlternating(" + g.list(e.Args[0], true) + ")", levelCall
	case Odd, Even:
		return fmt.Sprintf(e.Op.code, asBig(e.Args[0])+".Bit(0)"), levelTest
	}
	a, b := e.operands()
	if e.Op.IsComparison() {
		return fmt.Sprintf(e.Op.code, asBig(a)+".Cmp("+asBig(b)+")", "0"), levelTest
	}
	code := fmt.Sprintf("termWide(%s, %q, %s)", asBig(a), wideSigns[e.Op], asBig(b))
	if !e.isWide {
		code = "termNarrow(" + code + ")"
	}
	return code, levelCall
}

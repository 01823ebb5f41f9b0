package formula

import "grundy/lib/judge/internal/explore/expr"

// A grammar is the part of the language that one pass builds. A narrow one reaches dearer expressions for the same work.
type grammar struct {
	family expr.Family
	mixing listUse
	share  int // of a round's work
}

// A listUse says how freely lists and numbers mix.
type listUse uint8

const (
	freely     listUse = iota
	inChains           // a number that comes of a list is tested, but is part of nothing else
	asMeasures         // no operator works term by term
)

var (
	grammarsForInts = []grammar{
		{expr.Everything, freely, 30},
		{expr.Arithmetic, freely, 20},
		{expr.Basic | expr.Division, freely, 16},
		{expr.Basic | expr.Order | expr.Bitwise, freely, 11},
		{expr.Basic | expr.Order | expr.NumberTheory, freely, 11},
	}
	grammarForHunches = grammar{expr.Arithmetic, freely, 14}
	grammarsForLists  = []grammar{
		{expr.Everything, freely, 18},
		{expr.Everything &^ expr.Shapes &^ expr.Counting, inChains, 16},
		{expr.Basic | expr.Shapes, inChains, 22},
		{expr.Basic | expr.Division, inChains, 22},
		{expr.Arithmetic | expr.NumberTheory, asMeasures, 16},
	}
)

// suitsUnary reports whether an editorial might apply op to a.
func suitsUnary(op *expr.Op, a profile) bool {
	const fewestValues, slowFrom = 7, 1 << 22
	switch {
	case a.isConstant || op.Natural && a.least < 0:
		return false
	case op.Rare:
		return !a.hasRare && a.greatest >= fewestValues && (op.Largest() == 0 || a.greatest < slowFrom)
	}
	return true
}

// suitsBinary is suitsUnary for two operands. It also leaves out what has a plainer form, such as x*1.
func suitsBinary(op *expr.Op, a, b profile) bool {
	is := func(p profile, value int) bool { return p.isConstant && p.least == value }
	switch {
	case op.Natural && min(a.least, b.least) < 0, a.hasRare && b.hasRare && a.recipe != b.recipe && op != expr.Add && op != expr.Subtract:
		return false
	case op != expr.Modulo && op != expr.Divide && (a.isConstant && a.least > 4 || b.isConstant && b.least > 4):
		return false
	case op == expr.Modulo && b.isConstant && b.least <= 4:
		return !a.isConstant && b.least > 1 && a.greatest >= b.least+b.least/3
	case op == expr.Distance && (is(a, 0) || is(b, 0)):
		return min(a.least, b.least) < 0
	case !suitsRange(a, b) || !suitsRange(b, a):
		return false
	case op == expr.Min || op == expr.Max:
		return a.least < b.greatest && b.least < a.greatest
	case op == expr.Divide || op == expr.Modulo:
		return !a.isConstant && b.least >= 0 && b.greatest > 1
	case op == expr.Subtract:
		return !is(b, 0) && !is(b, 1)
	}
	return !is(a, 0) && !is(b, 0) && (op == expr.Xor || op == expr.BitOr || op == expr.Distance || !is(a, 1) && !is(b, 1))
}

// suitsRange reports whether, if constant is one, the other operand reaches well beyond it.
// Within a short range, any constant can single out a few values by coincidence.
func suitsRange(constant, other profile) bool {
	return !constant.isConstant || constant.least <= 2 || other.greatest >= 2*constant.least
}

// isShifted reports whether to compare an operator's result with 0 is just to compare its operands.
func isShifted(op *expr.Op) bool {
	return op == expr.Next || op == expr.Previous || op == expr.Subtract
}

// suitsFold reports whether to fold a list, or whether the same is better had by folding the list that it was made of.
func suitsFold(op *expr.Op, l *list) bool {
	switch {
	case op.Natural && l.least < 0:
		return false
	case op.Reads == expr.Places:
		return !l.isMapped
	}
	return op.Reads != expr.Ranks || !l.isShifted
}

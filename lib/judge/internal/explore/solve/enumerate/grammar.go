package enumerate

import "grundy/lib/judge/internal/explore/guess/expr"

// A grammar is the part of the language that one pass builds.
// A narrow one reaches dearer expressions for the same work.
type grammar struct {
	family  expr.Family
	mixing  listUse
	isPlain bool // it does without the operators that editorials seldom test
	share   int  // of a round's work
}

// A listUse says how freely lists and numbers mix.
type listUse uint8

const (
	freely     listUse = iota
	inChains           // a number that comes of a list is tested, but is part of nothing else
	asMeasures         // no operator works term by term
)

// The shares are tuned on contest games: each is about what its grammar needs to reach the dearest formula
// that only it finds.
var (
	grammarsForNumbers = []grammar{
		{family: expr.Everything, share: 30},
		{family: expr.Arithmetic, share: 20},
		{family: expr.Basic | expr.Division, share: 16},
		{family: expr.Basic | expr.Order | expr.Bitwise, share: 11},
		{family: expr.Basic | expr.Order | expr.NumberTheory, share: 11},
	}
	grammarsForLists = []grammar{
		{family: expr.Everything, share: 18},
		{family: expr.Everything &^ expr.Shapes &^ expr.Counting, mixing: inChains, share: 16},
		{family: expr.Basic | expr.Shapes, mixing: inChains, share: 22},
		{family: expr.Basic | expr.Division, mixing: inChains, share: 22},
		{family: expr.Arithmetic | expr.NumberTheory, mixing: asMeasures, share: 16},
	}
	grammarsForFocus = []grammar{
		{family: expr.Everything, share: 20},
		{family: expr.Arithmetic, mixing: asMeasures, share: 15},
		{family: expr.Basic | expr.Shapes, mixing: inChains, share: 15},
	}
	grammarsForReshaped = []grammar{{family: expr.Basic | expr.Division, mixing: inChains, share: 10}}
	grammarsForCombined = []grammar{{family: expr.Basic | expr.Shapes | expr.Counting, mixing: inChains, share: 30}}
	grammarsForFiltered = []grammar{{family: expr.Basic | expr.Division | expr.Counting, mixing: inChains, share: 20}}
	grammarsForMeasures = []grammar{
		{family: expr.Everything, share: 20},
		{family: expr.Basic | expr.Division | expr.Order, share: 25},
	}
	grammarsForNearSeeds = []grammar{{family: expr.Arithmetic, share: 14}}
	plainGrammars        = []grammar{
		{family: expr.Basic | expr.Division | expr.Counting, mixing: asMeasures, isPlain: true, share: 2},
		{family: expr.Everything, mixing: asMeasures, isPlain: true, share: 1},
		{family: expr.Basic | expr.Shapes, mixing: inChains, isPlain: true, share: 1},
	}
)

func (g grammar) has(op *expr.Op) bool {
	return op.Family&g.family != 0 && !(g.isPlain && op.IsObscure())
}

// smallConstant is the largest that editorials add, subtract or multiply by. Larger ones only divide.
const smallConstant = 4

// suitsUnary reports whether an editorial might apply op to a.
func suitsUnary(op *expr.Op, a profile) bool {
	const fewestValues = 7   // on fewer, the rare operators cannot be told apart
	const slowFrom = 1 << 22 // for one that factors
	switch {
	case a.isConstant || a.isLetter || op.Natural && a.least < 0:
		return false
	case op.Rare:
		return !a.hasRare && a.greatest >= fewestValues && (op.Largest == 0 || a.greatest < slowFrom)
	}
	return true
}

// suitsBinary is suitsUnary for two operands. It also leaves out what has a plainer form, such as x*1.
func suitsBinary(op *expr.Op, a, b profile) bool {
	is := func(p profile, value int) bool { return p.isConstant && p.least == value }
	switch {
	case a.isLetter || b.isLetter || op.Natural && min(a.least, b.least) < 0:
		return false
	case a.hasRare && b.hasRare && a.recipe != b.recipe && op != expr.Add && op != expr.Subtract:
		return false
	case op != expr.Modulo && op != expr.Divide && (a.isConstant && a.least > smallConstant || b.isConstant && b.least > smallConstant):
		return false
	case op == expr.Modulo && b.isConstant && b.least <= smallConstant:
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
	return !is(a, 0) && !is(b, 0) &&
		(op == expr.Xor || op == expr.BitOr || op == expr.Distance || !is(a, 1) && !is(b, 1))
}

// suitsRange reports whether, if constant is one, the other operand reaches well beyond it.
// Within a short range, any constant can single out a few values by coincidence.
func suitsRange(constant, other profile) bool {
	return !constant.isConstant || constant.least <= 2 || other.greatest >= 2*constant.least
}

// suitsComparison reports whether two numbers, or terms, are of one kind and may be equal.
func suitsComparison(a, b profile) bool {
	return a.isLetter == b.isLetter && a.least <= b.greatest && b.least <= a.greatest &&
		(a.isLetter || suitsRange(a, b) && suitsRange(b, a))
}

// isShifted reports whether to compare an operator's result with 0 is just to compare its operands.
func isShifted(op *expr.Op) bool {
	return op == expr.Next || op == expr.Previous || op == expr.Subtract
}

// suitsList reports whether to fold or reshape a list. Often the same is better had from the list that it was made of.
func suitsList(op *expr.Op, l *list) bool {
	switch {
	case op.Natural && l.least < 0 || l.isLetter && !op.TakesLetters():
		return false
	case l.hasNoOrder && !op.Commutes && op != expr.First: // which is the root's term
		return false
	case op.Kind == expr.Reshape:
		return true
	case op.Reads == expr.Places:
		return !l.isMapped
	}
	return op.Reads != expr.Ranks || !l.isShifted
}

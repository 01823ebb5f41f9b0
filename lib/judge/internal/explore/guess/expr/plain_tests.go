package expr

import "grundy/lib/judge/internal/explore/library"

// This file has the rules of plain.go that rewrite a test.

// hiddenComparison: x / y = 0 and x % y = x are x < y, min(x, y) = x is x <= y, and x ^ y = 0 is x = y.
func hiddenComparison(s scale, e *Expr) *Expr {
	if e.Op == Unequal {
		if opposite := hiddenComparison(s, Negate(e)); opposite != nil {
			return Negate(opposite)
		}
	}
	if e.Op != Equal || e.isList {
		return nil
	}
	for side, made := range e.Args {
		other, op := e.Args[1-side], made.Op
		if op.Kind > Binary {
			continue
		}
		x, y := made.Args[0], made.Args[len(made.Args)-1]
		if op.Commutes && other.Same(y) {
			x, y = y, x
		}
		isZero, isFirst, isNatural := other.Is(Constant, 0), other.Same(x), s.sure(x).lo >= 0
		switch {
		case isNatural && (op == Divide && isZero || op == Modulo && isFirst):
			return New(Or, New(AtMost, y, Number(0)), New(Less, x, y))
		case op == Min && isFirst:
			return New(AtMost, x, y)
		case op == Max && isFirst:
			return New(AtLeast, x, y)
		case (op == Distance || op == Xor) && isZero:
			return New(Equal, x, y)
		case op.growth == keepsAPart && isZero && isNatural:
			return New(Equal, x, other)
		case op == bitCount && other.Is(Constant, 1) && isNatural, op == lowestBit && isFirst && s.sure(x).lo >= 1:
			return New(PowerOfTwo, x)
		}
	}
	return nil
}

// edgeOfRange: n < 2 is n = 1, where n is positive.
func edgeOfRange(s scale, e *Expr) *Expr {
	if !e.Op.IsComparison() || e.Args[1].Op != Constant {
		return nil
	}
	least, limit := s.sure(e.Args[0]).lo, float64(e.Args[1].Value)
	switch {
	case e.Op == AtMost && limit == least, e.Op == Less && limit == least+1:
		return New(Equal, e.Args[0], Number(int(least)))
	case e.Op == Greater && limit == least, e.Op == AtLeast && limit == least+1:
		return New(Unequal, e.Args[0], Number(int(least)))
	}
	return nil
}

// plainParity: n + 1 is odd when n is even, and a number from 0 to 2 is odd when it is 1.
func plainParity(s scale, e *Expr) *Expr {
	if e.Op != Odd && e.Op != Even {
		return nil
	}
	switch x := e.Args[0]; {
	case x.Op == Next || x.Op == Previous:
		return New(e.Op.opposite, x.Args[0])
	case x.Op == Distance:
		return New(e.Op, New(Subtract, x.Args...))
	case s.sure(x) == span(0, 2) && e.Op == Odd:
		return New(Equal, x, Number(1))
	case s.sure(x) == span(0, 2):
		return New(Unequal, x, Number(1))
	case s.sure(x) == span(0, 1):
		return New(Equal, x, Number(Indicator(e.Op == Odd)))
	}
	return nil
}

// bracketTest: [x < y] = 1 is x < y.
func bracketTest(_ scale, e *Expr) *Expr {
	if !e.Op.IsComparison() || e.Args[0].Op != AsNumber || e.Args[1].Op != Constant {
		return nil
	}
	truth, limit := e.Args[0].Args[0], e.Args[1].Value
	if e.Op.Binary(0, limit) == e.Op.Binary(1, limit) {
		return nil
	}
	return library.If(e.Op.Binary(1, limit) == 1, truth, Negate(truth))
}

// oddAsNumber: [x is odd] is x % 2.
func oddAsNumber(_ scale, e *Expr) *Expr {
	if e.Op != AsNumber || e.Args[0].Op != Odd {
		return nil
	}
	return New(Modulo, e.Args[0].Args[0], Number(2))
}

// smallQuotient: x / y <= 3 is x < 4 * y, where y is positive and no constant.
func smallQuotient(s scale, e *Expr) *Expr {
	if !e.Op.IsComparison() || e.isList || e.Args[0].Op != Divide || e.Args[1].Op != Constant {
		return nil
	}
	x, y := e.Args[0].Args[0], e.Args[0].Args[1]
	op := map[*Op]*Op{Less: Less, AtMost: Less, Greater: AtLeast, AtLeast: AtLeast}[e.Op]
	times := e.Args[1].Value + Indicator(e.Op == AtMost || e.Op == Greater)
	if op == nil || y.Op == Constant || s.sure(y).lo < 1 || times < 1 {
		return nil
	}
	return New(op, x, Linear(0, []int{times}, []*Expr{y}))
}

// clampedParity: min(x, 1) is odd when x > 0 or x is odd.
func clampedParity(_ scale, e *Expr) *Expr {
	if e.Op != Odd && e.Op != Even || e.isList || e.Args[0].Op != Min && e.Args[0].Op != Max {
		return nil
	}
	x, limit := e.Args[0].Args[0], e.Args[0].Args[1]
	if x.Op == Constant {
		x, limit = limit, x
	} else if limit.Op != Constant {
		return nil
	}
	isClamped := New(library.If(e.Args[0].Op == Min, AtLeast, AtMost), x, limit)
	return Choose(isClamped, Leaf(Truth, e.Op.Unary(limit.Value)), New(e.Op, x))
}

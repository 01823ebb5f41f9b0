package expr

// This file adds and drops the cases of a formula.

// WithCaseFor returns e with a case of its own for where a divisor is not positive, in which nothing is divided by it.
func (e *Expr) WithCaseFor(divisor *Expr) *Expr {
	var undivided func(e *Expr) *Expr
	undivided = func(e *Expr) *Expr {
		switch isDivided := e.Op.Family == Division && e.Args[1].Same(divisor); {
		case isDivided && e.Op == Modulo:
			return undivided(e.Args[0])
		case isDivided && !e.isList:
			return Number(0)
		}
		for i, arg := range e.Args {
			e = e.With(i, undivided(arg))
		}
		return e
	}
	return New(If, New(AtMost, divisor, Number(0)), undivided(e), e)
}

// Pruned returns e without each clause and case that it can spare. It asks serves about each shorter whole.
func (e *Expr) Pruned(serves func(shorter *Expr) bool) *Expr {
	if e.Op != And && e.Op != Or && e.Op != If || e.isList {
		return e
	}
	for _, arg := range e.Args[Indicator(e.Op == If):] {
		if serves(arg) {
			return arg.Pruned(serves)
		}
	}
	for i := range e.Args {
		e = e.With(i, e.Args[i].Pruned(func(shorter *Expr) bool { return serves(e.With(i, shorter)) }))
	}
	return e
}

// hasCase reports whether a part is all that e gives in some case.
func (e *Expr) hasCase(part *Expr) bool {
	return e == part || e.Op == If && (e.Args[1].hasCase(part) || e.Args[2].hasCase(part))
}

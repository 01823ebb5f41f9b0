// Package expr is the one language of explore's guesses. Every solver but that of sequences builds its expressions.
//
// An expression is a tree of operators (operators.go, special.go) over the columns of the input and their views
// (view.go and the files beside it). It may hold a table (lookup.go), a loop (pass.go, recurrence.go) or
// another guess (call.go).
// The package gives it a cost (cost.go, costs.go), a value (eval.go), bounds on its size (bounds.go, wide.go),
// its plainest form (plain.go), and its text in words (words.go) and in Go (code.go).
//
// A new operator is a helper in package library, a line in Operators, and a line in costs.
package expr

import (
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

// An Expr is a number, a letter or a truth (1 or 0), or a list of such. It never changes.
type Expr struct {
	Op    *Op
	Args  []*Expr
	Value int   // of a Constant, Letter, Truth or Word; the number of a Column; where a Place counts from
	View  *View // of a Viewed

	isList, isLetter  bool
	isWide, takesWide bool // it, or an argument, may outgrow 64 bits; see wide.go
}

// New applies an operator.
func New(op *Op, args ...*Expr) *Expr {
	e := &Expr{
		Op:       op,
		Args:     args,
		isList:   op.Kind == Reshape || op.Kind == OfTwo || op.Kind == Spread || op == Where,
		isLetter: op.Picks() && args[0].isLetter,
	}
	if op.isTermwise() {
		e.isList = slices.ContainsFunc(args, (*Expr).IsList)
	}
	return e
}

// Leaf returns a Constant, a Letter, a Truth, a Word or a Place.
func Leaf(op *Op, value int) *Expr { return &Expr{Op: op, Value: value, isLetter: op == Letter} }

// Number returns a Constant.
func Number(value int) *Expr { return Leaf(Constant, value) }

// OfColumn returns column i.
func OfColumn(columns input.Columns, i int) *Expr {
	return &Expr{Op: Column, Value: i, isList: columns[i].Kind.HasLength, isLetter: columns[i].Kind == input.Word}
}

// Negate returns the opposite of a truth.
func Negate(e *Expr) *Expr {
	switch e.Op {
	case Truth:
		return Leaf(Truth, 1-e.Value)
	case And:
		return New(Or, Negate(e.Args[0]), Negate(e.Args[1]))
	case Or:
		return New(And, Negate(e.Args[0]), Negate(e.Args[1]))
	case Differ:
		return New(Differ, e.Args[0], Negate(e.Args[1]))
	case If:
		return New(If, e.Args[0], Negate(e.Args[1]), Negate(e.Args[2]))
	case Self:
		return New(Not, e)
	case Not:
		return e.Args[0]
	}
	return New(e.Op.opposite, e.Args...)
}

// Choose returns "if condition then yes else no", as an And or an Or where a branch is a plain truth.
func Choose(condition, yes, no *Expr) *Expr {
	switch {
	case yes.Same(no) || condition.Is(Truth, 1):
		return yes
	case condition.Is(Truth, 0):
		return no
	case yes.Is(Truth, 1) && no.Op == Truth:
		return condition
	case no.Op == Truth && !yes.branches():
		return Choose(Negate(condition), no, yes)
	case yes.Is(Truth, 1) && !no.branches():
		return New(Or, condition, no)
	case yes.Op == Truth && !no.branches():
		return New(And, Negate(condition), no)
	case yes.lateness() > no.lateness():
		return New(If, Negate(condition), no, yes)
	}
	return New(If, condition, yes, no)
}

// lateness orders the two cases of an If: a plain one first, then one with cases, and last one that calls the formula.
func (e *Expr) lateness() int { return Indicator(e.Op == If) + 2*Indicator(e.Has(Self)) }

// Either is Choose for a condition that may itself have cases. It does not call the formula.
func Either(condition, yes, no *Expr) *Expr {
	if condition.Op == If {
		return Choose(condition.Args[0], Either(condition.Args[1], yes, no), Either(condition.Args[2], yes, no))
	}
	return Choose(condition, yes, no)
}

// branches reports whether e is written as statements. Those cannot stand inside an And or an Or.
func (e *Expr) branches() bool { return e.Op == If || e.Has(Self) || e.Op.callee != nil }

// IsList reports whether e is a list.
func (e *Expr) IsList() bool { return e.isList }

// IsLetter reports whether e is a letter or a list of them.
func (e *Expr) IsLetter() bool { return e.isLetter }

// isTermwise reports whether e is a list that an operator makes term by term.
func (e *Expr) isTermwise() bool { return e.isList && e.Op.isTermwise() }

// IsValue reports whether e is a number, a letter or a list of such that depends on the input, and neither branches
// nor calls the formula.
func (e *Expr) IsValue() bool {
	switch e.Op {
	case Column, Viewed, Count, Leading, At, AtVertex, Where:
		return true
	}
	return e.Op.Kind != Test && e.Op.Kind != special && !e.Has(Self)
}

// Is reports whether e is this leaf.
func (e *Expr) Is(op *Op, value int) bool { return e.Op == op && e.Value == value }

// Any reports whether e or any part of it passes a test.
func (e *Expr) Any(passes func(part *Expr) bool) bool {
	for _, arg := range e.Args {
		if arg.Any(passes) {
			return true
		}
	}
	return passes(e)
}

// Has reports whether op occurs in e.
func (e *Expr) Has(op *Op) bool { return e.Any(func(part *Expr) bool { return part.Op == op }) }

// ReadsList reports whether e looks at a list or at a view.
func (e *Expr) ReadsList() bool {
	return e.Any(func(part *Expr) bool { return part.isList || part.Op == Viewed })
}

// Parts returns the parts of e, each after its own, and e last.
func (e *Expr) Parts() (parts []*Expr) {
	for _, arg := range e.Args {
		parts = append(parts, arg.Parts()...)
	}
	return append(parts, e)
}

// Same reports whether two expressions are written alike.
func (e *Expr) Same(other *Expr) bool {
	return e.Op == other.Op && (e.View == other.View || e.View.Name == other.View.Name) &&
		e.Value == other.Value && e.isWide == other.isWide && slices.EqualFunc(e.Args, other.Args, (*Expr).Same)
}

// With returns e with another argument i.
func (e *Expr) With(i int, arg *Expr) *Expr {
	args := slices.Clone(e.Args)
	args[i] = arg
	return New(e.Op, args...)
}

// MakesSense reports whether e does no arithmetic on letters, and compares them only with letters.
func (e *Expr) MakesSense() bool {
	return !e.Any(func(part *Expr) bool {
		op, args := part.Op, part.Args
		switch {
		case op.IsComparison():
			return args[0].isLetter != args[1].isLetter
		case op == At:
			return args[1].isLetter
		}
		return !op.TakesLetters() && slices.ContainsFunc(args, (*Expr).IsLetter)
	})
}

// Answer returns a fixed answer to a question.
func Answer(q input.Question, answer int) *Expr {
	switch q.Sense {
	case input.Number:
		return Number(answer)
	case input.Choice:
		return Leaf(Word, answer)
	}
	return Leaf(Truth, answer)
}

// Joined joins some expressions by an operator of two, from the left.
func Joined(op *Op, all ...*Expr) *Expr {
	e := all[0]
	for _, next := range all[1:] {
		e = New(op, e, next)
	}
	return e
}

// IsMeasure reports whether e is a number that is read off the input, and not worked out from other numbers.
func (e *Expr) IsMeasure() bool {
	return e.Op.Kind == Fold || slices.Contains([]*Op{Column, Viewed, Count, Leading, At, AtVertex}, e.Op)
}

// Measures returns those that e is made of.
func (e *Expr) Measures() (measures []*Expr) {
	if e.IsMeasure() {
		return []*Expr{e}
	}
	for _, arg := range e.Args {
		for _, measure := range arg.Measures() {
			if !slices.ContainsFunc(measures, measure.Same) {
				measures = append(measures, measure)
			}
		}
	}
	return measures
}

// Package expr is the language of explore's formulas: its operators, what a formula costs,
// its value at a position, and how it reads in words and in Go.
package expr

import (
	"math/bits"
	"slices"

	"grundy/lib/judge/internal/explore/table"
)

// An Expr is a number, a truth (1 or 0), or a list of either. It never changes.
type Expr struct {
	Op    *Op
	Args  []*Expr
	Value int // of a Constant or Truth; the number of a Column; where a Place counts from

	isList bool
}

// New applies an operator.
func New(op *Op, args ...*Expr) *Expr {
	e := &Expr{Op: op, Args: args, isList: op.Kind == Reshape || op == Where}
	if op.Kind <= Test {
		e.isList = slices.ContainsFunc(args, func(arg *Expr) bool { return arg.isList })
	}
	return e
}

// Leaf returns a Constant, a Truth, a Column, TheList or a Place.
func Leaf(op *Op, value int) *Expr {
	return &Expr{Op: op, Value: value, isList: op == TheList}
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
	case yes.Op == Truth && no.Op == Truth && yes.Value == no.Value:
		return yes
	case yes.Op == Truth && no.Op == Truth:
		return []*Expr{Negate(condition), condition}[yes.Value]
	case no.Op == Truth && !yes.branches():
		return Choose(Negate(condition), no, yes)
	case yes.Op == Truth && yes.Value == 1 && !no.branches():
		return New(Or, condition, no)
	case yes.Op == Truth && !no.branches():
		return New(And, Negate(condition), no)
	case yes.Op == If && no.Op != If || yes.Has(Self) && !no.Has(Self):
		return New(If, Negate(condition), no, yes)
	}
	return New(If, condition, yes, no)
}

// branches reports whether e is written as statements. Those cannot stand inside an And or an Or.
func (e *Expr) branches() bool { return e.Op == If || e.Has(Self) }

// IsList reports whether e is a list.
func (e *Expr) IsList() bool { return e.isList }

// IsValue reports whether e is a number or a list of numbers that an operator makes without branching or calling the formula.
func (e *Expr) IsValue() bool {
	isMade := e.Op.Kind != Test && e.Op.Kind != special || e.Op == Count || e.Op == Leading || e.Op == At || e.Op == Where
	return isMade && !e.branches()
}

// Has reports whether op occurs in e.
func (e *Expr) Has(op *Op) bool {
	return e.Op == op || slices.ContainsFunc(e.Args, func(arg *Expr) bool { return arg.Has(op) })
}

// Same reports whether two expressions are written alike.
func (e *Expr) Same(other *Expr) bool {
	return e.Op == other.Op && e.Value == other.Value && slices.EqualFunc(e.Args, other.Args, (*Expr).Same)
}

// SharedCost is the cost of a part that the formula has already.
const SharedCost = 2

// ConstantCost returns the cost of a number.
func ConstantCost(value int) int {
	switch {
	case value < 0:
		return 2 + ConstantCost(-value)
	case value <= 2:
		return 2
	case value <= 4:
		return value
	}
	return 2 * bits.Len(uint(value))
}

// Cost returns about how many bits it takes to state e.
func (e *Expr) Cost() int {
	var seen []*Expr
	var cost func(e *Expr) int
	cost = func(e *Expr) int {
		switch {
		case e.Op == Constant:
			return ConstantCost(e.Value)
		case e.Op == Place:
			return e.Op.Cost + e.Value
		case len(e.Args) > 0 && slices.ContainsFunc(seen, e.Same):
			return min(SharedCost+Indicator(e.isList), e.Cost())
		}
		sum := e.Op.Cost
		for i, arg := range e.Args {
			// A test for zero is as plain as one for odd, and a call names only the columns that it changes.
			isPlain := e.Op.Kind == Test && arg.Op == Constant && arg.Value == 0 || e.Op == Self && arg.Op == Column && arg.Value == i
			if !isPlain {
				sum += cost(arg)
			}
		}
		seen = append(seen, e)
		return sum
	}
	return cost(e)
}

// An Env is where a formula is worked out.
type Env struct {
	table.Position
	// Self gives the formula's value at another position.
	Self func(table.Position) int
}

// Eval returns the value of a number or a truth.
func (e *Expr) Eval(env *Env) int {
	op, args := e.Op, e.Args
	switch {
	case op.Unary != nil:
		return op.Unary(args[0].Eval(env))
	case op.Binary != nil:
		return op.Binary(args[0].Eval(env), args[1].Eval(env))
	case op.Fold != nil:
		return op.Fold(args[0].Terms(env))
	}
	switch op {
	case Column:
		return env.Ints[e.Value]
	case Count:
		return termSum(args[0].Terms(env))
	case Leading:
		return termPlace(args[0].Terms(env), 0)
	case At:
		return termAt(args[0].Terms(env), args[1].Eval(env))
	case And:
		return Indicator(args[0].Eval(env) == 1 && args[1].Eval(env) == 1)
	case Or:
		return Indicator(args[0].Eval(env) == 1 || args[1].Eval(env) == 1)
	case Differ:
		return args[0].Eval(env) ^ args[1].Eval(env)
	case If:
		return args[2-args[0].Eval(env)].Eval(env)
	case Not:
		return 1 - args[0].Eval(env)
	case Self:
		return env.Self(e.Callee(env))
	}
	return e.Value
}

// Callee returns the position at which a Self calls the formula.
func (e *Expr) Callee(env *Env) table.Position {
	next := table.Position{Ints: make([]int, len(e.Args))}
	for i, arg := range e.Args {
		next.Ints[i] = arg.Eval(env)
	}
	return next
}

// Terms returns the value of a list, which the caller must not change.
func (e *Expr) Terms(env *Env) []int {
	op, args := e.Op, e.Args
	switch {
	case op == TheList:
		return env.List
	case op.Kind == Reshape:
		return op.Reshape(args[0].Terms(env))
	case op == Where:
		holds := args[0].Terms(env)
		return termWhere(args[0].Args[0].Terms(env), func(_, i int) bool { return holds[i] == 1 })
	case len(args) == 1:
		return termEach(args[0].Terms(env), func(x, _ int) int { return op.Unary(x) })
	}
	side := Indicator(!args[0].isList) // of the list
	other := args[1-side]
	value, step := other.Eval(env), Indicator(other.Op == Place)
	return termEach(args[side].Terms(env), func(x, i int) int {
		if side == 0 {
			return op.Binary(x, value+step*i)
		}
		return op.Binary(value+step*i, x)
	})
}

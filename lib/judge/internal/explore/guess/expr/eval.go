package expr

import (
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// Liberties are the ways in which an expression has had a value where plain mathematics gives it none, or leaves a doubt.
type Liberties uint8

const (
	ZeroDivisor      Liberties = 1 << iota // or a negative one
	NegativeDividend                       // which is rounded down
	MissingTerm                            // past the end of a list, or the least of none
	Overflow                               // the answer outgrows 64 bits
	NoValue                                // a view or a call of the formula had none, so the result means nothing
)

// An Env is an input at which expressions are worked out. It remembers their views.
type Env struct {
	Input input.Input
	Taken Liberties // so far
	// Self gives the formula's value at another input, if it is known.
	Self func(from, to input.Input) (int, bool)

	viewed []viewed
	path   uint64 // see guess.Tally
}

type viewed struct {
	terms           []int
	isKnown, exists bool
}

func (env *Env) view(e *Expr) []int {
	for len(env.viewed) <= e.Value {
		env.viewed = append(env.viewed, viewed{})
	}
	v := &env.viewed[e.Value]
	if !v.isKnown {
		v.terms, v.exists = e.View.Terms(env.Input)
		v.isKnown = true
	}
	env.takeIf(!v.exists, NoValue)
	return v.terms
}

// near is the difference from which two sides of a comparison count as far apart.
const near = 2

// pass adds a step to the path.
func (env *Env) pass(value int) { env.path = guess.PathWith(env.path, value) }

func (env *Env) takeIf(condition bool, liberty Liberties) {
	if condition {
		env.Taken |= liberty
	}
}

func (env *Env) apply(op *Op, a, b int) int {
	if op.Family == Division {
		env.takeIf(b <= 0, ZeroDivisor)
		env.takeIf(a < 0, NegativeDividend)
	}
	return op.Binary(a, b)
}

// Eval returns the value of an expression that is no list.
func (e *Expr) Eval(env *Env) int {
	op, args := e.Op, e.Args
	switch {
	case e.isWide || e.takesWide:
		value := e.evalWide(env)
		env.takeIf(!value.IsInt64(), Overflow)
		return int(value.Int64())
	case op.Unary != nil:
		value := op.Unary(args[0].Eval(env))
		if op.Kind == Test || op.growth == countsBits {
			env.pass(value)
		}
		return value
	case op.Binary != nil:
		a, b := args[0].Eval(env), args[1].Eval(env)
		if op.Kind == Test || op.Family == Order {
			env.pass(max(-near, min(a-b, near)))
		}
		return env.apply(op, a, b)
	case op.Fold != nil:
		terms := args[0].Terms(env)
		env.takeIf(len(terms) < op.needs, MissingTerm)
		return op.Fold(terms)
	}
	switch op {
	case Column:
		return env.Input[e.Value][0]
	case View:
		return termFirst(env.view(e))
	case Count:
		return termSum(args[0].Terms(env))
	case Leading:
		return termPlace(args[0].Terms(env), 0)
	case At, AtVertex:
		terms, place := args[0].Terms(env), args[1].Eval(env)
		env.takeIf(place < 0 || place >= len(terms), MissingTerm)
		return termAt(terms, place)
	case And:
		return Indicator(args[0].Holds(env) && args[1].Holds(env))
	case Or:
		return Indicator(args[0].Holds(env) || args[1].Holds(env))
	case Differ:
		return args[0].Eval(env) ^ args[1].Eval(env)
	case If:
		return e.branch(env).Eval(env)
	case Not:
		return 1 - args[0].Eval(env)
	case Self:
		value, isKnown := env.Self(env.Input, e.callee(env))
		env.takeIf(!isKnown, NoValue)
		return value
	}
	return e.Value
}

// Holds returns the value of a truth.
func (e *Expr) Holds(env *Env) bool { return e.Eval(env) == 1 }

// branch returns the case of e that applies.
func (e *Expr) branch(env *Env) *Expr {
	switch {
	case e.Op != If:
		return e
	case e.Args[0].Holds(env):
		return e.Args[1].branch(env)
	}
	return e.Args[2].branch(env)
}

// callee returns the input at which a Self calls the formula.
func (e *Expr) callee(env *Env) input.Input {
	values := make([]int, len(e.Args))
	for i, arg := range e.Args {
		values[i] = arg.Eval(env)
	}
	return input.Numbers(values...)
}

// Terms returns the value of a list, which the caller must not change. Lists side by side end with the shortest.
func (e *Expr) Terms(env *Env) []int {
	op, args := e.Op, e.Args
	switch {
	case op == Column:
		return env.Input[e.Value]
	case op == View:
		return env.view(e)
	case op.Kind == Reshape:
		return op.Reshape(args[0].Terms(env))
	case op == Where:
		holds := args[1].Terms(env)
		return termWhere(termZip(args[0].Terms(env), holds), func(_, i int) bool { return holds[i] == 1 })
	case len(args) == 1:
		return termEach(args[0].Terms(env), func(x, _ int) int { return op.Unary(x) })
	case args[0].isList && args[1].isList:
		others := args[1].Terms(env)
		return termEach(termZip(args[0].Terms(env), others), func(x, i int) int { return env.apply(op, x, others[i]) })
	case args[0].isList:
		value, step := args[1].Eval(env), Indicator(args[1].Op == Place)
		return termEach(args[0].Terms(env), func(x, i int) int { return env.apply(op, x, value+step*i) })
	}
	value, step := args[0].Eval(env), Indicator(args[0].Op == Place)
	return termEach(args[1].Terms(env), func(x, i int) int { return env.apply(op, value+step*i, x) })
}

package expr

import (
	"cmp"
	"slices"

	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// Conventions give an expression a value where plain mathematics gives it none, or where languages differ.
type Conventions uint8

const (
	ZeroDivisor      Conventions = 1 << iota // or a negative one
	NegativeDividend                         // which is rounded down
	NegativePlace                            // in a slice
	MissingTerm                              // past the end of a list, or the least of none
)

// An Env is an input at which expressions are worked out. It remembers their views.
type Env struct {
	Input input.Input
	Taken Conventions // so far
	Err   error       // why a part had no value, so that the result means nothing
	// Self gives the formula's value at another input, if it is known.
	Self func(from, to input.Input) (int, bool)

	viewed []viewed
	forest *game.Forest
	path   uint64
	tally  *guess.Tally // if the path is wanted
}

type viewed struct {
	*View
	terms  []int
	exists bool
}

// Reset forgets what happened in earlier expressions.
func (env *Env) Reset() { env.Taken, env.Err = 0, nil }

func (env *Env) fail(err error) { env.Err = cmp.Or(env.Err, err) }

func (env *Env) view(v *View) []int {
	at := 0
	for at < len(env.viewed) && env.viewed[at].View != v {
		at++
	}
	if at == len(env.viewed) {
		terms, exists := v.Terms(env)
		at, env.viewed = len(env.viewed), append(env.viewed, viewed{View: v, terms: terms, exists: exists})
	}
	if !env.viewed[at].exists {
		env.fail(guess.ErrOutside)
	}
	return env.viewed[at].terms
}

// near is the difference from which two sides of a comparison count as far apart.
const near = 2

// step adds a step to the path.
func (env *Env) step(value int) { env.path = guess.PathWith(env.path, value) }

// noteCancelling is for terms whose xor is 0. Equal terms cancel whatever they are worth, so it is only the
// others that test a formula for the values. Each greatest one of those makes a new path.
func (env *Env) noteCancelling(terms []int) {
	const mostTerms, mostValue = 5, 32 // beyond these, paths are alike
	unpaired := slices.DeleteFunc(library.Unpaired(terms), func(x int) bool { return x == 0 })
	env.step(min(len(unpaired), mostTerms))
	env.step(min(library.Last(unpaired), mostValue))
	env.tally.Cancels = env.tally.Cancels || len(unpaired) > 0
}

func (env *Env) takeIf(condition bool, convention Conventions) {
	if condition {
		env.Taken |= convention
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
	case op == Column:
		return env.Input[e.Value][0]
	case e.isWide || e.takesWide:
		value := e.evalWide(env)
		if !value.IsInt64() {
			env.fail(guess.ErrOverflow)
		}
		return int(value.Int64())
	case op.Unary != nil:
		value := op.Unary(args[0].Eval(env))
		if op.Kind == Test || op.growth == countsBits {
			env.step(value)
		}
		return value
	case op.Binary != nil:
		a, b := args[0].Eval(env), args[1].Eval(env)
		if op.Kind == Test || op.Family == Order {
			env.step(max(-near, min(a-b, near)))
		}
		if a == 0 && env.tally != nil && op.Kind == Test && args[0].Op == XorAll && args[1].Is(Constant, 0) {
			env.noteCancelling(args[0].Args[0].Terms(env))
		}
		return env.apply(op, a, b)
	case op.Fold != nil:
		terms := args[0].Terms(env)
		env.takeIf(len(terms) < op.needs, MissingTerm)
		return op.Fold(terms)
	}
	return e.evalSpecial(env)
}

func (e *Expr) evalSpecial(env *Env) int {
	op, args := e.Op, e.Args
	switch op {
	case Viewed:
		return library.First(env.view(e.View))
	case Count:
		return library.Sum(args[0].Terms(env))
	case Leading:
		return library.Place(args[0].Terms(env), 0)
	case At, AtVertex:
		terms, place := args[0].Terms(env), args[1].Eval(env)
		env.takeIf(place < 0 || place >= len(terms), MissingTerm)
		return library.At(terms, place)
	case And:
		return Indicator(args[0].Holds(env) && args[1].Holds(env))
	case Or:
		return Indicator(args[0].Holds(env) || args[1].Holds(env))
	case If:
		return e.branch(env).Eval(env)
	case Not:
		return 1 - args[0].Eval(env)
	case Self:
		value, isKnown := env.Self(env.Input, Arguments(e.Args, env))
		if !isKnown {
			env.fail(guess.ErrOutside)
		}
		return value
	}
	switch {
	case op.callee != nil:
		return op.callee.eval(env, Arguments(e.Args, env))
	case op.many != nil:
		values := make([]int, len(args))
		for i, arg := range args {
			values[i] = arg.Eval(env)
		}
		value := op.many(env, values)
		env.step(value)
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

// Terms returns the value of a list, which the caller must not change. Lists side by side end with the shortest.
func (e *Expr) Terms(env *Env) []int {
	op, args := e.Op, e.Args
	switch {
	case op == Column:
		return env.Input[e.Value]
	case op == Viewed:
		return env.view(e.View)
	case op.Kind == Spread:
		return op.spread(args[0].Eval(env))
	case op.Kind == Reshape:
		return op.Reshape(args[0].Terms(env))
	case op.Kind == OfTwo:
		both := Arguments(args, env)
		env.takeIf(!args[1].isList && both[1][0] < 0, NegativePlace)
		return op.ofTwo(both[0], both[1])
	case op == Where:
		holds := args[1].Terms(env)
		return library.Where(library.Zip(args[0].Terms(env), holds), func(_, i int) bool { return holds[i] == 1 })
	case op.Unary != nil:
		return library.Each(args[0].Terms(env), func(x, _ int) int { return op.Unary(x) })
	}
	var room [3]operand // enough for all but a call or a set
	operands, length := room[:0], input.MaxLength
	for _, arg := range args {
		o := operand{isList: arg.isList}
		if o.isList {
			o.terms = arg.Terms(env)
			length = min(length, len(o.terms))
		} else {
			o.first, o.step = arg.Eval(env), Indicator(arg.Op == Place)
		}
		operands = append(operands, o)
	}
	terms := make([]int, length)
	if op.Binary != nil {
		for i := range terms {
			terms[i] = env.apply(op, operands[0].at(i), operands[1].at(i))
		}
		return terms
	}
	values := make([]int, len(args))
	for i := range terms {
		for j := range values {
			values[j] = operands[j].at(i)
		}
		terms[i] = op.many(env, values)
	}
	return terms
}

// An operand has a value beside each term of a list.
type operand struct {
	terms       []int
	first, step int // if it is no list
	isList      bool
}

func (o *operand) at(i int) int {
	if o.isList {
		return o.terms[i]
	}
	return o.first + o.step*i
}

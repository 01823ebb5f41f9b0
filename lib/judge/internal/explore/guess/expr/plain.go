package expr

import (
	"cmp"
	"slices"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// A rule returns a plainer expression with the same value on the ranges, or nil. The arguments of e are plain already.
type rule func(s scale, e *Expr) *Expr

var rules = []rule{
	knownTruth, knownNumber, knownTerms, plainCases, neutralOperand, knownOrder, plainOrder, telescope, plainLength,
	mapFirst, constantLast, usualOrder, noneAtAll, unshiftedTerms, allAtTheLeast,
	hiddenComparison, smallQuotient, clampedParity, bracketTest, edgeOfRange, plainParity, oddAsNumber,
	collectSum, collectSides,
}

// Plain returns an expression as a person would write it. Within the columns' ranges it has the same values and limits.
func (e *Expr) Plain(columns input.Columns) *Expr {
	limits := e.limits(columns)
	exact := limits.Narrow(columns)
	r := rewriter{scale: scaleOf(exact), left: mostRewrites * len(e.Parts())}
	if plain := r.plain(e); plain.isWithinReach(exact) {
		return plain
	}
	return e
}

// mostRewrites is how many rewrites each part of an expression may take, so that rewriting ends whatever the rules are.
const mostRewrites = 20

// A rewriter applies the rules until none applies, or none is left.
type rewriter struct {
	scale
	left int
}

func (r *rewriter) plain(e *Expr) *Expr {
	for i, arg := range e.Args {
		e = e.With(i, r.plain(arg))
	}
	if r.left <= 0 || e.Op != If && e.Has(Self) {
		return e // a call keeps the form in which it can be followed
	}
	for _, rule := range rules {
		if plainer := rule(r.scale, e); plainer != nil && !plainer.Same(e) {
			r.left--
			return r.plain(plainer)
		}
	}
	return e
}

// sure returns the bounds of e, but for any that is too large for a float64 to hold exactly.
func (s scale) sure(e *Expr) interval { return s.bounds(e).rounded() }

// decided returns the value that a comparison has throughout the ranges, if it has just one.
func (s scale) decided(e *Expr) (value int, ok bool) {
	if !e.Op.IsComparison() {
		return 0, false
	}
	a, b := s.sure(e.Args[0]), s.sure(e.Args[1])
	var outcomes []int
	for order, isPossible := range []bool{a.lo < b.hi, a.lo <= b.hi && b.lo <= a.hi, a.hi > b.lo} {
		if isPossible {
			outcomes = append(outcomes, e.Op.Binary(order, 1))
		}
	}
	return library.First(outcomes), len(slices.Compact(outcomes)) == 1
}

// knownTruth: n < 0 is false.
func knownTruth(s scale, e *Expr) *Expr {
	if value, ok := s.decided(e); ok && !e.isList {
		return Leaf(Truth, value)
	}
	return nil
}

// knownNumber: 2 + 1 is 3, and 3 is odd.
func knownNumber(_ scale, e *Expr) *Expr {
	switch {
	case e.Op.Kind > Test || len(e.Args) == 0 ||
		slices.ContainsFunc(e.Args, func(arg *Expr) bool { return arg.Op != Constant }):
		return nil
	case e.Op.Kind == Test:
		return Leaf(Truth, e.Eval(new(Env)))
	}
	return Number(e.Eval(new(Env)))
}

// knownTerms: leading_run(x != 0 for x in a) is len(a), where no term is 0.
func knownTerms(s scale, e *Expr) *Expr {
	if e.Op != Count && e.Op != Leading && e.Op != Where {
		return nil
	}
	test := e.Args[len(e.Args)-1]
	value, ok := s.decided(test)
	switch sources := sourcesOf(e.Args...); {
	case !ok || len(sources) > 1 || e.Op == Where && value == 0:
		return nil
	case e.Op == Where:
		return e.Args[0]
	case value == 1:
		return New(Length, sources[0])
	}
	return Number(0)
}

// plainCases drops the cases and clauses that are decided, and puts the case of an equality first.
func plainCases(_ scale, e *Expr) *Expr {
	switch args := e.Args; {
	case e.isList:
		return nil
	case e.Op == If && args[0].Op == Unequal && args[2].Op != If && !args[2].Has(Self):
		return Choose(Negate(args[0]), args[2], args[1])
	case e.Op == If:
		return Choose(args[0], args[1], args[2])
	case e.Op != And && e.Op != Or:
		return nil
	}
	neutral := Indicator(e.Op == And)
	for i, arg := range e.Args {
		if arg.Is(Truth, neutral) {
			return e.Args[1-i]
		} else if arg.Op == Truth {
			return arg
		}
	}
	return nil
}

// neutralOperand: x * 1, x / 1 and x ^ 0 are x.
func neutralOperand(_ scale, e *Expr) *Expr {
	neutral, hasOne := map[*Op]int{Multiply: 1, Divide: 1, Xor: 0, BitOr: 0}[e.Op]
	switch {
	case hasOne && e.Args[1].Is(Constant, neutral):
		return e.Args[0]
	case hasOne && e.Op.Commutes && e.Args[0].Is(Constant, neutral):
		return e.Args[1]
	}
	return nil
}

// knownOrder: |1 - n| is n - 1, and max(1, n) is n, where n is positive.
func knownOrder(s scale, e *Expr) *Expr {
	if e.Op != Distance && e.Op != Min && e.Op != Max {
		return nil
	}
	for i, less := range e.Args {
		greater := e.Args[1-i]
		switch {
		case s.sure(less).hi > s.sure(greater).lo:
		case e.Op == Distance:
			return New(Subtract, greater, less)
		case e.Op == Min && !greater.isList:
			return less
		case e.Op == Max && !less.isList:
			return greater
		}
	}
	return nil
}

// plainOrder: last(sorted(a)) is max(a), and sum(reversed(a)) is sum(a).
func plainOrder(s scale, e *Expr) *Expr {
	if e.Op.Kind != Fold && e.Op.Kind != Reshape {
		return nil
	}
	list, order := e.Args[0], e.Args[0].Op
	switch {
	case order == Sorted || order == Descending || order == Reversed:
		list = list.Args[0]
		if e.Op.Commutes {
			return New(e.Op, list)
		}
	case order == Column && s.columns[list.Value].Sorted:
		order = Sorted
	}
	same := map[[2]*Op]*Op{
		{First, Sorted}: Least, {Last, Sorted}: Greatest, {Reversed, Sorted}: Descending,
		{First, Descending}: Greatest, {Last, Descending}: Least, {Reversed, Descending}: Sorted,
		{First, Reversed}: Last, {Last, Reversed}: First,
	}
	if op := same[[2]*Op{e.Op, order}]; op != nil {
		return New(op, list)
	}
	return nil
}

// telescope: sum(gaps(a)) is last(a) - first(a).
func telescope(_ scale, e *Expr) *Expr {
	if e.Op == Last && e.Args[0].Op == PrefixSums {
		return New(Sum, e.Args[0].Args[0])
	}
	if e.Op != Sum || e.Args[0].Op != gaps && e.Args[0].Op != steps {
		return nil
	}
	list := e.Args[0].Args[0]
	if e.Args[0].Op == steps {
		return New(Last, list)
	}
	return New(Subtract, New(Last, list), New(First, list))
}

// plainLength: len(odd_places(a)) is len(a) / 2, and len(x for x in a if x > 1) is count(x > 1 for x in a).
func plainLength(s scale, e *Expr) *Expr {
	if e.Op != Length {
		return nil
	}
	if sources := sourcesOf(e.Args[0]); e.Args[0].isTermwise() &&
		!slices.ContainsFunc(sources[1:], func(other *Expr) bool {
			return other.Op != Column || sources[0].Op != Column || s.columns[other.Value].Group == 0 ||
				s.columns[other.Value].Group != s.columns[sources[0].Value].Group
		}) {
		return New(Length, sources[0])
	}
	switch list := e.Args[0]; list.Op {
	case Viewed:
		return New(Length, cmp.Or(list.View.source, list))
	case oddPlaces:
		return New(Divide, New(Length, list.Args[0]), Number(2))
	case evenPlaces, fromTheEnd:
		return New(Divide, New(Next, New(Length, list.Args[0])), Number(2))
	case Where:
		if len(sourcesOf(list.Args...)) == len(sourcesOf(list.Args[1])) {
			return New(Count, list.Args[1])
		}
	}
	return nil
}

// mapFirst makes one comprehension of two: x + 1 for x in [x for x in a if x is odd].
func mapFirst(_ scale, e *Expr) *Expr {
	at := slices.IndexFunc(e.Args, func(arg *Expr) bool { return arg.Op == Where })
	// The terms that are left out may be beyond the operator, or be zeros to divide by.
	if e.Op.Kind > Binary || e.Op == AsNumber || at < 0 || e.Op.Largest != 0 || e.Op.Family == Division && at == 1 {
		return nil
	}
	if other := e.Args[len(e.Args)-1-at]; e.Op.Kind == Binary && (other.isList || other.Op == Place) {
		return nil
	}
	return e.Args[at].With(0, e.With(at, e.Args[at].Args[0]))
}

// constantLast: 2 < n is n > 2.
func constantLast(_ scale, e *Expr) *Expr {
	isFixed := func(arg *Expr) bool { return arg.Op == Constant || arg.Op == Letter }
	switch {
	case len(e.Args) != 2 || !isFixed(e.Args[0]) || isFixed(e.Args[1]):
	case e.Op.IsComparison():
		return New(e.Op.mirror, e.Args[1], e.Args[0])
	case e.Op == Distance || e.Op == Add:
		return New(e.Op, e.Args[1], e.Args[0])
	}
	return nil
}

// usualOrder: last(a) = first(a) is first(a) = last(a).
func usualOrder(_ scale, e *Expr) *Expr {
	if e.Op != Equal && e.Op != Unequal || e.Args[0].Op.Kind != Fold || e.Args[1].Op.Kind != Fold {
		return nil
	} else if slices.Index(Operators, e.Args[0].Op) > slices.Index(Operators, e.Args[1].Op) {
		return New(e.Op, e.Args[1], e.Args[0])
	}
	return nil
}

// noneAtAll: sum(x % 3 for x in a) = 0 is none(x % 3 != 0 for x in a).
func noneAtAll(s scale, e *Expr) *Expr {
	if e.Op != Equal && e.Op != Unequal || !e.Args[1].Is(Constant, 0) ||
		e.Args[0].Op != Sum && e.Args[0].Op != Greatest {
		return nil
	}
	if list := e.Args[0].Args[0]; list.isTermwise() && s.sure(list).lo >= 0 {
		return e.With(0, New(Count, New(Unequal, list, e.Args[1])))
	}
	return nil
}

// unshiftedTerms: x - 1 = 0 for x in a is x = 1 for x in a.
func unshiftedTerms(_ scale, e *Expr) *Expr {
	if !e.Op.IsComparison() || !e.isList || e.Args[1].Op != Constant {
		return nil
	}
	switch shifted := e.Args[0]; shifted.Op {
	case Previous:
		return New(e.Op, shifted.Args[0], Number(e.Args[1].Value+1))
	case Next:
		return New(e.Op, shifted.Args[0], Number(e.Args[1].Value-1))
	}
	return nil
}

// allAtTheLeast: all(x = 1 for x in a) is max(a) = 1, where a has terms and they are positive.
func allAtTheLeast(s scale, e *Expr) *Expr {
	if e.Op != Equal && e.Op != Unequal || !e.Args[1].Is(Constant, 0) || e.Args[0].Op != Count ||
		e.Args[0].Args[0].Op != Unequal {
		return nil
	}
	list, least := e.Args[0].Args[0].Args[0], e.Args[0].Args[0].Args[1]
	if list.Op != Column || least.Op != Constant {
		return nil
	}
	if column := s.columns[list.Value]; column.Lengths.Lo > 0 && column.Values.Lo == least.Value {
		return New(e.Op, New(Greatest, list), least)
	}
	return nil
}

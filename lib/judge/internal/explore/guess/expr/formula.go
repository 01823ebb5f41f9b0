package expr

import (
	"errors"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// A Formula is an expression for the answers to a question. It is a guess.Guess.
type Formula struct {
	Body *Expr // a truth stands for the answer 1 or 0
	// Conventions are those that it is known to take on valid inputs. Its statement explains them.
	Conventions Conventions
	Tally       *guess.Tally

	Kind     string // its Name, if that is more than "a formula"
	wide     *Expr  // the Body with its wide parts marked
	question input.Question
	limits   guess.Limits
	exact    input.Columns // the ranges within the limits
}

// NewFormula returns the formula that answers a question with body.
func NewFormula(q input.Question, body *Expr) *Formula {
	f := &Formula{Body: body, wide: body, Tally: guess.NewTally(), question: q, limits: body.limits(q.Columns)}
	f.exact = f.limits.Narrow(q.Columns)
	if wide, ok := scaleOf(f.exact).widened(body, false); ok {
		f.wide = wide
	}
	return f
}

// ErrNoProgress is the error of a formula that calls itself in circles.
var ErrNoProgress = errors.New("the formula calls itself at an input that is no smaller, or is out of range")

// Name implements guess.Guess.
func (f *Formula) Name() string {
	if f.Body.isDelegated(f.exact) {
		return f.Body.Op.callee.Guess.Name()
	} else if f.Kind != "" {
		return f.Kind
	}
	return "a formula in " + strings.Join(f.question.Columns.Names(), ", ")
}

// Question returns the one that it answers.
func (f *Formula) Question() input.Question { return f.question }

// Limits implements guess.Guess.
func (f *Formula) Limits() guess.Limits { return f.limits }

// At implements guess.Guess.
func (f *Formula) At(in input.Input) (int, error) {
	env := &Env{Input: f.exact.Normal(in), tally: f.Tally}
	answer, steps, err := f.Follow(env, f.Tally.Most)
	f.Tally.Taken += steps
	f.Tally.Path = guess.PathWith(f.Tally.Path, int(env.path))
	return answer, err
}

// AtModulo implements guess.Modular.
func (f *Formula) AtModulo(in input.Input, mod int) (int, error) {
	env := &Env{Input: f.exact.Normal(in)}
	if body, ok := f.bodyAt(env.Input); ok {
		e := body.branch(env)
		if e.isWide {
			return library.Narrow(library.Wide(e.evalWide(env), "%", library.Big(mod))), env.Err
		} else if e.Op.callee != nil {
			if modular, ok := e.Op.callee.Guess.(guess.Modular); ok {
				return modular.AtModulo(Arguments(e.Args, env), mod)
			}
		}
	}
	answer, err := f.At(in)
	return library.Reduce(answer, mod), err
}

// Traits implements guess.Guess.
func (f *Formula) Traits() (traits guess.Traits) {
	for _, e := range f.Body.Parts() {
		own := guess.Traits{Factors: e.Op.time == byTrialDivision, CallsHint: e.Op == Viewed && e.View.IsHint}
		if e.Op == Constant {
			own.Constants = []int{library.Abs(e.Value)}
		} else if e.Op.callee != nil {
			own = e.Op.callee.Traits()
		}
		traits.Factors, traits.CallsHint = traits.Factors || own.Factors, traits.CallsHint || own.CallsHint
		traits.Constants = append(traits.Constants, own.Constants...)
	}
	return traits
}

// Follow is At for an input in Normal form.
// The formula may call itself so many times, and Follow returns how often it did.
func (f *Formula) Follow(env *Env, mostSteps int) (answer, steps int, err error) {
	body, ok := f.bodyAt(env.Input)
	if !ok {
		return 0, 0, guess.ErrOutside
	}
	// A formula calls itself only as its last step, perhaps adding 1 or taking the opposite.
	added, flipped := 0, 0
	for ; ; steps++ {
		e := body.branch(env)
		if !e.Has(Self) {
			answer = (e.Eval(env) ^ flipped) + added
			return answer, steps, env.Err
		}
		if e.Op != Self {
			added += Indicator(e.Op == Next)
			flipped ^= Indicator(e.Op == Not)
			e = e.Args[0]
		}
		next := Arguments(e.Args, env)
		body, ok = f.bodyAt(next)
		if steps == mostSteps {
			return 0, steps, guess.ErrTooSlow
		} else if !IsSmaller(next, env.Input) || !ok {
			return 0, steps, ErrNoProgress
		}
		env = &Env{Input: next}
	}
}

// IsSmaller reports whether the numbers of one input add up to less in size than another's, as those of a call must.
func IsSmaller(a, b input.Input) bool {
	difference := 0
	for i := range a {
		difference += library.Abs(a[i][0]) - library.Abs(b[i][0])
	}
	return difference < 0
}

// bodyAt returns the body to work out at an input, which may be beyond the ranges, or false if it is out
// of reach there.
func (f *Formula) bodyAt(in input.Input) (*Expr, bool) {
	var wider input.Columns
	for i, c := range f.exact {
		terms, length := c.Cells(in[i]), c.Length(in[i])
		if len(terms) == 0 {
			continue
		}
		least, greatest := slices.Min(terms), slices.Max(terms)
		if c.Kind.HasValues && (least < c.Values.Lo || greatest > c.Values.Hi) ||
			c.Kind.HasLength && length > c.Lengths.Hi {
			if wider == nil {
				wider = slices.Clone(f.exact)
			}
			wider[i].Values = input.Range{Lo: min(least, c.Values.Lo), Hi: max(greatest, c.Values.Hi)}
			wider[i].Lengths.Hi = max(length, c.Lengths.Hi)
		}
	}
	if wider == nil {
		return f.wide, true
	}
	return scaleOf(wider).widened(f.Body, false)
}

// ordered returns the Sorted columns whose order the formula reads.
func (f *Formula) ordered() (columns []int) {
	for i, c := range f.exact {
		if c.Sorted && f.Body.readsOrder(i, false) {
			columns = append(columns, i)
		}
	}
	return columns
}

// readsOrder reports whether the order of a column's terms may matter. That of e's own terms matters if inOrder.
func (e *Expr) readsOrder(column int, inOrder bool) bool {
	switch {
	case e.Op == Column:
		return e.Value == column && inOrder
	case e.isTermwise() || e.Op == Where:
		inOrder = inOrder || len(sourcesOf(e.Args...)) > 1 ||
			slices.ContainsFunc(e.Args, func(arg *Expr) bool { return arg.Op == Place })
	case e.Op == Without:
		return e.Args[0].readsOrder(column, inOrder) || e.Args[1].readsOrder(column, false)
	default:
		inOrder = e.Op != Common && !e.Op.Commutes && e.Op != Count && e.Op.callee == nil
	}
	return slices.ContainsFunc(e.Args, func(arg *Expr) bool { return arg.readsOrder(column, inOrder) })
}

// isTruth reports whether e is a truth, or has one as a case.
func (e *Expr) isTruth() bool {
	if e.Op == If {
		return e.Args[1].isTruth() || e.Args[2].isTruth()
	}
	return e.Op == Truth || e.Op.growth == decides
}

// OfOneHeap returns the value of one term, if the formula says that the xor of such values over the only list decides.
// The guess answers a question of one integer. It is nil for any other formula.
func (f *Formula) OfOneHeap(heap input.Question) guess.Guess {
	e := f.Body
	if (e.Op == Equal || e.Op == Unequal) && e.Args[1].Is(Constant, 0) {
		e = e.Args[0]
	}
	var list *Expr
	switch {
	case e.Op == XorAll:
		list = e.Args[0]
	case (e.Op == Odd || e.Op == Even) && (e.Args[0].Op == Sum || e.Args[0].Op == Count):
		list = New(Modulo, e.Args[0].Args[0].asNumber(), Number(2))
	default:
		return nil
	}
	readsMore := func(part *Expr) bool {
		return part.Op == Place || part.ReadsList() && part.Op != Column && !part.isTermwise()
	}
	if list.Any(readsMore) {
		return nil
	} else if list.Op.callee != nil && list.Args[0].Op == Column {
		return list.Op.callee.Guess
	}
	return NewFormula(heap, list.Substituted(Variable(0)))
}

package expr

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/judge/internal/explore/input"
)

func text(e *Expr) string { return NewFormula(input.Question{Columns: columns}, e).Text() }

func envsOf(count int) (envs []*Env) {
	for _, in := range inputs(count) {
		envs = append(envs, &Env{Input: columns.Normal(in)})
	}
	return envs
}

func valuesOf(e *Expr, env *Env) []int {
	if e.isList {
		return e.Terms(env)
	}
	return []int{e.Eval(env)}
}

func TestEveryRuleKeepsTheMeaning(t *testing.T) {
	m, s, envs := maker{rand.New(rand.NewSource(1))}, scaleOf(columns), envsOf(40)
	uses := make([]int, len(rules))
	for i := range 5000 {
		body := m.formula(input.Sense(i % 2)).Body
		if i >= 9 && i < 27 {
			body = New(Comparisons[i%6], New(AsNumber, New(Less, x, y)), Number(i/9-1))
		} else if i >= 6 && i < 9 {
			body = New(AsNumber, New(Odd, x))
		} else if i < 6 { // these are too rare to be drawn
			body = New([]*Op{Equal, Unequal}[i%2], New(Count, New(Unequal, heaps, Number(1+i/4))), Number(0))
		}
		same := func(e, plainer *Expr) {
			for _, env := range envs {
				if !slices.Equal(valuesOf(e, env), valuesOf(plainer, env)) {
					t.Fatalf("%q changed its value at %s", NewFormula(input.Question{Columns: columns}, body).Statement(), columns.Format(env.Input))
				}
			}
		}
		same(body, body.Plain(columns))
		for _, e := range body.Parts() {
			for at, rule := range rules {
				if plainer := rule(s, e); plainer != nil && !plainer.Same(e) {
					uses[at]++
					same(e, plainer)
				}
			}
		}
	}
	if slices.Min(uses) < 3 {
		t.Errorf("some rule was hardly tried: %v", uses)
	}
}

func TestBoundsHoldEveryValue(t *testing.T) {
	m, s, envs := maker{rand.New(rand.NewSource(2))}, scaleOf(columns), envsOf(20)
	for range 1000 {
		for _, e := range m.formula(input.Number).Body.Parts() {
			for _, env := range envs {
				v, values := s.bounds(e), valuesOf(e, env)
				if len(values) > 0 && (float64(slices.Min(values)) < v.lo || float64(slices.Max(values)) > v.hi) {
					t.Fatalf("%q gives %v, outside %v", e.Op.text, values, v)
				}
			}
		}
	}
}

func TestPlainForms(t *testing.T) {
	zero, one := Number(0), Number(1)
	leastTerm := Operators[slices.IndexFunc(Operators, func(op *Op) bool { return op.text == "least_zeckendorf_term(%s)" })]
	for e, want := range map[*Expr]string{
		New(Unequal, New(Add, New(Modulo, x, Number(3)), x), x):                 "x % 3 != 0",
		New(Equal, New(lowestBit, y), y):                                        "value is a power of 2",
		New(Equal, New(Sum, New(gaps, row)), zero):                              "first(i) = last(i)",
		New(Leading, New(Unequal, heaps, zero)):                                 "len(sort)",
		New(Equal, New(Divide, x, New(leastTerm, y)), zero):                     "x < least_zeckendorf_term(value)",
		New(Equal, New(Divide, x, New(leastTerm, New(Distance, one, y))), zero): "value = 1 or x < least_zeckendorf_term(value - 1)",
		New(Less, Number(2), New(Subtract, x, New(Subtract, y, x))):             "2 * x > value + 2",
		New(Odd, New(Next, New(Last, heaps))):                                   "max(sort) is even",
		New(Equal, New(Sum, New(Previous, heaps)), zero):                        "max(sort) = 1",
		New(Odd, on): "t is true",
		New(XorAll, New(Modulo, New(Where, heaps, New(Odd, row)), New(Next, y))): "xor(y % (value + 1) for y, z in zip(sort, i) if z is odd)",
		New(Equal, New(Sum, New(Modulo, heaps, y)), zero):                        "all(y % value = 0 for y in sort)",
	} {
		if got := text(e.Plain(columns)); got != want {
			t.Errorf("%s: got %s, want %s", text(e), got, want)
		}
	}
}

func TestACaseForAZeroDivisor(t *testing.T) {
	e := New(Add, New(Divide, y, x), New(Sum, New(Modulo, heaps, x)))
	guarded := e.WithCaseFor(x).Plain(columns)
	for _, env := range envsOf(100) {
		want := e.Eval(env)
		env.Taken = 0
		if got := guarded.Eval(env); got != want || env.Taken != 0 {
			t.Fatalf("at %s: got %d with the liberties %b, want %d", columns.Format(env.Input), got, env.Taken, want)
		}
	}
}

// tangle returns a small expression of few leaves and operators, so that rules often meet each other's results.
func (m maker) tangle(depth int) *Expr {
	if depth == 0 {
		return m.oneOf(x, y, on, New(First, heaps), New(Sum, row), Number(m.Intn(5)-1), Number(m.Intn(3)))
	}
	a, b := m.tangle(depth-1), m.tangle(m.Intn(depth))
	ops := []*Op{Add, Add, Subtract, Subtract, Multiply, Divide, Modulo, Min, Max, Distance, Xor}
	op := ops[m.Intn(len(ops))]
	return m.oneOf(New(op, a, b), New(op, b, a), New(op, a, a), New(m.op(Unary), a), New(Next, a), New(Previous, a))
}

func TestRewritingEndsByItselfAndKeepsTheMeaning(t *testing.T) {
	m, envs := maker{rand.New(rand.NewSource(3))}, envsOf(10)
	for _, env := range envs {
		env.Self = func(_, to input.Input) (int, bool) { return to[0][0] % 2, true }
	}
	for i := range 10_000 {
		test := func() *Expr { return New(Comparisons[m.Intn(6)], m.tangle(m.Intn(3)), m.tangle(m.Intn(3))) }
		e := m.oneOf(m.tangle(3), test(), New(Odd, m.tangle(2)), New(If, test(), m.tangle(1), m.tangle(2)),
			New(If, test(), test(), New(If, test(), Leaf(Truth, i%2), test())),
			New(If, test(), New(If, test(), test(), test()), m.oneOf(Leaf(Truth, i%2), New(Self, x))),
			New(If, test(), New(Self, y), New(If, test(), m.tangle(1), m.oneOf(x, New(Self, x)))))
		if i%10 == 0 {
			e = m.formula(input.Sense(i % 3)).Body
		}
		if !e.IsExact(columns) {
			continue
		}
		r := rewriter{scale: scaleOf(columns), left: mostRewrites * len(e.Parts())}
		plain, said := r.plain(e), NewFormula(input.Question{Columns: columns}, e)
		if r.left <= 0 {
			t.Fatalf("the rules go round in circles on %q", said.Statement())
		}
		for _, env := range envs {
			if e.Eval(env) != plain.Eval(env) {
				t.Fatalf("%q changed its value at %s", said.Statement(), columns.Format(env.Input))
			}
		}
	}
}

func TestRewritingEndsWhateverTheRules(t *testing.T) {
	defer func(usual []rule) { rules = usual }(rules)
	rules = []rule{func(_ scale, e *Expr) *Expr {
		if e.Op != Add {
			return nil
		}
		return New(Add, e.Args[1], e.Args[0])
	}}
	if got := New(Add, x, y).Plain(columns); got.Op != Add {
		t.Errorf("got %s", text(got))
	}
}

func TestALongConditionIsPrintedAsCases(t *testing.T) {
	var clauses []*Expr
	for i := range 7 {
		clauses = append(clauses, New(And, New(Equal, x, Number(i)), New(Less, y, Number(20+i))))
	}
	for _, e := range []*Expr{Joined(Or, clauses...), Negate(Joined(Or, clauses...))} {
		lines := NewFormula(input.Question{Columns: columns, Sense: input.Truth}, e).Statement()
		want := fmt.Sprint("if x = 0 and value < 20: the answer is ", e.Op == Or)
		if len(lines) < 4 || lines[0] != want {
			t.Errorf("got %q, want cases that begin with %q", lines, want)
		}
		for i := range 8 * 30 {
			env := &Env{Input: envsOf(1)[0].Input.With(x.Value, i%8).With(y.Value, i/8)}
			if unfolded(e).Eval(env) != e.Eval(env) {
				t.Fatalf("the cases change the value at %s", columns.Format(env.Input))
			}
		}
	}
}

package expr

import (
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
		if i < 6 { // too rare to be drawn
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

package expr

import (
	"math/rand"
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
)

// unbounded has a number, a list and another number, as large as inputs can be.
var unbounded = input.Columns{
	{Name: "n", Kind: input.Integer, Values: input.Range{Hi: input.MaxNumber}},
	{Name: "a", Kind: input.List, Values: input.Range{Hi: input.MaxNumber}, Lengths: input.Range{Hi: input.MaxLength}},
	{Name: "k", Kind: input.Integer, Values: input.Range{Lo: 1, Hi: input.MaxNumber}},
}

var twoNumbers = input.Columns{{Name: "steps", Kind: input.Integer, Values: input.Range{Hi: input.MaxNumber}}, unbounded[2]}

func TestPrintedGoGivesWhatWasTested(t *testing.T) {
	m := maker{rand.New(rand.NewSource(1))}
	var trials []guesstest.Trial
	for i := range 60 {
		f := m.formula(input.Sense(i % 4))
		trials = append(trials, guesstest.Trial{Question: f.question, Guess: f, Inputs: inputs(8)})
	}
	k := OfColumn(twoNumbers, 1)
	half, isZero := New(Self, New(Divide, x, Number(2)), k), New(Equal, x, Number(0))
	for i, body := range []*Expr{Choose(isZero, k, half), New(If, Negate(isZero), New(Next, half), x), Choose(isZero, New(Odd, k), Negate(half))} {
		f := NewFormula(input.Question{Columns: twoNumbers, Sense: input.Sense(i / 2)}, body)
		trials = append(trials, guesstest.Trial{Question: f.question, Guess: f, Inputs: []input.Input{input.Numbers(5, 3), input.Numbers(9, 2), input.Numbers(1e18, 1)}})
	}
	guesstest.Run(t, trials...)
}

func TestAFormulaKnowsWhereItIsExact(t *testing.T) {
	sum := New(Sum, heaps)
	for body, want := range map[*Expr]guess.Limits{
		New(Distance, x, y):                         guess.NoLimits,
		New(Multiply, x, New(Next, x)):              guess.NoLimits,
		New(Odd, New(Divide, sum, y)):               guess.NoLimits,
		New(bitCount, New(Multiply, x, x)):          {Largest: 1e9, Longest: 1e7},
		New(bitCount, sum):                          {Largest: 1e11, Longest: 1e7},
		New(Odd, New(Sum, New(Multiply, heaps, x))): guess.NoLimits,
	} {
		if f := NewFormula(input.Question{Columns: unbounded}, body); f.Limits() != want {
			t.Errorf("%s: got %v, want %v", f.Text(), f.Limits(), want)
		}
	}
	for _, op := range Operators {
		if op.Largest == 0 {
			continue
		}
		// Beyond its ranges a formula answers where it can, and no further.
		f := NewFormula(input.Question{Columns: columns[:1]}, New(op, x))
		_, near := f.At(input.Numbers(5000))
		if _, far := f.At(input.Numbers(3e18)); near != nil || far != guess.ErrOutside {
			t.Errorf("%s: got %v and %v", f.Text(), near, far)
		}
	}
}

func TestACallThatLeadsNowhere(t *testing.T) {
	at := func(body *Expr, n int) (int, error) {
		return NewFormula(input.Question{Columns: twoNumbers[:1]}, body).At(input.Numbers(n))
	}
	if _, err := at(New(Self, New(Modulo, x, Number(5))), 12); err != ErrNoProgress {
		t.Errorf("got %v", err)
	}
	// A step of 1 is progress, even where a float64 cannot tell.
	if got, err := at(Choose(New(Odd, x), New(Self, New(Previous, x)), x), 1e18-1); got != 1e18-2 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
	if _, err := at(New(Self, New(Previous, x)), 1e9); err != guess.ErrTooSlow {
		t.Errorf("got %v", err)
	}
}

func TestTheGoStatesItsCost(t *testing.T) {
	k := OfColumn(twoNumbers, 1)
	until := func(next *Expr) *Expr { return Choose(New(Less, x, k), x, New(Self, next, k)) }
	for _, c := range []struct {
		columns input.Columns
		body    *Expr
		want    string
	}{
		{columns: twoNumbers, body: New(Add, x, k), want: "O(1)"},
		{columns: twoNumbers, body: until(New(Divide, x, Number(2))), want: "O(log x)"},
		{columns: twoNumbers, body: until(New(Subtract, x, New(Divide, x, k))), want: "as many as the numbers are large"},
		{columns: columns, body: New(Sum, heaps), want: "O(n) time"},
		{columns: columns, body: New(XorAll, New(gaps, heaps)), want: "O(n log n)"},
	} {
		q := input.Question{Columns: c.columns}
		if code := guess.Term(q, NewFormula(q, c.body), 0); !strings.Contains(code, c.want) {
			t.Errorf("no %q in\n%s", c.want, code)
		}
	}
}

func TestADeclaredRangeIsCutLast(t *testing.T) {
	declared := slices.Clone(unbounded)
	declared[1].Values.Hi, declared[1].DeclaresValues = 1e12, true
	f := NewFormula(input.Question{Columns: declared}, New(bitCount, New(Sum, heaps)))
	if !f.Limits().Covers(declared) {
		t.Errorf("got %v", f.Limits())
	}
	declared[1].DeclaresLengths = true
	if f = NewFormula(input.Question{Columns: declared}, f.Body); f.Limits().Covers(declared) {
		t.Errorf("with both declared: got %v", f.Limits())
	}
}

func TestAPartMayOutgrow64Bits(t *testing.T) {
	huge := input.Input{{1e18}, slices.Repeat([]int{1e18}, 20), {1e18 - 1}}
	sum, product := New(Sum, heaps), New(Multiply, x, y)
	var trials []guesstest.Trial
	for _, c := range []struct {
		body *Expr
		want int
	}{
		{New(Modulo, sum, Number(3)), 2},
		{New(Less, sum, New(Multiply, Number(2), New(Greatest, heaps))), 0},
		{New(Divide, New(Subtract, sum, product), x), 21 - 1e18},
		{New(Min, New(Distance, product, sum), New(Next, New(AlternatingSum, heaps))), 1},
		{New(Odd, New(Divide, New(Previous, sum), x)), 1},
		{New(If, New(Greater, product, sum), New(Divide, sum, Number(5)), product), 4e18},
	} {
		f := NewFormula(input.Question{Columns: unbounded}, c.body)
		if got, err := f.At(huge); got != c.want || err != nil || f.Limits() != guess.NoLimits {
			t.Errorf("%q: got %d and %v, want %d", f.Statement(), got, err, c.want)
		}
		trials = append(trials, guesstest.Trial{Question: f.question, Guess: f, Inputs: []input.Input{huge, {{3}, {1, 9}, {2}}}})
	}
	guesstest.Run(t, trials...)
	if _, err := NewFormula(input.Question{Columns: unbounded}, sum).At(huge); err != guess.ErrOverflow {
		t.Errorf("an answer beyond 64 bits: got %v", err)
	}
}

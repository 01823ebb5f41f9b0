package expr

import (
	"math/rand"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
)

// pass returns one whose steps are small random expressions in its variables.
func (m maker) pass() *Expr {
	p := NewPass(columns, 2, m.oneOf(row, New(Reversed, row), New(PrefixSums, row)))
	p.Starts = []*Expr{Number(m.Intn(2)), m.oneOf(Number(0), y)}
	accumulators, terms := p.Variables()
	var step func(depth int) *Expr
	step = func(depth int) *Expr {
		if depth == 0 {
			return m.oneOf(accumulators[0], accumulators[1], terms[0], x, Number(1))
		}
		a, b := step(depth-1), step(m.Intn(depth))
		ops := []*Op{Add, Subtract, Min, Max, Modulo, Xor, Distance, Multiply}
		return m.oneOf(New(ops[m.Intn(len(ops))], a, b), New(ops[m.Intn(4)], b, a), New(If, New(Less, a, terms[0]), a, b))
	}
	p.Steps = []*Expr{step(1 + m.Intn(2)), step(1)}
	if !p.Steps[0].Any(accumulators[1].Same) {
		return m.pass()
	}
	return p.Result()
}

func TestAPassKeepsWithinItsBoundsAndItsGoAgrees(t *testing.T) {
	m, s, drawer := maker{rand.New(rand.NewSource(1))}, scaleOf(columns), input.NewDrawer(columns)
	var long []input.Input
	for range 10 {
		long = append(long, drawer.Draw(columns.Shape(100, 2001)))
	}
	var trials []guesstest.Trial
	bounded := 0
	for range 1500 {
		e := m.pass()
		if !e.IsExact(columns) {
			continue
		}
		bounded++
		v := s.bounds(e)
		for _, in := range long {
			if got := float64(e.Eval(&Env{Input: in})); got < v.lo || got > v.hi {
				t.Fatalf("%q gives %v, outside %v", e.View.Definition, got, v)
			}
		}
		if q := (input.Question{Columns: columns}); len(trials) < 15 {
			trials = append(trials, guesstest.Trial{Question: q, Guess: NewFormula(q, e), Inputs: inputs(8)})
		}
	}
	if bounded < 500 {
		t.Errorf("only %d passes have a bound", bounded)
	}
	guesstest.Run(t, trials...)
}

func TestSetsTablesAndCalls(t *testing.T) {
	part := input.Question{Columns: input.Columns{columns[0], columns[2]}}
	halves := Choose(New(Less, x, Number(2)), Variable(1), New(Self, New(Divide, x, Number(2)), Variable(1)))
	residue := func(e *Expr) *Expr { return New(Modulo, e, Number(2)) }
	var trials []guesstest.Trial
	for e, want := range map[*Expr]string{
		New(AsNumber, Negate(Among([][]int{{0, 1}, {3, 2}}, x, y))):                             "[(x, value) is not in {(0, 1), (3, 2)}]",
		Table("t", [][]int{{4, 5}, {6, 7}}, residue(x), residue(y)):                             "t[1] = 6 7",
		New(Sum, NewCallee("g", part, NewFormula(part, halves)).Of(heaps, y)):                   "where g(x, value) is given by",
		New(Sum, NewCallee("g", part, NewFormula(part, New(Odd, x))).Of(heaps, y)):              "sum([y is odd] for y in sort)",
		New(Sum, New(Multiply, New(Next, New(Range, New(Length, row))), row)):                   "for j, y in enumerate(i)",
		Choose(New(Odd, y), NewCallee("g", part, NewFormula(part, halves)).Of(x, y), Number(3)): "if value is odd:",
	} {
		f := NewFormula(input.Question{Columns: columns}, e)
		if got := strings.Join(f.Statement(), "\n"); !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
		trials = append(trials, guesstest.Trial{Question: f.question, Guess: guess.Guess(f), Inputs: inputs(8)})
	}
	guesstest.Run(t, trials...)
}

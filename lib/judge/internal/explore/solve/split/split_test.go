package split

import (
	"math/bits"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/solve/linear"
	"grundy/lib/judge/internal/explore/solve/sequence"
	"grundy/lib/judge/internal/explore/solve/solvetest"
)

func solveAll(p solve.Problem) (result solve.Result) {
	p.Solve = solveAll
	for _, solver := range []solve.Solver{sequence.Solve, linear.Solve, Narrow, Solve} {
		next := solver(p)
		if next.IsSettled() {
			return next
		}
		if len(result.Offers) == 0 {
			result = next
		}
	}
	return result
}

// legendre is the Grundy value of a heap of x, which may lose a stone or, if it is even, become k halves.
func legendre(x, k int) int {
	switch {
	case k%2 == 0 && x < 3:
		return x
	case k%2 == 0:
		return 1 - x%2
	case x < 5:
		return []int{0, 1, 0, 1, 2}[x]
	case x%2 == 1:
		return 0
	case legendre(x/2, k) == 1:
		return 2
	}
	return 1
}

func number(names string, width int, answer func(v []int) int) solvetest.Game {
	return solvetest.Integers(names, input.Number, width, answer)
}

func choose(holds bool, yes, no int) int {
	if holds {
		return yes
	}
	return no
}

func TestSolvesEachSide(t *testing.T) {
	list := solvetest.Game{Length: 4, Width: 6, Answer: func(in input.Input) int {
		return choose(len(in[0])%2 == 0, 5*slices.Max(in[0]), 7-3*slices.Min(in[0]))
	}}
	list.Columns = input.Columns{{Name: "a", Kind: input.List, Values: input.Range{Lo: 1, Hi: 1e9}, Lengths: input.Range{Lo: 1, Hi: 1000}}}

	var trials []guesstest.Trial
	for _, test := range []struct {
		name string
		game solvetest.Game
		want string // is in the statement
	}{
		{name: "a parity, and then one number", game: number("x k", 40, func(v []int) int { return legendre(v[0], v[1]) }).With(1, 1, 1e9), want: "if k is even:"},
		{name: "an idle column", game: number("sum n", 40, func(v []int) int { return bits.OnesCount(uint(v[1])) % 2 })},
		{name: "few values", game: number("x k", 60, func(v []int) int { return v[0] % (v[1] + 2) }).With(1, 1, 3), want: "else if k = 2:"},
		{name: "the least value", game: number("x k", 20, func(v []int) int { return choose(v[1] == 1, v[0]%2, 9*v[0]-4*v[1]) }).With(1, 1, 1e9),
			want: "otherwise the answer is 9 * x - 4 * k"},
		{name: "a comparison", game: number("x y", 20, func(v []int) int { return choose(v[0] < v[1], 3*v[0]+v[1], 8*v[1]-v[0]+1) }),
			want: "if x < y: the answer is 3 * x + y\notherwise the answer is 8 * y - x + 1"},
		{name: "a length", game: list, want: "if len(a) is even: the answer is 5 * max(a)\notherwise the answer is 7 - 3 * min(a)"},
	} {
		t.Run(test.name, func(t *testing.T) {
			trial := test.game.Confirm(t, solveAll(test.game.Problem()))
			if got := strings.Join(trial.Guess.Statement(), "\n"); !strings.Contains(got, test.want) {
				t.Errorf("got\n%s\nwant in it\n%s", got, test.want)
			}
			trials = append(trials, trial)
		})
	}
	guesstest.Run(t, trials...)
}

func TestEachSideNeedsEvidence(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for name, answer := range map[string]func(v []int) int{
		"a side of noise": func(v []int) int { return choose(v[1]%2 == 0, v[0], random.Intn(3)) },
		"a short side":    func(v []int) int { return choose(v[1] == 0, v[0]/12, 5*v[0]+v[1]) },
	} {
		if result := solveAll(number("x k", 10, answer).Table()); result.IsSettled() {
			t.Errorf("%s: is sure of %q", name, result.Offers[0].Statement())
		}
	}
}

func TestKeepsAColumnThatSeldomMatters(t *testing.T) {
	p := number("x k", 40, func(v []int) int { return solvetest.Bit(v[0]%3 == 0 || v[0] == 31 && v[1] == 17) }).Table()
	if s := newSide(p, expr.Leaf(expr.Truth, 1)); len(s.kept) != 2 {
		t.Errorf("keeps the columns %v", s.kept)
	}
}

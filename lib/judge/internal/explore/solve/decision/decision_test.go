package decision_test

import (
	"math/rand"
	"testing"

	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve/decision"
	"grundy/lib/judge/internal/explore/solve/solvetest"
)

var threeNumbers = input.Columns{solvetest.Integer("x", 0), solvetest.Integer("y", 0), solvetest.Integer("z", 0)}

func TestFindsCasework(t *testing.T) {
	var trials []guesstest.Trial
	for _, test := range []struct {
		sense  input.Sense
		answer func(x, y, z int) int
	}{
		{input.Truth, func(x, y, z int) int {
			return solvetest.Bit(x+y <= z+1 && x%2 == 0 || 2*x > y+z && (y+z)%2 == 1 || x == y && z%3 == 1)
		}},
		{input.Number, func(x, y, z int) int {
			switch {
			case x < y:
				return -1
			case x > 5*z:
				return y - z + 2
			}
			return (x + y) / 4
		}},
	} {
		answer := func(in input.Input) int { return test.answer(in[0][0], in[1][0], in[2][0]) }
		p := solvetest.Problem(input.Question{Columns: threeNumbers, Sense: test.sense}, 1, 40, answer)
		p.Constants = []int{5}
		result := decision.Solve(p)
		if !result.IsSettled() {
			t.Fatalf("got %+v, want a settled offer", result)
		}
		far := solvetest.Draw(p.Columns, 2000, 1, 1e9)
		solvetest.Compare(t, p.Columns, result.Offers[0], answer, far)
		trials = append(trials, guesstest.Trial{Question: p.Question, Guess: result.Offers[0], Inputs: far[:40]})
	}
	guesstest.Run(t, trials...)
}

// A few rules can single out a few random cases, so rare answers are the likeliest to fit by chance.
func TestNoiseGetsNoOffer(t *testing.T) {
	for _, rarity := range []int{2, 20, 100, 300} {
		random := rand.New(rand.NewSource(int64(rarity)))
		noise := func(input.Input) int { return solvetest.Bit(random.Intn(rarity) == 0) }
		p := solvetest.Problem(input.Question{Columns: threeNumbers, Sense: input.Truth}, 1, 12, noise)
		if result := decision.Solve(p); len(result.Offers) > 0 {
			t.Errorf("with one answer in %d: got %q", rarity, result.Offers[0].Statement())
		}
	}
}

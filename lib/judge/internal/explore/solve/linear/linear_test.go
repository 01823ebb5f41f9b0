package linear

import (
	"math"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve/solvetest"
)

func number(names string, width int, answer func(v []int) int) solvetest.Game {
	return modest(solvetest.Integers(names, input.Number, width, answer))
}

func truth(names string, width int, holds func(v []int) bool) solvetest.Game {
	return modest(solvetest.Integers(names, input.Truth, width, func(v []int) int { return solvetest.Bit(holds(v)) }))
}

// modest narrows the ranges, so that the answers of the tests do not overflow.
func modest(game solvetest.Game) solvetest.Game {
	for i := range game.Columns {
		game = game.With(i, 0, 1e8)
	}
	return game
}

func TestFits(t *testing.T) {
	lengths := input.Range{Lo: 1, Hi: 200_000}
	list := solvetest.Game{Length: 4, Width: 7, Answer: func(in input.Input) (total int) {
		for _, x := range in[0] {
			total += 3*x - 11
		}
		return total - 17*slices.Max(in[0]) + slices.Min(in[0])
	}}
	list.Columns = input.Columns{{Name: "a", Kind: input.List, Values: input.Range{Lo: 1, Hi: 1e9}, Lengths: lengths}}
	var trials []guesstest.Trial
	for _, test := range []struct {
		game solvetest.Game
		want string
	}{
		{game: number("x y z", 8, func(v []int) int { return 37*v[0] - 101*v[1] + 5*v[2] - 1000 }), want: "the answer is 37 * x + 5 * z - 101 * y - 1000"},
		{game: number("x y", 30, func(v []int) int { return (3*v[0] - 11*v[1] + 2) >> 3 }), want: "the answer is (3 * x - 11 * y + 2) / 8"},
		{game: list, want: "the answer is 3 * sum(a) + min(a) - 11 * len(a) - 17 * max(a)"},
		{game: truth("x y p q", 11, func(v []int) bool { return 2*(v[0]-v[1]) != 9*(v[3]-v[2]) }),
			want: "the answer is false when 2 * x + 9 * p = 2 * y + 9 * q"},
	} {
		t.Run(test.want, func(t *testing.T) {
			trial := test.game.Confirm(t, Solve(test.game.Table()))
			if got := trial.Guess.Statement()[0]; got != test.want {
				t.Errorf("got\n%s", got)
			}
			trials = append(trials, trial)
		})
	}
	guesstest.Run(t, trials...)
}

func TestReadsViews(t *testing.T) {
	game := number("x y", 16, func(v []int) int { return 23*(v[0]&v[1]) - v[1] }).With(0, 0, 1e9).With(1, 0, 1e9)
	p := game.Table()
	both := &expr.View{
		Name:  "both(x, y)",
		Terms: func(env *expr.Env) ([]int, bool) { return []int{env.Input[0][0] & env.Input[1][0]}, true },
		Code:  func(*guess.Function) string { return "int(x & y)" },
	}
	p.Views = []*expr.Expr{both.Expr()}
	guesstest.Run(t, game.Confirm(t, Solve(p)))
}

func TestIsNotSureOfWhatIsNearlyLinear(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for _, width := range []int{4, 10, 30, 60} {
		for name, game := range map[string]solvetest.Game{
			"a golden slope":    truth("x y", width, func(v []int) bool { return float64(v[0]) > math.Phi*float64(v[1]) }),
			"a golden multiple": number("x y", width, func(v []int) int { return int(math.Phi*float64(v[0])) + v[1] }),
			"a circle":          truth("x y", width, func(v []int) bool { return v[0]*v[0]+v[1]*v[1] < width*width/2 }),
			"two points":        truth("x y", width, func(v []int) bool { return v[0] == v[1]*(width-1) && v[1] < 2 }),
			"noise":             truth("x y", width, func([]int) bool { return random.Intn(8) == 0 }),
		} {
			if result := Solve(game.Table()); result.IsSettled() {
				t.Errorf("%s, in a box of %d: is sure of %q", name, width, result.Offers[0].Statement())
			}
		}
	}
}

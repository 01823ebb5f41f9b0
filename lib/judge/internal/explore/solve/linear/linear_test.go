package linear

import (
	"math"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve/solvetest"
)

func number(names string, width int, answer func(v []int) int) solvetest.Game {
	return solvetest.Integers(names, input.Number, width, answer)
}

func truth(names string, width int, holds func(v []int) bool) solvetest.Game {
	return solvetest.Integers(names, input.Truth, width, func(v []int) int { return solvetest.Bit(holds(v)) })
}

func TestFits(t *testing.T) {
	lengths := input.Range{Lo: 1, Hi: 200_000}
	list := solvetest.Game{Length: 4, Width: 7, Answer: func(in input.Input) (total int) {
		for _, x := range in[0] {
			total += 3*x - 11
		}
		return total - 17*slices.Max(in[0]) + slices.Min(in[0])
	}}
	list.Columns = input.Columns{{Name: "a", Kind: input.List, Values: input.Range{Lo: 1, Hi: input.MaxNumber}, Lengths: lengths}}
	word := solvetest.Game{Length: 10, Answer: func(in input.Input) int {
		return solvetest.Bit((len(in[0])+strings.Count(input.Text(in[0]), "%"))%3 == 0)
	}}
	word.Question = input.Question{Sense: input.Winner, Columns: input.Columns{{Name: "s", Kind: input.Word, Letters: "%b", Lengths: lengths}}}

	var trials []guesstest.Trial
	for _, test := range []struct {
		game solvetest.Game
		want string
	}{
		{game: number("x y z", 8, func(v []int) int { return 37*v[0] - 101*v[1] + 5*v[2] - 1000 }), want: "the answer is 37*x + 5*z - 101*y - 1000"},
		{game: number("x y", 30, func(v []int) int { return (3*v[0] - 11*v[1] + 2) >> 3 }), want: "the answer is (3*x + 2 - 11*y) / 8, rounded down"},
		{game: number("x y", 12, func(v []int) int { return v[0]*(v[0]+1)/2 - 13*v[0]*v[1] }), want: "the answer is (x + x*x - 26*x*y) / 2, rounded down"},
		{game: list, want: "the answer is 3*sum(a) + min(a) - 11*len(a) - 17*max(a)"},
		{game: truth("x y p q", 11, func(v []int) bool { return 2*(v[0]-v[1]) != 9*(v[3]-v[2]) }),
			want: "if 2*x + 9*p = 2*y + 9*q: the answer is false\notherwise: the answer is true"},
		{game: truth("x y z", 15, func(v []int) bool { return 7*v[0]+3*v[2] > 11*v[1]+4 }),
			want: "if 7*x + 3*z >= 11*y + 5: the answer is true\notherwise: the answer is false"},
		{game: truth("x y", 40, func(v []int) bool { return slices.Contains([]int{2, 9}, (v[0]%17+5*(v[1]%17))%17) }),
			want: "the answer is true if (x + 5*y) mod 17 is 2 or 9\nif not, the answer is false"},
		{game: word, want: "the opener wins if and only if (len(s) + count(s, '%')) mod 3 is 0"},
	} {
		t.Run(test.want, func(t *testing.T) {
			trial := test.game.Confirm(t, Solve(test.game.Table()))
			if got := strings.Join(trial.Guess.Statement(), "\n"); got != test.want {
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
	p.Views = []guess.View{{
		Name:  "both(x, y)",
		Terms: func(in input.Input) ([]int, bool) { return []int{in[0][0] & in[1][0]}, true },
		Code:  func(*guess.Function) string { return "int(x & y)" },
	}}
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

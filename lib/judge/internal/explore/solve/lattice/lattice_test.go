package lattice

import (
	"math"
	"math/bits"
	"math/rand"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/solve/solvetest"
)

func losing(names string, width int, loses func(v []int) bool) solvetest.Game {
	return solvetest.Integers(names, input.Winner, width, func(v []int) int { return solvetest.Bit(!loses(v)) })
}

func TestFindsPeriods(t *testing.T) {
	var trials []guesstest.Trial
	for _, test := range []struct {
		name string
		game solvetest.Game
		want string // the statement, if it matters
	}{
		{name: "one residue", game: losing("x y", 40, func(v []int) bool { return v[0]%7 == v[1]%7 }),
			want: "the opener loses when (x - y) % 7 = 0\nDivision rounds down, so a remainder is never negative."},
		{name: "exceptions", game: losing("x y", 40, func(v []int) bool { return (v[0]%3 == 1) != (v[0] == 2 && v[1] == 4) }),
			want: "the opener loses when (x, y) is in {(2, 4)} or x % 3 = 1"},
		{name: "a line with a period", game: losing("x y", 40, func(v []int) bool { return v[1] == 2*v[0]+1 && v[0]%2 == 0 }),
			want: "the opener loses when 2 * x + 1 = y and x % 2 = 0"},
		{name: "regions", game: losing("x y", 50, func(v []int) bool {
			return v[0] < v[1] && v[0]%3 == 0 || v[0] == v[1] && v[0]%5 == 1 || v[0] > v[1] && v[1]%4 == 2
		})},
		{name: "a margin", game: losing("x y", 50, func(v []int) bool { return v[1] < 3 && v[0]%(v[1]+3) == 0 || v[1] >= 3 && v[0]%2 == v[1]%2 })},
		{name: "Nim with a small heap", game: losing("x y z", 60, func(v []int) bool { return v[0]^v[1] == v[2] }).With(2, 0, 5)},
		{name: "a plane", game: losing("x y z", 16, func(v []int) bool { return v[0]+v[1] == v[2] && v[0]%2 == 0 })},
		{name: "negative numbers", game: losing("x y", 61, func(v []int) bool { return v[0]+v[1] > 0 && v[0]%3 == 0 }).With(0, -1e9, 1e9).With(1, -1e9, 1e9)},
		{name: "Grundy values", game: solvetest.Integers("x y", input.Number, 30, func(v []int) int { return v[0]%3 ^ v[1]%4 }),
			want: "the answer is table1[x % 3][y % 4]\ntable1[0] = 0 1 2 3\ntable1[1] = 1 0 3 2\ntable1[2] = 2 3 0 1"},
	} {
		t.Run(test.name, func(t *testing.T) {
			trial := test.game.Confirm(t, Solve(test.game.Table()))
			if got := strings.Join(trial.Guess.Statement(), "\n"); test.want != "" && got != test.want {
				t.Errorf("got\n%s\nwant\n%s", got, test.want)
			}
			trials = append(trials, trial)
		})
	}
	guesstest.Run(t, trials...)
}

func TestIsNotSureOfWhatDoesNotRepeat(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for name, loses := range map[string]func(v []int) bool{
		"Wythoff":      func(v []int) bool { return min(v[0], v[1]) == int(math.Abs(float64(v[0]-v[1]))*math.Phi) },
		"Euclid":       func(v []int) bool { return float64(max(v[0], v[1])) < math.Phi*float64(min(v[0], v[1])) },
		"no carries":   func(v []int) bool { return v[0]&v[1] == 0 },
		"multiples":    func(v []int) bool { return v[0]%(v[1]+1) == 0 },
		"squares":      func(v []int) bool { return v[0] == v[1]*v[1] },
		"powers of 4":  func(v []int) bool { return v[0] == v[1] && bits.OnesCount(uint(v[0])) == 1 && v[0]%3 == 1 },
		"rows of them": func(v []int) bool { return bits.OnesCount(uint(v[0])) == 1 && v[0]%3 == 1 },
		"noise":        func([]int) bool { return random.Intn(50) == 0 },
	} {
		for _, width := range []int{12, 25, 60} {
			p := losing("x y", width, loses).Table()
			if result := Solve(p); result.IsSettled() {
				t.Errorf("%s, in a box of %d: is sure of %q", name, width, result.Offers[0].Statement())
			}
			if spent := p.Meter.Given - p.Meter.Left; spent > solve.Second/4 {
				t.Errorf("%s, in a box of %d: spent %d", name, width, spent)
			}
		}
	}
}

func TestScatteredCases(t *testing.T) {
	game := losing("x y", 30, func(v []int) bool { return (v[0]+v[1])%4 == 1 })
	p := game.Table()
	p.Add(input.Numbers(1e9, 1), 0)
	game.Confirm(t, Solve(p))
	p.Add(input.Numbers(1e9, 5), 1)
	if result := Solve(p); len(result.Offers) > 0 {
		t.Errorf("offers %q against a counterexample", result.Offers[0].Statement())
	}
}

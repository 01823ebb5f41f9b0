package zeros

import (
	"errors"
	"math"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"grundy/lib"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/snippet"
)

func TestAColumnWithASmallBound(t *testing.T) {
	bash := game{name: "take 1 to y", columns: 2, lo: 1, lost: func(x, y, _, _ int) bool { return x%(y+1) == 0 }}
	want := 0
	for y := 1; y <= 6; y++ {
		want += huge / (y + 1)
	}
	if result := mustCount(t, bash.upTo(huge, 6)); result.Count.Cmp(large(want)) != 0 {
		t.Errorf("got %v, want the count %d", result, want)
	}
}

func TestZerosThatOnlyAConstantLeadsTo(t *testing.T) {
	far := game{name: "x = y + 1000003", columns: 2, lo: 1, lost: func(x, y, _, _ int) bool { return x == y+1000003 }}
	if result := mustCount(t, far.upTo(huge)); result.Count.Cmp(large(huge-1000003)) != 0 {
		t.Errorf("got %v", result)
	}
}

func TestZerosWithoutAnAutomatonAreRefused(t *testing.T) {
	const root = 1e9 // keeps the squares from overflowing
	for _, g := range []game{
		{name: "x*x = 2*y*y + 1", columns: 2, lo: 1, lost: func(x, y, _, _ int) bool { return x*x == 2*y*y+1 }},
		{name: "y < x*sqrt(2)", columns: 2, lo: 1, lost: func(x, y, _, _ int) bool { return y*y < 2*x*x }},
		{name: "a power of eleven", columns: 1, lo: 1, lost: func(x, _, _, _ int) bool { return x > 0 && int(math.Pow(11, 9))%x == 0 }},
	} {
		if result, err := Count(g.upTo(root)); err == nil || !strings.Contains(err.Error(), "no automaton") {
			t.Errorf("%s: got %v, %v", g.name, result, err)
		}
	}
}

// multiples is the guess that gives 0 at the multiples of 3, with a count of its own.
type multiples struct{ guess.Guess }

func (multiples) Zeros(last int) (count, sum *big.Int) {
	return large(last/3 + 1), times(large(3), triangle(last/3))
}

func TestLines(t *testing.T) {
	thirds := game{columns: 1, lost: func(x, _, _, _ int) bool { return x%3 == 0 }}
	period := func(r *Request) { r.Guess = multiples{r.Guess} }
	for _, test := range []struct {
		request      Request
		change       func(r *Request)
		line, method string
	}{
		{request: thirds.upTo(9), change: period, line: "Zeros in 0..9: count 4, sum 18", method: "from the pattern"},
		{
			request: thirds.upTo(9), change: func(r *Request) { period(r); r.Mod = 5 },
			line: "Zeros in 0..9: count 4, sum 18", method: "Modulo 5, the count is 4 and the sum is 3.",
		},
		{
			request: thirds.upTo(9), change: func(r *Request) { period(r); r.Question.Columns[0].Values.Lo = 4 },
			line: "Zeros in 4..9: count 2, sum 15", method: "from the pattern",
		},
		{
			request: thirds.upTo(9), change: func(r *Request) { period(r); r.Valid = func(in input.Input) bool { return in[0][0]%2 == 1 } },
			line: "Zeros in 0..9: count 2, sum 12", method: "input by input",
		},
		{
			request: euclid.upTo(4, 5), change: func(r *Request) { r.Mod = 10 },
			line: "Zeros in x = 1..4, y = 1..5: count 3, sums 9 2", method: "modulo 10",
		},
		{
			request: euclid.upTo(3, 100), change: func(r *Request) { r.Question.Columns[1].Values.Hi = 3 },
			line: "Zeros in x = 1..3, y = 1..3: count 1, sums 2 3", method: "The range of y ends at 3.",
		},
	} {
		test.change(&test.request)
		if result := mustCount(t, test.request); result.String() != test.line || !strings.Contains(strings.Join(result.Method, " "), test.method) {
			t.Errorf("got %q and %q, want %q and %q", result, result.Method, test.line, test.method)
		}
	}
}

// partial is a guess that has no answer where x is 5.
type partial struct{ guess.Guess }

func (p partial) At(in input.Input) (int, error) {
	if in[0][0] == 5 {
		return 0, guess.ErrOutside
	}
	return p.Guess.At(in)
}

func TestRefusals(t *testing.T) {
	for want, change := range map[string]func(r *Request){
		"one list alone":        func(r *Request) { r.Question.Columns[0].Kind = input.List },
		"one for each":          func(r *Request) { r.Bounds = []int{1, 2, 3} },
		"past the bound 0":      func(r *Request) { r.Bounds[1] = 0 },
		"bounds up to 10^18":    func(r *Request) { r.Bounds[1] = 2e18 },
		"these are words":       func(r *Request) { r.Question.Sense = input.Choice },
		"only up to 10^9":       func(r *Request) { r.Guess = formula{largest: 1e9} },
		"no negative":           func(r *Request) { r.Question.Columns[0].Values.Lo = -1 },
		"needs the answer at 5": func(r *Request) { r.Guess = partial{r.Guess} },
		"interrupted":           func(r *Request) { r.Progress = func(string) error { return errors.New("interrupted") } },
	} {
		r := euclid.upTo(huge)
		change(&r)
		if _, err := Count(r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheGoCountsTheWholeRange(t *testing.T) {
	r := euclid.upTo(10)
	r.WantsGo, r.Mod = true, 1e9+7
	source := "package main\n\nfunc main() {\n\t_, sums := zeros(1e4, 1e4)\n\tfmt.Print((sums[0] + sums[1]) % (1e9 + 7))\n}\n\n" + mustCount(t, r).Go
	library, err := snippet.Load(lib.Sources, "lib")
	if err != nil {
		t.Fatal(err)
	}
	synced, err := library.Sync("main.go", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(path, synced.Source, 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := exec.CommandContext(t.Context(), "go", "run", "-gcflags=-lang=go1.18", path).CombinedOutput()
	if want := large(230312207313 % r.Mod).String(); err != nil || string(output) != want {
		t.Errorf("got %s, %v; want %s", output, err, want)
	}
}

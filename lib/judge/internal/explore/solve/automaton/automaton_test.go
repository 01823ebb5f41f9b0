package automaton_test

import (
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/solve/automaton"
	"grundy/lib/judge/internal/explore/solve/linear"
	"grundy/lib/judge/internal/explore/solve/solvetest"
)

func bit(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func ofWord(holds func(s string) bool) func(input.Input) int {
	return func(in input.Input) int { return bit(holds(input.Text(in[0]))) }
}

func count(a []int, mod, residue int) (n int) {
	for _, x := range a {
		n += bit(x%mod == residue)
	}
	return n
}

func problem(columns input.Columns, length int, answer func(input.Input) int) solve.Problem {
	p := solvetest.Problem(input.Question{Columns: columns, Sense: input.Truth}, length, 12, answer)
	p.Solve = func(solve.Problem) solve.Result { return solve.Result{} }
	return p
}

var bits = input.Columns{solvetest.Word("s", "01")}

func TestFindsAutomata(t *testing.T) {
	var trials []guesstest.Trial
	for _, test := range []struct {
		name    string
		columns input.Columns
		length  int
		answer  func(input.Input) int
		says    string
		isTable bool
	}{
		{name: "features", columns: bits, length: 10, says: "v = next[v][x]",
			answer: ofWord(func(s string) bool { return s[0] == '1' || s[len(s)-1] == '1' || strings.Contains(s, "11") })},
		{name: "backwards from a table", columns: bits, length: 12, isTable: true, says: "one pass",
			answer: ofWord(func(s string) bool { return strings.HasSuffix(s, "011") })},
		{name: "states", columns: bits, length: 12, says: "next[2] = ",
			answer: ofWord(func(s string) bool { return (len(s)-len(strings.TrimRight(s, "1")))%3 == 1 })},
		{name: "leading ones", columns: input.Columns{solvetest.List("a", 1)}, length: 8, says: "min(",
			answer: func(in input.Input) int {
				return slices.IndexFunc(append(slices.Clone(in[0][:len(in[0])-1]), 2), func(x int) bool { return x > 1 }) % 2
			}},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := problem(test.columns, test.length, test.answer)
			if test.isTable {
				p.Ask = nil
			}
			result := automaton.Solve(p)
			if !result.IsSettled() {
				t.Fatalf("got %+v, want a settled offer", result)
			}
			found := result.Offers[0]
			statement := strings.Join(found.Statement(), "\n")
			if !strings.Contains(statement, test.says) {
				t.Errorf("the statement lacks %q:\n%s", test.says, statement)
			}
			far := solvetest.Draw(p.Columns, 500, 60, 1e9)
			solvetest.Compare(t, p.Columns, found, test.answer, far)
			trials = append(trials, guesstest.Trial{Question: p.Question, Guess: found, Inputs: far[:40]})
		})
	}
	guesstest.Run(t, append(trials, counted(t))...)
}

// counted sees that the counts of the classes go to the other solvers.
func counted(t *testing.T) guesstest.Trial {
	sorted := solvetest.List("a", 0)
	sorted.Sorted = true
	answer := func(in input.Input) int { return bit(2*count(in[0], 2, 1) == count(in[0], 2, 0)) }
	p := problem(input.Columns{sorted}, 30, answer)
	p.Solve = linear.Solve
	result := automaton.Solve(p)
	if !result.IsSettled() {
		t.Fatalf("got %+v, want the formula in the counts", result)
	}
	solvetest.Compare(t, p.Columns, result.Offers[0], answer, p.Probes)
	return guesstest.Trial{Question: p.Question, Guess: result.Offers[0], Inputs: p.Probes[:40]}
}

func TestCountingIsNoAutomaton(t *testing.T) {
	spare := func(s, letter, other string) (n int) {
		for _, run := range strings.Split(s, other) {
			n += max(strings.Count(run, letter)-2, 0)
		}
		return n
	}
	for name, holds := range map[string]func(s string) bool{
		"more ones":      func(s string) bool { return 2*strings.Count(s, "1") > len(s) },
		"the rarer":      func(s string) bool { return min(strings.Count(s, "0"), strings.Count(s, "1"))%2 == 1 },
		"spare pieces":   func(s string) bool { return spare(s, "0", "1") > spare(s, "1", "0") },
		"the middle":     func(s string) bool { return s[len(s)/2] == '1' },
		"a square count": func(s string) bool { return slices.Contains([]int{1, 4, 9, 16, 25}, strings.Count(s, "1")) },
	} {
		for length := 5; length <= 13; length += 2 {
			p := problem(bits, length, ofWord(holds))
			for range 2 {
				if result := automaton.Solve(p); result.IsSettled() {
					t.Errorf("%s, up to length %d: got %q", name, length, result.Offers[0].Statement())
				}
				p.Ask = nil
			}
		}
	}
}

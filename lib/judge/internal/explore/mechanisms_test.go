package explore

import (
	"fmt"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/memory"
	"grundy/lib/judge/internal/explore/solve/solvetest"
	"grundy/lib/judge/internal/tests/thorough"
)

func sum(a []int) (total int) {
	for _, x := range a {
		total += x
	}
	return total
}

func sortedList(name string) input.Column {
	c := solvetest.List(name, 1)
	c.Sorted = true
	return c
}

func besideEachOther(columns ...input.Column) input.Columns {
	for i := range columns {
		columns[i].Group = 1
	}
	return columns
}

func gridColumn(kind *input.Kind, letters string) input.Column {
	c := input.Column{Name: "g", Kind: kind, Values: input.Range{Lo: 0, Hi: 1e9}, Letters: letters}
	c.SetSides(input.Range{Lo: 1, Hi: 500}, input.Range{Lo: 1, Hi: 500})
	return c
}

// Each mechanism finds a formula that is right far beyond its cases, and whose Go agrees with it.
func TestEachMechanism(t *testing.T) {
	a, k := solvetest.List("a", 1), solvetest.Integer("k", 1)
	var trials []guesstest.Trial
	for _, test := range []struct {
		solver, says string
		columns      input.Columns
		sense        input.Sense
		answer       func(in input.Input) int
	}{
		{solver: "best", says: "windows(a, k)", columns: input.Columns{a, k}, answer: func(in input.Input) (best int) {
			for i := range in[0] {
				best = max(best, sum(in[0][i:min(i+in[1][0], len(in[0]))])-i)
			}
			return best
		}},
		{solver: "best", says: "sums_before(a)", columns: input.Columns{sortedList("a"), k}, sense: input.Truth,
			answer: func(in input.Input) int {
				mass := in[1][0]
				for _, x := range slices.Sorted(slices.Values(in[0])) {
					if x > mass {
						return 0
					}
					mass += x
				}
				return 1
			}},
		{solver: "best", says: "min_up_to(a)", columns: input.Columns{a}, answer: func(in input.Input) (total int) {
			for i := range in[0] {
				total += slices.Min(in[0][:i+1]) * slices.Max(in[0][i:])
			}
			return total
		}},
		{solver: "automaton", says: "gain[u][x]", columns: input.Columns{solvetest.Word("s", "ab")},
			answer: func(in input.Input) int {
				s := input.Text(in[0])
				return strings.Count(s, "aa") + 3*strings.Count(s, "b")
			}},
		{solver: "measures", says: "place_of_max(a)", columns: input.Columns{a}, answer: func(in input.Input) int {
			i, j := slices.Index(in[0], slices.Min(in[0])), slices.Index(in[0], slices.Max(in[0]))
			return min(max(i, j)+1, len(in[0])-min(i, j))
		}},
		{solver: "focus", says: "prime_exponents(k)", columns: input.Columns{k}, answer: func(in input.Input) (most int) {
			for p, rest := 2, in[0][0]; rest > 1; p++ {
				times := 0
				for ; rest%p == 0; rest /= p {
					times++
				}
				most = max(most, times)
			}
			return most
		}},
		{solver: "pass", says: "v, u = 0, 0", columns: input.Columns{a}, answer: func(in input.Input) int {
			best, before := 0, 0
			for _, x := range in[0] {
				best, before = max(best, before+x), best
			}
			return best
		}},
		{solver: "pass", says: "for x, y in zip(", columns: besideEachOther(a, solvetest.List("b", 1)),
			answer: func(in input.Input) (ready int) {
				for i, x := range in[0] {
					ready = max(ready, x) + in[1][i]
				}
				return ready
			}},
		{solver: "leftover", says: "min(first(a), last(a))", columns: input.Columns{a}, answer: func(in input.Input) int {
			return 3*sum(in[0]) - len(in[0])%2*5*min(in[0][0], in[0][len(in[0])-1])
		}},
		{solver: "leftover", says: "where g(x, y) is given by", columns: input.Columns{solvetest.Integer("x", 1), solvetest.Integer("y", 1)},
			answer: func(in input.Input) int { return in[0][0]*in[1][0]/3 + in[0][0]%3*(in[1][0]%3)%3*7 }},
		{solver: "focus", says: "a[k:]", columns: input.Columns{a, k}, answer: func(in input.Input) (xor int) {
			for _, x := range in[0][min(in[1][0], len(in[0])):] {
				xor ^= x
			}
			return xor
		}},
		{solver: "focus", says: "without(a, b)", columns: input.Columns{sortedList("a"), sortedList("b")},
			answer: func(in input.Input) int {
				return sum(slices.DeleteFunc(slices.Clone(in[0]), func(x int) bool { return slices.Contains(in[1], x) }))
			}},
		{solver: "focus", says: "antidiagonals(g)", columns: input.Columns{gridColumn(input.Grid, "")},
			answer: func(in input.Input) int {
				xors := make([]int, 2*len(in[0]))
				for i, row := range input.Rows(in[0]) {
					for j, x := range row {
						xors[i+j] ^= x
					}
				}
				return slices.Max(xors)
			}},
		{solver: "quick", says: "for line in columns(g)", columns: input.Columns{gridColumn(input.Board, ".#")},
			answer: func(in input.Input) int {
				counts := make([]int, len(in[0]))
				for _, row := range input.Rows(in[0]) {
					for j, letter := range row {
						counts[j] += solvetest.Bit(letter == '#')
					}
				}
				return slices.Max(counts)
			}},
	} {
		t.Run(test.says, func(t *testing.T) {
			width := library.If(test.columns.AreNumbers(), 40, 7)
			width = library.If(test.columns.IsOneNumber(), 300, width)
			length := library.If(test.columns[0].Kind == input.Word, 11, 6)
			p := solvetest.Problem(input.Question{Columns: test.columns, Sense: test.sense}, length, width, test.answer)
			p.Solve = solvePart
			result := solvers[slices.IndexFunc(solvers, func(s solver) bool { return s.name == test.solver })].solve(p)
			if !result.IsSettled() {
				t.Fatalf("got %+v, want a settled offer", result)
			}
			found := result.Offers[0]
			if statement := strings.Join(found.Statement(), "\n"); !strings.Contains(statement, test.says) {
				t.Errorf("got\n%s", statement)
			}
			// What is remembered between runs must be the same function.
			found.Guess, _ = memory.Setting{Tally: p.Meter.Tally}.Restore(memory.Save(p.Question, found.Guess))
			if found.Guess == nil {
				t.Fatal("it cannot be restored")
			}
			far := solvetest.Draw(p.Columns, 200, 25, 1e6)
			solvetest.Compare(t, p.Columns, found, test.answer, far)
			trials = append(trials, guesstest.Trial{Question: p.Question, Guess: found, Inputs: far[:20]})
		})
	}
	guesstest.Run(t, trials...)
}

// A table has no check beyond itself, so only the rule of evidence stands between noise and exit status 0.
func TestRandomAnswersGetNoFormula(t *testing.T) {
	thorough.Only(t)
	a, k := solvetest.List("a", 1), solvetest.Integer("k", 1)
	for i, columns := range []input.Columns{
		{a}, {sortedList("a"), k}, {solvetest.Word("s", "ab"), k}, besideEachOther(a, solvetest.List("b", 1)),
		{gridColumn(input.Grid, "")}, {gridColumn(input.Board, ".#")},
		{k, solvetest.Integer("m", 1), solvetest.Integer("n", 1)},
	} {
		for j, cases := range []int{25, 60, 150, 400} {
			random, values := rand.New(rand.NewSource(int64(10*i+j))), []int{2, 3, 9}[(i+j)%3]
			var text strings.Builder
			isListed := map[string]bool{}
			for _, in := range solvetest.Draw(columns, cases, 6, 6) {
				if position := columns.Format(in); !isListed[position] {
					isListed[position] = true
					fmt.Fprintln(&text, position, ":", random.Intn(values))
				}
			}
			if got := reportOn(t, Options{Effort: 0.3}, text.String()); !strings.HasSuffix(got, ErrNoPattern.Error()) {
				t.Errorf("for %d cases of %v:\n%s", cases, columns, got)
			}
		}
	}
}

func TestAGridInATable(t *testing.T) {
	for _, test := range []struct {
		column   input.Column
		at, want string
	}{
		{column: gridColumn(input.Grid, ""), at: "[[1 2] [30 4 0] [5]]", want: "\n34\n"},
		{column: gridColumn(input.Board, ".#"), at: `[#.# "##.#" .]`, want: "\n3\n"},
	} {
		columns := input.Columns{test.column}
		var text strings.Builder
		for _, in := range solvetest.Draw(columns, 600, 4, 6) {
			best := 0
			for _, row := range input.Rows(in[0]) {
				best = max(best, library.If(test.column.Letters == "", sum(row), strings.Count(input.Text(row), "#")))
			}
			fmt.Fprintln(&text, columns.Format(in), ":", best)
		}
		mustHave(t, reportOn(t, Options{At: test.at}, text.String()), "for line in rows(g))", test.want)
		mustHave(t, reportOn(t, Options{At: "[[1 2"}, text.String()), "a grid being its rows")
	}
	// So Go prints an array of two lists, which is no grid.
	mustHave(t, reportOn(t, Options{Effort: 0.01}, "[[1] [2 3]] : 1\n[[1 1] [2]] : 0\n"), `2 cases of "a b"`)
}

package tree_test

import (
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve/solvetest"
	"grundy/lib/judge/internal/explore/solve/tree"
)

var (
	aTree    = input.Column{Name: "t", Kind: input.Tree, Lengths: input.Range{Lo: 1, Hi: 2e5}, Group: 1}
	aVertex  = input.Column{Name: "v", Kind: input.Vertex, Values: input.Range{Lo: 0, Hi: 2e5}}
	aList    = input.Column{Name: "a", Kind: input.List, Values: input.Range{Lo: 0, Hi: 1e9}, Lengths: aTree.Lengths, Group: 1}
	aColours = input.Column{Name: "s", Kind: input.Word, Letters: "BW", Lengths: aTree.Lengths, Group: 1}
)

func bit(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// below returns what a function gives for each neighbour of v but the one that it came from.
func below(parents []int, v, from int, value func(c int) int) (values []int) {
	for c, p := range parents {
		if c != from && (p == v || parents[v] == c) {
			values = append(values, value(c))
		}
	}
	return values
}

func mex(values []int) (x int) {
	for slices.Contains(values, x) {
		x++
	}
	return x
}

func hasAbove(parents []int, v, mask int) bool {
	return v >= 0 && (mask>>v&1 == 1 || hasAbove(parents, parents[v], mask))
}

// grundy searches a game whose positions are sets of vertices.
func grundy(size int, move func(mask, v int) int) int {
	memo := map[int]int{}
	var value func(mask int) int
	value = func(mask int) int {
		if _, isKnown := memo[mask]; !isKnown {
			var values []int
			for v := range size {
				if to := move(mask, v); to != mask {
					values = append(values, value(to))
				}
			}
			memo[mask] = mex(values)
		}
		return memo[mask]
	}
	return value(0)
}

// cutting cuts an edge, and loses what hangs from it.
func cutting(in input.Input) int {
	return grundy(len(in[0]), func(gone, v int) int {
		for w := range in[0] {
			gone |= bit(v != 0 && hasAbove(in[0], w, 1<<v)) << w
		}
		return gone
	})
}

func walkWins(parents []int, v, from int) int {
	return bit(slices.Contains(below(parents, v, from, func(c int) int { return walkWins(parents, c, v) }), 0))
}

func downhillWins(in input.Input, v int) int {
	return bit(slices.Contains(below(in[0], v, -1, func(c int) int { return bit(in[1][c] >= in[1][v] || downhillWins(in, c) == 1) }), 0))
}

func tokenValue(parents []int, v int) int {
	return mex(below(parents, v, parents[v], func(c int) int { return tokenValue(parents, c) }))
}

func minimax(in input.Input, v int, wantsMost bool) int {
	values := below(in[0], v, in[0][v], func(c int) int { return minimax(in, c, !wantsMost) })
	switch {
	case len(values) == 0:
		return in[1][v]
	case wantsMost:
		return slices.Max(values)
	}
	return slices.Min(values)
}

func TestFindsRecurrences(t *testing.T) {
	var trials []guesstest.Trial
	for _, test := range []struct {
		name    string
		columns input.Columns
		sense   input.Sense
		answer  func(input.Input) int
		says    string
	}{
		{name: "cutting", columns: input.Columns{aTree}, sense: input.Truth, says: "f[v] = xor(f[c] + 1 for each child c of v)",
			answer: func(in input.Input) int { return min(cutting(in), 1) }},
		{name: "no return", columns: input.Columns{aTree, aVertex}, sense: input.Truth, says: "rooted at v",
			answer: func(in input.Input) int { return walkWins(in[0], in[1][0], -1) }},
		{name: "minimax", columns: input.Columns{aTree, aList}, says: "otherwise f[v] = min(f[c] for each child c of v)",
			answer: func(in input.Input) int { return minimax(in, 0, true) }},
		{name: "downhill", columns: input.Columns{aTree, aList, aVertex}, sense: input.Truth, says: "with a[c] < a[v1]",
			answer: func(in input.Input) int { return downhillWins(in, in[2][0]) }},
		{name: "tokens", columns: input.Columns{aTree, aColours}, sense: input.Truth, says: "= 'B'",
			answer: func(in input.Input) int {
				xor := 0
				for v, colour := range in[1] {
					xor ^= bit(colour == 'B') * tokenValue(in[0], v)
				}
				return min(xor, 1)
			}},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := solvetest.Problem(input.Question{Columns: test.columns, Sense: test.sense}, 8, 6, test.answer)
			result := tree.Solve(p)
			if !result.IsSettled() {
				t.Fatalf("got %+v, want a settled offer", result)
			}
			found := result.Offers[0]
			statement := strings.Join(found.Statement(), "\n")
			if !strings.Contains(statement, test.says) {
				t.Errorf("the statement lacks %q:\n%s", test.says, statement)
			}
			solvetest.Compare(t, p.Columns, found, test.answer, solvetest.Draw(p.Columns, 100, 12, 1e9))
			trials = append(trials, guesstest.Trial{Question: p.Question, Guess: found, Inputs: solvetest.Draw(p.Columns, 30, 50, 1e9)})
		})
	}
	guesstest.Run(t, trials...)
}

func TestDeletingAncestorsHasNoRecurrence(t *testing.T) {
	p := solvetest.Problem(input.Question{Columns: input.Columns{aTree}, Sense: input.Truth}, 8, 1, func(in input.Input) int {
		return bit(grundy(len(in[0]), func(gone, v int) int {
			for w := v; w >= 0; w = in[0][w] {
				gone |= 1 << w
			}
			return gone
		}) == 1)
	})
	if result := tree.Solve(p); len(result.Offers) > 0 {
		t.Errorf("got %q", result.Offers[0].Statement())
	}
}

func TestFewTreesLeaveDoubt(t *testing.T) {
	p := solvetest.Problem(input.Question{Columns: input.Columns{aTree}, Sense: input.Truth}, 5, 1, func(in input.Input) int { return min(cutting(in), 1) })
	if result := tree.Solve(p); len(result.Offers) == 0 || !result.Offers[0].MayBeChance {
		t.Errorf("got %+v from %d cases, want an offer in doubt", result, p.Len())
	}
}

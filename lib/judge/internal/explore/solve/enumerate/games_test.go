package enumerate_test

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/input"
)

// A known is a contest game. Its source searches the rules.
type known struct {
	source
	editorial func(input.Input) int
	reads     string // part of the formula's statement
}

// winners returns who wins from the position that an input stands for.
func winners[S comparable](search *game.OutcomeSearch[S], start func(input.Input) S) func(input.Input) int {
	return func(in input.Input) int { return truth(search.Wins(start(in))) }
}

func pair(in input.Input) [2]int            { return [2]int{in[0][0], in[1][0]} }
func multiset(in input.Input) game.Multiset { return game.NewMultiset(in[0]...) }
func text(in input.Input) string            { return input.Text(in[0]) }

// ofPairs returns a game of two integers, from 0 and from least on.
func ofPairs(rule func([2]int, *game.Options[[2]int]), least, width int) source {
	columns := input.Columns{integer("x", 0), integer("y", least)}
	return source{columns: columns, sense: input.Winner, width: width, answer: winners(game.NewOutcomeSearch(rule), pair)}
}

// notEmpty returns the multiset of the sizes that are not 0.
func notEmpty(sizes game.Multiset) game.Multiset {
	return game.NewMultiset(slices.DeleteFunc(sizes.Values(), func(size int) bool { return size == 0 })...)
}

func aliceAndBrown(p [2]int, options *game.Options[[2]int]) {
	for side := range p {
		for moved := 1; 2*moved <= p[side]; moved++ {
			next := p
			next[side], next[1-side] = p[side]-2*moved, p[1-side]+moved
			options.Add(next)
		}
	}
}

func wythoff(p [2]int, options *game.Options[[2]int]) {
	for _, from := range [][2]int{{1, 0}, {0, 1}, {1, 1}} {
		for x, y := p[0]-from[0], p[1]-from[1]; x >= 0 && y >= 0; x, y = x-from[0], y-from[1] {
			options.Add([2]int{x, y})
		}
	}
}

func strangeNim(p [2]int, options *game.Options[[2]int]) {
	for take := 1; take <= p[0]/p[1]; take++ {
		options.Add([2]int{p[0] - take, p[1]})
	}
}

func oneTwoOrK(p [2]int, options *game.Options[[2]int]) {
	for _, take := range []int{1, 2, p[1]} {
		if take <= p[0] {
			options.Add([2]int{p[0] - take, p[1]})
		}
	}
}

func ofNumbers() map[string]known {
	strange := game.NewGrundySearch(strangeNim)
	return map[string]known{
		"Alice and Brown": {
			source: ofPairs(aliceAndBrown, 0, 31), reads: "the opener loses when |x - y| <= 1",
			editorial: func(in input.Input) int { return truth(in[0][0] > in[1][0]+1 || in[1][0] > in[0][0]+1) },
		},
		"Wythoff": {
			source: ofPairs(wythoff, 0, 71), reads: "floor_phi_times(x) is x * (1 + sqrt(5)) / 2",
			editorial: func(in input.Input) int { return truth(game.WythoffWins(in[0][0], in[1][0])) },
		},
		"Strange Nim": {
			source: source{columns: input.Columns{integer("x", 0), integer("y", 1)}, width: 100, answer: func(in input.Input) int { return strange.Grundy(pair(in)) },
				valid: func(in input.Input) bool { return in[1][0] <= 12 }},
			reads: "f(x - t - 1, y)",
			editorial: func(in input.Input) int {
				x, k := in[0][0], in[1][0]
				for x%k != 0 {
					x -= x/k + 1
				}
				return x / k
			},
		},
		"1, 2 or k": {
			source: ofPairs(oneTwoOrK, 3, 60), reads: "otherwise",
			editorial: func(in input.Input) int {
				x, k := in[0][0], in[1][0]
				if rest := x % (k + 1); k%3 == 0 {
					return truth(rest == k || rest%3 != 0)
				}
				return truth(x%3 != 0)
			},
		},
	}
}

func nim(p game.Multiset, options *game.Options[game.Multiset]) {
	for i, size := range p.Values() {
		for left := range size {
			options.Add(notEmpty(p.With(i, left)))
		}
	}
}

func pebbles(p game.List, options *game.Options[game.List]) {
	below := 0
	for i, size := range p.Values() {
		for left := below; left < size; left++ {
			options.Add(p.With(i, left))
		}
		below = size
	}
}

func takeOrMerge(p game.Multiset, options *game.Options[game.Multiset]) {
	for i, size := range p.Values() {
		options.Add(notEmpty(p.With(i, size-1)))
		for j := range i {
			options.Add(p.Without(i).With(j, size+p.At(j)))
		}
	}
}

// lead returns the opener's best lead when the players take items in turn, each for its worth to them.
func lead(items int, worth func(item, player int) int) int {
	return game.NewScoreSearch(func(taken int, options *game.Options[int]) {
		for item := range items {
			if taken>>item&1 == 0 {
				options.AddScored(worth(item, bits.OnesCount(uint(taken))%2), taken|1<<item)
			}
		}
	}).Score(0)
}

// greedy is lead for players who take the items in the order of a key, the greatest first.
func greedy(items int, key func(item int) int, worth func(item, player int) int) (lead int) {
	order := make([]int, items)
	for item := range order {
		order[item] = item
	}
	slices.SortFunc(order, func(a, b int) int { return key(b) - key(a) })
	for turn, item := range order {
		lead += worth(item, turn%2) * (1 - turn%2*2)
	}
	return lead
}

func ofLists() map[string]known {
	dish := func(in input.Input) func(item, player int) int {
		return func(item, player int) int { return in[player][item] }
	}
	ownParity := func(in input.Input) func(item, player int) int {
		return func(item, player int) int { return in[0][item] * truth(in[0][item]%2 == player) }
	}
	return map[string]known{
		"misère Nim": {
			source: source{columns: input.Columns{heaps(1)}, sense: input.Winner, length: 5, width: 7, answer: winners(game.NewMisereSearch(nim), multiset)},
			reads:  "if max(a) = 1: the opener", editorial: func(in input.Input) int { return truth(game.MisereNimWins(in[0])) },
		},
		"Pebbles": {
			source: source{columns: input.Columns{heaps(0)}, sense: input.Winner, length: 6, width: 8,
				answer: winners(game.NewOutcomeSearch(pebbles), func(in input.Input) game.List { return game.NewList(in[0]...) })},
			reads: "a is first sorted into rising order",
			editorial: func(in input.Input) int {
				a, sum := append([]int{0}, in[0]...), 0
				for i := len(a) - 1; i > 0; i -= 2 {
					sum ^= a[i] - a[i-1]
				}
				return truth(sum != 0)
			},
		},
		"Take or Merge": {
			source: source{columns: input.Columns{heaps(1)}, sense: input.Winner, length: 9, width: 5, answer: winners(game.NewOutcomeSearch(takeOrMerge), multiset)},
			reads:  "% 3",
			editorial: func(in input.Input) int {
				ones, moves := 0, -1
				for _, size := range in[0] {
					ones, moves = ones+truth(size == 1), moves+truth(size > 1)*(size+1)
				}
				return truth(moves <= 2 && ones%3 != 0 || moves > 2 && (ones|moves)%2 == 1)
			},
		},
		"Different Strokes": {
			source: source{columns: sideBySide(list("a", 1), list("b", 1)), length: 6, width: 9, answer: func(in input.Input) int { return lead(len(in[0]), dish(in)) }},
			reads:  "x + y for x, y in zip(a, b)",
			editorial: func(in input.Input) int {
				return greedy(len(in[0]), func(item int) int { return in[0][item] + in[1][item] }, dish(in))
			},
		},
		"Even and Odd": {
			source: source{columns: input.Columns{heaps(1)}, sense: input.Choice, words: []string{"Bob", "Tie", "Alice"}, length: 7, width: 9,
				answer: func(in input.Input) int { return 1 + cmp.Compare(lead(len(in[0]), ownParity(in)), 0) }},
			reads: "otherwise the answer is Tie",
			editorial: func(in input.Input) int {
				return 1 + cmp.Compare(greedy(len(in[0]), func(item int) int { return in[0][item] }, ownParity(in)), 0)
			},
		},
	}
}

func unequalPair(s string, options *game.Options[string]) {
	for i := 1; i < len(s); i++ {
		if s[i] != s[i-1] {
			options.Add(s[:i-1] + s[i+1:])
		}
	}
}

// A palindromeGame is a word in which to fill a 0 costs 1. One that is no palindrome may be reversed, but not twice in a row.
type palindromeGame struct {
	s          string
	isReversed bool
}

func mirror(s string) string {
	letters := []byte(s)
	slices.Reverse(letters)
	return string(letters)
}

func fillOrReverse(p palindromeGame, options *game.Options[palindromeGame]) {
	if mirror(p.s) != p.s && !p.isReversed {
		options.AddScored(0, palindromeGame{s: mirror(p.s), isReversed: true})
	}
	for i := range p.s {
		if p.s[i] == '0' {
			options.AddScored(-1, palindromeGame{s: p.s[:i] + "1" + p.s[i+1:]})
		}
	}
}

func ofWords() map[string]known {
	payments := game.NewScoreSearch(fillOrReverse)
	return map[string]known{
		"01 Game": {
			source:    source{columns: input.Columns{word("01")}, sense: input.Winner, length: 11, answer: winners(game.NewOutcomeSearch(unequalPair), text)},
			reads:     `min(count(s, "0"), count(s, "1")) is odd`,
			editorial: func(in input.Input) int { return min(strings.Count(text(in), "0"), strings.Count(text(in), "1")) % 2 },
		},
		"Palindrome Game": {
			source: source{columns: input.Columns{word("01")}, sense: input.Choice, words: []string{"BOB", "DRAW", "ALICE"}, length: 12,
				valid:  func(in input.Input) bool { return slices.Contains(in[0], '0') },
				answer: func(in input.Input) int { return 1 + cmp.Compare(payments.Score(palindromeGame{s: text(in)}), 0) }},
			reads: "mismatches(s) = 0",
			editorial: func(in input.Input) int {
				s, zeros := text(in), strings.Count(text(in), "0")
				if s == mirror(s) {
					return 2 * truth(zeros%2 == 1 && zeros > 1)
				}
				return 2 - truth(zeros == 2 && len(s)%2 == 1 && s[len(s)/2] == '0')
			},
		},
	}
}

func depth(parents []int, v int) int {
	if v == 0 {
		return 0
	}
	return 1 + depth(parents, parents[v])
}

// rollingRocks reports who wins when a move takes up to k stones from a vertex to its parent.
func rollingRocks(in input.Input) int {
	return truth(game.NewOutcomeSearch(func(a game.List, options *game.Options[game.List]) {
		for v := 1; v < a.Len(); v++ {
			for parent, take := in[0][v], 1; take <= min(in[2][0], a.At(v)); take++ {
				options.Add(a.With(v, a.At(v)-take).With(parent, a.At(parent)+take))
			}
		}
	}).Wins(game.NewList(in[1]...)))
}

// gameOnLeaves reports who removes the vertex, when a move removes one with at most one neighbour.
func gameOnLeaves(in input.Input) int {
	return truth(game.NewOutcomeSearch(func(gone int, options *game.Options[int]) {
		for v := range in[0] {
			if gone>>in[1][0]&1 == 0 && gone>>v&1 == 0 && neighboursLeft(in[0], v, gone) <= 1 {
				options.Add(gone | 1<<v)
			}
		}
	}).Wins(0))
}

func neighboursLeft(parents []int, v, gone int) (count int) {
	for w, parent := range parents {
		count += truth((parent == v || parents[v] == w) && gone>>w&1 == 0)
	}
	return count
}

func ofTrees() map[string]known {
	return map[string]known{
		"Rolling Rocks": {
			source: source{columns: sideBySide(tree, list("a", 0), integer("k", 1)), sense: input.Winner, length: 5, width: 4, answer: rollingRocks},
			reads:  "xor(x % (k + 1) for x, y in zip(a, depths(t)) if y is odd) = 0",
			editorial: func(in input.Input) int {
				sum := 0
				for v, stones := range in[1] {
					sum ^= depth(in[0], v) % 2 * (stones % (in[2][0] + 1))
				}
				return truth(sum != 0)
			},
		},
		"Game on Leaves": {
			source:    source{columns: input.Columns{tree, vertex}, sense: input.Winner, length: 8, answer: gameOnLeaves},
			reads:     "len(t) is odd and degrees(t)[v] > 1",
			editorial: func(in input.Input) int { return truth(len(in[0])%2 == 0 || neighboursLeft(in[0], in[1][0], 0) <= 1) },
		},
	}
}

package formula_test

import (
	"slices"

	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/table"
)

// A known is a contest game: a table that a search of its rules gives, and the editorial's formula.
type known struct {
	name      string
	cases     func() *table.Cases
	editorial func(ints, list []int) int
	reads     string // part of the formula's statement
}

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}

func winners[S comparable](search *game.OutcomeSearch[S]) func(S) int {
	return func(p S) int { return truth(search.Wins(p)) }
}

// pairs tabulates two integers.
func pairs(lo, hi [2]int, isWinner bool, answer func([2]int) int) func() *table.Cases {
	return func() *table.Cases {
		cases := &table.Cases{Columns: table.Columns{{Name: "x"}, {Name: "y"}}, Winners: isWinner}
		for x := lo[0]; x <= hi[0]; x++ {
			for y := lo[1]; y <= hi[1]; y++ {
				cases.Add(table.Position{Ints: []int{x, y}}, answer([2]int{x, y}))
			}
		}
		return cases
	}
}

func lists[S interface{ Values() []int }](positions []S, isWinner bool, answer func(S) int) func() *table.Cases {
	return func() *table.Cases {
		cases := &table.Cases{Columns: table.Columns{{Name: "a", IsList: true}}, Winners: isWinner}
		for _, p := range positions {
			cases.Add(table.Position{Ints: []int{0}, List: p.Values()}, answer(p))
		}
		return cases
	}
}

// heaps returns the multiset of the sizes that are not 0.
func heaps(sizes ...int) game.Multiset {
	return game.NewMultiset(slices.DeleteFunc(sizes, func(size int) bool { return size == 0 })...)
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

func nim(p game.Multiset, options *game.Options[game.Multiset]) {
	for i, size := range p.Values() {
		for left := range size {
			options.Add(heaps(p.With(i, left).Values()...))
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
		options.Add(heaps(p.With(i, size-1).Values()...))
		for j := range i {
			options.Add(p.Without(i).With(j, size+p.At(j)))
		}
	}
}

func takeCards(p game.Multiset, options *game.Options[game.Multiset]) {
	for i, card := range p.Values() {
		options.AddScored(card, p.Without(i))
	}
}

func zeroXor(p game.Set, options *game.Options[game.Set]) {
	for i := 0; i < p.Len() && game.NimSum(p.Values()) != 0; i++ {
		options.Add(p.Without(i))
	}
}

func knowns() []known {
	inOrder := winners(game.NewOutcomeSearch(pebbles))
	return []known{
		{"Alice&Brown", pairs([2]int{}, [2]int{30, 30}, true, winners(game.NewOutcomeSearch(aliceAndBrown))),
			func(p, _ []int) int { return truth(p[0] > p[1]+1 || p[1] > p[0]+1) }, "the opener loses when |x - y| <= 1"},
		{"Wythoff", pairs([2]int{}, [2]int{70, 70}, true, winners(game.NewOutcomeSearch(wythoff))),
			func(p, _ []int) int { return truth(game.WythoffWins(p[0], p[1])) }, "floor_phi_times"},
		{"Strange Nim", pairs([2]int{0, 1}, [2]int{150, 12}, false, game.NewGrundySearch(strangeNim).Grundy),
			func(p, _ []int) int {
				x, k := p[0], p[1]
				for x%k != 0 {
					x -= x/k + 1
				}
				return x / k
			}, "f(x - t - 1, y)"},
		{"1, 2 or k", pairs([2]int{0, 3}, [2]int{100, 24}, true, winners(game.NewOutcomeSearch(oneTwoOrK))),
			func(p, _ []int) int {
				if rest := p[0] % (p[1] + 1); p[1]%3 == 0 {
					return truth(rest == p[1] || rest%3 != 0)
				}
				return truth(p[0]%3 != 0)
			}, "otherwise"},
		{"misère Nim", lists(game.AllMultisets(5, 1, 7), true, winners(game.NewMisereSearch(nim))),
			func(_, a []int) int { return truth(game.MisereNimWins(a)) }, "xor(a)"},
		{"Pebbles", lists(game.AllMultisets(6, 0, 7), true, func(p game.Multiset) int { return inOrder(game.NewList(p.Values()...)) }),
			func(_, a []int) int {
				sum := 0
				for i := len(a) - 1; i >= 0; i -= 2 {
					sum ^= a[i] - append([]int{0}, a...)[i]
				}
				return truth(sum != 0)
			}, "gaps"},
		{"Take or Merge", lists(game.AllMultisets(9, 1, 6), true, winners(game.NewOutcomeSearch(takeOrMerge))),
			func(_, a []int) int {
				ones, moves := 0, -1
				for _, size := range a {
					ones, moves = ones+truth(size == 1), moves+truth(size > 1)*(size+1)
				}
				return truth(moves <= 2 && ones%3 != 0 || moves > 2 && (ones|moves)%2 == 1)
			}, "% 3"},
		{"Card Game for Two", lists(game.AllMultisets(5, 1, 8), false, game.NewScoreSearch(takeCards).Score),
			func(_, a []int) (lead int) {
				for _, card := range a {
					lead = card - lead
				}
				return lead
			}, "alternating_sum(descending(a))"},
		{"Zero XOR", lists(slices.DeleteFunc(game.AllSets(6, 1, 14), func(p game.Set) bool { return game.NimSum(p.Values()) == 0 }), true, winners(game.NewOutcomeSearch(zeroXor))),
			func(_, a []int) int { return truth(len(a)%2 == 1 || slices.Contains(a, game.NimSum(a))) }, "x = xor(a)"},
	}
}

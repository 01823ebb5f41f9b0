package game_test

import (
	"fmt"
	"math/rand"

	"grundy/lib/game"
)

func ExampleRule() {
	// Lasker's Nim: take any stones from a heap, or split it in two.
	var lasker game.Rule[int] = func(heap int, options *game.Options[int]) {
		for left := 0; left < heap; left++ {
			options.Add(left)
			if left > 0 {
				options.Add(left, heap-left)
			}
		}
	}
	fmt.Println(game.GrundyTable(8, lasker), game.NewGrundySearch(lasker).Grundy(8))
	// Output: [0 1 2 4 3 5 6 8 7] 7
}

// A ruleBook is a game on the positions 0, 1, 2, ...: it lists for each its moves,
// and for each move the smaller positions that it leaves.
type ruleBook [][][]int

func ruleRandom(rng *rand.Rand, positions, mostMoves, mostParts int) ruleBook {
	book := make(ruleBook, positions)
	for from := range book {
		for range rng.Intn(mostMoves + 1) {
			var to []int
			for range mostParts {
				if from > 0 && rng.Intn(5) > 0 {
					to = append(to, rng.Intn(from))
				}
			}
			book[from] = append(book[from], to)
		}
	}
	return book
}

func (b ruleBook) rule(from int, options *game.Options[int]) {
	for _, to := range b[from] {
		options.Add(to...)
	}
}

// A ruleSum counts the copies of each position in a sum of games.
type ruleSum [6]int16

func ruleSumOf(parts ...int) (sum ruleSum) {
	for _, part := range parts {
		sum[part]++
	}
	return sum
}

func (s ruleSum) replace(part int, to []int) ruleSum {
	s[part]--
	for _, part := range to {
		s[part]++
	}
	return s
}

// moves plays the sum as one game, with no theory.
func (b ruleBook) moves(sum ruleSum) (next []ruleSum) {
	for part, copies := range sum {
		if copies > 0 {
			for _, to := range b[part] {
				next = append(next, sum.replace(part, to))
			}
		}
	}
	return next
}

// ruleChain counts down to 0 in ones.
func ruleChain(n int, options *game.Options[int]) {
	if n > 0 {
		options.AddScored(n, n-1)
	}
}

// ruleRing goes round three positions for ever.
func ruleRing(n int, options *game.Options[int]) { options.Add((n + 1) % 3) }

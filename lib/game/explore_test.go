package game_test

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strings"

	"grundy/lib/game"
)

// Run by itself, a rule.go only describes its game. The judge's tests cover the rest.
func ExampleExploreGame() {
	defer func(stdout *os.File) { os.Stdout = stdout }(os.Stdout)
	type position struct {
		heaps game.Multiset
		k     int
	}
	// Remove a heap of at least k stones; whoever does so last loses.
	game.ExploreGame(func(p position, options *game.Options[position]) {
		for i, size := range p.heaps.Values() {
			if size >= p.k {
				options.Add(position{p.heaps.Without(i), p.k})
			}
		}
	}, game.ExploreMisere, game.ExploreRange("k", 2, 1e9))
	// Output:
	// These are rules for judge.sh explore, protocol 2.
	// column "heaps" "multiset"
	// column "k" "int"
	// misere
	// range "k" 2 1000000000
	// end
}

func ExampleExploreHeap() {
	defer func(stdout *os.File) { os.Stdout = stdout }(os.Stdout)
	game.ExploreHeap(func(heap int, options *game.Options[int]) {
		for take := 1; take <= heap/3; take++ {
			options.Add(heap - take)
		}
	})
	// Output:
	// These are rules for judge.sh explore, protocol 2.
	// column "" "int"
	// heap
	// end
}

func ExampleExploreGame_unsupported() {
	defer func(stdout *os.File) { os.Stdout = stdout }(os.Stdout)
	game.ExploreGame(func([]int, *game.Options[[]int]) {})
	// Output:
	// These are rules for judge.sh explore, protocol 2.
	// fault "ExploreGame: a position cannot hold a []int; use integers, bools, strings, and a List, a Multiset or a Set"
	// end
}

func ExampleExploreAnswer() {
	// Each vertex has a letter. Is the one at v the commonest?
	answer := func(t *game.Forest, s string, v int) bool {
		if v == 0 {
			game.ExploreSkip()
		}
		return 2*strings.Count(s, s[v:v+1]) > len(s)
	}
	describe(func() {
		game.ExploreAnswer(answer, game.ExploreLetters("s", "AB"), game.ExploreSameLength("t", "s"), game.ExploreVertices("v"), game.ExploreHint(countA))
	})
	// Output:
	// column "" "tree"
	// column "" "string"
	// column "" "int"
	// letters "s" "AB"
	// same "t" "s"
	// vertices "v"
}

func countA(_ *game.Forest, s string, _ int) int { return strings.Count(s, "A") }

// describe prints the lines of a description that do not depend on where a function is.
func describe(main func()) {
	stdout := os.Stdout
	r, w, _ := os.Pipe()
	os.Stdout = w
	main()
	os.Stdout = stdout
	w.Close()
	for lines := bufio.NewScanner(r); lines.Scan(); {
		if word, _, _ := strings.Cut(lines.Text(), " "); slices.Contains([]string{"column", "letters", "same", "vertices"}, word) {
			fmt.Println(lines.Text())
		}
	}
}

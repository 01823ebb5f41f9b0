package game_test

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/game"
)

func ExampleBipartiteGeographyReplay() {
	g := game.NewGraph(4, 3)
	g.AddPairs([]int{0, 1, 1, 2, 2, 3}, 0)
	// From 1 the move to 0 wins, and the move to 2 throws that away.
	fmt.Println(game.BipartiteGeographyReplay(g, []int{1, 2, 3}))
	// Output: [true true false]
}

// replayChoices returns the neighbours of the token that are not among the bits of visited.
func replayChoices(g *game.Graph, token, visited int) (choices []int) {
	for i := range g.Edges() {
		if a, b := g.Edge(i); (a == token || b == token) && visited>>(a+b-token)&1 == 0 {
			choices = append(choices, a+b-token)
		}
	}
	return choices
}

func TestBipartiteGeographyReplayAgainstSearch(t *testing.T) {
	type position struct{ token, visited int }
	rng := rand.New(rand.NewSource(1))
	for range 1500 {
		g := bipartiteRandom(rng, 1+rng.Intn(16), func() int { return rng.Intn(4) })
		moves := func(p position) (next []position) {
			for _, v := range replayChoices(g, p.token, p.visited) {
				next = append(next, position{v, p.visited | 1<<v})
			}
			return next
		}
		wins, start := literalWins(moves), rng.Intn(g.Vertices())
		var path []int
		var want []bool
		for next := []position{{start, 1 << start}}; len(next) > 0 && rng.Intn(15) > 0; {
			p := next[rng.Intn(len(next))]
			path, want, next = append(path, p.token), append(want, wins(p)), moves(p)
		}
		if got := game.BipartiteGeographyReplay(g, path); !slices.Equal(got, want) {
			t.Fatalf("%v along %v: got %v, want %v", g, path, got, want)
		}
	}
}

func TestBipartiteGeographyReplayEdges(t *testing.T) {
	const n = 2000
	g := shapePath(n)
	for i, wins := range game.BipartiteGeographyReplay(g, runsFrom(0, n-1)) {
		if wins != (i%2 == 0) {
			t.Fatalf("with %d moves left, wins = %v", n-1-i, wins)
		}
	}
	for _, path := range [][]int{{-1}, {n}, {0, 1, 0}} {
		mustPanic(t, "BipartiteGeographyReplay: the path repeats", func() { game.BipartiteGeographyReplay(g, path) })
	}
	mustPanic(t, "BipartiteGeographyReplay: a step", func() { game.BipartiteGeographyReplay(g, []int{0, 1, 3}) })
	g.Add(0, 2)
	mustPanic(t, "BipartiteGeographyReplay: the graph has an odd cycle", func() { game.BipartiteGeographyReplay(g, []int{0}) })
}

package game_test

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/game"
)

func ExampleBipartiteGeographyOutcomes() {
	g := game.NewGraph(3, 2)
	g.Add(0, 1)
	g.Add(1, 2)
	wins, _ := game.BipartiteGeographyOutcomes(g)
	fmt.Println(wins)
	fmt.Println(game.BipartiteGeographyWinningMove(g, 1))
	// Output:
	// [false true false]
	// {0 [2]} true
}

// bipartiteRandom joins each vertex to degree random ones on the other side.
func bipartiteRandom(rng *rand.Rand, n int, degree func() int) *game.Graph {
	g, name := game.NewGraph(n, 0), rng.Perm(n)
	for v := range n {
		for range degree() {
			if w := 2*rng.Intn(n/2+1) + 1 - v%2; w < n {
				g.Add(name[v], name[w])
			}
		}
	}
	return g
}

func TestBipartiteGeographyAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 1500 {
		g := bipartiteRandom(rng, 1+rng.Intn(12), func() int { return rng.Intn(4) })
		geographyCheck(t, g, game.BipartiteGeographyOutcomes, game.BipartiteGeographyWinningMove)
	}
}

func TestBipartiteGeographyLarge(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 300 {
		g := bipartiteRandom(rng, 1+rng.Intn(500), func() int { return 1 + rng.Intn(3) })
		wins, mate := game.BipartiteGeographyOutcomes(g)
		geographyCertify(t, g, wins, mate)
		if general, _ := game.GeographyOutcomes(g); !slices.Equal(wins, general) {
			t.Fatalf("%v: the two algorithms differ", g)
		}
	}
	g := shapePath(1e6 + 1)
	if wins, _ := game.BipartiteGeographyOutcomes(g); wins[0] || !wins[1] || wins[5e5] {
		t.Error("just the odd vertices of an odd path win")
	}
	g.Add(1e6, 0)
	mustPanic(t, "BipartiteGeographyOutcomes: the graph has an odd cycle", func() { game.BipartiteGeographyOutcomes(g) })
	for _, token := range []int{-1, 2} {
		mustPanic(t, "BipartiteGeographyWinningMove: no such vertex", func() { game.BipartiteGeographyWinningMove(shapePath(2), token) })
	}
}

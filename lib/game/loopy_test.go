package game_test

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleLoopyOutcomes() {
	g := game.NewGraph(4, 4)
	g.Add(0, 1)
	g.Add(1, 0)
	g.Add(1, 2)
	g.Add(2, 3)
	fmt.Println(game.LoopyOutcomes(g))
	fmt.Println(game.LoopyWinningMove(g, 2))
	// Output:
	// [{draw -1 1} {draw -1 0} {win 1 3} {lose 0 -1}]
	// {0 [3]} true
}

// loopyLiteral looks 0, 1, 2, ... moves ahead from every state, and returns the
// outcomes with the depth at which each became certain, or -1.
func loopyLiteral(next [][]int) (outcomes []game.Outcome, lengths []int) {
	outcomes, lengths = make([]game.Outcome, len(next)), slices.Repeat([]int{-1}, len(next))
	for depth := 0; ; depth++ {
		known := slices.Clone(outcomes)
		for v := range next {
			best := game.OutcomeLose
			for _, w := range next[v] {
				best = max(best, -known[w])
			}
			if best != known[v] {
				outcomes[v], lengths[v] = best, depth
			}
		}
		if slices.Equal(known, outcomes) {
			return outcomes, lengths
		}
	}
}

func TestLoopyOutcomesAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 3000 {
		n := 1 + rng.Intn(12)
		g, next := shapeRandom(rng, n, rng.Intn(3*n)), make([][]int, n)
		for v := range next {
			next[v] = shapeSuccessors(g, v)
		}
		outcomes, lengths := loopyLiteral(next)
		for v, got := range game.LoopyOutcomes(g) {
			best := got.Next == -1 && len(next[v]) == 0 ||
				slices.Contains(next[v], got.Next) && outcomes[got.Next] == -outcomes[v] && lengths[got.Next] == max(lengths[v]-1, -1)
			if got.Outcome != outcomes[v] || got.Length != lengths[v] || !best {
				t.Fatalf("%v: vertex %d is %v, want %v in %d", next, v, got, outcomes[v], lengths[v])
			}
			if move, ok := game.LoopyWinningMove(g, v); ok != (got.Outcome == game.OutcomeWin) || ok && move.To[0] != got.Next {
				t.Fatalf("%v: move %v from %d", next, move, v)
			}
		}
	}
}

func TestLoopyOutcomesEdges(t *testing.T) {
	g := shapePath(1e6)
	if diff := cmp.Diff(game.LoopyOutcome{Outcome: game.OutcomeWin, Length: 1e6 - 1, Next: 1}, game.LoopyOutcomes(g)[0]); diff != "" {
		t.Error(diff)
	}
	for _, token := range []int{-1, 1e6} {
		mustPanic(t, "LoopyWinningMove: no such vertex", func() { game.LoopyWinningMove(g, token) })
	}
}

// BenchmarkGraphGames shows how time and memory grow with the graph.
func BenchmarkGraphGames(b *testing.B) {
	for _, n := range []int{1e6, 1e7} {
		for _, shape := range []string{"path", "random"} {
			b.Run(fmt.Sprint(shape, n), func(b *testing.B) {
				rng := rand.New(rand.NewSource(1))
				g, weights := shapePath(n+1), rng.Perm(n)
				if shape == "random" {
					g = shapeRandom(rng, n/2, n)
				}
				run := func(name string, f func()) {
					b.Run(name, func(b *testing.B) {
						b.ReportAllocs()
						for b.Loop() {
							f()
						}
					})
				}
				run("LoopyOutcomes", func() { game.LoopyOutcomes(g) })
				run("LoopyScores", func() { game.LoopyScores(g, weights) })
				run("SmithGrundy", func() { game.SmithGrundy(g) })
				run("HackenbushGrundy", func() { game.HackenbushGrundy(g, 0) })
				run("GeographyOutcomes", func() { game.GeographyOutcomes(g) })
				if shape == "path" {
					owners := slices.Repeat([]game.Player{game.PlayerLeft}, n)
					run("RedBlueTree", func() { game.RedBlueTree(g, 0, owners) })
					run("BipartiteGeographyOutcomes", func() { game.BipartiteGeographyOutcomes(g) })
				}
			})
		}
	}
}

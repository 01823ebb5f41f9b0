package game_test

import (
	"fmt"
	"math"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/game"
)

func ExampleLoopyScores() {
	g := game.NewGraph(3, 3)
	g.Add(0, 1)
	g.Add(1, 0)
	g.Add(0, 2)
	low, high := game.LoopyScores(g, []int{1, 1, 10})
	fmt.Println(low[0], high[0])
	// Output: {10 2} {-1 0}
}

// loopyScoresLiteral is minimax, cut off at a depth by which all finite play has ended.
func loopyScoresLiteral(g *game.Graph, weights []int) (scores [2][]int) {
	const endless = 1 << 40
	n := g.Vertices()
	scores = [2][]int{slices.Repeat([]int{endless}, n), slices.Repeat([]int{endless}, n)}
	for range 2*n + 1 {
		deeper := [2][]int{make([]int, n), make([]int, n)}
		for v := range n {
			var low, high []int
			for i, weight := range weights {
				if from, to := g.Edge(i); from == v {
					low, high = append(low, weight+scores[1][to]), append(high, weight+scores[0][to])
				}
			}
			if len(low) > 0 {
				deeper[0][v], deeper[1][v] = slices.Min(low), slices.Max(high)
			}
		}
		scores = deeper
	}
	for _, row := range scores {
		for v := range row {
			if row[v] >= endless {
				row[v] = -1
			}
		}
	}
	return scores
}

func TestLoopyScoresAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 2000 {
		n, heaviest := 1+rng.Intn(20), rng.Intn(3)*rng.Intn(50)
		g := shapeRandom(rng, n, rng.Intn(3*n))
		weights := make([]int, g.Edges())
		for i := range weights {
			weights[i] = rng.Intn(heaviest + 1)
		}
		want := loopyScoresLiteral(g, weights)
		var got [2][]game.LoopyScore
		got[0], got[1] = game.LoopyScores(g, weights)
		for start := range 2 * n {
			// Playing out the best edges must give the score, or never end.
			v, turn, total := start/2, start%2, 0
			for moves := 0; got[turn][v].Edge >= 0; moves++ {
				if moves > 2*n {
					total = -1
					break
				}
				from, to := g.Edge(got[turn][v].Edge)
				if from != v {
					t.Fatalf("%v: the edge for %d leaves %d", g, v, from)
				}
				v, turn, total = to, 1-turn, total+weights[got[turn][v].Edge]
			}
			v, turn = start/2, start%2
			if score := got[turn][v].Score; score != want[turn][v] || total != score {
				t.Fatalf("%v, %v: from %d, turn %d scores %d and plays to %d, want %d", g, weights, v, turn, score, total, want[turn][v])
			}
		}
	}
}

func TestLoopyScoresEdges(t *testing.T) {
	low, high := game.LoopyScores(shapePath(1e6+1), slices.Repeat([]int{1e12}, 1e6))
	if low[0].Score != 1e18 || high[0].Score != 1e18 {
		t.Errorf("a path scores %v and %v", low[0], high[0])
	}
	if low, _ := game.LoopyScores(shapePath(3), []int{math.MaxInt - 1, 1}); low[0].Score != math.MaxInt {
		t.Errorf("score = %v, want the largest int", low[0])
	}
	g := shapePath(3)
	g.Add(0, 0) // High now plays for ever from 0, so only low's score overflows.
	mustPanic(t, "LoopyScores: a score overflows", func() { game.LoopyScores(g, []int{math.MaxInt, 1, 0}) })
	g = shapePath(3)
	g.Add(0, 2) // Low now has a short cut, so only high's score overflows.
	mustPanic(t, "LoopyScores: a score overflows", func() { game.LoopyScores(g, []int{math.MaxInt, 1, 0}) })
	mustPanic(t, "LoopyScores: a weight is negative", func() { game.LoopyScores(shapePath(2), []int{-1}) })
	mustPanic(t, "LoopyScores: there is not one weight", func() { game.LoopyScores(shapePath(2), nil) })
}

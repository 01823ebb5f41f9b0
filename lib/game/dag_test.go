package game_test

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleDAGGrundy() {
	g := game.NewGraph(4, 4)
	g.AddPairs([]int{1, 0, 2, 0, 2, 1, 3, 2}, 0)
	fmt.Println(game.DAGGrundy(g), game.DAGGrundyCompact(g))
	fmt.Println(game.DAGWinningMove(g, []int{1, 2}))
	// Output:
	// [0 1 2 0] [0 1 2 0]
	// {1 [1]} true
}

// dagFrom builds the graph with the given edges, and its lists of successors.
func dagFrom(vertices int, edges [][2]int) (*game.Graph, [][]int) {
	g, next := game.NewGraph(vertices, 0), make([][]int, vertices)
	for _, e := range edges {
		g.Add(e[0], e[1])
		next[e[0]] = append(next[e[0]], e[1])
	}
	return g, next
}

// checkDAG tries falling edges sorted, shuffled, and with their vertices renamed.
func checkDAG(t *testing.T, rng *rand.Rand, vertices int, edges [][2]int) {
	t.Helper()
	check := func(form string) {
		g, next := dagFrom(vertices, edges)
		grundy := literalGrundy(func(v int) []int { return next[v] })
		for v, got := range game.DAGGrundy(g) {
			if (got != 0 || len(next[v]) > 0) && got != grundy(v) {
				t.Fatalf("%d vertices, %d edges, %s: vertex %d has value %d, want %d", vertices, len(edges), form, v, got, grundy(v))
			}
		}
	}
	slices.SortFunc(edges, func(a, b [2]int) int { return a[0] - b[0] })
	check("sorted")
	if len(edges) > 0 {
		edges = append(edges[1:], edges[0])
		check("sorted but for the last")
	}
	rng.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	check("shuffled")
	names := rng.Perm(vertices)
	for i, e := range edges {
		edges[i] = [2]int{names[e[0]], names[e[1]]}
	}
	check("renamed")
}

func TestDAGGrundyOnEverySmallGraph(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	eachList(10, 1, func(present []int) {
		var edges [][2]int
		for from := range 5 {
			for to := range from {
				if present[from*(from-1)/2+to] == 1 {
					edges = append(edges, [2]int{from, to})
				}
			}
		}
		checkDAG(t, rng, 5, edges)
	})
}

func TestDAGGrundyOnRandomGraphsOfEachScale(t *testing.T) {
	rng := rand.New(rand.NewSource(2))
	for _, vertices := range []int{2, 70, 2048, 2049, 5000, 70000, 1<<22 + 1} {
		// The edges join a few hundred vertices, so that the values are not all small.
		used := []int{0, vertices - 1}
		for range 300 {
			used = append(used, rng.Intn(vertices))
		}
		var edges [][2]int
		for range 20000 {
			if a, b := used[rng.Intn(len(used))], used[rng.Intn(len(used))]; a > b {
				edges = append(edges, [2]int{a, b})
			}
		}
		checkDAG(t, rng, vertices, edges)
	}
}

func TestDAGGrundyReachesTheGreatestValuesThatTheEdgesAllow(t *testing.T) {
	rng := rand.New(rand.NewSource(3))
	for _, vertices := range []int{0, 1, 2, 3, 4, 5, 8, 9, 16, 17, 64, 65, 128, 129} {
		var edges [][2]int
		for from := range vertices {
			for to := range from {
				edges = append(edges, [2]int{from, to})
			}
		}
		checkDAG(t, rng, vertices, edges)
	}
}

// A vertex far above a complete graph may reach all of its values, or only the greatest.
func TestDAGGrundyOfVerticesFarAboveTheirTargets(t *testing.T) {
	rng := rand.New(rand.NewSource(6))
	for _, core := range []int{1, 31, 32, 33, 63, 64, 65, 66} {
		const vertices = 40_003
		edges := [][2]int{{20_000, core - 1}, {30_000, 0}, {30_001, 30_000}}
		for from := range core {
			edges = append(edges, [2]int{vertices - 1, from})
			for to := range from {
				edges = append(edges, [2]int{from, to})
			}
		}
		checkDAG(t, rng, vertices, edges)
	}
}

func TestDAGGrundyOnASparseRandomGraph(t *testing.T) {
	rng := rand.New(rand.NewSource(7))
	edges := make([][2]int, 30_000)
	for i := range edges {
		from := 1 + rng.Intn(len(edges)-1)
		edges[i] = [2]int{from, rng.Intn(from)}
	}
	checkDAG(t, rng, len(edges), edges)
}

func TestDAGGrundyOnAPathOfAMillion(t *testing.T) {
	const n = 1_000_000
	rising, falling := game.NewGraph(n, n), game.NewGraph(n, n)
	for _, v := range rand.New(rand.NewSource(4)).Perm(n - 1) {
		rising.Add(v, v+1)
		falling.Add(v+1, v)
	}
	up, down := game.DAGGrundy(rising), game.DAGGrundy(falling)
	for v := range n {
		if down[v] != v%2 || up[v] != (n-1-v)%2 {
			t.Fatalf("vertex %d has values %d and %d", v, down[v], up[v])
		}
	}
}

func TestDAGWinningMoveAgainstTheRules(t *testing.T) {
	rng := rand.New(rand.NewSource(5))
	for range 40 {
		var edges [][2]int
		for range rng.Intn(25) {
			from := 1 + rng.Intn(5)
			edges = append(edges, [2]int{from, rng.Intn(from)})
		}
		g, next := dagFrom(6, edges)
		wins := literalWins(func(tokens [3]int) (options [][3]int) {
			for i, v := range tokens {
				moved := tokens
				for _, moved[i] = range next[v] {
					options = append(options, moved)
				}
			}
			return options
		})
		eachList(3, 5, func(tokens []int) {
			move, ok := game.DAGWinningMove(g, tokens)
			after := [3]int(tokens)
			if diff := cmp.Diff(wins(after), ok); diff != "" {
				t.Fatalf("%v on %v: %s", tokens, edges, diff)
			}
			if ok {
				if after[move.At] = move.To[0]; wins(after) || !slices.Contains(next[tokens[move.At]], move.To[0]) {
					t.Fatalf("%v on %v: %v does not win", tokens, edges, move)
				}
			}
		})
	}
}

func TestDAGPanics(t *testing.T) {
	for _, edges := range [][][2]int{{{1, 1}}, {{2, 0}, {1, 2}, {2, 1}}} {
		g, _ := dagFrom(3, edges)
		mustPanic(t, "cycle", func() { game.DAGGrundy(g) })
	}
	for _, token := range []int{-1, 1} {
		mustPanic(t, "DAGWinningMove:", func() { game.DAGWinningMove(game.NewGraph(1, 0), []int{token}) })
	}
}

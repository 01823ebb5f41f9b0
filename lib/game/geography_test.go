package game_test

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/game"
)

func ExampleGeographyOutcomes() {
	g := game.NewGraph(5, 5) // A triangle with a tail of two edges.
	for _, e := range [][2]int{{0, 1}, {1, 2}, {2, 0}, {2, 3}, {3, 4}} {
		g.Add(e[0], e[1])
	}
	wins, _ := game.GeographyOutcomes(g)
	fmt.Println(wins)
	fmt.Println(game.GeographyWinningMove(g, 3))
	// Output:
	// [false false false true false]
	// {0 [4]} true
}

// geographyCheck compares the winners and their moves with a search from every vertex.
func geographyCheck(t *testing.T, g *game.Graph, solve func(*game.Graph) ([]bool, []int), winningMove func(*game.Graph, int) (game.Move[int], bool)) {
	t.Helper()
	type state struct{ token, visited int }
	moves := func(s state) (next []state) {
		for i := range g.Edges() {
			a, b := g.Edge(i)
			if w := a + b - s.token; (a == s.token || b == s.token) && s.visited>>w&1 == 0 {
				next = append(next, state{w, s.visited | 1<<w})
			}
		}
		return next
	}
	got, mate := solve(g)
	geographyCertify(t, g, got, mate)
	wins := literalWins(moves)
	for v := range got {
		var after state
		move, ok := winningMove(g, v)
		if ok {
			after = state{move.To[0], 1<<v | 1<<move.To[0]}
		}
		verdictCheck(t, state{v, 1 << v}, moves, wins, got[v], after, ok)
	}
}

// geographyCertify proves that mate is a largest matching, by the Tutte-Berge
// formula: it misses as many vertices as there are groups of lost vertices, all
// odd in size, less the won vertices next to them.
func geographyCertify(t *testing.T, g *game.Graph, wins []bool, mate []int) {
	t.Helper()
	near := make([][]int, g.Vertices())
	for i := range g.Edges() {
		a, b := g.Edge(i)
		near[a], near[b] = append(near[a], b), append(near[b], a)
	}
	excess, seen := 0, make([]bool, len(near))
	for v, w := range mate {
		if w == -1 {
			excess++
		} else if w < 0 || w == v || mate[w] != v || !slices.Contains(near[v], w) {
			t.Fatalf("%d and %d cannot be mates", v, w)
		}
		if wins[v] || seen[v] {
			continue
		}
		group := []int{v}
		seen[v] = true
		for i := 0; i < len(group); i++ {
			for _, u := range near[group[i]] {
				if !seen[u] && wins[u] {
					excess++
				} else if !seen[u] {
					group = append(group, u)
				}
				seen[u] = true
			}
		}
		if excess--; len(group)%2 == 0 {
			t.Fatalf("the lost vertices around %d are even in number", v)
		}
	}
	if excess != 0 {
		t.Fatalf("the matching is %d short of the bound", excess)
	}
}

func TestGeographyAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 1500 {
		n := 1 + rng.Intn(11)
		geographyCheck(t, shapeRandom(rng, n, rng.Intn(3*n)), game.GeographyOutcomes, game.GeographyWinningMove)
	}
}

func TestGeographyLarge(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 2000 {
		// Triangles give nested blossoms, and no leaves to make the start easy.
		n := 3 * (1 + rng.Intn(40))
		g, name := shapeRandom(rng, n, rng.Intn(n)), rng.Perm(n)
		for v := range n {
			g.Add(name[v], name[v/3*3+(v+1)%3])
		}
		wins, mate := game.GeographyOutcomes(g)
		geographyCertify(t, g, wins, mate)
	}
	g := shapePath(1e6 + 1)
	if wins, _ := game.GeographyOutcomes(g); wins[0] || !wins[1] || wins[5e5] {
		t.Error("just the odd vertices of an odd path win")
	}
	g.Add(1e6, 0)
	if wins, _ := game.GeographyOutcomes(g); slices.Contains(wins, true) {
		t.Error("no vertex of an odd cycle wins")
	}
	for _, token := range []int{-1, 2} {
		mustPanic(t, "GeographyWinningMove: no such vertex", func() { game.GeographyWinningMove(shapePath(2), token) })
	}
}

package game_test

import (
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/game"
)

// misereLiteralWins is literalWins for a game in which a player with no move wins.
func misereLiteralWins[S comparable](moves func(S) []S) func(S) bool {
	known := map[S]bool{}
	var wins func(S) bool
	wins = func(state S) bool {
		if _, ok := known[state]; !ok {
			next := moves(state)
			known[state] = len(next) == 0 || slices.ContainsFunc(next, func(s S) bool { return !wins(s) })
		}
		return known[state]
	}
	return wins
}

// verdictCheck compares a snippet's verdict on a state, and the state that its
// winning move leaves if it found one, with a literal search.
func verdictCheck[S comparable](t *testing.T, state S, moves func(S) []S, wins func(S) bool, won bool, after S, found bool) {
	t.Helper()
	next := moves(state)
	if want := wins(state); won != want || found != (want && len(next) > 0) {
		t.Fatalf("%v: wins = %v, has a winning move = %v; the search says %v", state, won, found, want)
	}
	if found && (!slices.Contains(next, after) || wins(after)) {
		t.Fatalf("%v: the move to %v is illegal or loses", state, after)
	}
}

// shapeRandom returns a graph with random edges, loops and repeats included.
func shapeRandom(rng *rand.Rand, vertices, edges int) *game.Graph {
	g := game.NewGraph(vertices, edges)
	for range edges {
		g.Add(rng.Intn(vertices), rng.Intn(vertices))
	}
	return g
}

// shapeTree returns a random tree, with shuffled numbers and directions.
func shapeTree(rng *rand.Rand, vertices int) *game.Graph {
	g, name := game.NewGraph(vertices, vertices), rng.Perm(vertices)
	for _, i := range rng.Perm(vertices - 1) {
		a, b := name[i+1], name[rng.Intn(i+1)]
		if rng.Intn(2) == 0 {
			a, b = b, a
		}
		g.Add(a, b)
	}
	return g
}

// shapePath returns the path 0, 1, 2, ...
func shapePath(vertices int) *game.Graph {
	g := game.NewGraph(vertices, vertices)
	for v := 1; v < vertices; v++ {
		g.Add(v-1, v)
	}
	return g
}

// shapeSuccessors returns where the edges from v lead.
func shapeSuccessors(g *game.Graph, v int) []int {
	var next []int
	for i := range g.Edges() {
		if from, to := g.Edge(i); from == v {
			next = append(next, to)
		}
	}
	return next
}

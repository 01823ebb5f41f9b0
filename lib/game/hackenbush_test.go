package game_test

import (
	"fmt"
	"math/rand"
	"testing"

	"grundy/lib/game"
)

func ExampleHackenbushGrundy() {
	g := game.NewGraph(4, 4) // A triangle on a stick.
	g.Add(0, 1)
	g.Add(1, 2)
	g.Add(2, 3)
	g.Add(3, 1)
	fmt.Println(game.HackenbushGrundy(g, 0))
	fmt.Println(game.HackenbushWinningMove(g, 0))
	// Output:
	// 2
	// {0 []} true
}

// hackenbushStanding returns those of a set of edges that are joined to the ground.
func hackenbushStanding(g *game.Graph, ground, edges int) (standing int) {
	for reached, before := 1<<ground, 0; reached != before; {
		before = reached
		for i := range g.Edges() {
			if a, b := g.Edge(i); edges>>i&1 == 1 && reached&(1<<a|1<<b) != 0 {
				reached, standing = reached|1<<a|1<<b, standing|1<<i
			}
		}
	}
	return standing
}

func TestHackenbushAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for round := range 1500 {
		n := 1 + rng.Intn(9)
		g, ground := shapeRandom(rng, n, rng.Intn(10)), rng.Intn(n)
		if round%2 == 0 {
			g = shapeTree(rng, n)
			for range rng.Intn(3) {
				g.Add(rng.Intn(n), rng.Intn(n))
			}
		}
		moves := func(edges int) (next []int) {
			for _, i := range coinsHeads(edges) {
				next = append(next, hackenbushStanding(g, ground, edges^1<<i))
			}
			return next
		}
		all, grundy := hackenbushStanding(g, ground, 1<<g.Edges()-1), literalGrundy(moves)
		value := game.HackenbushGrundy(g, ground)
		if value != grundy(all) {
			t.Fatalf("%v from %d: value %d, want %d", g, ground, value, grundy(all))
		}
		move, ok := game.HackenbushWinningMove(g, ground)
		wins := func(edges int) bool { return grundy(edges) != 0 }
		verdictCheck(t, all, moves, wins, value != 0, hackenbushStanding(g, ground, all^1<<move.At), ok)
	}
}

func TestHackenbushEdges(t *testing.T) {
	g := shapePath(1e6 + 1)
	if got := game.HackenbushGrundy(g, 0); got != 1e6 {
		t.Errorf("a path is worth %d", got)
	}
	if move, _ := game.HackenbushWinningMove(g, 3e5); move.At != 6e5 {
		t.Errorf("cut %d does not leave equal stalks", move.At)
	}
	g.Add(1e6, 0)
	if got := game.HackenbushGrundy(g, 0); got != 1 {
		t.Errorf("an odd cycle is worth %d", got)
	}
	mustPanic(t, "HackenbushGrundy: the ground", func() { game.HackenbushGrundy(shapePath(2), 2) })
	mustPanic(t, "HackenbushWinningMove: the ground", func() { game.HackenbushWinningMove(g, -1) })
}

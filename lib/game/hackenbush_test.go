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

// hackenbushBridgeless returns a graph with no bridge, grown by adding paths between its vertices.
func hackenbushBridgeless(rng *rand.Rand, vertices int) *game.Graph {
	g, name := game.NewGraph(vertices, 0), rng.Perm(vertices)
	var edges [][2]int
	for used, longest := 1, 1+rng.Intn(15); used < vertices; {
		from, to := rng.Intn(used), rng.Intn(used)
		if rng.Intn(2) == 0 {
			to = from
		}
		for range min(rng.Intn(longest+1), vertices-used) {
			edges, from, used = append(edges, [2]int{from, used}), used, used+1
		}
		edges = append(edges, [2]int{from, to})
	}
	for _, i := range rng.Perm(len(edges)) {
		g.Add(name[edges[i][0]], name[edges[i][1]])
	}
	return g
}

// hackenbushWithout returns g less one edge.
func hackenbushWithout(g *game.Graph, cut int) *game.Graph {
	rest := game.NewGraph(g.Vertices(), g.Edges())
	for i := range g.Edges() {
		if i != cut {
			rest.Add(g.Edge(i))
		}
	}
	return rest
}

func TestHackenbushWinningMoveAgainstEveryCut(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for round := range 1500 {
		n := 1 + rng.Intn(40)
		g, ground := hackenbushBridgeless(rng, n), rng.Intn(n)
		bridgeless := round%3 == 0
		for i := 0; !bridgeless && i < 3 && g.Edges() > 0; i++ {
			g = hackenbushWithout(g, rng.Intn(g.Edges()))
		}
		move, ok := game.HackenbushWinningMove(g, ground)
		if ok != (game.HackenbushGrundy(g, ground) != 0) {
			t.Fatalf("%v from %d: has a winning move = %v", g, ground, ok)
		}
		if ok && (move.At >= g.Edges() || game.HackenbushGrundy(hackenbushWithout(g, move.At), ground) != 0) {
			t.Fatalf("%v from %d: cut %d does not win", g, ground, move.At)
		}
		for cut := 0; bridgeless && cut < move.At; cut++ {
			if game.HackenbushGrundy(hackenbushWithout(g, cut), ground) == 0 {
				t.Fatalf("%v from %d: cut %d wins, and comes before %d", g, ground, cut, move.At)
			}
		}
	}
}

// hackenbushRing returns a cycle through the vertices in order, with chords from v to across(v).
func hackenbushRing(vertices, chords int, across func(v int) int) *game.Graph {
	g := shapePath(vertices)
	g.Add(vertices-1, 0)
	for v := range chords {
		g.Add(v, across(v))
	}
	return g
}

func TestHackenbushWinningMoveOnLongCycles(t *testing.T) {
	if move, _ := game.HackenbushWinningMove(hackenbushRing(1<<17-1, 0, nil), 0); move.At != 1<<16-1 {
		t.Errorf("cut %d does not leave equal stalks", move.At)
	}
	ladder := hackenbushRing(100001, 40000, func(v int) int { return 100000 - v })
	if move, ok := game.HackenbushWinningMove(ladder, 5e4); !ok || game.HackenbushGrundy(hackenbushWithout(ladder, move.At), 5e4) != 0 {
		t.Errorf("cut %d of a ladder does not win", move.At)
	}
}

func BenchmarkHackenbushWinningMove(b *testing.B) {
	const n = 30001
	for _, c := range []struct {
		name string
		g    *game.Graph
	}{
		{"odd cycle", hackenbushRing(n, 0, nil)},
		{"cycle with loops", hackenbushRing(n, n-1, func(v int) int { return v })},
		{"ladder", hackenbushRing(n, n/2, func(v int) int { return n - 1 - v })},
		{"fan", hackenbushRing(n, n-1, func(int) int { return n - 1 })},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				game.HackenbushWinningMove(c.g, 0)
			}
		})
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

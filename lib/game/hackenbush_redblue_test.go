package game_test

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/game"
)

func ExampleRedBlueStalk() {
	fmt.Println(game.RedBlueStalk([]game.Player{game.PlayerLeft, game.PlayerRight, game.PlayerLeft}))
	// Output: 3/4
}

func ExampleRedBlueTree() {
	g := game.NewGraph(4, 3) // A blue trunk with two red branches.
	g.Add(0, 1)
	g.Add(1, 2)
	g.Add(1, 3)
	owners := []game.Player{game.PlayerLeft, game.PlayerRight, game.PlayerRight}
	fmt.Println(game.RedBlueTree(g, 0, owners))
	fmt.Println(game.RedBlueWinningMove(g, 0, owners, game.PlayerLeft))
	// Output:
	// 1/4
	// {0 []} true
}

func TestRedBlueAgainstSearch(t *testing.T) {
	type state struct {
		edges int
		mover game.Player
	}
	rng := rand.New(rand.NewSource(1))
	for round := range 1500 {
		n := 1 + rng.Intn(11)
		g, ground, owners := shapeTree(rng, n), rng.Intn(n), make([]game.Player, n-1)
		for i := range owners {
			owners[i] = game.Player(1 - 2*rng.Intn(2))
		}
		if round%5 == 0 {
			g, ground = shapePath(n), 0
			if stalk, tree := game.RedBlueStalk(owners), game.RedBlueTree(g, 0, owners); stalk != tree {
				t.Fatalf("%v is worth %v as a stalk and %v as a tree", owners, stalk, tree)
			}
		}
		moves := func(s state) (next []state) {
			for _, i := range coinsHeads(s.edges) {
				if owners[i] == s.mover {
					next = append(next, state{hackenbushStanding(g, ground, s.edges^1<<i), -s.mover})
				}
			}
			return next
		}
		rule := func(mover game.Player) game.Rule[int] {
			return func(edges int, options *game.Options[int]) {
				for _, s := range moves(state{edges, mover}) {
					options.Add(s.edges)
				}
			}
		}
		all, value, wins := 1<<(n-1)-1, game.RedBlueTree(g, ground, owners), literalWins(moves)
		if want, ok := game.NewPartisanSearch(rule(game.PlayerLeft), rule(game.PlayerRight)).Value(all); !ok || value != want {
			t.Fatalf("%v, %v from %d: value %v, want %v", g, owners, ground, value, want)
		}
		for _, mover := range []game.Player{game.PlayerLeft, game.PlayerRight} {
			move, ok := game.RedBlueWinningMove(g, ground, owners, mover)
			after := state{hackenbushStanding(g, ground, all^1<<move.At), -mover}
			verdictCheck(t, state{all, mover}, moves, wins, game.PartisanWins(value, mover), after, ok)
		}
	}
}

func TestRedBlueEdges(t *testing.T) {
	blue := slices.Repeat([]game.Player{game.PlayerLeft}, 1e6)
	path := shapePath(1e6 + 1)
	move, _ := game.RedBlueWinningMove(path, 0, blue, game.PlayerLeft)
	if got := game.RedBlueTree(path, 0, blue); got != game.NewDyadic(1e6, 1) || move.At != 1e6-1 {
		t.Errorf("a blue path is worth %v, with the move %v", got, move)
	}
	stalk := func(blues int) game.Dyadic {
		return game.RedBlueStalk(append([]game.Player{game.PlayerRight}, blue[:blues]...))
	}
	if got := stalk(62); got != game.NewDyadic(-1, 1<<62) {
		t.Errorf("62 blue edges on a red one are worth %v", got)
	}
	mustPanic(t, "RedBlueStalk: the denominator overflows", func() { stalk(63) })
	mustPanic(t, "RedBlueStalk: the denominator overflows", func() { stalk(1000) })
	mustPanic(t, "RedBlueStalk: a player", func() { game.RedBlueStalk([]game.Player{0}) })
	mustPanic(t, "RedBlueTree: the ground", func() { game.RedBlueTree(shapePath(2), 2, blue[:1]) })
	mustPanic(t, "RedBlueTree: there is not one owner", func() { game.RedBlueTree(shapePath(2), 0, blue[:2]) })
	for _, edges := range [][][2]int{{{0, 1}}, {{1, 2}, {2, 1}}, {{0, 1}, {1, 2}, {0, 0}}, {{0, 0}, {1, 2}}} {
		g := game.NewGraph(3, 0)
		for _, e := range edges {
			g.Add(e[0], e[1])
		}
		mustPanic(t, "RedBlueTree: the graph is not a tree", func() { game.RedBlueTree(g, 0, blue[:len(edges)]) })
	}
}

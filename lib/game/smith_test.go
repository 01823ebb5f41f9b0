package game_test

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleSmithGrundy() {
	g := game.NewGraph(3, 3)
	g.Add(1, 0)
	g.Add(2, 1)
	g.Add(2, 2)
	values := game.SmithGrundy(g)
	fmt.Println(values)
	fmt.Println(values[2].Outcome(), game.SmithSum(values[1], values[2]).Outcome())
	fmt.Println(game.SmithWinningMove(g, []int{1, 2}))
	// Output:
	// [{0 []} {1 []} {-1 [1]}]
	// draw win
	// {1 [1]} true
}

func TestSmithAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 400 {
		n := 1 + rng.Intn(7)
		g := shapeRandom(rng, n, rng.Intn(n+1))
		for range rng.Intn(3 * n) { // Edges that go down make for larger values.
			if a, b := rng.Intn(n), rng.Intn(n); a > b {
				g.Add(a, b)
			}
		}
		// A state holds three tokens, as its digits in base n.
		place := []int{1, n, n * n}
		tokens := func(state int) []int { return []int{state % n, state / n % n, state / n / n} }
		next := make([][]int, n*n*n)
		for state := range next {
			for i, v := range tokens(state) {
				for _, w := range shapeSuccessors(g, v) {
					next[state] = append(next[state], state+(w-v)*place[i])
				}
			}
		}
		outcomes, _ := loopyLiteral(next)
		values := game.SmithGrundy(g)
		for state, want := range outcomes {
			var sum game.SmithValue
			for _, v := range tokens(state) {
				sum = game.SmithSum(sum, values[v])
			}
			move, ok := game.SmithWinningMove(g, tokens(state))
			if sum.Outcome() != want || ok != (want == game.OutcomeWin) {
				t.Fatalf("%v: tokens %v are worth %v with the move %v, want %v", g, tokens(state), sum, move, want)
			}
			if ok {
				after := state + (move.To[0]-tokens(state)[move.At])*place[move.At]
				if !slices.Contains(next[state], after) || outcomes[after] != game.OutcomeLose {
					t.Fatalf("%v: tokens %v have the bad move %v", g, tokens(state), move)
				}
				next[state] = []int{after}
			}
		}
		// Held to those moves alone, the winner must still reach the end.
		if held, _ := loopyLiteral(next); !cmp.Equal(held, outcomes) {
			t.Fatalf("%v: the winning moves go round in circles", g)
		}
	}
}

func TestSmithEdges(t *testing.T) {
	g := shapePath(1e6)
	for _, to := range []int{0, 2, 3, 4} {
		g.Add(0, to)
	}
	if diff := cmp.Diff([]game.SmithValue{{Grundy: -1, Exits: []int{0, 1}}, {Grundy: 0}, {Grundy: 1}}, game.SmithGrundy(g)[:3]); diff != "" {
		t.Error(diff)
	}
	nim := game.NewGraph(100, 0)
	for heap := range 100 {
		for left := range heap {
			nim.Add(heap, left)
		}
	}
	if got := game.SmithGrundy(nim)[99].Grundy; got != 99 {
		t.Errorf("a Nim heap of 99 is worth %d", got)
	}
	for _, token := range []int{-1, 100} {
		mustPanic(t, "SmithWinningMove: no such vertex", func() { game.SmithWinningMove(nim, []int{token}) })
	}
}

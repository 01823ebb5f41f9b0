package game_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleGraph() {
	g := game.NewGraph(3, 3)
	g.Add(2, 0)
	g.AddPairs([]int{3, 2, 2, 1}, 1) // as read from input that counts from 1
	fmt.Println(g.Vertices(), g.Edges())
	fmt.Println(g.Edge(1))
	// Output:
	// 3 3
	// 2 1
}

func TestGraphKeepsItsEdgesInOrderAsItGrows(t *testing.T) {
	g := game.NewGraph(4, 1)
	g.Add(3, 3)
	g.AddPairs([]int{0, 3, 0, 3}, 0)
	g.AddPairs([]int{4, 1}, 1)
	g.Add(1, 2)
	var got []int
	for i := range g.Edges() {
		from, to := g.Edge(i)
		got = append(got, from, to)
	}
	if diff := cmp.Diff([]int{3, 3, 0, 3, 0, 3, 3, 0, 1, 2}, got); diff != "" {
		t.Error(diff)
	}
}

func TestGraphPanics(t *testing.T) {
	g := game.NewGraph(2, 0)
	for _, ends := range [][]int{{2, 0}, {0, 2}, {-1, 0}, {0, -1}, {0, 1 << 32}} {
		mustPanic(t, "Graph.Add:", func() { g.Add(ends[0], ends[1]) })
		mustPanic(t, "Graph.AddPairs:", func() { g.AddPairs(ends, 0) })
	}
	mustPanic(t, "Graph.AddPairs:", func() { g.AddPairs([]int{0, 1}, 1) })
	mustPanic(t, "Graph.AddPairs:", func() { g.AddPairs(make([]int, 2*g.Edges()+1), 0) })
	mustPanic(t, "Graph.Add:", func() { game.NewGraph(0, 0).Add(0, 0) })
	mustPanic(t, "Graph.Edge:", func() { g.Edge(0) })
	for _, counts := range [][2]int{{-1, 0}, {0, -1}, {1 << 30, 0}, {0, 1 << 30}} {
		mustPanic(t, "NewGraph:", func() { game.NewGraph(counts[0], counts[1]) })
	}
}

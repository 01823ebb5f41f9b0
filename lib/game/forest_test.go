package game_test

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/game"
)

func ExampleForest() {
	g := game.NewGraph(5, 4)
	g.AddPairs([]int{0, 1, 1, 2, 1, 3, 3, 4}, 0)
	tree, ok := game.NewForest(g, 0)
	fmt.Println(ok, tree.Parent, tree.Depth, tree.Order[tree.Start[3]:tree.End[3]])
	length, _, _ := tree.Diameter()
	fmt.Println(length, tree.CommonAncestor(2, 4))

	g.Add(2, 4) // A solution would now refuse its input, with the Reader's Failf.
	_, ok = game.NewForest(g, 0)
	fmt.Println(ok)
	// Output:
	// true [-1 0 1 1 3] [0 1 2 2 3] [3 4]
	// 3 1
	// false
}

// forestLines returns the vertices from each one's root down to it, or false if g has a cycle.
func forestLines(g *game.Graph, root int) (lines [][]int, ok bool) {
	lines, ok = make([][]int, g.Vertices()), true
	var walk func(line []int, v, by int)
	walk = func(line []int, v, by int) {
		if lines[v] != nil {
			ok = false
			return
		}
		lines[v] = append(slices.Clone(line), v)
		for i := range g.Edges() {
			if a, b := g.Edge(i); i != by && (a == v || b == v) {
				walk(lines[v], a+b-v, i)
			}
		}
	}
	walk(nil, root, -1)
	for v := range lines {
		if lines[v] == nil {
			walk(nil, v, -1)
		}
	}
	return lines, ok
}

// forestCheck compares all that a Forest says with the lines of forestLines.
func forestCheck(t *testing.T, g *game.Graph, f *game.Forest, lines [][]int) {
	t.Helper()
	length, from, to := f.Diameter()
	longest := 0
	for u, line := range lines {
		depth := len(line) - 1
		if f.Depth[u] != depth || f.Parent[u] != append([]int{-1}, line...)[depth] || f.Order[f.Start[u]] != u {
			t.Fatalf("%v: %+v is wrong at %d", g, f, u)
		}
		for v, other := range lines {
			shared, ancestor := 0, -1
			for ; shared < min(len(line), len(other)) && line[shared] == other[shared]; shared++ {
				ancestor = line[shared]
			}
			if got := f.CommonAncestor(u, v); got != ancestor {
				t.Fatalf("%v: %d and %d meet at %d, not %d", g, u, v, ancestor, got)
			}
			if slices.Contains(f.Order[f.Start[u]:f.End[u]], v) != (ancestor == u) {
				t.Fatalf("%v: %+v is wrong on whether %d is under %d", g, f, v, u)
			}
			distance := len(line) + len(other) - 2*shared
			if ancestor < 0 {
				distance = -1
			}
			if longest = max(longest, distance); u == from && v == to && distance != length {
				t.Fatalf("%v: %d and %d are not %d apart", g, from, to, length)
			}
		}
	}
	if length != longest {
		t.Fatalf("%v: the diameter is %d, not %d", g, longest, length)
	}
}

func TestForestAgainstRecursion(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for round := range 1200 {
		n := 1 + rng.Intn(40)
		g, root := shapeRandom(rng, n, rng.Intn(n+1)), rng.Intn(n)
		if round%3 > 0 { // A deep or a bushy tree, which may lack some edges.
			g = game.NewGraph(n, n)
			name, reach := rng.Perm(n), 1+rng.Intn(n)
			for _, i := range rng.Perm(n - 1) {
				if round%3 == 1 || rng.Intn(10) > 0 {
					g.Add(name[i+1], name[max(0, i-rng.Intn(reach))])
				}
			}
		}
		lines, want := forestLines(g, root)
		f, ok := game.NewForest(g, root)
		if ok != want || ok != (f != nil) {
			t.Fatalf("%v: is a forest = %v", g, ok)
		}
		if ok {
			forestCheck(t, g, f, lines)
		}
	}
}

func TestForestOfALongPath(t *testing.T) {
	const n, root = 1000000, 300000
	g := shapePath(n)
	f, _ := game.NewForest(g, root)
	if length, from, to := f.Diameter(); length != n-1 || from*to != 0 || from+to != n-1 {
		t.Errorf("the diameter is %d, from %d to %d", length, from, to)
	}
	rng := rand.New(rand.NewSource(1))
	for range 1000 {
		u, v := rng.Intn(n), rng.Intn(n)
		if got, want := f.CommonAncestor(u, v), min(max(u, v), max(min(u, v), root)); got != want {
			t.Fatalf("%d and %d meet at %d, not %d", u, v, want, got)
		}
	}
	g.Add(0, n-1)
	if _, ok := game.NewForest(g, root); ok {
		t.Error("a cycle passed for a forest")
	}
}

func TestForestMisuse(t *testing.T) {
	f, _ := game.NewForest(shapePath(2), 0)
	for _, v := range []int{-1, 2} {
		mustPanic(t, "NewForest: the root", func() { game.NewForest(shapePath(2), v) })
		mustPanic(t, "Forest.CommonAncestor: no such vertex", func() { f.CommonAncestor(v, 0) })
		mustPanic(t, "Forest.CommonAncestor: no such vertex", func() { f.CommonAncestor(0, v) })
	}
}

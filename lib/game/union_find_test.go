package game_test

import (
	"fmt"
	"math/rand"
	"testing"

	"grundy/lib/game"
)

func ExampleUnionFind() {
	sets := game.NewUnionFind(5)
	fmt.Println(sets.Union(0, 1), sets.Union(1, 2), sets.Union(2, 0))
	fmt.Println(sets.Find(0) == sets.Find(2), sets.Size(1), sets.Sets())
	// Output:
	// true true false
	// true 3 3
}

func TestUnionFindAgainstRelabelling(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for round := range 200 {
		n := 1 + round%40
		sets, leader, size, left := game.NewUnionFind(n), make([]int, n), make([]int, n), n
		for x := range n {
			leader[x], size[x] = x, 1
		}
		for range 2 * n {
			x, y := rng.Intn(n), rng.Intn(n)
			stays, goes := leader[x], leader[y]
			if sets.Union(x, y) != (stays != goes) {
				t.Fatalf("%v: wrong on joining %d and %d", leader, x, y)
			}
			if size[stays] < size[goes] {
				stays, goes = goes, stays
			}
			if stays != goes {
				size[stays], left = size[stays]+size[goes], left-1
			}
			for z := range n {
				if leader[z] == goes {
					leader[z] = stays
				}
			}
			if z := rng.Intn(n); sets.Find(z) != leader[z] || sets.Size(z) != size[leader[z]] || sets.Sets() != left {
				t.Fatalf("%v: %d has leader %d and size %d, among %d sets", leader, z, sets.Find(z), sets.Size(z), sets.Sets())
			}
		}
	}
}

func TestUnionFindEdges(t *testing.T) {
	const n = 1000000
	sets := game.NewUnionFind(n)
	for x := 1; x < n; x++ {
		sets.Union(x, 0)
	}
	if sets.Size(n-1) != n || sets.Sets() != 1 || game.NewUnionFind(0).Sets() != 0 {
		t.Errorf("%d sets, one of size %d", sets.Sets(), sets.Size(n-1))
	}
	mustPanic(t, "NewUnionFind: n", func() { game.NewUnionFind(-1) })
	mustPanic(t, "NewUnionFind: n", func() { game.NewUnionFind(1 << 30) })
	mustPanic(t, "UnionFind: no such element", func() { sets.Find(-1) })
	mustPanic(t, "UnionFind: no such element", func() { sets.Union(0, n) })
}

package count_test

import (
	"fmt"
	"math/rand"
	"testing"

	"grundy/lib/count"
)

func ExampleFenwick() {
	list := count.NewFenwick([]int{3, 1, 4, 1, 5})
	list.Add(2, -10)
	fmt.Println(list.Sum(0, 5), list.Sum(1, 3))
	// Output: 4 -5
}

func ExampleXorFenwick() {
	heaps := count.NewXorFenwick([]int{1, 2, 3, 4})
	heaps.Xor(3, 4^1) // The last heap goes from 4 to 1.
	fmt.Println(heaps.Sum(0, 3), heaps.Sum(1, 4), heaps.Sum(2, 4))
	// Output: 0 0 2
}

func TestFenwicksAgainstLoops(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for n := range 36 {
		// The numbers have all 64 bits, so sums wrap around.
		added, xored := make([]int, n), make([]int, n)
		for i := range n {
			added[i], xored[i] = int(rng.Uint64()), int(rng.Uint64())
		}
		sums, xors := count.NewFenwick(added), count.NewXorFenwick(xored)
		for _, i := range append(rng.Perm(n), -1) {
			for from := 0; from <= n; from++ {
				for to, sum, xor := from, 0, 0; to <= n; to++ {
					if to > from {
						sum, xor = sum+added[to-1], xor^xored[to-1]
					}
					if sums.Sum(from, to) != sum || xors.Sum(from, to) != xor {
						t.Fatalf("[%d:%d] of %d: got %d and %d, want %d and %d", from, to, n, sums.Sum(from, to), xors.Sum(from, to), sum, xor)
					}
				}
			}
			if x := int(rng.Uint64()); i >= 0 {
				added[i], xored[i] = added[i]+x, xored[i]^x
				sums.Add(i, x)
				xors.Xor(i, x)
			}
		}
	}
}

func TestFenwickMisuse(t *testing.T) {
	sums, xors := count.NewFenwick(make([]int, 3)), count.NewXorFenwick(make([]int, 3))
	for _, i := range []int{-1, 3} {
		mustPanic(t, "Fenwick.Add: there is no entry", func() { sums.Add(i, 1) })
		mustPanic(t, "XorFenwick.Xor: there is no entry", func() { xors.Xor(i, 1) })
	}
	for _, ends := range [][2]int{{-1, 2}, {2, 1}, {0, 4}} {
		mustPanic(t, "Fenwick.Sum: need", func() { sums.Sum(ends[0], ends[1]) })
		mustPanic(t, "XorFenwick.Sum: need", func() { xors.Sum(ends[0], ends[1]) })
	}
}

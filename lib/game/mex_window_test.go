package game_test

import (
	"fmt"
	"math"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/game"
)

func ExampleMexWindow() {
	// A move takes up to half of a heap.
	window, values := game.NewMexWindow(10), make([]int, 10)
	for heap := range values {
		values[heap] = window.Mex(heap - heap/2)
		window.Append(values[heap])
	}
	fmt.Println(values)
	// Output: [0 0 1 0 2 1 3 0 4 2]
}

// mexLiteral tries 0, 1, 2, ... in turn.
func mexLiteral(values []int) (mex int) {
	for slices.Contains(values, mex) {
		mex++
	}
	return mex
}

func TestMexWindowAgainstEveryWindow(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for round := range 360 {
		n := round / 10
		window, table := game.NewMexWindow(n), rng.Perm(n)
		for i := 0; i < n && round%10 > 0; i++ {
			table[i] = []int{table[i], rng.Intn(4), rng.Intn(n + 2), math.MaxInt}[rng.Intn(7)/2]
		}
		for length := 0; length <= n; length++ {
			for from := 0; from <= length; from++ {
				if got, want := window.Mex(from), mexLiteral(table[from:length]); got != want {
					t.Fatalf("%v from %d: got %d, want %d", table[:length], from, got, want)
				}
			}
			if length < n {
				window.Append(table[length])
			}
		}
	}
}

func TestMexWindowLarge(t *testing.T) {
	const n = 1 << 18
	window := game.NewMexWindow(n)
	for value := n - 1; value >= 0; value-- {
		window.Append(value)
	}
	for _, from := range []int{0, 1, 70000, n} {
		if got := window.Mex(from); got != n-from {
			t.Errorf("from %d: got %d", from, got)
		}
	}
}

func TestMexWindowMisuse(t *testing.T) {
	window := game.NewMexWindow(1)
	mustPanic(t, "NewMexWindow: n", func() { game.NewMexWindow(-1) })
	mustPanic(t, "NewMexWindow: n", func() { game.NewMexWindow(1 << 30) })
	mustPanic(t, "MexWindow.Mex: from", func() { window.Mex(-1) })
	mustPanic(t, "MexWindow.Mex: from", func() { window.Mex(1) })
	mustPanic(t, "MexWindow.Append: the value", func() { window.Append(-1) })
	window.Append(0)
	mustPanic(t, "MexWindow.Append: the table", func() { window.Append(0) })
}

package game_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"grundy/lib/game"
)

func ExampleNimLosingPosition() {
	fmt.Println(game.NimLosingPosition(12, 5, 1))
	fmt.Println(game.NimLosingPosition(8, 3, 1))
	// Output:
	// [1 2 3 3 3] true
	// [] false
}

// splitExists tries every way to make heaps of at least least stones with the given sum and xor.
func splitExists(stones, heaps, least, xor int) bool {
	for size := least; heaps > 0 && size*heaps <= stones; size++ {
		if splitExists(stones-size, heaps-1, size, xor^size) {
			return true
		}
	}
	return heaps == 0 && stones == 0 && xor == 0
}

func checkLosingPosition(t *testing.T, stones, heaps, least int, exists bool) {
	t.Helper()
	sizes, ok := game.NimLosingPosition(stones, heaps, least)
	sum, xor := 0, 0
	for _, size := range sizes {
		sum, xor = sum+size, xor^size
	}
	if ok != exists || ok && (len(sizes) != heaps || sum != stones || xor != 0 || slices.Min(sizes) < least) {
		t.Fatalf("NimLosingPosition(%d, %d, %d) = %v, %v; want %v", stones, heaps, least, sizes, ok, exists)
	}
}

func TestNimLosingPositionAgainstEverySplit(t *testing.T) {
	for stones := range 35 {
		for heaps := 1; heaps <= 13; heaps++ {
			for least := range 2 {
				checkLosingPosition(t, stones, heaps, least, splitExists(stones, heaps, least, 0))
			}
		}
	}
}

// The usual note treats an odd number of non-empty heaps as impossible.
func TestNimLosingPositionWithAnOddNumberOfHeaps(t *testing.T) {
	checkLosingPosition(t, 6, 3, 1, true)
	checkLosingPosition(t, math.MaxInt-1, 3, 1, true)
	checkLosingPosition(t, 1<<62, 3, 1, false)
	checkLosingPosition(t, math.MaxInt-1, 999999, 1, true)
	checkLosingPosition(t, 1e18, math.MaxInt, 1, false)
}

func TestNimLosingPositionPanics(t *testing.T) {
	for _, args := range [][3]int{{-2, 2, 0}, {2, 0, 0}, {2, 2, -1}, {4, 2, 2}} {
		mustPanic(t, "NimLosingPosition:", func() { game.NimLosingPosition(args[0], args[1], args[2]) })
	}
	mustPanic(t, "NimLosingPosition:", func() { game.NimLosingPosition(2, 1e18, 0) })
}

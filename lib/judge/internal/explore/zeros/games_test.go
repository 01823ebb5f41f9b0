package zeros

import (
	"fmt"
	"math/big"
	"math/bits"
	"testing"
)

var (
	unequalNim = game{
		name: "Nim on heaps that are never equal", columns: 3, lo: 1,
		lost:  func(x, y, z, _ int) bool { return (x+1)^(y+1)^(z+1) == 0 },
		valid: func(x, y, z, _ int) bool { return x < y && y < z },
	}
	takeTheSmaller = game{
		name: "take as many as the smaller heap holds", columns: 2, lo: 1,
		lost: func(x, y, _, _ int) bool { return (max(x, y)+1)%(1<<bits.Len(uint(min(x, y)))) == 0 },
	}
	euclid = game{
		name: "Euclid's game", columns: 2, lo: 1,
		lost:  func(x, y, _, _ int) bool { return y <= golden(x) },
		valid: func(x, y, _, _ int) bool { return x < y },
	}
)

func mustCount(t *testing.T, r Request) Result {
	t.Helper()
	result, err := Count(r)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// The figures are from the statements of Project Euler 488, 899 and 325.
func TestPublishedFigures(t *testing.T) {
	for _, test := range []struct {
		game              game
		bound, count, sum int
	}{
		{game: unequalNim, bound: 7, sum: 42},
		{game: unequalNim, bound: 127, sum: 496062},
		{game: takeTheSmaller, bound: 7, count: 21},
		{game: takeTheSmaller, bound: 49, count: 221},
		{game: euclid, bound: 10, sum: 211},
		{game: euclid, bound: 10_000, sum: 230312207313},
	} {
		result := mustCount(t, test.game.upTo(test.bound))
		got, want := result.Count, test.count
		if want == 0 {
			got, want = plus(result.Sums...), test.sum
		}
		if got.Cmp(large(want)) != 0 {
			t.Errorf("%s: got %v, want %d", test.game.name, result, want)
		}
	}
}

const huge = 10_000_000_000_000_000

func TestUnequalNimAtFullSize(t *testing.T) {
	// With a stone more on each heap, the two larger have one highest bit, and the least is their xor.
	count, sum := large(0), large(0)
	for low := 2; low <= huge+1; low *= 2 {
		n := min(low, huge+2-low)
		count = plus(count, triangle(n-1))
		sum = plus(sum, times(large(n-1), minus(triangle(low+n-1), triangle(low-1))))
		for bit := 1; bit < low; bit *= 2 {
			ones := n/(2*bit)*bit + max(0, n%(2*bit)-bit)
			sum = plus(sum, times(large(bit), large(ones), large(n-ones)))
		}
	}
	// The triples 1, 2k, 2k+1 have an empty heap.
	const empty = huge / 2
	count = minus(count, large(empty))
	sum = minus(sum, plus(times(large(4), triangle(empty)), large(2*empty), times(large(3), count)))

	result := mustCount(t, unequalNim.upTo(huge))
	if result.Count.Cmp(count) != 0 || plus(result.Sums...).Cmp(sum) != 0 {
		t.Errorf("got %v, want the count %v and %v in all", result, count, sum)
	}
}

func TestTakeTheSmallerAtFullSize(t *testing.T) {
	want := 0
	for power := 2; power <= huge+1; power *= 2 {
		want += power*((huge+1)/power) - 1 // in either order, but for the pair of equal heaps
	}
	if result := mustCount(t, takeTheSmaller.upTo(huge)); result.Count.Cmp(large(want)) != 0 {
		t.Errorf("got %v, want the count %d", result, want)
	}
}

func squares(n int) *big.Int   { return over(times(triangle(n), large(2*n+1)), 3) }
func triangles(n int) *big.Int { return over(plus(squares(n), triangle(n)), 2) }

// floorSums returns the sums of b, y*b and b(b+1)/2 for y from 1 to n, where b is y/phi rounded down.
func floorSums(n int) (f, g, h *big.Int) {
	if n == 0 {
		return large(0), large(0), large(0)
	}
	// b is at least j just where y > j + floor(j/phi).
	m := golden(n) - n
	f, g, h = floorSums(m)
	return minus(times(large(m), large(n)), plus(triangle(m), f)),
		minus(times(large(m), triangle(n)), plus(triangles(m), g, h)),
		minus(times(large(n), triangle(m)), plus(squares(m), g))
}

func TestEuclidAtFullSize(t *testing.T) {
	f, g, h := floorSums(huge)
	want := fmt.Sprint(minus(triangle(huge-1), f), []*big.Int{minus(triangles(huge-1), h), minus(squares(huge), plus(triangle(huge), g))})
	result := mustCount(t, euclid.upTo(huge))
	if got := fmt.Sprint(result.Count, result.Sums); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

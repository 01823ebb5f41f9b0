package count_test

import (
	"fmt"
	"math/rand"
	"testing"

	"grundy/lib/count"
)

// choices counts by their xor the ways to pick some more items. After item i, the next is from next(i) on.
func choices(items []int, from, more, xor int, next func(i int) int, byXor map[int]int) map[int]int {
	if more == 0 {
		byXor[xor]++
	}
	for i := from; i < len(items) && more > 0; i++ {
		choices(items, next(i), more-1, xor^items[i], next, byXor)
	}
	return byXor
}

func TestXorCountsAgainstEnumeration(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for range 150 {
		counts, size := make([]int, random.Intn(6)), random.Intn(6)
		var items []int
		for value := range counts {
			for counts[value] = 0; counts[value] < 3 && random.Intn(3) > 0; counts[value]++ {
				items = append(items, value)
			}
		}
		for name, kind := range map[string]struct {
			ways func([]int, int, int, count.Modulus) int
			next func(int) int
		}{
			"lists":     {count.XorLists, func(int) int { return 0 }},
			"multisets": {count.XorMultisets, func(i int) int { return i }},
			"subsets":   {count.XorSubsets, func(i int) int { return i + 1 }},
		} {
			want := choices(items, 0, size, 0, kind.next, map[int]int{})
			for _, m := range []int{1, 2, 12, 45, 1e9 + 7, 1 << 59, 1<<62 - 1} {
				for xor := range 10 {
					if got := kind.ways(counts, size, xor, count.NewModulus(m)); got != want[xor]%m {
						t.Fatalf("%s of %d from %v with xor %d, modulo %d: got %d, want %d",
							name, size, counts, xor, m, got, want[xor])
					}
				}
			}
		}
	}
}

func TestXorCountsAtTheLargestTotal(t *testing.T) {
	const half = 1<<60 - 1
	m := count.NewModulus(1<<62 - 1)
	// Two items have xor 1 if their values differ.
	for _, got := range []int{count.XorSubsets([]int{half, half + 1}, 2, 1, m), count.XorMultisets([]int{half, half + 1}, 2, 1, m)} {
		if want := m.Mul(half, half+1); got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
	defer func() {
		if recover() == nil {
			t.Error("a total of 2^61 is taken")
		}
	}()
	count.XorLists([]int{half + 1, half + 1}, 2, 1, m)
}

func ExampleXorLists() {
	// A move takes 1 or 2 stones, so a heap's value is its size modulo 3. Of the sizes 1..7,
	// two have the value 0, three have 1 and two have 2. Count the losing positions of three heaps.
	counts, m := []int{2, 3, 2}, count.NewModulus(1e9+7)
	fmt.Println(count.XorLists(counts, 3, 0, m), count.XorMultisets(counts, 3, 0, m), count.XorSubsets(counts, 3, 0, m))
	// Output: 86 22 8
}

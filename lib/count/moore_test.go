package count_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/count"
)

func ExampleMooreNimLosingTable() {
	// Three heaps, and a move takes from one or two: only equal heaps are lost.
	fmt.Println(count.MooreNimLosingTable(6, 3, 2, count.NewModulus(1000000007)))
	// Output: [1 0 0 1 0 0 1]
}

func TestMooreNimLosingTableAgainstSearch(t *testing.T) {
	const stones = 9
	for heaps := range 6 {
		for _, k := range []int{1, 2, 3, 4, math.MaxInt} {
			// Lists come in lexicographic order, so every move leads to an earlier one.
			var lost [][]int
			want := make([]int, stones+1)
			var visit func(list []int, total int)
			visit = func(list []int, total int) {
				if len(list) < heaps {
					for size := 0; total+size <= stones; size++ {
						visit(append(slices.Clone(list), size), total+size)
					}
					return
				}
				reaches := func(to []int) bool {
					lowered := 0
					for i := range to {
						if to[i] > list[i] {
							return false
						}
						lowered += min(list[i]-to[i], 1)
					}
					return lowered <= k
				}
				if !slices.ContainsFunc(lost, reaches) {
					lost, want[total] = append(lost, list), (want[total]+1)%12
				}
			}
			visit(nil, 0)
			if diff := cmp.Diff(want, count.MooreNimLosingTable(stones, heaps, k, count.NewModulus(12))); diff != "" {
				t.Errorf("%d heaps, k = %d: %s", heaps, k, diff)
			}
		}
	}
}

func TestMooreNimLosingTableEdges(t *testing.T) {
	for _, m := range []count.Modulus{count.NewModulus(1), count.NewModulus(1<<62 - 1)} {
		table := count.MooreNimLosingTable(1000, 100, 1, m)
		for _, stones := range []int{0, 999, 1000} {
			if want := count.ZeroXorCount(stones, 100, m); table[stones] != want {
				t.Errorf("%d stones: %d, but Nim has %d", stones, table[stones], want)
			}
		}
	}
	for _, args := range [][3]int{{-1, 1, 1}, {1, -1, 1}, {1, 1, 0}, {1e18, 1, 1}} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.HasPrefix(got, "MooreNimLosingTable: ") {
					t.Errorf("%v: panic = %s", args, got)
				}
			}()
			count.MooreNimLosingTable(args[0], args[1], args[2], count.NewModulus(7))
		}()
	}
}

package game_test

import (
	"fmt"
	"math"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/game"
)

func ExampleMexSet() {
	var set, other game.MexSet
	set.Add(2)
	set.Add(3)
	set.Xor(2) // It is now {0, 1}.
	other.Add(2)
	set.Merge(&other)
	fmt.Println(set.Mex(), other.Mex())
	// Output: 3 0
}

func TestMexSetAgainstLists(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for round := range 400 {
		var sets [3]game.MexSet
		var lists [3][]int
		for range 60 {
			i, x := rng.Intn(3), rng.Intn(1<<rng.Intn(2+round%9))
			if round%4 == 0 && rng.Intn(8) == 0 {
				x ^= math.MaxInt
			}
			switch action := rng.Intn(10); {
			case action < 6:
				// A block goes in, perhaps with a hole, so that whole words and subtrees fill.
				for y := range 1 << rng.Intn(2+round%7) {
					if x^y != round {
						sets[i].Add(x ^ y)
						lists[i] = append(lists[i], x^y)
					}
				}
			case action < 9:
				sets[i].Xor(x)
				for k := range lists[i] {
					lists[i][k] ^= x
				}
			default:
				j := (i + 1 + rng.Intn(2)) % 3
				sets[i].Merge(&sets[j])
				lists[i], lists[j] = slices.Concat(lists[i], lists[j]), nil
			}
			// Asking settles pending xors, so ask only now and then.
			if j := rng.Intn(9); j < 3 && sets[j].Mex() != mexLiteral(lists[j]) {
				t.Fatalf("the mex of %v is not %d", lists[j], sets[j].Mex())
			}
		}
	}
}

func TestMexSetLarge(t *testing.T) {
	const n = 1 << 15
	sets := make([]game.MexSet, n)
	for i, x := range rand.New(rand.NewSource(1)).Perm(n) {
		sets[i].Add(x)
	}
	for i := n - 1; i > 0; i-- {
		sets[i/2].Merge(&sets[i])
	}
	for step, want := range []int{n, 0, n} {
		if got := sets[0].Mex(); got != want {
			t.Errorf("after %d xors: got %d, want %d", step, got, want)
		}
		sets[0].Xor(math.MaxInt - step)
	}
}

func TestMexSetMisuse(t *testing.T) {
	var set game.MexSet
	mustPanic(t, "MexSet.Add: x", func() { set.Add(-1) })
	mustPanic(t, "MexSet.Xor: x", func() { set.Xor(-1) })
	mustPanic(t, "MexSet.Merge: other", func() { set.Merge(&set) })
}

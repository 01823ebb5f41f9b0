package game_test

import (
	"fmt"
	"math"
	"math/rand"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleSimplestBetween() {
	fmt.Println(game.SimplestBetween(game.NewDyadic(1, 4), game.NewDyadic(7, 16)))
	// Output: 3/8
}

func ExampleSimplestNumber() {
	zero, one := []game.Dyadic{{}}, []game.Dyadic{game.NewDyadic(1, 1)}
	fmt.Println(game.SimplestNumber(zero, one))
	fmt.Println(game.SimplestNumber(one, nil))
	fmt.Println(game.SimplestNumber(zero, zero))
	// Output:
	// 1/2 true
	// 2 true
	// 0 false
}

func TestSimplestIsBornFirst(t *testing.T) {
	// In sixteenths, by day of birth: each day adds a number at both ends, and in every gap.
	born := []int{0}
	for range 8 {
		old := slices.Sorted(slices.Values(born))
		born = append(born, old[0]-16, old[len(old)-1]+16)
		for i := 1; i < len(old); i++ {
			if old[i]-old[i-1] > 1 {
				born = append(born, (old[i-1]+old[i])/2)
			}
		}
	}
	rng := rand.New(rand.NewSource(1))
	for range 20000 {
		lo, hi := math.MinInt, math.MaxInt
		var left, right []game.Dyadic
		for range rng.Intn(4) {
			if x := 2 * (rng.Intn(49) - 24); rng.Intn(2) == 0 {
				lo, left = max(lo, x), append(left, game.NewDyadic(x, 16))
			} else {
				hi, right = min(hi, x), append(right, game.NewDyadic(x, 16))
			}
		}
		first := slices.IndexFunc(born, func(x int) bool { return lo < x && x < hi })
		if got, ok := game.SimplestNumber(left, right); ok != (first >= 0) || ok && got != game.NewDyadic(born[first], 16) {
			t.Fatalf("{%v | %v} = %v, %v", left, right, got, ok)
		}
	}
}

func TestSimplestEdges(t *testing.T) {
	var zero game.Dyadic
	top := game.NewDyadic(math.MaxInt, 1)
	got := []string{
		game.SimplestBetween(zero, game.NewDyadic(1, 1<<61)).String(),
		game.SimplestBetween(game.NewDyadic(1e18, 1), game.NewDyadic(1e18+1, 1)).String(),
		game.SimplestBetween(top.Neg(), top).String(),
	}
	if diff := cmp.Diff([]string{"1/4611686018427387904", "2000000000000000001/2", "0"}, got); diff != "" {
		t.Error(diff)
	}
	mustPanic(t, "SimplestBetween: lo", func() { game.SimplestBetween(zero, zero) })
	mustPanic(t, "overflows", func() { game.SimplestBetween(zero, game.NewDyadic(1, 1<<62)) })
	mustPanic(t, "overflows", func() { game.SimplestBetween(game.NewDyadic(math.MaxInt-1, 1), top) })
	mustPanic(t, "overflows", func() { game.SimplestNumber([]game.Dyadic{top}, nil) })
}

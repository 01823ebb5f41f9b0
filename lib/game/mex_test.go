package game_test

import (
	"fmt"
	"math"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/game"
)

func ExampleMex() {
	fmt.Println(game.Mex([]int{0, 1, 3}), game.Mex(nil))
	// Output: 2 0
}

func TestMex(t *testing.T) {
	for length := range 6 {
		eachList(length, 5, func(values []int) {
			want := 0
			for slices.Contains(values, want) {
				want++
			}
			if got := game.Mex(values); got != want {
				t.Fatalf("Mex(%v) = %d, want %d", values, got, want)
			}
		})
	}
	rng := rand.New(rand.NewSource(1))
	for n := 1; n < 400; n++ {
		values := rng.Perm(n)
		whole, missing := game.Mex(values), values[0]
		if values[0] = math.MaxInt; whole != n || game.Mex(values) != missing {
			t.Fatalf("wrong on 0..%d, whole or without %d", n-1, missing)
		}
	}
	mustPanic(t, "Mex:", func() { game.Mex([]int{-1}) })
}

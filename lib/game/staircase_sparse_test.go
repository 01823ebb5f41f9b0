package game_test

import (
	"fmt"
	"math"
	"math/rand"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleSparseStaircase() {
	var stairs game.SparseStaircase
	stairs.Add(1_000_000_001, 5)
	stairs.AddEach([]int{6, 6, 3})
	fmt.Println(stairs.Wins(), stairs.WinningMoves())
	// Output: true 2
}

func sparseFrom(steps []int) *game.SparseStaircase {
	var stairs game.SparseStaircase
	for step := len(steps) - 1; step >= 0; step-- {
		if steps[step] > 0 || step%3 == 0 { // an empty step may be given or left out
			stairs.Add(step, steps[step])
		}
	}
	return &stairs
}

func sparseReport(stairs *game.SparseStaircase) heapsReport {
	move, found := stairs.WinningMove()
	return heapsReport{stairs.Grundy(), stairs.WinningMoves(), stairs.Wins(), found, move}
}

func TestSparseStaircaseAgreesWithTheDenseOne(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 1500 {
		steps, most := make([]int, rng.Intn(40)), []int{2, 4, 18, 40}[rng.Intn(4)]
		var stones []int
		for step := len(steps) - 1; step >= 0; step-- {
			steps[step] = rng.Intn(most) * rng.Intn(2)
			for range steps[step] {
				stones = append(stones, step)
			}
		}
		var batched game.SparseStaircase
		for len(stones) > 0 {
			n := 1 + rng.Intn(len(stones))
			batched.AddEach(stones[:n])
			batched.Grundy() // a question must not disturb what follows
			stones = stones[n:]
		}
		want := staircaseReport(steps)
		if diff := cmp.Diff(want, sparseReport(sparseFrom(steps))) + cmp.Diff(want, sparseReport(&batched)); diff != "" {
			t.Fatalf("%v: %s", steps, diff)
		}
	}
}

func TestSparseStaircaseTakesScatteredStonesInBatches(t *testing.T) {
	rng := rand.New(rand.NewSource(3))
	for range 1500 {
		steps := make([]int, 1000)
		var stones []int
		for step := len(steps) - 1 - rng.Intn(2); step >= 0; step -= []int{0, 1, 2, 150 + rng.Intn(4), 201}[rng.Intn(5)] {
			steps[step]++
			stones = append(stones, step)
		}
		var batched game.SparseStaircase
		cut := rng.Intn(len(stones))
		batched.AddEach(stones[:cut])
		batched.AddEach(stones[cut:])
		if diff := cmp.Diff(staircaseReport(steps), sparseReport(&batched)); diff != "" {
			t.Fatalf("%v, cut at %d: %s", stones, cut, diff)
		}
	}
}

// A well-known solution of Gra packs the empty steps into an array of 10^6, which
// overflows on pieces at 1, 5, 9, ... and on random pieces among 10^9 cells.
func TestSparseStaircaseOnAMillionScatteredStones(t *testing.T) {
	rng := rand.New(rand.NewSource(2))
	for _, gap := range []func() int{func() int { return 3 }, func() int { return rng.Intn(2000) }} {
		stones, held := make([]int, 1e6+1), map[int]int{}
		step, sum := int(1.1e9), 0
		for i := range stones {
			step -= gap()
			stones[i] = step
			held[step]++
		}
		for step, count := range held {
			sum ^= count * (1 - step%2)
		}
		// Try each move, and see whether it cancels the sum.
		want := 0
		for step, count := range held {
			for moved := 1; moved <= count; moved++ {
				if step%2 == 0 && count^(count-moved) == sum || step%2 == 1 && held[step-1]^(held[step-1]+moved) == sum {
					want++
				}
			}
		}
		var stairs game.SparseStaircase
		if stairs.AddEach(stones); stairs.WinningMoves() != want || stairs.Grundy() != sum {
			t.Errorf("got %d moves and value %d, want %d and %d", stairs.WinningMoves(), stairs.Grundy(), want, sum)
		}
	}
}

func TestSparseStaircasePanics(t *testing.T) {
	for _, misuse := range []func(*game.SparseStaircase){
		func(s *game.SparseStaircase) { s.Add(-1, 1) },
		func(s *game.SparseStaircase) { s.Add(1, 2); s.Add(1, -1) },
		func(s *game.SparseStaircase) { s.Add(0, 1); s.Add(1, 1) },
		func(s *game.SparseStaircase) { s.AddEach([]int{5, 4, 5}) },
		func(s *game.SparseStaircase) { s.AddEach([]int{5, 4, -1}) },
		func(s *game.SparseStaircase) { s.AddEach([]int{900, 500, 600, 0}) },
		func(s *game.SparseStaircase) { s.AddEach([]int{900, 500, -1}) },
		func(s *game.SparseStaircase) { s.Add(1, math.MaxInt); s.Add(1, 1) },
		func(s *game.SparseStaircase) { s.Add(1, math.MaxInt-1); s.AddEach([]int{1, 1}) },
	} {
		mustPanic(t, "SparseStaircase.Add:", func() { misuse(new(game.SparseStaircase)) })
	}
}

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

func ExampleSubtractionGrundy() {
	fmt.Println(game.SubtractionGrundy(9, []int{1, 3, 4}))
	// Output: [0 1 0 1 2 3 2 0 1 0]
}

func ExampleSubtractionPeriod() {
	values, proved := game.SubtractionPeriod(1000, []int{2, 4, 7})
	fmt.Println(proved, values.Start, values.Length, values.At(1e18))
	// Output: true 8 3 2
}

func ExampleSubtractionWinningMove() {
	takes := []int{1, 3, 4}
	values, _ := game.SubtractionPeriod(1000, takes)
	fmt.Println(game.SubtractionWinningMove([]int{1e18, 5}, takes, values))
	// Output: {1 [1]} true
}

// subtractionSets visits every set of takes up to most, the largest take first.
func subtractionSets(most int, visit func(takes []int)) {
	for set := 0; set < 1<<most; set++ {
		var takes []int
		for take := most; take > 0; take-- {
			if set>>(take-1)&1 == 1 {
				takes = append(takes, take)
			}
		}
		visit(takes)
	}
}

func subtractionLiteral(n int, takes []int) []int {
	grundy := literalGrundy(func(heap int) (next []int) {
		for _, take := range takes {
			if take <= heap {
				next = append(next, heap-take)
			}
		}
		return next
	})
	table := make([]int, n+1)
	for heap := range table {
		table[heap] = grundy(heap)
	}
	return table
}

func TestSubtractionGrundyAndPeriod(t *testing.T) {
	subtractionSets(8, func(takes []int) {
		want := subtractionLiteral(300, takes)
		if diff := cmp.Diff(want, game.SubtractionGrundy(300, append(takes, takes...))); diff != "" {
			t.Fatalf("takes %v, each twice:\n%s", takes, diff)
		}
		least, _ := periodLiteral(want)
		needed := least.Start + least.Length
		if len(takes) > 0 {
			needed += takes[0]
		}
		for limit := 0; limit < needed+3; limit++ {
			got, proved := game.SubtractionPeriod(limit, takes)
			if proved != (limit+1 >= needed) {
				t.Fatalf("takes %v, limit %d: proved = %v, but the proof needs %d heaps", takes, limit, proved, needed)
			}
			if proved && (got.Start != least.Start || got.Length != least.Length || got.At(300) != want[300]) {
				t.Fatalf("takes %v: got %+v, want period %d from %d", takes, got, least.Length, least.Start)
			}
			if !proved && (got.Length != 0 || len(got.Table) != limit+1 || got.At(limit) != want[limit]) {
				t.Fatalf("takes %v, limit %d: got %+v", takes, limit, got)
			}
		}
	})
}

// runsRandom returns a few runs of consecutive positive numbers, shuffled. They may touch or overlap.
func runsRandom(rng *rand.Rand) (numbers []int) {
	for range 1 + rng.Intn(4) {
		first := 1 + rng.Intn(1<<rng.Intn(8))
		for i := range 1 + rng.Intn(70) {
			numbers = append(numbers, first+i)
		}
	}
	rng.Shuffle(len(numbers), func(i, j int) { numbers[i], numbers[j] = numbers[j], numbers[i] })
	return numbers
}

// runsFrom returns the numbers first..last.
func runsFrom(first, last int) (numbers []int) {
	for i := range last - first + 1 {
		numbers = append(numbers, first+i)
	}
	return numbers
}

func TestSubtractionWithRunsOfTakes(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for round := range 60 {
		takes := runsRandom(rng)
		if round%10 == 0 {
			takes = append(takes, math.MaxInt, math.MaxInt-1, math.MaxInt)
		}
		before, want := slices.Clone(takes), subtractionLiteral(500, takes)
		if got := game.SubtractionGrundy(500, takes); !slices.Equal(got, want) {
			t.Fatalf("takes %v: got %v, want %v", takes, got, want)
		}
		values, _ := game.SubtractionPeriod(500, takes)
		for heap, value := range want {
			if values.At(heap) != value {
				t.Fatalf("takes %v: heap %d is worth %d, not %d", takes, heap, value, values.At(heap))
			}
		}
		if !slices.Equal(takes, before) {
			t.Fatalf("the takes %v became %v", before, takes)
		}
	}
}

func TestSubtractionWithOneLongRun(t *testing.T) {
	for _, first := range []int{1, 7} {
		values, proved := game.SubtractionPeriod(1e6, runsFrom(first, 1<<16))
		length := first + 1<<16
		if !proved || values.Start != 0 || values.Length != length {
			t.Fatalf("from %d: period %d from %d, proved = %v", first, values.Length, values.Start, proved)
		}
		for heap, value := range values.Table {
			if value != heap%length/first {
				t.Fatalf("from %d: heap %d is not worth %d", first, heap, value)
			}
		}
	}
}

func BenchmarkSubtraction(b *testing.B) {
	run, scattered := runsFrom(1, 30000), rand.New(rand.NewSource(1)).Perm(1000)[:100]
	for i := range scattered {
		scattered[i]++
	}
	b.Run("period of one run", func(b *testing.B) {
		for b.Loop() {
			game.SubtractionPeriod(1e6, run)
		}
	})
	for _, c := range []struct {
		name  string
		takes []int
	}{{"one run", run}, {"two runs", append(runsFrom(5, 9000), run[20000:]...)}, {"scattered", scattered}, {"three takes", []int{1, 3, 4}}} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				game.SubtractionGrundy(100000, c.takes)
			}
		})
	}
}

func TestSubtractionPeriodWaitsForTheLargestTake(t *testing.T) {
	if got, proved := game.SubtractionPeriod(5000, []int{1, 1e18}); proved {
		t.Errorf("proved period %d before one of the moves was possible", got.Length)
	}
}

func TestSubtractionWinningMove(t *testing.T) {
	subtractionSets(5, func(takes []int) {
		wins := literalWins(func(heaps [2]int) (next [][2]int) {
			for _, take := range takes {
				for i := range heaps {
					if after := heaps; take <= after[i] {
						after[i] -= take
						next = append(next, after)
					}
				}
			}
			return next
		})
		values, _ := game.SubtractionPeriod(1000, takes)
		eachList(2, 25, func(heaps []int) {
			position := [2]int{heaps[0], heaps[1]}
			move, ok := game.SubtractionWinningMove(heaps, takes, values)
			if ok != wins(position) {
				t.Fatalf("takes %v, heaps %v: wins = %v", takes, heaps, ok)
			}
			if !ok {
				return
			}
			legal := false
			for _, take := range takes {
				legal = legal || move.To[0] >= 0 && move.To[0] == heaps[move.At]-take
			}
			if position[move.At] = move.To[0]; !legal || wins(position) {
				t.Fatalf("takes %v, heaps %v: %v does not win", takes, heaps, move)
			}
		})
	})
}

func TestSubtractionWinningMoveOnHugeHeaps(t *testing.T) {
	// With the takes 1..4, a heap is worth its size modulo 5.
	takes, random := []int{1, 2, 3, 4}, rand.New(rand.NewSource(1))
	values, _ := game.SubtractionPeriod(100, takes)
	for i := 0; i < 200; i++ {
		heaps := []int{random.Intn(1e18), 1e18 - random.Intn(9)}
		if move, ok := game.SubtractionWinningMove(heaps, takes, values); ok {
			heaps[move.At] = move.To[0]
		}
		if heaps[0]%5 != heaps[1]%5 {
			t.Fatalf("left %v, which the opponent wins", heaps)
		}
	}
}

func TestSubtractionMisuse(t *testing.T) {
	values, _ := game.SubtractionPeriod(10, []int{1})
	mustPanic(t, "SubtractionGrundy: n is not in", func() { game.SubtractionGrundy(-1, []int{1}) })
	mustPanic(t, "use SubtractionPeriod", func() { game.SubtractionGrundy(1e18, []int{1}) })
	mustPanic(t, "not positive", func() { game.SubtractionGrundy(5, []int{1, 0}) })
	mustPanic(t, "the limit is negative", func() { game.SubtractionPeriod(-1, []int{1}) })
	mustPanic(t, "a heap is negative", func() { game.SubtractionWinningMove([]int{-1}, []int{1}, values) })
	mustPanic(t, "another game", func() { game.SubtractionWinningMove([]int{5}, []int{2}, values) })
}

package game_test

import (
	"math"
	"math/rand"
	"testing"
	"unsafe"

	"grundy/lib/game"
)

// checkPositions plays "take 1, 3 or 4" on positions of any type, which wrap gives for each heap.
func checkPositions[S comparable](t *testing.T, heaps int, wrap func(heap int) S) {
	t.Helper()
	heapOf, asked := map[S]int{}, 0
	for heap := range heaps {
		heapOf[wrap(heap)] = heap
	}
	search := game.NewGrundySearch(func(from S, options *game.Options[S]) {
		asked++
		for _, take := range []int{1, 3, 4} {
			if heapOf[from] >= take {
				options.Add(wrap(heapOf[from] - take))
			}
		}
	})
	for heap := heaps - 1; heap >= 0; heap-- {
		if got, want := search.Grundy(wrap(heap)), []int{0, 1, 0, 1, 2, 3, 2}[heap%7]; got != want || asked != heaps {
			t.Fatalf("%T: heap %d is worth %d, want %d; the rule was asked %d times", wrap(0), heap, got, want, asked)
		}
	}
}

func TestSearchOnEveryKindOfPosition(t *testing.T) {
	type padded struct {
		turn bool
		n    int
		_    int8
		last int16
	}
	random := rand.New(rand.NewSource(1))
	checkPositions(t, 20000, func(n int) int { return n << 40 })
	checkPositions(t, 20000, func(n int) [3]uint8 { return [3]uint8{uint8(n), 7, uint8(n >> 8)} })
	checkPositions(t, 20000, func(n int) (p padded) {
		random.Read(unsafe.Slice((*byte)(unsafe.Pointer(&p)), unsafe.Sizeof(p))) // what == ignores must not count
		p.turn, p.n, p.last = n%2 == 0, -n/200, int16(n%200)
		return p
	})
	checkPositions(t, 5000, func(n int) game.List { return game.NewList(n/10, n%10) })
	checkPositions(t, 100, func(n int) [1]float64 {
		return [1]float64{float64(n) * math.Copysign(1, float64(n)+random.Float64()-0.5)}
	}) // 0 is -0
	checkPositions(t, 1, func(int) struct{} { return struct{}{} })
}

func TestScoresOfEverySize(t *testing.T) {
	scores := []int{0, 1, -1, 1<<30 - 1, 1 << 30, -1 << 30, -1<<30 - 1, 1 << 31, -1 << 31, math.MaxInt, math.MinInt}
	for _, isIndexed := range []bool{false, true} {
		search := game.NewScoreSearch(func(i int, options *game.Options[int]) { options.AddScored(scores[i]) })
		if isIndexed {
			search.Index(len(scores), func(i int) int { return i })
		}
		for range 2 {
			for i, want := range scores {
				if got := search.Score(i); got != want {
					t.Errorf("got %d, want %d", got, want)
				}
			}
		}
	}
}

// Each line of play here is several stretches long, and its moves earn points.
func TestDeepScoresAgainstATable(t *testing.T) {
	const n = 30000
	points := func(from, take int) int { return (from*from+take*7)%11 - 5 }
	want := make([]int, n+1)
	for from := 1; from <= n; from++ {
		if want[from] = points(from, 1) - want[from-1]; from > 1 {
			want[from] = max(want[from], points(from, 2)-want[from-2])
		}
	}
	search := game.NewScoreSearch(func(from int, options *game.Options[int]) {
		for take := 1; take <= min(2, from); take++ {
			options.AddScored(points(from, take), from-take)
		}
	})
	for _, from := range []int{n / 2, n, n - 1} {
		if got := search.Score(from); got != want[from] {
			t.Errorf("Score(%d) = %d, want %d", from, got, want[from])
		}
	}
}

func TestEverySearchTakesAnIndex(t *testing.T) {
	// The second number of a position has no bearing, so the index may leave it out.
	asked := 0
	rule := func(p [2]int, options *game.Options[[2]int]) {
		if asked++; p[0] > 0 {
			options.Add([2]int{p[0] - 1, 2 * p[1]})
			options.Add([2]int{p[0] - 1, 2*p[1] + 1})
		}
	}
	none := func([2]int, *game.Options[[2]int]) {}
	grundy, outcome, score := game.NewGrundySearch(rule), game.NewOutcomeSearch(rule), game.NewScoreSearch(rule)
	partisan, short := game.NewPartisanSearch(rule, none), game.NewShortGameSearch(rule, rule)
	for _, c := range []struct {
		name    string
		index   func(int, func([2]int) int)
		isRight func(p [2]int) bool
	}{
		{"GrundySearch", grundy.Index, func(p [2]int) bool { return grundy.Grundy(p) == 1 }},
		{"OutcomeSearch", outcome.Index, outcome.Wins},
		{"ScoreSearch", score.Index, func(p [2]int) bool { return score.Score(p) == 0 }},
		{"PartisanSearch", partisan.Index, func(p [2]int) bool { value, _ := partisan.Value(p); return value == game.NewDyadic(p[0], 1) }},
		{"ShortGameSearch", short.Index, func(p [2]int) bool { return short.Value(p).String() == "*" }},
	} {
		c.isRight([2]int{3, 0})
		c.index(14, func(p [2]int) int { return p[0] })
		if asked = 0; !c.isRight([2]int{13, 0}) || asked < 14 || asked > 28 {
			t.Errorf("%s is wrong, or asked the rule %d times", c.name, asked)
		}
		mustPanic(t, c.name+": the index of [14 0] is 14, which is not in [0, 14)", func() { c.isRight([2]int{14, 0}) })
		mustPanic(t, c.name+": the index of [-1 0] is -1", func() { c.isRight([2]int{-1, 0}) })
		mustPanic(t, c.name+".Index: the size -1", func() { c.index(-1, nil) })
	}
	ring := game.NewGrundySearch(ruleRing)
	ring.Index(100, func(n int) int { return n })
	mustPanic(t, "a cycle through 0", func() { ring.Grundy(0) })
}

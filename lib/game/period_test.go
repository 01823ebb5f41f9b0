package game_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleFindPeriod() {
	period, ok := game.FindPeriod([]int{9, 0, 2, 1, 3, 2, 4, 3, 5, 4, 6, 5})
	fmt.Println(ok, period.Start, period.Length, period.Gain)
	fmt.Println(period.At(1e18))
	// Output:
	// true 1 2 1
	// 500000000000000001
}

// periodLiteral tries every start and length, in the order of their sum.
func periodLiteral(table []int) (game.Period, bool) {
	for sum := 1; 3*sum <= len(table); sum++ {
		for length := 1; length <= sum; length++ {
			start := sum - length
			gain, holds := table[sum]-table[start], true
			for i := start; i+length < len(table); i++ {
				holds = holds && table[i+length] == table[i]+gain
			}
			if holds {
				return game.Period{Table: table, Start: start, Length: length, Gain: gain}, true
			}
		}
	}
	return game.Period{Table: table}, false
}

func TestFindPeriodOnEveryShortTable(t *testing.T) {
	check := func(table []int) {
		got, gotOK := game.FindPeriod(table)
		want, wantOK := periodLiteral(table)
		if !gotOK && !wantOK && got.Length == 0 {
			return
		}
		if diff := cmp.Diff(want, got); diff != "" || gotOK != wantOK {
			t.Fatalf("FindPeriod(%v) found one: %v (-want +got):\n%s", table, gotOK, diff)
		}
	}
	for length := 0; length <= 15; length++ {
		eachList(length, 1, check)
	}
	for length := 3; length <= 7; length++ {
		eachList(length, 4, check)
	}
}

func TestFindPeriodIgnoresWrappedSums(t *testing.T) {
	table := make([]int, 30)
	for i := range table {
		table[i] = i * (math.MaxInt / 20)
	}
	if period, ok := game.FindPeriod(table); ok {
		t.Errorf("found gain %d in a table that overflowed", period.Gain)
	}
}

func TestPeriodAt(t *testing.T) {
	period := game.Period{Table: []int{7, 8, 1, 5, 2}, Start: 2, Length: 3, Gain: -10}
	var got []int
	for n := 0; n < 10; n++ {
		got = append(got, period.At(n))
	}
	if diff := cmp.Diff([]int{7, 8, 1, 5, 2, -9, -5, -8, -19, -15}, got); diff != "" {
		t.Error(diff)
	}
	mustPanic(t, "negative", func() { period.At(-1) })
	mustPanic(t, "no period", func() { game.Period{Table: []int{1, 2}}.At(2) })
}

func TestPeriodAtTheEndsOfInt(t *testing.T) {
	for _, c := range []struct{ first, gain, last, want int }{
		{7, 10, math.MaxInt / 10, math.MaxInt},
		{-8, -10, math.MaxInt / 10, math.MinInt},
		{math.MinInt, 1 << 62, 3, 1 << 62},
		{math.MaxInt, math.MinInt, 1, -1},
	} {
		period := game.Period{Table: []int{c.first}, Length: 1, Gain: c.gain}
		if got := period.At(c.last); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
		mustPanic(t, "overflows", func() { period.At(c.last + 1) })
	}
}

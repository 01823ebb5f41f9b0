package explore

import (
	"math/bits"
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/check"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/source"
	fake "grundy/lib/judge/internal/explore/source/sourcetest"
)

// slowSum returns a brute force for a sum of heaps. It takes as long as a search of all positions would.
func slowSum(t *testing.T, value func(x int) int, skips func(a []int) bool) source.Source {
	t.Helper()
	about := fake.About(fake.List(1))
	about.Sense = input.Truth
	s, err := fake.Brute(about, func(in input.Input, c *fake.Call) int {
		if skips(in[0]) {
			c.Skip()
		}
		xor, positions := 0, 1
		for _, x := range in[0] {
			xor, positions = xor^value(x), min(positions*min(2*x+1, 1e6), 1e9)
		}
		c.Spend(400 * positions)
		return min(xor, 1)
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// In the smallest cases of these games only equal heaps cancel, or heaps that a false formula cancels too.
func TestASlowSumGetsNoFalseFormula(t *testing.T) {
	for name, value := range map[string]func(x int) int{
		"Lasker's Nim": func(x int) int { return x + []int{-1, 0, 0, 1}[x%4] },
		"mock turtles": func(x int) int { return 2*x + 1 - bits.OnesCount(uint(x))%2 },
		"one pass":     func(x int) int { return x + 2*(x%2) - 1 },
	} {
		s := slowSum(t, value, func([]int) bool { return false })
		l := New(t.Context(), quiet(), Options{Base: 2}).newLoop(s)
		if err := l.run(); err != nil || l.Best == nil {
			t.Fatalf("%s: no formula, %v", name, err)
		}
		for set := range 1 << 12 {
			var heaps []int
			xor := 0
			for ; set > 0; set &= set - 1 {
				x := 1 + bits.TrailingZeros(uint(set))
				heaps, xor = append(heaps, x), xor^value(x)
			}
			if got, _ := l.Best.At(input.Input{heaps}); got != min(xor, 1) && heaps != nil {
				t.Fatalf("%s: %q fails at %v", name, l.Best.Statement(), heaps)
			}
		}
	}
}

// A search of five heaps cannot get to heaps of 20, but one of two or three can.
func TestShortListsGetLargeTerms(t *testing.T) {
	s := slowSum(t, func(x int) int { return x }, func([]int) bool { return false })
	large := func() (count int) {
		for known := range s.Known() {
			count += expr.Indicator(library.LastButOne(library.Sorted(known.Input[0])) >= 20)
		}
		return count
	}
	nim := fake.Guess(func(in input.Input) int { return min(library.Xor(in[0]), 1) })
	checker, cases := check.Checker{Source: s}, fake.Cases(t, s)
	inTable := large()
	checker.Test(nim, cases, source.Second)
	if checked := large() - inTable; checked < 15 {
		t.Errorf("only %d inputs had two large heaps", checked)
	}
}

func TestAXorNeedsUnequalTermsThatCancel(t *testing.T) {
	for most, isDoubted := range map[int]bool{2: true, 3: false} {
		differ := func(a []int) bool { return len(slices.Compact(slices.Sorted(slices.Values(a)))) > most }
		s := slowSum(t, func(x int) int { return x }, differ)
		xor := expr.New(expr.XorAll, expr.OfColumn(s.About().Columns, 0))
		f := expr.NewFormula(s.About().Question, expr.New(expr.Unequal, xor, expr.Number(0)))
		checker := check.Checker{Source: s, Tally: f.Tally}
		evidence, _ := checker.Test(f, fake.Cases(t, s), source.Second/4)
		if strings.Contains(strings.Join(evidence.Doubts, ""), "equal pairs") != isDoubted {
			t.Errorf("with %d different terms at most, the doubts are %q", most, evidence.Doubts)
		}
	}
}

package sequence

import (
	"strconv"
	"testing"
)

func TestPlacesNeedAShortPattern(t *testing.T) {
	for period, want := range map[int]bool{5: true, 30: false} {
		terms := make([]int, 200)
		for k := range terms {
			terms[k] = k % period
		}
		if _, ok := simplest(table{terms: terms}); ok != want {
			t.Errorf("a period of %d: want %v", period, want)
		}
	}
}

func TestPlacesMustKeepRising(t *testing.T) {
	for sign, want := range map[int]bool{1: true, -1: false} {
		var at []int
		for k := range 10 {
			at = append(at, 1000*k+sign*k*k)
		}
		where, _ := simplest(table{terms: at})
		if _, ok := (places{where: where.pattern, seen: at}).countRising(); ok != want {
			t.Errorf("%v: want %v", at, want)
		}
	}
}

// Runs as long as the first digit look like a ratio of 10/9, until that digit is 1 again.
func TestASlowRatioNeedsAWideSpan(t *testing.T) {
	refuse(t, "take the first digit, or drop the last", grundy(60, func(n int, g []int) []int {
		if n == 0 {
			return nil
		}
		return []int{g[n-int(strconv.Itoa(n)[0]-'0')], g[n/10]}
	}))
}

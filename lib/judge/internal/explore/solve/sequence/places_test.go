package sequence

import "testing"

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

package sequence

import (
	"math"
	"testing"
)

// Among the many offsets that are tried, one fits a short table by chance.
func TestAnOffsetNeedsALongerTable(t *testing.T) {
	for size, want := range map[int]bool{320: false, 640: true} {
		terms := make([]int, size)
		for n := range terms {
			terms[n] = int(float64(n)*math.Sqrt2 + 0.4)
		}
		if fits := fitFloor(table{terms: terms}); len(fits) != 1 || (fits[0].wanted <= size) != want {
			t.Errorf("%d terms: got %v, want confirmed to be %v", size, fits, want)
		}
	}
}

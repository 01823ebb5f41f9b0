package pattern

import (
	"math"
	"slices"
)

// This file fits floor(n*x + c) where c is not known: first x from the differences of terms, then c.

func fitOffsetFloor(t Sequence) []fit {
	const greatest = 1 << 50
	if len(t.Terms) < leastConfirmed || t.end() >= maxFloorEnd || max(slices.Max(t.Terms), -(slices.Min(t.Terms)+1)) > greatest {
		return nil
	}
	// rises holds the terms less the whole part of the slope, from 0 on. Each is the one before, or one more.
	whole := t.Terms[1] - t.Terms[0]
	for i := 2; i < len(t.Terms); i++ {
		whole = min(whole, t.Terms[i]-t.Terms[i-1])
	}
	rises := make([]int, len(t.Terms))
	for i := 1; i < len(rises); i++ {
		step := t.Terms[i] - t.Terms[i-1] - whole
		if rises[i] = rises[i-1] + step; step > 1 {
			return nil
		}
	}
	all, ok := slopesOfLines(rises, whole)
	if !ok {
		return nil
	}
	for _, size := range prefixSizes(len(t.Terms) / 2) {
		some, _ := slopesOfLines(rises[:size], whole)
		f, ok := simplestQuadratic(some)
		if !ok {
			break
		}
		if f.within(all) {
			return f.withOffset(t, rises, size, all)
		}
	}
	return nil
}

// slopesOfLines returns the slopes of the lines whose floors are rises. The range is that in which
// no two terms are a whole unit apart in their distance from the line.
func slopesOfLines(rises []int, whole int) (slopes, bool) {
	s := slopes{whole: whole, lowN: 1, high: 1, highN: 1}
	// The pair that is furthest apart at one end of the range gives a better end, as in Newton's method.
	narrow := func(rise, run *int, sign int) bool {
		for {
			lowest, highest := 0, 0
			height := func(i int) int { return rises[i]**run - i**rise }
			for i := range rises {
				if height(i) < height(lowest) {
					lowest = i
				} else if height(i) > height(highest) {
					highest = i
				}
			}
			if height(highest)-height(lowest) <= *run {
				return true
			} else if sign*(highest-lowest) < 0 {
				return false
			}
			*rise, *run = sign*(rises[highest]-rises[lowest]-1), sign*(highest-lowest)
		}
	}
	return s, narrow(&s.low, &s.lowN, 1) && narrow(&s.high, &s.highN, -1) && s.low*s.highN < s.high*s.lowN
}

// withOffset finds the simplest c that serves with f's x.
func (f floor) withOffset(t Sequence, rises []int, size int, all slopes) []fit {
	const greatestScale, greatestShift, greatestChance, slack = 12, 3, 1.0 / 20, 1e-7
	// Less the first term, a(n) - whole*n is at most n*fraction + c, and more than that less 1.
	low, high, lowest, highest := math.Inf(-1), math.Inf(1), 0, 0
	for i, rise := range rises {
		gap := float64(rise) - float64(t.From+i)*f.fraction()
		if gap > low {
			low, highest = gap, i
		}
		if gap+1 < high {
			high, lowest = gap+1, i
		}
	}
	tried := 0
	for height := 1; height <= greatestScale; height++ {
		for f.scale = 1; f.scale <= height; f.scale++ {
			// A shift counts twice as much as a scale, and a negative one comes later.
			for _, f.shift = range []int{(height - f.scale + 1) / 2, -(height - f.scale) / 2} {
				if max(f.shift, -f.shift) > greatestShift*f.scale || f.scale*t.From+f.shift < 0 {
					continue
				}
				tried += f.scale
				scale, shift := float64(f.scale), float64(f.shift)
				f.offset = int(math.Ceil(scale*low-shift*f.fraction()-slack)) + f.scale*(t.Terms[0]-f.whole*t.From) - f.shift*f.whole
				// If the terms that lie lowest and highest against the line are right, so are all between.
				if f.gives(t, lowest) && f.gives(t, highest) {
					result := f.weigh(t, size, all)
					if chance := float64(tried) / 2 * (high - low); chance > greatestChance {
						result.wanted = max(result.wanted, int(2*float64(len(t.Terms))*chance/greatestChance))
					}
					return []fit{result}
				}
			}
		}
	}
	return nil
}

func (f floor) gives(t Sequence, i int) bool { return f.term(t.From+i).Cmp(large(t.Terms[i])) == 0 }

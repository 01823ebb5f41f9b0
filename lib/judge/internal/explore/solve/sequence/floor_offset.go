package sequence

import (
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/check/evidence"
)

// This file fits floor(n*x + c) where c is not known: first x from the differences of terms, then c.

func fitOffsetFloor(t table) []fit {
	const greatest = 1 << 50 // so that no sum below overflows
	if len(t.terms) < evidence.HeldBack(0) || t.end() >= maxFloorEnd ||
		max(slices.Max(t.terms), -(slices.Min(t.terms)+1)) > greatest {
		return nil
	}
	// rises holds the terms less the whole part of the slope, from 0 on. Each is the one before, or one more.
	whole := t.terms[1] - t.terms[0]
	for i := 2; i < len(t.terms); i++ {
		whole = min(whole, t.terms[i]-t.terms[i-1])
	}
	rises := make([]int, len(t.terms))
	for i := 1; i < len(rises); i++ {
		step := t.terms[i] - t.terms[i-1] - whole
		if step > 1 {
			return nil
		}
		rises[i] = rises[i-1] + step
	}
	all, ok := slopesOfLines(rises, whole)
	if !ok {
		return nil
	}
	for _, size := range prefixSizes(len(t.terms) / 2) {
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
	low, lowN, hasLow := endOfSlopes(rises, 0, 1)
	high, highN, hasHigh := endOfSlopes(rises, 1, -1)
	s := slopes{whole: whole, low: low, lowN: lowN, high: high, highN: highN}
	return s, hasLow && hasHigh && low*highN < high*lowN
}

// endOfSlopes moves from a whole slope, up for sign 1 and down for -1, to the first that is in that range.
// The pair that is furthest apart at one slope gives a better one, as in Newton's method.
func endOfSlopes(rises []int, start, sign int) (rise, run int, ok bool) {
	rise, run = start, 1
	height := func(i int) int { return rises[i]*run - i*rise }
	for {
		lowest, highest := 0, 0
		for i := range rises {
			if height(i) < height(lowest) {
				lowest = i
			} else if height(i) > height(highest) {
				highest = i
			}
		}
		if height(highest)-height(lowest) <= run {
			return rise, run, true
		} else if sign*(highest-lowest) < 0 {
			return 0, 0, false
		}
		rise, run = sign*(rises[highest]-rises[lowest]-1), sign*(highest-lowest)
	}
}

// The offsets that are tried. With more, one would fit most tables by chance.
const greatestScale, greatestShift = 12, 3

// withOffset finds the simplest c that serves with f's x.
func (f floor) withOffset(t table, rises []int, size int, all slopes) []fit {
	const greatestChance = 1.0 / 20 // that a random offset passes; the slope has passed a stricter test
	const slack = 1e-7              // above any rounding error; gives has the last word
	// Less the first term, a(n) - whole*n is at most n*fraction + c, and more than that less 1.
	low, high, lowest, highest := math.Inf(-1), math.Inf(1), 0, 0
	for i, rise := range rises {
		gap := float64(rise) - float64(t.from+i)*f.fraction()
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
				if max(f.shift, -f.shift) > greatestShift*f.scale || f.scale*t.from+f.shift < 0 {
					continue
				}
				tried += f.scale
				scale, shift := float64(f.scale), float64(f.shift)
				f.offset = int(math.Ceil(scale*low - shift*f.fraction() - slack))
				f.offset += f.scale*(t.terms[0]-f.whole*t.from) - f.shift*f.whole
				// If the terms that lie lowest and highest against the line are right, so are all between.
				if f.gives(t, lowest) && f.gives(t, highest) {
					result := f.weigh(t, size, all)
					if chance := float64(tried) / 2 * (high - low); chance > greatestChance {
						result.wanted = max(result.wanted, int(2*float64(len(t.terms))*chance/greatestChance))
					}
					return []fit{result}
				}
			}
		}
	}
	return nil
}

func (f floor) gives(t table, i int) bool { return f.term(t.from+i).Cmp(large(t.terms[i])) == 0 }

package sequence

import "math"

// This file fits floor(n*x): the table narrows x to a range, in which the simplest quadratic irrational is sought.

const (
	maxHeight   = 200     // a slope with larger coefficients takes millions of terms to confirm
	maxFloorEnd = 1 << 30 // so that products of two indexes fit an int
	// maxChance bounds the odds that a slope picked at random passes for a quadratic irrational.
	maxChance = 1.0 / 300
)

// slopes is the range of the x whose floor(n*x) is a table: from
// whole + low/lowN up to, but without, whole + high/highN.
type slopes struct{ whole, low, lowN, high, highN int }

func (s slopes) width() float64 {
	return float64(s.high*s.lowN-s.low*s.highN) / float64(s.lowN) / float64(s.highN)
}

func fitFloor(t table) []fit {
	for shift := 0; shift <= 1 && t.end() < maxFloorEnd; shift++ {
		shifted := table{from: t.from + shift, terms: t.terms}
		all, ok := slopesOf(shifted)
		if !ok {
			continue
		}
		for _, size := range prefixSizes(len(t.terms) / 2) {
			some, _ := slopesOf(shifted.prefix(size))
			f, ok := simplestQuadratic(some)
			if !ok {
				break
			}
			if !f.within(all) {
				continue
			}
			f.shift, f.scale = shift, 1
			return []fit{f.weigh(t, size, all)}
		}
	}
	return fitOffsetFloor(t)
}

// weigh returns the fit of a floor that a table's first terms gave, and whose x is among all the slopes
// that the table allows.
func (f floor) weigh(t table, size int, all slopes) fit {
	// About height^3 numbers are as simple as this one; the few simplest get the
	// benefit of the doubt. The range narrows as the table's length squared.
	result := newFit(f, size)
	if chance := float64(f.height*f.height*f.height*min(f.height, 8)) * all.width(); chance > maxChance {
		result.wanted = max(result.wanted, int(2*float64(len(t.terms))*math.Sqrt(chance/maxChance)))
	}
	return result
}

func slopesOf(t table) (slopes, bool) {
	s := slopes{lowN: 1, high: 1, highN: 1}
	for i, term := range t.terms {
		n := t.from + i
		if n == 0 {
			if term != 0 {
				return s, false
			}
			continue
		}
		whole, rest := term/n, term%n
		if rest < 0 {
			whole, rest = whole-1, rest+n
		}
		if n == max(t.from, 1) {
			s.whole = whole
		}
		if rest*s.lowN > s.low*n {
			s.low, s.lowN = rest, n
		}
		if (rest+1)*s.highN < s.high*n {
			s.high, s.highN = rest+1, n
		}
		if whole != s.whole || s.low*s.highN >= s.high*s.lowN {
			return s, false
		}
	}
	return s, true
}

// simplestQuadratic returns the irrational root of a*x^2 + b*x + c in the range
// whose largest coefficient is least.
func simplestQuadratic(s slopes) (best floor, found bool) {
	const slack = 1e-9 // above any rounding error; within has the last word
	low, high := float64(s.low)/float64(s.lowN), float64(s.high)/float64(s.highN)
	best.height = maxHeight + 1
	for size := 1; size < best.height; size++ {
		for a := 1; a <= size; a++ {
			step := 2 * size // so that the larger of a and |b| is size
			if a == size {
				step = 1
			}
			for b := -size; b <= size; b += step {
				// A root lies in the range if -c is between the values of a*x^2 + b*x at its ends.
				u, v := (float64(a)*low+float64(b))*low, (float64(a)*high+float64(b))*high
				for c := int(math.Ceil(-max(u, v) - slack)); float64(c) <= -min(u, v)+slack; c++ {
					for _, sign := range []int{1, -1} {
						if f, ok := quadraticRoot(a, b, c, sign); ok && f.height < best.height && f.within(s) {
							best, found = f, true
						}
					}
				}
			}
		}
	}
	best.whole = s.whole
	return best, found
}

// quadraticRoot returns (-b + sign*sqrt(b^2 - 4ac)) / 2a in lowest terms, if that is real and irrational.
func quadraticRoot(a, b, c, sign int) (floor, bool) {
	f := floor{p: -b, q: sign, d: b*b - 4*a*c, r: 2 * a, height: max(a, b, -b, c, -c)}
	if root := int(math.Sqrt(float64(max(f.d, 0)))); f.d < 0 || root*root == f.d {
		return f, false
	}
	for k := 2; k*k <= f.d; k++ {
		for f.d%(k*k) == 0 {
			f.q, f.d = f.q*k, f.d/(k*k)
		}
	}
	for k := f.r; k > 1; k-- {
		if f.p%k == 0 && f.q%k == 0 && f.r%k == 0 {
			f.p, f.q, f.r = f.p/k, f.q/k, f.r/k
		}
	}
	return f, true
}

package pattern

import (
	"fmt"
	"math"
	"math/big"
	"strings"
)

const (
	maxHeight   = 200
	maxFloorEnd = 1 << 30 // so that products of two indexes fit an int
	// maxChance bounds the odds that a slope picked at random passes for a quadratic irrational.
	maxChance = 1.0 / 300
)

// A floor has a(n) = floor(n*x + c), where x is whole plus a fraction (p + q*sqrt(d)) / r,
// with r > 0 and d free of squares, and c is (shift*x + offset) / scale. A shift of 1
// suits a table that starts from 1*x without saying so.
type floor struct {
	whole      int
	p, q, d, r int
	height     int // the largest coefficient in the fraction's equation

	shift, offset, scale int
}

// slopes is the range of the x whose floor(n*x) is a table: from
// whole + low/lowN up to, but without, whole + high/highN.
type slopes struct{ whole, low, lowN, high, highN int }

func (s slopes) width() float64 {
	return float64(s.high*s.lowN-s.low*s.highN) / float64(s.lowN) / float64(s.highN)
}

func fitFloor(t Sequence) []fit {
	for shift := 0; shift <= 1 && t.end() < maxFloorEnd; shift++ {
		shifted := Sequence{t.From + shift, t.Terms}
		all, ok := slopesOf(shifted)
		if !ok {
			continue
		}
		for _, size := range prefixSizes(len(t.Terms) / 2) {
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

// weigh returns the fit of a floor that a table's first terms gave, and whose x is among all the slopes that the table allows.
func (f floor) weigh(t Sequence, size int, all slopes) fit {
	// About height^3 numbers are as simple as this one; the few simplest get the
	// benefit of the doubt. The range narrows as the table's length squared.
	result := newFit(f, size)
	if chance := float64(f.height*f.height*f.height*min(f.height, 8)) * all.width(); chance > maxChance {
		result.wanted = max(result.wanted, int(2*float64(len(t.Terms))*math.Sqrt(chance/maxChance)))
	}
	return result
}

func slopesOf(t Sequence) (slopes, bool) {
	s := slopes{lowN: 1, high: 1, highN: 1}
	for i, term := range t.Terms {
		n := t.From + i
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
		if n == max(t.From, 1) {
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
				for c := int(math.Ceil(-max(u, v) - 1e-9)); float64(c) <= -min(u, v)+1e-9; c++ {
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

// times returns floor(n * fraction), exactly, for n >= 0.
func (f floor) times(n int) *big.Int { return f.timesLarge(large(n)) }

func (f floor) timesLarge(n *big.Int) *big.Int {
	root := new(big.Int).Mul(n, large(f.q))
	root.Sqrt(root.Mul(root.Mul(root, root), large(f.d)))
	if f.q < 0 && n.Sign() > 0 {
		root.Not(root) // the floor of minus an irrational
	}
	return root.Div(addProduct(root, f.p, n), large(f.r))
}

// exceeds reports whether the fraction is above numerator/denominator.
func (f floor) exceeds(numerator, denominator int) bool {
	return f.times(denominator).Cmp(large(numerator)) >= 0
}

func (f floor) within(s slopes) bool { return f.exceeds(s.low, s.lowN) && !f.exceeds(s.high, s.highN) }

func (f floor) Name() string {
	if f.offset != 0 || f.scale > 1 {
		return "floor(n * x + c) for a quadratic irrational x"
	}
	return "floor(n * x) for a quadratic irrational x"
}

// fraction returns x less its whole part, roughly.
func (f floor) fraction() float64 {
	return (float64(f.p) + float64(f.q)*math.Sqrt(float64(f.d))) / float64(f.r)
}

func (f floor) Statement() []string {
	var sum, c formula
	sum.addText(addProduct(large(f.p), f.r, large(f.whole)).String(), "")
	sum.add(f.q, fmt.Sprintf("sqrt(%d)", f.d))
	x := sum.String()
	if f.r > 1 {
		x = fmt.Sprintf("(%s) / %d", x, f.r)
	}
	c.add(f.shift, "x")
	c.add(f.offset, "")
	switch {
	case f.scale > 1 && f.shift != 0:
		c.text = fmt.Sprintf("floor(n * x + (%v) / %d)", c, f.scale)
	case f.scale > 1:
		c.text = strings.Replace(fmt.Sprintf("floor(n * x + %v/%d)", c, f.scale), "+ -", "- ", 1)
	case f.shift != 0:
		c.text = fmt.Sprintf("floor((%s) * x)", plus("n", f.shift))
		c.add(f.offset, "")
	default:
		c.text = "floor(n * x)"
		c.add(f.offset, "")
	}
	return []string{fmt.Sprintf("a(n) = %v, where x = %s, about %.6f", c, x, float64(f.whole)+f.fraction())}
}

func (f floor) Numbers() int { return 4 + min(max(f.offset, -f.offset), 1) + min(f.scale-1, 1) }

func (f floor) term(n int) *big.Int {
	rest := f.timesLarge(addProduct(large(f.shift), f.scale, large(n)))
	addProduct(rest.Add(rest, large(f.offset)), f.whole, large(f.shift))
	return addProduct(rest.Div(rest, large(f.scale)), f.whole, large(n))
}

func (f floor) write(s *source) {
	const greatestFactor = 3e18 // of x, so that the loop below cannot overflow
	s.last = min(s.last, (greatestFactor-max(f.shift, 0))/f.scale)
	// Walk down the Stern-Brocot tree until no fraction between the ends has a denominator in range.
	low, lowN, high, highN := 0, 1, 1, 1
	for lowN+highN <= s.last*f.scale+f.shift {
		if f.exceeds(low+high, lowN+highN) {
			low, lowN = low+high, lowN+highN
		} else {
			high, highN = low+high, lowN+highN
		}
	}
	s.line("// %s.", f.Statement()[0])
	s.line("// For every n in range, x may be replaced by %d + p/q.", f.whole)
	s.line("const p, q = %d, %d", low, lowN)
	s.mulAdd()
	var factor formula
	factor.add(f.scale, "n")
	factor.add(f.shift, "")
	s.line(`k, quotient, rest := %v, 0, 0 // of k*p by q, a bit of k at a time
		for bit := 61; bit >= 0; bit-- {
			rest = 2*rest + k>>bit&1*p
			quotient, rest = 2*quotient+rest/q, rest%%q
		}`, factor)
	// Go rounds a division towards 0, so it gets only the part of the constant that is not negative.
	whole, part := new(big.Int).DivMod(addProduct(large(f.offset), f.whole, large(f.shift)), large(f.scale), new(big.Int))
	if f.scale > 1 {
		s.line("quotient = (quotient + %v) / %d", part, f.scale)
	}
	if whole.Sign() != 0 {
		s.line("quotient += %d", s.reduce(int(whole.Int64())))
	}
	if s.mod != 0 {
		s.line("quotient %%= %d", s.mod)
	}
	s.line("return mulAdd(quotient, %d, n)", s.reduce(f.whole))
}

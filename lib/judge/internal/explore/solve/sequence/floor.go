package sequence

import (
	"fmt"
	"math"
	"math/big"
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

func (f floor) name(say notation) string {
	offset := ""
	if f.offset != 0 || f.scale > 1 {
		offset = " + " + say.letter("c", "d")
	}
	return fmt.Sprintf("floor(%s * %s%s) for a quadratic irrational %[2]s", say.index, say.letter("x", "r"), offset)
}

// fraction returns x less its whole part, roughly.
func (f floor) fraction() float64 {
	return (float64(f.p) + float64(f.q)*math.Sqrt(float64(f.d))) / float64(f.r)
}

func (f floor) statement(say notation) []string {
	var sum, c, term formula
	sum.addText(addProduct(large(f.p), f.r, large(f.whole)).String(), "")
	sum.add(f.q, fmt.Sprintf("sqrt(%d)", f.d))
	n, x, value := say.index, say.letter("x", "r"), sum.String()
	if f.r > 1 {
		value = fmt.Sprintf("(%s) / %d", value, f.r)
	}
	switch {
	case f.scale > 1 && f.shift != 0:
		c.add(f.shift, x)
		c.add(f.offset, "")
		term.text = fmt.Sprintf("floor(%s * %s + (%v) / %d)", n, x, c, f.scale)
	case f.scale > 1:
		c.add(1, n+" * "+x)
		c.addText(fmt.Sprintf("%d/%d", f.offset, f.scale), "")
		term.text = fmt.Sprintf("floor(%v)", c)
	case f.shift != 0:
		term.text = fmt.Sprintf("floor((%s) * %s)", plus(n, f.shift), x)
		term.add(f.offset, "")
	default:
		term.text = fmt.Sprintf("floor(%s * %s)", n, x)
		term.add(f.offset, "")
	}
	return []string{
		fmt.Sprintf("%s = %v, where %s = %s, about %.6f", say.shifted(0), term, x, value,
			float64(f.whole)+f.fraction()),
	}
}

func (f floor) numbers() int { return 4 + min(max(f.offset, -f.offset), 1) + min(f.scale-1, 1) }

func (f floor) term(n int) *big.Int {
	rest := f.timesLarge(addProduct(large(f.shift), f.scale, large(n)))
	addProduct(rest.Add(rest, large(f.offset)), f.whole, large(f.shift))
	return addProduct(rest.Div(rest, large(f.scale)), f.whole, large(n))
}

func (f floor) at(n int) (int, bool)    { return narrow(f.term(n)) }
func (f floor) atModulo(n, mod int) int { return residue(f.term(n), mod) }

func (f floor) reach() (exact, modular int) {
	modular = min(maxIndex, (roomy-1-max(f.shift, 0))/f.scale) // as far as termWideDiv goes
	// From 3 on, a shift back leaves no index below 0.
	return min(modular, lastThat(greatestShift, func(n int) bool { return f.term(n).IsInt64() })), modular
}

// below returns the greatest fraction below f's with a denominator up to most, by a walk down the Stern-Brocot tree.
func (f floor) below(most int) (numerator, denominator int) {
	low, lowN, high, highN := 0, 1, 1, 1
	for lowN <= most-highN {
		if f.exceeds(low+high, lowN+highN) {
			low, lowN = low+high, lowN+highN
		} else {
			high, highN = low+high, lowN+highN
		}
	}
	return low, lowN
}

func (f floor) write(w writer) order {
	_, last := f.reach()
	p, q := f.below(last*f.scale + f.shift)
	var factor formula
	factor.add(f.scale, w.n)
	factor.add(f.shift, "")
	rest := w.Local("rest")
	w.Linef("// No index in range tells the slope from %d + %d/%d.", f.whole, p, q)
	w.Linef("%s, _ := termWideDiv(%d, %v, %d)", rest, p, factor, q)
	// Go rounds a division towards 0, so it gets only the part of the constant that is not negative.
	whole, part := new(big.Int).
		DivMod(addProduct(large(f.offset), f.whole, large(f.shift)), large(f.scale), new(big.Int))
	if f.scale > 1 {
		w.Linef("%s = (%[1]s + %v) / %d", rest, part, f.scale)
	}
	if whole.Sign() != 0 {
		w.Linef("%s += %s", rest, w.constant(int(whole.Int64())))
	}
	w.result(w.sum(w.reduced(rest), product{w.reduced(w.n), w.constant(f.whole)}))
	return constantTime
}

// Needs: dyadic.go

package game

import "math/bits"

// SimplestBetween returns the simplest number strictly between lo and hi: the
// integer nearest to 0 if there is one, else the fraction with the least
// denominator. It is the value of the game {lo | hi}.
// It needs lo < hi, panics if the result is too fine for a Dyadic, and takes O(1) time.
func SimplestBetween(lo, hi Dyadic) Dyadic {
	if !lo.Less(hi) {
		panic("SimplestBetween: lo is not less than hi")
	}
	if hi.Sign() <= 0 {
		return SimplestBetween(hi.Neg(), lo.Neg()).Neg()
	}
	if whole := simplestAbove(lo); whole.Less(hi) {
		return whole
	}
	// The rest lies in (lo.rest, top]. Keep top's bits down to the first
	// in which the two differ.
	top := (hi.rest - 1) & (dyadicOne - 1)
	if top == lo.rest {
		panic("SimplestBetween: the denominator overflows 64 bits")
	}
	below := bits.Len(uint(top^lo.rest)) - 1
	return Dyadic{lo.floor, top >> below << below}.checked()
}

// SimplestNumber returns the value of the game {left | right}, in which Left can
// move to the numbers left and Right to the numbers right: the simplest number
// above all of left and below all of right. Either may be empty. It returns false
// if there is no such number, so that the game is not one.
// It panics if the result does not fit a Dyadic, and takes linear time.
func SimplestNumber(left, right []Dyadic) (Dyadic, bool) {
	var lo, hi Dyadic
	for i, x := range left {
		if i == 0 || lo.Less(x) {
			lo = x
		}
	}
	for i, x := range right {
		if i == 0 || x.Less(hi) {
			hi = x
		}
	}
	switch {
	case len(left) == 0 && len(right) == 0:
		return Dyadic{}, true
	case len(right) == 0:
		return simplestAbove(lo), true
	case len(left) == 0:
		return simplestAbove(hi.Neg()).Neg(), true
	case lo.Less(hi):
		return SimplestBetween(lo, hi), true
	}
	return Dyadic{}, false
}

// simplestAbove returns the simplest number greater than x.
func simplestAbove(x Dyadic) Dyadic {
	if x.Sign() < 0 {
		return Dyadic{}
	}
	return Dyadic{floor: x.floor}.Add(Dyadic{floor: 1})
}

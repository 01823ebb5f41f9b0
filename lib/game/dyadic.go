package game

import (
	"math"
	"math/bits"
	"strconv"
)

// A Dyadic is an exact fraction whose denominator is a power of two: the value of
// a partisan game that is a number. In lowest terms its numerator is less than 2^63
// in size and its denominator at most 2^62; any other result panics. The zero value
// is 0, == compares values, and every operation takes O(1) time.
type Dyadic struct {
	floor int
	rest  int // what lies above floor, in [0, dyadicOne)
}

// dyadicOne is 1 in the units of a Dyadic's rest.
const (
	dyadicBits = 62
	dyadicOne  = 1 << dyadicBits
)

// NewDyadic returns numerator/denominator. The denominator must be a power of two.
func NewDyadic(numerator, denominator int) Dyadic {
	if denominator < 1 || denominator&(denominator-1) != 0 {
		panic("NewDyadic: the denominator is not a power of two")
	}
	shift := bits.TrailingZeros(uint(denominator))
	return Dyadic{numerator >> shift, numerator & (denominator - 1) << (dyadicBits - shift)}.checked()
}

// Fraction returns x in lowest terms. The denominator is positive.
func (x Dyadic) Fraction() (numerator, denominator int) {
	zeros := bits.TrailingZeros(uint(x.rest | dyadicOne))
	shift := dyadicBits - zeros
	numerator = x.floor<<shift | x.rest>>zeros
	if numerator>>shift != x.floor || numerator == math.MinInt {
		panic("Dyadic: the numerator overflows 64 bits")
	}
	return numerator, 1 << shift
}

// checked returns x, after a panic if it is out of range.
func (x Dyadic) checked() Dyadic {
	x.Fraction()
	return x
}

// Add returns x+y.
func (x Dyadic) Add(y Dyadic) Dyadic {
	rest := x.rest + y.rest
	floor := x.floor + y.floor + rest>>dyadicBits
	if (x.floor^floor)&(y.floor^floor) < 0 { // Its sign is that of neither term.
		panic("Dyadic: the numerator overflows 64 bits")
	}
	return Dyadic{floor, rest & (dyadicOne - 1)}.checked()
}

// Neg returns -x: the same game with the players exchanged.
func (x Dyadic) Neg() Dyadic {
	if x.rest == 0 {
		return Dyadic{-x.floor, 0}
	}
	return Dyadic{-x.floor - 1, dyadicOne - x.rest}
}

// Less reports whether x < y.
func (x Dyadic) Less(y Dyadic) bool {
	return x.floor < y.floor || x.floor == y.floor && x.rest < y.rest
}

// Sign returns -1, 0 or 1 as x is negative, zero or positive.
func (x Dyadic) Sign() int {
	switch {
	case x.floor < 0:
		return -1
	case x == Dyadic{}:
		return 0
	}
	return 1
}

// String returns x in lowest terms, such as "-3/8" or "2".
func (x Dyadic) String() string {
	numerator, denominator := x.Fraction()
	if denominator == 1 {
		return strconv.Itoa(numerator)
	}
	return strconv.Itoa(numerator) + "/" + strconv.Itoa(denominator)
}

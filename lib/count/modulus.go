package count

import "math/bits"

// A Modulus does arithmetic modulo a number chosen at run time. Its methods take
// any ints, negative ones too, and return a value from 0 to the modulus less one.
// All but Pow and Inv take O(1) time. Make one with NewModulus.
type Modulus struct {
	value      uint64
	reciprocal uint64 // (2^64-1) / value, which turns a division into a product
}

// NewModulus returns the arithmetic modulo m, for m from 1 to 2^62, prime or not.
func NewModulus(m int) Modulus {
	if m < 1 || m > 1<<62 {
		panic("NewModulus: the modulus is outside 1..2^62")
	}
	return Modulus{value: uint64(m), reciprocal: ^uint64(0) / uint64(m)}
}

// Value returns the modulus.
func (m Modulus) Value() int { return int(m.value) }

// remainder returns x modulo m, by Barrett's method.
func (m Modulus) remainder(x uint64) uint64 {
	// The estimate of the quotient is exact or one too small.
	quotient, _ := bits.Mul64(x, m.reciprocal)
	x -= quotient * m.value
	if x >= m.value {
		x -= m.value
	}
	return x
}

// Reduce returns x modulo m.
func (m Modulus) Reduce(x int) int {
	if uint64(x) >= m.value {
		if x %= int(m.value); x < 0 {
			x += int(m.value)
		}
	}
	return x
}

// Add returns a+b modulo m.
func (m Modulus) Add(a, b int) int {
	sum := m.Reduce(a) + m.Reduce(b) - int(m.value)
	return sum + sum>>63&int(m.value)
}

// Sub returns a-b modulo m.
func (m Modulus) Sub(a, b int) int {
	difference := m.Reduce(a) - m.Reduce(b)
	return difference + difference>>63&int(m.value)
}

// Mul returns a*b modulo m. It is fastest when both are from 0 to 2^32-1.
func (m Modulus) Mul(a, b int) int {
	if uint64(a|b) < 1<<32 && m.value != 0 {
		return int(m.remainder(uint64(a) * uint64(b)))
	}
	high, low := bits.Mul64(uint64(m.Reduce(a)), uint64(m.Reduce(b)))
	_, rest := bits.Div64(high, low, m.value)
	return int(rest)
}

// Pow returns x to the power exponent modulo m, taking 0^0 as 1.
// The exponent must not be negative. It takes O(log exponent) time.
func (m Modulus) Pow(x, exponent int) int {
	if exponent < 0 {
		panic("Modulus.Pow: the exponent is negative")
	}
	power := m.Reduce(1)
	for ; exponent > 0; exponent >>= 1 {
		if exponent&1 == 1 {
			power = m.Mul(power, x)
		}
		x = m.Mul(x, x)
	}
	return power
}

// Inv returns the y for which x*y is 1 modulo m. It panics if x and m have a
// common factor. It takes O(log m) time.
func (m Modulus) Inv(x int) int {
	// Euclid's algorithm, with a = x*timesA and b = x*timesB modulo m throughout.
	a, timesA, b, timesB := int(m.value), 0, m.Reduce(x), 1
	for b != 0 {
		quotient := a / b
		a, timesA, b, timesB = b, timesB, a-quotient*b, timesA-quotient*timesB
	}
	if a != 1 {
		panic("Modulus.Inv: the number shares a factor with the modulus")
	}
	return m.Reduce(timesA)
}

// Needs: modulus.go

package count

import "math/bits"

// WalshHadamard replaces values by their Walsh-Hadamard transform, under which xor
// convolution becomes the product of like entries. Entry k becomes the sum of all
// values[i], negated where i&k has an odd number of bits. The length n must be a
// power of two, and any modulus serves. It takes O(n log n) time.
func WalshHadamard(values []int, m Modulus) {
	if n := len(values); n == 0 || n&(n-1) != 0 {
		panic("WalshHadamard: the length is not a power of two")
	}
	for i, x := range values {
		values[i] = m.Reduce(x)
	}
	walshReduced(values, m)
}

// InverseWalshHadamard undoes WalshHadamard, at the same cost. The length must be a
// power of two, and the modulus odd, of any size: modulo an even m the transform cannot
// be undone, as [0, 0] and [m/2, m/2] both become [0, 0].
func InverseWalshHadamard(values []int, m Modulus) {
	if m.Value()%2 == 0 {
		panic("InverseWalshHadamard: the modulus is even, so the transform has no inverse; XorConvolution and XorPower need none")
	}
	WalshHadamard(values, m)
	scale := m.Inv(len(values))
	for i, x := range values {
		values[i] = m.Mul(x, scale)
	}
}

// XorConvolution returns the list whose entry k is the sum of a[i]*b[j] over all i
// and j with i^j = k. Its length n is the least power of two that is no shorter than
// a and b. Any odd modulus serves, and an even one up to 2^62/n, since the work is
// then done modulo n times as much. It takes O(n log n) time.
func XorConvolution(a, b []int, m Modulus) []int {
	if len(a) < len(b) {
		a, b = b, a
	}
	n := walshLength(a)
	wide, scale := walshWiden("XorConvolution", n, m)
	product := walshPadded(a, n, wide)
	walshMultiply(product, walshPadded(b, n, wide), scale, wide)
	return walshNarrow(product, wide, m)
}

// XorConvolutionInPlace is XorConvolution in half the memory, and so in less time. It
// returns a, which then holds the result, and it overwrites b. Their lengths must be
// the same power of two, n. They may be one list, but must not otherwise overlap.
// An even modulus must be at most 2^62/n.
func XorConvolutionInPlace(a, b []int, m Modulus) []int {
	if n := len(a); n != len(b) || n == 0 || n&(n-1) != 0 {
		panic("XorConvolutionInPlace: the lengths are not the same power of two")
	}
	wide, scale := walshWiden("XorConvolutionInPlace", len(a), m)
	if WalshHadamard(a, wide); &a[0] != &b[0] {
		WalshHadamard(b, wide)
	}
	walshMultiply(a, b, scale, wide)
	return walshNarrow(a, wide, m)
}

// XorPower returns the XorConvolution of exponent copies of a. If a[i] is the number
// of ways to pick a heap of value i, entry k counts the lists of that many heaps with
// xor k. The exponent must not be negative. With n the length of the result, an even
// modulus must be at most 2^62/n. It takes O(n log n + n log exponent) time.
func XorPower(a []int, exponent int, m Modulus) []int {
	if exponent < 0 {
		panic("XorPower: the exponent is negative")
	}
	n := walshLength(a)
	wide, scale := walshWiden("XorPower", n, m)
	power := walshPadded(a, n, wide)
	for i, x := range power {
		power[i] = wide.Mul(wide.Pow(x, exponent), scale)
	}
	walshReduced(power, wide)
	return walshNarrow(power, wide, m)
}

// walshMultiply multiplies the transform product by the transform factor and by scale,
// entry by entry, and transforms it back.
func walshMultiply(product, factor []int, scale int, m Modulus) {
	for i, x := range factor {
		if m.value <= 1<<32 { // what Mul would do, without the calls
			product[i] = int(m.remainder(m.remainder(uint64(x*scale)) * uint64(product[i])))
		} else {
			product[i] = m.Mul(m.Mul(x, scale), product[i])
		}
	}
	walshReduced(product, m)
}

// walshWiden prepares to divide by n, since the transform done twice multiplies by its
// length. Modulo an odd m, that is to multiply by scale. An even m has no 1/n, so the
// work is done modulo m*n, where a multiple of n stays one and can be divided exactly.
func walshWiden(caller string, n int, m Modulus) (wide Modulus, scale int) {
	if m.Value()%2 == 1 {
		return m, m.Inv(n)
	}
	if m.Value() > 1<<62/n {
		panic(caller + ": the modulus is even, and times the transform's length exceeds 2^62")
	}
	return NewModulus(m.Value() * n), 1
}

// walshNarrow divides values by the factor that walshWiden gave m, and returns them.
func walshNarrow(values []int, wide, m Modulus) []int {
	if shift := bits.TrailingZeros64(wide.value / m.value); shift > 0 {
		for i := range values {
			values[i] >>= shift
		}
	}
	return values
}

// walshLength returns the least power of two that is no shorter than values.
func walshLength(values []int) int {
	n := 1
	for n < len(values) {
		n *= 2
	}
	return n
}

// walshPadded returns the transform of a copy of values, padded with zeros to length n.
func walshPadded(values []int, n int, m Modulus) []int {
	padded := make([]int, n)
	for i, x := range values {
		padded[i] = m.Reduce(x)
	}
	walshReduced(padded, m)
	return padded
}

// walshReduced is the transform of values that are already reduced.
func walshReduced(values []int, m Modulus) {
	// Blocks so short that no sum can overflow are done exactly, and reduced once.
	n, block := len(values), 1<<(63-bits.Len(uint(m.Value())))
	if block > n {
		block = n
	}
	for start := 0; start < n; start += block {
		walshExact(values[start : start+block])
	}
	offset := uint64(block) * m.value // a multiple of m that makes every sum positive
	for i, x := range values {
		values[i] = int(m.remainder(uint64(x) + offset))
	}
	for half := block; half < n; half *= 2 {
		for i := half; i < n; i = (i + 1) | half {
			x, y := values[i-half], values[i]
			values[i-half], values[i] = m.Add(x, y), m.Sub(x, y)
		}
	}
}

// walshExact is the transform with no modulus. It does two levels in each pass, and
// finishes each quarter before the next, so that the work stays in the cache.
func walshExact(v []int) {
	switch len(v) {
	case 1:
	case 2:
		v[0], v[1] = v[0]+v[1], v[0]-v[1]
	case 8:
		a, b, c, d := walshFour(v[0], v[1], v[2], v[3])
		e, f, g, h := walshFour(v[4], v[5], v[6], v[7])
		v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7] = a+e, b+f, c+g, d+h, a-e, b-f, c-g, d-h
	case 16:
		for i := 0; i < 16; i += 4 {
			v[i], v[i+1], v[i+2], v[i+3] = walshFour(v[i], v[i+1], v[i+2], v[i+3])
		}
		for i := 0; i < 4; i++ {
			v[i], v[i+4], v[i+8], v[i+12] = walshFour(v[i], v[i+4], v[i+8], v[i+12])
		}
	default:
		n := len(v) / 4
		a, b, c, d := v[:n], v[n:][:n], v[2*n:][:n], v[3*n:][:n]
		walshExact(a)
		walshExact(b)
		walshExact(c)
		walshExact(d)
		for i := range a {
			a[i], b[i], c[i], d[i] = walshFour(a[i], b[i], c[i], d[i])
		}
	}
}

// walshFour is the transform of four values.
func walshFour(a, b, c, d int) (int, int, int, int) {
	a, b, c, d = a+b, a-b, c+d, c-d
	return a + c, b + d, a - c, b - d
}

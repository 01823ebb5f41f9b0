// Needs: modulus.go

package count

import "math/bits"

// GeometricSum returns 1 + ratio + ... + ratio^(terms-1), for any modulus.
// Terms must not be negative. It takes O(log terms) time.
func GeometricSum(ratio, terms int, m Modulus) int {
	if terms < 0 {
		panic("GeometricSum: the number of terms is negative")
	}
	// With k the bits of terms read so far, sum has k terms and power is ratio^k.
	sum, power := 0, 1
	for bit := bits.Len(uint(terms)) - 1; bit >= 0; bit-- {
		sum, power = m.Mul(sum, power+1), m.Mul(power, power)
		if terms>>bit&1 == 1 {
			sum, power = m.Add(sum, power), m.Mul(power, ratio)
		}
	}
	return sum
}

package sequence

// termWideDiv divides a*b by m, for 0 <= a < m <= 2^62 and 0 <= b < 2^62.
func termWideDiv(a, b, m int) (quotient, rest int) {
	// For half of b's bits at a time, floats give the quotient to within 1, and overflows cancel in the rest.
	for shift := 31; shift >= 0; shift -= 31 {
		half := b >> shift & (1<<31 - 1)
		q := int((float64(rest)*(1<<31) + float64(a)*float64(half)) / float64(m))
		rest = rest<<31 + a*half - q*m
		if rest < 0 {
			q, rest = q-1, rest+m
		} else if rest >= m {
			q, rest = q+1, rest-m
		}
		quotient = quotient<<31 + q
	}
	return quotient, rest
}

// termWideMulAdd returns sum + a*b modulo mod, which is at most 2^62. The others are reduced.
func termWideMulAdd(sum, a, b, mod int) int {
	_, rest := termWideDiv(a, b, mod)
	return (sum + rest) % mod
}

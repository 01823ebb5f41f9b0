// Needs: modulus.go, walsh.go, xor_counts.go

package count

// XorMultisets is XorLists for choices of size items whose order does not matter.
// The size must be below 2^30. With d different entries in the Walsh-Hadamard transform of
// counts, so at most n, it takes O(n log n + d * size * log size) time.
func XorMultisets(counts []int, size, xor int, m Modulus) int {
	return xorCount("XorMultisets", counts, size, xor, m, xorUnordered(size, 1))
}

// XorSubsets is XorMultisets where each item may be used only once.
func XorSubsets(counts []int, size, xor int, m Modulus) int {
	return xorCount("XorSubsets", counts, size, xor, m, xorUnordered(size, -1))
}

// xorUnordered returns the signed count for xorCount: step is 1 for multisets and -1 for subsets.
func xorUnordered(size, step int) func(even, odd int, m Modulus) int {
	if size >= 1<<30 {
		panic("XorMultisets or XorSubsets: the size is not below 2^30")
	}
	var binomials *xorBinomials
	return func(even, odd int, m Modulus) int {
		if binomials == nil {
			binomials = xorNewBinomials(size, m)
		}
		ofEven, sum := binomials.row(even, step), 0
		for j, ways := range binomials.row(odd, step) {
			sum = m.Add(sum, m.Mul(ways*(1-2*(j%2)), ofEven[size-j]))
		}
		return sum
	}
}

// xorBinomials works out binomials for any modulus. It cannot divide by the primes of the
// modulus, so it counts their powers apart.
type xorBinomials struct {
	modulus Modulus
	primes  []int // of the modulus, up to the size
	inverse []int // of each j up to the size, without those primes
}

func xorNewBinomials(size int, m Modulus) *xorBinomials {
	b := &xorBinomials{modulus: m, inverse: make([]int, size+1)}
	for d, rest := 2, m.Value(); d <= size; d++ {
		if rest%d == 0 {
			b.primes = append(b.primes, d)
		}
		for rest%d == 0 {
			rest /= d
		}
	}
	// One inversion of the whole product gives the inverse of every factor.
	unused, product := make([]int, len(b.primes)), 1
	for j := 1; j <= size; j++ {
		b.inverse[j] = product
		product = m.Mul(product, b.strip(j, unused, 0))
	}
	product = m.Inv(product)
	for j := size; j >= 1; j-- {
		b.inverse[j] = m.Mul(b.inverse[j], product)
		product = m.Mul(product, b.strip(j, unused, 0))
	}
	return b
}

// strip returns x without the primes, and adds sign to a prime's power each time that it divides x.
func (b *xorBinomials) strip(x int, powers []int, sign int) int {
	for i, prime := range b.primes {
		for ; x%prime == 0; x /= prime {
			powers[i] += sign
		}
	}
	return x
}

// row returns top * (top+step) * ... / j!, with j factors, for each j up to the size.
func (b *xorBinomials) row(top, step int) []int {
	m, row, powers := b.modulus, make([]int, len(b.inverse)), make([]int, len(b.primes))
	row[0] = m.Reduce(1)
	for j, rest := 1, 1; j < len(row) && top > 0; j, top = j+1, top+step {
		rest = m.Mul(m.Mul(rest, b.strip(top, powers, 1)), b.inverse[j])
		b.strip(j, powers, -1)
		row[j] = rest
		for i, prime := range b.primes {
			row[j] = m.Mul(row[j], m.Pow(prime, powers[i]))
		}
	}
	return row
}

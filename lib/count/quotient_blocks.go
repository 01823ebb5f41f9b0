package count

// QuotientBlocks splits the numbers d = 1..n into the blocks on which n/d, rounded
// down, stays the same. From the lowest d up, it calls visit with each block's ends,
// both included, and its quotient. There are at most 2*sqrt(n) blocks, and each
// takes O(1) time. n must not be negative.
func QuotientBlocks(n int, visit func(first, last, quotient int)) {
	if n < 0 {
		panic("QuotientBlocks: n is negative")
	}
	// Up to the square root each d is a block of its own, and beyond it each quotient
	// has one. So no division waits for the result of another.
	first, quotient := 1, n
	for ; first <= quotient; first, quotient = first+1, quotientOf(n, first+1) {
		visit(first, first, quotient)
	}
	for ; quotient > 0; quotient-- {
		last := quotientOf(n, quotient)
		visit(first, last, quotient)
		first = last + 1
	}
}

// quotientOf returns n/d, where neither is negative. Many processors divide
// several times faster in 32 bits.
func quotientOf(n, d int) int {
	if (n|d)>>32 == 0 {
		return int(uint32(n) / uint32(d))
	}
	return n / d
}

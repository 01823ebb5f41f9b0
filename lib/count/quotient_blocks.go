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
	for ; first <= quotient; first, quotient = first+1, n/(first+1) {
		visit(first, first, quotient)
	}
	for ; quotient > 0; quotient-- {
		last := n / quotient
		visit(first, last, quotient)
		first = last + 1
	}
}

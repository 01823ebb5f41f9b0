// Needs: modulus.go, walsh.go

package count

import "math/bits"

// XorLists returns how many ordered lists of length items have the given xor, where
// counts[v] different items have the value v. An item may be used many times. With the
// Grundy values of the heap sizes and xor 0, these are the losing positions of a sum.
// No argument may be negative, and the counts must add up to less than 2^61.
// Let n be the least power of two that is no shorter than counts. Any odd modulus serves,
// and an even one up to 2^62/n. It takes O(n log n + n log length) time.
func XorLists(counts []int, length, xor int, m Modulus) int {
	return xorCount("XorLists", counts, length, xor, m, func(even, odd int, wide Modulus) int {
		return wide.Pow(even-odd, length)
	})
}

// xorCount counts by the Walsh-Hadamard transform. Each mask parts the items into those
// whose values share an even number of bits with it, and the others. signed returns how
// many choices have an even number of the others, less how many have an odd number.
func xorCount(caller string, counts []int, size, xor int, m Modulus, signed func(even, odd int, wide Modulus) int) int {
	n, total := walshLength(counts), 0
	for _, count := range counts {
		total += count
		if count < 0 || uint(total) >= 1<<61 {
			panic(caller + ": a count is negative, or they add up to 2^61 or more")
		}
	}
	if size < 0 || xor < 0 {
		panic(caller + ": the number of items or the xor is negative")
	} else if xor >= n {
		return 0
	}
	leads := append(make([]int, 0, n), counts...)[:n]
	walshExact(leads)
	weights := map[int]int{} // masks with the same lead of even over odd share the work
	for mask, lead := range leads {
		weights[lead] += 1 - 2*(bits.OnesCount(uint(mask&xor))%2)
	}
	wide, scale := walshWiden(caller, n, m)
	sum := 0
	for lead, weight := range weights {
		sum = wide.Add(sum, wide.Mul(weight, signed((total+lead)/2, (total-lead)/2, wide)))
	}
	return wide.Mul(sum, scale) / (wide.Value() / m.Value())
}

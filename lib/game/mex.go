package game

import "math/bits"

// Mex returns the least non-negative integer that is not among values. The
// Grundy value of a position is the mex of the values that its moves reach.
// Values must not be negative. It takes O(len(values)) time.
func Mex(values []int) int {
	// The mex is at most len(values), so one bit for each of 0..len(values) serves.
	var few [4]uint64
	seen := few[:]
	if words := len(values)/64 + 1; words > len(few) {
		seen = make([]uint64, words)
	}
	for _, value := range values {
		if value < 0 {
			panic("Mex: a value is negative")
		}
		if value < len(values) {
			seen[value>>6] |= 1 << (value & 63)
		}
	}
	word := 0
	for ^seen[word] == 0 {
		word++
	}
	return 64*word + bits.TrailingZeros64(^seen[word])
}

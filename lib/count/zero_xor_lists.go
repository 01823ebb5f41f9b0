// Needs: geometric.go, modulus.go, walsh.go

package count

import "math/bits"

// ZeroXorLists returns how many ordered lists of shortest to longest heaps have xor
// 0, when each heap is any entry of sizes: the losing positions of Nim on those
// sizes. Sizes must be from 0 to 2^30-1, and 0 <= shortest <= longest must hold. Let n
// be the least power of two above 3 and every size. Any odd modulus serves, and an even
// one up to 2^62/n, since the work is then done modulo n times as much. It takes O(n)
// memory and O(n log n + len(sizes) * log longest) time.
func ZeroXorLists(sizes []int, shortest, longest int, m Modulus) int {
	all := 0
	for _, size := range sizes {
		all |= size
	}
	if uint(all) >= 1<<30 || shortest < 0 || shortest > longest {
		panic("ZeroXorLists: need sizes in 0..2^30-1, and 0 <= shortest <= longest")
	}
	// The lists of length k number the mean of the k-th powers of the transform.
	// Its entries lie within len(sizes) of 0, so equal ones share one power.
	n := 4 << bits.Len(uint(all/4))
	wide, scale := walshWiden("ZeroXorLists", n, m)
	copies := zeroXorSpectrum(sizes, n)
	total := 0
	for i, times := range copies {
		if x := i - len(sizes); times > 0 {
			powers := wide.Mul(wide.Pow(x, shortest), 1+wide.Mul(x, GeometricSum(x, longest-shortest, wide)))
			total = wide.Add(total, wide.Mul(times, powers))
		}
	}
	return wide.Mul(total, scale) / (wide.Value() / m.Value())
}

// zeroXorSpectrum takes the Walsh-Hadamard transform, of length n, of how often each
// size occurs. It returns how many entries equal x, at index x+len(sizes).
func zeroXorSpectrum(sizes []int, n int) []int {
	// The transform only adds and subtracts, so small entries can share an int, each
	// in a lane of its own. The lowest bits of a size give its sign in each lane.
	lanes := 4
	for 2*len(sizes)>>(64/lanes) != 0 {
		lanes /= 2
	}
	width := 64 / lanes
	var signs [4]int
	for low := 0; low < lanes; low++ {
		for lane := 0; lane < lanes; lane++ {
			signs[low] += (1 - 2*(bits.OnesCount(uint(low&lane))%2)) << (lane * width)
		}
	}
	packed, lowBits := make([]int, n/lanes), bits.Len(uint(lanes-1))
	for _, size := range sizes {
		packed[size>>lowBits] += signs[size&(lanes-1)]
	}
	walshExact(packed)
	copies, bias, mask := make([]int, 2*len(sizes)+1), len(sizes)*signs[0], uint(1)<<width-1
	for _, entry := range packed {
		rest := uint(entry + bias) // now no lane is negative, so none borrows from the next
		for lane := 0; lane < lanes; lane++ {
			copies[rest&mask]++
			rest >>= width & 63
		}
	}
	return copies
}

// Needs: geometric.go, modulus.go, walsh.go

package count

import "math/bits"

// ZeroXorLists returns how many ordered lists of shortest to longest heaps have xor
// 0, when each heap is any entry of sizes: the losing positions of Nim on those
// sizes. Sizes must be from 0 to 2^30-1, 0 <= shortest <= longest must hold, and the
// modulus must be odd, of any size. With n the greatest size, it takes O(n) memory
// and O(n log n + len(sizes) * log longest) time.
func ZeroXorLists(sizes []int, shortest, longest int, m Modulus) int {
	all := 0
	for _, size := range sizes {
		all |= size
	}
	if uint(all) >= 1<<30 || shortest < 0 || shortest > longest || m.Value()%2 == 0 {
		panic("ZeroXorLists: need sizes in 0..2^30-1, 0 <= shortest <= longest, and an odd modulus")
	}
	spectrum := make([]int, 1<<bits.Len(uint(all)))
	for _, size := range sizes {
		spectrum[size]++
	}
	walshExact(spectrum)
	// The lists of length k number the mean of the k-th powers of the transform.
	// Its entries lie within len(sizes) of 0, so equal ones share one power.
	copies := make([]int, 2*len(sizes)+1)
	for _, x := range spectrum {
		copies[x+len(sizes)]++
	}
	total := 0
	for i, times := range copies {
		if x := i - len(sizes); times > 0 {
			powers := m.Mul(m.Pow(x, shortest), 1+m.Mul(x, GeometricSum(x, longest-shortest, m)))
			total = m.Add(total, m.Mul(times, powers))
		}
	}
	return m.Mul(total, m.Inv(len(spectrum)))
}

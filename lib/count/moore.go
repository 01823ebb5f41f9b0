// Needs: modulus.go, zero_xor.go

package count

// MooreNimLosingTable returns, for each number of stones from 0 to stones, how
// many ordered lists of the given number of heaps, empty ones allowed, hold that many
// and are lost in Moore's Nim, where a move takes from at most k heaps: at every bit,
// a multiple of k+1 heaps have it set. Both counts must be in [0, 2^30), k must
// be positive, and any modulus serves. It takes O(stones * heaps) time.
func MooreNimLosingTable(stones, heaps, k int, m Modulus) []int {
	if uint(stones|heaps) >= 1<<30 {
		panic("MooreNimLosingTable: a count is not in [0, 2^30)")
	}
	if k < 1 {
		panic("MooreNimLosingTable: k is not positive")
	}
	table := make([]int, stones+1)
	table[0] = m.Reduce(1)
	if k >= heaps {
		return table // One move can take everything.
	}
	choose := zeroXorBinomials(heaps, stones, m)
	for total := 1; total <= stones; total++ {
		// Take a stone from each odd heap, and halve them all.
		for odd := 0; odd < len(choose) && odd <= total; odd += k + 1 {
			if (total-odd)%2 == 0 {
				table[total] = m.Add(table[total], m.Mul(choose[odd], table[(total-odd)/2]))
			}
		}
	}
	return table
}

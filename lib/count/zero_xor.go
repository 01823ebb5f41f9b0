// Needs: modulus.go

package count

// ZeroXorCount returns how many ordered lists of the given number of heaps, empty
// ones allowed, hold stones in all and have xor 0: the losing positions of Nim.
// Stones must not be negative, and heaps must be in [0, 2^30). Any modulus
// serves. It takes O(heaps * min(heaps, stones) * log stones) time.
func ZeroXorCount(stones, heaps int, m Modulus) int {
	if stones < 0 || uint(heaps) >= 1<<30 {
		panic("ZeroXorCount: need stones >= 0, and heaps in [0, 2^30)")
	}
	choose := zeroXorBinomials(heaps, stones, m)
	// ways[carry] counts the choices of the heaps' bits so far that give the same
	// bits of stones. The carry and rest both count in units of the current bit.
	ways := []int{m.Reduce(1)}
	for rest := stones; rest > 0; rest /= 2 {
		next := make([]int, len(choose))
		for carry := rest % 2; carry < len(ways); carry += 2 {
			// An even number of the heaps have this bit set.
			for set := 0; set < len(choose) && carry+set <= rest && ways[carry] != 0; set += 2 {
				to := (carry + set) / 2
				next[to] = m.Add(next[to], m.Mul(ways[carry], choose[set]))
			}
		}
		ways = next
	}
	return ways[0]
}

// ZeroXorTable returns ZeroXorCount(2*i, heaps, m) for each i from 0 to pairs; an
// odd number of stones never has xor 0. Both counts must be in [0, 2^30), and
// any modulus serves. It takes O(pairs * heaps) time.
func ZeroXorTable(pairs, heaps int, m Modulus) []int {
	if uint(pairs|heaps) >= 1<<30 {
		panic("ZeroXorTable: a count is not in [0, 2^30)")
	}
	table := make([]int, pairs+1)
	table[0] = m.Reduce(1)
	choose := zeroXorBinomials(heaps, 2*pairs, m)
	for i := 1; i <= pairs; i++ {
		// Take a stone from each odd heap and halve them all. That leaves
		// i - odd/2 stones, which must again be an even number.
		for odd := i % 2 * 2; odd < len(choose) && odd <= 2*i; odd += 4 {
			table[i] = m.Add(table[i], m.Mul(choose[odd], table[(i-odd/2)/2]))
		}
	}
	return table
}

// zeroXorBinomials returns C(n, k) for k up to n or most, whichever is less.
// Pascal's rule needs no division, and so no prime.
func zeroXorBinomials(n, most int, m Modulus) []int {
	row, modulus := []int{m.Reduce(1)}, m.Value()
	for i := 0; i < n && most > 0; i++ {
		if len(row) <= most {
			row = append(row, 0)
		}
		before := 0
		for k, value := range row {
			sum := value + before - modulus
			row[k], before = sum+sum>>63&modulus, value
		}
	}
	return row
}

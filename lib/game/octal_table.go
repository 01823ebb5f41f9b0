package game

import "math/bits"

// The bits of a digit in an octal game's code.
const (
	octalLeavesNone = 1 << iota
	octalLeavesOne
	octalLeavesTwo
)

// An octalTable computes an octal game's values by the sparse-space method.
//
// Call a heap common if its value has an odd number of bits in a mask, and rare
// if not. Two common values xor to a rare one, so a split is worth a common
// value only if it has a rare part. The splits with a rare part therefore settle
// which common values a heap reaches, and the others need trying only until the
// least value not reached is common. Any mask gives the right values; one with
// few rare heaps gives them fast.
//
// If all splits take the same number of stones modulo 2, the parts' sizes add
// up to a known parity, so the parity of a heap can count as one more bit.
type octalTable struct {
	values              []int
	clears, cuts, split []int // the takes that leave no, one and two heaps
	seen                []int // seen[v] == n: heap n reaches v; its length is a power of two above all values
	mask                int   // over the bits of key; 0 if none pays
	rare                []octalHeap
	review              int // the heap at which to choose the mask again
}

type octalHeap struct{ size, value int }

func octalNewTable(digits []byte) *octalTable {
	t := &octalTable{values: []int{0}, seen: make([]int, 1), review: 64}
	for take, digit := range digits {
		if digit&octalLeavesNone != 0 {
			t.clears = append(t.clears, take)
		}
		if digit&octalLeavesOne != 0 {
			t.cuts = append(t.cuts, take)
		}
		if digit&octalLeavesTwo != 0 {
			t.split = append(t.split, take)
		}
	}
	return t
}

// key joins a heap's value and parity. The parity is shifted by that of a split's
// take, so that the two parts' parity bits xor to the whole heap's.
func (t *octalTable) key(size, value int) int {
	return value<<1 | (size+t.split[0])&1
}

func (t *octalTable) common(size, value int) bool {
	return t.mask != 0 && bits.OnesCount(uint(t.key(size, value)&t.mask))%2 == 1
}

// grow appends the value of the next heap.
func (t *octalTable) grow() {
	n := len(t.values)
	if n == t.review && len(t.split) > 0 {
		t.chooseMask()
		t.review += n / 2
	}
	value := t.mex(n)
	t.values = append(t.values, value)
	if value == len(t.seen) {
		t.seen = make([]int, 2*value)
	}
	if t.mask != 0 && !t.common(n, value) {
		t.rare = append(t.rare, octalHeap{n, value})
	}
}

// mex returns the least value that no move from heap n reaches.
func (t *octalTable) mex(n int) int {
	values, seen := t.values, t.seen
	if len(t.clears) > 0 && t.clears[0] == n {
		seen[0], t.clears = n, t.clears[1:]
	}
	for _, take := range t.cuts {
		if take < n {
			seen[values[n-take]] = n
		}
	}
	for _, take := range t.split {
		octalMarkRare(seen, n, values, t.rare, n-take)
	}
	// The other splits go in batches, whose loop has no branch to mispredict.
	value := 0
	for from, batch := 1, 16; ; from, batch = from+batch, batch+batch/4 {
		for value < len(seen) && seen[value] == n {
			value++
		}
		if from > n/2 || value == len(seen) || len(t.split) == 0 || t.common(n, value) {
			return value
		}
		for _, take := range t.split {
			rest, to := n-take, from+batch
			if to > rest/2 {
				to = rest/2 + 1
			}
			if from < to {
				octalMarkPairs(seen, n, values[from:to], values[rest-to+1:])
			}
		}
	}
}

// octalMarkRare marks the values of the splits of rest that have a rare part.
// Nearly all the time goes here and in octalMarkPairs, so both take four a step.
func octalMarkRare(seen []int, mark int, values []int, rare []octalHeap, rest int) {
	for len(rare) > 0 && rare[len(rare)-1].size >= rest {
		rare = rare[:len(rare)-1]
	}
	for ; len(rare) > 4; rare = rare[4:] {
		seen[rare[0].value^values[rest-rare[0].size]] = mark
		seen[rare[1].value^values[rest-rare[1].size]] = mark
		seen[rare[2].value^values[rest-rare[2].size]] = mark
		seen[rare[3].value^values[rest-rare[3].size]] = mark
	}
	for _, heap := range rare {
		seen[heap.value^values[rest-heap.size]] = mark
	}
}

// octalMarkPairs marks the xors of small, read forwards, with as many of large, read backwards.
func octalMarkPairs(seen []int, mark int, small, large []int) {
	for ; len(small) > 4; small = small[4:] {
		four := large[len(small)-4 : len(small)]
		seen[small[0]^four[3]] = mark
		seen[small[1]^four[2]] = mark
		seen[small[2]^four[1]] = mark
		seen[small[3]^four[0]] = mark
	}
	for i, value := range small {
		seen[value^large[len(small)-1-i]] = mark
	}
}

// chooseMask picks the mask that leaves the fewest heaps rare, and lists them.
func (t *octalTable) chooseMask() {
	// The Walsh-Hadamard transform of the keys' counts gives, for every mask,
	// the number of rare heaps less the number of common ones.
	excess := make([]int, 2*len(t.seen))
	for size, value := range t.values {
		excess[t.key(size, value)]++
	}
	for bit := 1; bit < len(excess); bit *= 2 {
		for i := range excess {
			if i&bit == 0 {
				excess[i], excess[i|bit] = excess[i]+excess[i|bit], excess[i]-excess[i|bit]
			}
		}
	}
	step := 1
	for _, take := range t.split {
		if (take-t.split[0])%2 != 0 {
			step = 2 // only masks without the parity bit
		}
	}
	t.mask, t.rare = 0, t.rare[:0]
	for mask := step; mask < len(excess); mask += step {
		// With a quarter of the heaps rare, trying every split is about as fast.
		if excess[mask] < excess[t.mask] && excess[mask] < -len(t.values)/2 {
			t.mask = mask
		}
	}
	for size := 1; size < len(t.values) && t.mask != 0; size++ {
		if !t.common(size, t.values[size]) {
			t.rare = append(t.rare, octalHeap{size, t.values[size]})
		}
	}
}

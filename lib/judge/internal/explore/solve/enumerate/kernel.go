package enumerate

import (
	"math/rand"
	"sync"

	"grundy/lib/judge/internal/explore/guess/expr"
)

// This file applies operators to all lanes at once. The search spends most of its time here.

// combine sets to[i] to op of a[i] and b[i]. The commonest operators are spelled out, to spare a call for each lane.
func combine(op *expr.Op, to, a, b []int) {
	a, b = a[:len(to)], b[:len(to)]
	switch op {
	case expr.Add:
		for i := range to {
			to[i] = a[i] + b[i]
		}
	case expr.Subtract:
		for i := range to {
			to[i] = a[i] - b[i]
		}
	case expr.Multiply:
		for i := range to {
			to[i] = a[i] * b[i]
		}
	case expr.Xor:
		for i := range to {
			to[i] = a[i] ^ b[i]
		}
	case expr.Min:
		for i := range to {
			to[i] = min(a[i], b[i])
		}
	case expr.Max:
		for i := range to {
			to[i] = max(a[i], b[i])
		}
	case expr.Distance:
		for i := range to {
			to[i] = max(a[i]-b[i], b[i]-a[i])
		}
	case expr.Modulo, expr.Divide:
		for i := range to {
			// A division of 32 bits is several times as fast as one of 64.
			if uint(a[i]|(b[i]-1)) >= 1<<31 {
				to[i] = op.Binary(a[i], b[i])
			} else if quotient := int(uint32(a[i]) / uint32(b[i])); op == expr.Divide {
				to[i] = quotient
			} else {
				to[i] = a[i] - quotient*b[i]
			}
		}
	default:
		for i := range to {
			to[i] = op.Binary(a[i], b[i])
		}
	}
}

// tabulated is how many values of each rare operator are worked out in advance.
const tabulated = 1 << 12

var rareValues = sync.OnceValue(func() map[*expr.Op]*[tabulated]int {
	tables := map[*expr.Op]*[tabulated]int{}
	for _, op := range append([]*expr.Op{expr.PowerOfTwo}, expr.Operators...) {
		if op.Rare {
			tables[op] = new([tabulated]int)
			for x := range tabulated {
				tables[op][x] = op.Unary(x)
			}
		}
	}
	return tables
})

// apply sets to[i] to op of a[i], and returns how many values were slow to find. From far on, lanes
// need only tell expressions apart, so a large argument may stand for a small one.
func apply(op *expr.Op, to, a []int, far int) (slow int) {
	known := rareValues()[op]
	for i, x := range a[:len(to)] {
		switch {
		case known == nil:
			to[i] = op.Unary(x)
		case uint(x) < tabulated || i >= far:
			to[i] = known[uint(x)%tabulated]
		default:
			to[i] = op.Unary(x)
			slow++
		}
	}
	return slow
}

// weights make the hash of a vector, which is linear: that of a sum is the sum of the hashes.
var weights = func() (w [1 << 12]uint64) {
	random := rand.New(rand.NewSource(1))
	for i := range w {
		w[i] = random.Uint64() | 1
	}
	return w
}()

// summarise returns the hash of values, and their least and greatest.
func summarise(values []int) (hash uint64, least, greatest int) {
	if len(values) > 0 {
		least, greatest = values[0], values[0]
	}
	for i, x := range values {
		hash += uint64(x) * weights[uint(i)%uint(len(weights))]
		least, greatest = min(least, x), max(greatest, x)
	}
	return hash, least, greatest
}

// A truths holds a bit for each lane, the far ones last.
type truths [tableWords + 1]uint64

func (t truths) table() laneSet { return laneSet{low: t[0], high: t[1]} }

// compare returns the lanes where a is less than b, and those where it is greater.
// It reads the sign of a difference, which is wrong only for numbers near overflow.
func compare(a, b *vector) (less, greater truths) {
	for word := range less {
		var below, above uint64
		start := 64 * word
		xs := a[start:min(start+64, lanes)]
		ys := b[start:][:len(xs)]
		for i := len(xs) - 1; i >= 0; i-- {
			difference := xs[i] - ys[i]
			below, above = below+below+uint64(difference)>>63, above+above+uint64(-difference)>>63
		}
		less[word], greater[word] = below, above
	}
	return less, greater
}

func oddLanes(a *vector) (odd truths) {
	for word := range odd {
		var set uint64
		xs := a[64*word : min(64*word+64, lanes)]
		for i := len(xs) - 1; i >= 0; i-- {
			set = set + set + uint64(xs[i]&1)
		}
		odd[word] = set
	}
	return odd
}

func (t truths) or(u truths) truths {
	return truths{t[0] | u[0], t[1] | u[1], t[2] | u[2]}
}

// hash is the same for a test and its opposite.
func (t truths) hash() (sum uint64) {
	flip := -(t[0] & 1)
	t[tableWords] = (t[tableWords]^flip)<<(64-farLanes)>>(64-farLanes) ^ flip
	for i, word := range t {
		sum = (sum ^ word ^ flip) * weights[i]
		sum ^= sum >> 29
	}
	return sum
}

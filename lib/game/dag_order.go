// Needs: adjacency.go, dag.go, graph.go

package game

import "math/bits"

// Two ways to put falling edges in the order of their sources without leaving the
// cache, which a plain counting sort of 10^6 edges does at every step.

// dagCacheBits is how many bits of a source one pass sorts by.
const dagCacheBits = 11

// throughMatrix solves falling edges among few vertices, as one bit for each pair.
func (s *dagSolver) throughMatrix(edges []graphEdge, sourceBits uint) {
	const rowWords = 1 << dagCacheBits / 64
	matrix := make([][rowWords]uint64, 1<<sourceBits)
	for _, e := range edges {
		word := uint32(e.to) / 64 % rowWords // the % only spares a bounds check
		matrix[e.from][word] |= 1 << (e.to & 63)
	}
	for from := int32(0); int(from) < len(matrix) && int(from) < len(s.values); from++ {
		for i, word := range matrix[from][:from/64+1] {
			for ; word != 0; word &= word - 1 {
				s.reach(from, int32(64*i+bits.TrailingZeros64(word)))
			}
		}
		s.settle(from)
	}
}

// throughBuckets solves any falling edges. It sorts them into buckets by the high
// bits of their sources, and then, if need be, one bucket at a time by the low bits.
func (s *dagSolver) throughBuckets(edges []graphEdge, sourceBits uint) {
	// In a bucket, an edge is 32 bits: its target, then the low bits of its source.
	lowBits := sourceBits - dagCacheBits
	if lowBits > 32-sourceBits {
		lowBits = 32 - sourceBits
	}
	packed, ends := dagBuckets(edges, sourceBits, lowBits)
	reached, places := make([]uint64, 1<<lowBits), make([]int32, 1<<lowBits)
	var sorted []graphEdge
	start := int32(0)
	for high, end := range ends {
		bucket, base := packed[start:end], int32(high)<<lowBits
		start = end
		if len(bucket) == 0 || s.throughMasks(bucket, base, lowBits, reached) {
			continue
		}
		if len(bucket) > len(sorted) {
			sorted = make([]graphEdge, len(bucket)+len(sorted))
		}
		dagUnpack(sorted, bucket, base, lowBits, places)
		s.inGivenOrder(sorted[:len(bucket)])
	}
}

// dagBuckets packs the edges, in the order of their buckets, and returns where each bucket ends.
func dagBuckets(edges []graphEdge, sourceBits, lowBits uint) (packed []uint32, ends []int32) {
	lowBits &= 31 // no change, but it makes the shifts cheaper
	lowMask := uint32(1)<<lowBits - 1
	packed, ends = make([]uint32, len(edges)), make([]int32, 1<<(sourceBits-lowBits))
	for _, e := range edges {
		ends[e.from>>lowBits]++
	}
	dagCountsToStarts(ends)
	for _, e := range edges {
		next := &ends[e.from>>lowBits]
		packed[*next] = uint32(e.to)<<lowBits | uint32(e.from)&lowMask
		*next++
	}
	return packed, ends
}

// dagUnpack puts the edges of a bucket into sorted, by a counting sort with a place for each source.
func dagUnpack(sorted []graphEdge, bucket []uint32, base int32, lowBits uint, places []int32) {
	lowMask := uint32(len(places) - 1)
	for i := range places {
		places[i] = 0
	}
	for _, edge := range bucket {
		places[edge&lowMask]++
	}
	dagCountsToStarts(places)
	for _, edge := range bucket {
		low := edge & lowMask
		sorted[places[low]] = graphEdge{base | int32(low), int32(edge >> (lowBits & 31))}
		places[low]++
	}
}

// throughMasks solves a bucket without sorting it, by noting the values that each source
// reaches as the bits of a word. It gives up, and returns false, unless every edge leaves
// the bucket for a value below 32. Either way it has fetched those values into the cache,
// and with no branch waiting for them, many of the misses overlap.
func (s *dagSolver) throughMasks(bucket []uint32, base int32, lowBits uint, reached []uint64) bool {
	for i := range reached {
		reached[i] = 0
	}
	values, lowMask := s.values, uint32(len(reached)-1)
	margins := int32(0) // the or of how far each edge is within the two limits: negative if one is not
	for _, edge := range bucket {
		to := int32(edge >> (lowBits & 31))
		value := values[to]
		reached[edge&lowMask] |= 1 << (value & 63)
		margins |= (base - 1 - to) | (31 - int32(value))
	}
	if margins < 0 {
		return false
	}
	if values = values[base:]; len(values) < len(reached) {
		reached = reached[:len(values)]
	}
	for i, mask := range reached {
		values[i] = uint16(bits.TrailingZeros64(^mask))
	}
	return true
}

func dagCountsToStarts(counts []int32) {
	total := int32(0)
	for i, count := range counts {
		counts[i], total = total, total+count
	}
}

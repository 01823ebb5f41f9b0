package enumerate

import "sync"

// A store hands out memory for the values of one pass, up to a limit.
type store struct {
	blocks []*block
	used   int // of the last block
	size   int // in blocks
}

// The store has blocks of 2 MiB. Numbers may fill them all, and lists only the first of them.
const (
	blockSize  = 1 << 18
	mostBlocks = 120
	listBlocks = 90
)

type block [blockSize]int

// spareBlocks are those of earlier passes. Fresh memory costs a page fault for every few numbers.
var spareBlocks = sync.Pool{New: func() any { return new(block) }}

func (s *store) hasRoomForVector() bool { return s.size <= mostBlocks }
func (s *store) hasRoomForList() bool   { return s.size <= listBlocks }
func (s *store) vector() *vector        { return (*vector)(s.take(lanes)) }

// take returns memory that may hold old values.
func (s *store) take(size int) []int {
	if size > blockSize {
		s.size += 1 + size/blockSize
		return make([]int, size)
	}
	if s.blocks == nil || s.used+size > blockSize {
		s.blocks, s.used, s.size = append(s.blocks, spareBlocks.Get().(*block)), 0, s.size+1
	}
	s.used += size
	return s.blocks[len(s.blocks)-1][s.used-size : s.used : s.used]
}

// reset takes all the memory back.
func (s *store) reset() {
	for _, b := range s.blocks {
		spareBlocks.Put(b)
	}
	*s = store{}
}

package enumerate

// A store hands out memory for values, up to a limit, and is used again by each round.
type store struct {
	blocks      [][]int
	block, used int
}

// The store has blocks of 2 MiB. Numbers may fill them all, and lists only the first of them.
const (
	blockSize  = 1 << 18
	mostBlocks = 120
	listBlocks = 90
)

func (s *store) reset()                 { s.block, s.used = 0, 0 }
func (s *store) hasRoomForVector() bool { return s.block < mostBlocks }
func (s *store) hasRoomForList() bool   { return s.block < listBlocks }
func (s *store) vector() *vector        { return (*vector)(s.take(lanes)) }

func (s *store) take(size int) []int {
	if size > blockSize {
		s.block += 1 + size/blockSize
		return make([]int, size)
	}
	if s.used+size > blockSize {
		s.block, s.used = s.block+1, 0
	}
	for len(s.blocks) <= s.block {
		s.blocks = append(s.blocks, nil)
	}
	if s.blocks[s.block] == nil {
		s.blocks[s.block] = make([]int, blockSize)
	}
	s.used += size
	return s.blocks[s.block][s.used-size : s.used : s.used]
}

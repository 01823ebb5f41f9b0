package game

import "math/bits"

// A hackenbushStalks values all the beginnings of a stalk at once. An edge up to a
// bead that carries x is worth (x^bead)+1, and such steps permute the numbers of a
// given width. So each beginning is a number that starts as 0 at its own top, and
// they all take the steps down together.
//
// The permutation is a binary trie that reads the lowest bit first: a label's bit
// is xored with its node's flip and with that bit of xor. It need never be reset.
type hackenbushStalks struct {
	flip  []uint8
	xor   int32
	width int
}

// hackenbushNewStalks prepares for values up to most.
func hackenbushNewStalks(most int) *hackenbushStalks {
	width := bits.Len(uint(most))
	return &hackenbushStalks{flip: make([]uint8, 1<<width), width: width}
}

// values returns, for each i up to len(beads), the value of a stalk of i edges
// with parts worth beads[0], beads[1], ... at their upper ends.
func (s *hackenbushStalks) values(beads []int32) []int32 {
	values := make([]int32, len(beads)+1)
	for i := len(beads); i > 0; i-- {
		values[i] = s.labelOfZero()
		s.xor ^= beads[i-1]
		s.increment()
	}
	for i := 1; i < len(values); i++ {
		values[i] = s.valueOf(values[i])
	}
	return values
}

// flipAt returns what a label's bit is xored with at a node.
func (s *hackenbushStalks) flipAt(node int32, bit int) int32 {
	return int32(s.flip[node]) ^ s.xor>>bit&1
}

func (s *hackenbushStalks) labelOfZero() (label int32) {
	for node, bit := int32(1), 0; bit < s.width; bit++ {
		side := s.flipAt(node, bit)
		label, node = label|side<<bit, 2*node+side
	}
	return label
}

func (s *hackenbushStalks) valueOf(label int32) (value int32) {
	for node, bit := int32(1), 0; bit < s.width; bit++ {
		side := label >> bit & 1
		value, node = value|(side^s.flipAt(node, bit))<<bit, 2*node+side
	}
	return value
}

// increment adds 1 to every value: a bit turns over if all below it were 1.
func (s *hackenbushStalks) increment() {
	for node, bit := int32(1), 0; bit < s.width; bit++ {
		s.flip[node] ^= 1
		node = 2*node + s.flipAt(node, bit)
	}
}

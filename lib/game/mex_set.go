package game

import "math/bits"

// A MexSet is a set of numbers that can be xored as a whole, merged with another and
// asked for its mex. It serves games on trees, where the values that moves reach in a
// subtree are built from those of its children. The zero value is the empty set, and
// a set in use must not be copied. Numbers must not be negative.
//
// If they have at most b bits, each method takes O(b) time and memory; for Merge that
// is amortised over all the sets.
type MexSet struct {
	root   *mexNode
	height int // every member is below 64<<height
}

// A mexNode of height h is a non-empty set of numbers below 64<<h. At height 0 it is
// one word, and higher up it is split by the numbers' top bit.
type mexNode struct {
	halves  [2]*mexNode
	pending int    // modulo 64<<h, what is still to be xored into every member
	word    uint64 // the members at height 0; at any height, mexAllBits just if none is missing
}

const mexAllBits = 1<<64 - 1

// Add puts x into the set.
func (s *MexSet) Add(x int) {
	if x < 0 {
		panic("MexSet.Add: x is negative")
	}
	lone := MexSet{root: &mexNode{word: 1}}
	lone.Xor(x)
	s.Merge(&lone)
}

// Xor replaces each member by its xor with x.
func (s *MexSet) Xor(x int) {
	if x < 0 {
		panic("MexSet.Xor: x is negative")
	}
	if s.root != nil {
		for x>>s.height >= 64 {
			s.raise()
		}
		s.root.pending ^= x
	}
}

// Merge moves every member of other into s, and leaves other empty. They must be two different sets.
func (s *MexSet) Merge(other *MexSet) {
	if s == other {
		panic("MexSet.Merge: other is the set itself")
	}
	if s.height < other.height {
		*s, *other = *other, *s
	}
	s.root = s.root.absorb(s.height, *other)
	*other = MexSet{}
}

// Mex returns the least non-negative integer that is not in the set.
func (s *MexSet) Mex() int {
	if s.root.full() {
		return 64 << s.height
	}
	mex := 0
	for node, height := s.root, s.height; node != nil; height-- {
		if node.settle(height); height == 0 {
			return mex + bits.TrailingZeros64(^node.word)
		}
		if node.halves[0].full() {
			mex, node = mex+32<<height, node.halves[1]
		} else {
			node = node.halves[0]
		}
	}
	return mex
}

// raise gives the members of a non-empty set one more bit, a 0.
func (s *MexSet) raise() {
	s.root, s.height = &mexNode{halves: [2]*mexNode{s.root}}, s.height+1
}

func (n *mexNode) full() bool { return n != nil && n.word == mexAllBits }

// settle carries out the pending xor as far as this node can, and hands the rest down.
func (n *mexNode) settle(height int) {
	pending := n.pending
	if pending == 0 {
		return
	}
	if n.pending = 0; height == 0 {
		// Each bit of the xor swaps neighbouring blocks of its own size.
		for size, lower := 32, uint64(1<<32-1); size > 0; size, lower = size/2, lower^lower<<(size/2) {
			shift := pending & size
			n.word = n.word&lower<<shift | n.word&^lower>>shift
		}
		return
	}
	top := pending >> (height + 5) & 1
	n.halves[0], n.halves[1] = n.halves[top], n.halves[top^1]
	for _, half := range n.halves {
		if half != nil {
			half.pending ^= pending
		}
	}
}

// absorb returns the union of n, which may be nil, and a set that is no taller.
// Where both have a node it drops one, and so its time is paid for by the making of that node.
func (n *mexNode) absorb(height int, other MexSet) *mexNode {
	switch {
	case other.root == nil:
		return n
	case n == nil:
		for other.height < height {
			other.raise()
		}
		return other.root
	}
	n.settle(height)
	other.root.settle(other.height)
	switch {
	case height == 0:
		n.word |= other.root.word
	case other.height < height:
		n.halves[0] = n.halves[0].absorb(height-1, other)
	default:
		for i, half := range other.root.halves {
			n.halves[i] = n.halves[i].absorb(height-1, MexSet{half, height - 1})
		}
	}
	if n.halves[0].full() && n.halves[1].full() {
		n.word = mexAllBits
	}
	return n
}

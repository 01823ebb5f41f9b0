package game

// A MexSet is a set of numbers that can be xored as a whole, merged with another and
// asked for its mex. It serves games on trees, where the values that moves reach in a
// subtree are built from those of its children. The zero value is the empty set, and
// a set in use must not be copied. Numbers must not be negative.
//
// If they have at most b bits, each method takes O(b) time and memory; for Merge that
// is amortised over all the sets.
type MexSet struct {
	root   *mexNode
	height int // every member is below 2^height
}

// A mexNode of height h is a non-empty set of h-bit numbers, split by their top bit.
type mexNode struct {
	halves  [2]*mexNode
	pending int  // its low h bits are still to be xored into every member
	full    bool // it has all 2^h numbers
}

// Add puts x into the set.
func (s *MexSet) Add(x int) {
	if x < 0 {
		panic("MexSet.Add: x is negative")
	}
	lone := MexSet{root: &mexNode{full: true}}
	lone.Xor(x)
	s.Merge(&lone)
}

// Xor replaces each member by its xor with x.
func (s *MexSet) Xor(x int) {
	if x < 0 {
		panic("MexSet.Xor: x is negative")
	}
	if s.root != nil {
		for x>>s.height != 0 {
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
	if s.root != nil && s.root.full {
		return 1 << s.height
	}
	mex := 0
	for node, height := s.root, s.height; node != nil; height-- {
		node.settle(height)
		if low := node.halves[0]; low != nil && low.full {
			mex, node = mex|1<<(height-1), node.halves[1]
		} else {
			node = low
		}
	}
	return mex
}

// raise gives the members of a non-empty set one more bit, a 0.
func (s *MexSet) raise() {
	s.root, s.height = &mexNode{halves: [2]*mexNode{s.root}}, s.height+1
}

// settle carries out the top bit of the pending xor, and hands the rest down. Height is at least 1.
func (n *mexNode) settle(height int) {
	if n.pending>>(height-1)&1 == 1 {
		n.halves[0], n.halves[1] = n.halves[1], n.halves[0]
	}
	for _, half := range n.halves {
		if half != nil {
			half.pending ^= n.pending
		}
	}
	n.pending = 0
}

// absorb returns the union of n, which may be nil, and a set that is no taller.
// Where both have a node it drops one, and so its time is paid for by the making of that node.
func (n *mexNode) absorb(height int, other MexSet) *mexNode {
	switch {
	case other.root == nil || n != nil && n.full:
		return n
	case n == nil:
		for other.height < height {
			other.raise()
		}
		return other.root
	}
	n.settle(height)
	if other.height < height {
		n.halves[0] = n.halves[0].absorb(height-1, other)
	} else {
		other.root.settle(height)
		for i, half := range other.root.halves {
			n.halves[i] = n.halves[i].absorb(height-1, MexSet{half, height - 1})
		}
	}
	low, high := n.halves[0], n.halves[1]
	n.full = low != nil && low.full && high != nil && high.full
	return n
}

package game

import "math/bits"

// A mexTree holds a mark for each value below a power of two, at first 0. The
// marks fill its second half, and node i holds the lesser of nodes 2i and 2i+1.
type mexTree []int32

// mexNewTree returns a tree with room for the values 0..most.
func mexNewTree(most int) mexTree {
	return make(mexTree, 2<<bits.Len(uint(most)))
}

// mark returns the mark of value.
func (t mexTree) mark(value int) int32 { return t[len(t)/2+value] }

// set gives value a new mark.
func (t mexTree) set(value int, mark int32) {
	for node := len(t)/2 + value; node > 0 && t[node] != mark; node /= 2 {
		t[node] = mark
		if t[node^1] < mark {
			mark = t[node^1]
		}
	}
}

// least returns the least value^xor over the values with a mark of at most limit.
// There must be one, and the tree must have room for xor.
func (t mexTree) least(limit int32, xor int) int {
	node := 1
	for bit := len(t) / 4; bit > 0; bit /= 2 {
		if node *= 2; xor&bit != 0 {
			node++
		}
		if t[node] > limit {
			node ^= 1
		}
	}
	return (node - len(t)/2) ^ xor
}

// Needs: forest.go, graph.go

package game

import "math/bits"

// CommonAncestor returns the lowest common ancestor of the vertices u and v, each
// being an ancestor of itself, or -1 if they are in different trees. The first call
// takes O(vertices) time and 20 bytes for each vertex; the others take O(1) time.
func (f *Forest) CommonAncestor(u, v int) int {
	if uint(u) >= uint(len(f.Order)) || uint(v) >= uint(len(f.Order)) {
		panic("Forest.CommonAncestor: no such vertex (they count from 0)")
	}
	if f.meet == nil {
		f.meet = forestNewIndex(f).meet
	}
	return f.meet(u, v)
}

// A forestIndex follows Schieber and Vishkin. Of the numbers Start[v]+1..End[v], the
// label of v is the one that ends in the most zero bits, and its rank is its lowest
// set bit. Vertices with the same label form a chain, and on the way up from chain to
// chain the rank grows. So the ranks between a vertex and its root fit one word.
type forestIndex struct {
	vertices []forestPlace
	above    []int32 // for each label, the parent of the top of its chain
}

type forestPlace struct{ label, ranks, root, start int32 }

func forestNewIndex(f *Forest) *forestIndex {
	x := &forestIndex{make([]forestPlace, len(f.Order)), make([]int32, len(f.Order)+1)}
	for start, v := range f.Order {
		label := int32(f.End[v]) & -forestTopBit(int32(start^f.End[v]))
		up, parent := forestPlace{root: int32(v)}, f.Parent[v]
		if parent >= 0 {
			up = x.vertices[parent]
		}
		if label != up.label {
			x.above[label] = int32(parent)
		}
		x.vertices[v] = forestPlace{label, up.ranks | label&-label, up.root, int32(start)}
	}
	return x
}

// meet is CommonAncestor for vertices that exist.
func (x *forestIndex) meet(u, v int) int {
	a, b := x.vertices[u], x.vertices[v]
	if a.root != b.root {
		return -1
	}
	if a.label != b.label {
		// They meet on the chain of the least rank that both have above them
		// and that is at least the top bit in which their labels differ.
		shared := a.ranks & b.ranks & -forestTopBit(a.label^b.label)
		lower := shared&-shared - 1
		u, v = x.leave(u, lower), x.leave(v, lower)
	}
	if x.vertices[u].start < x.vertices[v].start {
		return u
	}
	return v
}

// leave returns the first vertex from v upwards whose rank is not among the bits of lower.
func (x *forestIndex) leave(v int, lower int32) int {
	place := x.vertices[v]
	if place.ranks&lower == 0 {
		return v
	}
	// Above its rank, an ancestor's label has the same bits as that of v.
	rank := forestTopBit(place.ranks & lower)
	return int(x.above[place.label&-rank|rank])
}

// forestTopBit returns the highest set bit of x, which is positive.
func forestTopBit(x int32) int32 { return 1 << (bits.Len32(uint32(x)) - 1) }

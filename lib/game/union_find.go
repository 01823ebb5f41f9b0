package game

// A UnionFind keeps the elements 0..n-1 in disjoint sets, which can be joined. Each
// method takes nearly constant amortised time. Make one with NewUnionFind.
type UnionFind struct {
	parent []int32 // for the leader of a set, minus its size
	sets   int
}

// NewUnionFind returns n sets of one element each, in O(n) time. It needs 0 <= n < 2^30.
func NewUnionFind(n int) *UnionFind {
	if n < 0 || n >= 1<<30 {
		panic("NewUnionFind: n is not in [0, 2^30)")
	}
	parent := make([]int32, n)
	for x := range parent {
		parent[x] = -1
	}
	return &UnionFind{parent, n}
}

// Find returns the leader of the set of x: one of its elements, and the same for all
// of them until the set is joined to another.
func (u *UnionFind) Find(x int) int {
	if uint(x) >= uint(len(u.parent)) {
		panic("UnionFind: no such element (they count from 0)")
	}
	leader := x
	for u.parent[leader] >= 0 {
		leader = int(u.parent[leader])
	}
	for x != leader {
		next := int(u.parent[x])
		u.parent[x], x = int32(leader), next
	}
	return leader
}

// Union joins the sets of x and y, and reports whether they were two.
// The leader of the larger set stays; in a tie, that of x.
func (u *UnionFind) Union(x, y int) bool {
	if x, y = u.Find(x), u.Find(y); x == y {
		return false
	}
	if u.parent[x] > u.parent[y] {
		x, y = y, x
	}
	u.parent[x] += u.parent[y]
	u.parent[y] = int32(x)
	u.sets--
	return true
}

// Size returns the number of elements in the set of x.
func (u *UnionFind) Size(x int) int { return int(-u.parent[u.Find(x)]) }

// Sets returns the number of sets.
func (u *UnionFind) Sets() int { return u.sets }

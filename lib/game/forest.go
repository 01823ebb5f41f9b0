// Needs: graph.go

package game

// A Forest is a rooted tree, or several. To work from the leaves up without
// recursion, go through Order backwards and hand each result to the Parent.
// Make one with NewForest, and do not change its slices.
type Forest struct {
	Order  []int // the vertices, as a depth-first walk of each tree in turn meets them
	Parent []int // -1 for a root
	Depth  []int // 0 for a root
	// The subtree of v is Order[Start[v]:End[v]], and v is the first of it.
	Start, End []int

	meet func(u, v int) int // made by the first CommonAncestor
}

// NewForest roots the undirected graph g. The tree that holds the vertex root hangs
// from it, and any other from its lowest vertex. It returns nil and false if g has a
// cycle, a loop or a repeated edge; so with one edge fewer than vertices, true means
// that g is a tree. It takes O(vertices + edges) time, and does not recurse.
func NewForest(g *Graph, root int) (*Forest, bool) {
	if root < 0 || root >= g.vertices {
		panic("NewForest: the root is not a vertex")
	}
	// Leaves are pulled off one by one. A leaf's parent is the xor of its remaining neighbours.
	n := g.vertices
	nodes := make([]struct{ degree, neighbours, below, offset int32 }, n)
	for _, e := range g.edges {
		from, to := &nodes[e.from], &nodes[e.to]
		from.degree, from.neighbours = from.degree+1, from.neighbours^e.to
		to.degree, to.neighbours = to.degree+1, to.neighbours^e.from
	}
	pulled := make([]int32, 0, n)
	for least := n - 1; least >= 0; least-- {
		// No leaf above least is left, so a tree is down to its lowest vertex before that one's turn.
		for v := least; v >= least && v != root && nodes[v].degree == 1; v = int(nodes[v].neighbours) {
			leaf, parent := &nodes[v], &nodes[nodes[v].neighbours]
			leaf.degree, leaf.offset = -1, parent.below+1
			parent.degree, parent.neighbours = parent.degree-1, parent.neighbours^int32(v)
			parent.below += leaf.below + 1
			pulled = append(pulled, int32(v))
		}
	}
	if len(pulled) < len(g.edges) {
		return nil, false
	}
	f := &Forest{Order: make([]int, n), Parent: make([]int, n), Depth: make([]int, n), Start: make([]int, n), End: make([]int, n)}
	next := 0
	for v, node := range nodes {
		if f.Parent[v] = int(node.neighbours); node.degree == 0 {
			f.Parent[v], f.Start[v] = -1, next
			next += int(node.below) + 1
		}
	}
	for i := len(pulled) - 1; i >= 0; i-- {
		v := pulled[i]
		parent := nodes[v].neighbours
		f.Depth[v], f.Start[v] = f.Depth[parent]+1, f.Start[parent]+int(nodes[v].offset)
	}
	for v, start := range f.Start {
		f.Order[start], f.End[v] = v, start+int(nodes[v].below)+1
	}
	return f, true
}

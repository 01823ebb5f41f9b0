// Needs: adjacency.go, graph.go, matching.go, move.go, neighbours.go

package game

// GeographyOutcomes solves vertex geography on any undirected graph, for every
// starting vertex: the players take turns to move a token along an edge to a vertex
// that it has never been on, and a player with no move loses.
//
// wins[v] reports whether the player to move wins when the token starts on v, which
// is when every largest matching covers v. mate is such a matching, with -1 for no
// mate: the winner, first or second, wins by always moving from v to mate[v].
// It is Edmonds's blossom algorithm: O(vertices * (vertices^2 + edges)) steps at
// worst, and far fewer on most graphs. See also BipartiteGeographyOutcomes.
func GeographyOutcomes(g *Graph) (wins []bool, mate []int) {
	near := graphNeighbours(g)
	f := blossomForest{near: near, mate: matchingGreedy(near), nodes: make([]blossomNode, g.vertices)}
	for v := range f.nodes {
		f.nodes[v] = blossomNode{base: v, from: -1}
	}
	// A tree that cannot grow the matching never will, so it stays as it is. Its
	// outer vertices are those that some largest matching misses.
	for root := range f.nodes {
		if f.mate[root] < 0 && f.grow(root) {
			for _, v := range f.touched {
				f.nodes[v] = blossomNode{base: v, from: -1}
			}
		}
	}
	wins = make([]bool, g.vertices)
	for v := range wins {
		wins[v] = !f.nodes[v].outer
	}
	return wins, f.mate
}

// GeographyWinningMove returns a winning first move in the game of GeographyOutcomes,
// or false if there is none: the token, which must be on a vertex, moves to To[0].
// It costs as much as GeographyOutcomes.
func GeographyWinningMove(g *Graph, token int) (Move[int], bool) {
	if token < 0 || token >= g.vertices {
		panic("GeographyWinningMove: no such vertex")
	}
	if wins, mate := GeographyOutcomes(g); wins[token] {
		return Move[int]{To: []int{mate[token]}}, true
	}
	return Move[int]{}, false
}

// A blossomForest holds trees of alternating paths from unmatched vertices.
type blossomForest struct {
	near    *graphAdjacency
	mate    []int
	nodes   []blossomNode
	queue   []int // the outer vertices of the current tree
	touched []int // all its vertices
	stamp   int
}

type blossomNode struct {
	base  int  // leads, as in a union-find, to the base of its blossom
	from  int  // the vertex before it, over an unmatched edge, on a path from the root
	stamp int  // the last walk towards the root that passed it
	outer bool // an alternating path of even length joins it to the root
}

// grow builds the tree of root, and reports whether it enlarged the matching.
func (f *blossomForest) grow(root int) bool {
	f.nodes[root].outer = true
	f.queue, f.touched = append(f.queue[:0], root), append(f.touched[:0], root)
	for i := 0; i < len(f.queue); i++ {
		v := f.queue[i]
		for _, neighbour := range f.near.of(int32(v)) {
			switch w := int(neighbour); {
			case f.nodes[w].outer:
				if f.base(v) != f.base(w) {
					base := f.meet(v, w)
					f.shrink(v, w, base)
					f.shrink(w, v, base)
				}
			case f.mate[w] < 0:
				for f.nodes[w].from = v; w >= 0; {
					v = f.nodes[w].from
					f.mate[v], f.mate[w], w = w, v, f.mate[v]
				}
				f.touched = append(f.touched, int(neighbour))
				return true
			case f.nodes[w].from < 0:
				f.nodes[w].from, f.nodes[f.mate[w]].outer = v, true
				f.queue, f.touched = append(f.queue, f.mate[w]), append(f.touched, w, f.mate[w])
			}
		}
	}
	return false
}

// base returns the base of the outermost blossom around v.
func (f *blossomForest) base(v int) int {
	for f.nodes[v].base != v {
		f.nodes[v].base = f.nodes[f.nodes[v].base].base
		v = f.nodes[v].base
	}
	return v
}

// meet returns the first base that is on the paths of both v and w to the root.
func (f *blossomForest) meet(v, w int) int {
	for f.stamp++; ; v, w = w, v {
		if v < 0 {
			continue
		}
		if v = f.base(v); f.nodes[v].stamp == f.stamp {
			return v
		}
		f.nodes[v].stamp = f.stamp
		if v = f.mate[v]; v >= 0 {
			v = f.nodes[v].from
		}
	}
}

// shrink merges the path from v up to base into one blossom, all of whose vertices
// are outer: they can now be reached the other way round, through w.
func (f *blossomForest) shrink(v, w, base int) {
	for f.base(v) != base {
		f.nodes[v].from, w = w, f.mate[v]
		if !f.nodes[w].outer {
			f.nodes[w].outer, f.queue = true, append(f.queue, w)
		}
		for _, u := range [2]int{v, w} {
			if f.nodes[u].base == u {
				f.nodes[u].base = base
			}
		}
		v = f.nodes[w].from
	}
}

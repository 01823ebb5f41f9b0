// Needs: adjacency.go, graph.go

package game

import (
	"math"
	"math/bits"
)

// A LoopyScore describes best play from one vertex, with one player to move.
type LoopyScore struct {
	Score int // the total weight of the moves to come, or -1 if play never ends
	Edge  int // the number of a best edge to follow, or -1 if there is no move
}

// LoopyScores solves the game in which the players take turns to move one token
// along an edge of a directed graph, until it reaches a vertex with no way out. The
// score adds weights[i] for each use of edge i, and endless play counts as infinite.
// One player wants it low and the other high: low[v] and high[v] describe the game
// from v with that player to move.
//
// There must be a weight for each edge, and none may be negative. It panics if a
// finite score overflows 64 bits. It takes O(vertices + edges * log(edges)) time.
func LoopyScores(g *Graph, weights []int) (low, high []LoopyScore) {
	if len(weights) != len(g.edges) {
		panic("LoopyScores: there is not one weight for each edge")
	}
	vertices, moves := loopyReverse(g, weights)
	// Work backwards over the turns 2*v, low's, and 2*v+1, high's. A turn's score is
	// final once all its moves are known. When no turn is ready in that way, low's
	// least score so far is final too, as in Dijkstra's algorithm.
	ready := make([]int32, 0, 2*g.vertices)
	for v := range vertices {
		if vertices[v].untried[0] == 0 {
			ready = append(ready, int32(2*v), int32(2*v+1))
		}
	}
	offers := make(loopyHeap, 0, len(g.edges)) // An edge makes at most one.
	for done := 0; done < len(ready) || len(offers) > 0; {
		if done == len(ready) {
			if v := offers.pop().from; vertices[v].untried[0] > 0 {
				vertices[v].untried[0], ready = 0, append(ready, 2*v)
			}
			continue
		}
		v, mover := &vertices[ready[done]/2], 1-ready[done]&1
		after := v.score[1-mover]
		if done++; after > math.MaxInt {
			panic("LoopyScores: a score overflows 64 bits")
		}
		for _, move := range moves[v.first:v.end] {
			u, score := &vertices[move.from], after+move.score
			if u.untried[mover] == 0 {
				continue
			}
			better := mover == 0 && score < u.score[0] || mover == 1 && score >= u.score[1]
			if better {
				u.score[mover], u.edge[mover] = score, move.edge
			}
			if u.untried[mover]--; u.untried[mover] == 0 {
				ready = append(ready, 2*move.from+mover)
			} else if better && mover == 0 {
				offers.push(loopyMove{score, move.from, move.edge})
			}
		}
	}
	low, high = make([]LoopyScore, g.vertices), make([]LoopyScore, g.vertices)
	for i, v := range vertices {
		low[i], high[i] = LoopyScore{int(v.score[0]), int(v.edge[0])}, LoopyScore{int(v.score[1]), int(v.edge[1])}
	}
	for i, e := range g.edges {
		if low[e.to].Score < 0 {
			high[e.from] = LoopyScore{-1, i}
		}
	}
	return low, high
}

// A loopyVertex keeps together all that the search reads of a vertex, which saves
// cache misses on a large graph. Each pair is for low to move, then for high.
type loopyVertex struct {
	score      [2]uint // the best so far; unsigned, so that adding a weight cannot wrap
	edge       [2]int32
	untried    [2]int32 // moves whose score is not yet known; 0 once score is final
	first, end int32    // the moves into it
}

// A loopyMove is an edge with its weight or, in the heap, the score that it leads to.
type loopyMove struct {
	score      uint
	from, edge int32
}

// loopyReverse returns the unsolved vertices, and the moves sorted by where they lead.
func loopyReverse(g *Graph, weights []int) ([]loopyVertex, []loopyMove) {
	into := graphGroup(g.vertices, len(g.edges), func(i int) (int32, int32) {
		return g.edges[i].to, int32(i)
	})
	vertices, moves := make([]loopyVertex, g.vertices), make([]loopyMove, len(g.edges))
	for v := range vertices {
		vertices[v] = loopyVertex{edge: [2]int32{-1, -1}, first: into.start[v], end: into.start[v+1]}
	}
	for at, i := range into.items {
		if weights[i] < 0 {
			panic("LoopyScores: a weight is negative")
		}
		from := g.edges[i].from
		moves[at] = loopyMove{uint(weights[i]), from, i}
		u := &vertices[from]
		u.score[0], u.edge[0] = math.MaxUint, i // As an int, that score is -1.
		u.untried[0]++
		u.untried[1]++
	}
	return vertices, moves
}

// A loopyHeap is a binary heap with the least score first.
type loopyHeap []loopyMove

func (h *loopyHeap) push(offer loopyMove) {
	*h = append(*h, offer)
	heap, i := *h, len(*h)-1
	for ; i > 0 && offer.score < heap[(i-1)/2].score; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = offer
}

func (h *loopyHeap) pop() loopyMove {
	heap, n := *h, len(*h)-1
	least, last, i := heap[0], heap[n], 0
	for child := 1; child < n; child = 2*i + 1 {
		// The borrow picks the lesser child without a branch to mispredict.
		_, right := bits.Sub(heap[child+1].score, heap[child].score, 0)
		child += int(right)
		if last.score <= heap[child].score {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], *h = last, heap[:n]
	return least
}

// Needs: adjacency.go, graph.go

package game

import "math"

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
	low, high = make([]LoopyScore, g.vertices), make([]LoopyScore, g.vertices)
	for v := range low {
		low[v].Edge, high[v].Edge = -1, -1
	}
	untried := make([]int32, g.vertices) // high's moves whose score is not yet known
	for i, e := range g.edges {
		if weights[i] < 0 {
			panic("LoopyScores: a weight is negative")
		}
		low[e.from] = LoopyScore{-1, i}
		untried[e.from]++
	}
	into := graphGroup(g.vertices, len(g.edges), func(i int) (int32, int32) {
		return g.edges[i].to, int32(i)
	})
	// This is Dijkstra's algorithm, backwards, over low's turns. High's score is
	// final once all its moves are known, and then offers low a move to it.
	var offers loopyHeap
	offer := func(v int32) {
		if high[v].Score < 0 {
			panic("LoopyScores: a score overflows 64 bits")
		}
		for _, i := range into.of(v) {
			if low[g.edges[i].from].Score < 0 {
				offers.push(loopyOffer{uint(high[v].Score) + uint(weights[i]), i})
			}
		}
	}
	settle := func(v int32) {
		for _, i := range into.of(v) {
			u := g.edges[i].from
			if score := low[v].Score + weights[i]; uint(score) >= uint(high[u].Score) {
				high[u] = LoopyScore{score, int(i)}
			}
			if untried[u]--; untried[u] == 0 {
				offer(u)
			}
		}
	}
	for v := range low {
		if low[v].Edge < 0 {
			offer(int32(v))
			settle(int32(v))
		}
	}
	for len(offers) > 0 {
		best := offers.pop()
		if v := g.edges[best.edge].from; low[v].Score < 0 {
			if best.score > math.MaxInt {
				panic("LoopyScores: a score overflows 64 bits")
			}
			low[v] = LoopyScore{int(best.score), int(best.edge)}
			settle(v)
		}
	}
	for i, e := range g.edges {
		if low[e.to].Score < 0 {
			high[e.from] = LoopyScore{-1, i}
		}
	}
	return low, high
}

// A loopyOffer is a move for the low player, and the score that it leads to.
type loopyOffer struct {
	score uint
	edge  int32
}

// A loopyHeap is a binary heap with the least score first.
type loopyHeap []loopyOffer

func (h *loopyHeap) push(offer loopyOffer) {
	*h = append(*h, offer)
	heap, i := *h, len(*h)-1
	for ; i > 0 && offer.score < heap[(i-1)/2].score; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = offer
}

func (h *loopyHeap) pop() loopyOffer {
	heap, n := *h, len(*h)-1
	least, last, i := heap[0], heap[n], 0
	for child := 1; child < n; child = 2*i + 1 {
		if heap[child+1].score < heap[child].score {
			child++
		}
		if last.score <= heap[child].score {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], *h = last, heap[:n]
	return least
}

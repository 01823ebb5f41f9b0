// Needs: adjacency.go, graph.go, move.go, outcome.go

package game

// A LoopyOutcome describes best play from one vertex of a graph with cycles.
type LoopyOutcome struct {
	Outcome Outcome
	Length  int // moves until the end, as the winner hurries and the loser delays; -1 in a draw
	Next    int // where a best move leads, or -1 if there is no move
}

// LoopyOutcomes solves, for every starting vertex, the game in which the players
// take turns to move one token along an edge of a directed graph. A player with no
// move loses, and endless play is a draw. A winner who always moves to Next does
// reach the end. It takes O(vertices + edges) time.
func LoopyOutcomes(g *Graph) []LoopyOutcome {
	results := make([]LoopyOutcome, g.vertices)
	untried := make([]int32, g.vertices) // moves not yet known to lose; 0 once solved
	for _, e := range g.edges {
		untried[e.from]++
	}
	queue := make([]int32, 0, g.vertices)
	for v := range results {
		results[v] = LoopyOutcome{OutcomeDraw, -1, -1}
		if untried[v] == 0 {
			results[v] = LoopyOutcome{OutcomeLose, 0, -1}
			queue = append(queue, int32(v))
		}
	}
	// The queue is in order of Length, so a win takes its quickest move and a
	// loss its slowest.
	before := graphPredecessors(g)
	for i := 0; i < len(queue); i++ {
		v := queue[i]
		result := results[v]
		for _, u := range before.of(v) {
			if untried[u] == 0 {
				continue
			}
			if untried[u]--; untried[u] == 0 || result.Outcome == OutcomeLose {
				results[u], untried[u] = LoopyOutcome{-result.Outcome, result.Length + 1, int(v)}, 0
				queue = append(queue, u)
			}
		}
	}
	for _, e := range g.edges {
		if untried[e.from] > 0 && untried[e.to] > 0 {
			results[e.from].Next = int(e.to)
		}
	}
	return results
}

// LoopyWinningMove returns the quickest winning move in the game of LoopyOutcomes,
// or false if there is none: the token, which must be on a vertex, moves to To[0].
// It takes O(vertices + edges) time; to play many moves, follow LoopyOutcome.Next.
func LoopyWinningMove(g *Graph, token int) (Move[int], bool) {
	if token < 0 || token >= g.vertices {
		panic("LoopyWinningMove: no such vertex")
	}
	if result := LoopyOutcomes(g)[token]; result.Outcome == OutcomeWin {
		return Move[int]{To: []int{result.Next}}, true
	}
	return Move[int]{}, false
}

// Needs: adjacency.go, graph.go, move.go, outcome.go

package game

import "sort"

// A SmithValue is a Grundy value generalised to games with cycles, in which a
// player with no move loses and endless play is a draw.
type SmithValue struct {
	Grundy int   // the Nim heap that the game equals, or -1 if it is infinite
	Exits  []int // if infinite: the finite values one move away, in increasing order
}

// Outcome returns the result for the player to move, in O(1) time.
func (v SmithValue) Outcome() Outcome {
	switch {
	case v.Grundy == 0:
		return OutcomeLose
	case v.Grundy > 0 || len(v.Exits) > 0 && v.Exits[0] == 0:
		return OutcomeWin
	}
	return OutcomeDraw
}

// SmithSum returns the value of two games played side by side. It takes
// O(k log k) time for k exits, and O(1) if both are finite or both infinite.
func SmithSum(a, b SmithValue) SmithValue {
	if a.Grundy < 0 {
		a, b = b, a
	}
	if b.Grundy >= 0 {
		return SmithValue{Grundy: a.Grundy ^ b.Grundy}
	}
	sum := SmithValue{Grundy: -1}
	if a.Grundy >= 0 {
		for _, exit := range b.Exits {
			sum.Exits = append(sum.Exits, exit^a.Grundy)
		}
		sort.Ints(sum.Exits)
	}
	return sum
}

// SmithGrundy returns the value of a token on each vertex of a directed graph,
// where a move takes any one token along an edge. Add the tokens' values with
// SmithSum. It takes O((vertices + edges) * (largest finite value + 1)) time, and
// that value is below sqrt(2 * edges). For one token, LoopyOutcomes is linear.
func SmithGrundy(g *Graph) []SmithValue {
	grundy, _ := smithLabels(g)
	values := make([]SmithValue, g.vertices)
	after := graphSuccessors(g)
	var exits []int
	for v := range values {
		if values[v].Grundy = int(grundy[v]); grundy[v] >= 0 {
			continue
		}
		exits = exits[:0]
		for _, w := range after.of(int32(v)) {
			if grundy[w] >= 0 {
				exits = append(exits, int(grundy[w]))
			}
		}
		sort.Ints(exits)
		for i, exit := range exits {
			if i == 0 || exit != exits[i-1] {
				values[v].Exits = append(values[v].Exits, exit)
			}
		}
	}
	return values
}

// SmithWinningMove returns a winning move in the game of SmithGrundy, or false if
// there is none: tokens[At] moves to To[0]. A winner who always plays this move does
// reach the end, which not every move to a lost position ensures. Tokens must be
// on vertices, and may share them. It costs as much as SmithGrundy.
func SmithWinningMove(g *Graph, tokens []int) (Move[int], bool) {
	grundy, order := smithLabels(g)
	tokenOn := make([]int, g.vertices) // one more than the index of a token there
	sum, infinite := int32(0), 0
	for i, v := range tokens {
		if v < 0 || v >= g.vertices {
			panic("SmithWinningMove: no such vertex")
		}
		if tokenOn[v] = i + 1; grundy[v] < 0 {
			infinite++
		} else {
			sum ^= grundy[v]
		}
	}
	// Of the moves to value 0, take the one that leaves the least total order. That
	// total falls from each of the loser's turns to the next.
	var move Move[int]
	var least int32
	for _, e := range g.edges {
		wins := infinite == 1 && grundy[e.from] < 0 && grundy[e.to] == sum ||
			infinite == 0 && grundy[e.to] == grundy[e.from]^sum
		if change := order[e.to] - order[e.from]; wins && tokenOn[e.from] > 0 && (move.To == nil || change < least) {
			move, least = Move[int]{At: tokenOn[e.from] - 1, To: []int{int(e.to)}}, change
		}
	}
	return move, move.To != nil
}

// smithLabels returns each vertex's finite value or -1, and the order in which the
// finite values were found. Round k gives k to each vertex that reaches every
// smaller value, does not reach k, and whose moves to unlabelled vertices can all
// be answered by a move to k.
func smithLabels(g *Graph) (grundy, order []int32) {
	grundy, order = make([]int32, g.vertices), make([]int32, g.vertices)
	for v := range grundy {
		grundy[v] = -1
	}
	before := graphPredecessors(g)
	reaches := make([]int32, g.vertices)    // a candidate in round k has reaches == k
	answered := make([]int32, g.vertices)   // k+1 once a move to k is known
	unanswered := make([]int32, g.vertices) // moves to unlabelled vertices not yet answered
	queue := make([]int32, 0, g.vertices)
	for k, done := int32(0), 0; ; k++ {
		for v := range unanswered {
			unanswered[v] = 0
		}
		for _, e := range g.edges {
			if grundy[e.to] < 0 {
				unanswered[e.from]++
			}
		}
		label := func(v int32) {
			if grundy[v] < 0 && reaches[v] == k && unanswered[v] == 0 {
				grundy[v], order[v] = k, int32(len(queue))
				queue = append(queue, v)
			}
		}
		for v := range grundy {
			label(int32(v))
		}
		if done == len(queue) {
			return grundy, order
		}
		for ; done < len(queue); done++ {
			for _, u := range before.of(queue[done]) {
				if grundy[u] >= 0 || answered[u] > k {
					continue
				}
				if answered[u] = k + 1; reaches[u] == k {
					reaches[u]++
				}
				for _, v := range before.of(u) {
					unanswered[v]--
					label(v)
				}
			}
		}
	}
}

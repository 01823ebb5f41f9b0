// Needs: dyadic.go, graph.go, move.go, player.go

package game

// RedBlueStalk returns the value of a red-blue Hackenbush stalk, given the owners of
// its edges from the ground up. A move cuts one of the mover's own edges, all above
// it falls away, and a player with no move loses. A lone stalk is won by cutting its
// lowest edge; for a move among several, join them at the ground of a RedBlueTree.
// It panics if the value is too fine for a Dyadic, and takes O(len(owners)) time.
func RedBlueStalk(owners []Player) Dyadic {
	var value Dyadic
	for i := len(owners) - 1; i >= 0; i-- {
		value = redBlueRaise("RedBlueStalk", value, owners[i])
	}
	return value
}

// RedBlueTree returns the value of red-blue Hackenbush on an undirected tree: only
// owners[i] may cut edge i, whatever is no longer joined to the vertex ground falls
// away, and a player with no move loses. PartisanWins tells the winner from it.
// It panics if g is not a tree, or if the value of a part does not fit a Dyadic.
// It takes O(vertices) time.
func RedBlueTree(g *Graph, ground int, owners []Player) Dyadic {
	return redBlueFold("RedBlueTree", g, ground, owners, nil)[ground]
}

// RedBlueWinningMove returns a move with which mover wins the game of RedBlueTree,
// or false if there is none: cut edge number At. Its constraints and cost are those
// of RedBlueTree, and the values that mover's best cuts leave must fit as well.
func RedBlueWinningMove(g *Graph, ground int, owners []Player, mover Player) (Move[int], bool) {
	const caller = "RedBlueWinningMove"
	// An edge's value rises with what it carries, so the best cut above an edge is
	// the best cut for that subtree alone.
	type cut struct {
		cost  Dyadic // how much the value of the subtree falls, for mover
		edge  int
		found bool
	}
	best := make([]cut, g.vertices)
	values := redBlueFold(caller, g, ground, owners, func(v, parent, edge int, carried, raised Dyadic) {
		// Cutting higher up keeps an edge's sign, so it beats cutting one's own edge.
		choice, after := cut{edge: edge, found: owners[edge] == mover}, Dyadic{}
		if best[v].found {
			choice = best[v]
			after = redBlueRaise(caller, carried.Add(playerView(caller, choice.cost, mover).Neg()), owners[edge])
		}
		choice.cost = playerView(caller, raised.Add(after.Neg()), mover)
		if choice.found && (!best[parent].found || choice.cost.Less(best[parent].cost)) {
			best[parent] = choice
		}
	})
	if playerView(caller, values[ground], mover).Sign() <= 0 {
		return Move[int]{}, false
	}
	return Move[int]{At: best[ground].edge}, true
}

// redBlueFold returns the value of what stands on each vertex. It plucks the leaves
// one by one, and tells visit, if set, each one's value without and with its edge.
func redBlueFold(caller string, g *Graph, ground int, owners []Player, visit func(v, parent, edge int, carried, raised Dyadic)) []Dyadic {
	if ground < 0 || ground >= g.vertices {
		panic(caller + ": the ground is not a vertex")
	}
	if len(owners) != len(g.edges) {
		panic(caller + ": there is not one owner for each edge")
	}
	// At a leaf, the xor of the edges that remain is its only edge.
	degree, edges := make([]int32, g.vertices), make([]int32, g.vertices)
	for i, e := range g.edges {
		for _, v := range [2]int32{e.from, e.to} {
			degree[v]++
			edges[v] ^= int32(i)
		}
	}
	values, plucked := make([]Dyadic, g.vertices), 0
	for leaf := range values {
		for v := leaf; v != ground && degree[v] == 1; plucked++ {
			i := edges[v]
			parent := int(g.edges[i].from^g.edges[i].to) ^ v
			raised := redBlueRaise(caller, values[v], owners[i])
			if visit != nil {
				visit(v, parent, int(i), values[v], raised)
			}
			values[parent] = values[parent].Add(raised)
			edges[parent] ^= i
			degree[parent]--
			degree[v], v = 0, parent
		}
	}
	if plucked != g.vertices-1 || plucked != len(g.edges) {
		panic(caller + ": the graph is not a tree")
	}
	return values
}

// redBlueRaise returns the value of an edge that carries a picture worth x. For
// Left's edge that is x+1 if x >= 0, and else (x+n)/2^(n-1), where x+n is in [1, 2).
func redBlueRaise(caller string, x Dyadic, owner Player) Dyadic {
	x = playerView(caller, x, owner)
	if x.floor >= 0 {
		return playerView(caller, x.Add(Dyadic{floor: 1}), owner)
	}
	rest := (dyadicOne + x.rest) >> -x.floor
	if rest<<-x.floor != dyadicOne+x.rest {
		panic(caller + ": the denominator overflows 64 bits")
	}
	return playerView(caller, Dyadic{rest: rest}, owner)
}

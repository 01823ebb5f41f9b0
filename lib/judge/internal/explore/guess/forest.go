package guess

import "grundy/lib/game"

// Forest is the snippet by the name that it has in a solution, for helpers to use.
type Forest = game.Forest

// ForestOf returns a tree as term gets it, or false if the parents make no tree.
func ForestOf(parents []int) (*Forest, bool) {
	if len(parents) == 0 {
		return nil, false
	}
	g := game.NewGraph(len(parents), len(parents)-1)
	for child := 1; child < len(parents); child++ {
		if parents[child] < 0 || parents[child] >= len(parents) {
			return nil, false
		}
		g.Add(parents[child], child)
	}
	return game.NewForest(g, 0)
}

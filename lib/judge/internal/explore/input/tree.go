package input

import "grundy/lib/game"

// Tree is the kind of a tree that is rooted at vertex 0. Its terms are the parents, with -1 for
// the root. A parent's number may be above its child's.
var Tree = &Kind{
	Go: Go{Type: "*Forest", Terms: "%s.Parent", Length: "len(%s.Parent)", Copy: "termForestCopy(%s)", FromTerms: `
g := NewGraph(len(terms), len(terms)-1)
for child := 1; child < len(terms); child++ {
	g.Add(terms[child], child)
}
t, _ := NewForest(g, 0)
return t`},
	rangeOf: func(c Column) (string, string) { return c.Name + " is rooted at vertex 0", c.Code() + "[0] != -1" },
	Name:    "tree", HasLength: true, spareNames: []string{"t"},
	format: formatList, parse: parseList, outside: outsideTree, choices: nextParents, count: countTrees, draw: drawTree,
}

func outsideTree(_ Column, parents []int) string {
	const fault = "is no tree: give each vertex's parent, and -1 for the root, vertex 0"
	if len(parents) == 0 || parents[0] != -1 {
		return fault
	}
	// Each walk towards the root marks its way, and may end only on the mark of an earlier one.
	walkOf := make([]int, len(parents))
	walkOf[0] = -1
	for start := 1; start < len(parents); start++ {
		v := start
		for walkOf[v] == 0 {
			walkOf[v], v = start, parents[v]
			if v < 0 || v >= len(parents) {
				return fault
			}
		}
		if walkOf[v] == start {
			return fault
		}
	}
	return ""
}

// nextParents numbers the vertices breadth first, which gives every shape of tree.
func nextParents(_ Column, _ Size, before []int) []int {
	if len(before) == 0 {
		return []int{-1}
	}
	return Range{Lo: max(before[len(before)-1], 0), Hi: len(before) - 1}.values()
}

// countTrees returns a Catalan number.
func countTrees(_ Column, size Size) float64 {
	count := 1.0
	for n := 1; n < size.Length; n++ {
		count *= float64(4*n-2) / float64(n+1)
	}
	return count
}

// treeStyles give the parent of vertex v, among those before it.
var treeStyles = []func(d *Drawer, v int) int{
	func(d *Drawer, v int) int { return d.Random.Intn(v) },
	func(d *Drawer, v int) int { return v - 1 - d.Random.Intn(min(v, 2)) }, // nearly a path
	func(d *Drawer, v int) int { return v - 1 - d.Random.Intn(min(v, 4)) },
	func(d *Drawer, v int) int { return d.Random.Intn(min(v, 3)) }, // nearly a star
	func(*Drawer, int) int { return 0 },                            // a star
	func(_ *Drawer, v int) int { return v - 1 },                    // a path
	func(d *Drawer, v int) int { // a few long legs
		if d.Random.Intn(4) == 0 {
			return d.Random.Intn(v)
		}
		return v - 1
	},
	func(d *Drawer, v int) int { // one with a perfect matching
		if v%2 == 1 {
			return v - 1
		}
		return d.Random.Intn(v)
	},
}

func drawTree(d *Drawer, _ Column, size Size) []int {
	names := Range{Lo: 0, Hi: size.Length - 1}.values()
	if d.Random.Intn(2) == 0 {
		d.shuffle(names[1:])
	}
	parentOf := treeStyles[d.Random.Intn(len(treeStyles))]
	parents := make([]int, size.Length)
	parents[0] = -1
	for v := 1; v < size.Length; v++ {
		parents[names[v]] = names[parentOf(d, v)]
	}
	return parents
}

// ForestOf returns a tree as term gets it, or false if the parents make no tree.
func ForestOf(parents []int) (*game.Forest, bool) {
	if outsideTree(Column{}, parents) != "" {
		return nil, false
	}
	g := game.NewGraph(len(parents), len(parents)-1)
	for child := 1; child < len(parents); child++ {
		g.Add(parents[child], child)
	}
	return game.NewForest(g, 0)
}

package expr

import (
	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// treeViews makes the views of the Tree among some columns.
type treeViews struct {
	columns input.Columns
	column  int
}

// call describes a helper that takes the tree and perhaps more columns.
func (t treeViews) call(name, helper, means string, more ...string) call {
	return call{
		name:      name,
		helper:    helper,
		means:     means,
		arguments: append([]string{t.columns[t.column].Name}, more...),
	}
}

func (t treeViews) terms(of func(f *game.Forest, in input.Input) []int) func(*Env) ([]int, bool) {
	return func(env *Env) ([]int, bool) {
		if env.forest == nil {
			env.forest, _ = input.ForestOf(env.Input[t.column])
		}
		if env.forest == nil {
			return nil, false
		}
		return of(env.forest, env.Input), true
	}
}

func (t treeViews) number(name string, helper func(*game.Forest) int, means string) *Expr {
	return t.call(name, library.Name(helper), means).
		number(t.terms(func(f *game.Forest, _ input.Input) []int { return []int{helper(f)} }))
}

func (t treeViews) list(name string, helper func(*game.Forest) []int, means string) *Expr {
	return t.call(name, library.Name(helper), "lists for each vertex "+means).
		list(t.terms(func(f *game.Forest, _ input.Input) []int { return helper(f) }))
}

func (t treeViews) ofVertex(name string, helper func(*game.Forest, int) []int, vertex int, means string) *Expr {
	return t.call(name, library.Name(helper), means, t.columns[vertex].Name).
		list(t.terms(func(f *game.Forest, in input.Input) []int { return helper(f, in[vertex][0]) }))
}

// Depths returns for each vertex the number of edges to a root: vertex 0, or a Vertex column.
func Depths(columns input.Columns, root *Expr) *Expr {
	t := treeViews{columns, columns.Index(input.Tree)}
	if root.Op == Column {
		return t.ofVertex("distances", library.Distances, root.Value,
			"lists for each vertex the number of edges to that one")
	}
	return t.list("depths", library.Depths, "the number of edges up to the root, vertex 0")
}

func (t treeViews) all() []*Expr {
	views := []*Expr{
		t.number("len", library.Vertices, "is the number of vertices"),
		t.number("diameter", library.Diameter, "is the number of edges on a longest path"),
		t.number("matching", library.Matching, "is the greatest number of edges of which no two meet"),
		Depths(t.columns, Number(0)),
		t.list("degrees", library.Degrees, "the number of its neighbours"),
		t.list("leaf_counts", library.LeafCounts, "the number of leaves in its subtree"),
		t.list("sizes", library.Sizes, "the number of vertices in its subtree"),
		t.list("eccentricities", library.Eccentricities, "the number of edges to the farthest one"),
	}
	for i, c := range t.columns {
		if c.Kind == input.Vertex {
			views = append(views, Depths(t.columns, OfColumn(t.columns, i)), t.ofVertex("sizes", library.SizesFrom, i,
				"lists for each vertex the number of vertices in its subtree, if that one is the root"))
		}
	}
	return views
}

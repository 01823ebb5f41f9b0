package view

import (
	"fmt"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// Forest is the snippet by the name that it has in a solution, for the helpers to use.
type Forest = guess.Forest

// onTree returns the view of a spec whose terms come from the tree in a column.
func (s spec) onTree(column int, isList bool, terms func(t *Forest, in input.Input) []int) guess.View {
	v := s.view()
	v.IsList = isList
	v.Terms = func(in input.Input) ([]int, bool) {
		t, ok := guess.ForestOf(in[column])
		if !ok {
			return nil, false
		}
		return terms(t, in), true
	}
	return v
}

func ofTree(columns input.Columns, column int) []guess.View {
	t := columns[column].Name
	number := func(name, helper string, cost int, f func(*Forest) int, means string) guess.View {
		s := spec{name: name + "(" + t + ")", means: means, cost: cost, code: helper + "(" + t + ")"}
		return s.onTree(column, false, func(t *Forest, _ input.Input) []int { return []int{f(t)} })
	}
	list := func(name, helper string, cost int, f func(*Forest) []int, means string) guess.View {
		s := spec{name: name + "(" + t + ")", means: "lists for each vertex " + means, cost: cost}
		s.code = helper + "(" + t + ")"
		return s.onTree(column, true, func(t *Forest, _ input.Input) []int { return f(t) })
	}
	views := []guess.View{
		number("len", "termVertices", 3, termVertices, "is the number of vertices"),
		number("diameter", "termDiameter", 3, termDiameter, "is the number of edges on a longest path"),
		number("leaves", "termLeaves", 4, termLeaves, "is the number of vertices with at most one neighbour"),
		number("matching", "termMatching", 4, termMatching, "is the greatest number of edges of which no two meet"),
		list("depths", "termDepths", 3, termDepths, "the number of edges up to the root, vertex 0"),
		list("degrees", "termDegrees", 3, termDegrees, "the number of its neighbours"),
		list("child_counts", "termChildCounts", 4, termChildCounts, "the number of its children"),
		list("sizes", "termSizes", 4, termSizes, "the number of vertices in its subtree"),
		list("heights", "termHeights", 4, termHeights, "the number of edges on the longest way down"),
		list("leaf_counts", "termLeafCounts", 6, termLeafCounts, "the number of vertices without children in its subtree"),
		list("eccentricities", "termEccentricities", 5, termEccentricities, "the number of edges to the farthest one"),
	}
	var beside []guess.View
	for i, c := range columns {
		of := func(name, helper string, cost int, f func(t *Forest, v int) []int, means string) guess.View {
			arguments := "(" + t + ", " + c.Name + ")"
			s := spec{name: name + arguments, means: fmt.Sprintf(means, c.Name), cost: cost, code: helper + arguments}
			return s.onTree(column, true, func(t *Forest, in input.Input) []int { return f(t, in[i][0]) })
		}
		switch {
		case c.Kind == input.Vertex:
			views = append(views,
				of("distances", "termDistances", 3, termDistances, "lists for each vertex the number of edges to %s"),
				of("branches", "termBranches", 6, termBranches, "lists the sizes of the trees that are left when %s is removed, the parent's first"))
		case c.Kind == input.List && c.Group != 0 && c.Group == columns[column].Group:
			beside = append(beside, ofTerms(columns, column, i)...)
		}
	}
	return append(views, beside...)
}

// ofTerms returns the views of a list that has a term for each vertex.
func ofTerms(columns input.Columns, tree, list int) []guess.View {
	t, a := columns[tree].Name, columns[list].Name
	of := func(name, helper string, f func(t *Forest, a []int) []int, means string) guess.View {
		arguments := "(" + t + ", " + a + ")"
		s := spec{name: name + arguments, means: fmt.Sprintf(means, a), cost: 6, code: helper + arguments}
		v := s.onTree(tree, true, func(t *Forest, in input.Input) []int { return f(t, in[list]) })
		v.Most, v.IsSigned = func(length, largest float64) float64 { return length * largest }, true
		return v
	}
	return []guess.View{
		of("at_parents", "termAtParents", termAtParents, "lists for each vertex its parent's term of %s, and 0 for the root"),
		of("subtree_sums", "termSubtreeSums", termSubtreeSums, "lists for each vertex the sum of %s over its subtree"),
	}
}

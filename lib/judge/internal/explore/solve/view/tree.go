package view

import (
	"fmt"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

func ofTree(columns input.Columns, column int) []guess.View {
	t := columns[column].Name
	number := func(name, helper string, cost int, f func(parents []int) int, means string) spec {
		return spec{name: name + "(" + t + ")", means: means, cost: cost, code: helper + "(" + t + ".Parent)", number: func(in input.Input) int { return f(in[column]) }}
	}
	list := func(name, helper string, cost int, f func(parents []int) []int, means string) spec {
		s := number(name, helper, cost, nil, "lists for each vertex "+means)
		s.list = func(in input.Input) []int { return f(in[column]) }
		return s
	}
	specs := []spec{
		number("len", "len", 3, func(parents []int) int { return len(parents) }, "is the number of vertices"),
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
		of := func(name, helper string, cost int, f func(parents []int, v int) []int, means string) spec {
			return spec{name: fmt.Sprintf("%s(%s, %s)", name, t, c.Name), cost: cost, code: fmt.Sprintf("%s(%s.Parent, %s)", helper, t, c.Name),
				means: fmt.Sprintf(means, c.Name), list: func(in input.Input) []int { return f(in[column], in[i][0]) }}
		}
		switch {
		case c.Kind == input.Vertex:
			specs = append(specs,
				of("distances", "termDistances", 3, termDistances, "lists for each vertex the number of edges to %s"),
				of("branches", "termBranches", 6, termBranches, "lists the sizes of the trees that are left when %s is removed, the parent's first"))
		case c.Kind == input.List && c.Group != 0 && c.Group == columns[column].Group:
			beside = append(beside, ofTerms(columns, column, i)...)
		}
	}
	return append(viewsOf(specs), beside...)
}

// ofTerms returns the views of a list that has a term for each vertex.
func ofTerms(columns input.Columns, tree, list int) []guess.View {
	t, a := columns[tree].Name, columns[list].Name
	of := func(name, helper string, f func(parents, a []int) []int, means string) guess.View {
		v := spec{name: fmt.Sprintf("%s(%s, %s)", name, t, a), cost: 6, code: fmt.Sprintf("%s(%s.Parent, %s)", helper, t, a),
			means: fmt.Sprintf(means, a), list: func(in input.Input) []int { return f(in[tree], in[list]) }}.view()
		v.Most, v.IsSigned = func(length, largest float64) float64 { return length * largest }, true
		return v
	}
	return []guess.View{
		of("at_parents", "termAtParents", termAtParents, "lists for each vertex its parent's term of %s, and 0 for the root"),
		of("subtree_sums", "termSubtreeSums", termSubtreeSums, "lists for each vertex the sum of %s over its subtree"),
	}
}

package tree

import (
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// SolveByViews runs the solvers again with the lists of the commonest recurrences as views, for answers that do more with them than Solve can.
func SolveByViews(p solve.Problem) solve.Result {
	if p.Columns.Index(input.Tree) < 0 {
		return solve.Result{}
	}
	views := viewsOf(p.Columns)
	if slices.ContainsFunc(p.Views, func(v guess.View) bool { return v.Name == views[0].Name }) {
		return solve.Result{} // this is that run
	}
	p.Views = slices.Concat(p.Views, views)
	return p.Solve(p)
}

// commonest are the recurrences of a token that moves down, for who wins and for the Grundy value, and that of cutting edges.
var commonest = []struct {
	name, helper string
	values       func(order, parents []int) []int
	means        string
}{
	{"losses", "termLosses", termLosses, "1 if each child has 0, and otherwise 0"},
	{"token_values", "termTokenValues", termTokenValues, "the mex of its children's values"},
	{"cut_values", "termCutValues", termCutValues, "the xor, over its children, of their values plus 1"},
}

func viewsOf(columns input.Columns) (views []guess.View) {
	const cost = 5 // bits: about as much as the rarer plain views
	tree, root := columns.Index(input.Tree), columns.Index(input.Vertex)
	top := rootName(columns, root)
	for _, common := range commonest {
		name := fmt.Sprintf("%s(%s)", common.name, columns[tree].Name)
		views = append(views, guess.View{
			Name: name, IsList: true, Cost: cost,
			Definition: []string{fmt.Sprintf("%s lists for each vertex %s, with the root at %s", name, common.means, top)},
			Most:       func(length, _ float64) float64 { return length },
			Terms: func(in input.Input) ([]int, bool) {
				t, ok := guess.ForestOf(in[tree])
				if !ok {
					return nil, false
				}
				return common.values(termRooted(t, rootOf(in, root))), true
			},
			Code: func(f *guess.Function) string {
				f.Use(helpers)
				return fmt.Sprintf("%s(termRooted(%s, %s))", common.helper, columns[tree].Name, top)
			},
		})
	}
	return views
}

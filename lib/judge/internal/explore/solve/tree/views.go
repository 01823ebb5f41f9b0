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

func viewsOf(columns input.Columns) (views []guess.View) {
	const cost = 7 // bits: a view of the tree, and which of these
	plusOne, isZero := step{operator: plus, operand: number(1)}, step{operator: equals, operand: number(0)}
	root := columns.Index(input.Vertex)
	for _, common := range []struct {
		name string
		recurrence
	}{
		{name: "loses", recurrence: recurrence{folds: [2]*fold{sum, sum}, after: []step{isZero}}},
		{name: "token_values", recurrence: recurrence{folds: [2]*fold{mex, mex}}},
		{name: "cut_values", recurrence: recurrence{before: []step{plusOne}, folds: [2]*fold{xor, xor}}},
	} {
		r := common.recurrence
		r.columns, r.root = columns, root
		name := fmt.Sprintf("%s(%s)", common.name, columns[columns.Index(input.Tree)].Name)
		views = append(views, guess.View{
			Name: name, IsList: true, Cost: cost,
			Definition: append([]string{fmt.Sprintf("%s lists %s(%s) for each vertex, where", name, common.name, r.vertexName())}, r.definition(common.name)...),
			Terms: func(in input.Input) ([]int, bool) {
				_, values, ok := r.at(in)
				return values, ok
			},
			Code: r.write,
		})
	}
	return views
}

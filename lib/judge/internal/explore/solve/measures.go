package solve

import (
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// This file has what several solvers read off the input: numbers, lists, and places in those.

// Measures returns the plainest numbers of the input: its integers, and the length, sum and so on of each list.
func (p Problem) Measures() (measures []*expr.Expr) {
	for i, c := range p.Columns {
		of := func(fold *expr.Op) *expr.Expr { return expr.New(fold, expr.OfColumn(p.Columns, i)) }
		switch {
		case c.Kind == input.Vertex: // its number is only a name
		case !c.Kind.HasLength:
			measures = append(measures, expr.OfColumn(p.Columns, i))
		case c.Kind == input.List:
			measures = append(measures, of(expr.Length), of(expr.Sum), of(expr.Least), of(expr.Greatest))
		case c.Kind == input.Word:
			measures = append(measures, of(expr.Length))
			for letter := range strings.SplitSeq(c.Letters, "") {
				measures = append(measures, expr.WordViews{Columns: p.Columns, Column: i}.Count(letter))
			}
		case c.Kind.Row != nil:
			views := expr.GridViews{Columns: p.Columns, Column: i}
			measures = append(measures, views.Height(), views.Width())
			for _, totals := range views.Totals(expr.Rows) {
				measures = append(measures, expr.New(expr.Sum, totals))
			}
		default:
			measures = append(measures, expr.ViewsOf(p.Columns, i)[0])
		}
	}
	for _, view := range p.Views {
		if view.IsList() {
			measures = append(measures, expr.New(expr.Length, view), expr.New(expr.Sum, view))
		} else {
			measures = append(measures, view)
		}
	}
	return measures
}

// Lists returns the lists and words of the input, the words as numbers where they read so, and the hints
// that are lists.
func (p Problem) Lists() (lists []*expr.Expr) {
	for i, c := range p.Columns {
		if c.Kind == input.List || c.Kind == input.Word {
			lists = append(lists, expr.OfColumn(p.Columns, i))
		}
		if values := (expr.WordViews{Columns: p.Columns, Column: i}).Values(); c.Kind == input.Word && values != nil {
			lists = append(lists, values)
		}
	}
	return append(lists, slices.DeleteFunc(slices.Clone(p.Views), func(e *expr.Expr) bool { return !e.IsList() })...)
}

// Integers returns the columns that are numbers with a size.
func (p Problem) Integers() []*expr.Expr {
	return slices.DeleteFunc(p.Arguments(), func(e *expr.Expr) bool { return p.Columns[e.Value].Kind != input.Integer })
}

// Places returns where an editorial might cut a list: at its middle, or some way from an end.
// That way is an integer of the input, or a constant of the user's that the cases reach.
func (p Problem) Places(list *expr.Expr) []*expr.Expr {
	const leastConstant, mostConstants = 3, 2 // operators reach the first and last two terms
	length, two := expr.New(expr.Length, list), expr.Number(2)
	_, longest := p.Extent()
	var places, ways []*expr.Expr
	for _, c := range p.Constants {
		if leastConstant <= c && c < longest && len(ways) < 2*mostConstants {
			ways = append(ways, expr.Number(c), expr.Number(c-1))
		}
	}
	for _, k := range p.Integers() {
		places, ways = append(places, expr.New(expr.Previous, k)), slices.Insert(ways, 0, k)
	}
	for _, way := range slices.Backward(ways) {
		places = slices.Insert(places, 0, way, expr.New(expr.Subtract, length, way))
	}
	if slices.Contains(p.Constants, 3) { // a game of three, or of triples
		places = append(places, expr.New(expr.Divide, length, expr.Number(3)))
	}
	return append(places, expr.New(expr.Divide, length, two), expr.New(expr.Divide, expr.New(expr.Next, length), two))
}

// AreSideBySide reports whether two lists have one length in a spread of the cases.
func (p Problem) AreSideBySide(a, b *expr.Expr) bool {
	const tried = 50
	for i := p.Len() - 1; i >= 0; i -= 1 + p.Len()/tried {
		if env := (&expr.Env{Input: p.At(i)}); len(a.Terms(env)) != len(b.Terms(env)) {
			return false
		}
	}
	return true
}

// SortedPairs returns two lists side by side in each order that a greedy player might take them in.
func SortedPairs(a, b *expr.Expr) (pairs [][]*expr.Expr) {
	for _, key := range []*expr.Expr{a, b, expr.New(expr.Add, a, b), expr.New(expr.Subtract, a, b)} {
		by := func(list *expr.Expr) *expr.Expr {
			return library.If(list == key, expr.New(expr.Sorted, list), expr.New(expr.SortedBy, list, key))
		}
		pairs = append(pairs, []*expr.Expr{by(a), by(b)})
	}
	return pairs
}

package lattice

import (
	"maps"
	"slices"
	"strconv"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// A writer turns pieces into an expression.
type writer struct {
	input.Question
	columns []*expr.Expr
}

// formula answers by the first piece that has the input, unless that is an exception.
func (w writer) formula(pieces []Piece, exceptions []Case) *expr.Expr {
	last := len(pieces) - 1
	e := w.table(pieces[last].Table, last)
	for i, piece := range slices.Backward(pieces[:last]) {
		var conditions []*expr.Expr
		for _, c := range piece.Where {
			conditions = append(conditions,
				expr.New(c.Relation, expr.Linear(0, c.Form, w.columns), expr.Number(c.Bound)))
		}
		e = expr.Choose(expr.Joined(expr.And, conditions...), w.table(piece.Table, i), e)
	}
	return w.listed(exceptions, w.columns, e)
}

// listed gives the answers of some cases, whose values are those of some numbers, and otherwise that of rest.
func (w writer) listed(cases []Case, numbers []*expr.Expr, rest *expr.Expr) *expr.Expr {
	tuples := map[int][][]int{}
	for _, c := range cases {
		tuples[c.Answer] = append(tuples[c.Answer], c.Values)
	}
	for _, answer := range slices.Backward(slices.Sorted(maps.Keys(tuples))) {
		rest = expr.Choose(expr.Among(tuples[answer], numbers...), expr.Answer(w.Question, answer), rest)
	}
	return rest
}

// table writes out the table of a piece, or lists its unusual answers.
func (w writer) table(t Table, piece int) *expr.Expr {
	var keys []*expr.Expr
	for _, key := range t.Keys {
		keys = append(keys, expr.New(expr.Modulo, expr.Linear(0, key.Form, w.columns), expr.Number(key.Modulus)))
	}
	if t.isDense() && w.Sense != input.Choice {
		rows := slices.Collect(slices.Chunk(t.Answers, t.Keys[len(keys)-1].Modulus))
		entry := expr.Table("table"+strconv.Itoa(piece+1), rows, keys...)
		return library.If(w.Sense == input.Number, entry, expr.New(expr.Equal, entry, expr.Number(1)))
	}
	usual := Commonest(t.Answers)
	var unusual []Case
	for place, answer := range t.Answers {
		if answer != usual {
			unusual = append(unusual, Case{Values: t.Residues(place), Answer: answer})
		}
	}
	return w.listed(unusual, keys, expr.Answer(w.Question, usual))
}

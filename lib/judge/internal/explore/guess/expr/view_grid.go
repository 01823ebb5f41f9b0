package expr

import (
	"fmt"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// GridViews makes the views of one Grid or Board among some columns.
type GridViews struct {
	Columns input.Columns
	Column  int
}

// A Direction is a way to cut a grid into lines; see library.Lines.
type Direction struct {
	name, means  string
	down, across int
}

// The directions.
var (
	Rows          = Direction{name: "rows"}
	Columns       = Direction{name: "columns", across: 1}
	Diagonals     = Direction{name: "diagonals", down: -1, across: 1, means: "one j - i, from the bottom left"}
	Antidiagonals = Direction{name: "antidiagonals", down: 1, across: 1, means: "one i + j, from the top left"}
)

func (g GridViews) grid() input.Column { return g.Columns[g.Column] }

// line returns the columns of an expression in one line.
func (g GridViews) line() input.Columns {
	c := g.grid()
	line := input.Column{Name: freeName(g.Columns.Names(), "line"), Kind: input.List, Values: c.Values}
	line.Lengths.Hi = c.Lengths.Hi
	if c.Kind == input.Board {
		line.Values = input.Range{Lo: 0, Hi: 255}
	}
	return input.Columns{line}
}

// Line returns the list that the body of Each reads.
func (g GridViews) Line() *Expr {
	return &Expr{Op: Column, isList: true, isLetter: g.grid().Kind == input.Board}
}

// Each returns the list of a number for each line.
func (g GridViews) Each(d Direction, body *Expr) *Expr {
	line, lines := g.line(), d.name+"("+g.grid().Name+")"
	v := &View{Name: fmt.Sprintf("[%s for %s in %s]", body.Text(line), line[0].Name, lines), IsList: true}
	v.Cost = costs[d.name] + body.Cost() - g.Line().Cost()
	v.Definition = newInWords(input.Question{Columns: line}).notes(body)
	if d.means != "" {
		v.Definition = append(v.Definition, fmt.Sprintf("Each of the %s has the cells with %s.", lines, d.means))
	}
	v.Terms = func(env *Env) ([]int, bool) {
		all, inner := input.Rows(env.Input[g.Column]), &Env{Input: input.Input{nil}}
		if d != Rows {
			all = library.Lines(all, d.down, d.across)
		}
		terms := library.EachLine(all, func(line []int) int {
			inner.Input[0] = line
			return body.Eval(inner)
		})
		return terms, env.leave(inner)
	}
	v.Code = func(f *guess.Function) string {
		all, inner := g.grid().Code(), newInGo(f, scaleOf(line))
		if d != Rows {
			all = fmt.Sprintf("termLines(%s, %d, %d)", all, d.down, d.across)
		}
		inner.noteTimes(body)
		return fmt.Sprintf("termEachLine(%s, func(%s []int) int { return %s })", all, line[0].Name, inner.whole(body))
	}
	v.bounds = func(s scale) interval { return scaleOf(GridViews{s.columns, g.Column}.line()).bounds(body) }
	e := v.Expr()
	e.isLetter = body.isLetter
	return e
}

// Cells returns three lists side by side: the cells row by row, the row of each, and its column.
func (g GridViews) Cells() (lists []*Expr) {
	for k, name := range []string{"cells", "cell_rows", "cell_columns"} {
		c := call{name: name, arguments: []string{g.grid().Name}, means: []string{
			"lists the cells, row by row",
			"lists the row of each cell, from 0",
			"lists the column of each cell, from 0",
		}[k]}
		e := c.list(func(env *Env) ([]int, bool) {
			pick := func(cell, i, j int) int { return [...]int{cell, i, j}[k] }
			return library.EachCell(input.Rows(env.Input[g.Column]), pick), true
		})
		e.View.Code = func(*guess.Function) string {
			picked := []string{"cell", "i", "j"}[k]
			return fmt.Sprintf("termEachCell(%s, func(cell, i, j int) int { return %s })", g.grid().Code(), picked)
		}
		lists = append(lists, e)
	}
	lists[0].isLetter = g.Line().isLetter
	lists[0].within(func(s scale) interval { return scaleOf(GridViews{s.columns, g.Column}.line()).leaf(g.Line()) })
	return lists
}

// Height returns the number of rows.
func (g GridViews) Height() *Expr {
	return call{name: "len", helper: "len", arguments: []string{g.grid().Name}}.
		number(func(env *Env) ([]int, bool) { return []int{len(input.Rows(env.Input[g.Column]))}, true })
}

// Width returns the length of the longest row.
func (g GridViews) Width() *Expr {
	lengths := g.Each(Rows, New(Length, g.Line()))
	e := call{name: "width", arguments: []string{g.grid().Name}, means: "is the length of the longest row"}.
		number(func(env *Env) ([]int, bool) { return []int{library.Greatest(lengths.Terms(env))}, true })
	e.View.Code = func(f *guess.Function) string { return "termGreatest(" + lengths.View.Code(f) + ")" }
	return e
}

// Totals returns for each line in a direction its sum, or how often it has each letter.
func (g GridViews) Totals(d Direction) (lists []*Expr) {
	if g.grid().Kind == input.Grid {
		return []*Expr{g.Each(d, New(Sum, g.Line()))}
	}
	for _, letter := range Letters(g.grid()) {
		lists = append(lists, g.Each(d, New(Count, New(Equal, g.Line(), Leaf(Letter, int(letter[0]))))))
	}
	return lists
}

// Summaries returns what an editorial would read off each line in a direction.
func (g GridViews) Summaries(d Direction) []*Expr {
	line, lists := g.Line(), g.Totals(d)
	length, two := New(Length, line), Number(2)
	bodies := []*Expr{length, New(First, line), New(Last, line)}
	if !line.isLetter {
		bodies = append(bodies, New(Least, line), New(Greatest, line), New(XorAll, line),
			New(lastButOne, New(Sorted, line)),
			// Players who start from both ends share a line like this.
			New(Sum, New(Take, line, New(Divide, length, two))),
			New(Multiply, New(Modulo, length, two), New(Middle, line)))
	}
	for _, body := range bodies {
		lists = append(lists, g.Each(d, body))
	}
	return lists
}

func (g GridViews) all() []*Expr {
	return append([]*Expr{g.Height(), g.Width(), g.Cells()[0]}, append(g.Totals(Rows), g.Totals(Columns)...)...)
}

package expr

import (
	"fmt"
	"slices"
	"strings"

	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// A Recurrence gives each vertex of a tree a value, from those of its children.
type Recurrence struct {
	Root *Expr // a Vertex column, or 0
	// These are the variables that the expressions below may use.
	Vertex, Child, ChildValue *Expr
	Below                     *Expr // the list of what the vertex's children hand up

	Each  *Expr // what a child hands up
	Keeps *Expr // whether it does; nil if every child does
	Value *Expr // of a vertex
	Leaf  *Expr // the value if Below is empty, or nil if that is no special case

	columns input.Columns
}

// The variables of a Recurrence, in the order of their columns.
const (
	vertexVariable = iota
	childVariable
	childValueVariable
	belowVariable
	recurrenceVariables
)

// NewRecurrence returns a recurrence whose expressions are still to be set.
func NewRecurrence(columns input.Columns, root *Expr) Recurrence {
	r := Recurrence{Root: root, columns: WithVariables(columns, "v", "c", "value", "below")}
	own := len(columns)
	r.columns[own+belowVariable].Kind = input.List
	r.Vertex, r.Child = OfColumn(r.columns, own+vertexVariable), OfColumn(r.columns, own+childVariable)
	r.ChildValue, r.Below = OfColumn(r.columns, own+childValueVariable), OfColumn(r.columns, own+belowVariable)
	return r
}

func (r Recurrence) own() input.Columns { return r.columns[:len(r.columns)-recurrenceVariables] }

func (r Recurrence) parts() []*Expr {
	return slices.DeleteFunc([]*Expr{r.Each, r.Keeps, r.Value, r.Leaf}, func(e *Expr) bool { return e == nil })
}

// Values returns the list of every vertex's value, under some name and at some cost.
func (r Recurrence) Values(wish string, cost int) *Expr {
	name := freeName(r.columns.Names(), wish)
	tree := treeViews{r.columns, r.columns.Index(input.Tree)}
	v := &View{Name: name, Definition: r.definition(name), IsList: true, Cost: cost, Code: r.code}
	v.Terms = func(env *Env) ([]int, bool) {
		inner := env.inner(len(r.own()), recurrenceVariables)
		values, ok := tree.terms(func(t *game.Forest, _ input.Input) []int { return r.eval(t, inner) })(inner)
		return values, env.leave(inner) && ok
	}
	v.saved = Saved{Op: savedRecurrence, Name: wish, Value: len(r.own())}
	v.parts = []*Expr{r.Root, r.Each, r.Keeps, r.Value, r.Leaf}
	v.bounds = func(s scale) interval { return r.scale(s).variables[childValueVariable] }
	return v.Expr()
}

// scale returns that of the expressions. A fold is at most the sum of its terms' sizes, and 1 for each.
func (r Recurrence) scale(s scale) scale {
	vertices := span(0, s.length)
	inner := func(value interval) scale {
		return s.with(r.columns, vertices, vertices, value,
			s.with(r.columns, vertices, vertices, value, value).bounds(r.Each))
	}
	atZero, added := s.with(r.columns, vertices, vertices, interval{}, interval{}), 1.0
	for _, e := range r.parts() {
		added += atZero.bounds(e).size() - float64(Indicator(e.Has(Mex)))*(s.length-1)
		if e.slope(func(column int) bool { return column >= r.ChildValue.Value }) > 1 {
			return inner(endless)
		}
	}
	size := s.length * max(added, 1)
	if natural := inner(span(0, size)); natural.bounds(r.Value).lo >= 0 &&
		(r.Leaf == nil || natural.bounds(r.Leaf).lo >= 0) {
		return natural
	}
	return inner(span(-size, size))
}

func (r Recurrence) eval(t *game.Forest, inner *Env) []int {
	variables := inner.Input[len(r.own()):]
	order, parents := library.Rooted(t, r.Root.Eval(inner))
	values := make([]int, len(order))
	var waiting, waitFor []int
	for _, v := range slices.Backward(order) {
		others := library.Others(waitFor, v)
		variables[vertexVariable][0], variables[belowVariable] = v, waiting[others:]
		if r.Leaf != nil && others == len(waiting) {
			values[v] = r.Leaf.Eval(inner)
		} else {
			values[v] = r.Value.Eval(inner)
		}
		waiting, waitFor = waiting[:others], waitFor[:others]
		variables[vertexVariable][0], variables[childVariable][0], variables[childValueVariable][0] = parents[v], v, values[v]
		if parents[v] >= 0 && (r.Keeps == nil || r.Keeps.Holds(inner)) {
			waiting, waitFor = append(waiting, r.Each.Eval(inner)), append(waitFor, parents[v])
		}
	}
	return values
}

func (r Recurrence) definition(name string) []string {
	columns := slices.Clone(r.columns)
	w := newInWords(input.Question{Columns: columns})
	v, c := w.whole(r.Vertex), w.whole(r.Child)
	columns[r.ChildValue.Value].Name = name + "[" + c + "]"
	below := fmt.Sprintf("%s for each child %s of %s", w.whole(r.Each), c, v)
	if r.Keeps != nil {
		below += " with " + w.whole(r.Keeps)
	}
	columns[r.Below.Value].Name = below
	tree := columns[columns.Index(input.Tree)].Name
	lines := []string{
		fmt.Sprintf("where, with %s rooted at %s, each vertex %s has the value", tree, w.whole(r.Root), v),
	}
	lines = append(
		lines,
		w.cases(r.Value, "  ", func(e *Expr) []string { return []string{name + "[" + v + "] = " + w.whole(e)} })...)
	switch {
	case r.Leaf != nil:
		lines = append(lines, fmt.Sprintf("  but %s[%s] = %s if there is no such child", name, v, w.whole(r.Leaf)))
	case r.Value.Has(Least) || r.Value.Has(Greatest):
		lines = append(lines, "  with 0 as the max or min of nothing")
	}
	return append(lines, w.notes(r.parts()...)...)
}

// code declares one loop from the leaves up. What the children hand up waits on a stack until their parent's turn.
func (r Recurrence) code(f *guess.Function) string {
	columns := f.Columns[:len(r.own())]
	return declareLoop(f, columns, "Values", "returns the value of each vertex.", input.Terms, func(f *guess.Function) {
		g := loopWriter(f, r.scale(scaleOf(columns)), r.parts()...)
		value, keeps := r.Value, "VERTEX >= 0"
		if r.Leaf != nil {
			value = New(If, New(Equal, New(Length, r.Below), Number(0)), r.Leaf, value)
		}
		if r.Keeps != nil {
			keeps += " && " + g.write(r.Keeps, levelAnd)
		}
		names := []string{
			"VERTEX", g.whole(r.Vertex), "CHILD", g.whole(r.Child),
			"GIVEN", g.whole(r.ChildValue), "BELOW", g.list(r.Below, true),
		}
		for _, local := range []string{"order", "parents", "values", "waiting", "waitFor", "others", "at"} {
			names = append(names, strings.ToUpper(local), f.Local(local))
		}
		frame := strings.NewReplacer(names...)
		tree := columns[columns.Index(input.Tree)].Name
		f.Linef(frame.Replace(recurrenceSource), tree, g.whole(r.Root), g.whole(value),
			strings.Replace(keeps, "VERTEX", g.whole(r.Vertex), 1), g.whole(r.Each))
	})
}

const recurrenceSource = `ORDER, PARENTS := termRooted(%s, %s)
VALUES := make([]int, len(ORDER))
var WAITING, WAITFOR []int // what the children hand up, and to which vertices
for AT := len(ORDER) - 1; AT >= 0; AT-- {
	VERTEX := ORDER[AT]
	OTHERS := termOthers(WAITFOR, VERTEX)
	BELOW := WAITING[OTHERS:]
	GIVEN := %s
	VALUES[VERTEX] = GIVEN
	WAITING, WAITFOR = WAITING[:OTHERS], WAITFOR[:OTHERS]
	CHILD := VERTEX
	VERTEX = PARENTS[CHILD]
	if %s {
		WAITING, WAITFOR = append(WAITING, %s), append(WAITFOR, VERTEX)
	}
}
return VALUES`

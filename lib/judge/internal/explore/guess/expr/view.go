package expr

import (
	"fmt"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// A View is a leaf that is worked out from the columns: the depths of a tree, the result of one pass, or a user's hint.
type View struct {
	Name       string   // as a formula reads, such as "depths(t)"
	Definition []string // lines for the formula's statement, unless the name says it all
	IsList     bool     // otherwise it has one term
	IsHint     bool
	Cost       int
	// Terms returns its value at an input, or false if it has none there.
	Terms func(env *Env) ([]int, bool)
	// Code returns it as a Go expression in f's parameters, an int or a []int, and declares what that needs.
	Code func(f *guess.Function) string

	// A loop is saved as this, with its parts as the arguments.
	saved Saved
	parts []*Expr

	source *Expr                  // if it is not nil, the view has a term for each of its terms
	bounds func(s scale) interval // of its terms; nil if nothing is known
}

// Expr returns the view as an expression.
func (v *View) Expr() *Expr { return &Expr{Op: Viewed, View: v, isList: v.IsList} }

// ViewsOf returns the lists and numbers that an editorial would read off a column, its size first.
// Each takes O(n) time.
func ViewsOf(columns input.Columns, i int) []*Expr {
	switch columns[i].Kind {
	case input.Word:
		return WordViews{columns, i}.all()
	case input.Grid, input.Board:
		return GridViews{columns, i}.all()
	case input.Tree:
		return treeViews{columns, i}.all()
	}
	return nil
}

// A call describes a view that is one call of a helper. Its terms are from 0 to the input's length.
type call struct {
	name, helper string
	arguments    []string // as Go
	means        string
}

func (c call) list(terms func(env *Env) ([]int, bool)) *Expr {
	arguments := "(" + strings.Join(c.arguments, ", ") + ")"
	v := &View{
		Name: c.name + arguments, IsList: true, Cost: costs[c.name], Terms: terms,
		Code:   func(*guess.Function) string { return c.helper + arguments },
		bounds: func(s scale) interval { return span(0, s.length) },
	}
	if c.means != "" {
		v.Definition = []string{fmt.Sprintf("%s %s.", v.Name, c.means)}
	}
	return v.Expr()
}

func (c call) number(terms func(env *Env) ([]int, bool)) *Expr {
	v := c.list(terms).View
	v.IsList = false
	return v.Expr()
}

// within sets the bounds of a view.
func (e *Expr) within(bounds func(s scale) interval) *Expr {
	e.View.bounds = bounds
	return e
}

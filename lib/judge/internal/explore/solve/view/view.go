// Package view gives the lists and numbers that an editorial would read off a word or a tree.
// A new view is a helper, and a line in word.go or tree.go.
package view

import (
	"embed"
	"fmt"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

//go:embed helpers.go
var helperFiles embed.FS

var helpers = guess.NewLibrary(helperFiles)

// All returns the views of some columns. Each takes O(n) time.
func All(columns input.Columns) (views []guess.View) {
	for i, c := range columns {
		switch c.Kind {
		case input.Word:
			views = append(views, ofWord(c, i)...)
		case input.Tree:
			views = append(views, ofTree(columns, i)...)
		}
	}
	return views
}

// A spec describes a view whose terms are from 0 to the input's length.
type spec struct {
	name, means string
	cost        int
	code        string // a call of a helper
	list        func(in input.Input) []int
	number      func(in input.Input) int // if it is no list
}

func (s spec) view() guess.View {
	v := guess.View{Name: s.name, IsList: s.list != nil, Cost: s.cost, Most: func(length, _ float64) float64 { return length }}
	if s.means != "" {
		v.Definition = []string{fmt.Sprintf("%s %s.", s.name, s.means)}
	}
	v.Terms = func(in input.Input) ([]int, bool) {
		if v.IsList {
			return s.list(in), true
		}
		return []int{s.number(in)}, true
	}
	v.Code = func(f *guess.Function) string {
		f.Use(helpers)
		return s.code
	}
	return v
}

func viewsOf(specs []spec) (views []guess.View) {
	for _, s := range specs {
		views = append(views, s.view())
	}
	return views
}

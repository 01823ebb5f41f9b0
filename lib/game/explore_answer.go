// Needs: explore.go, explore_position.go, explore_serve.go, forest.go, graph.go, list.go, list_sorted.go, rule.go

package game

import (
	"fmt"
	"reflect"
	"runtime"
)

// ExploreAnswer is the whole main of a rule.go: it hands a brute force to `judge.sh explore`,
// which seeks a fast function with the same signature. answer has up to six parameters, each
// an int, a bool, a []int, a string, a grid as [][]int or []string, or a *Forest that is one tree
// with the root 0. It returns a bool, an int, or one of a few strings. It may be as slow as it likes,
// but must not keep anything from one call that misleads the next. Numbers and lengths start from 1.
func ExploreAnswer(answer any, settings ...ExploreSetting) {
	server := exploreServer{settings: settings}
	f := reflect.ValueOf(answer)
	if f.Kind() != reflect.Func || f.IsNil() || f.Type().NumOut() != 1 {
		server.fault = fmt.Sprintf("ExploreAnswer needs a function that returns one answer, not a %T", answer)
	} else {
		function := server.function(f)
		server.columns, server.call, server.report = function.columns, function.call, function.report
		server.settings = append(server.settings, ExploreSetting("answer "+function.description))
	}
	server.run()
}

// ExploreHint gives explore a column of your own to build formulas with. hint is a named
// function with the parameters that term is to have, and returns an int or a []int.
// It must be fast, since term may call it.
func ExploreHint(hint any) ExploreSetting {
	var server exploreServer
	f := reflect.ValueOf(hint)
	if f.Kind() != reflect.Func || f.IsNil() || f.Type().NumOut() != 1 {
		return ExploreSetting(fmt.Sprintf("fault %q", fmt.Sprintf("ExploreHint needs a function that returns one value, not a %T", hint)))
	}
	function := server.function(f)
	exploreHints = append(exploreHints, function)
	return ExploreSetting(fmt.Sprintf("hint %s %d", function.description, len(exploreHints)))
}

// function returns the way to call f. Its description has its name, its line, and the kinds of its result and parameters.
func (s *exploreServer) function(f reflect.Value) exploreFunction {
	var function exploreFunction
	var arguments []reflect.Value
	kinds := ""
	for i := 0; i < f.Type().NumIn(); i++ {
		argument := reflect.New(f.Type().In(i)).Elem()
		arguments = append(arguments, argument)
		function.columns = append(function.columns, s.parameter(argument))
		kinds += function.columns[i].kind + ";"
	}
	result := reflect.New(f.Type().Out(0)).Elem()
	column := s.parameter(result)
	function.call = func() { result.Set(f.Call(arguments)[0]) }
	function.report = column.write
	if f.Type().IsVariadic() {
		kinds = "..."
	}
	code := runtime.FuncForPC(f.Pointer())
	_, line := code.FileLine(code.Entry())
	function.description = fmt.Sprintf("%q %d %q %q", code.Name(), line, column.kind, kinds)
	return function
}

// parameter returns the column that reads and writes v. For a type that is not taken, only its kind is set.
func (s *exploreServer) parameter(v reflect.Value) exploreColumn {
	switch at := v.Addr().Interface().(type) {
	case *int, *bool, *string:
		return s.split(v, "")[0]
	case *[]int:
		return exploreTermsColumn("", "list", func(terms []int) { *at = terms }, func() []int { return *at })
	case *[][]int:
		return exploreGridColumn("grid", at, func(row []int) []int { return row })
	case *[]string:
		return exploreGridColumn("board", at, func(row []int) string { return string(exploreConvert[byte](row)) })
	case **Forest:
		set := func(parents []int) {
			g := NewGraph(len(parents), len(parents)-1)
			for child := 1; child < len(parents); child++ {
				g.Add(parents[child], child)
			}
			*at, _ = NewForest(g, 0)
		}
		return exploreTermsColumn("", "tree", set, func() []int { return (*at).Parent })
	}
	return exploreColumn{kind: "type " + v.Type().String()}
}

// exploreGridColumn returns a parameter that is sent as its cells, with a mark after each row.
func exploreGridColumn[Row []int | string](kind string, grid *[]Row, row func(cells []int) Row) exploreColumn {
	const rowEnd = -2e18 // no cell is so small
	set := func(terms []int) {
		*grid = nil
		from := 0
		for i, x := range terms {
			if x == rowEnd {
				*grid, from = append(*grid, row(terms[from:i:i])), i+1
			}
		}
	}
	return exploreTermsColumn("", kind, set, nil)
}

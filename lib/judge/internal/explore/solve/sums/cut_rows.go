package sums

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
)

// longestRow bounds the rows and words that are built for a part.
// The rules could not list the moves of a longer one in time.
const longestRow = 1 << 14

// A row reads a column as a list of numbers, each of which may be a part.
type row struct {
	columns input.Columns
	column  int
	terms   *expr.Expr
	blank   int                   // a term that has no move
	write   func(row []int) []int // gives the column's terms, or nil if they would be too many
}

func listCuts(columns input.Columns, i int) []*cut {
	r := row{columns: columns, column: i, terms: expr.OfColumn(columns, i), write: slices.Clone[[]int]}
	cuts := []*cut{r.byTerm(columns[i].Values)}
	if columns[i].Sorted {
		return cuts
	}
	cuts = slices.Concat(cuts, r.byPlace(expr.New(expr.Odd, r.terms)), r.byTermAndPlace(columns[i].Values))
	if columns[i].Values.Lo == 1 { // the rules may keep a stone in every heap
		r.blank = 1
		cuts = append(cuts, r.byTermAndPlace(columns[i].Values)...)
	}
	return cuts
}

// byTerm makes each term a part, wherever it stands.
func (r row) byTerm(values input.Range) *cut {
	build := func(parts []part, in input.Input) bool {
		var terms []int
		for _, p := range parts {
			terms = append(terms, p.args[0])
		}
		in[r.column] = r.write(terms)
		return in[r.column] != nil
	}
	return &cut{own: columnsBeside(r.columns, integer("n", values)), kinds: oneKind(r.terms), build: build}
}

// places returns the list of the terms' places, counted from 1 at one end.
func (r row) places(fromRight bool) *expr.Expr {
	length := expr.New(expr.Length, r.terms)
	if fromRight {
		return expr.New(expr.Subtract, length, expr.New(expr.Range, length))
	}
	return expr.New(expr.Next, expr.New(expr.Range, length))
}

func (r row) place(name string) input.Column {
	return integer(name, input.Range{Lo: 1, Hi: r.columns[r.column].Lengths.Hi + 1})
}

// fill sets the column to a row that is blank but at some places. It is at least so long.
func (r row) fill(in input.Input, fromRight bool, termAt map[int]int, length int) bool {
	for place := range termAt {
		length = max(length, place)
	}
	if length > longestRow {
		return false
	}
	terms := slices.Repeat([]int{r.blank}, length)
	for place, x := range termAt {
		terms[place-1] = x
	}
	if fromRight {
		slices.Reverse(terms)
	}
	in[r.column] = r.write(terms)
	return in[r.column] != nil
}

// byPlace makes a part of each token, whose value depends on its place, or on that and the length.
// Two tokens on one place cancel.
func (r row) byPlace(hasToken *expr.Expr) []*cut {
	own := columnsBeside(r.columns, r.place("i"), r.place("n"))
	placed := func(fromRight bool, numbers int) *cut {
		build := func(parts []part, in input.Input) bool {
			termAt, length := map[int]int{}, 0
			for _, p := range parts {
				termAt[p.args[0]] ^= 1
				length = max(length, p.args[numbers-1])
			}
			return parts[0].args[0] <= length && r.fill(in, fromRight, termAt, length)
		}
		args := []*expr.Expr{r.places(fromRight), expr.New(expr.Length, r.terms)}
		return &cut{own: own[:numbers], kinds: []kind{{own: args[:numbers], keeps: hasToken}}, build: build}
	}
	return []*cut{placed(false, 1), placed(true, 1), placed(false, 2)}
}

// byTermAndPlace makes each term a part whose value depends on its place too, as on a staircase.
func (r row) byTermAndPlace(values input.Range) (cuts []*cut) {
	for _, fromRight := range []bool{false, true} {
		build := func(parts []part, in input.Input) bool {
			termAt := map[int]int{}
			for _, p := range parts {
				termAt[p.args[1]] = p.args[0]
			}
			return len(termAt) == len(parts) && r.fill(in, fromRight, termAt, 0)
		}
		own := columnsBeside(r.columns, integer("n", values), r.place("i"))
		cuts = append(cuts, &cut{own: own, kinds: oneKind(r.terms, r.places(fromRight)), build: build})
	}
	return cuts
}

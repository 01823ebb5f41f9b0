package sums

import (
	"fmt"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

const valuesPerLine = 25 // of two digits, they fit a terminal

// A table has a part's value at every size that the ranges allow.
type table struct {
	from   int
	values []int
}

// wholeTable offers the cases themselves, if they fill the range of their one number.
func wholeTable(cases *input.Cases) (solve.Offer, bool) {
	const most = 5001 // values of two digits take 20 KB of source, and the least that a judge allows is 50 KB
	const bitsEach = 4
	from, values := cases.Run()
	sizes := cases.Columns[0].Values
	isWhole := len(values) > 0 && len(values) <= most && from == sizes.Lo && from+len(values) > sizes.Hi
	return solve.Offer{Guess: table{from: from, values: values}, Cost: bitsEach * len(values)}, isWhole
}

func (t table) Name() string { return "a table of every size" }

func (t table) Statement() []string {
	const shown = 4 * valuesPerLine
	lines := listValues("g", t.from, t.values[:min(len(t.values), shown)])
	if len(t.values) > shown {
		lines = append(lines, fmt.Sprintf("and so on, by a table up to %d", t.from+len(t.values)-1))
	}
	return lines
}

func (t table) At(in input.Input) (int, error) {
	i := in[0][0] - t.from
	if i < 0 || i >= len(t.values) {
		return 0, guess.ErrOutside
	}
	return t.values[i], nil
}

func (t table) Limits() guess.Limits { return guess.NoLimits }

func (t table) Write(f *guess.Function) {
	name := f.Global("Values")
	var rows strings.Builder
	for i := 0; i < len(t.values); i += valuesPerLine {
		row := t.values[i:min(i+valuesPerLine, len(t.values))]
		rows.WriteString(strings.ReplaceAll(spaced(row), " ", ", ") + ",\n")
	}
	f.Declare(fmt.Sprintf("var %s = []int{\n%s}", name, rows.String()))
	f.Linef("const first = %d", t.from)
	f.Return(fmt.Sprintf("%s[%s-first]", name, f.Column(0)))
}

func listValues(name string, from int, values []int) (lines []string) {
	for i := 0; i < len(values); i += valuesPerLine {
		row := values[i:min(i+valuesPerLine, len(values))]
		lines = append(lines, fmt.Sprintf("%s(%d..%d) = %s", name, from+i, from+i+len(row)-1, spaced(row)))
	}
	return lines
}

func spaced(values []int) string { return strings.Trim(fmt.Sprint(values), "[]") }

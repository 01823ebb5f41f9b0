package sums

import (
	"fmt"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/solve"
	"strings"
)

// This file gives the parts' values as they are, where they have no formula.

// wholeTable offers the cases themselves, if they fill the range of their one number.
func wholeTable(p solve.Problem) (solve.Offer, bool) {
	const most = 5001 // values of two digits take 20 KB of source, and the least that a judge allows is 50 KB
	from, values := p.Run()
	sizes := p.Columns[0].Values
	if len(values) == 0 || len(values) > most || from != sizes.Lo || from+len(values) <= sizes.Hi {
		return solve.Offer{}, false
	}
	e := expr.Table("values", [][]int{values}, expr.New(expr.Subtract, p.Arguments()[0], expr.Number(from)))
	return solve.Offer{Guess: p.Formula("", e), Cost: e.Cost()}, true
}

// A listing stands in for a function of which only the first values are known.
type listing struct {
	guess.Guess
	lines []string
}

func (l listing) Statement() []string { return l.lines }
func (listing) Limits() guess.Limits  { return guess.NoLimits }

// lead states the sum, with the first values of its parts.
func (s *study) lead(groups []*group) solve.Lead {
	var functions []*expr.Callee
	for _, g := range groups {
		functions = append(functions, expr.NewCallee(g.name, g.cases.Question, listing{lines: firstValues(g)}))
	}
	sum := expr.NewFormula(s.Question, s.whole(groups, functions))
	return solve.Lead{Heading: "The game seems to be a sum of parts", Lines: sum.Statement()}
}

const valuesPerLine = 25 // of two digits, they fit a terminal

// firstValues lists a group's values by size, on a line for each of the first values of the other numbers.
func firstValues(g *group) (lines []string) {
	const mostLines, mostValues = 8, 100 // in all, to fit a screen
	columns := g.cases.Columns
	if from, values := g.cases.Run(); len(values) > 0 {
		return listValues(g.name, from, values[:min(len(values), mostValues)])
	}
	var others []string
	from, rows := map[string]int{}, map[string][]int{}
	for i, value := range g.cases.Answers {
		in := g.cases.At(i)
		other := strings.ReplaceAll(columns[1:].Format(in[1:]), " ", ", ")
		if rows[other] == nil {
			others, from[other] = append(others, other), in[0][0]
		}
		if in[0][0] == from[other]+len(rows[other]) && len(rows[other]) < valuesPerLine {
			rows[other] = append(rows[other], value)
		}
	}
	for _, other := range others[:min(len(others), mostLines)] {
		last := from[other] + len(rows[other]) - 1
		lines = append(lines, fmt.Sprintf("%s(%d..%d, %s) = %s", g.name, from[other], last, other, spaced(rows[other])))
	}
	return lines
}

func listValues(name string, from int, values []int) (lines []string) {
	for i := 0; i < len(values); i += valuesPerLine {
		row := values[i:min(i+valuesPerLine, len(values))]
		lines = append(lines, fmt.Sprintf("%s(%d..%d) = %s", name, from+i, from+i+len(row)-1, spaced(row)))
	}
	return lines
}

func spaced(values []int) string { return strings.Trim(fmt.Sprint(values), "[]") }

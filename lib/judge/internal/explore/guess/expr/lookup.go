package expr

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// This file makes the operators that carry data: a set of tuples, and a table.

// Among returns the truth that some numbers are one of some tuples.
func Among(tuples [][]int, args ...*Expr) *Expr {
	if len(args) == 1 && len(tuples) == 1 {
		return New(Equal, args[0], Number(tuples[0][0]))
	}
	var said, keys []string
	has, cost := map[[input.MaxColumns]int]bool{}, 0
	key := func(tuple []int) (key [input.MaxColumns]int) {
		copy(key[:], tuple)
		return key
	}
	for _, tuple := range tuples {
		has[key(tuple)] = true
		said = append(said, inBrackets(joined(tuple, ", "), len(args)))
		keys = append(keys, "{"+joined(tuple, ", ")+"}: true")
		for _, x := range tuple {
			cost += 1 + bits.Len(uint(max(x, -x)))
		}
	}
	verbs := strings.TrimSuffix(strings.Repeat("%s, ", len(args)), ", ")
	is := func(verb, sign string, holds bool) *Op {
		return &Op{
			Cost: cost, text: inBrackets(verbs, len(args)) + verb + "{" + strings.Join(said, ", ") + "}",
			saved: Saved{Op: savedSet, Rows: tuples, Value: Indicator(holds)},
			many:  func(_ *Env, args []int) int { return Indicator(has[key(args)] == holds) },
			declare: func(f *guess.Function) string {
				name := f.Global("Set")
				f.Declare(fmt.Sprintf("var %s = map[[%d]int]bool%s", name, len(args), literal(keys, 6)))
				return fmt.Sprintf("%s%s[[%d]int{%s}]", sign, name, len(args), verbs)
			},
		}
	}
	op, opposite := opposites(is(" is in ", "", true), is(" is not in ", "!", false))
	opposite.isNegative = true
	return New(op, args...)
}

func inBrackets(text string, parts int) string {
	if parts == 1 {
		return text
	}
	return "(" + text + ")"
}

func joined(values []int, between string) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", between)
}

// literal puts Go values in curly brackets, with so many to a line.
func literal(items []string, perLine int) string {
	if len(items) <= perLine {
		return "{" + strings.Join(items, ", ") + "}"
	}
	text := "{\n"
	for line := range slices.Chunk(items, perLine) {
		text += strings.Join(line, ", ") + ",\n"
	}
	return text + "}"
}

// Table returns the entry of a table. It takes a row and a column, or only a column if there is one row.
func Table(name string, rows [][]int, args ...*Expr) *Expr {
	const perLine, mostShown = 25, 100 // numbers of two digits then fit a terminal, and a table fits a screen
	all := slices.Concat(rows...)
	indexes := strings.Repeat("[%s]", len(args))
	op := &Op{
		Kind:   lookup,
		text:   name + indexes,
		growth: looksUp,
		values: span(float64(slices.Min(all)), float64(slices.Max(all))),
	}
	op.Cost = len(all) * bits.Len(uint(len(slices.Compact(slices.Sorted(slices.Values(all))))-1))
	op.saved = Saved{Op: savedTable, Name: name, Rows: rows}
	var literals []string
	for i, row := range rows {
		literals = append(literals, literal(strings.Fields(joined(row, " ")), perLine))
		line := fmt.Sprintf("%s[%d] = %s", name, i, joined(row[:min(len(row), mostShown)], " "))
		if len(args) == 1 {
			line = name + strings.TrimPrefix(line, name+"[0]")
		}
		if len(row) > mostShown {
			line += fmt.Sprintf(" and %d more, which --go prints", len(row)-mostShown)
		}
		op.notes = append(op.notes, line)
	}
	op.many = func(env *Env, args []int) int {
		row, column := args[0]*(len(args)-1), args[len(args)-1]
		if row < 0 || row >= len(rows) || column < 0 || column >= len(rows[row]) {
			env.fail(guess.ErrOutside)
			return 0
		}
		return rows[row][column]
	}
	op.declare = func(f *guess.Function) string {
		global, value := f.Global("Table"), "[]int"+literals[0]
		if len(args) > 1 {
			value = "[][]int" + literal(literals, 1)
		}
		f.Declare(fmt.Sprintf("var %s = %s", global, value))
		return global + indexes
	}
	return New(op, args...)
}

// IsSet reports whether e is a truth that Among has made.
func (e *Expr) IsSet() bool { return e.Op.Kind == Test && e.Op.many != nil }

package input

import (
	"fmt"
	"strings"
)

// This file states the ranges of columns, in words and in Go.

// Code returns the Go of a column's terms: an int, or for a kind with a length, a []int.
func (c Column) Code() string { return fmt.Sprintf(c.Kind.Go.Terms, c.Name) }

func (c Column) lengthCode() string { return fmt.Sprintf(c.Kind.Go.Length, c.Name) }

// Ranges returns clauses that say what the ranges are, and for each column the Go condition that it breaks them.
func (c Columns) Ranges() (clauses, conditions []string) {
	for i, column := range c {
		words, isBroken := column.Kind.rangeOf(column)
		clauses = append(clauses, words)
		switch first := c[c.leader(i)]; {
		case first.Name != column.Name:
			clauses = append(clauses, fmt.Sprintf("len(%s) = len(%s)", column.Name, first.Name))
			isBroken = fmt.Sprintf("%s != %s || %s", column.lengthCode(), first.lengthCode(), isBroken)
		case column.Kind.HasLength && column.Kind.Row == nil:
			words, isOutside := column.Lengths.state("len("+column.Name+")", column.lengthCode())
			clauses, isBroken = append(clauses, words), isOutside+" || "+isBroken
		case column.Kind == Vertex:
			isBroken += fmt.Sprintf(" || %s >= %s", column.Name, c[c.Index(Tree)].lengthCode())
		}
		conditions = append(conditions, isBroken)
	}
	return clauses, conditions
}

// RangeText says in words what the ranges are.
func (c Columns) RangeText() string {
	clauses, _ := c.Ranges()
	return strings.Join(clauses, "; ")
}

// state says that something is in the range, and gives the Go condition that its code is not.
func (r Range) state(what, code string) (words, isBroken string) {
	words = fmt.Sprintf("%s <= %s <= %s", Power(r.Lo), what, Power(r.Hi))
	if r.Lo == r.Hi {
		words = what + " = " + Power(r.Lo)
	}
	return words, fmt.Sprintf("%s < %s || %[1]s > %[3]s", code, literal(r.Lo), literal(r.Hi))
}

func literal(n int) string { return strings.Replace(Power(n), "0^", "e", 1) }

// Power writes a large power of ten as 10^18, and any other number in full.
func Power(n int) string {
	const least = 100_000 // fewer zeros can be counted at a glance
	if n <= -least {
		return "-" + Power(-n)
	}
	if text := fmt.Sprint(n); n >= least && strings.TrimRight(text, "0") == "1" {
		return fmt.Sprint("10^", len(text)-1)
	}
	return fmt.Sprint(n)
}

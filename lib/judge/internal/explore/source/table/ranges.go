package table

import (
	"fmt"
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// This file works out the kind of position that a table is about: what holds in its every line, apart from being small.

// generalize gives the columns their ranges, and returns the cases in Normal form with what else holds of them all.
func generalize(cases *input.Cases, r *reading) (*input.Cases, []Fact) {
	seen := cases.Columns
	for i := range seen {
		measure(cases, i)
	}
	group(cases)
	facts := settleOrders(cases, r)

	normal := &input.Cases{Question: cases.Question}
	normal.Columns = slices.Clone(seen)
	for i, answer := range cases.Answers {
		normal.Add(seen.Normal(cases.At(i)), answer)
	}
	for i := range seen {
		facts = append(facts, widen(normal.Columns, i)...)
	}
	return normal, append(facts, otherFacts(normal, seen)...)
}

// everyCase reports whether all cases pass a test.
func everyCase(cases *input.Cases, passes func(in input.Input) bool) bool {
	for i := range cases.Len() {
		if !passes(cases.At(i)) {
			return false
		}
	}
	return true
}

// measure gives a column the ranges that its cases span.
func measure(cases *input.Cases, column int) {
	c, none := &cases.Columns[column], input.Range{Lo: math.MaxInt, Hi: math.MinInt}
	values, lengths, heights, widths := none, none, none, none
	stretch := func(r *input.Range, x int) { *r = input.Range{Lo: min(r.Lo, x), Hi: max(r.Hi, x)} }
	for i := range cases.Len() {
		terms := cases.At(i)[column]
		stretch(&lengths, len(terms))
		for _, x := range c.Cells(terms) {
			stretch(&values, x)
		}
		rows := input.Rows(terms)
		stretch(&heights, len(rows))
		for _, row := range rows {
			stretch(&widths, len(row))
		}
	}
	if c.Kind.HasValues && values != none {
		c.Values = values
	}
	if c.Kind.Row != nil {
		c.SetSides(heights, widths)
	} else if c.Kind.HasLength {
		c.Lengths = lengths
	}
	c.Distinct = c.Kind == input.List && lengths.Hi > 1 && everyCase(cases, func(in input.Input) bool {
		return len(library.Distinct(in[column])) == len(in[column])
	})
}

// group puts columns that always have one length in one Group.
func group(cases *input.Cases) {
	columns := cases.Columns
	for j := range columns {
		for i := range j {
			areFree := columns[i].Kind.HasLength && columns[j].Kind.HasLength && columns[j].Group == 0 &&
				columns[i].Kind.Row == nil && columns[j].Kind.Row == nil
			if areFree && everyCase(cases, func(in input.Input) bool { return len(in[i]) == len(in[j]) }) {
				columns[i].Group, columns[j].Group = i+1, i+1
			}
		}
	}
}

func isFalling(terms []int) bool {
	for i := 1; i < len(terms); i++ {
		if terms[i] > terms[i-1] {
			return false
		}
	}
	return true
}

// settleOrders marks a list that is always in order as Sorted. Beside a list of its length that is not,
// its terms have partners, so its order matters and is only a fact.
func settleOrders(cases *input.Cases, r *reading) (facts []Fact) {
	type order struct {
		name  string
		holds func(terms []int) bool
	}
	rising, falling := &order{name: "rising", holds: slices.IsSorted[[]int]}, &order{name: "falling", holds: isFalling}
	orders := make([]*order, len(cases.Columns))
	hasDisorder := map[int]bool{} // by Group
	for i, c := range cases.Columns {
		for _, o := range []*order{falling, rising} {
			if c.Kind == input.List && c.Lengths.Hi > 1 &&
				everyCase(cases, func(in input.Input) bool { return o.holds(in[i]) }) {
				orders[i] = o
			}
		}
		if orders[i] == nil && c.Group != 0 {
			hasDisorder[c.Group] = true
		}
	}
	for i, o := range orders {
		c := &cases.Columns[i]
		if o != nil && hasDisorder[c.Group] {
			facts = append(facts, Fact{Text: c.Name + " is in " + o.name + " order",
				Holds: func(in input.Input) bool { return o.holds(in[i]) }})
			continue
		}
		c.Sorted = o != nil
		if o == falling {
			r.addf("Every list %s falls, so its order is taken not to matter: a formula reads it in rising order.",
				c.Name)
		}
	}
	return facts
}

// widen lifts the upper ends of a column's ranges, unless they seem to be meant, and returns what is left
// beyond the least values.
func widen(columns input.Columns, column int) (facts []Fact) {
	c := &columns[column]
	add := func(format string, args ...any) {
		facts = append(facts, Fact{Text: fmt.Sprintf(format, args...), Holds: columns.Has})
	}
	// A column with one value or two is a constant or a flag.
	switch isCapped := c.Values.Hi <= c.Values.Lo+1; {
	case !c.Kind.HasValues:
	case isCapped && c.Kind.HasLength:
		add("no term of %s is above %d", c.Name, c.Values.Hi)
	case isCapped:
		add("%s <= %d", c.Name, c.Values.Hi)
	case c.Values.Lo < 0:
		c.Values = input.Range{Lo: -input.MaxNumber, Hi: input.MaxNumber}
	default:
		c.Values.Hi = input.MaxNumber
	}
	if c.Kind.Row != nil {
		for i, side := range c.Sides {
			if side.Lo < side.Hi {
				c.Sides[i].Hi = input.MaxLength
			}
		}
		c.SetSides(c.Sides[0], c.Sides[1])
	}
	if !c.Kind.HasLength || c.Kind.Row != nil {
		return facts
	}
	if c.Distinct {
		add("the values of %s are distinct", c.Name)
	}
	if c.Group != 0 && c.Group-1 != column {
		add("len(%s) = len(%s)", c.Name, columns[c.Group-1].Name)
	} else if c.Lengths.Lo == c.Lengths.Hi {
		add("len(%s) = %d", c.Name, c.Lengths.Lo)
	} else if c.Lengths.Lo > 1 {
		add("%s has at least %d terms", c.Name, c.Lengths.Lo)
	}
	if c.Lengths.Lo < c.Lengths.Hi {
		c.Lengths.Hi = input.MaxLength
	}
	return facts
}

package sums

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// heapCuts makes a part of each integer column that play changes, each of its own kind.
func heapCuts(p solve.Problem) []*cut {
	if len(p.Columns) < 2 {
		return nil
	}
	c := &cut{columns: p.Columns}
	changes, last := playOut(p)
	var heaps []int
	for i, column := range p.Columns {
		if changes[i] && column.Kind == input.Integer {
			heaps, c.kinds = append(heaps, i), append(c.kinds, oneKind(expr.OfColumn(p.Columns, i))...)
		} else {
			c.shared = append(c.shared, i)
		}
	}
	if len(heaps) < 2 || 1+len(c.shared) > mostArguments {
		return nil
	}
	values := p.Columns[heaps[0]].Values
	for _, i := range heaps {
		values = input.Range{Lo: min(values.Lo, p.Columns[i].Values.Lo), Hi: max(values.Hi, p.Columns[i].Values.Hi)}
	}
	c.own = columnsBeside(p.Columns, integer("n", values))
	c.build = func(parts []part, in input.Input) bool {
		for _, p := range parts {
			if in[heaps[p.kind]] != nil {
				return false
			}
			in[heaps[p.kind]] = []int{p.args[0]}
		}
		for _, i := range heaps {
			if in[i] == nil {
				in[i] = last[i]
			}
		}
		return true
	}
	return []*cut{c}
}

// playOut reports which integer columns the moves change, and returns a position where play has ended.
// Without rules it supposes that all change, and that the smallest case is such a position.
func playOut(p solve.Problem) (changes []bool, last input.Input) {
	const looks = 16 // cases from across the table, each of which should have most kinds of move
	const steps = 64 // play from the smallest case is short
	changes, last = slices.Repeat([]bool{p.Rules == nil}, len(p.Columns)), p.At(0)
	if p.Rules == nil {
		return changes, last
	}
	for look := range looks {
		in := p.At(look * min(p.Len(), mostCases) / looks)
		moves, _ := p.Rules.Moves(in)
		p.Meter.Spend(callWork + len(moves))
		for _, after := range slices.Concat(moves...) {
			for i := range changes {
				changes[i] = changes[i] || after[i][0] != in[i][0]
			}
		}
	}
	for range steps {
		moves, _ := p.Rules.Moves(last)
		if len(moves) == 0 || len(moves[0]) == 0 {
			break
		}
		last = moves[0][0]
	}
	return changes, last
}

// sideBySideCuts makes a part of the terms that lists of one length have at each place.
func sideBySideCuts(columns input.Columns, lists []int) []*cut {
	var own input.Columns
	var terms []*expr.Expr
	for _, i := range lists {
		list := columns[i]
		if list.Kind != input.List || list.Sorted || list.Group == 0 || list.Group != columns[lists[0]].Group ||
			len(lists) > mostArguments {
			return nil
		}
		own = columnsBeside(columns, append(own, integer(string("xyzw"[len(own)]), list.Values))...)
		terms = append(terms, expr.OfColumn(columns, i))
	}
	return []*cut{{
		own: own, kinds: oneKind(terms...),
		build: func(parts []part, in input.Input) bool {
			for j, i := range lists {
				for _, p := range parts {
					in[i] = append(in[i], p.args[j])
				}
			}
			return true
		},
	}}
}

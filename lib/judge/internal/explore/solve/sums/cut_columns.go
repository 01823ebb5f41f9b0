package sums

import (
	"fmt"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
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
			heaps, c.kinds = append(heaps, i), append(c.kinds, column.Name)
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
	c.split = func(in input.Input) (parts []part) {
		for kind, i := range heaps {
			parts = append(parts, newPart(kind, in[i][0]))
		}
		return parts
	}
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
	c.loop = func(f *guess.Function, add func(int, ...string) string) {
		for kind, i := range heaps {
			f.Linef("%s", add(kind, f.Column(i)))
		}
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
	var terms []string
	for _, i := range lists {
		list := columns[i]
		if list.Kind != input.List || list.Sorted || list.Group == 0 || list.Group != columns[lists[0]].Group || len(lists) > mostArguments {
			return nil
		}
		own = columnsBeside(columns, append(own, integer(string("xyzw"[len(own)]), list.Values))...)
		terms = append(terms, fmt.Sprintf("%s = %s[i]", own[len(own)-1].Name, list.Name))
	}
	return []*cut{{
		own: own, kinds: []string{""}, over: "the places i, with " + strings.Join(terms, " and "),
		split: func(in input.Input) []part {
			parts := make([]part, len(in[lists[0]]))
			for j, i := range lists {
				for at, x := range in[i][:min(len(in[i]), len(parts))] {
					parts[at].args[j] = x
				}
			}
			return parts
		},
		build: func(parts []part, in input.Input) bool {
			for j, i := range lists {
				for _, p := range parts {
					in[i] = append(in[i], p.args[j])
				}
			}
			return true
		},
		loop: func(f *guess.Function, add func(int, ...string) string) {
			at := f.Local("i")
			var args []string
			for _, i := range lists {
				args = append(args, f.Column(i)+"["+at+"]")
			}
			f.Linef("for %s := range %s {\n%s\n}", at, f.Column(lists[0]), add(0, args...))
		},
	}}
}

package sums

import (
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// longestRow bounds the rows and words that are built for a part. The rules could not list the moves of a longer one in time.
const longestRow = 1 << 14

// A row reads a column as a list of numbers, each of which may be a part.
type row struct {
	column      int
	values      input.Range
	most        int    // the greatest length
	noun, of    string // as in "the lengths n of the runs"
	isOfLengths bool
	blank       int // a term that has no move
	read        func(terms []int) []int
	write       func(row []int) []int // undoes read
	code        func(f *guess.Function) string
}

func (r row) called(name string) string { return "the " + r.noun + " " + name + " of " + r.of }

func same(terms []int) []int { return terms }

func listCuts(columns input.Columns, i int) []*cut {
	list := columns[i]
	r := row{
		column: i, values: list.Values, most: list.Lengths.Hi, noun: "terms", of: list.Name,
		read: same, write: same, code: func(*guess.Function) string { return list.Name },
	}
	cuts := []*cut{r.byTerm(columns)}
	if list.Sorted {
		return cuts
	}
	cuts = append(cuts, r.byPlace(columns, "the odd terms of "+list.Name)...)
	cuts = append(cuts, r.byTermAndPlace(columns)...)
	if list.Values.Lo == 1 { // the rules may keep a stone in every heap
		r.blank = 1
		cuts = append(cuts, r.byTermAndPlace(columns)...)
	}
	return cuts
}

// byTerm makes each term a part, wherever it stands.
func (r row) byTerm(columns input.Columns) *cut {
	own := columnsBeside(columns, integer("n", r.values))
	return &cut{
		own: own, kinds: []string{""}, over: r.called(own[0].Name),
		split: func(in input.Input) (parts []part) {
			for _, x := range r.read(in[r.column]) {
				parts = append(parts, newPart(0, x))
			}
			return parts
		},
		build: func(parts []part, in input.Input) bool {
			var terms []int
			for _, p := range parts {
				terms = append(terms, p.args[0])
			}
			return r.set(in, terms)
		},
		loop: func(f *guess.Function, add func(int, ...string) string) {
			x := f.Local("x")
			f.Linef("for _, %s := range %s {\n%s\n}", x, r.code(f), add(0, x))
		},
	}
}

// An end is where places are counted from, the nearest being 1.
type end string

const left, right end = "left", "right"

func (e end) place(index, length int) int {
	if e == left {
		return index + 1
	}
	return length - index
}

func (e end) index(place, length int) int {
	if e == left {
		return place - 1
	}
	return length - place
}

// eachPlace writes a loop over the row, whose body gets the code of a term, of its place and of the length.
func (r row) eachPlace(f *guess.Function, e end, body func(term, place, length string) string) {
	terms, i, x := f.Local("row"), f.Local("i"), f.Local("x")
	length, place := "len("+terms+")", i+"+1"
	if e == right {
		place = length + "-" + i
	}
	f.Linef("%s := %s\nfor %s, %s := range %[1]s {\n%[5]s\n}", terms, r.code(f), i, x, body(x, place, length))
}

// fill sets the column to a row that is blank but at some places. It is at least so long.
func (r row) fill(in input.Input, e end, termAt map[int]int, length int) bool {
	for place := range termAt {
		length = max(length, place)
	}
	if length > longestRow {
		return false
	}
	terms := slices.Repeat([]int{r.blank}, length)
	for place, x := range termAt {
		terms[e.index(place, length)] = x
	}
	return r.set(in, terms)
}

// set makes the column of a row, unless that would be a very long word.
func (r row) set(in input.Input, terms []int) bool {
	if r.isOfLengths && slices.Max(terms) > longestRow {
		return false
	}
	in[r.column] = r.write(terms)
	return true
}

// byPlace makes a part of each odd term, whose value depends on its place, or on that and the length. Two tokens on one place cancel.
func (r row) byPlace(columns input.Columns, odd string) []*cut {
	places := input.Range{Lo: 1, Hi: r.most}
	own := columnsBeside(columns, integer("i", places), integer("n", places))
	placed := func(e end, own input.Columns) *cut {
		over := fmt.Sprintf("the places %s of %s, counted from 1 at the %s", own[0].Name, odd, e)
		if len(own) == 2 {
			over += fmt.Sprintf(", of %s places in all", own[1].Name)
		}
		return &cut{
			own: own, kinds: []string{""}, over: over,
			split: func(in input.Input) (parts []part) {
				terms := r.read(in[r.column])
				for i, x := range terms {
					if x%2 != 0 {
						parts = append(parts, newPart(0, []int{e.place(i, len(terms)), len(terms)}[:len(own)]...))
					}
				}
				return parts
			},
			build: func(parts []part, in input.Input) bool {
				termAt, length := map[int]int{}, 0
				for _, p := range parts {
					termAt[p.args[0]] ^= 1
					length = max(length, p.args[len(own)-1])
				}
				return parts[0].args[0] <= length && r.fill(in, e, termAt, length)
			},
			loop: func(f *guess.Function, add func(int, ...string) string) {
				r.eachPlace(f, e, func(term, place, length string) string {
					return fmt.Sprintf("if %s%%2 != 0 {\n%s\n}", term, add(0, []string{place, length}[:len(own)]...))
				})
			},
		}
	}
	return []*cut{placed(left, own[:1]), placed(right, own[:1]), placed(left, own)}
}

// byTermAndPlace makes each term a part whose value depends on its place too, as on a staircase.
func (r row) byTermAndPlace(columns input.Columns) (cuts []*cut) {
	own := columnsBeside(columns, integer("n", r.values), integer("i", input.Range{Lo: 1, Hi: r.most}))
	for _, e := range []end{left, right} {
		cuts = append(cuts, &cut{
			own: own, kinds: []string{""},
			over: fmt.Sprintf("%s, each at its place %s, counted from 1 at the %s", r.called(own[0].Name), own[1].Name, e),
			split: func(in input.Input) (parts []part) {
				terms := r.read(in[r.column])
				for i, x := range terms {
					parts = append(parts, newPart(0, x, e.place(i, len(terms))))
				}
				return parts
			},
			build: func(parts []part, in input.Input) bool {
				termAt := map[int]int{}
				for _, p := range parts {
					termAt[p.args[1]] = p.args[0]
				}
				return len(termAt) == len(parts) && r.fill(in, e, termAt, 0)
			},
			loop: func(f *guess.Function, add func(int, ...string) string) {
				r.eachPlace(f, e, func(term, place, _ string) string { return add(0, term, place) })
			},
		})
	}
	return cuts
}

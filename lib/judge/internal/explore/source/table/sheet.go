package table

import (
	"cmp"
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

// A sheet holds cases by column, in the order of the text. A position may be there twice.
type sheet struct {
	fields  []*field
	answers []int
	lines   []int32 // of each case
	size    int     // about how many numbers it holds

	columns input.Columns // once they are settled
}

func (s *sheet) add(position []part, answer, line int) {
	for i, p := range position {
		if i == len(s.fields) {
			s.fields = append(s.fields, &field{label: p.label, isList: p.isList()})
		}
		s.size += s.fields[i].add(p)
	}
	s.answers, s.lines = append(s.answers, answer), append(s.lines, int32(line))
}

// settleColumns works out the kind and the name of each column.
// Skipped has the lines that were passed over, by their first letter.
func (s *sheet) settleColumns(names []string, skipped map[rune]place, r *reading) error {
	s.splitGrids(names)
	s.dropLabels()
	s.splitTuples(names)
	switch {
	case len(s.fields) == 0:
		return fmt.Errorf("line %d: this answer has no position before it, only words that are the same on every line",
			s.lines[0])
	case len(s.fields) > input.MaxColumns || len(s.fields) == input.MaxColumns && !slices.ContainsFunc(s.fields, func(f *field) bool { return f.isList }):
		return fmt.Errorf("line %d: a position may have up to %d integers, words or lists, and one more list",
			s.lines[0], input.MaxColumns-1)
	}
	s.columns = make(input.Columns, len(s.fields))
	for i, f := range s.fields {
		s.columns[i] = input.Column{Name: f.label, Kind: f.kind()}
		if len(names) == len(s.fields) {
			s.columns[i].Name = names[i]
		}
	}
	s.columns.Name()
	for i, f := range s.fields {
		if err := f.settle(&s.columns[i], s.lines, r); err != nil {
			return err
		}
	}
	for _, letter := range s.columns[0].Letters {
		if at, ok := skipped[letter]; ok && s.columns[0].Kind == input.Word {
			return at.errorf(
				"a line that begins like this is a comment or a rule, but the words have %q too; put them in quotes",
				letter)
		}
	}
	return nil
}

// dropLabels takes out the words that are the same on every line, as in "heap 5 wins: true".
// Each names the next column.
func (s *sheet) dropLabels() {
	for i, f := range s.fields[:len(s.fields)-1] {
		if f.isLabel() {
			s.fields[i+1].label = cmp.Or(s.fields[i+1].label, f.spellings[0])
		}
	}
	s.fields = slices.DeleteFunc(s.fields, (*field).isLabel)
}

// splitTuples makes integers of lists that all have one length, if they look like structs or the heading
// names each term.
func (s *sheet) splitTuples(names []string) {
	if len(s.fields) != 1 || !s.fields[0].isList {
		return
	}
	lists := s.fields[0].lists
	width := len(lists[0])
	isNamed, isStruct := width > 1 && len(names) == width, !s.fields[0].hasSquareBrackets && len(names) != 1
	if width == 0 || width >= input.MaxColumns || !isNamed && !isStruct ||
		slices.ContainsFunc(lists, func(list []int) bool { return len(list) != width }) {
		return
	}
	s.fields = make([]*field, width)
	terms := slices.Concat(lists...)
	for i := range s.fields {
		s.fields[i] = &field{numbers: every(terms, i, width)}
	}
}

func (s *sheet) at(i int32) input.Input {
	in := make(input.Input, len(s.fields))
	for column, f := range s.fields {
		in[column] = f.terms(i)
	}
	return in
}

func (s *sheet) compare(i, j int32) int {
	for _, f := range s.fields {
		a, b := f.terms(i), f.terms(j)
		if order := cmp.Or(cmp.Compare(len(a), len(b)), slices.Compare(a, b)); order != 0 {
			return order
		}
	}
	return 0
}

// distinct returns the numbers of the cases in the order of their positions, each position once.
func (s *sheet) distinct() ([]int32, error) {
	order := make([]int32, len(s.answers))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(i, j int32) int { return cmp.Or(s.compare(i, j), cmp.Compare(i, j)) })
	for k, j := range order[1:] {
		if i := order[k]; s.answers[i] != s.answers[j] && s.compare(i, j) == 0 {
			return nil, fmt.Errorf("line %d and line %d give the position %s different answers; does it lack a column?",
				s.lines[i], s.lines[j], s.columns.Brief(s.at(i)))
		}
	}
	return slices.CompactFunc(order, func(i, j int32) bool { return s.compare(i, j) == 0 }), nil
}

// cases returns the different cases. They are a sequence if they have one integer, with no gaps.
func (s *sheet) cases() (cases *input.Cases, isSequence bool, err error) {
	order, err := s.distinct()
	if err != nil {
		return nil, false, err
	}
	if n := s.fields[0].numbers; s.columns.IsOneNumber() && n[order[0]] >= 0 &&
		n[order[len(order)-1]]-n[order[0]] == len(order)-1 {
		terms := make([]int, len(order))
		for k, i := range order {
			terms[k] = s.answers[i]
		}
		return sequenceCases(s.columns[0].Name, n[order[0]], terms), true, nil
	}
	if len(order) > MaxCases {
		return nil, false, fmt.Errorf("the table has more than %d cases", MaxCases)
	}
	cases = &input.Cases{Question: input.Question{Columns: s.columns}}
	for _, i := range order {
		cases.Add(s.at(i), s.answers[i])
	}
	return cases, false, nil
}

// splitGrids makes a column of each row, where a grid always has the same few rows and the heading does not name it.
// So Go prints an array of lists.
func (s *sheet) splitGrids(names []string) {
	var fields []*field
	for _, f := range s.fields {
		hasOtherHeight := func(rows []part) bool {
			return len(rows) != len(f.grids[0]) || rows[0].isList() != f.grids[0][0].isList()
		}
		if f.grids == nil || len(names) == len(s.fields) || slices.ContainsFunc(f.grids, hasOtherHeight) {
			fields = append(fields, f)
			continue
		}
		for i, first := range f.grids[0] {
			row := &field{isList: first.isList()}
			for _, rows := range f.grids {
				row.add(rows[i])
			}
			fields = append(fields, row)
		}
	}
	s.fields = fields
}

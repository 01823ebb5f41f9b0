package table

import (
	"errors"
	"fmt"
	"slices"
)

// This file finds the numbers that are no terms, in a table that has only numbers: indexes, a count, or the rows of a grid.

// fewestRows is how many rows it takes to tell a layout from chance.
const fewestRows = 4

// ErrGrid is the refusal of a table that seems to be one of two heaps.
var ErrGrid = errors.New(`this looks like a table of two heaps, not one sequence: add --grid, or print a case to a line, as "x y : value"; ` +
	"if it is one sequence, print it on one line")

// Settle works out the layout of a table that Read has given as terms, and takes out what is no term.
func (t *Table) Settle() error {
	if t.Cases != nil || t.Indexed {
		return nil
	}
	if t.looksLikeDigits() {
		return errors.New("the numbers look like rows of digits; put spaces between terms, and no zeros in front")
	}
	rows := t.Rows()
	if len(rows) > 1 && len(rows[0]) == 1 && len(rows[1]) > 1 {
		below := []int{len(t.Terms) - 1, len(rows) - 1}
		if count := t.Terms[0]; !slices.Contains(below, count) && !slices.Contains(below, count+1) {
			return ErrGrid
		}
		t.notef("The first number, %d, is read as a count and no term.", t.Terms[0])
		t.Terms, t.rowEnds, rows = t.Terms[1:], t.rowEnds[1:], rows[1:]
		for i := range t.rowEnds {
			t.rowEnds[i]--
		}
	}
	width := t.Width()
	switch {
	case width == 2 && len(rows) >= fewestRows:
		return t.settlePairs(rows)
	case width > 2 && width <= MaxInts+1 && len(rows) >= 2*fewestRows && isEnumeration(rows):
		t.notef("The last number of each line is read as the answer, and the others as the position.")
		return t.settleRows(rows, func(row []int) ([]int, int) { return row[:width-1], row[width-1] })
	case t.nested && len(rows) > 1 || len(rows) >= fewestRows && isTriangle(rows):
		return ErrGrid
	}
	return nil
}

// looksLikeDigits reports whether the terms are all as long, and have zeros in front or use very few digits.
func (t Table) looksLikeDigits() bool {
	const shortestPadded, shortestPlain, mostDigits = 3, 6, 5
	width := t.widths[0]
	if width < shortestPadded || t.widths[1] > width {
		return false
	}
	used := map[rune]bool{}
	for _, term := range t.Terms[:min(len(t.Terms), 1000)] {
		for _, digit := range fmt.Sprint(term) {
			used[digit] = true
		}
	}
	return t.padded || width >= shortestPlain && len(used) <= mostDigits && !used['-'] && !t.bracketed
}

// Width returns the length of the rows if there are several, and all but perhaps the last have the same. Otherwise it returns 0.
func (t Table) Width() int {
	if len(t.rowEnds) < 2 {
		return 0
	}
	width := int(t.rowEnds[0])
	for i, end := range t.rowEnds {
		if int(end) != (i+1)*width && (i < len(t.rowEnds)-1 || int(end) > (i+1)*width) {
			return 0
		}
	}
	return width
}

// every returns values[first], values[first+step] and so on.
func every(values []int, first, step int) (picked []int) {
	for i := first; i < len(values); i += step {
		picked = append(picked, values[i])
	}
	return picked
}

// stepOf returns what each value adds to the one before, or 0 if that varies.
func stepOf(values []int) int {
	if len(values) < fewestRows {
		return 0
	}
	for i := 2; i < len(values); i++ {
		if values[i]-values[i-1] != values[1]-values[0] {
			return 0
		}
	}
	return values[1] - values[0]
}

func isMonotone(values []int) bool {
	rising, falling := true, true
	for i := 1; i < len(values); i++ {
		rising, falling = rising && values[i] > values[i-1], falling && values[i] < values[i-1]
	}
	return rising || falling
}

func (t *Table) settlePairs(rows [][]int) error {
	columns := [][]int{every(t.Terms, 0, 2), every(t.Terms, 1, 2)}
	// The indexes of a printed map are in no order.
	candidates := append(columns, slices.Sorted(slices.Values(columns[0])))
	if at := slices.IndexFunc(candidates, func(c []int) bool { return stepOf(c) == 1 || stepOf(c) == -1 }); at >= 0 && len(t.Terms)%2 == 0 {
		i := at % 2
		t.notef("The %s number of each line is read as n, and the other as a(n).", []string{"first", "second"}[i])
		return t.settleRows(rows, func(row []int) ([]int, int) { return row[i : i+1], row[1-i] })
	}
	if (isMonotone(columns[0]) || isMonotone(columns[1])) && !isMonotone(t.Terms) {
		return errors.New(`a column looks like indexes, but they do not go up by 1; print each line as "n : value", or the terms alone on one line`)
	}
	return nil
}

// settleRows makes a case of each row.
func (t *Table) settleRows(rows [][]int, split func(row []int) (position []int, answer int)) error {
	first, _ := split(rows[0])
	cases := &Cases{Columns: make(Columns, len(first))}
	cases.Columns.Name()
	lines := make([]int32, len(rows))
	for i, row := range rows {
		position, answer := split(row)
		cases.Add(Position{Ints: position}, answer)
		lines[i] = int32(i + 1)
	}
	return t.settleCases(cases, lines)
}

// isEnumeration reports whether the rows, without their last numbers, are what nested loops print.
func isEnumeration(rows [][]int) bool {
	last, repeats := len(rows[0])-1, 0
	for i := 1; i < len(rows); i++ {
		if len(rows[i]) <= last || slices.Compare(rows[i-1][:last], rows[i][:last]) >= 0 {
			return false
		}
		if rows[i-1][0] == rows[i][0] {
			repeats++
		}
	}
	return 2*repeats >= len(rows)
}

func isTriangle(rows [][]int) bool {
	lengths := make([]int, len(rows))
	for i, row := range rows {
		lengths[i] = len(row)
	}
	return stepOf(lengths) != 0
}

// A Doubt is another way to read a table's numbers. The table stands only if its pattern is no harder to state than that of Terms.
type Doubt struct {
	Terms []int
	Cause error
}

// Doubts returns the other readings of a settled sequence, which its layout alone cannot rule out.
func (t Table) Doubts() (doubts []Doubt) {
	if t.Indexed || len(t.Terms) < 2*fewestRows {
		return nil
	}
	doubt := func(terms []int, cause string) { doubts = append(doubts, Doubt{terms, errors.New(cause)}) }
	if count := t.Terms[0]; !t.bracketed && (count == len(t.Terms)-1 || count == len(t.Terms)-2) {
		doubt(t.Terms[1:], fmt.Sprintf("the first number, %d, looks like the number of terms: leave it out, or if it is a term, put the table in brackets", count))
	}
	even, odd := every(t.Terms, 0, 2), every(t.Terms, 1, 2)
	for _, pair := range [][2][]int{{even, odd}, {odd, even}} {
		// 0 0 1 1 2 2 is far more often n/2 than the values of Nim with their indexes.
		if step := stepOf(pair[0]); (step == 1 || step == -1) && !t.bracketed && !slices.Equal(even[:len(odd)], odd) {
			doubt(pair[1], `every other number looks like an index: print each line as "n : value", or if all are terms, put the table in brackets`)
		}
	}
	rows := t.Rows()
	if len(rows) < 2 || len(rows[0]) < 3 {
		return doubts
	}
	if stepOf(rows[0]) == 1 {
		doubt(t.Terms[len(rows[0]):], "the first row looks like column numbers: leave it out, or if it holds terms, print all on one line")
	}
	var labels, rest []int
	for _, row := range rows[1:] {
		labels, rest = append(labels, row[0]), append(rest, row[1:]...)
	}
	if stepOf(labels) != 0 {
		doubt(rest, `each row seems to begin with its number: print each line as "n : value", or the terms alone, or add --grid for two heaps`)
	}
	return doubts
}

// IsSymmetric reports whether the rows stay the same when they are exchanged with the columns, as those of two heaps often do.
func (t Table) IsSymmetric() bool {
	width := t.Width()
	side := min(width, len(t.Terms)/max(width, 1))
	for i := range side {
		for j := range i {
			if t.Terms[i*width+j] != t.Terms[j*width+i] {
				return false
			}
		}
	}
	return side >= fewestRows
}

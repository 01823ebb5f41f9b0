package table

import (
	"errors"
	"fmt"
	"slices"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/explore/input"
)

// This file finds the numbers that are no terms, in a table that has only numbers: indexes, a count, or
// the rows of a grid.

// fewestRows is how many rows it takes to tell a layout from chance.
const fewestRows = 4

var errGrid = errors.New(
	`this looks like a table of two heaps, not one sequence: add --grid, or print a case to a line, as "x y : value"; ` +
		"if it is one sequence, print it on one line",
)

// settleLayout takes out of the grid what is no term, or makes a sheet of it.
func (p *parser) settleLayout() error {
	g := &p.grid
	if g.numbers == 0 {
		return g.checkIsNoTriangle()
	} else if g.looksLikeDigits() {
		return errors.New("the numbers look like rows of digits; put spaces between terms, and no zeros in front")
	}
	if err := g.checkColumns(p.heading); err != nil {
		return err
	}
	if err := g.dropCount(&p.reading); err != nil {
		return err
	}
	width := g.width()
	switch {
	case width == 2 && len(g.rowEnds) >= fewestRows:
		return p.settlePairs()
	case width > 2 && width <= input.MaxColumns && len(g.rowEnds) >= 2*fewestRows && g.holdsCases(p.heading):
		p.reading.addf("The last number of each line is read as the answer, and the others as the position.")
		return p.makeSheet(width - 1)
	}
	return g.checkIsNoTriangle()
}

// holdsCases reports whether rows of one width each end with an answer.
// Under names, they do unless the first number is an index.
func (g *grid) holdsCases(h heading) bool {
	rows := g.rows()
	isWhole := len(rows[len(rows)-1]) == len(rows[0])
	return isWhole && h.fields == len(rows[0]) && !isIndexes(firsts(rows)) || isEnumeration(rows)
}

// looksLikeDigits reports whether the terms are all as long, and have zeros in front or use very few digits.
func (g *grid) looksLikeDigits() bool {
	const (
		shortestPadded = 3    // 01 and 02 are only aligned
		shortestPlain  = 6    // few tables have only numbers of so many digits
		mostDigits     = 5    // of which true numbers use all ten
		sample         = 1000 // terms that show it
	)
	if g.commonDigits < shortestPadded || g.lastDigits > g.commonDigits {
		return false
	}
	used := map[rune]bool{}
	for _, x := range g.terms[:min(len(g.terms), sample)] {
		for _, digit := range fmt.Sprint(x) {
			used[digit] = true
		}
	}
	return g.padded || g.commonDigits >= shortestPlain && len(used) <= mostDigits && !used['-'] && !g.bracketed
}

// checkColumns fails if the rows are in columns, by their heading or their indexes, and one has too many
// numbers or too few.
func (g *grid) checkColumns(h heading) error {
	if len(g.rowEnds) < 2 || g.bracketed || h.fields == 0 && len(g.terms) == len(g.rowEnds) {
		return nil
	}
	rows := g.rows()
	words, want := countKind(h.tokens, word), len(rows[0])
	isIndexed := isIndexes(firsts(rows)) && !isTriangle(rows)
	switch {
	case h.fields > 0:
		want = h.fields
	case isIndexed && 1 < words && words < want:
		want = words
	case !isIndexed && (words != want || want == 1):
		return nil
	}
	for i, row := range rows {
		// A sequence that is wrapped under a title may end with a short row.
		if len(row) > want || len(row) < want && (i < len(rows)-1 || isIndexed) {
			return fmt.Errorf("line %d has %s, but the table has %s; write numbers without spaces or commas in them, "+
				"or if all are terms, print them on one line", g.lines[i], term.Count(len(row), "number"), term.Count(want, "column"))
		}
	}
	return nil
}

// dropCount takes out a number that stands alone above longer rows.
func (g *grid) dropCount(r *reading) error {
	if len(g.rowEnds) < 2 || g.rowEnds[0] != 1 || g.rowEnds[1] == 2 {
		return nil
	}
	count, below := g.terms[0], []int{len(g.terms) - 1, len(g.rowEnds) - 1}
	if !slices.Contains(below, count) && !slices.Contains(below, count+1) {
		return errGrid
	}
	r.addf("The first number, %d, is read as a count and no term.", count)
	g.terms, g.rowEnds, g.lines = g.terms[1:], g.rowEnds[1:], g.lines[1:]
	for i := range g.rowEnds {
		g.rowEnds[i]--
	}
	return nil
}

func (g *grid) checkIsNoTriangle() error {
	if g.nested && len(g.rowEnds) > 1 || g.width() == 0 && isTriangle(g.rows()) {
		return errGrid
	}
	return nil
}

// width returns the length of the rows if there are several, and all but perhaps the last have the same.
// Otherwise it returns 0.
func (g *grid) width() int {
	if len(g.rowEnds) < 2 {
		return 0
	}
	width := int(g.rowEnds[0])
	for i, end := range g.rowEnds {
		if int(end) != (i+1)*width && (i < len(g.rowEnds)-1 || int(end) > (i+1)*width) {
			return 0
		}
	}
	return width
}

func firsts(rows [][]int) []int {
	values := make([]int, len(rows))
	for i, row := range rows {
		values[i] = row[0]
	}
	return values
}

func isIndexes(values []int) bool {
	step := stepOf(values)
	return step == 1 || step == -1
}

// settlePairs makes a sheet of rows of two numbers, if one column holds indexes.
func (p *parser) settlePairs() error {
	terms := p.grid.terms
	left, right := every(terms, 0, 2), every(terms, 1, 2)
	isWhole := len(left) == len(right)
	switch {
	case isWhole && !isIndexes(left) && isIndexes(right):
		p.reading.addf("The second number of each line is read as n, and the other as a(n).")
		return p.makeSheet(0)
	case isWhole && isIndexes(slices.Sorted(slices.Values(left))): // those of a printed map are in no order
		p.reading.addf("The first number of each line is read as n, and the other as a(n).")
		return p.makeSheet(1)
	case (isMonotone(left) || isMonotone(right)) && !isMonotone(terms):
		return errors.New(
			`a column looks like indexes, but they do not go up by 1; print each line as "n : value", or the terms alone on one line`)
	}
	return nil
}

// makeSheet makes a case of each row, whose answer is in the given column.
func (p *parser) makeSheet(answerColumn int) error {
	g, width := &p.grid, p.grid.width()
	p.sheet = &sheet{answers: every(g.terms, answerColumn, width), lines: g.lines}
	for column := range width {
		if column != answerColumn {
			p.sheet.fields = append(p.sheet.fields, &field{numbers: every(g.terms, column, width)})
		}
	}
	return p.sheet.settleColumns(nil, nil, &p.reading)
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

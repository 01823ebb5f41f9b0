package chart

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

const (
	mostDrawn  = 90   // rows, and columns
	mostListed = 1000 // losing positions
	labelEvery = 5    // columns
	mostValues = 16   // rows, and columns
)

// Grid draws a table of two heaps, in which the zeros stand out, and lists
// them. If it has values other than 0 and 1, which a sum of games needs, it shows
// the first of those too. Rows may differ in length. The first row and column
// are number from.
func Grid(w io.Writer, from int, rows [][]int) {
	columns := 0
	for _, row := range rows {
		columns = max(columns, len(row))
	}
	fmt.Fprintf(w, "Grid: %s, %s; # is a zero (a losing position)\n", term.Count(len(rows), "row"),
		term.Count(columns, "column"))
	if len(rows) > mostDrawn || columns > mostDrawn {
		fmt.Fprintf(w, "Only the first %d rows and columns are drawn.\n", mostDrawn)
	}
	valueAt := func(i, j int) (int, bool) {
		if j >= len(rows[i]) {
			return 0, false
		}
		return rows[i][j], true
	}
	draw(w, [2]int{from, from}, min(len(rows), mostDrawn), min(columns, mostDrawn), valueAt)
	showValues(w, "The first values:", [2]int{from, from}, min(len(rows), mostValues), min(columns, mostValues),
		valueAt)

	var listed []string
	count := 0
	for i, row := range rows {
		for j, value := range row {
			if value != 0 {
				continue
			}
			count++
			if count <= mostListed {
				listed = append(listed, fmt.Sprintf("(%d,%d)", from+i, from+j))
			}
		}
	}
	fmt.Fprintf(w, "Losing positions (row,column): %d\n", count)
	if count > mostListed {
		listed = append(listed, fmt.Sprintf("and %d more", count-mostListed))
	}
	if count > 0 {
		Wrap(w, " ", listed)
	}
}

// showValues writes out as many of the columns as fit a line. It reports false if the values are only 0 and 1, and
// then writes nothing.
func showValues(w io.Writer, heading string, from [2]int, rows, columns int, valueAt cellFunc) bool {
	margin := len(strconv.Itoa(from[0]+rows-1)) + 2
	cell, isTelling := 1+len(strconv.Itoa(from[1]+columns-1)), false
	for i := range rows {
		for j := range columns {
			value, _ := valueAt(i, j)
			cell, isTelling = max(cell, 1+len(strconv.Itoa(value))), isTelling || value < 0 || value > 1
		}
	}
	if !isTelling {
		return false
	}
	columns = min(columns, (width-margin-2)/cell)
	fmt.Fprintf(w, "%s\n%*s  ", heading, margin, "")
	for j := range columns {
		fmt.Fprintf(w, "%*d", cell, from[1]+j)
	}
	for i := range rows {
		line := fmt.Sprintf("\n%*d |", margin, from[0]+i)
		for j := range columns {
			value, ok := valueAt(i, j)
			line += fmt.Sprintf("%*s", cell, library.If(ok, strconv.Itoa(value), ""))
		}
		fmt.Fprint(w, strings.TrimRight(line, " "))
	}
	fmt.Fprintln(w)
	return true
}

// A cellFunc returns the value in a row and a column, or false if there is none.
type cellFunc func(row, column int) (int, bool)

// Cases shows the corner of a table of two integers: its values, or if those are only 0 and 1, where the zeros are.
func Cases(w io.Writer, cases *input.Cases, zeroMeans string) {
	const mostRows = 24
	cell := func(i int) [2]int { return [2]int(slices.Concat(cases.At(i)...)) }
	first, last := cell(0), cell(0)
	answers := map[[2]int]int{}
	for i, answer := range cases.Answers {
		at := cell(i)
		answers[at] = answer
		for side, x := range at {
			first[side], last[side] = min(first[side], x), max(last[side], x)
		}
	}
	size := func(side, most int) int { return int(min(uint(last[side]-first[side]), uint(most-1))) + 1 }
	valueAt := func(i, j int) (int, bool) {
		answer, ok := answers[[2]int{first[0] + i, first[1] + j}]
		return answer, ok
	}
	axes := fmt.Sprintf("%s down, %s across", cases.Columns[0].Name, cases.Columns[1].Name)
	hasValues := showValues(w, "The answers, with "+axes+":", first, size(0, mostRows), size(1, mostDrawn/3), valueAt)
	if !hasValues {
		fmt.Fprintf(w, "%s; # is %s\n", axes, cmp.Or(zeroMeans, "0"))
		draw(w, first, size(0, mostRows), size(1, mostDrawn/2), valueAt)
	}
}

// draw draws the cells that have a value. The first row and column have the numbers in from.
func draw(w io.Writer, from [2]int, rows, columns int, valueAt cellFunc) {
	cell := 1
	if 2*columns <= mostDrawn {
		cell = 2 // which makes the cells about square
	}
	margin := max(len(strconv.Itoa(from[0])), len(strconv.Itoa(from[0]+rows-1))) + 2
	header := ""
	for j := range columns {
		if at := margin + 1 + j*cell; (j == 0 || (from[1]+j)%labelEvery == 0) && len(header) < at {
			header += strings.Repeat(" ", at-len(header)) + strconv.Itoa(from[1]+j)
		}
	}
	fmt.Fprintln(w, header)
	for i := range rows {
		line := fmt.Sprintf("%*d ", margin, from[0]+i)
		for j := range columns {
			mark := ". "
			if value, ok := valueAt(i, j); !ok {
				mark = "  "
			} else if value == 0 {
				mark = "# "
			}
			line += mark[:cell]
		}
		fmt.Fprintln(w, strings.TrimRight(line, " "))
	}
}

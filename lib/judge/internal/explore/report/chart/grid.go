package chart

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/explore/input"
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
	draw(w, [2]int{from, from}, min(len(rows), mostDrawn), min(columns, mostDrawn), func(i, j int) (int, bool) {
		if j >= len(rows[i]) {
			return 0, false
		}
		return rows[i][j], true
	})
	showValues(w, from, rows[:min(len(rows), mostValues)], min(columns, mostValues))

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

// showValues writes out as many of the columns as fit a line, unless the picture has said it all.
func showValues(w io.Writer, from int, rows [][]int, columns int) {
	margin := len(strconv.Itoa(from+len(rows)-1)) + 2
	cell, telling := 1+len(strconv.Itoa(from+columns-1)), false
	for _, row := range rows {
		for _, value := range row[:min(len(row), columns)] {
			cell, telling = max(cell, 1+len(strconv.Itoa(value))), telling || value < 0 || value > 1
		}
	}
	if !telling {
		return
	}
	columns = min(columns, (width-margin-2)/cell)
	fmt.Fprintf(w, "The first values:\n%*s  ", margin, "")
	for j := range columns {
		fmt.Fprintf(w, "%*d", cell, from+j)
	}
	for i, row := range rows {
		fmt.Fprintf(w, "\n%*d |", margin, from+i)
		for _, value := range row[:min(len(row), columns)] {
			fmt.Fprintf(w, "%*d", cell, value)
		}
	}
	fmt.Fprintln(w)
}

// Cases draws the corner of a table of two integers, as Grid does.
func Cases(w io.Writer, cases *input.Cases) {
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
	fmt.Fprintf(w, "%s down, %s across; # is a zero (a losing position)\n", cases.Columns[0].Name,
		cases.Columns[1].Name)
	draw(w, first, size(0, mostRows), size(1, mostDrawn/2), func(i, j int) (int, bool) {
		answer, ok := answers[[2]int{first[0] + i, first[1] + j}]
		return answer, ok
	})
}

// draw draws the cells that have a value. The first row and column have the numbers in from.
func draw(w io.Writer, from [2]int, rows, columns int, valueAt func(row, column int) (int, bool)) {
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

package chart

import (
	"fmt"
	"io"
	"strconv"
	"strings"
)

const (
	mostDrawn  = 90   // rows, and columns
	mostListed = 1000 // losing positions
	labelEvery = 5    // columns
)

// Grid draws a table of two heaps, in which the zeros stand out, and lists
// them. Rows may differ in length. The first row and column are number from.
func Grid(w io.Writer, from int, rows [][]int) {
	columns := 0
	for _, row := range rows {
		columns = max(columns, len(row))
	}
	fmt.Fprintf(w, "Grid: %s, %s; # is a zero (a losing position)\n", plural(len(rows), "row"), plural(columns, "column"))
	if len(rows) > mostDrawn || columns > mostDrawn {
		fmt.Fprintf(w, "Only the first %d rows and columns are drawn.\n", mostDrawn)
	}
	draw(w, from, rows[:min(len(rows), mostDrawn)], min(columns, mostDrawn))

	var listed []string
	count := 0
	for i, row := range rows {
		for j, value := range row {
			if value != 0 {
				continue
			}
			if count++; count <= mostListed {
				listed = append(listed, fmt.Sprintf("(%d,%d)", from+i, from+j))
			}
		}
	}
	fmt.Fprintf(w, "Losing positions (row,column): %d\n", count)
	if count > mostListed {
		listed = append(listed, fmt.Sprintf("and %d more", count-mostListed))
	}
	if count > 0 {
		wrap(w, " ", listed)
	}
}

func draw(w io.Writer, from int, rows [][]int, columns int) {
	cell := 1
	if 2*columns <= mostDrawn {
		cell = 2 // which makes the cells about square
	}
	margin := len(strconv.Itoa(from+len(rows)-1)) + 2
	header := ""
	for j := range columns {
		if at := margin + 1 + j*cell; (j == 0 || (from+j)%labelEvery == 0) && len(header) < at {
			header += strings.Repeat(" ", at-len(header)) + strconv.Itoa(from+j)
		}
	}
	fmt.Fprintln(w, header)
	for i, row := range rows {
		line := fmt.Sprintf("%*d ", margin, from+i)
		for _, value := range row[:min(len(row), columns)] {
			mark := ". "
			if value == 0 {
				mark = "# "
			}
			line += mark[:cell]
		}
		fmt.Fprintln(w, strings.TrimRight(line, " "))
	}
}

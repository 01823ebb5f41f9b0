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
	fmt.Fprintf(w, "Grid: %s, %s; # is a zero (a losing position)\n", plural(len(rows), "row"), plural(columns, "column"))
	if len(rows) > mostDrawn || columns > mostDrawn {
		fmt.Fprintf(w, "Only the first %d rows and columns are drawn.\n", mostDrawn)
	}
	draw(w, from, rows[:min(len(rows), mostDrawn)], min(columns, mostDrawn))
	showValues(w, from, rows[:min(len(rows), mostValues)], min(columns, mostValues))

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

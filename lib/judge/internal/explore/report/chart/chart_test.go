package chart_test

import (
	"os"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/report/chart"
)

func ExampleStart() {
	chart.Start(os.Stdout, 8, []int{100, -1, 0, 7})
	// Output:
	// Table: 4 terms, n = 8..11
	//   n      8  9 10 11
	//   a(n) 100 -1  0  7
}

func ExampleZeros() {
	chart.Zeros(os.Stdout, 1, []int{0, 1, 0, 2, 1, 3, 0}, 2, "a losing position")
	chart.Zeros(os.Stdout, 1, []int{0, 1, 0}, 0, "")
	chart.Zeros(os.Stdout, 1, []int{1}, 2, "")
	// Output:
	// Zeros (each is a losing position): 3 of these terms
	//   n: 1 3 7
	//   in base 2: 1 11 111
	// Zeros: 2 of these terms
	//   n: 1 3
	// Zeros: none
}

func ExampleGrid() {
	chart.Grid(os.Stdout, 1, [][]int{{0, 1, 2, 3, 4, 5}, {1, 2, 0}, {2, 0, 1, 5, 0}})
	// Output:
	// Grid: 3 rows, 6 columns; # is a zero (a losing position)
	//     1       5
	//   1 # . . . . .
	//   2 . . #
	//   3 . # . . #
	// The first values:
	//       1 2 3 4 5 6
	//   1 | 0 1 2 3 4 5
	//   2 | 1 2 0
	//   3 | 2 0 1 5 0
	// Losing positions (row,column): 4
	//   (1,1) (2,3) (3,2) (3,5)
}

func ExampleGrid_outcomes() {
	chart.Grid(os.Stdout, 0, [][]int{{0, 1}, {1, 1}})
	// Output:
	// Grid: 2 rows, 2 columns; # is a zero (a losing position)
	//     0
	//   0 # .
	//   1 . .
	// Losing positions (row,column): 1
	//   (0,0)
}

func TestLargeTablesFitATerminal(t *testing.T) {
	rows := make([][]int, 500)
	for i := range rows {
		rows[i] = make([]int, 500)
	}
	rows[1][0] = 1e18
	var out strings.Builder
	chart.Grid(&out, 0, rows)
	chart.Start(&out, 1e17, rows[0])
	chart.Zeros(&out, 1e17, rows[0], 2, "")
	lines := strings.Split(out.String(), "\n")
	for _, line := range lines {
		if len(line) > 100 {
			t.Errorf("a line of %d columns: %s", len(line), line)
		}
	}
	if len(lines) > 250 || !strings.Contains(out.String(), "and 248999 more") {
		t.Errorf("%d lines:\n%s", len(lines), out.String())
	}
}

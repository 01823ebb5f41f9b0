package library

func LetterRows(g []string) (rows [][]int) {
	for _, row := range g {
		rows = append(rows, Bytes(row))
	}
	return rows
}

func CopyRows(g [][]int) (rows [][]int) {
	for _, row := range g {
		rows = append(rows, Copy(row))
	}
	return rows
}

func AnyRow[Row []int | string](g []Row, holds func(row Row) bool) bool {
	for _, row := range g {
		if holds(row) {
			return true
		}
	}
	return false
}

// Lines sorts the cells of g, row by row, into lines. The cell g[i][j] goes to line down*i + across*j,
// counted from the least of those.
func Lines(g [][]int, down, across int) (lines [][]int) {
	least := Min(0, down*(len(g)-1))
	for i, row := range g {
		for j, cell := range row {
			line := down*i + across*j - least
			for len(lines) <= line {
				lines = append(lines, nil)
			}
			lines[line] = append(lines[line], cell)
		}
	}
	return lines
}

// EachLine returns f of each line.
func EachLine(lines [][]int, f func(line []int) int) []int {
	return Each(Range(len(lines)), func(_, i int) int { return f(lines[i]) })
}

// EachCell returns f(g[i][j], i, j) for each cell, row by row.
func EachCell(g [][]int, f func(cell, i, j int) int) (values []int) {
	for i, row := range g {
		for j, cell := range row {
			values = append(values, f(cell, i, j))
		}
	}
	return values
}

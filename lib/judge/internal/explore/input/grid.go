package input

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// RowEnd follows each row in the terms of a grid. It is outside every range.
const RowEnd = -2 * MaxNumber

// The kinds that have rows, which may differ in length. The length of such a value is its longer side.
var (
	Grid = gridOf(List, "grid", "termCopyRows(%s)")
	// A Board is a grid of letters.
	Board = gridOf(Word, "board", "append([]string{}, %s...)")
)

func gridOf(row *Kind, name, copied string) *Kind {
	rows := map[*Kind]string{List: "%s", Word: "termLetterRows(%s)"}[row]
	fromTerms := fmt.Sprintf(`
row := func(terms []int) %s { %s }
rows, from := []%[1]s{}, 0
for i, x := range terms {
	if x == %[3]d {
		rows, from = append(rows, row(terms[from:i])), i+1
	}
}
return rows`, row.Go.Type, row.Go.FromTerms, RowEnd)
	return &Kind{
		Name: name, HasLength: true, HasValues: row.HasValues, Row: row, spareNames: []string{"g"},
		Go: Go{
			Type: "[]" + row.Go.Type, Terms: rows, Copy: copied, FromTerms: fromTerms,
		},
		format: row.formatRows, parse: row.parseRows, outside: outsideGrid, rangeOf: rangeOfGrid, draw: drawGrid,
		count: func(Column, Size) float64 { return math.Inf(1) }, // grids are drawn, and never listed
	}
}

// HasGrid reports whether a column has rows.
func (c Columns) HasGrid() bool { return c.Index(Grid) >= 0 || c.Index(Board) >= 0 }

// Rows returns those of a grid.
func Rows(terms []int) (rows [][]int) {
	for end := slices.Index(terms, RowEnd); end >= 0; end = slices.Index(terms, RowEnd) {
		rows, terms = append(rows, terms[:end:end]), terms[end+1:]
	}
	return rows
}

// FromRows returns the terms of a grid.
func FromRows(rows ...[]int) (terms []int) {
	for _, row := range rows {
		terms = append(append(terms, row...), RowEnd)
	}
	return terms
}

// Cells returns the numbers or letters of a value.
func (c Column) Cells(terms []int) []int {
	if c.Kind.Row == nil {
		return terms
	}
	return slices.Concat(Rows(terms)...)
}

// Length returns that of a value.
func (c Column) Length(terms []int) int {
	if c.Kind.Row == nil {
		return len(terms)
	}
	rows := Rows(terms)
	longer := len(rows)
	for _, row := range rows {
		longer = max(longer, len(row))
	}
	return longer
}

// SetSides gives a grid the ranges of its number of rows and of a row's length.
func (c *Column) SetSides(rows, row Range) {
	c.Sides, c.Lengths = [2]Range{rows, row}, Range{Lo: max(rows.Lo, row.Lo), Hi: max(rows.Hi, row.Hi)}
}

// Side returns the range of a grid's number of rows, or for 1, that of a row's length.
func (c Column) Side(i int) Range {
	return Range{Lo: c.Sides[i].Lo, Hi: min(c.Sides[i].Hi, c.Lengths.Hi)}
}

// RowColumn returns a column with some name that holds a row of a grid.
func (c Column) RowColumn(name string) Column {
	return Column{Name: name, Kind: c.Kind.Row, Values: c.Values, Lengths: c.Side(1), Letters: c.Letters}
}

func (row *Kind) formatRows(terms []int) string {
	var texts []string
	for _, terms := range Rows(terms) {
		if text := row.format(terms); row == Word && strings.Contains(text, "]") {
			texts = append(texts, fmt.Sprintf("%q", Text(terms)))
		} else {
			texts = append(texts, text)
		}
	}
	return "[" + strings.Join(texts, " ") + "]"
}

func (row *Kind) parseRows(text string, number func(string) (int, error)) (terms []int, rest string, err error) {
	rest, isOpen := strings.CutPrefix(text, "[")
	for isOpen {
		rest = strings.TrimLeft(rest, separators)
		if after, isClosed := strings.CutPrefix(rest, "]"); isClosed {
			return terms, after, nil
		}
		if word, after := cutToken(rest, separators+"]"); row == Word && !strings.HasPrefix(rest, `"`) {
			rest = word + " " + after // a bracket is no letter
		}
		var cells []int
		cells, rest, err = row.parse(rest, number)
		if err != nil {
			return nil, "", err
		}
		terms = append(terms, FromRows(cells)...)
	}
	return nil, "", errShape
}

func outsideGrid(c Column, terms []int) string {
	rows := Rows(terms)
	if len(terms) > 0 && terms[len(terms)-1] != RowEnd || !c.Side(0).Has(len(rows)) {
		return "has too few or too many rows"
	}
	for _, row := range rows {
		if !c.Side(1).Has(len(row)) {
			return "has a row that is too short or too long"
		} else if way := c.Kind.Row.outside(c, row); way != "" {
			return way
		}
	}
	return ""
}

func rangeOfGrid(c Column) (words, isBroken string) {
	cells, _ := c.Kind.Row.rangeOf(c.RowColumn(c.Name + "[i]"))
	_, badCell := c.Kind.Row.rangeOf(c.RowColumn("row"))
	length, badLength := c.Side(1).state("len("+c.Name+"[i])", "len(row)")
	rows, badRows := c.Side(0).state("len("+c.Name+")", "len("+c.Name+")")
	words = strings.Join([]string{strings.Replace(cells, "[i][i]", "[i][j]", 1), rows, length}, "; ")
	const format = "%s || termAnyRow(%s, func(row %s) bool { return %s || %s })"
	return words, fmt.Sprintf(format, badRows, c.Name, c.Kind.Row.Go.Type, badLength, badCell)
}

// The shapes that grids are drawn in.
const (
	ragged = iota
	square
	symmetric
	distances      // symmetric, with the least value on the diagonal and no other value twice
	gridShapes = 7 // the others are rectangles
)

func drawGrid(d *Drawer, c Column, size Size) []int {
	const mostCells = 2500 // more are slow to send, and show nothing new
	shape, sides := d.Random.Intn(gridShapes), [2]int{size.Length, size.Length}
	if isSquare := square <= shape && shape <= distances; !isSquare || size.Length*size.Length > mostCells {
		sides[d.Random.Intn(2)] = 1 + d.Random.Intn(max(1, min(size.Length, mostCells/max(size.Length, 1))))
	}
	height, width := c.Side(0).Clamp(sides[0]), c.Side(1).Clamp(sides[1])
	all := c.RowColumn("")
	all.Distinct = c.Kind.HasValues && (shape == distances || d.Random.Intn(gridShapes) == 0)
	cells := all.Kind.draw(d, all, Size{Length: height * width, Width: size.Width})
	rows := make([][]int, height)
	for i := range rows {
		rows[i] = cells[i*width:][:width]
		if shape == ragged {
			rows[i] = rows[i][:c.Side(1).Clamp(d.Random.Intn(width+1))]
		}
		for j := 0; j < i && height == width && (shape == symmetric || shape == distances); j++ {
			rows[i][j] = rows[j][i]
		}
		if all.Distinct && shape == distances && i < width {
			rows[i][i] = c.Values.Clamp(0)
		}
	}
	return FromRows(rows...)
}

// resizedGrid drops a row, a column or one of each, or else repeats them.
func (d *Drawer) resizedGrid(terms []int, shrinks bool) []int {
	rows, way := Rows(terms), d.Random.Intn(3)
	at := d.Random.Intn(len(terms) + 1)
	for i := 0; i < len(rows) && way != 0; i++ {
		rows[i] = resizedAt(rows[i], at, shrinks)
	}
	if way != 1 {
		rows = resizedAt(rows, at, shrinks)
	}
	return FromRows(rows...)
}

func resizedAt[T any](all []T, at int, shrinks bool) []T {
	if len(all) == 0 {
		return all
	}
	at %= len(all)
	if shrinks {
		return slices.Concat(all[:at], all[at+1:])
	}
	return slices.Concat(all[:at+1], all[at:])
}

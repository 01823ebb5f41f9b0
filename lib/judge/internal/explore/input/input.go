package input

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// An Input holds the terms of each column: one for a number, the bytes of a Word, the parents of a Tree.
// Whoever is handed one does not change it.
type Input [][]int

// Numbers returns the input whose columns are these numbers.
func Numbers(values ...int) Input {
	in := make(Input, len(values))
	for i := range values {
		in[i] = values[i : i+1 : i+1]
	}
	return in
}

// Clone returns an input that shares no memory with in.
func (in Input) Clone() Input {
	clone := make(Input, len(in))
	for i, terms := range in {
		clone[i] = slices.Clone(terms)
	}
	return clone
}

// With returns the input with other terms in one column.
func (in Input) With(column int, terms ...int) Input {
	changed := slices.Clone(in)
	changed[column] = terms
	return changed
}

// Size orders inputs roughly as a person would, from small to large.
func (c Columns) Size(in Input) (size float64) {
	for i, terms := range in {
		if c[i].Kind.HasLength {
			size += float64(len(terms))
		}
		if c[i].Kind.HasValues {
			for _, x := range c[i].Cells(terms) {
				size += math.Abs(float64(x))
			}
		}
	}
	return size
}

// Extent returns the size of an input's largest number, and its greatest length.
func (c Columns) Extent(in Input) (largest, longest int) {
	for i, terms := range in {
		if c[i].Kind.HasLength {
			longest = max(longest, c[i].Length(terms))
		}
		if terms = c[i].Cells(terms); c[i].Kind.HasValues && len(terms) > 0 {
			largest = max(largest, slices.Max(terms), -max(slices.Min(terms), -math.MaxInt))
		}
	}
	return largest, longest
}

// Normal returns the input with its Sorted lists in rising order.
func (c Columns) Normal(in Input) Input {
	for i, column := range c {
		if column.Sorted && !slices.IsSorted(in[i]) {
			in = in.With(i, slices.Sorted(slices.Values(in[i]))...)
		}
	}
	return in
}

// Has reports whether an input keeps to the ranges.
func (c Columns) Has(in Input) bool {
	column, _ := c.Outside(in)
	return column < 0
}

// Outside returns the first column in which an input breaks the ranges and in what way, or -1.
// Inputs that break them in one way get the same words.
func (c Columns) Outside(in Input) (column int, way string) {
	for i, column := range c {
		switch terms := in[i]; {
		case column.Kind.Row != nil:
			way = column.Kind.outside(column, terms)
		case column.Kind.HasLength && len(terms) < column.Lengths.Lo:
			way = "is too short"
		case column.Kind.HasLength && len(terms) > column.Lengths.Hi:
			way = "is too long"
		case len(terms) != len(in[c.leader(i)]):
			way = "is not as long as " + c[c.leader(i)].Name
		case column.Kind == Vertex && (terms[0] < 0 || terms[0] >= len(in[c.Index(Tree)])):
			way = "is no vertex"
		default:
			way = column.Kind.outside(column, terms)
		}
		if way != "" {
			return i, way
		}
	}
	return -1, ""
}

// leader returns the first column of a column's Group.
func (c Columns) leader(column int) int {
	if c[column].Group == 0 {
		return column
	}
	return slices.IndexFunc(c, func(other Column) bool { return other.Group == c[column].Group })
}

// Format writes an input as Parse reads it.
func (c Columns) Format(in Input) string {
	words := make([]string, len(c))
	for i, column := range c {
		words[i] = column.Kind.format(in[i])
	}
	return strings.Join(words, " ")
}

// Brief is Format for a message: it leaves out the middle of a long input.
func (c Columns) Brief(in Input) string {
	const end = 60 // bytes at each end, so that the whole fits a line
	text := c.Format(in)
	if len(text) <= 3*end {
		return text
	}
	return text[:end] + " ... " + text[len(text)-end:]
}

// Parse reads an input such as "[5 9 12] 4" or "abba 2". It reads each number with the given function.
func (c Columns) Parse(text string, number func(string) (int, error)) (Input, error) {
	in := make(Input, len(c))
	rest := text
	for i, column := range c {
		var err error
		in[i], rest, err = column.Kind.parse(strings.TrimLeft(rest, separators), number)
		if err == errShape {
			return nil, c.wrongShape(text)
		} else if err != nil {
			return nil, err
		}
	}
	if strings.Trim(rest, separators+")") != "" {
		return nil, c.wrongShape(text)
	}
	return in, nil
}

const separators = " \t\r\n,"

var errShape = errors.New("a column is missing, or is of another kind")

func (c Columns) wrongShape(text string) error {
	how := "a list being in brackets"
	if c.Index(Tree) >= 0 {
		how += " and a tree being its parents, as in [-1 0 0 1]"
	}
	if c.HasGrid() {
		how += " and a grid being its rows, as in [[1 2] [3 4]] or [ab cd]"
	}
	return fmt.Errorf("want a position with the columns %q, %s; got %q", c.String(), how, text)
}

// cutToken returns the text before the first of some bytes, and the rest.
func cutToken(text, ends string) (token, rest string) {
	if end := strings.IndexAny(text, ends); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

// Sort puts inputs in order of Size.
func (c Columns) Sort(inputs []Input) {
	slices.SortStableFunc(inputs, func(a, b Input) int { return cmp.Compare(c.Size(a), c.Size(b)) })
}

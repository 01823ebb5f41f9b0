package input

import (
	"iter"
	"slices"
)

// A Size says how large one column is.
type Size struct {
	Length int // exactly
	Width  int // its numbers are among so many of its range, those nearest to 0
}

// A Shape has a Size for each column.
type Shape []Size

// Shape returns the shape in which every column has this length and width, as far as its range allows.
func (c Columns) Shape(length, width int) Shape {
	return c.Fit(slices.Repeat([]Size{{Length: length, Width: width}}, len(c)))
}

// Fit returns the nearest shape that the ranges allow.
func (c Columns) Fit(wish Shape) Shape {
	shape := slices.Clone(wish)
	for i, column := range c {
		values := column.Values.Hi - column.Values.Lo + 1
		if column.Letters != "" {
			values = len(column.Letters)
		}
		shape[i].Width = max(1, min(shape[i].Width, values))
		shape[i].Length = 1
		if column.Kind.HasLength {
			shape[i].Length = column.Lengths.Clamp(wish[c.leader(i)].Length)
		}
	}
	for i, column := range c {
		if column.Kind == Vertex {
			shape[i].Width = shape[c.Index(Tree)].Length
		}
	}
	return shape
}

// Count returns how many inputs All gives.
func (c Columns) Count(shape Shape) float64 {
	count := 1.0
	for i, column := range c {
		count *= column.Kind.count(column, shape[i])
	}
	return count
}

// All gives every input of a shape that Fit has returned, but for renumbered trees and reordered Sorted lists.
func (c Columns) All(shape Shape) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		in := make(Input, len(c))
		var fill func(i int) bool
		fill = func(i int) bool {
			if i == len(c) {
				return yield(in.Clone())
			}
			before := in[i]
			if len(before) == shape[i].Length {
				return fill(i + 1)
			}
			goOn := true
			for _, x := range c[i].Kind.choices(c[i], shape[i], before) {
				in[i] = append(before, x)
				goOn = fill(i)
				if !goOn {
					break
				}
			}
			in[i] = before
			return goOn
		}
		fill(0)
	}
}

package check

import (
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

// tryAll checks every input that the ranges allow, if they are few and cheap. It reports whether it has.
func (t *trial) tryAll() bool {
	const most = 30_000 // calls that take about a second
	var shapes []input.Shape
	count := 0.0
	for _, c := range t.columns {
		if c.Kind == input.Tree || c.Kind.HasLength && (c.Lengths.Hi > most || len(t.dimensions(false)) > 1) {
			return false
		}
	}
	for length := 0; count <= most; length++ {
		shape := t.columns.Shape(length, most+1)
		if len(shapes) == 0 || !slices.Equal(shape, shapes[len(shapes)-1]) {
			shapes, count = append(shapes, shape), count+t.columns.Count(shape)
		} else if length > most {
			break
		}
	}
	until := t.spent() + 2*t.work
	for i := 0; i < len(shapes) && count <= most; i++ {
		for in := range t.columns.All(shapes[i]) {
			outcome := t.try(in, t.work/10)
			if outcome == tooCostly || outcome == unsettled || t.spent() > until {
				return false
			}
		}
	}
	return count <= most
}

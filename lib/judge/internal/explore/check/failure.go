package check

import (
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
)

// explainFailure seeks a smaller input at which the guess fails, and the true answers there, which can join the cases.
func (t *trial) explainFailure() {
	const shrinkWork, searchWork = 300 * source.Millisecond, 300 * source.Millisecond
	if t.Refutation.Cases != nil {
		return
	}
	until := t.spent() + shrinkWork
	shrink(
		t.drawer,
		t.Refutation.Input,
		func() bool { return t.spent() < until && t.err == nil },
		func(in input.Input) bool {
			v := t.weigh(in, shrinkWork)
			if v.outcome == fails {
				t.Refutation = v.refutation(in)
			}
			return v.outcome == fails
		},
	)
	failure := t.Refutation
	if _, err := t.Source.Answer(failure.Input, searchWork); source.IsFatal(err) {
		t.err = err
		return
	}
	t.compareKnown(true)
	if t.Refutation != failure || len(t.agreeing) == 0 && !t.about.CanSkip {
		return
	}
	// The fault may lie outside the ranges, where the guess claims nothing.
	if v := t.weigh(failure.Input, mustWork); v.outcome == fails && v.leaned == nil {
		return
	}
	t.isStrict = true
	switch t.weigh(failure.Input, mustWork).outcome {
	case fails:
	case holds:
		t.Refutation, t.wasMisled = nil, true
	default:
		t.Refutation = nil
		t.doubt(fmt.Sprintf("At %s it fails, unless it is wrong where the moves leave the valid inputs.",
			t.columns.Brief(failure.Input)))
	}
}

// shrink returns the smallest input that it finds, from a start, within the ranges and with some property.
func shrink(drawer *input.Drawer, in input.Input, going func() bool, has func(input.Input) bool) input.Input {
	const patience = 400 // tries in a row that find nothing
	columns := drawer.Columns
	for failed := 0; failed < patience && going(); failed++ {
		next := columns.Normal(smaller(drawer, in))
		if columns.Size(next) < columns.Size(in) && columns.Has(next) && has(next) {
			in, failed = next, 0
		}
	}
	return in
}

// smaller returns a random input that is likely to be smaller.
func smaller(drawer *input.Drawer, in input.Input) input.Input {
	random := drawer.Random
	i := random.Intn(len(in))
	column, terms := drawer.Columns[i], slices.Clone(in[i])
	if len(terms) == 0 || !column.Kind.HasLength && !column.Kind.HasValues {
		return in
	} else if column.Kind.HasLength && (!column.Kind.HasValues || random.Intn(3) == 0) {
		return drawer.Resize(in, i, len(terms)-1-random.Intn(2))
	}
	at := random.Intn(len(terms))
	size := max(terms[at], -terms[at])
	less := size - random.Intn(size+1)>>random.Intn(3)
	switch random.Intn(4) {
	case 0:
		less = min(size, 1+random.Intn(8))
	case 1: // all numbers alike, which keeps their differences
		changed := in.Clone()
		for j, c := range drawer.Columns {
			for k := 0; c.Kind.HasValues && k < len(changed[j]); k++ {
				if changed[j][k] >= less {
					changed[j][k] -= less
				}
			}
		}
		return changed
	}
	if terms[at] < 0 {
		less = -less
	}
	terms[at] -= less
	return in.With(i, terms...)
}

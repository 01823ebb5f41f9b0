package lattice

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// A region is the far cases that meet some conditions, and that no earlier region has.
type region struct {
	where []Condition
	cases []Case
	axes  []int // the columns that tell its cases apart
}

// A cutter cuts a box into regions that repeat.
type cutter struct {
	box    *box
	meter  *solve.Meter
	ranges sides
	forms  []Form // along which it may cut
	pieces []Piece
}

// mostRegions allows for those that pruning will join.
const mostRegions = 4 * mostPieces

// cutUp returns pieces that give the answers of the far cases. The last has no conditions.
func cutUp(b *box, columns input.Columns, meter *solve.Meter) ([]Piece, bool) {
	c := &cutter{box: b, meter: meter, forms: cuttingForms(b)}
	var axes, answers []int
	for i, column := range columns {
		axes, c.ranges = append(axes, i), append(c.ranges, column.Values)
	}
	for _, one := range slices.Concat(b.near, b.far) {
		answers = append(answers, one.Answer)
	}
	ok := c.describe(region{cases: b.far, axes: c.freeAxes(b.far, axes)})
	return append(c.pieces, Piece{Table: Always(Commonest(answers))}), ok
}

// describe adds the pieces of a region, and reports whether it could.
func (c *cutter) describe(r region) bool {
	if len(r.cases) == 0 {
		return true
	}
	if len(c.pieces) >= mostRegions || !c.meter.Going() {
		return false
	}
	keys := c.periods(r)
	if Size(keys) > len(r.cases) {
		keys = nil
	}
	table, looked, ok := Tabulate(keys, r.cases)
	c.meter.Spend(looked / 2)
	if ok {
		c.pieces = append(c.pieces, Piece{Where: r.where, Table: c.folded(table, r.cases)})
		return true
	}
	parts := c.slices(r)
	if parts == nil {
		parts = c.halves(r, keys)
	}
	for _, part := range parts {
		described := c.describe(part)
		if !described {
			return false
		}
	}
	return parts != nil
}

// part returns what a condition leaves of a region.
func (c *cutter) part(r region, condition Condition) region {
	c.meter.Spend(len(r.cases) / 4)
	part := region{where: append(slices.Clip(r.where), condition), axes: r.axes}
	for _, one := range r.cases {
		if condition.Holds(one.Values) {
			part.cases = append(part.cases, one)
		}
	}
	if condition.Relation == expr.Equal {
		part.axes = c.freeAxes(part.cases, r.axes)
	}
	return part
}

// slices returns a region for each value of the form that has the fewest, if the region is thin in any.
func (c *cutter) slices(r region) (parts []region) {
	var thinnest Form
	values := input.Range{Lo: 0, Hi: thin}
	for _, form := range c.forms {
		span := c.ranges.span(form)
		for _, condition := range r.where {
			if slices.Equal(condition.Form, form) && condition.Relation != expr.AtMost {
				span.Lo = max(span.Lo, condition.Bound)
			}
			if slices.Equal(condition.Form, form) && condition.Relation != expr.AtLeast {
				span.Hi = min(span.Hi, condition.Bound)
			}
		}
		if span.Lo < span.Hi && span.Hi < span.Lo+width(values)-1 {
			thinnest, values = form, span
		}
	}
	for x := values.Lo; thinnest != nil && x <= values.Hi; x++ {
		parts = append(parts, c.part(r, Condition{Form: thinnest, Relation: expr.Equal, Bound: x}))
	}
	return parts
}

// halves returns the two sides of the best cut, or nil if none helps.
func (c *cutter) halves(r region, keys []Residue) []region {
	const sample = 6000 // has some dozens of cases of any line in the box
	cut, ok := c.bestCut(r.cases[:min(sample, len(r.cases))], keys)
	if !ok && len(r.cases) > sample {
		cut, ok = c.bestCut(r.cases, keys)
	}
	if !ok {
		return nil
	}
	if cut.Relation == expr.Equal {
		rest := r
		rest.cases = slices.DeleteFunc(slices.Clone(r.cases), func(one Case) bool { return cut.Holds(one.Values) })
		return []region{c.part(r, cut), rest}
	}
	return []region{c.part(r, cut), c.part(r, Condition{Form: cut.Form, Relation: expr.AtLeast, Bound: cut.Bound + 1})}
}

// bestCut returns the condition through the core of the box that says most about the answers, beyond what the keys say.
// It reports false if none says more than it costs.
func (c *cutter) bestCut(cases []Case, keys []Residue) (best Condition, ok bool) {
	table, core := Table{Keys: keys}, c.box.core(nearShare)
	all := newTally(Size(keys), len(c.box.labels), len(cases))
	marks := make([]mark, len(cases))
	for i, one := range cases {
		marks[i] = mark{class: table.Place(one.Values), label: c.box.labels[one.Answer]}
	}
	all.add(marks, 1)
	fewest := all.bits
	try := func(cut Condition, bits float64) {
		if total := bits + float64(cut.Cost()); total < fewest {
			best, fewest, ok = cut, total, true
		}
	}
	for _, form := range c.forms {
		c.meter.Spend(len(cases) / 3)
		// The first layer is all that lies below the core, and the last all that lies above.
		span := core.span(form)
		layers := make([][]mark, width(span)+2)
		for i, one := range cases {
			layer := min(max(form.At(one.Values)-span.Lo+1, 0), len(layers)-1)
			layers[layer] = append(layers[layer], marks[i])
		}
		below, above, layer := all.emptied(), all.clone(), all.emptied()
		for i, marks := range layers[:len(layers)-1] {
			if len(marks) == 0 {
				continue
			}
			if i > 0 {
				try(Condition{Form: form, Relation: expr.Equal, Bound: span.Lo + i - 1},
					layer.with(marks, 1)+all.with(marks, -1))
			}
			below.add(marks, 1)
			above.add(marks, -1)
			try(Condition{Form: form, Relation: expr.AtMost, Bound: span.Lo + i - 1}, below.bits+above.bits)
		}
	}
	return best, ok
}

package lattice

import (
	"grundy/lib/judge/internal/explore/library"
	"slices"
)

// A grid numbers the points of the box by some of their columns, its axes.
type grid struct {
	sides   sides
	strides []int // 0 for a column that is no axis
	size    int
}

func newGrid(s sides, axes []int) grid {
	g := grid{sides: s, strides: make([]int, len(s)), size: 1}
	for _, axis := range axes {
		g.strides[axis] = g.size
		g.size *= width(s[axis])
	}
	return g
}

func (g grid) index(values []int) (index int) {
	for i, stride := range g.strides {
		index += stride * (values[i] - g.sides[i].Lo)
	}
	return index
}

// freeAxes returns the axes without those that follow from the others, as y does on the line x = y.
func (c *cutter) freeAxes(cases []Case, axes []int) []int {
	for i := len(axes) - 1; i >= 0; i-- {
		rest := slices.Delete(slices.Clone(axes), i, i+1)
		if newGrid(c.box.sides, rest).tellsApart(cases) {
			axes = rest
		}
	}
	return axes
}

func (g grid) tellsApart(cases []Case) bool {
	taken := make([]bool, g.size)
	for _, c := range cases {
		index := g.index(c.Values)
		if taken[index] {
			return false
		}
		taken[index] = true
	}
	return true
}

const (
	// mostPeriod keeps a table short enough to paste.
	mostPeriod = 400
	// witnesses is how many cases are shifted to try a period.
	witnesses = 400
)

// periods returns, for each axis, the shift under which the answers of a region repeat best, unless that is 1.
func (c *cutter) periods(r region) (keys []Residue) {
	g := newGrid(c.box.sides, r.axes)
	labels, counts := make([]uint8, g.size), make([]int, len(c.box.labels)+1) // 0 is for a point outside the region
	for _, one := range r.cases {
		label := uint8(c.box.labels[one.Answer] + 1)
		labels[g.index(one.Values)] = label
		counts[label]++
	}
	// Any shift keeps most of the commonest answer, so only the others are witnesses.
	usual := uint8(slices.Index(counts, slices.Max(counts)))
	var rare [][]int
	for _, one := range r.cases {
		if len(rare) < witnesses && labels[g.index(one.Values)] != usual {
			rare = append(rare, one.Values)
		}
	}
	c.meter.Spend(len(r.cases) / 2)
	for _, axis := range r.axes {
		if period := c.period(g, labels, rare, axis); period > 1 {
			keys = append(keys, Residue{Form: Unit(axis, len(g.sides)), Modulus: period})
		}
	}
	return keys
}

// period returns the shift along an axis that changes the fewest answers. A longer one must halve their share.
func (c *cutter) period(g grid, labels []uint8, rare [][]int, axis int) int {
	const shiftsPerWork = 8
	side, best, bestShare := g.sides[axis], 1, 1.0
	for shift := 1; shift <= min(width(side)/2, mostPeriod) && bestShare > 0; shift++ {
		pairs, changed := 0, 0
		for _, values := range rare {
			index := g.index(values)
			for _, step := range [...]int{-shift, shift} {
				if !side.Has(values[axis]+step) || labels[index+step*g.strides[axis]] == 0 {
					continue
				}
				pairs++
				if labels[index+step*g.strides[axis]] != labels[index] {
					changed++
				}
			}
		}
		c.meter.Spend(1 + 2*len(rare)/shiftsPerWork)
		// A shift that takes most witnesses out of the region says little.
		if share := float64(changed) / float64(max(pairs, 1)); 2*pairs > len(rare) &&
			(shift == 1 || 2*share < bestShare) {
			best, bestShare = shift, share
		}
	}
	return best
}

// folded returns a table of one residue, such as (x - y) mod 5, that says the same of some cases, or else
// the table itself.
func (c *cutter) folded(t Table, cases []Case) Table {
	if len(t.Keys) < 2 {
		return t
	}
	modulus := 1
	for _, key := range t.Keys {
		modulus *= key.Modulus / library.GCD(modulus, key.Modulus)
	}
	if modulus >= len(t.Answers) {
		return t
	}
	best := t
	// Each place of the table stands for one choice of the weights.
	for place := range t.Answers {
		form := make(Form, len(c.box.sides))
		for i, residue := range t.Residues(place) {
			if 2*residue > t.Keys[i].Modulus {
				residue -= t.Keys[i].Modulus
			}
			form[slices.Index(t.Keys[i].Form, 1)] = residue * (modulus / t.Keys[i].Modulus)
		}
		if !form.LeadsPositive() {
			continue
		}
		single, looked, ok := Tabulate([]Residue{{Form: form, Modulus: modulus}}, cases)
		c.meter.Spend(looked / 2)
		if ok && (len(best.Keys) > 1 || single.Cost() < best.Cost()) {
			best = single
		}
	}
	return best
}

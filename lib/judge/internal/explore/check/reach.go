package check

import (
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

// A Reach holds the sizes of the inputs at which a guess was checked.
type Reach struct {
	Columns input.Columns
	Sizes   [][]Measure // of each input that no other exceeds in every way
}

// A Measure is one size of an input.
type Measure struct {
	Column   int
	IsLength bool // otherwise it is the largest number
	Size     int
}

func (r *Reach) measures(in input.Input) (all []Measure) {
	for i, c := range r.Columns {
		largest, longest := r.Columns[i : i+1].Extent(in[i : i+1])
		if c.Kind.HasValues {
			all = append(all, Measure{Column: i, Size: largest})
		}
		if c.Kind.HasLength {
			all = append(all, Measure{Column: i, IsLength: true, Size: longest})
		}
	}
	return all
}

func covers(large, small []Measure) bool {
	return slices.EqualFunc(large, small, func(a, b Measure) bool { return a.Size >= b.Size })
}

func (r *Reach) add(in input.Input) {
	if !r.Covers(in) {
		added := r.measures(in)
		r.Sizes = append(slices.DeleteFunc(r.Sizes, func(old []Measure) bool { return covers(added, old) }), added)
	}
}

// Covers reports whether some input that was checked is as large in every way.
func (r *Reach) Covers(in input.Input) bool {
	measures := r.measures(in)
	return slices.ContainsFunc(r.Sizes, func(checked []Measure) bool { return covers(checked, measures) })
}

// Alone returns the greatest of each measure.
func (r *Reach) Alone() (greatest []Measure) {
	for _, measures := range r.Sizes {
		if greatest == nil {
			greatest = slices.Clone(measures)
		}
		for i, m := range measures {
			greatest[i].Size = max(greatest[i].Size, m.Size)
		}
	}
	return greatest
}

// Together returns the measures of the one input that comes nearest to all of the greatest.
func (r *Reach) Together() (best []Measure) {
	greatest, bestScore := r.Alone(), math.Inf(-1)
	for _, measures := range r.Sizes {
		// Its least share of a greatest counts most. Numbers count by their digits.
		least, sum := 1.0, 0.0
		for i, m := range measures {
			share := math.Log(float64(m.Size)+2) / math.Log(float64(greatest[i].Size)+2)
			if m.IsLength {
				share = float64(m.Size+1) / float64(greatest[i].Size+1)
			}
			least, sum = min(least, share), sum+share
		}
		score := least + sum/float64(len(measures))
		if score > bestScore {
			best, bestScore = measures, score
		}
	}
	return best
}

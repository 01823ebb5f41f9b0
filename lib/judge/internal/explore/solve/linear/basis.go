package linear

import (
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/solve"
)

// A basis spans the columns of numbers that were added to it, by Gram and Schmidt's elimination.
type basis struct {
	meter   *solve.Meter
	added   int
	units   [][]float64 // orthonormal
	recipes [][]float64 // of each unit, as a weight for each column that was added up to then
}

// newBasis starts with a first column, which stands for a form's constant.
func newBasis(first []float64, meter *solve.Meter) *basis {
	b := &basis{meter: meter}
	b.add(first)
	return b
}

// nearest returns a weight for each added column, such that their sum is nearest to this one, and what that leaves.
func (b *basis) nearest(column []float64) (weights, rest []float64) {
	b.meter.Spend(len(column) * (1 + len(b.units)) / productsPerWork)
	weights, rest = make([]float64, b.added), slices.Clone(column)
	for i, unit := range b.units {
		share := dot(unit, rest)
		addTo(rest, -share, unit)
		addTo(weights, share, b.recipes[i])
	}
	return weights, rest
}

// add adds a column, and reports whether it is new. If it is not, the weights make it of the earlier ones.
func (b *basis) add(column []float64) (weights []float64, isNew bool) {
	const rounding = 1e-9 // far above that of floats, and far below one part in mostSize
	weights, rest := b.nearest(column)
	b.added++
	length := math.Sqrt(dot(rest, rest))
	if length <= rounding*math.Sqrt(dot(column, column)) {
		return weights, false
	}
	unit, recipe := make([]float64, len(rest)), make([]float64, b.added)
	addTo(unit, 1/length, rest)
	addTo(recipe, -1/length, weights)
	recipe[b.added-1] = 1 / length
	b.units, b.recipes = append(b.units, unit), append(b.recipes, recipe)
	return weights, true
}

func dot(a, b []float64) (sum float64) {
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}

func addTo(sum []float64, times float64, more []float64) {
	for i, x := range more {
		sum[i] += times * x
	}
}

func ones(n int) []float64 { return slices.Repeat([]float64{1}, n) }

func floats[T any](rows []T, of func(T) int) []float64 {
	column := make([]float64, len(rows))
	for i, row := range rows {
		column[i] = float64(of(row))
	}
	return column
}

func measureColumn(rows []Row, measure int) []float64 {
	return floats(rows, func(row Row) int { return row.Values[measure] })
}

// rounded returns the form that is nearest to a multiple of some weights, and how far the worst weight had to move.
func rounded(weights []float64, scale float64) (whole form, moved float64) {
	const mostWeight = 1e7 // times mostSize squared, a sum of these still fits 64 bits
	for _, weight := range weights {
		nearest := min(max(math.Round(weight*scale), -mostWeight), mostWeight)
		whole, moved = append(whole, int(nearest)), max(moved, math.Abs(nearest-weight*scale))
	}
	return whole, moved
}

// productsPerWork is how many products of floats are one unit of work.
const productsPerWork = 25

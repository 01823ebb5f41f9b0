package check

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
)

// validityWork bounds a search among inputs, for a program that is slow to say what it skips.
const validityWork = 200 * source.Millisecond

// Parting returns a small valid input at which two guesses differ, or nil if they agree on all the probes.
func Parting(s source.Source, a, b guess.Guess, probes []input.Input) input.Input {
	columns := a.Limits().And(b.Limits()).Narrow(s.About().Columns)
	parts := func(in input.Input) bool {
		x, errA := a.At(in)
		y, errB := b.At(in)
		return errA == nil && errB == nil && x != y && columns.Has(in) && s.Valid(in)
	}
	first := slices.IndexFunc(probes, parts)
	if first < 0 {
		return nil
	}
	until := s.Spent() + validityWork
	return shrink(input.NewDrawer(columns), probes[first], func() bool { return s.Spent() < until }, parts)
}

// Probes returns valid inputs in and beyond the ranges of some cases, the smallest first.
func Probes(s source.Source, cases *input.Cases) []input.Input {
	until := s.Spent() + validityWork
	return probes(cases, func(in input.Input) bool { return s.Spent() < until && s.Valid(in) })
}

// AnyProbes is Probes for all the inputs within the ranges, valid or not.
func AnyProbes(cases *input.Cases) []input.Input { return probes(cases, cases.Columns.Has) }

func probes(cases *input.Cases, isValid func(input.Input) bool) (probes []input.Input) {
	const count, tries = 1500, 4000
	const mostLarger, mostLonger = 100, 3 // times the cases' own
	largest, longest := cases.Extent()
	drawer := input.NewDrawer(cases.Columns)
	for try := 0; try < tries && len(probes) < count; try++ {
		factor := []int{2, 2, 4, 10, mostLarger}[drawer.Random.Intn(5)]
		width := max(1, min(largest, input.MaxNumber/mostLarger)) * factor
		in := drawer.Draw(drawer.Within(longest*min(factor, mostLonger), width))
		// Where few inputs are valid, their neighbours are the likeliest to be.
		if len(probes) < try/4 && len(probes) > 0 && try%2 == 0 {
			in = drawer.Near(probes[drawer.Random.Intn(len(probes))])
		}
		if isValid(in) {
			probes = append(probes, drawer.Columns.Normal(in))
		}
	}
	drawer.Columns.Sort(probes)
	return probes
}

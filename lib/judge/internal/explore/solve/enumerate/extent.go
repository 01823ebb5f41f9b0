package enumerate

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
)

// An extent says how far the cases reach.
type extent struct {
	reached input.Columns // with ranges that just hold the cases
	usual   input.Columns // and that hold all but a few scattered ones
	largest int           // of the usual numbers
	longest int           // of the usual lengths
}

func extentOf(columns input.Columns, envs []expr.Env) extent {
	x := extent{reached: slices.Clone(columns), usual: slices.Clone(columns)}
	for i := range columns {
		var least, greatest, lengths []int
		for _, env := range envs {
			terms := env.Input[i]
			lengths = append(lengths, len(terms))
			if len(terms) > 0 {
				least, greatest = append(least, slices.Min(terms)), append(greatest, slices.Max(terms))
			}
		}
		x.reached[i].Values, x.usual[i].Values = ranges(least, greatest)
		x.reached[i].Lengths, x.usual[i].Lengths = ranges(lengths, lengths)
		if columns[i].Kind.HasValues {
			x.largest = min(max(x.largest, x.usual[i].Values.Hi, -x.usual[i].Values.Lo), input.MaxNumber)
		}
		if columns[i].Kind.HasLength {
			x.longest = max(x.longest, x.usual[i].Lengths.Hi)
		}
	}
	return x
}

// ranges returns the range from the least of some numbers to the greatest of others, and the same without the highest few.
func ranges(lows, highs []int) (all, usual input.Range) {
	const scattered = 200 // one case in so many may lie far beyond the others
	if len(lows) == 0 {
		return all, usual
	}
	slices.Sort(highs)
	last := len(highs) - 1
	all = input.Range{Lo: slices.Min(lows), Hi: highs[last]}
	return all, input.Range{Lo: all.Lo, Hi: highs[last-last/scattered]}
}

// within reports whether an input keeps to a share of each of the usual ranges. Of a short range,
// a share of a half or more leaves out only the last value; and one of three values or fewer does not count.
func (x extent) within(in input.Input, share float64) bool {
	const short = 10
	keeps := func(value int, r input.Range) bool {
		span := float64(r.Hi) - float64(r.Lo)
		return span < 3 || float64(value)-float64(r.Lo) <= share*span || span < short && share >= 0.5 && value < r.Hi
	}
	for i, c := range x.usual {
		if !keeps(len(in[i]), c.Lengths) || c.Kind.HasValues && len(in[i]) > 0 && !keeps(slices.Max(in[i]), c.Values) {
			return false
		}
	}
	return true
}

// takes reports whether an expression is exact on all the cases.
func (x extent) takes(e *expr.Expr) bool { return e.IsExact(x.reached) && e.MakesSense() }

// workOfCase returns the work of evaluating an expression once. The divisors come from profiles.
func (x extent) workOfCase(e *expr.Expr) int {
	if e.ReadsList() {
		return 1 + e.Cost()*(x.longest+4)/16
	}
	return 1 + e.Cost()/7
}

// nearProbes returns a spread of the probes at which no formula is slow to work out.
func (s *searcher) nearProbes() (near []*expr.Env) {
	const most, timesLonger, timesLarger, small, short = 1500, 4, 100, 100_000, 40
	probes := slices.DeleteFunc(slices.Clone(s.problem.Probes), func(in input.Input) bool {
		number, length := s.problem.Columns.Extent(in)
		return number > small && number/timesLarger > s.largest || length > max(short, timesLonger*s.longest)
	})
	for i := 0; i < len(probes); i += 1 + (len(probes)-1)/most {
		near = append(near, &expr.Env{Input: s.problem.Columns.Normal(probes[i])})
	}
	return near
}

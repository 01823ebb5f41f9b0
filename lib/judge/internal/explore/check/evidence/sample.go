package evidence

import (
	"math/rand"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// A Sample holds cases in the form in which expressions are worked out on them.
// A set of them is a list of their numbers.
type Sample struct {
	Envs    []expr.Env
	Answers []int

	Reached input.Columns // with ranges that just hold the cases
	Largest int           // of the usual numbers
	Longest int           // of the usual lengths
	usual   input.Columns // with ranges that hold all but a few scattered cases
}

// NewSample takes at most so many cases: the smallest, and a spread of the others. It returns their numbers too.
func NewSample(cases *input.Cases, most int) (s *Sample, all []int) {
	s = &Sample{Reached: slices.Clone(cases.Columns), usual: slices.Clone(cases.Columns)}
	random := rand.New(rand.NewSource(1))
	for i := range cases.Len() {
		if i < most*4/5 || random.Intn(cases.Len()-i) < most-len(all) {
			all = append(all, s.Add(cases.At(i), cases.Answers[i]))
		}
	}
	for i, c := range cases.Columns {
		var least, greatest, lengths []int
		for _, env := range s.Envs {
			terms := c.Cells(env.Input[i])
			lengths = append(lengths, c.Length(env.Input[i]))
			if len(terms) > 0 {
				least, greatest = append(least, slices.Min(terms)), append(greatest, slices.Max(terms))
			}
		}
		s.Reached[i].Values, s.usual[i].Values = ranges(least, greatest)
		s.Reached[i].Lengths, s.usual[i].Lengths = ranges(lengths, lengths)
		if c.Kind.HasValues {
			s.Largest = min(max(s.Largest, s.usual[i].Values.Hi, -s.usual[i].Values.Lo), input.MaxNumber)
		}
		if s.Reached[i].Values == c.Values {
			s.usual[i].Values = input.Range{} // nothing lies beyond the cases, so none is near an edge
		}
		if c.Kind.HasLength {
			s.Longest = max(s.Longest, s.usual[i].Lengths.Hi)
		}
	}
	return s, all
}

// ranges returns the range from the least of some numbers to the greatest of others, and the same without
// the highest few.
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
func (s *Sample) within(in input.Input, share float64) bool {
	const short = 10
	keeps := func(value int, r input.Range) bool {
		span := float64(r.Hi) - float64(r.Lo)
		return span < 3 || float64(value)-float64(r.Lo) <= share*span || span < short && share >= 0.5 && value < r.Hi
	}
	for i, c := range s.usual {
		if !keeps(c.Length(in[i]), c.Lengths) ||
			c.Kind.HasValues && !keeps(library.Greatest(c.Cells(in[i])), c.Values) {
			return false
		}
	}
	return true
}

// Add adds a case, and returns its number.
func (s *Sample) Add(in input.Input, answer int) int {
	s.Envs, s.Answers = append(s.Envs, expr.Env{Input: in}), append(s.Answers, answer)
	return len(s.Envs) - 1
}

// Eval returns an expression's value at a case, or false if it has none.
func (s *Sample) Eval(e *expr.Expr, i int) (value int, ok bool) {
	env := &s.Envs[i]
	env.Reset()
	value = e.Eval(env)
	return value, env.Err == nil
}

// ValuesOf returns an expression's values at some cases.
func (s *Sample) ValuesOf(e *expr.Expr, cases []int) []int {
	values := make([]int, len(cases))
	for at, i := range cases {
		values[at], _ = s.Eval(e, i)
	}
	return values
}

// Where returns the cases in which an expression has a value.
func (s *Sample) Where(e *expr.Expr, value int, cases []int) []int {
	return slices.DeleteFunc(slices.Clone(cases), func(i int) bool {
		got, _ := s.Eval(e, i)
		return got != value
	})
}

// Smaller returns the cases that keep to a share of each range.
func (s *Sample) Smaller(cases []int, share float64) []int {
	return slices.DeleteFunc(slices.Clone(cases), func(i int) bool { return !s.within(s.Envs[i].Input, share) })
}

// Unlike returns a case for each way that some numbers turn out, and whether they decide the answer.
func (s *Sample) Unlike(numbers []*expr.Expr, cases []int) (unlike []int, decide bool) {
	first := map[uint64]int{}
	decide = true
	for _, i := range cases {
		var key uint64
		for _, number := range numbers {
			value, _ := s.Eval(number, i)
			key = guess.PathWith(key, value)
		}
		if other, isKnown := first[key]; isKnown {
			decide = decide && s.Answers[other] == s.Answers[i]
		} else {
			first[key], unlike = i, append(unlike, i)
		}
	}
	return unlike, decide
}

// Conventions returns those that an expression needs at some cases.
func (s *Sample) Conventions(e *expr.Expr, cases []int) (taken expr.Conventions) {
	for _, i := range cases {
		s.Eval(e, i)
		taken |= s.Envs[i].Taken
	}
	return taken
}

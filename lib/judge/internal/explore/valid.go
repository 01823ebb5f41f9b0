package explore

import (
	"slices"

	"grundy/lib/judge/internal/explore/check"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/solve/enumerate"
	"grundy/lib/judge/internal/explore/source"
)

// describeValid seeks a formula for the inputs that a program does not skip, for the report to give.
func (l *loop) describeValid() {
	if len(l.About.Skipped) == 0 {
		return
	}
	const mostOfEach = 1500 // a statement's conditions are plain
	cases := &input.Cases{Question: input.Question{Columns: l.About.Columns, Sense: input.Truth}}
	listed := map[string]bool{}
	add := func(in input.Input, isValid int) {
		if key := cases.Columns.Key(cases.Columns.Normal(in)); !listed[key] && cases.Columns.Has(in) {
			listed[key] = true
			cases.Add(in, isValid)
		}
	}
	for _, in := range l.About.Skipped[:min(len(l.About.Skipped), mostOfEach)] {
		add(in, 0)
	}
	for i := 0; i < l.Cases.Len(); i += 1 + l.Cases.Len()/mostOfEach {
		add(l.Cases.At(i), 1)
	}
	probes := check.AnyProbes(l.Cases)
	result := enumerate.Quick(solve.Problem{Cases: cases.Sorted(), Probes: probes,
		Meter: solve.NewMeter(solve.Second/5, nil), Solve: solvePart})
	tried := l.tryValidity(probes)
	isTrue := func(offer solve.Offer) bool {
		for i, isValid := range tried.Answers {
			answer, err := offer.At(tried.At(i))
			if err == nil && answer != isValid {
				return false
			}
		}
		return true
	}
	if i := slices.IndexFunc(result.Offers, isTrue); i >= 0 {
		l.Valid = result.Offers[i].Guess
	}
}

// tryValidity returns inputs that may refute a formula for the valid ones, each with the answer 1 if it is valid.
func (l *loop) tryValidity(probes []input.Input) *input.Cases {
	const every, work = 5, 250 * source.Millisecond // each input takes a call
	const draws, doublings, bisections = 300, 60, 8 // five draws of each size, up to 10^18
	columns, until := l.About.Columns, l.source.Spent()+work
	tried := new(input.Cases)
	try := func(in input.Input) (isValid bool) {
		if !columns.Has(in) || l.source.Spent() >= until {
			return false
		}
		in, answer := columns.Normal(in), 0
		if l.source.Valid(in) {
			answer = 1
		}
		tried.Add(in, answer)
		return answer == 1
	}
	drawer := input.NewDrawer(columns)
	for i := range bisections {
		valid := l.Cases.At((l.Cases.Len() - 1) * i / bisections)
		bisect(valid, l.About.Skipped[len(l.About.Skipped)*i/bisections], try)
	}
	for _, constant := range l.About.Constants {
		drawer.Constants = append(drawer.Constants, constant.Value)
		for size := constant.Value - 1; size <= constant.Value+1; size++ {
			for _, in := range withSize(drawer, l.Cases.At(l.Cases.Len()/2), size) {
				try(in)
			}
		}
	}
	_, longest := l.Cases.Extent()
	for i := range draws {
		try(drawer.Draw(drawer.Within(longest, 2<<(i%doublings))))
	}
	for i := 0; i < len(probes); i += every {
		try(probes[i])
	}
	return tried
}

// bisect tries inputs between a valid one and a skipped one, until it has found where validity ends.
// Where their lengths differ, it keeps those of the skipped one.
func bisect(valid, skipped input.Input, try func(input.Input) (isValid bool)) {
	const bits = 62 // of the greatest distance between two numbers
	for range bits {
		middle := skipped.Clone()
		for column, terms := range middle {
			for i := range min(len(terms), len(valid[column])) {
				terms[i] += (valid[column][i] - terms[i]) / 2
			}
		}
		switch {
		case slices.EqualFunc(middle, skipped, slices.Equal):
			return
		case try(middle):
			valid = middle
		default:
			skipped = middle
		}
	}
}

// withSize returns copies of an input, each with one number or one length set to a size.
func withSize(drawer *input.Drawer, in input.Input, size int) (copies []input.Input) {
	const longest = 2000 // a longer input takes too long to make
	for i, c := range drawer.Columns {
		if c.Kind.HasValues && len(in[i]) > 0 {
			copies = append(copies, in.With(i, append(slices.Clone(in[i][1:]), size)...))
		}
		if c.Kind.HasLength && size <= longest {
			copies = append(copies, drawer.Resize(in, i, size))
		}
	}
	return copies
}

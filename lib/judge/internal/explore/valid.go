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
	result := enumerate.Quick(solve.Problem{Cases: cases.Sorted(), Probes: probes, Meter: solve.NewMeter(solve.Second/5, nil), Solve: solvePart})
	validity := l.validityOf(probes)
	isTrue := func(offer solve.Offer) bool {
		for i, isValid := range validity {
			answer, err := offer.At(probes[i])
			if err == nil && (answer == 1) != isValid {
				return false
			}
		}
		return true
	}
	if i := slices.IndexFunc(result.Offers, isTrue); i >= 0 {
		l.Valid = result.Offers[i].Guess
	}
}

// validityOf asks the source about some of the probes, evenly spread, and returns its answers by their indexes.
func (l *loop) validityOf(probes []input.Input) map[int]bool {
	const every, work = 5, 250 * source.Millisecond // each probe takes a call
	validity := map[int]bool{}
	until := l.source.Spent() + work
	for i := 0; i < len(probes) && l.source.Spent() < until; i += every {
		validity[i] = l.source.Valid(probes[i])
	}
	return validity
}

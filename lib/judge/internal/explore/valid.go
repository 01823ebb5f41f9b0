package explore

import (
	"slices"

	"grundy/lib/judge/internal/explore/check"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/solve/enumerate"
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
	result := enumerate.Quick(solve.Problem{Cases: cases.Sorted(), Probes: probes, Meter: solve.NewMeter(solve.Second/3, nil), Solve: solvePart})
	isTrue := func(g guess.Guess) bool {
		const every = 5 // probe, as each takes a call
		for i := 0; i < len(probes); i += every {
			if answer, err := g.At(probes[i]); err == nil && (answer == 1) != l.source.Valid(probes[i]) {
				return false
			}
		}
		return true
	}
	if i := slices.IndexFunc(result.Offers, func(o solve.Offer) bool { return isTrue(o) }); i >= 0 {
		l.Valid = result.Offers[i].Guess
	}
}

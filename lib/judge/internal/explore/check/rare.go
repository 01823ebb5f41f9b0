package check

import (
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

// tryRare seeks inputs beyond the cases with an answer that has seldom been checked, and tries them and their neighbours.
// The guess finds them, by steps from inputs that have the answer.
func (t *trial) tryRare() {
	const enough, steps = 100, 30_000
	for _, answer := range t.answersToShow() {
		until := t.spent() + t.work/4
		var have []input.Input
		for i := t.cases.Len() / 2; i < t.cases.Len(); i++ {
			if t.cases.Answers[i] == answer {
				have = append(have, t.cases.At(i))
			}
		}
		for _, known := range t.held {
			if known.Answer == answer {
				have = append(have, known.Input)
			}
		}
		for step := 0; step < steps && len(have) > 0 && t.answers[answer] < enough && t.going() && t.spent() < until; step++ {
			// The later ones are the larger.
			in := have[len(have)-1-t.drawer.Random.Intn(1+t.drawer.Random.Intn(len(have)))]
			for range 1 + t.drawer.Random.Intn(4) {
				if next := t.drawer.Near(in); t.columns.Has(next) {
					in = next
				}
			}
			if guessed, err := t.at(in); err != nil || guessed != answer || !t.isWithinCeilings(in) {
				continue
			}
			outcome := t.try(in, t.workOfOne)
			if outcome == holds {
				have = append(have, in)
				t.try(t.drawer.Near(in), t.workOfOne)
			}
		}
	}
}

func (t *trial) isWithinCeilings(in input.Input) bool {
	for i, c := range t.columns {
		if c.Kind.HasLength && len(in[i]) > min(t.ceilings[i].Length, max(LongestUnderRules, 2*t.small[i].Length)) {
			return false
		}
	}
	return true
}

// answersToShow returns the answers that a check must meet: those of the larger half of the cases, or of numbers just 0.
func (t *trial) answersToShow() []int {
	answers := slices.Compact(slices.Sorted(slices.Values(t.cases.Answers[t.cases.Len()/2:])))
	if !t.hasFewAnswers() {
		return slices.DeleteFunc(answers, func(answer int) bool { return answer != 0 })
	}
	return answers
}

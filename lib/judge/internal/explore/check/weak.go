package check

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// This file goes where a guess is weakest. It is coverage-guided fuzzing of the guess: an input's path is how the
// guess's conditions and its answer come out there, and the inputs that are tried are those with the rarest paths.

// A fuzzer knows which paths have been tested.
type fuzzer struct {
	*trial
	times  map[uint64]int // how many inputs with each path
	corpus []input.Input  // the first few inputs with each path, and those with a rare answer

	// mayCancel says that the guess sets Tally.Cancels at some input, and hasCancelled that it holds at one such.
	mayCancel, hasCancelled bool
}

// tryWeakest tries inputs with rare paths, for some work. It goes on for longer if few inputs have been checked.
func (t *trial) tryWeakest(work int) {
	const (
		mostTries = 3000
		cheaper   = 4   // many inputs of a modest size find more than a few large ones
		enough    = 500 // inputs: a fault of one input in a hundred shows in these
	)
	longer := 3
	f := &fuzzer{trial: t, times: map[uint64]int{}}
	for i := t.cases.Len() / 2; i < t.cases.Len(); i++ {
		f.note(t.cases.At(i))
	}
	for _, known := range t.held {
		f.note(known.Input)
	}
	if t.columns.AreNumbers() { // the walk has tried nearly every input on which the source is quick
		longer = 1
	}
	began, sourceBegan := t.spent(), t.Source.Spent()
	for try := 0; try < mostTries && len(f.corpus) > 0 && t.going(); try++ {
		if used := t.spent() - began; used >= longer*work || used >= work && t.Checked >= enough {
			break
		}
		// The slower the source, the more it pays to choose well.
		const fewestCandidates, mostCandidates, workOfCandidate = 12, 200, 10_000
		candidates := min(fewestCandidates+(t.Source.Spent()-sourceBegan)/(try+1)/workOfCandidate, mostCandidates)
		best := f.rarest(candidates)
		if best == nil {
			continue
		}
		outcome := t.try(best, max(t.workOfOne/cheaper, 2*t.about.LeastWork))
		if outcome == holds {
			f.note(best)
		} else if outcome != passed {
			f.times[f.path(best)] += fewestCandidates // others like it would be as slow
		}
	}
	if f.mayCancel && !f.hasCancelled {
		t.doubt("In the check, the xor was 0 only where its terms came in equal pairs. So the terms may be wrong.")
	}
}

// path returns that of an input, or 0 if the guess has no answer there.
func (f *fuzzer) path(in input.Input) uint64 {
	f.Tally.Path, f.Tally.Cancels = 0, false
	answer, err := f.at(in)
	f.mayCancel = f.mayCancel || f.Tally.Cancels
	if err != nil {
		return 0
	} else if !f.hasFewAnswers() {
		answer = min(answer, 1)
	}
	return guess.PathWith(f.Tally.Path, answer)
}

// note counts an input at which the guess holds.
// Ever fewer with one path join the corpus, so rare paths get their share.
func (f *fuzzer) note(in input.Input) {
	const first = 8
	path := f.path(in)
	f.times[path]++
	f.hasCancelled = f.hasCancelled || f.Tally.Cancels
	if times := f.times[path]; times <= first || times&(times-1) == 0 {
		f.corpus = append(f.corpus, in)
	}
}

// rarest returns the new input with the rarest path, among so many that it makes from the corpus. It may find none.
func (f *fuzzer) rarest(count int) (best input.Input) {
	fewest := 0
	for range count {
		for _, in := range f.mutants(f.corpus[f.drawer.Random.Intn(len(f.corpus))]) {
			if !f.columns.Has(in) || !f.isWithinCeilings(in) || f.tried[f.columns.Key(in)] {
				continue
			}
			if path := f.path(in); path != 0 && (best == nil || f.times[path] < fewest) {
				best, fewest = in, f.times[path]
			}
		}
	}
	return best
}

// mutants returns an input a few steps from another, or a fresh one of few values, or two between which the path turns.
func (f *fuzzer) mutants(in input.Input) []input.Input {
	random := f.drawer.Random
	switch column := random.Intn(len(in)); random.Intn(6) {
	case 0:
		_, length := f.columns.Extent(in)
		return []input.Input{f.drawer.Draw(f.columns.Shape(length+random.Intn(3), 2+random.Intn(3)))}
	case 1:
		if f.columns[column].Kind.HasValues && len(in[column]) > 0 {
			return f.turning(in, column, random.Intn(len(in[column])))
		}
	}
	for range 1 + random.Intn(4) {
		if next := f.drawer.Near(in); f.columns.Has(next) {
			in = next
		}
	}
	return []input.Input{in}
}

// turning doubles or halves a term. It returns that input, and the two neighbours on the way where the path turns.
func (f *fuzzer) turning(in input.Input, column, at int) []input.Input {
	with := func(x int) input.Input {
		terms := slices.Clone(in[column])
		terms[at] = x
		return f.columns.Normal(in.With(column, terms...))
	}
	same := in[column][at]
	other := f.columns[column].Values.Clamp([]int{2 * same, 4 * same, same / 2}[f.drawer.Random.Intn(3)])
	far, path := with(other), f.path(in)
	for other-same > 1 || same-other > 1 {
		if middle := same + (other-same)/2; f.path(with(middle)) == path {
			same = middle
		} else {
			other = middle
		}
	}
	return []input.Input{with(same), with(other), far}
}

func (t *trial) isWithinCeilings(in input.Input) bool {
	for i, c := range t.columns {
		largest, length := t.columns[i : i+1].Extent(in[i : i+1])
		longest := min(t.ceilings[i].Length, max(LongestUnderRules, 2*t.small[i].Length))
		if c.Kind.HasLength && length > longest || largest-max(c.Values.Lo, 0) > t.ceilings[i].Width {
			return false
		}
	}
	return true
}

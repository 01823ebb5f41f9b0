package zeros

import (
	"cmp"
	"fmt"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve/sequence"
	"slices"
)

// A tally says how many heaps have each Grundy value.
type tally struct {
	counts   []int // their number is a power of 2
	method   string
	isByLoop bool // a loop over the heaps, or over one period, has counted them
}

// mostValues bounds the transform, which then takes about a second.
const mostValues = 1 << 22

func (t *tally) add(value, times int) error {
	if value < 0 || value >= mostValues {
		return fmt.Errorf("--zeros counts lists only if the Grundy values stay below %d, and a heap has %d", mostValues,
			value)
	}
	for len(t.counts) <= value {
		t.counts = append(t.counts, make([]int, max(len(t.counts), 1))...)
	}
	t.counts[value] += times
	return nil
}

// tally counts the heaps of a range: from their table, from one period, one by one, or by their digits.
func (r ListRequest) tally(heaps input.Range) (t tally, err error) {
	if r.Guess == nil {
		t.method = "The game seems to be a sum of its terms. Their values come from a table, made by the rules."
		for _, value := range r.Values[heaps.Lo : heaps.Hi+1] {
			err = cmp.Or(err, t.add(value, 1))
		}
		return t, err
	}
	start, length := sequence.Repeats(r.Guess)
	start, last := max(start, heaps.Lo), heaps.Hi
	t.method, t.isByLoop = "The game is taken as a sum of its terms. Their values come from the formula.", true
	if length > 0 {
		last = min(last, start+length-1)
	} else if last-heaps.Lo > allWork/newOracle(r.Request).workAt(point{last}) {
		return r.tallyByDigits(heaps)
	}
	in := input.Numbers(0)
	for heap := heaps.Lo; heap <= last && err == nil; heap++ {
		in[0][0] = heap
		value, unknown := r.Guess.At(in)
		times := 1
		if length > 0 && heap >= start {
			times += (heaps.Hi - heap) / length
		}
		err = cmp.Or(unknown, t.add(value, times))
	}
	return t, err
}

// An offset is a guess less a number, so its zeros are where the guess gives that.
type offset struct {
	guess.Guess
	value int
}

func (o offset) At(in input.Input) (int, error) {
	answer, err := o.Guess.At(in)
	return answer - o.value, err
}

// tallyByDigits has Count count the heaps with each value that it meets. Their counts must add up to the whole range.
func (r ListRequest) tallyByDigits(heaps input.Range) (t tally, err error) {
	const draws, most = 5000, 8 // values; each takes an automaton of its own
	tooMany := fmt.Errorf("--zeros cannot count the heaps up to %s: they are too many to count one by one, "+
		"and their values are no period and no few classes of digits", input.Power(heaps.Hi))
	columns := slices.Clone(r.Question.Columns)
	columns[0].Values = heaps
	var values []int
	d := newDrawer(columns, newOracle(r.Request).constants, 1)
	for i := 0; i < draws && len(values) <= most; i++ {
		for _, p := range []point{d.nthSmallest(i), d.any()} {
			if value, err := r.Guess.At(input.Numbers(p[0])); err == nil && heaps.Has(p[0]) {
				values = library.Distinct(append(values, value))
			}
		}
	}
	for i := 0; i < len(values) && len(values) <= most; i++ {
		one := r.Request
		one.Guess, one.Mod, one.WantsGo = offset{Guess: r.Guess, value: values[i]}, 0, false
		counted, err := Count(one)
		if err != nil || t.add(values[i], int(counted.Count.Int64())) != nil {
			return t, tooMany
		}
	}
	if library.Sum(t.counts) != heaps.Hi-heaps.Lo+1 {
		return t, tooMany
	}
	t.method = "The game is taken as a sum of its terms. Their values were counted by automata on their digits."
	return t, nil
}

package zeros

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// What a count may cost, and what its steps do, in the units of a solve.Meter.
const (
	allWork       = 5 * solve.Second
	guessWork     = 5   // a formula of a few operators
	callWork      = 300 // a call of another process
	maxValidCalls = 50_000
)

// A point is an input. The places past its last column hold 0.
type point [maxColumns]int

// An oracle says which points are zeros, and counts what that costs.
type oracle struct {
	Request
	meter     *solve.Meter
	valid     map[point]bool
	traits    guess.Traits
	constants []int
	fault     error // the first input at which the guess had no answer

	numbers point // the memory of in
	in      input.Input
}

func newOracle(r Request) *oracle {
	o := &oracle{Request: r, traits: r.Guess.Traits(), valid: map[point]bool{}}
	o.in = input.Numbers(o.numbers[:len(r.Question.Columns)]...)
	o.constants = slices.Concat([]int{2, 3}, o.traits.Constants, r.Constants) // any formula may lean on the least ones
	o.meter = solve.NewMeter(allWork, func(float64) error {
		if r.Progress == nil {
			return nil
		}
		return r.Progress("counting the zeros")
	})
	return o
}

// going reports whether the oracle may be asked more.
func (o *oracle) going() bool {
	return o.meter.Going() && len(o.valid) < maxValidCalls && o.fault == nil
}

// err returns what stopped the oracle, unless that was only the cost.
func (o *oracle) err() error { return cmp.Or(o.meter.Err(), o.fault) }

// isZero reports whether a point is valid and the guess gives 0 there.
func (o *oracle) isZero(p point) bool { return o.givesZero(p) && o.isValid(p) }

// givesZero asks the guess alone.
func (o *oracle) givesZero(p point) bool {
	o.meter.Spend(o.workAt(p))
	o.numbers = p
	answer, err := o.Guess.At(o.in)
	hasNone := err != nil && !errors.Is(err, guess.ErrOverflow) // an answer too large to hold is not 0
	if hasNone && o.fault == nil && o.isCounted(p) && o.isValid(p) {
		o.fault = fmt.Errorf("--zeros needs the answer at %s, and %w", o.Question.Columns.Format(o.in), err)
	}
	return err == nil && answer == 0
}

// workAt returns what it costs to ask the guess at a point.
func (o *oracle) workAt(p point) int {
	const rootPerWork = 50 // most numbers are factored long before their root is reached
	work := guessWork
	if o.traits.CallsHint {
		work = callWork
	}
	if o.traits.Factors {
		work += int(math.Sqrt(float64(max(slices.Max(p[:]), 0)))) / rootPerWork
	}
	return work
}

func (o *oracle) isCounted(p point) bool {
	for i, c := range o.Question.Columns {
		if !c.Values.Has(p[i]) || p[i] > o.Bounds[i] {
			return false
		}
	}
	return true
}

func (o *oracle) isValid(p point) bool {
	if o.Valid == nil {
		return true
	}
	valid, known := o.valid[p]
	if known {
		return valid
	}
	in := input.Numbers(slices.Clone(p[:len(o.in)])...)
	if !o.Question.Columns.Has(in) {
		return false
	}
	o.meter.Spend(callWork)
	o.valid[p] = o.Valid(in)
	return o.valid[p]
}

// within reports whether a point keeps to the ranges of some columns.
func within(p point, columns input.Columns) bool {
	for i := range columns {
		if !columns[i].Values.Has(p[i]) {
			return false
		}
	}
	return true
}

// least returns the point at which every range starts.
func least(columns input.Columns) (p point) {
	for i, c := range columns {
		p[i] = c.Values.Lo
	}
	return p
}

package zeros

import (
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

// The length of a test that finds no mistake.
const (
	allTrials  = 1_000_000
	hintTrials = 100_000 // about three seconds of calls
	trialWork  = 8       // to draw a point, spell it and run the automaton
	// Whether a zero is valid is asked this often where the automaton accepts it, and as often where it does not.
	validCallsEachWay = 12_000
)

// testLength returns how many trials an automaton must pass.
func (o *oracle) testLength() int {
	if o.traits.CallsHint {
		return hintTrials
	}
	return allTrials
}

// A test seeks a point at which an automaton and the guess disagree.
type test struct {
	*oracle
	*drawer
	*walker
	trials                       int
	callsToAccept, callsToReject int

	spelled   word
	smallest  int   // how many of the smallest points were tried
	greatest  point // in each column, of the points accepted
	hasFailed bool
	mistake   point
}

func newTest(o *oracle, a *automaton, columns input.Columns) *test {
	const movesPerWork = 4
	o.meter.Spend(len(a.next) * len(a.digits) / movesPerWork)
	d := newDrawer(columns, o.constants, len(a.next))
	return &test{oracle: o, drawer: d, walker: newWalker(a, d)}
}

// failedLate reports whether the mistake took more than a small part of a whole test to find. Then rarer ones
// would be missed: so it goes with zeros that thin out, such as squares, of which an automaton learns the first few.
func (t *test) failedLate() bool {
	const (
		trialMargin = 64 // more than the 34 by which the box grows from one solution of x*x = 2*y*y + 1 to the next
		validMargin = 8  // all that the few calls of Valid allow
	)
	return t.trials*trialMargin > t.testLength() ||
		max(t.callsToAccept, t.callsToReject)*validMargin > validCallsEachWay
}

// endsOddly reports whether the zeros end, in some column, at a size that neither the ranges nor a
// constant of the guess explains. More likely they go on, too far apart to be found.
func (t *test) endsOddly() bool {
	const timesConstant = 4 // allows for a sum of a few constants
	explained := max(smallRange, timesConstant*min(slices.Max(append(t.Guess.Traits().Constants, 3)), input.MaxNumber))
	narrowest := input.MaxNumber
	for _, c := range t.ranges {
		if c.Values.Hi > smallRange {
			narrowest = min(narrowest, c.Values.Hi)
		}
	}
	return slices.ContainsFunc(t.greatest[:], func(x int) bool { return x > explained && x < narrowest/x })
}

// run tries points of every sort in turn, small ones first, until one shows a mistake.
func (t *test) run() {
	const (
		firstBits    = 3
		trialsPerBit = 16 // so all sizes are reached within a thousand trials
		perSort      = 16 // about as many as a scan or a bisection takes in a round
	)
	for round := 0; t.trials < t.testLength() && !t.hasFailed && t.going(); round++ {
		t.bits = min(firstBits+t.trials/trialsPerBit, maxBits)
		var zero, other point
		for range perSort {
			t.try(t.nthSmallest(2 * t.smallest))
			t.try(t.nthSmallest(2*t.smallest + 1))
			t.smallest++
			other = t.any()
			t.try(other)
		}
		for range perSort / 2 {
			zero = t.walk()
			t.try(zero)
			t.try(t.near(zero, t.weights))
			t.try(t.near(zero, t.weights))
		}
		switch round % 4 {
		case 0:
			t.bisect(zero, other)
		case 1:
			t.scan(zero)
		case 2:
			t.bisect(other, t.any())
		case 3:
			t.scan(other)
		}
	}
}

// try compares the automaton with the guess at a point, and returns whether the automaton accepts it.
func (t *test) try(p point) bool {
	if t.hasFailed {
		return false
	}
	t.meter.Spend(1)
	if !within(p, t.ranges) {
		return false
	}
	t.trials++
	t.meter.Spend(trialWork)
	t.spelled = t.spell(p, t.spelled)
	accepted := t.accepts[t.automaton.run(t.spelled)]
	calls := &t.callsToReject
	if accepted {
		calls = &t.callsToAccept
		for i, x := range p {
			t.greatest[i] = max(t.greatest[i], x)
		}
	}
	isZero := t.givesZero(p)
	if isZero && *calls >= validCallsEachWay {
		return accepted
	}
	known := len(t.valid)
	isZero = isZero && t.isValid(p)
	*calls += len(t.valid) - known
	t.hasFailed, t.mistake = isZero != accepted, p
	return accepted
}

// bisect closes in on where the zeros end between two points. An automaton that is nearly right, as one in base 2
// is for y < x*phi, errs there.
func (t *test) bisect(a, b point) {
	side := t.try(a)
	if t.try(b) == side {
		return
	}
	for {
		var middle point
		for i := range middle {
			middle[i] = a[i] + (b[i]-a[i])/2
		}
		switch {
		case middle == a || t.hasFailed || !within(middle, t.ranges):
			return
		case t.try(middle) == side:
			a = middle
		default:
			b = middle
		}
	}
}

// scan runs one column through its first values, where a count of the others' digits would be, or through
// those near its own.
func (t *test) scan(p point) {
	const length = 32
	column := t.random.IntN(len(t.ranges))
	starts := []int{t.ranges[column].Values.Lo, t.ranges[column].Values.Lo + length, p[column] - length/2}
	p[column] = starts[t.random.IntN(len(starts))]
	for range length {
		t.try(p)
		p[column]++
	}
}

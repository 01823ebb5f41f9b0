package zeros

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"grundy/lib/count"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// These keep the digit DP to about a second, and the printed table within any judge's limit on a source file.
const (
	maxLetters = 36 * 36
	maxMoves   = 10_000
)

// learningWork is what all attempts may spend before the last test starts. The right one seldom needs a tenth of it.
const learningWork = 2 * solve.Second

// smallRange is the greatest bound that the automaton learns too. That takes few states,
// and lets n % (k+1) be counted, which has no automaton where k is unbounded.
const smallRange = 64

// An attempt learns the zeros in one numeration.
type attempt struct {
	*numeration
	*oracle
	columns input.Columns
	share   int // of the work, against that of the others
	spent   int
	learner *learner
}

// attempts returns one for each numeration that is worth trying, with more work for the likelier.
func (o *oracle) attempts(columns input.Columns) (attempts []*attempt) {
	const likely, possible, rare = 12, 3, 1
	type choice struct{ base, share int }
	// The zeros have an automaton in base 4, 8 or 9 only if they have one in base 2 or 3.
	choices := []choice{
		{base: max(o.Base, 2), share: likely}, {base: 2, share: likely}, {base: count.ZeckendorfBase, share: likely},
		{
			base:  3,
			share: possible,
		}, {base: 10, share: possible}, {base: 5, share: rare}, {base: 6, share: rare}, {base: 7, share: rare},
	}
	for i, c := range choices {
		isRepeated := slices.ContainsFunc(choices[:i], func(earlier choice) bool { return earlier.base == c.base })
		if isRepeated || math.Pow(float64(radix(c.base)), float64(len(columns))) > maxLetters {
			continue
		}
		for _, lowFirst := range []bool{true, false} {
			n := newNumeration(c.base, lowFirst, len(columns))
			attempts = append(attempts, &attempt{numeration: n, oracle: o, columns: columns, share: c.share})
		}
	}
	return attempts
}

// countByAutomaton lets the attempts take turns, until the automaton of one passes its test.
func (o *oracle) countByAutomaton(columns input.Columns) (Result, error) {
	if lo := least(columns); slices.Min(lo[:]) < 0 {
		return Result{}, cmp.Or(o.err(), o.tooMany(columns, "an automaton reads no negative numbers"))
	}
	lastStart := o.meter.Left - learningWork
	for attempts := o.attempts(columns); len(attempts) > 0 && o.going() && o.meter.Left > lastStart; {
		a := slices.MinFunc(attempts, func(a, b *attempt) int { return a.spent*b.share - b.spent*a.share })
		before := o.meter.Left
		switch a.step() {
		case passed:
			return a.result(), nil
		case hopeless:
			attempts = slices.DeleteFunc(attempts, func(other *attempt) bool { return other == a })
		}
		a.spent += before - o.meter.Left
	}
	return Result{}, cmp.Or(o.err(),
		o.tooMany(columns, "no automaton was found that reads them in a small base or in Zeckendorf's digits"))
}

func (o *oracle) tooMany(columns input.Columns, reason string) error {
	limit := fmt.Sprintf("%d inputs", o.mostDirect(columns))
	if o.Valid != nil {
		limit += fmt.Sprintf(" and %d zeros", maxValidCalls)
	}
	return fmt.Errorf("--zeros cannot count these zeros: %s, and counting one by one stops at %s", reason, limit)
}

type outcome int

const (
	improved outcome = iota
	passed
	hopeless
)

// step tests the automaton, and mends the first mistake that shows.
func (a *attempt) step() outcome {
	if a.learner == nil {
		a.learner = newLearner(a.numeration, a.isMember)
	}
	t := newTest(a.oracle, &a.learner.automaton, a.columns)
	t.run()
	if !a.going() {
		return hopeless
	}
	if !t.hasFailed {
		if t.endsOddly() {
			return hopeless
		}
		return passed
	}
	if t.failedLate() {
		return hopeless
	}
	mistake := a.learner.shorten(a.spell(t.mistake, nil))
	for a.learner.isWrongAt(mistake) {
		if len(a.learner.next)*len(a.digits) > maxMoves || !a.going() {
			return hopeless
		}
		a.learner.refine(mistake)
	}
	return improved
}

// isMember says what the learner is to learn. Outside the ranges that is what the guess gives, where it can:
// the count keeps to the ranges anyway, and an automaton that did so too would be much larger.
func (a *attempt) isMember(w word) bool {
	const lettersPerWork = 8
	a.meter.Spend(1 + len(w)/lettersPerWork)
	p, ok := a.read(w)
	for i, c := range a.columns {
		ok = ok && (c.Values.Hi > smallRange || p[i] <= c.Values.Hi)
	}
	return ok && slices.Max(p[:]) <= a.Guess.Limits().Largest && a.isZero(p)
}

func (a *attempt) result() Result {
	learned := &a.learner.automaton
	result := learned.count(a.columns)
	result.Go = learned.source(a.columns, a.Mod)
	result.Method = []string{
		fmt.Sprintf("The zeros were counted by a %d-state automaton on %v, learned from the formula.",
			len(learned.next), a.numeration),
		fmt.Sprintf("The two agree in %s trials at all sizes, which is no proof.", input.Power(a.testLength())),
	}
	return result
}

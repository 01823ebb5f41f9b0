package enumerate

import (
	"math/rand"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// A task is the search for a formula on some of the cases.
type task struct {
	*searcher
	cases     []int // the smallest first
	isWhole   bool  // they are all the cases
	outcomes  []int // if the formula is to be a truth, the answers for which false and true stand
	shuffled  []int
	witnesses []int // cases that have refuted a candidate, the latest last
	probes    []*expr.Env
	seeds     []*expr.Expr
	hunches   []*expr.Expr // seeds from what has come closest so far
	measures  []*expr.Expr // numbers that decide the answer between them
	dearest   int          // no formula may cost more

	found           []finding    // confirmed, the cheapest first; no two agree on every probe
	twins           []*expr.Expr // of those
	isRestating     bool         // only a plainer formula is of interest
	unconfirmed     *expr.Expr
	nearMisses      []*expr.Expr // formulas that gave every answer of a sample, but not of the cases
	refuted         int          // how many of those this round has had
	examined        []*expr.Expr // formulas whose neighbours have been offered
	hasTriedSmaller bool
	lastPool        *pool
	meter           *solve.Meter
}

func (s *searcher) newTask(cases []int, probes []*expr.Env, dearest int) *task {
	t := &task{searcher: s, cases: cases, shuffled: slices.Clone(cases), probes: probes, dearest: dearest, meter: s.problem.Meter}
	rand.New(rand.NewSource(1)).Shuffle(len(cases), func(i, j int) { t.shuffled[i], t.shuffled[j] = t.shuffled[j], t.shuffled[i] })
	return t
}

// part returns a task for some of t's cases.
func (t *task) part(cases []int, probes []*expr.Env, dearest int) *task {
	part := t.newTask(cases, probes, dearest)
	part.outcomes, part.measures = t.outcomes, t.measures
	if part.outcomes == nil && len(t.distinctAnswers()) <= fewAnswers {
		part.outcomes = part.twoAnswers()
	}
	return part
}

// fewAnswers is how many different answers can each have a case of the formula.
const fewAnswers = 4

func (t *task) distinctAnswers() []int {
	answers := make([]int, len(t.cases))
	for at, i := range t.cases {
		answers[at] = t.answers[i]
	}
	slices.Sort(answers)
	return slices.Compact(answers)
}

// twoAnswers returns the different answers if there are just two.
func (t *task) twoAnswers() []int {
	if answers := t.distinctAnswers(); len(answers) == 2 {
		return answers
	}
	return nil
}

// isNumeric reports whether the answers may come of arithmetic.
func (t *task) isNumeric() bool { return t.outcomes == nil && t.problem.Sense != input.Choice }

// isPlainTruth reports whether the formula is a truth, and is itself the answer.
func (t *task) isPlainTruth() bool {
	return t.outcomes != nil && t.isYesOrNo
}

// wanted returns the value that the formula must have at a case.
func (t *task) wanted(i int) int {
	if t.outcomes != nil {
		return slices.Index(t.outcomes, t.answers[i]) // no truth is right for a third answer that has come later
	}
	return t.answers[i]
}

// constant returns a fixed answer.
func (s *searcher) constant(answer int) *expr.Expr {
	if s.problem.Sense == input.Choice {
		return expr.Leaf(expr.Word, answer)
	}
	return expr.Number(answer)
}

// answering turns a formula of the task into one that gives the answers themselves.
func (t *task) answering(e *expr.Expr) *expr.Expr {
	if t.outcomes == nil || t.isPlainTruth() {
		return e
	}
	return expr.Either(e, t.constant(t.outcomes[1]), t.constant(t.outcomes[0]))
}

// eval returns an expression's value at a case, where it may look up the answers of smaller ones.
func (s *searcher) eval(e *expr.Expr, i int) (value int, ok bool) {
	env := &s.envs[i]
	env.Taken = 0
	value = e.Eval(env)
	return value, env.Taken&expr.NoValue == 0
}

// valuesOf returns an expression's values at some cases.
func (s *searcher) valuesOf(e *expr.Expr, cases []int) []int {
	values := make([]int, len(cases))
	for at, i := range cases {
		values[at], _ = s.eval(e, i)
	}
	return values
}

// where returns the cases in which an expression has a value.
func (s *searcher) where(e *expr.Expr, value int, cases []int) []int {
	return filter(cases, func(i int) bool {
		got, _ := s.eval(e, i)
		return got == value
	})
}

func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// isRight reports whether an expression gives what is wanted at a case.
func (t *task) isRight(e *expr.Expr, i int) bool {
	value, ok := t.eval(e, i)
	return ok && value == t.wanted(i)
}

// without returns the task for the cases where a guard fails, or nil if it cannot have a formula within dearest.
func (t *task) without(guard *expr.Expr, dearest int) *task {
	t.meter.Spend(len(t.cases) * t.workOfCase(guard))
	cases := t.where(guard, 0, t.cases)
	if len(cases) == 0 || dearest < expr.Truth.Cost {
		return nil
	}
	f := t.formula(guard)
	rest := t.part(cases, filter(t.probes, func(probe *expr.Env) bool {
		holds, err := f.At(probe.Input)
		return err == nil && holds == 0
	}), dearest)
	rest.witnesses = t.where(guard, 0, t.witnesses)
	return rest
}

// glimpse is how many cases refute nearly every formula that is false.
const glimpse = 200

// always is the guard of a formula that has none.
var always = expr.Leaf(expr.Truth, 1)

// holds reports whether e is right at the witnesses and at so many other cases, wherever a guard holds.
func (t *task) holds(guard, e *expr.Expr, count int) bool {
	const workOfStart = 20
	if !t.takes(guard) || !t.takes(e) {
		return false
	}
	refutes := func(i int) bool {
		applies, _ := t.eval(guard, i)
		return applies == 1 && !t.isRight(e, i)
	}
	cases := slices.Concat(t.witnesses, t.shuffled[:min(count, len(t.shuffled))])
	at, tried := slices.IndexFunc(cases, refutes), len(cases)
	if at >= 0 {
		tried = at
	}
	if at >= len(t.witnesses) {
		t.witnesses = append(t.witnesses, cases[at])
	}
	t.meter.Spend(workOfStart + tried*(t.workOfCase(e)+t.workOfCase(guard)-1))
	return at < 0
}

// holdsEverywhere reports whether a formula is right at every case, even those that were thinned out.
// One of those that refutes it is taken into use.
func (t *task) holdsEverywhere(e *expr.Expr) bool {
	if !t.holds(always, e, len(t.cases)) {
		return false
	} else if !t.isWhole || t.problem.Len() <= mostCases {
		return true
	}
	missed := guess.FirstMiss(t.formula(t.answering(e)), t.problem.Cases)
	if missed < 0 {
		return true
	}
	t.meter.Spend(missed * t.workOfCase(e))
	t.addWitness(t.problem.At(missed), t.problem.Answers[missed])
	return false
}

func (t *task) addWitness(in input.Input, answer int) {
	i := t.use(in, answer)
	t.cases, t.shuffled, t.witnesses = append(t.cases, i), append(t.shuffled, i), append(t.witnesses, i)
}

// wrongCases returns the cases in which an expression is not right.
func (t *task) wrongCases(e *expr.Expr) []int {
	t.meter.Spend(len(t.cases) * t.workOfCase(e))
	return filter(t.cases, func(i int) bool { return !t.isRight(e, i) })
}

// noteNearMiss remembers a round's first refuted formulas, and makes witnesses of a spread of their exceptions.
func (t *task) noteNearMiss(e *expr.Expr) {
	const perRound, exceptions = 2, 10 // more would crowd the next sample
	t.refuted++
	if t.refuted > perRound || len(t.found) > 0 || e.Has(expr.Self) || !t.takes(e) || slices.ContainsFunc(t.nearMisses, e.Same) {
		return
	}
	t.nearMisses = append(t.nearMisses, e)
	wrong := t.wrongCases(e)
	for i := 0; i < len(wrong); i += 1 + len(wrong)/exceptions {
		if !slices.Contains(t.witnesses, wrong[i]) {
			t.witnesses = append(t.witnesses, wrong[i])
		}
	}
}

// liberties returns those that an expression takes at the cases and the probes.
func (t *task) liberties(e *expr.Expr) (taken expr.Liberties) {
	for _, i := range t.cases {
		t.eval(e, i)
		taken |= t.envs[i].Taken
	}
	f := t.formula(e)
	for _, probe := range t.probes {
		probe.Taken = 0
		if _, _, err := f.Follow(probe, 0); err == nil {
			taken |= probe.Taken
		}
	}
	return taken
}

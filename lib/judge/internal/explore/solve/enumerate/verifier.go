package enumerate

import (
	"math/rand"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// A verifier tries formulas on some of the cases, and collects counterexamples.
type verifier struct {
	*searcher
	cases    []int // the smallest first
	shuffled []int
	isWhole  bool  // they are all the cases
	outcomes []int // if the formula is to be a truth, the answers for which false and true stand
	meter    *solve.Meter

	counterexamples []int        // the latest last
	nearMisses      []*expr.Expr // formulas that gave every answer of a sample, but not of the cases
	refuted         int          // how many of those this round has had
}

func (s *searcher) newVerifier(cases []int) *verifier {
	t := &verifier{searcher: s, cases: cases, shuffled: slices.Clone(cases), meter: s.problem.Meter}
	rand.New(rand.NewSource(1)).
		Shuffle(len(cases), func(i, j int) { t.shuffled[i], t.shuffled[j] = t.shuffled[j], t.shuffled[i] })
	return t
}

// fewAnswers is how many different answers can each have a case of the formula.
const fewAnswers = 4

func (t *verifier) distinctAnswers() []int {
	answers := make([]int, len(t.cases))
	for at, i := range t.cases {
		answers[at] = t.Answers[i]
	}
	slices.Sort(answers)
	return slices.Compact(answers)
}

// twoAnswers returns the different answers if there are just two.
func (t *verifier) twoAnswers() []int {
	if answers := t.distinctAnswers(); len(answers) == 2 {
		return answers
	}
	return nil
}

// isNumeric reports whether the answers may come of arithmetic.
func (t *verifier) isNumeric() bool { return t.outcomes == nil && t.problem.Sense != input.Choice }

// isPlainTruth reports whether the formula is a truth, and is itself the answer.
func (t *verifier) isPlainTruth() bool {
	return t.outcomes != nil && t.isYesOrNo
}

// wanted returns the value that the formula must have at a case.
func (t *verifier) wanted(i int) int {
	if t.outcomes != nil {
		return slices.Index(t.outcomes, t.Answers[i]) // no truth is right for a third answer that has come later
	}
	return t.Answers[i]
}

// constant returns a fixed answer.
func (s *searcher) constant(answer int) *expr.Expr {
	if s.problem.Sense == input.Choice {
		return expr.Leaf(expr.Word, answer)
	}
	return expr.Number(answer)
}

// answering turns a formula of the task into one that gives the answers themselves.
func (t *verifier) answering(e *expr.Expr) *expr.Expr {
	if t.outcomes == nil || t.isPlainTruth() {
		return e
	}
	return expr.Either(e, t.constant(t.outcomes[1]), t.constant(t.outcomes[0]))
}

func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// isRight reports whether an expression gives what is wanted at a case.
func (t *verifier) isRight(e *expr.Expr, i int) bool {
	value, ok := t.Eval(e, i)
	return ok && value == t.wanted(i)
}

// firstCases is how many cases refute nearly every formula that is false.
const firstCases = 200

// always is the guard of a formula that has none.
var always = expr.Leaf(expr.Truth, 1)

// holds reports whether e is right at the counterexamples and at so many other cases, wherever a guard holds.
func (t *verifier) holds(guard, e *expr.Expr, count int) bool {
	const workOfStart = 20
	if !t.takes(guard) || !t.takes(e) {
		return false
	}
	refutes := func(i int) bool {
		applies, _ := t.Eval(guard, i)
		if applies != 1 || t.isRight(e, i) {
			return false
		}
		// A call from a tiny case may leave the ranges, and so the cases. Only the whole formula can follow it there.
		const tiny = 16
		return i >= tiny || t.Envs[i].Err == nil || !e.Has(expr.Self)
	}
	cases := slices.Concat(t.counterexamples, t.shuffled[:min(count, len(t.shuffled))])
	at, tried := slices.IndexFunc(cases, refutes), len(cases)
	if at >= 0 {
		tried = at
	}
	if at >= len(t.counterexamples) {
		t.counterexamples = append(t.counterexamples, cases[at])
	}
	t.meter.Spend(workOfStart + tried*(t.workOfCase(e)+t.workOfCase(guard)-1))
	return at < 0
}

// holdsEverywhere reports whether a formula is right at every case, even those that were thinned out.
// One of those that refutes it is taken into use.
func (t *verifier) holdsEverywhere(e *expr.Expr) bool {
	if !t.holds(always, e, len(t.cases)) {
		return false
	} else if !t.isWhole || t.problem.Len() <= mostCases && !e.Has(expr.Self) {
		return true
	}
	missed := guess.FirstMiss(t.formula(t.answering(e)), t.problem.Cases)
	if missed < 0 {
		return true
	}
	t.meter.Spend(missed * t.workOfCase(e))
	t.addCounterexample(t.problem.At(missed), t.problem.Answers[missed])
	return false
}

func (t *verifier) addCounterexample(in input.Input, answer int) {
	i := t.Add(in, answer)
	t.Envs[i].Self = t.lookUp
	t.cases, t.shuffled, t.counterexamples = append(t.cases, i), append(t.shuffled, i), append(t.counterexamples, i)
}

// wrongCases returns the cases in which an expression is not right.
func (t *verifier) wrongCases(e *expr.Expr) []int {
	t.meter.Spend(len(t.cases) * t.workOfCase(e))
	return filter(t.cases, func(i int) bool { return !t.isRight(e, i) })
}

// noteNearMiss remembers a round's first refuted formulas, and makes counterexamples of a spread of their exceptions.
func (t *verifier) noteNearMiss(e *expr.Expr) {
	const perRound, exceptions = 2, 10 // more would crowd the next sample
	t.refuted++
	if t.refuted > perRound || e.Has(expr.Self) || !t.takes(e) || slices.ContainsFunc(t.nearMisses, e.Same) {
		return
	}
	t.nearMisses = append(t.nearMisses, e)
	wrong := t.wrongCases(e)
	for i := 0; i < len(wrong); i += 1 + len(wrong)/exceptions {
		if !slices.Contains(t.counterexamples, wrong[i]) {
			t.counterexamples = append(t.counterexamples, wrong[i])
		}
	}
}

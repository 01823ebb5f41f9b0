// Package enumerate finds a formula by counterexample-guided synthesis, with bottom-up enumeration.
//
// A search goes in rounds (task.go). Each round has three parts, which can be read alone:
//
//   - The pool (pool.go) finds terms. It builds expressions in order of cost, from the leaves that the columns give
//     (leaves.go). It knows each by its values on a sample of 128 cases, its lanes (sample.go), and keeps only the first
//     with those values: observational equivalence. A test is then a set of lanes, and so is a match, which is a
//     number with the lanes where it gives the answer.
//   - The unifier (unifier.go) joins tests and matches into formulas that are right on every lane: two tests with
//     "and" or "or", two numbers with a sum or a comparison (fit.go, finish.go), or a test and two cases. If it can
//     answer only where some test holds, that becomes the first case, and a new search takes the other cases.
//   - The verifier (verifier.go) tries each formula on all the cases. One that refutes it joins the next sample.
//     The formulas that pass are ranked by their description length (ranking.go), under the rule of package evidence.
//
// Take misère Nim. The pool soon has the tests xor(a) = 0 and max(a) = 1. Neither gives the answer on all lanes,
// nor does their "and" or "or". So the unifier tries each test as the condition of two cases. On the lanes where
// max(a) = 1 the opener wins just when xor(a) = 0, and on the other lanes just when not. All the cases agree.
package enumerate

import (
	"math/rand"
	"slices"

	"grundy/lib/judge/internal/explore/check/evidence"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// Quick is Solve for formulas that are not dear. It gives no Leads, and gives up after a third of a solve.Second.
func Quick(p solve.Problem) solve.Result {
	whole := p.Meter
	p.Meter = whole.Part(min(solve.Second*35/100, whole.Left))
	t := newSearch(p)
	t.run(rounds[:2])
	t.finish(whole)
	return t.result()
}

// Solve searches for as long as the Meter lasts.
func Solve(p solve.Problem) solve.Result { return Begin(p)(p) }

// Begin does the search of Solve. It returns the solver that finishes it, perhaps on a larger table.
func Begin(p solve.Problem) solve.Solver {
	t := newSearch(p)
	t.run(rounds)
	return func(p solve.Problem) solve.Result {
		if p.Cases != t.problem.Cases {
			t = t.movedTo(p)
		}
		t.problem.Ask = p.Ask
		t.finish(p.Meter)
		result := t.result()
		if len(result.Offers) == 0 {
			result.Leads = t.leads()
		}
		return result
	}
}

// movedTo returns the task of a problem with more cases. It keeps the formulas that fit those too.
func (t *task) movedTo(p solve.Problem) *task {
	larger := newSearch(p)
	larger.nearMisses = t.nearMisses
	for _, f := range t.found {
		larger.offer(f.body)
	}
	if t.unconfirmed != nil {
		larger.offer(t.unconfirmed)
	}
	return larger
}

// mostCases is how many cases the search uses. A formula is then tested on the others too.
const mostCases = 25_000

// dearest is the cost of the dearest formula that is sought.
const dearest = 70

// A searcher holds what all the tasks on one problem share.
type searcher struct {
	*evidence.Sample
	problem   solve.Problem
	isYesOrNo bool // the answers are 1 and 0, and no words
	leaves
	random *rand.Rand
	drawn  []*expr.Env        // see draws
	index  map[numbersKey]int // the answers by input, once a formula may call itself
}

// finish makes the best formula plain, and parts it from its rivals.
func (t *task) finish(meter *solve.Meter) {
	t.problem.Meter, t.meter = meter, meter
	t.restate()
	t.askBetween()
}

// newSearch returns the task of a whole problem.
func newSearch(p solve.Problem) *task {
	s := &searcher{problem: p, random: rand.New(rand.NewSource(1))}
	var cases []int
	s.Sample, cases = evidence.NewSample(p.Cases, mostCases)
	for i := range s.Envs {
		s.Envs[i].Self = s.lookUp
	}
	s.leaves = s.newLeaves()
	// The cases must hold twice the bits of a formula that they confirm. One that they only fit may be of interest too.
	affordable := int(evidence.Information(slices.Clone(s.Answers)) / 1.5)
	t := s.newTask(cases, s.nearProbes(), min(dearest, max(2*evidence.PlainCost, affordable)))
	t.isWhole, t.seeds = true, append(s.symmetricSeeds(), p.Seeds...)
	t.outcomes = t.twoAnswers()
	if p.Sense == input.Winner || p.Sense == input.Truth {
		t.outcomes = []int{0, 1}
	}
	s.isYesOrNo = p.Sense != input.Choice && slices.Equal(t.outcomes, []int{0, 1})
	return t
}

// formula returns the guess whose body is e.
func (s *searcher) formula(e *expr.Expr) *expr.Formula {
	f := expr.NewFormula(s.problem.Question, e)
	f.Tally = s.problem.Meter.Tally
	return f
}

// result reports on the task of a whole problem.
func (t *task) result() (r solve.Result) {
	for _, f := range t.found {
		r.Offers = append(r.Offers, solve.Offer{Guess: t.finished(f.body), Cost: f.cost})
	}
	r.IsTie = t.isTie()
	if len(r.Offers) == 0 && t.unconfirmed != nil {
		r.Offers = []solve.Offer{{Guess: t.finished(t.unconfirmed), Cost: t.unconfirmed.Cost(), MayBeChance: true}}
	}
	return r
}

// takes reports whether an expression is exact on all the cases.
func (s *searcher) takes(e *expr.Expr) bool { return e.IsExact(s.Reached) && e.MakesSense() }

// workOfCase returns the work of evaluating an expression once. The divisors come from profiles.
func (s *searcher) workOfCase(e *expr.Expr) int {
	if e.ReadsList() {
		return 1 + e.Cost()*(s.Longest+4)/16
	}
	return 1 + e.Cost()/7
}

// nearProbes returns a spread of the probes at which no formula is slow to work out.
func (s *searcher) nearProbes() (near []*expr.Env) {
	const most, timesLonger, timesLarger, small, short = 1500, 4, 100, 100_000, 40
	probes := slices.DeleteFunc(slices.Clone(s.problem.Probes), func(in input.Input) bool {
		number, length := s.problem.Columns.Extent(in)
		return number > small && number/timesLarger > s.Largest || length > max(short, timesLonger*s.Longest)
	})
	for i := 0; i < len(probes); i += 1 + (len(probes)-1)/most {
		near = append(near, &expr.Env{Input: s.problem.Columns.Normal(probes[i])})
	}
	return near
}

// Package enumerate finds the formula behind some cases by trying them all, the cheapest first.
//
// It builds expressions in order of cost on a sample of the cases (pool.go), from leaves that the columns and their
// views give (leaves.go, measures.go). It joins them into formulas that give the sample's answers (fit.go, finish.go,
// branch.go), tests those on every case (task.go), and weighs the evidence for the ones that hold (evidence.go).
// A case that refutes a formula joins the next sample.
package enumerate

import (
	"math/rand"
	"runtime/debug"
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// Quick is Solve for formulas that are not dear. It gives no Leads, and gives up after a third of a solve.Second.
func Quick(p solve.Problem) solve.Result {
	return search(p, rounds[:2], solve.Second*35/100).result()
}

// Solve searches for as long as the Meter lasts.
func Solve(p solve.Problem) solve.Result {
	// The pools are most of the heap, and the collector would let garbage double it.
	const memory, memoryOfCase = 700 << 20, 200
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(memory + memoryOfCase*int64(p.Len())))
	t := search(p, rounds, p.Meter.Left)
	result := t.result()
	if len(result.Offers) == 0 {
		result.Leads = t.leads()
	}
	return result
}

// mostCases is how many cases the search uses. A formula is then tested on the others too.
const mostCases = 25_000

// dearest is the cost of the dearest formula that is sought.
const dearest = 70

// A searcher holds what all the tasks on one problem share.
type searcher struct {
	problem   solve.Problem
	envs      []expr.Env // of the cases in use
	answers   []int
	isYesOrNo bool // the answers are 1 and 0, and no words
	extent
	leaves
	store  store
	random *rand.Rand
	drawn  []*expr.Env        // see draws
	index  map[numbersKey]int // the answers by input, once a formula may call itself
}

// search seeks a formula with some of the problem's work. What is left is for making that plain.
func search(p solve.Problem, rounds []round, work int) *task {
	whole := p.Meter
	p.Meter = whole.Part(min(work, whole.Left))
	t := newSearch(p)
	t.run(rounds)
	t.problem.Meter, t.meter = whole, whole
	t.restate()
	t.askBetween()
	return t
}

// newSearch returns the task of a whole problem.
func newSearch(p solve.Problem) *task {
	s := &searcher{problem: p, random: rand.New(rand.NewSource(1))}
	var cases []int
	for _, i := range thinned(p.Len()) {
		cases = append(cases, s.use(p.At(i), p.Answers[i]))
	}
	s.extent = extentOf(p.Columns, s.envs)
	s.leaves = s.newLeaves()
	// The cases must hold twice the bits of a formula that they confirm. One that they only fit may be of interest too.
	affordable := int(information(slices.Clone(s.answers)) / 1.5)
	t := s.newTask(cases, s.nearProbes(), min(dearest, max(2*plainCost, affordable)))
	t.isWhole, t.seeds = true, s.symmetricSeeds()
	t.outcomes = t.twoAnswers()
	if p.Sense == input.Winner || p.Sense == input.Truth {
		t.outcomes = []int{0, 1}
	}
	s.isYesOrNo = p.Sense != input.Choice && slices.Equal(t.outcomes, []int{0, 1})
	return t
}

// use takes a case into use, and returns its number.
func (s *searcher) use(in input.Input, answer int) int {
	s.envs = append(s.envs, expr.Env{Input: in, Self: s.lookUp})
	s.answers = append(s.answers, answer)
	return len(s.envs) - 1
}

// thinned picks at most mostCases: the smallest, where a formula that calls itself finds its answers, and a spread of the others.
func thinned(count int) (picked []int) {
	const smallest = mostCases * 4 / 5
	random := rand.New(rand.NewSource(1))
	for i := range count {
		if i < smallest || random.Intn(count-i) < mostCases-len(picked) {
			picked = append(picked, i)
		}
	}
	return picked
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
		r.Offers = []solve.Offer{{Guess: t.finished(t.unconfirmed), Cost: t.unconfirmed.Cost(), Doubt: true}}
	}
	return r
}

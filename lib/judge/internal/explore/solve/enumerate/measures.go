package enumerate

import (
	"math/bits"
	"slices"

	"grundy/lib/judge/internal/explore/check/evidence"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/solve"
)

// This file finds a few numbers, such as a length and a count, that decide the answer between them.
// What is left is then a formula of integers, which a search can follow much further than one of lists.

const (
	mostMeasures   = 5   // with more, nearly all cases differ in some, whatever they mean
	measuredCases  = 600 // enough for measures that do not decide the answer to clash
	casesPerValues = 3   // measures count only if so many cases share their values, on average
)

var measureNames = []string{"x", "y", "z", "w", "u", "v"}

// Measured is a solve.Solver that finds such numbers, and hands the solvers a problem in those alone.
func Measured(p solve.Problem) solve.Result {
	const building, choosing = 40 * millisecond, 250 * millisecond
	if p.Columns.AreNumbers() {
		return solve.Result{}
	}
	t := newSearch(p)
	t.lastPool = t.newPool(building, t.passes())
	t.findMeasures(p.Meter.Part(choosing))
	if t.measures == nil {
		t.measures = t.neededMeasures()
	}
	if t.measures == nil {
		return solve.Result{}
	}
	over, decide := p.Over(t.measures, measureNames...)
	if !decide {
		return solve.Result{}
	}
	cost := 0
	for _, measure := range t.measures {
		cost += measure.Cost() - expr.Column.Cost
	}
	result := p.Solve(over)
	// Counts and lengths stay small in the cases, where a rare operator can stand in for a list of exceptions.
	result.Offers = slices.DeleteFunc(result.Offers, func(offer solve.Offer) bool {
		f, isFormula := offer.Guess.(*expr.Formula)
		return isFormula && offer.Cost > evidence.DearCost && f.Body.Any(func(e *expr.Expr) bool { return e.Op.Rare })
	})
	parts := []solve.Part{{Question: over.Question, Result: result}}
	return p.Join("", cost, parts, func(g []*expr.Callee) *expr.Expr { return g[0].Of(t.measures...) })
}

// neededMeasures works backwards, so it reaches more measures than findMeasures does. It starts from all the plainest,
// and drops each that the others make needless. It returns nil if those that are left do not serve.
func (t *task) neededMeasures() []*expr.Expr {
	measures := t.problem.Measures()
	for _, list := range t.problem.Lists() {
		measures = append(measures, t.asNumbers(expr.New(expr.Last, list))...)
		measures = append(measures, t.asNumbers(expr.New(expr.First, list))...)
	}
	decide := func(measures []*expr.Expr) (values int, decide bool) {
		t.problem.Meter.Spend(len(t.cases) * len(measures))
		unlike, decide := t.Unlike(measures, t.cases)
		return len(unlike), decide
	}
	values, decides := decide(measures)
	for i := len(measures) - 1; i >= 0 && decides; i-- {
		others := slices.Delete(slices.Clone(measures), i, i+1)
		if fewer, stillDecides := decide(others); stillDecides {
			measures, values = others, fewer
		}
	}
	tellsTooMuch := values > len(t.cases)*3/4 // measures that tell nearly all cases apart decide any answer
	if !decides || tellsTooMuch || len(measures) == 0 || len(measures) > len(measureNames) {
		return nil
	}
	return measures
}

// asNumbers returns a number itself, and for a letter whether it is each one.
func (t *task) asNumbers(e *expr.Expr) (numbers []*expr.Expr) {
	if !e.IsLetter() {
		return []*expr.Expr{e}
	}
	for _, letter := range t.letters {
		numbers = append(numbers, expr.New(expr.AsNumber, expr.New(expr.Equal, e, letter)))
	}
	return numbers
}

// A measured is a measure with its values at some cases.
type measured struct {
	*expr.Expr
	cost   int
	values []int
}

// A measurer tries sets of measures.
type measurer struct {
	*task
	meter      *solve.Meter
	candidates []measured // the cheapest first
	wants      []int      // the answers at the same cases
	slots      [4 * 1024]slot
	trial      int

	best      []*expr.Expr
	bestScore int
}

// A slot holds the answer where some measures have certain values.
type slot struct {
	key           uint64
	answer, trial int
}

// findMeasures looks among the last pool's numbers for those that decide the answer.
func (t *task) findMeasures(meter *solve.Meter) {
	if t.problem.Columns.AreNumbers() && len(t.problem.Views) == 0 {
		return
	}
	// The sample's cases come first, as they have the rare answers.
	cases := slices.Concat(t.lastPool.cases[:], t.shuffled[:min(len(t.shuffled), measuredCases)])
	m := &measurer{task: t, meter: meter, bestScore: dearest}
	for _, i := range cases {
		m.wants = append(m.wants, t.Answers[i])
	}
	add := func(e *expr.Expr, cost int) {
		if meter.Left > meter.Given/2 && (e.IsMeasure() || e.Op == expr.AsNumber) && t.takes(e) {
			meter.Spend(len(cases) * t.workOfCase(e) / 2)
			m.candidates = append(m.candidates, measured{Expr: e, cost: cost, values: t.ValuesOf(e, cases)})
		}
	}
	for _, e := range t.counts {
		add(e, e.Cost()/2) // they come as a family, and share most of their cost
	}
	for _, found := range t.lastPool.measures {
		e := t.lastPool.expr(found.recipe)
		for _, number := range t.asNumbers(e) {
			add(number, e.Cost())
		}
	}
	slices.SortStableFunc(m.candidates, func(a, b measured) int { return a.cost - b.cost })
	for total := 1; total < m.bestScore && meter.Going(); total++ {
		m.extend(nil, m.candidates, total)
	}
	if m.best != nil {
		t.measures = m.best
	}
}

// extend tries each way to add candidates that cost so much in all.
func (m *measurer) extend(chosen, candidates []measured, cost int) {
	for i, next := range candidates {
		switch {
		case next.cost > cost || !m.meter.Going():
			return
		case next.cost == cost:
			m.try(append(chosen, next))
		case len(chosen)+1 < mostMeasures && 2*next.cost <= cost:
			m.extend(append(chosen, next), candidates[i+1:], cost-next.cost)
		}
	}
}

// try makes some measures the best if they decide the answer, and are cheaper or have fewer values.
func (m *measurer) try(chosen []measured) {
	const casesPerUnit = 12
	m.trial++
	values := 0
	for at, answer := range m.wants {
		var key uint64
		for i := range chosen {
			key += uint64(chosen[i].values[at]) * weights[i]
		}
		// Values that share a slot only make the test more lenient.
		s := &m.slots[key*weights[mostMeasures]>>32%uint64(len(m.slots))]
		if s.trial != m.trial || s.key != key {
			*s = slot{key: key, answer: answer, trial: m.trial}
			values++
		} else if s.answer != answer {
			m.meter.Spend(1 + at/casesPerUnit)
			return
		}
	}
	m.meter.Spend(len(m.wants) / casesPerUnit)
	score, work := 2*bits.Len(uint(values)), 0
	var measures []*expr.Expr
	for _, measure := range chosen {
		measures = append(measures, measure.Expr)
		score += measure.cost
		work += m.workOfCase(measure.Expr)
	}
	if score >= m.bestScore || values*casesPerValues > 2*min(len(m.wants), len(m.cases)) {
		return
	}
	m.meter.Spend(len(m.cases) * work)
	if unlike, decide := m.Unlike(measures, m.cases); decide && len(unlike)*casesPerValues <= len(m.cases) {
		m.best, m.bestScore = measures, score
	}
}

package decision

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// A value is what a rule gives, and the cases in which that is the answer.
type value struct {
	*expr.Expr
	right caseSet
}

// A quotient is a form plus a constant, over a divisor and rounded down.
type quotient struct {
	form              form
	constant, divisor int
	score             int
}

// values returns those that are right in the most of some cases, the best first.
func (l *learner) values(left caseSet) (values []value) {
	const fewAnswers = 3 // more are not words, but numbers that follow a formula
	cases := library.Where(library.Range(len(l.answers)), func(i, _ int) bool { return left.has(i) })
	answers := library.Distinct(library.Each(cases, func(i, _ int) int { return l.answers[i] }))
	if len(answers) <= fewAnswers || l.Sense != input.Number {
		for _, answer := range answers {
			right := l.where(func(i int) bool { return l.answers[i] == answer })
			values = append(values, value{expr.Answer(l.Question, answer), right})
		}
		return values
	}
	const most = 4
	for _, q := range l.quotients(cases) {
		right := left.and(l.where(func(i int) bool {
			return library.Div(l.at(q.form, i)+q.constant, q.divisor) == l.answers[i]
		}))
		if !slices.ContainsFunc(values, func(v value) bool { return right.without(v.right).count() == 0 }) {
			e := expr.New(expr.Divide, expr.Linear(q.constant, q.form, l.Arguments()), expr.Number(q.divisor))
			values = append(values, value{e.Plain(l.Columns), right})
		}
		if len(values) == most {
			break
		}
	}
	return values
}

// quotients returns the few that give the answer most often, in a spread of some cases.
func (l *learner) quotients(cases []int) (best []quotient) {
	const looked, few, casesPerWork = 100, 30, 12
	cases = library.Where(cases, func(_, at int) bool { return at%(1+len(cases)/looked) == 0 })
	divisors := l.factors()
	for _, factor := range divisors[len(usualFactors):] { // where each has 1 already, a share takes one less
		divisors = append(divisors, factor-1)
	}
	forms := []form{make(form, len(l.Columns))}
	for _, f := range l.forms {
		forms = append(forms, f, library.Each(f, func(w, _ int) int { return -w }))
	}
	for _, f := range forms {
		for _, divisor := range divisors {
			if library.GCD(library.CommonDivisor(f), divisor) == 1 && (divisor <= 2 || f.weight() <= 3) {
				l.Meter.Spend(1 + len(cases)/casesPerWork)
				best = append(best, l.withBestConstant(quotient{form: f, divisor: divisor}, cases))
			}
		}
	}
	slices.SortStableFunc(best, func(a, b quotient) int { return b.score - a.score })
	return best[:min(len(best), few)]
}

// withBestConstant gives a quotient the constant with which it is right in the most of some cases.
func (l *learner) withBestConstant(q quotient, cases []int) quotient {
	const reach, worthOfCase = 8, 8 // of two that are right as often, the plainer wins
	var times [2*reach + 1]int      // for each constant from -reach on
	for _, i := range cases {
		least := q.divisor*l.answers[i] - l.at(q.form, i) + reach
		for c := max(least, 0); c < min(least+q.divisor, len(times)); c++ {
			times[c]++
		}
	}
	scores := library.Each(times[:], func(count, c int) int { return worthOfCase*count - library.Abs(c-reach) })
	q.constant = library.PlaceOfGreatest(scores) - reach
	q.score = library.Greatest(scores) - 2*(q.form.weight()+q.divisor)
	return q
}

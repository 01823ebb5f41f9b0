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
	const looked, reach, few, casesPerWork = 100, 8, 30, 12
	cases = library.Where(cases, func(_, at int) bool { return at%(1+len(cases)/looked) == 0 })
	divisors := l.factors()
	for _, factor := range divisors[3:] { // a share of c, less the one that each has already
		divisors = append(divisors, factor-1)
	}
	forms := []form{make(form, len(l.Columns))}
	for _, f := range l.forms {
		forms = append(forms, f, library.Each(f, func(w, _ int) int { return -w }))
	}
	for _, f := range forms {
		for _, divisor := range divisors {
			if library.GCD(library.CommonDivisor(f), divisor) > 1 || divisor > 2 && f.weight() > 3 {
				continue
			}
			var times [2*reach + 1]int // for each constant from -reach on
			for _, i := range cases {
				least := divisor*l.answers[i] - l.at(f, i) + reach
				for c := max(least, 0); c < min(least+divisor, len(times)); c++ {
					times[c]++
				}
			}
			l.Meter.Spend(1 + len(cases)/casesPerWork)
			for c, count := range times {
				// Of two that are right as often, the plainer wins.
				const scale = 8
				score := scale*count - 2*f.weight() - library.Abs(c-reach) - 2*divisor
				if count > 0 && (len(best) < few || score > best[few-1].score) {
					at, _ := slices.BinarySearchFunc(best, score-1, func(q quotient, score int) int { return score - q.score })
					best = slices.Insert(best[:min(len(best), few-1)], min(at, few-1), quotient{f, c - reach, divisor, score})
				}
			}
		}
	}
	return best
}

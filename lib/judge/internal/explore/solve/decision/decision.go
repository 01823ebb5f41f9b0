// Package decision finds casework in a few integers: a decision list, whose rules have linear tests and linear values.
//
// It is sequential covering. A beam search joins tests (tests.go) into the condition under which one value
// (values.go) is right in the most cases. Those cases are then set aside, and the next rule is sought on the rest.
//
// In LeetCode 2591, n dollars go to k children. The widest rule gives (n - k) / 7, mostly where n <= 8 * k.
// The cases that it leaves take k - 1, -1 and k - 2.
package decision

import (
	"cmp"
	"math/rand"
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
)

// A list that is larger than this only copies the cases. No editorial has so many.
const (
	mostRules = 10
	mostTests = 4 // in a rule
	dearest   = 260
)

// A learner has the cases, and what rules are made of.
type learner struct {
	solve.Problem
	rows    [][]int // the values of each column
	answers []int
	forms   []form
	tests   []test
}

// A rule gives a value wherever all its tests hold.
type rule struct {
	tests []literal
	value
	holds caseSet // among those that the rules before it leave
	score float64
}

// Solve offers a decision list that the cases bear out. Some list fits any cases, so it offers no other.
func Solve(p solve.Problem) solve.Result {
	const fewestCases = 100 // fewer cannot bear out a list that enumeration has missed
	if len(p.Columns) < 2 || !p.Columns.AreNumbers() || p.Len() < fewestCases {
		return solve.Result{}
	}
	l := &learner{Problem: p, rows: make([][]int, len(p.Columns))}
	l.addCases()
	l.addForms()
	l.addTests()
	if rules := l.cover(); rules != nil && l.formula(rules).Cost() <= dearest {
		if result := p.Offer("", l.formula(rules)); result.IsSettled() {
			return result
		}
	}
	return solve.Result{}
}

// addCases takes the smallest cases, a spread of the others, and the last, which has the counterexamples.
func (l *learner) addCases() {
	const first, spread, last = 1000, 2500, 200
	const mostSize = 1 << 30 // a form of such numbers cannot overflow
	random := rand.New(rand.NewSource(1))
	for i, answer := range l.Answers {
		largest, _ := l.Columns.Extent(l.At(i))
		isChosen := i < first || i >= l.Len()-last || random.Intn(l.Len()) < spread
		if isChosen && max(largest, library.Abs(answer)) < mostSize {
			l.answers = append(l.answers, answer)
			for column, terms := range l.At(i) {
				l.rows[column] = append(l.rows[column], terms[0])
			}
		}
	}
}

// cover returns rules that give every answer, or nil. The last has no tests.
func (l *learner) cover() (rules []rule) {
	left := l.where(func(int) bool { return true })
	for len(rules) < mostRules && l.Meter.Going() {
		best := rule{}
		for _, v := range l.values(left) {
			if left.without(v.right).count() == 0 {
				return append(rules, rule{value: v})
			}
			if r := l.ruleFor(v, left); r.score > best.score {
				best = r
			}
		}
		if best.tests == nil {
			break
		}
		rules, left = append(rules, best), left.without(best.holds)
	}
	return nil
}

// ruleFor returns the best rule with a value that is right wherever it holds. Its score is 0 if there is none.
func (l *learner) ruleFor(v value, left caseSet) (best rule) {
	const width = 5 // of the beam
	beam := []rule{{value: v, holds: left}}
	for depth := 0; depth < mostTests && l.Meter.Going(); depth++ {
		var next []rule
		for _, r := range beam {
			pure, mixed := l.refine(r, width)
			if pure.score > best.score {
				best = pure
			}
			next = append(next, mixed...)
		}
		slices.SortStableFunc(next, func(a, b rule) int { return cmp.Compare(b.score, a.score) })
		next = slices.CompactFunc(next, func(a, b rule) bool { return slices.Equal(a.holds, b.holds) })
		next = slices.DeleteFunc(next, func(r rule) bool {
			return float64(r.holds.common(v.right))*worthAt(r.cost()) <= best.score
		})
		beam = next[:min(len(next), width)]
	}
	return best
}

// refine adds a test to a rule. It returns the best rule that is never wrong, and so many of the others.
func (l *learner) refine(r rule, width int) (pure rule, mixed []rule) {
	const wordsPerWork = 50
	right, wrong := r.holds.and(r.right), r.holds.without(r.right)
	rights, wrongs, cost := right.count(), wrong.count(), r.cost()
	// A rule scores its right cases, less for a higher cost. A mixed one loses by its impurity too.
	score := func(t *test, rights, wrongs int) float64 {
		purity := float64(rights) / float64(rights+wrongs)
		return float64(rights) * purity * purity * purity * worthAt(cost+t.cost)
	}
	with := func(t *test, isNegated bool, score float64) rule {
		holds := library.If(isNegated, r.holds.without, r.holds.and)(t.holds)
		tests := append(slices.Clip(r.tests), literal{test: t, isNegated: isNegated})
		return rule{tests: tests, value: r.value, holds: holds, score: score}
	}
	try := func(t *test, isNegated bool, keptRight, keptWrong int) {
		if keptRight == 0 || keptWrong == wrongs {
			return
		}
		isFull := len(mixed) == width
		switch s := score(t, keptRight, keptWrong); {
		case keptWrong == 0 && s > pure.score:
			pure = with(t, isNegated, s)
		case keptWrong > 0 && (!isFull || s > mixed[width-1].score):
			at, _ := slices.BinarySearchFunc(mixed, s, func(r rule, s float64) int { return cmp.Compare(s, r.score) })
			mixed = slices.Insert(mixed[:min(len(mixed), width-1)], at, with(t, isNegated, s))
		}
	}
	for i := range l.tests {
		t := &l.tests[i]
		keptRight, keptWrong := t.holds.common(right), t.holds.common(wrong)
		try(t, false, keptRight, keptWrong)
		try(t, true, rights-keptRight, wrongs-keptWrong)
	}
	l.Meter.Spend(len(l.tests) * (10 + 2*len(right)) / wordsPerWork)
	return pure, mixed
}

// worthAt returns what a right case counts for in a rule of some cost. Being wide matters more than being plain.
func worthAt(cost int) float64 {
	const halving = 100 // bits
	return 1 / float64(halving+cost)
}

func (r rule) cost() int {
	sum := r.value.Cost()
	for _, t := range r.tests {
		sum += t.cost + expr.And.Cost
	}
	return sum
}

func (l *learner) formula(rules []rule) *expr.Expr {
	first := rules[0]
	if len(rules) == 1 {
		return first.Expr
	}
	var tests []*expr.Expr
	for _, t := range first.tests {
		tests = append(tests, l.truth(t))
	}
	return expr.Choose(expr.Joined(expr.And, tests...), first.Expr, l.formula(rules[1:]))
}

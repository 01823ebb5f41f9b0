package decision

import (
	"fmt"
	"math/bits"
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/library"
)

// A caseSet has a bit for each of a learner's cases.
type caseSet []uint64

func (l *learner) where(holds func(i int) bool) caseSet {
	s := make(caseSet, (len(l.answers)+63)/64)
	for i := range l.answers {
		s[i/64] |= uint64(expr.Indicator(holds(i))) << (i % 64)
	}
	return s
}

func (s caseSet) has(i int) bool { return s[i/64]>>(i%64)&1 == 1 }
func (s caseSet) count() int     { return s.common(s) }

func (s caseSet) common(t caseSet) (count int) {
	for i, word := range t[:len(s)] {
		count += bits.OnesCount64(s[i] & word)
	}
	return count
}

func (s caseSet) and(t caseSet) caseSet { return s.without(s.without(t)) }

func (s caseSet) without(t caseSet) caseSet {
	rest := slices.Clone(s)
	for i, word := range t {
		rest[i] &^= word
	}
	return rest
}

// A form has a weight for each column. The first that is not 0 is positive.
type form []int

// weight returns about how many terms it takes to write the form.
func (f form) weight() int {
	return library.Sum(library.Each(f, func(w, _ int) int { return min(library.Abs(w), 3) }))
}

func (l *learner) at(f form, i int) (sum int) {
	for column, w := range f {
		sum += w * l.rows[column][i]
	}
	return sum
}

// factors returns the numbers that a form or a divisor may have: 1, 2, 3, and the small ones of the user's code.
func (l *learner) factors() []int {
	const largest, most = 20, 5
	own := library.Where(l.Constants, func(c, _ int) bool { return 3 < c && c <= largest })
	return library.Take(append([]int{1, 2, 3}, library.Distinct(own)...), most)
}

// addForms lists the lightest forms.
func (l *learner) addForms() {
	const most, heaviest = 2000, 6
	all := []form{{}}
	for range l.Columns {
		var longer []form
		for _, f := range all {
			longer = append(longer, append(slices.Clip(f), 0))
			for _, w := range l.factors() {
				longer = append(longer, append(slices.Clip(f), w))
				if f.weight() > 0 {
					longer = append(longer, append(slices.Clip(f), -w))
				}
			}
		}
		all = slices.DeleteFunc(longer, func(f form) bool {
			terms := library.Count(f, func(w, _ int) bool { return w != 0 })
			return f.weight() > heaviest || terms > 2 && max(slices.Max(f), -slices.Min(f)) > 2
		})
	}
	slices.SortStableFunc(all, func(a, b form) int { return a.weight() - b.weight() })
	l.forms = all[1:min(len(all), most)]
}

// A test compares a form, or its remainder if it has a modulus, with a bound.
type test struct {
	form           form
	op             *expr.Op
	modulus, bound int
	holds          caseSet
	cost           int
}

// A literal is a test or its opposite.
type literal struct {
	*test
	isNegated bool
}

func (l *learner) truth(t literal) *expr.Expr {
	columns := l.Arguments()
	positive := library.Each(t.form, func(w, _ int) int { return max(w, 0) })
	negative := library.Each(t.form, func(w, _ int) int { return max(-w, 0) })
	e := expr.New(t.op, expr.Linear(0, positive, columns), expr.Linear(t.bound, negative, columns))
	if t.modulus != 0 {
		e = expr.New(t.op, expr.New(expr.Modulo, expr.Linear(0, t.form, columns), expr.Number(t.modulus)), expr.Number(t.bound))
	}
	if t.isNegated {
		e = expr.Negate(e)
	}
	return e.Plain(l.Columns)
}

// addTests lists those that part the cases, each way once. A lighter form gets more bounds and moduli.
func (l *learner) addTests() {
	const casesPerWork = 40
	isListed, values := map[string]bool{}, make([]int, len(l.answers))
	for _, f := range l.forms {
		if library.CommonDivisor(f) > 1 {
			continue
		}
		for i := range values {
			values[i] = l.at(f, i)
		}
		add := func(op *expr.Op, modulus, bound int) {
			t := test{form: f, op: op, modulus: modulus, bound: bound}
			t.holds = l.where(func(i int) bool {
				if modulus != 0 {
					return library.Mod(values[i], modulus) == bound
				}
				return values[i] == bound || op == expr.AtMost && values[i] < bound
			})
			l.Meter.Spend(len(values) / casesPerWork)
			key := fmt.Sprint(t.holds)
			if count := t.holds.count(); 0 < count && count < len(values) && !isListed[key] {
				t.cost, isListed[key] = l.truth(literal{test: &t}).Cost(), true
				l.tests = append(l.tests, t)
			}
		}
		reach := 2
		if f.weight() <= 2 || len(f) <= 2 {
			reach = 6
		}
		for _, bound := range library.Each(library.Range(2*reach), func(i, _ int) int { return []int{i / 2, -1 - i/2}[i%2] }) {
			add(expr.AtMost, 0, bound)
			if f.weight() <= 4 {
				add(expr.Equal, 0, bound)
			}
		}
		if slices.Min(f) >= 0 && slices.Max(f) == 1 {
			add(expr.Equal, 2, 0)
		}
		for modulus := 3; modulus <= 4 && f.weight() <= 2; modulus++ {
			for rest := range modulus {
				add(expr.Equal, modulus, rest)
			}
		}
	}
}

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

var usualFactors = []int{1, 2, 3}

// factors returns the numbers that a form or a divisor may have: the usual, and the small ones of the user's code.
func (l *learner) factors() []int {
	const largest, most = 20, 5
	own := library.Where(l.Constants, func(c, _ int) bool { return 3 < c && c <= largest })
	return library.Take(slices.Concat(usualFactors, library.Distinct(own)), most)
}

// addForms lists the lightest forms.
func (l *learner) addForms() {
	const most, heaviest = 2000, 6 // 2 * (w - y) <= x - z is as heavy as editorials get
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
		remainder := expr.New(expr.Modulo, expr.Linear(0, t.form, columns), expr.Number(t.modulus))
		e = expr.New(t.op, remainder, expr.Number(t.bound))
	}
	if t.isNegated {
		e = expr.Negate(e)
	}
	return e.Plain(l.Columns)
}

// tests returns those of a form. A lighter form gets more bounds and moduli.
func (f form) tests() (tests []test) {
	const light, middling = 2, 4 // x - y, and x + y - z - w
	reach := 2                   // editorials are off by one or two
	if f.weight() <= light || len(f) == 2 {
		reach = 6
	}
	for size := range reach {
		for _, bound := range []int{size, -1 - size} {
			tests = append(tests, test{form: f, op: expr.AtMost, bound: bound})
			if f.weight() <= middling {
				tests = append(tests, test{form: f, op: expr.Equal, bound: bound})
			}
		}
	}
	if slices.Min(f) >= 0 && slices.Max(f) == 1 {
		tests = append(tests, test{form: f, op: expr.Equal, modulus: 2})
	}
	for modulus := 3; modulus <= 4 && f.weight() <= light; modulus++ {
		for rest := range modulus {
			tests = append(tests, test{form: f, op: expr.Equal, modulus: modulus, bound: rest})
		}
	}
	return tests
}

// holdsAt reports whether the test holds where its form has a value.
func (t test) holdsAt(value int) bool {
	if t.modulus != 0 {
		value = library.Mod(value, t.modulus)
	}
	return value == t.bound || t.op == expr.AtMost && value < t.bound
}

// addTests lists those that part the cases, each way once.
func (l *learner) addTests() {
	const casesPerWork = 40
	isListed, cases := map[string]bool{}, library.Range(len(l.answers))
	for _, f := range l.forms {
		if library.CommonDivisor(f) > 1 {
			continue
		}
		values := library.Each(cases, func(i, _ int) int { return l.at(f, i) })
		for _, t := range f.tests() {
			t.holds = l.where(func(i int) bool { return t.holdsAt(values[i]) })
			l.Meter.Spend(len(cases) / casesPerWork)
			key := fmt.Sprint(t.holds)
			if count := t.holds.count(); 0 < count && count < len(cases) && !isListed[key] {
				t.cost, isListed[key] = l.truth(literal{test: &t}).Cost(), true
				l.tests = append(l.tests, t)
			}
		}
	}
}

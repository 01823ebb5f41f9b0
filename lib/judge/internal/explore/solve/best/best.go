// Package best finds answers that come from the best place in a list: the least or the greatest, over the places i,
// of two terms at i. It also adds up such terms, and counts the places at which two compare in some way.
//
// It is enumeration of a fixed shape. The terms come from lists that take linear time to make (terms.go): the list
// itself, its running sums and extremes from either end, and its windows, each perhaps shifted.
// So the formula is linear too.
//
// In Codeforces 594A the points are sorted, and the answer is the least a[i + len(a)/2] - a[i]. That reads as
// min(y - x for x, y in zip(a, a[len(a) / 2:])).
package best

import (
	"math/rand"
	"slices"

	"grundy/lib/judge/internal/explore/check/evidence"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
)

// looked is how many cases a formula must give before it is tried on all.
const looked = 48

// A joiner makes one term of two.
type joiner struct {
	op *expr.Op
	// times is what each term is multiplied by. A player who takes what the other would have had gains it twice.
	times [2]int
}

var joiners = []joiner{
	{expr.Add, once}, {expr.Subtract, once}, {expr.Subtract, [2]int{2, 1}}, {expr.Subtract, [2]int{1, 2}},
	{expr.Min, once}, {expr.Max, once}, {expr.Multiply, once}, {expr.Distance, once},
	{expr.Less, once}, {expr.AtMost, once},
}

var once = [2]int{1, 1}

func (j joiner) folds() []*expr.Op {
	switch {
	case j.op.IsComparison():
		return []*expr.Op{expr.Count}
	case j.op.Family == expr.Basic: // the sum of such terms is plainer without places
		return []*expr.Op{expr.Least, expr.Greatest}
	}
	return []*expr.Op{expr.Least, expr.Greatest, expr.Sum}
}

// A search tries formulas on a few cases.
type search struct {
	solve.Problem
	envs    []*expr.Env
	answers []int
	endings []ending
	fits    []*expr.Expr

	joined [looked][]int // the joined terms at each case, as far as they have been needed
	alive  []*ending
}

// A known is an expression with its terms at each case of a search.
type known struct {
	*expr.Expr
	terms [][]int
}

func (s *search) known(all ...*expr.Expr) (list []known) {
	for _, e := range all {
		k := known{Expr: e}
		for _, env := range s.envs {
			k.terms = append(k.terms, expr.Arguments([]*expr.Expr{e}, env)[0])
		}
		s.Meter.Spend(len(s.envs) * e.Cost() / 4)
		isSame := func(other known) bool { return slices.EqualFunc(other.terms, k.terms, slices.Equal) }
		if !slices.ContainsFunc(list, isSame) {
			list = append(list, k)
		}
	}
	return list
}

// Solve offers the simplest such formulas that give every answer.
func Solve(p solve.Problem) solve.Result {
	frames := framesOf(p)
	if len(frames) == 0 || p.Len() < 2*looked {
		return solve.Result{}
	}
	s := &search{Problem: p}
	for _, i := range telling(p) {
		s.envs, s.answers = append(s.envs, &expr.Env{Input: p.At(i)}), append(s.answers, p.Answers[i])
	}
	s.endings = s.endingsOf()
	for _, frame := range frames {
		lists, ends := s.known(termsOf(p, frame)...), s.known(endsOf(p, frame[0])...)
		for i, x := range lists {
			for k, y := range lists {
				for _, j := range joiners {
					if p.Meter.Going() && k != i && (k > i || !j.op.Commutes) {
						s.try(j, x, y, ends)
					}
				}
			}
		}
		if len(s.fits) > 0 {
			break
		}
	}
	return p.Offers("the best place in a list", s.fits)
}

// telling returns some of the larger cases. Their answers differ as far as they can.
func telling(p solve.Problem) (cases []int) {
	times := map[int]int{}
	order := rand.New(rand.NewSource(1)).Perm(p.Len() * 3 / 4)
	for most := 1; len(cases) < looked; most *= 2 {
		for _, back := range order {
			if i := p.Len() - 1 - back; times[p.Answers[i]] < most && len(cases) < looked &&
				!slices.Contains(cases, i) {
				cases = append(cases, i)
				times[p.Answers[i]]++
			}
		}
	}
	return cases
}

// try notes each way in which two lists, joined and cut at some end, give the answers.
func (s *search) try(j joiner, x, y known, ends []known) {
	const mostFits = 200 // most are one guess in other words
	ready := 0
	for _, end := range ends {
		for _, fold := range j.folds() {
			s.alive = s.alive[:0]
			for i := range s.endings {
				s.alive = append(s.alive, &s.endings[i])
			}
			for at := 0; at < len(s.envs) && len(s.alive) > 0; at++ {
				if at == ready {
					s.join(j, x.terms[at], y.terms[at], at)
					ready++
				}
				terms := library.Take(s.joined[at], end.terms[at][0])
				value := library.If(fold == expr.Count, library.Sum, fold.Fold)(terms)
				s.Meter.Spend(1 + len(s.alive)/12)
				s.alive = slices.DeleteFunc(s.alive, func(e *ending) bool { return !e.fitting[at].Has(value) })
			}
			if len(s.alive) > 0 && len(s.fits) < mostFits {
				s.note(s.alive[0].of(expr.New(fold, j.of(x.Expr, y.Expr, end.Expr))).Plain(s.Columns))
			}
		}
	}
}

// note keeps a formula, unless it is a dear comparison. That mostly stands in for something plainer.
func (s *search) note(e *expr.Expr) {
	if s.Sense == input.Number || e.Cost() <= evidence.DearCost {
		s.fits = append(s.fits, e)
	}
}

func (s *search) join(j joiner, x, y []int, at int) {
	s.joined[at] = s.joined[at][:0]
	for i := range min(len(x), len(y)) {
		s.joined[at] = append(s.joined[at], j.op.Binary(j.times[0]*x[i], j.times[1]*y[i]))
	}
}

// of returns the joined list, up to an end.
func (j joiner) of(x, y, end *expr.Expr) *expr.Expr {
	if end != noEnd {
		x = expr.New(expr.Take, x, end)
	}
	return expr.New(j.op, expr.Linear(0, j.times[:1], []*expr.Expr{x}), expr.Linear(0, j.times[1:], []*expr.Expr{y}))
}

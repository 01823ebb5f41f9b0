package linear

import (
	"cmp"
	"grundy/lib/judge/internal/explore/check/evidence"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
	"math"
	"slices"
)

// This file explains an answer part by part: it takes off what plain terms explain, and looks at what is left over.

// Leftover is a solve.Solver for answers that are numbers. It tries a sum of many measures and a few further terms,
// on all the cases or apart for the two parities of a number. Failing that, it hands on what one term leaves.
func Leftover(p solve.Problem) (result solve.Result) {
	if p.Sense != input.Number || len(library.Distinct(p.Answers)) <= 2 || p.Columns.IsOneNumber() {
		return result
	}
	measures, terms := dictionary(p)
	if e := pursue(p, measures, terms); e != nil {
		return p.Offer("", e)
	}
	for _, m := range p.Measures() {
		if m.Op != expr.Column && m.Op != expr.Length || !p.Meter.Going() {
			continue
		}
		odd, even := expr.New(expr.Odd, m), expr.New(expr.Even, m)
		if yes := pursue(p.Restricted(odd), measures, terms); yes != nil {
			if no := pursue(p.Restricted(even), measures, terms); no != nil {
				return p.Offer("", expr.Choose(odd, yes, no))
			}
		}
	}
	base := bestBase(p, slices.Concat(measures, terms))
	if base == nil {
		return result
	}
	rest := p.Answering(input.Number, func(in input.Input, answer int) int {
		return answer - base.Eval(&expr.Env{Input: in})
	})
	part := solve.Part{Question: rest.Question, Result: p.Solve(rest)}
	return p.Join("", base.Cost(), []solve.Part{part}, func(g []*expr.Callee) *expr.Expr {
		return expr.New(expr.Add, base, g[0].Named(p.Arguments()...))
	})
}

// dictionary returns the measures that a sum may have, and the terms that one or two of the first make.
func dictionary(p solve.Problem) (measures, terms []*expr.Expr) {
	const mostJoined = 14 // the integers and the plain measures of two lists
	lists, further := slices.DeleteFunc(p.Lists(), (*expr.Expr).IsLetter), []*expr.Expr{}
	measures = p.Measures()
	for _, list := range lists {
		if list.Op != expr.Column { // it says more than the count of each letter
			measures = slices.DeleteFunc(measures,
				func(m *expr.Expr) bool { return m.Op == expr.Viewed && !m.View.IsHint })
			measures = append(measures, expr.New(expr.Sum, list), expr.New(expr.Least, list),
				expr.New(expr.Greatest, list))
		}
		if list.Op != expr.Column || !p.Columns[list.Value].Sorted {
			measures = append(measures, expr.New(expr.First, list), expr.New(expr.Last, list))
			further = append(further, expr.New(expr.AlternatingSum, list))
		}
		further = append(further, expr.New(expr.Count, expr.New(expr.Odd, list)))
	}
	for i, c := range p.Columns {
		if c.Kind.Row != nil {
			for _, list := range (expr.GridViews{Columns: p.Columns, Column: i}).Summaries(expr.Rows) {
				if !list.IsLetter() {
					lists, further = append(lists, list), append(further, expr.New(expr.Sum, list))
				}
			}
		}
	}
	if len(lists) == 2 && p.AreSideBySide(lists[0], lists[1]) {
		lists = append(lists, expr.New(expr.Add, lists...), expr.New(expr.Subtract, lists...))
	}
	for _, list := range lists { // players who take the least or the greatest terms, at once or in turn
		for _, place := range p.Places(list) {
			further = append(further, expr.New(expr.Sum, expr.New(expr.Take, expr.New(expr.Sorted, list), place)))
		}
		further = append(further, expr.New(expr.AlternatingSum, expr.New(expr.Descending, list)))
	}
	joined := measures[:min(len(measures), mostJoined)]
	for i, a := range joined {
		terms = append(terms, expr.New(expr.Modulo, a, expr.Number(2)), expr.New(expr.Multiply, a, a))
		for _, b := range joined[:i] {
			terms = append(terms, expr.New(expr.Max, b, a), expr.New(expr.Multiply, b, a))
			terms = append(terms, expr.New(expr.Divide, b, a), expr.New(expr.Divide, a, b))
		}
	}
	return append(measures, further...), terms
}

// pursue returns a sum of the measures and a few terms that gives the answers, or nil. It is orthogonal matching
// pursuit: it adds the term that explains most of what is left, and keeps the best few choices at each depth.
func pursue(p solve.Problem, measures, terms []*expr.Expr) *expr.Expr {
	const rows, fewestRows, deepest, beam = 300, 100, 4, 12
	const rounding = 0.5 // what a division may leave in a row
	s := newSample(p, measures, rows)
	if len(s.rows) < fewestRows {
		return nil
	}
	span := newBasis(ones(len(s.rows)), p.Meter)
	for i := range s.measures {
		span.add(measureColumn(s.rows, i))
	}
	first := choice{columns: make([][]float64, len(terms))}
	_, first.left = span.nearest(floats(s.rows, func(row Row) int { return row.Answer }))
	for i, term := range terms {
		p.Meter.Spend(len(s.rows) * term.Cost() / 4)
		_, first.columns[i] = span.nearest(floats(s.envs, term.Eval))
	}
	for choices, depth := []choice{first}, 0; p.Meter.Going(); depth++ {
		var next []choice
		for _, c := range choices {
			if c.misfit() <= rounding {
				if e := plainestSum(p, measures, c.chosen); e != nil {
					return e
				}
			}
			p.Meter.Spend(3 * len(terms) * len(s.rows) / productsPerWork)
			next = append(next, c.extended(terms)...)
		}
		if depth == deepest {
			break
		}
		slices.SortStableFunc(next, func(a, b choice) int { return cmp.Compare(a.misfit(), b.misfit()) })
		next = slices.CompactFunc(next, func(a, b choice) bool { return math.Abs(a.misfit()-b.misfit()) < tiny })
		choices = next[:min(len(next), beam)]
		for i := range choices {
			choices[i].project()
			p.Meter.Spend(2 * len(terms) * len(s.rows) / productsPerWork)
		}
	}
	return nil
}

// tiny is far above the rounding of floats, and far below what an integer changes.
const tiny = 1e-6

// A choice is some terms, with what they leave of the answers and of every term.
type choice struct {
	chosen  []*expr.Expr
	left    []float64
	columns [][]float64
	last    []float64 // the column of the last term, which project takes off the others
}

func (c choice) misfit() float64 { return math.Sqrt(dot(c.left, c.left) / float64(len(c.left))) }

// without returns what one column leaves of another.
func without(column, taken []float64) []float64 {
	left := slices.Clone(column)
	addTo(left, -dot(column, taken)/dot(taken, taken), taken)
	return left
}

func (c choice) extended(terms []*expr.Expr) (all []choice) {
	for i, column := range c.columns {
		if dot(column, column) > tiny {
			chosen := append(slices.Clip(c.chosen), terms[i])
			all = append(all, choice{chosen: chosen, left: without(c.left, column), columns: c.columns, last: column})
		}
	}
	return all
}

func (c *choice) project() {
	c.columns = slices.Clone(c.columns)
	for i, column := range c.columns {
		c.columns[i] = without(column, c.last)
	}
}

// plainestSum fits the measures and some terms. It writes each max as a min where that makes the sum shorter.
func plainestSum(p solve.Problem, measures, terms []*expr.Expr) *expr.Expr {
	const rows = 600
	fit := func(terms []*expr.Expr) *expr.Expr {
		return fitValue(newSample(p, slices.Concat(measures, terms), rows))
	}
	best := fit(terms)
	for i := 0; i < len(terms) && best != nil; i++ {
		if terms[i].Op != expr.Max {
			continue
		}
		others := slices.Replace(slices.Clone(terms), i, i+1, expr.New(expr.Min, terms[i].Args...))
		if e := fit(others); e != nil && e.Cost() < best.Cost() {
			best, terms = e, others
		}
	}
	return best
}

// bestBase returns the multiple or the fraction of one term that leaves the answers shortest to list,
// or nil if none leaves clearly less than there is.
func bestBase(p solve.Problem, terms []*expr.Expr) (best *expr.Expr) {
	const rows, clearlyLess, greatestDivisor = 400, 0.8, 12
	s := newSample(p, nil, rows)
	answers := floats(s.rows, func(row Row) int { return row.Answer })
	bitsLeft := func(base *expr.Expr) float64 {
		p.Meter.Spend(len(s.rows) * (2 + base.Cost()/4))
		left := library.Each(library.Range(len(s.rows)),
			func(i, _ int) int { return s.rows[i].Answer - base.Eval(s.envs[i]) })
		return evidence.Information(left) + float64(base.Cost())
	}
	fewest := clearlyLess * bitsLeft(expr.Number(0))
	for _, term := range terms {
		span := newBasis(ones(len(s.rows)), p.Meter)
		span.add(floats(s.envs, term.Eval))
		weights, _ := span.nearest(answers)
		base := expr.Linear(0, []int{int(math.Round(weights[1]))}, []*expr.Expr{term})
		if divisor := math.Round(1 / weights[1]); 2 <= divisor && divisor <= greatestDivisor {
			base = expr.New(expr.Divide, term, expr.Number(int(divisor)))
		}
		if bits := bitsLeft(base); bits < fewest {
			best, fewest = base, bits
		}
	}
	return best
}

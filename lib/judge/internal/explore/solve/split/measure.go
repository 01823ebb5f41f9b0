package split

import (
	"grundy/lib/judge/internal/explore/check/evidence"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
)

// byMeasure solves a problem of a few integers in which one number decides the answer, such as x * x / (y * y).
// That number is two products of at most two columns, joined by one operator.
func byMeasure(p solve.Problem) solve.Result {
	const mostColumns, looked, casesPerValue = 3, 1000, 3
	if !p.Columns.AreNumbers() || len(p.Columns) > mostColumns || len(library.Distinct(p.Answers)) > casesPerValue {
		return solve.Result{}
	}
	products := p.Integers()
	for i, x := range p.Integers() {
		for _, y := range p.Integers()[i:] {
			products = append(products, expr.New(expr.Multiply, x, y))
		}
	}
	sample, all := evidence.NewSample(p.Cases, looked)
	for _, a := range products {
		for _, b := range products {
			for _, op := range []*expr.Op{expr.Divide, expr.Modulo, expr.Add, expr.Subtract} {
				measure := []*expr.Expr{expr.New(op, a, b)}
				p.Meter.Spend(looked / 5)
				if _, decides := sample.Unlike(measure, all[len(all)*4/5:]); !decides {
					continue
				}
				if over, ok := p.Over(measure, "q"); ok && over.Len()*casesPerValue <= p.Len() {
					part := solve.Part{Question: over.Question, Result: p.Solve(over)}
					whole := func(g []*expr.Callee) *expr.Expr { return g[0].Of(measure...) }
					return p.Join("", measure[0].Cost(), []solve.Part{part}, whole)
				}
			}
		}
	}
	return solve.Result{}
}

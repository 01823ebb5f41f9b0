package split

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// byAnswer solves a problem with three answers as two with two: where one answer holds, and which holds elsewhere.
func byAnswer(p solve.Problem) solve.Result {
	answers := slices.Compact(slices.Sorted(slices.Values(p.Answers)))
	if len(answers) != 3 {
		return solve.Result{}
	}
	// The rarest answer is tried first, as a draw is mostly the simplest to tell.
	count := func(answer int) int { return p.Where(func(_ input.Input, a int) bool { return a == answer }).Len() }
	slices.SortStableFunc(answers, func(a, b int) int { return count(a) - count(b) })
	for _, answer := range answers {
		if !p.Meter.Going() {
			break
		}
		whether := p.Answering(input.Number,
			func(_ input.Input, other int) int { return expr.Indicator(other == answer) })
		whether.Meter = p.Meter.Part(p.Meter.Left / 4)
		first := solve.Part{Question: whether.Question, Result: p.Solve(whether)}
		if len(first.Offers) == 0 {
			continue
		}
		rest := p.Restricted(
			expr.Negate(expr.NewCallee("g", first.Question, first.Offers[0].Guess).IsOne(p.Arguments()...)))
		rest.Meter = p.Meter.Part(p.Meter.Left * 2 / 3)
		parts := []solve.Part{first, {Question: rest.Question, Result: p.Solve(rest)}}
		result := p.Join("", 0, parts, func(of []*expr.Callee) *expr.Expr {
			return expr.Either(of[0].IsOne(p.Arguments()...), expr.Answer(p.Question, answer),
				of[1].Of(p.Arguments()...))
		})
		if len(result.Offers) > 0 {
			return result
		}
	}
	return solve.Result{}
}

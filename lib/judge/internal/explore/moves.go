package explore

import (
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/report"
	"grundy/lib/judge/internal/explore/source"
)

// This file serves ExploreWinningMoves. It first finds who wins, and then takes the count as a new question.

// winningMoves returns the source of the count, and the parts of the winner's formula that the count is likely to need.
func (e *Explorer) winningMoves(g source.Game) (s source.Source, seeds []*expr.Expr, err error) {
	l := e.newLoop(g)
	if err := l.find(); err != nil {
		return nil, nil, err
	} else if l.Best == nil {
		s, err = source.NewMoves(g, nil)
		return s, nil, err
	}
	s, err = source.NewMoves(g, l.checker.Counter(l.Best.Guess, l.Cases))
	if err == nil {
		s.About().Notes = append(s.About().Notes, report.WhoWins(l.Best)...)
	}
	if f, isFormula := l.Best.Guess.(*expr.Formula); isFormula {
		seeds = seedsOfCount(f.Body)
	}
	return s, seeds, err
}

// seedsOfCount returns the measures of a formula. A winning move mostly sets one term of a list x to x ^ xor(list),
// so for a xor it adds that list. Where the terms are some of a row's, a move may also bring stones from a neighbour.
func seedsOfCount(winner *expr.Expr) (seeds []*expr.Expr) {
	for _, measure := range winner.Measures() {
		seeds = append(seeds, measure)
		if measure.Op != expr.XorAll {
			continue
		}
		list := measure.Args[0]
		seeds = append(seeds, expr.New(expr.Xor, list, measure), list)
		if list.Op.Kind == expr.Reshape && list.Op.Reads == expr.Places {
			withNext := func(row *expr.Expr) *expr.Expr {
				return expr.New(expr.Take, expr.New(expr.Windows, row, expr.Number(2)), expr.New(expr.Length, row))
			}
			row := list.Args[0]
			withPrevious := expr.New(expr.Reversed, withNext(expr.New(expr.Reversed, row)))
			seeds = append(seeds, list.With(0, withNext(row)), list.With(0, withPrevious))
		}
	}
	return seeds
}

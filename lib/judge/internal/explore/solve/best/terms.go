package best

import (
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
)

// This file has the choices that a formula is made of.

// framesOf returns the sets of lists that may stand side by side, each in one order.
func framesOf(p solve.Problem) (frames [][]*expr.Expr) {
	lists := slices.DeleteFunc(p.Lists(), (*expr.Expr).IsLetter)
	for i, c := range p.Columns {
		switch letters := expr.Letters(c); {
		case c.Kind == input.Tree:
			return nil
		case c.Kind == input.Word && len(letters) == len(c.Letters):
			var marks []*expr.Expr
			for _, letter := range letters {
				isLetter := expr.New(expr.Equal, expr.OfColumn(p.Columns, i), expr.Leaf(expr.Letter, int(letter[0])))
				marks = append(marks, expr.New(expr.AsNumber, isLetter))
			}
			frames = append(frames, marks)
		case c.Kind == input.Grid:
			g := expr.GridViews{Columns: p.Columns, Column: i}
			row := func(end *expr.Op) *expr.Expr { return g.Each(expr.Columns, expr.New(end, g.Line())) }
			frames = append(frames, []*expr.Expr{row(expr.First), row(expr.Last)})
		}
	}
	if len(lists) == 0 || len(lists) > 2 {
		return frames
	}
	frames = append(frames, lists)
	if first := lists[0]; first.Op == expr.Column && p.Columns[first.Value].Sorted {
		frames = append(frames, append([]*expr.Expr{expr.New(expr.Descending, first)}, lists[1:]...))
	} else if len(lists) == 2 && p.AreSideBySide(first, lists[1]) {
		frames = append(frames, solve.SortedPairs(first, lists[1])...)
	}
	return frames
}

// termsOf returns the lists whose terms at one place a formula may join.
func termsOf(p solve.Problem, frame []*expr.Expr) []*expr.Expr {
	length := expr.New(expr.Length, frame[0])
	places := expr.New(expr.Range, expr.New(expr.Next, length))
	all := []*expr.Expr{places, expr.New(expr.Next, places), expr.New(expr.Subtract, length, places)}
	shifts := append(p.Integers(), expr.New(expr.Divide, length, expr.Number(2)))
	for _, k := range p.Integers() {
		shifts = append(shifts, expr.New(expr.Subtract, length, k))
	}
	for _, a := range frame {
		plain := []*expr.Expr{a, expr.New(expr.SumsBefore, a), expr.New(expr.SumsFrom, a)}
		all = append(all, plain...)
		all = append(all, expr.New(expr.Reversed, a), expr.New(expr.EveryOtherBefore, a),
			expr.New(expr.EveryOtherFrom, a))
		for _, list := range []*expr.Expr{a, expr.New(expr.CountsUpTo, a)} {
			all = append(all, list, expr.New(expr.Subtract, list, places), expr.New(expr.Add, list, places))
		}
		for _, list := range plain {
			for _, shift := range append([]*expr.Expr{expr.Number(1)}, shifts...) {
				all = append(all, expr.New(expr.Drop, list, shift))
			}
		}
		for few := 2; few <= 4; few++ {
			all = append(all, expr.New(expr.Drop, a, expr.New(expr.Subtract, length, expr.Number(few))))
		}
		for _, op := range expr.RunningExtremes {
			all = append(all, expr.New(op, a), expr.New(expr.Drop, expr.New(op, a), expr.Number(1)))
		}
		for _, k := range p.Integers() {
			all = append(all, expr.New(expr.Windows, a, k), expr.New(expr.Drop, a, expr.New(expr.Previous, k)))
		}
	}
	return all
}

// noEnd lets the places run for as long as both lists do.
var noEnd = expr.Number(input.MaxNumber)

// endsOf returns the numbers that the places may stay below.
func endsOf(p solve.Problem, list *expr.Expr) []*expr.Expr {
	ends := []*expr.Expr{noEnd, expr.New(expr.Length, list), expr.New(expr.Previous, expr.New(expr.Length, list))}
	for _, k := range p.Integers() {
		ends = append(ends, k, expr.New(expr.Next, k))
	}
	return ends
}

// An ending turns the best value into the answer.
type ending struct {
	of      func(best *expr.Expr) *expr.Expr
	fitting []input.Range // the values that give the answer of each case
}

// endingsOf adds a plain number to the best value, or takes the value from it, or compares the two.
func (s *search) endingsOf() (endings []ending) {
	add := func(of func(*expr.Expr) *expr.Expr, fitting func(at int) input.Range) {
		e := ending{of: of}
		for at := range s.envs {
			e.fitting = append(e.fitting, fitting(at))
		}
		endings = append(endings, e)
	}
	answers := library.Distinct(s.Answers)
	plain := []*expr.Expr{expr.Number(0), expr.Number(1), expr.Number(-1)}
	for _, base := range s.known(append(plain, s.Measures()...)...) {
		for _, signs := range [][]int{{1, 1}, {1, -1}, {-1, 1}} {
			if len(answers) > 2 && s.Sense == input.Number {
				add(func(best *expr.Expr) *expr.Expr {
					return expr.Linear(0, signs, []*expr.Expr{base.Expr, best})
				}, func(at int) input.Range {
					value := signs[1] * (s.answers[at] - signs[0]*base.terms[at][0])
					return input.Range{Lo: value, Hi: value}
				})
			}
		}
		for i := 0; i < 2 && len(answers) == 2; i++ {
			for gap, op := range []*expr.Op{expr.AtLeast, expr.Greater} {
				add(func(best *expr.Expr) *expr.Expr {
					yes, no := expr.Answer(s.Question, answers[i]), expr.Answer(s.Question, answers[1-i])
					return expr.Choose(expr.New(op, best, base.Expr), yes, no)
				}, func(at int) input.Range {
					least := base.terms[at][0] + gap
					above, below := input.Range{Lo: least, Hi: math.MaxInt}, input.Range{Lo: math.MinInt, Hi: least - 1}
					return library.If(s.answers[at] == answers[i], above, below)
				})
			}
		}
	}
	return endings
}

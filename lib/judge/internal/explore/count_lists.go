package explore

import (
	"cmp"
	"errors"
	"fmt"
	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/report"
	"grundy/lib/judge/internal/explore/source"
	"grundy/lib/judge/internal/explore/trial"
	"grundy/lib/judge/internal/explore/zeros"
	judging "grundy/lib/judge/internal/judging/program"
)

// This file serves --zeros 'LENGTH LARGEST'.

// countsLists reports whether --zeros asks for lists: the input is one, or the game gives the values of one heap.
func (q questions) countsLists() bool {
	columns := q.about.Columns
	isHeap := columns.IsOneNumber() && q.about.Play == source.Values && len(q.Zeros) == 2
	return q.Zeros != nil && len(columns) == 1 && (columns[0].Kind == input.List || isHeap)
}

func (q questions) checkListsAsked() error {
	switch c := q.about.Columns[0]; {
	case len(q.Zeros) != 2:
		return cli.Usagef("--zeros takes two numbers for a list, as in --zeros 'LENGTH LARGEST'")
	case q.about.Sense == input.Choice || q.about.CountsMoves:
		return cli.Usagef("--zeros counts the lists that lose, so ask who wins")
	case c.Values.Lo < 0 || c.Distinct:
		return errors.New("--zeros counts lists only if their terms are not negative, and may repeat")
	case q.Zeros[1] < c.Values.Lo:
		return cli.Usagef("--zeros counts terms from %d, which is past the bound %d", c.Values.Lo, q.Zeros[1])
	}
	return nil
}

func (q questions) countLists(f *report.Finding) error {
	if len(q.about.Skipped) > 0 || len(q.about.Facts) > 0 {
		return errors.New("--zeros cannot count these lists, since not every list is a valid input")
	}
	heap := input.Column{Name: "heap", Kind: input.Integer, Values: q.about.Columns[0].Values}
	r := zeros.ListRequest{Length: q.Zeros[0], Request: zeros.Request{
		Question: input.Question{Columns: input.Columns{heap}}, Bounds: q.Zeros[1:], Base: q.Base, Mod: q.Mod,
	}}
	if err := q.findHeapValues(f, &r); err != nil {
		return cmp.Or(q.ctx.Err(), fmt.Errorf("--zeros cannot count these lists: %w", err))
	}
	result, err := zeros.CountLists(r)
	if err == nil && q.Go && result.Cases != nil {
		err = q.withSession(
			func(s *judging.Session) error { return trial.Run(q.ctx, s, result.Go, "zeros", result.Cases) })
	}
	if err == nil {
		report.ListZeros(stdout{q.Explorer}, result, q.Go)
	}
	return err
}

// findHeapValues takes the value of one heap from the formula, or else makes a table by the rules.
func (q questions) findHeapValues(f *report.Finding, r *zeros.ListRequest) (err error) {
	if f.Best != nil && q.about.Columns.IsOneNumber() {
		r.Guess, r.Question = f.Best.Guess, q.about.Question
		return nil
	} else if f.Best != nil {
		if formula, isFormula := f.Best.Guess.(*expr.Formula); isFormula {
			r.Guess = formula.OfOneHeap(r.Question)
		}
	}
	if r.Guess != nil && isSum(f.Cases, func(heap int) (int, error) { return r.Guess.At(input.Numbers(heap)) }) {
		return nil
	}
	g, isGame := q.source.(source.Game)
	if !isGame || !q.about.Play.IsNormal() {
		return errors.New("no formula says that the game is a sum of its terms")
	}
	largest, _ := f.Cases.Extent()
	r.Guess = nil
	r.Values, err = source.HeapValues(g, largest)
	if err == nil && !isSum(f.Cases, func(heap int) (int, error) { return r.Values[heap], nil }) {
		return errors.New("the game is not a sum of its terms")
	} else if last := min(r.Bounds[0], r.Question.Columns[0].Values.Hi); err == nil && last > largest {
		r.Values, err = source.HeapValues(g, last)
	}
	return err
}

// isSum reports whether the answer is 0 in just those cases whose terms have values with xor 0.
func isSum(cases *input.Cases, valueOf func(heap int) (int, error)) bool {
	for i, answer := range cases.Answers {
		xor := 0
		for _, heap := range cases.At(i)[0] {
			value, err := valueOf(heap)
			if err != nil {
				return false
			}
			xor ^= value
		}
		if (xor == 0) != (answer == 0) {
			return false
		}
	}
	return true
}

package explore

import (
	"cmp"
	"slices"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/explore/report"
	"grundy/lib/judge/internal/explore/zeros"
)

// zerosAsked returns the bounds that --zeros gives, one for each column.
func (q questions) zerosAsked() ([]int, error) {
	bounds := q.Zeros
	if q.countsLists() {
		return bounds, q.checkListsAsked()
	}
	if len(bounds) == 1 {
		bounds = slices.Repeat(bounds, len(q.about.Columns))
	}
	if err := zeros.Check(q.about.Question, bounds); err != nil {
		return nil, cli.Usagef("%w", err)
	}
	return bounds, nil
}

func (q questions) countZeros(f *report.Finding) error {
	if q.countsLists() {
		return q.countLists(f)
	}
	request := zeros.Request{
		Question: q.about.Question, Guess: f.Best.Guess, Bounds: q.bounds, Base: q.Base, Mod: q.Mod, WantsGo: q.Go,
		Progress: func(doing string) error { return q.progress("%s", doing) },
	}
	if q.about.CanSkip || len(q.about.Facts) > 0 {
		request.Valid = q.source.Valid
	}
	for _, c := range q.about.Constants {
		request.Constants = append(request.Constants, c.Value)
	}
	result, err := zeros.Count(request)
	if err := cmp.Or(q.ctx.Err(), err); err != nil {
		return err
	}
	report.Zeros(stdout{q.Explorer}, f, result, q.Go)
	return nil
}

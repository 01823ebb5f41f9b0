package suite

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"maps"

	"grundy/lib/judge/internal/judging/grade"
	"grundy/lib/judge/internal/judging/parallel"
)

const (
	shrinkRounds  = 10
	seedsPerRound = 100
)

// Shrink returns the shortest failing case that it finds, c itself at worst. It only ever asks the generator
// for other seeds and sizes, so every input is a valid one. If ctx ends, it returns the best so far.
//
// Each round tries new seeds at a ladder of sizes up to the best failure's. A size in the middle
// is dropped once it has no new, shorter input to offer.
func (t *Tester) Shrink(ctx context.Context, c *Case) *Case {
	best, tried, dropped := c, inputSet{}, map[int]bool{}
	for round := range shrinkRounds {
		for size := 1; size <= best.Size && ctx.Err() == nil; size = nextSize(size, best.Size) {
			if dropped[size] && size != 1 && size != best.Size {
				continue
			}
			t.options.Progress("looking for an input shorter than %d bytes, at size %d", len(best.Input), size)
			before := len(tried)
			best = t.shrinkAt(ctx, best, 1+round*seedsPerRound, size, tried)
			dropped[size] = len(tried) == before
		}
	}
	return best
}

// nextSize climbs by halves, and does not step over top.
func nextSize(size, top int) int {
	if size >= top {
		return size + 1
	}
	return min(size+max(1, size/2), top)
}

// shrinkAt tries one round of seeds at one size, and adds the inputs that it judged to tried.
func (t *Tester) shrinkAt(ctx context.Context, best *Case, firstSeed, size int, tried inputSet) *Case {
	bound, known := best.Input, maps.Clone(tried) // the workers read these while the loop below moves on
	wanted := func(input []byte) bool { return shorter(input, bound) && !known[sha256.Sum256(input)] }
	try := func(ctx context.Context, i int) *Case { return t.try(ctx, firstSeed+i, size, wanted) }
	for _, c := range parallel.Ordered(ctx, t.options.Workers, seedsPerRound, try) {
		if c.Result.Verdict == grade.Skipped {
			continue
		}
		if tried.add(c.Input); c.Result.Verdict.Blames() && shorter(c.Input, best.Input) {
			best = c
		}
	}
	return best
}

// shorter compares inputs by their words, and then by their bytes.
func shorter(a, b []byte) bool {
	return cmp.Or(cmp.Compare(len(bytes.Fields(a)), len(bytes.Fields(b))), cmp.Compare(len(a), len(b))) < 0
}

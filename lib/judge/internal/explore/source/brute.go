package source

import (
	"iter"
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

type brute struct {
	caller
	known   []Known
	answers map[string]int
	skipped map[string]bool
}

// NewBrute returns the source that asks a brute force.
func NewBrute(about *About, program Program) (Source, error) {
	about.Kind, about.Ended = "the brute force", make([]int, len(about.Statements))
	b := &brute{caller: caller{about: about, program: program}, answers: map[string]int{}, skipped: map[string]bool{}}
	b.tabulator = newTabulator(b, brutePlans)
	err := b.findFirst()
	if err == nil {
		b.findBounds()
		err = b.findSymmetries(true)
	}
	return b, err
}

// A brute force's tables stop well short of what it can do, so that the largest inputs are kept back for the check.
var brutePlans = []plan{
	{cases: 4000, work: 500 * Millisecond, workOfOne: 2 * Millisecond},
	{cases: 20_000, work: 2500 * Millisecond, workOfOne: 20 * Millisecond},
}

func (b *brute) Answer(in input.Input, work int) (int, error) {
	key := b.about.Columns.Key(in)
	if answer, ok := b.answers[key]; ok {
		return answer, nil
	} else if b.skipped[key] {
		return 0, ErrSkipped
	}
	reply, err := b.call(in, true, work)
	switch err {
	case nil:
		b.answers[key] = reply.Answer
		b.known = append(b.known, Known{Input: in, Answer: reply.Answer})
		b.about.Ran.Add(reply.Ran)
		b.countEnded(reply.Ran, 1)
	case ErrTooCostly:
		b.countEnded(reply.Ran, -1)
	case ErrSkipped:
		b.skipped[key] = true
		b.about.Ran.Add(reply.Ran)
	}
	return reply.Answer, err
}

func (b *brute) countEnded(ran Ran, change int) {
	for i := range b.about.Ended {
		if ran.Has(i + 1) {
			b.about.Ended[i] += change
		}
	}
}

func (b *brute) Known() iter.Seq[Known] { return slices.Values(b.known) }

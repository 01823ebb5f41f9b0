package suite

import (
	"bytes"
	"context"
	"fmt"
	"strconv"
)

// repeatsItself reports whether the generator prints a case's input again when it is asked again.
func (t *Tester) repeatsItself(ctx context.Context, c *Case) bool {
	const tries = 8 // a tiny input may well come twice by chance
	for range tries {
		if input, ok := t.generate(ctx, c.Seed, c.Size); ok && !bytes.Equal(input, c.Input) {
			return false
		}
	}
	return true
}

// SeedFault says how the generator misuses its seed, judging by a case that it made, or returns "".
func (t *Tester) SeedFault(ctx context.Context, c *Case) string {
	if t.repeatsItself(ctx, c) {
		return ""
	}
	return fmt.Sprintf("%s ignores its seed: the same seed and size give other inputs. rand.Seed does nothing since Go 1.24; "+
		"use rand.New(rand.NewSource(seed)).", t.gen.Name())
}

// sameForAllSeeds reports whether other seeds give nothing but a case's input at its size.
func (t *Tester) sameForAllSeeds(ctx context.Context, c *Case) bool {
	const tries = 20
	for i := range tries {
		if input, ok := t.generate(ctx, c.Seed+1+i, c.Size); !ok || !bytes.Equal(input, c.Input) {
			return false
		}
	}
	return true
}

func (t *Tester) generate(ctx context.Context, seed, size int) ([]byte, bool) {
	run, err := t.problem.Generate(ctx, t.gen, seed, strconv.Itoa(size))
	if err != nil {
		return nil, false
	}
	defer run.Discard()
	input, err := run.Output()
	return input, err == nil
}

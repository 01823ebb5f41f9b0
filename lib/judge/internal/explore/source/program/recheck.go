package program

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
)

// This file finds a program whose answers depend on its earlier calls.

// A sample is a call with its reply.
type sample struct {
	in      input.Input
	isStart bool
	reply
}

// keep keeps the first calls, and ever fewer of the later ones.
func (c *client) keep(s sample) {
	const perDoubling = 200 // so that a million calls leave about 2500
	c.untilNext--
	if c.untilNext <= 0 {
		s.in = s.in.Clone()
		c.samples = append(c.samples, s)
		c.untilNext = 1 << (len(c.samples) / perDoubling)
	}
}

// Recheck gives each stretch of the samples to a fresh process, the last sample first.
func (c *client) Recheck() error {
	const stretches = 32 // only the first call of a process is sure to be right, and it may agree by chance
	const workOfStretch, allWork = 10 * source.Millisecond, source.Second
	spent := 0
	for stretch := range slices.Chunk(c.samples, 1+len(c.samples)/stretches) {
		fresh, until := connection{output: io.Discard}, min(spent+workOfStretch, allWork)
		for i := len(stretch) - 1; i >= 0 && spent < until; i-- {
			s := stretch[i]
			// The first call of all may have filled a table, which a fresh process must do too.
			again, err := c.ask(&fresh, 0, s.in, s.isStart, c.samples[0].Steps+s.Steps+workOfStretch)
			spent += again.Work
			// With its memo empty, a right program may be too slow, or recurse too deep.
			if err != nil || again.failure != "" && !again.IsSkipped {
				break
			}
			if !c.agree(s.reply, again) {
				fresh.close()
				return fmt.Errorf("at %s it gives another result in a fresh process, "+
					"so a call depends on earlier calls, or on chance; "+
					"clear a global memo or other global variable at the start of each call, "+
					"or put the whole input into the memo's key", c.Columns.Brief(s.in))
			}
		}
		fresh.close()
	}
	return nil
}

// agree reports whether a second reply means the same as the first. A rule may list its moves in any order.
func (c *client) agree(first, second reply) bool {
	switch {
	case first.failure != "" && !first.IsSkipped:
		return true // a panic is reported by itself, and gives no false answer
	case first.IsSkipped != second.IsSkipped:
		return false
	case c.isBrute || first.result == second.result:
		return first.result == second.result
	}
	return maps.Equal(c.moves(first), c.moves(second))
}

func (c *client) moves(r reply) map[string]bool {
	moves := map[string]bool{}
	source.Reply{Moves: r.result}.EachMove(c.Columns, func(points int, parts []string) {
		moves[fmt.Sprintf("%d %q", points, slices.Sorted(slices.Values(parts)))] = true
	})
	return moves
}

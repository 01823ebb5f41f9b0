package source

import (
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

// A Program is a user's brute force or rule, which a test can fake in process.
type Program interface {
	// Call runs it at an input. Its errors include ErrTooCostly, *Fault, and at a start ErrSkipped; even
	// then Work is set.
	Call(in input.Input, isStart bool, work int) (Reply, error)
	// Peek runs it at a start for some work, to see whether it skips that. This leaves no trace in later calls.
	Peek(in input.Input, work int) Reply
	// Recheck repeats some calls in another order, and fails if a result has depended on the calls before it.
	Recheck() error
}

// A Reply is what one call gave.
type Reply struct {
	Work      int // in all, with the pipe and the start of a process
	Steps     int // the part of that in the program's own statements
	Ran       Ran
	IsSkipped bool // the rule skips this position, but a move has led to it

	Answer int           // of a brute force
	Moves  input.Varints // of a rule: for each its points, its number of parts, and their keys
}

// EachMove calls visit on each move. The slice of parts is used again.
func (r Reply) EachMove(columns input.Columns, visit func(points int, parts []string)) {
	var parts []string
	for moves := r.Moves; len(moves) > 0; {
		points := moves.Next()
		parts = parts[:0]
		for range min(moves.Next(), len(moves)) {
			parts = append(parts, moves.Key(columns))
		}
		visit(points, parts)
	}
}

// A caller is what a brute force and rules share: it calls the program, and keeps count.
type caller struct {
	about    *About
	program  Program
	spent    int
	skipWork int // the most steps that a skipped call has taken
	tabulator
}

func (c *caller) About() *About { return c.about }

func (c *caller) Spent() int { return c.spent }

func (c *caller) Recheck() error { return c.program.Recheck() }

func (c *caller) call(in input.Input, isStart bool, work int) (Reply, error) {
	const mostSkipped = 4000 // enough to find the condition that they break
	reply, err := c.program.Call(in, isStart, work)
	c.spent += reply.Work
	if err == ErrSkipped {
		c.skipWork = max(c.skipWork, reply.Steps)
		if len(c.about.Skipped) < mostSkipped {
			c.about.Skipped = append(c.about.Skipped, in)
		}
	}
	return reply, err
}

// Valid takes it that a program tests its input first, in about as many steps for each term as it has so far.
func (c *caller) Valid(in input.Input) bool {
	const termsOfTiny = 4
	if !c.about.Columns.Has(in) {
		return false
	} else if !c.about.CanSkip {
		return true
	}
	terms := len(slices.Concat(in...))
	reply := c.program.Peek(in, max(c.skipWork, CallWork)*(2+terms/termsOfTiny))
	c.spent += reply.Work
	return !reply.IsSkipped
}

// CallWork is what a call costs beyond the program's own statements: two wake-ups through a pipe.
const CallWork = 35_000

package check

import (
	"errors"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
)

// A Move is one that a rule lists.
type Move struct {
	Points int
	Parts  []input.Input
}

// Advice is what the rules say at one position, if a guess is right a move later.
type Advice struct {
	IsListed bool  // the rule could list the moves, and they bear out the guess's answer
	HasMoves bool  // there is some move
	Best     *Move // one that wins or scores best, or nil
}

// Advise seeks a winning or best move at a valid position of a game.
func (c *Checker) Advise(g guess.Guess, cases *input.Cases, position input.Input) (a Advice) {
	t := c.newTrial(g, cases, 0)
	if t.isTooLarge(position) {
		return a
	}
	t.compareKnown(true)
	position = t.about.Columns.Normal(position)
	guessed, _ := g.At(position)
	reply, err := t.game.Turn(position, true, mustWork)
	if err != nil {
		return a
	}
	u := t.newTurn(position, reply, mustWork)
	right, err := u.answerFrom(reply)
	a.IsListed, a.HasMoves = err == nil && right == guessed, len(reply.Moves) > 0
	wanted := 0
	if t.about.Play == source.Scores {
		wanted = right
	}
	for _, maySearch := range []bool{false, true} {
		u.until, u.deadline = t.spent()+mustWork, t.spent()+2*mustWork
		reply.EachMove(t.columns, func(points int, parts []string) {
			if a.Best != nil || !a.IsListed {
				return
			}
			if value, err := u.valueOf(parts, maySearch); err == nil &&
				t.about.Play.Outcome(points, len(parts), value) == wanted {
				a.Best = &Move{Points: points}
				for _, part := range parts {
					a.Best.Parts = append(a.Best.Parts, t.columns.FromKey(part))
				}
			}
		})
	}
	return a
}

// Counter returns a function that counts the winning moves at a position. It calls the rule once, and takes who
// wins a move later from a guess that has passed its check.
func (c *Checker) Counter(g guess.Guess, cases *input.Cases) func(input.Input, int) (source.Reply, error) {
	t := c.newTrial(g, cases, 0)
	t.compareKnown(true)
	return func(position input.Input, work int) (source.Reply, error) {
		before := t.spent()
		reply, err := t.game.Turn(position, true, work)
		u := t.newTurn(position, reply, work)
		u.until, u.deadline = before+work, before+2*work
		reply.EachMove(t.columns, func(points int, parts []string) {
			if err == nil {
				var value int
				value, err = u.valueOf(parts, true)
				reply.Answer += indicator(t.about.Play.Outcome(points, len(parts), value) == 0)
			}
		})
		if t.outcomeOf(err) == unsettled || errors.Is(err, guess.ErrTooSlow) {
			err = source.ErrTooCostly
		}
		reply.Work = t.spent() - before
		return reply, err
	}
}

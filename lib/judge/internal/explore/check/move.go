package check

import (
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

package explore

import (
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
)

// What the solvers may ask of a source: in all, and at one input.
const (
	solversShare = 3 * source.Second
	workOfAsking = 50 * source.Millisecond
)

// An asker is the solvers' way to a source. It is their solve.Rules, if that is a game.
type asker struct {
	source source.Source
	left   int
	err    error // one that ends the exploring
}

// ask makes a call within the solvers' share, and reports whether it succeeded.
func (a *asker) ask(call func(work int) error) bool {
	if a.left <= 0 || a.err != nil {
		return false
	}
	before := a.source.Spent()
	err := call(max(workOfAsking, 4*a.source.About().LeastWork))
	a.left -= a.source.Spent() - before
	if source.IsFatal(err) {
		a.err = err
	}
	return err == nil
}

func (a *asker) answer(in input.Input) (answer int, ok bool) {
	columns := a.source.About().Columns
	ok = columns.Has(in) && a.ask(func(work int) (err error) {
		answer, err = a.source.Answer(columns.Normal(in), work)
		return err
	})
	return answer, ok
}

func (a *asker) Value(position input.Input) (value int, ok bool) {
	ok = a.ask(func(work int) (err error) {
		value, err = a.source.(source.Game).Search(a.source.About().Columns.Normal(position), work)
		return err
	})
	return value, ok
}

func (a *asker) Moves(position input.Input) (moves [][]input.Input, ok bool) {
	columns := a.source.About().Columns
	ok = a.ask(func(work int) error {
		reply, err := a.source.(source.Game).Turn(columns.Normal(position), false, work)
		reply.EachMove(columns, func(_ int, keys []string) {
			parts := make([]input.Input, len(keys))
			for i, key := range keys {
				parts[i] = columns.FromKey(key)
			}
			moves = append(moves, parts)
		})
		return err
	})
	return moves, ok
}

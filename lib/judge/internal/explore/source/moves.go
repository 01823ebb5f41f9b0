package source

import (
	"grundy/lib/judge/internal/explore/input"
	"slices"
)

// NewMoves returns the source whose answer is the number of winning moves in a game. They are counted by a search,
// unless count is not nil. To the rest of explore it is a brute force.
func NewMoves(g Game, count func(position input.Input, work int) (Reply, error)) (Source, error) {
	about := *g.About()
	about.Columns, about.Sense, about.Play = slices.Clone(about.Columns), input.Number, Unsaid
	about.Ran, about.Notes = slices.Clone(about.Ran), slices.Clone(about.Notes)
	m := moves{Game: g, count: count}
	if count == nil {
		m.count = m.search
	}
	s, err := NewBrute(&about, m)
	about.Kind = g.About().Kind
	return s, err
}

// moves is the Program of that source.
type moves struct {
	Game
	count func(position input.Input, work int) (Reply, error)
}

func (m moves) Call(in input.Input, _ bool, work int) (Reply, error) {
	return m.count(m.About().Columns.Normal(in), work)
}

func (m moves) Peek(in input.Input, _ int) Reply {
	before := m.Spent()
	isValid := m.Valid(m.About().Columns.Normal(in))
	return Reply{IsSkipped: !isValid, Work: m.Spent() - before}
}

func (m moves) search(position input.Input, work int) (reply Reply, err error) {
	before := m.Spent()
	_, err = m.Answer(position, work)
	if err == nil {
		reply, err = m.Turn(position, true, work)
	}
	reply.EachMove(m.About().Columns, func(points int, parts []string) {
		xor := 0
		for _, part := range parts {
			value, _ := m.Solved(part)
			xor ^= value
		}
		if m.About().Play.Outcome(points, len(parts), xor) == 0 {
			reply.Answer++
		}
	})
	reply.Work = m.Spent() - before
	return reply, err
}

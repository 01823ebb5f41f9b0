package source

import (
	"fmt"
	"strings"

	"grundy/lib/judge/internal/explore/input"
)

// A step is a position on the line of play that the search follows.
type step struct {
	key      string
	reply    Reply
	unsolved []string
}

// search returns the value of a position. It walks the game depth first, with a stack of its own.
func (r *rules) search(start input.Input, isStart bool, work int) (int, error) {
	columns, until := r.about.Columns, r.spent+work
	startKey := columns.Key(start)
	s, isSolved := r.solved[startKey]
	if isStart && (s.isSkipped || r.skipped[startKey]) {
		return 0, ErrSkipped
	} else if isSolved {
		return s.value, nil
	}
	reply, err := r.call(start, isStart, work)
	if err == ErrSkipped {
		r.skipped[startKey] = true
		r.about.Ran.Add(reply.Ran)
	}
	line, onLine := []step{{key: startKey, reply: reply}}, map[string]bool{startKey: true}
	for err == nil && len(line) > 0 {
		last := &line[len(line)-1]
		if len(last.unsolved) == 0 {
			last.unsolved, err = r.settle(last)
		}
		if len(last.unsolved) == 0 {
			delete(onLine, last.key)
			line = line[:len(line)-1]
			continue
		}
		next := last.unsolved[0]
		last.unsolved = last.unsolved[1:]
		_, isSolved := r.solved[next]
		switch {
		case isSolved:
		case onLine[next]:
			err = fmt.Errorf(
				"the game has a cycle: a move from %s leads back to %s; for a game with draws, give ExploreAnswer a NewLoopySearch",
				columns.Brief(columns.FromKey(last.key)), columns.Brief(columns.FromKey(next)))
		case r.spent >= until:
			err = ErrTooCostly
		default:
			reply, err = r.call(columns.FromKey(next), false, until-r.spent)
			line, onLine[next] = append(line, step{key: next, reply: reply}), true
		}
	}
	return r.solved[startKey].value, err
}

// settle solves a position if all that its moves leave is solved, and otherwise returns what is not.
func (r *rules) settle(s *step) (unsolved []string, err error) {
	play := r.about.Play
	outcomes := r.outcomes[:0]
	s.reply.EachMove(r.about.Columns, func(points int, parts []string) {
		if len(parts) > 1 && !play.IsNormal() {
			err = ErrSplit(play)
		} else if len(parts) > 1 && r.assumesNoSplit {
			err = ErrLateSplit
		}
		value := 0
		for _, part := range parts {
			known, ok := r.solved[part]
			if !ok {
				unsolved = append(unsolved, part)
			}
			value ^= known.value
		}
		outcomes = append(outcomes, play.Outcome(points, len(parts), value))
	})
	r.outcomes = outcomes
	if len(unsolved) == 0 && err == nil {
		key := strings.Clone(s.key) // and not the whole reply that it is part of
		r.solved[key] = solution{value: play.Value(outcomes), isSkipped: s.reply.IsSkipped}
		r.order = append(r.order, key)
		r.about.Ran.Add(s.reply.Ran)
		if s.reply.IsSkipped && r.about.Reached == nil {
			r.about.Reached = r.about.Columns.FromKey(key)
		}
	}
	return unsolved, err
}

// ErrSplit returns the error for a move that leaves several parts, in a play that has no Grundy values.
func ErrSplit(play Play) error {
	return fmt.Errorf(
		"a move leaves several parts, which only Grundy values can add up; to find %v, make them one position", play)
}

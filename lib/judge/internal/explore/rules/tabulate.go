package rules

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/table"
)

// A budget bounds a search, by what it asks of the rule. Time counts only for a rule that is far slower than its moves explain.
type budget struct {
	calls, moves int
	time         time.Duration
}

var errSpent = errors.New("the budget is spent")

// A search solves positions by the rules, within a budget.
type search struct {
	*Server
	left  budget
	ready map[key]reply // replies that were asked for in advance
}

// A failure carries an error out of a rule, which cannot return one.
type failure struct{ error }

// catch turns a failure into an error.
func catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case failure:
		*err = cause.error
	default:
		panic(cause)
	}
}

// movesOf returns the reply for a position, or panics with a failure.
func (s *search) movesOf(k key) reply {
	r, ok := s.ready[k]
	if delete(s.ready, k); !ok {
		replies, err := s.ask(smallPatience, k)
		if errors.Is(err, errNoReply) {
			err = fmt.Errorf("at the position %s the rule did not return, ran out of memory, or ended the program", s.format(k))
		}
		if err != nil {
			panic(failure{err})
		}
		r = replies[0]
	}
	if r.failure != "" {
		panic(failure{fmt.Errorf("at the position %s the rule fails: %.200q; if that is no position of the game, ExploreRange keeps it out", s.format(k), r.failure)})
	}
	s.left.calls, s.left.moves, s.left.time = s.left.calls-1, s.left.moves-len(r.moves)/4, s.left.time-r.took
	if min(s.left.calls, s.left.moves, int(s.left.time)) < 0 {
		panic(failure{errSpent})
	}
	return r
}

// solve returns the answer at a position. It walks the game depth first, with a stack of its own.
func (s *search) solve(start key) (answer int, err error) {
	defer catch(&err)
	type step struct {
		key
		reply
		unsolved []key
	}
	var line []step
	onLine := map[key]bool{}
	enter := func(k key) {
		next := step{key: k, reply: s.movesOf(k)}
		s.eachMove(next.reply, func(_ int, parts []key) {
			for _, part := range parts {
				if _, ok := s.solved[part]; !ok {
					next.unsolved = append(next.unsolved, part)
				}
			}
		})
		line, onLine[k] = append(line, next), true
	}
	if _, ok := s.solved[start]; !ok {
		enter(start)
	}
	for len(line) > 0 {
		last := &line[len(line)-1]
		if len(last.unsolved) == 0 {
			s.solved[key(strings.Clone(string(last.key)))] = s.answerOf(last.reply, func(k key) int { return s.solved[k] })
			delete(onLine, last.key)
			line = line[:len(line)-1]
			continue
		}
		part := last.unsolved[0]
		if last.unsolved = last.unsolved[1:]; onLine[part] {
			return 0, fmt.Errorf("the game has a cycle: a move from %s leads back to %s", s.format(last.key), s.format(part))
		} else if _, ok := s.solved[part]; !ok {
			enter(part)
		}
	}
	return s.solved[start], nil
}

// answerOf returns the answer at a position whose moves are given, from the answers at those that they leave.
func (g *Game) answerOf(r reply, answer func(key) int) int {
	var reached []int
	g.eachMove(r, func(points int, parts []key) {
		if len(parts) > 1 && g.Question != Values {
			panic(failure{fmt.Errorf("a move leaves several parts, which only Grundy values can add up; to find %v, make them one position", g.Question)})
		}
		value := 0
		if len(parts) == 0 && g.Question == MisereWinners {
			value = 1
		}
		for _, part := range parts {
			value ^= answer(part)
		}
		if g.Question == Scores {
			value = points - value
		} else {
			value = max(value, -1) & math.MaxInt // no guess makes Mex panic
		}
		reached = append(reached, value)
	})
	switch {
	case g.Question == Values:
		return game.Mex(reached)
	case g.Question == Scores && len(reached) > 0:
		return slices.Max(reached)
	case slices.Contains(reached, 0) || len(reached) == 0 && g.Question == MisereWinners:
		return 1
	}
	return 0
}

// Survey looks at the moves of a few small positions, to settle the question and where the numbers start.
func (s *Server) Survey() (err error) {
	const positions = 300
	defer catch(&err)
	look := &search{Server: s, left: budget{positions * 2, 1 << 22, smallPatience}}
	splits, scores := false, false
	reachesZero := make([]bool, len(s.Columns))
	defer func() {
		for column, values := range s.ranges {
			if reachesZero[column] && !values.isSet {
				s.ranges[column].lo = 0
			}
		}
		if scores && s.Question != MisereWinners {
			s.Question = Scores
		} else if splits && !s.isChosen {
			s.Question = Values
		}
	}()
	for _, p := range s.smallest(positions) {
		s.eachMove(look.movesOf(s.keyOf(p)), func(points int, parts []key) {
			splits, scores = splits || len(parts) > 1, scores || points != 0
			for _, part := range parts {
				to := s.positionOf(part)
				for column, x := range to.Ints {
					reachesZero[column] = reachesZero[column] || x == 0 && !s.Columns[column].IsList || s.Columns[column].IsList && slices.Contains(to.List, 0)
				}
			}
		})
	}
	// One heap starts from 0, as a sequence does, if the rule takes that.
	if s.IsHeap() {
		replies, err := s.ask(largePatience, s.keyOf(table.Position{Ints: []int{0}}))
		reachesZero[0] = err == nil && replies[0].failure == "" && (reachesZero[0] || len(replies[0].moves) == 0)
	}
	return nil
}

// Tabulate solves about count of the smallest positions, and then the extra ones, as far as a budget in
// proportion allows. It reports whether it solved them all. Progress is told how many are done.
func (s *Server) Tabulate(count int, extra []table.Position, progress func(done int)) (cases *table.Cases, isWhole bool, err error) {
	const batch = 64
	work := &search{Server: s, left: budget{100_000 + 3*count, 6_000_000 + 100*count, 5 * time.Second}, ready: map[key]reply{}}
	cases = &table.Cases{Columns: s.Columns, Winners: s.Question == Winners || s.Question == MisereWinners}
	positions, listed := slices.Concat(s.smallest(count), extra), map[key]bool{}
	for len(positions) > 0 {
		// Asking for many at once saves most of the time.
		var keys, unsolved []key
		for _, p := range positions[:min(len(positions), batch)] {
			keys = append(keys, s.keyOf(p))
			if _, ok := s.solved[keys[len(keys)-1]]; !ok {
				unsolved = append(unsolved, keys[len(keys)-1])
			}
		}
		replies, _ := s.ask(largePatience, unsolved...)
		for i, r := range replies {
			work.ready[unsolved[i]] = r
		}
		for i, k := range keys {
			answer, err := work.solve(k)
			if errors.Is(err, errSpent) && cases.Len() > 0 {
				return cases, false, nil
			} else if errors.Is(err, errSpent) {
				return nil, false, fmt.Errorf("play from %s reaches too many positions; does it ever end?", s.format(k))
			} else if err != nil {
				return nil, false, err
			}
			if !listed[k] {
				cases.Add(positions[i], answer)
				listed[k] = true
			}
		}
		positions = positions[len(keys):]
		progress(cases.Len())
	}
	if cases.Len() == 0 {
		return nil, false, errors.New("the ranges leave no position that is small enough to search")
	}
	return cases, true, nil
}

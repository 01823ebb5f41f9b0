package rules

import (
	"errors"
	"fmt"
	"math/rand"
	"slices"
	"time"

	"grundy/lib/judge/internal/explore/expr"
	"grundy/lib/judge/internal/explore/formula"
	"grundy/lib/judge/internal/explore/table"
)

// A Guess gives the answer at a position, or an error if it does not take that one.
type Guess struct {
	At      func(table.Position) (int, error)
	Largest int // the size up to which it takes numbers
}

// A Check is the outcome of testing a guess against the rules.
type Check struct {
	Positions int      // at which it held
	Largest   int      // of the numbers in those
	Longest   int      // of their lists
	Stopped   []string // why the checking went no further, if it was the rule's doing

	Failed           *table.Position // the smallest found, if it does not hold
	Guessed, Implied int             // there: its answer, and the one that follows from its answers a move later
}

// A checker tests one guess.
type checker struct {
	*Server
	Check
	guess  Guess
	domain formula.Domain
	random *rand.Rand
	tried  map[key]bool

	moves    int           // how many it has weighed
	slowest  time.Duration // of the calls at this size
	longest  int           // of the replies at this size, in bytes
	obstacle string
}

// A call of the rule stays cheap while it takes less than this, and its reply is shorter than this.
const (
	cheapTime  = 20 * time.Millisecond
	cheapReply = 1 << 19
)

// movesPerSize bounds the work at each size of number or of list.
const movesPerSize = 40_000

// Test checks a guess, which fits a table, at positions of growing size. The guess is right at a
// position if its answer there follows from its answers at the positions that the moves leave.
func (s *Server) Test(guess Guess, cases *table.Cases, progress func(largest int)) (check Check, err error) {
	const perSize = 120
	c := &checker{Server: s, guess: guess, domain: s.domainOf(cases), random: rand.New(rand.NewSource(1)), tried: map[key]bool{}}
	defer func() { check = c.Check }()
	defer catch(&err)
	top, longest := slices.Max(c.domain.Most), c.domain.MostLength
	if s.IsHeap() {
		// The heaps just past the table all get their turn, as a game may change at a single one.
		for n := top + 1; n <= min(4*top, s.ranges[0].hi) && c.moves < 25*movesPerSize && c.going(); n++ {
			c.try(table.Position{Ints: []int{n}}, false)
		}
	}
	atSize := func(reach, length int) {
		c.slowest, c.longest = 0, 0
		for i, until := 0, c.moves+movesPerSize; i < perSize && (c.moves < until || i < 4) && c.going(); i++ {
			if p, ok := c.domain.Random(c.random, reach, length); ok {
				c.try(p, true)
			}
		}
		progress(c.Largest)
	}
	stop := func(what string) {
		if c.obstacle == "" && (c.slowest > cheapTime || c.longest > cheapReply) {
			c.obstacle = "a call of the rule gets slow"
		}
		if c.obstacle != "" && c.Failed == nil {
			c.Stopped = append(c.Stopped, fmt.Sprintf("%s are unchecked, since %s", what, c.obstacle))
		}
		c.obstacle, c.slowest, c.longest = "", 0, 0
	}
	const longestChecked = 40
	for length := longest + 1; longest > 0 && length <= min(longestChecked, s.lengths.hi) && c.going(); length += 1 + length/8 {
		atSize(2*top, length)
	}
	if longest > 0 {
		stop("Longer lists")
	}
	for reach, largest := max(top, 2), min(guess.Largest, slices.Max(c.domain.Caps)); reach < largest && c.going(); {
		reach = min(largest, reach+reach/2*(1+expr.Indicator(reach > 100*top)))
		atSize(reach, min(longest, 1+c.Longest))
	}
	stop("Larger numbers")
	c.shrink()
	return c.Check, nil
}

// domainOf returns the domain of a table of this game. Unlike one that is read off a table, it is known for sure.
func (s *Server) domainOf(cases *table.Cases) formula.Domain {
	d := formula.DomainOf(cases)
	d.Facts, d.Sorted, d.Distinct, d.LengthCap = nil, s.sorted, s.distinct, s.lengths.hi
	for column, values := range s.ranges {
		d.Caps[column] = values.hi
	}
	return d
}

func (c *checker) going() bool {
	return c.Failed == nil && c.obstacle == "" && c.slowest <= cheapTime && c.longest <= cheapReply
}

// try checks the guess at a position, and if it is to follow on, at a losing one that a move reaches, since those are rare.
func (c *checker) try(p table.Position, followOn bool) {
	k := c.keyOf(p)
	guessed, err := c.guess.At(p)
	if c.tried[k] || err != nil {
		return
	}
	c.tried[k] = true
	r, ok := c.call(k)
	if !ok {
		return
	}
	var losing []key
	implied, err := c.implied(r, &losing)
	switch {
	case errors.Is(err, expr.ErrTooSlow):
		c.obstacle = "the formula gets slow"
	case err != nil:
	case implied != guessed:
		if c.Failed == nil || p.Size() < c.Failed.Size() {
			c.Failed, c.Guessed, c.Implied = &p, guessed, implied
		}
	default:
		c.Positions, c.Largest, c.Longest = c.Positions+1, max(c.Largest, slices.Max(append(p.Ints, p.List...))), max(c.Longest, len(p.List))
		if followOn && len(losing) > 0 {
			if next := c.positionOf(losing[c.random.Intn(len(losing))]); c.has(next) {
				c.try(next, false)
			}
		}
	}
}

// call asks the rule at a large position. If it has no sound reply, that is an obstacle.
func (c *checker) call(k key) (reply, bool) {
	replies, err := c.ask(largePatience, k)
	if err == nil && replies[0].took > cheapTime { // the machine may have been busy
		replies, err = c.ask(largePatience, k)
	}
	switch {
	case errors.Is(err, errNoReply):
		c.obstacle = fmt.Sprintf("the rule did not return from %s in time", c.format(k))
	case err != nil:
		panic(failure{err})
	case replies[0].failure != "":
		c.obstacle = fmt.Sprintf("at %s the rule fails: %.200q", c.format(k), replies[0].failure)
	default:
		c.slowest, c.longest = max(c.slowest, replies[0].took), max(c.longest, len(replies[0].moves))
		return replies[0], true
	}
	return reply{}, false
}

// implied returns the answer that follows from the guess's answers a move later, and lists the losing positions among those.
func (c *checker) implied(r reply, losing *[]key) (int, error) {
	var unsound error
	answer := c.answerOf(r, func(k key) int {
		c.moves++
		answer, known := c.solved[k]
		if known || unsound != nil {
			return answer
		}
		to := c.positionOf(k)
		if answer, unsound = c.guess.At(to); unsound != nil && slices.Min(append(to.Ints, to.List...)) < -c.guess.Largest>>20 {
			c.obstacle = "the rule seems to overflow: it lists a move to " + c.format(k)
		} else if unsound == nil && answer == 0 {
			*losing = append(*losing, k)
		}
		return answer
	})
	return answer, unsound
}

// shrink looks for a smaller position at which the guess fails.
func (c *checker) shrink() {
	const tries = 3000
	for i, until := 0, c.moves+10*movesPerSize; i < tries && c.Failed != nil && c.moves < until && c.obstacle == ""; i++ {
		p := c.Failed.Clone()
		numbers := p.List
		if len(numbers) == 0 || c.random.Intn(len(p.Ints)+len(p.List)) >= len(p.List) {
			numbers = p.Ints
		}
		at := c.random.Intn(len(numbers))
		switch c.random.Intn(4) {
		case 0:
			p.List = slices.Delete(p.List, min(at, len(p.List)), min(at+1, len(p.List)))
		case 1:
			numbers[at] -= min(numbers[at], 1+c.random.Intn(64))
		default:
			numbers[at] = c.random.Intn(max(numbers[at], 1)) >> c.random.Intn(3)
		}
		if c.sorted {
			slices.Sort(p.List)
		}
		if c.has(p) && c.domain.Has(p) {
			c.try(p, false)
		}
	}
}

// Needs: move.go, staircase.go

package game

// A SparseStaircase is a position in staircase Nim (see StaircaseGrundy) with any
// number of steps, fed from the top down. The zero value has no stones.
//
// It keeps only a tally of the kinds of pairs of steps, so s stones take
// O(s^(2/3)) memory at most, and never more than O(1) for each call of Add. Each
// question takes time in proportion to that, and more steps may follow it.
type SparseStaircase struct {
	started bool
	step    int           // the lowest step so far
	open    staircasePair // the pair that has that step; it is not yet tallied
	small   [staircaseSmall][staircaseSmall]staircaseTally
	large   map[staircasePair]staircaseTally
}

// A staircaseTally says how often a kind of pair occurs, and the lower step of one of them.
type staircaseTally struct{ copies, step int }

func (t *staircaseTally) add(copies, step int) {
	t.copies += copies
	t.step = step
}

// Pairs with fewer stones than this on each step are tallied in an array.
const staircaseSmall = 32

// Add puts stones on step, in O(1) expected time. Neither may be negative, step
// must not be above the one before, and the stones on a step must fit an int.
func (s *SparseStaircase) Add(step, stones int) {
	if step < 0 || stones < 0 || s.started && step > s.step {
		panic("SparseStaircase.Add: a count is negative, or the steps are not in descending order")
	}
	if step>>1 != s.step>>1 {
		s.tally(s.open, s.step&^1)
		s.open = staircasePair{}
	}
	onUpper := stones * (step & 1)
	s.open.upper += onUpper
	s.open.lower += stones - onUpper
	s.started, s.step = true, step
	if s.open.lower < 0 || s.open.upper < 0 {
		panic("SparseStaircase.Add: the stones on a step overflow an int")
	}
}

// AddEach is Add(step, 1) for each of steps, and about three times as fast.
func (s *SparseStaircase) AddEach(steps []int) {
	const wideGap = 32 // steps this far apart on average seldom share a pair
	scattered := len(steps) > 0 && (steps[0]-steps[len(steps)-1])/wideGap > len(steps)
	for len(steps) > 0 {
		s.Add(steps[0], 1)
		if scattered {
			steps = s.addLone(steps)
		} else {
			steps = s.addSmall(steps[1:])
		}
	}
}

// addLone is given steps whose first has its stone already. It adds one to each of the others for as long
// as that closes a pair with just one stone, and returns the rest. There are only two kinds of such pairs to count.
func (s *SparseStaircase) addLone(steps []int) []int {
	if s.open.lower+s.open.upper != 1 {
		return steps[1:]
	}
	last, closed, odd := uint(steps[0]), 0, uint(0)
	for _, step := range steps[1:] {
		if uint(step) >= last&^1 { // it is not below the pair of last, or it is negative
			break
		}
		odd += last & 1
		closed++
		last = uint(step)
	}
	for upper, copies := range [2]int{closed - int(odd), int(odd)} {
		if copies == 0 {
			continue
		}
		lowest := closed - 1
		for steps[lowest]&1 != upper {
			lowest--
		}
		s.small[1-upper][upper].add(copies, steps[lowest]&^1)
	}
	s.step = int(last)
	s.open = staircasePair{lower: 1 - s.step&1, upper: s.step & 1}
	return steps[closed+1:]
}

// addSmall adds a stone to each of steps for as long as they are in order and the
// pairs are small, and returns the rest. It calls nothing, so it runs in registers.
func (s *SparseStaircase) addSmall(steps []int) []int {
	last, lower, upper := uint(s.step), uint(s.open.lower), uint(s.open.upper)
	i := 0
	for ; i < len(steps); i++ {
		step := uint(steps[i])
		if step > last || lower >= staircaseSmall || upper >= staircaseSmall {
			break
		}
		if bottom := last &^ 1; step < bottom { // the open pair is complete
			s.small[lower][upper].add(1, int(bottom))
			lower, upper = 0, 0
		}
		isUpper := step & 1
		lower += 1 - isUpper
		upper += isUpper
		last = step
	}
	s.step, s.open = int(last), staircasePair{int(lower), int(upper)}
	return steps[i:]
}

// Grundy returns the Grundy value of the position.
func (s *SparseStaircase) Grundy() int {
	sum := 0
	s.each(func(pair staircasePair, tally staircaseTally) {
		sum ^= pair.lower * (tally.copies & 1)
	})
	return sum
}

// Wins reports whether the player to move wins.
func (s *SparseStaircase) Wins() bool { return s.Grundy() != 0 }

// WinningMove returns the winning move from the lowest step that has one, or
// false if there is none. The move leaves To[0] stones on step At.
func (s *SparseStaircase) WinningMove() (move Move[int], found bool) {
	sum := s.Grundy()
	s.each(func(pair staircasePair, tally staircaseTally) {
		if pair.wins(sum) && (!found || tally.step < move.At) {
			move, found = pair.move(tally.step, sum), true
		}
	})
	return move, found
}

// WinningMoves returns how many moves win.
func (s *SparseStaircase) WinningMoves() int {
	sum, moves := s.Grundy(), 0
	s.each(func(pair staircasePair, tally staircaseTally) {
		if pair.wins(sum) {
			moves += tally.copies
		}
	})
	return moves
}

func (s *SparseStaircase) tally(pair staircasePair, step int) {
	if pair.lower < staircaseSmall && pair.upper < staircaseSmall {
		s.small[pair.lower][pair.upper].add(1, step)
		return
	}
	if s.large == nil {
		s.large = map[staircasePair]staircaseTally{}
	}
	s.large[pair] = staircaseTally{s.large[pair].copies + 1, step}
}

// each visits every kind of pair that occurs.
func (s *SparseStaircase) each(visit func(staircasePair, staircaseTally)) {
	visit(s.open, staircaseTally{1, s.step &^ 1})
	for lower := range s.small {
		for upper, tally := range s.small[lower][:] {
			if tally.copies > 0 {
				visit(staircasePair{lower, upper}, tally)
			}
		}
	}
	for pair, tally := range s.large {
		visit(pair, tally)
	}
}

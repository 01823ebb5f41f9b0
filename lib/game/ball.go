package game

// BallGameWins reports whether the opener wins the ball game: two players take
// turns drawing one of the balls numbered 1 to n until none is left, and the opener
// wins if the opener's balls add up to a multiple of 3.
// The number n must not be negative. It takes O(1) time.
func BallGameWins(n int) bool {
	if n < 0 {
		panic("BallGameWins: n is negative")
	}
	return n%6 == 0 || n%6 >= 4
}

// A BallGameStrategy plays the ball game for the side that BallGameWins says wins.
// Call Draw on that side's turns and OpponentDraws on the others. Each takes O(1)
// amortised time and memory, and panics out of turn or after the last ball.
// A move is just a ball's number, from 1. Make one with NewBallGameStrategy.
type BallGameStrategy struct {
	balls  int
	ourGo  bool
	last   int    // the residue modulo 3 of the opponent's last ball, or -1
	left   [3]int // how many balls of each residue are left
	lowest [3]int // no ball of each residue below this one is left
	drawn  map[int]bool
}

// NewBallGameStrategy starts a game with n balls; n must not be negative.
func NewBallGameStrategy(n int) *BallGameStrategy {
	if n < 0 {
		panic("NewBallGameStrategy: n is negative")
	}
	s := &BallGameStrategy{balls: n, ourGo: BallGameWins(n), last: -1, lowest: [3]int{3, 1, 2}, drawn: map[int]bool{}}
	s.left = [3]int{n / 3, n / 3, n / 3}
	for residue := 1; residue <= n%3; residue++ {
		s.left[residue]++
	}
	return s
}

// Draw draws the winner's next ball, and returns its number.
func (s *BallGameStrategy) Draw() int {
	if !s.ourGo || len(s.drawn) == s.balls {
		panic("BallGameStrategy.Draw: it is not the winner's turn")
	}
	residue := s.choose()
	for s.drawn[s.lowest[residue]] {
		s.lowest[residue] += 3
	}
	s.remove(s.lowest[residue])
	return s.lowest[residue]
}

// OpponentDraws records the loser's next ball, which must still be there.
func (s *BallGameStrategy) OpponentDraws(ball int) {
	if s.ourGo || ball < 1 || ball > s.balls || s.drawn[ball] {
		panic("BallGameStrategy.OpponentDraws: out of turn, or there is no such ball left")
	}
	s.last = ball % 3
	s.remove(ball)
}

// choose copies the opponent's residue, which splits every pair of like balls
// evenly. Failing that it takes an odd ball out, a 1 or a 2 before a 0, and
// failing that it opens a new pair.
func (s *BallGameStrategy) choose() int {
	if s.last >= 0 && s.left[s.last] > 0 {
		return s.last
	}
	choice := 0
	for _, residue := range [3]int{1, 2, 0} {
		if s.left[residue]%2 == 1 {
			return residue
		}
		if s.left[residue] > 0 {
			choice = residue
		}
	}
	return choice
}

func (s *BallGameStrategy) remove(ball int) {
	s.drawn[ball] = true
	s.left[ball%3]--
	s.ourGo = !s.ourGo
}

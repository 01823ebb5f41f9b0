package game_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleBallGameStrategy() {
	fmt.Println(game.BallGameWins(4))
	opener := game.NewBallGameStrategy(4)
	first := opener.Draw()
	opener.OpponentDraws(1)
	fmt.Println(first, opener.Draw())
	// Output:
	// true
	// 2 4
}

func TestBallGameWinsAgainstTheRules(t *testing.T) {
	type position struct{ balls, sum, turn int }
	// Once the balls are gone, the winner gets one last move.
	wins := literalWins(func(p position) (next []position) {
		if p.balls == 0 && (p.sum == 0) == (p.turn == 0) {
			return []position{{balls: -1}}
		}
		for ball := 1; p.balls>>ball > 0; ball++ {
			if p.balls>>ball&1 == 1 {
				next = append(next, position{p.balls ^ 1<<ball, (p.sum + ball*(1-p.turn)) % 3, 1 - p.turn})
			}
		}
		return next
	})
	for n := range 15 {
		if diff := cmp.Diff(wins(position{balls: 2<<n - 2}), game.BallGameWins(n)); diff != "" {
			t.Errorf("n = %d: %s", n, diff)
		}
	}
}

// ballLines replays the loser's draws against the strategy, and tries every way to go
// on. With alike set it tries only one ball of each residue.
func ballLines(t *testing.T, n int, draws []int, alike bool) {
	strategy, openerWins := game.NewBallGameStrategy(n), game.BallGameWins(n)
	var gone []int
	sum, pending := 0, draws
	for turn := range n {
		var ball int
		switch {
		case (turn%2 == 0) == openerWins:
			if ball = strategy.Draw(); ball < 1 || ball > n || slices.Contains(gone, ball) {
				t.Fatalf("n = %d: drew %d after %v", n, ball, gone)
			}
		case len(pending) > 0:
			ball, pending = pending[0], pending[1:]
			strategy.OpponentDraws(ball)
		default:
			var tried [3]bool
			for ball := n; ball >= 1; ball-- {
				if !slices.Contains(gone, ball) && !tried[ball%3] {
					tried[ball%3] = alike
					ballLines(t, n, append(slices.Clip(draws), ball), alike)
				}
			}
			return
		}
		gone, sum = append(gone, ball), sum+ball*(1-turn%2)
	}
	if (sum%3 == 0) != openerWins {
		t.Fatalf("n = %d: the strategy lost the line %v", n, gone)
	}
}

func TestBallGameStrategyBeatsEveryLine(t *testing.T) {
	for n := range 20 {
		ballLines(t, n, nil, n > 11)
	}
}

func TestBallGameAtItsLimits(t *testing.T) {
	opener := game.NewBallGameStrategy(1e18)
	mustPanic(t, "OpponentDraws:", func() { opener.OpponentDraws(1) })
	first := opener.Draw()
	mustPanic(t, "Draw:", func() { opener.Draw() })
	for _, ball := range []int{0, first, 1e18 + 1} {
		mustPanic(t, "OpponentDraws:", func() { opener.OpponentDraws(ball) })
	}
	opener.OpponentDraws(1e18)
	if diff := cmp.Diff([]int{2, 1}, []int{first, opener.Draw()}); diff != "" {
		t.Error(diff)
	}
	mustPanic(t, "Draw:", func() { game.NewBallGameStrategy(0).Draw() })
	mustPanic(t, "BallGameWins:", func() { game.BallGameWins(-1) })
	mustPanic(t, "NewBallGameStrategy:", func() { game.NewBallGameStrategy(-1) })
}

package game_test

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleBlackboardWins() {
	fmt.Println(game.BlackboardWins(4), game.BlackboardWins(5))
	move, _ := game.BlackboardWinningMove(5)
	fmt.Println("Oscar writes", 5-move.To[0])
	// Output:
	// false true
	// Oscar writes 2
}

// A board is a position of the literal game. Turn 0 is Oscar's.
type board struct{ room, odd, turn int }

func (b board) write(x int) board {
	return board{b.room - x, (b.odd + bits.OnesCount(uint(x))) % 2, 1 - b.turn}
}

// boardMoves gives the winner one last move once the board is full.
func boardMoves(b board) (next []board) {
	if b.room == 0 && b.odd != b.turn {
		return []board{{room: -1}}
	}
	for x := 1; x <= b.room; x++ {
		next = append(next, b.write(x))
	}
	return next
}

// oddCarries adds a and b by hand, and reports whether it carried an odd number of times.
func oddCarries(a, b int) bool {
	odd := false
	for carry := 0; a|b != 0; a, b = a/2, b/2 {
		carry = (a%2 + b%2 + carry) / 2
		odd = odd != (carry == 1)
	}
	return odd
}

func oddCarryMoves(x int) (next []int) {
	for y := range x {
		if oddCarries(y, x-y) {
			next = append(next, y)
		}
	}
	return next
}

func TestBlackboardAgainstBothGames(t *testing.T) {
	literal, oddCarry := literalWins(boardMoves), literalWins(oddCarryMoves)
	for n := range 1100 {
		want := literal(board{n, bits.OnesCount(uint(n)) % 2, 0})
		move, ok := game.BlackboardWinningMove(n)
		if diff := cmp.Diff([]bool{want, want, want}, []bool{oddCarry(n), game.BlackboardWins(n), ok}); diff != "" {
			t.Fatalf("n = %d: %s", n, diff)
		}
		// The documented strategy must win from every position that can be won.
		for _, b := range []board{{n, 0, 0}, {n, 0, 1}, {n, 1, 0}, {n, 1, 1}} {
			if n > 0 && literal(b) && literal(b.write(n)) && (!ok || literal(b.write(n-move.To[0]))) {
				t.Fatalf("%v does not win from %+v", move, b)
			}
		}
	}
}

// The published derivation says that a power of two has just one odd-carry move.
func TestAPowerOfTwoHasSeveralOddCarryMoves(t *testing.T) {
	move, _ := game.BlackboardWinningMove(8)
	if diff := cmp.Diff([]int{1, 3, 4, 5, 7}, oddCarryMoves(8)); diff != "" || !oddCarries(move.To[0], 8-move.To[0]) {
		t.Errorf("move %v: %s", move, diff)
	}
}

// ericWins is the rule in its recursive form, on n = 2^e + x.
func ericWins(n int) bool {
	allOnes := func(n int) bool { return n&(n+1) == 0 }
	if allOnes(n) {
		return true
	}
	e := bits.Len(uint(n)) - 1
	x := n - 1<<e
	return e%2 == 0 && ericWins(x) && !(allOnes(x) && bits.Len(uint(x))%2 == 1)
}

func TestBlackboardOnLargeNumbers(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 5000 {
		near := rng.Int()&0x5555555555555555 | math.MaxInt>>rng.Intn(64)
		for _, n := range []int{rng.Int(), near, near ^ 1<<rng.Intn(63)} {
			move, ok := game.BlackboardWinningMove(n)
			if ok == ericWins(n) || ok && (move.To[0] < 0 || move.To[0] >= n || !ericWins(move.To[0]) || !oddCarries(move.To[0], n-move.To[0])) {
				t.Fatalf("n = %b: got %v, %v", n, move, ok)
			}
		}
	}
	mustPanic(t, "BlackboardWins:", func() { game.BlackboardWins(-1) })
}

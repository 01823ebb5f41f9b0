package game_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleNimSum() {
	heaps := []int{5, 7, 9}
	fmt.Println(game.NimSum(heaps), game.NimWins(heaps), game.NimWinningMoves(heaps))
	// Output: 11 true 1
}

func ExampleMove() {
	var move game.Move[int]
	move, _ = game.NimWinningMove([]int{5, 7, 9})
	fmt.Println("heap", move.At, "goes down to", move.To[0])
	// Output: heap 2 goes down to 2
}

// fiveHeaps is a position of Nim or staircase Nim, padded with empty heaps.
type fiveHeaps [5]int

// A heapsReport is all that the snippets say about a position.
type heapsReport struct {
	Grundy, Moves int
	Wins, Found   bool
	First         game.Move[int]
}

// literalHeaps returns the reports of the game in which a move lowers one heap, and
// with spill set adds what it took to the heap before.
func literalHeaps(spill bool) func([]int) heapsReport {
	options := func(p fiveHeaps) (moves []game.Move[int], next []fiveHeaps) {
		for i, size := range p {
			for left := range size {
				q := p
				if q[i] = left; spill && i > 0 {
					q[i-1] += size - left
				}
				moves, next = append(moves, game.Move[int]{At: i, To: []int{left}}), append(next, q)
			}
		}
		return moves, next
	}
	grundy := literalGrundy(func(p fiveHeaps) []fiveHeaps { _, next := options(p); return next })
	return func(heaps []int) heapsReport {
		var p fiveHeaps
		copy(p[:], heaps)
		report := heapsReport{Grundy: grundy(p), Wins: grundy(p) != 0}
		moves, next := options(p)
		for i, q := range next {
			if grundy(q) == 0 {
				if report.Moves++; !report.Found {
					report.First, report.Found = moves[i], true
				}
			}
		}
		return report
	}
}

func nimReport(heaps []int) heapsReport {
	move, found := game.NimWinningMove(heaps)
	return heapsReport{game.NimSum(heaps), game.NimWinningMoves(heaps), game.NimWins(heaps), found, move}
}

func TestNimAgainstTheRules(t *testing.T) {
	literal := literalHeaps(false)
	for length := range 5 {
		eachList(length, 8, func(heaps []int) {
			if diff := cmp.Diff(literal(heaps), nimReport(heaps)); diff != "" {
				t.Fatalf("%v: %s", heaps, diff)
			}
		})
	}
}

func TestNimAtItsLimits(t *testing.T) {
	want := heapsReport{math.MaxInt - 1, 1, true, true, game.Move[int]{At: 1, To: []int{1}}}
	if diff := cmp.Diff(want, nimReport([]int{1, math.MaxInt})); diff != "" {
		t.Error(diff)
	}
	mustPanic(t, "NimSum:", func() { game.NimWinningMoves([]int{1, -1}) })
}

package sequence

import (
	"fmt"
	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
	"strings"
)

// Octal is a solve.Solver for one heap whose moves are those of an octal game, as a subtraction game's are.
// It reads the code off the moves. The prover then finds a period that may lie far beyond the table.
func Octal(p solve.Problem) solve.Result {
	const (
		heap         = 400    // beyond twice any usual take
		mostHeaps    = 60_000 // for the proof of a period whose table fits a source file
		movesPerWork = 2000
	)
	if !p.Columns.IsOneNumber() || p.Rules == nil || p.Columns[0].Values.Lo < 0 || p.Columns[0].Values.Hi < heap {
		return solve.Result{}
	}
	code, ok := octalCode(p.Rules, heap)
	if !ok {
		return solve.Result{}
	}
	// A code that misreads the rules mostly shows it at once.
	for n, value := range game.OctalGrundy(heap, code) {
		if truth, ok := p.Rules.Value(input.Numbers(n)); n >= p.Columns[0].Values.Lo && (!ok || truth != value) {
			return solve.Result{}
		}
	}
	values, isProved := game.OctalPeriodWhile(code, func(n int) bool {
		p.Meter.Spend(1 + n/movesPerWork)
		return n <= mostHeaps && p.Meter.Going()
	})
	if !isProved {
		return solve.Result{}
	}
	for i := 0; p.Sense == input.Winner && i < len(values.Table); i++ {
		values.Table[i] = min(values.Table[i], 1)
	}
	offer := solve.Offer{
		Guess: newGuess(p.Question, 0, p.Mod, fit{pattern: period{Period: values}}),
		Cost:  3 * len(code),
	}
	offer.Support = []string{
		fmt.Sprintf("The moves seem to be those of the octal game %s, which has this period.", code),
	}
	if guess.FirstMiss(offer, p.Cases) >= 0 {
		return solve.Result{}
	}
	return solve.Result{Offers: []solve.Offer{offer}}
}

// octalCode returns the code that the moves of a large heap suggest, and those that take a whole small heap.
func octalCode(rules solve.Rules, heap int) (code string, ok bool) {
	digits := make([]int, heap/2)
	for n := 1; n <= heap; n = library.If(n+1 == len(digits), heap, n+1) {
		moves, ok := rules.Moves(input.Numbers(n))
		if !ok {
			return "", false
		}
		for _, parts := range moves {
			take, left := n, 0
			for _, part := range parts {
				take, left = take-part[0][0], left+min(part[0][0], 1)
			}
			if take < 0 || take >= len(digits) || left < 0 || left > 2 || take == 0 && left != 2 {
				return "", false
			}
			digits[take] |= 1 << left
		}
	}
	code = strings.TrimRight(strings.ReplaceAll(spaced(digits[1:]), " ", ""), "0")
	return fmt.Sprintf("%d.%s", digits[0], code), code != ""
}

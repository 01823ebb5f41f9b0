// Needs: move.go

package game

import "math"

// DequeScore returns the opener's total less the other player's when they take
// turns to remove a number from either end of values and keep it, each playing
// for the largest lead. The absolute values must add up to less than 2^63.
// It takes O(len(values)) time.
func DequeScore(values []int) int {
	return dequeLead("DequeScore", values)
}

// DequeBestMove returns a best move in the game of DequeScore: At is the index
// of the number to take. It returns false if values is empty.
// Its constraints and cost are those of DequeScore.
func DequeBestMove(values []int) (Move[int], bool) {
	if len(values) == 0 {
		return Move[int]{}, false
	}
	if dequeLead("DequeBestMove", values) == values[0]-DequeScore(values[1:]) {
		return Move[int]{At: 0}, true
	}
	return Move[int]{At: len(values) - 1}, true
}

func dequeLead(caller string, values []int) int {
	row, room := make([]int, 0, len(values)), math.MaxInt
	for _, x := range values {
		if x > room || x < -room {
			panic(caller + ": the values overflow 64 bits")
		}
		if x < 0 {
			room += x
		} else {
			room -= x
		}
		// Whoever uncovers a peak sees it taken and then takes what lay behind
		// it, so the three numbers act as one.
		for n := len(row); n >= 2 && row[n-2] <= row[n-1] && row[n-1] >= x; n -= 2 {
			x += row[n-2] - row[n-1]
			row = row[:n-2]
		}
		row = append(row, x)
	}
	// With no peak left, the largest number is always at an end: play greedily.
	lead := 0
	for sign := 1; len(row) > 0; sign = -sign {
		if last := len(row) - 1; row[0] > row[last] {
			lead, row = lead+sign*row[0], row[1:]
		} else {
			lead, row = lead+sign*row[last], row[:last]
		}
	}
	return lead
}

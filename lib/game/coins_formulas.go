// Needs: coins_heads.go, move.go, rule.go, sum.go

package game

import "math/bits"

// MockTurtlesGrundy returns the Grundy value of a lone head in Mock Turtles: coins
// 0, 1, 2, ... lie in a row, a move turns one from heads to tails and turns over
// at most two lower coins, and a player with no move loses. A row is worth the xor
// over its heads. It needs 0 <= coin < 2^62, and takes O(1) time.
//
// With at most one lower coin (Turning Turtles) a head is a Nim heap of coin+1,
// and with exactly one (Twins) a heap of coin.
func MockTurtlesGrundy(coin int) int {
	if coin < 0 || coin >= 1<<62 {
		panic("MockTurtlesGrundy: a coin is not in [0, 2^62)")
	}
	// Of 2*coin and 2*coin+1, the one with an odd number of bits set.
	return 2*coin + 1 - bits.OnesCount(uint(coin))%2
}

// MockTurtlesWinningMove returns a winning move in the game of MockTurtlesGrundy,
// or false if there is none: turn heads[At] and the coins To.
// Heads must be distinct and in [0, 2^62). It takes O(len(heads)) time.
func MockTurtlesWinningMove(heads []int) (Move[int], bool) {
	headsCheck("MockTurtlesWinningMove", heads)
	sum := SumGrundy(heads, MockTurtlesGrundy)
	for at, coin := range heads {
		value := MockTurtlesGrundy(coin)
		target := value ^ sum
		if target >= value {
			continue
		}
		// The coins turned must xor to half the target, and the parity of its
		// bits says whether there is one of them or two.
		switch half := target / 2; {
		case target == 0:
			return Move[int]{At: at}, true
		case target == MockTurtlesGrundy(half):
			return Move[int]{At: at, To: []int{half}}, true
		default:
			return Move[int]{At: at, To: []int{half & (half - 1), half & -half}}, true
		}
	}
	return Move[int]{}, false
}

// RulerGrundy returns the Grundy value of a lone head in Ruler: coins 0, 1, 2, ...
// lie in a row, a move turns over a run of neighbours of which the highest shows
// heads, and a player with no move loses. A row is worth the xor over its heads.
// It needs 0 <= coin < 2^62, and takes O(1) time.
func RulerGrundy(coin int) int {
	if coin < 0 || coin >= 1<<62 {
		panic("RulerGrundy: a coin is not in [0, 2^62)")
	}
	return (coin + 1) & -(coin + 1)
}

// RulerWinningMove returns a winning move in the game of RulerGrundy, or false if
// there is none. The run may be too long to list, so To holds only its lowest coin:
// turn every coin from To[0] to heads[At].
// Heads must be distinct and in [0, 2^62). It takes O(len(heads)) time.
func RulerWinningMove(heads []int) (Move[int], bool) {
	headsCheck("RulerWinningMove", heads)
	sum := SumGrundy(heads, RulerGrundy)
	for at, coin := range heads {
		if value := RulerGrundy(coin); value^sum < value {
			// The values of the first n coins xor to n's Gray code, n ^ n>>1.
			// Decoding sum gives the bits in which the ends of the run differ.
			for shift := 1; shift < 64; shift *= 2 {
				sum ^= sum >> shift
			}
			return Move[int]{At: at, To: []int{(coin + 1) ^ sum}}, true
		}
	}
	return Move[int]{}, false
}

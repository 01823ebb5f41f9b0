// Needs: coins_heads.go, mex.go, move.go, rule.go, sum.go, table.go

package game

// CoinsGrundy returns the Grundy value of a coin-turning game; the player to move
// wins unless it is 0. Coins 0, 1, 2, ... lie in a row, and those in heads show
// heads. A move turns one coin from heads to tails and turns over some lower coins
// too; rule lists the choices, each as those lower coins. A player with no move
// loses. Heads must be distinct and in [0, 2^30).
//
// It costs a GrundyTable up to the last head. Each head counts as a heap of that
// table, so for many rows build the table once and use SumGrundy.
func CoinsGrundy(heads []int, rule Rule[int]) int {
	return SumGrundy(heads, coinsValues("CoinsGrundy", heads, rule))
}

// CoinsWinningMove returns a winning move in the game of CoinsGrundy, or false if
// there is none: turn heads[At] and the coins To.
// Its constraints and cost are those of CoinsGrundy.
func CoinsWinningMove(heads []int, rule Rule[int]) (Move[int], bool) {
	return SumWinningMove(heads, rule, coinsValues("CoinsWinningMove", heads, rule))
}

// coinsValues checks the heads and returns the value of a lone head on each coin.
func coinsValues(caller string, heads []int, rule Rule[int]) func(int) int {
	headsCheck(caller, heads)
	last := 0
	for _, coin := range heads {
		if coin < 0 {
			panic(caller + ": a coin is negative")
		}
		if coin > last {
			last = coin
		}
	}
	table := tableOfRule(caller, last, rule)
	return func(coin int) int { return table[coin] }
}

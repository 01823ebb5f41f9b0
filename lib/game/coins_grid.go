// Needs: coins_heads.go, mex.go, move.go, nimber.go, rule.go, table.go

package game

// CoinGridGrundy returns the Grundy value of the product of two coin-turning games;
// the player to move wins unless it is 0. Each head is a {row, column}. A move
// picks a head, a move of the rule rows from its row and a move of the rule columns
// from its column, both as for CoinsGrundy, and turns over every coin where a
// chosen row meets a chosen column, the head's own included. A player with no move
// loses. Heads must be distinct, with rows and columns in [0, 2^30).
//
// It costs a GrundyTable of each rule and a NimProduct for each head. On a grid
// too large for tables, xor NimProduct(row's value, column's value) over the heads.
func CoinGridGrundy(heads [][2]int, rows, columns Rule[int]) uint64 {
	sum, _ := coinGridValues("CoinGridGrundy", heads, rows, columns)
	return sum
}

// CoinGridWinningMove returns a winning move in the game of CoinGridGrundy, or false
// if there is none: turn heads[At] and the coins To.
// Its constraints and cost are those of CoinGridGrundy, plus the length of To.
func CoinGridWinningMove(heads [][2]int, rows, columns Rule[int]) (Move[[2]int], bool) {
	sum, tables := coinGridValues("CoinGridWinningMove", heads, rows, columns)
	for at, head := range heads {
		if value := NimProduct(uint64(tables[0][head[0]]), uint64(tables[1][head[1]])); value^sum >= value {
			continue
		}
		// The coins turned are worth the product of what their rows and their
		// columns are worth, and that must cancel sum.
		columnSets, columnWorth := coinGridChoices(head[1], columns, tables[1])
		withWorth := map[uint64][]int{}
		for i, set := range columnSets {
			withWorth[columnWorth[i]] = set
		}
		rowSets, rowWorth := coinGridChoices(head[0], rows, tables[0])
		for i, rowSet := range rowSets {
			columnSet, ok := withWorth[NimProduct(sum, NimInverse(rowWorth[i]))]
			if !ok {
				continue
			}
			var turned [][2]int
			for _, row := range rowSet {
				for _, column := range columnSet {
					turned = append(turned, [2]int{row, column})
				}
			}
			return Move[[2]int]{At: at, To: turned[1:]}, true
		}
	}
	return Move[[2]int]{}, false
}

// coinGridChoices returns the sets of coins that a move from coin can turn, with
// coin first in each, and the xor of each set's values, which is never 0.
func coinGridChoices(coin int, rule Rule[int], table []int) (sets [][]int, worth []uint64) {
	var options Options[int]
	rule(coin, &options)
	for i := range options.ends {
		set, sum := append([]int{coin}, options.move(i)...), 0
		for _, turned := range set {
			sum ^= table[turned]
		}
		sets, worth = append(sets, set), append(worth, uint64(sum))
	}
	return sets, worth
}

// coinGridValues checks the heads, and returns the grid's value and both tables.
func coinGridValues(caller string, heads [][2]int, rows, columns Rule[int]) (sum uint64, tables [2][]int) {
	headsCheck(caller, heads)
	var last [2]int
	for _, head := range heads {
		for axis, coin := range head {
			if coin < 0 {
				panic(caller + ": a row or column is negative")
			}
			if coin > last[axis] {
				last[axis] = coin
			}
		}
	}
	tables = [2][]int{tableOfRule(caller, last[0], rows), tableOfRule(caller, last[1], columns)}
	for _, head := range heads {
		sum ^= NimProduct(uint64(tables[0][head[0]]), uint64(tables[1][head[1]]))
	}
	return sum, tables
}

// Needs: coins_heads.go, mex_lags.go, mex_tree.go, move.go

package game

// CoinRunGrundy returns the Grundy values of a lone head on each of the coins 0..n
// in a game where a move turns over a run of neighbours, of which the highest shows
// heads. The run's length must be in lengths, and a player with no move loses. A row
// is worth the xor over its heads. With every length allowed this is RulerGrundy.
//
// The lengths must be positive; they may come in any order, and repeat. It needs
// 0 <= n < 2^30. After sorting a copy of the k lengths, it spends O(k) time on a
// coin, or O(r log k) if that is less and they form r ranges of consecutive numbers.
func CoinRunGrundy(n int, lengths []int) []int {
	if n < 0 || n >= 1<<30 {
		panic("CoinRunGrundy: n is not in [0, 2^30)")
	}
	values := coinRunPrefixes("CoinRunGrundy", n, lengths)
	for coin := 0; coin <= n; coin++ {
		values[coin] ^= values[coin+1]
	}
	return values[:n+1]
}

// CoinRunWinningMove returns a winning move in the game of CoinRunGrundy, or false if
// there is none: turn every coin from To[0] to heads[At]. Heads must be distinct and
// in [0, 2^30). It costs what CoinRunGrundy does up to the last head.
func CoinRunWinningMove(heads, lengths []int) (Move[int], bool) {
	headsCheck("CoinRunWinningMove", heads)
	last, sum := 0, 0
	for _, coin := range heads {
		if coin < 0 || coin >= 1<<30 {
			panic("CoinRunWinningMove: a head is not in [0, 2^30)")
		}
		if coin > last {
			last = coin
		}
	}
	prefix := coinRunPrefixes("CoinRunWinningMove", last, lengths)
	for _, coin := range heads {
		sum ^= prefix[coin] ^ prefix[coin+1]
	}
	for at, coin := range heads {
		// Every value below a head's own is one move away.
		if value := prefix[coin] ^ prefix[coin+1]; value^sum < value {
			for _, length := range lengths {
				if lowest := coin + 1 - length; lowest >= 0 && prefix[lowest]^prefix[coin+1] == sum {
					return Move[int]{At: at, To: []int{lowest}}, true
				}
			}
		}
	}
	return Move[int]{}, false
}

// coinRunPrefixes returns, for each i up to n+1, the xor of the values of the coins below i.
func coinRunPrefixes(caller string, n int, lengths []int) []int {
	for _, length := range lengths {
		if length <= 0 {
			panic(caller + ": a length is not positive")
		}
	}
	prefix, reach := make([]int, 1, n+2), mexNewLags(lengths)
	for coin := 0; coin <= n; coin++ {
		// A move leaves heads worth prefix[coin] ^ prefix[coin+1-length].
		prefix = append(prefix, prefix[coin]^reach.next(prefix, prefix[coin]))
	}
	return prefix
}

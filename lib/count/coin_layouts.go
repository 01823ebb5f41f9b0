// Needs: binomials.go, modulus.go, zero_xor.go

package count

// LosingCoinLayouts returns in how many ways some coins can lie on a row of cells, so that
// the player to move loses. A move slides one coin to the left, without passing another.
// Neither number may be negative, and b must be prepared up to cells; its modulus is used.
// It takes O(cells * coins) time.
func LosingCoinLayouts(cells, coins int, b *Binomials) int {
	if cells < 0 || coins < 0 {
		panic("LosingCoinLayouts: the number of cells or of coins is negative")
	} else if coins > cells {
		return 0
	}
	// The coins+1 gaps, counted from the right, are the steps of a staircase. The odd steps
	// must have xor 0. The others share the remaining free cells in any way.
	free, odd := cells-coins, (coins+1)/2
	m, losing := b.modulus, 0
	for pairs, ways := range ZeroXorTable(free/2, odd, m) {
		losing = m.Add(losing, m.Mul(ways, b.StarsAndBars(free-2*pairs, coins+1-odd)))
	}
	return losing
}

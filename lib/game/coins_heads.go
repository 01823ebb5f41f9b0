package game

// headsCheck panics if a coin-turning position lists a coin twice.
func headsCheck[S comparable](caller string, heads []S) {
	seen := make(map[S]bool, len(heads))
	for _, head := range heads {
		if seen[head] {
			panic(caller + ": a head is listed twice")
		}
		seen[head] = true
	}
}

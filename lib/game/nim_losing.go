package game

// NimLosingPosition splits stones into the given number of heaps, each of at least
// least stones, so that the player to move loses at Nim. It returns false if that
// cannot be done. Stones must not be negative, heaps must be positive, and least
// must be 0 or 1. It takes O(heaps) time, and panics rather than list over 2^30 heaps.
func NimLosingPosition(stones, heaps, least int) ([]int, bool) {
	if stones < 0 || heaps < 1 || least < 0 || least > 1 {
		panic("NimLosingPosition: need stones >= 0, heaps >= 1, and least 0 or 1")
	}
	half := stones / 2
	switch {
	case stones%2 == 1: // the lowest bits cannot cancel
		return nil, false
	case heaps == 1:
		if stones > 0 || least > 0 {
			return nil, false
		}
		return []int{0}, true
	case least == 1 && heaps == 3:
		// Each bit of half is in exactly two heaps, so half needs two bits.
		lowest := half & -half
		if lowest == half {
			return nil, false
		}
		return []int{lowest, half - lowest, half}, true
	}
	// What is left is equal pairs, after 1 2 3 if there is an odd number of non-empty heaps.
	var sizes []int
	if least == 1 && heaps%2 == 1 {
		sizes, stones, heaps = []int{1, 2, 3}, stones-6, heaps-3
	}
	if stones < heaps*least {
		return nil, false
	}
	if len(sizes)+heaps > 1<<30 {
		panic("NimLosingPosition: there are more than 2^30 heaps to list")
	}
	large := (stones - (heaps-2)*least) / 2
	sizes = append(append(make([]int, 0, len(sizes)+heaps), sizes...), large, large)
	for i := 2; i < heaps; i++ {
		sizes = append(sizes, least)
	}
	return sizes, true
}

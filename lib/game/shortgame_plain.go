// Needs: dyadic.go, shortgame.go

package game

// ShortGameNumber returns the number x as a ShortGame, in O(1) time.
func ShortGameNumber(x Dyadic) ShortGame {
	return ShortGame{number: x}
}

// ShortGameStar returns the nimber *n, the value of a Nim heap of n stones; star is *1.
// n must not be negative. It takes O(1) time.
func ShortGameStar(n int) ShortGame {
	if n < 0 {
		panic("ShortGameStar: n is negative")
	}
	return ShortGame{star: n}
}

// ShortGameUps returns the sum of n ups, or of -n downs. Up is {0|*}: positive, but less
// than every positive number. n must be at most 10^18 in size. It takes O(1) time.
func ShortGameUps(n int) ShortGame {
	if n < -shortGameMaxUps || n > shortGameMaxUps {
		panic("ShortGameUps: n exceeds 10^18 in size")
	}
	return ShortGame{ups: n}
}

// Plain returns g as a number plus ups plus the nimber *star, or false if it is no such
// sum. Downs are negative ups. It takes O(1) time.
func (g ShortGame) Plain() (number Dyadic, ups, star int, ok bool) {
	if g.form != nil {
		return Dyadic{}, 0, 0, false
	}
	return g.number, g.ups, g.star, true
}

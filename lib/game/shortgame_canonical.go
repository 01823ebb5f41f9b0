// Needs: dyadic.go, shortgame.go, shortgame_compare.go, simplest.go

package game

// The forms made so far: how many, and which, by the hash of their options.
var (
	shortGameCount int
	shortGameTable map[uint][]ShortGame
)

// NewShortGame returns the value of {left | right}, in which Left can move to any of left
// and Right to any of right. Either may be empty. It takes linear time for a number from
// plain options, or a nimber from nimbers. Otherwise it compares the options in pairs,
// and the replies to them with the game. A nimber *n in those can cost O(n^2) time.
func NewShortGame(left, right []ShortGame) ShortGame {
	number, stops, ok := shortGameSimplest(left, right)
	if ok {
		return ShortGame{number: number}
	}
	left, right = shortGameShifted(left, stops[0].Neg()), shortGameShifted(right, stops[0].Neg())
	g := ShortGame{star: shortGameMex(left)}
	if g.star < 0 || g.star != shortGameMex(right) {
		g = shortGameCanonical(left, right, stops[1].Add(stops[0].Neg()))
	}
	g.number = stops[0]
	return g
}

// shortGameSimplest returns the simplest number that no option matches, which is then
// the value of the game. If there is none, the game has these stops.
func shortGameSimplest(left, right []ShortGame) (number Dyadic, stops [2]Dyadic, ok bool) {
	var barred [2]bool // whether an option matches the stop itself
	for side, options := range [2][]ShortGame{left, right} {
		for i, option := range options {
			if stop := option.stop(1 - side); i == 0 || shortGameAhead(stop, stops[side], side) {
				stops[side], barred[side] = stop, false
			}
			barred[side] = barred[side] || option.matches(ShortGame{number: stops[side]}, side)
		}
	}
	if len(left) > 0 && len(right) > 0 && !stops[0].Less(stops[1]) {
		return stops[0], stops, stops[0] == stops[1] && !barred[0] && !barred[1]
	}
	for side, stop := range stops {
		if _, denominator := stop.Fraction(); !barred[side] {
			// This lets the stop in, and otherwise only numbers that are less simple.
			stops[side] = stop.Add(NewDyadic(2*side-1, denominator))
		}
	}
	switch {
	case len(right) == 0:
		return simplestAbove(stops[0]), stops, true
	case len(left) == 0:
		return simplestAbove(stops[1].Neg()).Neg(), stops, true
	}
	return SimplestBetween(stops[0], stops[1]), stops, true
}

// shortGameMex returns the mex of options, or -1 unless they are all nimbers.
func shortGameMex(options []ShortGame) (mex int) {
	seen := make([]bool, len(options)+1)
	for _, option := range options {
		if option != (ShortGame{star: option.star}) {
			return -1
		}
		if option.star < len(seen) {
			seen[option.star] = true
		}
	}
	for seen[mex] {
		mex++
	}
	return mex
}

// shortGameCanonical returns {left | right}, which is no number and has the stops 0 and stop.
func shortGameCanonical(left, right []ShortGame, stop Dyadic) ShortGame {
	g := ShortGame{form: &shortGameForm{serial: shortGameCount + 1, options: [2][]ShortGame{left, right}, stop: stop}}
	left, right = g.simplified(0), g.simplified(1)
	g.form.options = [2][]ShortGame{left, right}
	hash := shortGameHash(left) - 2*shortGameHash(right)
	// These are the only plain values whose canonical forms could look like g.
	plain := []ShortGame{
		{star: len(left)},
		{ups: right[0].ups + 1, star: right[0].star ^ 1},
		{ups: left[0].ups - 1, star: left[0].star ^ 1},
	}
	for _, h := range append(plain, shortGameTable[hash]...) {
		if g.matches(h, 0) && g.matches(h, 1) {
			return h
		}
	}
	if shortGameCount++; shortGameTable == nil {
		shortGameTable = map[uint][]ShortGame{}
	}
	shortGameTable[hash] = append(shortGameTable[hash], g)
	return g
}

// simplified returns side's options, with none dominated and the reversible ones bypassed.
func (g ShortGame) simplified(side int) []ShortGame {
	options := g.form.options[side]
	for bypassed := true; bypassed; {
		best := shortGameBest(options, side)
		options, bypassed = nil, false
		for _, option := range best {
			if reply := option.matchingMove(g, 1-side); reply != nil {
				options, bypassed = append(options, reply.moves(side, g)...), true
			} else {
				options = append(options, option)
			}
		}
	}
	return options
}

// shortGameBest returns, once each, the options to which side prefers no other.
func shortGameBest(options []ShortGame, side int) (best []ShortGame) {
next:
	for _, option := range options {
		kept := best[:0]
		for _, other := range best {
			if other.matches(option, side) {
				continue next // Then option beats none of best, which is intact.
			}
			if !option.matches(other, side) {
				kept = append(kept, other)
			}
		}
		best = append(kept, option)
	}
	return best
}

// shortGameHash returns a hash of options that does not depend on their order.
func shortGameHash(options []ShortGame) (sum uint) {
	for _, g := range options {
		hash := uint(1)
		for _, field := range [...]int{g.number.floor, g.number.rest, g.ups, g.star, g.serial()} {
			hash = (hash ^ hash>>32 ^ uint(field)) * 0x9e3779b97f4a7c15
		}
		sum += hash
	}
	return sum
}

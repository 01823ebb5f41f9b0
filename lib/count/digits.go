// Needs: modulus.go

package count

import "math/big"

// ZeckendorfBase stands for a base where numbers are written as sums of the
// Fibonacci numbers 1, 2, 3, 5, ..., no two of them neighbours.
const ZeckendorfBase = -1

// DigitWeights returns what a 1 is worth at each place of largest, the lowest
// first. The base must be at least 2, or ZeckendorfBase. Zero has no places.
func DigitWeights(base, largest int) []int {
	if base < 2 && base != ZeckendorfBase {
		panic("DigitWeights: the base is less than 2")
	}
	var weights []int
	for below, weight := 1, 1; weight <= largest; {
		weights = append(weights, weight)
		if base == ZeckendorfBase && below <= largest-weight {
			below, weight = weight, weight+below
		} else if base != ZeckendorfBase && weight <= largest/base {
			weight *= base
		} else {
			break
		}
	}
	return weights
}

// A DigitAutomaton reads several numbers together, one digit of each at a step.
// It starts in the state Start. All the numbers are padded with zeros to the
// length of the greatest upper bound.
type DigitAutomaton[State comparable] struct {
	Base     int  // at least 2, or ZeckendorfBase
	LowFirst bool // read from the lowest place up, and not from the highest down
	Start    State
	// Next returns the state after these digits, or false to reject the numbers.
	// It is called once for each state and digits, and must not change or keep them.
	Next    func(state State, digits []int) (State, bool)
	Accepts func(state State) bool
}

// Count returns how many lists x with lo[i] <= x[i] <= hi[i] the automaton
// accepts, and the sum of each x[i] over them. There must be 1 to 16 numbers,
// and no lo may be negative. For k numbers it takes
// O(places * states * k * (4*base)^k) time, and far less if most digits are rejected.
func (a DigitAutomaton[State]) Count(lo, hi []int) (count *big.Int, sums []*big.Int) {
	if len(lo) != len(hi) || len(lo) < 1 || len(lo) > 16 {
		panic("DigitAutomaton.Count: lo and hi are not of one length from 1 to 16")
	}
	total, largest := digitTallyOf(len(lo)), 0
	for i := range lo {
		if lo[i] < 0 {
			panic("DigitAutomaton.Count: a lower bound is negative")
		}
		if lo[i] > hi[i] {
			return total.count, total.sums
		}
		if hi[i] > largest {
			largest = hi[i]
		}
	}
	layer := map[digitPath[State]]digitTally{{state: a.Start}: digitTallyOf(len(lo))}
	layer[digitPath[State]{state: a.Start}].count.SetInt64(1)
	moves := map[State][]digitMove[State]{}
	for _, place := range digitPlaces(DigitWeights(a.Base, largest), lo, hi, a.LowFirst) {
		layer = a.advance(layer, place, moves)
	}
	for path, tally := range layer {
		if path.bounds.below|path.bounds.above == 0 && a.Accepts(path.state) {
			total.add(tally)
		}
	}
	return total.count, total.sums
}

// CountModulo is Count with its results modulo m. Any modulus serves.
func (a DigitAutomaton[State]) CountModulo(lo, hi []int, m Modulus) (count int, sums []int) {
	reduce := func(x *big.Int) int { return int(x.Mod(x, big.NewInt(int64(m.Value()))).Int64()) }
	exactCount, exactSums := a.Count(lo, hi)
	for _, sum := range exactSums {
		sums = append(sums, reduce(sum))
	}
	return reduce(exactCount), sums
}

// A digitPath is all that the digits read so far mean for those to come.
type digitPath[State comparable] struct {
	state  State
	bounds digitBounds
	ones   uint16 // the numbers whose last digit was a Zeckendorf 1
}

// A digitMove is a step that the automaton does not reject.
type digitMove[State comparable] struct {
	to     State
	digits []int
	ones   uint16
}

// advance extends each path by one place. It remembers the moves of each state.
func (a DigitAutomaton[State]) advance(layer map[digitPath[State]]digitTally, place digitPlace, moves map[State][]digitMove[State]) map[digitPath[State]]digitTally {
	next := map[digitPath[State]]digitTally{}
	var gain big.Int
	for path, tally := range layer {
		if _, known := moves[path.state]; !known {
			moves[path.state] = a.movesFrom(path.state, len(place.lo))
		}
		for _, move := range moves[path.state] {
			bounds, possible := path.bounds.after(move.digits, place, a.LowFirst)
			if !possible || path.ones&move.ones != 0 {
				continue
			}
			longer := digitPath[State]{state: move.to, bounds: bounds, ones: move.ones}
			target, known := next[longer]
			if !known {
				target = digitTallyOf(len(place.lo))
				next[longer] = target
			}
			target.add(tally)
			for i, digit := range move.digits {
				gain.Mul(tally.count, big.NewInt(int64(digit)))
				target.sums[i].Add(target.sums[i], gain.Mul(&gain, place.weight))
			}
		}
	}
	return next
}

func (a DigitAutomaton[State]) movesFrom(state State, numbers int) (moves []digitMove[State]) {
	greatest := a.Base - 1
	if a.Base == ZeckendorfBase {
		greatest = 1
	}
	digits := make([]int, numbers)
	for {
		if to, ok := a.Next(state, digits); ok {
			move := digitMove[State]{to: to, digits: append([]int(nil), digits...)}
			for i := 0; i < numbers && a.Base == ZeckendorfBase; i++ {
				move.ones |= uint16(digits[i]) << i
			}
			moves = append(moves, move)
		}
		// The digits turn like an odometer.
		i := 0
		for ; i < numbers && digits[i] == greatest; i++ {
			digits[i] = 0
		}
		if i == numbers {
			return moves
		}
		digits[i]++
	}
}

// A digitPlace holds the digits of the bounds at one place.
type digitPlace struct {
	weight *big.Int
	lo, hi []int
}

// digitPlaces returns the places in the order in which they are read.
func digitPlaces(weights, lo, hi []int, lowFirst bool) []digitPlace {
	lo, hi = append([]int(nil), lo...), append([]int(nil), hi...)
	cut := func(rests []int, weight int) []int {
		digits := make([]int, len(rests))
		for i, rest := range rests {
			digits[i], rests[i] = rest/weight, rest%weight
		}
		return digits
	}
	places := make([]digitPlace, len(weights))
	for p := len(weights) - 1; p >= 0; p-- {
		turn := len(weights) - 1 - p
		if lowFirst {
			turn = p
		}
		places[turn] = digitPlace{weight: big.NewInt(int64(weights[p])), lo: cut(lo, weights[p]), hi: cut(hi, weights[p])}
	}
	return places
}

// digitBounds compare the digits read so far with the same digits of the bounds. Each field has a bit for each number.
type digitBounds struct {
	below, above   uint16 // less than lo's, or more than hi's: from the lowest place up, a later digit can mend that
	pastLo, pastHi uint16 // more than lo's, or less than hi's: from the highest place down, that is final
}

// after returns the comparison after one more place, or false if a number is out of bounds for good.
func (b digitBounds) after(digits []int, place digitPlace, lowFirst bool) (digitBounds, bool) {
	var overLo, underLo, overHi, underHi uint16
	for i, digit := range digits {
		if digit > place.lo[i] {
			overLo |= 1 << i
		} else if digit < place.lo[i] {
			underLo |= 1 << i
		}
		if digit > place.hi[i] {
			overHi |= 1 << i
		} else if digit < place.hi[i] {
			underHi |= 1 << i
		}
	}
	if lowFirst {
		return digitBounds{below: b.below&^overLo | underLo, above: b.above&^underHi | overHi}, true
	}
	return digitBounds{pastLo: b.pastLo | overLo, pastHi: b.pastHi | underHi}, underLo&^b.pastLo|overHi&^b.pastHi == 0
}

// A digitTally counts lists of numbers, and adds up each number over them.
type digitTally struct {
	count *big.Int
	sums  []*big.Int
}

func digitTallyOf(numbers int) digitTally {
	tally := digitTally{count: new(big.Int), sums: make([]*big.Int, numbers)}
	for i := range tally.sums {
		tally.sums[i] = new(big.Int)
	}
	return tally
}

func (t digitTally) add(other digitTally) {
	t.count.Add(t.count, other.count)
	for i, sum := range t.sums {
		sum.Add(sum, other.sums[i])
	}
}

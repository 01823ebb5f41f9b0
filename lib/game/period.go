package game

import "math"

// A Period is an endless sequence, given by its first terms and the way they
// repeat: for every n >= Start, term n+Length is term n plus Gain.
// With Length 0 no period is known, and the sequence ends where Table does.
type Period struct {
	Table  []int // at least Start+Length terms, from term 0
	Start  int
	Length int
	Gain   int
}

// At returns term n, for any n >= 0, in O(1) time. It panics if the term does
// not fit an int, or lies beyond a table that has no period.
func (p Period) At(n int) int {
	if n < 0 {
		panic("Period.At: the index is negative")
	}
	if n < len(p.Table) {
		return p.Table[n]
	}
	if p.Length == 0 {
		panic("Period.At: the index is beyond the table, and no period is known")
	}
	rounds, first := (n-p.Start)/p.Length, p.Table[p.Start+(n-p.Start)%p.Length]
	// The distance from first to either end of int's range fits a uint.
	room, step := uint(math.MaxInt-first), uint(p.Gain)
	if p.Gain < 0 {
		room, step = uint(first-math.MinInt), uint(-p.Gain)
	}
	if step != 0 && uint(rounds) > room/step {
		panic("Period.At: the term overflows an int")
	}
	return first + rounds*p.Gain
}

// FindPeriod guesses how a table goes on. Of the periods that hold to its end,
// with or without a gain, it returns the one with the least Start+Length, which
// shares the table. If the table is less than three times that long, it returns
// false and Length 0. It takes O(len(table)) time.
//
// A guess is no proof: floor(n*x) has false periods that last for thousands of
// terms. Make the table many times longer than Start+Length.
func FindPeriod(table []int) (Period, bool) {
	none := Period{Table: table}
	if len(table) < 3 {
		return none, false
	}
	// The terms repeat with a gain exactly where their differences repeat.
	steps := make([]int, len(table)-1)
	for i := range steps {
		steps[i] = table[i+1] - table[i]
	}
	start, length := periodShortest(steps)
	if 3*(start+length) > len(table) {
		return none, false
	}
	gain := table[start+length] - table[start]
	for i := start; i+length < len(table); i++ {
		if (table[i+length] < table[i]) != (gain < 0) {
			return none, false // the differences agreed only by overflowing
		}
	}
	return Period{Table: table, Start: start, Length: length, Gain: gain}, true
}

// periodShortest returns the start and length, least in sum and then in length,
// such that table[i+length] == table[i] from start to the end. The table must
// not be empty.
func periodShortest(table []int) (start, length int) {
	// This is the prefix function of the table read backwards: the last i+1
	// terms begin and end with the same border[i] terms.
	last := len(table) - 1
	border := make([]int32, len(table))
	best := 0
	for i, k := 1, 0; i <= last; i++ {
		for k > 0 && table[last-i] != table[last-k] {
			k = int(border[k-1])
		}
		if table[last-i] == table[last-k] {
			k++
		}
		border[i] = int32(k)
		if border[i] > border[best] {
			best = i
		}
	}
	return last - best, best + 1 - int(border[best])
}

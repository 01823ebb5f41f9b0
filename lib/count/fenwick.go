package count

// A Fenwick holds a list of numbers that change, and gives the sum of any stretch
// of it. Sums wrap around as ints do, so one that fits is right. Each method takes
// O(log n) time. Make one with NewFenwick; for xors there is XorFenwick.
type Fenwick struct {
	sums []int // sums[i] covers the entries from i&(i+1) to i
}

// NewFenwick returns a list that starts as a copy of values, in O(len(values)) time.
func NewFenwick(values []int) *Fenwick {
	sums := append([]int(nil), values...)
	for i := range sums {
		if up := i | (i + 1); up < len(sums) {
			sums[up] += sums[i]
		}
	}
	return &Fenwick{sums}
}

// Add adds x to entry i, which must exist.
func (f *Fenwick) Add(i, x int) {
	if i < 0 || i >= len(f.sums) {
		panic("Fenwick.Add: there is no entry i (they count from 0)")
	}
	for ; i < len(f.sums); i |= i + 1 {
		f.sums[i] += x
	}
}

// Sum returns the sum of list[from:to]. It needs 0 <= from <= to <= the list's length.
func (f *Fenwick) Sum(from, to int) int {
	if from < 0 || from > to || to > len(f.sums) {
		panic("Fenwick.Sum: need 0 <= from <= to <= the list's length")
	}
	sum := 0
	for ; to > from; to &= to - 1 {
		sum += f.sums[to-1]
	}
	for ; from > to; from &= from - 1 {
		sum -= f.sums[from-1]
	}
	return sum
}

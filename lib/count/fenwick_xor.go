package count

// An XorFenwick holds a list of numbers that change, and gives the Nim sum, the xor,
// of any stretch of it. Each method takes O(log n) time. Make one with NewXorFenwick.
type XorFenwick struct {
	sums []int // sums[i] covers the entries from i&(i+1) to i
}

// NewXorFenwick returns a list that starts as a copy of values, in O(len(values)) time.
func NewXorFenwick(values []int) *XorFenwick {
	sums := append([]int(nil), values...)
	for i := range sums {
		if up := i | (i + 1); up < len(sums) {
			sums[up] ^= sums[i]
		}
	}
	return &XorFenwick{sums}
}

// Xor xors x into entry i, which must exist.
func (f *XorFenwick) Xor(i, x int) {
	if i < 0 || i >= len(f.sums) {
		panic("XorFenwick.Xor: there is no entry i (they count from 0)")
	}
	for ; i < len(f.sums); i |= i + 1 {
		f.sums[i] ^= x
	}
}

// Sum returns the xor of list[from:to]. It needs 0 <= from <= to <= the list's length.
func (f *XorFenwick) Sum(from, to int) int {
	if from < 0 || from > to || to > len(f.sums) {
		panic("XorFenwick.Sum: need 0 <= from <= to <= the list's length")
	}
	sum := 0
	for ; to > from; to &= to - 1 {
		sum ^= f.sums[to-1]
	}
	for ; from > to; from &= from - 1 {
		sum ^= f.sums[from-1]
	}
	return sum
}

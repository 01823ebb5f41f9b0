// Needs: list.go

package game

import "sort"

// A Multiset is a List whose order does not matter, as that of Nim's heaps does
// not. It is kept in increasing order, so a search meets each multiset once.
type Multiset struct{ listTerms }

// NewMultiset returns the multiset of values, in O(n log n) time.
func NewMultiset(values ...int) Multiset { return Multiset{listPack(listSorted(values))} }

// With returns the multiset with value in place of term i.
func (m Multiset) With(i, value int) Multiset { return NewMultiset(m.replaced(i, value)...) }

// Without returns the multiset without term i.
func (m Multiset) Without(i int) Multiset { return Multiset{m.without(i)} }

// Plus returns the multiset with values added.
func (m Multiset) Plus(values ...int) Multiset { return NewMultiset(append(m.Values(), values...)...) }

// A Set is a Multiset that holds each value once.
type Set struct{ listTerms }

// NewSet returns the set of values, which may repeat, in O(n log n) time.
func NewSet(values ...int) Set {
	sorted := listSorted(values)
	distinct := sorted[:0]
	for _, value := range sorted {
		if n := len(distinct); n == 0 || value != distinct[n-1] {
			distinct = append(distinct, value)
		}
	}
	return Set{listPack(distinct)}
}

// Has reports whether value is in the set, in O(log n) time.
func (s Set) Has(value int) bool {
	i := sort.Search(s.Len(), func(i int) bool { return s.At(i) >= value })
	return i < s.Len() && s.At(i) == value
}

// With returns the set with value in place of term i. It is shorter if it had value already.
func (s Set) With(i, value int) Set { return NewSet(s.replaced(i, value)...) }

// Without returns the set without term i.
func (s Set) Without(i int) Set { return Set{s.without(i)} }

// Plus returns the set with values added.
func (s Set) Plus(values ...int) Set { return NewSet(append(s.Values(), values...)...) }

func listSorted(values []int) []int {
	sorted := append([]int(nil), values...)
	sort.Ints(sorted)
	return sorted
}

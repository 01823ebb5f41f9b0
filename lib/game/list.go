package game

import (
	"encoding/binary"
	"fmt"
)

// A List is a list of integers that can be a position of a search, or part of
// one: it compares with ==, and never changes. It prints as a slice does.
// Each method that returns a List takes time linear in its length.
type List struct{ listTerms }

// NewList returns the list of values.
func NewList(values ...int) List { return List{listPack(values)} }

// With returns the list with value in place of term i.
func (l List) With(i, value int) List { return NewList(l.replaced(i, value)...) }

// Without returns the list without term i.
func (l List) Without(i int) List { return List{l.without(i)} }

// Plus returns the list with values after its last term.
func (l List) Plus(values ...int) List { return NewList(append(l.Values(), values...)...) }

// listTerms holds the terms of a List, a Multiset or a Set, in eight bytes each.
type listTerms struct{ packed string }

func listPack(values []int) listTerms {
	packed := make([]byte, 8*len(values))
	for i, value := range values {
		binary.LittleEndian.PutUint64(packed[8*i:], uint64(value))
	}
	return listTerms{string(packed)}
}

// Len returns the number of terms.
func (l listTerms) Len() int { return len(l.packed) / 8 }

// At returns term i, counting from 0, in O(1) time.
func (l listTerms) At(i int) int {
	l.mustHave(i)
	return int(binary.LittleEndian.Uint64([]byte(l.packed[8*i : 8*i+8])))
}

// Values returns the terms in a new slice.
func (l listTerms) Values() []int {
	values := make([]int, l.Len())
	for i := range values {
		values[i] = l.At(i)
	}
	return values
}

// String returns the terms in the form "[1 2 2]".
func (l listTerms) String() string { return fmt.Sprint(l.Values()) }

func (l listTerms) mustHave(i int) {
	if i < 0 || i >= l.Len() {
		panic(fmt.Sprintf("the position %v has no term %d (they count from 0)", l, i))
	}
}

func (l listTerms) replaced(i, value int) []int {
	l.mustHave(i)
	values := l.Values()
	values[i] = value
	return values
}

func (l listTerms) without(i int) listTerms {
	l.mustHave(i)
	return listTerms{l.packed[:8*i] + l.packed[8*i+8:]}
}

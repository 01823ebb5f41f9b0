// Package toy holds a snippet of every shape that is hard to copy.
package toy

import (
	"container/heap"
	"math/bits"
	"sort"
)

// Mex returns the least non-negative integer that is not among values.
func Mex(values []int) int {
	sorted := append([]int(nil), values...)
	sort.Ints(sorted)
	mex := 0
	for _, value := range sorted {
		if value == mex { // a repeated value counts once
			mex++
		}
	}
	return mex
}

// MexTwice returns twice the mex.
func MexTwice(values []int) int { return toyFactor * Mex(values) }

const toyFactor = 2 // not three

// Ones counts the bits that are set.
func Ones(x uint) int { return bits.OnesCount(x) }

// A Stack is a generic type with methods.
type Stack[T any] struct{ items []T }

// NewStack returns an empty stack.
func NewStack[T any]() *Stack[T] { return &Stack[T]{items: nil} }

// Push adds an item.
func (s *Stack[T]) Push(item T) { s.items = append(s.items, item) }

// Top returns the last item.
func (s *Stack[E]) Top() E { return s.items[len(s.items)-1] }

// A Pair has two type parameters.
type Pair[A, B any] struct {
	First A
	Ones  B
}

// Swap exchanges the halves.
func (p Pair[A, Mex]) Swap() Pair[Mex, A] { return Pair[Mex, A]{First: p.Ones, Ones: p.First} }

// An Outcome is known to fmt only through its String method.
type Outcome int

// The outcomes.
const (
	Lose Outcome = iota
	Draw
	Win // the best one
)

func (o Outcome) String() string { return toyNames[o] }

var toyNames = [...]string{Lose: "lose", Draw: "draw", Win: "win"}

type toyHeap []int

var _ heap.Interface = (*toyHeap)(nil)

func (h toyHeap) Len() int           { return len(h) }
func (h toyHeap) Less(i, j int) bool { return h[i] < h[j] }
func (h toyHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *toyHeap) Push(x any)        { *h = append(*h, x.(int)) }
func (h *toyHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

// Least finds the minimum through heap.Interface.
func Least(values ...int) int {
	h := toyHeap(values)
	heap.Init(&h)
	return heap.Pop(&h).(int)
}

// A Counter counts; its zero value is ready.
type Counter struct{ count int }

// Next returns 1, 2, 3 and so on.
func (c *Counter) Next() int {
	c.count++
	return c.count
}

// A Clock embeds a type.
type Clock struct{ Counter }

// Low and High come from one call.
var Low, High = toyBounds()

func toyBounds() (int, int) { return 3, 7 }

// Squares is filled by the initialiser of another variable.
var Squares [4]int

var toyFilled = toyFill()

func toyFill() bool {
	for i := range Squares {
		Squares[i] = i * i
	}
	return true
}

// Banner has two lines.
const Banner = `a
b`

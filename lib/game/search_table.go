// Needs: search_hash.go

package game

import "fmt"

// A searchTable gives each position a number, and each number a cell that holds what is known of it.
type searchTable[S comparable] struct {
	index   func(S) int // if set, it gives the numbers,
	indexed []int32     // and these are the cells
	hashed  searchHash[S]
	large   []int // the values that do not fit a cell
}

// A cell is one of these marks; or 2 plus a place in large; or a small value with its sign bit flipped.
const (
	searchUnseen = 0
	searchOnLine = 1
	searchSmall  = 1 << 30 // small values are from -searchSmall to searchSmall-1
	searchFlip   = -1 << 31
)

// setIndex empties the table, and makes it an array.
func (t *searchTable[S]) setIndex(caller string, size int, index func(S) int) {
	if size < 0 || size > 1<<30 {
		panic(fmt.Sprintf("%s.Index: the size %d is not in [0, 2^30]", caller, size))
	}
	*t = searchTable[S]{index: index, indexed: make([]int32, size)}
}

// find returns a position's number, and what its cell holds.
func (t *searchTable[S]) find(caller string, position S) (number, cell int32) {
	if t.index == nil {
		return t.hashed.find(position)
	}
	i := t.index(position)
	if i < 0 || i >= len(t.indexed) {
		panic(fmt.Sprintf("%s: the index of %v is %d, which is not in [0, %d)", caller, position, i, len(t.indexed)))
	}
	return int32(i), t.indexed[i]
}

func (t *searchTable[S]) cell(number int32) *int32 {
	if t.index == nil {
		return &t.hashed.entry(number).cell
	}
	return &t.indexed[number]
}

func (t *searchTable[S]) encode(value int) (cell int32) {
	if -searchSmall <= value && value < searchSmall {
		return int32(value) ^ searchFlip
	}
	t.large = append(t.large, value)
	return int32(len(t.large)) + 1
}

func (t *searchTable[S]) decode(cell int32) (value int) {
	if uint32(cell) < searchSmall {
		return t.large[cell-2]
	}
	return int(cell ^ searchFlip)
}

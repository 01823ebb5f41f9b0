package game

import (
	"math/bits"
	searchReflect "reflect" // renamed, as a solution may well have a reflect of its own
	searchUnsafe "unsafe"
)

// A searchHash numbers positions from 1, in the order met. Those made of integers and bools
// are chained from an array by a hash of their bits. Any others go in a map, which is slower.
type searchHash[S comparable] struct {
	pages   [][]searchEntry[S] // entry n is on page n/searchPage, so that none is copied to grow
	count   int32
	masks   []uint64 // for each word of a position, the bits that == compares
	heads   []int32  // for each hash, its latest entry, or 0
	numbers map[S]int32
}

type searchEntry[S comparable] struct {
	position S
	cell     int32
	earlier  int32 // the entry before it with the same hash, or 0
}

const (
	searchPage = 1 << 12
	searchRun  = 1 << 10 // so many neighbouring positions have neighbouring heads
)

func (h *searchHash[S]) entry(number int32) *searchEntry[S] {
	return &h.pages[uint32(number)/searchPage][uint32(number)%searchPage]
}

// find returns a position's number, and its cell. That of a new position holds 0.
func (h *searchHash[S]) find(position S) (number, cell int32) {
	if h.pages == nil {
		h.begin()
	}
	if h.numbers != nil {
		if number = h.numbers[position]; number == 0 {
			number = h.add(position, 0)
			h.numbers[position] = number
		}
		return number, h.entry(number).cell
	}
	head := h.head(position)
	for number = *head; number != 0; {
		entry := h.entry(number)
		if entry.position == position {
			return number, entry.cell
		}
		number = entry.earlier
	}
	if *head = h.add(position, *head); int(h.count) > len(h.heads)/2 {
		h.grow()
	}
	return h.count, 0
}

func (h *searchHash[S]) begin() {
	kind := searchReflect.TypeOf((*S)(nil)).Elem()
	h.pages, h.heads = [][]searchEntry[S]{make([]searchEntry[S], 1)}, make([]int32, 64)
	if h.masks = make([]uint64, (kind.Size()+7)/8); !searchMark(kind, 0, h.masks) {
		h.numbers = map[S]int32{}
	}
}

func (h *searchHash[S]) add(position S, earlier int32) (number int32) {
	if h.count++; h.count%searchPage == 0 {
		h.pages = append(h.pages, make([]searchEntry[S], 0, searchPage))
	}
	last := &h.pages[len(h.pages)-1]
	*last = append(*last, searchEntry[S]{position: position, earlier: earlier})
	return h.count
}

// grow chains every entry anew, from twice as many heads.
func (h *searchHash[S]) grow() {
	h.heads = make([]int32, 2*len(h.heads))
	for number := int32(1); number <= h.count; number++ {
		entry := h.entry(number)
		head := h.head(entry.position)
		entry.earlier, *head = *head, number
	}
}

// head returns where a position's chain begins. The low bits of its last word are added
// to the hash of the rest, so that a search finds most heads in the cache.
func (h *searchHash[S]) head(position S) *int32 {
	padded := struct {
		_        [0]uint64 // it is aligned for words, and its last word is whole
		position S
	}{position: position}
	words := searchUnsafe.Slice((*uint64)(searchUnsafe.Pointer(&padded)), (searchUnsafe.Sizeof(position)+7)/8)
	var hash, low uint64
	for i, word := range words {
		if word &= h.masks[i]; i == len(words)-1 {
			word, low = word/searchRun, word%searchRun
		}
		top, bottom := bits.Mul64(hash^word^0x2545f4914f6cdd1d, 0x9e3779b97f4a7c15)
		hash = top ^ bottom
	}
	return &h.heads[(hash+low)&uint64(len(h.heads)-1)]
}

// searchMark sets in masks the bits of a value at a byte offset, on a little-endian machine.
// It reports whether the value is made of integers and bools, which are equal just when their bits are.
func searchMark(t searchReflect.Type, offset uintptr, masks []uint64) (isPlain bool) {
	switch kind := t.Kind(); {
	case searchReflect.Bool <= kind && kind <= searchReflect.Uintptr:
		masks[offset/8] |= (1<<(8*t.Size()) - 1) << (8 * (offset % 8))
		return true
	case kind == searchReflect.Array:
		isPlain = true
		for i := 0; i < t.Len() && isPlain; i++ {
			isPlain = searchMark(t.Elem(), offset+uintptr(i)*t.Elem().Size(), masks)
		}
	case kind == searchReflect.Struct:
		isPlain = true
		for i := 0; i < t.NumField() && isPlain; i++ {
			field := t.Field(i)
			isPlain = field.Name == "_" || searchMark(field.Type, offset+field.Offset, masks)
		}
	}
	return isPlain
}

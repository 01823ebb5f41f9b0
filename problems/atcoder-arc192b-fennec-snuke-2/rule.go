//go:build ignore

// A table of the starts, for judge.sh explore. Stones of touched heaps are all alike, so only their number is kept.
package main

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	searchReflect "reflect"
	searchUnsafe "unsafe"
)

type position struct {
	untouched Multiset
	spare     int
}

func main() {
	search := NewOutcomeSearch(func(p position, options *Options[position]) {
		if p.spare > 0 && p.untouched.Len() > 0 {
			options.Add(position{p.untouched, p.spare - 1})
		}
		for i, size := range p.untouched.Values() {
			options.Add(position{p.untouched.Without(i), p.spare + size - 1})
		}
	})
	for _, heaps := range AllMultisets(8, 1, 6) {
		if heaps.Len() > 0 {
			fmt.Println(heaps, ":", search.Wins(position{heaps, 0}))
		}
	}
}

// ==== Grundy snippets, format 1: begin ====
// Copied by sync. To keep an edit, move that declaration above this block.

//lint:file-ignore U1000 Not all of a snippet may be in use.

const _ int = 1 << 62 // the snippets need a 64-bit int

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

// AllMultisets is AllLists for multisets.
func AllMultisets(longest, lo, hi int) (all []Multiset) {
	listEach("AllMultisets", longest, lo, hi, func(last int) int { return last }, func(terms listTerms) { all = append(all, Multiset{terms}) })
	return all
}

// listEach visits the lists in which each term is at least what after gives for the one before.
func listEach(caller string, longest, lo, hi int, after func(last int) int, visit func(listTerms)) {
	const most = 1 << 24
	if longest < 0 || lo < -1e18 || hi > 1e18 {
		panic(caller + ": the length is negative, or a bound is beyond 10^18")
	}
	count, level := 0, []listTerms{{}}
	for length := 1; length <= longest && len(level) > 0; length++ {
		least := func(prefix listTerms) int {
			if length == 1 {
				return lo
			}
			return after(prefix.At(length - 2))
		}
		for _, prefix := range level {
			if first := least(prefix); first <= hi {
				if count += hi - first + 1; count > most {
					panic(caller + ": there would be more than 2^24")
				}
			}
		}
		var next []listTerms
		for _, prefix := range level {
			for value := least(prefix); value <= hi; value++ {
				next = append(next, listPack(append(prefix.Values(), value)))
				visit(next[len(next)-1])
			}
		}
		level = next
	}
}

// A Multiset is a List whose order does not matter, as that of Nim's heaps does
// not. It is kept in increasing order, so a search meets each multiset once.
type Multiset struct{ listTerms }

// Without returns the multiset without term i.
func (m Multiset) Without(i int) Multiset { return Multiset{m.without(i)} }

// A Rule describes a game: it adds to options every move from a position.
// It must list the same moves whenever it is asked. "Take a stone, or split the
// heap in two" is
//
//	func(heap int, options *Options[int]) {
//		if heap > 0 {
//			options.Add(heap - 1)
//		}
//		for left := 1; left < heap; left++ {
//			options.Add(left, heap-left)
//		}
//	}
type Rule[S any] func(from S, options *Options[S])

// Options collects the moves that a Rule lists.
type Options[S any] struct {
	parts  []S   // what the moves leave, one move after another
	ends   []int // where in parts each move ends
	points []int // what each move earns, as far as the last call of AddScored
}

// Add lists a move that leaves the parts to, side by side: usually one position,
// several if the move splits the game, none if it leaves nothing to play.
func (o *Options[S]) Add(to ...S) {
	for i := 0; i < len(to); i++ { // For so few, this beats a bulk copy.
		o.parts = append(o.parts, to[i])
	}
	o.ends = append(o.ends, len(o.parts))
}

// start returns where in parts move i begins.
func (o *Options[S]) start(i int) int {
	if i == 0 {
		return 0
	}
	return o.ends[i-1]
}

// move returns what move i leaves.
func (o *Options[S]) move(i int) []S {
	return o.parts[o.start(i):o.ends[i]]
}

// keep forgets all but the first n moves.
func (o *Options[S]) keep(n int) {
	o.parts, o.ends = o.parts[:o.start(n)], o.ends[:n]
	if len(o.points) > n {
		o.points = o.points[:n]
	}
}

// searchEngine drives every search: a memoised depth-first walk that gives each position an int.
// It keeps its own stack, so a deep game costs a few words for each move listed along the line of play.
type searchEngine[S comparable] struct {
	caller string
	rule   Rule[S]
	// combine returns the value of the position whose moves are those of options
	// from number first on. Their parts have the given values, which it may overwrite.
	combine func(options *Options[S], first int, values []int) int
	// If lazy is set, a negative value settles a position: the parts after it are not searched, and have no values.
	lazy bool

	table searchTable[S]
	lines []*searchLine[S]
	found []int // the values known so far of the parts along the line of play
	busy  bool
}

// A searchLine is a stretch of the line of play. A long line is many stretches, so that it is never copied to grow.
type searchLine[S comparable] struct {
	steps   []searchStep
	options Options[S] // the moves of each step, one step after another
}

const searchLineParts = 1 << 13 // a stretch takes no more steps once it lists so many parts

// A searchStep is a position on the line of play.
type searchStep struct {
	number int32 // in the table
	first  int32 // its first move in the options
	next   int32 // its first part whose value is not yet known
}

// value returns the value of a position, and searches for it if it is new.
func (e *searchEngine[S]) value(position S) int {
	if e.busy {
		panic(e.caller + ": used by its own rule, or after a panic")
	}
	number, cell := e.table.find(e.caller, position)
	if cell != searchUnseen {
		return e.table.decode(cell)
	}
	e.busy = true
	value := e.solve(position, number, 0)
	e.busy = false
	return value
}

// solve searches from a new position, on the stretch at level.
func (e *searchEngine[S]) solve(position S, number int32, level int) int {
	line := e.lineAt(level)
	options := &line.options
	step, value := e.enter(position, number, options), 0
	for {
		if int(step.next) < len(options.parts) && (!e.lazy || value >= 0) {
			part := options.parts[step.next]
			switch number, cell := e.table.find(e.caller, part); {
			case cell == searchOnLine:
				panic(fmt.Sprintf("%s: the game has a cycle through %v; put it in a Graph and use LoopyOutcomes, SmithGrundy or LoopyScores", e.caller, part))
			case cell != searchUnseen:
				value = e.table.decode(cell)
			case len(options.parts) >= searchLineParts:
				value = e.solve(part, number, level+1)
			default:
				line.steps = append(line.steps, step)
				step, value = e.enter(part, number, options), 0
				continue
			}
		} else {
			value = e.leave(step, options)
			depth := len(line.steps) - 1
			if depth < 0 {
				return value
			}
			step, line.steps = line.steps[depth], line.steps[:depth]
		}
		e.found = append(e.found, value)
		step.next++
	}
}

// enter lists the moves of a new position.
func (e *searchEngine[S]) enter(position S, number int32, options *Options[S]) searchStep {
	step := searchStep{number, int32(len(options.ends)), int32(len(options.parts))}
	*e.table.cell(number) = searchOnLine
	e.rule(position, options)
	return step
}

// leave works out the value of the last step, records it, and drops the step's moves.
func (e *searchEngine[S]) leave(step searchStep, options *Options[S]) int {
	first := int(step.first)
	known := int(step.next) - options.start(first)
	others := len(e.found) - known
	value := e.combine(options, first, e.found[others:])
	*e.table.cell(step.number) = e.table.encode(value)
	e.found = e.found[:others]
	options.keep(first)
	return value
}

// lineAt returns a stretch. A new one is given as much room as the one before has needed.
func (e *searchEngine[S]) lineAt(level int) *searchLine[S] {
	if level == len(e.lines) {
		line := new(searchLine[S])
		if level > 0 {
			full := e.lines[level-1]
			line.steps = make([]searchStep, 0, len(full.steps))
			line.options.parts = make([]S, 0, len(full.options.parts))
			line.options.ends = make([]int, 0, len(full.options.ends))
			line.options.points = make([]int, 0, len(full.options.points))
		}
		e.lines = append(e.lines, line)
	}
	return e.lines[level]
}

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

// An OutcomeSearch finds and remembers who wins the positions of a game. It stops
// at a position's first winning move, so it often visits far fewer positions than
// a GrundySearch. If the players have different moves, make whose turn it is part
// of the position.
type OutcomeSearch[S comparable] struct {
	engine searchEngine[S] // a value is -1 where the player to move loses, and otherwise 1
	misere bool
}

// NewOutcomeSearch returns a search of the caller's rule, in which a player with
// no move loses. A move leaves one position, or none if it ends the game. Only
// finitely many positions may be in reach.
func NewOutcomeSearch[S comparable](rule Rule[S]) *OutcomeSearch[S] {
	s := &OutcomeSearch[S]{engine: searchEngine[S]{caller: "OutcomeSearch", rule: rule, lazy: true}}
	s.engine.combine = func(options *Options[S], first int, values []int) int {
		wins := len(values) > 0 && values[len(values)-1] < 0 || s.misere && first == len(options.ends)
		for i := first; i < len(options.ends); i++ {
			parts := len(options.move(i))
			if parts > 1 {
				panic("OutcomeSearch: a move leaves several parts; use a GrundySearch, or make them one position")
			}
			wins = wins || parts == 0 && !s.misere
		}
		if wins {
			return 1
		}
		return -1
	}
	return s
}

// Wins reports whether the player to move wins. It panics if it meets a cycle.
// It calls the rule at most once for each new position in reach, and looks
// up the positions listed in a hash table.
func (s *OutcomeSearch[S]) Wins(position S) bool {
	return s.engine.value(position) > 0
}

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

// sums: YFnIN ktiao T1bd0 qE0-X mUiSp vGUR- THp3d soXT- QjcIH Sms4v zzzOP qZIE0 Lj17_ MAjzK EtF_c
// sums: lx8Ek 9u2SU wS_5l BTVcX yYQdI gI_Qz 2cNAX akgxO aiWeU PEJ-p TCgiI LFRg6 qSAK3 p1iWH UFr5v
// sums: DStQS cmf_P V1J7a cZRGS V2Ryz d6aVZ oMI6d SiwRd oTY6o cjOKd i11vg wT5H0 Y8x0r JFp1C O5mJI
// sums: Kp5jL rB59x CFVuL Mv32i z26yk WCbAh vQzZ5 yBEx3 2gpqN mnuvm 0T_V7 3Cd7t OOo5H Zld0D XDZ0q
// sums: qEUva AQ9m- 0G4QN FsEVp ncG1K MbLkb zpDuS hAsvK 8x3zb Tp5Z2 TNTN2 NFNYv W_VtD 0gwyK YF8Px
// sums: NS-Ic FUSu3 QZzOz SfVtQ 7HpCb 5FZaj UtGxt jLIKJ fg1bd mFHia ICUdV
// ==== Grundy snippets: end ====

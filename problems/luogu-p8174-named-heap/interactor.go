//go:build ignore

// Refuses an illegal move. It plays best once few stones are left, and until then at random.
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"log"
	"math"
	"math/bits"
	"math/rand"
	"os"
	searchReflect "reflect"
	"sort"
	"strconv"
	"unicode"
	"unicode/utf8"
	searchUnsafe "unsafe"
)

// A turn takes from the named heap, and names another. At the start, none is named.
type (
	position struct {
		named  int // its size
		others Multiset
	}
	turn struct{ take, next int } // next is the size of the heap to name, or 0 for none
)

var rules LabelledRule[position, turn] = func(p position, options *LabelledOptions[position, turn]) {
	for take := 0; take <= p.named; take++ {
		if take == 0 && p.named > 0 {
			continue
		}
		left := p.others
		if take < p.named {
			left = left.Plus(p.named - take)
		}
		for i, size := range left.Values() {
			options.Add(turn{take, size}, position{size, left.Without(i)})
		}
		if left.Len() == 0 {
			options.Add(turn{take, 0})
		}
	}
}

var search = NewOutcomeSearch(rules.Rule)

// choose returns the judge's turn. heaps[0] is 0, and stands for no heap.
func choose(heaps []int, named int, random *rand.Rand) turn {
	var others []int
	total := heaps[named]
	for i, size := range heaps {
		if i != named && size > 0 {
			others, total = append(others, size), total+size
		}
	}
	if from := (position{heaps[named], NewMultiset(others...)}); total <= 24 {
		if move, wins := search.WinningMove(from); wins {
			return rules.Label(from, move)
		}
	}
	take := 1 + random.Intn(heaps[named]+1) // the whole heap is twice as likely as any part
	if take < heaps[named] {
		others = append(others, heaps[named]-take)
	} else {
		take = heaps[named]
	}
	if len(others) == 0 {
		return turn{take, 0}
	}
	return turn{take, others[random.Intn(len(others))]}
}

func allEmpty(heaps []int) bool {
	for _, size := range heaps {
		if size > 0 {
			return false
		}
	}
	return true
}

func main() {
	log.SetFlags(0)
	input, _ := os.ReadFile(os.Args[1])
	file, in, random := NewReader(bytes.NewReader(input)), NewReader(os.Stdin), rand.New(rand.NewSource(1))
	heaps := append([]int{0}, file.Ints(file.Int())...)
	fmt.Printf("%s\n", bytes.TrimSpace(input))
	for named := 0; ; {
		ours := choose(heaps, named, random)
		if heaps[named] -= ours.take; named > 0 {
			fmt.Println(ours.take)
		}
		if ours.next == 0 {
			fmt.Println(-1)
			log.Fatal("the judge took the last stone")
		}
		for named = 1; heaps[named] != ours.next; {
			named++
		}
		fmt.Println(named)
		heaps[named] -= in.IntIn(1, heaps[named])
		if named = in.IntIn(-1, len(heaps)-1); named == -1 && allEmpty(heaps) {
			return
		} else if named == -1 || heaps[named] == 0 {
			log.Fatalf("heap %d cannot be named in %v", named, heaps[1:])
		}
	}
}

// ==== Grundy snippets, format 1: begin ====
// Copied by sync. To keep an edit, move that declaration above this block.

//lint:file-ignore U1000 Not all of a snippet may be in use.

const _ int = 1 << 62 // the snippets need a 64-bit int

// A Reader reads numbers, words and lines, with any white space between them.
// It never waits for more than the value asked for, so it suits interactive
// problems. On bad input it prints one line on stderr and exits with status 1.
type Reader struct {
	source       io.Reader            // nil once it has ended
	fail         func(message string) // it does not return
	buf          []byte               // buf[pos:] is unread, and buf[pos-1] was read last
	pos          int
	line, column int    // of buf[0], which is 0 until something has been read
	words        string // a copy of buf, once Word has needed one
}

// NewReader returns a Reader on source, which is usually os.Stdin.
func NewReader(source io.Reader) *Reader {
	exit := func(message string) {
		fmt.Fprintln(os.Stderr, message)
		os.Exit(1)
	}
	return &Reader{source: source, fail: exit, buf: make([]byte, 1, 1<<16+64), pos: 1, line: 1}
}

// Failf reports input that the program finds wrong, as the Reader does. It does not return.
func (r *Reader) Failf(format string, args ...any) {
	line, _ := r.locate(r.pos - 1)
	r.fail(fmt.Sprintf("bad input, read up to line %d: %s", line, fmt.Sprintf(format, args...)))
}

// readerBlanks holds the white space that the fast paths know.
var readerBlanks = [256]bool{' ': true, '\t': true, '\n': true, '\r': true}

// skipBlanks passes those of readerBlanks that are buffered.
func (r *Reader) skipBlanks() {
	for r.pos < len(r.buf) && readerBlanks[r.buf[r.pos]] {
		r.pos++
	}
}

// nextToken is the careful path. It consumes white space, and a token of up to longest bytes.
func (r *Reader) nextToken(want string, longest int) []byte {
	length := 0
	for c, width := r.peek(0); width > 0 && length <= longest; c, width = r.peek(length) {
		if !unicode.IsSpace(c) && c != 0x1a { // Ctrl-Z is blank too
			length += width
		} else if length == 0 {
			r.pos += width
		} else {
			break
		}
	}
	token := r.buf[r.pos:][:length]
	if length == 0 || length > longest {
		r.refuse(want, token)
	}
	r.pos += length
	return token
}

// peek waits for the character at buf[pos+offset]. Its width is 0 at the end of the input.
func (r *Reader) peek(offset int) (c rune, width int) {
	for r.source != nil && !utf8.FullRune(r.buf[r.pos+offset:]) {
		r.readMore()
	}
	return utf8.DecodeRune(r.buf[r.pos+offset:])
}

// readMore drops what has been read from buf, and adds what the source has ready.
func (r *Reader) readMore() {
	r.line, r.column = r.locate(r.pos - 1)
	kept := copy(r.buf, r.buf[r.pos-1:])
	buf := append(r.buf[:kept], 0) // it grows if one token fills it
	n, err := 0, error(nil)
	for tries := 0; n == 0 && err == nil; tries++ {
		if n, err = r.source.Read(buf[kept:cap(buf)]); n == 0 && tries == 100 {
			err = io.ErrNoProgress
		}
	}
	r.buf, r.pos, r.words = buf[:kept+n], 1, ""
	if err == io.EOF {
		r.source = nil
	} else if err != nil {
		r.fail("cannot read the input: " + err.Error())
	}
	if buf[0] == 0 {
		r.buf = append(buf[:1], bytes.TrimLeft(r.buf[1:], "\ufeff")...) // a byte-order mark
		if len(r.buf) > 1 && r.buf[1] >= 0xfe {
			r.Failf("found UTF-16, as PowerShell's > writes: save it as UTF-8")
		}
	}
}

// locate returns the line and column of buf[i].
func (r *Reader) locate(i int) (line, column int) {
	if ends := bytes.Count(r.buf[:i], []byte{'\n'}); ends > 0 {
		return r.line + ends, i - bytes.LastIndexByte(r.buf[:i], '\n')
	}
	return r.line, r.column + i
}

// refuse fails on found, a slice of buf that is empty at the end of the input.
func (r *Reader) refuse(want string, found []byte) {
	if len(found) == 0 {
		r.Failf("expected %s, found the end of the input", want)
	}
	shown := fmt.Sprintf("%.40q", found)
	if utf8.RuneCount(found) > 40 {
		shown += "..."
	}
	if bytes.IndexByte(found, 0) >= 0 {
		shown += " (a zero byte, as in UTF-16: save it as UTF-8)"
	}
	line, column := r.locate(cap(r.buf) - cap(found))
	r.fail(fmt.Sprintf("bad input at line %d, column %d: expected %s, found %s", line, column, want, shown))
}

// Int returns the next integer. It is decimal, with an optional sign.
func (r *Reader) Int() int {
	return r.IntIn(math.MinInt, math.MaxInt)
}

// IntIn returns the next integer, which must be from lo to hi.
func (r *Reader) IntIn(lo, hi int) int {
	// This fast path takes a good number that is buffered, and the blank after it.
	for at := r.pos; at+32 <= len(r.buf); at++ {
		text, minus := r.buf[at:at+32:at+32], 0
		if digit := int(text[0] - '0'); readerBlanks[text[1]] && digit <= 9 && lo <= digit && digit <= hi {
			r.pos = at + 2
			return digit
		} else if readerBlanks[text[0]] {
			continue
		} else if text[0] == '-' {
			minus = 1
		}
		digits := text[minus&1:][:20]
		word, length := binary.LittleEndian.Uint64(digits)^readerZeros, 8
		if stops := readerNonDigits(word); stops != 0 {
			stop := bits.TrailingZeros64(stops)
			word, length = word<<8<<(^stop&63), stop/8 // shift out all but the digits
		}
		size := int(readerEight(word))
		for ; length < 19 && digits[length]-'0' <= 9; length++ {
			size = size*10 + int(digits[length]-'0')
		}
		value := (size ^ -minus) + minus // -size if minus is 1, with no branch
		if size-minus < 0 || !readerBlanks[digits[length]] || value < lo || value > hi {
			break
		}
		r.pos = at + minus + length + 1
		return value
	}
	return r.carefulInt(lo, hi)
}

// Ints returns the next n integers.
func (r *Reader) Ints(n int) []int {
	return r.IntsIn(n, math.MinInt, math.MaxInt)
}

// IntsIn returns the next n integers, which must be from lo to hi.
func (r *Reader) IntsIn(n, lo, hi int) []int {
	var head []int
	if n < 0 || n > 1<<30 {
		r.Failf("expected a count from 0 to 2^30, found %d", n)
	} else if n > 1<<24 { // take so much memory only as the input bears the count out
		head = r.IntsIn(n/2, lo, hi)
	}
	values := make([]int, n)
	for i := copy(values, head); i < n; i++ {
		values[i] = r.IntIn(lo, hi)
	}
	return values
}

// As variables, these masks each save an instruction. An xor with readerZeros turns digits into their values.
var readerZeros, readerOver9, readerTops uint64 = 0x3030303030303030, 0x7676767676767676, 0x8080808080808080

var readerBytes, readerPairs uint64 = 0x00ff00ff00ff00ff, 0x0000ffff0000ffff

// readerNonDigits marks the bytes above 9 by their top bits. After one of 0x8a or more, it may mark a 9.
func readerNonDigits(word uint64) uint64 {
	return (word + readerOver9 | word) & readerTops
}

// readerEight returns the number that eight digit values spell, by joining neighbours three times.
func readerEight(word uint64) uint64 {
	word = word * (10<<8 + 1) >> 8 & readerBytes
	word = word * (100<<16 + 1) >> 16 & readerPairs
	return word * (10000<<32 + 1) >> 32
}

// carefulInt is IntIn for any input.
func (r *Reader) carefulInt(lo, hi int) int {
	token := r.nextToken("an integer", 4096)
	value, err := strconv.Atoi(string(token))
	if err != nil && value != 0 { // it is the nearest int
		r.refuse("an integer that is not too large for an int64", token)
	} else if err != nil {
		r.refuse("an integer", token)
	} else if value < lo || value > hi {
		r.refuse(fmt.Sprintf("an integer from %d to %d", lo, hi), token)
	}
	return value
}

// Uint64 returns the next integer, which must be from 0 to 2^64-1.
func (r *Reader) Uint64() uint64 {
	r.skipBlanks()
	// The fast path takes a buffered number, and the blank after it.
	for text, value, end := r.buf[r.pos:], uint64(0), 0; end+8 <= len(text); end += 8 {
		word := binary.LittleEndian.Uint64(text[end:]) ^ readerZeros
		stops := readerNonDigits(word)
		if stops == 0 && end < 16 {
			value = value*1e8 + readerEight(word)
			continue
		}
		digits := bits.TrailingZeros64(stops) / 8 & 7
		high, low := bits.Mul64(value, readerPowers[digits])
		value, carry := bits.Add64(low, readerEight(word<<8<<(56-8*digits)), 0)
		if high+carry > 0 || !readerBlanks[text[end+digits]] {
			break
		}
		r.pos += end + digits + 1
		return value
	}
	return r.carefulUint64()
}

// carefulUint64 is Uint64 for any input.
func (r *Reader) carefulUint64() uint64 {
	token := r.nextToken("an integer", 4096)
	digits := token
	if token[0] == '-' || token[0] == '+' {
		digits = token[1:]
	}
	value, err := strconv.ParseUint(string(digits), 10, 64)
	if err != nil && value == math.MaxUint64 {
		r.refuse("an integer that is not too large for 64 bits", token)
	} else if err != nil {
		r.refuse("an integer", token)
	} else if token[0] == '-' && value > 0 {
		r.refuse("an integer that is not negative", token)
	}
	return value
}

var readerPowers = [8]uint64{1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7}

// A LabelledRule is a Rule that gives each move a label of the caller's own, such as
// the numbers by which an interactive problem names it. No two moves of a position may share one.
type LabelledRule[S, L comparable] func(from S, options *LabelledOptions[S, L])

// LabelledOptions collects the moves that a LabelledRule lists.
type LabelledOptions[S, L comparable] struct {
	moves  *Options[S]
	labels []L // nil if they are not wanted
}

// Add lists a move that is called label, and leaves the parts to.
func (o *LabelledOptions[S, L]) Add(label L, to ...S) {
	if o.moves.Add(to...); o.labels != nil {
		o.labels = append(o.labels, label)
	}
}

// Rule lists the moves without their labels. Pass this method to any search.
func (r LabelledRule[S, L]) Rule(from S, options *Options[S]) {
	r(from, &LabelledOptions[S, L]{moves: options})
}

// Label returns the label of a move that a search has found from a position. If several moves
// leave the same parts, it is the first of those that earn most. It calls the rule once.
func (r LabelledRule[S, L]) Label(from S, move Move[S]) L {
	listed, best := r.list(from, new(LabelledOptions[S, L])), -1
	earns := append(listed.moves.points, make([]int, len(listed.labels))...)
	for i := range listed.labels {
		to := listed.moves.move(i)
		isSame := len(to) == len(move.To)
		for j := 0; isSame && j < len(to); j++ {
			isSame = to[j] == move.To[j]
		}
		if isSame && (best < 0 || earns[i] > earns[best]) {
			best = i
		}
	}
	if best < 0 {
		panic(fmt.Sprintf("LabelledRule.Label: no move from %v leaves %v", from, move.To))
	}
	return listed.labels[best]
}

// list puts the moves of a position into listed, in place of any that it held.
func (r LabelledRule[S, L]) list(from S, listed *LabelledOptions[S, L]) *LabelledOptions[S, L] {
	if listed.moves == nil {
		listed.moves, listed.labels = new(Options[S]), []L{}
	}
	listed.moves.keep(0)
	listed.labels = listed.labels[:0]
	r(from, listed)
	return listed
}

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

// A Multiset is a List whose order does not matter, as that of Nim's heaps does
// not. It is kept in increasing order, so a search meets each multiset once.
type Multiset struct{ listTerms }

// NewMultiset returns the multiset of values, in O(n log n) time.
func NewMultiset(values ...int) Multiset { return Multiset{listPack(listSorted(values))} }

// Without returns the multiset without term i.
func (m Multiset) Without(i int) Multiset { return Multiset{m.without(i)} }

// Plus returns the multiset with values added.
func (m Multiset) Plus(values ...int) Multiset { return NewMultiset(append(m.Values(), values...)...) }

func listSorted(values []int) []int {
	sorted := append([]int(nil), values...)
	sort.Ints(sorted)
	return sorted
}

// A Move replaces part At of a position by the parts in To.
//
// In a sum of heaps, At is the heap's index and To holds what is left of it:
// one size, or several after a split. Where a move removes a part outright, as
// when an edge is cut, To is empty. A game that is not a sum has one part: At
// is 0, and To is the whole new position, in the order of the arguments that
// gave the old one. In a coin-turning game the parts are the heads, and To holds
// the other coins that turn, or for a run of them only its far end.
type Move[S any] struct {
	At int
	To []S
}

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

// WinningMove returns the first winning move that the rule lists, or false if
// there is none. It costs one more call of the rule than Wins.
func (s *OutcomeSearch[S]) WinningMove(position S) (Move[S], bool) {
	if s.Wins(position) {
		var options Options[S]
		s.engine.rule(position, &options)
		for i := range options.ends {
			if to := options.move(i); len(to) == 0 && !s.misere || len(to) == 1 && !s.Wins(to[0]) {
				return Move[S]{To: append([]S(nil), to...)}, true
			}
		}
	}
	return Move[S]{}, false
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

// sums: YFnIN ktiao T1bd0 qE0-X JwTuw dBrO8 _jWE3 FuCOm rbAxa 2XJvp 5LPte AxqJn 3sNWI WymyR GmnOk
// sums: sfAY6 ZtzPp 0TiY2 aHlyS gtmgp 60qyu PbQdh SRl0D b-XAX hdF3_ unDcD eHi3Z 9FO8Z ITLxv 4oiyd
// sums: cuz1w rEwKC -739J G0vj8 un0Wj EPgTy epRB- tPN5v 6CGi6 WSbhb VGFd7 q-BpT 95XsQ y0gx- Bhv4n
// sums: WD3p1 KCgDP ui085 JGcOu T26ts PEbkl _pkV3 MiQAV 3AHg2 NdYGv 0uZCq ffJDG d3eMg mUiSp vGUR-
// sums: THp3d soXT- QjcIH Sms4v zzzOP qZIE0 Lj17_ MAjzK EtF_c lx8Ek 9u2SU wS_5l akgxO aiWeU 8zJBr
// sums: SWLCg PEJ-p TCgiI jRUD4 0WfMw gbDl3 UcUMF BN1dq LFRg6 qSAK3 p1iWH UFr5v DStQS cmf_P V1J7a
// sums: cZRGS V2Ryz d6aVZ oMI6d SiwRd oTY6o cjOKd i11vg wT5H0 Y8x0r JFp1C O5mJI Kp5jL rB59x CFVuL
// sums: Mv32i z26yk WCbAh vQzZ5 yBEx3 2gpqN mnuvm 0T_V7 3Cd7t OOo5H Zld0D XDZ0q qEUva AQ9m- 0G4QN
// sums: FsEVp ncG1K MbLkb zpDuS hAsvK 8x3zb Tp5Z2 TNTN2 NFNYv W_VtD 0gwyK YF8Px NS-Ic FUSu3 cWS7b
// sums: 2VYGi QZzOz SfVtQ 7HpCb 5FZaj UtGxt jLIKJ fg1bd mFHia ICUdV
// ==== Grundy snippets: end ====

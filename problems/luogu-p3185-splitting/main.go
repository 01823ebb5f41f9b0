// Splitting Game (HNOI 2007; Luogu P3185, BZOJ 1188).
//
// A move (i, j, k), i < j <= k, takes a bean from jar i and adds one each to jars j
// and k, and a player with no move loses. Which is the least winning move, and how
// many are there?
//
// Each bean is a game of its own, which a move splits in two, and beans in one jar
// cancel in pairs. O(n^3) time for each case.
package main

//judge:url https://www.luogu.com.cn/problem/P3185
//judge:time 1s
//judge:memory 125MiB

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"math/bits"
	"os"
	searchReflect "reflect"
	"strconv"
	"unicode"
	"unicode/utf8"
	searchUnsafe "unsafe"
)

const (
	maxCases = 100 // ten times the statement's limit
	maxJars  = 64  // the statement has 21, and the time is cubic
)

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()

	// Here a jar is named by how many lie after it, so one search serves every case.
	search := NewGrundySearch(func(i int, options *Options[int]) {
		for j := 0; j < i; j++ {
			for k := 0; k <= j; k++ {
				options.Add(j, k)
			}
		}
	})
	search.Index(maxJars, func(i int) int { return i })
	for cases := in.IntIn(0, maxCases); cases > 0; cases-- {
		beans := in.IntsIn(in.IntIn(0, maxJars), 0, math.MaxInt)
		values, sum := make([]int, len(beans)), 0
		for i, n := range beans {
			values[i] = search.Grundy(len(beans) - 1 - i)
			sum ^= n % 2 * values[i]
		}
		least, total := winningMoves(beans, values, sum)
		out.Ints(least[:]...)
		out.Ints(total)
	}
}

// winningMoves returns the least move that cancels sum, and how many do.
func winningMoves(beans, values []int, sum int) (least [3]int, total int) {
	least = [3]int{-1, -1, -1}
	for i, n := range beans {
		for j := i + 1; j < len(beans) && n > 0; j++ {
			wanted := sum ^ values[i] ^ values[j]
			for beyond, value := range values[j:] {
				if value != wanted {
					continue
				}
				if total++; total == 1 {
					least = [3]int{i, j, j + beyond}
				}
			}
		}
	}
	return least, total
}

// ==== Grundy snippets, format 1: begin ====
// Copied by sync. To keep an edit, move that declaration above this block.

//lint:file-ignore U1000 Not all of a snippet may be in use.

const _ int = 1 << 62 // the snippets need a 64-bit int

// A Reader reads numbers, words and lines, with any white space between them.
// It never waits for more than the value asked for, so it suits interactive
// problems. On bad input it prints one line on stderr and exits with status 1.
type Reader struct {
	source io.Reader            // nil once it has ended
	fail   func(message string) // it does not return

	buf    []byte // buf[pos:] is unread, and buf[pos-1] was read last
	pos    int
	line   int // of buf[0], which is 0 at first
	column int
	words  string // a copy of buf, once Word has needed one
	signed bool   // a negative integer has been read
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

// nextToken is the careful path. It consumes white space and a token.
func (r *Reader) nextToken(want string, most int) []byte {
	size := 0
	for c, width := r.peek(0); width > 0 && size <= most; c, width = r.peek(size) {
		if !unicode.IsSpace(c) && c != 0x1a { // Ctrl-Z is blank too
			size += width
		} else if size == 0 {
			r.pos += width
		} else {
			break
		}
	}
	token := r.buf[r.pos:][:size]
	if size == 0 || size > most {
		r.refuse(want, token)
	}
	r.pos += size
	return token
}

// peek waits for the character at buf[pos+offset]. Its width is 0 at the end of the input.
func (r *Reader) peek(offset int) (c rune, width int) {
	for try := 0; r.source != nil && !utf8.FullRune(r.buf[r.pos+offset:]); try++ {
		r.readMore(try)
	}
	return utf8.DecodeRune(r.buf[r.pos+offset:])
}

// readMore drops what was read from buf, and adds what is ready.
func (r *Reader) readMore(try int) {
	r.line, r.column = r.locate(r.pos - 1)
	kept := copy(r.buf, r.buf[r.pos-1:])
	buf := append(r.buf[:kept], 0) // it grows if one token fills it
	n, err := r.source.Read(buf[kept:cap(buf)])
	if try > 100 { // as in bufio
		err = io.ErrNoProgress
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
		} else if r.signed { // without signs, the digits load sooner
			minus = int((uint(text[0]^'-') - 1) >> 63) // 1 for a '-'
		}
		digits := text[minus&1:][:20]
		word := binary.LittleEndian.Uint64(digits) ^ readerZeros
		size, length := 0, 8
		if stops := readerNonDigits(word); stops != 0 {
			stop := bits.TrailingZeros64(stops)
			size, length = int(readerEight(word<<8<<(^stop&63))), stop/8 // shift out all but the digits
		} else {
			for size = int(readerEight(word)); length < 19 && digits[length]-'0' <= 9; length++ {
				size = size*10 + int(digits[length]-'0')
			}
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

// IntsIn returns the next n integers, each from lo to hi. Fill is faster.
func (r *Reader) IntsIn(n, lo, hi int) []int {
	var head []int
	if n < 0 || n > 1<<30 {
		r.Failf("expected a count from 0 to 2^30, found %d", n)
	} else if n > 1<<24 { // take memory only as the input bears the count out
		head = r.IntsIn(n/2, lo, hi)
	}
	values := make([]int, n)
	for i := copy(values, head); i < n; i++ {
		values[i] = r.IntIn(lo, hi)
	}
	return values
}

// As variables, these masks save instructions. An xor with readerZeros gives digits their values.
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
	r.signed = r.signed || value < 0
	return value
}

// A Writer holds output until Flush, so write `defer out.Flush()` at once. In an interactive
// problem, also Flush each query. If it cannot write, it says so on stderr and exits with status 1.
type Writer struct {
	target io.Writer
	length int
	buf    [1<<16 + 8]byte // any 16-bit index fits
	quads  [1 << 16]uint32 // the text of 0000 to 9999, once it is needed
}

// NewWriter returns a Writer on target, which is usually os.Stdout.
func NewWriter(target io.Writer) *Writer {
	return &Writer{target: target}
}

// Byte writes b.
func (w *Writer) Byte(b byte) {
	if w.length == len(w.buf) {
		w.Flush()
	}
	w.buf[w.length] = b
	w.length++
}

// Text writes s, with nothing after it.
func (w *Writer) Text(s string) {
	for len(s) >= len(w.buf)-w.length { // Line needs room for a byte more
		s = s[copy(w.buf[w.length:], s):]
		w.length = len(w.buf)
		w.Flush()
	}
	w.length += copy(w.buf[w.length:], s)
}

// Write writes p, so that fmt.Fprintf can print to w. The error is always nil.
func (w *Writer) Write(p []byte) (int, error) {
	w.Text(string(p))
	return len(p), nil
}

// Flush sends on all that has been written.
func (w *Writer) Flush() {
	if w.length == 0 {
		return
	}
	if _, err := w.target.Write(w.buf[:w.length]); err != nil {
		fmt.Fprintln(os.Stderr, "cannot write the output:", err)
		os.Exit(1)
	}
	w.length = 0
}

// Ints writes values as one line, with a space between them.
func (w *Writer) Ints(values ...int) {
	if w.each(values, true, ' '); len(values) > 0 {
		w.length--
	}
	w.Byte('\n')
}

// each writes each of values and then the byte after; the last of those stays in the buffer.
// Unless signed is set, a value stands for the uint64 with its bits.
func (w *Writer) each(values []int, signed bool, after byte) {
	const zeros = 0x30303030
	if w.quads[0] == 0 {
		w.quads[0] = zeros
		for i := uint32(1); i < 1e4; i++ {
			w.quads[i] = w.quads[i/10]>>8 | ('0'+i%10)<<24
		}
	}
	at := uint(w.length)
	for _, value := range values {
		if at >= 1<<16-32 { // a number might not fit
			w.length = int(at)
			w.Flush()
			at = 0
		}
		x := uint64(value)
		if value < 0 && signed {
			w.buf[at] = '-'
			x, at = -x, at+1
		}
		if high := x / 1e8; x < 1e8 {
			at = w.putFirst(at, w.spell(x))
		} else if high < 1e8 {
			at = w.putFirst(at, w.spell(high))
			at = w.put(at, w.spell(x-high*1e8))
		} else {
			top := high / 1e8
			at = w.putFirst(at, uint64(w.quads[uint16(top)])<<32|zeros)
			at = w.put(at, w.spell(high-top*1e8))
			at = w.put(at, w.spell(x-high*1e8))
		}
		w.buf[uint16(at)] = after
		at++
	}
	w.length = int(at)
}

// spell returns x, which is below 10^8, as eight digits, the first in the low byte.
func (w *Writer) spell(x uint64) uint64 {
	high := x * 109951163 >> 40 // x/10000, in this range
	return uint64(w.quads[uint16(high)]) | uint64(w.quads[uint16(x-high*1e4)])<<32
}

// put stores eight digits at buf[at], and returns where they end.
func (w *Writer) put(at uint, digits uint64) uint {
	at = uint(uint16(at))
	binary.LittleEndian.PutUint64(w.buf[at:at+8], digits)
	return at + 8
}

// putFirst is put without the leading zeros. The last digit always stays.
func (w *Writer) putFirst(at uint, digits uint64) uint {
	zeroBits := uint(bits.TrailingZeros64(digits&0x0f0f0f0f0f0f0f0f|1<<56)) & 56
	return w.put(at, digits>>zeroBits) - zeroBits/8
}

// Mex returns the least non-negative integer that is not among values. The
// Grundy value of a position is the mex of the values that its moves reach.
// Values must not be negative. It takes O(len(values)) time.
func Mex(values []int) int {
	// The mex is at most len(values), so one bit for each of 0..len(values) serves.
	var few [4]uint64
	seen := few[:]
	if words := len(values)/64 + 1; words > len(few) {
		seen = make([]uint64, words)
	}
	for _, value := range values {
		if value < 0 {
			panic("Mex: a value is negative")
		}
		if value < len(values) {
			seen[value>>6] |= 1 << (value & 63)
		}
	}
	word := 0
	for ^seen[word] == 0 {
		word++
	}
	return 64*word + bits.TrailingZeros64(^seen[word])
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
				panic(fmt.Sprintf("%s: the game has a cycle through %v; use a LoopySearch, or a Graph with SmithGrundy or LoopyScores", e.caller, part))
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

// A GrundySearch finds and remembers the Grundy values of an impartial game in
// which a player with no move loses. For several games side by side, pass its
// Grundy method to SumGrundy or SumWinningMove.
type GrundySearch[S comparable] struct {
	engine searchEngine[S]
}

// NewGrundySearch returns a search of the caller's rule, whose moves may split
// the game into a sum. Only finitely many positions may be in reach.
func NewGrundySearch[S comparable](rule Rule[S]) *GrundySearch[S] {
	var sums []int
	combine := func(options *Options[S], first int, values []int) int {
		start, moves := options.start(first), options.ends[first:]
		sums = sums[:0]
		part := 0
		for _, end := range moves {
			sum := 0
			for ; part < end-start; part++ {
				sum ^= values[part]
			}
			sums = append(sums, sum)
		}
		return Mex(sums)
	}
	return &GrundySearch[S]{searchEngine[S]{caller: "GrundySearch", rule: rule, combine: combine}}
}

// Grundy returns the Grundy value of a position; the player to move wins unless
// it is 0. It panics if play can return to a position. It calls the rule once for
// each new position in reach, and looks up each position listed in a hash table.
// However long the game lasts, the stack does not overflow.
func (s *GrundySearch[S]) Grundy(position S) int {
	return s.engine.value(position)
}

// Index replaces the hash table by an array of 4*size bytes, which is faster, and forgets what
// is known. index must give each position in reach a number in [0, size), and size is at most
// 2^30. Positions with one number count as one position, so give it only to those of equal value.
func (s *GrundySearch[S]) Index(size int, index func(S) int) {
	s.engine.table.setIndex(s.engine.caller, size, index)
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

// sums: YFnIN ktiao T1bd0 qE0-X JwTuw UqJ-f _jWE3 FuCOm rbAxa 2XJvp 5LPte AxqJn EGAVr SDmF4 ZtzPp
// sums: e2tE5 fXIwI FKl4V 60qyu PbQdh SRl0D b-XAX eHi3Z K0sRC Lws8z gjOWw GPUPt G0vj8 un0Wj EPgTy
// sums: epRB- tPN5v 6CGi6 WSbhb ioOGn JlAgl jvpze XfcS3 iPNgv tQvA5 zmRdB xW9qS LK2nv RB9qj fPOWz
// sums: lUaWY zMUX_ dwSAc dlD3P cfV4A 7BOvP RA-xw 3NL8j nfD0w TgbaW kEAk1 R6pIg ycFRu hniKF LFRg6
// sums: qSAK3 p1iWH UFr5v DStQS cmf_P V1J7a cZRGS oMI6d SiwRd oTY6o cjOKd i11vg wT5H0 Y8x0r JFp1C
// sums: O5mJI Kp5jL rB59x CFVuL Mv32i bfQJ5 WCbAh vQzZ5 yBEx3 2gpqN mnuvm 0T_V7 UzxXP S24Qj gR1i0
// sums: qjXof L55Ol wXiNE 25CT0 mW3wT 3Cd7t OOo5H Zld0D XDZ0q qEUva AQ9m- 0G4QN FsEVp ncG1K MbLkb
// sums: zpDuS hAsvK 8x3zb Tp5Z2 TNTN2 QZzOz SfVtQ 7HpCb 5FZaj jjxtP vL8-h UtGxt jLIKJ fg1bd mFHia
// sums: ICUdV
// ==== Grundy snippets: end ====

// Advance or Eat (AtCoder ABC229 H).
//
// On an N by N board, a move shifts one's own piece up to an empty square or deletes
// an enemy piece, and a player with no move loses. Takahashi plays white and opens.
// Who wins?
//
// Columns do not interact, and each is a number: add their values. O(N * 3^N) time.
package main

//judge:url https://atcoder.jp/contests/abc229/tasks/abc229_h
//judge:time 2s
//judge:memory 1024MiB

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
	"strings"
	"unicode"
	"unicode/utf8"
	searchUnsafe "unsafe"
)

const maxSide = 10 // the statement has 8, and the time is exponential

// A column holds its squares from the top down.
type column [maxSide]byte

func rule(own, enemy byte) Rule[column] {
	return func(from column, options *Options[column]) {
		for row, piece := range from {
			to := from
			to[row] = '.'
			if piece == enemy {
				options.Add(to)
			} else if piece == own && row > 0 && from[row-1] == '.' {
				to[row-1] = own
				options.Add(to)
			}
		}
	}
}

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()
	columns := make([]column, in.IntIn(1, maxSide))
	for row := range columns {
		squares := in.Word()
		if len(squares) != len(columns) || strings.Trim(squares, "WB.") != "" {
			in.Failf("found %.20q, expected a row of %d squares, each W, B or a dot", squares, len(columns))
		}
		for i := range columns {
			columns[i][row] = squares[i]
		}
	}
	value, ok := NewPartisanSearch(rule('W', 'B'), rule('B', 'W')).Value(columns...)
	if !ok {
		in.Failf("a column is not a number, so the values cannot be added")
	}
	if PartisanWins(value, PlayerLeft) {
		out.Line("Takahashi")
	} else {
		out.Line("Snuke")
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

// skipBlanks passes those of readerBlanks that are buffered.
func (r *Reader) skipBlanks() {
	for r.pos < len(r.buf) && readerBlanks[r.buf[r.pos]] {
		r.pos++
	}
}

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

// Word returns the next run of bytes without white space, however long.
// Words are slices of a copy of their block of input, so each keeps about 64 KiB alive.
func (r *Reader) Word() string {
	r.skipBlanks()
	length := readerPlainRun(r.buf[r.pos:], ' '+1)
	for r.pos+length == len(r.buf) && r.source != nil && length > 0 {
		r.peek(length) // it reads more
		length += readerPlainRun(r.buf[r.pos+length:], ' '+1)
	}
	start, end := r.pos, r.pos+length
	if end == len(r.buf) || !readerBlanks[r.buf[end]] {
		token := r.nextToken("a word", math.MaxInt)
		if bytes.IndexByte(token, 0) >= 0 {
			r.refuse("text", token)
		}
		return string(token)
	}
	if r.words == "" {
		r.words = string(r.buf)
	}
	r.pos = end + 1
	return r.words[start:end]
}

// readerPlainRun returns how many bytes at the start of text are at least least, and could not begin a Unicode space.
func readerPlainRun(text []byte, least byte) (length int) {
	const ones = 0x0101010101010101
	floor := uint64(least) * ones
	for last := len(text) - 8; length <= last; length += 8 {
		// A byte below least borrows, which sets its top bit. One beyond ASCII has it set.
		word := binary.LittleEndian.Uint64(text[length : length+8 : len(text)])
		if stops := (word - floor | word) & (0x80 * ones); stops != 0 {
			length += bits.TrailingZeros64(stops) / 8
			break
		}
	}
	for ; length < len(text); length++ {
		if b := text[length]; b < least || b == 0xc2 || 0xe1 <= b && b <= 0xe3 {
			return length
		}
	}
	return length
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

// Text writes s, with nothing after it.
func (w *Writer) Text(s string) {
	for len(s) >= len(w.buf)-w.length { // Line needs room for a byte more
		s = s[copy(w.buf[w.length:], s):]
		w.length = len(w.buf)
		w.Flush()
	}
	w.length += copy(w.buf[w.length:], s)
}

// Line writes s and ends the line.
func (w *Writer) Line(s string) {
	w.Text(s)
	w.buf[w.length] = '\n'
	w.length++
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

// A Dyadic is an exact fraction whose denominator is a power of two: the value of
// a partisan game that is a number. In lowest terms its numerator is less than 2^63
// in size and its denominator at most 2^62; any other result panics. The zero value
// is 0, == compares values, and every operation takes O(1) time.
type Dyadic struct {
	floor int
	rest  int // what lies above floor, in [0, dyadicOne)
}

// dyadicOne is 1 in the units of a Dyadic's rest.
const (
	dyadicBits = 62
	dyadicOne  = 1 << dyadicBits
)

// Fraction returns x in lowest terms. The denominator is positive.
func (x Dyadic) Fraction() (numerator, denominator int) {
	zeros := bits.TrailingZeros(uint(x.rest | dyadicOne))
	shift := dyadicBits - zeros
	numerator = x.floor<<shift | x.rest>>zeros
	if numerator>>shift != x.floor || numerator == math.MinInt {
		panic("Dyadic: the numerator overflows 64 bits")
	}
	return numerator, 1 << shift
}

// checked returns x, after a panic if it is out of range.
func (x Dyadic) checked() Dyadic {
	x.Fraction()
	return x
}

// Add returns x+y.
func (x Dyadic) Add(y Dyadic) Dyadic {
	rest := x.rest + y.rest
	floor := x.floor + y.floor + rest>>dyadicBits
	if (x.floor^floor)&(y.floor^floor) < 0 { // Its sign is that of neither term.
		panic("Dyadic: the numerator overflows 64 bits")
	}
	return Dyadic{floor, rest & (dyadicOne - 1)}.checked()
}

// Neg returns -x: the same game with the players exchanged.
func (x Dyadic) Neg() Dyadic {
	if x.rest == 0 {
		return Dyadic{-x.floor, 0}
	}
	return Dyadic{-x.floor - 1, dyadicOne - x.rest}
}

// Less reports whether x < y.
func (x Dyadic) Less(y Dyadic) bool {
	return x.floor < y.floor || x.floor == y.floor && x.rest < y.rest
}

// Sign returns -1, 0 or 1 as x is negative, zero or positive.
func (x Dyadic) Sign() int {
	switch {
	case x.floor < 0:
		return -1
	case x == Dyadic{}:
		return 0
	}
	return 1
}

// String returns x in lowest terms, such as "-3/8" or "2".
func (x Dyadic) String() string {
	numerator, denominator := x.Fraction()
	if denominator == 1 {
		return strconv.Itoa(numerator)
	}
	return strconv.Itoa(numerator) + "/" + strconv.Itoa(denominator)
}

// A Player is one side of a partisan game, in which each has moves of their own.
type Player int8

// Positive values favour Left, and negative values Right.
const (
	PlayerLeft  Player = 1  // blue, in Hackenbush
	PlayerRight Player = -1 // red
)

// PartisanWins reports whether mover, moving first, wins a game whose value is a
// number, when a player with no move loses. At 0 whoever moves first loses.
// It takes O(1) time.
func PartisanWins(value Dyadic, mover Player) bool {
	return playerView("PartisanWins", value, mover).Sign() > 0
}

// playerView returns value with its sign such that more is better for player.
func playerView(caller string, value Dyadic, player Player) Dyadic {
	switch player {
	case PlayerLeft:
		return value
	case PlayerRight:
		return value.Neg()
	}
	panic(caller + ": a player is neither PlayerLeft nor PlayerRight")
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

// A PartisanSearch finds and remembers the values of a game in which Left and
// Right have different moves, a player with no move loses, and every position is
// a number: roughly, one in which nobody gains by having to move.
type PartisanSearch[S comparable] struct {
	engine      searchEngine[S] // a value is a place in numbers, or -1 for a position that is no number
	numbers     []Dyadic
	left, right Rule[S]
}

// NewPartisanSearch returns a search of the caller's rules, one for each player.
// Moves may split the game into a sum. Only finitely many positions may be in reach.
func NewPartisanSearch[S comparable](left, right Rule[S]) *PartisanSearch[S] {
	s := &PartisanSearch[S]{left: left, right: right}
	var firstRight []int // for each position on the line, where Right's moves begin
	both := func(from S, options *Options[S]) {
		left(from, options)
		firstRight = append(firstRight, len(options.ends))
		right(from, options)
	}
	var sums []Dyadic
	combine := func(options *Options[S], first int, values []int) int {
		lefts := firstRight[len(firstRight)-1] - first
		firstRight, sums = firstRight[:len(firstRight)-1], sums[:0]
		if len(values) > 0 && values[len(values)-1] < 0 {
			return -1
		}
		for i := first; i < len(options.ends); i++ {
			var sum Dyadic
			for range options.move(i) {
				sum, values = sum.Add(s.numbers[values[0]]), values[1:]
			}
			sums = append(sums, sum)
		}
		number, ok := SimplestNumber(sums[:lefts], sums[lefts:])
		if !ok {
			return -1
		}
		s.numbers = append(s.numbers, number)
		return len(s.numbers) - 1
	}
	s.engine = searchEngine[S]{caller: "PartisanSearch", rule: both, combine: combine, lazy: true}
	return s
}

// Value returns the value of the parts played side by side; PartisanWins tells the
// winner from it. It returns false if a part, or any position in reach of one, is
// not a number. It panics if it meets a cycle, or a value too large or fine for a
// Dyadic. It calls each rule at most once for each new position in reach, and looks
// up the positions listed in a hash table.
func (s *PartisanSearch[S]) Value(parts ...S) (Dyadic, bool) {
	var sum Dyadic
	for _, part := range parts {
		value := s.engine.value(part)
		if value < 0 {
			return Dyadic{}, false
		}
		sum = sum.Add(s.numbers[value])
	}
	return sum, true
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

// SimplestBetween returns the simplest number strictly between lo and hi: the
// integer nearest to 0 if there is one, else the fraction with the least
// denominator. It is the value of the game {lo | hi}.
// It needs lo < hi, panics if the result is too fine for a Dyadic, and takes O(1) time.
func SimplestBetween(lo, hi Dyadic) Dyadic {
	if !lo.Less(hi) {
		panic("SimplestBetween: lo is not less than hi")
	}
	if hi.Sign() <= 0 {
		return SimplestBetween(hi.Neg(), lo.Neg()).Neg()
	}
	if whole := simplestAbove(lo); whole.Less(hi) {
		return whole
	}
	// The rest lies in (lo.rest, top]. Keep top's bits down to the first
	// in which the two differ.
	top := (hi.rest - 1) & (dyadicOne - 1)
	if top == lo.rest {
		panic("SimplestBetween: the denominator overflows 64 bits")
	}
	below := bits.Len(uint(top^lo.rest)) - 1
	return Dyadic{lo.floor, top >> below << below}.checked()
}

// SimplestNumber returns the value of the game {left | right}, in which Left can
// move to the numbers left and Right to the numbers right: the simplest number
// above all of left and below all of right. Either may be empty. It returns false
// if there is no such number, so that the game is not one.
// It panics if the result does not fit a Dyadic, and takes linear time.
func SimplestNumber(left, right []Dyadic) (Dyadic, bool) {
	var lo, hi Dyadic
	for i, x := range left {
		if i == 0 || lo.Less(x) {
			lo = x
		}
	}
	for i, x := range right {
		if i == 0 || x.Less(hi) {
			hi = x
		}
	}
	switch {
	case len(left) == 0 && len(right) == 0:
		return Dyadic{}, true
	case len(right) == 0:
		return simplestAbove(lo), true
	case len(left) == 0:
		return simplestAbove(hi.Neg()).Neg(), true
	case lo.Less(hi):
		return SimplestBetween(lo, hi), true
	}
	return Dyadic{}, false
}

// simplestAbove returns the simplest number greater than x.
func simplestAbove(x Dyadic) Dyadic {
	if x.Sign() < 0 {
		return Dyadic{}
	}
	return Dyadic{floor: x.floor}.Add(Dyadic{floor: 1})
}

// sums: YFnIN ktiao T1bd0 qE0-X JwTuw UqJ-f _jWE3 FuCOm rbAxa 2XJvp 5LPte AxqJn 3sNWI WymyR EGAVr
// sums: SDmF4 ZtzPp e2tE5 fXIwI FKl4V 60qyu PbQdh SRl0D b-XAX eHi3Z K0sRC GPUPt G0vj8 un0Wj EPgTy
// sums: epRB- tPN5v 6CGi6 WSbhb ioOGn G-jlv TRE52 Wrwfg WU_As JlAgl jvpze XfcS3 iPNgv xW9qS LK2nv
// sums: hPbkT 6IHLe RB9qj fPOWz lUaWY zMUX_ PZx1a e33py I9Hsu 5quO0 8cuiM bQ7pR B3Piq 54Vun CCbd6
// sums: pEN6n 8aPxY w1jA1 aopcE ZEPNh NZ7d2 -5mv2 VZ1oW AvWwF qee3x _4mYj 7KKhn 0_hRh -HYoq Sr1hD
// sums: rPFrL O7wuo LFRg6 qSAK3 p1iWH UFr5v DStQS cmf_P V1J7a cZRGS V2Ryz d6aVZ oMI6d SiwRd oTY6o
// sums: cjOKd i11vg wT5H0 Y8x0r JFp1C O5mJI Kp5jL rB59x CFVuL Mv32i bfQJ5 WCbAh vQzZ5 yBEx3 2gpqN
// sums: mnuvm 0T_V7 3Cd7t OOo5H Zld0D XDZ0q qEUva AQ9m- 0G4QN FsEVp ncG1K MbLkb zpDuS hAsvK 8x3zb
// sums: Tp5Z2 TNTN2 TfZKD v34Tn 2kBNW TvFtY 08ugA P7wW7 QZzOz SfVtQ 7HpCb 5FZaj UtGxt jLIKJ fg1bd
// sums: mFHia ICUdV 4rZRl 7ewwr zIOmT gBGHW uMJpa yJGkt
// ==== Grundy snippets: end ====

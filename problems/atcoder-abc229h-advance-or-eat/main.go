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
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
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

// A Reader reads numbers, words and lines. Values are separated by any white
// space, Unicode's included; a leading byte-order mark and Ctrl-Z are ignored.
// It never waits for input beyond the end of the value asked for, so it is safe
// in interactive problems. Reading takes time in proportion to the bytes read.
//
// No method returns an error. On bad input the Reader prints one line on stderr,
// with what it expected, what it found and where, and exits with status 1.
type Reader struct {
	source io.Reader
	fail   func(message string) // it does not return
	// buf[pos:end] is unread, and buf[pos-1] is the last byte that was read.
	// A zero byte follows at buf[end], and readerWindow bytes always fit there.
	buf           []byte
	pos, end      int
	lines, column int // the line ends before buf[1], and the bytes since the last
	begun, ended  bool
	// buf lies in block, after a margin, except while a very long word or line is read.
	block [readerWindow + readerBlock + readerWindow]byte
	blank [256]bool  // which single bytes separate values
	keep  [24]uint64 // keep[8+n] masks a word down to the values of its last n digits
}

const (
	readerBlock  = 1 << 16
	readerWindow = 32
	readerCtrlZ  = 0x1a
)

// NewReader returns a Reader on source, which is usually os.Stdin.
func NewReader(source io.Reader) *Reader {
	r := &Reader{source: source, fail: readerExit, pos: 1, end: 1}
	r.buf = r.block[readerWindow:]
	r.buf[0] = '\n'
	for _, b := range " \t\n\v\f\r\x1a" {
		r.blank[b] = true
	}
	for n := 9; n < len(r.keep); n++ {
		r.keep[n] = r.keep[n-1]>>8 | 0x0f<<56
	}
	return r
}

// Word returns the next run of bytes without white space, however long.
func (r *Reader) Word() string {
	return r.text(r.token("a word", int(^uint(0)>>1)))
}

// Failf reports input that the program itself finds wrong, in the way that the
// Reader does: one line on stderr, and exit status 1. It does not return.
func (r *Reader) Failf(format string, args ...any) {
	line, _ := r.place(r.pos - 1)
	r.fail(fmt.Sprintf("bad input, read up to line %d: %s", line, fmt.Sprintf(format, args...)))
}

// has reports whether the byte offset places after pos exists, waiting for it if need be.
func (r *Reader) has(offset int) bool {
	return r.pos+offset < r.end || r.refill(offset)
}

// refill drops what has been read, and reads until has(offset) is decided.
func (r *Reader) refill(offset int) bool {
	if r.pos > 1 {
		line, column := r.place(r.pos)
		r.lines, r.column = line-1, column-1
		kept := r.buf[r.pos-1 : r.end]
		if len(kept) < readerBlock-1 {
			r.buf = r.block[readerWindow:]
		}
		r.pos, r.end = 1, copy(r.buf, kept)
		r.buf[r.end] = 0
	}
	for empty := 0; !r.ended && r.pos+offset >= r.end; {
		limit := readerBlock - 1
		if r.end >= limit { // only a very long word or line gets here
			limit += r.end
			r.buf = append(r.buf[:r.end], make([]byte, readerBlock+readerWindow)...)
		}
		n, err := r.source.Read(r.buf[r.end:limit])
		r.end += n
		r.buf[r.end] = 0
		if empty++; n > 0 {
			empty = 0
		} else if err == nil && empty > 100 {
			err = io.ErrNoProgress
		}
		if r.ended = err != nil; r.ended && err != io.EOF {
			r.fail("cannot read the input: " + err.Error())
		}
		if !r.begun {
			r.begun = true
			r.skipMark()
		}
	}
	return r.pos+offset < r.end
}

// skipMark deals with a byte-order mark at the start of the input.
func (r *Reader) skipMark() {
	switch {
	case r.startsWith("\xef\xbb\xbf"):
		r.end = r.pos + copy(r.buf[r.pos:], r.buf[r.pos+3:r.end])
		r.buf[r.end] = 0
	case r.startsWith("\xff\xfe"), r.startsWith("\xfe\xff"):
		r.fail("bad input at line 1: expected UTF-8 text, found UTF-16 (as PowerShell's > writes); save it as UTF-8")
	}
}

func (r *Reader) startsWith(prefix string) bool {
	for i := 0; i < len(prefix); i++ {
		if !r.has(i) || r.buf[r.pos+i] != prefix[i] {
			return false
		}
	}
	return true
}

// blankAt returns the length of the white space character at offset, or 0 if there is none.
func (r *Reader) blankAt(offset int) int {
	if !r.has(offset) {
		return 0
	}
	if b := r.buf[r.pos+offset]; r.blank[b] {
		return 1
	} else if b < utf8.RuneSelf {
		return 0
	}
	for !utf8.FullRune(r.buf[r.pos+offset:r.end]) && r.has(r.end-r.pos) {
		// The rest of the character is on its way.
	}
	if c, width := utf8.DecodeRune(r.buf[r.pos+offset : r.end]); unicode.IsSpace(c) {
		return width
	}
	return 0
}

// token consumes the next run of non-blank bytes, and returns it as a slice of
// buf. It rejects the end of the input, and a run of more than longest bytes.
func (r *Reader) token(expected string, longest int) []byte {
	for width := r.blankAt(0); width > 0; width = r.blankAt(0) {
		r.pos += width
	}
	length := 0
	for length <= longest && r.has(length) {
		if b := r.buf[r.pos+length]; (b <= ' ' || b >= utf8.RuneSelf) && r.blankAt(length) > 0 {
			break
		}
		length++
	}
	token := r.buf[r.pos : r.pos+length]
	if length == 0 || length > longest {
		r.reject(expected, token)
	}
	r.pos += length
	return token
}

// text copies a word or a line out of buf.
func (r *Reader) text(text []byte) string {
	if bytes.IndexByte(text, 0) >= 0 {
		r.reject("text", text)
	}
	return string(text)
}

// place returns the line and column of buf[i], counting from 1.
func (r *Reader) place(i int) (line, column int) {
	if i == 0 { // the one byte kept from before the last refill
		if r.column == 0 && r.lines > 0 {
			return r.lines, 0
		}
		return r.lines + 1, r.column
	}
	before := r.buf[1:i]
	ends := bytes.Count(before, []byte{'\n'})
	if ends == 0 {
		return r.lines + 1, r.column + i
	}
	return r.lines + ends + 1, len(before) - bytes.LastIndexByte(before, '\n')
}

// reject fails on found, a slice of buf that is empty at the end of the input.
func (r *Reader) reject(expected string, found []byte) {
	if len(found) == 0 {
		line, _ := r.place(r.end - 1)
		r.fail(fmt.Sprintf("bad input at line %d: expected %s, found the end of the input", line, expected))
	}
	const shown = 40
	what := fmt.Sprintf("%.*q", shown, found)
	if utf8.RuneCount(found) > shown {
		what += "..."
	}
	if bytes.IndexByte(found, 0) >= 0 {
		what += " (a zero byte, as in UTF-16: save the input as UTF-8)"
	}
	line, column := r.place(cap(r.buf) - cap(found))
	r.fail(fmt.Sprintf("bad input at line %d, column %d: expected %s, found %s", line, column, expected, what))
}

func readerExit(message string) {
	fmt.Fprintln(os.Stderr, message)
	os.Exit(1)
}

const (
	readerLongestNumber = 1 << 12 // bytes; anything longer is rejected unread
	readerBatch         = 960     // divisible by each of 1 to 6
)

// IntIn returns the next integer, which must be from lo to hi.
func (r *Reader) IntIn(lo, hi int) int {
	var one [1]int
	r.Fill(one[:], lo, hi)
	return one[0]
}

// Fill sets values to the next integers, which must be from lo to hi.
func (r *Reader) Fill(values []int, lo, hi int) {
	least := lo
	if least < 0 {
		least = 0
	}
	for done := 0; done < len(values); done++ {
		if least <= hi {
			if done += r.scan(values[done:], uint64(least), uint64(hi-least)); done == len(values) {
				return
			}
		}
		values[done] = r.unusualInt(lo, hi)
	}
}

// unusualInt reads what scan would not, and reports it if it is wrong.
func (r *Reader) unusualInt(lo, hi int) int {
	if start := r.pos; r.buf[start] == '-' && r.buf[start+1] >= '0' {
		var one [1]int
		if r.pos++; r.scan(one[:], 0, math.MaxInt) == 1 && lo <= -one[0] && -one[0] <= hi {
			return -one[0]
		}
		r.pos = start
	}
	token, size, negative := r.integer()
	value := int(size)
	if negative {
		value = -value
	}
	if size > 0 && (value < 0) != negative {
		r.reject("an integer that is not too large for an int64", token)
	}
	if value < lo || value > hi {
		r.reject(fmt.Sprintf("an integer from %d to %d", lo, hi), token)
	}
	return value
}

// integer consumes a token, and returns it with its absolute value and its sign.
func (r *Reader) integer() (token []byte, size uint64, negative bool) {
	token = r.token("an integer", readerLongestNumber)
	digits := token
	if negative = token[0] == '-'; negative || token[0] == '+' {
		digits = token[1:]
	}
	size, err := strconv.ParseUint(string(digits), 10, 64)
	if err != nil {
		if len(digits) == 0 || len(bytes.Trim(digits, "0123456789")) > 0 {
			r.reject("an integer", token)
		}
		r.reject("an integer that is not too large for 64 bits", token)
	}
	return token, size, negative
}

// scan is the fast path. It reads plain unsigned integers from least to least+span
// into values, and returns how many. It stops short at anything else, and since the
// zero byte after the buffered input is not a blank, at a token that may be unfinished.
// Positions in block fit 16 bits, and so need no bounds checks.
func (r *Reader) scan(values []int, least, span uint64) int {
	if len(r.buf) > readerBlock+readerWindow {
		return 0
	}
	count := r.scanShort(values, least, span)
	if count < len(values) {
		count += r.scanLong(values[count:], least, span)
	}
	return count
}

// scanShort is scan for up to nine digits.
func (r *Reader) scanShort(values []int, least, span uint64) int {
	pos, count := uint16(r.pos), 0
	for uint(count) < uint(len(values)) {
		var value uint64
		var end uint16
		word := r.word(pos, 0) ^ readerZeros
		if stops := readerAbove9(word) & readerTops; stops == 0 {
			value, end = readerEight(word), pos+8
			if digit := r.byteAt(end) - '0'; digit < 10 {
				value, end = value*10+uint64(digit), pos+9
			}
		} else if length := bits.TrailingZeros64(stops) / 8; length > 0 {
			end = pos + uint16(length)
			value = readerEight(r.word(end, -8) & r.keep[8+length])
		} else if r.blank[r.byteAt(pos)] {
			pos++
			continue
		} else {
			break
		}
		if !r.blank[r.byteAt(end)] || value-least > span {
			break
		}
		values[count] = int(value)
		pos, count = end+1, count+1
	}
	r.pos = int(pos)
	return count
}

// scanLong is scan for up to twenty digits. Up to fifteen, it does the same work for
// every length, which costs less than a branch that the processor cannot predict.
// Digits that do not fill a word are masked out of the word that ends with them.
func (r *Reader) scanLong(values []int, least, span uint64) int {
	pos := uint16(r.pos)
	for count := 0; uint(count) < uint(len(values)); {
		var value uint64
		first, second := readerAbove9(r.word(pos, 0)^readerZeros), readerAbove9(r.word(pos, 8)^readerZeros)
		if (first|second)&readerTops == 0 {
			value = readerEight(r.word(pos, 0)^readerZeros)*1e8 + readerEight(r.word(pos, 8)^readerZeros)
			extra := bits.TrailingZeros32(uint32(readerAbove9(r.word(pos, 16)^readerZeros))&0x80808080) / 8
			if value >= readerSafeBelow[extra] {
				return count
			}
			pos += 16 + uint16(extra)
			value = value*readerTens[extra] + readerFour(uint32(r.word(pos, -4)&r.keep[12+extra]))
		} else if first &= readerTops; first&0x80 == 0 {
			_, inSecond := bits.Sub64(first, 1, 0) // 1 if first is 0, found without a branch
			length := uint(bits.TrailingZeros64(first|1<<63|second&readerTops&-inSecond))/8 + uint(-inSecond&8)
			pos += uint16(length)
			value = readerEight(r.word(pos, -16)&r.keep[length])*1e8 + readerEight(r.word(pos, -8)&r.keep[8:][length])
		} else if r.blank[r.byteAt(pos)] {
			pos++
			continue
		}
		if !r.blank[r.byteAt(pos)] || value-least > span {
			return count
		}
		pos++
		values[count], r.pos = int(value), int(pos)
		count++
	}
	return len(values)
}

// byteAt returns buf[pos].
func (r *Reader) byteAt(pos uint16) byte { return r.block[readerWindow:][pos] }

// word returns the eight bytes at buf[pos+offset], the first lowest.
func (r *Reader) word(pos uint16, offset int) uint64 {
	return binary.LittleEndian.Uint64(r.block[readerWindow+offset:][pos : int(pos)+8])
}

const (
	readerZeros = 0x3030303030303030 // xor with this turns each digit into its value
	readerTops  = 0x8080808080808080
)

// For each number of digits that may follow the first sixteen: what they multiply those
// by, and below what value those are sure not to overflow.
var (
	readerTens      = [5]uint64{1, 10, 100, 1000, 10000}
	readerSafeBelow = [5]uint64{1e16, 1e16, 1e16, 1e16, math.MaxUint64 / 10000}
)

// readerAbove9 sets the top bit of the first byte of word that is above 9, and of none before it.
func readerAbove9(word uint64) uint64 { return word + 0x7676767676767676 | word }

// readerEight returns the number that eight digit values spell, by joining neighbours three times.
func readerEight(word uint64) uint64 {
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	word = word * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return word * (10000<<32 + 1) >> 32
}

// readerFour is readerEight for four digit values.
func readerFour(word uint32) uint64 {
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff
	return uint64(word * (100<<16 + 1) >> 16)
}

// A Writer buffers output. Nothing is sure to appear until Flush, so write
// `defer out.Flush()` at once. In an interactive problem, also call Flush after
// each query and before reading its reply, or both sides wait for ever.
//
// Writing takes time in proportion to the bytes written. If the output cannot be
// written, the Writer prints one line on stderr and exits with status 1.
type Writer struct {
	target io.Writer
	used   int
	// Both arrays have room for any 16-bit index, which so needs no bounds check.
	buf    [1<<16 + 8]byte
	digits [1 << 16]uint32 // 0000 to 9999, the first digit lowest; filled on first use
}

const (
	writerBlock = 1<<16 - 32 // beyond it, a number might not fit
	writerFew   = 1 << 10    // so many numbers always fit
	writerZeros = 0x3030303030303030
)

// NewWriter returns a Writer on target, which is usually os.Stdout.
func NewWriter(target io.Writer) *Writer {
	return &Writer{target: target}
}

// Byte writes b.
func (w *Writer) Byte(b byte) {
	if w.used >= writerBlock {
		w.Flush()
	}
	w.buf[w.used] = b
	w.used++
}

// Text writes s, with nothing after it.
func (w *Writer) Text(s string) {
	for {
		n := copy(w.buf[w.used:], s)
		if w.used, s = w.used+n, s[n:]; s == "" {
			return
		}
		w.Flush()
	}
}

// Line writes s and ends the line.
func (w *Writer) Line(s string) {
	w.Text(s)
	w.Byte('\n')
}

// Write writes p, so that fmt.Fprintf can print to w. The error is always nil.
func (w *Writer) Write(p []byte) (int, error) {
	w.Text(string(p))
	return len(p), nil
}

// Flush sends on all that has been written.
func (w *Writer) Flush() {
	if w.used == 0 {
		return
	}
	if _, err := w.target.Write(w.buf[:w.used]); err != nil {
		os.Stderr.WriteString("cannot write the output: " + err.Error() + "\n")
		os.Exit(1)
	}
	w.used = 0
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

// keep forgets all but the first n moves.
func (o *Options[S]) keep(n int) {
	o.parts, o.ends = o.parts[:o.start(n)], o.ends[:n]
	if len(o.points) > n {
		o.points = o.points[:n]
	}
}

// searchMemo is the engine of every search: a memoised depth-first walk that
// gives each position of type S a value of type V. It keeps its own stack, so a
// deep game costs a few words for each move listed along the current line of play.
type searchMemo[S comparable, V any] struct {
	caller string
	rule   Rule[S]
	// combine returns the value of the position whose moves are those of options
	// from number first on. known gives the values of their parts.
	combine func(first int) V
	// decides, if set, reports that one part with this value is all that combine
	// needs to see, so the parts after it are not searched.
	decides func(V) bool

	number  map[S]int // a position's place in values and solved
	values  []V
	solved  []bool
	line    []searchStep // the line of play being searched
	options Options[S]   // the moves of every position on the line
	found   []V          // in step with options.parts: their values, once known
}

// A searchStep is a position on the line of play.
type searchStep struct {
	number int
	first  int // its first move in options
	next   int // its first part whose value is not yet known
}

// known returns the values of the parts that move i leaves.
func (m *searchMemo[S, V]) known(i int) []V {
	return m.found[m.options.start(i):m.options.ends[i]]
}

// value returns the value of a position, and searches for it if it is new.
func (m *searchMemo[S, V]) value(position S) V {
	if len(m.line) > 0 {
		panic(m.caller + ": used by its own rule, or after a panic")
	}
	number, seen := m.number[position]
	if !seen {
		number = m.enter(position)
	}
	for len(m.line) > 0 {
		if step := &m.line[len(m.line)-1]; m.advance(step) {
			m.values[step.number], m.solved[step.number] = m.combine(step.first), true
			m.options.keep(step.first)
			m.found = m.found[:len(m.options.parts)]
			m.line = m.line[:len(m.line)-1]
			if len(m.line) > 0 {
				m.learn(&m.line[len(m.line)-1], m.values[step.number])
			}
		}
	}
	return m.values[number]
}

// enter puts a new position at the end of the line, and returns its number.
func (m *searchMemo[S, V]) enter(position S) int {
	if m.number == nil {
		m.number = map[S]int{}
	}
	var unknown V
	number := len(m.values)
	m.number[position] = number
	m.values, m.solved = append(m.values, unknown), append(m.solved, false)
	m.line = append(m.line, searchStep{number, len(m.options.ends), len(m.options.parts)})
	m.rule(position, &m.options)
	for len(m.found) < len(m.options.parts) {
		m.found = append(m.found, unknown)
	}
	return number
}

// advance looks up the parts of the last step. It reports whether that step has
// all it needs; if not, it has entered the first part that is new.
func (m *searchMemo[S, V]) advance(step *searchStep) bool {
	for step.next < len(m.options.parts) {
		part := m.options.parts[step.next]
		number, seen := m.number[part]
		if !seen {
			m.enter(part)
			return false
		}
		if !m.solved[number] {
			panic(fmt.Sprintf("%s: the game has a cycle through %v; put it in a Graph and use LoopyOutcomes, SmithGrundy or LoopyScores", m.caller, part))
		}
		m.learn(step, m.values[number])
	}
	return true
}

// learn records the value of the next part of the last step.
func (m *searchMemo[S, V]) learn(step *searchStep, value V) {
	m.found[step.next] = value
	step.next++
	if m.decides != nil && m.decides(value) {
		step.next = len(m.options.parts)
	}
}

// A PartisanSearch finds and remembers the values of a game in which Left and
// Right have different moves, a player with no move loses, and every position is
// a number: roughly, one in which nobody gains by having to move.
type PartisanSearch[S comparable] struct {
	memo        searchMemo[S, partisanValue]
	left, right Rule[S]
}

// A partisanValue is a number, or the mark of a position that has none.
type partisanValue struct {
	number Dyadic
	ok     bool
}

// NewPartisanSearch returns a search of the caller's rules, one for each player.
// Moves may split the game into a sum. Only finitely many positions may be in reach.
func NewPartisanSearch[S comparable](left, right Rule[S]) *PartisanSearch[S] {
	s := &PartisanSearch[S]{left: left, right: right}
	var firstRight []int // for each position on the line, where Right's moves begin
	s.memo.caller = "PartisanSearch"
	s.memo.rule = func(from S, options *Options[S]) {
		left(from, options)
		firstRight = append(firstRight, len(options.ends))
		right(from, options)
	}
	s.memo.decides = func(value partisanValue) bool { return !value.ok }
	var sums []Dyadic
	s.memo.combine = func(first int) partisanValue {
		lefts := firstRight[len(firstRight)-1] - first
		firstRight, sums = firstRight[:len(firstRight)-1], sums[:0]
		for i := first; i < len(s.memo.options.ends); i++ {
			var sum Dyadic
			for _, value := range s.memo.known(i) {
				if !value.ok {
					return partisanValue{}
				}
				sum = sum.Add(value.number)
			}
			sums = append(sums, sum)
		}
		number, ok := SimplestNumber(sums[:lefts], sums[lefts:])
		return partisanValue{number, ok}
	}
	return s
}

// Value returns the value of the parts played side by side; PartisanWins tells the
// winner from it. It returns false if a part, or any position in reach of one, is
// not a number. It panics if it meets a cycle, or a value too large or fine for a
// Dyadic. It calls each rule at most once for each new position in reach, looks up
// the positions listed in a map, and does not recurse.
func (s *PartisanSearch[S]) Value(parts ...S) (Dyadic, bool) {
	var sum Dyadic
	for _, part := range parts {
		value := s.memo.value(part)
		if !value.ok {
			return Dyadic{}, false
		}
		sum = sum.Add(value.number)
	}
	return sum, true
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

// sums: YFnIN ktiao T1bd0 qE0-X Gm1hI AgjlV 4MkZp _jWE3 2ysEQ fTWMR L32g0 JiN42 gWchS KuJ01 nTUOQ
// sums: tCQxT zvjKQ rHqVm lDYI2 vEpAS 9gpIZ 4zQk1 4Tvte 4xpd9 R1BI9 Ryipr qxczS uDm4x TSyfn eg0zI
// sums: M3N97 tpo3K eHi3Z zhYkG 2yK2j LLIWX jL4hP eWUsF sgQyl yDSyT 9KL_R 8ljT0 2wPkR Mdcmq CEhkt
// sums: xMV2_ Ay3pN FsJ6D z7Wpq ULvhA E4k8Q iHyiy vSJ0w 0He7q Dvi7_ tPN5v 22Lg2 Yi8cA fYqF3 VQCp2
// sums: H3mjH 6hq4O XfcS3 iPNgv tQvA5 wDopT xW9qS 39Gwx hPbkT 8T-AM RB9qj fPOWz lUaWY N4Wnw PZx1a
// sums: e33py I9Hsu 5quO0 8cuiM bQ7pR B3Piq 54Vun CCbd6 pEN6n 8aPxY w1jA1 aopcE ZEPNh NZ7d2 -5mv2
// sums: VZ1oW AvWwF qee3x _4mYj 7KKhn 0_hRh -HYoq Sr1hD rPFrL O7wuo LFRg6 qSAK3 p1iWH UFr5v DStQS
// sums: cmf_P V1J7a cZRGS oMI6d SiwRd mIv7Y 0zhdX O5mJI M-4qT Go6al _wHRQ rB59x CGgC2 K_rpo Z1ta_
// sums: mqJ4c Tc7J9 IxCfF q6r-y TfZKD QzgvV F_efc 2ITnZ 2kBNW ueg7J rB_aa _gpsf 4rZRl 7ewwr zIOmT
// sums: gBGHW uMJpa yJGkt
// ==== Grundy snippets: end ====

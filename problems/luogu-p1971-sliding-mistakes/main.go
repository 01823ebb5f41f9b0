// Rabbit and Egg (NOI 2011 兔兔与蛋蛋游戏; Luogu P1971, BZOJ 2437).
//
// A board of white (O) and black (X) pieces has one gap. The opener slides a white piece
// into it, the other player a black one, and a player with no move loses. In the record
// of a game, which of the opener's moves turned a win into a loss?
//
// The gap never returns to a cell: after an even number of moves, the piece there is
// the other player's. Count the gap as black, and it walks between opposite colours,
// which is vertex geography on a bipartite graph. O(nm * (k + sqrt(nm))) time.
package main

//judge:url https://www.luogu.com.cn/problem/P1971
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
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxCells = 40000 // the statement has 1600, and the time is quadratic

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()

	height := in.IntIn(1, maxCells)
	width := in.IntIn(1, maxCells/height)
	var board []byte
	for i := 0; i < height; i++ {
		row := in.Word()
		if len(row) != width || strings.Trim(row, "OX.") != "" {
			in.Failf("expected a row of %d cells, each O, X or a dot, found %.20q", width, row)
		}
		board = append(board, row...)
	}
	if gaps := bytes.Count(board, []byte(".")); gaps != 1 {
		in.Failf("expected one gap, found %d", gaps)
	}
	g := NewGraph(len(board), 2*len(board))
	for v, cell := range board {
		if v%width > 0 && (cell == 'O') != (board[v-1] == 'O') {
			g.Add(v-1, v)
		}
		if v >= width && (cell == 'O') != (board[v-width] == 'O') {
			g.Add(v-width, v)
		}
	}
	rounds, gaps := in.IntIn(0, maxCells), []int{bytes.IndexByte(board, '.')}
	for i := 0; i < 2*rounds; i++ {
		row, column := in.IntIn(1, height)-1, in.IntIn(1, width)-1
		v, gap, piece := row*width+column, gaps[i], "OX"[i%2]
		if down, across := row-gap/width, column-gap%width; down*down+across*across != 1 || board[v] != piece {
			in.Failf("expected a cell with %c beside the gap, found %d %d", piece, row+1, column+1)
		}
		board[gap], board[v], gaps = piece, '.', append(gaps, v)
	}
	wins := BipartiteGeographyReplay(g, gaps)
	var mistakes []int
	for round := 0; round < rounds; round++ {
		if wins[2*round] && wins[2*round+1] {
			mistakes = append(mistakes, round+1)
		}
	}
	out.Ints(len(mistakes))
	out.IntLines(mistakes...)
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

// Ints writes values as one line, with a space between them.
func (w *Writer) Ints(values ...int) {
	w.numbers(values, true, ' ')
	if len(values) > 0 {
		w.used--
	}
	w.Byte('\n')
}

// IntLines writes each of values on a line of its own.
func (w *Writer) IntLines(values ...int) {
	w.numbers(values, true, '\n')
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

// numbers writes each of values and then the byte after; the last one stays in
// the buffer. Unless signed is set, a value stands for the uint64 with its bits.
func (w *Writer) numbers(values []int, signed bool, after byte) {
	if w.digits[0] == 0 {
		if w.used+len(values) < writerFew {
			w.formatFew(values, signed, after)
			return
		}
		w.digits[0] = writerZeros >> 32
		for i := uint32(1); i < 1e4; i++ {
			w.digits[i] = w.digits[i/10]>>8 | ('0'+i%10)<<24
		}
	}
	for len(values) > 0 {
		if w.used >= writerBlock {
			w.Flush()
		}
		values = values[w.format(values, signed, after):]
	}
}

// formatFew does the work of numbers while the output is too short to repay the table of digits.
func (w *Writer) formatFew(values []int, signed bool, after byte) {
	text := w.buf[:w.used]
	for _, value := range values {
		if signed {
			text = append(strconv.AppendInt(text, int64(value), 10), after)
		} else {
			text = append(strconv.AppendUint(text, uint64(value), 10), after)
		}
	}
	w.used = len(text)
}

// format does the work of numbers until the block is full, and returns how many values it took.
func (w *Writer) format(values []int, signed bool, after byte) int {
	at := uint(w.used)
	for i, value := range values {
		if at >= writerBlock {
			w.used = int(at)
			return i
		}
		x := uint64(value)
		if value < 0 && signed {
			w.buf[at] = '-'
			x, at = -x, at+1
		}
		if x < 1e8 {
			at = w.leading(at, w.eight(x))
		} else {
			high := x / 1e8
			if x -= high * 1e8; high < 1e8 {
				at = w.leading(at, w.eight(high))
			} else {
				top := high / 1e8
				at = w.leading(at, uint64(w.digits[uint16(top)])<<32|writerZeros)
				at = w.whole(at, w.eight(high-top*1e8))
			}
			at = w.whole(at, w.eight(x))
		}
		w.buf[uint16(at)] = after
		at++
	}
	w.used = int(at)
	return len(values)
}

// eight returns x, which is below 10^8, as eight digits, the first in the low byte.
func (w *Writer) eight(x uint64) uint64 {
	high := x * 109951163 >> 40 // x/10000, in this range
	return uint64(w.digits[uint16(high)]) | uint64(w.digits[uint16(x-high*1e4)])<<32
}

// whole stores eight digits at buf[at], and returns where they end.
func (w *Writer) whole(at uint, digits uint64) uint {
	at = uint(uint16(at))
	binary.LittleEndian.PutUint64(w.buf[at:at+8], digits)
	return at + 8
}

// leading is whole without the leading zeros. The last digit always stays.
func (w *Writer) leading(at uint, digits uint64) uint {
	zeros := uint(bits.TrailingZeros64(digits^writerZeros|1<<56)) & 56
	return w.whole(at, digits>>zeros) - zeros/8
}

// A graphAdjacency holds a list for each vertex, all in one array.
type graphAdjacency struct {
	start []int32 // the list of v is items[start[v]:start[v+1]]
	items []int32
}

// of returns the list of vertex v.
func (a *graphAdjacency) of(v int32) []int32 {
	return a.items[a.start[v]:a.start[v+1]]
}

// graphGroup counting-sorts items 0..count-1 into lists, keeping their order.
// For each, place returns whose list it is in and what to store there.
func graphGroup(vertices, count int, place func(i int) (vertex, item int32)) *graphAdjacency {
	start, items := make([]int32, vertices+1), make([]int32, count)
	for i := 0; i < count; i++ {
		vertex, _ := place(i)
		start[vertex]++
	}
	for v := 1; v <= vertices; v++ {
		start[v] += start[v-1]
	}
	// Each start[v] is now the end of its list, and moves back as the list fills.
	for i := count - 1; i >= 0; i-- {
		vertex, item := place(i)
		start[vertex]--
		items[start[vertex]] = item
	}
	return &graphAdjacency{start, items}
}

// BipartiteGeographyOutcomes solves vertex geography, for every starting vertex, on
// an undirected graph with no odd cycle, such as a grid: the players take turns to
// move a token along an edge to a vertex that it has never been on, and a player
// with no move loses. It finds the two sides by itself.
//
// wins[v] reports whether the player to move wins when the token starts on v, which
// is when every largest matching covers v. mate is such a matching, with -1 for no
// mate: the winner, first or second, wins by always moving from v to mate[v].
// It takes O((vertices + edges) * sqrt(vertices)) time.
func BipartiteGeographyOutcomes(g *Graph) (wins []bool, mate []int) {
	near := graphNeighbours(g)
	side := bipartiteSides("BipartiteGeographyOutcomes", near)
	mate = matchingGreedy(near)
	depth, queue := make([]int32, g.vertices), make([]int32, 0, g.vertices)
	for bipartiteLayers(near, side, 1, mate, depth, queue) {
		bipartiteAugment(near, mate, depth)
	}
	// A largest matching can miss just the vertices that have a layer, on either side.
	wins = make([]bool, g.vertices)
	for v := range wins {
		wins[v] = depth[v] == 0
	}
	bipartiteLayers(near, side, -1, mate, depth, queue)
	for v := range wins {
		wins[v] = wins[v] && depth[v] == 0
	}
	return wins, mate
}

// bipartiteSides gives each vertex the side 1 or -1, so that every edge joins the two.
func bipartiteSides(caller string, near *graphAdjacency) []int8 {
	side := make([]int8, len(near.start)-1)
	queue := make([]int32, 0, len(side))
	for root := range side {
		if side[root] != 0 {
			continue
		}
		side[root], queue = 1, append(queue[:0], int32(root))
		for i := 0; i < len(queue); i++ {
			v := queue[i]
			for _, w := range near.of(v) {
				if side[w] == side[v] {
					panic(caller + ": the graph has an odd cycle or a loop; use GeographyOutcomes")
				}
				if side[w] == 0 {
					side[w], queue = -side[v], append(queue, w)
				}
			}
		}
	}
	return side
}

// bipartiteLayers sets depth to 1 on the unmatched vertices of one side, to d+1 on
// the mates of the neighbours of depth d, and to 0 elsewhere. It reports whether it
// met an unmatched vertex of the other side, so that the matching can grow.
func bipartiteLayers(near *graphAdjacency, side []int8, from int8, mate []int, depth, queue []int32) bool {
	for v := range depth {
		if depth[v] = 0; side[v] == from && mate[v] < 0 {
			depth[v], queue = 1, append(queue, int32(v))
		}
	}
	grows := false
	for i := 0; i < len(queue); i++ {
		v := queue[i]
		for _, w := range near.of(v) {
			if u := mate[w]; u < 0 {
				grows = true
			} else if depth[u] == 0 {
				depth[u], queue = depth[v]+1, append(queue, int32(u))
			}
		}
	}
	return grows
}

// bipartiteAugment is a phase of Hopcroft and Karp's algorithm: it flips disjoint
// paths that go down the layers to an unmatched vertex, until none is left.
func bipartiteAugment(near *graphAdjacency, mate []int, depth []int32) {
	type step struct{ vertex, tried int32 }
	var path []step
	for root := range depth {
		if depth[root] == 1 {
			path = append(path, step{int32(root), 0})
		}
		for len(path) > 0 {
			last := &path[len(path)-1]
			choices := near.of(last.vertex)
			if int(last.tried) == len(choices) {
				path = path[:len(path)-1]
				continue
			}
			u := mate[choices[last.tried]]
			last.tried++
			if u < 0 {
				for _, s := range path {
					w := near.of(s.vertex)[s.tried-1]
					mate[s.vertex], mate[w] = int(w), int(s.vertex)
				}
				path = path[:0]
			} else if int(depth[u]) == len(path)+1 {
				depth[u] = 0 // One visit in a phase is enough.
				path = append(path, step{int32(u), 0})
			}
		}
	}
}

// BipartiteGeographyReplay judges a whole game of BipartiteGeographyOutcomes. The token
// starts on path[0] and goes along path, which must follow edges and repeat no vertex.
// wins[i] reports whether the player to move wins once it has reached path[i]; so the
// move from there threw a win away if wins[i] and wins[i+1] are both true. It takes
// O((vertices + edges) * (sqrt(vertices) + len(path))) time.
func BipartiteGeographyReplay(g *Graph, path []int) (wins []bool) {
	near := graphNeighbours(g)
	bipartiteSides("BipartiteGeographyReplay", near)
	gone := replayVisited(near, path)
	rest := &Graph{vertices: g.vertices}
	for _, e := range g.edges {
		if !gone[e.from] && !gone[e.to] {
			rest.edges = append(rest.edges, e)
		}
	}
	_, mate := BipartiteGeographyOutcomes(rest)
	// Go back in time. The mover wins when every largest matching covers the token's
	// vertex, which is when putting that vertex back makes the matching grow.
	wins = make([]bool, len(path))
	for i := len(path) - 1; i >= 0; i-- {
		gone[path[i]] = false
		wins[i] = replayAugment(near, gone, mate, path[i])
	}
	return wins
}

// replayVisited checks a path, and returns which vertices are on it.
func replayVisited(near *graphAdjacency, path []int) []bool {
	visited := make([]bool, len(near.start)-1)
	for i, v := range path {
		if v < 0 || v >= len(visited) || visited[v] {
			panic("BipartiteGeographyReplay: the path repeats a vertex, or has one that does not exist")
		}
		joined := i == 0
		for _, w := range near.of(int32(v)) {
			joined = joined || int(w) == path[i-1]
		}
		if !joined {
			panic("BipartiteGeographyReplay: a step of the path follows no edge")
		}
		visited[v] = true
	}
	return visited
}

// replayAugment flips an alternating path from the unmatched vertex start to another
// unmatched one, avoiding those that are gone. It reports whether there was one.
func replayAugment(near *graphAdjacency, gone []bool, mate []int, start int) bool {
	from := make([]int32, len(mate)) // one more than the vertex that found this one
	for queue, i := []int32{int32(start)}, 0; i < len(queue); i++ {
		for _, w := range near.of(queue[i]) {
			if gone[w] || from[w] != 0 {
				continue
			}
			if from[w] = queue[i] + 1; mate[w] >= 0 {
				queue = append(queue, int32(mate[w]))
				continue
			}
			for free := int(w); free >= 0; {
				v := int(from[free]) - 1
				freed := mate[v]
				mate[v], mate[free], free = free, v, freed
			}
			return true
		}
	}
	return false
}

// A Graph is a list of edges between vertices that count from 0. Edges are
// numbered in the order in which they were added, so a weight or a colour goes
// in a slice beside the graph. Games on undirected graphs ignore direction.
// It takes 8 bytes for each edge.
type Graph struct {
	vertices int
	edges    []graphEdge
}

type graphEdge struct{ from, to int32 }

// graphLimit keeps vertex numbers, and both ends of every edge, within an int32.
const graphLimit = math.MaxInt32 / 2

// NewGraph returns a graph with the given number of vertices and no edges yet.
// It has room for edges of them, and grows if more are added. Both counts must
// be from 0 to 2^30-1.
func NewGraph(vertices, edges int) *Graph {
	if vertices < 0 || vertices > graphLimit || edges < 0 || edges > graphLimit {
		panic("NewGraph: a count is outside 0..2^30-1")
	}
	return &Graph{vertices: vertices, edges: make([]graphEdge, 0, edges)}
}

// Add adds an edge, in amortised O(1) time. Loops and repeats are allowed.
func (g *Graph) Add(from, to int) {
	if uint(from) >= uint(g.vertices) || uint(to) >= uint(g.vertices) {
		panic("Graph.Add: no such vertex (they count from 0)")
	}
	g.edges = append(g.edges, graphEdge{int32(from), int32(to)})
}

// matchingGreedy returns a matching to start from: each vertex's mate, or -1. It
// serves vertices with only one free neighbour first, which is never a mistake, so
// on a forest the matching is already a largest one. It takes linear time.
func matchingGreedy(near *graphAdjacency) []int {
	mate := make([]int, len(near.start)-1)
	free := make([]int32, len(mate)) // edges to unmatched vertices
	var urgent []int32
	for v := range mate {
		mate[v], free[v] = -1, int32(len(near.of(int32(v))))
		if free[v] == 1 {
			urgent = append(urgent, int32(v))
		}
	}
	for next := int32(0); int(next) < len(mate); {
		v := next
		if last := len(urgent) - 1; last >= 0 {
			v, urgent = urgent[last], urgent[:last]
		} else {
			next++
		}
		for _, w := range near.of(v) {
			if mate[v] >= 0 || mate[w] >= 0 || w == v {
				continue
			}
			mate[v], mate[w] = int(w), int(v)
			for _, end := range [2]int32{v, w} {
				for _, u := range near.of(end) {
					if free[u]--; free[u] == 1 {
						urgent = append(urgent, u)
					}
				}
			}
		}
	}
	return mate
}

// graphNeighbours lists, for each vertex, the other ends of its edges, whichever
// way they point. A loop is listed twice.
func graphNeighbours(g *Graph) *graphAdjacency {
	return graphGroup(g.vertices, 2*len(g.edges), func(i int) (int32, int32) {
		e := g.edges[i/2]
		if i%2 == 0 {
			return e.from, e.to
		}
		return e.to, e.from
	})
}

// sums: YFnIN ktiao T1bd0 qE0-X Gm1hI AgjlV 4MkZp _jWE3 2ysEQ fTWMR L32g0 JiN42 gWchS KuJ01 nTUOQ
// sums: tCQxT zvjKQ rHqVm lDYI2 vEpAS 9gpIZ 4zQk1 4Tvte 4xpd9 R1BI9 Ryipr qxczS uDm4x TSyfn eg0zI
// sums: M3N97 tpo3K eHi3Z zhYkG 2yK2j LLIWX jL4hP eWUsF sgQyl yDSyT 9KL_R 8ljT0 2wPkR Mdcmq CEhkt
// sums: xMV2_ Ay3pN FsJ6D z7Wpq ULvhA E4k8Q iHyiy vSJ0w 0He7q Dvi7_ tPN5v 22Lg2 Yi8cA fYqF3 VQCp2
// sums: H3mjH 6hq4O XfcS3 iPNgv dwSAc hBz18 qYN-c 3qZna tQvA5 wDopT xW9qS 39Gwx RB9qj fPOWz lUaWY
// sums: N4Wnw -AjTf mTQfK sd04U 73APc SE94g OnJbb Ix4ez Yj9Qv VZ2PW rn4rI uwZ1l DQOvk xR7fn C6cHV
// sums: l_vgZ P4MBB xrQYD DmhPg 5R81X 1O1-V OMdp2 ZuTfa eTxkS DL2X9 93uGm WdUA_ 1aGiD 82pMc 4-Aqd
// sums: wT-Ov 3ALKK NvsaT I-X1J VcRDA pqqoo F0otE aC2GO FiuM5 J3iaD D8ixc ch6kp 67qsL uKGmK UWsTu
// sums: OpxLu
// ==== Grundy snippets: end ====

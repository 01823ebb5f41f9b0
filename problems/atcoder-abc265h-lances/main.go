// No-capture Lance Game (AtCoder ABC265 Ex).
//
// Each of H rows of W cells holds a piece of each player. The opener's slide left and the
// other's right, and no piece passes another. Count the set-ups that the opener wins,
// modulo 998244353.
//
// A row is a nimber if its pieces face each other, and otherwise an integer. The opener
// wins if the integers' sum is positive, or is 0 while the nimbers do not cancel. Positive
// and negative sums are equally many, so only the sum 0 needs counting: it is a coefficient
// of a polynomial's H-th power, once for each Walsh-Hadamard mask. O(H W^3) time.
package main

//judge:url https://atcoder.jp/contests/abc265/tasks/abc265_h
//judge:time 10s
//judge:memory 1024MiB

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"math/bits"
	"os"
	"sort"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxRows  = 80000
	maxWidth = 64
)

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()

	h, w, mod := in.IntIn(1, maxRows), in.IntIn(2, maxWidth), NewModulus(998244353)
	rows, span := rowValues(w), w-2 // No integer or nimber exceeds span in size.
	masks, inverses := 1<<bits.Len(uint(span)), inversesUpTo(h*span, mod)
	level, lost := 0, 0   // the set-ups with sum 0, and those with xor 0 too
	ways := map[int]int{} // by the weight of 0, which alone depends on the mask
	for mask := 0; mask < masks; mask++ {
		weights := make([]int, 2*span+1)
		for _, row := range rows {
			number, _, star, _ := row.Plain()
			integer, _ := number.Fraction()
			weights[span+integer] += 1 - 2*(bits.OnesCount(uint(star&mask))%2)
		}
		zero := weights[span]
		if _, ok := ways[zero]; !ok {
			ways[zero] = middleOfPower(weights, h, inverses, mod)
		}
		if mask == 0 {
			level = ways[zero]
		}
		lost = mod.Add(lost, mod.Mul(ways[zero], mod.Inv(masks)))
	}
	notNegative := mod.Mul(mod.Pow(len(rows), h)+level, mod.Inv(2))
	out.Ints(mod.Sub(notNegative, lost))
}

// rowValues returns the value of each set-up of one row, with the opener as Left.
func rowValues(w int) (rows []ShortGame) {
	var value [maxWidth][maxWidth]ShortGame
	for l := 0; l < w; l++ {
		for r := w - 1; r >= 0; r-- {
			if l == r {
				continue
			}
			var left, right []ShortGame
			for to := l - 1; to >= 0 && to != r; to-- {
				left = append(left, value[to][r])
			}
			for to := r + 1; to < w && to != l; to++ {
				right = append(right, value[l][to])
			}
			value[l][r] = NewShortGame(left, right)
			rows = append(rows, value[l][r])
		}
	}
	return rows
}

// middleOfPower returns the middle coefficient of q = f^h. Each follows from those before,
// since f q' = h f' q. The coefficients of f are small, and f[0] is 1 unless it is alone.
func middleOfPower(f []int, h int, inverses []int, mod Modulus) int {
	q := make([]int, len(f)/2*h+1)
	q[0] = mod.Pow(f[0], h)
	for n := 1; n < len(q); n++ {
		sum, moment := 0, 0
		for i := 1; i < len(f) && i <= n; i++ {
			term := f[i] * q[n-i]
			sum, moment = sum+term, moment+i*term
		}
		q[n] = mod.Sub(mod.Mul(mod.Mul(moment, h+1), inverses[n]), sum)
	}
	return q[len(q)-1]
}

func inversesUpTo(n int, mod Modulus) []int {
	inverses, prime := []int{0, 1}, mod.Value()
	for i := 2; i <= n; i++ {
		inverses = append(inverses, mod.Mul(prime-prime/i, inverses[prime%i]))
	}
	return inverses
}

// ==== Grundy snippets, format 1: begin ====
// Copied by sync. To keep an edit, move that declaration above this block.

//lint:file-ignore U1000 Not all of a snippet may be in use.

const _ int = 1 << 62 // the snippets need a 64-bit int

// A Modulus does arithmetic modulo a number chosen at run time. Its methods take
// any ints, negative ones too, and return a value from 0 to the modulus less one.
// All but Pow and Inv take O(1) time. Make one with NewModulus.
type Modulus struct {
	value      uint64
	reciprocal uint64 // (2^64-1) / value, which turns a division into a product
}

// NewModulus returns the arithmetic modulo m, for m from 1 to 2^62, prime or not.
func NewModulus(m int) Modulus {
	if m < 1 || m > 1<<62 {
		panic("NewModulus: the modulus is outside 1..2^62")
	}
	return Modulus{value: uint64(m), reciprocal: ^uint64(0) / uint64(m)}
}

// Value returns the modulus.
func (m Modulus) Value() int { return int(m.value) }

// remainder returns x modulo m, by Barrett's method.
func (m Modulus) remainder(x uint64) uint64 {
	// The estimate of the quotient is exact or one too small.
	quotient, _ := bits.Mul64(x, m.reciprocal)
	x -= quotient * m.value
	if x >= m.value {
		x -= m.value
	}
	return x
}

// Reduce returns x modulo m.
func (m Modulus) Reduce(x int) int {
	if uint64(x) >= m.value {
		if x %= int(m.value); x < 0 {
			x += int(m.value)
		}
	}
	return x
}

// Add returns a+b modulo m.
func (m Modulus) Add(a, b int) int {
	sum := m.Reduce(a) + m.Reduce(b) - int(m.value)
	return sum + sum>>63&int(m.value)
}

// Sub returns a-b modulo m.
func (m Modulus) Sub(a, b int) int {
	difference := m.Reduce(a) - m.Reduce(b)
	return difference + difference>>63&int(m.value)
}

// Mul returns a*b modulo m. It is fastest when both are from 0 to 2^32-1.
func (m Modulus) Mul(a, b int) int {
	if uint64(a|b) < 1<<32 && m.value != 0 {
		return int(m.remainder(uint64(a) * uint64(b)))
	}
	high, low := bits.Mul64(uint64(m.Reduce(a)), uint64(m.Reduce(b)))
	_, rest := bits.Div64(high, low, m.value)
	return int(rest)
}

// Pow returns x to the power exponent modulo m, taking 0^0 as 1.
// The exponent must not be negative. It takes O(log exponent) time.
func (m Modulus) Pow(x, exponent int) int {
	if exponent < 0 {
		panic("Modulus.Pow: the exponent is negative")
	}
	power := m.Reduce(1)
	for ; exponent > 0; exponent >>= 1 {
		if exponent&1 == 1 {
			power = m.Mul(power, x)
		}
		x = m.Mul(x, x)
	}
	return power
}

// Inv returns the y for which x*y is 1 modulo m. It panics if x and m have a
// common factor. It takes O(log m) time.
func (m Modulus) Inv(x int) int {
	// Euclid's algorithm, with a = x*timesA and b = x*timesB modulo m throughout.
	a, timesA, b, timesB := int(m.value), 0, m.Reduce(x), 1
	for b != 0 {
		quotient := a / b
		a, timesA, b, timesB = b, timesB, a-quotient*b, timesA-quotient*timesB
	}
	if a != 1 {
		panic("Modulus.Inv: the number shares a factor with the modulus")
	}
	return m.Reduce(timesA)
}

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

// NewDyadic returns numerator/denominator. The denominator must be a power of two.
func NewDyadic(numerator, denominator int) Dyadic {
	if denominator < 1 || denominator&(denominator-1) != 0 {
		panic("NewDyadic: the denominator is not a power of two")
	}
	shift := bits.TrailingZeros(uint(denominator))
	return Dyadic{numerator >> shift, numerator & (denominator - 1) << (dyadicBits - shift)}.checked()
}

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

// A ShortGame is the value of any partisan game that must end, in which a player with
// no move loses. It is kept in canonical form, so == compares values and it can be a map
// key. The zero value is 0.
//
// A value is plain if it is a number plus ups plus a nimber. Plain values of any size
// are added and compared in O(1) time. Other forms, and all that is learnt of them, stay
// in one table for good, so only one goroutine may use them at a time. Methods recurse as
// deep as these forms go, and panic if a sum or difference of their numbers is no Dyadic.
type ShortGame struct {
	number    Dyadic // Left's stop: the number that best play reaches if Left opens
	ups, star int
	form      *shortGameForm // what is added to number, unless the value is plain
}

// A shortGameForm serves all the values that differ from it by a number.
// Side 0 is Left, and side 1 is Right.
type shortGameForm struct {
	serial   int // from 1, in order of making
	options  [2][]ShortGame
	stop     Dyadic // Right's; Left's is 0
	matches  [2]map[ShortGame]shortGameGaps
	sums     map[ShortGame]ShortGame
	negative ShortGame // 0 until it is known
}

// shortGameGaps are the hardest head start of a rival that a form is known to match,
// and the easiest that it is known not to.
type shortGameGaps struct {
	pass, fail     Dyadic
	passed, failed bool
}

func (g ShortGame) serial() int {
	if g.form == nil {
		return 0
	}
	return g.form.serial
}

// stop returns the number that best play reaches if side opens.
func (g ShortGame) stop(side int) Dyadic {
	if g.form == nil || side == 0 {
		return g.number
	}
	return g.number.Add(g.form.stop)
}

// shortGameShifted returns games with x added to each.
func shortGameShifted(games []ShortGame, x Dyadic) []ShortGame {
	games = append([]ShortGame(nil), games...)
	for i := range games {
		games[i].number = games[i].number.Add(x)
	}
	return games
}

// shortGameAhead reports whether side prefers x to y.
func shortGameAhead(x, y Dyadic, side int) bool {
	return x != y && x.Less(y) == (side == 1)
}

// The forms made so far: how many, and which, by the hash of their options.
var (
	shortGameCount int
	shortGameTable map[uint][]ShortGame
)

// NewShortGame returns the value of {left | right}, in which Left can move to any of left
// and Right to any of right. Either may be empty. It takes linear time for a number from
// plain options, or a nimber from nimbers. Otherwise it compares the options in pairs,
// and the replies to them with the game. A nimber *n in those can cost O(n^2) time.
func NewShortGame(left, right []ShortGame) ShortGame {
	number, stops, ok := shortGameSimplest(left, right)
	if ok {
		return ShortGame{number: number}
	}
	left, right = shortGameShifted(left, stops[0].Neg()), shortGameShifted(right, stops[0].Neg())
	g := ShortGame{star: shortGameMex(left)}
	if g.star < 0 || g.star != shortGameMex(right) {
		g = shortGameCanonical(left, right, stops[1].Add(stops[0].Neg()))
	}
	g.number = stops[0]
	return g
}

// shortGameSimplest returns the simplest number that no option matches, which is then
// the value of the game. If there is none, the game has these stops.
func shortGameSimplest(left, right []ShortGame) (number Dyadic, stops [2]Dyadic, ok bool) {
	var barred [2]bool // whether an option matches the stop itself
	for side, options := range [2][]ShortGame{left, right} {
		for i, option := range options {
			if stop := option.stop(1 - side); i == 0 || shortGameAhead(stop, stops[side], side) {
				stops[side], barred[side] = stop, false
			}
			barred[side] = barred[side] || option.matches(ShortGame{number: stops[side]}, side)
		}
	}
	if len(left) > 0 && len(right) > 0 && !stops[0].Less(stops[1]) {
		return stops[0], stops, stops[0] == stops[1] && !barred[0] && !barred[1]
	}
	for side, stop := range stops {
		if _, denominator := stop.Fraction(); !barred[side] {
			// This lets the stop in, and otherwise only numbers that are less simple.
			stops[side] = stop.Add(NewDyadic(2*side-1, denominator))
		}
	}
	switch {
	case len(right) == 0:
		return simplestAbove(stops[0]), stops, true
	case len(left) == 0:
		return simplestAbove(stops[1].Neg()).Neg(), stops, true
	}
	return SimplestBetween(stops[0], stops[1]), stops, true
}

// shortGameMex returns the mex of options, or -1 unless they are all nimbers.
func shortGameMex(options []ShortGame) (mex int) {
	seen := make([]bool, len(options)+1)
	for _, option := range options {
		if option != (ShortGame{star: option.star}) {
			return -1
		}
		if option.star < len(seen) {
			seen[option.star] = true
		}
	}
	for seen[mex] {
		mex++
	}
	return mex
}

// shortGameCanonical returns {left | right}, which is no number and has the stops 0 and stop.
func shortGameCanonical(left, right []ShortGame, stop Dyadic) ShortGame {
	g := ShortGame{form: &shortGameForm{serial: shortGameCount + 1, options: [2][]ShortGame{left, right}, stop: stop}}
	left, right = g.simplified(0), g.simplified(1)
	g.form.options = [2][]ShortGame{left, right}
	hash := shortGameHash(left) - 2*shortGameHash(right)
	// These are the only plain values whose canonical forms could look like g.
	plain := []ShortGame{
		{star: len(left)},
		{ups: right[0].ups + 1, star: right[0].star ^ 1},
		{ups: left[0].ups - 1, star: left[0].star ^ 1},
	}
	for _, h := range append(plain, shortGameTable[hash]...) {
		if g.matches(h, 0) && g.matches(h, 1) {
			return h
		}
	}
	if shortGameCount++; shortGameTable == nil {
		shortGameTable = map[uint][]ShortGame{}
	}
	shortGameTable[hash] = append(shortGameTable[hash], g)
	return g
}

// simplified returns side's options, with none dominated and the reversible ones bypassed.
func (g ShortGame) simplified(side int) []ShortGame {
	options := g.form.options[side]
	for bypassed := true; bypassed; {
		best := shortGameBest(options, side)
		options, bypassed = nil, false
		for _, option := range best {
			if reply := option.matchingMove(g, 1-side); reply != nil {
				options, bypassed = append(options, reply.moves(side, g)...), true
			} else {
				options = append(options, option)
			}
		}
	}
	return options
}

// shortGameBest returns, once each, the options to which side prefers no other.
func shortGameBest(options []ShortGame, side int) (best []ShortGame) {
next:
	for _, option := range options {
		kept := best[:0]
		for _, other := range best {
			if other.matches(option, side) {
				continue next // Then option beats none of best, which is intact.
			}
			if !option.matches(other, side) {
				kept = append(kept, other)
			}
		}
		best = append(kept, option)
	}
	return best
}

// shortGameHash returns a hash of options that does not depend on their order.
func shortGameHash(options []ShortGame) (sum uint) {
	for _, g := range options {
		hash := uint(1)
		for _, field := range [...]int{g.number.floor, g.number.rest, g.ups, g.star, g.serial()} {
			hash = (hash ^ hash>>32 ^ uint(field)) * 0x9e3779b97f4a7c15
		}
		sum += hash
	}
	return sum
}

// Less reports whether g < h, at the cost of LessEq.
func (g ShortGame) Less(h ShortGame) bool {
	return g != h && h.matches(g, 0)
}

// matches reports whether g is at least as good as h for side.
func (g ShortGame) matches(h ShortGame, side int) bool {
	if g.serial() < h.serial() { // The newer form keeps the answer.
		g, h, side = h, g, 1-side
	}
	switch {
	case g.form == h.form && g.number == h.number:
		ups := (g.ups - h.ups) * (1 - 2*side)
		return g == h || ups > 1 || ups == 1 && g.star^h.star != 1
	case shortGameAhead(h.number, g.number, side) || shortGameAhead(h.stop(1), g.stop(1), side):
		return false
	case g.form == h.form || shortGameAhead(g.stop(1-side), h.stop(side), side):
		return true
	}
	gap, rival := h.number.Add(g.number.Neg()), h
	g.number, h.number, rival.number = Dyadic{}, gap, Dyadic{}
	known := g.form.matches[side][rival]
	switch {
	case known.passed && !shortGameAhead(gap, known.pass, side):
		return true
	case known.failed && !shortGameAhead(known.fail, gap, side):
		return false
	}
	result := g.matchingMove(h, 1-side) == nil && h.matchingMove(g, side) == nil
	if result {
		known.passed, known.pass = true, gap
	} else {
		known.failed, known.fail = true, gap
	}
	if g.form.matches[side] == nil {
		g.form.matches[side] = map[ShortGame]shortGameGaps{}
	}
	g.form.matches[side][rival] = known
	return result
}

// matchingMove returns a move of side's in g that matches h, or nil.
func (g ShortGame) matchingMove(h ShortGame, side int) *ShortGame {
	moves := g.moves(side, h)
	for i := range moves {
		if moves[i].matches(h, side) {
			return &moves[i]
		}
	}
	return nil
}

// moves returns the options of side that matter beside rival. Those of a number never
// do, as nobody need move in one while there is another game. Those of a nimber end with
// the first that compares with a rival that is not plain: no later one does the other way.
func (g ShortGame) moves(side int, rival ShortGame) (moves []ShortGame) {
	sign, nimbers := 1-2*side, g.star
	switch ups := g.ups * sign; {
	case g.form != nil:
		return shortGameShifted(g.form.options[side], g.number)
	case ups < 0:
		return []ShortGame{{number: g.number, ups: g.ups + sign, star: g.star ^ 1}}
	case ups == 1 && g.star == 1: // ^* is {0,*|0}.
		nimbers = 2
	case ups > 0:
		nimbers = 1
	}
	for k := 0; k < nimbers; k++ {
		move := ShortGame{number: g.number, star: k}
		moves = append(moves, move)
		if rival.form != nil && (rival.matches(move, 0) || rival.matches(move, 1)) {
			break
		}
	}
	return moves
}

// Plain returns g as a number plus ups plus the nimber *star, or false if it is no such
// sum. Downs are negative ups. It takes O(1) time.
func (g ShortGame) Plain() (number Dyadic, ups, star int, ok bool) {
	if g.form != nil {
		return Dyadic{}, 0, 0, false
	}
	return g.number, g.ups, g.star, true
}

// String returns g in the usual notation, such as -3/8, *2, ^*, 1v3 (one plus three downs)
// or {2|-1/2}. It spells out every line of play, which may be exponentially many.
func (g ShortGame) String() string {
	if g.form == nil {
		text := shortGameTerm("^", g.ups) + shortGameTerm("v", -g.ups) + shortGameTerm("*", g.star)
		if text == "" || g.number.Sign() != 0 {
			return g.number.String() + text
		}
		return text
	}
	var sides [2]string
	for side, options := range g.form.options {
		var texts []string
		for _, option := range shortGameShifted(options, g.number) {
			texts = append(texts, option.String())
		}
		sort.Slice(texts, func(i, j int) bool { return texts[j] != "0" && (texts[i] == "0" || texts[i] < texts[j]) })
		sides[side] = strings.Join(texts, ",")
	}
	return "{" + sides[0] + "|" + sides[1] + "}"
}

func shortGameTerm(symbol string, n int) string {
	switch {
	case n < 1:
		return ""
	case n == 1:
		return symbol
	}
	return symbol + strconv.Itoa(n)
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

// simplestAbove returns the simplest number greater than x.
func simplestAbove(x Dyadic) Dyadic {
	if x.Sign() < 0 {
		return Dyadic{}
	}
	return Dyadic{floor: x.floor}.Add(Dyadic{floor: 1})
}

// sums: YFnIN ktiao T1bd0 qE0-X 7Jj_G ek8cS Z4_qd n5diy olvZl vKISq 6ZLAJ GWCqy 8jx-v nZrGv mDi40
// sums: k3kHr NqVVG kOaAd SPati ankBp JhW3x nXU4H BX8-2 BPLKp Gm1hI AgjlV 4MkZp _jWE3 2ysEQ KuJ01
// sums: nTUOQ tCQxT zvjKQ rHqVm lDYI2 vEpAS 9gpIZ 4zQk1 4Tvte 4xpd9 qxczS uDm4x TSyfn eg0zI M3N97
// sums: tpo3K eHi3Z zhYkG 2yK2j LLIWX jL4hP eWUsF sgQyl yDSyT 9KL_R 8ljT0 2wPkR Mdcmq CEhkt xMV2_
// sums: Ay3pN FsJ6D z7Wpq ULvhA E4k8Q iHyiy vSJ0w 0He7q Dvi7_ tPN5v 22Lg2 Yi8cA fYqF3 VQCp2 H3mjH
// sums: 6hq4O XfcS3 iPNgv dwSAc hBz18 tQvA5 wDopT xW9qS 39Gwx RB9qj fPOWz lUaWY N4Wnw -AjTf mTQfK
// sums: sd04U 73APc SE94g OnJbb Ix4ez Yj9Qv VZ2PW rn4rI uwZ1l DQOvk PZx1a e33py I9Hsu 5quO0 NPuOs
// sums: Iiyll 8cuiM bQ7pR B3Piq 54Vun CCbd6 pEN6n 8aPxY w1jA1 aopcE ZEPNh NZ7d2 -5mv2 VZ1oW AvWwF
// sums: syMk1 kPQSg 05Zn6 -KpFf eV4Oj NuSVa 79wyQ c4WpW faSZZ db2us VyTs7 q2Pwj BOg3z To6yg O_qSU
// sums: LH1eP ZLOtI -9I04 1Pa6c g8kDO mwyoO _Rz2E an7aU 6A0Gg 2mibL piDzd 7ecqJ oK-K4 qsfSw PlQ1q
// sums: hIxl- WFe1w ZkcqC s83ZR 5crpq skjv4 _4B5k UNhQZ MDE38 geyWv Cu5AD sC1aY 4rZRl 7ewwr uMJpa
// sums: yJGkt
// ==== Grundy snippets: end ====

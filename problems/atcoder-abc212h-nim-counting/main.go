// Nim Counting (AtCoder ABC212 H).
//
// Count the lists of 1 to N heaps, with sizes from a set A of K numbers, that the
// opener wins at Nim, modulo 998244353.
//
// There are K + K^2 + ... + K^N lists, and a Walsh-Hadamard transform counts the
// losing ones. O(max A log max A + K log N) time.
package main

//judge:url https://atcoder.jp/contests/abc212/tasks/abc212_h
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
	"unicode"
	"unicode/utf8"
)

const (
	maxHeaps = 1<<63 - 1
	maxSize  = 1<<22 - 1
)

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()

	n, k := in.IntIn(1, maxHeaps), in.IntIn(0, maxSize)
	sizes, mod := in.IntsIn(k, 0, maxSize), NewModulus(998244353)
	all := mod.Mul(k, GeometricSum(k, n, mod))
	out.Ints(mod.Sub(all, ZeroXorLists(sizes, 1, n, mod)))
}

// ==== Grundy snippets, format 1: begin ====
// Copied by sync. To keep an edit, move that declaration above this block.

//lint:file-ignore U1000 Not all of a snippet may be in use.

const _ int = 1 << 62 // the snippets need a 64-bit int

// GeometricSum returns 1 + ratio + ... + ratio^(terms-1), for any modulus.
// Terms must not be negative. It takes O(log terms) time.
func GeometricSum(ratio, terms int, m Modulus) int {
	if terms < 0 {
		panic("GeometricSum: the number of terms is negative")
	}
	// With k the bits of terms read so far, sum has k terms and power is ratio^k.
	sum, power := 0, 1
	for bit := bits.Len(uint(terms)) - 1; bit >= 0; bit-- {
		sum, power = m.Mul(sum, power+1), m.Mul(power, power)
		if terms>>bit&1 == 1 {
			sum, power = m.Add(sum, power), m.Mul(power, ratio)
		}
	}
	return sum
}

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

// walshWiden prepares to divide by n, since the transform done twice multiplies by its
// length. Modulo an odd m, that is to multiply by scale. An even m has no 1/n, so the
// work is done modulo m*n, where a multiple of n stays one and can be divided exactly.
func walshWiden(caller string, n int, m Modulus) (wide Modulus, scale int) {
	if m.Value()%2 == 1 {
		return m, m.Inv(n)
	}
	if m.Value() > 1<<62/n {
		panic(caller + ": the modulus is even, and times the transform's length exceeds 2^62")
	}
	return NewModulus(m.Value() * n), 1
}

// walshExact is the transform with no modulus. It does two levels in each pass, and
// finishes each quarter before the next, so that the work stays in the cache.
func walshExact(v []int) {
	switch len(v) {
	case 1:
	case 2:
		v[0], v[1] = v[0]+v[1], v[0]-v[1]
	case 8:
		a, b, c, d := walshFour(v[0], v[1], v[2], v[3])
		e, f, g, h := walshFour(v[4], v[5], v[6], v[7])
		v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7] = a+e, b+f, c+g, d+h, a-e, b-f, c-g, d-h
	case 16:
		for i := 0; i < 16; i += 4 {
			v[i], v[i+1], v[i+2], v[i+3] = walshFour(v[i], v[i+1], v[i+2], v[i+3])
		}
		for i := 0; i < 4; i++ {
			v[i], v[i+4], v[i+8], v[i+12] = walshFour(v[i], v[i+4], v[i+8], v[i+12])
		}
	default:
		n := len(v) / 4
		a, b, c, d := v[:n], v[n:][:n], v[2*n:][:n], v[3*n:][:n]
		walshExact(a)
		walshExact(b)
		walshExact(c)
		walshExact(d)
		for i := range a {
			a[i], b[i], c[i], d[i] = walshFour(a[i], b[i], c[i], d[i])
		}
	}
}

// walshFour is the transform of four values.
func walshFour(a, b, c, d int) (int, int, int, int) {
	a, b, c, d = a+b, a-b, c+d, c-d
	return a + c, b + d, a - c, b - d
}

// ZeroXorLists returns how many ordered lists of shortest to longest heaps have xor
// 0, when each heap is any entry of sizes: the losing positions of Nim on those
// sizes. Sizes must be from 0 to 2^30-1, and 0 <= shortest <= longest must hold. Let n
// be the least power of two above 3 and every size. Any odd modulus serves, and an even
// one up to 2^62/n, since the work is then done modulo n times as much. It takes O(n)
// memory and O(n log n + len(sizes) * log longest) time.
func ZeroXorLists(sizes []int, shortest, longest int, m Modulus) int {
	all := 0
	for _, size := range sizes {
		all |= size
	}
	if uint(all) >= 1<<30 || shortest < 0 || shortest > longest {
		panic("ZeroXorLists: need sizes in 0..2^30-1, and 0 <= shortest <= longest")
	}
	// The lists of length k number the mean of the k-th powers of the transform.
	// Its entries lie within len(sizes) of 0, so equal ones share one power.
	n := 4 << bits.Len(uint(all/4))
	wide, scale := walshWiden("ZeroXorLists", n, m)
	copies := zeroXorSpectrum(sizes, n)
	total := 0
	for i, times := range copies {
		if x := i - len(sizes); times > 0 {
			powers := wide.Mul(wide.Pow(x, shortest), 1+wide.Mul(x, GeometricSum(x, longest-shortest, wide)))
			total = wide.Add(total, wide.Mul(times, powers))
		}
	}
	return wide.Mul(total, scale) / (wide.Value() / m.Value())
}

// zeroXorSpectrum takes the Walsh-Hadamard transform, of length n, of how often each
// size occurs. It returns how many entries equal x, at index x+len(sizes).
func zeroXorSpectrum(sizes []int, n int) []int {
	// The transform only adds and subtracts, so small entries can share an int, each
	// in a lane of its own. The lowest bits of a size give its sign in each lane.
	lanes := 4
	for 2*len(sizes)>>(64/lanes) != 0 {
		lanes /= 2
	}
	width := 64 / lanes
	var signs [4]int
	for low := 0; low < lanes; low++ {
		for lane := 0; lane < lanes; lane++ {
			signs[low] += (1 - 2*(bits.OnesCount(uint(low&lane))%2)) << (lane * width)
		}
	}
	packed, lowBits := make([]int, n/lanes), bits.Len(uint(lanes-1))
	for _, size := range sizes {
		packed[size>>lowBits] += signs[size&(lanes-1)]
	}
	walshExact(packed)
	copies, bias, mask := make([]int, 2*len(sizes)+1), len(sizes)*signs[0], uint(1)<<width-1
	for _, entry := range packed {
		rest := uint(entry + bias) // now no lane is negative, so none borrows from the next
		for lane := 0; lane < lanes; lane++ {
			copies[rest&mask]++
			rest >>= width & 63
		}
	}
	return copies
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

// IntsIn returns the next n integers, which must be from lo to hi.
// A count that is negative or above 2^30 is reported as bad input.
func (r *Reader) IntsIn(n, lo, hi int) []int {
	if n < 0 || n > 1<<30 {
		r.Failf("expected a count from 0 to %d, found %d", 1<<30, n)
	}
	// Beyond this many, memory is taken only as the input bears the count out.
	const trusted = 1 << 24
	if n > trusted {
		values := r.IntsIn(n/2, lo, hi)
		values = append(make([]int, 0, n), values...)[:n]
		r.Fill(values[n/2:], lo, hi)
		return values
	}
	values := make([]int, n)
	r.Fill(values, lo, hi)
	return values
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

// sums: YFnIN ktiao T1bd0 qE0-X _wbY9 ly65f 7Jj_G ek8cS Z4_qd n5diy olvZl vKISq 6ZLAJ GWCqy 8jx-v
// sums: nZrGv mDi40 k3kHr NqVVG kOaAd SPati ankBp JhW3x nXU4H BX8-2 BPLKp Ch-nh vV4_B D5m1E wZcuX
// sums: p1XDo deRR5 MBxdk mOsFD Ids1n el9V9 Gm1hI AgjlV 4MkZp _jWE3 2ysEQ JiN42 gWchS KuJ01 nTUOQ
// sums: tCQxT zvjKQ rHqVm lDYI2 vEpAS 9gpIZ 4zQk1 4Tvte 4xpd9 qxczS uDm4x TSyfn eg0zI M3N97 tpo3K
// sums: eHi3Z zhYkG 6eOqN qdZB7 2yK2j LLIWX jL4hP eWUsF sgQyl yDSyT 9KL_R 8ljT0 2wPkR Mdcmq CEhkt
// sums: xMV2_ Ay3pN FsJ6D z7Wpq ULvhA E4k8Q iHyiy vSJ0w 0He7q Dvi7_ tPN5v 22Lg2 Yi8cA fYqF3 VQCp2
// sums: H3mjH 6hq4O XfcS3 iPNgv dwSAc hBz18 tQvA5 wDopT xW9qS 39Gwx RB9qj fPOWz lUaWY N4Wnw -AjTf
// sums: mTQfK sd04U 73APc SE94g OnJbb Ix4ez Yj9Qv VZ2PW rn4rI uwZ1l DQOvk
// ==== Grundy snippets: end ====

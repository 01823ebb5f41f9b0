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

// sums: YFnIN ktiao T1bd0 qE0-X _wbY9 ly65f 7Jj_G ek8cS Z4_qd n5diy olvZl vKISq 6ZLAJ GWCqy 8jx-v
// sums: nZrGv mDi40 k3kHr NqVVG kOaAd SPati ankBp JhW3x nXU4H BX8-2 BPLKp Ch-nh vV4_B D5m1E wZcuX
// sums: p1XDo deRR5 MBxdk mOsFD Ids1n el9V9 JwTuw UqJ-f _jWE3 FuCOm rbAxa 2XJvp 5LPte AxqJn EGAVr
// sums: SDmF4 ZtzPp e2tE5 fXIwI FKl4V 60qyu PbQdh SRl0D b-XAX eHi3Z K0sRC Lws8z gjOWw GPUPt G0vj8
// sums: un0Wj EPgTy epRB- tPN5v 6CGi6 WSbhb ioOGn JlAgl jvpze XfcS3 iPNgv tQvA5 zmRdB xW9qS LK2nv
// sums: RB9qj fPOWz lUaWY zMUX_ dwSAc dlD3P cfV4A 7BOvP RA-xw 3NL8j nfD0w TgbaW kEAk1 R6pIg
// ==== Grundy snippets: end ====

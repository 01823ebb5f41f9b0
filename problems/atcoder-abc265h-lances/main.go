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
// sums: k3kHr NqVVG kOaAd SPati ankBp JhW3x nXU4H BX8-2 BPLKp JwTuw UqJ-f _jWE3 FuCOm rbAxa 2XJvp
// sums: 5LPte AxqJn EGAVr SDmF4 ZtzPp e2tE5 fXIwI FKl4V 60qyu PbQdh SRl0D b-XAX eHi3Z K0sRC GPUPt
// sums: G0vj8 un0Wj EPgTy epRB- tPN5v 6CGi6 WSbhb ioOGn JlAgl jvpze XfcS3 iPNgv tQvA5 zmRdB xW9qS
// sums: LK2nv RB9qj fPOWz lUaWY zMUX_ dwSAc dlD3P cfV4A 7BOvP RA-xw 3NL8j nfD0w TgbaW kEAk1 R6pIg
// sums: PZx1a e33py I9Hsu 5quO0 NPuOs Iiyll 8cuiM bQ7pR B3Piq 54Vun CCbd6 pEN6n 8aPxY w1jA1 aopcE
// sums: ZEPNh NZ7d2 -5mv2 VZ1oW AvWwF syMk1 kPQSg 05Zn6 -KpFf eV4Oj NuSVa 79wyQ c4WpW faSZZ db2us
// sums: VyTs7 q2Pwj BOg3z To6yg O_qSU LH1eP ZLOtI -9I04 1Pa6c g8kDO mwyoO _Rz2E an7aU 6A0Gg 2mibL
// sums: piDzd 7ecqJ oK-K4 qsfSw PlQ1q hIxl- WFe1w ZkcqC s83ZR 5crpq skjv4 _4B5k UNhQZ MDE38 geyWv
// sums: Cu5AD sC1aY 4rZRl 7ewwr uMJpa yJGkt
// ==== Grundy snippets: end ====

// Toads and Frogs (清华集训 2017 福若格斯; Luogu P4225).
//
// Given m boards that play can reach from LL_RR, count the subsets whose sum is won by
// Left, by Right, by the opener and by the second player, modulo 998244353.
//
// A board is worth 0, 1, 1/2, up, a negative of those, or star. The numbers decide unless
// they cancel; then the ups do, except that a star is confused with up to one. Taking a
// negative board is like leaving out a positive one, so each total of a random subset is
// a count of heads in coin tosses, less a constant. O(m) time for each case.
package main

//judge:url https://www.luogu.com.cn/problem/P4225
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
	"sort"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxCases  = 1000000
	maxBoards = 10000000 // in a case
	prime     = 998244353
)

var (
	values  = map[string]ShortGame{}
	inverse []uint64 // of the factorials
)

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()

	value("LL_RR")
	in.Int() // the test's number
	for cases := in.IntIn(0, maxCases); cases > 0; cases-- {
		copies, m := map[string]int{}, 0
		for n := in.IntIn(0, maxBoards); n > 0; n-- {
			board := in.Word()
			g, ok := values[board]
			if !ok {
				in.Failf("found %.20q, expected a board in reach of LL_RR", board)
			}
			count := in.IntIn(0, maxBoards-m)
			copies[g.String()] += count
			m += count
		}
		prepare(m)
		out.Ints(outcomes(copies, power(2, m))...)
	}
}

func value(board string) ShortGame {
	if _, ok := values[board]; !ok {
		var sides [2][]ShortGame
		for i, move := range [][2]string{{"L_", "_L"}, {"LR_", "_RL"}, {"_R", "R_"}, {"_LR", "RL_"}} {
			if after := strings.Replace(board, move[0], move[1], 1); after != board {
				sides[i/2] = append(sides[i/2], value(after))
			}
		}
		values[board] = NewShortGame(sides[0], sides[1])
	}
	return values[board]
}

// outcomes returns the four answers: the chance of each outcome, times subsets.
func outcomes(copies map[string]int, subsets uint64) (answers []int) {
	ones, halves := copies["1"]+copies["-1"], copies["1/2"]+copies["-1/2"]
	less, level := compare(ones, halves, 2*copies["-1"]+copies["-1/2"])
	type outcome [2]bool // whether the sum is >= 0, and <= 0
	chances := map[outcome]uint64{{true, false}: 2*prime + 1 - less - level, {false, true}: less}

	downs, stars := copies["v"], []int{0}
	if copies["*"] > 0 {
		stars, level = []int{0, 1}, level*power(2, prime-2)%prime
	}
	n := downs + copies["^"]
	fewer := [6]uint64{1: below(n, downs-1) * scale(n) % prime, 5: 1} // than i-2 ups
	for i := 0; i < 5; i++ {
		if 0 < i && i < 4 {
			fewer[i+1] = (fewer[i] + weight(n, downs+i-2)%prime*scale(n)) % prime
		}
		for _, star := range stars {
			chances[outcome{i-2 >= 2*star, i-2 <= -2*star}] += (prime + fewer[i+1] - fewer[i]) * level % prime
		}
	}
	for _, o := range []outcome{{true, false}, {false, true}, {false, false}, {true, true}} {
		answers = append(answers, int(chances[o]%prime*subsets%prime))
	}
	return answers
}

// compare returns the chances of 2i+j < target and of 2i+j = target, for i heads
// among a coins and j among b.
func compare(a, b, target int) (uint64, uint64) {
	i, j := a, target-2*a
	if j < 0 {
		i, j = target/2, target%2
	}
	var less, level total
	inv := inverse
	for fewer := below(b, j); i >= 0 && j < b; i, j = i-1, j+2 {
		first, second := inv[i]*inv[a-i], inv[j]*inv[b-j]
		less, level = less.plus(first, fewer), level.plus(first, second)
		fewer += second + inv[j+1]*inv[b-j-1] - fewer>>63*(8*prime*prime)
	}
	// From this i down, every sum falls short, unless it has this i and j = b.
	last := weight(a, i) % prime * (weight(b, j) % prime)
	less, level = less.plus(below(a, i+1), below(b, b+1)).plus(last, prime-1), level.plus(last, 1)
	both := scale(a) * scale(b) % prime
	return less.reduced() * both % prime, level.reduced() * both % prime
}

// weight(n, k) * scale(n) is the chance of k heads among n coins.
func weight(n, k int) uint64 {
	if uint(k) > uint(n) {
		return 0
	}
	return inverse[k] * inverse[n-k]
}

func scale(n int) uint64 { return power(below(n, n+1), prime-2) }

// below returns the weight of fewer than k heads.
func below(n, k int) uint64 {
	if 2*k > n+1 {
		return (power(2, n)*inverse[n] + prime - below(n, n+1-k)) % prime
	}
	sum := uint64(0)
	for i := 0; i < k; i++ {
		sum += inverse[i]*inverse[n-i] - sum>>63*(8*prime*prime)
	}
	return sum % prime
}

// A total has 128 bits, so that a long sum of products needs little reducing.
type total struct{ high, low uint64 }

func (t total) plus(x, y uint64) total {
	high, low := bits.Mul64(x, y)
	low, carry := bits.Add64(t.low, low, 0)
	high, _ = bits.Add64(t.high, high, carry)
	return total{high - high>>63*(prime<<33), low}
}

func (t total) reduced() uint64 { return bits.Rem64(t.high, t.low, prime) }

func power(x uint64, n int) uint64 {
	if n == 0 {
		return 1
	}
	return power(x*x%prime, n/2) * [2]uint64{1, x}[n%2] % prime
}

// prepare makes inverse reach index n.
func prepare(n int) {
	if n < len(inverse) {
		return
	}
	inverse = make([]uint64, n+1+len(inverse))
	x := uint64(1)
	for i := 1; i < len(inverse); i++ {
		x = x * uint64(i) % prime
	}
	x = power(x, prime-2)
	for i := len(inverse) - 1; i >= 0; i-- {
		inverse[i], x = x, x*uint64(i)%prime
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

// sums: YFnIN ktiao T1bd0 qE0-X JwTuw UqJ-f _jWE3 FuCOm rbAxa 2XJvp 5LPte AxqJn 3sNWI WymyR EGAVr
// sums: SDmF4 ZtzPp e2tE5 fXIwI FKl4V 60qyu PbQdh SRl0D b-XAX hdF3_ unDcD eHi3Z K0sRC GPUPt G0vj8
// sums: un0Wj EPgTy epRB- tPN5v 6CGi6 WSbhb ioOGn G-jlv TRE52 Wrwfg WU_As JlAgl jvpze XfcS3 iPNgv
// sums: tQvA5 zmRdB xW9qS LK2nv RB9qj fPOWz lUaWY zMUX_ dwSAc dlD3P cfV4A 7BOvP RA-xw 3NL8j nfD0w
// sums: TgbaW kEAk1 R6pIg PZx1a e33py I9Hsu 5quO0 NPuOs Iiyll 8cuiM bQ7pR B3Piq 54Vun CCbd6 pEN6n
// sums: 8aPxY w1jA1 aopcE ZEPNh NZ7d2 -5mv2 VZ1oW AvWwF syMk1 kPQSg 05Zn6 -KpFf eV4Oj NuSVa 79wyQ
// sums: c4WpW faSZZ db2us VyTs7 q2Pwj BOg3z To6yg O_qSU LH1eP ZLOtI -9I04 1Pa6c g8kDO mwyoO _Rz2E
// sums: an7aU 6A0Gg 2mibL piDzd 7ecqJ oK-K4 qsfSw PlQ1q hIxl- WFe1w ZkcqC s83ZR 5crpq skjv4 _4B5k
// sums: geyWv Cu5AD sC1aY 4rZRl 7ewwr uMJpa yJGkt
// ==== Grundy snippets: end ====

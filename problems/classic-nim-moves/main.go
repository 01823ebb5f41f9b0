// Winning Moves in Nim. No judge hosts it; the format is this project's.
//
// Count the winning first moves from n heaps of Nim.
//
// A winning move makes the xor of the heaps 0. There is one such move for each heap
// that has the highest 1 bit of the xor. O(n) time.
package main

//judge:time 1s
//judge:memory 64MiB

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
	maxHeaps = 2e7
	maxSize  = 1<<63 - 1
)

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()

	heaps := make([]int, in.IntIn(0, maxHeaps))
	in.Fill(heaps, 0, maxSize)
	out.Ints(NimWinningMoves(heaps))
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

// Fill sets values to the next integers, which must be from lo to hi.
func (r *Reader) Fill(values []int, lo, hi int) {
	for done := 0; done < len(values); {
		values[done] = r.IntIn(lo, hi)
		done++
		if lo >= 0 {
			done += readerScan(r, values[done:], uint64(lo), uint64(hi))
		} else if r.signed {
			done += readerScan(r, values[done:], lo, hi)
		} else {
			done += readerScan(r, values[done:], 0, uint64(hi))
		}
	}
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

// A scanner's N is int if numbers may have a minus sign, and otherwise uint64.
// It is compiled once for each, so input without signs does not pay for them.
type readerWord interface{ int | uint64 }

// A readerText is a view of the Reader's buffer. Any 16-bit index fits, and so needs no bounds check.
type readerText [1<<16 + 64]byte

const (
	readerMargin = 24          // the scanners load from up to this far before a number,
	readerLimit  = 1<<16 - 128 // and from well beyond its end
	readerFew    = 16          // fewer numbers than this do not repay a scan
)

// readerScan reads buffered integers from lo to hi into values, until one is unusual, and returns how many.
func readerScan[N, T readerWord](r *Reader, values []T, lo, hi N) (count int) {
	base := r.pos - readerMargin
	if last := cap(r.buf) - len(readerText{}); base > last {
		base = last
	}
	limit := len(r.buf) - 1 - base
	if limit > readerLimit {
		limit = readerLimit
	}
	if len(values) < readerFew || base < 0 || r.pos-base >= limit {
		return 0
	}
	// For as long as the scan lasts, a zero byte stands at its limit, where it stops every scanner.
	text := (*readerText)(r.buf[base:cap(r.buf)])
	hidden := text[limit]
	text[limit] = 0
	pos := uint16(r.pos - base)
	for before, n := -1, 0; count > before; {
		before = count
		n, pos = readerScanShort(text, pos, values[count:], lo, hi)
		count += n
		n, pos = readerScanLong(text, pos, values[count:], lo, hi)
		count += n
		rest := values[count:]
		if count-before > 64 && len(rest) > 1 { // after so many alike, expect only one exception
			rest = rest[:1]
		}
		n, pos = readerScanMixed(text, pos, rest, lo, hi)
		count += n
	}
	text[limit], r.pos = hidden, base+int(pos)
	return count
}

// word returns the eight bytes from offset after at, the first lowest.
func (t *readerText) word(at uint16, offset int) uint64 {
	return binary.LittleEndian.Uint64(t[offset:][at : int(at)+8])
}

// readerMinus returns 1 if N has signs and there is a minus at pos, and otherwise 0. It compiles to no branch.
func readerMinus[N readerWord](text *readerText, pos uint16) (minus uint16) {
	if hasSigns := ^N(0) < 0; !hasSigns {
		return 0
	}
	if text[pos] == '-' {
		minus = 1
	}
	return minus
}

// readerKeep[16+n] masks a word down to the values of its last n digits, for n from -16 to 20.
var readerKeep = [...]uint64{
	17: 0x0f << 56, 0x0f0f << 48, 0x0f0f0f << 40, 0x0f0f0f0f << 32, 0x0f0f0f0f0f << 24, 0x0f0f0f0f0f0f << 16, 0x0f0f0f0f0f0f0f << 8,
	readerAll, readerAll, readerAll, readerAll, readerAll, readerAll, readerAll,
	readerAll, readerAll, readerAll, readerAll, readerAll, readerAll,
}

const readerAll = 0x0f0f0f0f0f0f0f0f

// readerFour is readerEight for the four digit values in the low half of word.
func readerFour(word uint64) uint64 {
	half := uint32(word) * (10<<8 + 1) >> 8 & 0x00ff00ff
	return uint64(half * (100<<16 + 1) >> 16)
}

// readerScanShort takes up to nine digits.
func readerScanShort[N, T readerWord](text *readerText, pos uint16, values []T, lo, hi N) (int, uint16) {
	count := 0
	for _ = text[0]; uint(count) < uint(len(values)); {
		minus := readerMinus[N](text, pos)
		start := pos + minus
		size, end := uint64(0), start+8
		word := text.word(start, 0) ^ readerZeros
		if stops := readerNonDigits(word); stops == 0 {
			size = readerEight(word)
			if ninth := uint64(text[end]) - '0'; ninth <= 9 {
				size, end = size*10+ninth, start+9
			}
		} else if length := bits.TrailingZeros64(stops) / 8; length > 0 {
			end = start + uint16(length)
			size = readerEight(text.word(end-8, 0) & readerKeep[16+length])
		} else if readerBlanks[text[pos]] {
			pos++
			continue
		} else {
			break
		}
		value := N(size) * (1 - 2*N(minus))
		if !readerBlanks[text[end]] || value < lo || value > hi {
			break
		}
		values[count] = T(value)
		pos, count = end+1, count+1
	}
	return count, pos
}

// readerTails describes each number of digits that may follow the first sixteen.
var readerTails = struct{ keep, scale, greatestHead [5]uint64 }{
	keep:         [5]uint64{0, 0x0f << 24, 0x0f0f << 16, 0x0f0f0f << 8, 0x0f0f0f0f},
	scale:        [5]uint64{1, 10, 100, 1000, 10000},
	greatestHead: [5]uint64{1e16, 1e16, 1e16, 1e16, math.MaxUint64 / 10000},
}

// readerScanLong takes sixteen to twenty digits, with no sign.
func readerScanLong[N, T readerWord](text *readerText, pos uint16, values []T, lo, hi N) (int, uint16) {
	count := 0
	for _ = text[0]; uint(count) < uint(len(values)); {
		first, second := text.word(pos, 0)^readerZeros, text.word(pos, 8)^readerZeros
		if readerNonDigits(first)|readerNonDigits(second) != 0 {
			if !readerBlanks[text[pos]] {
				break
			}
			pos++
			continue
		}
		head := readerEight(first)*1e8 + readerEight(second)
		extra := bits.TrailingZeros32(uint32(readerNonDigits(text.word(pos, 16)^readerZeros))) / 8
		tail := readerFour(text.word(pos+uint16(extra), 12) & readerTails.keep[extra])
		size, end := head*readerTails.scale[extra]+tail, pos+uint16(extra)+16
		value := N(size)
		overflows := head > readerTails.greatestHead[extra] || size < tail || value < 0
		if overflows || !readerBlanks[text[end]] || value < lo || value > hi {
			break
		}
		values[count] = T(value)
		pos, count = end+1, count+1
	}
	return count, pos
}

// readerScanMixed takes up to twenty digits, in two stages. It first finds where the next numbers end.
// Then none waits for the length of the one before, and no branch depends on a length.
func readerScanMixed[N, T readerWord](text *readerText, pos uint16, values []T, lo, hi N) (int, uint16) {
	if text[pos]-'0' > 9 && text[pos] != '-' {
		return 0, pos
	}
	var ends [256]uint16
	if found := text.findEnds(pos, len(values), &ends); found < len(values) {
		values = values[:found]
	}
	count := 0
	for _ = text[0]; uint(count) < uint(len(values)); {
		minus := readerMinus[N](text, pos)
		start, end := pos+minus, ends[uint8(count)]
		length := uint(end - start)
		if text[start]-'0' > 9 || length > 20 {
			if !readerBlanks[text[pos]] {
				break
			}
			pos++
			continue
		}
		// The twenty bytes before end hold the number. What comes before start is masked out.
		top := readerFour(text.word(end-20, 0) & readerKeep[length+4])
		middle := readerEight(text.word(end-20, 4) & readerKeep[length+8])
		rest := middle*1e8 + readerEight(text.word(end-20, 12)&readerKeep[length+16])
		size := top*1e16 + rest
		value := N(size) * (1 - 2*N(minus))
		const top63, top64 = 922, 1844 // those of 2^63 and 2^64
		if top >= top63 && (top > top64 || size < rest || (value < 0) != (minus > 0)) {
			break // it overflows
		}
		if !readerBlanks[text[end]] || value < lo || value > hi {
			break
		}
		values[count] = T(value)
		pos, count = end+1, count+1
	}
	return count, pos
}

// findEnds lists where the runs of digits after at end, and returns how many it found: about wanted, if they fit.
func (t *readerText) findEnds(at uint16, wanted int, ends *[256]uint16) (count int) {
	const step, steps = 64, 32 // a step of 64 bytes holds up to 32 ends
	before := uint64(1)        // 1 if the byte before at is no digit
	for i := 0; i < steps && at < readerLimit && count < wanted && count+step/2 <= len(ends); i++ {
		others := t.nonDigits(at, 0) | t.nonDigits(at, 8) | t.nonDigits(at, 16) | t.nonDigits(at, 24) |
			t.nonDigits(at, 32) | t.nonDigits(at, 40) | t.nonDigits(at, 48) | t.nonDigits(at, 56)
		afterDigits := ^(others<<1 | before)
		for stops := others & afterDigits; stops != 0; stops &= stops - 1 {
			ends[uint8(count)] = at + uint16(bits.TrailingZeros64(stops))
			count++
		}
		before, at = others>>63, at+step
	}
	return count
}

// nonDigits has bit offset+i set, for i below 8, if the byte so far after at is no digit.
func (t *readerText) nonDigits(at uint16, offset int) uint64 {
	const gather = 0x0002040810204081 // the product has the top bits of the eight bytes in its top byte
	return readerNonDigits(t.word(at, offset)^readerZeros) * gather >> 56 << offset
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

// NimSum returns the xor of heaps, which is their Grundy value in Nim: a move
// takes any positive number of stones from one heap. It also gives the value of
// a sum of any games from the values of its parts.
// Heaps must not be negative. It takes O(len(heaps)) time.
func NimSum(heaps []int) int {
	sum := 0
	for _, size := range heaps {
		if size < 0 {
			panic("NimSum: a heap is negative")
		}
		sum ^= size
	}
	return sum
}

// NimWinningMoves returns how many moves win from heaps in normal-play Nim.
// Heaps must not be negative. It takes O(len(heaps)) time.
func NimWinningMoves(heaps []int) int {
	sum, moves := NimSum(heaps), 0
	for _, size := range heaps {
		// size^sum is the only size of this heap that cancels the others.
		if size^sum < size {
			moves++
		}
	}
	return moves
}

// sums: YFnIN ktiao T1bd0 qE0-X JwTuw UqJ-f _jWE3 FuCOm rbAxa 2XJvp 5LPte AxqJn EGAVr SDmF4 ZtzPp
// sums: e2tE5 fXIwI FKl4V 60qyu PbQdh SRl0D b-XAX 2yK2j 76mT5 eHi3Z K0sRC GPUPt G0vj8 un0Wj EPgTy
// sums: epRB- tPN5v 6CGi6 WSbhb ioOGn lbtGC rq273 tLvpR hFKdu CG4RT BdtpD aVOnz 7eC-i y4eyN ZdXY6
// sums: y7Y_X E6ORz e3FWY s-Ln9 erJMZ w-w_Q 0HkfT WWqmD YLNwc r0A9K rZyXs _blwe VE1BE DIMJk 8vSVu
// sums: dX-D0 KuY8E p10Q6 JlAgl jvpze XfcS3 iPNgv tQvA5 zmRdB xW9qS LK2nv RB9qj fPOWz lUaWY zMUX_
// sums: dwSAc dlD3P cfV4A 7BOvP RA-xw 3NL8j nfD0w TgbaW kEAk1 R6pIg m76Vf H205H jxU9g dDwmf
// ==== Grundy snippets: end ====

// Nim (BZOJ 2819).
//
// Each vertex of a tree holds a heap. A command sets the size of a heap, or asks whether
// the opener wins Nim on the heaps along a path.
//
// A path's xor is that of the two paths from the root to its ends, with the heap at
// their lowest common ancestor put back. In depth-first order a heap counts from the
// start of its subtree to the end, so mark it at both: the xor from the root to a vertex
// is then that of a prefix of the marks. O(n + q log n) time.
package main

//judge:url https://hydro.ac/p/bzoj-P2819
//judge:time 1s
//judge:memory 256MiB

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
	maxCount  = 5000000 // ten times the statement's limit on n and q
	batchSize = 256
)

// A command asks about the path from u to v, or else sets heap v to size.
type command struct {
	asks       bool
	u, v, size int
	places     [2]int // the ends of the prefixes to read, or the marks to change
	top        int    // the lowest common ancestor
}

func readCommand(in *Reader, n int) command {
	word := in.Word()
	if word == "Q" {
		return command{asks: true, u: in.IntIn(1, n) - 1, v: in.IntIn(1, n) - 1}
	}
	if word != "C" {
		in.Failf("expected Q or C, found %.20q", word)
	}
	return command{v: in.IntIn(1, n) - 1, size: in.IntIn(0, math.MaxInt)}
}

// locate fills in what the commands need from the tree. Most of the time goes to
// waiting for memory, and in short loops over a batch those waits overlap.
func locate(batch []command, tree *Forest) {
	for i := range batch {
		if c := &batch[i]; c.asks {
			c.places = [2]int{tree.Start[c.u] + 1, tree.Start[c.v] + 1}
		} else {
			c.places = [2]int{tree.Start[c.v], tree.End[c.v]}
		}
	}
	for i := range batch {
		if c := &batch[i]; c.asks {
			c.top = tree.CommonAncestor(c.u, c.v)
		}
	}
}

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()

	n := in.IntIn(1, maxCount)
	heaps, g := in.IntsIn(n, 0, math.MaxInt), NewGraph(n, n-1)
	in.Stream(2*(n-1), 1, n, func(ends []int) { g.AddPairs(ends, 1) })
	tree, ok := NewForest(g, 0)
	if !ok {
		in.Failf("expected the edges of a tree, found a cycle")
	}
	initial := make([]int, n+1)
	for v, size := range heaps {
		initial[tree.Start[v]] ^= size
		initial[tree.End[v]] ^= size
	}
	marks := NewXorFenwick(initial)
	var batch []command
	for left := in.IntIn(0, maxCount); left > 0; left -= len(batch) {
		for batch = batch[:0]; len(batch) < left && len(batch) < batchSize; {
			batch = append(batch, readCommand(in, n))
		}
		locate(batch, tree)
		for _, c := range batch {
			switch {
			case !c.asks:
				marks.Xor(c.places[0], heaps[c.v]^c.size)
				marks.Xor(c.places[1], heaps[c.v]^c.size)
				heaps[c.v] = c.size
			case marks.Sum(0, c.places[0])^marks.Sum(0, c.places[1])^heaps[c.top] != 0:
				out.Line("Yes")
			default:
				out.Line("No")
			}
		}
	}
}

// ==== Grundy snippets, format 1: begin ====
// Copied by sync. To keep an edit, move that declaration above this block.

//lint:file-ignore U1000 Not all of a snippet may be in use.

const _ int = 1 << 62 // the snippets need a 64-bit int

// An XorFenwick holds a list of numbers that change, and gives the Nim sum, the xor,
// of any stretch of it. Each method takes O(log n) time. Make one with NewXorFenwick.
type XorFenwick struct {
	sums []int // sums[i] covers the entries from i&(i+1) to i
}

// NewXorFenwick returns a list that starts as a copy of values, in O(len(values)) time.
func NewXorFenwick(values []int) *XorFenwick {
	sums := append([]int(nil), values...)
	for i := range sums {
		if up := i | (i + 1); up < len(sums) {
			sums[up] ^= sums[i]
		}
	}
	return &XorFenwick{sums}
}

// Xor xors x into entry i, which must exist.
func (f *XorFenwick) Xor(i, x int) {
	if i < 0 || i >= len(f.sums) {
		panic("XorFenwick.Xor: there is no entry i (they count from 0)")
	}
	for ; i < len(f.sums); i |= i + 1 {
		f.sums[i] ^= x
	}
}

// Sum returns the xor of list[from:to]. It needs 0 <= from <= to <= the list's length.
func (f *XorFenwick) Sum(from, to int) int {
	if from < 0 || from > to || to > len(f.sums) {
		panic("XorFenwick.Sum: need 0 <= from <= to <= the list's length")
	}
	sum := 0
	for ; to > from; to &= to - 1 {
		sum ^= f.sums[to-1]
	}
	for ; from > to; from &= from - 1 {
		sum ^= f.sums[from-1]
	}
	return sum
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

// Stream hands the next n integers, which must be from lo to hi, to use in small
// batches: the fastest way to read what need not be stored. A batch never splits
// a record of up to 6 integers. Use may change a batch but must not keep it.
func (r *Reader) Stream(n, lo, hi int, use func(batch []int)) {
	for batch := make([]int, r.batchSize(n)); n > 0; n -= len(batch) {
		if n < len(batch) {
			batch = batch[:n]
		}
		r.Fill(batch, lo, hi)
		use(batch)
	}
}

func (r *Reader) batchSize(n int) int {
	const most = 960 // divisible by each of 1 to 6
	if n < 0 {
		r.Failf("expected a count that is not negative, found %d", n)
	} else if n > most {
		return most
	}
	return n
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

// A Forest is a rooted tree, or several. To work from the leaves up without
// recursion, go through Order backwards and hand each result to the Parent.
// Make one with NewForest, and do not change its slices.
type Forest struct {
	Order  []int // the vertices, as a depth-first walk of each tree in turn meets them
	Parent []int // -1 for a root
	Depth  []int // 0 for a root
	// The subtree of v is Order[Start[v]:End[v]], and v is the first of it.
	Start, End []int

	meet func(u, v int) int // made by the first CommonAncestor
}

// NewForest roots the undirected graph g. The tree that holds the vertex root hangs
// from it, and any other from its lowest vertex. It returns nil and false if g has a
// cycle, a loop or a repeated edge; so with one edge fewer than vertices, true means
// that g is a tree. It takes O(vertices + edges) time, and does not recurse.
func NewForest(g *Graph, root int) (*Forest, bool) {
	if root < 0 || root >= g.vertices {
		panic("NewForest: the root is not a vertex")
	}
	// Leaves are pulled off one by one. A leaf's parent is the xor of its remaining neighbours.
	n := g.vertices
	nodes := make([]struct{ degree, neighbours, below, offset int32 }, n)
	for _, e := range g.edges {
		from, to := &nodes[e.from], &nodes[e.to]
		from.degree, from.neighbours = from.degree+1, from.neighbours^e.to
		to.degree, to.neighbours = to.degree+1, to.neighbours^e.from
	}
	pulled := make([]int32, 0, n)
	for least := n - 1; least >= 0; least-- {
		// No leaf above least is left, so a tree is down to its lowest vertex before that one's turn.
		for v := least; v >= least && v != root && nodes[v].degree == 1; v = int(nodes[v].neighbours) {
			leaf, parent := &nodes[v], &nodes[nodes[v].neighbours]
			leaf.degree, leaf.offset = -1, parent.below+1
			parent.degree, parent.neighbours = parent.degree-1, parent.neighbours^int32(v)
			parent.below += leaf.below + 1
			pulled = append(pulled, int32(v))
		}
	}
	if len(pulled) < len(g.edges) {
		return nil, false
	}
	f := &Forest{Order: make([]int, n), Parent: make([]int, n), Depth: make([]int, n), Start: make([]int, n), End: make([]int, n)}
	next := 0
	for v, node := range nodes {
		if f.Parent[v] = int(node.neighbours); node.degree == 0 {
			f.Parent[v], f.Start[v] = -1, next
			next += int(node.below) + 1
		}
	}
	for i := len(pulled) - 1; i >= 0; i-- {
		v := pulled[i]
		parent := nodes[v].neighbours
		f.Depth[v], f.Start[v] = f.Depth[parent]+1, f.Start[parent]+int(nodes[v].offset)
	}
	for v, start := range f.Start {
		f.Order[start], f.End[v] = v, start+int(nodes[v].below)+1
	}
	return f, true
}

// CommonAncestor returns the lowest common ancestor of the vertices u and v, each
// being an ancestor of itself, or -1 if they are in different trees. The first call
// takes O(vertices) time and 20 bytes for each vertex; the others take O(1) time.
func (f *Forest) CommonAncestor(u, v int) int {
	if uint(u) >= uint(len(f.Order)) || uint(v) >= uint(len(f.Order)) {
		panic("Forest.CommonAncestor: no such vertex (they count from 0)")
	}
	if f.meet == nil {
		f.meet = forestNewIndex(f).meet
	}
	return f.meet(u, v)
}

// A forestIndex follows Schieber and Vishkin. Of the numbers Start[v]+1..End[v], the
// label of v is the one that ends in the most zero bits, and its rank is its lowest
// set bit. Vertices with the same label form a chain, and on the way up from chain to
// chain the rank grows. So the ranks between a vertex and its root fit one word.
type forestIndex struct {
	vertices []forestPlace
	above    []int32 // for each label, the parent of the top of its chain
}

type forestPlace struct{ label, ranks, root, start int32 }

func forestNewIndex(f *Forest) *forestIndex {
	x := &forestIndex{make([]forestPlace, len(f.Order)), make([]int32, len(f.Order)+1)}
	for start, v := range f.Order {
		label := int32(f.End[v]) & -forestTopBit(int32(start^f.End[v]))
		up, parent := forestPlace{root: int32(v)}, f.Parent[v]
		if parent >= 0 {
			up = x.vertices[parent]
		}
		if label != up.label {
			x.above[label] = int32(parent)
		}
		x.vertices[v] = forestPlace{label, up.ranks | label&-label, up.root, int32(start)}
	}
	return x
}

// meet is CommonAncestor for vertices that exist.
func (x *forestIndex) meet(u, v int) int {
	a, b := x.vertices[u], x.vertices[v]
	if a.root != b.root {
		return -1
	}
	if a.label != b.label {
		// They meet on the chain of the least rank that both have above them
		// and that is at least the top bit in which their labels differ.
		shared := a.ranks & b.ranks & -forestTopBit(a.label^b.label)
		lower := shared&-shared - 1
		u, v = x.leave(u, lower), x.leave(v, lower)
	}
	if x.vertices[u].start < x.vertices[v].start {
		return u
	}
	return v
}

// leave returns the first vertex from v upwards whose rank is not among the bits of lower.
func (x *forestIndex) leave(v int, lower int32) int {
	place := x.vertices[v]
	if place.ranks&lower == 0 {
		return v
	}
	// Above its rank, an ancestor's label has the same bits as that of v.
	rank := forestTopBit(place.ranks & lower)
	return int(x.above[place.label&-rank|rank])
}

// forestTopBit returns the highest set bit of x, which is positive.
func forestTopBit(x int32) int32 { return 1 << (bits.Len32(uint32(x)) - 1) }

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

// AddPairs adds an edge from ends[0] to ends[1], one from ends[2] to ends[3], and so
// on, faster than Add. In ends the vertices count from first, which is 0 or 1.
func (g *Graph) AddPairs(ends []int, first int) {
	if len(ends)%2 == 1 || first < 0 || first > 1 {
		panic("Graph.AddPairs: need an even number of ends, and first 0 or 1")
	}
	count := len(g.edges) + len(ends)/2
	if count > cap(g.edges) {
		g.edges = append(g.edges, make([]graphEdge, len(ends)/2)...)[:len(g.edges)]
	}
	added, vertices := g.edges[len(g.edges):count], uint(g.vertices)
	for i := range added {
		to, from := uint(ends[2*i+1]-first), uint(ends[2*i]-first)
		if from >= vertices || to >= vertices {
			panic("Graph.AddPairs: no such vertex")
		}
		added[i] = graphEdge{int32(from), int32(to)}
	}
	g.edges = g.edges[:count]
}

// sums: YFnIN ktiao T1bd0 qE0-X So0Ub 3wWXx 4sFyj pDDfF gniIn rWWNp Hsmje kxBHn JwTuw UqJ-f _jWE3
// sums: FuCOm rbAxa 2XJvp 5LPte AxqJn 3sNWI WymyR EGAVr SDmF4 ZtzPp e2tE5 fXIwI FKl4V 60qyu PbQdh
// sums: SRl0D b-XAX 2yK2j 76mT5 eWHWx jadE1 xZLN7 eHi3Z K0sRC Lws8z gjOWw GPUPt G0vj8 un0Wj EPgTy
// sums: epRB- tPN5v 6CGi6 WSbhb ioOGn lbtGC rq273 tLvpR hFKdu CG4RT BdtpD aVOnz 7eC-i y4eyN ZdXY6
// sums: y7Y_X E6ORz e3FWY s-Ln9 erJMZ w-w_Q 0HkfT WWqmD YLNwc r0A9K rZyXs _blwe VE1BE DIMJk 8vSVu
// sums: dX-D0 KuY8E p10Q6 G-jlv TRE52 Wrwfg WU_As JlAgl jvpze XfcS3 iPNgv xW9qS LK2nv hPbkT 6IHLe
// sums: RB9qj fPOWz lUaWY zMUX_ jiyGq dcbPA Iex-e ugYLq VokaQ anYjW CFSid un9A7 K7K__ k8XbA IlVVE
// sums: VU7kV 9TJjD IPSQx MpUOq _YhnT I-X1J VcRDA pqqoo F0otE aC2GO FiuM5 J3iaD WOos1 bt41P
// ==== Grundy snippets: end ====

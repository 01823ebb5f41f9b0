// Keep Graph Disconnected (AtCoder ARC105 E).
//
// A move adds an edge to a simple graph, but no path may join vertices 1 and N.
// A player with no move loses. Who wins?
//
// Play ends in two cliques, of x and N-x vertices, after N(N-1)/2 - M - x(N-x) moves.
// For odd N the product is even. For even N it has the parity of x. If the components
// of 1 and N start with equal parities, whoever likes them can keep them, by pairing
// the other odd components; if not, the opener chooses. Nearly O(N + M) time.
package main

//judge:url https://atcoder.jp/contests/arc105/tasks/arc105_e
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

const maxCount = 1000000 // ten times the statement's limit on T, N and M

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()

	for cases := in.IntIn(0, maxCount); cases > 0; cases-- {
		n, m := in.IntIn(2, maxCount), in.IntIn(0, maxCount)
		components, joined := NewUnionFind(n), make(map[int]bool, m)
		for i := 0; i < m; i++ {
			a, b := in.IntIn(1, n)-1, in.IntIn(1, n)-1
			if a == b || joined[a*n+b] || joined[b*n+a] {
				in.Failf("expected a simple graph, found the loop or repeated edge %d %d", a+1, b+1)
			}
			joined[a*n+b] = true
			components.Union(a, b)
		}
		if components.Find(0) == components.Find(n-1) {
			in.Failf("expected vertices 1 and %d to be apart, found a path between them", n)
		}
		x, y := components.Size(0), components.Size(n-1)
		moves := n*(n-1)/2 - m - x*(n-x)
		if moves%2 != 0 || n%2 == 0 && x%2 != y%2 {
			out.Line("First")
		} else {
			out.Line("Second")
		}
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

// A UnionFind keeps the elements 0..n-1 in disjoint sets, which can be joined. Each
// method takes nearly constant amortised time. Make one with NewUnionFind.
type UnionFind struct {
	parent []int32 // for the leader of a set, minus its size
	sets   int
}

// NewUnionFind returns n sets of one element each, in O(n) time. It needs 0 <= n < 2^30.
func NewUnionFind(n int) *UnionFind {
	if n < 0 || n >= 1<<30 {
		panic("NewUnionFind: n is not in [0, 2^30)")
	}
	parent := make([]int32, n)
	for x := range parent {
		parent[x] = -1
	}
	return &UnionFind{parent, n}
}

// Find returns the leader of the set of x: one of its elements, and the same for all
// of them until the set is joined to another.
func (u *UnionFind) Find(x int) int {
	if uint(x) >= uint(len(u.parent)) {
		panic("UnionFind: no such element (they count from 0)")
	}
	leader := x
	for u.parent[leader] >= 0 {
		leader = int(u.parent[leader])
	}
	for x != leader {
		next := int(u.parent[x])
		u.parent[x], x = int32(leader), next
	}
	return leader
}

// Union joins the sets of x and y, and reports whether they were two.
// The leader of the larger set stays; in a tie, that of x.
func (u *UnionFind) Union(x, y int) bool {
	if x, y = u.Find(x), u.Find(y); x == y {
		return false
	}
	if u.parent[x] > u.parent[y] {
		x, y = y, x
	}
	u.parent[x] += u.parent[y]
	u.parent[y] = int32(x)
	u.sets--
	return true
}

// Size returns the number of elements in the set of x.
func (u *UnionFind) Size(x int) int { return int(-u.parent[u.Find(x)]) }

// sums: YFnIN ktiao T1bd0 qE0-X Gm1hI AgjlV 4MkZp _jWE3 2ysEQ JiN42 gWchS KuJ01 nTUOQ tCQxT zvjKQ
// sums: rHqVm lDYI2 vEpAS 9gpIZ 4zQk1 4Tvte 4xpd9 qxczS uDm4x TSyfn eg0zI M3N97 tpo3K eHi3Z zhYkG
// sums: 2yK2j LLIWX jL4hP eWUsF sgQyl yDSyT 9KL_R 8ljT0 2wPkR Mdcmq CEhkt xMV2_ Ay3pN FsJ6D z7Wpq
// sums: ULvhA E4k8Q iHyiy vSJ0w 0He7q Dvi7_ tPN5v 22Lg2 Yi8cA fYqF3 VQCp2 H3mjH 6hq4O XfcS3 iPNgv
// sums: tQvA5 wDopT xW9qS 39Gwx hPbkT 8T-AM RB9qj fPOWz lUaWY N4Wnw wPugU m1nVq x6sQP WEAQk Q1MYQ
// sums: EFafk SZUvR MK58V MaT_n biwXx
// ==== Grundy snippets: end ====

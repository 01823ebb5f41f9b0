// Stripes (POI 2000; BZOJ 2940, Luogu P8369).
//
// Players lay tiles of three given lengths on a row of p cells, and a player with no
// move loses. Who wins each row?
//
// A tile takes cells from a free stretch and leaves none, one or two stretches: this
// is the octal game with a 7 at each tile's length. O(p^2) time.
package main

//judge:url https://hydro.ac/d/bzoj/p/2940
//judge:time 1s
//judge:memory 128MiB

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

// The statement's limits are both 1000.
const (
	maxRows  = 1000000
	maxCells = 10000
)

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()
	code := []byte("." + strings.Repeat("0", maxCells))
	for _, tile := range in.IntsIn(3, 1, math.MaxInt) {
		if tile <= maxCells {
			code[tile] = '7'
		}
	}
	rows, longest := in.IntsIn(in.IntIn(0, maxRows), 0, maxCells), 0
	for _, cells := range rows {
		if cells > longest {
			longest = cells
		}
	}
	values := OctalGrundy(longest, string(code))
	for _, cells := range rows {
		if values[cells] != 0 {
			out.Line("1")
		} else {
			out.Line("2")
		}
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

// OctalGrundy returns the Grundy values of the heaps 0..n in the octal game
// with the given code, such as ".77" (Kayles) or "0.137" (Dawson's chess).
// Digit k after the point says what may be left of a heap when a move takes k
// stones from it. It is the sum of 1 (nothing), 2 (one heap) and 4 (two heaps,
// neither empty). A 4 before the point allows a split that takes nothing.
// A player with no move loses.
//
// It needs 0 <= n < 2^30; for larger heaps see OctalPeriod. It takes O(n^2) time
// at worst for each digit that allows a split, and close to O(n) where the game
// has a sparse space, as many do. Once a period is proved, a heap takes O(1).
func OctalGrundy(n int, code string) []int {
	if n < 0 || n >= 1<<30 {
		panic("OctalGrundy: n is not in [0, 2^30); for larger heaps use OctalPeriod")
	}
	values, _, length := octalProve(octalParse("OctalGrundy", code), func(heap int) bool { return heap <= n })
	for len(values) <= n {
		values = append(values, values[len(values)-length])
	}
	return values
}

// octalProve computes values until they prove a period, or until goOn refuses a
// heap; then start and length are 0.
func octalProve(digits []byte, goOn func(heap int) bool) (values []int, start, length int) {
	// The theorem of Guy and Smith: if no move takes more than t stones, s >= 1,
	// and G(n+p) = G(n) for s <= n < 2s+p+t, then that holds for all n >= s.
	// So the proof needs 2(s+p)+t heaps.
	table := octalNewTable(digits)
	for needed := 2; ; {
		for len(table.values) < needed {
			if !goOn(len(table.values)) {
				return table.values, 0, 0
			}
			table.grow()
		}
		values = table.values
		start, length = periodShortest(values[1:])
		start++
		// More heaps never lower the least s+p, so no proof comes before this one.
		if needed = 2*(start+length) + len(digits) - 1; needed <= len(values) {
			if start == 1 && values[0] == values[length] {
				start = 0
			}
			return values, start, length
		}
	}
}

// octalParse returns a code's digits by place, without zeros at the end.
func octalParse(caller, code string) []byte {
	if code != "" && code[0] == '.' {
		code = "0" + code
	}
	if len(code) < 2 || code[0] != '0' && code[0] != '4' || code[1] != '.' {
		panic(caller + `: a code begins with ".", "0." or "4."`)
	}
	digits := []byte(code[:1] + code[2:])
	for i := range digits {
		if digits[i] -= '0'; digits[i] > 7 {
			panic(caller + ": a code's digits are 0 to 7")
		}
	}
	for len(digits) > 1 && digits[len(digits)-1] == 0 {
		digits = digits[:len(digits)-1]
	}
	return digits
}

// The bits of a digit in an octal game's code.
const (
	octalLeavesNone = 1 << iota
	octalLeavesOne
	octalLeavesTwo
)

// An octalTable computes an octal game's values by the sparse-space method.
//
// Call a heap common if its value has an odd number of bits in a mask, and rare
// if not. Two common values xor to a rare one, so a split is worth a common
// value only if it has a rare part. The splits with a rare part therefore settle
// which common values a heap reaches, and the others need trying only until the
// least value not reached is common. Any mask gives the right values; one with
// few rare heaps gives them fast.
//
// If all splits take the same number of stones modulo 2, the parts' sizes add
// up to a known parity, so the parity of a heap can count as one more bit.
type octalTable struct {
	values              []int
	clears, cuts, split []int // the takes that leave no, one and two heaps
	seen                []int // seen[v] == n: heap n reaches v; its length is a power of two above all values
	mask                int   // over the bits of key; 0 if none pays
	rare                []octalHeap
	review              int // the heap at which to choose the mask again
}

type octalHeap struct{ size, value int }

func octalNewTable(digits []byte) *octalTable {
	t := &octalTable{values: []int{0}, seen: make([]int, 1), review: 64}
	for take, digit := range digits {
		if digit&octalLeavesNone != 0 {
			t.clears = append(t.clears, take)
		}
		if digit&octalLeavesOne != 0 {
			t.cuts = append(t.cuts, take)
		}
		if digit&octalLeavesTwo != 0 {
			t.split = append(t.split, take)
		}
	}
	return t
}

// key joins a heap's value and parity. The parity is shifted by that of a split's
// take, so that the two parts' parity bits xor to the whole heap's.
func (t *octalTable) key(size, value int) int {
	return value<<1 | (size+t.split[0])&1
}

func (t *octalTable) common(size, value int) bool {
	return t.mask != 0 && bits.OnesCount(uint(t.key(size, value)&t.mask))%2 == 1
}

// grow appends the value of the next heap.
func (t *octalTable) grow() {
	n := len(t.values)
	if n == t.review && len(t.split) > 0 {
		t.chooseMask()
		t.review += n / 2
	}
	value := t.mex(n)
	t.values = append(t.values, value)
	if value == len(t.seen) {
		t.seen = make([]int, 2*value)
	}
	if t.mask != 0 && !t.common(n, value) {
		t.rare = append(t.rare, octalHeap{n, value})
	}
}

// mex returns the least value that no move from heap n reaches.
func (t *octalTable) mex(n int) int {
	values, seen := t.values, t.seen
	if len(t.clears) > 0 && t.clears[0] == n {
		seen[0], t.clears = n, t.clears[1:]
	}
	for _, take := range t.cuts {
		if take < n {
			seen[values[n-take]] = n
		}
	}
	for _, take := range t.split {
		octalMarkRare(seen, n, values, t.rare, n-take)
	}
	// The other splits go in batches, whose loop has no branch to mispredict.
	value := 0
	for from, batch := 1, 16; ; from, batch = from+batch, batch+batch/4 {
		for value < len(seen) && seen[value] == n {
			value++
		}
		if from > n/2 || value == len(seen) || len(t.split) == 0 || t.common(n, value) {
			return value
		}
		for _, take := range t.split {
			rest, to := n-take, from+batch
			if to > rest/2 {
				to = rest/2 + 1
			}
			if from < to {
				octalMarkPairs(seen, n, values[from:to], values[rest-to+1:])
			}
		}
	}
}

// octalMarkRare marks the values of the splits of rest that have a rare part.
// Nearly all the time goes here and in octalMarkPairs, so both take four a step.
func octalMarkRare(seen []int, mark int, values []int, rare []octalHeap, rest int) {
	for len(rare) > 0 && rare[len(rare)-1].size >= rest {
		rare = rare[:len(rare)-1]
	}
	for ; len(rare) > 4; rare = rare[4:] {
		seen[rare[0].value^values[rest-rare[0].size]] = mark
		seen[rare[1].value^values[rest-rare[1].size]] = mark
		seen[rare[2].value^values[rest-rare[2].size]] = mark
		seen[rare[3].value^values[rest-rare[3].size]] = mark
	}
	for _, heap := range rare {
		seen[heap.value^values[rest-heap.size]] = mark
	}
}

// octalMarkPairs marks the xors of small, read forwards, with as many of large, read backwards.
func octalMarkPairs(seen []int, mark int, small, large []int) {
	for ; len(small) > 4; small = small[4:] {
		four := large[len(small)-4 : len(small)]
		seen[small[0]^four[3]] = mark
		seen[small[1]^four[2]] = mark
		seen[small[2]^four[1]] = mark
		seen[small[3]^four[0]] = mark
	}
	for i, value := range small {
		seen[value^large[len(small)-1-i]] = mark
	}
}

// chooseMask picks the mask that leaves the fewest heaps rare, and lists them.
func (t *octalTable) chooseMask() {
	// The Walsh-Hadamard transform of the keys' counts gives, for every mask,
	// the number of rare heaps less the number of common ones.
	excess := make([]int, 2*len(t.seen))
	for size, value := range t.values {
		excess[t.key(size, value)]++
	}
	for bit := 1; bit < len(excess); bit *= 2 {
		for i := range excess {
			if i&bit == 0 {
				excess[i], excess[i|bit] = excess[i]+excess[i|bit], excess[i]-excess[i|bit]
			}
		}
	}
	step := 1
	for _, take := range t.split {
		if (take-t.split[0])%2 != 0 {
			step = 2 // only masks without the parity bit
		}
	}
	t.mask, t.rare = 0, t.rare[:0]
	for mask := step; mask < len(excess); mask += step {
		// With a quarter of the heaps rare, trying every split is about as fast.
		if excess[mask] < excess[t.mask] && excess[mask] < -len(t.values)/2 {
			t.mask = mask
		}
	}
	for size := 1; size < len(t.values) && t.mask != 0; size++ {
		if !t.common(size, t.values[size]) {
			t.rare = append(t.rare, octalHeap{size, t.values[size]})
		}
	}
}

// periodShortest returns the start and length, least in sum and then in length,
// such that table[i+length] == table[i] from start to the end. The table must
// not be empty.
func periodShortest(table []int) (start, length int) {
	// This is the prefix function of the table read backwards: the last i+1
	// terms begin and end with the same border[i] terms.
	last := len(table) - 1
	border := make([]int32, len(table))
	best := 0
	for i, k := 1, 0; i <= last; i++ {
		for k > 0 && table[last-i] != table[last-k] {
			k = int(border[k-1])
		}
		if table[last-i] == table[last-k] {
			k++
		}
		border[i] = int32(k)
		if border[i] > border[best] {
			best = i
		}
	}
	return last - best, best + 1 - int(border[best])
}

// sums: YFnIN ktiao T1bd0 qE0-X JwTuw UqJ-f _jWE3 FuCOm rbAxa 2XJvp 5LPte AxqJn EGAVr SDmF4 ZtzPp
// sums: e2tE5 fXIwI FKl4V 60qyu PbQdh SRl0D b-XAX eHi3Z K0sRC Lws8z gjOWw GPUPt G0vj8 un0Wj EPgTy
// sums: epRB- tPN5v 6CGi6 WSbhb ioOGn JlAgl jvpze XfcS3 iPNgv xW9qS LK2nv hPbkT 6IHLe RB9qj fPOWz
// sums: lUaWY zMUX_ tEV5h DX74c PJsiu Baj8l X3r4C uWZqo qjiDO j5iey -gtGN tAj4l E94CO JgRCm 03bet
// sums: pQOhM gFpIE Ly6I_ k2Cr1 KkUrK jLcHG _ff1E biE6y 4F2sJ D2CG0 WXnlr jStGR DgDwi FvDox
// ==== Grundy snippets: end ====

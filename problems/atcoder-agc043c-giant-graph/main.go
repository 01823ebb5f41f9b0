// Giant Graph (AtCoder AGC043 C).
//
// In the Cartesian product of three graphs, vertex (i, j, k) weighs 10^(18(i+j+k)).
// Find the weight of the heaviest independent set, modulo 998244353.
//
// The weights force a greedy choice: take a vertex unless a heavier neighbour is taken.
// That is the rule for losing positions when three tokens move towards higher vertices,
// so the set is the triples whose Grundy values have xor 0. O(N + M) time.
package main

//judge:url https://atcoder.jp/contests/agc043/tasks/agc043_c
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
	maxVertices = 1e7
	maxEdges    = 1e7
)

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()

	n, mod := in.IntIn(1, maxVertices), NewModulus(998244353)
	base := mod.Reduce(1e18)
	total := []int{1} // the weight so far, by the xor of the values
	for i := 0; i < 3; i++ {
		m := in.IntIn(0, maxEdges)
		g := NewGraph(n, m)
		for ; m > 0; m-- {
			u, v := in.IntIn(1, n), in.IntIn(1, n)
			if u == v {
				in.Failf("expected no loops, found one at vertex %d", u)
			} else if u > v {
				u, v = v, u
			}
			g.Add(u-1, v-1)
		}
		weights, weight := []int{}, 1
		for _, value := range DAGGrundy(g) {
			for len(weights) <= value {
				weights = append(weights, 0)
			}
			weight = mod.Mul(weight, base)
			weights[value] = mod.Add(weights[value], weight)
		}
		total = XorConvolution(total, weights, mod)
	}
	out.Ints(total[0])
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

// XorConvolution returns the list whose entry k is the sum of a[i]*b[j] over all i
// and j with i^j = k. Its length n is the least power of two that is no shorter than
// a and b. Any odd modulus serves, and an even one up to 2^62/n, since the work is
// then done modulo n times as much. It takes O(n log n) time.
func XorConvolution(a, b []int, m Modulus) []int {
	if len(a) < len(b) {
		a, b = b, a
	}
	n := walshLength(a)
	wide, scale := walshWiden("XorConvolution", n, m)
	product := walshPadded(a, n, wide)
	walshMultiply(product, walshPadded(b, n, wide), scale, wide)
	return walshNarrow(product, wide, m)
}

// walshMultiply multiplies the transform product by the transform factor and by scale,
// entry by entry, and transforms it back.
func walshMultiply(product, factor []int, scale int, m Modulus) {
	for i, x := range factor {
		if m.value <= 1<<32 { // what Mul would do, without the calls
			product[i] = int(m.remainder(m.remainder(uint64(x*scale)) * uint64(product[i])))
		} else {
			product[i] = m.Mul(m.Mul(x, scale), product[i])
		}
	}
	walshReduced(product, m)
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

// walshNarrow divides values by the factor that walshWiden gave m, and returns them.
func walshNarrow(values []int, wide, m Modulus) []int {
	if shift := bits.TrailingZeros64(wide.value / m.value); shift > 0 {
		for i := range values {
			values[i] >>= shift
		}
	}
	return values
}

// walshLength returns the least power of two that is no shorter than values.
func walshLength(values []int) int {
	n := 1
	for n < len(values) {
		n *= 2
	}
	return n
}

// walshPadded returns the transform of a copy of values, padded with zeros to length n.
func walshPadded(values []int, n int, m Modulus) []int {
	padded := make([]int, n)
	for i, x := range values {
		padded[i] = m.Reduce(x)
	}
	walshReduced(padded, m)
	return padded
}

// walshReduced is the transform of values that are already reduced.
func walshReduced(values []int, m Modulus) {
	// Blocks so short that no sum can overflow are done exactly, and reduced once.
	n, block := len(values), 1<<(63-bits.Len(uint(m.Value())))
	if block > n {
		block = n
	}
	for start := 0; start < n; start += block {
		walshExact(values[start : start+block])
	}
	offset := uint64(block) * m.value // a multiple of m that makes every sum positive
	for i, x := range values {
		values[i] = int(m.remainder(uint64(x) + offset))
	}
	for half := block; half < n; half *= 2 {
		for i := half; i < n; i = (i + 1) | half {
			x, y := values[i-half], values[i]
			values[i-half], values[i] = m.Add(x, y), m.Sub(x, y)
		}
	}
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

// graphSuccessors lists, for each vertex, where its edges lead.
func graphSuccessors(g *Graph) *graphAdjacency {
	return graphGroup(g.vertices, len(g.edges), func(i int) (int32, int32) {
		return g.edges[i].from, g.edges[i].to
	})
}

// DAGGrundy returns the Grundy value of a token on each vertex of g, where a move
// pushes the token along an edge. The graph must have no cycle.
// It takes O(vertices + edges) time, and does not recurse.
func DAGGrundy(g *Graph) []int {
	values := make([]int, g.vertices)
	for v, value := range DAGGrundyCompact(g) {
		values[v] = int(value)
	}
	return values
}

// DAGGrundyCompact is DAGGrundy in a quarter of the memory, and so in less time. The
// values always fit, since a value of k needs k(k+1)/2 edges. Both are fastest when
// every edge leads to a lower vertex, in whatever order the edges were added.
func DAGGrundyCompact(g *Graph) []uint16 {
	valueBits := bits.Len(uint(len(g.edges)))/2 + 1 // enough for the square root of 2*edges
	s := dagSolver{values: make([]uint16, g.vertices), reachedBy: make([]int32, 1<<valueBits)}
	if s.inGivenOrder(g.edges) {
		return s.values
	}
	// Any value that this attempt has set will be set again before it is read.
	s.reachedBy = make([]int32, 1<<valueBits)
	var drops, sources int32 // each is an or over the edges, so drops is negative if any edge does not fall
	for _, e := range g.edges {
		drops |= e.from - e.to - 1
		sources |= e.from
	}
	switch sourceBits := uint(bits.Len32(uint32(sources))); {
	case drops < 0:
		s.inTopologicalOrder(g)
	case sourceBits <= dagCacheBits:
		s.throughMatrix(g.edges, sourceBits)
	default:
		s.throughBuckets(g.edges, sourceBits)
	}
	return s.values
}

// A dagSolver finds the value of one vertex at a time, after those of its targets.
type dagSolver struct {
	values    []uint16
	reachedBy []int32 // for each value, 1 + the last vertex that had an edge to it
}

// reach notes an edge of the vertex in hand.
func (s *dagSolver) reach(from, to int32) { s.reachedBy[s.values[to]] = from + 1 }

// settle gives that vertex the mex of what it reached.
func (s *dagSolver) settle(from int32) { s.values[from] = dagMex(s.reachedBy, from) }

func dagMex(reachedBy []int32, from int32) uint16 {
	mex := 0
	for reachedBy[mex] == from+1 {
		mex++
	}
	return uint16(mex)
}

// dagMexOfOne is 1 for 0, and otherwise 0. It compiles to no branch.
func dagMexOfOne(value uint16) uint16 {
	if value == 0 {
		return 1
	}
	return 0
}

// inGivenOrder solves falling edges that are sorted by their source.
// It gives up, and returns false, at an edge that is not.
func (s *dagSolver) inGivenOrder(edges []graphEdge) bool {
	values, reachedBy := s.values, s.reachedBy
	for i, e := range edges {
		next := int32(graphLimit)
		if uint(i+1) < uint(len(edges)) {
			next = edges[i+1].from
		}
		if e.to >= e.from || next < e.from {
			return false
		}
		isFirst, isLast := i == 0 || edges[i-1].from != e.from, next != e.from
		if isFirst && isLast {
			values[e.from] = dagMexOfOne(values[e.to])
			continue
		}
		reachedBy[values[e.to]] = e.from + 1
		if isLast {
			values[e.from] = dagMex(reachedBy, e.from)
		}
	}
	return true
}

// inTopologicalOrder solves any graph that has no cycle.
func (s *dagSolver) inTopologicalOrder(g *Graph) {
	waiting, order := make([]int32, g.vertices), make([]int32, 0, g.vertices)
	for _, e := range g.edges {
		waiting[e.to]++
	}
	for v, count := range waiting {
		if count == 0 {
			order = append(order, int32(v))
		}
	}
	successors := graphSuccessors(g)
	for i := 0; i < len(order); i++ {
		for _, to := range successors.of(order[i]) {
			if waiting[to]--; waiting[to] == 0 {
				order = append(order, to)
			}
		}
	}
	if len(order) < g.vertices {
		panic("DAGGrundy: the graph has a cycle")
	}
	for i := len(order) - 1; i >= 0; i-- {
		for _, to := range successors.of(order[i]) {
			s.reach(order[i], to)
		}
		s.settle(order[i])
	}
}

// dagCacheBits is how many bits of a source one pass sorts by.
const dagCacheBits = 11

// throughMatrix solves falling edges among few vertices, as one bit for each pair.
func (s *dagSolver) throughMatrix(edges []graphEdge, sourceBits uint) {
	const rowWords = 1 << dagCacheBits / 64
	matrix := make([][rowWords]uint64, 1<<sourceBits)
	for _, e := range edges {
		word := uint32(e.to) / 64 % rowWords // the % only spares a bounds check
		matrix[e.from][word] |= 1 << (e.to & 63)
	}
	for from := int32(0); int(from) < len(matrix) && int(from) < len(s.values); from++ {
		for i, word := range matrix[from][:from/64+1] {
			for ; word != 0; word &= word - 1 {
				s.reach(from, int32(64*i+bits.TrailingZeros64(word)))
			}
		}
		s.settle(from)
	}
}

// throughBuckets solves any falling edges. It sorts them into buckets by the high
// bits of their sources, and then, if need be, one bucket at a time by the low bits.
func (s *dagSolver) throughBuckets(edges []graphEdge, sourceBits uint) {
	// In a bucket, an edge is 32 bits: its target, then the low bits of its source.
	lowBits := sourceBits - dagCacheBits
	if lowBits > 32-sourceBits {
		lowBits = 32 - sourceBits
	}
	packed, ends := dagBuckets(edges, sourceBits, lowBits)
	reached, places := make([]uint64, 1<<lowBits), make([]int32, 1<<lowBits)
	var sorted []graphEdge
	start := int32(0)
	for high, end := range ends {
		bucket, base := packed[start:end], int32(high)<<lowBits
		start = end
		if len(bucket) == 0 || s.throughMasks(bucket, base, lowBits, reached) {
			continue
		}
		if len(bucket) > len(sorted) {
			sorted = make([]graphEdge, len(bucket)+len(sorted))
		}
		dagUnpack(sorted, bucket, base, lowBits, places)
		s.inGivenOrder(sorted[:len(bucket)])
	}
}

// dagBuckets packs the edges, in the order of their buckets, and returns where each bucket ends.
func dagBuckets(edges []graphEdge, sourceBits, lowBits uint) (packed []uint32, ends []int32) {
	lowBits &= 31 // no change, but it makes the shifts cheaper
	lowMask := uint32(1)<<lowBits - 1
	packed, ends = make([]uint32, len(edges)), make([]int32, 1<<(sourceBits-lowBits))
	for _, e := range edges {
		ends[e.from>>lowBits]++
	}
	dagCountsToStarts(ends)
	for _, e := range edges {
		next := &ends[e.from>>lowBits]
		packed[*next] = uint32(e.to)<<lowBits | uint32(e.from)&lowMask
		*next++
	}
	return packed, ends
}

// dagUnpack puts the edges of a bucket into sorted, by a counting sort with a place for each source.
func dagUnpack(sorted []graphEdge, bucket []uint32, base int32, lowBits uint, places []int32) {
	lowMask := uint32(len(places) - 1)
	for i := range places {
		places[i] = 0
	}
	for _, edge := range bucket {
		places[edge&lowMask]++
	}
	dagCountsToStarts(places)
	for _, edge := range bucket {
		low := edge & lowMask
		sorted[places[low]] = graphEdge{base | int32(low), int32(edge >> (lowBits & 31))}
		places[low]++
	}
}

// throughMasks solves a bucket without sorting it, by noting the values that each source
// reaches as the bits of a word. It gives up, and returns false, unless every edge leaves
// the bucket for a value below 32. Either way it has fetched those values into the cache,
// and with no branch waiting for them, many of the misses overlap.
func (s *dagSolver) throughMasks(bucket []uint32, base int32, lowBits uint, reached []uint64) bool {
	for i := range reached {
		reached[i] = 0
	}
	values, lowMask := s.values, uint32(len(reached)-1)
	margins := int32(0) // the or of how far each edge is within the two limits: negative if one is not
	for _, edge := range bucket {
		to := int32(edge >> (lowBits & 31))
		value := values[to]
		reached[edge&lowMask] |= 1 << (value & 63)
		margins |= (base - 1 - to) | (31 - int32(value))
	}
	if margins < 0 {
		return false
	}
	if values = values[base:]; len(values) < len(reached) {
		reached = reached[:len(values)]
	}
	for i, mask := range reached {
		values[i] = uint16(bits.TrailingZeros64(^mask))
	}
	return true
}

func dagCountsToStarts(counts []int32) {
	total := int32(0)
	for i, count := range counts {
		counts[i], total = total, total+count
	}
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

// sums: YFnIN ktiao T1bd0 qE0-X 7Jj_G ek8cS Z4_qd n5diy olvZl vKISq 6ZLAJ GWCqy 8jx-v nZrGv mDi40
// sums: k3kHr NqVVG kOaAd SPati ankBp BX8-2 BPLKp BYOaI _BMxM _Qq2A B7_8N Ch-nh vV4_B RHhQe m0Hjl
// sums: NIt2f BHpqc 7dSoY NQrS1 TmzZ8 JaU3K D5m1E wZcuX p1XDo deRR5 JwTuw UqJ-f _jWE3 FuCOm rbAxa
// sums: 2XJvp 5LPte AxqJn EGAVr SDmF4 ZtzPp e2tE5 fXIwI FKl4V 60qyu PbQdh SRl0D b-XAX eHi3Z K0sRC
// sums: GPUPt G0vj8 un0Wj EPgTy epRB- tPN5v 6CGi6 WSbhb ioOGn JlAgl jvpze XfcS3 iPNgv tQvA5 zmRdB
// sums: xW9qS LK2nv RB9qj fPOWz lUaWY zMUX_ dwSAc dlD3P cfV4A 7BOvP RA-xw 3NL8j nfD0w TgbaW kEAk1
// sums: R6pIg xR7fn C6cHV l_vgZ P4MBB xrQYD DmhPg O63LD 1AkCV OFZI7 FQJVK 3HyEG CPqco w-bfF 3nDNl
// sums: TB_JN nECeK iswJ8 abg_E soOBB QhOj- 1aBSB AMMDh hkTZn PjpBx GUDKQ RhPpn be4y9 -Fzf_ tqdLL
// sums: GhUth T-rCt OvhGu auvCP Zz6vH bOkBW oB4s1 DAXOx U4HJC I-X1J VcRDA pqqoo F0otE aC2GO FiuM5
// sums: J3iaD D8ixc ch6kp
// ==== Grundy snippets: end ====

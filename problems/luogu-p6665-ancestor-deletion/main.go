// Alice and Bob Play Again (清华集训 2016; Luogu P6665, BZOJ 4730).
//
// Each tree of a forest is rooted at its lowest vertex. A move deletes a vertex and all
// its ancestors, and a player with no move loses. Alice opens against Bob. Who wins?
//
// Work from the leaves up, with the set of values that one move in a subtree reaches.
// Deleting its root leaves the xor of the children's values. A move under one child
// leaves what it reaches there, xored with the other children's values. The subtree
// is worth the mex of them all. O(n log n) time.
package main

//judge:url https://www.luogu.com.cn/problem/P6665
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
	"strconv"
	"unicode"
	"unicode/utf8"
)

const maxCount = 1000000 // of cases, and of vertices in each; the statement has 10 and 10^5

// grundy returns the Grundy value of the whole forest.
func grundy(forest *Forest) int {
	// Backwards through Order, the subtrees that wait at one depth have the same parent.
	// sums holds the xor of their values, and changes what one move can xor into that.
	n := len(forest.Order)
	sums, changes := make([]int, n+1), make([]MexSet, n+1)
	for i := n - 1; i >= 0; i-- {
		depth := forest.Depth[forest.Order[i]]
		reached := &changes[depth+1]
		reached.Add(0)
		reached.Xor(sums[depth+1])
		value := reached.Mex()
		reached.Xor(value)
		changes[depth].Merge(reached)
		sums[depth], sums[depth+1] = sums[depth]^value, 0
	}
	return sums[0]
}

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()

	for cases := in.IntIn(0, maxCount); cases > 0; cases-- {
		n := in.IntIn(1, maxCount)
		m := in.IntIn(0, n-1)
		g := NewGraph(n, m)
		g.AddPairs(in.IntsIn(2*m, 1, n), 1)
		forest, ok := NewForest(g, 0)
		if !ok {
			in.Failf("expected the edges of a forest, found a cycle")
		}
		if grundy(forest) != 0 {
			out.Line("Alice")
		} else {
			out.Line("Bob")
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

// A MexSet is a set of numbers that can be xored as a whole, merged with another and
// asked for its mex. It serves games on trees, where the values that moves reach in a
// subtree are built from those of its children. The zero value is the empty set, and
// a set in use must not be copied. Numbers must not be negative.
//
// If they have at most b bits, each method takes O(b) time and memory; for Merge that
// is amortised over all the sets.
type MexSet struct {
	root   *mexNode
	height int // every member is below 64<<height
}

// A mexNode of height h is a non-empty set of numbers below 64<<h. At height 0 it is
// one word, and higher up it is split by the numbers' top bit.
type mexNode struct {
	halves  [2]*mexNode
	pending int    // modulo 64<<h, what is still to be xored into every member
	word    uint64 // the members at height 0; at any height, mexAllBits just if none is missing
}

const mexAllBits = 1<<64 - 1

// Add puts x into the set.
func (s *MexSet) Add(x int) {
	if x < 0 {
		panic("MexSet.Add: x is negative")
	}
	lone := MexSet{root: &mexNode{word: 1}}
	lone.Xor(x)
	s.Merge(&lone)
}

// Xor replaces each member by its xor with x.
func (s *MexSet) Xor(x int) {
	if x < 0 {
		panic("MexSet.Xor: x is negative")
	}
	if s.root != nil {
		for x>>s.height >= 64 {
			s.raise()
		}
		s.root.pending ^= x
	}
}

// Merge moves every member of other into s, and leaves other empty. They must be two different sets.
func (s *MexSet) Merge(other *MexSet) {
	if s == other {
		panic("MexSet.Merge: other is the set itself")
	}
	if s.height < other.height {
		*s, *other = *other, *s
	}
	s.root = s.root.absorb(s.height, *other)
	*other = MexSet{}
}

// Mex returns the least non-negative integer that is not in the set.
func (s *MexSet) Mex() int {
	if s.root.full() {
		return 64 << s.height
	}
	mex := 0
	for node, height := s.root, s.height; node != nil; height-- {
		if node.settle(height); height == 0 {
			return mex + bits.TrailingZeros64(^node.word)
		}
		if node.halves[0].full() {
			mex, node = mex+32<<height, node.halves[1]
		} else {
			node = node.halves[0]
		}
	}
	return mex
}

// raise gives the members of a non-empty set one more bit, a 0.
func (s *MexSet) raise() {
	s.root, s.height = &mexNode{halves: [2]*mexNode{s.root}}, s.height+1
}

func (n *mexNode) full() bool { return n != nil && n.word == mexAllBits }

// settle carries out the pending xor as far as this node can, and hands the rest down.
func (n *mexNode) settle(height int) {
	pending := n.pending
	if pending == 0 {
		return
	}
	if n.pending = 0; height == 0 {
		// Each bit of the xor swaps neighbouring blocks of its own size.
		for size, lower := 32, uint64(1<<32-1); size > 0; size, lower = size/2, lower^lower<<(size/2) {
			shift := pending & size
			n.word = n.word&lower<<shift | n.word&^lower>>shift
		}
		return
	}
	top := pending >> (height + 5) & 1
	n.halves[0], n.halves[1] = n.halves[top], n.halves[top^1]
	for _, half := range n.halves {
		if half != nil {
			half.pending ^= pending
		}
	}
}

// absorb returns the union of n, which may be nil, and a set that is no taller.
// Where both have a node it drops one, and so its time is paid for by the making of that node.
func (n *mexNode) absorb(height int, other MexSet) *mexNode {
	switch {
	case other.root == nil:
		return n
	case n == nil:
		for other.height < height {
			other.raise()
		}
		return other.root
	}
	n.settle(height)
	other.root.settle(other.height)
	switch {
	case height == 0:
		n.word |= other.root.word
	case other.height < height:
		n.halves[0] = n.halves[0].absorb(height-1, other)
	default:
		for i, half := range other.root.halves {
			n.halves[i] = n.halves[i].absorb(height-1, MexSet{half, height - 1})
		}
	}
	if n.halves[0].full() && n.halves[1].full() {
		n.word = mexAllBits
	}
	return n
}

// sums: YFnIN ktiao T1bd0 qE0-X Gm1hI AgjlV 4MkZp _jWE3 2ysEQ JiN42 gWchS KuJ01 nTUOQ tCQxT zvjKQ
// sums: rHqVm lDYI2 vEpAS 9gpIZ 4zQk1 4Tvte 4xpd9 qxczS uDm4x TSyfn eg0zI M3N97 tpo3K eHi3Z zhYkG
// sums: 6eOqN qdZB7 2yK2j LLIWX jL4hP eWUsF sgQyl yDSyT 9KL_R 8ljT0 2wPkR Mdcmq CEhkt xMV2_ Ay3pN
// sums: FsJ6D z7Wpq ULvhA E4k8Q iHyiy vSJ0w 0He7q Dvi7_ tPN5v 22Lg2 Yi8cA fYqF3 VQCp2 H3mjH 6hq4O
// sums: XfcS3 iPNgv tQvA5 wDopT xW9qS 39Gwx hPbkT 8T-AM RB9qj fPOWz lUaWY N4Wnw jiyGq dcbPA Iex-e
// sums: ugYLq I-X1J VcRDA pqqoo F0otE aC2GO FiuM5 J3iaD WOos1 bt41P xqeiR aEwwm mP_Oc YREwn 2DbVE
// sums: TkRDx cTlte DKirS oNVnX teley GDLC7 qSIfq ex3v6 4xrDC zuYGA DO24v x_wyi 0j_6b L_kyF b7TCs
// ==== Grundy snippets: end ====

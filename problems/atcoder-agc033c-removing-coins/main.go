// Removing Coins (AtCoder AGC033 C).
//
// Each vertex of a tree holds a coin. A move empties a vertex that has coins, and all
// the others slide one edge towards it. A player with no move loses. Who wins?
//
// A move takes away every leaf of the occupied subtree, except the chosen vertex if it
// is one. So a longest path loses one or two vertices, as the mover likes, save that
// from two only one can go. The opener loses when it has 2 modulo 3. O(N) time.
package main

//judge:url https://atcoder.jp/contests/agc033/tasks/agc033_c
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

const maxVertices = 2000000 // ten times the statement's limit

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()

	n := in.IntIn(1, maxVertices)
	g := NewGraph(n, n-1)
	g.AddPairs(in.IntsIn(2*(n-1), 1, n), 1)
	tree, ok := NewForest(g, 0)
	if !ok {
		in.Failf("expected the edges of a tree, found a cycle")
	}
	if edges, _, _ := tree.Diameter(); (edges+1)%3 != 2 {
		out.Line("First")
	} else {
		out.Line("Second")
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

// Diameter returns the number of edges on a longest path in any one of the trees,
// and the ends of such a path. It takes O(vertices) time.
func (f *Forest) Diameter() (length, from, to int) {
	// deepest[v] is a deepest vertex among v and the subtrees handed up to it so far.
	deepest := make([]int, len(f.Order))
	for v := range deepest {
		deepest[v] = v
	}
	for i := len(f.Order) - 1; i >= 0; i-- {
		v := f.Order[i]
		parent := f.Parent[v]
		if parent < 0 {
			continue
		}
		a, b := deepest[parent], deepest[v]
		if edges := f.Depth[a] + f.Depth[b] - 2*f.Depth[parent]; edges > length {
			length, from, to = edges, a, b
		}
		if f.Depth[b] > f.Depth[a] {
			deepest[parent] = b
		}
	}
	return length, from, to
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

// sums: YFnIN ktiao T1bd0 qE0-X JwTuw UqJ-f _jWE3 FuCOm rbAxa 2XJvp 5LPte AxqJn EGAVr SDmF4 ZtzPp
// sums: e2tE5 fXIwI FKl4V 60qyu PbQdh SRl0D b-XAX eHi3Z K0sRC Lws8z gjOWw GPUPt G0vj8 un0Wj EPgTy
// sums: epRB- tPN5v 6CGi6 WSbhb ioOGn JlAgl jvpze XfcS3 iPNgv xW9qS LK2nv hPbkT 6IHLe RB9qj fPOWz
// sums: lUaWY zMUX_ jiyGq dcbPA Iex-e ugYLq hsy59 WDacL I-X1J VcRDA pqqoo F0otE aC2GO FiuM5 J3iaD
// sums: WOos1 bt41P
// ==== Grundy snippets: end ====

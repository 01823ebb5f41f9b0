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

// sums: YFnIN ktiao T1bd0 qE0-X JwTuw UqJ-f _jWE3 FuCOm rbAxa 2XJvp 5LPte AxqJn EGAVr SDmF4 ZtzPp
// sums: e2tE5 fXIwI FKl4V 60qyu PbQdh SRl0D b-XAX eHi3Z K0sRC Lws8z gjOWw GPUPt G0vj8 un0Wj EPgTy
// sums: epRB- tPN5v 6CGi6 WSbhb ioOGn JlAgl jvpze XfcS3 iPNgv xW9qS LK2nv hPbkT 6IHLe RB9qj fPOWz
// sums: lUaWY zMUX_ jiyGq dcbPA Iex-e ugYLq I-X1J VcRDA pqqoo F0otE aC2GO FiuM5 J3iaD WOos1 bt41P
// sums: xqeiR aEwwm mP_Oc YREwn 2DbVE TkRDx cTlte DKirS oNVnX teley GDLC7 qSIfq ex3v6 4xrDC zuYGA
// sums: DO24v x_wyi 0j_6b L_kyF b7TCs
// ==== Grundy snippets: end ====

// Game on Graph (AtCoder ABC261 Ex).
//
// Two players take turns to move a token along the weighted edges of a directed graph,
// until it is stuck. The opener wants the total weight low and the other high; endless
// play is infinite. What is the total?
//
// Work backwards from the dead ends, in order of score, as Dijkstra's algorithm does.
// O(N + M log M) time.
package main

//judge:url https://atcoder.jp/contests/abc261/tasks/abc261_h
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
	maxCount  = 2000000       // ten times the statement's limit on N and M
	maxWeight = 1000000000000 // a finite game has under 2N moves, so scores fit
)

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()
	n, m := in.IntIn(1, maxCount), in.IntIn(0, maxCount)
	start := in.IntIn(1, n) - 1
	g, weights := NewGraph(n, m), make([]int, m)
	for i := range weights {
		g.Add(in.IntIn(1, n)-1, in.IntIn(1, n)-1)
		weights[i] = in.IntIn(0, maxWeight)
	}
	if low, _ := LoopyScores(g, weights); low[start].Score < 0 {
		out.Line("INFINITY")
	} else {
		out.Ints(low[start].Score)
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

// A LoopyScore describes best play from one vertex, with one player to move.
type LoopyScore struct {
	Score int // the total weight of the moves to come, or -1 if play never ends
	Edge  int // the number of a best edge to follow, or -1 if there is no move
}

// LoopyScores solves the game in which the players take turns to move one token
// along an edge of a directed graph, until it reaches a vertex with no way out. The
// score adds weights[i] for each use of edge i, and endless play counts as infinite.
// One player wants it low and the other high: low[v] and high[v] describe the game
// from v with that player to move.
//
// There must be a weight for each edge, and none may be negative. It panics if a
// finite score overflows 64 bits. It takes O(vertices + edges * log(edges)) time.
func LoopyScores(g *Graph, weights []int) (low, high []LoopyScore) {
	if len(weights) != len(g.edges) {
		panic("LoopyScores: there is not one weight for each edge")
	}
	vertices, moves := loopyReverse(g, weights)
	// Work backwards over the turns 2*v, low's, and 2*v+1, high's. A turn's score is
	// final once all its moves are known. When no turn is ready in that way, low's
	// least score so far is final too, as in Dijkstra's algorithm.
	ready := make([]int32, 0, 2*g.vertices)
	for v := range vertices {
		if vertices[v].untried[0] == 0 {
			ready = append(ready, int32(2*v), int32(2*v+1))
		}
	}
	offers := make(loopyHeap, 0, len(g.edges)) // An edge makes at most one.
	for done := 0; done < len(ready) || len(offers) > 0; {
		if done == len(ready) {
			if v := offers.pop().from; vertices[v].untried[0] > 0 {
				vertices[v].untried[0], ready = 0, append(ready, 2*v)
			}
			continue
		}
		v, mover := &vertices[ready[done]/2], 1-ready[done]&1
		after := v.score[1-mover]
		if done++; after > math.MaxInt {
			panic("LoopyScores: a score overflows 64 bits")
		}
		for _, move := range moves[v.first:v.end] {
			u, score := &vertices[move.from], after+move.score
			if u.untried[mover] == 0 {
				continue
			}
			better := mover == 0 && score < u.score[0] || mover == 1 && score >= u.score[1]
			if better {
				u.score[mover], u.edge[mover] = score, move.edge
			}
			if u.untried[mover]--; u.untried[mover] == 0 {
				ready = append(ready, 2*move.from+mover)
			} else if better && mover == 0 {
				offers.push(loopyMove{score, move.from, move.edge})
			}
		}
	}
	low, high = make([]LoopyScore, g.vertices), make([]LoopyScore, g.vertices)
	for i, v := range vertices {
		low[i], high[i] = LoopyScore{int(v.score[0]), int(v.edge[0])}, LoopyScore{int(v.score[1]), int(v.edge[1])}
	}
	for i, e := range g.edges {
		if low[e.to].Score < 0 {
			high[e.from] = LoopyScore{-1, i}
		}
	}
	return low, high
}

// A loopyVertex keeps together all that the search reads of a vertex, which saves
// cache misses on a large graph. Each pair is for low to move, then for high.
type loopyVertex struct {
	score      [2]uint // the best so far; unsigned, so that adding a weight cannot wrap
	edge       [2]int32
	untried    [2]int32 // moves whose score is not yet known; 0 once score is final
	first, end int32    // the moves into it
}

// A loopyMove is an edge with its weight or, in the heap, the score that it leads to.
type loopyMove struct {
	score      uint
	from, edge int32
}

// loopyReverse returns the unsolved vertices, and the moves sorted by where they lead.
func loopyReverse(g *Graph, weights []int) ([]loopyVertex, []loopyMove) {
	into := graphGroup(g.vertices, len(g.edges), func(i int) (int32, int32) {
		return g.edges[i].to, int32(i)
	})
	vertices, moves := make([]loopyVertex, g.vertices), make([]loopyMove, len(g.edges))
	for v := range vertices {
		vertices[v] = loopyVertex{edge: [2]int32{-1, -1}, first: into.start[v], end: into.start[v+1]}
	}
	for at, i := range into.items {
		if weights[i] < 0 {
			panic("LoopyScores: a weight is negative")
		}
		from := g.edges[i].from
		moves[at] = loopyMove{uint(weights[i]), from, i}
		u := &vertices[from]
		u.score[0], u.edge[0] = math.MaxUint, i // As an int, that score is -1.
		u.untried[0]++
		u.untried[1]++
	}
	return vertices, moves
}

// A loopyHeap is a binary heap with the least score first.
type loopyHeap []loopyMove

func (h *loopyHeap) push(offer loopyMove) {
	*h = append(*h, offer)
	heap, i := *h, len(*h)-1
	for ; i > 0 && offer.score < heap[(i-1)/2].score; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = offer
}

func (h *loopyHeap) pop() loopyMove {
	heap, n := *h, len(*h)-1
	least, last, i := heap[0], heap[n], 0
	for child := 1; child < n; child = 2*i + 1 {
		// The borrow picks the lesser child without a branch to mispredict.
		_, right := bits.Sub(heap[child+1].score, heap[child].score, 0)
		child += int(right)
		if last.score <= heap[child].score {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], *h = last, heap[:n]
	return least
}

// sums: YFnIN ktiao T1bd0 qE0-X JwTuw UqJ-f _jWE3 FuCOm rbAxa 2XJvp 5LPte AxqJn EGAVr SDmF4 ZtzPp
// sums: e2tE5 fXIwI FKl4V 60qyu PbQdh SRl0D b-XAX eHi3Z K0sRC GPUPt G0vj8 un0Wj EPgTy epRB- tPN5v
// sums: 6CGi6 WSbhb ioOGn JlAgl jvpze XfcS3 iPNgv tQvA5 zmRdB xW9qS LK2nv hPbkT 6IHLe RB9qj fPOWz
// sums: lUaWY zMUX_ dwSAc dlD3P cfV4A 7BOvP RA-xw 3NL8j nfD0w TgbaW kEAk1 R6pIg xR7fn C6cHV xrQYD
// sums: DmhPg I-X1J VcRDA pqqoo F0otE aC2GO FiuM5 J3iaD D8ixc ch6kp fPu9o 7-6H3 amIkg HXYKS XjX1T
// sums: Xoypr tPMY1 3CqiL avREe cY7J_ yFRcc sh-Ss cdpSn 0BY75
// ==== Grundy snippets: end ====

// Game (JSOI 2009; Luogu P4055, BZOJ 1443).
//
// One player puts a token on an open cell of a grid. Then, the other first, they step
// it to open cells that it has not been on, and a player with no move loses. On which
// cells does the placer win?
//
// This is vertex geography on a bipartite graph: the placer wins on the cells that
// some largest matching misses. O((N*M)^1.5) time.
package main

//judge:url https://www.luogu.com.cn/problem/P4055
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
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxCells = 200000 // the statement has 10^4, and the time is more than linear

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()
	height := in.IntIn(1, maxCells)
	width := in.IntIn(1, maxCells/height)
	var grid []byte
	for i := 0; i < height; i++ {
		row := in.Word()
		if len(row) != width || strings.Trim(row, ".#") != "" {
			in.Failf("found %.20q, expected a row of %d cells, each a dot or #", row, width)
		}
		grid = append(grid, row...)
	}
	g := NewGraph(len(grid), 2*len(grid))
	for v, cell := range grid {
		if cell == '.' && v%width > 0 && grid[v-1] == '.' {
			g.Add(v-1, v)
		}
		if cell == '.' && v >= width && grid[v-width] == '.' {
			g.Add(v-width, v)
		}
	}
	moverWins, _ := BipartiteGeographyOutcomes(g)
	found := false
	for v, cell := range grid {
		if cell == '.' && !moverWins[v] {
			if !found {
				out.Line("WIN")
			}
			found = true
			out.Ints(v/width+1, v%width+1)
		}
	}
	if !found {
		out.Line("LOSE")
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

// BipartiteGeographyOutcomes solves vertex geography, for every starting vertex, on
// an undirected graph with no odd cycle, such as a grid: the players take turns to
// move a token along an edge to a vertex that it has never been on, and a player
// with no move loses. It finds the two sides by itself.
//
// wins[v] reports whether the player to move wins when the token starts on v, which
// is when every largest matching covers v. mate is such a matching, with -1 for no
// mate: the winner, first or second, wins by always moving from v to mate[v].
// It takes O((vertices + edges) * sqrt(vertices)) time.
func BipartiteGeographyOutcomes(g *Graph) (wins []bool, mate []int) {
	near := graphNeighbours(g)
	side := bipartiteSides("BipartiteGeographyOutcomes", near)
	mate = matchingGreedy(near)
	depth, queue := make([]int32, g.vertices), make([]int32, 0, g.vertices)
	for bipartiteLayers(near, side, 1, mate, depth, queue) {
		bipartiteAugment(near, mate, depth)
	}
	// A largest matching can miss just the vertices that have a layer, on either side.
	wins = make([]bool, g.vertices)
	for v := range wins {
		wins[v] = depth[v] == 0
	}
	bipartiteLayers(near, side, -1, mate, depth, queue)
	for v := range wins {
		wins[v] = wins[v] && depth[v] == 0
	}
	return wins, mate
}

// bipartiteSides gives each vertex the side 1 or -1, so that every edge joins the two.
func bipartiteSides(caller string, near *graphAdjacency) []int8 {
	side := make([]int8, len(near.start)-1)
	queue := make([]int32, 0, len(side))
	for root := range side {
		if side[root] != 0 {
			continue
		}
		side[root], queue = 1, append(queue[:0], int32(root))
		for i := 0; i < len(queue); i++ {
			v := queue[i]
			for _, w := range near.of(v) {
				if side[w] == side[v] {
					panic(caller + ": the graph has an odd cycle or a loop; use GeographyOutcomes")
				}
				if side[w] == 0 {
					side[w], queue = -side[v], append(queue, w)
				}
			}
		}
	}
	return side
}

// bipartiteLayers sets depth to 1 on the unmatched vertices of one side, to d+1 on
// the mates of the neighbours of depth d, and to 0 elsewhere. It reports whether it
// met an unmatched vertex of the other side, so that the matching can grow.
func bipartiteLayers(near *graphAdjacency, side []int8, from int8, mate []int, depth, queue []int32) bool {
	for v := range depth {
		if depth[v] = 0; side[v] == from && mate[v] < 0 {
			depth[v], queue = 1, append(queue, int32(v))
		}
	}
	grows := false
	for i := 0; i < len(queue); i++ {
		v := queue[i]
		for _, w := range near.of(v) {
			if u := mate[w]; u < 0 {
				grows = true
			} else if depth[u] == 0 {
				depth[u], queue = depth[v]+1, append(queue, int32(u))
			}
		}
	}
	return grows
}

// bipartiteAugment is a phase of Hopcroft and Karp's algorithm: it flips disjoint
// paths that go down the layers to an unmatched vertex, until none is left.
func bipartiteAugment(near *graphAdjacency, mate []int, depth []int32) {
	type step struct{ vertex, tried int32 }
	var path []step
	for root := range depth {
		if depth[root] == 1 {
			path = append(path, step{int32(root), 0})
		}
		for len(path) > 0 {
			last := &path[len(path)-1]
			choices := near.of(last.vertex)
			if int(last.tried) == len(choices) {
				path = path[:len(path)-1]
				continue
			}
			u := mate[choices[last.tried]]
			last.tried++
			if u < 0 {
				for _, s := range path {
					w := near.of(s.vertex)[s.tried-1]
					mate[s.vertex], mate[w] = int(w), int(s.vertex)
				}
				path = path[:0]
			} else if int(depth[u]) == len(path)+1 {
				depth[u] = 0 // One visit in a phase is enough.
				path = append(path, step{int32(u), 0})
			}
		}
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

// matchingGreedy returns a matching to start from: each vertex's mate, or -1. It
// serves vertices with only one free neighbour first, which is never a mistake, so
// on a forest the matching is already a largest one. It takes linear time.
func matchingGreedy(near *graphAdjacency) []int {
	mate := make([]int, len(near.start)-1)
	free := make([]int32, len(mate)) // edges to unmatched vertices
	var urgent []int32
	for v := range mate {
		mate[v], free[v] = -1, int32(len(near.of(int32(v))))
		if free[v] == 1 {
			urgent = append(urgent, int32(v))
		}
	}
	for next := int32(0); int(next) < len(mate); {
		v := next
		if last := len(urgent) - 1; last >= 0 {
			v, urgent = urgent[last], urgent[:last]
		} else {
			next++
		}
		for _, w := range near.of(v) {
			if mate[v] >= 0 || mate[w] >= 0 || w == v {
				continue
			}
			mate[v], mate[w] = int(w), int(v)
			for _, end := range [2]int32{v, w} {
				for _, u := range near.of(end) {
					if free[u]--; free[u] == 1 {
						urgent = append(urgent, u)
					}
				}
			}
		}
	}
	return mate
}

// graphNeighbours lists, for each vertex, the other ends of its edges, whichever
// way they point. A loop is listed twice.
func graphNeighbours(g *Graph) *graphAdjacency {
	return graphGroup(g.vertices, 2*len(g.edges), func(i int) (int32, int32) {
		e := g.edges[i/2]
		if i%2 == 0 {
			return e.from, e.to
		}
		return e.to, e.from
	})
}

// sums: YFnIN ktiao T1bd0 qE0-X JwTuw UqJ-f _jWE3 FuCOm rbAxa 2XJvp 5LPte AxqJn 3sNWI WymyR EGAVr
// sums: SDmF4 ZtzPp e2tE5 fXIwI FKl4V 60qyu PbQdh SRl0D b-XAX eHi3Z K0sRC GPUPt G0vj8 un0Wj EPgTy
// sums: epRB- tPN5v 6CGi6 WSbhb ioOGn G-jlv TRE52 Wrwfg WU_As JlAgl jvpze XfcS3 iPNgv tQvA5 zmRdB
// sums: xW9qS LK2nv hPbkT 6IHLe RB9qj fPOWz lUaWY zMUX_ dwSAc dlD3P cfV4A 7BOvP RA-xw 3NL8j nfD0w
// sums: TgbaW kEAk1 R6pIg xR7fn C6cHV l_vgZ P4MBB xrQYD DmhPg 5R81X 1O1-V OMdp2 ZuTfa eTxkS DL2X9
// sums: 93uGm WdUA_ I-X1J VcRDA pqqoo F0otE aC2GO FiuM5 J3iaD D8ixc ch6kp 67qsL uKGmK UWsTu OpxLu
// ==== Grundy snippets: end ====

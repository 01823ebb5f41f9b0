// Shiritori (AtCoder ABC209 E).
//
// Each word must begin with the last three letters of the one before, words may be
// reused, and a player with no word loses. For each opening word of Takahashi's, who
// wins, or does play never end?
//
// A word is an edge from its first three letters to its last three, and the game moves
// one token on that graph. O(N + 52^3) time.
package main

//judge:url https://atcoder.jp/contests/abc209/tasks/abc209_e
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
	maxWords = 2000000 // ten times the statement's limit
	letters  = 52
)

// vertex numbers a run of three letters, or returns -1 if one is not a letter.
func vertex(three string) int {
	v := 0
	for _, c := range three {
		switch {
		case 'a' <= c && c <= 'z':
			v = v*letters + int(c-'a')
		case 'A' <= c && c <= 'Z':
			v = v*letters + int(c-'A') + letters/2
		default:
			return -1
		}
	}
	return v
}

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()
	n := in.IntIn(0, maxWords)
	g := NewGraph(letters*letters*letters, n)
	for i := 0; i < n; i++ {
		word, from, to := in.Word(), -1, -1
		if len(word) >= 3 {
			from, to = vertex(word[:3]), vertex(word[len(word)-3:])
		}
		if from < 0 || to < 0 {
			in.Failf("found %.20q, expected a word of three or more letters", word)
		}
		g.Add(from, to)
	}
	results := LoopyOutcomes(g)
	for i := 0; i < n; i++ {
		switch _, to := g.Edge(i); results[to].Outcome {
		case OutcomeWin:
			out.Line("Aoki")
		case OutcomeLose:
			out.Line("Takahashi")
		default:
			out.Line("Draw")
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

// graphPredecessors lists, for each vertex, where the edges into it come from.
func graphPredecessors(g *Graph) *graphAdjacency {
	return graphGroup(g.vertices, len(g.edges), func(i int) (int32, int32) {
		return g.edges[i].to, g.edges[i].from
	})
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

// Edge returns the ends of edge i, which must exist.
func (g *Graph) Edge(i int) (from, to int) {
	if uint(i) >= uint(len(g.edges)) {
		panic("Graph.Edge: no such edge")
	}
	return int(g.edges[i].from), int(g.edges[i].to)
}

// A LoopyOutcome describes best play from one vertex of a graph with cycles.
type LoopyOutcome struct {
	Outcome Outcome
	Length  int // moves until the end, as the winner hurries and the loser delays; -1 in a draw
	Next    int // where a best move leads, or -1 if there is no move
}

// LoopyOutcomes solves, for every starting vertex, the game in which the players
// take turns to move one token along an edge of a directed graph. A player with no
// move loses, and endless play is a draw. A winner who always moves to Next does
// reach the end. It takes O(vertices + edges) time.
func LoopyOutcomes(g *Graph) []LoopyOutcome {
	results := make([]LoopyOutcome, g.vertices)
	untried := make([]int32, g.vertices) // moves not yet known to lose; 0 once solved
	for _, e := range g.edges {
		untried[e.from]++
	}
	queue := make([]int32, 0, g.vertices)
	for v := range results {
		results[v] = LoopyOutcome{OutcomeDraw, -1, -1}
		if untried[v] == 0 {
			results[v] = LoopyOutcome{OutcomeLose, 0, -1}
			queue = append(queue, int32(v))
		}
	}
	// The queue is in order of Length, so a win takes its quickest move and a
	// loss its slowest.
	before := graphPredecessors(g)
	for i := 0; i < len(queue); i++ {
		v := queue[i]
		result := results[v]
		for _, u := range before.of(v) {
			if untried[u] == 0 {
				continue
			}
			if untried[u]--; untried[u] == 0 || result.Outcome == OutcomeLose {
				results[u], untried[u] = LoopyOutcome{-result.Outcome, result.Length + 1, int(v)}, 0
				queue = append(queue, u)
			}
		}
	}
	for _, e := range g.edges {
		if untried[e.from] > 0 && untried[e.to] > 0 {
			results[e.from].Next = int(e.to)
		}
	}
	return results
}

// An Outcome is the result of best play, for the player to move.
type Outcome int8

// A player prefers a win to a draw, and a draw to a loss.
const (
	OutcomeLose Outcome = -1
	OutcomeDraw Outcome = 0 // play never ends
	OutcomeWin  Outcome = 1
)

// String returns "lose", "draw" or "win".
func (o Outcome) String() string {
	switch o {
	case OutcomeLose:
		return "lose"
	case OutcomeWin:
		return "win"
	}
	return "draw"
}

// sums: YFnIN ktiao T1bd0 qE0-X JwTuw UqJ-f _jWE3 FuCOm rbAxa 2XJvp 5LPte AxqJn 3sNWI WymyR EGAVr
// sums: SDmF4 ZtzPp e2tE5 fXIwI FKl4V 60qyu PbQdh SRl0D b-XAX eHi3Z K0sRC GPUPt G0vj8 un0Wj EPgTy
// sums: epRB- tPN5v 6CGi6 WSbhb ioOGn G-jlv TRE52 Wrwfg WU_As JlAgl jvpze XfcS3 iPNgv xW9qS LK2nv
// sums: hPbkT 6IHLe RB9qj fPOWz lUaWY zMUX_ xR7fn C6cHV l_vgZ P4MBB xrQYD DmhPg BtlOp 0qsNF I-X1J
// sums: VcRDA pqqoo F0otE aC2GO FiuM5 J3iaD D8ixc ch6kp e0qBn CxJ0I kT2wM _kJDK bLynV Q3qqH eucVb
// sums: ZU3Qf jcsKF YYpRU 3prZQ QufR8
// ==== Grundy snippets: end ====

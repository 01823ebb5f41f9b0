// Splitting Game (HNOI 2007; Luogu P3185, BZOJ 1188).
//
// A move (i, j, k), i < j <= k, takes a bean from jar i and adds one each to jars j
// and k, and a player with no move loses. Which is the least winning move, and how
// many are there?
//
// Each bean is a game of its own, which a move splits in two, and beans in one jar
// cancel in pairs. O(n^3) time for each case.
package main

//judge:url https://www.luogu.com.cn/problem/P3185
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

const (
	maxCases = 100 // ten times the statement's limit
	maxJars  = 64  // the statement has 21, and the time is cubic
)

func main() {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer out.Flush()
	for cases := in.IntIn(0, maxCases); cases > 0; cases-- {
		beans := in.IntsIn(in.IntIn(0, maxJars), 0, math.MaxInt)
		rule := func(i int, options *Options[int]) {
			for j := i + 1; j < len(beans); j++ {
				for k := j; k < len(beans); k++ {
					options.Add(j, k)
				}
			}
		}
		grundy, sum := NewGrundySearch(rule).Grundy, 0
		for i, n := range beans {
			sum ^= n % 2 * grundy(i)
		}
		least, total := []int{-1, -1, -1}, 0
		for i, n := range beans {
			if moves := MovesToGrundy(i, grundy(i)^sum, rule, grundy); n > 0 && len(moves) > 0 {
				if total == 0 {
					least = append([]int{i}, moves[0].To...)
				}
				total += len(moves)
			}
		}
		out.Ints(least...)
		out.Ints(total)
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
	source       io.Reader            // nil once it has ended
	fail         func(message string) // it does not return
	buf          []byte               // buf[pos:] is unread, and buf[pos-1] was read last
	pos          int
	line, column int    // of buf[0], which is 0 until something has been read
	words        string // a copy of buf, once Word has needed one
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

// nextToken is the careful path. It consumes white space, and a token of up to longest bytes.
func (r *Reader) nextToken(want string, longest int) []byte {
	blanks := r.run(true, 1<<62)
	r.pos += blanks
	length := r.run(false, longest)
	token := r.buf[r.pos:][:length]
	if length == 0 || length > longest || bytes.IndexByte(token, 0) >= 0 {
		r.refuse(want, token)
	}
	r.pos += length
	return token
}

// run measures the next run of blanks (Ctrl-Z is one), or of other text, until it is over longest.
func (r *Reader) run(blank bool, longest int) (length int) {
	for length <= longest {
		c, width := r.peek(length)
		if width == 0 || blank != (unicode.IsSpace(c) || c == 0x1a) {
			break
		}
		length += width
	}
	return length
}

// peek waits for the character at buf[pos+offset]. Its width is 0 at the end of the input.
func (r *Reader) peek(offset int) (c rune, width int) {
	for r.source != nil && !utf8.FullRune(r.buf[r.pos+offset:]) {
		r.readMore()
	}
	return utf8.DecodeRune(r.buf[r.pos+offset:])
}

// readMore drops what has been read from buf, and adds what the source has ready.
func (r *Reader) readMore() {
	r.line, r.column = r.locate(r.pos - 1)
	kept := copy(r.buf, r.buf[r.pos-1:])
	buf := append(r.buf[:kept], 0) // it grows if one token fills it
	n, err := 0, error(nil)
	for tries := 0; n == 0 && err == nil; tries++ {
		if n, err = r.source.Read(buf[kept:cap(buf)]); n == 0 && tries == 100 {
			err = io.ErrNoProgress
		}
	}
	r.buf, r.pos, r.words = buf[:kept+n], 1, ""
	if err == io.EOF {
		r.source = nil
	} else if err != nil {
		r.fail("cannot read the input: " + err.Error())
	}
	if isStart := buf[0] == 0; isStart && buf[1] >= 0xfe {
		r.Failf("found UTF-16, as PowerShell's > writes: save it as UTF-8")
	} else if isStart {
		r.buf = append(buf[:1], bytes.TrimLeft(r.buf[1:], "\ufeff")...) // a byte-order mark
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
		} else if text[0] == '-' {
			minus = 1
		}
		digits := text[minus&1:][:20]
		word, length := binary.LittleEndian.Uint64(digits)^readerZeros, 8
		if stops := readerNonDigits(word); stops != 0 {
			stop := bits.TrailingZeros64(stops)
			word, length = word<<8<<(^stop&63), stop/8 // shift out all but the digits
		}
		size := int(readerEight(word))
		for ; length < 19 && digits[length]-'0' <= 9; length++ {
			size = size*10 + int(digits[length]-'0')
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

// IntsIn returns the next n integers, which must be from lo to hi.
func (r *Reader) IntsIn(n, lo, hi int) []int {
	var head []int
	if n < 0 || n > 1<<30 {
		r.Failf("expected a count from 0 to 2^30, found %d", n)
	} else if n > 1<<24 { // take so much memory only as the input bears the count out
		head = r.IntsIn(n/2, lo, hi)
	}
	values := make([]int, n)
	for i := copy(values, head); i < n; i++ {
		values[i] = r.IntIn(lo, hi)
	}
	return values
}

const readerZeros = 0x3030303030303030 // xor with this turns each digit into its value

// readerNonDigits marks the bytes above 9 by their top bits. After one of 0x8a or more, it may mark a 9.
func readerNonDigits(word uint64) uint64 {
	return (word + 0x7676767676767676 | word) & 0x8080808080808080
}

// readerEight returns the number that eight digit values spell, by joining neighbours three times.
func readerEight(word uint64) uint64 {
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	word = word * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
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

// Mex returns the least non-negative integer that is not among values. The
// Grundy value of a position is the mex of the values that its moves reach.
// Values must not be negative. It takes O(len(values)) time.
func Mex(values []int) int {
	// The mex is at most len(values), so one bit for each of 0..len(values) serves.
	var few [4]uint64
	seen := few[:]
	if words := len(values)/64 + 1; words > len(few) {
		seen = make([]uint64, words)
	}
	for _, value := range values {
		if value < 0 {
			panic("Mex: a value is negative")
		}
		if value < len(values) {
			seen[value>>6] |= 1 << (value & 63)
		}
	}
	word := 0
	for ^seen[word] == 0 {
		word++
	}
	return 64*word + bits.TrailingZeros64(^seen[word])
}

// A Move replaces part At of a position by the parts in To.
//
// In a sum of heaps, At is the heap's index and To holds what is left of it:
// one size, or several after a split. Where a move removes a part outright, as
// when an edge is cut, To is empty. A game that is not a sum has one part: At
// is 0, and To is the whole new position, in the order of the arguments that
// gave the old one. In a coin-turning game the parts are the heads, and To holds
// the other coins that turn, or for a run of them only its far end.
type Move[S any] struct {
	At int
	To []S
}

// A Rule describes a game: it adds to options every move from a position.
// It must list the same moves whenever it is asked. "Take a stone, or split the
// heap in two" is
//
//	func(heap int, options *Options[int]) {
//		if heap > 0 {
//			options.Add(heap - 1)
//		}
//		for left := 1; left < heap; left++ {
//			options.Add(left, heap-left)
//		}
//	}
type Rule[S any] func(from S, options *Options[S])

// Options collects the moves that a Rule lists.
type Options[S any] struct {
	parts  []S   // what the moves leave, one move after another
	ends   []int // where in parts each move ends
	points []int // what each move earns, as far as the last call of AddScored
}

// Add lists a move that leaves the parts to, side by side: usually one position,
// several if the move splits the game, none if it leaves nothing to play.
func (o *Options[S]) Add(to ...S) {
	for i := 0; i < len(to); i++ { // For so few, this beats a bulk copy.
		o.parts = append(o.parts, to[i])
	}
	o.ends = append(o.ends, len(o.parts))
}

// start returns where in parts move i begins.
func (o *Options[S]) start(i int) int {
	if i == 0 {
		return 0
	}
	return o.ends[i-1]
}

// move returns what move i leaves.
func (o *Options[S]) move(i int) []S {
	return o.parts[o.start(i):o.ends[i]]
}

// keep forgets all but the first n moves.
func (o *Options[S]) keep(n int) {
	o.parts, o.ends = o.parts[:o.start(n)], o.ends[:n]
	if len(o.points) > n {
		o.points = o.points[:n]
	}
}

// searchMemo is the engine of every search: a memoised depth-first walk that
// gives each position of type S a value of type V. It keeps its own stack, so a
// deep game costs a few words for each move listed along the current line of play.
type searchMemo[S comparable, V any] struct {
	caller string
	rule   Rule[S]
	// combine returns the value of the position whose moves are those of options
	// from number first on. known gives the values of their parts.
	combine func(first int) V
	// decides, if set, reports that one part with this value is all that combine
	// needs to see, so the parts after it are not searched.
	decides func(V) bool

	number  map[S]int // a position's place in values and solved
	values  []V
	solved  []bool
	line    []searchStep // the line of play being searched
	options Options[S]   // the moves of every position on the line
	found   []V          // in step with options.parts: their values, once known
}

// A searchStep is a position on the line of play.
type searchStep struct {
	number int
	first  int // its first move in options
	next   int // its first part whose value is not yet known
}

// known returns the values of the parts that move i leaves.
func (m *searchMemo[S, V]) known(i int) []V {
	return m.found[m.options.start(i):m.options.ends[i]]
}

// value returns the value of a position, and searches for it if it is new.
func (m *searchMemo[S, V]) value(position S) V {
	if len(m.line) > 0 {
		panic(m.caller + ": used by its own rule, or after a panic")
	}
	number, seen := m.number[position]
	if !seen {
		number = m.enter(position)
	}
	for len(m.line) > 0 {
		if step := &m.line[len(m.line)-1]; m.advance(step) {
			m.values[step.number], m.solved[step.number] = m.combine(step.first), true
			m.options.keep(step.first)
			m.found = m.found[:len(m.options.parts)]
			m.line = m.line[:len(m.line)-1]
			if len(m.line) > 0 {
				m.learn(&m.line[len(m.line)-1], m.values[step.number])
			}
		}
	}
	return m.values[number]
}

// enter puts a new position at the end of the line, and returns its number.
func (m *searchMemo[S, V]) enter(position S) int {
	if m.number == nil {
		m.number = map[S]int{}
	}
	var unknown V
	number := len(m.values)
	m.number[position] = number
	m.values, m.solved = append(m.values, unknown), append(m.solved, false)
	m.line = append(m.line, searchStep{number, len(m.options.ends), len(m.options.parts)})
	m.rule(position, &m.options)
	for len(m.found) < len(m.options.parts) {
		m.found = append(m.found, unknown)
	}
	return number
}

// advance looks up the parts of the last step. It reports whether that step has
// all it needs; if not, it has entered the first part that is new.
func (m *searchMemo[S, V]) advance(step *searchStep) bool {
	for step.next < len(m.options.parts) {
		part := m.options.parts[step.next]
		number, seen := m.number[part]
		if !seen {
			m.enter(part)
			return false
		}
		if !m.solved[number] {
			panic(fmt.Sprintf("%s: the game has a cycle through %v; put it in a Graph and use LoopyOutcomes, SmithGrundy or LoopyScores", m.caller, part))
		}
		m.learn(step, m.values[number])
	}
	return true
}

// learn records the value of the next part of the last step.
func (m *searchMemo[S, V]) learn(step *searchStep, value V) {
	m.found[step.next] = value
	step.next++
	if m.decides != nil && m.decides(value) {
		step.next = len(m.options.parts)
	}
}

// A GrundySearch finds and remembers the Grundy values of an impartial game in
// which a player with no move loses. For several games side by side, pass its
// Grundy method to SumGrundy or SumWinningMove.
type GrundySearch[S comparable] struct {
	memo searchMemo[S, int]
}

// NewGrundySearch returns a search of the caller's rule, whose moves may split
// the game into a sum. Only finitely many positions may be in reach.
func NewGrundySearch[S comparable](rule Rule[S]) *GrundySearch[S] {
	s := &GrundySearch[S]{searchMemo[S, int]{caller: "GrundySearch", rule: rule}}
	var values []int
	s.memo.combine = func(first int) int {
		values = values[:0]
		for i := first; i < len(s.memo.options.ends); i++ {
			sum := 0
			for _, value := range s.memo.known(i) {
				sum ^= value
			}
			values = append(values, sum)
		}
		return Mex(values)
	}
	return s
}

// Grundy returns the Grundy value of a position; the player to move wins unless
// it is 0. It panics if play can return to a position. It calls the rule once for
// each new position in reach, looks up each position listed in a map, and does
// not recurse. A line of play 10^6 moves long takes about 150 MiB. Where positions
// are small integers, GrundyTable is faster and far smaller.
func (s *GrundySearch[S]) Grundy(position S) int {
	return s.memo.value(position)
}

// SumGrundy returns the Grundy value of a sum of games: a move is made in any one
// of the parts, and a player with no move loses. The player to move wins unless
// it is 0. grundy gives the value of one part: the method of a GrundySearch, a
// look-up in a GrundyTable, or a formula. It is called once for each part.
func SumGrundy[S any](parts []S, grundy func(S) int) int {
	sum := 0
	for _, part := range parts {
		sum ^= grundy(part)
	}
	return sum
}

// MovesToGrundy returns the moves from a position that leave the Grundy value
// target, in the rule's order, each with At 0. In a sum whose value is x, the
// winning moves of a part are those to grundy(part)^x.
// It calls rule once, and grundy once for each position listed.
func MovesToGrundy[S any](from S, target int, rule Rule[S], grundy func(S) int) []Move[S] {
	var options Options[S]
	rule(from, &options)
	var moves []Move[S]
	for i := range options.ends {
		if to := options.move(i); SumGrundy(to, grundy) == target {
			moves = append(moves, Move[S]{To: append([]S(nil), to...)})
		}
	}
	return moves
}

// sums: YFnIN ktiao T1bd0 qE0-X JwTuw dBrO8 _jWE3 FuCOm rbAxa 2XJvp 5LPte AxqJn GmnOk jNyzb yAai8
// sums: Y65Bk ZtzPp 0TiY2 aHlyS 3HvzX 60qyu PbQdh SRl0D b-XAX eHi3Z 9FO8Z cuz1w rEwKC 68MZ- YBsQi
// sums: EPgTy Lp4Ht tPN5v 22Lg2 WSbhb VGFd7 JlAgl jvpze XfcS3 iPNgv tQvA5 zmRdB xW9qS LK2nv RB9qj
// sums: fPOWz lUaWY zMUX_ dwSAc dlD3P cfV4A 7BOvP RA-xw 3NL8j nfD0w TgbaW kEAk1 R6pIg ycFRu hniKF
// sums: UcUMF BN1dq LFRg6 qSAK3 p1iWH UFr5v DStQS cmf_P V1J7a cZRGS V2Ryz d6aVZ oMI6d SiwRd mIv7Y
// sums: 0zhdX O5mJI M-4qT Go6al _wHRQ rB59x CGgC2 K_rpo Z1ta_ mqJ4c Tc7J9 IxCfF q6r-y UzxXP hMenF
// sums: gR1i0 S6Tky WaD2C Qfg6M QsVj0 Wls3h rHKBX 7r8KK
// ==== Grundy snippets: end ====

// Needs: reader_numbers.go, reader_scan.go

package fastio

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"unicode"
	"unicode/utf8"
)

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

// More reports whether anything but white space is left. It consumes nothing.
func (r *Reader) More() bool {
	offset := 0
	for width := r.blankAt(0); width > 0; width = r.blankAt(offset) {
		offset += width
	}
	return r.has(offset)
}

// Word returns the next run of bytes without white space, however long.
func (r *Reader) Word() string {
	return r.text(r.token("a word", int(^uint(0)>>1)))
}

// Line returns the next line without its end (\n, \r\n or \r), and with each
// Unicode space turned into a plain one. After a value, it returns what follows
// on that value's line, or the next line if only white space does.
func (r *Reader) Line() string {
	for !readerEndsLine(r.buf[r.pos-1]) && r.blankAt(0) > 0 {
		r.pos += r.blankAt(0)
	}
	if r.has(0) && r.buf[r.pos-1] == '\r' && r.buf[r.pos] == '\n' {
		r.pos++
	}
	if !r.has(0) || r.buf[r.pos] == readerCtrlZ && !r.More() {
		r.reject("a line", nil)
	}
	length := 0
	for r.has(length) && !readerEndsLine(r.buf[r.pos+length]) {
		length++
	}
	line := r.text(bytes.TrimRight(r.buf[r.pos:r.pos+length], "\x1a"))
	if r.pos += length; r.pos < r.end {
		r.pos++
	}
	return readerPlainSpaces(line)
}

// Failf reports input that the program itself finds wrong, in the way that the
// Reader does: one line on stderr, and exit status 1. It does not return.
func (r *Reader) Failf(format string, args ...any) {
	line, _ := r.place(r.pos - 1)
	r.fail(fmt.Sprintf("bad input, read up to line %d: %s", line, fmt.Sprintf(format, args...)))
}

func readerEndsLine(b byte) bool { return b == '\n' || b == '\r' }

// readerPlainSpaces replaces the spaces beyond ASCII, and keeps bytes that are not UTF-8.
func readerPlainSpaces(line string) string {
	var plain []byte
	done := 0
	for i, c := range line {
		if c >= utf8.RuneSelf && unicode.IsSpace(c) {
			plain = append(append(plain, line[done:i]...), ' ')
			done = i + utf8.RuneLen(c)
		}
	}
	return string(plain) + line[done:]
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

// text copies a word or a line out of buf.
func (r *Reader) text(text []byte) string {
	if bytes.IndexByte(text, 0) >= 0 {
		r.reject("text", text)
	}
	return string(text)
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

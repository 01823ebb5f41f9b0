// Needs: reader.go

package fastio

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
	"unicode"
	"unicode/utf8"
)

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

// Line returns the next line without its end (\n, \r\n or \r), and with each
// Unicode space turned into a plain one. After a value, it returns what follows
// on that value's line, or the next line if only white space does.
func (r *Reader) Line() string {
	if r.buf[r.pos-1] != '\n' || r.pos == len(r.buf) || r.buf[r.pos] == 0x1a {
		r.skipToLine()
	}
	length, isPlain := 0, true
	for {
		length += readerPlainRun(r.buf[r.pos+length:], ' ')
		c, width := r.peek(length)
		if width == 0 || c == '\n' || c == '\r' {
			break
		}
		length, isPlain = length+width, isPlain && c >= ' ' && c < utf8.RuneSelf
	}
	line := r.buf[r.pos:][:length]
	if r.pos += length; r.pos < len(r.buf) {
		r.pos++
	}
	if isPlain {
		return string(line)
	}
	if bytes.IndexByte(line, 0) >= 0 {
		r.refuse("text", line)
	}
	return readerPlainSpaces(string(bytes.TrimRight(line, "\x1a")))
}

// skipToLine passes the white space after a value, as far as the end of its line, and the rest of a \r\n.
// It fails if no line is left.
func (r *Reader) skipToLine() {
	for {
		c, width := r.peek(0)
		last := r.buf[r.pos-1]
		atStart := last == '\n' || last == '\r' || last == 0
		if atStart && (last != '\r' || c != '\n') || !unicode.IsSpace(c) && c != 0x1a {
			if width == 0 || c == 0x1a && !r.More() {
				r.refuse("a line", nil)
			}
			return
		}
		r.pos += width
	}
}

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

package fastio

import (
	"encoding/binary"
	"io"
	"math/bits"
	"os"
	"strconv"
)

// A Writer buffers output. Nothing is sure to appear until Flush, so write
// `defer out.Flush()` at once. In an interactive problem, also call Flush after
// each query and before reading its reply, or both sides wait for ever.
//
// Writing takes time in proportion to the bytes written. If the output cannot be
// written, the Writer prints one line on stderr and exits with status 1.
type Writer struct {
	target io.Writer
	used   int
	buf    [writerBlock + writerWindow]byte
	digits [10000]uint32 // the four digit values of each index, the first in the low byte
}

const (
	writerBlock  = 1 << 16
	writerWindow = 32 // room for any integer, its sign and a separator
	writerZeros  = 0x3030303030303030
)

// NewWriter returns a Writer on target, which is usually os.Stdout.
func NewWriter(target io.Writer) *Writer {
	w := &Writer{target: target}
	for i := 1; i < len(w.digits); i++ {
		w.digits[i] = w.digits[i/10]>>8 | uint32(i%10)<<24
	}
	return w
}

// Int writes x, with nothing after it.
func (w *Writer) Int(x int) {
	w.signed(x, 0)
	w.used--
}

// Uint64 writes x, with nothing after it.
func (w *Writer) Uint64(x uint64) {
	w.unsigned(x, 0)
	w.used--
}

// Ints writes values as one line, with a space between them.
func (w *Writer) Ints(values ...int) {
	for _, x := range values {
		w.signed(x, ' ')
	}
	if len(values) > 0 {
		w.used--
	}
	w.Byte('\n')
}

// IntLines writes each of values on a line of its own.
func (w *Writer) IntLines(values ...int) {
	for _, x := range values {
		w.signed(x, '\n')
	}
}

// Float writes x with the given number of digits after the point, with nothing
// after it. A value that rounds to zero has no minus sign.
func (w *Writer) Float(x float64, digits int) {
	if digits < 0 {
		panic("Writer.Float: the number of digits is negative")
	}
	text := strconv.FormatFloat(x, 'f', digits, 64)
	if text[0] == '-' && x > -1 && text[1:] == strconv.FormatFloat(0, 'f', digits, 64) {
		text = text[1:]
	}
	w.Text(text)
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

// signed writes x and then the byte after, which stays in the buffer.
func (w *Writer) signed(x int, after byte) {
	if x < 0 {
		w.Byte('-')
		x = -x // the least int stays as it is, and is right as a uint64
	}
	w.unsigned(uint64(x), after)
}

// unsigned writes x and then the byte after, which stays in the buffer.
func (w *Writer) unsigned(x uint64, after byte) {
	if w.used >= writerBlock {
		w.Flush()
	}
	window := (*[writerWindow]byte)(w.buf[w.used:])
	var length int
	switch {
	case x < 1e8:
		length = writerLeading(window, w.eight(x))
	case x < 1e16:
		length = writerLeading(window, w.eight(x/1e8)) + 8
		binary.LittleEndian.PutUint64(window[length-8:], w.eight(x%1e8)|writerZeros)
	default:
		top, rest := x/1e16, x%1e16
		length = writerLeading(window, uint64(w.digits[top])<<32) + 16
		binary.LittleEndian.PutUint64(window[length-16:], w.eight(rest/1e8)|writerZeros)
		binary.LittleEndian.PutUint64(window[length-8:], w.eight(rest%1e8)|writerZeros)
	}
	window[length] = after
	w.used += length + 1
}

// eight returns the eight digit values of x, which is below 10^8, the first in the low byte.
func (w *Writer) eight(x uint64) uint64 {
	return uint64(w.digits[uint32(x)/1e4]) | uint64(w.digits[uint32(x)%1e4])<<32
}

// writerLeading stores eight digit values less their leading zeros, and returns how many are left.
func writerLeading(window *[writerWindow]byte, word uint64) int {
	zeros := bits.TrailingZeros64(word|1<<56) / 8 & 7 // the last digit always stays
	binary.LittleEndian.PutUint64(window[:], word>>(8*zeros)|writerZeros)
	return 8 - zeros
}

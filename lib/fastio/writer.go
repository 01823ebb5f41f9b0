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

// Int writes x, with nothing after it.
func (w *Writer) Int(x int) {
	w.numbers([]int{x}, true, 0)
	w.used--
}

// Uint64 writes x, with nothing after it.
func (w *Writer) Uint64(x uint64) {
	w.numbers([]int{int(x)}, false, 0)
	w.used--
}

// Ints writes values as one line, with a space between them.
func (w *Writer) Ints(values ...int) {
	w.numbers(values, true, ' ')
	if len(values) > 0 {
		w.used--
	}
	w.Byte('\n')
}

// IntLines writes each of values on a line of its own.
func (w *Writer) IntLines(values ...int) {
	w.numbers(values, true, '\n')
}

// Uint64Lines writes each of values on a line of its own.
func (w *Writer) Uint64Lines(values ...uint64) {
	var batch [64]int
	for len(values) > 0 {
		count := 0
		for ; count < len(batch) && count < len(values); count++ {
			batch[count] = int(values[count])
		}
		w.numbers(batch[:count], false, '\n')
		values = values[count:]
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

// numbers writes each of values and then the byte after; the last one stays in
// the buffer. Unless signed is set, a value stands for the uint64 with its bits.
func (w *Writer) numbers(values []int, signed bool, after byte) {
	if w.digits[0] == 0 {
		if w.used+len(values) < writerFew {
			w.formatFew(values, signed, after)
			return
		}
		w.digits[0] = writerZeros >> 32
		for i := uint32(1); i < 1e4; i++ {
			w.digits[i] = w.digits[i/10]>>8 | ('0'+i%10)<<24
		}
	}
	for len(values) > 0 {
		if w.used >= writerBlock {
			w.Flush()
		}
		values = values[w.format(values, signed, after):]
	}
}

// formatFew does the work of numbers while the output is too short to repay the table of digits.
func (w *Writer) formatFew(values []int, signed bool, after byte) {
	text := w.buf[:w.used]
	for _, value := range values {
		if signed {
			text = append(strconv.AppendInt(text, int64(value), 10), after)
		} else {
			text = append(strconv.AppendUint(text, uint64(value), 10), after)
		}
	}
	w.used = len(text)
}

// format does the work of numbers until the block is full, and returns how many values it took.
func (w *Writer) format(values []int, signed bool, after byte) int {
	at := uint(w.used)
	for i, value := range values {
		if at >= writerBlock {
			w.used = int(at)
			return i
		}
		x := uint64(value)
		if value < 0 && signed {
			w.buf[at] = '-'
			x, at = -x, at+1
		}
		if x < 1e8 {
			at = w.leading(at, w.eight(x))
		} else {
			high := x / 1e8
			if x -= high * 1e8; high < 1e8 {
				at = w.leading(at, w.eight(high))
			} else {
				top := high / 1e8
				at = w.leading(at, uint64(w.digits[uint16(top)])<<32|writerZeros)
				at = w.whole(at, w.eight(high-top*1e8))
			}
			at = w.whole(at, w.eight(x))
		}
		w.buf[uint16(at)] = after
		at++
	}
	w.used = int(at)
	return len(values)
}

// eight returns x, which is below 10^8, as eight digits, the first in the low byte.
func (w *Writer) eight(x uint64) uint64 {
	high := x * 109951163 >> 40 // x/10000, in this range
	return uint64(w.digits[uint16(high)]) | uint64(w.digits[uint16(x-high*1e4)])<<32
}

// whole stores eight digits at buf[at], and returns where they end.
func (w *Writer) whole(at uint, digits uint64) uint {
	at = uint(uint16(at))
	binary.LittleEndian.PutUint64(w.buf[at:at+8], digits)
	return at + 8
}

// leading is whole without the leading zeros. The last digit always stays.
func (w *Writer) leading(at uint, digits uint64) uint {
	zeros := uint(bits.TrailingZeros64(digits^writerZeros|1<<56)) & 56
	return w.whole(at, digits>>zeros) - zeros/8
}

// Needs: writer.go

package fastio

import (
	"bytes"
	"strconv"
)

// Float writes x with the given number of digits after the point, with nothing
// after it. A value that rounds to zero has no minus sign.
func (w *Writer) Float(x float64, digits int) {
	if digits < 0 {
		panic("Writer.Float: the number of digits is negative")
	}
	text := strconv.AppendFloat(make([]byte, 0, 32), x, 'f', digits, 64)
	if text[0] == '-' && x > -1 && len(bytes.Trim(text, "-0.")) == 0 {
		text = text[1:]
	}
	w.Text(string(text))
}

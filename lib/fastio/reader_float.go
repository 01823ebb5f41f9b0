// Needs: reader.go, reader_text.go

package fastio

import (
	"bytes"
	"math"
	"strconv"
)

// Float returns the next number, a finite decimal one such as 3, -.5 or 1e-9.
func (r *Reader) Float() float64 {
	const longest = 4096
	r.skipBlanks()
	token := r.buf[r.pos:][:readerPlainRun(r.buf[r.pos:], ' '+1)]
	if end := r.pos + len(token); end < len(r.buf) && readerBlanks[r.buf[end]] && len(token) <= longest {
		r.pos = end + 1
	} else {
		token = r.nextToken("a number", longest)
	}
	if value, ok := readerShortFloat(token); ok {
		return value
	}
	value, err := strconv.ParseFloat(string(token), 64)
	if err != nil && math.IsInf(value, 0) {
		r.refuse("a number that is not too large for a float64", token)
	} else if err != nil || len(bytes.Trim(token, "0123456789+-.eE")) > 0 { // strconv also takes nan and 0x1p3
		r.refuse("a number", token)
	}
	return value
}

// readerShortFloat parses a number of up to 15 digits with no exponent. Its digits and
// their scale are exact in a float64, so one division rounds as strconv does.
func readerShortFloat(token []byte) (value float64, ok bool) {
	sign := 1
	if token[0] == '-' {
		sign, token = -1, token[1:]
	}
	size, digits, whole := 0, 0, -1
	for _, b := range token {
		if b-'0' <= 9 && digits < 15 {
			size, digits = size*10+int(b-'0'), digits+1
		} else if b == '.' && whole < 0 {
			whole = digits
		} else {
			return 0, false
		}
	}
	if whole < 0 {
		whole = digits
	}
	return float64(size) / math.Pow10(digits-whole) * float64(sign), digits > 0
}

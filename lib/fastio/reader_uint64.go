// Needs: reader.go, reader_int.go

package fastio

import (
	"encoding/binary"
	"math"
	"math/bits"
	"strconv"
)

// Uint64 returns the next integer, which must be from 0 to 2^64-1.
func (r *Reader) Uint64() uint64 {
	r.skipBlanks()
	// The fast path takes a buffered number, and the blank after it.
	for text, value, end := r.buf[r.pos:], uint64(0), 0; end+8 <= len(text); end += 8 {
		word := binary.LittleEndian.Uint64(text[end:]) ^ readerZeros
		stops := readerNonDigits(word)
		if stops == 0 && end < 16 {
			value = value*1e8 + readerEight(word)
			continue
		}
		digits := bits.TrailingZeros64(stops) / 8 & 7
		high, low := bits.Mul64(value, readerPowers[digits])
		value, carry := bits.Add64(low, readerEight(word<<8<<(56-8*digits)), 0)
		if high+carry > 0 || !readerBlanks[text[end+digits]] {
			break
		}
		r.pos += end + digits + 1
		return value
	}
	return r.carefulUint64()
}

// carefulUint64 is Uint64 for any input.
func (r *Reader) carefulUint64() uint64 {
	token := r.nextToken("an integer", 4096)
	digits := token
	if token[0] == '-' || token[0] == '+' {
		digits = token[1:]
	}
	value, err := strconv.ParseUint(string(digits), 10, 64)
	if err != nil && value == math.MaxUint64 {
		r.refuse("an integer that is not too large for 64 bits", token)
	} else if err != nil {
		r.refuse("an integer", token)
	} else if token[0] == '-' && value > 0 {
		r.refuse("an integer that is not negative", token)
	}
	return value
}

var readerPowers = [8]uint64{1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7}

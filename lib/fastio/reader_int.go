// Needs: reader.go

package fastio

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"strconv"
)

// Int returns the next integer. It is decimal, with an optional sign.
func (r *Reader) Int() int {
	return r.IntIn(math.MinInt, math.MaxInt)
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

// Ints returns the next n integers.
func (r *Reader) Ints(n int) []int {
	return r.IntsIn(n, math.MinInt, math.MaxInt)
}

// IntsIn returns the next n integers, each from lo to hi. Fill is faster.
func (r *Reader) IntsIn(n, lo, hi int) []int {
	var head []int
	if n < 0 || n > 1<<30 {
		r.Failf("expected a count from 0 to 2^30, found %d", n)
	} else if n > 1<<24 { // take memory only as the input bears the count out
		head = r.IntsIn(n/2, lo, hi)
	}
	values := make([]int, n)
	for i := copy(values, head); i < n; i++ {
		values[i] = r.IntIn(lo, hi)
	}
	return values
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

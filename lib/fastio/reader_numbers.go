// Needs: reader.go

package fastio

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"strconv"
)

const (
	readerLongestNumber = 1 << 12 // bytes; anything longer is rejected unread
	readerBatch         = 960     // divisible by each of 1 to 6
	readerZeros         = 0x3030303030303030
)

// Int returns the next integer. It is decimal, with an optional sign.
func (r *Reader) Int() int {
	return r.IntIn(math.MinInt, math.MaxInt)
}

// IntIn returns the next integer, which must be from lo to hi.
func (r *Reader) IntIn(lo, hi int) int {
	var one [1]int
	if readerScan(r, one[:], lo, hi) == 1 {
		return one[0]
	}
	return r.carefulInt(lo, hi)
}

// Uint64 returns the next integer, which must be from 0 to 2^64-1.
func (r *Reader) Uint64() uint64 {
	var one [1]uint64
	if readerScan(r, one[:], 0, math.MaxUint64) == 1 {
		return one[0]
	}
	token, size, negative := r.integer()
	if negative && size > 0 {
		r.reject("an integer that is not negative", token)
	}
	return size
}

// Ints returns the next n integers.
func (r *Reader) Ints(n int) []int {
	return r.IntsIn(n, math.MinInt, math.MaxInt)
}

// IntsIn returns the next n integers, which must be from lo to hi.
// A count that is negative or above 2^30 is reported as bad input.
func (r *Reader) IntsIn(n, lo, hi int) []int {
	if n < 0 || n > 1<<30 {
		r.Failf("expected a count from 0 to %d, found %d", 1<<30, n)
	}
	// Beyond this many, memory is taken only as the input bears the count out.
	const trusted = 1 << 24
	if n > trusted {
		values := r.IntsIn(n/2, lo, hi)
		values = append(make([]int, 0, n), values...)[:n]
		r.Fill(values[n/2:], lo, hi)
		return values
	}
	values := make([]int, n)
	r.Fill(values, lo, hi)
	return values
}

// Fill sets values to the next integers, which must be from lo to hi.
func (r *Reader) Fill(values []int, lo, hi int) {
	for len(values) > 0 {
		if values = values[readerScan(r, values, lo, hi):]; len(values) > 0 {
			values[0] = r.carefulInt(lo, hi)
			values = values[1:]
		}
	}
}

// Stream hands the next n integers, which must be from lo to hi, to use in small
// batches: the fastest way to read what need not be stored. A batch never splits
// a record of up to 6 integers. Use may change a batch but must not keep it.
func (r *Reader) Stream(n, lo, hi int, use func(batch []int)) {
	if n < 0 {
		r.Failf("expected a count that is not negative, found %d", n)
	}
	batch := make([]int, readerBatch)
	for ; n > 0; n -= len(batch) {
		if n < len(batch) {
			batch = batch[:n]
		}
		r.Fill(batch, lo, hi)
		use(batch)
	}
}

// Float returns the next number, a finite decimal one such as 3, -.5 or 1e-9.
func (r *Reader) Float() float64 {
	token := r.token("a number", readerLongestNumber)
	value, err := strconv.ParseFloat(string(token), 64)
	if len(bytes.Trim(token, "0123456789+-.eE")) > 0 || errors.Is(err, strconv.ErrSyntax) {
		r.reject("a number", token)
	}
	if err != nil {
		r.reject("a number that is not too large for a float64", token)
	}
	return value
}

// carefulInt reads what readerScan would not, and reports it if it is wrong.
func (r *Reader) carefulInt(lo, hi int) int {
	token, size, negative := r.integer()
	value := int(size)
	if negative {
		value = -value
	}
	if size > 0 && (value < 0) != negative {
		r.reject("an integer that is not too large for an int64", token)
	}
	if value < lo || value > hi {
		r.reject(fmt.Sprintf("an integer from %d to %d", lo, hi), token)
	}
	return value
}

// integer consumes a token, and returns it with its absolute value and its sign.
func (r *Reader) integer() (token []byte, size uint64, negative bool) {
	token = r.token("an integer", readerLongestNumber)
	digits := token
	if negative = token[0] == '-'; negative || token[0] == '+' {
		digits = token[1:]
	}
	size, err := strconv.ParseUint(string(digits), 10, 64)
	if err != nil {
		if len(digits) == 0 || len(bytes.Trim(digits, "0123456789")) > 0 {
			r.reject("an integer", token)
		}
		r.reject("an integer that is not too large for 64 bits", token)
	}
	return token, size, negative
}

// readerScan reads plain integers from lo to hi into values, and returns how many.
// It stops short at anything else. The zero byte after the buffered input is
// neither a digit nor a blank, so it also stops at a token that may be unfinished.
func readerScan[T int | uint64](r *Reader, values []T, lo, hi T) int {
	buf, pos, count := r.buf, r.pos, 0
	for count < len(values) {
		window := (*[readerWindow]byte)(buf[pos : pos+readerWindow])
		negative := window[0] == '-'
		if window[0] < '0' {
			if readerIsBlank(window[0]) {
				pos++
				continue
			}
			if !negative || window[1] < '0' || lo >= 0 {
				break
			}
			window = (*[readerWindow]byte)(buf[pos+1 : pos+1+readerWindow])
		}
		var size uint64
		var length int
		word := readerLoad(window[0:])
		if stops := readerNonDigits(word); stops != 0 {
			length = bits.TrailingZeros64(stops) / 8
			size = readerDigits(word, length)
		} else {
			size = readerEight(word)
			word = readerLoad(window[8:])
			if stops = readerNonDigits(word); stops != 0 {
				length = bits.TrailingZeros64(stops) / 8
				size = size*readerPowers[length&7] + readerDigits(word, length)
				length += 8
			} else {
				size = size*1e8 + readerEight(word)
				word = readerLoad(window[16:])
				length = bits.TrailingZeros64(readerNonDigits(word)) / 8
				if length > 4 || length == 4 && size >= math.MaxUint64/10000 {
					break
				}
				size = size*readerPowers[length&7] + readerDigits(word, length)
				length += 16
			}
		}
		value := T(size)
		if value < 0 || !readerIsBlank(window[length&31]) {
			break
		}
		if negative {
			value, length = -value, length+1
		}
		if value < lo || value > hi {
			break
		}
		values[count] = value
		pos, count = pos+length+1, count+1
	}
	r.pos = pos
	return count
}

var readerPowers = [8]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7}

// readerLoad returns eight bytes, the first lowest, with each digit turned into its value.
func readerLoad(b []byte) uint64 {
	return (uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56) ^ readerZeros
}

// readerNonDigits sets the top bit of the first byte of word that is above 9, and of none before it.
func readerNonDigits(word uint64) uint64 {
	return (word + 0x7676767676767676 | word) & 0x8080808080808080
}

// readerEight returns the number that eight digit values spell, by joining neighbours three times.
func readerEight(word uint64) uint64 {
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	word = word * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return word * (10000<<32 + 1) >> 32
}

// readerDigits returns the number that the first length digit values spell, for length below 8.
func readerDigits(word uint64, length int) uint64 {
	return readerEight(word << 8 << ((56 - 8*length) & 63))
}

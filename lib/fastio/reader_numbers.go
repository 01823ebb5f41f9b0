// Needs: reader.go, reader_scan.go

package fastio

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
)

const (
	readerLongestNumber = 1 << 12 // bytes; anything longer is rejected unread
	readerBatch         = 960     // divisible by each of 1 to 6
)

// Int returns the next integer. It is decimal, with an optional sign.
func (r *Reader) Int() int {
	return r.IntIn(math.MinInt, math.MaxInt)
}

// IntIn returns the next integer, which must be from lo to hi.
func (r *Reader) IntIn(lo, hi int) int {
	var one [1]int
	r.Fill(one[:], lo, hi)
	return one[0]
}

// Uint64 returns the next integer, which must be from 0 to 2^64-1.
func (r *Reader) Uint64() uint64 {
	var one [1]int
	if r.scan(one[:], 0, math.MaxUint64) == 1 {
		return uint64(one[0])
	}
	token, size, negative := r.integer()
	if negative && size > 0 {
		r.reject("an integer that is not negative", token)
	}
	return size
}

// FillUint64 sets values to the next integers, which must be from 0 to 2^64-1.
func (r *Reader) FillUint64(values []uint64) {
	var batch [64]int
	for len(values) >= len(batch) {
		count := r.scan(batch[:], 0, math.MaxUint64)
		for i, x := range batch[:count] {
			values[i] = uint64(x)
		}
		if values = values[count:]; count < len(batch) {
			values[0], values = r.Uint64(), values[1:]
		}
	}
	for i := range values {
		values[i] = r.Uint64()
	}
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
	least := lo
	if least < 0 {
		least = 0
	}
	for done := 0; done < len(values); done++ {
		if least <= hi {
			if done += r.scan(values[done:], uint64(least), uint64(hi-least)); done == len(values) {
				return
			}
		}
		values[done] = r.unusualInt(lo, hi)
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
	if len(bytes.Trim(token, "0123456789+-.eE")) > 0 || err != nil && !math.IsInf(value, 0) {
		r.reject("a number", token)
	}
	if err != nil {
		r.reject("a number that is not too large for a float64", token)
	}
	return value
}

// unusualInt reads what scan would not, and reports it if it is wrong.
func (r *Reader) unusualInt(lo, hi int) int {
	if start := r.pos; r.buf[start] == '-' && r.buf[start+1] >= '0' {
		var one [1]int
		if r.pos++; r.scan(one[:], 0, math.MaxInt) == 1 && lo <= -one[0] && -one[0] <= hi {
			return -one[0]
		}
		r.pos = start
	}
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

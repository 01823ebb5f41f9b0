// Needs: reader.go, reader_numbers.go

package fastio

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// scan is the fast path. It reads plain unsigned integers from least to least+span
// into values, and returns how many. It stops short at anything else, and since the
// zero byte after the buffered input is not a blank, at a token that may be unfinished.
// Positions in block fit 16 bits, and so need no bounds checks.
func (r *Reader) scan(values []int, least, span uint64) int {
	if len(r.buf) > readerBlock+readerWindow {
		return 0
	}
	count := r.scanShort(values, least, span)
	if count < len(values) {
		count += r.scanLong(values[count:], least, span)
	}
	return count
}

// scanShort is scan for up to nine digits.
func (r *Reader) scanShort(values []int, least, span uint64) int {
	pos, count := uint16(r.pos), 0
	for uint(count) < uint(len(values)) {
		var value uint64
		var end uint16
		word := r.word(pos, 0) ^ readerZeros
		if stops := readerAbove9(word) & readerTops; stops == 0 {
			value, end = readerEight(word), pos+8
			if digit := r.byteAt(end) - '0'; digit < 10 {
				value, end = value*10+uint64(digit), pos+9
			}
		} else if length := bits.TrailingZeros64(stops) / 8; length > 0 {
			end = pos + uint16(length)
			value = readerEight(r.word(end, -8) & r.keep[8+length])
		} else if r.blank[r.byteAt(pos)] {
			pos++
			continue
		} else {
			break
		}
		if !r.blank[r.byteAt(end)] || value-least > span {
			break
		}
		values[count] = int(value)
		pos, count = end+1, count+1
	}
	r.pos = int(pos)
	return count
}

// scanLong is scan for up to twenty digits. Up to fifteen, it does the same work for
// every length, which costs less than a branch that the processor cannot predict.
// Digits that do not fill a word are masked out of the word that ends with them.
func (r *Reader) scanLong(values []int, least, span uint64) int {
	pos := uint16(r.pos)
	for count := 0; uint(count) < uint(len(values)); {
		var value uint64
		first, second := readerAbove9(r.word(pos, 0)^readerZeros), readerAbove9(r.word(pos, 8)^readerZeros)
		if (first|second)&readerTops == 0 {
			value = readerEight(r.word(pos, 0)^readerZeros)*1e8 + readerEight(r.word(pos, 8)^readerZeros)
			extra := bits.TrailingZeros32(uint32(readerAbove9(r.word(pos, 16)^readerZeros))&0x80808080) / 8
			if value >= readerSafeBelow[extra] {
				return count
			}
			pos += 16 + uint16(extra)
			value = value*readerTens[extra] + readerFour(uint32(r.word(pos, -4)&r.keep[12+extra]))
		} else if first &= readerTops; first&0x80 == 0 {
			_, inSecond := bits.Sub64(first, 1, 0) // 1 if first is 0, found without a branch
			length := uint(bits.TrailingZeros64(first|1<<63|second&readerTops&-inSecond))/8 + uint(-inSecond&8)
			pos += uint16(length)
			value = readerEight(r.word(pos, -16)&r.keep[length])*1e8 + readerEight(r.word(pos, -8)&r.keep[8:][length])
		} else if r.blank[r.byteAt(pos)] {
			pos++
			continue
		}
		if !r.blank[r.byteAt(pos)] || value-least > span {
			return count
		}
		pos++
		values[count], r.pos = int(value), int(pos)
		count++
	}
	return len(values)
}

// byteAt returns buf[pos].
func (r *Reader) byteAt(pos uint16) byte { return r.block[readerWindow:][pos] }

// word returns the eight bytes at buf[pos+offset], the first lowest.
func (r *Reader) word(pos uint16, offset int) uint64 {
	return binary.LittleEndian.Uint64(r.block[readerWindow+offset:][pos : int(pos)+8])
}

const (
	readerZeros = 0x3030303030303030 // xor with this turns each digit into its value
	readerTops  = 0x8080808080808080
)

// For each number of digits that may follow the first sixteen: what they multiply those
// by, and below what value those are sure not to overflow.
var (
	readerTens      = [5]uint64{1, 10, 100, 1000, 10000}
	readerSafeBelow = [5]uint64{1e16, 1e16, 1e16, 1e16, math.MaxUint64 / 10000}
)

// readerAbove9 sets the top bit of the first byte of word that is above 9, and of none before it.
func readerAbove9(word uint64) uint64 { return word + 0x7676767676767676 | word }

// readerEight returns the number that eight digit values spell, by joining neighbours three times.
func readerEight(word uint64) uint64 {
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	word = word * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return word * (10000<<32 + 1) >> 32
}

// readerFour is readerEight for four digit values.
func readerFour(word uint32) uint64 {
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff
	return uint64(word * (100<<16 + 1) >> 16)
}

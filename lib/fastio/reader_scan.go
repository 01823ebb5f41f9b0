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

// scanShort is scan for up to nine digits. In both loops, converting a position
// to 16 bits changes nothing, but spares a bounds check.
func (r *Reader) scanShort(values []int, least, span uint64) int {
	pos, count := uint16(r.pos), 0
	for uint(count) < uint(len(values)) {
		word := r.load(pos, 0)
		value, end := uint64(0), pos
		if stops := readerNonDigits(word); stops == 0 {
			value, end = readerEight(word), pos+8
			if digit := r.byteAt(end) - '0'; digit < 10 {
				value, end = value*10+uint64(digit), pos+9
			}
		} else if bit := uint(bits.TrailingZeros64(stops)); bit > 7 {
			value, end = readerEight(word<<((71-bit)&63)), pos+uint16(bit/8)
		} else if r.blank[r.byteAt(pos)] {
			pos++
			continue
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

// scanLong is scan for up to twenty digits. It does the same work for every length,
// which costs less than a branch that the processor cannot predict.
func (r *Reader) scanLong(values []int, least, span uint64) int {
	pos, count := uint16(r.pos), 0
	for uint(count) < uint(len(values)) {
		stops := readerGather(r.load(pos, 0)) | readerGather(r.load(pos, 8))<<8 | readerGather(r.load(pos, 16))<<16
		length := bits.TrailingZeros64(stops|1<<20) & 31
		end := pos + uint16(length)
		if !r.blank[r.byteAt(end)] {
			break
		}
		if length > 0 {
			// Take the 24 bytes that end with the token, and clear those before it.
			mask := readerMasks[length:]
			top := readerFour(uint32(r.load(end, -20) & binary.LittleEndian.Uint64(mask)))
			middle := readerEight(r.load(end, -16) & binary.LittleEndian.Uint64(mask[4:]))
			value := (top*1e8+middle)*1e8 + readerEight(r.load(end, -8)&binary.LittleEndian.Uint64(mask[12:]))
			if top >= math.MaxUint64/10000000000000000 || value-least > span {
				break
			}
			values[count] = int(value)
			count++
		}
		pos = end + 1
	}
	r.pos = int(pos)
	return count
}

// readerMasks is twenty bytes that clear, then twenty that keep.
var readerMasks = [64]byte{20: 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15}

// byteAt returns buf[pos].
func (r *Reader) byteAt(pos uint16) byte { return r.block[readerWindow:][pos] }

// load returns the eight bytes at buf[pos+offset], the first lowest, with each digit turned into its value.
func (r *Reader) load(pos uint16, offset int) uint64 {
	return binary.LittleEndian.Uint64(r.block[readerWindow+offset:][pos:int(pos)+8]) ^ 0x3030303030303030
}

// readerGather returns readerNonDigits(word) as eight bits.
func readerGather(word uint64) uint64 {
	return readerNonDigits(word) * 0x0002040810204081 >> 56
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

// readerFour is readerEight for four digit values.
func readerFour(word uint32) uint64 {
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff
	return uint64(word * (100<<16 + 1) >> 16)
}

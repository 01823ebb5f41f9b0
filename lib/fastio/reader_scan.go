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

// scanLong is scan for up to twenty digits. Up to fifteen, it does the same work for
// every length, which costs less than a branch that the processor cannot predict.
func (r *Reader) scanLong(values []int, least, span uint64) int {
	pos, count := uint16(r.pos), 0
	for uint(count) < uint(len(values)) {
		var value uint64
		var end uint16
		first, second := readerNonDigits(r.load(pos, 0)), readerNonDigits(r.load(pos, 8))
		if first|second == 0 {
			extra := bits.TrailingZeros64(readerNonDigits(r.load(pos, 16))|1<<39) / 8 & 7
			end = pos + 16 + uint16(extra)
			top := readerFour(uint32(r.load(end, -20) & readerLast(extra+4)))
			if top >= math.MaxUint64/10000000000000000 {
				break
			}
			value = (top*1e8+readerEight(r.load(end, -16)))*1e8 + readerEight(r.load(end, -8))
		} else if first&0x80 == 0 {
			inSecond := uint64(int64((first-1)&^first) >> 63) // all ones if first is 0
			length := (bits.TrailingZeros64(first|second&inSecond|1<<63)/8 + int(inSecond&8)) & 15
			end = pos + uint16(length)
			value = readerEight(r.load(end, -16)&readerLast(length-8))*1e8 + readerEight(r.load(end, -8)&readerLast(length))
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

// readerLast returns a mask that keeps the last n digits of a word, for n from -8 to 16.
func readerLast(n int) uint64 { return binary.LittleEndian.Uint64(readerMasks[n+8:]) }

var readerMasks = [32]byte{16: 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15}

// byteAt returns buf[pos].
func (r *Reader) byteAt(pos uint16) byte { return r.block[readerWindow:][pos] }

// load returns the eight bytes at buf[pos+offset], the first lowest, with each digit turned into its value.
func (r *Reader) load(pos uint16, offset int) uint64 {
	return binary.LittleEndian.Uint64(r.block[readerWindow+offset:][pos:int(pos)+8]) ^ 0x3030303030303030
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

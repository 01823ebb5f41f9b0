// Needs: reader.go, reader_int.go, reader_scan.go

package fastio

import (
	"math"
	"math/bits"
)

// Each scanner reads numbers from lo to hi at pos into values, until it meets one that is not of its sort.
// It returns how many it read, and the position after them.

// readerScanShort takes up to nine digits.
func readerScanShort[N, T readerWord](text *readerText, pos uint16, values []T, lo, hi N) (int, uint16) {
	count := 0
	for _ = text[0]; uint(count) < uint(len(values)); {
		minus := readerMinus[N](text, pos)
		start := pos + minus
		size, end := uint64(0), start+8
		word := text.word(start, 0) ^ readerZeros
		if stops := readerNonDigits(word); stops == 0 {
			size = readerEight(word)
			if ninth := uint64(text[end]) - '0'; ninth <= 9 {
				size, end = size*10+ninth, start+9
			}
		} else if length := bits.TrailingZeros64(stops) / 8; length > 0 {
			end = start + uint16(length)
			size = readerEight(text.word(end-8, 0) & readerKeep[16+length])
		} else if readerBlanks[text[pos]] {
			pos++
			continue
		} else {
			break
		}
		value := N(size) * (1 - 2*N(minus))
		if !readerBlanks[text[end]] || value < lo || value > hi {
			break
		}
		values[count] = T(value)
		pos, count = end+1, count+1
	}
	return count, pos
}

// readerTails describes each number of digits that may follow the first sixteen.
var readerTails = struct{ keep, scale, greatestHead [5]uint64 }{
	keep:         [5]uint64{0, 0x0f << 24, 0x0f0f << 16, 0x0f0f0f << 8, 0x0f0f0f0f},
	scale:        [5]uint64{1, 10, 100, 1000, 10000},
	greatestHead: [5]uint64{1e16, 1e16, 1e16, 1e16, math.MaxUint64 / 10000},
}

// readerScanLong takes sixteen to twenty digits, with no sign.
func readerScanLong[N, T readerWord](text *readerText, pos uint16, values []T, lo, hi N) (int, uint16) {
	count := 0
	for _ = text[0]; uint(count) < uint(len(values)); {
		first, second := text.word(pos, 0)^readerZeros, text.word(pos, 8)^readerZeros
		if readerNonDigits(first)|readerNonDigits(second) != 0 {
			if !readerBlanks[text[pos]] {
				break
			}
			pos++
			continue
		}
		head := readerEight(first)*1e8 + readerEight(second)
		extra := bits.TrailingZeros32(uint32(readerNonDigits(text.word(pos, 16)^readerZeros))) / 8
		tail := readerFour(text.word(pos+uint16(extra), 12) & readerTails.keep[extra])
		size, end := head*readerTails.scale[extra]+tail, pos+uint16(extra)+16
		value := N(size)
		overflows := head > readerTails.greatestHead[extra] || size < tail || value < 0
		if overflows || !readerBlanks[text[end]] || value < lo || value > hi {
			break
		}
		values[count] = T(value)
		pos, count = end+1, count+1
	}
	return count, pos
}

// readerScanMixed takes up to twenty digits, in two stages. It first finds where the next numbers end.
// Then none waits for the length of the one before, and no branch depends on a length.
func readerScanMixed[N, T readerWord](text *readerText, pos uint16, values []T, lo, hi N) (int, uint16) {
	if text[pos]-'0' > 9 && text[pos] != '-' {
		return 0, pos
	}
	var ends [256]uint16
	if found := text.findEnds(pos, len(values), &ends); found < len(values) {
		values = values[:found]
	}
	count := 0
	for _ = text[0]; uint(count) < uint(len(values)); {
		minus := readerMinus[N](text, pos)
		start, end := pos+minus, ends[uint8(count)]
		length := uint(end - start)
		if text[start]-'0' > 9 || length > 20 {
			if !readerBlanks[text[pos]] {
				break
			}
			pos++
			continue
		}
		// The twenty bytes before end hold the number. What comes before start is masked out.
		top := readerFour(text.word(end-20, 0) & readerKeep[length+4])
		middle := readerEight(text.word(end-20, 4) & readerKeep[length+8])
		rest := middle*1e8 + readerEight(text.word(end-20, 12)&readerKeep[length+16])
		size := top*1e16 + rest
		value := N(size) * (1 - 2*N(minus))
		const top63, top64 = 922, 1844 // those of 2^63 and 2^64
		if top >= top63 && (top > top64 || size < rest || (value < 0) != (minus > 0)) {
			break // it overflows
		}
		if !readerBlanks[text[end]] || value < lo || value > hi {
			break
		}
		values[count] = T(value)
		pos, count = end+1, count+1
	}
	return count, pos
}

// findEnds lists where the runs of digits after at end, and returns how many it found: about wanted, if they fit.
func (t *readerText) findEnds(at uint16, wanted int, ends *[256]uint16) (count int) {
	const step, steps = 64, 32 // a step of 64 bytes holds up to 32 ends
	before := uint64(1)        // 1 if the byte before at is no digit
	for i := 0; i < steps && at < readerLimit && count < wanted && count+step/2 <= len(ends); i++ {
		others := t.nonDigits(at, 0) | t.nonDigits(at, 8) | t.nonDigits(at, 16) | t.nonDigits(at, 24) |
			t.nonDigits(at, 32) | t.nonDigits(at, 40) | t.nonDigits(at, 48) | t.nonDigits(at, 56)
		afterDigits := ^(others<<1 | before)
		for stops := others & afterDigits; stops != 0; stops &= stops - 1 {
			ends[uint8(count)] = at + uint16(bits.TrailingZeros64(stops))
			count++
		}
		before, at = others>>63, at+step
	}
	return count
}

// nonDigits has bit offset+i set, for i below 8, if the byte so far after at is no digit.
func (t *readerText) nonDigits(at uint16, offset int) uint64 {
	const gather = 0x0002040810204081 // the product has the top bits of the eight bytes in its top byte
	return readerNonDigits(t.word(at, offset)^readerZeros) * gather >> 56 << offset
}

// Needs: reader.go, reader_int.go, reader_scanners.go

package fastio

import "encoding/binary"

// A scanner's N is int if numbers may have a minus sign, and otherwise uint64.
// It is compiled once for each, so input without signs does not pay for them.
type readerWord interface{ int | uint64 }

// A readerText is a view of the Reader's buffer. Any 16-bit index fits, and so needs no bounds check.
type readerText [1<<16 + 64]byte

const (
	readerMargin = 24          // the scanners load from up to this far before a number,
	readerLimit  = 1<<16 - 128 // and from well beyond its end
	readerFew    = 16          // fewer numbers than this do not repay a scan
)

// readerScan reads buffered integers from lo to hi into values, until one is unusual, and returns how many.
func readerScan[N, T readerWord](r *Reader, values []T, lo, hi N) (count int) {
	base := r.pos - readerMargin
	if last := cap(r.buf) - len(readerText{}); base > last {
		base = last
	}
	limit := len(r.buf) - 1 - base
	if limit > readerLimit {
		limit = readerLimit
	}
	if len(values) < readerFew || base < 0 || r.pos-base >= limit {
		return 0
	}
	// For as long as the scan lasts, a zero byte stands at its limit, where it stops every scanner.
	text := (*readerText)(r.buf[base:cap(r.buf)])
	hidden := text[limit]
	text[limit] = 0
	pos := uint16(r.pos - base)
	for before, n := -1, 0; count > before; {
		before = count
		n, pos = readerScanShort(text, pos, values[count:], lo, hi)
		count += n
		n, pos = readerScanLong(text, pos, values[count:], lo, hi)
		count += n
		rest := values[count:]
		if count-before > 64 && len(rest) > 1 { // after so many alike, expect only one exception
			rest = rest[:1]
		}
		n, pos = readerScanMixed(text, pos, rest, lo, hi)
		count += n
	}
	text[limit], r.pos = hidden, base+int(pos)
	return count
}

// word returns the eight bytes from offset after at, the first lowest.
func (t *readerText) word(at uint16, offset int) uint64 {
	return binary.LittleEndian.Uint64(t[offset:][at : int(at)+8])
}

// readerMinus returns 1 if N has signs and there is a minus at pos, and otherwise 0. It compiles to no branch.
func readerMinus[N readerWord](text *readerText, pos uint16) (minus uint16) {
	if hasSigns := ^N(0) < 0; !hasSigns {
		return 0
	}
	if text[pos] == '-' {
		minus = 1
	}
	return minus
}

// readerKeep[16+n] masks a word down to the values of its last n digits, for n from -16 to 20.
var readerKeep = [...]uint64{
	17: 0x0f << 56, 0x0f0f << 48, 0x0f0f0f << 40, 0x0f0f0f0f << 32, 0x0f0f0f0f0f << 24, 0x0f0f0f0f0f0f << 16, 0x0f0f0f0f0f0f0f << 8,
	readerAll, readerAll, readerAll, readerAll, readerAll, readerAll, readerAll,
	readerAll, readerAll, readerAll, readerAll, readerAll, readerAll,
}

const readerAll = 0x0f0f0f0f0f0f0f0f

// readerFour is readerEight for the four digit values in the low half of word.
func readerFour(word uint64) uint64 {
	half := uint32(word) * (10<<8 + 1) >> 8 & 0x00ff00ff
	return uint64(half * (100<<16 + 1) >> 16)
}

// Needs: reader.go, reader_int.go, reader_scan.go, reader_scanners.go, reader_uint64.go

package fastio

import "math"

// Fill sets values to the next integers, which must be from lo to hi.
func (r *Reader) Fill(values []int, lo, hi int) {
	for done := 0; done < len(values); {
		values[done] = r.IntIn(lo, hi)
		done++
		if lo >= 0 {
			done += readerScan(r, values[done:], uint64(lo), uint64(hi))
		} else if r.signed {
			done += readerScan(r, values[done:], lo, hi)
		} else {
			done += readerScan(r, values[done:], 0, uint64(hi))
		}
	}
}

// FillUint64 sets values to the next integers, which must be from 0 to 2^64-1.
func (r *Reader) FillUint64(values []uint64) {
	for done := 0; done < len(values); {
		values[done] = r.Uint64()
		done++
		done += readerScan[uint64](r, values[done:], 0, math.MaxUint64)
	}
}

// Stream hands the next n integers, which must be from lo to hi, to use in small
// batches: the fastest way to read what need not be stored. A batch never splits
// a record of up to 6 integers. Use may change a batch but must not keep it.
func (r *Reader) Stream(n, lo, hi int, use func(batch []int)) {
	for batch := make([]int, r.batchSize(n)); n > 0; n -= len(batch) {
		if n < len(batch) {
			batch = batch[:n]
		}
		r.Fill(batch, lo, hi)
		use(batch)
	}
}

// StreamIncreasing is Stream for integers that must each be greater than the one before.
func (r *Reader) StreamIncreasing(n, lo, hi int, use func(batch []int)) {
	last, skip := 0, 1 // the first of all has none before it
	r.Stream(n, lo, hi, func(batch []int) {
		if skip == 1 {
			last = batch[0]
		}
		var count int
		if count, last = readerRising(last, batch[skip:]); skip+count < len(batch) {
			r.Failf("expected increasing integers, found %d after %d", batch[skip+count], last)
		}
		skip = 0
		use(batch)
	})
}

// readerRising returns how many of values go on increasing from last, and the greatest of them.
func readerRising(last int, values []int) (count, greatest int) {
	for i, value := range values {
		if value <= last {
			return i, last
		}
		last = value
	}
	return len(values), last
}

// StreamUint64 is Stream for integers from 0 to 2^64-1.
func (r *Reader) StreamUint64(n int, use func(batch []uint64)) {
	for batch := make([]uint64, r.batchSize(n)); n > 0; n -= len(batch) {
		if n < len(batch) {
			batch = batch[:n]
		}
		r.FillUint64(batch)
		use(batch)
	}
}

func (r *Reader) batchSize(n int) int {
	const most = 960 // divisible by each of 1 to 6
	if n < 0 {
		r.Failf("expected a count that is not negative, found %d", n)
	} else if n > most {
		return most
	}
	return n
}

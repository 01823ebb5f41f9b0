// Needs: reader.go, reader_int.go, reader_scan.go, reader_uint64.go

package fastio

import "math"

// Fill sets values to the next integers, which must be from lo to hi.
func (r *Reader) Fill(values []int, lo, hi int) {
	for done := 0; done < len(values); {
		values[done] = r.IntIn(lo, hi)
		if done++; lo < 0 {
			done += readerScan(r, values[done:], lo, hi)
		} else {
			done += readerScan(r, values[done:], uint64(lo), uint64(hi))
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
	readerBatches(r, n, func(batch []int) {
		r.Fill(batch, lo, hi)
		use(batch)
	})
}

// StreamUint64 is Stream for integers from 0 to 2^64-1.
func (r *Reader) StreamUint64(n int, use func(batch []uint64)) {
	readerBatches(r, n, func(batch []uint64) {
		r.FillUint64(batch)
		use(batch)
	})
}

// readerBatches calls each with batches that have room for n values in all.
func readerBatches[T readerWord](r *Reader, n int, each func(batch []T)) {
	if n < 0 {
		r.Failf("expected a count that is not negative, found %d", n)
	}
	size := 960 // divisible by each of 1 to 6
	if n < size {
		size = n
	}
	for batch := make([]T, size); n > 0; n -= len(batch) {
		if n < len(batch) {
			batch = batch[:n]
		}
		each(batch)
	}
}

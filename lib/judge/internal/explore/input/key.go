package input

import "encoding/binary"

// Key returns a text that only equal inputs share: varints, with a column's length before its terms if it has one.
// A rule.go reads and writes inputs in this form.
func (c Columns) Key(in Input) string {
	var key []byte
	for i, terms := range in {
		if c[i].Kind.HasLength {
			key = binary.AppendVarint(key, int64(len(terms)))
		}
		for _, x := range terms {
			key = binary.AppendVarint(key, int64(x))
		}
	}
	return string(key)
}

// FromKey returns the input that has a key.
func (c Columns) FromKey(key string) Input {
	in, v := make(Input, len(c)), Varints(key)
	all := make([]int, 0, len(key)) // a term takes a byte at least
	for i := range c {
		length, start := 1, len(all)
		if c[i].Kind.HasLength {
			length = min(v.Next(), len(v))
		}
		for range length {
			all = append(all, v.Next())
		}
		in[i] = all[start:len(all):len(all)]
	}
	return in
}

// Varints is a text that is read from its start. Past its end it gives zeros.
type Varints string

// Next reads a number.
func (v *Varints) Next() int {
	text, bits := *v, uint64(0)
	for i := range len(text) {
		bits |= uint64(text[i]&0x7f) << (7 * i)
		if text[i] < 0x80 {
			*v = text[i+1:]
			return int(bits>>1) ^ -int(bits&1)
		}
	}
	*v = ""
	return 0
}

// Key reads the key of an input.
func (v *Varints) Key(c Columns) string {
	start := *v
	for i := range c {
		first := v.Next()
		if c[i].Kind.HasLength {
			for range min(first, len(*v)) {
				v.Next()
			}
		}
	}
	return string(start[:len(start)-len(*v)])
}

package samples

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"unicode/utf16"
)

var utf8Mark = []byte("\ufeff")

// Read returns the text of a sample file as UTF-8 without a byte-order mark. UTF-16 is decoded.
func Read(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if isUTF32(data) {
		return nil, fmt.Errorf("%s is UTF-32; save it as UTF-8", filepath.Base(path))
	}
	if order := utf16Order(data); order != nil {
		if len(data)%2 != 0 {
			return nil, fmt.Errorf("%s looks like damaged UTF-16; save it as UTF-8", filepath.Base(path))
		}
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		data = []byte(string(utf16.Decode(units)))
	}
	return bytes.TrimPrefix(data, utf8Mark), nil
}

// Head returns up to n bytes from the start of a file.
func Head(path string, n int) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, int64(n)))
}

// IsPlain reports whether Read would leave a file that begins with head, four bytes or more of it, as it is.
func IsPlain(head []byte) bool {
	return !bytes.HasPrefix(head, utf8Mark) && !isUTF32(head) && utf16Order(head) == nil
}

func isUTF32(data []byte) bool {
	return bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")) || bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff"))
}

// utf16Order recognises UTF-16 by its mark, or by the zero half of a first character in ASCII.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case len(data) < 2:
		return nil
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return binary.LittleEndian
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return binary.BigEndian
	}
	return nil
}

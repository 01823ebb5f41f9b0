package fastio_test

import (
	"fmt"
	"io"
	"math/rand"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/fastio"
)

// A plainReader does what the Reader promises, on a string, with strconv.
type plainReader struct {
	rest    string
	midLine bool
}

func isBlank(c rune) bool { return unicode.IsSpace(c) || c == 0x1a }

var decimal = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

func (p *plainReader) word() (string, bool) {
	word := strings.TrimLeftFunc(p.rest, isBlank)
	p.rest, p.midLine = "", true
	if end := strings.IndexFunc(word, isBlank); end >= 0 {
		word, p.rest = word[:end], word[end:]
	}
	return word, word != "" && !strings.Contains(word, "\x00")
}

func (p *plainReader) endLine() {
	if p.midLine = false; strings.HasPrefix(p.rest, "\r\n") {
		p.rest = p.rest[2:]
	} else if p.rest != "" {
		p.rest = p.rest[1:]
	}
}

func (p *plainReader) line() (string, bool) {
	if p.midLine {
		p.rest = strings.TrimLeftFunc(p.rest, func(c rune) bool { return isBlank(c) && c != '\n' && c != '\r' })
		if strings.IndexAny(p.rest, "\r\n") == 0 {
			p.endLine()
		}
	}
	if p.rest == "" || p.rest[0] == 0x1a && strings.TrimFunc(p.rest, isBlank) == "" {
		return "", false
	}
	var line string
	for p.rest != "" && p.rest[0] != '\r' && p.rest[0] != '\n' {
		c, width := utf8.DecodeRuneInString(p.rest)
		if c > unicode.MaxASCII && isBlank(c) {
			line += " "
		} else {
			line += p.rest[:width]
		}
		p.rest = p.rest[width:]
	}
	p.endLine()
	return strings.TrimRight(line, "\x1a"), !strings.Contains(line, "\x00")
}

func (p *plainReader) call(call rune) (string, bool) {
	switch call {
	case 'm':
		return fmt.Sprint(strings.TrimFunc(p.rest, isBlank) != ""), true
	case 'l':
		return p.line()
	case 'w':
		return p.word()
	case 's':
		return p.repeat('i', 3)
	case 'F', 'P', 'U', 'B':
		return p.repeat(map[rune]rune{'F': 'i', 'P': 'p', 'U': 'u', 'B': 'b'}[call], bulkCount)
	}
	word, _ := p.word()
	x, err := strconv.ParseInt(word, 10, 64)
	switch {
	case call == 'f':
		x, err := strconv.ParseFloat(word, 64)
		return fmt.Sprint(x), err == nil && decimal.MatchString(word)
	case call == 'u' && (err != nil || x != 0):
		x, err := strconv.ParseUint(strings.TrimPrefix(word, "+"), 10, 64)
		return fmt.Sprint(x), err == nil
	}
	return fmt.Sprint(x), err == nil && (call != 'b' || -5 <= x && x <= 100) && (call != 'p' || x >= 0)
}

func (p *plainReader) repeat(call rune, times int) (string, bool) {
	var results []string
	for range times {
		result, ok := p.call(call)
		if !ok {
			return "", false
		}
		results = append(results, result)
	}
	return fmt.Sprint(results), true
}

// A choppy source hands over its text in pieces of random lengths.
type choppy struct {
	text string
	rng  *rand.Rand
}

func (c *choppy) Read(b []byte) (int, error) {
	if c.text == "" {
		return 0, io.EOF
	}
	n := copy(b[:min(len(b), 1+c.rng.Intn(1<<c.rng.Intn(9)))], c.text)
	c.text = c.text[n:]
	return n, nil
}

func FuzzReader(f *testing.F) {
	f.Add("1 -22\r\n333 4.5e1 word\u3000a line\r\n\nend\x1a", []byte{2, 4, 6, 7, 5, 7, 7, 5}, int64(1))
	f.Add("\ufeff18446744073709551615 123456789 1234567890123456 -9223372036854775808 100 101", []byte{3, 2, 1, 1}, int64(2))
	f.Add("18439999999999999999 12345678x", []byte{3, 0}, int64(3))
	f.Add(strings.Repeat("1 -22 333333333\r\n", 40), []byte{8, 0, 8, 7}, int64(4))
	f.Add(strings.Repeat("9223372036854775807 123456789012 7 ", 40), []byte{9, 10, 6, 8}, int64(5))
	f.Add(strings.Repeat("-5 100 18446744073709551615\n", 2)+strings.Repeat("100 -5 ", 30), []byte{7, 7, 11}, int64(6))
	f.Fuzz(func(t *testing.T, input string, calls []byte, seed int64) {
		if len(input) > 4096 || strings.TrimLeft(input, "\ufeff") >= "\xfe" {
			t.Skip("an overlong number or UTF-16 is rejected by design")
		}
		const kinds = "ibsufmwlFPUB"
		var script string
		for _, call := range calls {
			script += string(kinds[int(call)%len(kinds)])
		}
		checkScript(t, input, script, seed)
	})
}

func TestUTF16AfterAMarkIsRefusedHoweverItArrives(t *testing.T) {
	for seed := range int64(20) {
		checkScript(t, "\ufeff\xff\xfe1 ", "i", seed)
	}
}

// checkScript plays script on a Reader, with its input whole and in pieces, and on a plainReader.
func checkScript(t *testing.T, input, script string, seed int64) {
	t.Helper()
	var want []string
	plain, ok := plainReader{rest: strings.TrimLeft(input, "\ufeff")}, true
	for i := 0; i < len(script) && ok; i++ {
		var result string
		if result, ok = plain.call(rune(script[i])); ok {
			want = append(want, result)
		}
	}
	whole, wholeMessage := play(strings.NewReader(input), script)
	pieces, message := play(&choppy{input, rand.New(rand.NewSource(seed))}, script)
	if !slices.Equal(want, whole) || !slices.Equal(want, pieces) || wholeMessage != message || ok != (message == "") {
		t.Fatalf("%q read as %s: want %q\nwhole: %q %s\nin pieces: %q %s", input, script, want, whole, wholeMessage, pieces, message)
	}
}

func FuzzWriter(f *testing.F) {
	f.Add(uint16(0), int64(-1), uint64(1<<64-1), "text", 0.5)
	f.Add(uint16(65500), int64(-1<<63), uint64(1e16), "", -1e-9)
	f.Add(uint16(65535), int64(99999999), uint64(0), strings.Repeat("long", 20), 1e300)
	f.Fuzz(func(t *testing.T, padding uint16, x int64, u uint64, text string, real float64) {
		var got strings.Builder
		out, pad := fastio.NewWriter(&got), strings.Repeat(".", int(padding))
		out.Text(pad)
		out.Int(int(x))
		out.Text(text)
		out.Uint64(u)
		out.Ints(int(x), int(u))
		out.Line(text)
		out.Float(real, 3)
		out.IntLines(int(u), int(x))
		out.Flush()
		rounded := fmt.Sprintf("%.3f", real)
		if rounded == "-0.000" {
			rounded = "0.000"
		}
		want := fmt.Sprintf("%s%d%s%d%d %d\n%s\n%s%d\n%d\n", pad, x, text, u, x, int(u), text, rounded, int(u), x)
		if diff := cmp.Diff(want, got.String()); diff != "" {
			t.Fatal(diff)
		}
	})
}

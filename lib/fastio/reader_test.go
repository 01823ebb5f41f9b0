package fastio_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/fastio"
)

type failure string

// attempt runs read on source, and returns the Reader's complaint, if any.
func attempt(source io.Reader, read func(*fastio.Reader)) (message string) {
	defer func() {
		if r := recover(); r != nil {
			complaint, ok := r.(failure)
			if !ok {
				panic(r)
			}
			message = string(complaint)
		}
	}()
	in := fastio.NewReader(source)
	in.OnFailure(func(message string) { panic(failure(message)) })
	read(in)
	return ""
}

// play makes one call for each letter of script, and returns the results as text.
func play(source io.Reader, script string) (results []string, message string) {
	message = attempt(source, func(in *fastio.Reader) {
		calls := map[rune]func() string{
			'i': func() string { return fmt.Sprint(in.Int()) },
			'b': func() string { return fmt.Sprint(in.IntIn(-5, 100)) },
			'n': func() string { return fmt.Sprint(in.IntIn(-9, -2)) },
			's': func() string { return fmt.Sprint(in.Ints(3)) },
			'u': func() string { return fmt.Sprint(in.Uint64()) },
			'f': func() string { return fmt.Sprint(in.Float()) },
			'm': func() string { return fmt.Sprint(in.More()) },
			'w': in.Word,
			'l': in.Line,
			'F': func() string { return filled(in, math.MinInt, math.MaxInt) },
			'P': func() string { return filled(in, 0, math.MaxInt) },
			'B': func() string { return filled(in, -5, 100) },
			'U': func() (result string) {
				in.StreamUint64(bulkCount, func(batch []uint64) { result = fmt.Sprint(batch) })
				return result
			},
		}
		for _, call := range script {
			results = append(results, calls[call]())
		}
	})
	return results, message
}

// bulkCount is enough numbers for the wide scanners to be used.
const bulkCount = 25

func filled(in *fastio.Reader, lo, hi int) string {
	values := make([]int, bulkCount)
	in.Fill(values, lo, hi)
	return fmt.Sprint(values)
}

// deliveries returns text whole, a byte at a time, and split in two at each place.
func deliveries(text string) []io.Reader {
	sources := []io.Reader{
		iotest.OneByteReader(strings.NewReader(text)),
		iotest.DataErrReader(strings.NewReader(text)),
	}
	for i := 0; i <= len(text) && i < 100; i++ {
		sources = append(sources, io.MultiReader(strings.NewReader(text[:i]), strings.NewReader(text[i:])))
	}
	return sources
}

func TestReaderAccepts(t *testing.T) {
	for _, test := range []struct{ input, script, want string }{
		{"1 2", "iim", "1|2|false"},
		{"1\r\n2\r\n", "imim", "1|true|2|false"},
		{"\n\n \t1\r2\v\f   3\n\n", "s", "[1 2 3]"},
		{"ab\r\ncd\ref\r\n", "www", "ab|cd|ef"},
		{"a b\r\n c\rd\n\ne", "lllllm", "a b| c|d||e|false"},
		{"a\r\n\r\nb\r\r", "llllm", "a||b||false"},
		{"\ufeff1 2\x1a", "iim", "1|2|false"},
		{"\ufeffab\x1a", "lm", "ab|false"},
		{"\ufeff", "m", "false"},
		{"ｆ 石", "ww", "ｆ|石"},
		{"\u00a01\u00a02\u30003\u3000", "sm", "[1 2 3]|false"},
		{"a\u00a0b c\u3000d\xff\n", "wl", "a|b c d\xff"},
		{"010 08 +3 -0 ", "iiii", "10|8|3|0"},
		{"-0 +7 00000000000000000000000000000009 ", "uuu", "0|7|9"},
		{"-9223372036854775808 9223372036854775807 18446744073709551615 ", "iiu", "-9223372036854775808|9223372036854775807|18446744073709551615"},
		{"-5 100 -9 -2 ", "bbnn", "-5|100|-9|-2"},
		{"1 junk that is never read", "i", "1"},
		{"2\nab cd\n", "il", "2|ab cd"},
		{"2 \r\n ab\n", "il", "2| ab"},
		{"2\r\n\r\nx", "ill", "2||x"},
		{"2  rest of it\n", "il", "2|rest of it"},
		{"a\n\n  b\n", "lmlml", "a|true||true|  b"},
		{"3 -.5 1e-9 +2.50 1E3", "fffff", "3|-0.5|1e-09|2.5|1000"},
	} {
		for _, source := range deliveries(test.input) {
			got, message := play(source, test.script)
			if diff := cmp.Diff(strings.Split(test.want, "|"), got); diff != "" || message != "" {
				t.Fatalf("%q read as %s: %s\n%s", test.input, test.script, message, diff)
			}
		}
	}
}

func TestReaderRejects(t *testing.T) {
	for _, test := range []struct{ input, script, want string }{
		{"1\n 12x\n", "ii", `line 2, column 2: expected an integer, found "12x"`},
		{"- 1\n", "i", `expected an integer, found "-"`},
		{"--1\n", "i", `found "--1"`},
		{"1e6\n", "i", `found "1e6"`},
		{"1,000\n", "i", `found "1,000"`},
		{"3.5\n", "u", `found "3.5"`},
		{"1:2\n", "i", `found "1:2"`},
		{"12345678:\n", "i", `found "12345678:"`},
		{"1234567890123456/\n", "i", `found "1234567890123456/"`},
		{"1_0\n", "i", `found "1_0"`},
		{"0x10\n", "i", `found "0x10"`},
		{"1\x1b[2J\n", "i", `found "1\x1b[2J"`},
		{"9223372036854775808\n", "i", "too large for an int64"},
		{"-9223372036854775809\n", "i", "too large for an int64"},
		{"18446744073709551616\n", "u", "too large for 64 bits"},
		{"36893488147419103232\n", "i", "too large for an int64"},
		{"100000000000000000000\n", "u", "too large for 64 bits"},
		{"-1\n", "u", "not negative"},
		{"7 101\n", "bb", `line 1, column 3: expected an integer from -5 to 100, found "101"`},
		{"-6\n", "b", "from -5 to 100"},
		{"-1\n", "n", "from -9 to -2"},
		{"0\n", "n", "from -9 to -2"},
		{"1 2\n", "s", "line 1: expected an integer, found the end of the input"},
		{"1\n2\n", "s", "line 2: expected an integer, found the end of the input"},
		{"", "w", "line 1: expected a word, found the end"},
		{"a\n\x1a", "ll", "expected a line, found the end"},
		{"\xff\xfe1\x00", "m", "UTF-16"},
		{"\xfe\xff\x001", "i", "UTF-16"},
		{"1\x00 \x002\x00", "i", "UTF-16"},
		{"a\x00b\x00\n", "l", "UTF-16"},
		{"a\x00b\x00\n", "w", "UTF-16"},
		{"nan", "f", "expected a number"},
		{"0x1p3", "f", "expected a number"},
		{"1.2.3", "f", "expected a number,"},
		{"1e999", "f", "too large"},
		{strings.Repeat("9", 5000), "i", `9999"...`},
	} {
		for _, source := range deliveries(test.input) {
			if _, message := play(source, test.script); !strings.Contains(message, test.want) || strings.Contains(message, "\n") {
				t.Fatalf("%.50q read as %s: got %q, want one line with %q", test.input, test.script, message, test.want)
			}
		}
	}
}

// A first value is read before anything is buffered, so only a later one meets the fast path.
func TestReaderRejectsABufferedValue(t *testing.T) {
	tokens := []string{"18446744073709551616", "18446744073709559999", "99999999999999999999", "100000000000000000000"}
	for length := range 21 {
		for _, junk := range []string{"/", ":", "\xb0", "x1"} {
			tokens = append(tokens, strings.Repeat("1", length)+junk)
		}
	}
	for _, token := range tokens {
		if results, message := play(strings.NewReader("0 "+token+strings.Repeat(" 0", 20)), "iu"); !strings.Contains(message, "column 3") {
			t.Errorf("%q gave %q and the message %q", token, results, message)
		}
	}
}

func TestReaderPlacesAnErrorAfterManyRefills(t *testing.T) {
	input := strings.Repeat("12 345\n", 50000) + strings.Repeat("1 ", 70000) + "x"
	got := attempt(strings.NewReader(input), func(in *fastio.Reader) { in.Ints(170001) })
	if want := `bad input at line 50001, column 140001: expected an integer, found "x"`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestReaderRejectsBadCounts(t *testing.T) {
	if got := attempt(&openPipe{t: t}, func(in *fastio.Reader) { in.Ints(0); in.Stream(0, 0, 1, nil) }); got != "" {
		t.Errorf("a count of 0: got %q", got)
	}
	for _, n := range []int{-1, 1e18} {
		if got := attempt(strings.NewReader("1"), func(in *fastio.Reader) { in.Ints(n) }); !strings.Contains(got, "expected a count") {
			t.Errorf("Ints(%d): got %q", n, got)
		}
	}
	if got := attempt(strings.NewReader("1"), func(in *fastio.Reader) { in.Stream(-1, 0, 1, nil) }); !strings.Contains(got, "expected a count") {
		t.Errorf("Stream(-1): got %q", got)
	}
	if got := attempt(strings.NewReader("1"), func(in *fastio.Reader) { in.Ints(1 << 30) }); !strings.Contains(got, "the end of the input") {
		t.Errorf("Ints(2^30): got %q", got)
	}
}

func TestReaderReadsACountBeyondWhatItTrusts(t *testing.T) {
	const n = 1<<24 + 2
	values := fastio.NewReader(strings.NewReader(strings.Repeat("1 2 3 ", n/3))).Ints(n)
	for i, x := range values {
		if x != 1+i%3 || len(values) != n {
			t.Fatalf("value %d of %d is %d", i, len(values), x)
		}
	}
}

func TestReaderKeepsLongTextWhole(t *testing.T) {
	word, line := strings.Repeat("abcdefghij", 1e6), strings.Repeat("klm nopqrs", 1e6)
	numbers := strings.Repeat("12 ", 1e5)
	in := fastio.NewReader(strings.NewReader(word + "\n" + line + "\r\n" + numbers + strings.Repeat("\n", 2e5) + "7"))
	gotWord, gotLine, values := in.Word(), in.Line(), in.IntsIn(1e5, 12, 12)
	if gotWord != word || gotLine != line || len(values) != 1e5 || !in.More() || in.Int() != 7 {
		t.Error("a long word or line, or what followed it, was damaged")
	}
}

// An openPipe gives its text, and then fails the test where a pipe would block.
type openPipe struct {
	t    *testing.T
	text string
}

func (p *openPipe) Read(b []byte) (int, error) {
	if p.text == "" {
		p.t.Fatal("the Reader waited for input that it did not need")
	}
	n := copy(b, p.text)
	p.text = p.text[n:]
	return n, nil
}

func TestReaderDoesNotWaitBeyondAValue(t *testing.T) {
	for input, script := range map[string]string{
		"5\n": "mi", "-5\n": "i", "+5 ": "u", "a\n": "w", "\n": "l", "a\r": "l", "1 2 3\r": "s", "0.5\n": "f", "5\u3000": "i",
	} {
		if _, message := play(&openPipe{t, input}, script); message != "" {
			t.Errorf("%q: %s", input, message)
		}
	}
}

type endless byte

func (e endless) Read(b []byte) (int, error) {
	return copy(b, bytes.Repeat([]byte{byte(e)}, len(b))), nil
}

type stalled struct{}

func (stalled) Read([]byte) (int, error) { return 0, nil }

func TestReaderGivesUpOnABrokenSource(t *testing.T) {
	for want, source := range map[string]io.Reader{
		"expected an integer":           endless('7'),
		"cannot read the input: gone":   iotest.ErrReader(errors.New("gone")),
		io.ErrNoProgress.Error():        stalled{},
		"a zero byte, as in UTF-16: sa": endless(0),
	} {
		if _, message := play(source, "i"); !strings.Contains(message, want) {
			t.Errorf("got %q, want %q", message, want)
		}
	}
}

func TestReaderStreamsEveryLengthInWholeRecords(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for _, shift := range []int{0, 34, 45} {
		var text strings.Builder
		var want, got []int
		for len(want) < 60000 {
			x := rng.Int() >> shift >> rng.Intn(63-shift)
			if rng.Intn(50) == 0 {
				x = -x
			}
			want = append(want, x)
			fmt.Fprint(&text, x, []string{" ", "\n", "\r\n"}[rng.Intn(3)])
		}
		fastio.NewReader(strings.NewReader(text.String())).Stream(len(want), math.MinInt, math.MaxInt, func(batch []int) {
			if len(batch)%60 != 0 {
				t.Fatalf("a batch of %d splits a record", len(batch))
			}
			got = append(got, batch...)
		})
		if diff := cmp.Diff(fmt.Sprint(want), fmt.Sprint(got)); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestUint64sGoBothWaysInBulk(t *testing.T) {
	want, rng := []uint64{0, math.MaxUint64, 18440000000000000000, 1e19}, rand.New(rand.NewSource(1))
	for range 20001 {
		want = append(want, rng.Uint64(), rng.Uint64()>>rng.Intn(64))
	}
	text := written(func(out *fastio.Writer) { out.Uint64Lines(want...) })
	got := make([]uint64, len(want))
	fastio.NewReader(strings.NewReader(text)).FillUint64(got)
	if lines := strings.ReplaceAll(strings.Trim(fmt.Sprint(want), "[]"), " ", "\n"); text != lines+"\n" || !slices.Equal(want, got) {
		t.Error("the values were not written or read exactly")
	}
}

func TestFailureIsOneLineAndStatusOne(t *testing.T) {
	switch os.Getenv("FASTIO_FAIL") {
	case "read":
		in := fastio.NewReader(strings.NewReader("1\n2\n3\n"))
		in.Failf("found %d after %d", in.Int(), in.Int())
	case "write":
		_, closed := io.Pipe()
		closed.Close()
		out := fastio.NewWriter(closed)
		out.Int(1)
		out.Flush()
	}
	for mode, want := range map[string]string{
		"read":  "bad input, read up to line 2: found 1 after 2\n",
		"write": "cannot write the output: " + io.ErrClosedPipe.Error() + "\n",
	} {
		var stderr strings.Builder
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env, child.Stderr = append(os.Environ(), "FASTIO_FAIL="+mode), &stderr
		if err := child.Run(); child.ProcessState.ExitCode() != 1 || stderr.String() != want {
			t.Errorf("%s: got %v and %q, want status 1 and %q", mode, err, stderr.String(), want)
		}
	}
}

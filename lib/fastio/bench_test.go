package fastio_test

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"math/rand"
	"strings"
	"testing"

	"grundy/lib/fastio"
)

// These benchmarks look for cliffs: a shape of input that costs far more for each byte than its neighbours.

const benchValues = 200_000

type shape struct {
	name  string
	value func(*rand.Rand) string
}

func numbers(name string, draw func(*rand.Rand) int) shape {
	return shape{name, func(r *rand.Rand) string { return fmt.Sprintln(draw(r)) }}
}

func ending(s shape, name, end string) shape {
	return shape{s.name + name, func(r *rand.Rand) string { return strings.TrimSpace(s.value(r)) + end }}
}

func repeated(name, piece string, least, most int) shape {
	return shape{name, func(r *rand.Rand) string { return strings.Repeat(piece, least+r.Intn(most-least+1)) + "\n" }}
}

func floats(format string) shape {
	return shape{format, func(r *rand.Rand) string { return fmt.Sprintf(format+"\n", r.NormFloat64()*1000) }}
}

var (
	digit  = numbers("digit", func(r *rand.Rand) int { return r.Intn(10) })
	six    = numbers("1e6", func(r *rand.Rand) int { return r.Intn(1e6) })
	nine   = numbers("1e9", func(r *rand.Rand) int { return r.Intn(1e9) })
	twelve = numbers("1e12", func(r *rand.Rand) int { return r.Intn(1e12) })
	long   = numbers("1e18", func(r *rand.Rand) int { return r.Intn(1e18) })
	mixed  = numbers("mixed", func(r *rand.Rand) int { return r.Intn(int(math.Pow10(1 + r.Intn(18)))) })

	unsigned = []shape{digit, six, nine, twelve, long, mixed, ending(nine, "-crlf", "\r\n"), ending(long, "-padded", "   \n"),
		numbers("greatest", func(r *rand.Rand) int { return math.MaxInt - r.Intn(3) })}
	signed = []shape{
		numbers("signed-digit", func(r *rand.Rand) int { return r.Intn(3) - 1 }),
		numbers("signed-1e9", func(r *rand.Rand) int { return r.Intn(2e9) - 1e9 }),
		numbers("signed-1e18", func(r *rand.Rand) int { return r.Intn(2e18) - 1e18 }),
		{"plus", func(r *rand.Rand) string { return fmt.Sprintf("%+d\n", r.Intn(2e9)-1e9) }},
		numbers("least", func(r *rand.Rand) int { return math.MinInt + r.Intn(3) }),
	}
	wide = []shape{
		{"64-bit", func(r *rand.Rand) string { return fmt.Sprintln(r.Uint64()) }},
		{"top", func(r *rand.Rand) string { return fmt.Sprintln(math.MaxUint64 - uint64(r.Intn(1000))) }},
	}
	texts = []shape{repeated("letter", "a", 1, 1), repeated("short", "a", 1, 10), ending(repeated("short", "a", 1, 10), "-crlf", "\r\n"),
		repeated("row", "#", 100, 100), repeated("accents", "aé", 1, 10), repeated("chinese", "石", 1, 10)}
)

func (s shape) text() []byte {
	var text bytes.Buffer
	for random, i := rand.New(rand.NewSource(1)), 0; i < benchValues; i++ {
		text.WriteString(s.value(random))
	}
	return text.Bytes()
}

func BenchmarkReader(b *testing.B) {
	each := func(read func(*fastio.Reader)) func(*fastio.Reader) {
		return func(in *fastio.Reader) {
			for range benchValues {
				read(in)
			}
		}
	}
	for _, method := range []struct {
		name   string
		shapes []shape
		read   func(*fastio.Reader)
	}{
		{"Int", append(unsigned, signed...), each(func(in *fastio.Reader) { in.Int() })},
		{"MoreInt", []shape{digit, nine}, each(func(in *fastio.Reader) { in.More(); in.Int() })},
		{"Uint64", append(unsigned, wide...), each(func(in *fastio.Reader) { in.Uint64() })},
		{"Stream", unsigned, func(in *fastio.Reader) { in.Stream(benchValues, 0, math.MaxInt, func([]int) {}) }},
		{"StreamSigned", append(signed, nine), func(in *fastio.Reader) { in.Stream(benchValues, math.MinInt, math.MaxInt, func([]int) {}) }},
		{"FillUint64", append(wide, nine), func(in *fastio.Reader) { in.FillUint64(make([]uint64, benchValues)) }},
		{"Float", []shape{nine, floats("%.2f"), floats("%.9f"), floats("%.15f"), floats("%e")}, each(func(in *fastio.Reader) { in.Float() })},
		{"Word", texts, each(func(in *fastio.Reader) { in.Word() })},
		{"Line", texts, each(func(in *fastio.Reader) { in.Line() })},
	} {
		for _, s := range method.shapes {
			b.Run(method.name+"/"+s.name, func(b *testing.B) {
				text := s.text()
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					method.read(fastio.NewReader(bytes.NewReader(text)))
				}
			})
		}
	}
}

func BenchmarkWriter(b *testing.B) {
	for _, method := range []struct {
		name   string
		shapes []shape
		write  func(*fastio.Writer, []int)
	}{
		{"Ints", append(unsigned[:6:6], signed...), func(out *fastio.Writer, values []int) { out.Ints(values...) }},
		{"IntLines", append(unsigned[:6:6], signed...), func(out *fastio.Writer, values []int) { out.IntLines(values...) }},
		{"Int", []shape{digit, nine, mixed}, func(out *fastio.Writer, values []int) {
			for _, x := range values {
				out.Int(x)
				out.Byte(' ')
			}
		}},
		{"Float", []shape{nine, signed[1]}, func(out *fastio.Writer, values []int) {
			for _, x := range values {
				out.Float(float64(x)/1e6, 6)
			}
		}},
		{"Line", []shape{digit}, func(out *fastio.Writer, values []int) {
			for _, x := range values {
				out.Line([]string{"Yes", "No"}[x&1])
			}
		}},
	} {
		for _, s := range method.shapes {
			b.Run(method.name+"/"+s.name, func(b *testing.B) {
				values := fastio.NewReader(bytes.NewReader(s.text())).Ints(benchValues)
				b.SetBytes(int64(len(written(func(out *fastio.Writer) { method.write(out, values) }))))
				for out := fastio.NewWriter(io.Discard); b.Loop(); {
					method.write(out, values)
				}
			})
		}
	}
}

package fastio_test

import (
	"fmt"
	"math"
	"math/rand"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/fastio"
)

func written(write func(*fastio.Writer)) string {
	var text strings.Builder
	out := fastio.NewWriter(&text)
	write(out)
	out.Flush()
	return text.String()
}

func TestWriterPrintsIntegersAsFmtDoes(t *testing.T) {
	values, rng := []int{math.MinInt, math.MaxInt}, rand.New(rand.NewSource(1))
	for power := 1; power <= 1e18 && power > 0; power *= 10 {
		values = append(values, power-1, power, power+1, -power)
	}
	for i := range 10000 {
		values = append(values, i*1e4, i*1e4+9999, int(rng.Uint64())>>rng.Intn(64))
	}
	var want strings.Builder
	for _, x := range values {
		fmt.Fprintln(&want, x)
	}
	for _, x := range values {
		fmt.Fprintf(&want, "%d,%d", x, uint64(x))
	}
	fmt.Fprintln(&want, strings.Trim(fmt.Sprint(values), "[]"))
	got := written(func(out *fastio.Writer) {
		out.IntLines(values...)
		for _, x := range values {
			out.Int(x)
			out.Byte(',')
			out.Uint64(uint64(x))
		}
		out.Ints(values...)
	})
	if diff := cmp.Diff(want.String(), got); diff != "" {
		t.Error(diff)
	}
}

func TestWriterAtEveryPlaceNearTheEndOfItsBuffer(t *testing.T) {
	for length := 65480; length < 65560; length++ {
		pad := strings.Repeat(".", length)
		got := written(func(out *fastio.Writer) {
			out.Text(pad)
			out.Ints(math.MinInt, 7)
			out.Text(pad)
			out.Byte('!')
			out.Flush()
			out.Line(pad)
			out.Line("")
			out.Byte('!')
		})
		if got != pad+"-9223372036854775808 7\n"+pad+"!"+pad+"\n\n!" {
			t.Fatalf("wrong after %d bytes", length)
		}
	}
}

func TestWriterPrintsTheRest(t *testing.T) {
	long := strings.Repeat("abc", 1e5)
	got := written(func(out *fastio.Writer) {
		out.Ints()
		out.Line(long)
		for _, x := range []float64{-0.004, -0.006, 1.5, -10} {
			out.Float(x, 2)
			fmt.Fprintf(out, "%c", ';')
		}
	})
	if diff := cmp.Diff("\n"+long+"\n0.00;-0.01;1.50;-10.00;", got); diff != "" {
		t.Error(diff)
	}
}

func TestWriterHoldsOutputUntilFlush(t *testing.T) {
	var text strings.Builder
	out := fastio.NewWriter(&text)
	out.Line("? 1")
	before := text.String()
	out.Flush()
	out.Flush()
	if before != "" || text.String() != "? 1\n" {
		t.Errorf("got %q before Flush and %q after it", before, text.String())
	}
}

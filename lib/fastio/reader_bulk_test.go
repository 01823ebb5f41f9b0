package fastio_test

import (
	"fmt"
	"math"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"grundy/lib/fastio"
)

// edgeTokens lie on either side of every limit that a fast path knows.
func edgeTokens() []string {
	tokens := strings.Fields(`9223372036854775807 9223372036854775808 9223372036854775809 9229999999999999999 9999999999999999999
		18446744073709549999 18446744073709550000 18446744073709551615 18446744073709551616 18446744073709559999
		18446744073709560000 18449999999999999999 18450000000000000000 27670116110564327424 36893488147419103232
		99999999999999999999 100000000000000000000 000000000000000000007 0 00 +7 - 1-2 9` + "\xb09 7\u30007 7\v7 7\x007")
	for length := 1; length <= 21; length++ {
		digits := "123456789012345678901"[:length]
		tokens = append(tokens, digits, digits+"/", digits+":", digits+"\xb0", "x"+digits)
	}
	for _, token := range tokens {
		tokens = append(tokens, "-"+token)
	}
	return tokens
}

// Each scanner takes over after a run of the numbers that it is for.
func TestBulkReadingAgreesWithStrconvAtEveryEdge(t *testing.T) {
	for _, filler := range []string{"7 ", "123456789\r\n", "123456789012 ", "123456789012345678  ", "-5 ", "5 1234567890123 "} {
		for _, token := range edgeTokens() {
			input := strings.Repeat(filler, 20) + token + " " + strings.Repeat(filler, 40)
			for _, script := range []string{"FF", "PP", "UU", "BB", strings.Repeat("i", 50), strings.Repeat("u", 50)} {
				checkScript(t, input, script, 1)
			}
		}
	}
}

func TestBulkReadingChecksBothBounds(t *testing.T) {
	for _, lo := range []int{5, 5e8, 5e11, 5e17, -5, -5e8, -5e11, -5e17} {
		for _, bad := range []int{lo - 1, lo + 3} {
			good := strings.Repeat(fmt.Sprintln(lo, lo+2), 20)
			message := attempt(strings.NewReader(good+fmt.Sprintln(bad)+good), func(in *fastio.Reader) { in.Fill(make([]int, 80), lo, lo+2) })
			if want := fmt.Sprintf(`line 21, column 1: expected an integer from %d to %d, found "%d"`, lo, lo+2, bad); !strings.Contains(message, want) {
				t.Errorf("got %q, want %q", message, want)
			}
		}
	}
}

// Until it meets a negative number, Fill scans as if there were no signs.
func TestBulkReadingBeforeAndAfterTheFirstSign(t *testing.T) {
	good := strings.Repeat("12 ", 40)
	for token, want := range map[string]string{"-5": "", "-6": `found "-6"`, "13": `found "13"`} {
		values := make([]int, 81)
		message := attempt(strings.NewReader(good+token+" "+good), func(in *fastio.Reader) { in.Fill(values, -5, 12) })
		if !strings.HasSuffix(message, want) || want == "" && (message != "" || values[40] != -5 || values[80] != 12) {
			t.Errorf("around %s, read %v and said %q", token, values, message)
		}
	}
}

// A long word leaves the buffer larger than the part of it that a scan can see.
func TestBulkReadingAfterALongWord(t *testing.T) {
	random, want := rand.New(rand.NewSource(1)), make([]int, 100_000)
	for i := range want {
		want[i] = int(random.Uint64()) >> random.Intn(64)
	}
	word := strings.Repeat("w", 300_000)
	in := fastio.NewReader(strings.NewReader(word + " " + strings.Trim(fmt.Sprint(want), "[]")))
	first, got := in.Word(), make([]int, len(want))
	if in.Fill(got, math.MinInt, math.MaxInt); first != word || !slices.Equal(got, want) {
		t.Error("the word or the numbers were misread")
	}
}

func TestFloatsAreRoundedAsStrconvDoes(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	tokens := strings.Fields("-0 -0.0 .5 5. . - -. 1..2 1e5 1_0 inf 999999999999999 9007199254740993 0.000000000000001")
	for range 3000 {
		digits := fmt.Sprint(random.Int63() >> random.Intn(60))
		point := random.Intn(len(digits) + 1)
		tokens = append(tokens, []string{"", "-"}[random.Intn(2)]+digits[:point]+"."+digits[point:])
	}
	for _, token := range tokens {
		checkScript(t, "0 "+token+" ", "ff", 1)
	}
}

func TestStreamIncreasing(t *testing.T) {
	for _, repeated := range []int{0, 1, 959, 960, 961, 1999} {
		values, read := []int{math.MinInt}, 0
		for i := 1; i < 2000; i++ {
			values = append(values, values[i-1]+min(1, (i-repeated)*(i-repeated)))
		}
		message := attempt(strings.NewReader(strings.Trim(fmt.Sprint(values), "[]")), func(in *fastio.Reader) {
			in.StreamIncreasing(len(values), math.MinInt, 0, func(batch []int) { read += len(batch); clear(batch) })
		})
		want := fmt.Sprintf("found %d after %[1]d", values[repeated])
		if repeated == 0 && (message != "" || read != 2000) || repeated > 0 && (!strings.HasSuffix(message, want) || read > repeated) {
			t.Errorf("with value %d repeated, %d were read: %q", repeated, read, message)
		}
	}
}

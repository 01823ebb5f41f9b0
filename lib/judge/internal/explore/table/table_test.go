package table

import (
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
)

var accepted = map[string][][]int{
	"1 2":                        {{1, 2}},
	"1,2, 3 ,4,\n5,\n":           {{1, 2, 3, 4}, {5}},
	"[0 -1 2]\n":                 {{0, -1, 2}},
	"[true false] TRUE False":    {{1, 0}, {1, 0}},
	"[[1 2] [3 4]]":              {{1, 2}, {3, 4}},
	"[[1, 2], [], [3]]":          {{1, 2}, {3}},
	"\ufeff1\r\n\r\n2\t3\r4\x1a": {{1}, {2, 3}, {4}},
	"1\u00a02\u30003":            {{1, 2, 3}},
	"010 08 +3 -0, 001,100":      {{10, 8, 3, 0, 1, 100}},
	"-9223372036854775808 9223372036854775807": {{math.MinInt, math.MaxInt}},
}

var refused = map[string]string{
	"":                       "the table is empty",
	"[]\n":                   "the table is empty",
	"1 2\r\n3 4x":            `line 2, column 3: found "4x", expected an integer`,
	"\ufeff1\u3000é":         `line 1, column 3: found "é"`,
	"1\r2\n\n 3.5":           `line 4, column 2: found "3.5"`,
	"1e6":                    `found "1e6"`,
	"1 - 2":                  `column 3: found "-"`,
	"0: 1":                   `found "0:"`,
	"1;2":                    `found "1;2"`,
	"1 \x1b[31m":             `found "\x1b"`,
	"1,,2":                   "column 3: a term is missing",
	"1 [,2]":                 "column 4: a term is missing",
	"999 1,000":              `column 7: "000" looks like part of a number`,
	"1 9223372036854775808":  "column 3: \"9223372036854775808\" does not fit 64 bits",
	"1 [2 3":                 "column 3: this [ is never closed",
	"1 2]":                   "column 4: this ] closes nothing",
	"\xff\xfe1\x00":          "UTF-16",
	"1\x00 \x002\x00":        "UTF-16",
	strings.Repeat("01", 40): "too long for a term",
}

func TestRead(t *testing.T) {
	for text, want := range accepted {
		got, err := Read(iotest.OneByteReader(strings.NewReader(text)))
		if diff := cmp.Diff(want, got.Rows()); diff != "" || err != nil {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
	for text, want := range refused {
		if _, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want %q", text, err, want)
		}
	}
}

// endless repeats its text for ever.
type endless string

func (e endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat(string(e), 100)), nil }

func TestReadStopsEndlessInput(t *testing.T) {
	for text, want := range map[endless]string{
		"7\n": "line 1001, column 1: the table has more than 1000 terms",
		"7":   "too long for a term",
		" ":   "without a term",
		"[":   "without a term",
	} {
		if _, err := read(text, 1000); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q for ever: error %v, want %q", text, err, want)
		}
	}
}

func TestReadPassesOnAnError(t *testing.T) {
	for _, text := range []string{"", "1", "1 2 3"} {
		if _, err := Read(io.MultiReader(strings.NewReader(text), iotest.ErrReader(io.ErrClosedPipe))); err != io.ErrClosedPipe {
			t.Errorf("after %q: error %v", text, err)
		}
	}
}

func TestNumbered(t *testing.T) {
	for text, want := range map[string]bool{
		"1 5\n2 5\n3 0\n4 1\n": true,
		"1 5\n2 5\n3 0\n5 1\n": false,
		"1 5 2 5 3 0 4 1\n":    false,
		"1\n2\n3\n4\n":         false,
	} {
		if got, _ := Read(strings.NewReader(text)); got.Numbered() != want {
			t.Errorf("%q: Numbered() = %v", text, !want)
		}
	}
}

// FuzzRead checks that a table holds just the words of its text, and that a refusal has a place.
func FuzzRead(f *testing.F) {
	for text := range accepted {
		f.Add(text)
	}
	for text := range refused {
		f.Add(text)
	}
	word := regexp.MustCompile(`[^\pZ\t-\r\x{85}\x{feff}\x1a,\[\]]+`)
	placed := regexp.MustCompile(`^line [1-9]\d*, column [1-9]\d*: [^\x00-\x1f]+$`)
	f.Fuzz(func(t *testing.T, text string) {
		got, err := Read(strings.NewReader(text))
		if err != nil {
			if err != ErrEmpty && !placed.MatchString(err.Error()) {
				t.Fatalf("error without a place: %v", err)
			}
			return
		}
		var want []int
		for _, w := range word.FindAllString(strings.ToLower(text), -1) {
			if digit, ok := map[string]string{"true": "1", "false": "0"}[w]; ok {
				w = digit
			}
			term, err := strconv.Atoi(w)
			if err != nil {
				t.Fatalf("accepted %q", w)
			}
			want = append(want, term)
		}
		if diff := cmp.Diff(want, got.Terms); diff != "" {
			t.Fatal(diff)
		}
		again, err := Read(strings.NewReader(fmt.Sprint(got.Rows())))
		if diff := cmp.Diff(got.Rows(), again.Rows()); diff != "" || err != nil {
			t.Fatalf("printed and read again: %v\n%s", err, diff)
		}
	})
}

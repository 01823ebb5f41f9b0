package table

import (
	"fmt"
	"io"
	"iter"
	"maps"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	"github.com/google/go-cmp/cmp"
)

var accepted = map[string][][]int{
	"{0, 1; 2}":                     {{0, 1, 2}},
	"Grundy values:\n\"0\",\"1\"\n": {{0, 1}},
	"g = (0, 1)":                    {{0, 1}},
	"P N NP":                        {{0, 1, 1, 0}},
	"# note\nsecond FIRST":          {{0, 1}},
	"1 2":                           {{1, 2}},
	"1,2, 3 ,4,\n5,\n":              {{1, 2, 3, 4}, {5}},
	"[0 -1 2]\n":                    {{0, -1, 2}},
	"[true false] TRUE False":       {{1, 0}, {1, 0}},
	"[[1 2] [3 4]]":                 {{1, 2}, {3, 4}},
	"[[1, 2], [], [3]]":             {{1, 2}, {3}},
	"\ufeff1\r\n\r\n2\t3\r4\x1a":    {{1}, {2, 3}, {4}},
	"1\u00a02\u30003":               {{1, 2, 3}},
	"010 08 +3 -0, 001,100":         {{10, 8, 3, 0, 1, 100}},
	"-9223372036854775808 9223372036854775807": {{math.MinInt, math.MaxInt}},
}

var refused = map[string]string{
	"":                   "the table is empty",
	"[]\n":               "the table is empty",
	"1 2\r\n3 4x":        `line 2, column 3: found "4x", expected an integer`,
	"\ufeff1\u3000é":     `line 1, column 3: found "é"`,
	"1\r2\n\n 3.5":       `line 4, column 2: found "3.5"`,
	"1e6":                `found "1e6"`,
	"1 - 2":              `column 3: found "-"`,
	"W L yes":            `found "yes", expected an integer, W or L`,
	"1 : Alice":          "true/false, win/lose",
	"0: 0 1 2\n1: 1 2 0": "line 1, column 6: there is more after the answer",
	"1 2 : 0\n3 : 1":     "line 2, column 1: this position has other columns than that on line 1",
	"1 2 : 0\n3 4 1":     "no colon",
	"1 : 0\n2 : true":    "partly numbers",
	"1 :\n2 : 1":         "expected an answer",
	"[1] [2] : 0":        "one list",
	"1 2 3 4 5 6 7 : 0":  "up to 6 integers",
	"1 x 2 : 0":          `found "x" in a position`,
	"[1 2] 3 : true\n[4] 1 : true\n[1, 2] 3 : false": "line 1 and line 3 give the position [1 2] 3 different answers",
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
		"7\n":    "line 1001, column 1: the table has more than 1000 terms",
		"7:1\n":  "1000 numbers",
		"word\n": `found "word"`,
		"7":      "too long for a term",
		" ":      "without a term",
		"[":      "without a term",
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

// show writes a settled table on one line.
func show(t Table) string {
	if t.Cases == nil {
		return fmt.Sprint("from ", t.From, " ", t.Terms)
	}
	text := t.Cases.Columns.String()
	for i, answer := range t.Cases.Answers {
		text += fmt.Sprint("; ", t.Cases.Columns.Format(t.Cases.At(i)), " : ", answer)
	}
	return text
}

var settled = map[string]string{
	"heaps k : answer\n[1 2 2] 3 : true\n[4] 1 : false\n[] 1 : false": "heaps k; [] 1 : 0; [4] 1 : 0; [1 2 2] 3 : 1",
	"1 [1,2] -> W\r\n2 [3] => l\r\n":                                  "k a; 2 [3] : 0; 1 [1 2] : 1",
	"[1 2] true\n[3] false\n":                                         "a; [3] : 0; [1 2] : 1",
	"1 2 First\n2 1 Second\n":                                         "x y; 1 2 : 1; 2 1 : 0",
	"{1 2} : -3\n{2 2} : 4\n{1 2} : -3":                               "x y; 1 2 : -3; 2 2 : 4",
	"{[1 2] true} : 5\n{[1] false} : 6":                               "a k; [1] 0 : 6; [1 2] 1 : 5",
	"{1, 2}: P\n{3}: N":                                               "a; [3] : 1; [1 2] : 0",
	"p q = g\n[1 2] = 0\n[3 4] = 1":                                   "p q; 1 2 : 0; 3 4 : 1",
	"dp[1][2] = 0\ndp[2][2] = 1":                                      "x y; 1 2 : 0; 2 2 : 1",
	"f([1, 2], 3) = 0\nf([1], 4) = 1":                                 "a k; [1] 4 : 1; [1 2] 3 : 0",
	"u=1 v=2 g=7\nu=1 v=3 g=8":                                        "u v; 1 2 : 7; 1 3 : 8",
	"len func : answer\n1 2 : 0":                                      "x y; 1 2 : 0",
	"map[[1 2]:true [2 2]:false]":                                     "a; [1 2] : 1; [2 2] : 0",
	"0: 5\n2: 6":                                                      "n; 0 : 5; 2 : 6",
	"0 0 5\n0 1 6\n0 2 7\n1 0 8\n1 1 9\n1 2 5\n2 0 6\n2 1 7":          "x y; 0 0 : 5; 0 1 : 6; 0 2 : 7; 1 0 : 8; 1 1 : 9; 1 2 : 5; 2 0 : 6; 2 1 : 7",

	"n: g\n1: 5\n2: 6":        "from 1 [5 6]",
	"g(2) = 6\ng(1) = 5":      "from 1 [5 6]",
	"g(1)=5, g(2)=6":          "from 1 [5 6]",
	"n=1: sg=5\nn=2: sg=6":    "from 1 [5 6]",
	"map[1:5 2:6]":            "from 1 [5 6]",
	"{1: 'W', 2: 'L'}":        "from 1 [1 0]",
	"1：5\n2：6":                "from 1 [5 6]",
	"n,g\n1,5\n2,5\n3,0\n4,1": "from 1 [5 5 0 1]",
	"| n | g |\n|---|---|\n|1|5|\n|2|5|\n|3|0|\n|4|1|": "from 1 [5 5 0 1]",
	"n\n5\n6":                      "from 0 [5 6]",
	"1 4\n0 3\n5 2\n5 1":           "from 1 [5 5 0 1]",
	"0 0\n1 1\n3 2\n2 3":           "from 0 [0 1 3 2]",
	"0 0\n1 1\n3 2\n2 3\n4 4":      "from 0 [0 1 3 2 4]",
	"3\n5 6 7":                     "from 0 [5 6 7]",
	"0 1\n2 3\n4 5\n6 7":           "from 0 [0 1 2 3 4 5 6 7]",
	"0 0\n2 2\n4 1\n6 0":           "do not go up by 1",
	"0120120120\n1201201201\n2012": "rows of digits",
	"1212121212\n1212121212":       "rows of digits",
	"[[0 1 2] [1 0 3]]":            "add --grid",
	"0\n1 0\n2 3 0\n3 2 1 0":       "add --grid",
}

func TestSettle(t *testing.T) {
	for text, want := range settled {
		got, err := Read(iotest.OneByteReader(strings.NewReader(text)))
		if err == nil {
			err = got.Settle()
		}
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && show(got) != want {
			t.Errorf("%q: got %q, %v; want %q", text, show(got), err, want)
		}
	}
}

func TestParse(t *testing.T) {
	columns := Columns{{"heaps", true}, {"k", false}}
	for text, want := range map[string]string{"[5 9 12] 4": "[5 9 12] 4", "{5,9},4": "[5 9] 4", "[] 1": "[] 1", "5 4": "", "[5 4": "", "[5]": "", "[5] 4 3": "", "[x] 4": ""} {
		if p, err := columns.Parse(text, strconv.Atoi); (err == nil) != (want != "") || err == nil && columns.Format(p) != want {
			t.Errorf("%q: got %v, %v", text, p, err)
		}
	}
}

// FuzzParse checks that a position that is accepted prints as one that reads the same.
func FuzzParse(f *testing.F) {
	f.Add("3 [5, 9] -4")
	f.Fuzz(func(t *testing.T, text string) {
		columns := Columns{{"n", false}, {"a", true}, {"k", false}}
		if p, err := columns.Parse(text, strconv.Atoi); err == nil {
			if again, err := columns.Parse(columns.Format(p), strconv.Atoi); err != nil || again.Key() != p.Key() {
				t.Fatalf("%v reads back as %v, %v", p, again, err)
			}
		}
	})
}

// FuzzRead checks that a refusal is one line, that no number is made up or lost, and that a table reads back from its own print.
func FuzzRead(f *testing.F) {
	for _, texts := range []iter.Seq[string]{maps.Keys(accepted), maps.Keys(refused), maps.Keys(settled)} {
		for text := range texts {
			f.Add(text)
		}
	}
	plain := regexp.MustCompile(`^[0-9 \n,;\[\]]*$`)
	f.Fuzz(func(t *testing.T, text string) {
		got, err := Read(strings.NewReader(text))
		if err == nil && got.Cases == nil && !got.Indexed && plain.MatchString(text) {
			var want []int
			for _, digits := range regexp.MustCompile(`\d+`).FindAllString(text, -1) {
				term, _ := strconv.Atoi(digits)
				want = append(want, term)
			}
			if diff := cmp.Diff(want, got.Terms); diff != "" {
				t.Fatal(diff)
			}
		}
		if err == nil {
			err = got.Settle()
		}
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("%q is not one line", err)
			}
			return
		}
		if got.Doubts(); got.Cases == nil {
			return
		}
		printed := got.Cases.Columns.String() + " : answer\n" + strings.ReplaceAll(strings.SplitN(show(got), "; ", 2)[1], "; ", "\n")
		again, err := Read(strings.NewReader(printed))
		if err != nil || again.Cases == nil || !cmp.Equal(got.Cases.Answers, again.Cases.Answers) || again.Cases.At(0).Key() != got.Cases.At(0).Key() {
			t.Fatalf("%s, printed and read again: %s, %v", show(got), show(again), err)
		}
	})
}

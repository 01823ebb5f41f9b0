package table

import (
	"fmt"
	"io"
	"iter"
	"maps"
	"math"
	"regexp"
	"slices"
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
	"":               "the table is empty",
	"[]\n":           "the table is empty",
	"1 2\r\n3 4x":    `line 2, column 3: found "4x", expected an integer`,
	"\ufeff1\u3000é": `line 1, column 3: found "é"`,
	"1\r2\n\n 3.5":   `line 4, column 2: found "3.5"`,
	"1e6":            `found "1e6"`,
	"1 - 2":          `column 3: found "-"`,
	"W L yes":        `found "yes", expected an integer, W or L`,
	"Alice Bob":      "true/false, win/lose",
	"1 : 2.5":        `found "2.5"`,
	"1 : W\n2 : yes": "expected an integer, W or L",
	"1:a\n2:b\n3:c\n4:d\n5:e\n6:g\n7:h\n8:i\n9:j":    "at most 8 different words",
	"1 : 0\n2 : 1\n3x : 1":                           `line 3: found "3x" in a position`,
	"0.5 : 0\n1.25 : 1\n7.75 : 1":                    `line 1: found "0.5" in a position`,
	"[1 99999999999999999999] : 0":                   "does not fit 64 bits",
	"2000000000000000000 : 0":                        "beyond 10^18",
	".. : true\n.# : true\n#. : false":               "line 3, column 1: a line that begins like this is a comment",
	"++ : true\n+- : true\n-+ : false":               "line 2, column 1: a line that begins like this",
	" : true\na : true\nb : false":                   "a word in quotes if it is empty",
	"() : true\n()() : true":                         "a word in quotes",
	"aé : 1\nb : 0":                                  "must be ASCII",
	"0: 0 1 2\n1: 1 2 0":                             "line 1, column 6: there is more after the answer",
	"1 2 : 0\n3 : 1":                                 "line 2, column 1: this position has other columns than that on line 1",
	"1 2 : 0\n3 4 1":                                 "no colon",
	"1 : 0\n2 : true":                                "partly numbers",
	"1 :\n2 : 1":                                     "expected an answer",
	"1 2 3 4 5 6 7 : 0":                              "up to 6 integers",
	"[1 2] 3 : true\n[4] 1 : true\n[1, 2] 3 : false": "line 1 and line 3 give the position [1 2] 3 different answers",
	"1 \x1b[31m":                                     `found "\x1b"`,
	"1,,2":                                           "column 3: a term is missing",
	"1 [,2]":                                         "column 4: a term is missing",
	"999 1,000":                                      `column 7: "000" looks like part of a number`,
	"1 9223372036854775808":                          "column 3: \"9223372036854775808\" does not fit 64 bits",
	"1 [2 3":                                         "column 3: this [ is never closed",
	"1 2]":                                           "column 4: this ] closes nothing",
	"\xff\xfe1\x00":                                  "UTF-16",
	"1\x00 \x002\x00":                                "UTF-16",
	strings.Repeat("01", 40):                         "too long for a term",
}

func TestRead(t *testing.T) {
	for text, want := range accepted {
		got, err := Load(iotest.OneByteReader(strings.NewReader(text)), Options{Grid: true})
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if diff := cmp.Diff(want, got.Rows); diff != "" {
			t.Errorf("%q:\n%s", text, diff)
		}
	}
	for text, want := range refused {
		if _, err := load(text); err == nil || !strings.Contains(err.Error(), want) {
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
		if _, err := parse(text, 1000, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q for ever: error %v, want %q", text, err, want)
		}
	}
}

func TestReadPassesOnAnError(t *testing.T) {
	for _, text := range []string{"", "1", "1 2 3", `"ab" : 1`} {
		if _, err := Load(io.MultiReader(strings.NewReader(text), iotest.ErrReader(io.ErrClosedPipe)), Options{}); err != io.ErrClosedPipe {
			t.Errorf("after %q: error %v", text, err)
		}
	}
}

func load(text string) (*Table, error) { return Load(strings.NewReader(text), Options{Base: 2}) }

// show writes a table on one line.
func show(t *Table) string {
	c := t.Cases
	if from, terms := c.Run(); t.IsSequence {
		return fmt.Sprint("from ", from, " ", terms, strings.Join(c.Words, " "))
	}
	text := c.Columns.String()
	for i, answer := range c.Answers {
		text += fmt.Sprint("; ", c.Columns.Format(c.At(i)), " : ", c.Say(answer))
	}
	return text
}

var settled = map[string]string{
	"heaps k : answer\n[1 2 2] 3 : true\n[4] 1 : false\n[] 1 : false": "heaps k; [] 1 : 0; [4] 1 : 0; [1 2 2] 3 : 1",
	"1 [1,2] -> W\r\n2 [3] => l\r\n":                                  "k a; 1 [1 2] : 1; 2 [3] : 0",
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

	"[1] [2 3] : 0\n[] [3 2] : 1":           "a b; [] [3 2] : 1; [1] [2 3] : 0",
	"a : true\nb : false\nab : true":        "s; a : 1; b : 0; ab : 1",
	"w : wins\na : win\nb : lose\nab : win": "w; a : 1; b : 0; ab : 1",
	"s : win\na : win\naa : win":            "s; a : 1; aa : 1",
	"3 ab : 1\n3 b : 2":                     "k s; 3 b : 2; 3 ab : 1",
	"ab [1 2] : 1\nb [3] : 2":               "s a; b [3] : 2; ab [1 2] : 1",
	"w=ab m=2 g=5\nw=b m=2 g=6":             "w m; b 2 : 6; ab 2 : 5",
	"g(ab, 2) = 5\ng(b, 2) = 6":             "s k; b 2 : 6; ab 2 : 5",
	"0 : 1\n1 : 0\n00 : 1\n001 : 0":         "s; 0 : 1; 1 : 0; 00 : 1; 001 : 0",
	"0 : 1\n1 : 0\n00 : 0\n01 : 1":          "s; 0 : 1; 1 : 0; 00 : 0; 01 : 1",
	"0 : 1\n? : 0\n0? : 1\n01 : 0":          "s; 0 : 1; ? : 0; 01 : 0; 0? : 1",
	"T : 1\nF : 0\nTF : 1":                  "s; F : 0; T : 1; TF : 1",
	"\"\" : W\n\"(()\" : L\n\"#-\" : L":     `s; "" : 1; #- : 0; (() : 0`,
	"'01' : 1\n'10' : 0":                    "s; 01 : 1; 10 : 0",
	"\"[1]\": 1\n\"[1, 2]\": 0":             "a; [1] : 1; [1 2] : 0",
	"1 1 : Draw\n1 2 : First\n2 1 : draw":   "x y; 1 1 : Draw; 1 2 : First; 2 1 : Draw",
	"[] : Draw\n[1] : Bob":                  "a; [] : Draw; [1] : Bob",
	"a : Bob\nb : Alice\nab : Bob":          "s; a : Bob; b : Alice; ab : Bob",

	"Nim,\n,\nn,g,\n1,5,\n2,5,\n3,0,\n4,1,\n,,": "from 1 [5 5 0 1]",
	"```\n5 6\n```":             "from 0 [5 6]",
	"n,g\n1,\n2,":               "line 2 has 1 number, but the table has 2 columns",
	"n,wins\n1.0,true\n2,false": `line 2, column 1: found "1.0"`,
	"x,y,g\n0,0,5\n1,0,6\n0,1,7\n1,1,8\n0,2,9\n1,2,5\n0,3,6\n1,3,7": "x y; 0 0 : 5; 0 1 : 7; 0 2 : 9; 0 3 : 6; 1 0 : 6; 1 1 : 8; 1 2 : 5; 1 3 : 7",
	"n : wins\n1 : true\n2 : false":                                 "from 1 [1 0]",
	"n win\n1 lose\n2 win":                                          "from 1 [0 1]",
	"heap 1 wins: yes\nheap 2 wins: no":                             "from 1 [1 0]",
	"09 : 5\n10 : 6":                                                "from 9 [5 6]",
	`{"1": 5, "2": 6}`:                                              "from 1 [5 6]",
	"1 Alice\n2 Bob":                                                "from 1 [0 1]Alice Bob",
	"Bob\nAl\nAl\nBob\nAl\nAl":                                      "from 0 [0 1 1 0 1 1]Bob Al",
	"n;value\n1;1 007\n2;1 014":                                     "line 2 has 3 numbers, but the table has 2 columns",
	"1;997\n2;998\n3;999\n4;1 100\n5;1 200":                         "line 4 has 3 numbers",
	"n value\n1 1 107\n2 1 114\n3 1 121\n4 1 128":                   "line 2 has 3 numbers",
	"x y g\n0 0 5\n0 1 1 100\n1 0 7":                                "line 3 has 4 numbers",
	"Grundy values\n5 7\n1 1\n3":                                    "from 0 [5 7 1 1 3]",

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
		got, err := Load(iotest.OneByteReader(strings.NewReader(text)), Options{})
		if err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v; want %q", text, err, want)
		} else if err == nil && show(got) != want {
			t.Errorf("%q: got %q; want %q", text, show(got), want)
		}
	}
}

// FuzzRead checks that a refusal is one line, that no number is made up or lost, and that every case keeps to the ranges and the facts.
func FuzzRead(f *testing.F) {
	for _, texts := range []iter.Seq[string]{maps.Keys(accepted), maps.Keys(refused), maps.Keys(settled)} {
		for text := range texts {
			f.Add(text)
		}
	}
	plain := regexp.MustCompile(`^[0-9 \n,;\[\]]*$`)
	f.Fuzz(func(t *testing.T, text string) {
		got, err := Load(strings.NewReader(text), Options{Grid: true})
		if err == nil && got.Rows != nil && plain.MatchString(text) {
			var want []int
			for _, digits := range regexp.MustCompile(`\d+`).FindAllString(text, -1) {
				term, _ := strconv.Atoi(digits)
				want = append(want, term)
			}
			if diff := cmp.Diff(want, slices.Concat(got.Rows...)); diff != "" {
				t.Fatal(diff)
			}
		}
		got, err = load(text)
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("%q is not one line", err)
			}
			return
		}
		for i := range got.Cases.Len() {
			in := got.Cases.At(i)
			if !got.Cases.Columns.Has(in) || slices.ContainsFunc(got.Facts, func(f Fact) bool { return !f.Holds(in) }) {
				t.Fatalf("case %d of %s is not of its own table's kind", i, show(got))
			}
		}
	})
}

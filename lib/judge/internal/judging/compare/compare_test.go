package compare

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestMatches(t *testing.T) {
	for _, test := range []struct {
		got, want string
		tolerance float64
		same      bool
	}{
		{"", "\n \n", 0, true},
		{"1 2\n3", "1\u00a02\u3000\r3\r\x1a", 0, true},
		{"1\u00a02", "1\u00a02", 0, true},
		{"1\u00a02", "1 2", 0, false},
		{"1\r2", "1\n2", 0, false},
		{"1\x00", "1", 0, false},
		{"1.0", "1", 0, false},
		{"nan", "nan", 0, true},
		{"1.0", "1", 1e-9, true},
		{"1.000001", "1", 1e-6, true},
		{"1.0000011", "1", 1e-6, false},
		{"0.000001", "0", 1e-6, true},
		{"-0.0", "0.0", 1e-6, true},
		{"1e+09", "1000000500.0", 1e-6, true},
		{"1e+09", "1000002000.0", 1e-6, false},
		{"1000000000001", "1000000000000", 1e-6, false},
		{"2.0", "4.0", 0.5, true}, // the error is relative to the answer
		{"4.0", "2.0", 0.5, false},
		{"\ufeff1", "1", 0, false},
		{"\ufeff1", "\ufeff1", 0, false},
		{"x 0.5 y", "x 0.50 y", 1e-6, true},
		{"x 0.5 y", "x 0.50 z", 1e-6, false},
		{"0.5", "0.5 0.5", 1e-6, false},
		{"NaN", "0.5", 0.9, false},
		{"-nan", "-nan", 0.9, false},
		{"+Inf", "1e308", 0.9, false},
		{"1.0", "1e999", 0.9, false},
		{"0x1.0p0", "1.0", 1e-6, false},
	} {
		if d := Outputs([]byte(test.got), []byte(test.want), Rules{Tolerance: test.tolerance}); (d == nil) != test.same {
			t.Errorf("Outputs(%q, %q, %v) = %+v", test.got, test.want, test.tolerance, d)
		}
	}
}

func TestLooserRules(t *testing.T) {
	for _, test := range []struct {
		got, want string
		rules     Rules
		same      bool
	}{
		{"\n1\t2\f\n3", "1 2 3", Rules{Words: true}, true},
		{"12 3", "1 23", Rules{Words: true}, false},
		{"1 2", "1 2 3", Rules{Words: true}, false},
		{"1 2 3", "1 2", Rules{Words: true}, false},
		{"yes", "YES", Rules{Words: true}, false},
		{"yes да", "YES ДА", Rules{AnyCase: true}, true},
		{"yes\nno", "YES NO", Rules{AnyCase: true}, false},
		{"\xfe", "\xff", Rules{AnyCase: true}, false},
		{"yes\n0.50", "YES 0.5", Rules{1e-6, true, true}, true},
		{"NAN", "nan", Rules{1e-6, true, true}, false},
	} {
		if d := Outputs([]byte(test.got), []byte(test.want), test.rules); (d == nil) != test.same {
			t.Errorf("Outputs(%q, %q, %+v) = %+v", test.got, test.want, test.rules, d)
		}
	}
	want := &Difference{Line: 2, Got: Side{Line: []byte("2 4"), Offset: 2}, Want: Side{Line: []byte("1 2 3"), Offset: 4}}
	if diff := cmp.Diff(want, Outputs([]byte("1\n2 4\n5"), []byte("1 2 3\n5"), Rules{Words: true})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestDifference(t *testing.T) {
	side := func(line string, offset int) Side { return Side{Line: []byte(line), Offset: offset} }
	for _, test := range []struct {
		got, want string
		tolerance float64
		diff      Difference
	}{
		{"a\n10 25", "a\r\n10 27", 0, Difference{Content, 2, []byte("a"), side("10 25", 4), side("10 27", 4)}},
		{"0.50 7", "0.5 8", 1e-6, Difference{Content, 1, nil, side("0.50 7", 5), side("0.5 8", 4)}},
		{"1  2", "1 2", 0, Difference{WhiteSpace, 1, nil, side("1  2", 2), side("1 2", 2)}},
		{"NO", "No", 0, Difference{LetterCase, 1, nil, side("NO", 1), side("No", 1)}},
		{"0.5", "0.50", 0, Difference{Rounding, 1, nil, side("0.5", 3), side("0.50", 3)}},
		{"1", "1\n\n2", 0, Difference{Content, 2, []byte("1"), Side{Ended: true}, Side{}}},
	} {
		if diff := cmp.Diff(&test.diff, Outputs([]byte(test.got), []byte(test.want), Rules{Tolerance: test.tolerance}), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("Outputs(%q, %q) (-want +got):\n%s", test.got, test.want, diff)
		}
	}
}

// plainLines is the rule for exact comparison, written out with no thought for speed.
func plainLines(text string) []string {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " \t\r")
	}
	for len(lines) > 0 && lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	return lines
}

func FuzzOutputs(f *testing.F) {
	f.Add("1 2\n3\n", "\ufeff1 2 \r\n3\r\n\r\n")
	f.Add("\n1", "1")
	f.Add("0.5 nan 1e3", "0.5000001 nan 1000")
	f.Add("先手\n\nx", "先\u3000手\r\xff")
	f.Fuzz(func(t *testing.T, got, want string) {
		exact := Outputs([]byte(got), []byte(want), Rules{})
		same := cmp.Equal(plainLines(got), plainLines(strings.TrimPrefix(want, "\ufeff"))) || cmp.Equal(plainLines(got), plainLines(pasted.Replace(strings.TrimPrefix(want, "\ufeff"))))
		if same != (exact == nil) {
			t.Fatalf("the plain rule says %v, and Outputs %+v", same, exact)
		}
		loose := Outputs([]byte(got), []byte(want), Rules{Tolerance: 1e-6})
		if same && loose != nil && !strings.Contains(strings.ToLower(got), "nan") {
			t.Fatalf("a tolerance rejects equal texts: %+v", loose)
		}
		if !same && loose == nil && !strings.ContainsAny(got+want, ".eE") {
			t.Fatal("a tolerance accepts texts that have no floats")
		}
		for _, d := range []*Difference{exact, loose} {
			if d == nil {
				continue
			}
			if d.Got.Offset > len(d.Got.Line) || d.Want.Offset > len(d.Want.Line) {
				t.Fatalf("an offset is outside its line: %+v", d)
			}
			if lines := plainLines(got); d.Got.Ended != (d.Line > len(lines)) || !d.Got.Ended && lines[d.Line-1] != string(d.Got.Line) {
				t.Fatalf("that is not line %d of the output: %+v", d.Line, d)
			}
		}
	})
}

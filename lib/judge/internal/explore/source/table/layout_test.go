package table

import (
	"fmt"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/input"
)

// lines returns format for each n from 0 to 119, with its arguments.
func lines(format string, arguments func(n int) []any) string {
	var text strings.Builder
	for n := range 120 {
		fmt.Fprintf(&text, format, arguments(n)...)
	}
	return text.String()
}

func wrapped(width int, term func(n int) int) string {
	return lines("%d%s", func(n int) []any { return []any{term(n), map[bool]string{false: " ", true: "\n"}[n%width == width-1]} })
}

// TestATableIsReadRightlyOrRefused sets n%3 out in many ways.
func TestATableIsReadRightlyOrRefused(t *testing.T) {
	indexed := func(n int) []any { return []any{n, n % 3} }
	alone := func(n int) []any { return []any{n % 3} }
	inWords := func(lose, win string) string {
		return lines("%s ", func(n int) []any { return []any{[]string{lose, win, win}[n%3]} })
	}
	third := func(n int) int { return n % 3 }
	grid := func(width int, f func(x, y int) int) string {
		return wrapped(width, func(n int) int { return f(n/width, n%width) })
	}
	for text, want := range map[string]string{
		lines("%d %d\n", indexed):                                                "",
		lines("%d,%d\r\n", indexed):                                              "",
		lines("%[2]d\t%[1]d\n", indexed):                                         "",
		lines("%d %d\n", func(n int) []any { return indexed(119 - n) }):          "",
		lines("%d: %d\n", indexed):                                               "",
		lines("g(%d) = %d\n", indexed):                                           "",
		lines("%d -> %d\n", func(n int) []any { return indexed(2 * n) }):         "",
		"map[" + lines("%d:%d ", indexed) + "]":                                  "",
		"n value\n" + lines("%d %d\n", indexed):                                  "",
		"120\n" + lines("%d ", alone):                                            "",
		"{" + lines("%d, ", alone) + "}":                                         "",
		lines("%d;", alone):                                                      "",
		inWords("L", "W"):                                                        "",
		inWords("P", "N"):                                                        "",
		inWords("Second", "First"):                                               "",
		wrapped(10, third):                                                       "",
		wrapped(12, third):                                                       "",
		wrapped(2, third):                                                        "",
		lines("%d %d ", indexed):                                                 "every other number looks like an index",
		lines("%[2]d, %[1]d, ", indexed):                                         "every other number looks like an index",
		lines("%d %d\n", func(n int) []any { return indexed(2 * n) }):            "do not go up by 1",
		"120 " + lines("%d ", alone):                                             "looks like the number of terms",
		"120\n" + lines("%d\n", alone):                                           "looks like the number of terms",
		strings.ReplaceAll(wrapped(10, third), " ", ""):                          "rows of digits",
		"0 1 2 3 4 5 6 7 8 9\n" + wrapped(10, third):                             "column numbers",
		lines("%d %d %d\n", func(n int) []any { return []any{n, n % 3, n % 2} }): "begin with its number",
		grid(10, func(x, y int) int { return x%2 ^ y%3 }):                        "add --grid",
		"3 1 4 1 5 9 2 6 5 3\n" + strings.Repeat("0 0 0 0 0 0 0 0 0 0\n", 9):     "--grid",
		grid(8, func(x, y int) int { return x ^ y }):                             "--grid",
		grid(10, func(x, y int) int { return x + y }):                            "--grid",
	} {
		got, err := load(text)
		if err != nil && (want == "" || !strings.Contains(err.Error(), want)) || err == nil && !strings.Contains(strings.Join(got.Notes, ""), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
		for i := 0; err == nil && want == "" && i < got.Cases.Len(); i++ {
			term := got.Cases.At(i)[0][0] % 3
			if got.Cases.Sense == input.Winner {
				term = min(term, 1)
			}
			if got.Cases.Len() != 120 || got.Cases.Answers[i] != term {
				t.Fatalf("%.60q: got %s", text, show(got))
			}
		}
	}
}

func TestFrom(t *testing.T) {
	for text, want := range map[string]string{
		"5 6": "from 1 [5 6]", "1: 5\n2: 6": "from 1 [5 6]", "0: 5\n1: 6": "its own positions", "1 1: 5": "its own positions",
	} {
		got, err := Load(strings.NewReader(text), Options{From: 1, HasFrom: true})
		if err == nil && show(got) != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v; want %q", text, got, err, want)
		}
	}
	got, _ := Load(strings.NewReader("5 6\n7"), Options{From: 1, HasFrom: true, Grid: true})
	if want := "x y; 1 1 : 5; 1 2 : 6; 2 1 : 7"; show(got) != want {
		t.Errorf("got %s, want %s", show(got), want)
	}
}

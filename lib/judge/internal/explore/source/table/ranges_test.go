package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/input"
)

// printed returns the table of all small inputs that pass a test.
func printed(keep func(in input.Input) bool, columns ...input.Column) string {
	var text strings.Builder
	for length := 1; length <= 3; length++ {
		for in := range input.Columns(columns).All(input.Columns(columns).Shape(length, 6)) {
			if keep(in) {
				fmt.Fprintln(&text, input.Columns(columns).Format(in), ":", 0)
			}
		}
	}
	return text.String()
}

// described returns what a table says of its kind of position.
func described(t *Table) string {
	clauses, _ := t.Cases.Columns.Ranges()
	for _, c := range t.Cases.Columns {
		if c.Sorted {
			clauses = append(clauses, "sorted "+c.Name)
		}
	}
	clauses = append(clauses, "facts:")
	for _, fact := range t.Facts {
		clauses = append(clauses, fact.Text)
	}
	return strings.Join(append(clauses, t.Reading...), "; ")
}

func TestTheKindOfPosition(t *testing.T) {
	number := input.Column{Kind: input.Integer, Values: input.Range{Lo: 1, Hi: 6}}
	signed := input.Column{Kind: input.Integer, Values: input.Range{Lo: -2, Hi: 3}}
	list := input.Column{Kind: input.List, Values: input.Range{Lo: 1, Hi: 4}, Lengths: input.Range{Lo: 1, Hi: 3}}
	bits := input.Column{Kind: input.Word, Letters: "01", Lengths: input.Range{Lo: 1, Hi: 3}}
	all := func(input.Input) bool { return true }
	const anyList = "1 <= a[i] <= 10^18; 1 <= len(a) <= 10^7; "
	for text, want := range map[string]string{
		printed(all, number, signed): "1 <= x <= 10^18; -10^18 <= y <= 10^18; facts:",
		printed(func(in input.Input) bool { return in[1][0] < 3 }, number, number):        "1 <= x <= 10^18; 1 <= y <= 2; facts:; y <= 2",
		printed(func(in input.Input) bool { return in[0][0] < in[1][0] }, number, number): "1 <= x <= 10^18; 2 <= y <= 10^18; facts:; x < y",
		printed(func(in input.Input) bool { return in[0][0]%2 == 0 }, number):             "2 <= n <= 10^18; facts:; n is even",

		printed(all, list): anyList + "facts:",
		printed(func(in input.Input) bool { return slices.IsSorted(in[0]) }, list):         anyList + "sorted a; facts:",
		printed(func(in input.Input) bool { return in[1][0] <= len(in[0]) }, list, number): anyList + "1 <= k <= 10^18; facts:; k <= len(a)",
		printed(func(in input.Input) bool { return isFalling(in[0]) }, list): anyList +
			"sorted a; facts:; Every list a falls, so its order is taken not to matter: a formula reads it in rising order.",
		printed(func(in input.Input) bool { return len(in[0]) == 2 && in[0][0] != in[0][1] }, list): "1 <= a[i] <= 10^18; len(a) = 2; " +
			"facts:; the values of a are distinct; len(a) = 2",
		printed(func(in input.Input) bool { return slices.IsSorted(in[0]) }, list, list): anyList +
			"1 <= b[i] <= 10^18; len(b) = len(a); facts:; a is in rising order; len(b) = len(a)",

		printed(all, bits): `s has only the letters "01"; 1 <= len(s) <= 10^7; facts:; The column s is read as words with the letters "01".`,
		printed(func(in input.Input) bool { return len(in[0]) == 3 }, bits): `s has only the letters "01"; len(s) = 3; facts:; len(s) = 3; ` +
			`The column s is read as words with the letters "01".`,
		"1:0\n10:0\n11:0\n100:0\n101:0\n110:0\n111:0\n1000:0": "1 <= n <= 10^18; facts:; The column n is read as decimal numbers, not as words.",
	} {
		got, err := load(text)
		if err != nil {
			t.Fatal(err)
		}
		if described(got) != want {
			t.Errorf("%.40q:\n got %s\nwant %s", text, described(got), want)
		}
		if in := got.Cases.At(got.Cases.Len() - 2); got.Cases.Columns[0].Sorted && !slices.IsSorted(in[0]) {
			t.Errorf("%.40q: the case %v is not in Normal form", text, in)
		}
	}
}

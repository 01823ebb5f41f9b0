package trial

import (
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/workspace"
)

// leastTerm guesses the least term of a list.
type leastTerm struct{ guess.Guess }

func (leastTerm) Limits() guess.Limits { return guess.NoLimits }

func (leastTerm) At(in input.Input) (int, error) { return in[0][0], nil }

func TestRun(t *testing.T) {
	w, err := workspace.Open()
	if err != nil {
		t.Fatal(err)
	}
	session, err := program.Open(t.Context(), w, t.Logf)
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	table := &input.Cases{Question: input.Question{Columns: input.Columns{{
		Name: "a", Kind: input.List, Sorted: true,
		Values: input.Range{Lo: -5, Hi: 1e9}, Lengths: input.Range{Lo: 1, Hi: 1e5},
	}}}}
	table.Add(input.Input{{8, 9}}, 8)
	cases := Cases(table.Question, leastTerm{}, table, 7)
	for start, want := range map[string]string{
		`fmt.Println("noise")`:              "",
		`var unused int`:                    "does not compile",
		`if a[0] == 1e9 { return 0 }`:       "at [1000000000], where the answer is 6, term gives 0",
		`if a[0] == -5 { return -5 }`:       "term gives -5",
		`if len(a) > 500 { panic("long") }`: "term panics: long",
		`sort.Ints(a)`:                      "term changes its argument a",
		`if len(a) == 2 { os.Exit(0) }`:     "at [",
	} {
		function := "func term(a []int) int {\n" + start + "\nreturn (slices.Min(a) + 7) % 7\n}"
		err := Run(t.Context(), session, function, "term", cases)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("with %s: got %v, want %q", start, err, want)
		}
	}
}

package explore

import (
	"context"
	"errors"
	"io"
	"testing"

	"grundy/lib/judge/internal/cli"

	"github.com/google/go-cmp/cmp"
)

func TestParseSubtraction(t *testing.T) {
	for text, want := range map[string]subtraction{"1,3,4": {1, 3, 4}, "{4, 1}": {4, 1}, "2..4 9": {2, 3, 4, 9}} {
		got, err := ParseSubtraction(text)
		if diff := cmp.Diff(Provable(want), got); diff != "" || err != nil {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
	for _, text := range []string{"", ",", "0", "1,-2", "1,x", "4..2", "1..", "1..9223372036854775807"} {
		if _, err := ParseSubtraction(text); err == nil {
			t.Errorf("accepted %q", text)
		}
	}
}

func TestGameStopsWhenTold(t *testing.T) {
	for _, rules := range []Provable{octal(".6"), subtraction{1, 1e6}} {
		reached := 0
		_, _, err := rules.prove(1e9, func(heap int) error {
			if reached = heap; heap > 3000 {
				return context.Canceled
			}
			return nil
		})
		if !errors.Is(err, context.Canceled) || reached > 5000 {
			t.Errorf("%v: stopped at heap %d with %v", rules, reached, err)
		}
	}
}

// FuzzRules checks that whatever parses as a game can be explored, without the library's panics.
func FuzzRules(f *testing.F) {
	for _, text := range []string{".77", "0.137", "4.", ".0", ".8", "77", ".7\n", "1,3,4", "2..7", "0", "9223372036854775807"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, parse := range []func(string) (Provable, error){ParseOctal, ParseSubtraction} {
			rules, err := parse(text)
			if err != nil {
				continue
			}
			err = New(t.Context(), &cli.Env{Stdout: io.Discard, Stderr: io.Discard}, Options{At: "1e18", Zeros: []int{1e18}, Go: true, Base: 2, Limit: 200}).Prove(rules)
			if err != nil && !errors.Is(err, ErrNoPattern) {
				t.Fatal(err)
			}
		}
	})
}

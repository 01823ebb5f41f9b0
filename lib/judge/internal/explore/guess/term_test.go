package guess

import (
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/input"
)

// twoParts declares a name, which the library has too.
type twoParts struct{ Guess }

func (twoParts) Statement() []string { return nil }

func (twoParts) Limits() Limits { return NoLimits }

func (twoParts) Write(f *Function) {
	name := f.Global("Steps")
	f.Declare("const " + name + " = 1")
	f.Return(name + " + len(termSteps(nil))")
}

func TestThePartsOfAGuessKeepTheirNamesApart(t *testing.T) {
	q := input.Question{Columns: input.Columns{{Name: "n", Kind: input.Integer}}}
	if code := Term(q, twoParts{}, 0); !strings.Contains(code, "return termSteps2 + len(termSteps(nil))") {
		t.Errorf("got\n%s", code)
	}
}

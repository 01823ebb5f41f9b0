package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/judge/internal/judging/workspace"
	"grundy/lib/judge/internal/snippet"
)

func TestSnippetListsAndPrints(t *testing.T) {
	enterCopierDir(t, map[string]string{
		"lib/mine/coin.go":     "package mine\n\nimport \"math/bits\"\n\n// Heads returns how many coins show heads. It is quick.\nvar Heads = bits.OnesCount\n",
		"lib/mine/coin_row.go": "package mine\n\n// A Row is a row of coins.\ntype Row uint\n\ntype rowHidden int\n",
		"lib/mine/dice.go":     "package mine\n\nconst Faces = 6\n",
	})
	t.Setenv(workspace.CheckoutVariable, ".")
	expectCopier(t, "snippet", copierOutcome{Stdout: `mine: coin
  Heads  how many coins show heads
  Row    a row of coins

mine: dice
  Faces
`})
	expectCopier(t, "snippet Faces mine.Heads", copierOutcome{Stdout: `import "math/bits"

const _ int = 1 << 62 // the snippets need a 64-bit int

// Heads returns how many coins show heads. It is quick.
var Heads = bits.OnesCount

const Faces = 6
`})
	expectCopier(t, "snippet Row haeds", copierOutcome{2, "", "judge: there is no snippet \"haeds\"; did you mean Heads?\nSee 'judge snippet --help'.\n"})
}

func TestSnippetOutsideACheckout(t *testing.T) {
	enterCopierDir(t, nil)
	if got := runCopier(t, "snippet NimSum"); got.Status != 0 || !strings.Contains(got.Stdout, "\nfunc NimSum(") {
		t.Errorf("got %+v", got)
	}
}

func TestSnippetPurpose(t *testing.T) {
	long := strings.Repeat("word ", 10)
	for doc, want := range map[string]string{
		"Sum returns 1 + ... + n,\nquickly. More.\n":         "1 + ... + n, quickly",
		"Sum reports whether\n\n\tcode\n":                    "whether",
		"Sum returns " + long + "here: " + long + long + ".": long + "here",
		"Sum returns " + long + long + long + ".":            strings.TrimSpace(long+long) + "...",
	} {
		if diff := cmp.Diff(want, snippetPurpose(snippet.Entry{Name: "Sum", Doc: doc})); diff != "" {
			t.Errorf("%q (-want +got):\n%s", doc, diff)
		}
	}
}

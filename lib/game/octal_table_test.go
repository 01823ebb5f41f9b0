package game_test

import (
	"strings"
	"testing"

	"grundy/lib/game"
)

func TestOctalSparseSpaceChangesNoValue(t *testing.T) {
	// These have sparse spaces with and without the parity bit, splits of odd,
	// even and mixed takes, no sparse space, and values in the hundreds.
	for _, code := range []string{
		"0.16", "0.56", "0.127", "0.376", "0.6", "0.04", "0.106", "0.354", "0.644", "0.4404", "4.045", "0.007",
		"0." + strings.Repeat("3", 300),
	} {
		got := game.OctalGrundy(3000, code)
		for heap, want := range octalLiteral(3000, code) {
			if got[heap] != want {
				t.Fatalf("%s: heap %d is worth %d, not %d", code, heap, want, got[heap])
			}
		}
	}
}

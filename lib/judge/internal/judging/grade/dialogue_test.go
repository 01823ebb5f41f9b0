package grade

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestALongTurnIsCutBetweenLines(t *testing.T) {
	line := strings.Repeat("x", 29)
	d := dialogue{kept: 1000}
	d.record("> ", []byte(strings.Repeat(line+"\n", 999)))
	lines := d.lines()
	if diff := cmp.Diff([]string{"...", "> " + line}, lines[:2]); diff != "" || len(lines) != 1+turnKept/30 {
		t.Errorf("%d lines, which begin (-want +got):\n%s", len(lines), diff)
	}
}

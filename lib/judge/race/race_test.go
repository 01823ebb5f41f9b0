package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestEveryRowNamesWhatExists(t *testing.T) {
	pace, err := os.ReadFile("testdata/pace.cpp")
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range rows() {
		for _, e := range []entry{r.ours, r.theirs} {
			_, err := os.Stat(filepath.Join("../../..", e.source))
			if inputs[e.input] == nil || err != nil && !strings.Contains(string(pace), "defined("+e.source+")") {
				t.Errorf("%s: %+v lacks its source or its input", r.name, e)
			}
		}
	}
}

func TestAMissIsMarked(t *testing.T) {
	got := target{ratio: 1.3, mebibytes: 4, extra: time.Millisecond}.judge(result{3 * time.Millisecond, time.Millisecond, 3, 4})
	if diff := cmp.Diff("1.3 **missed**, 1 ms more **missed**, 4 MiB", got); diff != "" {
		t.Error(diff)
	}
}

// This also holds Gra, on 10^6 pieces among 10^9 cells, to a solution that shares no code with it.
func TestRaceChecksTheOutputs(t *testing.T) {
	gra := solution("bzoj-2066-gra", "Gra, sparse")
	var table strings.Builder
	err := race(t.Context(), &table, []row{
		{"right", "Go", gra, rival("usual", "GRA,scanner", gra.input), target{}, true},
		{"wrong", "nothing", gra, rival("read", "", gra.input), target{}, true},
	}, 1)
	if err == nil || err.Error() != "wrong: the outputs differ" || !strings.Contains(table.String(), "| right | Go | ") {
		t.Errorf("got %v after\n%s", err, &table)
	}
}

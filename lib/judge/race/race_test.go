package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryRowNamesWhatExists(t *testing.T) {
	pace, err := os.ReadFile("testdata/pace.cpp")
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range rows() {
		for _, e := range []entry{r.ours, r.theirs} {
			_, err := os.Stat(filepath.Join("../../..", e.source))
			if err != nil && !strings.Contains(string(pace), "defined("+e.source+")") {
				t.Errorf("%s: %+v lacks its source", r.name, e)
			}
		}
	}
}

func openTrack(t *testing.T, root string) *track {
	t.Helper()
	root, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	track, err := newTrack(t.Context(), root)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(track.close)
	return track
}

// This also holds Gra, on 10^6 pieces among 10^9 cells, to a solution that shares no code with it.
func TestRaceChecksTheOutputs(t *testing.T) {
	gra := solution("bzoj-2066-gra")
	var table strings.Builder
	err := openTrack(t, "../../..").raceRivals(&table, []row{
		{"right", "Go", gra, usual("gra"), graInput},
		{"wrong", "nothing", gra, usual("nothing"), graInput},
	}, 1)
	if err == nil || err.Error() != "wrong: the outputs differ" || !strings.Contains(table.String(), "| right | Go | ") {
		t.Errorf("got %v after\n%s", err, &table)
	}
}

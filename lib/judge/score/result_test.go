package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/judging/workspace"
)

func TestALostOrWrongGameFails(t *testing.T) {
	results := []result{{name: "a", verdict: right}, {name: "b", verdict: none}, {name: "c", verdict: none}, {name: "d", verdict: wrong}}
	err := failures(results, func(name string) bool { return name < "c" })
	if err == nil || err.Error() != "b is lost\nd is wrong" {
		t.Errorf("got %v", err)
	}
}

func TestEverySolvedGameExists(t *testing.T) {
	list, err := os.ReadFile("solved.txt")
	if err != nil {
		t.Fatal(err)
	}
	names := scorer{games: "testdata"}.names()
	for _, name := range strings.Fields(string(list)) {
		if !slices.Contains(names, name) {
			t.Errorf("there is no game %s", name)
		}
	}
}

func TestAFalseTermIsWrong(t *testing.T) {
	w, err := workspace.Open()
	if err != nil {
		t.Fatal(err)
	}
	s := scorer{workspace: w, games: "testdata"}
	for body, want := range map[string]verdict{"NimSum(a) != 0": right, "NimSum(a) != 0 || len(a) > 20": wrong} {
		code := "var roundsBySize = []int{50, 200}\nfunc tried(a []int) bool { return " + body + " }"
		if got, remark := s.compare(t.Context(), "founding-nim", code); got != want {
			t.Errorf("%s: got %s %s", body, got, remark)
		}
	}
}

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/judging/workspace"
)

// A copierOutcome is how a sync or snippet command ended.
type copierOutcome struct {
	Status         int
	Stdout, Stderr string
}

// enterCopierDir moves the test to a new directory, outside any checkout, that holds files.
func enterCopierDir(t *testing.T, files map[string]string) {
	t.Setenv(workspace.CheckoutVariable, "")
	t.Chdir(t.TempDir())
	for path, text := range files {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func runCopier(t *testing.T, line string) copierOutcome {
	var stdout, stderr strings.Builder
	env := &cli.Env{Program: "judge", Stdout: &stdout, Stderr: &stderr}
	status := cli.Run(t.Context(), env, commands(), strings.Fields(line))
	return copierOutcome{status, stdout.String(), filepath.ToSlash(stderr.String())}
}

func expectCopier(t *testing.T, line string, want copierOutcome) {
	t.Helper()
	if diff := cmp.Diff(want, runCopier(t, line)); diff != "" {
		t.Errorf("%s (-want +got):\n%s", line, diff)
	}
}

const unsyncedSolution = "package main\n\nfunc main() { println(Mex(nil)) }\n"

func TestSyncChecksPrintsAndWrites(t *testing.T) {
	enterCopierDir(t, map[string]string{"a.go": unsyncedSolution, "b.go": "package main\n\nfunc main() {}\n"})
	expectFile := func(want string) {
		t.Helper()
		if got, err := os.ReadFile("a.go"); err != nil || string(got) != want {
			t.Errorf("a.go holds (%v):\n%s", err, got)
		}
	}

	expectCopier(t, "sync --check", copierOutcome{1, "out of date: a.go\n", "judge: run sync without --check to update\n"})
	printed := runCopier(t, "sync a.go --print")
	if printed.Status != 0 || printed.Stderr != "" || !strings.Contains(printed.Stdout, "\nfunc Mex(") {
		t.Errorf("--print gave %+v", printed)
	}
	expectFile(unsyncedSolution)

	expectCopier(t, "sync", copierOutcome{0, "updated a.go\n", ""})
	expectFile(printed.Stdout)
	expectCopier(t, "sync a.go", copierOutcome{0, "a.go is up to date\n", ""})
	expectCopier(t, "sync --check", copierOutcome{0, "all 2 solutions are up to date\n", ""})
	expectCopier(t, "sync --print a.go", printed)
}

func TestSyncGoesOnAfterAFailure(t *testing.T) {
	enterCopierDir(t, map[string]string{"a.go": "package main\nfunc", "b.go": unsyncedSolution})
	got := runCopier(t, "sync a.go b.go")
	if got.Status != 1 || got.Stdout != "updated b.go\n" || !strings.HasPrefix(got.Stderr, "judge: a.go:2:") {
		t.Errorf("got %+v", got)
	}
	if got := runCopier(t, "sync --print a.go"); got.Status != 1 || got.Stdout != "" {
		t.Errorf("--print gave %+v", got)
	}
}

func TestSyncMisused(t *testing.T) {
	enterCopierDir(t, map[string]string{"a.go": unsyncedSolution, "b.go": unsyncedSolution})
	for _, line := range []string{"sync --check --print a.go", "sync --print a.go b.go", "sync c.go", "sync --chek"} {
		if got := runCopier(t, line); got.Status != cli.StatusMisused || got.Stdout != "" {
			t.Errorf("%s gave %+v", line, got)
		}
	}
}

func TestSyncReadsTheCheckoutAndNotesOverrides(t *testing.T) {
	enterCopierDir(t, map[string]string{
		"lib/mine/mine.go": "package mine\n\nconst Outer = Inner\n\nconst Inner = 1\n",
		"a.go":             "package main\n\nconst Inner = 2\n\nfunc main() { println(Outer) }\n",
	})
	t.Setenv(workspace.CheckoutVariable, ".")
	const note = "judge: a.go:3: copied code uses your Inner in place of the one at lib/mine/mine.go:5\n"
	expectCopier(t, "sync a.go", copierOutcome{0, "updated a.go\n", note})
	expectCopier(t, "sync a.go --check", copierOutcome{0, "a.go is up to date\n", note})
	if got := runCopier(t, "sync a.go --print"); got.Stderr != note {
		t.Errorf("--print said %q", got.Stderr)
	}
}

func TestSyncUpdatesTheHelpersThatHaveABlock(t *testing.T) {
	const ignored = "//go:build ignore\n\n"
	enterCopierDir(t, map[string]string{"main.go": unsyncedSolution, "rule.go": ignored + unsyncedSolution, "gen.go": ignored + "package main\n\nfunc unfinished("})
	expectCopier(t, "sync", copierOutcome{0, "updated main.go\n", ""})
	expectCopier(t, "sync --check", copierOutcome{0, "main.go is up to date\n", ""})
	expectCopier(t, "sync --check rule.go", copierOutcome{0, "rule.go is up to date\n", ""})
	synced := runCopier(t, "sync --print rule.go").Stdout
	if err := os.WriteFile("rule.go", []byte(strings.Replace(synced, "Mex(nil)", "NimSum(nil)", 1)), 0o644); err != nil {
		t.Fatal(err)
	}
	expectCopier(t, "sync", copierOutcome{0, "updated rule.go\n", ""})
}

package program

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"grundy/lib/judge/internal/judging/cache"
	"grundy/lib/judge/internal/judging/workspace"
)

// openOn returns a session outside any checkout, in a directory with one file, and that file's path.
func openOn(t *testing.T, name, text string) (*Session, string) {
	t.Helper()
	t.Setenv(cache.Variable, t.TempDir())
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	s, err := Open(t.Context(), &workspace.Workspace{Dir: filepath.Dir(path)}, t.Logf)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s, path
}

func mustHold(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s has changed (%v):\n%s", path, err, got)
	}
}

func TestAHelperGetsItsSnippetsInMemory(t *testing.T) {
	const text = `//go:build ignore

package main

import (
	"strings"

	"grundy/lib/game"
)

func main() {
	fmt.Println(game.Mex([]int{0, 1}), NimSum([]int{1, 2}))
	NewModulus(-1)
}
`
	s, path := openOn(t, "table.go", text)
	p, err := s.BuildHelper(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	mustHold(t, path, text)
	out, _ := exec.Command(p.Executable).CombinedOutput()
	if !regexp.MustCompile(`(?s)^2 3\npanic: .*\tgrundy/lib/count/modulus.go:\d+.*table.go:13\b`).Match(out) {
		t.Errorf("it printed:\n%s", out)
	}
}

func TestAHelpersErrorsNameItsOwnLines(t *testing.T) {
	const text = "package main\nimport \"grundy/lib/game\"\nfunc main() {\n\tprintln(game.Mex(nil), missing)\n}"
	s, path := openOn(t, "brute.go", text)
	_, err := s.Build(t.Context(), path) // as when a brute force is judged on the samples
	if failed := new(CompileError); !errors.As(err, &failed) || failed.Text != "brute.go:4:25: undefined: missing" {
		t.Errorf("got %v", err)
	}
	mustHold(t, path, text)
}

func TestAnEditSeesTheFilesOwnLinesFirst(t *testing.T) {
	const own = "package main\n\nfunc main() { print(Mex([]int{0, 1})) }\n"
	for _, withBlock := range []bool{false, true} {
		s, path := openOn(t, "rule.go", own)
		if withBlock {
			if _, err := s.library.SyncFile(path); err != nil {
				t.Fatal(err)
			}
		}
		p, err := s.BuildEdited(t.Context(), path, func(p *Program) []byte {
			lines := strings.SplitAfter(string(p.Text), "\n")
			return []byte(strings.ReplaceAll(strings.Join(lines[:p.Lines], ""), "Mex", "1+Mex") + strings.Join(lines[p.Lines:], ""))
		})
		if err != nil {
			t.Fatal(err)
		}
		if out, err := exec.Command(p.Executable).CombinedOutput(); string(out) != "3" {
			t.Errorf("with a block: %t: printed %q, %v; want 3", withBlock, out, err)
		}
	}
}

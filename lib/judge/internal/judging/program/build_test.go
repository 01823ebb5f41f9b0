package program

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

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

// counted writes its counts while it runs, as a program that is explored does.
const counted = `package main

import (
	"os"
	"runtime/coverage"

	"grundy/lib/game"
)

func main() {
	for i := 0; i < 7; i++ {
		if game.Mex([]int{i}) == 1 {
			println("once")
		} else {
			println("six times")
		}
	}
	last()
}
`

const countedEnd = `
func last() {
	if coverage.WriteCountersDir(os.Getenv("GOCOVERDIR")) != nil {
		os.Exit(1)
	}
	coverage.ClearCounters()
}
`

func TestCoverageNamesTheFilesOwnLines(t *testing.T) {
	for _, withBlock := range []bool{false, true} {
		t.Run(fmt.Sprint("with a block: ", withBlock), func(t *testing.T) {
			s, path := openOn(t, "rule.go", counted+countedEnd)
			text := counted + countedEnd
			if withBlock {
				synced, err := s.library.SyncFile(path)
				if err != nil {
					t.Fatal(err)
				}
				// Code may follow a block.
				text = strings.Replace(string(synced.Source), countedEnd, "", 1) + countedEnd
				if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			plain, plainErr := s.BuildHelper(t.Context(), path)
			p, err := s.BuildCovered(t.Context(), path)
			if err := errors.Join(plainErr, err); err != nil {
				t.Fatal(err)
			}
			mustHold(t, path, text)
			if p.Path != path || p.Executable == plain.Executable || !strings.Contains(string(p.Text), "\nfunc Mex(") {
				t.Errorf("%s is built as %s, from:\n%s", p.Path, p.Executable, p.Text)
			}

			own, compiled := strings.Split(text, "\n"), strings.Split(string(p.Text), "\n")
			got := map[string]int{}
			for line, count := range countsByLine(t, p) {
				if line <= p.Lines {
					got[strings.TrimSpace(own[line-1])] = count
				} else if strings.HasPrefix(compiled[line-1], "func Mex(") {
					got["Mex"] = count
				}
			}
			want := map[string]int{"func main() {": 1, "for i := 0; i < 7; i++ {": 7, "} else {": 6, "last()": 1, "func last() {": 1, "Mex": 7}
			maps.DeleteFunc(got, func(line string, _ int) bool { return want[line] == 0 })
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("counts (-want +got):\n%s", diff)
			}
		})
	}
}

// countsByLine runs a covered program, and returns the count of the stretch of statements that begins on each line.
func countsByLine(t *testing.T, p *Program) map[int]int {
	t.Helper()
	dir := t.TempDir()
	run := exec.Command(p.Executable)
	run.Env = append(run.Environ(), "GOCOVERDIR="+dir)
	for _, cmd := range []*exec.Cmd{run, exec.Command("go", "tool", "covdata", "textfmt", "-i", dir, "-o", filepath.Join(dir, "profile"))} {
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", cmd, err, out)
		}
	}
	profile, err := os.ReadFile(filepath.Join(dir, "profile"))
	if err != nil {
		t.Fatal(err)
	}
	counts := map[int]int{}
	for _, m := range regexp.MustCompile(`(?m):(\d+)\.\S+ \d+ (\d+)$`).FindAllStringSubmatch(string(profile), -1) {
		var line, count int
		fmt.Sscan(m[1]+" "+m[2], &line, &count)
		counts[line] = count
	}
	return counts
}

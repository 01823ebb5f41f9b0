package audit

import (
	"go/ast"
	"go/types"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/judging/workspace"
	"grundy/lib/judge/internal/snippet"
)

var indexLink = regexp.MustCompile(`\[([^\]]+)\]\(([^)/]+)/main\.go\)`)

// indexRows returns the table rows of problems/README.md by the problem that they link to.
func indexRows(t *testing.T) map[string]string {
	t.Helper()
	rows := map[string]string{}
	for line := range strings.Lines(readFile(t, "problems", "README.md")) {
		if match := indexLink.FindStringSubmatch(line); match != nil && strings.HasPrefix(line, "|") {
			if match[1] != match[2] {
				t.Errorf("problems/README.md links %s to %s", match[1], match[2])
			}
			rows[match[2]] += line
		}
	}
	if len(rows) == 0 {
		t.Fatal("problems/README.md has no row with a link [name](name/main.go)")
	}
	return rows
}

// forEachProblem runs a subtest for each listed problem. A user's own are not listed.
func forEachProblem(t *testing.T, test func(t *testing.T, name string)) {
	for _, name := range slices.Sorted(maps.Keys(indexRows(t))) {
		t.Run(name, func(t *testing.T) { test(t, name) })
	}
}

// syncOf returns what sync would make of one of a problem's programs.
func syncOf(t *testing.T, name, file string) snippet.Result {
	t.Helper()
	result, err := shippedLibrary(t).Sync(path.Join("problems", name, file), []byte(readFile(t, "problems", name, file)))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// mustBeInSync stops the test if judging the problem would rewrite any of its programs.
func mustBeInSync(t *testing.T, name string) {
	t.Helper()
	if syncOf(t, name, "main.go").Changed {
		t.Fatalf("it is out of date: run ./judge.sh sync %s", name)
	}
	for _, file := range workspace.HelperFiles {
		if exists("problems", name, file) && snippet.HasBlock([]byte(readFile(t, "problems", name, file))) {
			t.Fatalf("%s has a snippet block, which a helper does not need", file)
		}
	}
}

func TestTrackedProblemsAreListed(t *testing.T) {
	if os.Getenv("CI") == "" || !exists(".git") {
		t.Skip("only git, in CI, tells the project's problems from those that a user has added")
	}
	cmd := exec.Command("git", "ls-files", "-z", "problems", "samples")
	cmd.Dir = root
	out, err := cmd.Output()
	if err != nil {
		t.Skipf("git cannot list the problems: %v", err)
	}
	rows := indexRows(t)
	for _, file := range strings.Split(string(out), "\x00") {
		parts := strings.Split(file, "/")
		if len(parts) > 2 && rows[parts[1]] == "" && exists(file) {
			t.Errorf("problems/README.md has no row for %s/%s", parts[0], parts[1])
			rows[parts[1]] = "reported"
		}
	}
}

func TestProblemsAreComplete(t *testing.T) {
	forEachProblem(t, func(t *testing.T, name string) {
		for _, file := range []string{"main.go", "brute.go", "gen.go"} {
			if !exists("problems", name, file) {
				t.Errorf("there is no %s", file)
			}
		}
		inputs := sampleInputs(t, name)
		for _, input := range inputs {
			if answer := strings.TrimSuffix(input, ".in") + ".out"; !exists("samples", name, answer) && !exists("problems", name, "interactor.go") {
				t.Errorf("there is no samples/%s/%s", name, answer)
			}
		}
	})
}

// sampleInputs returns the names of a problem's input files, of which it must have some.
func sampleInputs(t *testing.T, name string) []string {
	t.Helper()
	inputs, err := filepath.Glob(filepath.Join(root, "samples", name, "*.in"))
	if err != nil || len(inputs) == 0 {
		t.Fatalf("there is no samples/%s/*.in", name)
	}
	for i, input := range inputs {
		inputs[i] = filepath.Base(input)
	}
	return inputs
}

var otherReader = regexp.MustCompile(`^((fmt\.)?(Fscan|Scan)(f|ln)?|bufio\.New(Reader|Scanner)\w*|io(util)?\.ReadAll|os\.Stdin\.Read)$`)

func TestSolutionsAreReadyToSubmit(t *testing.T) {
	forEachProblem(t, func(t *testing.T, name string) {
		result := syncOf(t, name, "main.go")
		if !slices.Contains(result.Used, "NewReader") {
			t.Error("main.go does not call NewReader")
		}
		file := parse(t, path.Join("problems", name, "main.go"), string(result.Source))
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && otherReader.MatchString(types.ExprString(call.Fun)) {
				t.Errorf("%s: read through the Reader, not %s", fset.Position(call.Pos()), types.ExprString(call.Fun))
			}
		}
		if _, err := typeCheck([]*ast.File{file}, nil); err != nil {
			t.Errorf("main.go is not Go 1.18: %v", err)
		}
		mustBeInSync(t, name)
	})
}

func TestSolutionsAreSmall(t *testing.T) {
	var sizes []int
	for name := range indexRows(t) {
		sizes = append(sizes, len(readFile(t, "problems", name, "main.go")))
	}
	slices.Sort(sizes)
	nim := readFile(t, "problems", "luogu-p2197-nim", "main.go")
	stripped, err := shippedLibrary(t).Strip("main.go", []byte(nim))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		what      string
		got, most int
	}{
		{"bytes in the largest solution", sizes[len(sizes)-1], 32000},
		{"bytes in the median solution", sizes[len(sizes)/2], 16000},
		{"bytes in Nim", len(nim), 10000},
		{"lines in Nim", strings.Count(nim, "\n"), 320},
		{"bytes in Nim, stripped", len(stripped), 6500},
	} {
		if c.got > c.most {
			t.Errorf("there are %d %s, and at most %d may be", c.got, c.what, c.most)
		}
	}
}

func TestBruteForcesUseNothingFromTheLibrary(t *testing.T) {
	forEachProblem(t, func(t *testing.T, name string) {
		if used := syncOf(t, name, "brute.go").Used; len(used) > 0 {
			t.Errorf("brute.go uses %v", used)
		}
	})
}

func TestTheIndexNamesSnippetsThatAreUsed(t *testing.T) {
	rows, snippets := indexRows(t), exportedNames(shippedPackages(t))
	forEachProblem(t, func(t *testing.T, name string) {
		// Sync leaves in the file only what it uses.
		solution, err := typeCheck([]*ast.File{parse(t, "main.go", string(syncOf(t, name, "main.go").Source))}, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, quoted := range quotedNames(rows[name]) {
			top, member, isMember := strings.Cut(quoted, ".")
			object := solution.Scope().Lookup(top)
			if !slices.Contains(snippets, top) || object == nil || isMember && !slices.Contains(members(object), member) {
				t.Errorf("its row in problems/README.md names `%s`, which is no snippet that it uses", quoted)
			}
		}
	})
}

package workspace

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func newTree(t *testing.T) string {
	root := resolveLinks(t.TempDir())
	for _, name := range strings.Fields(`
		kit/judge.sh kit/lib/judge/main.go kit/samples/bzoj-2066-gra/1.in
		kit/problems/bzoj-2066-gra/main.go kit/problems/bzoj-2066-gra/slow.go kit/problems/giant-graph/main.go
		kit/problems/nim/main.go kit/problems/nim-moves/main.go kit/problems/ball-moves/main.go
		round/a.go round/b.go round/gen.go round/a_gen.go round/rule.go round/a_test.go round/tests/1.in empty/notes.txt`) {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte("package main\nfunc main() {}\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func TestResolve(t *testing.T) {
	root := newTree(t)
	const every = "ball-moves bzoj-2066-gra giant-graph nim nim-moves"
	for _, test := range []struct{ dir, args, want string }{
		{"kit", "", every},
		{"kit", "problems", every},
		{"kit/lib/judge", "", every},
		{"empty", "", every},
		{"kit/problems/bzoj-2066-gra", "", "bzoj-2066-gra"},
		{"kit/samples/bzoj-2066-gra", "", "bzoj-2066-gra"},
		{"kit", "gra 2066 GRAP", "bzoj-2066-gra giant-graph"},
		{"kit", "nim nim-m problems/ball-moves/", "nim nim-moves ball-moves"},
		{"kit", "moves", "\"moves\" could be any of:\n  ball-moves\n  nim-moves"},
		{"kit", "gaint", `no problem matches "gaint"; did you mean giant-graph?`},
		{"kit", "judge.sh", `no problem matches "judge.sh"`},
		{"kit", "../empty", "there is no solution in ../empty"},
		{"round", "", "a.go b.go"},
		{"round", "b gen.go", "b.go gen.go"},
		{"round", "tests", "a.go b.go"},
	} {
		w := &Workspace{Dir: filepath.Join(root, test.dir), Checkout: filepath.Join(root, "kit")}
		targets, err := w.Resolve(strings.Fields(test.args))
		var names []string
		for _, target := range targets {
			names = append(names, target.Name)
		}
		if err != nil {
			names = []string{err.Error()}
		}
		if got := strings.Join(names, " "); got != test.want {
			t.Errorf("in %s, %q: got %q, want %q", test.dir, test.args, got, test.want)
		}
	}
}

func TestOpenFindsTheCheckout(t *testing.T) {
	root := newTree(t)
	t.Setenv(CheckoutVariable, "")
	for dir, want := range map[string]string{"kit/problems/nim": filepath.Join(root, "kit"), "round": ""} {
		t.Chdir(filepath.Join(root, dir))
		if w, err := Open(); err != nil || w.Checkout != want {
			t.Errorf("in %s: got %+v, %v; want the checkout %q", dir, w, err, want)
		}
	}
}

func TestASolutionsOwnHelperComesFirst(t *testing.T) {
	round := filepath.Join(newTree(t), "round")
	for file, want := range map[string]string{"a.go": "a_gen.go", "b.go": "gen.go"} {
		if path, ok := (Target{File: filepath.Join(round, file)}).Helper(Generator); !ok || filepath.Base(path) != want {
			t.Errorf("%s: got %s, %v; want %s", file, path, ok, want)
		}
	}
}

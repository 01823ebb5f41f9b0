package workspace

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// newPackage returns the solution main.go among files with these contents.
func newPackage(t *testing.T, files map[string]string) (*Workspace, Target) {
	w := &Workspace{Dir: t.TempDir()}
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(w.Abs(name)), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(w.Abs(name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return w, w.target(w.Abs(mainFile))
}

func TestTestlibsCallTellsWhatAHelperIs(t *testing.T) {
	const (
		checks    = "int main(int argc, char *argv[]) { registerTestlibCmd(argc, argv); }\n"
		interacts = "int main(int c, char **v) {\r\n\tsetName(\"a // b\"); registerInteraction (c, v);\r\n}"
		pasted    = "void registerInteraction(int argc, char *argv[]) {}\nvoid registerTestlibCmd(int argc, char *argv[]) {}\n"
	)
	for _, test := range []struct {
		files                       map[string]string
		checker, interactor, unused string
	}{
		{files: map[string]string{"checker.cpp": interacts}, interactor: "checker.cpp"},
		{files: map[string]string{"checker.cpp": "// old line ends\r" + interacts}, interactor: "checker.cpp"},
		{files: map[string]string{"data/checker.cpp": pasted + interacts}, interactor: "data/checker.cpp"},
		{files: map[string]string{"checker.cpp": "/* registerTestlibCmd(argc, argv);\n*/" + interacts}, interactor: "checker.cpp"},
		{files: map[string]string{"checker.cpp": pasted + checks}, checker: "checker.cpp"},
		{files: map[string]string{"checker.cpp": "// registerInteraction(argc, argv);\nint main() {}"}, checker: "checker.cpp"},
		{files: map[string]string{"checker.cpp": interacts, "chk.cc": checks}, checker: "chk.cc", interactor: "checker.cpp"},
		{files: map[string]string{"checker.cpp": interacts, "interactor.go": "package main"}, interactor: "interactor.go", unused: "checker.cpp"},
		{files: map[string]string{"testdata/compare.cc": checks, "testdata/std.cc": "int main() {}"}, unused: "testdata/compare.cc"},
		{files: map[string]string{"check.cpp": checks, "files/wcmp.cpp": checks + "\n"}, checker: "check.cpp"},
	} {
		w, target := newPackage(t, test.files)
		for name, want := range map[string]string{Checker: test.checker, Interactor: test.interactor} {
			if path, ok := target.Helper(name); ok != (want != "") || ok && path != w.Abs(want) {
				t.Errorf("%q: %s is %s, %v; want %q", test.files, name, w.Show(path), ok, want)
			}
		}
		var unused []string
		for _, u := range w.UnusedHelpers(target) {
			unused = append(unused, filepath.ToSlash(w.Show(u.Path)))
		}
		if strings.Join(unused, " ") != test.unused {
			t.Errorf("%q: %q are unused, want %q", test.files, unused, test.unused)
		}
	}
}

func TestSettingsFiles(t *testing.T) {
	want := []string{".timelimit", "info.toml", "problem.xml", "problem.yaml", "testdata/config.yaml", "data/config.yml", "data/secret/testdata.yaml"}
	files := map[string]string{"hash.json": "", "problem.md": "", "old/config.yaml": ""}
	for _, name := range want {
		files[name] = ""
	}
	w, target := newPackage(t, files)
	var got []string
	for _, path := range target.SettingsFiles() {
		got = append(got, filepath.ToSlash(w.Show(path)))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

package snippet

import (
	"go/ast"
	"go/importer"
	"go/token"
	"go/types"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"grundy/lib"
)

// toyLibrary is testdata/lib, whose snippets are chosen to be hard to copy.
func toyLibrary(t testing.TB) *Library {
	t.Helper()
	l, err := Load(os.DirFS("testdata/lib"), "lib")
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func realLibrary(t testing.TB) *Library {
	t.Helper()
	l, err := Load(lib.Sources, "lib")
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// libraryOf loads the given paths and contents.
func libraryOf(t testing.TB, files map[string]string) *Library {
	t.Helper()
	fsys := fstest.MapFS{}
	for path, text := range files {
		fsys[path] = &fstest.MapFile{Data: []byte(text)}
	}
	l, err := Load(fsys, "lib")
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// program returns a solution whose second line is blank and whose third begins rest.
func program(rest string) string {
	return "package main\n\n" + rest + "\n"
}

// mustSync syncs src, and checks what holds for every sync.
func mustSync(t *testing.T, l *Library, src string) Result {
	t.Helper()
	result, err := l.Sync("main.go", []byte(src))
	if err != nil {
		t.Fatalf("Sync: %v\n%s", err, src)
	}
	if result.Changed != (string(result.Source) != src) {
		t.Errorf("Changed is %v for\n%s", result.Changed, src)
	}
	again, err := l.Sync("main.go", result.Source)
	if err != nil {
		t.Fatalf("second Sync: %v\n%s", err, result.Source)
	}
	want := result
	want.Changed = false
	if diff := cmp.Diff(want, again); diff != "" {
		t.Errorf("second Sync (-want +got):\n%s", diff)
	}
	if isFormatted([]byte(src)) && !isFormatted(result.Source) {
		t.Errorf("the result is not gofmt-clean:\n%s", result.Source)
	}
	return result
}

// synced is mustSync for the text alone, which must also compile.
func synced(t *testing.T, l *Library, src string) string {
	t.Helper()
	text := string(mustSync(t, l, src).Source)
	if err := typeCheck("amd64", text); err != nil {
		t.Fatalf("the result does not compile: %v\n%s", err, text)
	}
	return text
}

// mustRefuse checks that Sync fails with a message that has each of the parts.
func mustRefuse(t *testing.T, l *Library, src string, parts ...string) {
	t.Helper()
	result, err := l.Sync("main.go", []byte(src))
	if err == nil {
		t.Fatalf("Sync succeeded, with\n%s", result.Source)
	}
	mustContain(t, strings.ReplaceAll(err.Error(), `\`, "/"), parts...)
}

func mustContain(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

// replaced replaces the first old in text, which must have one.
func replaced(t *testing.T, text, old, new string) string {
	t.Helper()
	if !strings.Contains(text, old) {
		t.Fatalf("no %q in:\n%s", old, text)
	}
	return strings.Replace(text, old, new, 1)
}

// inBlock returns the titles of the declarations in a solution's block.
func inBlock(t *testing.T, l *Library, src string) string {
	t.Helper()
	s, err := l.readSolution("main.go", []byte(src))
	if err != nil {
		t.Fatal(err)
	}
	var titles []string
	if s.block != nil {
		for _, p := range s.block.pieces {
			if len(p.names) > 0 {
				titles = append(titles, p.title())
			}
		}
	}
	return strings.Join(titles, " ")
}

var standardImporter = sync.OnceValue(importer.Default)

// typeCheck compiles the files of one package as Go 1.18, without generating code.
func typeCheck(arch string, sources ...string) error {
	fset := token.NewFileSet()
	var files []*ast.File
	for _, src := range sources {
		file, err := Parse(fset, "main.go", []byte(src))
		if err != nil {
			return err
		}
		files = append(files, file)
	}
	config := types.Config{Importer: standardImporter(), GoVersion: "go1.18", Sizes: types.SizesFor("gc", arch)}
	_, err := config.Check("main", fset, files, nil)
	return err
}

package workspace

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grundy/lib/judge/internal/judging/samples"
)

const mainFile = "main.go"

// A Target is one solution. Its paths are absolute.
type Target struct {
	Name       string   // what reports call it
	File       string   // its source
	SampleDirs []string // where its samples may be; the first is the place for those of a new problem
}

// Samples returns the place of the solution's samples.
func (t Target) Samples() samples.Place {
	place := samples.Place{Home: filepath.Dir(t.File), Dirs: t.SampleDirs, Stem: stem(t.File), IsForeign: isAnotherProblem}
	for _, file := range solutionsIn(place.Home) {
		if file != t.File {
			place.OtherStems = append(place.OtherStems, stem(file))
		}
	}
	return place
}

// isAnotherProblem reports whether a folder holds a solution, or the samples of a checkout's problem.
func isAnotherProblem(dir string) bool {
	parent := filepath.Dir(dir)
	return len(solutionsIn(dir)) > 0 || filepath.Base(parent) == "samples" && isDir(filepath.Join(parent, "..", "problems", filepath.Base(dir)))
}

func stem(file string) string {
	return strings.TrimSuffix(filepath.Base(file), ".go")
}

func (w *Workspace) target(file string) Target {
	dir := filepath.Dir(file)
	t := Target{Name: w.Show(file), File: file}
	if filepath.Base(file) == mainFile {
		t.Name = filepath.Base(dir)
	}
	// The problem may belong to another checkout than the running judge's.
	if parent := filepath.Dir(dir); filepath.Base(parent) == "problems" {
		root := filepath.Dir(parent)
		if apart := filepath.Join(root, "samples", filepath.Base(dir)); root == w.Checkout || isDir(apart) {
			t.SampleDirs = append(t.SampleDirs, apart)
		}
	}
	for _, sub := range []string{"samples", ".", "test", "tests"} {
		t.SampleDirs = append(t.SampleDirs, filepath.Join(dir, sub))
	}
	return t
}

// solutionsIn returns the programs in dir, apart from helpers.
func solutionsIn(dir string) []string {
	entries, _ := os.ReadDir(dir)
	var files []string
	for _, entry := range entries {
		name := entry.Name()
		if IsHelper(name) || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") || name[0] == '.' {
			continue
		}
		if path := filepath.Join(dir, name); isFile(path) && (name == mainFile || mayBeProgram(path)) {
			files = append(files, path)
		}
	}
	return files
}

// mayBeProgram reports whether a Go file has a main function, or is too broken to tell.
func mayBeProgram(path string) bool {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
	if err != nil {
		return true
	}
	return file.Name.Name == "main" && slices.ContainsFunc(file.Decls, func(decl ast.Decl) bool {
		f, ok := decl.(*ast.FuncDecl)
		return ok && f.Recv == nil && f.Name.Name == "main"
	})
}

package audit

import (
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"grundy/lib/judge/internal/snippet"
)

// root is the checkout, as seen from this package's directory.
const root = "../../../../.."

func readFile(t *testing.T, elements ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(root, filepath.Join(elements...)))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func writeFile(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func exists(elements ...string) bool {
	_, err := os.Stat(filepath.Join(root, filepath.Join(elements...)))
	return err == nil
}

var shippedDirs = []string{"count", "fastio", "game"}

// shippedOnly is lib/ without a user's own packages.
type shippedOnly struct{ fs.FS }

func (s shippedOnly) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(s.FS, name)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return name == "." && !slices.Contains(shippedDirs, e.Name()) }), err
}

var loadLibrary = sync.OnceValues(func() (*snippet.Library, error) {
	return snippet.Load(shippedOnly{os.DirFS(filepath.Join(root, "lib"))}, "lib")
})

func shippedLibrary(t *testing.T) *snippet.Library {
	t.Helper()
	l, err := loadLibrary()
	if err != nil {
		t.Fatal(err)
	}
	return l
}

var fset = token.NewFileSet()

func parse(t *testing.T, name, src string) *ast.File {
	t.Helper()
	file, err := parser.ParseFile(fset, name, src, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// standard imports the standard library. It is not for parallel tests.
var standard = importer.Default()

// typeCheck compiles files as one package of Go 1.18, without generating code.
func typeCheck(files []*ast.File, info *types.Info) (*types.Package, error) {
	config := types.Config{Importer: standard, GoVersion: "go1.18"}
	return config.Check(files[0].Name.Name, fset, files, info)
}

// A snippetPackage is a directory of lib/ as the compiler sees it, which is independent of the copier.
type snippetPackage struct {
	*types.Package
	dir          string // such as lib/game
	imports      []string
	files, tests []*ast.File
	info         *types.Info
}

// isShipped tells the packages that lib/README.md describes from a user's own.
func (p snippetPackage) isShipped() bool {
	return slices.Contains(shippedDirs, path.Base(p.dir))
}

// objects returns the package's top-level declarations.
func (p snippetPackage) objects() []types.Object {
	var objects []types.Object
	for _, name := range p.Scope().Names() {
		objects = append(objects, p.Scope().Lookup(name))
	}
	return objects
}

// shippedPackages returns the packages that are held to the rules of style too.
func shippedPackages(t *testing.T) []snippetPackage {
	t.Helper()
	return slices.DeleteFunc(slices.Clone(snippetPackages(t)), func(p snippetPackage) bool { return !p.isShipped() })
}

var checkedPackages []snippetPackage

func snippetPackages(t *testing.T) []snippetPackage {
	t.Helper()
	if checkedPackages != nil {
		return checkedPackages
	}
	entries, err := os.ReadDir(filepath.Join(root, "lib"))
	if err != nil {
		t.Fatal(err)
	}
	var packages []snippetPackage
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() || name == "judge" || name == "testdata" || name[0] == '.' || name[0] == '_' {
			continue
		}
		p := snippetPackage{dir: path.Join("lib", entry.Name())}
		listing, err := build.ImportDir(filepath.Join(root, p.dir), 0)
		if len(listing.GoFiles) == 0 || listing.IsCommand() {
			continue
		} else if err != nil {
			t.Fatal(err)
		}
		p.imports = listing.Imports
		for _, name := range listing.GoFiles {
			p.files = append(p.files, parse(t, path.Join(p.dir, name), readFile(t, p.dir, name)))
		}
		for _, name := range listing.XTestGoFiles {
			p.tests = append(p.tests, parse(t, path.Join(p.dir, name), readFile(t, p.dir, name)))
		}
		p.info = &types.Info{Uses: map[*ast.Ident]types.Object{}, Types: map[ast.Expr]types.TypeAndValue{}}
		if p.Package, err = typeCheck(p.files, p.info); err != nil {
			t.Fatalf("%s must be Go 1.18, and import only the standard library: %v", p.dir, err)
		}
		packages = append(packages, p)
	}
	if len(packages) == 0 {
		t.Fatal("found no snippet packages")
	}
	checkedPackages = packages
	return packages
}

// fileOf returns the base name of the file that holds pos.
func fileOf(pos token.Pos) string {
	return path.Base(fset.Position(pos).Filename)
}

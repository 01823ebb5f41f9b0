package program

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A constantImporter gives packages of the standard library with only their constants, if it has their paths.
// Any other package is empty.
type constantImporter map[string]bool

// importerFor returns the importer for the packages of which some code uses a name without calling it.
func importerFor(imports []*ast.ImportSpec, code []ast.Decl) constantImporter {
	isUsed, isCalled := map[string]bool{".": true}, map[ast.Expr]bool{}
	for node := range ast.Preorder(&ast.File{Name: new(ast.Ident), Decls: code}) {
		switch node := node.(type) {
		case *ast.CallExpr:
			isCalled[node.Fun] = true
		case *ast.SelectorExpr:
			if !isCalled[node] {
				isUsed[types.ExprString(node.X)] = true
			}
		}
	}
	importer := constantImporter{}
	for _, spec := range imports {
		importPath, _ := strconv.Unquote(spec.Path.Value)
		if isUsed[path.Base(importPath)] || spec.Name != nil && isUsed[spec.Name.Name] {
			importer[importPath] = true
		}
	}
	return importer
}

func (importer constantImporter) Import(importPath string) (*types.Package, error) {
	p := types.NewPackage(importPath, path.Base(importPath))
	p.MarkComplete()
	if !importer[importPath] {
		return p, nil
	}
	scope := checkConstants(importPath).Scope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok {
			p.Scope().Insert(types.NewConst(token.NoPos, p, name, c.Type(), c.Val()))
		}
	}
	return p, nil
}

// goRoot is that of the Go that builds the user's program. Without one, the build fails and says so.
var goRoot = sync.OnceValue(func() string {
	root, _ := exec.Command("go", "env", "GOROOT").Output()
	return strings.TrimSpace(string(root))
})

// checkConstants reads a package of the standard library, far enough to work out its constants.
func checkConstants(importPath string) *types.Package {
	found, _ := build.ImportDir(filepath.Join(goRoot(), "src", importPath), 0) // any other package has no files there
	positions := token.NewFileSet()
	var files []*ast.File
	var imports []*ast.ImportSpec
	var constants []ast.Decl
	for _, name := range found.GoFiles {
		file, err := parser.ParseFile(positions, filepath.Join(found.Dir, name), nil, parser.SkipObjectResolution)
		if err == nil {
			files = append(files, file)
			imports = append(imports, file.Imports...)
			constants = append(constants, slices.DeleteFunc(slices.Clone(file.Decls), isNoConstant)...)
		}
	}
	config := types.Config{Importer: importerFor(imports, constants), IgnoreFuncBodies: true, Error: func(error) {}}
	p, _ := config.Check(importPath, positions, files, nil)
	return p
}

func isNoConstant(decl ast.Decl) bool {
	general, ok := decl.(*ast.GenDecl)
	return !ok || general.Tok != token.CONST
}

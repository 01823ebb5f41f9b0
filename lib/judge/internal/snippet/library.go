// Package snippet copies declarations from the packages under lib/ into a
// solution, so that the solution is one file that a judge can build.
//
// Load indexes the library. Sync finds the names that a file uses but does not
// declare (scope.go), decides what each means (origin.go), works out what they
// bring with them (plan.go) and which methods can be called (prune.go), and
// rewrites the marked block (block.go, order.go) and the imports (imports.go). Expand does
// the same for a file that is only built, and leaves its lines in place (expand.go).
package snippet

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// importPrefix begins the import path of every snippet package.
const importPrefix = "grundy/lib/"

// A Library is an index of the snippet packages. It is safe for concurrent use.
type Library struct {
	fset     *token.FileSet
	packages []*libPackage
	decls    []*decl            // in the order in which they are copied
	byName   map[string][]*decl // several only if packages share a name
}

// A libPackage is one directory of the library.
type libPackage struct {
	dir     string // relative to lib/
	name    string // from the package clause
	decls   []*decl
	byName  map[string]*decl
	methods map[string][]*decl // by the name of the receiver's type
}

// A libFile is one source file of a snippet package.
type libFile struct {
	pkg     *libPackage
	syntax  *ast.File
	path    string            // relative to lib/
	imports map[string]string // name -> import path
	refusal string            // why nothing in the file can be copied, if so
}

// A decl is a top-level declaration, the unit of copying. A parenthesised
// group is one decl with several names.
type decl struct {
	declared
	file       *libFile
	text       string // verbatim, with its doc comment and a comment that ends its last line
	line       int    // where text begins in its file
	references func() []reference
	companions []*decl // variables whose initialisers may fill this variable
	refusal    string  // why it cannot be copied, if so
	own        bool    // it is from a package of the user's, not a shipped one
	kept       bool    // it is from a solution's block, not from the library
}

// Load indexes the snippet packages in fsys, which is rooted at lib/.
// Messages call that directory dir.
func Load(fsys fs.FS, dir string) (*Library, error) {
	entries, err := fs.ReadDir(fsys, ".")
	if err != nil {
		return nil, fmt.Errorf("cannot read the snippets in %s: %w", dir, err)
	}
	l := &Library{fset: token.NewFileSet(), byName: map[string][]*decl{}}
	for _, entry := range entries {
		name := entry.Name()
		if name == "judge" || name == "testdata" || hiddenFromGo(name) {
			continue
		}
		// Stat follows a symbolic link to a directory kept elsewhere.
		if info, err := fs.Stat(fsys, name); err != nil || !info.IsDir() {
			continue
		}
		if err := l.loadPackage(fsys, dir, name); err != nil {
			return nil, fmt.Errorf("cannot read the snippets: %w", err)
		}
	}
	return l, nil
}

func hiddenFromGo(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "_")
}

func (l *Library) loadPackage(fsys fs.FS, root, dir string) error {
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil {
		return err
	}
	pkg := newPackage(dir)
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || hiddenFromGo(name) || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		src, err := fs.ReadFile(fsys, path.Join(dir, name))
		if err != nil {
			return err
		}
		if err := l.loadFile(pkg, filepath.Join(root, dir, name), toLF(src)); err != nil {
			return err
		}
	}
	if len(pkg.decls) > 0 {
		l.traceStartUp(pkg)
		l.packages = append(l.packages, pkg)
		l.decls = append(l.decls, pkg.decls...)
	}
	return nil
}

func (l *Library) loadFile(pkg *libPackage, filename string, src []byte) error {
	syntax, err := Parse(l.fset, filename, src)
	if err != nil {
		return err
	}
	if syntax.Name.Name == "main" || buildConstraint(syntax) == "ignore" {
		return nil
	}
	pkg.name = syntax.Name.Name
	file := newFile(pkg, path.Join(pkg.dir, filepath.Base(filename)), syntax)
	file.refusal = l.fileRefusal(file, syntax)
	for _, node := range syntax.Decls {
		if isImport(node) {
			continue
		}
		d := l.addDecl(file, src, node)
		d.own = !slices.Contains(shippedPackages, pkg.dir)
		for _, id := range d.names {
			if pkg.byName[id.Name] == d {
				l.byName[id.Name] = append(l.byName[id.Name], d)
			}
		}
	}
	return nil
}

func newPackage(dir string) *libPackage {
	return &libPackage{dir: dir, byName: map[string]*decl{}, methods: map[string][]*decl{}}
}

func newFile(pkg *libPackage, path string, syntax *ast.File) *libFile {
	file := &libFile{pkg: pkg, syntax: syntax, path: path, imports: map[string]string{}}
	for _, spec := range syntax.Imports {
		imp := importOf(spec)
		file.imports[imp.name] = imp.path
	}
	return file
}

// addDecl enters a declaration of a file into the file's package.
func (l *Library) addDecl(file *libFile, src []byte, node ast.Decl) *decl {
	pkg := file.pkg
	d := &decl{declared: describe(node), file: file}
	d.text, d.line = l.verbatim(file.syntax, src, node)
	d.references = sync.OnceValue(func() []reference { return freeNames(node, pkg.typeNamed) })
	d.refusal = declRefusal(d)
	pkg.decls = append(pkg.decls, d)
	if d.receiver != "" {
		pkg.methods[d.receiver] = append(pkg.methods[d.receiver], d)
		return d
	}
	for _, id := range d.names {
		if other := pkg.byName[id.Name]; other != nil {
			other.refusal = "it is declared again at " + place(l.fset, id)
		} else {
			pkg.byName[id.Name] = d
		}
	}
	return d
}

// verbatim returns the text of a declaration with the comments that belong to it, and its first line.
func (l *Library) verbatim(syntax *ast.File, src []byte, node ast.Decl) (text string, line int) {
	file := l.fset.File(node.Pos())
	start, end := file.Offset(node.Pos()), file.Offset(node.End())
	if doc := docOf(node); doc != nil {
		// In a block, a marker or a line of sums that touches the comment is no part of it.
		for _, comment := range slices.Backward(doc.List) {
			if isBlockLine(comment.Text) {
				break
			}
			start = file.Offset(comment.Pos())
		}
	}
	rest := bytes.TrimLeft(src[end:], " \t")
	if bytes.HasPrefix(rest, []byte("//")) || bytes.HasPrefix(rest, []byte("/*")) {
		for _, group := range syntax.Comments {
			if group.Pos() >= node.End() {
				end = file.Offset(group.End())
				break
			}
		}
	}
	return string(toLF(src[start:end])), file.PositionFor(file.Pos(start), false).Line
}

// typeNamed returns the definition of one of the package's types, or nil.
func (p *libPackage) typeNamed(name string) ast.Expr {
	if d := p.byName[name]; d != nil {
		return d.typeNamed(name)
	}
	return nil
}

// Parse returns the syntax of a file, or its first syntax error.
func Parse(fset *token.FileSet, filename string, src []byte) (*ast.File, error) {
	if bytes.HasPrefix(src, []byte{0xff, 0xfe}) || bytes.HasPrefix(src, []byte{0xfe, 0xff}) {
		return nil, fmt.Errorf("%s is saved as UTF-16, which Go cannot read: save it as UTF-8", filename)
	}
	syntax, err := parser.ParseFile(fset, filename, src, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil && bytes.Contains(src, []byte("\r")) && !bytes.Contains(src, []byte("\n")) {
		return nil, fmt.Errorf("%s ends its lines with CR alone, which Go cannot read: save it with LF or CRLF", filename)
	}
	return syntax, err
}

// place names the file and line where a node begins.
func place(fset *token.FileSet, node ast.Node) string {
	position := fset.PositionFor(node.Pos(), false)
	return fmt.Sprintf("%s:%d", position.Filename, position.Line)
}

func toLF(src []byte) []byte {
	if bytes.IndexByte(src, '\r') < 0 {
		return src
	}
	return bytes.ReplaceAll(src, []byte("\r\n"), []byte("\n"))
}

func toCRLF(src []byte) []byte {
	return bytes.ReplaceAll(src, []byte("\n"), []byte("\r\n"))
}

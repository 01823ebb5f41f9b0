package build

import (
	"bytes"
	"context"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// This file finds the parts of the standard library that are newer than a judge's Go. The compiler accepts them.

const (
	firstVetGo   = 21 // go vet checks the library's version from this one on
	stdversionGo = 23 // the first toolchain whose go vet can
)

// checkLibrary fails if src, whose copy is in dir, uses a part of the standard library that is newer than its version.
func (b *Builder) checkLibrary(ctx context.Context, dir string, src Source) error {
	switch {
	case src.Go == b.version:
		return nil
	case src.Go < firstVetGo || b.version < stdversionGo:
		return b.checkAPI(ctx, dir, src)
	}
	out, err := b.goCommand(ctx, dir, "vet", "-stdversion", ".").CombinedOutput()
	switch {
	case bytes.Contains(out, []byte(" requires go1.")):
		return &Error{tidy(src, dir, out)}
	case err != nil:
		return fmt.Errorf("go vet -stdversion: %w\n%s", err, bytes.TrimSpace(out))
	}
	return nil
}

// ChecksLibrary reports whether a build for this version of Go is held to its library too.
// An installation may lack the lists that this takes.
func (b *Builder) ChecksLibrary(version int) bool {
	_, err := os.Stat(b.apiList(b.version))
	return err == nil || version == 0 || version >= b.version || version >= firstVetGo && b.version >= stdversionGo
}

func (b *Builder) apiList(version int) string {
	name := "go1." + strconv.Itoa(version) + ".txt"
	return filepath.Join(b.goroot, "api", strings.Replace(name, ".0.", ".", 1))
}

// apiLine matches a line of an API list: the package, then a method's receiver and name, or a name and perhaps a member's.
var apiLine = regexp.MustCompile(`^pkg ([^ ,]+), (?:method \(\*?(\w+)[^)]*\) (\w+)|\w+ (\w+)(?:(?:\[.*?\])? (?:struct|interface), (\w+))?)`)

// additions returns the version that added each name, such as "bytes.Buffer.Available", after the given one.
func (b *Builder) additions(after int) map[string]int {
	added := map[string]int{}
	for version := b.version; version > after; version-- {
		list, _ := os.ReadFile(b.apiList(version))
		for line := range strings.Lines(string(list)) {
			if m := apiLine.FindStringSubmatch(line); m != nil && !strings.Contains(line, "//deprecated") {
				added[m[1]+"."+m[2]+m[4]+strings.TrimSuffix("."+m[3]+m[5], ".")] = version
			}
		}
	}
	return added
}

// checkAPI is checkLibrary by the toolchain's lists of what each version added.
func (b *Builder) checkAPI(ctx context.Context, dir string, src Source) error {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, src.Path, src.Text, parser.SkipObjectResolution)
	if err != nil {
		return nil // the compiler will say
	}
	added := b.additions(src.Go)
	var faults []string
	report := func(at token.Pos, name string) {
		if version := added[name]; version != 0 {
			faults = append(faults, fmt.Sprintf("%s: %s requires go1.%d or later %s", files.Position(at), name, version, versionRemark(src.Go)))
		}
	}
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}, Selections: map[*ast.SelectorExpr]*types.Selection{}}
	config := types.Config{Importer: b.importer(ctx, dir, files), Error: func(error) {}}
	main, _ := config.Check("main", files, []*ast.File{file}, info)
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.ImportSpec:
			path, _ := strconv.Unquote(node.Path.Value)
			if version := b.firstVersion(path, added); version > src.Go {
				added[path] = version
				report(node.Pos(), path)
			}
		case *ast.Ident:
			if object := info.Uses[node]; object != nil && object.Pkg() != nil && object.Pkg() != main && object.Parent() == object.Pkg().Scope() {
				report(node.Pos(), object.Pkg().Path()+"."+object.Name())
			}
		case *ast.SelectorExpr:
			if selection := info.Selections[node]; selection != nil {
				report(node.Sel.Pos(), memberName(selection))
			}
		}
	}
	if len(faults) > 0 {
		return &Error{strings.Join(faults, "\n")}
	}
	return nil
}

// firstVersion returns the version that added a package, or 0 if none of its names is among added.
func (b *Builder) firstVersion(path string, added map[string]int) int {
	for name := range added {
		if !strings.HasPrefix(name, path+".") {
			continue
		}
		for version := 0; version <= b.version; version++ {
			if list, _ := os.ReadFile(b.apiList(version)); bytes.Contains(list, []byte("pkg "+path+",")) {
				return version
			}
		}
	}
	return 0
}

// memberName returns a selected field or method as the API lists name it.
func memberName(selection *types.Selection) string {
	owner := selection.Recv()
	if method, ok := selection.Obj().(*types.Func); ok && method.Signature().Recv() != nil {
		owner = method.Signature().Recv().Type()
	}
	name, _, _ := strings.Cut(strings.TrimPrefix(owner.String(), "*"), "[")
	return name + "." + selection.Obj().Name()
}

// importer reads the compiled packages that the program in dir imports.
func (b *Builder) importer(ctx context.Context, dir string, files *token.FileSet) types.Importer {
	out, _ := b.goCommand(ctx, dir, "list", "-e", "-export", "-deps", "-f", "{{if .Standard}}{{.ImportPath}} {{.Export}}{{end}}", ".").Output()
	compiled := map[string]string{}
	for line := range strings.Lines(string(out)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		compiled[path] = file
	}
	return importer.ForCompiler(files, "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
}

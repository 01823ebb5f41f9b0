package snippet

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/build/constraint"
	"go/token"
	"go/types"
	"io"
	"path"
	"strings"
)

// This file finds the library code that would behave differently once copied.

// buildConstraint returns the expression of a file's //go:build line, if any.
func buildConstraint(syntax *ast.File) string {
	for _, group := range syntax.Comments {
		if group.Pos() > syntax.Package {
			break
		}
		for _, comment := range group.List {
			if expr, err := constraint.Parse(comment.Text); err == nil && constraint.IsGoBuild(comment.Text) {
				return expr.String()
			}
		}
	}
	return ""
}

// namedForPlatform reports whether a file name such as x_linux.go limits
// where the file is built.
func namedForPlatform(name string) bool {
	nowhere := build.Context{GOOS: "none", GOARCH: "none", OpenFile: func(string) (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader("package p")), nil
	}}
	match, err := nowhere.MatchFile("", name)
	return err == nil && !match
}

// fileRefusal says why nothing in a file can be copied, or returns "".
func (l *Library) fileRefusal(file *libFile, syntax *ast.File) string {
	if expr := buildConstraint(syntax); expr != "" {
		return "its file is built only under //go:build " + expr
	}
	if namedForPlatform(path.Base(file.path)) {
		return "its file is built only for one platform"
	}
	for _, spec := range syntax.Imports {
		if imp := importOf(spec); imp.name == "." || imp.name == "_" {
			return fmt.Sprintf("its file imports %s at %s", imp, place(l.fset, spec))
		}
	}
	return ""
}

// declRefusal says why a declaration cannot be copied, or returns "".
func declRefusal(d *decl) string {
	if fn, ok := d.node.(*ast.FuncDecl); ok && fn.Body == nil {
		return "it has no body in Go"
	}
	if d.receiver == "" && d.ident("main") != nil {
		return "the name main is the solution's"
	}
	if strings.HasPrefix(d.text, "//go:embed ") || strings.Contains(d.text, "\n//go:embed ") {
		return "it embeds a file"
	}
	return ""
}

// traceStartUp accounts for the code that a package runs before main.
// A named variable is copied along with the variables that its initialiser may
// fill. An init function or `var _ = f()` has no name to be asked for by, so
// its file, and every variable that it may fill, is refused.
func (l *Library) traceStartUp(pkg *libPackage) {
	for _, d := range pkg.decls {
		what, runs := d.startUp()
		if !runs {
			continue
		}
		refusal := ""
		if what != "" {
			refusal = fmt.Sprintf("%s at %s runs at start-up; build tables in a constructor or on first use", what, place(l.fset, d.node))
			d.file.refusal = refusal
		}
		for _, reached := range d.closure() {
			switch {
			case reached == d || reached.kind != token.VAR:
			case refusal != "":
				reached.refusal = refusal
			default:
				reached.companions = append(reached.companions, d)
			}
		}
	}
}

// startUp reports whether the declaration runs code before main, and if that
// code has no name, describes it.
func (d *decl) startUp() (what string, runs bool) {
	if fn, ok := d.node.(*ast.FuncDecl); ok {
		return "func init", fn.Recv == nil && fn.Name.Name == "init"
	}
	if d.kind != token.VAR {
		return "", false
	}
	for _, spec := range d.node.(*ast.GenDecl).Specs {
		spec := spec.(*ast.ValueSpec)
		named := false
		for _, id := range spec.Names {
			named = named || id.Name != "_"
		}
		for _, value := range spec.Values {
			if call := d.file.pkg.firstCall(value); call != nil {
				if !named {
					return "var _ = " + types.ExprString(call), true
				}
				runs = true
			}
		}
	}
	return "", runs
}

// firstCall returns a call that evaluating e makes, or nil. Conversions, as in
// `var _ heap.Interface = (*T)(nil)`, and builtins that change nothing do not count.
func (p *libPackage) firstCall(e ast.Expr) (found *ast.CallExpr) {
	ast.Inspect(e, func(node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok && found == nil && !p.harmless(call.Fun) {
			found = call
		}
		_, isFunc := node.(*ast.FuncLit)
		return found == nil && !isFunc
	})
	return found
}

func (p *libPackage) harmless(fun ast.Expr) bool {
	base, _ := splitReceiver(fun)
	switch base := base.(type) {
	case *ast.ArrayType, *ast.MapType, *ast.ChanType, *ast.FuncType, *ast.InterfaceType, *ast.StructType:
		return true
	case *ast.Ident:
		if d := p.byName[base.Name]; d != nil {
			return d.kind == token.TYPE
		}
		_, isType := types.Universe.Lookup(base.Name).(*types.TypeName)
		return isType || base.Name == "new" || base.Name == "make" || base.Name == "len" || base.Name == "cap"
	}
	return false
}

// closure returns d and everything in its package that it can reach.
func (d *decl) closure() []*decl {
	pkg := d.file.pkg
	all, seen := []*decl{d}, map[*decl]bool{d: true, nil: true}
	add := func(next *decl) {
		if !seen[next] {
			seen[next] = true
			all = append(all, next)
		}
	}
	for i := 0; i < len(all); i++ {
		for _, ref := range all[i].references() {
			add(pkg.byName[ref.name.Name])
			for _, method := range pkg.methods[ref.name.Name] {
				add(method)
			}
		}
	}
	return all
}

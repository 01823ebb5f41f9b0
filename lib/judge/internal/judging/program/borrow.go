package program

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"grundy/lib/judge/internal/judging/build"
	"grundy/lib/judge/internal/judging/workspace"
	"grundy/lib/judge/internal/snippet"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// This file lets a brute force or a generator use what the rule.go beside it declares.

// A unit is one Go file, checked alone. The names that it lacks stay unresolved.
type unit struct {
	src    []byte
	set    *token.FileSet
	syntax *ast.File
	info   types.Info
	scope  *types.Scope
}

func parseUnit(path string, src []byte) (*unit, error) {
	u := &unit{src: src, set: token.NewFileSet()}
	var err error
	u.syntax, err = snippet.Parse(u.set, path, src)
	if err != nil {
		return nil, err
	}
	u.info = types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
	config := types.Config{Error: func(error) {}}
	checked, _ := config.Check("main", u.set, []*ast.File{u.syntax}, &u.info)
	u.scope = checked.Scope()
	return u, nil
}

// names returns those in a node that may stand for a top-level declaration or a package.
func (u *unit) names(node ast.Node) (names []string) {
	isSelected := map[*ast.Ident]bool{}
	for node := range ast.Preorder(node) {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			isSelected[node.Sel] = true
		case *ast.Ident:
			object := u.info.ObjectOf(node)
			_, isPackage := object.(*types.PkgName)
			if !isSelected[node] && (object == nil || isPackage || object.Parent() == u.scope) {
				names = append(names, node.Name)
			}
		}
	}
	return names
}

// declared returns the names that a declaration gives. A method goes by the name of its type.
func (u *unit) declared(decl ast.Decl) (names []string) {
	if function, ok := decl.(*ast.FuncDecl); ok && function.Recv != nil {
		return slices.DeleteFunc(u.names(function.Recv), func(name string) bool { return u.scope.Lookup(name) == nil })
	}
	for node := range ast.Preorder(decl) {
		if id, ok := node.(*ast.Ident); ok && u.info.Defs[id] != nil && u.scope.Lookup(id.Name) == u.info.Defs[id] {
			names = append(names, id.Name)
		}
	}
	return names
}

// borrowed returns the text of a helper, with those declarations of the rules that it needs and lacks after its last line.
func (s *Session) borrowed(path string, src []byte) []byte {
	rulePath := workspace.RuleFor(path)
	text, err := os.ReadFile(rulePath)
	if err != nil {
		return src
	}
	own, err := parseUnit(path, src)
	if err != nil {
		return src // the compiler reports it
	}
	rules, err := parseUnit(rulePath, text)
	if err != nil {
		s.Notef("%s cannot use the rules, which do not parse: %s", filepath.Base(path), s.shorten(err.Error()))
		return src
	}
	ownImports, wanted := snippet.ImportedNames(own.syntax), map[string]bool{}
	want := func(names []string) {
		for _, name := range names {
			wanted[name] = own.scope.Lookup(name) == nil && ownImports[name] == ""
		}
	}
	want(own.names(own.syntax))
	// What has no name, such as init, comes along if it uses a variable that does.
	isWanted := func(name string) bool { return wanted[name] }
	mayFill := func(name string) bool {
		_, isVariable := rules.scope.Lookup(name).(*types.Var)
		return isVariable && wanted[name]
	}
	var taken []ast.Decl
	for count := -1; count != len(taken); {
		count = len(taken)
		for _, decl := range rules.syntax.Decls {
			names := rules.declared(decl)
			isNeeded := slices.ContainsFunc(names, isWanted) ||
				names == nil && slices.ContainsFunc(rules.reached(decl), mayFill)
			if isNeeded && !slices.Contains(taken, decl) && !rules.isInBlock(decl) {
				taken = append(taken, decl)
				want(rules.names(decl))
			}
		}
	}
	if taken == nil {
		return src
	}
	return own.joined(rules, taken, wanted)
}

// reached returns the names that a declaration uses, and those that the functions among them use in turn.
func (u *unit) reached(decl ast.Decl) []string {
	names := u.names(decl)
	for i := 0; i < len(names); i++ {
		for _, other := range u.syntax.Decls {
			if function, ok := other.(*ast.FuncDecl); ok && function.Name.Name == names[i] && slices.Index(names, names[i]) == i {
				names = append(names, u.names(function)...)
			}
		}
	}
	return names
}

// isInBlock reports whether a declaration is a copied snippet. The helper gets its own copy of that.
func (u *unit) isInBlock(decl ast.Decl) bool {
	start, end := snippet.BlockSpan(u.src)
	at := u.set.Position(decl.Pos()).Offset
	return start <= at && at < end
}

// joined returns the unit's text with some declarations of another, and the imports that those want. Every line keeps its number.
func (u *unit) joined(other *unit, decls []ast.Decl, wanted map[string]bool) []byte {
	clauseEnd := u.set.Position(u.syntax.Name.End()).Offset
	text := slices.Clone(u.src[:clauseEnd])
	imports := snippet.ImportedNames(other.syntax)
	for _, name := range slices.Sorted(maps.Keys(imports)) {
		if wanted[name] && !token.IsExported(name) {
			text = fmt.Appendf(text, "; import %s %q", name, imports[name])
		}
	}
	text = append(text, u.src[clauseEnd:]...)
	for _, decl := range other.syntax.Decls {
		if !slices.Contains(decls, decl) {
			continue
		}
		from, to := other.set.Position(decl.Pos()), other.set.Position(decl.End())
		code := slices.Clone(other.src[from.Offset:to.Offset])
		// A group may declare a name that the helper has too. There it becomes a blank.
		for id, object := range other.info.Defs {
			at := other.set.Position(id.Pos()).Offset - from.Offset
			if 0 <= at && at < len(code) && object != nil && object.Parent() == other.scope && u.scope.Lookup(id.Name) != nil {
				copy(code[at:], fmt.Sprintf("%-*s", len(id.Name), "_"))
			}
		}
		text = fmt.Appendf(text, "\n%s%s\n", build.LineDirective(from.Filename, from.Line), code)
	}
	return text
}

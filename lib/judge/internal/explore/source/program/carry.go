package program

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"regexp"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/snippet"
)

// This file copies a hint from the user's file into the code beside term.

// carry declares one of the user's functions beside term, with all that it needs. It returns the name to call.
func (c *Code) carry(f *guess.Function, name string) string {
	imported := snippet.ImportedNames(c.file)
	for _, decl := range c.withInitializers(c.needs(c.function(name))) {
		f.Carry(c.offset(decl.Pos()), c.portable(f, decl, imported))
	}
	f.Reserve(carriedName(name))
	return carriedName(name)
}

// withInitializers adds to some declarations all that may set their variables before main starts:
// each init function and each variable's initializer that can reach one of them.
func (c *Code) withInitializers(decls []ast.Decl) []ast.Decl {
	isCarriedVariable := func(decl ast.Decl) bool { return isVariable(decl) && slices.Contains(decls, decl) }
	for _, decl := range c.file.Decls {
		function, isFunction := decl.(*ast.FuncDecl)
		runsFirst := isVariable(decl) || isFunction && function.Recv == nil && function.Name.Name == "init"
		isNew := c.isOwn(decl) && !slices.Contains(decls, decl)
		if runsFirst && isNew && slices.ContainsFunc(c.needs(decl), isCarriedVariable) {
			return c.withInitializers(c.needs(append(decls, decl)...))
		}
	}
	return decls
}

func isVariable(decl ast.Decl) bool {
	general, ok := decl.(*ast.GenDecl)
	return ok && general.Tok == token.VAR
}

// portable returns the text of a declaration, changed so that it needs none of the imports of the user's file.
func (c *Code) portable(f *guess.Function, decl ast.Decl, imported map[string]string) string {
	var text strings.Builder
	from := c.offset(decl.Pos())
	isSelected := map[*ast.Ident]bool{}
	for node := range ast.Preorder(decl) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			isSelected[selector.Sel] = true
		}
		id, ok := node.(*ast.Ident)
		if !ok {
			continue
		}
		name, object := id.Name, c.info.ObjectOf(id)
		_, isPackage := object.(*types.PkgName)
		field, isField := object.(*types.Var)
		isForeign := object == nil || isPackage || object.Pkg() != nil && object.Pkg().Path() == imported[name]
		switch isImported := imported[name] != "" && !isSelected[id] && isForeign; {
		case isImported && !isPackage && id.IsExported(): // by a dot import
			name = c.qualifier(f, decl, imported[name]) + "." + name
		case isImported:
			name = c.qualifier(f, decl, imported[name])
		case c.declared[object] != nil && object.Parent() != nil, isField && field.Embedded():
			name = carriedName(name)
		}
		text.Write(c.text[from:c.offset(id.Pos())])
		text.WriteString(name)
		from = c.offset(id.End())
	}
	text.Write(c.text[from:c.offset(decl.End())])
	return text.String()
}

// qualifier returns the name of a package within a declaration: its usual one, if sync imports that and it is free.
func (c *Code) qualifier(f *guess.Function, decl ast.Decl, importPath string) string {
	name := path.Base(importPath)
	isUsable := snippet.CommonPackage(name) == importPath
	for node := range ast.Preorder(decl) {
		if id, ok := node.(*ast.Ident); ok && id.Name == name && c.info.Defs[id] != nil {
			isUsable = false
		}
	}
	if !isUsable {
		name = "termPackage" + capitalized(name)
		f.Import(name, importPath)
	}
	return name
}

var nameOfExplore = regexp.MustCompile(`^term([A-Z]|$)`)

// carriedName returns what a top-level name of the user's is beside term, whose helpers and packages keep theirs.
func carriedName(name string) string {
	if nameOfExplore.MatchString(name) || snippet.CommonPackage(name) != "" {
		return "termOwn" + capitalized(name)
	}
	return name
}

func capitalized(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

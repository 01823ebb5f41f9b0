package program

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// Code is a program as it is compiled: the user's file, and after its last line the snippets.
type Code struct {
	text     []byte
	ownLines int
	files    *token.FileSet
	file     *ast.File
	info     *types.Info
	declared map[types.Object]ast.Decl // the user's
	live     []ast.Decl                // those of the user's that main may reach
}

// ParseCode analyses a program. It returns nil if that does not parse, which the compiler will explain.
func ParseCode(text []byte, ownLines int) *Code {
	c := &Code{text: text, ownLines: ownLines, files: token.NewFileSet(), declared: map[types.Object]ast.Decl{}}
	var err error
	c.file, err = parser.ParseFile(c.files, "", text, parser.ParseComments)
	if err != nil {
		return nil
	}
	c.info = &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{},
		Defs:  map[*ast.Ident]types.Object{},
		Uses:  map[*ast.Ident]types.Object{},
	}
	// Loading the standard library would take longer than the exploring. Only its constants are needed.
	own := slices.DeleteFunc(slices.Clone(c.file.Decls), func(decl ast.Decl) bool { return !c.isOwn(decl) })
	config := types.Config{Importer: importerFor(c.file.Imports, own), Error: func(error) {}}
	config.Check("main", c.files, []*ast.File{c.file}, c.info)

	var roots []ast.Decl
	for _, decl := range c.file.Decls {
		if !c.isOwn(decl) {
			continue
		}
		for _, name := range namesOf(decl) {
			c.declared[c.info.Defs[name]] = decl
			if name.Name == "main" || name.Name == "init" {
				roots = append(roots, decl)
			}
		}
	}
	c.live = slices.DeleteFunc(c.needs(roots...), c.isPastedServing)
	return c
}

func (c *Code) line(at token.Pos) int { return c.files.PositionFor(at, false).Line }

func (c *Code) offset(at token.Pos) int { return c.files.PositionFor(at, false).Offset }

// isOwn reports whether a node is the user's. The snippets' variables share the line of the last import.
func (c *Code) isOwn(node ast.Node) bool {
	header := c.line(c.file.Name.Pos())
	for _, decl := range c.file.Decls {
		if imports, ok := decl.(*ast.GenDecl); ok && imports.Tok == token.IMPORT {
			header = c.line(imports.End())
		}
	}
	line := c.line(node.Pos())
	return header < line && line <= c.ownLines
}

func namesOf(decl ast.Decl) (names []*ast.Ident) {
	if function, ok := decl.(*ast.FuncDecl); ok {
		return []*ast.Ident{function.Name}
	}
	for _, spec := range decl.(*ast.GenDecl).Specs {
		switch spec := spec.(type) {
		case *ast.ValueSpec:
			names = append(names, spec.Names...)
		case *ast.TypeSpec:
			names = append(names, spec.Name)
		}
	}
	return names
}

// needs returns some declarations and all those of the user's that they use, in the file's order.
// A type brings its methods.
func (c *Code) needs(decls ...ast.Decl) []ast.Decl {
	add := func(object types.Object) {
		if decl := c.declared[object]; decl != nil && object != nil && !slices.Contains(decls, decl) {
			decls = append(decls, decl)
		}
	}
	for i := 0; i < len(decls); i++ {
		for node := range ast.Preorder(decls[i]) {
			name, ok := node.(*ast.Ident)
			if !ok || c.info.ObjectOf(name) == nil {
				continue
			}
			add(c.info.ObjectOf(name))
			if named, ok := c.info.ObjectOf(name).Type().(*types.Named); ok {
				for method := range named.Origin().Methods() {
					add(method)
				}
			}
		}
	}
	slices.SortFunc(decls, func(a, b ast.Decl) int { return int(a.Pos() - b.Pos()) })
	return decls
}

// mentions reports whether the code that main may reach uses a name.
func (c *Code) mentions(name string) bool {
	return slices.ContainsFunc(c.live, func(decl ast.Decl) bool {
		for node := range ast.Preorder(decl) {
			if used, ok := node.(*ast.Ident); ok && used.Name == name {
				return true
			}
		}
		return false
	})
}

// declares reports whether the program has a function of this name.
func (c *Code) declares(name string) bool { return c.function(name) != nil }

func (c *Code) function(name string) *ast.FuncDecl {
	for _, decl := range c.file.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok && function.Recv == nil && function.Name.Name == name {
			return function
		}
	}
	return nil
}

// parameters returns the names of the parameters of a function that has so many, or as many empty ones.
func (c *Code) parameters(f function, count int) []string {
	var found *ast.FuncType
	if declared := c.function(strings.TrimPrefix(f.name, "main.")); declared != nil {
		found = declared.Type
	}
	// A literal is known by the line of its first instruction. Of several that begin there, it is the outermost.
	var begins int
	for node := range ast.Preorder(c.file) {
		literal, ok := node.(*ast.FuncLit)
		if ok && strings.Contains(f.name, ".func") && literal.Type.Params.NumFields() == count &&
			begins < c.line(node.Pos()) && c.line(node.Pos()) <= f.line && f.line <= c.line(node.End()) {
			found, begins = literal.Type, c.line(node.Pos())
		}
	}
	var names []string
	for i := 0; found != nil && i < len(found.Params.List); i++ {
		for _, name := range found.Params.List[i].Names {
			names = append(names, name.Name)
		}
	}
	return append(names, make([]string, count-len(names))...)
}

package snippet

import (
	"go/ast"
	"go/token"
	"go/types"
)

// A declared says what a top-level declaration declares, in the library or in
// a solution.
type declared struct {
	node     ast.Decl
	kind     token.Token  // FUNC, TYPE, CONST or VAR
	names    []*ast.Ident // without _ and init, which nothing can refer to
	receiver string       // the type's name, for a method
}

func describe(node ast.Decl) declared {
	d := declared{node: node}
	add := func(ids ...*ast.Ident) {
		for _, id := range ids {
			if id.Name != "_" && (id.Name != "init" || d.receiver != "") {
				d.names = append(d.names, id)
			}
		}
	}
	switch node := node.(type) {
	case *ast.FuncDecl:
		d.kind = token.FUNC
		if node.Recv != nil && len(node.Recv.List) > 0 {
			base, _ := splitReceiver(node.Recv.List[0].Type)
			d.receiver = types.ExprString(base)
		}
		add(node.Name)
	case *ast.GenDecl:
		d.kind = node.Tok
		for _, spec := range node.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				add(spec.Name)
			case *ast.ValueSpec:
				add(spec.Names...)
			}
		}
	}
	return d
}

// splitReceiver takes *T[A, B] apart into T and its type parameters.
func splitReceiver(e ast.Expr) (base ast.Expr, params []ast.Expr) {
	switch e := e.(type) {
	case *ast.ParenExpr:
		return splitReceiver(e.X)
	case *ast.StarExpr:
		return splitReceiver(e.X)
	case *ast.IndexExpr:
		return e.X, []ast.Expr{e.Index}
	case *ast.IndexListExpr:
		return e.X, e.Indices
	}
	return e, nil
}

// title is how messages call the declaration: Mex, or Reader.Int.
func (d declared) title() string {
	switch {
	case len(d.names) == 0:
		return d.kind.String() + " _"
	case d.receiver != "":
		return d.receiver + "." + d.names[0].Name
	}
	return d.names[0].Name
}

// ident returns the identifier that declares name, or nil.
func (d declared) ident(name string) *ast.Ident {
	for _, id := range d.names {
		if id.Name == name {
			return id
		}
	}
	return nil
}

// typeNamed returns the definition of the type of that name, or nil.
func (d declared) typeNamed(name string) ast.Expr {
	if d.kind == token.TYPE {
		for _, spec := range d.node.(*ast.GenDecl).Specs {
			if spec := spec.(*ast.TypeSpec); spec.Name.Name == name {
				return spec.Type
			}
		}
	}
	return nil
}

func docOf(node ast.Decl) *ast.CommentGroup {
	switch node := node.(type) {
	case *ast.FuncDecl:
		return node.Doc
	case *ast.GenDecl:
		return node.Doc
	}
	return nil
}

func isImport(node ast.Decl) bool {
	gen, ok := node.(*ast.GenDecl)
	return ok && gen.Tok == token.IMPORT
}

func isBuiltin(name string) bool {
	return types.Universe.Lookup(name) != nil
}

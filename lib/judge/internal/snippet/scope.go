package snippet

import (
	"go/ast"
	"go/token"
)

// A reference is a use of a name that no enclosing function declares.
type reference struct {
	name   *ast.Ident
	member *ast.Ident // the Y of name.Y, or nil
	hider  *ast.Ident // a local in scope that is called like member, or nil
	unsure bool       // a key in a literal whose type is unknown: it may be a field
}

// A local is a name declared inside a function. Following outer from a local
// visits every local in scope at that point.
type local struct {
	name  *ast.Ident
	typ   ast.Expr // the definition, if it is a type
	outer *local
}

func (l *local) find(name string) *local {
	for l != nil && l.name.Name != name {
		l = l.outer
	}
	return l
}

// A resolver applies Go's scope rules to syntax alone. The type checker will
// not do: it skips parts of a file in which names are still undeclared.
type resolver struct {
	scope     *local
	typeNamed func(string) ast.Expr
	found     []reference
}

// freeNames returns the references in a top-level declaration. typeNamed gives
// the definition of a top-level type, or nil; it tells fields from map keys.
func freeNames(node ast.Decl, typeNamed func(string) ast.Expr) []reference {
	r := &resolver{typeNamed: typeNamed}
	switch node := node.(type) {
	case *ast.FuncDecl:
		r.function(node.Recv, node.Type, node.Body)
	case *ast.GenDecl:
		r.specs(node, false)
	}
	return r.found
}

func (r *resolver) declare(e ast.Expr, typ ast.Expr) {
	if id, ok := e.(*ast.Ident); ok {
		r.scope = &local{id, typ, r.scope}
	}
}

func (r *resolver) declareFields(lists ...*ast.FieldList) {
	for _, list := range lists {
		if list == nil {
			continue
		}
		for _, field := range list.List {
			for _, id := range field.Names {
				r.declare(id, nil)
			}
		}
	}
}

func (r *resolver) leave(outer *local) { r.scope = outer }

func (r *resolver) use(ref reference) {
	if ref.name.Name == "_" || r.scope.find(ref.name.Name) != nil {
		return
	}
	if ref.member != nil {
		if hider := r.scope.find(ref.member.Name); hider != nil {
			ref.hider = hider.name
		}
	}
	r.found = append(r.found, ref)
}

func (r *resolver) function(recv *ast.FieldList, typ *ast.FuncType, body *ast.BlockStmt) {
	defer r.leave(r.scope)
	if recv != nil && len(recv.List) > 0 {
		base, params := splitReceiver(recv.List[0].Type)
		r.walk(base)
		for _, param := range params {
			r.declare(param, nil)
		}
	}
	r.declareFields(typ.TypeParams)
	r.walk(typ)
	r.declareFields(recv, typ.Params, typ.Results)
	if body != nil {
		r.walk(body)
	}
}

func (r *resolver) specs(node *ast.GenDecl, isLocal bool) {
	for _, spec := range node.Specs {
		switch spec := spec.(type) {
		case *ast.ValueSpec:
			r.walk(spec.Type)
			walkAll(r, spec.Values)
			for _, id := range spec.Names {
				if isLocal {
					r.declare(id, nil)
				}
			}
		case *ast.TypeSpec:
			if isLocal {
				r.declare(spec.Name, spec.Type)
			}
			outer := r.scope
			if spec.TypeParams != nil {
				r.declareFields(spec.TypeParams)
				r.walk(spec.TypeParams)
			}
			r.walk(spec.Type)
			r.leave(outer)
		}
	}
}

func (r *resolver) walk(node ast.Node) {
	if node != nil {
		ast.Walk(r, node)
	}
}

func walkAll[N ast.Node](r *resolver, nodes []N) {
	for _, node := range nodes {
		r.walk(node)
	}
}

// block walks nodes in a scope of their own.
func (r *resolver) block(nodes ...ast.Node) {
	defer r.leave(r.scope)
	walkAll(r, nodes)
}

// Visit handles the nodes that use a name, declare one or open a scope, and
// leaves the others to ast.Walk.
func (r *resolver) Visit(node ast.Node) ast.Visitor {
	switch node := node.(type) {
	case *ast.Ident:
		r.use(reference{name: node})
	case *ast.SelectorExpr:
		id, ok := node.X.(*ast.Ident)
		if !ok {
			r.walk(node.X)
			break
		}
		r.use(reference{name: id, member: node.Sel})
	case *ast.Field:
		r.walk(node.Type)
	case *ast.CompositeLit:
		r.literal(node, typeExpr{})
	case *ast.FuncLit:
		r.function(nil, node.Type, node.Body)
	case *ast.GenDecl:
		r.specs(node, true)
	case *ast.AssignStmt:
		r.assign(node.Tok, node.Lhs, node.Rhs)
	case *ast.LabeledStmt:
		r.walk(node.Stmt)
	case *ast.BranchStmt: // its label is no reference
	case *ast.BlockStmt:
		defer r.leave(r.scope)
		walkAll(r, node.List)
	case *ast.IfStmt:
		r.block(node.Init, node.Cond, node.Body, node.Else)
	case *ast.ForStmt:
		r.block(node.Init, node.Cond, node.Post, node.Body)
	case *ast.RangeStmt:
		defer r.leave(r.scope)
		r.assign(node.Tok, []ast.Expr{node.Key, node.Value}, []ast.Expr{node.X})
		r.walk(node.Body)
	case *ast.SwitchStmt:
		r.block(node.Init, node.Tag, node.Body)
	case *ast.TypeSwitchStmt:
		r.typeSwitch(node)
	case *ast.CaseClause:
		defer r.leave(r.scope)
		walkAll(r, node.List)
		walkAll(r, node.Body)
	case *ast.CommClause:
		defer r.leave(r.scope)
		r.walk(node.Comm)
		walkAll(r, node.Body)
	default:
		return r
	}
	return nil
}

func (r *resolver) assign(op token.Token, left, right []ast.Expr) {
	walkAll(r, right)
	if op != token.DEFINE {
		walkAll(r, left)
		return
	}
	for _, e := range left {
		r.declare(e, nil)
	}
}

// typeSwitch declares the x of `switch x := y.(type)` after each case's types.
func (r *resolver) typeSwitch(node *ast.TypeSwitchStmt) {
	defer r.leave(r.scope)
	r.walk(node.Init)
	var symbol ast.Expr
	if assign, ok := node.Assign.(*ast.AssignStmt); ok {
		symbol = assign.Lhs[0]
		walkAll(r, assign.Rhs)
	} else {
		r.walk(node.Assign)
	}
	outer := r.scope
	for _, clause := range node.Body.List {
		clause := clause.(*ast.CaseClause)
		walkAll(r, clause.List)
		r.declare(symbol, nil)
		walkAll(r, clause.Body)
		r.leave(outer)
	}
}

// A typeExpr is a type as written, with the scope it was written in.
type typeExpr struct {
	expr  ast.Expr
	scope *local
}

// literal walks a composite literal, whose type is implied if it names none.
func (r *resolver) literal(node *ast.CompositeLit, implied typeExpr) {
	if node.Type != nil {
		r.walk(node.Type)
		implied = typeExpr{node.Type, r.scope}
	}
	typ := r.underlying(implied)
	keyType, valueType := typeExpr{scope: typ.scope}, typeExpr{scope: typ.scope}
	switch t := typ.expr.(type) {
	case *ast.ArrayType:
		valueType.expr = t.Elt
	case *ast.MapType:
		keyType.expr, valueType.expr = t.Key, t.Value
	}
	_, isStruct := typ.expr.(*ast.StructType)
	for _, element := range node.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			if id, ok := pair.Key.(*ast.Ident); !ok {
				r.element(pair.Key, keyType)
			} else if !isStruct {
				r.use(reference{name: id, unsure: valueType.expr == nil})
			}
			element = pair.Value
		}
		r.element(element, valueType)
	}
}

func (r *resolver) element(e ast.Expr, implied typeExpr) {
	if node, ok := e.(*ast.CompositeLit); ok {
		r.literal(node, implied)
	} else {
		r.walk(e)
	}
}

// underlying follows names to a type's definition, as far as it is known.
func (r *resolver) underlying(t typeExpr) typeExpr {
	const maxDepth = 32 // `type A B; type B A` parses
	for range maxDepth {
		t.expr, _ = splitReceiver(t.expr)
		id, ok := t.expr.(*ast.Ident)
		if !ok {
			break
		}
		if found := t.scope.find(id.Name); found != nil {
			t = typeExpr{found.typ, found}
		} else {
			t = typeExpr{r.typeNamed(id.Name), nil}
		}
	}
	return t
}
